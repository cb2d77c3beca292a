"""Whether a position that a log leads to could have happened. Applying events neither makes nor loses a card."""

from pokemini.core.errors import Impossible, Refused
from pokemini.core.seats import FOE
from pokemini.games.duel.content import mana
from pokemini.games.duel.content.cards import Pokemon
from pokemini.games.duel.content.decks import DECK_SIZE
from pokemini.games.duel.rules.declaring import declaration
from pokemini.games.duel.rules.events import LARGEST
from pokemini.games.duel.rules.state import MOST_WAITING, Phase, State, Unit, seat_of, waiting

LONGEST_GAME = 2 * DECK_SIZE
_OUT_OF_COMBAT = (Phase.OPENING, Phase.UNTAP, Phase.UPKEEP, Phase.DRAW, Phase.MAIN, Phase.END)


def _need(holds: object, otherwise: str) -> None:
    if not holds:
        raise Impossible(otherwise)


def _check_unit(unit: Unit) -> None:
    numbers = (unit.damage, unit.temporary, unit.boost, *unit.conditions.values())
    _need(all(0 <= number <= LARGEST for number in numbers), f"{unit.label} has an impossible count")
    _need(len(unit.paid) <= mana.MOST and not unit.paid.strip(mana.TYPES), f"{unit.label} has impossible mana")
    _need(isinstance(unit.card, Pokemon) or not (unit.wait or unit.paid), f"{unit.label} is not a Pokémon")


def check(state: State) -> None:
    _need(state.number <= LONGEST_GAME, "no library lasts so many turns")
    _need(not (state.combat and state.phase in _OUT_OF_COMBAT), "there is no combat in this step")
    for seat in FOE:
        side = state.side(seat)
        _need(side.life >= -LARGEST, f"{seat} has lost too much life")
        _need(len(side.non_free) <= MOST_WAITING, f"{seat} has too many waiting Pokémon")
    for unit in state.units:
        _check_unit(unit)
    for fighter in state.combat:
        unit = state.unit(fighter.id)
        _need(fighter.attack <= len(unit.attacks), f"{unit.label} has no such attack")
        _need(bool(fighter.blocks) == (seat_of(fighter.id) is not state.turn), f"{unit.label} is on the wrong side")
        _need(not fighter.hits or state.phase is Phase.DAMAGE, "a blocker is picked in the damage step")
        _need(max(len(fighter.target), len(fighter.blocks)) <= 3, "that is no label")
    if state.draft and (declarer := waiting(state)):
        _need(state.phase in (Phase.MAIN, Phase.BLOCK), "nothing is declared in this step")
        _need(not any(use.extra.strip(mana.TYPES) for use in state.draft), "that is not mana")
        try:
            declaration(state, declarer, state.draft)
        except Refused as refusal:
            raise Impossible(str(refusal)) from None
