import doctest
import re
import shlex

from command import run
from support import TESTS, at

from hillfour import Position

ROOT = TESTS.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_python_examples_run():
    text = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, "reference", None, 0)
    results = doctest.DocTestRunner().run(examples)
    assert results.attempted and not results.failed


def test_the_commands_print_what_the_docs_show():
    text = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    examples = re.findall(r"(?m)^\$ hillfour (.*)\n((?:[^$`].*\n)*)", text)
    assert examples
    for arguments, output in examples:
        done = run(*shlex.split(arguments))
        assert (done.returncode, done.stdout.split()) == (0, output.split())  # the docs wrap lines


def test_links_lead_somewhere():
    targets = [
        page.parent / target
        for page in PAGES
        for target in re.findall(r"\]\((?!https:)([^)#]+)", page.read_text(encoding="utf-8"))
    ]
    assert targets and [target for target in targets if not target.exists()] == []


def test_links_to_headings_find_them():
    def anchors(page):
        headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
        return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}

    links = [
        (page.parent / target if target else page, anchor)
        for page in PAGES
        for target, anchor in re.findall(r"\]\(([\w/.]*)#([^)]+)\)", page.read_text("utf-8"))
    ]
    assert links and [(page, one) for page, one in links if one not in anchors(page)] == []


def test_every_game_that_the_docs_write_out_is_legal():
    text = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    flagged = re.findall(r"--moves ([^\s`]*[0-9][^\s`]*)", text)
    forms = text.partition("### Games as text")[2].partition("\n\n-")[0]
    shared = re.findall(r"`([^`]*)`", "".join(re.findall(r"(?m)^\|.*", forms)))
    assert flagged and all(Position.from_moves(moves).discs for moves in flagged)
    assert len(shared) > 10 and {at(form, "classic").moves for form in shared} == {"4453"}
