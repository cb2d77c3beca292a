"""docs/rules/arena.md on one page. Each paragraph names the rules that it shortens."""

from pokemini.arena.attacks import CONFUSION_DAMAGE, PASSES_ON
from pokemini.arena.cards import STRUGGLE
from pokemini.arena.end_phase import STALLING_FROM
from pokemini.arena.terms import MOST_COUNTERS, Condition, Terrain
from pokemini.arena.wording import TERRAIN_NOTES, attack_summary, rules_text
from pokemini.core.text import sentence
from pokemini.printing.arena import motifs
from pokemini.printing.lettering import Run
from pokemini.printing.pages import Page
from pokemini.printing.summaries import point, summary_page

_FAILS = f"on 1 to {PASSES_ON - 1}"
_CONDITIONS = {
    Condition.POISON: ("1 damage in both players' End Phases.", "A27"),
    Condition.PARALYSIS: (f"Speed is halved. Roll a die to attack: {_FAILS} it fails.", "A28"),
    Condition.BURN: ("Attack is halved. 2 damage in both players' End Phases.", "A29"),
    Condition.CONFUSION: (f"Roll a die to attack: {_FAILS} it takes {CONFUSION_DAMAGE} damage instead.", "A30"),
    Condition.SLEEP: (
        f"No move or attack. In both players' End Phases it wakes on a die of {PASSES_ON} to 6.",
        "A31",
    ),
    Condition.ATTRACTION: (f"Roll a die to attack the foe: {_FAILS} it fails.", "A32"),
}


def _setting_up() -> list[list[Run]]:
    teams = "Each player brings six Pokémon, a Terrain Card, a Weather Card and up to five items (a quick game: three "
    teams += "Pokémon, three items). The first Pokémon stands on the start; the rest are the bench."
    rolls = "One die each, highest wins: whose Terrain Card is played, then whose Weather Card. Show the teams, but "
    rolls += "not the items. Then roll for who goes first."
    return [point("Teams", teams, "A4 A5"), point("Roll-offs", rolls, "A6 A7")]


def _turn() -> list[list[Run]]:
    begin = "Play items. You may switch: a benched Pokémon takes your start, and you skip to the End Phase."
    move = "Up to Speed in inches: 1 straight, 1.5 diagonally. Not through the foe, a wall or a wall's corner."
    end = "Play items. Then your Pokémon suffers poison, burn, Magma and the weather's wear, and rolls to wake. "
    end += "Then the foe's suffers poison and burn, and rolls to wake."
    return [
        point("1 Beginning", begin, "A9 A33"),
        point("2 Move", move, "A12"),
        point("3 Attack", "Use one attack that you have the PP for, on a target in range and in sight.", "A15"),
        point("4 End", end, "A36"),
    ]


def _attacking() -> list[list[Run]]:
    reach = "Measure between the nearest points of the bases. Range 0 reaches the eight cells around."
    sight = "A wall or tree between the cells' centres blocks it. A Flying target needs a Flying attacker or an attack "
    sight += "of range above 0, which then ignores walls and trees."
    hit = "Two dice plus Attack must be more than Defense; a special attack uses SpA and SpD. Two sixes always hit, "
    hit += "and are critical."
    damage = "Add bonuses; double for a critical; double for a weakness; halve for a resistance. Halves round down. "
    damage += "Then the effects happen. “A roll” is the same two dice."
    struggle = f"Only if it can pay for no attack: {attack_summary(STRUGGLE)}. {rules_text(STRUGGLE)}"
    return [
        point("Range", reach, "A16"),
        point("Sight", sight, "A18 A19"),
        point("Order", "Confusion's die, pay the PP, attraction's die, paralysis's die, the attack roll.", "A20"),
        point("To hit", hit, "A21"),
        point("Damage", damage, "A22 A23"),
        point("On itself", "An attack of range “self” needs no attack roll.", "A23"),
        point("Struggle", struggle, "A24"),
    ]


def _terrain() -> list[list[Run]]:
    rules = {Terrain.WATER: "A13", Terrain.SAND: "A13", Terrain.ICE: "A14", Terrain.GRASS: "A17", Terrain.MAGMA: "A36"}
    return [
        *(point(t.label, sentence(TERRAIN_NOTES[t]), rule, motifs.TERRAIN_MOTIFS[t]) for t, rule in rules.items()),
        point("Zones", "Normal, until a Terrain Card fills them.", "A3"),
        point("Abilities", "They work while their Pokémon is in the arena, and outrank both cards.", "A35"),
    ]


def _conditions() -> list[list[Run]]:
    counters = f"At most {MOST_COUNTERS} either way on a stat, which never counts below 0. Add them before halving."
    leaving = "A Pokémon loses its counters and confusion. Attraction and traps end for both."
    return [
        *(point(kind.title(), *words, motifs.CONDITION_MOTIFS[kind]) for kind, words in _CONDITIONS.items()),
        point("Counters", counters, "A25"),
        point("Switching out", leaving, "A11"),
    ]


def _winning() -> list[list[Run]]:
    out = "At 0 HP a Pokémon leaves, and its player sends a benched one to the start, or to the nearest cell if the "
    out += "foe is on it. That costs no turn."
    items = "Any number in your own turn, on any of your Pokémon. Healing stops at the card's HP and PP."
    quiet = "Count the turns in a row in which no attack takes HP from its target and nobody is knocked out. "
    quiet += f"At the end of number {STALLING_FROM} the staller takes 1 damage, then 2, and so on."
    staller = "If just one player tried to attack the foe in their latest turn, the other's Pokémon. Otherwise the one "
    staller += "farther from the middle (the rings on the mat), or both if they are equally far."
    return [
        point("Items", items, "A33"),
        point("Knock-outs", out, "A37"),
        point("Quiet turns", quiet, "A39"),
        point("The staller", staller, "A39"),
    ]


def rules_page() -> Page:
    sections = {
        "Setting up": _setting_up(),
        "A turn": _turn(),
        "Attacking": _attacking(),
        "Terrain": _terrain(),
        "Conditions and counters": _conditions(),
        "Items, knock-outs and stalling": _winning(),
    }
    aim = "Knock out all the other player's Pokémon to win. You need two dice. The numbers refer to the full rules."
    return summary_page("Arena: the rules in brief", aim, sections)
