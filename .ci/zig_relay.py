"""Zig for Windows cannot run under Wine 8, which lacks its file locks. This stands in for it.

On Linux it makes a `ziglang` wheel of itself, then waits for commands. Under Wine, as that package,
it hands each command to Linux's Zig of the same version, which compiles for Windows.
"""

import json
import os
import re
import subprocess
import sys
import time
import zipfile
from pathlib import Path

WORK = Path(os.environ["ZIG_RELAY"])
COMMAND, STATUS = WORK / "command", WORK / "status"


def post(path: Path, value: object) -> None:
    path.with_suffix(".part").write_text(json.dumps(value))
    path.with_suffix(".part").replace(path)


def receive(path: Path) -> str:
    while not path.exists():
        time.sleep(0.2)
    text = path.read_text()
    path.unlink()
    return text


def on_linux(argument: str) -> str:
    argument = re.sub(r"(?i)\bz:|(?<=-[IL])z:", "", argument.replace("\\", "/"))
    return re.sub(r"(?i)c:/", f"{WORK}/wine/drive_c/", argument)


def serve() -> None:
    version = next((WORK / "zig").glob("ziglang-*.dist-info")).stem.partition("-")[2]
    info = f"ziglang-{version}.dist-info"
    with zipfile.ZipFile(WORK / "wheels" / f"ziglang-{version}-py3-none-any.whl", "w") as wheel:
        wheel.write(__file__, "ziglang/__main__.py")
        wheel.writestr(
            f"{info}/METADATA", f"Metadata-Version: 2.1\nName: ziglang\nVersion: {version}"
        )
        wheel.writestr(
            f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any"
        )
        wheel.writestr(f"{info}/RECORD", "")
    while True:
        folder, *arguments = map(on_linux, json.loads(receive(COMMAND)))
        command = [WORK / "zig/ziglang/zig", *arguments, "-target", "x86_64-windows-gnu"]
        post(STATUS, subprocess.run(command, cwd=folder, check=False).returncode)


if sys.platform == "win32":
    post(COMMAND, [str(Path.cwd()), *sys.argv[1:]])
    sys.exit(int(receive(STATUS)))
serve()
