"""What cannot be run on Linux is decided here with its inputs faked."""

import os
import runpy
import select
import socket
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest
from support import TESTS, keep, window

from hillfour.commands.streams import require_a_reader

SETUP = str(TESTS.parent / "setup.py")


@pytest.fixture
def build_tools(monkeypatch):
    """Stands in for all that setup.py imports to build with."""
    stubs = Mock(BaseError=OSError, CCompilerError=OSError, build_ext=object, build_py=object)
    stubs.mypycify.return_value = [Mock()]
    stubs.mypycify.return_value[0].name = "hillfour.ai.engine__mypyc"
    commands = ".command.build_ext", ".command.build_py"
    for package in "setuptools", "distutils", "mypyc":
        for part in "", *commands, ".errors", ".ccompiler", ".sysconfig", ".build":
            monkeypatch.setitem(sys.modules, package + part, stubs)
    monkeypatch.setattr(os, "environ", {})
    return stubs


def test_an_intel_mac_compiles_for_its_own_processor_alone(build_tools, monkeypatch):
    """python.org's Python would compile for arm64 too, where `cpuid.h` is an error."""
    import _osx_support

    monkeypatch.setattr("sysconfig.get_platform", lambda: "macosx-10.9-universal2")
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr("platform.machine", lambda: "x86_64")
    monkeypatch.setattr(_osx_support, "_get_system_version_tuple", lambda: (14, 0))
    runpy.run_path(SETUP)
    universal = ["clang", "-arch", "arm64", "-arch", "x86_64"]
    assert _osx_support.compiler_fixup(universal, []) == ["clang", "-arch", "x86_64"]


@pytest.mark.parametrize(
    ("version", "system", "has_a_wheel"),
    [
        ((3, 15), "win-amd64", True),
        ((3, 11), "macosx-14.0-arm64", True),
        ((3, 16), "linux-x86_64", False),
        ((3, 12), "linux-armv7l", False),
    ],
    ids=str,
)
def test_with_no_librt_and_no_compiler_the_build_says_what_to_do(
    build_tools, monkeypatch, tmp_path, version, system, has_a_wheel
):
    (tmp_path / "Python.h").touch()
    monkeypatch.setattr("sysconfig.get_path", lambda _: tmp_path)
    monkeypatch.setattr("sysconfig.get_platform", lambda: system)
    monkeypatch.setattr(sys, "version_info", version)
    runpy.run_path(SETUP)
    build_tools.new_compiler().compile.side_effect = OSError
    if has_a_wheel:
        runpy.run_path(SETUP)
        assert "ziglang" in str(build_tools.setup.call_args.kwargs["setup_requires"])
    else:
        with pytest.raises(SystemExit, match=r"(?s)Install a C compiler.*--python 3\.13"):
            runpy.run_path(SETUP)


@pytest.mark.skipif(sys.platform == "win32", reason="it has no poll")
def test_a_closed_socket_is_noticed_before_the_next_write(monkeypatch):
    ours, theirs = socket.socketpair()
    real = select.poll()

    def register(_, events):  # macOS reports nothing for a descriptor that is asked for nothing
        assert events
        real.register(ours, events)

    monkeypatch.setattr(select, "poll", lambda: Mock(register=register, poll=real.poll))
    with ours:
        require_a_reader()
        theirs.close()
        with pytest.raises(BrokenPipeError):
            require_a_reader()


def test_on_windows_a_read_waits_for_another_windows_rename(config, monkeypatch):
    keep("56")
    refused, real_open = [], Path.open

    def busy_at_first(path, mode="r", *args, **options):
        if mode == "rb" and refused.count(path) < 3:
            refused.append(path)
            raise PermissionError
        return real_open(path, mode, *args, **options)

    monkeypatch.setattr(Path, "open", busy_at_first)
    monkeypatch.setattr("hillfour.store.jsonfile.WINDOWS", True, raising=False)
    assert window().match.position.moves == "56"
    assert refused and not list(config.glob("*.damaged*"))
