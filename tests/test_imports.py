"""Imports run one way, and nothing heavy is loaded where it is not needed."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

import hillfour

PACKAGE = Path(hillfour.__file__).parent
MAY_IMPORT = {
    "core": {"core"},
    "ai": {"core", "ai", "librt", "mypy_extensions", "bitbully_databases"},
    "store": {"core", "store", "platformdirs", "filelock"},
    "ui": {"core", "ai", "store", "ui", "textual", "rich"},
    "commands": {"core", "ai", "store", "ui", "commands"},
}


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_each_layer_imports_only_those_beneath_it(layer):
    imported = set()
    for path in (PACKAGE / layer).glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    roots = {name.removeprefix("hillfour.").partition(".")[0] for name in imported}
    assert "core" in roots
    assert roots - sys.stdlib_module_names <= MAY_IMPORT[layer]


@pytest.mark.parametrize("args", [["--help"], ["--version"], ["--plain"], ["stats"]])
def test_only_the_full_screen_loads_textual_or_rich(args):
    command = [sys.executable, "-X", "importtime", "-m", "hillfour", *args]
    done = subprocess.run(command, input="5\nh\nb\n", capture_output=True, text=True, cwd="/")
    loaded = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert done.returncode == 0 and "hillfour.cli" in loaded
    assert not loaded & {"textual", "rich"}


def test_importing_the_package_reads_no_file():
    probe = """
import sys
opened = []
sys.addaudithook(lambda event, args: event == "open" and opened.append(str(args[0])))
import hillfour
print([path for path in opened if ".py" not in path and not path.isdigit()], "rich" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", probe], text=True) == "[] False\n"
