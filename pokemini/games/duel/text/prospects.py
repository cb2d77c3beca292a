"""What a command would bring about, in words that can be said aloud. `choices` and hints both tell it this way."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pokemini.core.dice import SeededDice
from pokemini.core.seats import Seat
from pokemini.core.text import counted, listed, percent
from pokemini.games.duel.content import mana
from pokemini.games.duel.content.cards import FOSSIL, Do, Energy, NonPokemon, Pokemon, Trainer, cheapest_cost
from pokemini.games.duel.rules import commands as c
from pokemini.games.duel.rules.commands import Command, Use
from pokemini.games.duel.rules.costs import use_cost
from pokemini.games.duel.rules.declaring import can_attack, guards_against
from pokemini.games.duel.rules.odds import Forecast, forecast
from pokemini.games.duel.rules.plays import grows_from
from pokemini.games.duel.rules.state import Side, State, Unit, waiting
from pokemini.games.duel.rules.turn import decide
from pokemini.games.duel.rules.worth_doing import card_named, if_blocked, useful_actions
from pokemini.games.duel.text.card_search import hardest_hit
from pokemini.games.duel.text.card_text import ADJECTIVES, number_text

Playing = c.PlayCard | c.Evolve | c.Direct


class Risk(NamedTuple):
    chance: float
    attacker: Unit
    guard: Unit

    def __str__(self) -> str:
        return f"{self.guard.label} can block and knock out {self.attacker.label}{likelihood(self.chance)}"


def likelihood(chance: float) -> str:
    return "" if chance == 1 else f" ({percent(chance)})"


def between(chances: dict[int, float]) -> str:
    low, high = min(chances), max(chances)
    return str(low) if low == high else f"between {low} and {high}"


def risks(state: State, uses: Sequence[Use]) -> list[Risk]:
    """For each attacker that one blocker could knock out, the likeliest to. The worst comes first."""
    found = []
    for use in uses:
        unit = state.unit(use.id)
        guards = [] if use.target else guards_against(state, unit)
        each = (Risk(if_blocked(state, use, guard).faints(use.id), unit, guard) for guard in guards)
        if (worst := max(each, key=lambda risk: risk.chance, default=None)) and worst.chance:
            found.append(worst)
    return sorted(found, key=lambda risk: (-risk.chance, -risk.attacker.card.toughness))


def life_news(state: State, seat: Seat, odds: Forecast) -> Iterator[str]:
    for who, chances in odds.life.items():
        life, whose = state.side(who).life, "your" if who is seat else f"{who.title()}'s"
        if 0 in chances:
            yield f"you {'lose' if who is seat else 'win'}{likelihood(chances[0])}"
        if set(chances) not in ({life}, {0}):
            yield f"{whose} life goes from {life} to {between(chances)}"


def unit_news(state: State, odds: Forecast) -> Iterator[str]:
    """Knock-outs first."""
    for label in sorted(dict.fromkeys([*odds.health, *(who for who, _ in odds.gains)]), key=odds.faints, reverse=True):
        fates = [f"is {ADJECTIVES[kind]}{likelihood(p)}" for (who, kind), p in odds.gains.items() if who == label]
        if chance := odds.faints(label):
            fates = [f"faints{likelihood(chance)}"]
        elif label in odds.health:
            fates.insert(0, f"is left with {between(odds.health[label])}")
        yield f"{state.unit(label).label} {listed(fates)}"


def news(state: State, seat: Seat, odds: Forecast) -> list[str]:
    return [*life_news(state, seat, odds), *unit_news(state, odds)] or ["nothing is harmed"]


def _paid_hits(unit: Unit) -> str:
    card = unit.card
    assert isinstance(card, Pokemon)
    paid = [attack for attack in card.attacks if not use_cost(card, unit.paid, attack)]
    hits = (f"{a.name} for {number_text(a).replace('x', ' a heads')}" if a.damage else a.name for a in paid)
    return f"that pays for {listed(hits)}" if paid else "each attack costs more"


def _arrival(after: State, unit: Unit) -> list[str]:
    gifts = [listed(unit.card.abilities)] if unit.card.abilities else []
    health = f"{after.health(unit)} health"
    if isinstance(unit.card, NonPokemon):
        when = "this turn" if can_attack(unit) else "from next turn"
        return [f"it can block at once, and hits for {unit.card.power} {when}", health, *gifts]
    when = f"it fights in {counted(unit.wait, 'turn')}" if unit.wait else "it can fight at once"
    grown = (card for card in after.side(unit.seat).hand if isinstance(card, Pokemon) and grows_from(card, unit, False))
    base = [f"your {card.name} evolves from it" for card in grown][:1]
    debt = [f"it owes {unit.card.retreat} mana next turn"] if unit.owes else []
    return [when, *debt, *base, _paid_hits(unit), health, *gifts]


def _energy(state: State, after: State, seat: Seat) -> str:
    def playable(position: State) -> list[str]:
        return list(dict.fromkeys(a.card for a in useful_actions(position, seat) if isinstance(a, Playing)))

    side, before = after.side(seat), playable(state)
    if opened := [name for name in playable(after) if name not in before]:
        return f"it lets you play {listed(opened[:2], 'or')} now"
    had, total = state.side(seat).mana, f"that makes {len(side.mana)} mana a turn"
    for card in side.hand:
        if len(mana.missing(cost := cheapest_cost(card), side.mana)) < len(mana.missing(cost, had)):
            return f"{total}, towards {card.name}"
    return total


def _use_of(side: Side, card: Pokemon) -> str:
    if base := next((base for base in side.bases if grows_from(card, base, False)), None):
        return f"which evolves from your {base.label}"
    return f"which needs {card.line[-1]}" if card.stage else f"a basic with {card.toughness} health"


def _swap(state: State, free: str, other: str) -> str:
    out, into = state.unit(free), state.unit(other)
    held = f"{listed(ADJECTIVES[kind] for kind in out.conditions)} " if out.conditions else ""
    return f"{into.label} fights now, hitting for {hardest_hit(into.card)}; {held}{out.label} waits {into.wait}"


def _training(state: State, after: State, side: Side, card: Trainer, targets: Sequence[str]) -> Iterator[str]:
    for do, amount in card.amounts.items():
        if do is Do.DRAW:
            yield f"you draw {amount}, and your library keeps {max(0, side.library_size - amount)}"
        elif do is Do.FOSSIL:
            held = [one.name for one in side.hand if isinstance(one, Pokemon) and one.line[-1:] == (FOSSIL,)]
            yield f"your {held[0]} can evolve from it" if held else "a Pokémon that you draw later can evolve from it"
        elif do is Do.SEARCH:
            found = card_named(side, targets[0]) if targets else None
            yield f"it fetches {found.name}, {_use_of(side, found)}" if isinstance(found, Pokemon) else "it finds none"
        elif do is Do.SWITCH:
            yield _swap(state, *targets)
        elif do is Do.HEAL:
            unit = state.unit(targets[0])
            yield f"it heals {unit.label} from {state.health(unit)} to {after.health(after.unit(unit.id))}"
        elif do is Do.CURE:
            unit = state.unit(targets[0])
            yield f"{unit.label} is no longer {listed(ADJECTIVES[kind] for kind in unit.conditions)}"
        else:
            yield f"{state.unit(targets[0]).label} hits for {amount} more this turn"


def _played(state: State, after: State, seat: Seat, command: Playing) -> list[str]:
    side = state.side(seat)
    card = card_named(side, command.card)
    if isinstance(card, Energy):
        return [_energy(state, after, seat)]
    if isinstance(card, Trainer) and isinstance(command, c.PlayCard):
        return list(_training(state, after, side, card, command.targets))
    if not (isinstance(command, c.Evolve) and (old := state.find(command.use.id))):
        return _arrival(after, after.side(seat).units[-1])
    if (new := after.find(old.id)) is None:
        return [f"{old.label} faints, since the new card has too little health"]
    gifts = [f"it gains {ability}" for ability in new.card.abilities if ability not in old.card.abilities]
    return [f"{old.id} goes from {state.health(old)} to {after.health(new)} health", *gifts, _paid_hits(new)]


def effects(state: State, seat: Seat, command: Command) -> list[str]:
    """Of any command but a declaration or a pass, the weightiest first. In a combat, that is how its end changes."""
    match command:
        case c.Retreat(free, other):
            return [_swap(state, free, other)]
        case c.Promote(label):
            unit = state.unit(label)
            body = f"hits for {hardest_hit(unit.card)}, has {state.health(unit)} health"
            return [f"{unit.label} {body}, and skips a wait of {unit.wait}"]
        case c.Debt(label, paid):
            return [f"{state.unit(label).label} {'stays in play' if paid else 'goes to the graveyard'}"]
        case c.Hit(_, blocker):
            odds = forecast(state, command)
            own = [item for item in unit_news(state, odds) if item.startswith(f"{state.unit(blocker).label} ")]
            return [*(own or [f"no harm comes to {blocker}"]), *life_news(state, seat, odds)]
    assert isinstance(command, Playing)
    after = decide(state, seat, command, SeededDice(0)).state  # only a draw rolls, and what it drew is not told
    said = _played(state, after, seat, command)
    goes_on = after.combat and waiting(after) is seat and len(after.units) == len(state.units)
    return [*_turning(state, after, seat), *said] if goes_on else said


def _turning(state: State, after: State, seat: Seat) -> list[str]:
    """How the end of the combat differs."""
    old, new = forecast(state, c.PASS), forecast(after, c.PASS)
    saved = [unit.id for unit in after.side(seat).units if old.faints(unit.id) and not new.faints(unit.id)]
    expected = news(after, seat, old)
    changed = [f"in this combat {item}" for item in news(after, seat, new) if item not in expected]
    return [*(f"it saves {label} from fainting" for label in saved), *changed[:1]]


def hand_words(side: Side) -> str:
    energy = sum(isinstance(card, Energy) for card in side.hand)
    bodies = (one for one in side.hand if isinstance(one, Pokemon | NonPokemon) and not getattr(one, "stage", 0))
    names = list(dict.fromkeys(card.name for card in bodies))
    return f"it has {energy or 'no'} energy, and {listed(names[:3]) if names else 'nothing'} to summon"
