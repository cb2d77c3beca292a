"""A player's record, worked out from the logs each time."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pokemini.arena.bots.advice import in_words
from pokemini.arena.commands import parse
from pokemini.arena.exercises import BETTER, Exercise
from pokemini.arena.scenarios import Task
from pokemini.arena.state import State, must_send
from pokemini.arena.terms import Phase
from pokemini.box import matches, saves
from pokemini.box.analysis import Analysis
from pokemini.box.saves import SavePath
from pokemini.core.errors import BadInput
from pokemini.core.reviews import Mistake

WON, LOST, DRAWN = "won", "lost", "drawn"
LEAST_GAMES = 3  # for a Pokémon to be ranked
_LEAST_LOSS = 0.05
_FROM_ONE_GAME = 3


class Tally:
    def __init__(self) -> None:
        self.by_game: dict[str, Counter[str]] = defaultdict(Counter)
        self.by_opponent: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        self.by_pokemon: dict[str, Counter[str]] = defaultdict(Counter)
        self.damaged = 0

    def add(self, entry: SavePath) -> None:
        saved = saves.summarise(*entry)
        self.damaged += bool(saved.problem)
        if not saves.counts(saved) or saved.outcome is None:
            return
        winner = saved.outcome.winner
        result = DRAWN if winner is None else WON if winner == saved.seat else LOST
        self.by_game[saved.game][result] += 1
        for name in {name for seat, name in saved.players if seat != saved.seat}:
            self.by_opponent[saved.game, name][result] += 1
        for name in set(saves.brought(saved)):
            self.by_pokemon[name][result] += 1

    def best_pokemon(self) -> list[tuple[str, Counter[str]]]:
        """By their share of wins, drawn toward a half so that a few lucky games do not lead."""
        ranked = [entry for entry in self.by_pokemon.items() if entry[1].total() >= LEAST_GAMES]
        return sorted(
            ranked or self.by_pokemon.items(),
            key=lambda entry: (-(entry[1][WON] + 2) / (entry[1].total() + 4), entry[0]),
        )


class Missed(NamedTuple):
    loss: float
    exercise: Exercise


def analysable(entries: list[SavePath]) -> Iterator[tuple[Path, str]]:
    """The player's finished Arena games, each with their seat."""
    for saved in (saves.summarise(*entry) for entry in entries):
        if saved.game == "arena" and saves.counts(saved):
            yield saved.path, saved.seat


def worst_mistakes(path: Path, seat: str) -> list[Missed]:
    """As puzzles. It takes a second or so, so a screen calls it in another process."""
    try:
        record = matches.open_record(path)
    except BadInput:
        return []
    analysis, found = Analysis(record), []
    for state, entries in analysis.turns():
        analysis.add(analysis.analyst.review(state, entries if state.turn == seat else ()))
    rival = next(player.name for other, player in record.players.items() if other != seat)
    for point in analysis.points:
        mistake, at = point.found, record.entries[point.index].state
        if isinstance(mistake, Mistake) and mistake.seat == seat and mistake.loss >= _LEAST_LOSS and _opens_a_turn(at):
            played, lost = ", ".join(mistake.played), round(100 * mistake.loss)
            text = f"You played {played}, which gave away {lost} points of your chance to win. Find better."
            why = in_words(at, [parse(command, at.side(at.turn)) for command in mistake.better])
            task = Task(BETTER, f"Turn {point.turn} against {rival}", text, "", f"The search's choice: {why}.")
            key = f"mistakes/{path.stem}/{point.index}"
            found.append(Missed(mistake.loss, Exercise(key, task, at, tuple(mistake.better))))
    return sorted(found, key=lambda missed: -missed.loss)[:_FROM_ONE_GAME]


def _opens_a_turn(state: State) -> bool:
    return state.phase is Phase.BEGINNING and not must_send(state)
