"""A gym run's decisions, one line at a time. Its battles are ordinary games, which the caller plays."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from pokemini.core.errors import BadInput, Refused
from pokemini.core.game import Alternative
from pokemini.core.text import counted, did_you_mean, letters_of, listed, quoted, sentence
from pokemini.games.arena.content.cards import Item
from pokemini.games.arena.content.packs import library
from pokemini.games.arena.league import battles, run_files, run_rules, run_text
from pokemini.games.arena.league.party import Party
from pokemini.games.arena.league.plain import lines
from pokemini.games.arena.league.run_files import RunFile
from pokemini.games.arena.league.runs import Kind, Offer, Run
from pokemini.games.arena.text.card_text import rules_text
from pokemini.runtime import choices, matches
from pokemini.runtime.matches import Match
from pokemini.runtime.plain_mode import refusal_line
from pokemini.runtime.questions import first_word

_HELP = (
    *choices.HELP,
    ("look NAME", f"a Pokémon, item, perk or leader; or {listed(lines.TOPICS, 'or')}"),
    ("team NAME, NAME", "before a battle: who fights, the lead first"),
    ("rules", "how a run goes"),
    ("new", "begin another run, or go on with an older one"),
    ("quit", "stop here; the run is saved"),
)


class _Action(NamedTuple):
    command: str
    facts: str
    do: Callable[[], object]


def _command_for(offer: Offer) -> str:
    if offer.kind is Kind.EVOLUTION:
        return f"evolve {offer.replaces} into {offer.card}"
    verb = {Kind.LEAVE: "leave", Kind.RELEASE: "release"}.get(offer.kind, "buy" if offer.price else "take")
    return f"{verb} {offer.card}".rstrip()


class PlainRun:
    """A `RunInLines`."""

    def __init__(self, say: Callable[[str], None], player: str, new: bool = False) -> None:
        self._say, self._player, self._wants_new = say, player, new
        self._file: RunFile | None = None
        self._party: Party | None = None
        self._title = ""
        self._actions: list[_Action] = []
        self.battle: Match | None = None
        self.done = False

    def open(self) -> None:
        self.battle, self.done = None, False
        if self._file:
            self._take_up(self._file)
            return
        self._say("Gym run. Type the number of a choice, or help.")
        saved_runs = run_files.all_runs()
        self._tell([*saved_runs.problems, *saved_runs.league_problems])
        if self._wants_new or not saved_runs.open:
            self._offer_runs(saved_runs)
            return
        try:
            self._take_up(saved_runs.open[0])
        except BadInput as error:
            self._say(sentence(str(error)))
            self._offer_runs(saved_runs)

    def _tell(self, said: Iterable[str]) -> None:
        for text in said:
            self._say(text)

    def _ask(self, title: str, actions: list[_Action]) -> None:
        self._title, self._actions = title, actions
        self._list()

    def _list(self) -> None:
        self._say(self._title)
        self._tell(choices.numbered([Alternative([action.command], action.facts) for action in self._actions]))

    # Which run.

    def _offer_runs(self, saved_runs: run_files.SavedRuns) -> None:
        actions = [
            _Action(
                f"begin {start.league.name} {start.level}",
                f"{start.title}. {start.about}".strip(),
                partial(self._begin, start),
            )
            for start in run_files.starts(saved_runs)
        ]
        for number, file in enumerate(saved_runs.open, 1):
            run = file.run
            facts = (
                f"{run.league.name}, with {counted(run.badges, 'badge')} and {listed(run.roster or ['no Pokémon yet'])}"
            )
            actions.append(_Action(f"resume {number}", facts, partial(self._take_up, file)))
        if not actions:
            raise BadInput("no league can be played")
        if actions[1:]:
            self._party = None
            self._ask("Which run?", actions)
        else:
            actions[0].do()

    def _begin(self, start: run_files.Start) -> None:
        self._take_up(RunFile.begin(*start))

    def _take_up(self, file: RunFile) -> None:
        file.take_up()
        self._file = file
        self._go_on(file, with_status=True)

    # What is due in it.

    def _keep(self, file: RunFile, change: Callable[[Run], Run]) -> None:
        file.keep(change(file.run))
        self._go_on(file)

    def _go_on(self, file: RunFile, with_status: bool = False) -> None:
        run, self._party = file.run, None
        self._tell([run.news] if run.news else [])
        if run.is_over:
            self._tell(lines.ending(run, self._player))
            again = _Action("new", "begin another run", lambda: self._offer_runs(run_files.all_runs()))
            self._ask("What now?", [again, _Action("quit", "stop here", self._quit)])
            return
        self._tell([lines.status(run)] if with_status else [])
        if run.offers:
            self._ask_of_offers(file)
        elif run.ways:
            self._ask_the_way(file)
        elif matches.has_game(file.log):
            foe = battles.opponent(run, library()).name
            self._ask(
                f"Your battle with {foe} is not finished.", [_Action("fight", "go on", partial(self._resume, file))]
            )
        else:
            self._party = party = Party(run)
            self._tell([f"{run.gym.leader}: {run.gym.greeting}"] if run.gym.greeting and not run.challenged else [])
            self._tell(lines.opponent(party.opponent))
            self._muster(file, party)

    def _ask_of_offers(self, file: RunFile) -> None:
        run = file.run
        if run.badges and not run.stop and run.offers[0].kind is not Kind.RELEASE:
            beaten = run.league.gym[run.badges - 1]
            self._tell([f"{beaten.leader}: {beaten.defeat}"] if beaten.defeat else [])
        coins = f" You have {counted(run.coins, 'coin')}." if any(offer.price for offer in run.offers) else ""
        actions = [
            _Action(
                _command_for(offer),
                lines.offer(run, offer),
                partial(self._keep, file, partial(run_rules.take, offer=offer)),
            )
            for offer in run.offers
        ]
        self._ask(sentence(run_text.offers_title(run)) + coins, actions)

    def _ask_the_way(self, file: RunFile) -> None:
        run = file.run
        actions = [
            _Action(
                f"go {lines.LANES[stop.lane]}",
                f"{lines.stop(run, stop)}; {lines.onward(run, stop)}",
                partial(self._keep, file, partial(run_rules.walk, stop=stop, cards=library())),
            )
            for stop in run.ways
        ]
        self._ask(f"Which way to {run.gym.town}?", actions)

    # Before a battle.

    def _muster(self, file: RunFile, party: Party) -> None:
        run, foe = party.run, party.opponent

        def line_up(fighters: list[str]) -> None:
            party.fighters = fighters
            self._muster(file, party)

        def tick(place: int) -> None:
            party.tick_item(place)
            self._muster(file, party)

        team = listed(f"{name} ({lines.member(run, name, foe)})" for name in party.fighters)
        actions = [_Action("fight", f"with {team}; items: {listed(party.items)}", partial(self._fight, file, party))]
        for name in run.standing(library()):
            order = list(dict.fromkeys([name, *party.fighters]))[: foe.fighters]
            if order != party.fighters:
                facts = "it goes first"
                if name not in party.fighters:
                    out = [each for each in party.fighters if each not in order]
                    facts = lines.member(run, name, foe) + (f"; {out[0]} drops out" if out else "")
                actions.append(_Action(f"lead {name}", facts, partial(line_up, order)))
        spare = {name: place for place, name in enumerate(run.bag) if place not in party.packed}
        full = f" {party.items[-1]} makes room." if len(party.packed) == battles.MOST_ITEMS else ""
        for name, place in spare.items():
            actions.append(_Action(f"pack {name}", rules_text(library().get(Item, name)) + full, partial(tick, place)))
        for name, place in dict(zip(party.items, party.packed, strict=True)).items():
            actions.append(_Action(f"unpack {name}", "leave it in the bag", partial(tick, place)))
        self._ask(f"Who fights? You may bring {foe.fighters} Pokémon and {battles.MOST_ITEMS} items.", actions)

    def _team(self, typed: str) -> None:
        if not (self._file and (party := self._party)):
            raise Refused("You choose your team just before a battle; look team tells who you have")
        parts = typed.split(",") if "," in typed or " " not in typed else _spaced(typed, party.run)
        names = [lines.named(part, party.run.roster, "Pokémon of yours") for part in parts if part.strip()]
        if not 1 <= len(set(names)) == len(names) <= party.opponent.fighters:
            example = ", ".join(party.fighters)
            raise Refused(f"Name from 1 to {party.opponent.fighters} Pokémon, each once, like this: team {example}")
        for name in names:
            party.check_fit(name)
        party.fighters = names
        self._muster(self._file, party)

    def _fight(self, file: RunFile, party: Party) -> None:
        self.battle, self.done = file.battle(party.fighters, party.items, self._player), True

    def _resume(self, file: RunFile) -> None:
        self.battle, self.done = matches.resume(file.log, name=self._player), True

    # Lines typed.

    def _quit(self) -> None:
        self.done = True

    def _act(self, text: str) -> None:
        if text.isdecimal():
            self._actions[choices.place_of(text, len(self._actions))].do()
            return
        commands = [action.command for action in self._actions]
        if not (found := [action for action in self._actions if letters_of(action.command) == letters_of(text[:400])]):
            hint = did_you_mean(text, commands) or "; type choices, or help"
            raise Refused(f"{quoted(text)} is not one of the choices{hint}")
        found[0].do()

    def _obey(self, word: str, rest: str) -> None:
        run = self._file.run if self._file else None
        if word in ("quit", "exit"):
            self._quit()
        elif word in ("help", "?"):
            self._tell([f"{usage}: {about}" for usage, about in _HELP])
        elif word == "choices" or (word == "look" and not rest):
            self._list()
        elif word == "new":
            self._offer_runs(run_files.all_runs())
        elif word == "team":
            self._team(rest)
        elif word not in ("status", "look", "rules"):
            self._act(f"{word} {rest}".strip())
        elif run is None:
            raise Refused("First choose a run")
        elif word == "rules":
            self._tell([f"{title}: {text}" for title, text in run_text.how_a_run_goes(run)])
        else:
            self._tell(lines.look(run, rest) if word == "look" else [lines.status(run)])

    def hear(self, text: str) -> None:
        word, rest = first_word(text)
        before = self._file, self._file and self._file.run
        try:
            if word:
                self._obey(word, rest)
        except Refused as refusal:
            self._say(refusal_line(refusal))
        except BadInput as error:
            self._say(sentence(str(error)))
            if self._file and (self._file, self._file.run) != before:  # it was played in another window
                self._take_up(self._file)


def _spaced(typed: str, run: Run) -> list[str]:
    """Names without commas, unless it is one name with a space in it."""
    return [typed] if letters_of(typed) in map(letters_of, run.roster) else typed.split()
