"""What a room adds to a table's screen: the bell, the clock, who is away, and chat."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from textual import events
from textual.timer import Timer

from pokemini.box.plain import first_word
from pokemini.core.errors import BadInput, Refused
from pokemini.core.text import Line, Span, joined, line, listed
from pokemini.server.chat import LONGEST_SAYING, Said
from pokemini.server.club import Club
from pokemini.server.gatherings import minutes
from pokemini.server.rooms import Place
from pokemini.ui.company import Company
from pokemini.ui.dialogs import Dialog, Pick, Picker
from pokemini.ui.line_edit import LineEdit
from pokemini.ui.lines import quiet, strong, warn, wrap
from pokemini.ui.screen import Hint
from pokemini.ui.table_page import TablePage

_CHAT_ROWS = 8
_HURRY_SECONDS = 10
_SAYING_SECONDS = 8.0


def _saying(said: Said) -> Line:
    return line(Span(said.speaker.name, said.seat or "quiet"), quiet(": "), said.text)


class ChatBox(Dialog):
    def __init__(self, company: "RoomCompany", place: Place) -> None:
        super().__init__("Chat")
        self._company, self._place = company, place
        self._edit = LineEdit(longest=LONGEST_SAYING)

    def rows(self, room: int, height: int) -> Sequence[Line]:
        said = [row for said in self._place.chat for row in wrap(_saying(said), room, 2)]
        return [*[*[[]] * _CHAT_ROWS, *said][-_CHAT_ROWS:], line(Span("> ", "key"), self._edit.line(room - 2))]

    def note(self, height: int) -> Span:
        return warn("muted") if self._place.person.muted else quiet("")

    def hints(self) -> Sequence[Hint]:
        mute = Hint("Tab", "unmute" if self._place.person.muted else "mute", "tab")
        return [Hint("Enter", "send", "enter"), mute, Hint("Esc", "close", "escape")]

    def intercept(self, event: events.Key) -> bool:
        if event.key == "tab":
            self._place.person.muted ^= True
        elif event.key == "enter":
            self.action_back()
            if self._edit.text.strip():
                self._company.typed(f"say {self._edit.text}")
        else:
            return self._edit.press(event)
        return True

    def pasted(self, text: str) -> None:
        self._edit.insert(text)


class RoomCompany(Company):
    def __init__(self, page: TablePage, place: Place, club: Club) -> None:
        self._page, self._place, self._room, self._club = page, place, place.room, club
        self._awaited = place.table.waiting if place.resumed else None
        self._ticker: Timer | None = None
        self._unread = 0
        if place.among_people:
            self.on_leaving = (
                f"Your seat is kept. After {minutes(club.limits.away_seconds)} the others may claim the game."
            )
        else:
            self.on_leaving = "The game is kept, and waits for you in the lobby."

    def arrive(self) -> None:
        self._place.listener = lambda said: self._page.call_from_elsewhere(self._heard, said)

    def _heard(self, said: Said | None) -> None:
        page = self._page
        if not page.is_attached:
            return
        if said and not isinstance(page.app.screen, ChatBox):
            page.notice = shown = _saying(said)
            page.set_timer(_SAYING_SECONDS, lambda: self._fade(shown))
            self._unread += said.speaker is not self._place.person
        page.repaint()
        if not page.is_active:
            page.pokemini.page.repaint()

    def _fade(self, saying: Line) -> None:
        """It lies over the hints, which somebody who only waits has pressed no key to get back."""
        if self._page.notice is saying:
            self._page.notice = []
            self._page.repaint()

    def follow(self) -> None:
        waiting = self._room.table.waiting
        if waiting != self._awaited and waiting == self._place.seat and waiting and self._place.among_people:
            self._page.app.bell()
        self._awaited = waiting
        # Only a screen with a countdown on it has a timer, so that an idle one costs nothing.
        if not self._ticker and (self._room.seconds_left or any(self._room.away().values())):
            self._ticker = self._page.set_timer(1, self._tick)

    def _tick(self) -> None:
        self._ticker = None
        self._page.repaint()

    def status(self) -> Line:
        room, seat, parts = self._room, self._place.seat, list[Span]()
        for empty, seconds in list(room.away().items())[:1]:
            name = room.listed.seats[empty].name
            claim = ": W claims" if seat else ""
            parts.append(
                Span(f" {name} is away {minutes(seconds)} " if seconds else f" {name} has left{claim} ", "fill-warn")
            )
        if (left := room.seconds_left) is not None:
            parts.append(
                Span(f" {minutes(left)} ", "fill-warn" if left < _HURRY_SECONDS else f"fill-{room.table.waiting}")
            )
        if self._unread:
            parts.append(Span(f"T {self._unread} new", "key", "press('T')"))
        elif not seat:
            parts.append(quiet("You are watching"))
        elif not parts and room.table.waiting != seat and self._place.among_people:
            watching = sum(not place.seat for place in room.places)
            parts += [quiet(f"{watching} watching; you are" if watching else "You are"), Span(seat.title(), seat)]
        return line(joined(" ", parts), " ") if parts else []

    def is_away(self, seat: str) -> bool:
        return seat in self._room.away()

    def hints(self) -> Sequence[Hint]:
        return [Hint("T", "chat", "T")] if len(self._room.places) > 1 else []

    def help(self) -> Sequence[Hint]:
        return [
            Hint("T", "chat; Tab there mutes it. Or type :say TEXT and :mute"),
            Hint("W", "claim the game from a player who has left"),
        ]

    def press(self, key: str) -> bool:
        if key == "T":
            self._unread = 0
            self._page.app.push_screen(ChatBox(self, self._place))
        elif key == "W":
            self._ask_about_claim()
        return key in ("T", "W")

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            yield
        except (Refused, BadInput) as refusal:
            self._page.tell(str(refusal))

    def _ask_about_claim(self) -> None:
        with self._refusing():
            name = self._room.listed.seats[self._room.claimable(self._place)].name
            claim = "Claim the win" if len(self._room.listed.seats) == 2 else f"Go on without {name}"
            picks = [
                Pick(claim, lambda: self.typed("claim"), f"{name} concedes."),
                Pick("Let a bot play for them", lambda: self.typed("bot"), f"Until {name} comes back."),
                Pick("Wait", lambda: None),
            ]
            self._page.app.push_screen(Picker(f"{name} has left", picks))

    def typed(self, text: str) -> bool:
        with self._refusing():
            if (answer := self._place.obey(*first_word(text))) is None:
                return False
            if answer:
                self._page.tell(answer, "good")
        return True

    def result(self) -> list[Line]:
        game, seat = self._room.listed, self._place.seat
        rating = line(quiet(f"Game {game.id}, unrated"))
        if seat and (sitter := game.seats[seat]).account and sitter.gain is not None:
            standing = self._club.ladder.of(sitter.account, game.game)
            record = quiet(f"  {standing.wins} won, {standing.losses} lost")
            rating = line(
                "Rating ",
                strong(standing.rating),
                Span(f" {sitter.gain:+}", "good" if sitter.gain > 0 else "bad"),
                record,
            )
        elif game.rated:
            rating = line(quiet(f"Game {game.id}, rated"))
        swapped = ", with the teams swapped" * self._room.rematch_is_swapped
        asking = [name for name in self._room.rematch_asked_by if seat and name != self._place.person.name]
        return [rating, line(warn(f"{listed(asking)} would like a rematch{swapped}")) if asking else []]
