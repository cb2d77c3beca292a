"""One tournament: who has joined, and then its bracket or its table, as the results come in."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from pokemini.core.errors import BadInput
from pokemini.core.text import Line, Span, Words, counted, line, listed, sentence
from pokemini.runtime import matches
from pokemini.runtime.registry import plugin_of
from pokemini.server.challenges import minutes
from pokemini.server.screens.following import FollowingPage
from pokemini.server.screens.item_offer import with_items
from pokemini.server.screens.tournament_drawing import Bracket, Table, game_row, named
from pokemini.server.tournaments import words
from pokemini.server.tournaments.model import Kind, Pairing, Result, State
from pokemini.server.tournaments.pairing import rounds_for
from pokemini.server.tournaments.standings import TIE_BREAKS, standings
from pokemini.server.visit import Visit
from pokemini.ui.plugin import ScreenPlugin
from pokemini.ui.scenery import over_scenery
from pokemini.ui.teams.team_list import TeamList
from pokemini.ui.toolkit.dialogs import Pick, Picker
from pokemini.ui.toolkit.fragments import page_title
from pokemini.ui.toolkit.host import Host
from pokemini.ui.toolkit.keys import BACK, ENTER, LEFT_RIGHT, Key, help_entry, key, on
from pokemini.ui.toolkit.layout import beside, framed, quiet, spread, strong, warn, wrap
from pokemini.ui.toolkit.list_view import STEP, ListView
from pokemini.ui.toolkit.page import Call

_PLAY = key("p", "play", "go to your own game")
_JOIN = key("a", "join", "join; change your team; or come back after leaving")
_LEAVE = key("x", "leave", "leave the tournament")
_START = key("s", "start", "start it, if you made it")
_CANCEL = key("c", "cancel", "call it off, if you made it")
_SWITCH = key("tab", help="go between the games and the standings")
_ROUND = LEFT_RIGHT.says("round")
_NEWS_SECONDS = 6
_MARKS = "1 won, 0 lost, = drawn, f lost by forfeit, b bye, * playing"


def go_to_game(host: Host, visit: Visit, number: int) -> None:
    """A game in which nobody has moved is shown from its opening."""

    def sit(ahead: matches.ReadAhead | None) -> None:
        room = visit.club.rooms.get(number)
        is_fresh = not room.table.commands if room else bool(ahead and not ahead.record.commands)
        host.open(lambda: visit.enter(number, is_fresh, ahead))

    host.work(lambda: visit.club.read_ahead(number), sit)


class TournamentPage(FollowingPage):
    def __init__(self, visit: Visit, number: int) -> None:
        super().__init__(visit)
        self.number, self._desk, self._me = number, visit.tournaments, visit.person.account
        self._tournament = self._desk.records.get(number)
        self._standings = standings(self._tournament)
        self._round = 0
        self._games = ListView(self._places, self.choose, moved=partial(self._go_to, False), browsing=True)
        self._players = ListView(lambda: len(self._standings), moved=partial(self._go_to, True), browsing=True)
        self._select_player(self._me)
        self._on_players = False
        self._show_latest_round()

    def read_again(self) -> None:
        before, self._tournament = self._tournament, self._desk.records.get(self.number)
        is_browsing = self._on_players and self._standings
        followed = self._standings[self._players.selected].entrant.account if is_browsing else self._me
        self._standings = standings(self._tournament)
        self._select_player(followed)
        if before.round != self._tournament.round and self._round >= before.round:
            self._on_players &= bool(before.round)
            self._show_latest_round()

    def _select_player(self, account: int | None) -> None:
        places = (index for index, row in enumerate(self._standings) if row.entrant.account == account)
        self._players.selected = next(places, self._players.selected)

    def _show_latest_round(self) -> None:
        self._round, own = self._tournament.round, self._tournament.current(self._me)
        live = (each for each in self._tournament.in_round(self._round) if each.result is Result.PLAYING)
        first = own if own and own.result is not Result.BYE else next(live, own)
        self._games.selected = first.place if first else 0

    def _go_to(self, players: bool) -> None:
        self._on_players = players

    @property
    def _is_knockout(self) -> bool:
        return self._tournament.kind is Kind.KNOCKOUT

    def _places(self) -> int:
        if self._is_knockout and self._round:
            return 1 << (self._tournament.rounds - self._round)
        return len(self._tournament.in_round(self._round))

    @property
    def _chosen(self) -> Pairing | None:
        pairings = self._tournament.in_round(self._round)
        if self._on_players and self._standings:
            return self._standings[self._players.selected].pairings.get(self._round)
        return next((pairing for pairing in pairings if pairing.place == self._games.selected), None)

    @property
    def _own_game(self) -> int | None:
        own = self._tournament.current(self._me)
        return own.game if own and own.is_live else None

    @property
    def active_list(self) -> ListView:
        return self._players if self._on_players or not self._round else self._games

    # Drawing.

    def heading(self, width: int) -> tuple[Words, Words]:
        tournament = self._tournament
        title = line(page_title("TOURNAMENT"), " ", strong(tournament.name))
        return title, f"{tournament.kind.label}, {words.progress(tournament)}"

    def _verb(self) -> str:
        if self._tournament.state is State.OPEN:
            return ""
        if not (chosen := self._chosen) or not chosen.game or (not chosen.is_live and chosen.result is Result.VOID):
            return ""
        return "replay" if not chosen.is_live else "play" if self._me in chosen.players else "watch"

    def hints(self) -> Sequence[Key]:
        tournament, entrant = self._tournament, self._tournament.entrants.get(self._me or 0)
        is_open, is_on = tournament.state is State.OPEN, tournament.state in (State.OPEN, State.PLAYING)
        is_mine, is_in = tournament.owner == self._me, bool(entrant and not tournament.is_out(entrant.account))
        has_left = bool(entrant and entrant.withdrawn)
        offered = (
            (ENTER.says("join"), is_open and not entrant),
            (ENTER.says(self._verb()), self._verb()),
            (_PLAY, self._own_game and self._verb() != "play"),
            (_START, is_open and is_mine),
            (_JOIN.says(f"change {self._team_word}"), is_open and entrant and self._team_word),
            (_JOIN.says("join again"), is_on and is_in and has_left),
            (STEP, self._round),
            (_ROUND, tournament.rounds > 1 and self._round),
            (_SWITCH.says("games" if self._on_players else "standings"), self._round and not self._is_knockout),
            (_LEAVE, is_on and is_in and not has_left),
            (_CANCEL, is_on and is_mine),
        )
        return [*(hint for hint, is_offered in offered if is_offered), BACK]

    def help(self, width: int) -> list[Line]:
        return [*super().help(width), [], *self._rules(width)]

    def _rules(self, width: int) -> list[Line]:
        tournament, absence = self._tournament, minutes(self.visit.club.limits.no_show_seconds)
        kind, points = tournament.kind, []
        if tournament.state is State.OPEN:
            count = rounds_for(kind, max(2, tournament.size), tournament.rounds)
            points.append(("Rounds", f"{count}, with {counted(max(2, tournament.size), 'player')}."))
        if TIE_BREAKS[kind]:
            ties = "; then ".join(f"{each.name} ({each.short}), {each.about}" for each in TIE_BREAKS[kind])
            points.append(("Ties", sentence(f"{ties}; then seed")))
            points += [("Marks", sentence(_MARKS))] if tournament.round else []
        if not tournament.terms.days:
            points.append(("Be there", f"Stay away from your game for {absence}, and you lose it."))
        points = [(kind.label, words.KINDS[kind]), ("Game", f"{tournament.terms.about}."), *points]
        return [row for label, about in points for row in help_entry(label, about, width, 13)]

    def paint(self, width: int, height: int) -> list[Line]:
        paint = self._entry if not self._round else self._bracket if self._is_knockout else self._table
        return [*paint(width, height - 2), line(" ", self._about_chosen()), line(" ", self._news())]

    def tell(self, text: str, tone: str = "warn") -> None:
        """News lies over the hints, which somebody who only waits presses no key to get back."""
        super().tell(text, tone)
        self.set_timer(_NEWS_SECONDS, partial(self._fade, self.notice))

    def _fade(self, notice: Line) -> None:
        if self.notice is notice:
            self.notice = []
            self.repaint()

    def _news(self) -> Span:
        if problem := self._desk.director.problems.get(self.number):
            return warn(f"It is held up: {self.visit.without_paths(problem)}")
        news = words.own_news(self._tournament, self._me)
        is_pressing = self._own_game or self._tournament.state is State.FINISHED
        return Span(f" {news} ", "fill-warn") if is_pressing else quiet(news)

    def _about_chosen(self) -> Words:
        tournament, chosen = self._tournament, self._chosen
        if not chosen:
            return quiet("Still to come." if self._round and not self._on_players else "")
        room = self.visit.club.rooms.get(chosen.game or 0)
        notes = [f"after {counted(draws, 'draw')}"] if (draws := tournament.draws(chosen)) and self._is_knockout else []
        if chosen.is_live:
            notes += [f"turn {room.table.progress.turn}"] if room else []
            absent = [tournament.name_of(each) for each in chosen.players if each not in chosen.came]
            notes += [f"waiting for {'both' if absent[1:] else absent[0]} to come"] if absent else []
        about = line(f"{words.round_name(tournament, chosen.round)}: ", strong(words.outcome(tournament, chosen)))
        return line(about, quiet("".join(f", {note}" for note in notes)))

    def _entry(self, width: int, height: int) -> list[Line]:
        tournament, narrow = self._tournament, 30

        def row(index: int) -> Line:
            player = self._standings[index].entrant.account
            return spread(named(tournament, player, self._me), quiet(self._desk.rating(tournament, player)), narrow - 6)

        players = self._players.rows(row, narrow - 4, height - 2) or [line(quiet("Nobody yet."))]
        wide = width - narrow
        rules = over_scenery([[], *self._rules(wide - 4)], wide - 4, height - 2, self.host.look)
        return beside(
            [
                (framed(players, (narrow, height), strong("Players"), quiet(tournament.size)), narrow),
                (framed(rules, (wide, height), strong(tournament.name), quiet(f"by {tournament.owner_name}")), wide),
            ]
        )

    def _bracket(self, width: int, height: int) -> list[Line]:
        room, chosen = height - 3, (self._round, self._games.selected)
        bracket = Bracket(self._tournament, self._me, width - 4, room)
        top = max(0, min(bracket.row_of(*chosen) - room // 2, bracket.height - room))
        shown = range(top, min(bracket.height, top + room))
        drawn = bracket.rows(shown, chosen, lambda *place: Call(self._point_at, place))
        rows = [bracket.heading(), *([[]] if len(shown) < room else []), *drawn]
        more = [where for where, is_more in (("above", top), ("below", shown.stop < bracket.height)) if is_more]
        rows = over_scenery(rows, width - 4, height - 2, self.host.look)
        about = quiet(self._tournament.terms.about)
        return framed(rows, (width, height), strong("Bracket"), about, quiet(f"more {listed(more)}" if more else ""))

    def _table(self, width: int, height: int) -> list[Line]:
        tournament, narrow = self._tournament, min(44, width * 2 // 5)
        wide, pairings = width - narrow, tournament.in_round(self._round)
        table = Table(tournament, self._me, wide - 6)
        low = min(height, tournament.size + 3)
        if height - low < 9 or not self.host.look.pictures:  # too little would be left for the picture
            low = height
        players = self._players.rows(lambda i: table.row(self._standings[i]), wide - 4, low - 3, self._on_players)
        games = self._games.rows(
            lambda i: game_row(tournament, pairings[i], self._me, narrow - 6), narrow - 4, low - 2, not self._on_players
        )
        ties = f"Ties: {', '.join(each.name for each in TIE_BREAKS[tournament.kind])}"
        rows = [line("  ", table.heading()), *players]
        left = framed(rows, (wide, low), strong("Standings"), self._players.position, quiet(ties))
        title = strong(f"Round {self._round} of {tournament.rounds}")
        far = framed(games, (narrow, low), title, self._games.position, quiet(tournament.terms.about))
        boxes = beside([(left, wide), (far, narrow)])
        return [*over_scenery(boxes, width, height, self.host.look), *[[]] * height][:height]

    # Keys.

    def _point_at(self, number: int, place: int) -> None:
        if (number, place) == (self._round, self._games.selected):
            self.choose()
        self._round, self._games.selected = number, place

    @on(_ROUND, "another round")
    def turn(self, by: int) -> None:
        last, place = self._tournament.rounds if self._is_knockout else self._tournament.round, self._games.selected
        if self._round and 1 <= self._round + by <= last:
            self._round += by
            if self._is_knockout:
                self._games.selected = place // 2 if by > 0 else place * 2

    @on(_SWITCH)
    def switch(self) -> None:
        self._on_players = bool(self._round) and not (self._on_players or self._is_knockout)

    @on(ENTER, "join; or play, watch or replay the chosen game")
    def choose(self) -> None:
        if self._tournament.state is State.OPEN:
            self.join()
        elif self._verb() and (chosen := self._chosen) and (number := chosen.game):
            if chosen.is_live:
                go_to_game(self.host, self.visit, number)
            else:
                self._replay(number)

    def _replay(self, number: int) -> None:
        with self.host.showing_errors():
            path = self.visit.club.finished(number, self.visit.person)
            self.host.work(lambda: matches.open_record(path), self._show_replay)

    def _show_replay(self, record: Any) -> None:
        if not record.progress.over:
            raise BadInput("that game was never played out, so it has no replay")
        self.host.open(lambda: record)

    @on(_PLAY)
    def play(self) -> None:
        if number := self._own_game:
            go_to_game(self.host, self.visit, number)

    def _do(self, act: Callable[..., str], *more: object) -> None:
        with self.host.showing_errors():
            act(self.number, self.visit.person, *more)  # the page shows what it did
        self.read_again()

    @property
    def _team_word(self) -> str:
        terms = self._tournament.terms
        return "" if terms.dealt else plugin_of(terms.game, ScreenPlugin, "screens").team or ""

    @on(_JOIN)
    def join(self) -> None:
        host, terms = self.host, self._tournament.terms

        def enter(team: Any) -> None:
            host.back_to(self)
            self._do(self._desk.join, team)

        def chosen(team: Any) -> None:
            with_items(host, terms, team, enter)

        def show(teams: TeamList) -> None:
            teams.came_from, teams.leads_to = "Tournament", "join"
            host.show(teams)

        with host.showing_errors():
            if self._desk.check_may_join(self.number, self.visit.person).state is State.OPEN and self._team_word:
                plugin, seat = plugin_of(terms.game, ScreenPlugin, "screens"), next(iter(terms.seats()))
                host.work(lambda: plugin.team_page(terms.options, seat, chosen), show)
            else:
                enter(None)

    def _ask(self, hint: Key, question: str, about: str, act: Callable[..., str]) -> None:
        if hint not in self.hints():
            self._do(act)  # for its refusal
            return
        picks = [Pick("Not now", lambda: None), Pick(f"Yes, {hint.hint}", partial(self._do, act), key="y")]
        self.host.show(Picker(question, picks, lambda width: wrap(about, width), selected=hint is _START))

    @on(_START)
    def start(self) -> None:
        about = f"{counted(self._tournament.size, 'player')} so far. Nobody can join later."
        if self._me not in self._tournament.entrants:
            about += " You have not joined it yourself."
        self._ask(_START, "Start it?", about, self._desk.start)

    @on(_LEAVE)
    def leave(self) -> None:
        if self._tournament.state is State.OPEN:
            self._do(self._desk.leave)
        elif _LEAVE in self.hints():
            self._ask(_LEAVE, "Leave it?", "You lose any game that you have not finished.", self._desk.leave)

    @on(_CANCEL)
    def cancel(self) -> None:
        self._ask(_CANCEL, "Cancel it?", "Games in play end with no result, and nobody wins.", self._desk.cancel)
