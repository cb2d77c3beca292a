"""New game, as the server has it: against whom, rated or not, and with which clock."""

from collections.abc import Sequence
from typing import Any

from attrs import evolve

from pokemini.core.game import Choice, Option
from pokemini.core.text import counted
from pokemini.runtime.players import HUMAN
from pokemini.server.challenge_board import USUAL_DAYS
from pokemini.server.challenges import Terms, minutes
from pokemini.server.screens.challenge_page import ChallengePage
from pokemini.server.users import Person, account_key
from pokemini.server.visit import Visit
from pokemini.ui.new_game import NewGamePage

_ANYBODY = Choice("any player", "Whoever accepts first.")  # no name has a space
_AWAY = "Away. A slow game waits for them."
_MOST_NAMES = 40
_RATED = (Choice("yes", "If everybody has an account."), Choice("no", "A friendly game, which changes no rating."))
_ACCESS = (
    Choice("open", "Listed in the lobby."),
    Choice("private", "Only by its code. A rated result is still public."),
)
_ACCESS_BY_NAME = (Choice("open", "Anybody may watch."), Choice("private", "Watched only by its code."))
_LIVE_CLOCKS: dict[Choice, dict[str, Any]] = {
    Choice("off", ""): {},
    **{Choice(minutes(s), "For each turn. Run out, and you concede."): {"clock": s} for s in (30, 60, 120, 300)},
    **{
        Choice(f"{minutes(bank)} +{more}s", f"A bank for the game. Each turn adds {more} seconds."): {
            "bank": bank,
            "increment": more,
        }
        for bank, more in ((180, 5), (600, 10), (1200, 20))
    },
}
_SLOW_CLOCKS: dict[Choice, dict[str, Any]] = {
    Choice(counted(days, "day"), "For each turn. Nobody need stay or wait."): {"days": days}
    for days in (1, USUAL_DAYS, 7)
}


class NewChallengePage(NewGamePage):
    person = Choice(HUMAN, "Somebody on this server.")
    usual_opponent = HUMAN

    def __init__(self, visit: Visit, draft: bool = False, to: Person | None = None) -> None:
        self._visit = visit
        self._names = self._whom_to_offer(to)
        self._clock_is_chosen = False
        super().__init__(draft)
        if to:
            self.values[" to"] = to.name
            self._suit_the_clock()
            self._lay_out()

    def _whom_to_offer(self, to: Person | None) -> dict[str, Choice]:
        """Those who are here, then those who were lately. A profile reaches any other."""
        club, me = self._visit.club, self._visit.person
        here = sorted(p.name for p in club.members.here.values() if p is not me and p.key not in me.blocked)
        members = sorted(club.accounts.members(), key=lambda member: -(member.seen or 0))
        away = [
            m.name for m in members if not m.is_banned and m.id != me.account and account_key(m.id) not in me.blocked
        ]
        names = [*[*here, *away][:_MOST_NAMES], *([to.name] if to else [])]
        return {name: Choice(name, "Here now." if name in here else _AWAY) for name in names}

    @property
    def _invited(self) -> str | None:
        is_asked = self.opponents.count(HUMAN) == 1 and self.values.get(" to") in self._names
        return self.values[" to"] if is_asked else None

    @property
    def _may_be_all_accounts(self) -> bool:
        return self._visit.person.account is not None and set(self.opponents) == {HUMAN}

    @property
    def _clocks(self) -> dict[Choice, dict[str, Any]]:
        return _LIVE_CLOCKS | _SLOW_CLOCKS if self._may_be_all_accounts else _LIVE_CLOCKS

    def more_options(self) -> Sequence[Option]:
        access = Option(" seen", "Access", _ACCESS_BY_NAME if self._invited else _ACCESS)
        if HUMAN not in self.opponents:
            return [access]
        options = []
        if self.opponents.count(HUMAN) == 1 and self._names:
            options.append(Option(" to", "Against", (_ANYBODY, *self._names.values())))
        if self._may_be_all_accounts:
            options.append(Option(" rated", "Rated", _RATED))
        return [*options, Option(" clock", "Clock", tuple(self._clocks)), access]

    def _suit_the_clock(self) -> None:
        """Only a slow game can be left for somebody who is away. A clock that the player chose stays."""
        is_away = self._invited and self._names[self._invited].about == _AWAY
        if not self._clock_is_chosen:
            self.values[" clock"] = counted(USUAL_DAYS, "day") if is_away else "off"

    def changed(self) -> None:
        self._clock_is_chosen |= self.selected_option.key == " clock"
        self._suit_the_clock()
        super().changed()

    def next_step(self) -> str:
        if self._invited:
            return f"challenge {self._invited}"
        return "offer the game" if HUMAN in self.opponents else super().next_step()

    def terms(self, bot_teams: dict[str, Any]) -> Terms:
        values = {option.key: self.values[option.key] for option in self.options}
        clock = next((each for choice, each in self._clocks.items() if choice.value == values.get(" clock")), {})
        private, rated = values[" seen"] == "private", values.get(" rated") != "no"
        terms = Terms(self.game.name, self.opponents, self.chosen, 0, private, self.drafts, self.deals, bot_teams)
        return evolve(terms, rated=rated, **clock)

    def begin(self, bot_teams: dict[str, Any]) -> None:
        to = self._visit.club.members.named(self._invited) if self._invited else None
        ChallengePage(self._visit, self._visit.offer_game(self.terms(bot_teams), to)).open()
