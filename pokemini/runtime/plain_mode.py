"""A whole game in lines of text, for screen readers and scripts."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from pokemini.core import schema
from pokemini.core.errors import Refused
from pokemini.core.game import Advice, AnyGame, Cautioning
from pokemini.core.record import Record, ShownEvent
from pokemini.core.text import plain
from pokemini.runtime import choices
from pokemini.runtime.matches import Match
from pokemini.runtime.players import play_bot
from pokemini.runtime.questions import SLOW, answer, first_word, questions, typed_help
from pokemini.runtime.registry import GAMES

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


def sentences(shown_events: Iterable[ShownEvent]) -> Iterator[str]:
    return (plain(shown_event.narration.text) for shown_event in shown_events if shown_event.narration)


def title_of(game: AnyGame, setup: Any) -> str:
    """The game's, or its variant's."""
    plugin = GAMES.get(game.name)
    return (plugin.variant_of(schema.unstructure(setup)).title() if plugin else "") or game.title


def story(record: Record) -> Iterator[str]:
    players = " v ".join(f"{player.name} ({seat})" for seat, player in record.header.players.items())
    yield f"{title_of(record.game, record.setup)}, {record.header.date}: {players}"
    for index in range(len(record.entries)):
        if reason := record.reasons.get(index):
            yield reason
        yield from sentences(record.shown_events(index, None))
    if not record.progress.over:
        yield f"The game is unfinished. {record.game.prompt(record.game.view(record.state, None))}"


def advice_line(advice: Advice) -> str:
    return f"{advice.reason}. Type: {choices.THEN.join(advice.commands)}"


def refusal_line(refusal: Refused) -> str:
    return f"Refused: {refusal}" + (f" (rule {refusal.rule})" if refusal.rule else "")


class PlainGame:
    """Feed it lines; it answers through `say`. It adds no command of its own for a person."""

    def __init__(self, match: Match, say: Callable[[str], None], more_help: Sequence[tuple[str, str]] = ()) -> None:
        self._match = match
        self._table = match.table
        self._say = say
        self._help = (*typed_help(match.table.game), *more_help, *_ASKING)
        self._choices = choices.LatestChoices(match.table)
        self._told = match.table.commands + 1 if match.resumed else 0
        self._awaited: str | None = None
        self.done = False

    def open(self) -> None:
        table = self._table
        players = " v ".join(f"{player.name} ({seat})" for seat, player in table.players.items())
        self._say(f"{table.read_setup(partial(title_of, table.game))}: {players}. Type help for the commands.")
        if self._match.resumed:
            self._say(f"{'Resumed' if self._match.people else 'Joined'} on turn {table.progress.turn}.")
        elif note := self._match.opening_note():
            self._say(note)
        self._advance()

    @property
    def view(self) -> Any:
        table, match = self._table, self._match
        return table.view(table.waiting if table.waiting in match.people else match.onlooker)

    def catch_up(self) -> None:
        """Tell what players elsewhere have done."""
        if self._told <= self._table.commands:
            self._advance()

    def _tell(self) -> None:
        table = self._table
        for index in range(self._told, table.commands + 1):
            for text in filter(
                None, (table.reason(index), *sentences(table.shown_events(index, self._match.onlooker)))
            ):
                self._say(text)
        self._told = table.commands + 1

    def _advance(self) -> None:
        """Tell what is new, and let bots act until a person is awaited."""
        table = self._table
        while True:
            self._tell()
            if table.waiting not in self._match.bots:
                break
            play_bot(table, self._match.bots[table.waiting])
        self.done = table.waiting is None
        if table.waiting is None or table.waiting in self._match.people:
            for caution in table.game.cautions(self.view) if isinstance(table.game, Cautioning) else ():
                self._say(caution)
            self._say(table.game.prompt(self.view))
        elif table.waiting != self._awaited and not table.player(table.waiting).bot:
            self._say(f"Waiting for {table.player(table.waiting).name} ({table.waiting}).")
        self._awaited = table.waiting

    def slow_answer(self, text: str) -> Callable[[], list[str]] | None:
        """The work of answering this line, if a server should do it on a thread. It may raise Refused."""
        return self._answering(text) if first_word(text)[0] in SLOW else None

    def _answering(self, text: str) -> Callable[[], list[str]] | None:
        if first_word(text)[0] not in questions(self._table.game):
            return None
        return partial(answer, self._table.game, self.view, text, self._choices.keeper())

    def _play(self, text: str) -> None:
        before = self._table.commands
        try:
            for command in self._choices.commands(text):
                self._table.submit(self._match.own_seat(), command)
        except Refused:
            # The dice may spoil the rest of a choice, as when its user faints. The prompt then says what is due.
            if self._table.commands == before or not self._choices.is_number(text):
                raise
        finally:
            self.catch_up()

    def hear(self, text: str) -> None:
        table, (word, rest) = self._table, first_word(text)
        if table.waiting is None or not word:
            return
        try:
            if job := self._answering(text):
                lines = job()
            elif word == "log":
                history = (table.shown_events(index, self._match.onlooker) for index in range(table.commands + 1))
                lines = [text for shown_events in history for text in sentences(shown_events)]
            elif word == "hint":
                self._match.check_hints()
                lines = [advice_line(table.game.advise(self.view))]
            elif word in ("help", "?"):
                lines = [f"{usage}: {about}" for usage, about in self._help]
            elif word in ("quit", "exit"):
                self.done, lines = True, []
            else:
                self._play(f"{word} {rest}")
                return
        except Refused as refusal:
            lines = [refusal_line(refusal)]
        for line in lines:
            self._say(line)
