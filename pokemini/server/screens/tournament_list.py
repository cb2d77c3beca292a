"""The list of tournaments, and making one."""

from collections.abc import Sequence
from typing import Any

from attrs import evolve

from pokemini.core.game import Choice, Option
from pokemini.core.text import Line, Span, Words, line
from pokemini.runtime.players import HUMAN
from pokemini.server.challenges import minutes
from pokemini.server.screens.following import FollowingPage
from pokemini.server.screens.new_challenge import NewChallengePage
from pokemini.server.screens.tournament_page import TournamentPage
from pokemini.server.tournaments import words
from pokemini.server.tournaments.desk import LONGEST_NAME, MOST_ROUNDS, account_of
from pokemini.server.tournaments.model import Kind, State
from pokemini.server.tournaments.standings import winner
from pokemini.server.visit import Visit
from pokemini.ui.scenery import over_scenery
from pokemini.ui.toolkit.dialogs import Prompt
from pokemini.ui.toolkit.fragments import page_title
from pokemini.ui.toolkit.keys import BACK, ENTER, Key, key, on
from pokemini.ui.toolkit.layout import fit, framed, quiet, spread, strong
from pokemini.ui.toolkit.list_view import STEP, ListView

_NEW = key("n", "new tournament", "make a tournament")
_FIND = key("slash", "find by name", "open a private or an older one by its name")
_SECTIONS = {State.OPEN: "Open to join", State.PLAYING: "Being played", State.FINISHED: "Finished"}
_KIND = Option(" kind", "Kind", tuple(Choice(kind.label, about) for kind, about in words.KINDS.items()))
_ENOUGH = Choice("enough", "As many as suit the number of players.")
_ROUNDS = Option(" rounds", "Rounds", (_ENOUGH, *(Choice(str(count)) for count in range(1, MOST_ROUNDS + 1))))
_ACCESS = (Choice("open", "Listed in the lobby."), Choice("private", "Only for those who know its name."))


class TournamentList(FollowingPage):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._headings = visit.tournaments.listed(visit.person)
        self._entered = visit.tournaments.records.entered_by(visit.person.account)
        self._list = ListView(lambda: len(self._headings), self.open_chosen)
        self._winners: dict[int, str] = {}

    @property
    def active_list(self) -> ListView:
        return self._list

    def read_again(self) -> None:
        chosen = self._headings[self._list.selected].id if self._headings else None
        self._headings = self.visit.tournaments.listed(self.visit.person)
        self._entered = self.visit.tournaments.records.entered_by(self.visit.person.account)
        self._list.selected = next((index for index, each in enumerate(self._headings) if each.id == chosen), 0)

    def heading(self, width: int) -> tuple[Words, Words]:
        return page_title("TOURNAMENTS"), strong(self.visit.person.name)

    def hints(self) -> Sequence[Key]:
        return [*([ENTER.says("open"), STEP] if self._headings else []), _NEW, _FIND, BACK]

    def _row(self, index: int, width: int) -> Line:
        each = self._headings[index]
        far: Words = line(Span("you are in, " if each.id in self._entered else "", "good"), words.progress(each))
        if each.state is State.FINISHED:
            if each.id not in self._winners:
                first = winner(self.visit.tournaments.records.get(each.id))
                self._winners[each.id] = f"{first.name} won" if first else "no winner"
            far = self._winners[each.id]
        name = fit(strong(each.name), LONGEST_NAME + 1 if width > 90 else 24)
        return spread(line(name, " ", fit(each.kind.label, 13), quiet(each.terms.about)), far, width)

    def paint(self, width: int, height: int) -> list[Line]:
        states = [each.state for each in self._headings]
        sections = {states.index(state): _SECTIONS[state] for state in set(states)}
        rows = self._list.rows(lambda index: self._row(index, width - 6), width - 4, height - 3, headings=sections)
        if not rows:
            kinds = [line(fit(strong(kind.label), 13), quiet(about)) for kind, about in words.KINDS.items()]
            rows = [[], line("There is no tournament yet. Press ", Span("n", "key"), " to make one."), [], *kinds]
        rows = over_scenery([*rows, *[[]] * (height // 3 - len(rows))], width - 4, height - 3, self.host.look)
        about = words.summary(self._headings[self._list.selected]) if self._headings else ""
        return [*framed(rows, (width, height - 1), strong("Tournaments"), self._list.position), line(" ", about)]

    @on(ENTER, "open the tournament")
    def open_chosen(self) -> None:
        if self._headings:
            self.host.show(TournamentPage(self.visit, self._headings[self._list.selected].id))

    @on(_NEW)
    def make(self) -> None:
        with self.host.showing_errors():
            account_of(self.visit.person)
            self.host.show(NewTournamentPage(self.visit, self))

    @on(_FIND)
    def find(self) -> None:
        def show(name: str) -> None:
            with self.host.showing_errors():
                self.host.show(TournamentPage(self.visit, self.visit.tournaments.find(name, self.visit.person)))

        self.host.show(Prompt("Find a tournament", "Its whole name.", show))


class NewTournamentPage(NewChallengePage):
    """A challenge's form, for two people who are not known yet."""

    def __init__(self, visit: Visit, came_from: TournamentList) -> None:
        super().__init__(visit)
        self._came_from, self._name_typed = came_from, ""

    @property
    def opponents(self) -> list[str]:
        return [HUMAN]

    def _offer(self, *options: Option) -> None:
        for option in options:
            if option.key == " players":
                self.values[option.key] = "2"
            elif option.key == " game":
                super()._offer(_KIND)
                super()._offer(*([_ROUNDS] if self._kind is Kind.SWISS else []), option)
            elif option.key == " seen":
                super()._offer(evolve(option, choices=_ACCESS))
            elif option.key == " clock":
                super()._offer(self._without("off", option, minutes(self._visit.club.limits.asked_clock_seconds)))
            elif any(choice.endless for choice in option.choices):
                ending = tuple(choice for choice in option.choices if not choice.endless)
                super()._offer(*([evolve(option, choices=ending)] if ending[1:] else []))
            elif not option.key.startswith((" vs", " to")):
                super()._offer(self._without("draft", option, option.default) if option.key == " teams" else option)

    @staticmethod
    def _without(value: str, option: Option, default: str | None) -> Option:
        return evolve(option, choices=tuple(each for each in option.choices if each.value != value), default=default)

    @property
    def _kind(self) -> Kind:
        return next(kind for kind in Kind if kind.label == self.values[_KIND.key])

    def heading(self, width: int) -> tuple[Words, Words]:
        return page_title("NEW TOURNAMENT"), ""

    def next_step(self) -> str:
        return "name it"

    def begin(self, bot_teams: dict[str, Any]) -> None:
        asked = self.values[_ROUNDS.key] if self._kind is Kind.SWISS else _ENOUGH.value
        host, visit, rounds = self.host, self._visit, 0 if asked == _ENOUGH.value else int(asked)
        usual = f"{visit.person.name}'s cup".lstrip("-")

        def make(name: str) -> None:
            self._name_typed = name
            with host.showing_errors():
                number = visit.tournaments.new(visit.person, name or usual, self._kind, self.terms({}), rounds)
                host.back_to(self._came_from)
                host.show(TournamentPage(visit, number))

        about = f"Up to {LONGEST_NAME} characters. Enter alone calls it {usual}."
        host.show(Prompt("Its name", about, make, self._name_typed))
