"""The commands, with no terminal."""

import json
import re
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from unittest.mock import ANY

import pytest
from command import HILLFOUR, call, run
from support import BLUE_WINS, eventually, saved, stats, vectors

from hillfour import __version__
from hillfour.ai.coach.ideas import Idea
from hillfour.ai.grid import COMPILED


def printed(*args, by=call, **options):
    """The output of a run that must succeed."""
    done = by(*args, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_version_names_the_build():
    expected = f"hillfour {__version__} ({'compiled' if COMPILED else 'interpreted'})\n"
    assert printed("--version", by=run) == printed("-V") == expected
    module = [sys.executable, "-m", "hillfour", "--version"]
    assert subprocess.check_output(module, text=True, cwd="/") == expected


def test_the_help_fits_the_window_and_ends_with_examples_that_work():
    shown = printed("--help")
    examples = re.findall(r"(?m)^  hillfour((?: \S+)*)  ", shown.partition("examples:")[2])
    assert len(examples) >= 3 and max(map(len, shown.splitlines())) < 80
    assert all(printed(*arguments.split(), by=run) for arguments in examples)


@pytest.mark.parametrize(
    ("args", "status", "cause"),
    [
        (["--game", "classic", "--level", "hard"], 2, "classic has no level hard"),
        (["--level", "easy", "--two-player"], 2, "not allowed with"),
        (["--\x1b[2J"], 2, r"--\x1b[2J"),
        (["puzzle", "--date", "2027-02-30"], 2, "'2027-02-30' is not a date"),
        (["--moves", "569"], 1, "disc 3 cannot go in column 9: it must follow column 6"),
        (["review", "5\x1b]0;x"], 1, r"disc 2 is '\x1b'"),
        (["analyze", BLUE_WINS], 1, "the game is over"),
        (["analyze", "--game", "classic", "8"], 1, "there is no such column"),
        (["solve", "5\udcff"], 1, r"argument 1: disc 2 is '\udcff'"),
        (["solve", "--jobs", "0"], 2, "not a number from 1 to 256"),
        (["analyze", "4453"], 1, "add --game classic"),
        (["review", "--opener", "amber", "hill:blue:56"], 1, "opened by Blue"),
        (["analyze", "--grid", "/no/such/file"], 1, "/no/such/file cannot be read"),
        (["analyze", "--last", "4"], 2, "--grid FILE"),
        (["stats", "--reset"], 1, "Add --yes"),
    ],
)
def test_bad_input_names_its_cause(args, status, cause):
    done = run(*args)
    assert (done.returncode, done.stdout) == (status, "")
    assert cause in done.stderr and "\x1b" not in done.stderr


def test_solve_arguments():
    assert printed("solve", "-", "5,6", "5-6-7") == "- 2\n56 4\n567 1\n"
    assert printed("--game", "classic", "solve", "-") == "- 1\n"
    assert printed("solve", "--no-book", BLUE_WINS[:-1]) == f"{BLUE_WINS[:-1]} 18\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_solve_reports_a_bad_line_and_goes_on(encoding):
    text = f"56 -9\r\n\r\n5669\r\n# é\r\n{'5' * 5000}\r\n{BLUE_WINS}\r\n5 6"
    done = run("solve", stdin=text.encode(encoding))
    assert (done.returncode, done.stdout) == (1, "56 4\n56 4\n")
    assert done.stderr.splitlines() == [
        "line 3: disc 4 cannot go in column 9: it must follow column 6 (5, 6 or 7)",
        "line 5: it is longer than 1,000 characters",
        "line 6: the game is over",
    ]


def test_solve_answers_each_line_as_it_comes_and_refuses_a_long_one_before_its_end():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([HILLFOUR, "solve"], bufsize=0, **pipes) as solve:
        solve.stdin.write(b"5\n")
        assert solve.stdout.readline().strip() == b"5 -2"
        solve.stdin.write(b"5" * 2000)
        assert b"line 2: it is longer" in solve.stderr.readline()
        solve.stdin.close()
        assert solve.wait(60) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="it limits the address space")
def test_a_line_of_any_length_takes_no_more_memory():
    script = f"ulimit -v 200000; (head -c 400000000 /dev/zero; echo; echo 5) | {HILLFOUR} solve"
    done = subprocess.run(["bash", "-c", script], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("5 -2\n", "line 1: it is longer than 1,000 characters\n")
    assert done.returncode == 1


@pytest.mark.parametrize("command", ["solve", "--two-player"])
def test_a_closed_pipe_ends_it_quietly(command):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([HILLFOUR, command], bufsize=0, **pipes) as process:
        process.stdin.write(b"5\n")
        assert process.stdout.readline()
        process.stdout.close()
        with suppress(OSError):
            process.stdin.write(b"5\n" * 5)
        assert (process.wait(60), process.stderr.read()) == (0, b"")


def test_analyze():
    columns = {"5": {"score": 4}, "6": {"score": 3}, "7": {"score": -1}}
    found = json.loads(printed("analyze", "--json", "5", "6"))
    assert (found["moves"], found["columns"]) == ("56", columns)
    hint = json.loads(printed("analyze", "--json", "classic:5261"))["hint"]
    assert (hint["column"], hint["reason"], hint["line"]) == (4, "wins", "437")
    assert hint["cells"] == [[4, 1], [5, 1], [6, 1], [7, 1]] and "both threats" in hint["text"]
    drawn = printed("analyze", "--ascii", "56").replace("[", " ").replace("]", " ")
    floor, numbers, verdicts, moves = drawn.splitlines()[6:10]
    assert drawn.isascii() and floor.split()[4:6] == ["X", "O"]
    under = slice(numbers.index("7") - 3, numbers.index("7") + 4)
    assert (verdicts[under].strip(), moves[under].strip()) == ("loses", "in 40")


def test_review():
    mistakes = [{"disc": 3, "played": 7, "best": [5]}]
    assert json.loads(printed("review", "--json", "567")) == {
        "mistakes": mistakes,
        "blunders": [],
        "turning_point": 3,
        "moments": [ANY],
    }
    (blunder,) = json.loads(printed("review", "--json", "4455667"))["blunders"]
    assert (blunder["disc"], blunder["played"]) == (6, 6) and "wins in column 7" in blunder["text"]
    for opened in ["--opener", "amber", "567"], ["hill:amber:567"]:
        assert printed("review", *opened).startswith("Disc 3: Amber played 7, a mistake")
    assert printed("review", "-").startswith("No mistakes")


def test_the_daily_puzzle_depends_on_the_date_alone():
    puzzle = json.loads(printed("puzzle", "--json", "--date", "2027-01-31"))
    assert (puzzle["moves"], puzzle["solutions"]) == ("43233444332221117666667778", [8])
    assert puzzle["theme"] in [idea.value for idea in Idea]


def test_train_opens_for_the_game_on_the_board_unless_another_is_named(config):
    assert "Train: Four on the Hill" in printed("train")
    printed("--level", "casual", stdin="4\n")
    going = saved(config)["moves"]
    assert "Train: Classic" in printed("train")
    said = printed("train", "--game", "hill", stdin="leave\n")
    assert "Train: Four on the Hill" in said and "You to play" in said.partition("Train:")[2]
    assert saved(config)["moves"] == going


def test_a_plain_puzzle_can_be_missed_and_then_solved(config):
    said = printed("puzzle", "--date", "2027-01-02", stdin="8\n6\n6")
    assert "Column 8 lets Amber win in 4 discs. Amber answers in column 9." in said
    assert said.endswith(".\nSolved after a miss. Type go for the next puzzle, or leave.\n")
    assert saved(config, "puzzles.json")["hill"] == ["32122333434456788987767"]
    assert not (config / "record.json").exists()


def test_a_whole_plain_game_and_the_reset():
    said = printed(
        "--two-player", stdin="\n".join([*BLUE_WINS[:-1], "9", "[b]\x1b", "b", "4", "v", "n"])
    )
    for line in [
        "Amber plays column 2, row 2",
        "Column 9 is out of reach: follow column 3 with 3 or 4",
        "Column 1, from the floor: Blue, Blue; room for 1.",
        "Four in a row: column 1 row 1, column 2 row 1, column 3 row 1 and column 4 row 1",
        "Amber to play: any column",
    ]:
        assert line in said.splitlines()
    assert "Blue wins" in said and said.isascii() and "\x1b" not in said
    assert run("stats", "--reset", stdin="n\n").returncode == 0
    assert "Blue 1, Amber 0" in printed("stats")
    assert printed("stats", "--reset", stdin="y\n") == "The record is reset.\n"
    assert stats()["hill"]["two-player"]["blue"] == 0


def test_a_seed_repeats_the_opponent():
    games = [
        printed("--level", "casual", "--seed", s, stdin="1\n2\n7\n6\nn\n4\n", by=run) for s in "11"
    ]
    first, second = ([line for line in game.splitlines() if "plays" in line] for game in games)
    assert first == second and "Casual plays" in first[1]
    games = {printed("--level", "easy", "--seed", s, stdin="5\n5\n5\nn\n") for s in "123"}
    assert len(games) > 1


def test_a_hinted_win_is_assisted_and_a_set_position_does_not_count(config):
    assert "You beat Easy" in printed("--level", "easy", "--moves", BLUE_WINS[:-1], stdin="4\n")
    assert stats()["hill"]["easy"]["wins"] == 0
    (config / "game.json").write_text(json.dumps({"version": 1, "moves": BLUE_WINS[:-1]}))
    assert "Column 4 gives you four in a row." in printed(stdin="h\ny\n4\n")
    assert saved(config, "record.json")["hill"]["easy"]["assisted"] == 1


def test_a_plain_puzzle_with_the_answer_shown_is_not_called_solved(config):
    puzzle = "puzzle", "--date", "2027-01-02"
    said = printed(*puzzle, stdin="h\nh\n6\n6\n")
    assert "solve it without help" in said and "Solved" not in said
    assert "hill" not in saved(config, "puzzles.json")
    assert "Solved after seeing the answer" in printed(*puzzle, stdin="h\nh\n6\n6\nu\n6\n6\n")
    assert saved(config, "puzzles.json")["hill"]


def test_a_hint_after_a_plain_game_points_to_the_review():
    said = printed("--two-player", stdin="\n".join([*BLUE_WINS, "h"]))
    assert "The game is over: v reviews it" in said


def test_solve_reads_a_spreadsheets_file_and_named_games():
    text = 'Positions\nmoves,score\n"121212",18\n7,2\nclassic:red:1\n'
    done = run("solve", "--game", "classic", stdin=text)
    assert (done.returncode, done.stdout, done.stderr) == (0, "121212 18\n7 2\n1 2\n", "")
    assert printed("solve", stdin="56\nclassic:7\n") == "56 4\n7 2\n"
    assert run("solve", stdin="nonsense\n").returncode == 1


def test_analyze_a_picture():
    hill = "...XOX...\n"
    refused = run("analyze", "--grid", "-", stdin=hill)
    assert refused.returncode == 1 and "add --last 4 or 6" in refused.stderr
    found = printed("analyze", "--json", "--grid", "-", "--last", "4", stdin=hill)
    assert json.loads(found)["moves"] == "654"


def test_the_analysis_board_in_plain_mode():
    typed = ["end", "back", "5", "other", "delete", "copy", "setup", ".RRYY..", ""]
    typed += ["open classic:44", "play sharp", "4"]
    said = printed("review", "--open", "4455667", stdin="\n".join(typed))
    for words in [
        "Disc 6: Amber played 6, a blunder",
        "Amber turned a draw into a loss on disc 4.",
        "variation from disc 7. Moves so far: 4 4 5 5 6 6 5",
        "game itself, which stays",
        "\nhill:4455667\n",
        "You to play: any column",
        "Sharp plays column",
    ]:
        assert words in said
    assert stats()["classic"]["sharp"] == {"wins": 0, "losses": 0, "draws": 0}


def test_progress_puzzles_lessons_and_the_rival_in_plain_mode(config):
    assert "Play the rival to find your own" in printed("stats")
    assert stats()["classic"]["rival"] == {"wins": 0, "losses": 0, "draws": 0, "rating": 800}
    game = {"version": 1, "id": "a", "opponent": "medium", "opener": "amber", "moves": "44556"}
    config.mkdir(parents=True)
    (config / "game.json").write_text(json.dumps(game))
    typed = "6,progress,puzzles,lessons,lesson 4,3,7,6,a,practise,leave,leave,play,play rival,5"
    said = printed(stdin=typed.replace(",", "\n"))
    for words in [
        "Your rating is down",
        "Missed most often: steering (1 time).",
        "2. Puzzles from your games: ",
        "Close one end while it is still a two.",
        "Lesson: Steering.",
        "against rival",
        "Rival plays column",
    ]:
        assert words in said
    assert "Blunders: 1 in your" in printed("stats") and printed("--ascii", "stats").isascii()
    assert stats()["hill"]["rival"]["rating"] < 800
    reset = run("stats", "--reset", stdin="y\n")
    assert reset.returncode == 0 and "your ratings" in reset.stderr
    assert stats()["hill"]["rival"]["rating"] == 800


def test_the_rival_repeats_under_a_seed(config):
    def replies(seed):
        flags = "--level", "rival", "--game", "classic", "--seed", seed
        said = printed(*flags, stdin="1\n2\n7\n", by=run)
        shutil.rmtree(config)
        return [line for line in said.splitlines() if "Rival plays" in line]

    first = replies("3")
    assert len(first) == 3 and replies("3") == first != replies("4")


def test_jobs_give_the_same_lines_in_the_same_order():
    lines = [moves for moves, _ in vectors("scores.txt")[::20]]
    text = "\n".join(["moves", *lines[:9], "569", "classic:121212", *lines[9:]])
    alone, together = run("solve", stdin=text), run("solve", "--jobs", "3", stdin=text)
    assert len(alone.stdout.splitlines()) == len(lines) + 1 and "line 11" in alone.stderr
    assert (together.stdout, together.stderr, together.returncode) == (
        alone.stdout,
        alone.stderr,
        1,
    )


@pytest.mark.skipif(sys.platform != "linux", reason="it looks for processes in /proc")
@pytest.mark.parametrize("how", ["interrupt", "closed pipe", "kill"])
def test_jobs_stop_at_once_and_leave_no_process(how):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    command = [HILLFOUR, "solve", "--game", "classic", "--no-book", "--jobs", "2"]
    with subprocess.Popen(command, bufsize=0, **pipes) as solve:
        solve.stdin.write(b"121212\n" + b"-\n" * 50)  # the rest would take hours
        assert solve.stdout.readline() == b"121212 18\n"  # before the input has ended
        children = Path(f"/proc/{solve.pid}/task/{solve.pid}/children").read_text().split()
        if how == "closed pipe":
            solve.stdout.close()
        else:
            solve.send_signal(signal.SIGINT if how == "interrupt" else signal.SIGKILL)
        assert solve.wait(20) == {"interrupt": 130, "closed pipe": 0, "kill": -9}[how]
        assert solve.stderr.read() == b"" and len(children) == 2

    def running(child):
        with suppress(OSError):
            return Path(f"/proc/{child}/stat").read_text().rpartition(")")[2].split()[0] != "Z"

    assert eventually(lambda: not any(map(running, children)))
