"""Random games with every option: all must end and verify, and between them use every card."""

import multiprocessing
import os
import random
from functools import partial
from pathlib import Path

import attrs

from pokemini.core import log, schema
from pokemini.core.game import AnyGame, Choices, player_counts
from pokemini.core.logfile import LogFile
from pokemini.core.record import EVERYONE, Record, replay, verify
from pokemini.core.table import Table
from pokemini.core.text import plain
from pokemini.games.duel.content.deck_generation import random_deck
from pokemini.games.duel.content.packs import shipped_library
from pokemini.runtime import matches
from pokemini.runtime.players import bot_player, make_bots, play_bot
from pokemini.runtime.registry import load_game

MOST_COMMANDS = 100_000
RESUMED_GAMES = 2
BATCH = 50
WRITTEN_OUT = 25  # one game in this many is verified from its log's text, which takes twice as long
_SETTINGS = ("arena", "table", "board", "team", "army", "deck")  # kinds that are used by being set up


def begin(game: AnyGame, number: int, file: LogFile | None = None) -> Table:
    rng = random.Random(f"soak {number}")
    seats = game.seats(rng.choice(player_counts(game)))
    # Mostly the usual choice, since some others make games many times longer.
    options = {o.key: rng.choice(o.choices).value for o in game.options() if not o.default or rng.random() < 0.3}
    if "format" not in options and game.name == "arena" and number % 4:
        options["format"] = "quick"
    # A simulation of Duel plays only the ready decks.
    scale, with_decks = 1 if options.get("scale") == "1" or number % 3 else 3, game.name == "duel" and number % 10
    decks = {seat: random_deck(shipped_library(), rng, scale=scale) for seat in seats if with_decks}
    # Every tenth game has ready teams, and the others random ones.
    setup = game.setup(Choices(options, decks, round=number if number % 10 else None, players=len(seats)), rng)
    if game.name == "arena":  # a random team never picks some Terrain Cards
        setup = attrs.evolve(setup, red=attrs.evolve(setup.red, terrain=rng.choice(game.cards("terrain"))))
    return Table.begin(game, setup, dict.fromkeys(seats, bot_player("random")), number, file)


def played(game: AnyGame, number: int) -> Record:
    table = begin(game, number)
    bots = make_bots(game, table.players)
    while table.waiting:
        assert table.commands < MOST_COMMANDS, f"game {number} does not end"
        play_bot(table, bots[table.waiting])
    return table.finished_record()


def check_resuming(game: AnyGame, number: int, folder: Path, most: int = 250) -> None:
    """From its log after every command, against one played straight through."""
    straight, path = played(game, number), folder / f"resumed-{game.name}-{number}.jsonl"
    begin(game, number, LogFile(path, sync=False)).close()
    for entry in straight.entries[1 : most + 1]:
        table = matches.reopen(path)
        play_bot(table, make_bots(game, table.players)[table.waiting])
        assert table.view(entry.seat) == game.view(entry.state, entry.seat), f"game {number} differs once resumed"
        table.close()
    assert path.read_text() == "".join(map(log.dump, straight.lines(most)))


def _used(record: Record, unused: set[tuple[str, str]], narrate: bool) -> set[tuple[str, str]]:
    """Named in a command or in what the game told. An ability is used with its Pokémon."""
    indices = range(len(record.entries)) if narrate else ()
    shown_events = (shown_event for index in indices for shown_event in record.shown_events(index, EVERYONE))
    told = " ".join(
        [
            *(entry.command for entry in record.entries),
            *(plain(shown.narration.text) for shown in shown_events if shown.narration),
        ]
    )
    if record.game.name == "arena":
        told += " ".join(card.ability.name for card in record.game.cards("pokemon") if card.name in told)
    setup = str(schema.unstructure(record.setup)) if narrate else ""
    return {(kind, name) for kind, name in unused if name in (setup if kind in _SETTINGS else told)}


def _batch(name: str, unused: set[tuple[str, str]], numbers: range) -> tuple[int, set[tuple[str, str]]]:
    game, commands = load_game(name), 0
    for number in numbers:
        record = live = played(game, number)
        if number % WRITTEN_OUT == 0:
            record = replay(
                game, log.split("".join(map(log.dump, live.lines(live.commands))).encode(), f"game {number}")
            )
        game.check(record.state)
        assert verify(record, f"game {number}") == [] and record.state == live.state
        commands += record.commands
        unused = unused - _used(record, unused, number < 400 or number % 10 == 0) if unused else unused
    return commands, unused


def soak(name: str, count: int, folder: Path) -> str:
    game, first = load_game(name), int(os.environ.get("SEED", 0))
    # A body is a part for making objects, and is in no game.
    unused = {(kind, card.name) for kind in game.card_kinds if kind != "body" for card in game.cards(kind)}
    cards, commands, jobs = len(unused), 0, os.cpu_count() or 1
    batches = [range(start, min(first + count, start + BATCH)) for start in range(first, first + count, BATCH)]
    with multiprocessing.Pool(jobs) as pool:
        # In rounds, so that no time goes on looking for cards that have been found.
        for start in range(0, len(batches), 4 * jobs):
            for more, left in pool.imap_unordered(partial(_batch, name, unused), batches[start : start + 4 * jobs]):
                commands, unused = commands + more, unused & left
    for number in range(RESUMED_GAMES):
        check_resuming(game, first + number, folder)
    return f"{commands} commands verify; of {cards} cards, unused: {sorted(unused)}"
