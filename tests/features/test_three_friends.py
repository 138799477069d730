"""Three friends play you at once through an untidy chat, and everyone ends with the same games."""

import os
from collections import Counter
from dataclasses import dataclass, field

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from support import do, pasting, window

from hillfour.core.rules import FRIEND, GAMES
from hillfour.features.game.board import game_in_play
from hillfour.features.joins import begin

WRAPPINGS = [
    "{}",
    "[31/12, 10:42] Sam: {} 10.42",
    "your go :+1:\n{} 31 Dec",
    "“{}” Amber resigned? never",
    "```\n{}\n```\n5 is mine, 2026/12/31",
]
GAMES_EACH = 2


class Player:
    def __init__(self, folder):
        self.folder = folder
        self.stack = begin(self.sitting())
        self.session, self.copied = game_in_play(self.stack), []
        self.stack.clipboard = lambda text, report: self.copied.append(text)
        self.tags = set()

    def sitting(self):
        os.environ["XDG_CONFIG_HOME"] = os.environ["WIN_PD_OVERRIDE_LOCAL_APPDATA"] = self.folder
        return window()

    def paste(self, text, tags):
        """Only a game's first line may be asked about."""
        do(self.stack, pasting(text))
        for _ in tags - self.tags:
            assert self.stack.pending_question, text
            do(self.stack, "yes")
        assert not self.stack.pending_question, text
        self.tags |= tags

    def games_to_move_in(self):
        matches = self.session.match, *self.session.others.by_message()
        return [match for match in matches if match.tag and match.players_turn]

    def stored(self):
        """What the next sitting finds: each finished game's line and seat, and the record."""
        assert self.session.profile.close()
        profile = self.sitting().profile
        assert not [game for game in profile.games.unfinished() if game.match.by_message]
        past = [game.match for game in profile.record.past_games()]
        assert len({match.tag for match in past}) == len(past)
        tallies = [profile.record.tallies()[rules, FRIEND] for rules in GAMES.values()]
        record = Counter()
        for tally in tallies:
            record += Counter(win=tally.wins, loss=tally.losses, draw=tally.draws)
        assert record == Counter(match.result for match in past)
        return {match.tag: match for match in past}


@dataclass
class Chat:
    players: tuple[Player, Player]
    messages: list[tuple[str, str]] = field(default_factory=list)
    """Each with its tag."""
    unread: list[tuple[Player, int]] = field(default_factory=list)

    def send(self, sender):
        (receiver,) = (player for player in self.players if player is not sender)
        sender.tags.add(sender.session.match.tag)
        self.unread.append((receiver, len(self.messages)))
        self.messages.append((sender.copied[-1], sender.session.match.tag))


def open_a_game(chat, player, game):
    player.session.choose_opponent(GAMES[game], "two-player")
    do(player.stack, "4", "play friend first", "4")  # a two-player game is left at the same disc
    chat.send(player)


def move(chat, player, match, random):
    player.session.resume(match)
    columns = match.position.legal_columns
    if match.position.discs < 4:  # every game opens alike
        do(player.stack, "4")
    elif random.random() < 0.1:
        do(player.stack, "resign")
    else:
        do(player.stack, str(random.choice(columns[:2])))
    chat.send(player)


def deliver(chat, random):
    """In any order, with older messages around it, and sometimes twice."""
    receiver, number = chat.unread.pop(random.randrange(len(chat.unread)))
    message, tag = chat.messages[number]
    parts, tags = [random.choice(WRAPPINGS).format(message)], {tag}
    for older, its_tag in random.sample(
        chat.messages, min(len(chat.messages), random.randrange(3))
    ):
        parts.insert(random.randrange(2), "> " + older.replace("\n", "\n> "))
        tags.add(its_tag)
    for _ in range(random.choice([1, 1, 2])):
        receiver.paste("\n".join(parts), tags)
    if random.random() < 0.3:  # it is pasted again much later, perhaps by whoever sent it
        chat.unread.append((random.choice(chat.players), number))


@pytest.mark.slow
@settings(max_examples=4, phases=[Phase.generate])  # a seed cannot be made simpler
@given(st.randoms(use_true_random=True), st.sampled_from(list(GAMES)))
def test_both_sides_agree_on_every_game_and_every_record(tmp_path_factory, random, game):
    you, *friends = (Player(str(tmp_path_factory.mktemp("player"))) for _ in range(4))
    chats = [Chat((you, friend)) for friend in friends]
    for chat in chats:
        for player in chat.players:  # both open at once
            open_a_game(chat, player, game)
    while True:
        steps = [(deliver, chat) for chat in chats if chat.unread]
        for player in you, *friends:
            for match in player.games_to_move_in():
                (chat,) = (one for one in chats if match.tag in dict(one.messages).values())
                steps.append((move, chat, player, match))
        if not steps:
            break
        step, *arguments = random.choice(steps)
        step(*arguments, random)
        for player in you, *friends:
            player.session.profile.close()

    yours = you.stored()
    assert len(yours) == GAMES_EACH * len(friends)
    for friend in friends:
        theirs = friend.stored()
        assert len(theirs) == GAMES_EACH
        for tag, match in theirs.items():
            assert (match.shared, match.you) == (yours[tag].shared, 1 - yours[tag].you)
