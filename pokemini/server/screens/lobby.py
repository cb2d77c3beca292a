"""The lobby: what one can do, the tables to sit at or watch, and who is here."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from textual import events

from pokemini.core.errors import Refused
from pokemini.core.text import Line, Span, Words, counted, joined, line, sentence
from pokemini.server import lobby_text, slow_games
from pokemini.server.challenges import Challenge
from pokemini.server.screens.challenge_page import ChallengePage
from pokemini.server.screens.chat import CHAT, Typing, chat_line, last_rows
from pokemini.server.screens.profile import Profile
from pokemini.server.screens.tournament_list import TournamentList
from pokemini.server.screens.tournament_page import TournamentPage
from pokemini.server.store.game_index import IndexedGame
from pokemini.server.tournaments.model import Heading
from pokemini.server.tournaments.words import progress
from pokemini.server.users import BOT_MARK, Person
from pokemini.server.visit import Visit
from pokemini.ui import menu_entries
from pokemini.ui.plugin import Entry
from pokemini.ui.scenery import over_scenery
from pokemini.ui.toolkit.dialogs import Pick, Picker, Prompt, Reader
from pokemini.ui.toolkit.fragments import page_title
from pokemini.ui.toolkit.keys import (
    ENTER,
    LEFT_RIGHT,
    Key,
    key,
    on,
)
from pokemini.ui.toolkit.layout import beside, framed, quiet, spread, strong, toned, warn, wrap
from pokemini.ui.toolkit.list_view import STEP, ListView
from pokemini.ui.toolkit.menu_page import MenuPage

_CROSS = LEFT_RIGHT.says("menu, tables, people")
_TURN_DOWN = key("x", help="decline a challenge to you")
_MENU_WIDTH = 24
_PEOPLE_WIDTH = 24
_MOST_TABLES = 60
_MOST_RESULTS = 50


class _Row(NamedTuple):
    identity: object  # so that the selection stays on its row as the list changes
    section: str
    words: Line
    far: Words
    verb: str
    about: str
    act: Callable[[], object]
    decline: Callable[[], object] | None = None


class Lobby(MenuPage):
    def __init__(self, visit: Visit) -> None:
        self._visit, self._club, self._person = visit, visit.club, visit.person
        self._entries = [
            menu_entries.QUICK_BATTLE,
            Entry(
                "m",
                "Quick match",
                "take the oldest open challenge, or offer one",
                lambda _: self._wait_at(visit.quick_match),
            ),
            menu_entries.new_game()._replace(about="any game, against people or bots of any level, open or private"),
            Entry("j", "Join by code", "sit at a friend's private game, or watch it", lambda _: self._open_by_code()),
            Entry("u", "Tournaments", "join, watch or make one", lambda host: host.show(TournamentList(visit))),
            *menu_entries.games_entries(),
            menu_entries.REPLAYS._replace(name="My games", about="go on with one, or watch its replay"),
            Entry("o", "Ladder", "games between accounts are rated", lambda _: self._open_ladder()),
            Entry("p", "Profile", "your ratings and games; find another player's", lambda _: self._open_profile()),
            *(menu_entries.TEAMS, menu_entries.RULES, menu_entries.SETTINGS),
            Entry("a", "Account", "your keys, and how to add another", lambda _: self._open_account()),
            Entry("q", "Quit", "your games wait for you", lambda host: host.save_and_quit()),
        ]
        super().__init__([entry.letter for entry in self._entries])
        self._turns: list[int] = []  # the slow games in which it is this player's turn
        self._rows = self._list()
        self._people = self._who_is_here()
        self._people_view = ListView(lambda: len(self._people), self._open_chosen_profile, moved=self._go_to_people)
        self.list_view.on_move = self._leave_people
        self._on_people = False
        self._typing: Typing | None = None
        self.list_view.selected = next((index for index, row in enumerate(self._rows) if row.verb == "accept"), 0)

    def count(self) -> int:
        return len(self._rows)

    @property
    def active_list(self) -> ListView:
        return self._people_view if self._on_people else self.list_view

    @property
    def is_typing(self) -> bool:
        return self._typing is not None

    def _go_to_people(self) -> None:
        self._on_people = True

    def _leave_people(self) -> None:
        self._on_people = False

    def _who_is_here(self) -> list[Person]:
        return sorted(self._club.members.here.values(), key=lambda person: person.name.casefold())

    def _select(self, identity: object) -> None:
        self.list_view.selected = next((index for index, row in enumerate(self._rows) if row.identity == identity), 0)

    def _has_conceded(self, game: IndexedGame) -> bool:
        room = self._club.rooms.get(game.id)
        return bool(room and room.table.has_conceded(game.seat_of(self._person) or ""))

    def on_mount(self) -> None:
        # Whoever dropped out of a game with people in it has no time for a lobby.
        own = slow_games.own_games(self._club, self._person)
        if own and own[0].is_live and self._person.visits == 1 and not self._has_conceded(own[0].game):
            self.app.call_later(self._enter, own[0].game.id)
            return
        self.app.call_later(self.host.show_notices, self._club.members.missed(self._person), "While you were away")
        if own and (own[0].is_my_turn or not (own[0].deadline or self._club.board.to_person(self._person))):
            self._select(own[0].game.id)

    def on_screen_resume(self) -> None:
        self._club.updates.follow(self._queue_updates)
        self._take_updates()
        selected = self._rows[self.list_view.selected]
        if self._turns and selected.section and selected.identity not in self._turns and selected.verb == "go on":
            self._select(self._turns[0])  # back from one slow game, Enter opens the next
            self.repaint()

    def on_screen_suspend(self) -> None:
        self._club.updates.forget(self._queue_updates)

    def on_unmount(self) -> None:
        self._club.updates.forget(self._queue_updates)

    def _queue_updates(self) -> None:
        self.call_later(self._take_updates)

    def _take_updates(self) -> None:
        selected, self._rows = self._rows[self.list_view.selected], self._list()
        self._select(selected.identity)
        chosen, self._people = self._people[self._people_view.selected], self._who_is_here() or [self._person]
        if self._on_people and chosen in self._people:
            self._people_view.selected = self._people.index(chosen)
        self.repaint()

    def _list(self) -> list[_Row]:
        club, person = self._club, self._person
        rows = [
            _Row(
                name,
                "",
                line(Span(f"{letter}  ", "key"), name),
                "",
                name.lower(),
                sentence(about),
                partial(act, self.host),
            )
            for letter, name, about, act, _ in self._entries
        ]
        own, offered = slow_games.own_games(club, person), club.board.for_person(person)
        self._turns = [each.game.id for each in own if each.is_my_turn]
        turns = slow_games.your_turn_in(len(self._turns)).capitalize()
        rows += [self._own_game(each, turns) for each in own if each.is_my_turn]
        rows += [self._challenge(each, "Challenges to you") for each in offered if each.invited]
        rows += [self._own_game(each, "Your games") for each in own if not each.is_my_turn]
        rows += [self._own_challenge(each) for each in club.board.by_person(person) if each.is_kept]
        rows += [self._challenge(each, "Open challenges") for each in offered if not each.invited][:_MOST_TABLES]
        rows += map(self._tournament, self._visit.tournaments.listed(person, finished=False))
        for room in club.in_play(person)[:_MOST_TABLES]:
            game = room.entry
            words = joined(quiet(" v "), (Span(occupant.name, seat) for seat, occupant in game.seats.items()))
            watch = partial(self._enter, game.id)
            rows.append(_Row(game.id, "In play", words, quiet(game.played_as.title()), "watch", game.about, watch))
        return rows

    def _tournament(self, each: Heading) -> _Row:
        def show() -> None:
            self.host.show(TournamentPage(self._visit, each.id))

        words, far = line(strong(each.name), quiet(f", {each.kind.label}")), quiet(progress(each))
        return _Row(("tournament", each.id), "Tournaments", words, far, "open", each.terms.about, show)

    def _own_game(self, own: slow_games.OwnGame, section: str) -> _Row:
        game, words = own.game, line("against ", strong(own.others))
        far: Words = quiet(game.played_as.title())
        if own.deadline:
            words = line(words, quiet(f", {game.played_as.title()}"))
            left = slow_games.time_until(own.deadline.due)
            far = warn(f"{left} left") if own.is_my_turn else quiet(f"they have {left}")
        return _Row(game.id, section, words, far, "go on", game.about, partial(self._enter, game.id))

    def _challenge(self, challenge: Challenge, section: str) -> _Row:
        words = line(strong(challenge.owner.shown), " ", "rematch: " if challenge.follows else "", challenge.about)
        seats = quiet(f"{len(challenge.empty)} free" if len(challenge.seats) > 2 else "")
        join = partial(self._wait_at, partial(self._visit.join, challenge))
        decline = partial(self._club.board.decline, challenge, self._person) if challenge.invited else None
        return _Row(challenge.code, section, words, seats, "accept", challenge.about, join, decline)

    def _own_challenge(self, challenge: Challenge) -> _Row:
        def ask() -> None:
            picks = [
                Pick("Leave it open", lambda: None),
                Pick("Withdraw it", partial(self._club.board.withdraw, challenge, self._person)),
            ]
            about = (challenge.about, f"Its code is {challenge.code}. {lobby_text.kept(challenge)}")
            self.host.show(Picker("Your challenge", picks, lambda width: [r for t in about for r in wrap(t, width)]))

        to = strong(challenge.invited.name) if challenge.invited else "any player"
        words = line("to ", to, quiet(f", {challenge.terms.title}"))
        far = quiet(f"kept {slow_games.time_until(challenge.expires)}")
        return _Row(challenge.code, "Your challenges", words, far, "withdraw", challenge.about, ask)

    def heading(self, width: int) -> tuple[Words, Words]:
        turns = warn(f"  {slow_games.your_turn_in(len(self._turns))}" if self._turns else "")
        return line(page_title("LOBBY"), turns), strong(self._person.name)

    def hints(self) -> Sequence[Key]:
        if self._typing:
            return self._typing.hints()
        if self._on_people:
            return [ENTER.says("profile"), CHAT, _CROSS, STEP]
        row = self._rows[self.list_view.selected]
        return [ENTER.says(row.verb), *([_TURN_DOWN.says("decline")] if row.decline else []), CHAT, _CROSS, STEP]

    def paint(self, width: int, height: int) -> list[Line]:
        wide, low = width - _MENU_WIDTH, (height - 2) * 2 // 5 + 1
        gap: list[Line] = [[]] if height - 5 >= 2 * len(self._entries) else []
        menu = [
            self.list_view.row(index, self._rows[index].words, _MENU_WIDTH - 4, not self._on_people)
            for index in range(len(self._entries))
        ]
        left = framed(
            [[], *(row for entry in menu for row in (entry, *gap))], (_MENU_WIDTH, height - 2), strong("Play")
        )
        chat = wide - _PEOPLE_WIDTH
        below = beside([(self._chat(chat, low), chat), (self._here(_PEOPLE_WIDTH, low), _PEOPLE_WIDTH)])
        about = self._rows[self.list_view.selected].about
        if self._on_people:
            about = f"{self._people[self._people_view.selected].name}'s ratings and games."
        foot = [line(" ", about), line(" ", quiet(self._visit.welcome))]
        return [*beside([(left, _MENU_WIDTH), ([*self._tables(wide, height - 2 - low), *below], wide)]), *foot]

    def _tables(self, width: int, height: int) -> list[Line]:
        inside, first = width - 4, len(self._entries)
        headings = {
            i: row.section
            for i, row in enumerate(self._rows)
            if i >= first and row.section != self._rows[i - 1].section
        }
        rows = self.list_view.rows(
            lambda i: spread(self._rows[i].words, self._rows[i].far, inside - 2),
            inside,
            height - 2,
            marked=not self._on_people,
            headings=headings,
            first=first,
        )
        empty = wrap(quiet("Nobody is waiting for a game. Press m to offer one, or b to battle a bot."), inside)
        rows = rows or [[], *empty]
        if len(rows) < height // 3:  # the picture keeps its size, so a new table sends little
            rows = over_scenery([*rows, *[[]] * (height // 3 - len(rows))], inside, height - 2, self.host.look)
        return framed(rows, (width, height), strong("Tables"), self.list_view.position)

    def _chat(self, width: int, height: int) -> list[Line]:
        said = [chat_line(said, "strong") for said in self._club.members.chat.heard_by(self._person)]
        if self._typing:
            foot, note = self._typing.row(width - 4), self._typing.note()
        else:
            foot, note = line(Span("T", "key"), quiet(" to say something")), warn("muted" if self._person.muted else "")
        rows = [*last_rows(said, width - 4, height - 3), toned(foot, action=None if self._typing else CHAT.click)]
        return framed(rows, (width, height), strong("Chat"), note)

    def _here(self, width: int, height: int) -> list[Line]:
        playing = {place.person for table in self._club.rooms.values() for place in table.places if place.is_playing}

        def words(index: int) -> Line:
            person = self._people[index]
            doing = "blocked" if person.key in self._person.blocked else "playing" if person in playing else ""
            name = person.name[: width - 6 - len(BOT_MARK)] + BOT_MARK if person.is_bot else person.name
            fits = len(name) + len(doing) < width - 6
            return spread(name, quiet(doing), width - 6) if fits else line(Span(name, "quiet" if doing else ""))

        rows = self._people_view.rows(words, width - 4, height - 2, self._on_people)
        note = self._people_view.position if self._on_people else quiet("")
        return framed(
            rows, (width, height), strong("Here"), note if note.text else quiet(counted(len(self._people), "player"))
        )

    def intercept(self, event: events.Key) -> bool:
        self._club.updates.follow(self._queue_updates)
        if self._typing and event.key == "escape":
            self._typing = None
        elif self._typing:
            self._typing.press(event)
        else:
            return super().intercept(event)
        return True

    def pasted(self, text: str) -> None:
        if self._typing:
            self._typing.edit.insert(text)

    @on(CHAT)
    def start_typing(self) -> None:
        self._typing = Typing(self._person, self._say)

    def _say(self, text: str) -> None:
        if not text:
            self._typing = None
            return
        try:
            self._club.members.say(self._person, text)
            self.start_typing()
        except Refused as refusal:  # the line stays, to be sent again
            self.tell(str(refusal))

    @on(_CROSS, "go between the menu, the tables and the people")
    def cross(self, by: int) -> None:
        first = len(self._entries)
        stops = [0, first, None] if self._rows[first:] else [0, None]
        now = None if self._on_people else first if self.list_view.selected >= first else 0
        to = stops[(stops.index(now) + by) % len(stops)]
        self._on_people = to is None
        if to is not None:
            self.list_view.selected = to

    @on(ENTER, "open the entry; its letter or a click does too")
    def choose(self) -> None:
        self.active_list.choose()

    @on(_TURN_DOWN)
    def decline(self) -> None:
        if not self._on_people and (decline := self._rows[self.list_view.selected].decline):
            with self.host.showing_errors():
                decline()
            self._take_updates()

    def _open_profile(self) -> None:
        self.host.show(Profile(self._visit, self._person))

    def _open_chosen_profile(self) -> None:
        self.host.show(Profile(self._visit, self._people[self._people_view.selected]))

    def open_entry(self, index: int) -> None:
        self._on_people, self._typing = False, None
        self._rows[index].act()

    def _enter(self, number: int) -> None:
        self.host.resume(self._club.games.path(number))

    def _wait_at(self, offer_game: Callable[[], Challenge]) -> None:
        ChallengePage(self._visit, offer_game()).open()

    def _open_by_code(self) -> None:
        def join(code: str) -> None:
            with self.host.showing_errors():
                found = self._club.board.find(code)
                if isinstance(found, Challenge):
                    self._wait_at(partial(self._visit.join, found))
                else:
                    self._enter(found.id)

        self.host.show(Prompt("Join by code", "The five letters on your friend's screen.", join))

    def _open_ladder(self) -> None:
        rows = [
            line(Span(text, "key" if f" {self._person.name} " in text else "" if text.startswith(" ") else "strong"))
            for text in lobby_text.ladder(self._club)
        ]
        if results := self._club.games.rated(_MOST_RESULTS):
            rows += [[], line(strong("Latest rated games"))]

        def whole(width: int) -> list[Line]:
            return [*rows, *(row for game in results for row in wrap(lobby_text.rated_result(game), width, 2))]

        self.host.show(Reader("Ladder", whole, widest=68))

    def _open_account(self) -> None:
        def link(code: str) -> None:
            with self.host.showing_errors():
                self.host.farewell = lobby_text.link(self._visit, code)
                self.host.save_and_quit()

        def show_code() -> None:
            self.host.show_notices(lobby_text.link_code(self._visit), "Add a key")

        about = "Type the code from Add another key in your other account. This account's teams stay behind."
        picks = [Pick("Back", lambda: None)]
        if self._person.account is not None:
            picks += [
                Pick("Add another key to this account", show_code),
                Pick("Move this key to my other account", lambda: self.host.show(Prompt("Code", about, link))),
            ]
        lines = lobby_text.account(self._visit)
        self.host.show(Picker("Account", picks, lambda width: [r for t in lines for r in wrap(t, width, 2)], widest=76))
