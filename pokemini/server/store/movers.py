"""Who really played a game, as its log tells. Ratings depend on it."""

from pathlib import Path
from typing import NamedTuple

from pokemini.core import log


class Movers(NamedTuple):
    people: set[str]  # the seats whose own player made a move; conceding is none
    stand_ins: set[str]  # the seats for which a bot made one


def movers_in(path: Path) -> Movers:
    text, movers = log.read(path), Movers(set(), set())
    players = dict(text.header.players)
    for number, raw in text.rest:
        # Most lines can tell nothing new, and everyone waits while they are parsed.
        is_settled = all(seat in (movers.stand_ins if who.bot else movers.people) for seat, who in players.items())
        if is_settled and '"note"' not in raw:
            continue
        line = text.parse(number, raw)
        if isinstance(line, log.Note):
            players |= line.players or {}
        elif line.seat in players and line.command != "concede":
            (movers.stand_ins if players[line.seat].bot else movers.people).add(line.seat)
    return movers
