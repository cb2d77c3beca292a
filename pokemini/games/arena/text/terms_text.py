"""A battle's perks and its leader's rule in words, generated so that they cannot disagree with play."""

from collections.abc import Mapping

from pokemini.core.text import counted, sentence
from pokemini.games.arena.content.cards import Perk
from pokemini.games.arena.content.enums import BLUE, FOE, RED, Seat
from pokemini.games.arena.content.terms import Terms
from pokemini.games.arena.rules.state import State
from pokemini.games.arena.text.card_text import TERRAIN_NOTES, rules_text

YOU = "you"
_SEATS = {seat: seat.title() for seat in FOE}


def perks_of(terms: Terms, seat: Seat) -> list[Perk]:
    """Without the one that is part of the leader's rule."""
    return [perk for perk in terms.side(seat).perks if perk.name != terms.rule]


def rule_text(
    terms: Terms, names: Mapping[Seat, str] = _SEATS, otherwise: str = "The leader chooses the ground."
) -> str:
    parts = []
    for seat in FOE:
        side = terms.side(seat)
        if side.lasts:
            parts.append(f"{names[seat]} will win by lasting to the end of turn {side.lasts}")
        if side.score and terms.red.score != terms.blue.score:
            parts.append(f"{names[seat]} will start with {counted(side.score, 'point')}")
    if terms.red.score == terms.blue.score > 0:
        parts.append(f"both sides start with {counted(terms.red.score, 'point')}")
    if terrain := terms.spreads:
        often = f"every {terms.every} turns" if terms.every > 1 else "every turn"
        parts.append(f"{terrain.label} spreads by a cell {often} ({TERRAIN_NOTES[terrain]})")
    ruled = {seat: perk for seat in FOE for perk in terms.side(seat).perks if perk.name == terms.rule}
    for seat, perk in list(ruled.items())[:1]:
        whose = (
            "every Pokémon"
            if len(ruled) > 1
            else "each of your Pokémon"
            if names[seat] == YOU
            else f"each of {names[seat]}'s Pokémon"
        )
        text = rules_text(perk)
        text = text.removeprefix("Its ") if perk.adds and not perk.effects else text
        parts.append(f"for {whose}, {text[:1].lower()}{text[1:]}")
    return " ".join(map(sentence, parts)) or otherwise


def terms_lines(terms: Terms | None) -> list[tuple[str, str]]:
    """Each title with its text."""
    if terms is None:
        return []
    rule = [(f"The leader's rule, {terms.rule}", rule_text(terms))] if terms.rule else []
    perks = ((seat, perk) for seat in (RED, BLUE) for perk in perks_of(terms, seat))
    return [*rule, *((f"{seat.title()}'s perk {perk.name}", rules_text(perk)) for seat, perk in perks)]


def countdown(state: State) -> str:
    """What the rule will do next, and when."""
    if (terms := state.terms) is None or state.winner:
        return ""
    for seat in FOE:
        if last := terms.side(seat).lasts:
            return f"{seat.title()} wins after turn {last}"
    if terms.spreads and state.arena.board.beside(terms.spreads):
        return f"{terms.spreads.label} spreads after turn {state.number + -state.number % terms.every}"
    return ""
