"""What can be done with the card under the cursor, each choice in a row."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pokemini.core.dice import SeededDice
from pokemini.core.errors import Refused
from pokemini.core.fast_copy import evolve
from pokemini.core.seats import Seat
from pokemini.core.text import Line, Span, joined, line, plain, sentence
from pokemini.games.duel.content import mana
from pokemini.games.duel.content.cards import Card, Do, Energy, Pokemon, Trainer, cheapest_cost
from pokemini.games.duel.rules import commands as c
from pokemini.games.duel.rules.commands import Command, Use
from pokemini.games.duel.rules.costs import direct_cost, summoning_costs
from pokemini.games.duel.rules.declaring import cost_of, extra_of
from pokemini.games.duel.rules.hit_damage import power
from pokemini.games.duel.rules.odds import forecast
from pokemini.games.duel.rules.plays import candy_of, grows_from, retreat_cost
from pokemini.games.duel.rules.state import WAIT, State, Unit, seat_of
from pokemini.games.duel.rules.turn import decide
from pokemini.games.duel.rules.worth_doing import card_named, payment_merit
from pokemini.games.duel.text import card_text
from pokemini.games.duel.ui import previews
from pokemini.games.duel.ui.cards import price, symbols
from pokemini.ui.toolkit.layout import cell_width, fit, quiet, right, strong

Paying = c.PlayCard | c.Evolve | c.Direct | c.Retreat | c.Debt
_BLOCK_COLUMN, _NARROWEST_ROW = 22, 50


class Offer(NamedTuple):
    row: Line
    about: str
    marked: tuple[str, ...] = ()
    card: Card | None = None


def refusal(state: State, seat: Seat, command: Command) -> Refused | None:
    try:
        decide(state, seat, command, SeededDice(0))
    except Refused as refused:
        return refused
    return None


def why_not(state: State, seat: Seat, card: Card) -> Refused:
    """For a card in hand that has no offer."""
    side = state.side(seat)
    attempt: Command = c.PlayCard(card.name)
    if isinstance(card, Pokemon) and card.stage:
        candies = (False, True) if candy_of(state, seat) else (False,)
        fits = [(base, candy) for candy in candies for base in side.bases if grows_from(card, base, candy)]
        if not fits:
            return Refused(
                f"It needs your {card.line[-1]} in play, or {direct_cost(card)} to summon it directly", "D28"
            )
        attempt = c.Evolve(Use(fits[0][0].id, 0), card.name, fits[0][1])
    elif isinstance(card, Trainer) and not mana.missing(card.cost, side.ready) and (card.instant or not state.combat):
        lacking = {
            Do.HEAL: "None of your creatures has lasting damage",
            Do.CURE: "None of your creatures has a condition",
            Do.BOOST: "None of your creatures can use it now",
            Do.SWITCH: "It needs a free Pokémon and a waiting one, in your main step",
            Do.SKIP_STAGE: "It needs a stage 2 in hand, its basic in play, and mana for both",
        }
        if reason := next((lacking[do] for do in card.amounts if do in lacking), None):
            return Refused(reason, "D47")
    elif isinstance(card, Trainer) and mana.missing(card.cost, side.ready):
        return Refused(f"{card.name} costs {card.cost}, which is more than you have untapped", "D4")
    return refusal(state, seat, attempt) or Refused(f"{card.name} cannot be played now")


def _costs(state: State, seat: Seat, command: Paying) -> Iterable[str]:
    if isinstance(command, c.Retreat | c.Debt):
        owes = isinstance(command, c.Retreat) or command.paid
        return [retreat_cost(state.unit(command.free if isinstance(command, c.Retreat) else command.id)) * owes]
    card = card_named(state.side(seat), command.card)
    if not isinstance(card, Pokemon):
        return [cheapest_cost(card)]
    if isinstance(command, c.Direct):
        return [direct_cost(card)]
    return [cost for cost in summoning_costs(card) if len(cost) == len(command.pay or "")]


def payments(state: State, seat: Seat, command: Command) -> list[Command]:
    """The command with each way of paying as much, the usual one first."""
    if not isinstance(command, Paying):
        return [command]
    ways = [way for cost in _costs(state, seat, command) for way in mana.ways(cost, state.side(seat).ready) if way]
    usual, *others = [evolve(command, pay=way) for way in dict.fromkeys(filter(None, [command.pay, *ways]))] or [
        command
    ]
    return [usual, *(other for other in others[:20] if not refusal(state, seat, other))]


def _tap(paid: str | None) -> Line:
    return price(paid) if paid else line(Span("no cost", "good"))


def _named(state: State, label: str) -> Span:
    thing = next(thing for side in (state.red, state.blue) for thing in side.bases if thing.id == label)
    return Span(thing.label, f"edge-{seat_of(label)}")


def _use_words(state: State, unit: Unit, use: Use) -> Line:
    attack, cost = unit.attack(use.attack), mana.tidy(cost_of(unit, use.attack) + use.extra)
    if attack is None:
        return line(quiet("no attack")) if unit.attacks else line("hits for ", strong(power(unit, None)))
    extra = extra_of(unit, use.attack, mana.payment(cost, state.side(unit.seat).ready) or "")
    hit = f"{power(unit, attack, extra)}{'x' if Do.COINS in attack.amounts else ''}"
    return line(
        attack.name,
        " ",
        line("at ", _named(state, use.target)) if use.target else strong(hit),
        " ",
        price(cost or card_text.PAID),
    )


def _joining(state: State, use: Use, draft: Sequence[Use]) -> Offer:
    unit = state.unit(use.id)
    attack = unit.attack(use.attack)
    about = (
        card_text.effects_text(unit.card, attack, state.rules.counters)
        if attack and isinstance(unit.card, Pokemon)
        else ""
    )
    if not use.blocks:
        return Offer(line("Attack: ", _use_words(state, unit, use)), about, (use.target,) if use.target else ())
    alone = evolve(state, combat=tuple(fighter for fighter in state.combat if fighter.id == use.blocks))
    odds = forecast(alone, c.Declare((*(other for other in draft if other.blocks == use.blocks), use)))
    words = line(Span(use.blocks, f"edge-{state.turn}"), ": ", _use_words(state, unit, use), "  ")
    outcome = previews.fates(state, odds, [use.blocks, use.id, use.target]) or line(quiet("no harm"))
    row = line(fit(words, max(_BLOCK_COLUMN, cell_width(words))), outcome)
    in_full = f": {plain(outcome)}" if cell_width(row) > _NARROWEST_ROW else ""
    about = f"It blocks {state.unit(use.blocks).label}{in_full}. {about and sentence(about)}"
    return Offer(row, about, (use.blocks,))


def _summoning(state: State, seat: Seat, card: Pokemon, command: c.PlayCard | c.Evolve | c.Direct) -> Offer:
    paid = command.pay or ""
    frees = (line(attack.name, " ", price(card_text.price_text(card, paid, attack))) for attack in card.attacks)
    terms = line(quiet("pay "), fit(symbols(paid), max(6, len(paid) + 1)), joined(quiet(", "), frees))
    unit = state.find(command.use.id) if isinstance(command, c.Evolve) else None
    enters = f"It will wait {WAIT} turns." if state.side(seat).has_free else "It is free at once, and may attack."
    if isinstance(command, c.Direct):
        debt = f" Pay {mana.ANY * card.retreat} next turn, or lose it." if card.retreat else ""
        return Offer(line("Summon directly, for ", symbols(paid)), f"It can never evolve.{debt} {enters}")
    if isinstance(command, c.PlayCard):
        return Offer(terms, f"What you pay stays on it, and pays for its attacks. {enters}")
    label, candy = command.use.id, candy_of(state, seat) if command.candy else None
    about = f"This replaces its old payment of {unit.paid}." if unit else enters
    about += f" {candy.name} costs {candy.cost} more." if candy else ""
    if unit and state.fighter(label):
        terms = line(
            quiet("pay "),
            fit(symbols(paid), 6),
            "then ",
            _use_words(state, evolve(unit, card=card, paid=paid), command.use),
        )
    return Offer(line(fit(Span(label, f"edge-{seat}"), len(label) + 1), terms), about, (label,), card)


def offer(state: State, seat: Seat, command: Command, draft: Sequence[Use] = ()) -> Offer:
    match command:
        case c.Add(use):
            return _joining(state, use, draft)
        case c.Retreat(free, other, pay):
            about = f"{free} takes over the wait of {state.unit(other).wait}, and {other} is free at once."
            return Offer(line("Retreat, for ", _named(state, other), " ", _tap(pay)), about, (other,))
        case c.Promote(label):
            return Offer(line(_named(state, label), quiet(f"  {card_text.posture(state.unit(label))}")), "", (label,))
        case c.Debt(label, paid, pay):
            row = (
                line("Pay for ", _named(state, label), " ", _tap(pay))
                if paid
                else line("Let ", _named(state, label), " go")
            )
            return Offer(row, "A directly summoned Pokémon owes its retreat cost, once.", (label,))
        case c.Hit(attacker, blocker):
            outcome = previews.fates(state, forecast(state, command), [blocker]) or quiet("no harm")
            return Offer(line(f"{attacker} hits ", fit(_named(state, blocker), 19), outcome), "", (blocker, attacker))
        case c.PlayCard() | c.Evolve() | c.Direct():
            card = card_named(state.side(seat), command.card)
            if isinstance(card, Pokemon):
                return _summoning(state, seat, card, command)
            assert isinstance(command, c.PlayCard)
            if isinstance(card, Trainer) and Do.SEARCH in card.amounts and command.targets:
                found = card_named(state.side(seat), command.targets[0])
                row = line(fit(found.name, 13), fit(quiet(card_text.kind_text(found)), 28), right(_tap(command.pay), 7))
                return Offer(row, "", card=found)
            targets = joined(" and ", (_named(state, label) for label in command.targets))
            return Offer(
                line(targets or card.name, "  ", "" if isinstance(card, Energy) else _tap(command.pay)),
                "",
                command.targets,
            )
    raise AssertionError(command)


def proposed(state: State, seat: Seat, commands: Sequence[Command]) -> int:
    """The cheapest payment that covers the most attacks, or the attack that hits hardest for the least."""

    def merit(command: Command) -> tuple[float, ...]:
        if isinstance(command, c.Add):
            unit, use = state.unit(command.use.id), command.use
            foes = use.target[:1] not in ("", use.id[0])
            return 1, power(unit, unit.attack(use.attack)) + 0.5 * foes + (0.1 if use.attack else 0) - 0.01 * len(
                use.extra
            )
        card = card_named(state.side(seat), command.card) if isinstance(command, c.PlayCard | c.Evolve) else None
        if isinstance(card, Pokemon) and isinstance(command, c.PlayCard | c.Evolve):
            named = command.use.attack or 0 if isinstance(command, c.Evolve) else 0
            return 0, *payment_merit(card, command.pay or ""), named
        return (0,)

    return max(range(len(commands)), key=lambda index: merit(commands[index]))
