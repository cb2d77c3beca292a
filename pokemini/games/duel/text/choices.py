"""Duel by ear: `status`, and the few distinct things worth doing."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from pokemini.core.errors import Refused
from pokemini.core.game import Alternative
from pokemini.core.seats import FOE, Seat
from pokemini.core.text import counted, listed, normalise
from pokemini.games.duel.content.cards import Ability, Do, Energy, Pokemon, Trainer, cheapest_cost
from pokemini.games.duel.rules import commands as c
from pokemini.games.duel.rules.commands import Command, Use
from pokemini.games.duel.rules.costs import direct_cost
from pokemini.games.duel.rules.declaring import blockable, declaration, guards_against
from pokemini.games.duel.rules.hit_damage import mean_power, power
from pokemini.games.duel.rules.legal import legal
from pokemini.games.duel.rules.odds import Forecast, forecast
from pokemini.games.duel.rules.plays import grows_from, retreat_cost
from pokemini.games.duel.rules.state import WINDOWS, Fighter, Phase, State, promoter
from pokemini.games.duel.rules.views import View
from pokemini.games.duel.rules.worth_doing import (
    card_named,
    extra_in,
    hardest_attack,
    hardest_block,
    payment_merit,
    useful_actions,
)
from pokemini.games.duel.text import prospects
from pokemini.games.duel.text.card_search import hardest_hit
from pokemini.games.duel.text.card_text import attack_words, mana_words
from pokemini.games.duel.text.description import moment
from pokemini.games.duel.text.narration import result

HELP = ("choices all", "the same as choices, with every payment, target, and lone attacker or blocker")
_FEW = 3  # of one card's ways, or of lone attackers or blockers
Uses = tuple[Use, ...]


def status(view: View) -> str:
    state = view.state
    seat = view.seat or state.turn
    sides = []
    for who in (seat, FOE[seat]):
        side = state.side(who)
        able = sum(not unit.tapped for unit in side.units)
        creatures = counted(len(side.units), "creature") + (f", {able} untapped" if side.units else "")
        energy = f"{len(side.ready)} of {len(side.mana)} mana"
        low = f", {side.library_size} left to draw" if side.library_size < 10 else ""
        name = "You" if who is view.seat else who.title()
        sides.append(f"{name}: life {max(0, side.life)}, {creatures}, {energy}, {side.hand_size} in hand{low}.")
    return " ".join([f"{result(state.ending, state.winner) if state.ending else moment(state)}.", *sides])


def _cost(state: State, seat: Seat, command: Command) -> str:
    if isinstance(command, c.Retreat):
        return retreat_cost(state.unit(command.free))
    if isinstance(command, c.Debt):
        return retreat_cost(state.unit(command.id)) * command.paid
    if not isinstance(command, prospects.Playing):
        return ""
    card = card_named(state.side(seat), command.card)
    direct = isinstance(command, c.Direct) and isinstance(card, Pokemon) and direct_cost(card)
    return command.pay or direct or cheapest_cost(card)


def _deed(state: State, seat: Seat, command: Command) -> Alternative:
    cost = _cost(state, seat, command)
    price = [f"costs {mana_words(cost)}"] if cost else []
    return Alternative([str(command)], "; ".join([*price, *prospects.effects(state, seat, command)]))


def _distinct(state: State, seat: Seat, actions: Iterable[Command]) -> Iterator[Command]:
    """For each card and place, its fullest payment and its cheapest; for each trainer, a few targets."""
    side, groups = state.side(seat), dict[object, list[Command]]()
    for action in actions:
        place = action.use.id if isinstance(action, c.Evolve) else ""
        groups.setdefault((type(action), getattr(action, "card", ""), place), []).append(action)

    def merit(action: Command) -> tuple[float, ...]:
        if isinstance(action, c.Retreat):
            return (hardest_hit(state.unit(action.other).card) - hardest_hit(state.unit(action.free).card),)
        assert isinstance(action, prospects.Playing)
        card = card_named(side, action.card)
        if isinstance(card, Pokemon):
            named = action.use.attack or 0 if isinstance(action, c.Evolve) else 0
            return *payment_merit(card, action.pay or ""), named
        if isinstance(card, Trainer) and Do.SEARCH in card.amounts and isinstance(action, c.PlayCard):
            found = card_named(side, action.targets[0]) if action.targets else None
            if isinstance(found, Pokemon):
                return any(grows_from(found, base, False) for base in side.bases), -found.stage, found.toughness
        return (0,)

    for group in groups.values():
        ranked = sorted(group, key=merit, reverse=True)
        if getattr(ranked[0], "pay", None):
            yield from dict.fromkeys([ranked[0], min(ranked, key=lambda action: len(_cost(state, seat, action)))])
        else:
            yield from ranked[: 1 if isinstance(ranked[0], c.Retreat) else _FEW]


def _use_words(state: State, use: Use) -> str:
    unit = state.unit(use.id)
    attack = unit.attack(use.attack)
    hit = power(unit, attack, extra_in(state, unit, use))
    if isinstance(unit.card, Pokemon):
        how = f"with {attack_words(unit.card, attack, hit)}" if attack else "with no attack"
    else:
        how = f"for {hit}"
    on = f" blocks {state.unit(use.blocks).label}" if use.blocks else ""
    return f"{unit.label}{on} {how}{f', at {state.unit(use.target).label}' if use.target else ''}"


def _declared(state: State, seat: Seat, uses: Uses) -> str:
    """Who goes, what it costs, and what comes of it."""
    tapped = declaration(state, seat, uses).tapped
    who = "; ".join(_use_words(state, use) for use in uses) + (f"; costs {mana_words(tapped)}" if tapped else "")
    outcome = listed(prospects.news(state, seat, forecast(state, c.Declare(uses))))
    if seat is not state.turn:
        return f"{who}. Then {outcome}"
    if not any(guards_against(state, state.unit(use.id)) for use in uses if not use.target):
        return f"{who}. Nothing can block, so {outcome}"
    risks = "; ".join(map(str, prospects.risks(state, uses)[:2])) or "No one blocker can knock out an attacker"
    return f"{who}. If unblocked, {outcome}. {risks}"


def _attacks(state: State, seat: Seat, every: bool) -> Iterator[Uses]:
    """All of them; all, aiming where they can; those that risk nothing; and each alone."""
    units = state.side(seat).units
    yield (everyone := hardest_attack(state, units))
    yield hardest_attack(state, units, aim=True)
    at_risk = {risk.attacker.id for risk in prospects.risks(state, everyone)}
    yield tuple(use for use in everyone if use.id not in at_risk)
    if every:
        yield from ((a.use,) for a in legal(state) if isinstance(a, c.Add) and a.use.target[:1] != a.use.id[0])
    elif len(everyone) <= _FEW:
        yield from ((use,) for use in everyone)
    else:
        yield tuple(use for use in everyone if state.unit(use.id).has(Ability.TIRELESS))


def _blocks(state: State, every: bool) -> Iterator[Uses]:
    """Against all that can be; only where the blocker lives; only where the attacker faints; and lone blocks."""

    def hit(fighter: Fighter) -> float:
        unit = state.unit(fighter.id)
        return mean_power(unit, unit.attack(fighter.attack), fighter.extra)

    coming = [f.id for f in sorted(state.attackers, key=hit, reverse=True) if blockable(state, f)]
    lone = [
        hardest_block(state, guard, label) for label in coming for guard in guards_against(state, state.unit(label))
    ]
    odds = {use: forecast(state, c.Declare((use,))) for use in lone}

    def those(wanted: Callable[[Use, Forecast], object]) -> Uses:
        chosen: list[Use] = []
        for label in coming:
            idle = (use for use in lone if use.blocks == label and all(use.id != other.id for other in chosen))
            fitting = [use for use in idle if wanted(use, odds[use])]
            if best := max(fitting, key=lambda use: odds[use].faints(label) - odds[use].faints(use.id), default=None):
                chosen.append(hardest_block(state, state.unit(best.id), label, chosen))
        return tuple(chosen)

    yield those(lambda use, result: True)
    yield those(lambda use, result: not result.faints(use.id))
    yield those(lambda use, result: result.faints(use.blocks))
    if coming and not any(odds[use].faints(coming[0]) == 1 for use in lone):
        gang: list[Use] = []
        for guard in guards_against(state, state.unit(coming[0])):
            gang.append(hardest_block(state, guard, coming[0], gang))
        if gang and forecast(state, c.Declare(tuple(gang))).faints(coming[0]):
            yield tuple(gang)
    if every or len(lone) <= _FEW:
        yield from ((use,) for use in lone)


def _passing(state: State, seat: Seat) -> str:
    if state.combat:
        start = "no block" if state.phase is Phase.BLOCK else "go on"
        return f"{start}; {listed(prospects.news(state, seat, forecast(state, c.PASS)))}"
    return "end the turn without attacking" if state.phase is Phase.MAIN else "begin your turn"


def choices(view: View, about: str) -> Sequence[Alternative]:
    if normalise(about) not in ("", "all"):
        raise Refused("Type choices, or choices all")
    state, seat, every = view.state, view.seat or view.state.turn, bool(about)
    if state.phase is Phase.OPENING:
        keep = Alternative(["keep"], prospects.hand_words(view.me))
        return [keep, Alternative(["mulligan"], "draw seven new cards, once; 2 to 5 energy is a good hand")]
    if promoter(state) or state.phase not in WINDOWS:
        return [_deed(state, seat, command) for command in view.legal]
    if state.draft:
        outcome = listed(prospects.news(state, seat, forecast(state, c.Done())))
        return [Alternative(["done"], f"as it stands, {outcome}"), Alternative(["cancel"], "choose again")]
    actions = useful_actions(state, seat)
    energies = [a for a in actions if isinstance(a, c.PlayCard) and isinstance(card_named(view.me, a.card), Energy)]
    if energies and not every:  # it costs nothing, and changes all the rest
        return [_deed(state, seat, action) for action in energies]
    found = [_deed(state, seat, action) for action in (actions if every else _distinct(state, seat, actions))]
    if state.phase in (Phase.MAIN, Phase.BLOCK):
        sets = _attacks(state, seat, every) if state.phase is Phase.MAIN else _blocks(state, every)
        distinct = {frozenset(uses): uses for uses in sets if uses}.values()
        found += [Alternative([str(c.Declare(uses))], _declared(state, seat, uses)) for uses in distinct]
    return [*found, Alternative(["pass"], _passing(state, seat))]
