"""Making teams: at random, filling one up, and fitting one to a format."""

import random
from collections.abc import Sequence

import attrs

from pokemini.core.text import listed
from pokemini.games.arena.content import cards
from pokemini.games.arena.content.cards import Item, PokemonCard, TerrainCard, Weather
from pokemini.games.arena.content.enums import NATIVE_TYPE, Covers, Terrain
from pokemini.games.arena.content.packs import Library
from pokemini.games.arena.content.teams import MOST_COUNTER_ITEMS, Format, Team, points


def neutral_terrain(library: Library) -> TerrainCard:
    return min(library.all(TerrainCard), key=lambda c: (c.terrain is not Terrain.NORMAL, c.covers is Covers.ALL))


def neutral_weather(library: Library) -> Weather:
    return min(library.all(Weather), key=lambda card: len(card.effects))


def empty_team(library: Library, name: str = "My team") -> Team:
    return Team(name=name, pokemon=(), terrain=neutral_terrain(library), weather=neutral_weather(library))


def _fitting_terrain(team: Team, library: Library, rng: random.Random) -> TerrainCard:
    def pick_weight(card: TerrainCard) -> float:
        homes = sum(home.terrain is card.terrain for p in team.pokemon for home in p.has.of(cards.HomeGround))
        natives = sum(NATIVE_TYPE.get(card.terrain) in p.types for p in team.pokemon)
        if card.covers is Covers.ZONES:
            return homes + natives + rng.random()
        # Covering everything helps the foe as well, unless it hinders those who are not native to it.
        return homes + natives + 1 if natives == len(team.pokemon) else 0

    return max(library.all(TerrainCard), key=pick_weight)


def _fitting_weather(team: Team, library: Library, rng: random.Random) -> Weather:
    def pick_weight(card: Weather) -> float:
        total = rng.random()
        for pokemon in team.pokemon:
            types = {attack.type for attack in pokemon.attacks if attack.damage}
            total += sum(bonus.by for bonus in card.has.of(cards.DamageBonus) if bonus.type in types)
            total += sum(
                1 if set(weather_damage.spares) & set(pokemon.types) else -1
                for weather_damage in card.has.of(cards.Wear)
            )
            longest = max((attack.range for attack in pokemon.attacks if attack.damage), default=0)
            total += sum(change.by for change in card.has.of(cards.Range)) * (longest - 4) / 8
        return total

    return max(library.all(Weather), key=pick_weight)


def _item_weight(item: Item, team: Team) -> float:
    """How often a sensible player would bring it."""
    weight = 0.0
    for effect in item.effects:
        if isinstance(effect, cards.Counters):
            physical = sum(p.attack >= p.sp_attack for p in team.pokemon) / len(team.pokemon)
            weight += {"attack": 2 * physical, "sp_attack": 2 - 2 * physical}.get(effect.stat, 0.5)
        elif isinstance(effect, cards.Cure):
            weight += 0.2 * len(effect.conditions)
        else:
            weight += 0.4 if isinstance(effect, cards.Teach) else 2.0
    return max(weight, 0.1)


def with_items(team: Team, form: Format, library: Library, rng: random.Random, among: Sequence[Item] = ()) -> Team:
    items, offered = list(team.items), among or library.all(Item)
    while len(items) < form.items:
        spare = None if form.budget is None else form.budget - attrs.evolve(team, items=tuple(items)).cost
        boosts = sum(item.gives_counters for item in items)
        allowed = [
            item
            for item in offered
            if (spare is None or item.cost <= spare) and (boosts < MOST_COUNTER_ITEMS or not item.gives_counters)
        ]
        if not allowed:
            break
        items += rng.choices(allowed, [_item_weight(item, team) / 4 ** items.count(item) for item in allowed])
    return attrs.evolve(team, items=tuple(items))


def with_pokemon(team: Team, form: Format, library: Library, rng: random.Random, covering: bool = False) -> Team:
    """Fill the empty slots. With `covering`, prefer types that the team lacks."""
    missing = form.pokemon - len(team.pokemon)
    names = {card.name for card in team.pokemon}
    pool = [card for card in library.all(PokemonCard) if card.name not in names]
    if missing <= 0:
        return team

    def flaws(added: list[PokemonCard]) -> float:
        members = [*team.pokemon, *added]
        spare = 0 if form.budget is None else form.budget - team.cost - sum(map(points, added))
        # Over budget is worst; leaving more than items can use is a waste.
        cost = -100 * spare if spare < 0 else max(0, spare - 8)
        if not covering:
            return cost
        weaknesses = [kind for card in members for kind in card.weak]
        shared = sum(max(0, weaknesses.count(kind) - 2) for kind in set(weaknesses))
        strength = 0 if form.budget else sum(min(points(card), 11) for card in added) / 4
        return cost + shared - strength - len({a.type for card in members for a in card.attacks if a.damage}) / 2

    best: tuple[float, list[PokemonCard]] | None = None
    for _ in range(300):
        added = rng.sample(pool, missing)
        if best is None or flaws(added) < best[0]:
            best = (flaws(added), added)
        if not covering and best[0] == 0:
            break
    assert best is not None
    cheapest = sorted(pool, key=points)[:missing]
    added = cheapest if best[0] >= 50 else best[1]
    return attrs.evolve(team, pokemon=(*team.pokemon, *added))


def random_team(form: Format, library: Library, rng: random.Random, name: str = "Random team") -> Team:
    team = with_items(with_pokemon(Team(name=name, pokemon=()), form, library, rng), form, library, rng)
    return with_field(team, library, rng)


def with_field(team: Team, library: Library, rng: random.Random) -> Team:
    """With the Terrain and Weather Cards that suit it."""
    return attrs.evolve(
        team, terrain=_fitting_terrain(team, library, rng), weather=_fitting_weather(team, library, rng)
    )


def trimmed(team: Team, form: Format) -> Team:
    """The first Pokémon and items, as many as the format takes."""
    return attrs.evolve(team, pokemon=team.pokemon[: form.pokemon], items=team.items[: form.items])


def fitted(team: Team, form: Format, library: Library) -> tuple[Team, list[str]]:
    """The team cut or filled to the format's size, and a note of each change."""
    notes = []
    if left_out := [card.name for card in (*team.pokemon[form.pokemon :], *team.items[form.items :])]:
        notes.append(
            f"{form.name} takes {form.pokemon} Pokémon and {form.items} items, so it leaves out {listed(left_out)}"
        )
    full = with_pokemon(trimmed(team, form), form, library, random.Random(0), covering=True)
    if added := [card.name for card in full.pokemon[len(team.pokemon) :]]:
        notes.append(f"{form.name} takes {form.pokemon} Pokémon, so the team is filled with {listed(added)}")
    terrain, weather = team.terrain or neutral_terrain(library), team.weather or neutral_weather(library)
    return attrs.evolve(full, terrain=terrain, weather=weather), notes
