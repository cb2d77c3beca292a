"""A player's record, worked out from the logs each time."""

from collections import Counter, defaultdict
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from pokemini.core.analysis_types import Mistake
from pokemini.core.errors import BadInput
from pokemini.core.record import Record
from pokemini.games.arena.bots.advice import in_words, strongest_plan
from pokemini.games.arena.content.enums import Phase
from pokemini.games.arena.league import rating
from pokemini.games.arena.rules.commands import parse
from pokemini.games.arena.rules.odds import outcomes
from pokemini.games.arena.rules.state import State, must_send
from pokemini.games.arena.rules.views import view
from pokemini.games.arena.study.exercises import BETTER, ArenaExercise, cost_in_words
from pokemini.runtime import matches, saves
from pokemini.runtime.analysis import Analysis, Point
from pokemini.runtime.learning.exercise import Task
from pokemini.runtime.saves import SavePath

WON, LOST, DRAWN = "won", "lost", "drawn"
LEAST_GAMES = 3  # for a Pokémon to be ranked
_LEAST_LOSS = 0.05
_FROM_ONE_GAME = 3
_GAMES_SEARCHED = 10


def brought(saved: saves.Saved) -> list[str]:
    """The player's Pokémon in an Arena game, read without building their cards."""
    try:
        cards = saved.header.setup[saved.seat]["pokemon"] if saved.header and saved.game == "arena" else ()
        return [str(card["name"]) for card in cards]
    except (LookupError, TypeError):
        return []


class Tally:
    def __init__(self) -> None:
        self.by_game: dict[str, Counter[str]] = defaultdict(Counter)
        self.by_opponent: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        self.by_pokemon: dict[str, Counter[str]] = defaultdict(Counter)
        self.rated: dict[str, list[rating.Result]] = defaultdict(list)
        self.damaged = 0

    def add(self, entry: SavePath) -> None:
        saved = saves.summarise(*entry)
        self.damaged += bool(saved.problem)
        if not saves.counts(saved) or saved.outcome is None:
            return
        winner = saved.outcome.winner
        result = DRAWN if winner is None else WON if winner == saved.seat else LOST
        self.by_game[saved.played_as][result] += 1
        for name in {name for seat, name in saved.players if seat != saved.seat}:
            self.by_opponent[saved.played_as, name][result] += 1
        if rated := rating.result_of(saved):
            self.rated[saved.played_as].append(rated)
        for name in set(brought(saved)):
            self.by_pokemon[name][result] += 1

    def best_pokemon(self) -> list[tuple[str, Counter[str]]]:
        """By their share of wins, drawn toward a half so that a few lucky games do not lead."""
        ranked = [entry for entry in self.by_pokemon.items() if entry[1].total() >= LEAST_GAMES]
        return sorted(
            ranked or self.by_pokemon.items(),
            key=lambda entry: (-(entry[1][WON] + 2) / (entry[1].total() + 4), entry[0]),
        )


class Missed(NamedTuple):
    cost: str
    exercise: ArenaExercise


def analysable(entries: list[SavePath]) -> list[tuple[Path, str]]:
    """The player's latest finished Arena games, each with their seat."""
    summaries = (saves.summarise(*entry) for entry in entries)
    games = ((saved.path, saved.seat) for saved in summaries if saved.game == "arena" and saves.counts(saved))
    return list(islice(games, _GAMES_SEARCHED))


def worst_mistakes(path: Path, seat: str) -> list[Missed]:
    """As puzzles. It takes a second or so, so a screen calls it in another process."""
    try:
        record = matches.open_record(path)
    except BadInput:
        return []
    analysis = Analysis(record)
    for state, entries in analysis.turns():
        analysis.add(analysis.analyst.review(state, entries if state.turn == seat else ()))
    found = [
        (point, mistake)
        for point in analysis.points
        if isinstance(mistake := point.found, Mistake)
        and mistake.seat == seat
        and (mistake.loss >= _LEAST_LOSS or mistake.margin or mistake.item)
        and _opens_a_turn(record.entries[point.index].state)
    ]
    found.sort(key=lambda pair: (-pair[1].loss * (not pair[1].margin), -pair[1].margin))
    turns, items = [pair for pair in found if not pair[1].item], [pair for pair in found if pair[1].item]
    return [
        Missed(point.cost, _puzzle(record, path.stem, point, mistake))
        for point, mistake in (*turns[:_FROM_ONE_GAME], *items[:1])
    ]


def _puzzle(record: Record, name: str, point: Point, mistake: Mistake) -> ArenaExercise:
    at, key = record.entries[point.index].state, f"mistakes/{name}/{point.index}"
    rival = next(player.name for seat, player in record.players.items() if seat != mistake.seat)
    title = f"Turn {point.turn} against {rival}"
    if mistake.item:
        text = "You ended this game with an item that would have helped here. Press i to play it, then take your turn."
        rest = strongest_plan(view(outcomes(at, parse(mistake.better[0], at.side(at.turn)))[0].state, at.turn).state)
        task = Task(BETTER, title, text, "", f"{mistake.reason}.")
        return ArenaExercise(f"{key}/item", task, at, (*mistake.better, *map(str, rest)), item=mistake.item)
    cost = cost_in_words(mistake.loss, mistake.margin, mistake.unit)
    text = f'Your turn was "{mistake.played_in_words}", which cut {cost}. Find a better one.'
    why = in_words(at, [parse(command, at.side(at.turn)) for command in mistake.better])
    return ArenaExercise(
        key, Task(BETTER, title, text, "", f"The computer's choice: {why}."), at, tuple(mistake.better)
    )


def _opens_a_turn(state: State) -> bool:
    return state.phase is Phase.BEGINNING and not must_send(state)
