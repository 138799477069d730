"""Imports run one way, and nothing heavy is loaded where it is not needed."""

import ast
import re
import subprocess
import sys
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import hillfour

PACKAGE = Path(hillfour.__file__).parent
LAYERS = ["core", "store", "ai", "page", "stack", "features", "ui", "commands", "cli", "__main__"]
"""The lowest first."""
MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in PACKAGE.rglob("*.py")
}


@cache
def nodes(module):
    return list(ast.walk(ast.parse(MODULES[module].read_text(encoding="utf-8"))))


def imports(module):
    """Wherever they stand: in a function, or for type checking alone."""
    for node in nodes(module):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in MODULES else node.module for name in names)


def within(name, packages):
    return any(f"{name.removeprefix('hillfour.')}.".startswith(f"{p}.") for p in packages)


def circle_free(graph):
    return set(TopologicalSorter(graph).static_order()) == set(graph)  # or it names the circle


def graph_of(package):
    """What each folder or file directly inside this package imports of the others."""

    def part(module):
        return module.removeprefix(f"{package}.").partition(".")[0]

    inside = {module for module in MODULES if module.startswith(f"{package}.")}
    graph = {part(module): set() for module in inside}
    for module in inside:
        graph[part(module)] |= {part(name) for name in imports(module) if name in inside}
    return {name: others - {name} for name, others in graph.items()}


def test_each_top_folder_imports_only_from_those_below_it():
    graph = graph_of("hillfour")
    assert set(graph) == set(LAYERS)
    for at, layer in enumerate(LAYERS):
        assert graph[layer] <= set(LAYERS[:at]), layer


@pytest.mark.parametrize("package", ["hillfour.features", "hillfour.ui"])
def test_the_folders_inside_import_each_other_in_no_circle(package):
    graph = graph_of(package)
    assert any(graph.values()) and circle_free(graph)


def test_only_the_full_screen_imports_textual_and_core_only_the_standard_library():
    def libraries(module):
        names = {name.partition(".")[0] for name in imports(module)}
        return names - {"hillfour", *sys.stdlib_module_names}

    with_textual = [module for module in MODULES if "textual" in libraries(module)]
    assert with_textual and all(within(module, ["ui.tui"]) for module in with_textual)
    assert not any(libraries(module) for module in MODULES if within(module, ["core"]))


def test_no_circle_of_imports():
    assert circle_free({module: set(imports(module)) & MODULES.keys() for module in MODULES})


def test_one_module_holds_the_private_parts_of_textual():
    from textual.app import App
    from textual.screen import Screen

    theirs = {name for name in [*dir(App()), *dir(Screen)] if re.match("_[a-z]", name)}
    private = {
        module
        for module in MODULES
        if within(module, ["ui.tui"])
        if any(re.match(r"textual\.(_|drivers)", name) for name in imports(module))
        or theirs & {node.attr for node in nodes(module) if isinstance(node, ast.Attribute)}
    }
    assert private == {"hillfour.ui.tui.terminal.internals"}


@pytest.mark.parametrize("args", [["--help"], ["--version"], ["--plain"], ["stats"]])
def test_only_the_full_screen_loads_textual_or_rich(args):
    command = [sys.executable, "-X", "importtime", "-m", "hillfour", *args]
    typed = "5\nh\nb\ntrain\n"
    done = subprocess.run(command, input=typed, capture_output=True, text=True, cwd="/")
    loaded = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert done.returncode == 0 and "hillfour.cli" in loaded
    assert not loaded & {"textual", "rich", "fsrs", "shtab"}


def test_importing_the_package_reads_no_file():
    probe = """
import sys
opened = []
sys.addaudithook(lambda event, args: event == "open" and opened.append(str(args[0])))
import hillfour
print([path for path in opened if ".py" not in path and not path.isdigit()], "rich" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", probe], text=True) == "[] False\n"
