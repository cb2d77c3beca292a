"""A whole game in lines of text, for screen readers and scripts."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from pokemini.box.matches import Match
from pokemini.box.players import play_bot
from pokemini.core.errors import Refused
from pokemini.core.game import AnyGame
from pokemini.core.record import Beat, Record
from pokemini.core.text import fold, plain

_ASKING = (
    ("look", "describe the position"),
    ("legal", "list every command that you may give now"),
    ("odds [CELL]", "exact chances from where you stand, or from that cell"),
    ("hint", "what the hard bot would do, and why"),
    ("help", "this list"),
    ("quit", "stop here; the game is saved"),
)


QUESTIONS = ("look", "legal", "odds")


def answer(game: AnyGame, view: Any, question: str) -> list[str]:
    word, _, rest = question.strip().partition(" ")
    if fold(word) == "look":
        return [*game.describe(view), game.prompt(view)]
    return [game.write(command) for command in view.legal] if fold(word) == "legal" else game.odds(view, rest.strip())


def sentences(beats: Iterable[Beat]) -> Iterator[str]:
    return (plain(beat.told.text) for beat in beats if beat.told)


def story(record: Record) -> Iterator[str]:
    players = " v ".join(f"{player.name} ({seat})" for seat, player in record.header.players.items())
    yield f"{record.game.title}, {record.header.date}: {players}"
    for index in range(len(record.entries)):
        yield from sentences(record.beats(index, None))
    if not record.progress.over:
        yield f"The game is unfinished. {record.game.prompt(record.game.view(record.state, None))}"


class PlainGame:
    """Feed it lines; it answers through `say`. It adds no command of its own for a person."""

    def __init__(self, match: Match, say: Callable[[str], None]) -> None:
        self._match = match
        self._table = match.table
        self._say = say
        self._told = match.table.commands + 1 if match.resumed else 0
        self.done = False

    def open(self) -> None:
        table = self._table
        players = " v ".join(f"{player.name} ({seat})" for seat, player in table.players.items())
        self._say(f"{table.game.title}: {players}. Type help for the commands.")
        if self._match.resumed:
            self._say(f"Resumed on turn {table.progress.turn}.")
        self._advance()

    def _advance(self) -> None:
        """Tell what is new, and let bots act until a person is awaited."""
        table, people = self._table, self._match.people
        while True:
            for index in range(self._told, table.commands + 1):
                for text in sentences(table.beats(index, people[0] if len(people) == 1 else None)):
                    self._say(text)
            self._told = table.commands + 1
            if table.waiting not in self._match.bots:
                break
            play_bot(table, self._match.bots[table.waiting])
        self.done = table.waiting is None
        self._say(table.game.prompt(table.view(table.waiting)))

    def hear(self, text: str) -> None:
        table, seat = self._table, self._table.waiting
        word, _, rest = " ".join(text.strip("\ufeff").split()).partition(" ")
        if seat is None or not word or word.startswith("#"):
            return
        try:
            if fold(word) in QUESTIONS:
                lines = answer(table.game, table.view(seat), f"{word} {rest}")
            elif fold(word) == "hint":
                advice = table.game.advise(table.view(seat))
                lines = [f"{advice.reason}. Type: {', then '.join(advice.commands)}"]
            elif fold(word) in ("help", "?"):
                lines = [f"{usage}: {about}" for usage, about in (*table.game.command_help, *_ASKING)]
            elif fold(word) in ("quit", "exit"):
                self.done, lines = True, []
            else:
                table.submit(seat, f"{word} {rest}")
                self._advance()
                return
        except Refused as refusal:
            lines = [f"Refused: {refusal}" + (f" (rule {refusal.rule})" if refusal.rule else "")]
        for line in lines:
            self._say(line)
