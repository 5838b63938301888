import shutil

import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_markdown_cell

from dicelib import DiceError
from dicelib.site import build as building
from tests.site.books import small_book, write_notebook


def test_a_broken_link_fails_every_build_until_it_is_mended(build, tmp_path):
    root, work, out = small_book(tmp_path / "book"), tmp_path / "work", tmp_path / "site"
    chapter, page = root / "chapters/02-second.ipynb", out / "chapters/02-second.html"
    write_notebook(chapter, new_markdown_cell("# Second\n\nSound."))
    build(root, work, out)

    write_notebook(chapter, new_markdown_cell("# Second\n\n{nosuchrole}`x` {ref}`nowhere`"))
    for _ in range(2):
        with pytest.raises(DiceError, match="(?s)02-second.ipynb, cell 1.*nosuchrole.*nowhere"):
            build(root, work, out)
    assert "Sound." in page.read_text(encoding="utf-8")

    chapter.unlink()
    build(root, work, out)
    assert not page.exists()
    assert (out / "chapters/01-first.html").exists()


def test_a_page_follows_a_theorem_that_moves_in_another(build, tmp_path):
    root, work, out = small_book(tmp_path / "book"), tmp_path / "work", tmp_path / "site"
    write_notebook(root / "solutions/01-first.ipynb", new_markdown_cell("# S\n\n{prf:ref}`cited`"))
    for labels in (["cited"], ["earlier", "cited"]):
        theorems = "".join(f":::{{prf:theorem}}\n:label: {x}\nTrue.\n:::\n" for x in labels)
        write_notebook(root / "chapters/01-first.ipynb", new_markdown_cell(f"# C\n\n{theorems}"))
        build(root, work, out)
        page = (out / "solutions/01-first.html").read_text(encoding="utf-8")
        assert f"Theorem 1.{len(labels)}" in page


def test_sphinx_runs_again_only_if_its_sources_or_its_pages_change(build, tmp_path, monkeypatch):
    root, work, out = small_book(tmp_path / "book"), tmp_path / "work", tmp_path / "site"
    runs, render, page = [], building.render, "chapters/01-first.html"
    monkeypatch.setattr(building, "render", lambda stage: runs.append(stage) or render(stage))
    build(root, work, out)
    first = (out / page).read_bytes()
    shutil.rmtree(out)
    build(root, work, out)
    assert len(runs) == 1 and (out / page).read_bytes() == first
    (building.pages_folder(runs[0]) / page).unlink()
    build(root, work, out)
    assert len(runs) == 2 and (out / page).exists()


def test_punctuation_stays_with_its_formula(build, tmp_path):
    root, out = small_book(tmp_path / "book"), tmp_path / "site"
    text = "# C\n\nIf $a$, then $b$ throws (the $k$th). So $c$"
    write_notebook(root / "chapters/01-first.ipynb", new_markdown_cell(text))
    build(root, tmp_path / "work", out)
    page = BeautifulSoup((out / "chapters/01-first.html").read_bytes(), "html.parser")
    assert [span.text for span in page.select(".unbroken")] == [r"\(a\),", r"\(k\)th)."]
    assert r"If \(a\), then \(b\) throws (the \(k\)th). So \(c\)" in page.text


@pytest.mark.parametrize("out", [".", "chapters", "_toc.yml"])
def test_the_site_cannot_go_among_the_sources(build, tmp_path, out):
    with pytest.raises(DiceError, match="Name a"):
        build(small_book(tmp_path), tmp_path / "work", tmp_path / out)
