"""Teams for the seats that brought none: drawn alike in points, then changed a card at a time until the fight is even.

The work is counted, never timed, so a seed gives the same deal anywhere.
"""

import random
from collections.abc import Mapping, Sequence
from math import inf

import attrs

from pokemini.games.arena.bots.matchups import Matchups
from pokemini.games.arena.content import team_generation
from pokemini.games.arena.content.board import Arena
from pokemini.games.arena.content.cards import Counters, Item, PokemonCard, Teach
from pokemini.games.arena.content.enums import BLUE, FOE, RED, Luck, Seat, Stat
from pokemini.games.arena.content.packs import Library
from pokemini.games.arena.content.teams import FLAGS, QUICK, Format, Setup, Team, points
from pokemini.games.arena.dealing.balance import Balance, duels, worth_gap
from pokemini.games.arena.dealing.names import team_name
from pokemini.games.arena.dealing.openings import FAIR, FIELDS, ambusher, opened, reds_chance
from pokemini.games.arena.rules.state import State

_EFFORT = 270  # what one deal may spend. Working out one pairing of two Pokémon costs 1, and the rest is in proportion
_NEW_CARD, _AMBUSH_CHECK = 5, 4
# By format: how many openings of a deal are estimated, and the cost of one. Larger teams feel the roll-offs less.
_LOOKS = {QUICK.name: (4, 4), FLAGS.name: (1, 32)}
_USUAL_LOOKS = (2, 14)
_MOST_NEW_LEADS = 24
_KINSHIP = 4  # how much likelier a card is to join a team that has its type


class _ByCard(Matchups):
    """It remembers a pairing from one set-up to the next, wherever in their teams the two stand."""

    @property
    def pairings(self) -> int:
        return len(self._known)

    def key(self, state: State, red: int, blue: int) -> tuple[object, ...]:
        pair = (state.red.team[red].printed, state.blue.team[blue].printed)
        field = (state.weather, state.terrain if any(map(_minds_terrain, pair)) else None)
        return (*(card and card.name for card in (*pair, *field)), *super().key(state, red, blue)[2:])


def _minds_terrain(card: PokemonCard) -> bool:
    return bool(card.ability and any(getattr(effect, "terrain", None) for effect in card.ability.effects))


def _reach(card: PokemonCard) -> int:
    """Roughly how far off it can hit in one turn."""
    return card.speed + max((attack.range for attack in card.attacks if attack.damage), default=0)


def _adds_reach(item: Item) -> bool:
    """With one of these, even a slow lead could strike on the first turn."""
    return any(isinstance(e, Teach) or (isinstance(e, Counters) and e.stat is Stat.SPEED) for e in item.effects)


def _with_team(setup: Setup, seat: Seat, team: Team) -> Setup:
    return attrs.evolve(setup, red=team) if seat is RED else attrs.evolve(setup, blue=team)


class Dealer:
    def __init__(self, form: Format, library: Library, rng: random.Random, brought: Mapping[str, Team]) -> None:
        self._library, self._rng, self._pool = library, rng, library.all(PokemonCard)
        self._brought, self._seats = brought, [seat for seat in FOE if seat not in brought]
        # Items weigh so much that no choice of Pokémon would make up for a team that came without its own.
        self._form = attrs.evolve(form, items=min([form.items, *(len(team.items) for team in brought.values())]))
        self._tastes = {seat: rng.random() for seat in FOE}  # so that like teams get like cards
        self._matchups = _ByCard()
        self._ambushers: dict[tuple[object, ...], int | None] = {}
        self._items = [item for item in library.all(Item) if not _adds_reach(item)]
        self._effort = 0

    def deal(self, arena: Arena, luck: Luck) -> Setup:
        teams = self._first_draw()
        setup, _ = self._without_ambush(Setup(self._form.name, arena, teams[RED], teams[BLUE], luck), _MOST_NEW_LEADS)
        setup = self._evened(setup)
        for seat in self._seats:
            name = team_name(setup.team(seat).pokemon, self._rng, setup.team(FOE[seat]).name)
            setup = _with_team(setup, seat, attrs.evolve(setup.team(seat), name=name))
        return setup

    def _card(
        self, worth: float, friends: Sequence[PokemonCard], foes: Sequence[PokemonCard], below: float = inf
    ) -> PokemonCard:
        """One of about these points that neither side has, with a reach `below` that if there is any."""
        taken, kinds = {card.name for card in (*friends, *foes)}, {kind for card in friends for kind in card.types}
        free = [card for card in self._pool if card.name not in taken]
        if below < inf:
            free = [card for card in free if _reach(card) < below] or free
        weights = [
            (1 if kinds.isdisjoint(card.types) else _KINSHIP) / (1 + abs(points(card) - worth)) ** 4 for card in free
        ]
        return self._rng.choices(free, weights)[0]

    def _equipped(self, seat: Seat, pokemon: Sequence[PokemonCard]) -> Team:
        team, taste = Team(name="Dealt", pokemon=tuple(pokemon)), self._tastes[seat]
        team = team_generation.with_field(team, self._library, random.Random(taste))
        return team_generation.with_items(team, self._form, self._library, random.Random(taste), self._items)

    def _within_budget(self, pokemon: list[PokemonCard], foes: Sequence[PokemonCard]) -> list[PokemonCard]:
        """The dearest give way to cheaper ones."""
        for _ in self._pool:  # a pack could make every card too dear
            if (over := sum(map(points, pokemon)) - (self._form.budget or inf)) <= 0:
                break
            slot = pokemon.index(max(pokemon, key=points))
            pokemon[slot] = self._card(points(pokemon[slot]) - over, pokemon, foes)
        return pokemon

    def _first_draw(self) -> dict[str, Team]:
        teams, form = dict(self._brought), self._form
        if teams:
            (model,) = teams.values()
        else:  # the stronger of two, since a fight between feeble teams drags
            blank = Team(name="Model", pokemon=())
            drawn = [team_generation.with_pokemon(blank, form, self._library, self._rng) for _ in range(2)]
            model = max(drawn, key=lambda team: team.cost)
        for seat in self._seats:
            pokemon = list[PokemonCard]()
            foes = [card for team in teams.values() for card in team.pokemon]
            for worth in self._rng.sample([points(card) for card in model.pokemon], form.pokemon):
                pokemon.append(self._card(worth, pokemon, foes))
            teams[seat] = self._equipped(seat, self._within_budget(pokemon, foes))
        return teams

    def _changed(self, setup: Setup, seat: Seat, slot: int, by: float, below: float = inf) -> Setup:
        """With one card changed for another of about `by` points more."""
        self._effort += _NEW_CARD
        pokemon = list(setup.team(seat).pokemon)
        spare = (self._form.budget or inf) - sum(map(points, pokemon))
        worth = points(pokemon[slot]) + min(by, spare)
        foes = setup.team(FOE[seat]).pokemon
        pokemon[slot] = self._card(worth, pokemon, foes, below)
        return _with_team(setup, seat, self._equipped(seat, self._within_budget(pokemon, foes)))

    def _ambusher(self, setup: Setup, seat: Seat) -> int | None:
        starting, teams = len(setup.arena.starts(seat)), (setup.red, setup.blue)
        involved = [card for team in teams for card in (*team.pokemon[:starting], team.terrain, team.weather)]
        key = (seat, *(card and card.name for card in (*involved, *setup.team(seat).items)))
        if key not in self._ambushers:
            self._effort += _AMBUSH_CHECK * starting
            self._ambushers[key] = ambusher(setup, seat)
        return self._ambushers[key]

    def _without_long_range_weather(self, setup: Setup) -> Setup:
        """In it even the slowest lead may reach."""
        for seat in self._seats:
            if (weather := setup.team(seat).weather) and weather.has.range_change > 0:
                calm = attrs.evolve(setup.team(seat), weather=team_generation.neutral_weather(self._library))
                setup = _with_team(setup, seat, calm)
        return setup

    def _without_ambush(self, setup: Setup, tries: int) -> tuple[Setup, bool]:
        """An ambusher gives its place to one of shorter reach. On a tiny arena none may be safe."""
        for tried in range(tries):
            if tried >= _MOST_NEW_LEADS // 2:
                setup = self._without_long_range_weather(setup)
            found = ((seat, slot) for seat in self._seats if (slot := self._ambusher(setup, seat)) is not None)
            if not (first := next(found, None)):
                return setup, True
            seat, slot = first
            order = list(setup.team(seat).pokemon)
            slowest = min(range(len(setup.arena.starts(seat)), len(order)), key=lambda place: _reach(order[place]))
            if _reach(order[slowest]) < _reach(order[slot]):
                order[slot], order[slowest] = order[slowest], order[slot]
                setup = _with_team(setup, seat, attrs.evolve(setup.team(seat), pokemon=tuple(order)))
            else:
                setup = self._changed(setup, seat, slot, 0, below=_reach(order[slot]) - 1)
        return setup, False

    def _balance(self, setup: Setup, to_beat: float = inf) -> Balance:
        """It looks at no more openings once the deal is lopsided, or no better than `to_beat`."""
        looks, cost = _LOOKS.get(self._form.name, _USUAL_LOOKS)
        found = Balance((), worth_gap(setup))
        for terrain, weather in FIELDS[:looks]:
            if found.flaw >= to_beat or found.worst > FAIR:
                break
            self._effort += cost
            state = opened(setup, terrain, weather, first=terrain)
            if self._form.name == QUICK.name and not found.leans:
                found = found._replace(duels=duels(state, self._matchups))
            found = found._replace(leans=(*found.leans, reds_chance(state, self._matchups) - 0.5))
        return found

    def _nudged(self, setup: Setup, balance: Balance) -> Setup:
        """The weaker side gets a better card, or the stronger a worse one; or else the worst duel loses a fighter."""
        seat = self._rng.choice(self._seats)
        if not (ahead := balance.points_ahead(trust=self._rng.uniform(0.4, 1))) and balance.duels:
            return self._changed(setup, seat, balance.worst_duel()[seat], 0)
        by, pokemon = max(-8, min(8, -ahead if seat is RED else ahead)), setup.team(seat).pokemon
        slots = sorted(range(len(pokemon)), key=lambda slot: points(pokemon[slot]) * by)
        return self._changed(setup, seat, self._rng.choice(slots[: len(slots) * 2 // 3]), by)

    def _evened(self, setup: Setup) -> Setup:
        balance = self._balance(setup)
        while not balance.is_even and self._effort + self._matchups.pairings < _EFFORT:
            other, is_safe = self._without_ambush(self._nudged(setup, balance), tries=2)
            if is_safe and (its := self._balance(other, balance.flaw)).flaw < balance.flaw:
                setup, balance = other, its
        return setup
