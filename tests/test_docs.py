import doctest
import re
import shlex

from support import TESTS, run

ROOT = TESTS.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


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
        assert run(*shlex.split(arguments)).stdout == output


def test_links_lead_somewhere():
    for page in PAGES:
        for target in re.findall(r"\]\((?!https:)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
