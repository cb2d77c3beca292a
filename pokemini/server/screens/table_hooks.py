"""What a room adds to a table's screen: the bell, the clock, who is away, and chat."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from textual.timer import Timer

from pokemini.core.errors import BadInput, Refused
from pokemini.core.text import Line, Span, joined, line, listed
from pokemini.runtime.questions import first_word
from pokemini.server import lobby_text, slow_games
from pokemini.server.banks import Banks
from pokemini.server.challenges import minutes
from pokemini.server.chat import ChatLine
from pokemini.server.club import Club
from pokemini.server.rooms import NotYet, Place
from pokemini.server.screens.chat import CHAT, ChatBox, chat_line
from pokemini.ui.table.game_page import GamePage
from pokemini.ui.toolkit.dialogs import Pick, Picker
from pokemini.ui.toolkit.keys import (
    Key,
    key,
)
from pokemini.ui.toolkit.layout import quiet, strong, warn
from pokemini.ui.toolkit.page import FullPage
from pokemini.ui.toolkit.remote_hooks import RemoteHooks

_CLOCK = key("C", "clock", "start a turn clock, in a game between people that has none")
_CLAIM = key("W", "claim", "claim the game from a player who has left")
_ABORT = key("A", "abort", "call the game off before its first move, with no result")
_NEXT = key("N", "next game", "go to another slow game in which it is your turn")
_ABOUT_ABORT = "Nobody has moved, so it has no result and is not rated."
_ROOM_FOR_NAMES = 100  # columns; in fewer, names beside the banks would crowd out the keys
_HURRY_SECONDS = 10
_CHAT_SECONDS = 8.0


class RoomHooks(RemoteHooks):
    def __init__(self, page: GamePage, place: Place, club: Club) -> None:
        self._page, self._place, self._room, self._club = page, place, place.room, club
        self._awaited = place.table.waiting if place.resumed else None
        self._ticker: Timer | None = None
        self._unread = 0
        self._clock_told = False
        self._countdown: Line = []  # the answer to a claim that came too soon
        self._claiming: Picker | None = None
        self._is_low = False
        self._is_slow = bool(self._room.entry.conditions.days)
        self._has_next = self._is_slow and bool(self._next_turn())
        if self._is_slow:
            self.on_leaving = "The game waits in the lobby, which says when it is your turn."
        elif place.among_people:
            meanwhile = "Your time runs on" if self._room.banks else "Your seat is kept"
            self.on_leaving = f"{meanwhile}. After {minutes(club.limits.away_seconds)} the others may claim the game."
        else:
            self.on_leaving = "The game is kept, and waits for you in the lobby."

    def _next_turn(self) -> int | None:
        return slow_games.next_turn(self._club, self._place.person, self._room.entry.id)

    def arrive(self) -> None:
        self._place.listener = lambda said: self._page.call_from_elsewhere(self._heard, said)

    def _heard(self, said: ChatLine | None) -> None:
        page = self._page
        if not page.is_attached:
            return
        if self._room.called_off:
            self._place.listener = lambda said: None
            page.host.back_to_menu()
            page.host.show_notices([self._room.called_off])
            return
        if said and not isinstance(page.app.screen, ChatBox):
            self._show(chat_line(said))
            self._unread += said.speaker is not self._place.person
        if self._room.clock_started_by and not self._clock_told:
            self._clock_told = True
            self._show(line(warn(lobby_text.started_clock(self._room))))
            if self._room.table.waiting == self._place.seat:
                page.app.bell()
        self._has_next = self._is_slow and bool(self._next_turn())
        if not self._room.away():
            self._fade(self._countdown)
            if page.app.screen is self._claiming:
                page.host.back()
        self._repaint()

    def _repaint(self) -> None:
        self._page.repaint()
        if not self._page.is_active:
            self._page.host.repaint()

    def _show(self, notice: Line) -> None:
        self._page.notice = notice
        self._page.set_timer(_CHAT_SECONDS, lambda: self._fade(notice))

    def _fade(self, saying: Line) -> None:
        """It lies over the hints, which somebody who only waits has pressed no key to get back."""
        for page in self._page.app.screen_stack:  # a game within a game takes over its table's notice
            if saying and isinstance(page, FullPage) and page.notice is saying:
                page.notice = []
                page.repaint()

    def follow(self) -> None:
        if not self._page.is_covered and not self._page.animating:
            self._room.opening_seen(self._place)
        waiting = self._room.table.waiting
        if waiting != self._awaited and waiting == self._place.seat and waiting and self._place.among_people:
            self._page.app.bell()
        self._is_low &= waiting == self._awaited
        self._awaited = waiting
        self._warn_if_low()
        # Only a screen with a countdown on it has a timer, so that an idle one costs nothing.
        if not self._ticker and (self._room.seconds_left or any(self._room.away().values())):
            self._ticker = self._page.set_timer(1, self._tick)
        elif not self._ticker and self._is_slow and waiting:
            self._ticker = self._page.set_timer(60, self._tick)

    def _warn_if_low(self) -> None:
        banks, seat = self._room.banks, self._place.seat
        if banks and seat and banks.running == seat and not self._is_low and banks.left[seat] <= banks.low:
            self._is_low = True
            self._page.app.bell()
            self._show(line(warn("You are low on time. Run out, and you lose.")))

    def _tick(self) -> None:
        self._ticker = None
        self._repaint()

    def status(self) -> Line:
        room, seat, parts = self._room, self._place.seat, list[Span]()
        for empty, seconds in list(room.away().items())[:1]:
            name = room.entry.seats[empty].name
            claim = ": W claims" if seat else ""
            parts.append(
                Span(f" {name} is away {minutes(seconds)} " if seconds else f" {name} has left{claim} ", "fill-warn")
            )
        if room.banks and room.table.waiting:
            parts += self._faces(room.banks)
        elif deadline := room.deadline:
            who = "You have" if deadline.seat == seat else f"{deadline.seat.title()} has"
            days = slow_games.time_until(deadline.due)
            parts.append(Span(f" {days} " if self._is_narrow else f" {who} {days} ", f"fill-{deadline.seat}"))
        elif (left := room.seconds_left) is not None:
            parts.append(
                Span(f" {minutes(left)} ", "fill-warn" if left < _HURRY_SECONDS else f"fill-{room.table.waiting}")
            )
        if self._unread:
            parts.append(Span(f"T {self._unread} new", "key", CHAT.click))
        elif not seat:
            parts.append(quiet("You are watching"))
        elif room.table.waiting and not self._place.is_playing:
            parts.append(quiet("You have conceded, and are watching"))
        elif not parts and room.table.waiting != seat and self._place.among_people:
            watching = sum(not place.seat for place in room.places)
            parts += [quiet(f"{watching} watching; you are" if watching else "You are"), Span(seat.title(), seat)]
        return line(joined(" ", parts), " ") if parts else []

    @property
    def _is_narrow(self) -> bool:
        return self._page.size.width < _ROOM_FOR_NAMES

    def _faces(self, banks: Banks) -> Iterator[Span]:
        """One's own bank first. The line has room for two, so of several others it shows the one that runs."""
        own, left = self._place.seat, banks.left
        shown = sorted(left, key=lambda seat: (seat != own, len(left) > 2 and seat != self._room.table.waiting))[:2]
        is_narrow = own in left and len(left) == 2 and self._is_narrow
        for seat in shown:
            is_low = left[seat] <= banks.low
            if is_narrow and seat != own:
                yield quiet("v")
            name = "" if is_narrow else "You " if seat == own else f"{seat.title()} "
            text, tone = f"{name}{minutes(left[seat])}{'!' * is_low}", "warn" if is_low else seat
            yield Span(f" {text} ", f"fill-{tone}") if seat == banks.running else Span(text, tone)

    def is_away(self, seat: str) -> bool:
        return not self._room.is_at(seat) if self._is_slow else seat in self._room.away()

    def hints(self) -> Sequence[Key]:
        hints = [CHAT] if len(self._room.places) > 1 else []
        if self._room.table.waiting != self._place.seat and self._place.may_start_clock:
            hints.append(_CLOCK)
        if self._place.among_people and self._place.may_abort:
            hints.append(_ABORT)
        return [_NEXT, *hints] if self._has_next else hints

    def pause_picks(self) -> Sequence[tuple[str, Callable[[], object], str]]:
        picks: list[tuple[str, Callable[[], object], str]] = []
        if self._has_next:
            picks.append(("Next game", self._go_to_next, "It is your turn there. This one waits."))
        if self._place.may_abort:
            picks.append(("Abort", self._abort, _ABOUT_ABORT))
        return picks

    def _abort(self) -> None:
        self.typed("abort")

    def _ask_about_abort(self) -> None:
        with self._refusing():
            self._room.check_abort(self._place)
            picks = [Pick("Abort", self._abort, _ABOUT_ABORT), Pick("Play on", lambda: None)]
            self._page.host.show(Picker("Abort the game", picks))

    def _go_to_next(self) -> None:
        if (number := self._next_turn()) is None:
            self._page.tell(lobby_text.NO_OTHER_TURN)
            return
        host = self._page.host
        host.back_to_menu()
        host.resume(self._club.games.path(number))

    def help(self) -> Sequence[Key]:
        return [CHAT, _ABORT, _NEXT] if self._is_slow else [CHAT, _CLOCK, _CLAIM, _ABORT]

    def press(self, name: str) -> bool:
        if not any(name in each for each in self.help()):
            return False
        if name in CHAT:
            self._unread = 0
            self._page.host.show(ChatBox(self._place, lambda text: self.typed(f"say {text}")))
        elif name in _CLAIM:
            self._ask_about_claim()
        elif name in _CLOCK:
            self._ask_about_clock()
        elif name in _NEXT:
            self._go_to_next()
        else:
            self._ask_about_abort()
        return True

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            yield
        except NotYet as refusal:
            self._countdown = line(warn(str(refusal)))
            self._show(self._countdown)
        except (Refused, BadInput) as refusal:
            self._page.tell(str(refusal))

    def _ask_about_clock(self) -> None:
        with self._refusing():
            self._room.check_clock_may_start(self._place)
            allowed = minutes(self._club.limits.asked_clock_seconds)
            about = "For everyone, you too, until the game ends. A player who runs out of time concedes."
            picks = [Pick(f"Allow {allowed} a turn", lambda: self.typed("clock"), about), Pick("Not now", lambda: None)]
            self._page.host.show(Picker("Start a clock", picks))

    def _ask_about_claim(self) -> None:
        with self._refusing():
            name = self._room.entry.seats[self._room.claimable(self._place)].name
            claim = "Claim the win" if len(self._room.entry.seats) == 2 else f"Go on without {name}"
            bot = Pick("Let a bot play for them", lambda: self.typed("bot"), f"Until {name} comes back.")
            picks = [
                Pick(claim, lambda: self.typed("claim"), f"{name} concedes."),
                *([] if self._room.entry.conditions.binding else [bot]),
                Pick("Wait", lambda: None),
            ]
            self._claiming = Picker(f"{name} has left", picks)
            self._page.host.show(self._claiming)

    def typed(self, text: str) -> bool:
        word, rest = first_word(text)
        with self._refusing():
            if word == "next":
                self._go_to_next()
                return True
            if (answer := lobby_text.time_left(self._room) if word == "time" else self._place.obey(word, rest)) is None:
                return False
            if answer:
                self._page.tell(answer, "good")
        return True

    def result(self) -> list[Line]:
        game, seat = self._room.entry, self._place.seat
        rating = line(
            quiet(f"Game {game.id}, unrated{', because one side made no move' if game.lacked_a_move else ''}")
        )
        if seat and (occupant := game.seats[seat]).account and occupant.gain is not None:
            standing = self._club.ladder.of(occupant.account, game.ladder)
            record = quiet(f"  {standing.wins} won, {standing.losses} lost")
            rating = line(
                "Rating " if game.ladder == game.game else f"{game.ladder.title()} rating ",
                strong(standing.rating),
                Span(f" {occupant.gain:+}", "bad" if occupant.gain < 0 else "good"),
                record,
            )
        elif game.void:
            rating = line(warn(f"Game {game.id} has no result: {game.void}"))
        elif game.rated:
            rating = line(quiet(f"Game {game.id}, rated"))
        swapped = ", with the teams swapped" if self._room.rematch_is_swapped else ""
        asking = [name for name in self._room.rematch_asked_by if seat and name != self._place.person.name]
        return [rating, line(warn(f"{listed(asking)} would like a rematch{swapped}")) if asking else []]
