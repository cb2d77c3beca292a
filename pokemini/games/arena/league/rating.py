"""A player's rating against the bots, worked out from the logs, and the opponent that suits it."""

from collections.abc import Iterable
from itertools import islice
from math import log, sqrt
from pathlib import Path
from typing import NamedTuple

from openskill.models import PlackettLuce

from pokemini.games.arena.content.teams import far_apart
from pokemini.runtime import saves

# From their games against each other (docs/balance.md). As in chess, 400 more is ten wins to one.
BOT_RATINGS = {"random": 200, "easy": 800, "normal": 1000, "hard": 1060}
OPPONENTS = ("easy", "normal", "hard")
START = 820
_MODEL = PlackettLuce(tau=0.4)  # more doubt than usual after each game, since a player goes on learning
_SCALE = 400 / log(10) / (sqrt(2) * _MODEL.beta)  # rating points to one of the model's
_ENOUGH_GAMES, _MOST_LOGS = 60, 200  # older games hardly count, and a quick battle must start at once


class Result(NamedTuple):
    date: str
    played: float
    bot: str
    won: bool


def result_of(saved: saves.Saved) -> Result | None:
    """None unless it is a fair test: no gym battle, no practice with known dice, and no teams far apart in points."""
    header, outcome = saved.header, saved.outcome
    if not (header and outcome and saved.game == "arena" and saves.counts(saved)):
        return None
    bot = next((player.bot for seat, player in header.players.items() if seat != saved.seat), None)
    if bot not in BOT_RATINGS or header.occasion.partition(" ")[0] not in ("", "daily"):
        return None
    try:
        reds, blues = ([card.get("points") for card in header.setup[seat]["pokemon"]] for seat in ("red", "blue"))
        if None not in (*reds, *blues) and far_apart(sum(reds), sum(blues)):
            return None
    except (LookupError, TypeError, AttributeError):
        return None
    return Result(header.date, saved.played, bot, outcome.winner == saved.seat)


def ratings(results: Iterable[Result]) -> list[int]:
    """At the start, and after each game in the order played. A bot's own rating never moves."""
    player, found = _MODEL.rating(START / _SCALE), [START]
    for result in sorted(results):
        bot = _MODEL.rating(BOT_RATINGS[result.bot] / _SCALE, _MODEL.tau)
        (player,), _ = _MODEL.rate([[player], [bot]], ranks=[0, 1] if result.won else [1, 0])
        found.append(round(player.mu * _SCALE))
    return found


def nearest_bot(rating: int) -> str:
    return min(OPPONENTS, key=lambda bot: abs(BOT_RATINGS[bot] - rating))


def suitable_bot(games: Iterable[tuple[float, Path, str]], played_as: str) -> str:
    """`games` has the latest first. Flags has a rating of its own."""
    latest = (saves.summarise(*entry) for entry in islice(games, _MOST_LOGS))
    results = (result for saved in latest if saved.played_as == played_as and (result := result_of(saved)))
    return nearest_bot(ratings(islice(results, _ENOUGH_GAMES))[-1])
