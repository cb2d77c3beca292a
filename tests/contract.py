"""What every game must do, checked on one whole game between bots."""

import pickle
import random

import pytest

from pokemini.core import log
from pokemini.core.dice import SeededDice
from pokemini.core.errors import Refused
from pokemini.core.game import Choices
from pokemini.core.logfile import LogFile
from pokemini.core.record import replay, verify
from pokemini.core.table import Table
from pokemini.runtime.players import bot_player, make_bots, play_bot


def check_position(game, state, rng):
    seat = game.waiting(state)
    view, legal = game.view(state, seat), game.legal(state)
    assert list(view.legal) == list(legal)
    assert len({str(command) for command in legal}) == len(legal) > 0
    for command in rng.sample(list(legal), min(3, len(legal))):
        assert game.parse(str(command), view) == command
        game.check(game.decide(state, seat, command, SeededDice(1)).state)
    imagined = game.imagine(view, rng)
    game.check(imagined)
    assert game.view(imagined, seat) == view
    # Bots think in another process, and spectators read the same words.
    assert pickle.loads(pickle.dumps(view)) == view
    for shown in (view, game.view(state, None)):
        assert game.describe(shown) and game.prompt(shown)
    assert not game.view(state, None).legal
    for other in game.seats(2):
        assert str(game.parse("concede", game.view(state, other))) == "concede"
        if other != seat:
            with pytest.raises(Refused):
                game.decide(state, other, legal[0], SeededDice(1))


def check_game(game, folder, seed, bots=("random", "random"), options=None, positions=15):
    """Returns the record, read back from its log."""
    rng, path = random.Random(seed), folder / f"{game.name}-{seed}-{len(list(folder.iterdir()))}.jsonl"
    setup = game.setup(Choices(options or {}, round=seed, players=len(bots)), rng)
    players = dict(zip(game.seats(len(bots)), map(bot_player, bots), strict=True))
    table, playing = Table.begin(game, setup, players, seed, LogFile(path, sync=False)), make_bots(game, players)
    while table.waiting:
        play_bot(table, playing[table.waiting])
    table.close()

    record = replay(game, log.read(path))
    assert record.damage is None and verify(record, "log") == []
    assert [entry.state for entry in record.entries] == [entry.state for entry in table.finished_record().entries]
    assert not game.legal(record.state) and game.describe(game.view(record.state, None))
    for index in rng.sample(range(record.commands), min(positions, record.commands)):
        check_position(game, record.entries[index].state, rng)
        for seat in (None, *players):
            assert len(list(record.shown_events(index, seat))) == len(record.entries[index].events)
    return record
