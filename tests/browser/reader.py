"""A reader who uses the live page's own controls."""

import nbformat

from dicelib.plumbing.workspace import book_root
from dicelib.site.manifest import page_cells

# Keeps the latest reply from Python, before the page typesets it.
LISTEN = """
window.Worker = class extends Worker {
  constructor(...args) {
    super(...args);
    this.addEventListener("message", ({ data }) => {
      if (data.reply && !data.reply.readings) window.reply = data.reply;
    });
  }
};"""


def runnable_cells(name):
    notebook = nbformat.read(book_root() / f"{name}.ipynb", 4)
    return [cell for cell in page_cells(notebook) if cell.kind == "code"]


def box_for(label, *, practice=False):
    name = f"Your answer to exercise {label}{', with new numbers' * practice}"
    return f"textarea[@aria-label='{name}' or starts-with(@aria-label, '{name}:')]"


class Reader:
    def __init__(self, visit):
        self.visit, self.page = visit, visit.page
        self.page.set_default_timeout(120_000)
        self.page.add_init_script(LISTEN)

    def open(self, name, fragment=""):
        self.visit.open(f"{name}.html{fragment}")
        self.arrive(name)

    def arrive(self, name):
        """Get ready to use the page that is open."""
        self.page.wait_for_selector("body.alive-ready")
        self.page.evaluate(
            "document.querySelectorAll('.hide, .alive-setup').forEach(d => d.open = true)"
        )
        self.cells = runnable_cells(name)

    def cell(self, wanted):
        """The element of the first cell with this id, or with this in its code."""
        found = next(c for c in self.cells if wanted == c.id or wanted in c.source)
        return self.element(found)

    def element(self, cell):
        """By XPath, because Playwright walks the whole page at each use of a CSS selector."""
        return self.page.locator(f"xpath=id('cell-{cell.place}')")

    def settled(self):
        """Wait for Python, and return its last reply."""
        self.page.wait_for_function("!document.querySelector('article [aria-busy=true]')")
        return self.page.evaluate("window.reply")

    def press(self, cell, label):
        cell.get_by_role("button", name=label, exact=True).click()
        return self.settled()

    def boxes(self, label, **which):
        return self.page.locator(f"xpath=//{box_for(label, **which)}").filter(visible=True)

    def form(self, label, **which):
        return self.page.locator(f"xpath=//form[.//{box_for(label, **which)}]").filter(visible=True)

    def answer(self, label, *parts, **which):
        """Type in an exercise's boxes, press Enter, and return its form."""
        boxes = self.boxes(label, **which)
        for place, text in enumerate(parts):
            boxes.nth(place).fill(text)
        boxes.first.press("Enter")
        self.settled()
        return self.form(label, **which)

    def run(self, cell, code):
        if not cell.locator("textarea").is_visible():
            self.press(cell, "Edit")
        cell.locator("textarea").fill(code)
        cell.locator("textarea").press("Shift+Enter")
        self.settled()
        return cell.locator(".alive-output")

    def download(self, label):
        with self.page.expect_download() as waiting:
            self.page.get_by_role("button", name=label).click()
        return waiting.value.path()


# A violation has the impact of its rule, so the lesser rules need not run.
AUDIT = """async () => {
  const lesser = axe._audit.rules.filter(({ impact }) => ["minor", "moderate"].includes(impact));
  const rules = Object.fromEntries(lesser.map(({ id }) => [id, { enabled: false }]));
  return (await axe.run({ resultTypes: ["violations"], rules })).violations;
}"""


def serious(page, axe):
    """The serious and critical violations that axe-core finds in a page as it stands."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(axe)
    return [
        f"{rule['id']}: {node['html'][:150]} {node['failureSummary'][:300]}"
        for rule in page.evaluate(AUDIT)
        for node in rule["nodes"]
    ]
