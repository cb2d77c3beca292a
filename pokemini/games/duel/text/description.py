"""A position in words, for plain mode and typed questions."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from pokemini.core.errors import Refused
from pokemini.core.seats import FOE, Seat
from pokemini.core.text import counted, letters_of, listed, percent
from pokemini.games.duel.content.cards import Card, cheapest_cost, in_force
from pokemini.games.duel.content.packs import library
from pokemini.games.duel.rules import commands as c
from pokemini.games.duel.rules.notation import parse
from pokemini.games.duel.rules.odds import Forecast, forecast, span_of
from pokemini.games.duel.rules.state import Fighter, Phase, State, promoter, waiting
from pokemini.games.duel.rules.views import View
from pokemini.games.duel.text import card_text
from pokemini.games.duel.text.narration import result

_ASKED = {
    Phase.OPENING: "keep your hand, or take a mulligan",
    Phase.UPKEEP: "settle a debt: debt ID yes, or no",
    Phase.MAIN: "main step: play, evolve, direct, retreat, attack or pass",
    Phase.BLOCK: "take instant actions, then block or pass",
    Phase.ATTACKERS_WINDOW: "before damage: take instant actions, then pass",
    Phase.DEFENDERS_WINDOW: "before damage: take instant actions, then pass",
    Phase.DAMAGE: "pick the blocker that an attacker hits: hit ID ID",
    Phase.END: "the other player's end step: take instant actions, then pass",
}


def prompt(view: View) -> str:
    state = view.state
    if state.ending:
        return f"{result(state.ending, state.winner)}."
    seat, asked = waiting(state) or state.turn, _ASKED.get(state.phase, "wait")
    if promoter(state):
        asked = "free a waiting Pokémon: promote ID"
    elif state.draft:
        asked = f"{' '.join(map(str, state.draft))} so far: add, done or cancel"
    return f"{seat.title()} to act, {f'turn {state.number}, ' if state.number else ''}{asked}."


def grouped(cards: tuple[Card, ...]) -> str:
    return listed(f"{count} {card.name}" for card, count in Counter(cards).items())


def _fighter_text(state: State, fighter: Fighter) -> str:
    unit = state.unit(fighter.id)
    attack = unit.attack(fighter.attack)
    using = f" with {attack.name}{f' +{fighter.extra * attack.scale}' if fighter.extra else ''}" if attack else ""
    doing = f"blocks {fighter.blocks}" if fighter.blocks else "attacks"
    return f"{unit.label} {doing}{using}{f' at {fighter.target}' if fighter.target else ''}."


def moment(state: State) -> str:
    """The turn is one player's, though the other acts in some of its steps."""
    return f"{state.turn.title()}'s turn {state.number}, {state.phase.step} step" if state.number else "Opening hands"


def board(state: State) -> Iterator[str]:
    options = card_text.options_text(state.rules)
    yield f"{moment(state)}. Played with {listed(options)}."
    for seat in FOE:
        side = state.side(seat)
        yield (
            f"{seat.title()} ({side.deck}): life {side.life}; energy {side.mana or 'none'}, untapped "
            f"{side.ready or 'none'}; {counted(side.hand_size, 'card')} in hand, {side.library_size} in the library."
        )
        yield from (f"  {card_text.unit_text(state, unit)}" for unit in side.units)
        yield from (f"  {fossil.id} {fossil.card.name}: an artifact." for fossil in side.fossils)
        if side.graveyard:
            yield f"  Graveyard: {grouped(side.graveyard)}."
    yield from (_fighter_text(state, fighter) for fighter in state.combat)


def hand(state: State) -> Iterator[str]:
    for seat in FOE:
        if cards := state.side(seat).hand:
            costs = (f" ({cost})" if (cost := cheapest_cost(card)) else "" for card in cards)
            places = (f"{n} {card.name}{cost}" for n, (card, cost) in enumerate(zip(cards, costs, strict=True), 1))
            yield f"{seat.title()}'s hand: {', '.join(places)}."


def about_card(view: View, name: str) -> list[str]:
    state = view.state
    if unit := state.find(name.lower()):
        return [card_text.unit_text(state, unit), *card_text.card_text(unit.card)]
    known = (card for side in (state.red, state.blue) for card in (*side.hand, *side.shown, *side.library))
    card = next((card for card in known if letters_of(card.name) == letters_of(name)), None)
    if card is None and (printed := library().named(name)):
        card = in_force(printed, state.rules.ex, state.rules.scale)
    if card is None:
        raise Refused(
            library().unknown(name).replace("there", "There", 1) if name else "card what? For example: card Pikachu"
        )
    return card_text.card_text(card)


def forecast_text(state: State, odds: Forecast) -> Iterator[str]:
    for seat, chances in odds.life.items():
        if set(chances) != {state.side(seat).life}:
            each = ", ".join(f"{life} ({percent(chance)})" for life, chance in sorted(chances.items()))
            yield f"{seat.title()}'s life goes from {state.side(seat).life} to {each}."
    for label, chances in odds.health.items():
        yield f"{state.unit(label).label} is left with {span_of(chances)}, and faints {percent(odds.faints(label))}."
    for (label, condition), chance in odds.gains.items():
        yield f"{state.unit(label).label} gets {condition} {percent(chance)}."
    if not odds.exact:
        yield "There are many coins, so these are estimates."


def odds(view: View, about: str) -> list[str]:
    """Of `attack ...` or `block ...`; with neither, of the combat as it stands."""
    state = view.state
    if view.seat is None or view.seat is not waiting(state):
        raise Refused("Odds are for the player who must act")
    command = parse(about, view.me) if about else c.Done() if state.draft else c.PASS
    if not (isinstance(command, c.Declare | c.Done) or (state.combat and isinstance(command, c.Pass | c.Hit))):
        raise Refused("Odds of what? For example: odds attack a1:2, or odds block b1=a1")
    unblocked = ["If nothing blocks:"] if state.phase is Phase.MAIN else []
    return [*unblocked, *(list(forecast_text(state, forecast(state, command))) or ["Nothing changes."])]


def _side_summary(state: State, seat: Seat) -> dict[str, Any]:
    side = state.side(seat)
    creatures = [
        {
            "id": unit.id,
            "name": unit.card.name,
            **{
                key: getattr(unit, key)
                for key in ("free", "tapped", "wait", "paid", "damage", "temporary", "conditions")
            },
        }
        for unit in side.units
    ]
    return {
        "deck": side.deck,
        "life": side.life,
        "hand": side.hand_size,
        "library": side.library_size,
        "graveyard": [card.name for card in side.graveyard],
        "energy": side.mana,
        "untapped": side.ready,
        "creatures": creatures,
        "fossils": [fossil.id for fossil in side.fossils],
    }


def summary(state: State) -> dict[str, Any]:
    return {"step": state.phase.step, **{seat.value: _side_summary(state, seat) for seat in FOE}}
