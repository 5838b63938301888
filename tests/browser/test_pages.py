"""Every page of the real book, in Chromium."""

import pytest
from playwright.sync_api import expect

from dicelib.plumbing.workspace import FOLDERS, book_root, source_files
from tests.browser.agreement import run_every_cell
from tests.browser.reader import serious
from tools.chromium import Visit

PHONE, DESKTOP = 390, 1400
# Contrast depends on the theme, and whether a box scrolls depends on the width.
VIEWS = {"dark": PHONE, "light": DESKTOP}
# The theme marks the boxes that scroll 300 ms after a resize. A timer that the page sets after
# the resize is drawn fires later than the theme's, however busy the machine is.
PAUSE = "new Promise(done => requestAnimationFrame(() => setTimeout(done, 600)))"
PAGES = [
    name.with_suffix(".html").as_posix()
    for name in source_files(book_root(), *FOLDERS)
    if name.suffix in (".ipynb", ".md")
] + ["search.html"]


@pytest.fixture
def visit(site, browser):
    visit = Visit.start(browser, site, PHONE)
    yield visit
    visit.page.close()


def test_the_pages_checked_are_all_the_pages(site_folder):
    built = {path.relative_to(site_folder).as_posix() for path in site_folder.rglob("*.html")}
    assert {name for name in built if not name.startswith("_")} == {*PAGES, "index.html"}


@pytest.mark.parametrize("path", PAGES)
def test_page_has_no_fault_or_serious_barrier_and_agrees_with_cpython(reader, axe, path):
    """These share a visit, because typesetting a page and starting its Python take seconds."""
    page, visit, name = reader.page, reader.visit, path.removesuffix(".html")
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size({"width": PHONE, "height": 900})
    visit.open(path)
    folds = page.evaluate_handle("document.querySelectorAll('article details:not([open])')")
    folds.evaluate("all => all.forEach(fold => fold.open = true)")
    visit.inspect()
    assert visit.problems == []
    page.add_style_tag(content="* { transition: none !important }")
    for theme, width in VIEWS.items():
        page.emulate_media(color_scheme=theme)
        page.set_viewport_size({"width": width, "height": 900})
        page.wait_for_selector(f"html[data-theme={theme}]")
        page.wait_for_function(f"innerWidth === {width}")
        page.evaluate(PAUSE)
        assert serious(page, axe) == [], theme
    folds.evaluate("all => all.forEach(fold => fold.open = false)")
    if (book_root() / f"{name}.ipynb").exists():
        reader.arrive(name)
        run_every_cell(reader, name)


def test_a_barrier_is_found(browser, axe):
    with browser.new_page() as page:
        page.set_content('<p style="color:#ccc">Faint</p>')
        assert any(line.startswith("color-contrast") for line in serious(page, axe))


def test_the_front_door_leads_to_the_introduction(visit, site):
    visit.page.goto(site, wait_until="commit")
    visit.page.wait_for_url(f"{site}chapters/intro.html")
    assert visit.problems == []


def test_the_menu_opens_on_a_phone(visit):
    visit.open("chapters/intro.html")
    visit.page.locator(".primary-toggle:visible").click()
    visit.page.locator(".bd-sidenav a:visible", has_text="Counting outcomes").first.click()
    expect(visit.page.locator("article h1")).to_contain_text("Counting outcomes")
    visit.page.wait_for_load_state()
    visit.page.locator(".secondary-toggle:visible").click()
    expect(visit.page.locator("dialog .page-toc a").first).to_be_in_viewport()
    assert visit.problems == []


def test_search_finds_a_chapter(visit):
    visit.open("search.html?q=Galileo")
    expect(visit.page.locator("#search-results")).to_contain_text("Counting outcomes")
    assert visit.problems == []


def test_an_exercise_leads_to_its_solution(visit):
    visit.page.set_viewport_size({"width": DESKTOP, "height": 900})
    visit.open(next(path for path in PAGES if path.startswith("exercises/01")))
    visit.page.locator("#ex-1-2").get_by_text("Worked solution").click()
    visit.page.wait_for_url("**/solutions/01-*#sol-1-2")
    expect(visit.page.locator("#sol-1-2")).to_be_in_viewport()
