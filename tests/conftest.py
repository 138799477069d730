import gc
import os
import signal
import sys
from datetime import datetime
from functools import partial

import pytest
from hypothesis import HealthCheck, settings

if sys.platform == "win32":
    collect_ignore = ["ui/test_terminals.py", "ui/test_input.py"]

# Otherwise each of the hundreds of programs that the tests start would compile the source anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

# A script's background job ignores Ctrl+C, and so would every program that the tests start.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile("quick", settings.get_profile("seeded"), max_examples=10)


def pytest_addoption(parser):
    parser.addoption(
        "--quick",
        action="store_true",
        help="skip the tests that are marked slow or start a program, and try fewer examples",
    )


def pytest_configure(config):
    settings.load_profile("quick" if config.getoption("quick") else "seeded")


def pytest_xdist_auto_num_workers():
    """More than there are cores, since a test in a pseudo-terminal spends much time waiting."""
    return (os.cpu_count() or 1) + 3


def _with_room(test):
    test()


# CPython keeps its frames in small blocks, and maps and unmaps one each time that a search crosses
# the edge, which is a third of a deep search's time. A huge frame gets a block with room to spare.
_with_room.__code__ = _with_room.__code__.replace(co_stacksize=70_000)


def pytest_collection_finish(session):
    for item in session.items:
        item.runtest = partial(_with_room, item.runtest)
    gc.freeze()  # or every full collection would go through all the modules and tests again
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def quick(request, monkeypatch):
    """Skips a test at the moment that it starts a program, so that it needs no mark."""
    if not request.config.getoption("quick"):
        return
    if request.node.get_closest_marker("slow"):
        pytest.skip("it is slow")

    def skip(*_, **__):
        pytest.skip("it starts a program")

    monkeypatch.setattr("subprocess.Popen.__init__", skip)
    monkeypatch.setattr("terminal.Terminal.__init__", skip)


@pytest.fixture(autouse=True)
def config(tmp_path, monkeypatch):
    """The folder that holds this test's record, here and in any program that it starts."""
    for name in "XDG_CONFIG_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA":
        monkeypatch.setenv(name, str(tmp_path / "config"))
    for name in "NO_COLOR", "COLORFGBG", "COLUMNS", "LINES", "TEXTUAL_ANIMATIONS", "STY", "TMUX":
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "config" / "hillfour"


@pytest.fixture(autouse=True)
def _no_real_clipboard(monkeypatch):
    """Over ssh with no display, the game leaves this system's clipboard alone."""
    monkeypatch.setenv("SSH_CONNECTION", "a test")
    for name in "DISPLAY", "WAYLAND_DISPLAY":
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def clock(time_machine):
    """It stands at noon on the day that the Summit's tests begin."""
    time_machine.move_to(datetime(2027, 1, 2, 12).astimezone())
    return time_machine
