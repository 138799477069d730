"""What the player discards can be had back, whatever they do next."""

import json
import shutil
from datetime import datetime, timedelta

import pytest
from command import call
from support import keep, listed, play, played, retry, saved, window
from terminal import DOWN, ENTER, Terminal

from hillfour.core.discarded import MOST_DISCARDED
from hillfour.core.study import Study
from hillfour.features.review.saved_study import SavedStudy
from hillfour.store.formats import studies

GAMES = [f"{a}{b}{c}" for a in "1234" for b in "1234" for c in "1234"]


def make_study(profile, moves="5654"):
    opened = SavedStudy(played(moves, "two-player", game="classic"), profile, print)
    opened.write_note(moves + "7", "Wide")
    profile.close()
    return opened.study


def discarded():
    """The moves of each, as a new start finds them."""
    items = (item for _, item in window().profile.discarded())
    return [(one.game if isinstance(one, Study) else one.match).position.moves for one in items]


def test_plain_mode_lists_and_restores_after_a_restart():
    make_study(keep("56", "two-player").profile)
    said = call(stdin="discarded\nn\n4\ndiscard 1\ntrain\ndiscard study 1\n").stdout
    assert "Nothing has been discarded" in said and said.count("restore 1 brings it back") == 2
    said = call(stdin="discarded\nrestore 3\nrestore 2\n").stdout
    assert "From 5654: 5654\n2. " in said and "2 discs: 56\n" in said
    assert "study '3'" in said
    assert sorted(listed()) == ["4", "56"] and call("studies", "--json").stdout == ""
    call(stdin="train\nrestore 1\n")
    assert json.loads(call("studies", "--json").stdout)["lines"] == ["56547"] and not discarded()


def test_your_games_has_them_at_its_foot_after_a_restart():
    make_study(keep("56", "two-player").profile)
    with Terminal() as game:
        game.see("to play")
        game.type("nm" + DOWN * 5 + ENTER, "Unfinished")
        game.type("xx" + DOWN + "x", r"Studies.*\s.*▸ Discarded: u[\s\S]*Discarded \(50 are kept")
        assert game.finish() == 0
    assert discarded() == ["5654", "56"]
    with Terminal() as game:
        game.see("to play")
        game.type("m" + DOWN * 5 + ENTER, r"Discarded \(50 are kept[\s\S]*From 5654[\s\S]*2 discs")
        game.type(DOWN, "Enter restore")
        game.type(ENTER, r"Unfinished.*\s.*▸.*2 discs")
        game.type("u", r"Studies.*\s.*▸.*From 5654")
    assert not discarded() and window().profile.studies.newest_first()[0].notes == {"56547": "Wide"}


def test_the_newest_fifty_games_and_studies_are_kept_though_the_clock_goes_back(config):
    session, now = window("classic", "two-player"), datetime.now().astimezone()
    for at, moves in enumerate(GAMES[: MOST_DISCARDED + 2]):
        play(session, moves).new_game()
        item = make_study(session.profile, moves) if at % 10 == 0 else session.others.waiting()[0]
        session.profile.discard(item, now - timedelta(at))
    assert session.profile.close() and discarded() == GAMES[2 : MOST_DISCARDED + 2][::-1]
    assert (len(saved(config)["discarded"]), len(list(config.glob("studies/*.json")))) == (45, 5)


def test_a_discard_that_is_applied_again_spares_the_study_that_was_begun_since():
    """A read during a save applies the changes to a file that may have them already."""
    now, study = datetime.now().astimezone(), Study(played("5654", "two-player"))
    data = studies.data_of(study, now, {})
    for _ in range(2):
        studies.discard(data, now)
        studies.change(data, studies.data_of(study, now, {}), lambda stored: stored.add("56545"))
    assert len(data["discarded"]) == 1 and studies.study_in(data)


def test_practice_pushes_no_game_off_the_list():
    keep("56", "two-player")
    session = keep("1212121", "two-player", game="classic")
    for _ in range(55):
        retry(session, 1)
        play(session, "3")
    waiting = [game.match for game in session.others.waiting()]
    assert [match.position.moves for match in waiting if not match.practice] == ["56"]
    assert len(session.profile.games.unfinished()) == 56 and not discarded()


def test_a_game_is_discarded_only_by_the_player_and_once_restored_it_stays():
    session = window("classic", "two-player")
    for moves in GAMES[:51]:
        play(session, moves).new_game()
    assert session.profile.close() and not discarded()
    session.profile.discard(session.others.waiting()[-1], datetime.now().astimezone())
    session.profile.restore(*session.profile.discarded())
    play(session, "77")
    assert session.others.waiting()[-1].match.position.moves == GAMES[0] and not discarded()


def test_no_game_pushes_a_game_by_message_off_the_list():
    session = keep("44", "friend", game="classic")
    session.choose_opponent(session.match.rules, "two-player")
    for moves in GAMES[:51]:
        play(session, moves).new_game()
    assert session.profile.close() and not discarded()
    assert session.others.waiting()[-1].match.by_message


def test_games_by_message_make_the_list_longer_and_still_leave_room_for_the_last_game():
    session = window("classic", "friend")
    for moves in GAMES[:51]:
        play(session, moves).new_game()
    keep("56"), keep("", "hard")
    assert len(listed()) == 52 and not discarded()


def test_a_game_that_another_window_plays_on_is_no_longer_discarded():
    playing, other = keep("56", "two-player"), window("classic")
    other.profile.discard(*other.others.waiting(), datetime.now().astimezone())
    assert other.profile.close() and discarded() == ["56"]
    play(playing, "5")
    assert (listed(), discarded()) == (["565"], [])


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"when": "2', '"when": "x'),
        ('"moves": "56', '"moves": "569'),
        ('"discarded": [', '"discarded": [7,'),
    ],
)
@pytest.mark.parametrize("good_copy", [True, False])
def test_damage_to_them_is_told_and_mended(config, old, new, good_copy):
    session = keep("56", "two-player")
    session.new_game()
    for item in *session.others.waiting(), make_study(session.profile):
        session.profile.discard(item, datetime.now().astimezone())
    session.profile.close()
    for path in config / "game.json", *config.glob("studies/*.json"):
        path.write_text(path.read_text().replace(old, new, 1))
        if not good_copy:
            shutil.move(f"{path}.good", f"{path}.gone")
    assert call(stdin="discarded\n").stderr.count("is damaged: discarded, item 1") == 2
    assert discarded() == (["5654", "56"] if good_copy or "7," in new else [])
