"""A named game is found inside a message, and no message is misread."""

import pytest
from command import call
from hypothesis import given
from hypothesis import strategies as st
from support import played

from hillfour import IllegalMove, Position
from hillfour.core.notation import read
from hillfour.core.notation.chat import games_in_message
from hillfour.features.setup.pasted import read_pasted

ARRIVALS = [
    *("{}.", "{}!", "{}?", "{}...", "({})", "“{}”", "*{}*", "_{}_", "~{}~", "`{}`", "||{}||"),
    *("Copied {}", "Copied {} to send to a friend", "your move: {} good luck", "{} 😀", "🔵{}🟠"),
    *("Sam: {}", "<sam> {}", "@ann {}", "Amber: {}", "Sam Hill: {}", "Four on the Hill: {}"),
    *("[10:42] Sam: {}", "[30/12/2026, 10:42:11] Sam: {}", "12/30/26, 10:42 AM - Sam: {}"),
    *("{} 10:42", "{}\n9:05 PM", "{} (12:41)", "Sam — Today at 10:42\n{}", "Sam,\r\n\r\n{}\r\nAnn"),
    *("> {}", "```\n{}\n```", "```text\n{}\n```", "{}\n-------\nSent from my phone", "{}です"),
    *("\u200e{}\u200e", "\u2068Sam\u2069: \u202a{}\u202c", "\ufeff{}\u200b", "Sam:\xa0{}\xa0"),
    *("{} 31 Dec", "{} 10.42", "{} 2026/12/31", "{} :+1:", "{}\n5 January", "{} 9 pm", "{0}\n{0}"),
]


def pasted(text):
    return read_pasted(text, played("", game="classic")).shared


@pytest.mark.parametrize("arrival", ARRIVALS)
def test_a_line_as_it_arrives(arrival):
    for line in "hill:565", "classic:yellow:4453", "hill:565 amber resigned", "hill:1", "hill:-":
        assert pasted(arrival.format(line)) == line


@pytest.mark.parametrize(
    ("text", "game"),
    [
        ("[30/12, 10:42] Sam: hill:5\n[30/12, 10:44] Ann: hill:56\n", "hill:56"),
        ("30.12.26, 10:42 - Sam: hill:1\n30.12.26, 10:44 - Ann: hill:12", "hill:12"),
        ("> hill:blue:56\n\n2026-12-30 Sam\nHill:565.", "hill:565"),
        ("hill:565\nhill:565, Amber resigned. 1 more?", "hill:565 amber resigned"),
        ("Sam: hill:56\u200b5", "hill:565"),
        ("hill:565\n> hill:56", "hill:565"),
        ("hill:565\n\n> Ann wrote:\n> hill:56/kemuto", "hill:565"),
        ("Ann: hmm, let me think\n" * 500 + "hill:56", "hill:56"),
    ],
)
def test_a_conversation_means_its_last_line(text, game):
    assert pasted(text) == game


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hill:56 or hill:55?", "both 'hill:56' and 'hill:55'"),
        ("hill:5/kemuto hill:56/basilo", "both 'hill:5/kemuto' and 'hill:56/basilo'"),
        ("Sam: hill:56/kemut", "a tag has six letters, and 'kemut' does not"),
        ("hill:56/kemutos", "a tag has six letters"),
        ("hill:44\nclassic:445", "both 'hill:44' and 'classic:445'"),
        ("hill:5\nhill:amber:56", "both"),
        ("hill:5 amber resigned\nhill:56", "both"),
        ("hill:56\nSam: hill: 565", "both 'hill:56' and 'hill: 565'"),
        ("hill:56 and then hill:56S4", "both"),
        ("hill:56 5 is mine", "'hill:56' may go on with '5'"),
        ("Sam: hill:56\n54", "may go on with '54'"),
        ("Sam: hill:5-6-5", "may go on"),
        ("Sam: hill:56**5**", "may go on"),
        ("Sam: hill:56５", "may go on"),
        ("Sam: hill:5651:42:10", "may go on"),
        ("Sam: hill:-5", "may go on"),
        ("Sam: hill:59", "disc 2 cannot go in column 9"),
        ("Sam: hill:green:5", "no colour 'green'"),
        ("hill:56S4", "disc 3 is 'S'"),
        ("Sam: 565", "there is no game 'sam'"),
        ("565.", "disc 4 is '.'"),
        ("uphill:565", "there is no game 'uphill'"),
        ("see you on the hill: 5 pm", "not a column"),
        ("hill:56 " + "x" * 20_000, "longer than 20,000"),
    ],
)
def test_a_doubtful_message_is_refused_with_the_cause(text, cause):
    with pytest.raises(IllegalMove, match=cause):
        pasted(text)


@pytest.mark.parametrize("arrival", [*ARRIVALS, "{} 5 is mine", "{}\n54", "{} 31", "{}5"])
def test_a_tagged_line_as_it_arrives(arrival):
    for line in "hill:565/kemuto", "classic:yellow:4453/basilo", "hill:565 amber resigned/kemuto":
        for typed in line, line.upper():
            (found,) = games_in_message(arrival.format(typed))
            assert read(found) == read(line) and read(line).tag == line[-6:]
            assert (read(line).resigned == 1) == ("resigned" in line)


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("hill:565/kemuto\n> hill:56/kemuto\n>> hill:5/kemuto", ["hill:565/kemuto"]),
        ("hill:5654/kemuto oops hill:566/KEMUTO", ["hill:566/KEMUTO"]),
        ("hill:56 amber resigned/kemuto hill:56/kemuto", ["hill:56 amber resigned/kemuto"]),
        ("hill:5/kemuto hill:4/basilo hill:56/kemuto", ["hill:56/kemuto", "hill:4/basilo"]),
        ("hill:565/kemuto Amber resigned? never", ["hill:565/kemuto"]),
        ("classic:44 was fun, and hill:5 5 too. hill:56/kemuto", ["hill:56/kemuto"]),
        ("Sam: hill:5654\r\n  33/kemuto", ["hill:565433/kemuto"]),
        ("hill:56\n> hill:5/kemuto", ["hill:5/kemuto", "hill:56"]),
    ],
)
def test_each_tag_is_taken_by_itself(text, lines):
    assert games_in_message(text) == lines


def test_every_command_takes_a_tag_and_what_follows_it_is_no_part_of_the_game():
    lines = "hill:56/kemuto", "HILL:56 BLUE RESIGNED/KEMUTO", "hill:56/kemuto 4", '"hill:56/kemuto"'
    assert (
        call("solve", *lines).stdout == call("solve", stdin="\n".join(lines)).stdout == "56 4\n" * 4
    )
    assert "Blue resigned" in call("review", "hill:56", "blue", "resigned/kemuto").stdout
    assert "resigned" not in call("review", "hill:56/kemuto blue resigned").stdout
    assert Position.from_moves("classic:yellow:4453/basilo").moves == "4453"


@given(st.text("Sam:> \n.,*`0159-😀\u200e", max_size=8), st.text("ab .,*`\n-😀\u200e", max_size=8))
def test_what_stands_around_a_game_never_changes_it(before, after):
    assert pasted(f"{before} hill:565 {after}") == "hill:565"


def test_the_commands_that_take_one_game_find_it_too():
    assert "Blue won" in call("review", "Sam: hill:221212334!").stdout
    said = call("--two-player", "--moves", "Copied hill:amber:5").stdout
    assert "Moves so far: 5" in said and "Blue to play" in said
