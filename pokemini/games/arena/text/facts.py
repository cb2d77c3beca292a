"""Short phrases that read well aloud, about a cell, an attack and the foe's answer."""

from collections.abc import Sequence

from pokemini.core.text import listed, percent
from pokemini.games.arena.content.enums import FOE, Condition, Seat, Terrain
from pokemini.games.arena.rules import previews
from pokemini.games.arena.rules.attack_plan import distance
from pokemini.games.arena.rules.end_phase import MAGMA_DAMAGE, scorching_cells
from pokemini.games.arena.rules.flags import next_actors
from pokemini.games.arena.rules.previews import AttackPreview
from pokemini.games.arena.rules.state import Pokemon, State
from pokemini.games.arena.rules.stats import home_ground
from pokemini.games.arena.text.card_text import deeds_text
from pokemini.grid.cells import Cell, gap_squared


def bearing(start: Cell, end: Cell) -> str:
    """In cells. Row 1 is north, and column a is west."""
    dx, dy = end.x - start.x, end.y - start.y
    ways = ((dx, "east" if dx > 0 else "west"), (dy, "south" if dy > 0 else "north"))
    return " ".join(f"{abs(by)} {way}" for by, way in ways if by) or "here"


def away(cell: Cell, goal: Cell) -> str:
    return f"{distance(cell, goal)} in from" if gap_squared(cell, goal) else "beside"


def is_scorched(state: State, seat: Seat) -> bool:
    return state.arena.board.grid.has(scorching_cells(state, seat), state.side(seat).cell)


def ground(state: State, seat: Seat) -> str:
    """What this side's figure in focus stands on."""
    cell = state.side(seat).cell
    terrain = state.landscape().at(cell)
    words = ["open ground" if terrain in (None, Terrain.NORMAL) else terrain.label]
    if is_scorched(state, seat):
        words[0] += f", which costs {MAGMA_DAMAGE} HP"
    if state.arena.board.grid.has(home_ground(state, seat), cell):
        words.append("home ground")
    return ", ".join(["a flag", *words] if cell in state.flags else words)


def chance(preview: AttackPreview) -> str:
    """Of an attack on a foe that can be made."""
    assert preview.odds
    if not preview.odds.hp_after:
        return f"{percent(preview.odds.knock_out)} to knock out"
    return f"{percent(preview.odds.hit)} " + (f"for {preview.damage}" if preview.damage else "to hit")


def attack_facts(preview: AttackPreview) -> str:
    assert preview.odds
    attack, odds, cost = preview.attack, preview.odds, f"{preview.plan.cost} PP"
    if not attack.on_foe:
        return ", ".join([*deeds_text(attack), *([f"works {percent(odds.hit)}"] if odds.hit < 1 else []), cost])
    parts = [chance(preview)]
    if odds.hp_after:
        parts += ["with a slam"] if preview.slam else []
        parts += [f"pushes to {preview.push.path[-1]}"] if preview.push and preview.push.path else []
        parts += deeds_text(attack)
    if odds.own_knock_out > 0.1 or (odds.own_knock_out and not odds.hp_after):
        parts.append(f"{percent(odds.own_knock_out)} that you faint")
    return ", ".join([*parts, cost])


def foes_answer(state: State, replies: list[AttackPreview]) -> str:
    """The worst of these, against the turn player's figure."""
    foe = state.foe(state.turn)
    if worst := previews.strongest(replies):
        whose = f"{foe.team[worst.actor].name}'s" if state.flags else "foe's"
        return f"{whose} {worst.attack.name} {chance(worst)}"
    if all(Condition.SLEEP in foe.team[slot].conditions for slot in next_actors(state, FOE[state.turn])):
        return "the foe sleeps" + ("" if state.flags else ", but may wake")
    return "out of reach"


def match_up(pokemon: Pokemon, foes: Sequence[Pokemon], bad_too: bool = True) -> list[str]:
    """What the types say of it against these, the good first."""

    def types_of(attacker: Pokemon) -> set[str]:
        return {attack.type for attack in attacker.attacks if attack.damage and attack.pp <= attacker.pp}

    card = pokemon.card
    found = {
        "strong against": [foe for foe in foes if types_of(pokemon) & set(foe.card.weak)],
        "resists": [foe for foe in foes if types_of(foe) and types_of(foe) <= set(card.resist)],
        "weak to": [foe for foe in foes if bad_too and types_of(foe) & set(card.weak)],
    }
    return [f"{how} {listed(dict.fromkeys(foe.name for foe in whom))}" for how, whom in found.items() if whom]


def opponents(state: State, seat: Seat) -> list[Pokemon]:
    """Those in the arena, or else those who may come in."""
    foe = state.foe(seat)
    return [foe.team[slot] for slot in [slot for slot, _ in foe.figures] or foe.bench]


def strengths(state: State, seat: Seat, slot: int) -> str:
    """Why to bring in this Pokémon, where no attack can be worked out yet."""
    pokemon = state.side(seat).team[slot]
    most = max((attack.damage for attack in pokemon.attacks if attack.pp <= pokemon.pp), default=0)
    good = match_up(pokemon, opponents(state, seat), bad_too=False)
    return f"{pokemon.hp} HP, {good[0] if good else f'and hits for up to {most}'}"
