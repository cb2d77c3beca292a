"""The lobby: what one can do, the tables to sit at or watch, and who is here."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from textual.app import ComposeResult

from pokemini.box.registry import GAMES
from pokemini.core.text import Line, Span, Words, counted, joined, line
from pokemini.server import reports
from pokemini.server.gathering_page import GatheringPage
from pokemini.server.gatherings import Gathering
from pokemini.server.visit import Visit
from pokemini.ui import launch
from pokemini.ui.dialogs import Pick, Picker, Prompt, Reader
from pokemini.ui.lines import beside, fit, framed, quiet, selectable, spread, strong, window, wrap
from pokemini.ui.panel import Panel
from pokemini.ui.parts import page_title
from pokemini.ui.screen import FullPage, Hint, action_arguments, key

_ENTRIES = (
    ("b", "Quick battle", "Three a side against a bot, at once.", "quick_battle"),
    ("m", "Quick match", "Take the oldest open challenge, or offer one.", "quick_match"),
    ("n", "New game", "Any game, against people or bots of any level, open or private.", "new_game"),
    ("j", "Join by code", "Sit at a friend's private game, or watch it.", "by_code"),
    ("l", "Tutorial", "Six short lessons, and puzzles.", "learn"),
    ("g", "League", "The gym run, the daily battle and its table, the draft, your record.", "league"),
    ("r", "My games", "Go on with one, or watch its replay.", "replays"),
    ("o", "Ladder", "Games between accounts are rated.", "ladder"),
    ("t", "Teams", "Build, paste in and keep teams.", "teams"),
    ("h", "Rules", "How to play.", "rules"),
    ("s", "Settings", "Name, glyphs, colour, animation.", "settings"),
    ("a", "Account", "Your keys, and how to add another.", "account"),
    ("q", "Quit", "Your games wait for you.", "quit"),
)
_MENU_WIDTH = 24
_MOST_TABLES = 60


class _Row(NamedTuple):
    identity: object  # so that the selection stays on its row as the list changes
    section: str
    words: Line
    far: Words
    verb: str
    about: str
    act: Callable[[], object]


class Lobby(FullPage):
    BINDINGS = [
        key("up,shift+tab", "step(-1)", "previous entry"),
        key("down,tab", "step(1)", "next entry"),
        key("left,right", "cross", "between the menu and the tables"),
        key("enter,space", "open", "open the entry; its letter or a click does too"),
        *(key(letter, f"open({index})") for index, (letter, *_) in enumerate(_ENTRIES)),
    ]

    def __init__(self, visit: Visit) -> None:
        super().__init__()
        self._visit, self._club, self._person = visit, visit.club, visit.person
        self._rows = self._list()
        self._selected = next((row.identity for row in self._rows if row.verb == "accept"), self._rows[0].identity)

    def body(self) -> ComposeResult:
        yield Panel(self._paint)

    def on_mount(self) -> None:
        # Whoever dropped out of a game with people in it has no time for a lobby.
        unfinished = self._club.history.unfinished(self._person)
        waiting = [game for game in unfinished if game.is_between_people]
        if waiting and self._person.visits == 1:
            self.app.call_later(self._enter, waiting[0].id)
        elif unfinished:
            self._selected = unfinished[0].id

    def on_screen_resume(self) -> None:
        self._club.news.follow(self._queue_news)
        self._take_news()

    def on_screen_suspend(self) -> None:
        self._club.news.forget(self._queue_news)

    def on_unmount(self) -> None:
        self._club.news.forget(self._queue_news)

    def _queue_news(self) -> None:
        self.call_later(self._take_news)

    def _take_news(self) -> None:
        self._rows = self._list()
        self.repaint()

    def _list(self) -> list[_Row]:
        club, person = self._club, self._person
        rows = [
            _Row(name, "", line(Span(f"{letter}  ", "key"), name), "", name.lower(), about, partial(self._run, action))
            for letter, name, about, action in _ENTRIES
        ]
        for game in club.history.unfinished(person):
            others = ", ".join(sitter.name for sitter in game.seats.values() if sitter.person != person.key)
            words, enter = line("against ", strong(others)), partial(self._enter, game.id)
            rows.append(_Row(game.id, "Your games", words, quiet(game.game.title()), "go on", game.about, enter))
        for gathering in club.challenges(person)[:_MOST_TABLES]:
            words = line(strong(gathering.host.name), " ", "rematch: " * bool(gathering.reserved), gathering.about)
            seats = quiet(f"{len(gathering.empty)} free" * (len(gathering.seats) > 2))
            join = partial(self._wait_at, partial(self._visit.join, gathering))
            rows.append(_Row(gathering.code, "Open challenges", words, seats, "accept", gathering.about, join))
        for room in club.in_play(person)[:_MOST_TABLES]:
            game = room.listed
            words = joined(quiet(" v "), (Span(sitter.name, seat) for seat, sitter in game.seats.items()))
            watch = partial(self._enter, game.id)
            rows.append(_Row(game.id, "In play", words, quiet(game.game.title()), "watch", game.about, watch))
        return rows

    @property
    def _at(self) -> int:
        return next((index for index, row in enumerate(self._rows) if row.identity == self._selected), 0)

    def heading(self, room: int) -> tuple[Words, Words]:
        return page_title("LOBBY"), strong(self._person.name)

    def hints(self) -> Sequence[Hint]:
        cross = [Hint("Left/Right", "menu or tables", "right")] * (len(self._rows) > len(_ENTRIES))
        return [Hint("Enter", self._rows[self._at].verb, "enter"), Hint("Up/Down", "choose"), *cross]

    def _paint(self, room: int, height: int) -> list[Line]:
        at, wide = self._at, room - _MENU_WIDTH
        menu = [selectable(self._rows[i].words, _MENU_WIDTH - 4, i == at, f"open({i})") for i in range(len(_ENTRIES))]
        left = framed([[], *menu], (_MENU_WIDTH, height - 2), strong("Play"))
        here = self._here(wide, 5 if height < 28 else 8)
        tables = self._tables(wide, height - 2 - len(here))
        foot = [line(" ", self._rows[at].about), line(" ", quiet(self._visit.welcome))]
        return [*beside([(left, _MENU_WIDTH), ([*tables, *here], wide)]), *foot]

    def _tables(self, room: int, height: int) -> list[Line]:
        rows: list[Line] = []
        at, selected, inside = self._at, 0, room - 4
        for index in range(len(_ENTRIES), len(self._rows)):
            row = self._rows[index]
            if row.section != self._rows[index - 1].section:
                rows += [*[[]] * bool(rows), line(quiet(row.section))]
            selected = len(rows) if index == at else selected
            rows.append(selectable(spread(row.words, row.far, inside - 2), inside, index == at, f"open({index})"))
        if not rows:
            rows = [
                [],
                *wrap(quiet("Nobody is waiting for a game. Press m to offer one, or b to battle a bot."), inside),
            ]
        more = quiet("more below" * (len(rows) > height - 2))
        return framed(
            [rows[i] for i in window(len(rows), selected, height - 2)], (room, height), strong("Tables"), more
        )

    def _here(self, room: int, height: int) -> list[Line]:
        people, column = self._club.people, 18
        across = (room - 4) // column
        shown = list(islice(people.values(), across * (height - 2)))
        playing = {place.person for table in self._club.rooms.values() for place in table.places if place.seat}
        names = [fit(line(fit(Span(p.name, "quiet" if p in playing else ""), column - 1)), column) for p in shown]
        rows = [line(*names[start : start + across]) for start in range(0, len(names), across)]
        note = f"{counted(len(people), 'player')}" + f", {len(playing)} at a table" * bool(playing)
        return framed(rows, (room, height), strong("Here"), quiet(note))

    def hovered(self, action: str) -> None:
        name, numbers = action_arguments(action)
        if name == "open" and numbers[0] < min(len(self._rows), len(_ENTRIES) + 8):
            self._selected = self._rows[numbers[0]].identity

    def action_step(self, by: int) -> None:
        self._club.news.follow(self._queue_news)
        self._selected = self._rows[(self._at + by) % len(self._rows)].identity

    def action_cross(self) -> None:
        self._selected = self._rows[len(_ENTRIES) % len(self._rows) if self._at < len(_ENTRIES) else 0].identity

    def action_open(self, index: int | None = None) -> None:
        row = self._rows[min(self._at if index is None else index, len(self._rows) - 1)]
        self._selected = row.identity
        with launch.telling_faults(self.pokemini):
            row.act()

    def _run(self, action: str) -> None:
        if own := getattr(self, f"_open_{action}", None):
            own()
        else:
            getattr(launch, action)(self.pokemini)

    def _enter(self, number: int) -> None:
        launch.open_with_notices(self.pokemini, lambda: self._visit.enter(number))

    def _wait_at(self, gather: Callable[[], Gathering]) -> None:
        GatheringPage(self._visit, gather()).open()

    def _open_quick_match(self) -> None:
        self._wait_at(self._visit.quick_match)

    def _open_by_code(self) -> None:
        def join(code: str) -> None:
            with launch.telling_faults(self.pokemini):
                found = self._club.find(code)
                if isinstance(found, Gathering):
                    self._wait_at(partial(self._visit.join, found))
                else:
                    self._enter(found.id)

        self.app.push_screen(Prompt("Join by code", "The five letters on your friend's screen.", join))

    def _open_ladder(self) -> None:
        rows = [
            line(Span(text, "key" if f" {self._person.name} " in text else "" if text.startswith(" ") else "strong"))
            for text in reports.ladder(self._club, GAMES)
        ]
        self.app.push_screen(Reader("Ladder", lambda room: rows, widest=60))

    def _open_account(self) -> None:
        def link(code: str) -> None:
            with launch.telling_faults(self.pokemini):
                self.pokemini.farewell = reports.link(self._visit, code)
                self.pokemini.save_and_quit()

        def show_code() -> None:
            self.pokemini.show_notices(reports.link_code(self._visit), "Add a key")

        about = "The code that your other account shows under Add another key. Teams kept under this one stay behind."
        picks = [Pick("Back", lambda: None)]
        if self._person.account is not None:
            picks += [
                Pick("Add another key to this account", show_code),
                Pick("Move this key to my other account", lambda: self.app.push_screen(Prompt("Code", about, link))),
            ]
        told = reports.account(self._visit)
        self.app.push_screen(
            Picker("Account", picks, lambda room: [r for t in told for r in wrap(t, room, 2)], widest=76)
        )

    def _open_quit(self) -> None:
        self.pokemini.save_and_quit()
