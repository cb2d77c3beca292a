"""Playing cards from the hand, and retreating. Each rule refuses before it yields anything."""

from pokemini.core.errors import Refused
from pokemini.core.fast_copy import evolve
from pokemini.core.seats import Seat
from pokemini.games.duel.content import mana
from pokemini.games.duel.content.cards import FOSSIL, Card, Do, Energy, NonPokemon, Pokemon, Trainer
from pokemini.games.duel.rules import conditions
from pokemini.games.duel.rules import events as ev
from pokemini.games.duel.rules.commands import Direct, Evolve, PlayCard, Retreat, as_word
from pokemini.games.duel.rules.costs import direct_cost, pay_for, pay_for_pokemon
from pokemini.games.duel.rules.declaring import attack_named, cost_of, own_unit, priced
from pokemini.games.duel.rules.events import Events, Playing
from pokemini.games.duel.rules.losses import draw
from pokemini.games.duel.rules.state import LETTER, MOST_WAITING, WAIT, Fossil, Phase, Side, State, Unit


def _held(side: Side, name: str) -> Card:
    for card in side.hand:
        if card.name == name:
            return card
    raise Refused(f"There is no {name} in your hand", "D3")


def in_main(state: State, seat: Seat) -> bool:
    return state.phase is Phase.MAIN and seat is state.turn


def _need_main(state: State, seat: Seat, what: str, rule: str = "D6") -> None:
    if not in_main(state, seat):
        raise Refused(f"{what} only in your own main step", rule)


def has_room(side: Side) -> bool:
    """D20."""
    return len(side.non_free) < MOST_WAITING


def _wait_on_entering(side: Side) -> int:
    """D18 to D20."""
    if not has_room(side):
        raise Refused("You have five waiting Pokémon, and there is no room for a sixth", "D20")
    return WAIT if side.has_free else 0


def paying(seat: Seat, tapped: str) -> Events:
    if tapped:
        yield ev.Paid(seat, tapped)


def _new_label(state: State, seat: Seat) -> str:
    return f"{LETTER[seat]}{state.side(seat).labels + 1}"


def play_card(play: Playing, seat: Seat, command: PlayCard) -> Events:
    state = play.state
    side = state.side(seat)
    card = _held(side, command.card)
    if isinstance(card, Pokemon) and card.stage:
        raise Refused(f"{card.name} evolves from {card.line[-1]}; use evolve, or direct", "D28")
    if not (isinstance(card, Trainer) and card.instant):
        _need_main(state, seat, f"{card.name} is played")
    if isinstance(card, Trainer) and Do.FOSSIL not in card.amounts:
        yield from _trainer(play, seat, card, command)
    elif command.targets:
        raise Refused(f"{card.name} takes no target", "D3")
    elif isinstance(card, Energy):
        if state.energy_played:
            raise Refused("You have played an energy this turn", "D4")
        pay_for(card.name, "", side.ready, command.pay, "D4")
        yield ev.EnergyPlayed(seat, card.name)
    elif isinstance(card, NonPokemon | Trainer):
        yield ev.Paid(seat, pay_for(card.name, card.cost, side.ready, command.pay, "D4"))
        yield ev.Entered(_new_label(state, seat), card.name)
    else:
        wait, paid = _wait_on_entering(side), pay_for_pokemon(card, side.ready, command.pay, "D23")
        yield ev.Paid(seat, paid)
        yield ev.Entered(_new_label(state, seat), card.name, paid, wait)


def _swap(state: State, seat: Seat, free: str, other: str) -> Unit:
    unit, waiting = own_unit(state, seat, free, "D21"), own_unit(state, seat, other, "D21")
    if not unit.free or not waiting.wait:
        raise Refused("Name a free Pokémon, and then a waiting one", "D21")
    return unit


def _check_targets(state: State, seat: Seat, card: Trainer, targets: tuple[str, ...]) -> None:
    if Do.SKIP_STAGE in card.amounts:
        raise Refused(f"{card.name} goes with a stage 2 card: evolve ID CARD candy", "D47")
    findable = [c.name for c in state.side(seat).library if isinstance(c, Pokemon)] if Do.SEARCH in card.amounts else []
    wanted = (
        ["ID", "ID"] if Do.SWITCH in card.amounts else ["NAME"] if findable else (["ID"] if card.needs_creature else [])
    )
    if len(targets) != len(wanted):
        raise Refused(f"Write it like this: {' '.join(['play', as_word(card.name), *wanted])}", "D47")
    if Do.SWITCH in card.amounts:
        _swap(state, seat, *targets)
    elif findable and targets[0] not in findable:
        raise Refused(f"{targets[0]} is not a Pokémon in your library", "D47")
    elif card.needs_creature:
        own_unit(state, seat, targets[0], "D47")


def _trainer(play: Playing, seat: Seat, card: Trainer, command: PlayCard) -> Events:
    targets = command.targets
    _check_targets(play.state, seat, card, targets)
    yield ev.Paid(seat, pay_for(card.name, card.cost, play.state.side(seat).ready, command.pay, "D4"))
    yield ev.TrainerPlayed(seat, card.name)
    for do, amount in card.amounts.items():
        if do is Do.HEAL:
            yield ev.Healed(targets[0], min(amount, play.state.unit(targets[0]).damage))
        elif do is Do.CURE:
            yield from conditions.cure(play.state.unit(targets[0]))
        elif do is Do.BOOST:
            yield ev.Boosted(targets[0], amount)
        elif do is Do.DRAW:
            yield from draw(play, seat, amount)
        elif do is Do.SWITCH:
            yield ev.Swapped(targets[0], targets[1])
        elif targets:
            yield ev.Found(seat, targets[0])


def summon_directly(play: Playing, seat: Seat, command: Direct) -> Events:
    side = play.state.side(seat)
    card = _held(side, command.card)
    if not isinstance(card, Pokemon) or not card.stage:
        raise Refused(f"{card.name} is not an evolved card; use play", "D29")
    _need_main(play.state, seat, f"{card.name} is summoned")
    wait = _wait_on_entering(side)
    paid = pay_for(f"{card.name} with nothing beneath it", direct_cost(card), side.ready, command.pay, "D29", True)
    yield ev.Paid(seat, paid)
    yield ev.Entered(_new_label(play.state, seat), card.name, paid, wait, direct=True)


def grows_from(card: Pokemon, base: Unit | Fossil, candy: bool) -> bool:
    if len(card.line) < 1 + candy:
        return False
    before = card.line[-1 - candy]
    if isinstance(base, Fossil):
        return before == FOSSIL
    return base.card.name == before and bool(base.attacks) and not base.direct


def candy_of(state: State, seat: Seat) -> Trainer | None:
    """The cheapest card in hand that could skip a stage now."""
    trainers = (card for card in state.side(seat).hand if isinstance(card, Trainer) and Do.SKIP_STAGE in card.amounts)
    return min((c for c in trainers if c.instant or in_main(state, seat)), key=lambda c: len(c.cost), default=None)


def _base(state: State, seat: Seat, card: Pokemon, command: Evolve) -> Unit | Fossil:
    label = command.use.id
    fossil = next((fossil for fossil in state.side(seat).fossils if fossil.id == label), None)
    base = fossil or own_unit(state, seat, label, "D28")
    if isinstance(base, Unit) and base.direct:
        raise Refused(f"{base.label} was summoned directly, so it can never evolve", "D29")
    if command.candy and not grows_from(card, base, True):
        raise Refused(f"{base.label} is not two stages before {card.name}", "D47")
    if not grows_from(card, base, command.candy):
        raise Refused(f"{card.name} evolves from {card.line[-1]}, not from {base.label}", "D28")
    return base


def evolve_card(play: Playing, seat: Seat, command: Evolve) -> Events:
    state, use = play.state, command.use
    side = state.side(seat)
    card = _held(side, command.card)
    if not isinstance(card, Pokemon) or not card.stage:
        raise Refused(f"{card.name} is not an evolved card; use play", "D28")
    base, fighter = _base(state, seat, card, command), state.fighter(use.id)
    candy = candy_of(state, seat) if command.candy else None
    if command.candy and candy is None:
        raise Refused("You hold no trainer that can skip a stage now", "D47")
    if use.blocks or (not fighter and (use.extra or use.target or (use.attack or 0) > 1)):
        raise Refused("Evolving names an attack only in combat, and never a block; pay names the mana", "D28")
    wait = _wait_on_entering(side) if isinstance(base, Fossil) else 0
    fee = candy.cost if candy else ""
    paid = pay_for_pokemon(card, mana.without(side.ready, fee), command.pay, "D28")
    rest, named = mana.without(side.ready, paid), None
    if fighter and isinstance(base, Unit):
        grown = evolve(base, card=card, paid=paid)
        number = attack_named(state, grown, use)
        if fighter.target and not fighter.blocks and number and not use.target:
            raise Refused(f"{base.label} aimed its attack, so it must choose another aimed attack, or none", "D28")
        if candy:
            pay_for(
                f"{candy.name} with that attack", mana.tidy(fee + cost_of(grown, number) + use.extra), rest, None, "D47"
            )
        named = priced(state, [(grown, use)], mana.without(rest, fee))
        rest = mana.without(rest, named.tapped)
    if candy:
        yield ev.Paid(seat, pay_for(candy.name, fee, rest, None, "D47"))
        yield ev.TrainerPlayed(seat, candy.name)
    yield ev.Paid(seat, paid)
    yield (
        ev.Entered(base.id, card.name, paid, wait) if isinstance(base, Fossil) else ev.Evolved(base.id, card.name, paid)
    )
    if named:
        yield from paying(seat, named.tapped)
        yield from named.fighters


def retreat_cost(unit: Unit) -> str:
    return mana.ANY * unit.card.retreat if isinstance(unit.card, Pokemon) else ""


def retreat(play: Playing, seat: Seat, command: Retreat) -> Events:
    state = play.state
    _need_main(state, seat, "You may retreat", "D21")
    unit = _swap(state, seat, command.free, command.other)
    if state.retreated:
        raise Refused("You have retreated this turn", "D21")
    yield from paying(seat, pay_for("The retreat", retreat_cost(unit), state.side(seat).ready, command.pay, "D21"))
    yield ev.Swapped(command.free, command.other, retreat=True)
