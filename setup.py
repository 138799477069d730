"""Compiles the hot modules with mypyc. Without a C compiler, the same source runs interpreted."""

import os
import platform
import sys
from pathlib import Path
from typing import Any

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

HOT = ["grid", "evaluate", "search"]
HOT += ["solver/table", "solver/zugzwang", "solver/ordering", "solver/exact"]


class CompileIfPossible(build_ext):
    def run(self) -> None:
        if self.editable_mode:  # a compiled module would hide edits to its source
            self.extensions = []
            return
        try:
            super().run()
        except (BaseError, CCompilerError, OSError) as error:
            print(f"hillfour will run interpreted: {error}", file=sys.stderr)
            for built in self.get_outputs():  # the modules share one library: all or none
                Path(built).unlink(missing_ok=True)
            self.extensions = []

    def build_extension(self, ext: Extension) -> None:
        if self.compiler.compiler_type == "unix":
            flags = ["-Wno-error"]
            if sys.platform == "linux":
                # These let the small functions of the searches be inlined.
                flags += ["-fno-semantic-interposition", "-finline-limit=2000"]
                if platform.machine() == "x86_64":
                    flags.append("-mpopcnt")
            ext.extra_compile_args = [*ext.extra_compile_args, *flags]
        super().build_extension(ext)


def extensions() -> list[Any]:
    if os.environ.get("HILLFOUR_INTERPRETED"):
        return []
    from mypyc.build import mypycify

    # The build environment holds none of the game's dependencies.
    options = ["--ignore-missing-imports", "--follow-imports=silent"]
    paths = [f"hillfour/ai/{name}.py" for name in HOT]
    return mypycify([*options, *paths], group_name="hillfour.ai.engine")


setup(ext_modules=extensions(), cmdclass={"build_ext": CompileIfPossible})
