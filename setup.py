"""Compiles the engine with mypyc: by the machine's C compiler, or else by Zig's, or else not."""

import copy
import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from distutils.ccompiler import new_compiler
from distutils.sysconfig import customize_compiler
from pathlib import Path
from typing import Any

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.errors import BaseError, CCompilerError

HOT = ["grid", "evaluate", "search", "solver/table"]
HOT += ["solver/history", "solver/zugzwang", "solver/ordering", "solver/exact"]
ENGINE = "hillfour.ai.engine"
MODERN = ["-mpopcnt", "-mbmi", "-mbmi2"]
"""For a second copy of the engine on x86-64, which `hillfour/ai/__init__.py` picks if it can."""
FAILURES = BaseError, CCompilerError, OSError, subprocess.CalledProcessError
MYPYC = ["mypy>=2.5,<2.6", "librt>=0.17,<0.18"]
"""Compiled code is tied to its release of librt: move these, pyproject.toml's pins and
`librt_has_a_wheel` together. They are asked for here so that NO_LIBRT can come before they fail."""
NO_LIBRT = """
hillfour needs librt, which is not ready-made for this Python, and nothing here can compile it.
Do one of these, and then try again:
- Install a C compiler and Python's headers (on Debian, build-essential and python3-dev).
- On a PC or a Mac, use Python 3.11 to 3.15. With uvx, uv or pipx, add --python 3.13.
"""
ZIGLANG = "ziglang>=0.16,<0.17; platform_machine in 'x86_64 AMD64 aarch64 arm64 ARM64'"


def librt_has_a_wheel() -> bool:
    systems = "win|macosx|linux-(x86_64|aarch64|i686|ppc64le|riscv64)"
    is_a_known_python = sys.implementation.name == "cpython" and sys.version_info[:2] <= (3, 15)
    return is_a_known_python and bool(re.match(systems, sysconfig.get_platform()))


def has_headers() -> bool:
    return Path(sysconfig.get_path("include"), "Python.h").exists()


def has_compiler() -> bool:
    compiler = new_compiler()
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text("#include <stdio.h>\nint probe(void) { return 0; }\n")
        try:
            customize_compiler(compiler)
            compiler.compile([str(source)], output_dir=folder)
        except FAILURES:
            return False
    return True


if not librt_has_a_wheel() and not (has_headers() and has_compiler()):
    sys.exit(NO_LIBRT)

WANTED = not os.environ.get("HILLFOUR_INTERPRETED")
ZIG = WANTED and not has_compiler()
BUILDING = WANTED and not {"egg_info", "dist_info", "sdist"} & set(sys.argv)
"""pip runs this file twice for its metadata, which need not wait for the engine's translation."""


class CopyAfresh(build_py):
    def run(self) -> None:
        """`build/` outlasts a build in a clone, and would ship modules that were deleted since."""
        shutil.rmtree(Path(self.build_lib, "hillfour"), ignore_errors=True)
        super().run()


class CompileIfPossible(build_ext):
    def run(self) -> None:
        if self.editable_mode:  # a compiled module would hide edits to its source
            self.extensions = []
            return
        note = Path(self.build_lib, "hillfour/ai/data/uncompiled")
        note.unlink(missing_ok=True)
        # Visual Studio's compiler sets itself up on first use, and so is not for threads.
        self.parallel = sys.platform != "win32"
        try:
            super().run()
        except FAILURES as error:
            print(f"hillfour will run interpreted: {error}", file=sys.stderr)
            for built in self.get_outputs():  # the modules share one library: all or none
                Path(built).unlink(missing_ok=True)
            self.extensions = []
            note.write_text("compiler" if has_headers() else "headers")

    def build_extension(self, ext: Extension) -> None:
        modern = MODERN if ".modern." in ext.name else []
        if ZIG:
            self.build_with_zig(ext, modern)
            return
        if self.compiler.compiler_type == "unix":
            flags = ["-Wno-error", "-g0"]
            if sys.platform == "linux":  # these let the small functions of the searches be inlined
                flags += ["-fno-semantic-interposition", "-finline-limit=2000"]
            ext.extra_compile_args = [*ext.extra_compile_args, *flags, *modern]
        # The two copies have the same sources, so each needs a folder of its own for its objects.
        builder = copy.copy(self)
        builder.build_temp = str(Path(self.build_temp, ext.name))
        build_ext.build_extension(builder, ext)

    def build_with_zig(self, ext: Extension, flags: list[str]) -> None:
        out = Path(self.get_ext_fullpath(ext.name))
        out.parent.mkdir(parents=True, exist_ok=True)
        flags = [*flags, *(f"-I{folder}" for folder in [*ext.include_dirs, *self.include_dirs])]
        if sys.platform == "win32":
            library = "python{}{}".format(*sys.version_info)
            flags += ["-DMS_WIN64", f"-L{sys.base_prefix}/libs", f"-l{library}"]
        else:
            flags += ["-fPIC", "-fvisibility=hidden"]
        if sys.platform == "darwin":
            flags += ["-undefined", "dynamic_lookup"]
        options = [
            "-shared",
            "-s",
            "-w",
            "-O3",
            "-DNDEBUG",
            "-fwrapv",
            "-mcpu=baseline",
            "-o",
            str(out),
        ]
        subprocess.run(
            [sys.executable, "-m", "ziglang", "cc", *options, *ext.sources, *flags], check=True
        )


def extensions() -> list[Any]:
    from mypyc.build import mypycify

    if sys.platform == "darwin":  # else python.org's Python compiles for both kinds of Mac at once
        os.environ.setdefault("ARCHFLAGS", f"-arch {platform.machine()}")
    # The build environment holds none of the game's dependencies.
    options = ["--ignore-missing-imports", "--follow-imports=silent"]
    built = mypycify([*options, *(f"hillfour/ai/{name}.py" for name in HOT)], group_name=ENGINE)
    if platform.machine().lower() in ("x86_64", "amd64") and (ZIG or sys.platform != "win32"):
        modern = copy.copy(next(ext for ext in built if ext.name.startswith(ENGINE)))
        modern.name = modern.name.replace(".engine", ".modern.engine")
        built = [modern, *built, Extension("hillfour.ai.processor", ["hillfour/ai/processor.c"])]
    return built


compilers = [*MYPYC, ZIGLANG] if ZIG else MYPYC
setup(
    ext_modules=extensions() if BUILDING else [],
    cmdclass={"build_py": CopyAfresh, "build_ext": CompileIfPossible},
    setup_requires=compilers if WANTED else [],
)
