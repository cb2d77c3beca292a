"""A whole game in lines of text, for screen readers and scripts."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from pokemini.box.matches import Match
from pokemini.box.players import play_bot
from pokemini.box.rulebook import cited_rule
from pokemini.core.errors import Refused
from pokemini.core.game import Advice, Answering, AnyGame
from pokemini.core.record import Beat, Record
from pokemini.core.text import fold, plain

_ASKING = (
    ("look", "describe the position"),
    ("legal", "list every command that you may give now"),
    ("odds [CELL]", "exact chances from where you stand, or from that cell"),
    ("rules [N]", "list the rules, or read one by its number"),
    ("log", "all that has happened so far"),
    ("hint", "what the hard bot would do, and why"),
    ("help", "this list"),
    ("quit", "stop here; the game is saved"),
)


def questions(game: AnyGame) -> tuple[str, ...]:
    return ("look", "legal", "odds", "rules", "rule", "save", *(game.questions if isinstance(game, Answering) else ()))


def answer(game: AnyGame, view: Any, question: str) -> list[str]:
    word, _, rest = question.strip().partition(" ")
    if isinstance(game, Answering) and fold(word) in game.questions:
        return game.answer(view, fold(word), rest.strip())
    if fold(word) in ("rules", "rule"):
        return cited_rule(game, rest.strip())
    if fold(word) == "save":
        return ["The game is saved after every command."]
    if fold(word) == "look":
        return [*game.describe(view), game.prompt(view)]
    return [game.write(command) for command in view.legal] if fold(word) == "legal" else game.odds(view, rest.strip())


def sentences(beats: Iterable[Beat]) -> Iterator[str]:
    return (plain(beat.told.text) for beat in beats if beat.told)


def story(record: Record) -> Iterator[str]:
    players = " v ".join(f"{player.name} ({seat})" for seat, player in record.header.players.items())
    yield f"{record.game.title}, {record.header.date}: {players}"
    for index in range(len(record.entries)):
        if reason := record.reasons.get(index):
            yield reason
        yield from sentences(record.beats(index, None))
    if not record.progress.over:
        yield f"The game is unfinished. {record.game.prompt(record.game.view(record.state, None))}"


def advice_line(advice: Advice) -> str:
    return f"{advice.reason}. Type: {', then '.join(advice.commands)}"


def refusal_line(refusal: Refused) -> str:
    return f"Refused: {refusal}" + (f" (rule {refusal.rule})" if refusal.rule else "")


def first_word(text: str) -> tuple[str, str]:
    """Folded, and the rest. A comment has no word."""
    word, _, rest = " ".join(text.strip("\ufeff").split()).partition(" ")
    return ("", "") if word.startswith("#") else (fold(word), rest)


class PlainGame:
    """Feed it lines; it answers through `say`. It adds no command of its own for a person."""

    def __init__(self, match: Match, say: Callable[[str], None], more_help: Sequence[tuple[str, str]] = ()) -> None:
        self._match = match
        self._table = match.table
        self._say = say
        self._help = (*match.table.game.command_help, *more_help, *_ASKING)
        self._told = match.table.commands + 1 if match.resumed else 0
        self._awaited: str | None = None
        self.done = False

    def open(self) -> None:
        table = self._table
        players = " v ".join(f"{player.name} ({seat})" for seat, player in table.players.items())
        self._say(f"{table.game.title}: {players}. Type help for the commands.")
        if self._match.resumed:
            self._say(f"{'Resumed' if self._match.people else 'Joined'} on turn {table.progress.turn}.")
        self._advance()

    @property
    def view(self) -> Any:
        table, match = self._table, self._match
        return table.view(table.waiting if table.waiting in match.people else match.onlooker)

    def catch_up(self) -> None:
        """Tell what players elsewhere have done."""
        if self._told <= self._table.commands:
            self._advance()

    def _advance(self) -> None:
        """Tell what is new, and let bots act until a person is awaited."""
        table = self._table
        while True:
            for index in range(self._told, table.commands + 1):
                for text in filter(None, (table.reason(index), *sentences(table.beats(index, self._match.onlooker)))):
                    self._say(text)
            self._told = table.commands + 1
            if table.waiting not in self._match.bots:
                break
            play_bot(table, self._match.bots[table.waiting])
        self.done = table.waiting is None
        if table.waiting is None or table.waiting in self._match.people:
            self._say(table.game.prompt(self.view))
        elif table.waiting != self._awaited and not table.player(table.waiting).bot:
            self._say(f"Waiting for {table.player(table.waiting).name} ({table.waiting}).")
        self._awaited = table.waiting

    def hear(self, text: str) -> None:
        table, (word, rest) = self._table, first_word(text)
        if table.waiting is None or not word:
            return
        try:
            if word in questions(table.game):
                lines = answer(table.game, self.view, f"{word} {rest}")
            elif word == "log":
                told = (table.beats(index, self._match.onlooker) for index in range(table.commands + 1))
                lines = [text for beats in told for text in sentences(beats)]
            elif word == "hint":
                self._match.check_hints()
                lines = [advice_line(table.game.advise(self.view))]
            elif word in ("help", "?"):
                lines = [f"{usage}: {about}" for usage, about in self._help]
            elif word in ("quit", "exit"):
                self.done, lines = True, []
            else:
                table.submit(self._match.own_seat(), f"{word} {rest}")
                self.catch_up()
                return
        except Refused as refusal:
            lines = [refusal_line(refusal)]
        for line in lines:
            self._say(line)
