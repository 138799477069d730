"""Imports run one way, and nothing heavy is loaded where it is not needed."""

import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import hillfour

PACKAGE = Path(hillfour.__file__).parent
STATE = {"core", "ai", "store.profile", "session"}
FEATURES = STATE | {"ui.words", "ui.render", "features"}
MAY_IMPORT = {
    "core": set(),
    "ai": {"core", "librt", "mypy_extensions", "bitbully_databases"},
    "store": {"core", "platformdirs", "filelock"},
    "session": STATE,
    "ui.words": STATE,
    "ui.render": STATE | {"ui.words", "rich.cells"},
    "features": FEATURES | {"fsrs"},
    "ui.plain": FEATURES | {"ui.keyboard"},
    "ui.display": FEATURES | {"rich"},
    "ui.tui": FEATURES | {"ui.keyboard", "ui.display", "rich", "textual"},
    "commands": FEATURES | {"ui"},
}
MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in PACKAGE.rglob("*.py")
}


def nodes(module):
    return ast.walk(ast.parse(MODULES[module].read_text(encoding="utf-8")))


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


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_each_layer_imports_only_those_beneath_it(layer):
    imported = {name for module in MODULES if within(module, [layer]) for name in imports(module)}
    allowed = {layer, *MAY_IMPORT[layer], *sys.stdlib_module_names}
    assert imported and not [name for name in imported if not within(name, allowed)]


def test_no_circle_of_imports():
    graph = {module: set(imports(module)) & MODULES.keys() for module in MODULES}
    assert set(TopologicalSorter(graph).static_order()) == set(MODULES)  # or it names the circle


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
    assert not loaded & {"textual", "rich", "fsrs"}


def test_importing_the_package_reads_no_file():
    probe = """
import sys
opened = []
sys.addaudithook(lambda event, args: event == "open" and opened.append(str(args[0])))
import hillfour
print([path for path in opened if ".py" not in path and not path.isdigit()], "rich" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", probe], text=True) == "[] False\n"
