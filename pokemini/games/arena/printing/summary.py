"""docs/rules/arena.md on one page. Each paragraph names the rules that it shortens."""

from pokemini.core.text import sentence
from pokemini.games.arena.content.cards import STRUGGLE
from pokemini.games.arena.content.enums import MOST_COUNTERS, Condition, Terrain
from pokemini.games.arena.printing import motifs
from pokemini.games.arena.rules.attack_plan import MOMENTUM_BONUS
from pokemini.games.arena.rules.attacks import CONFUSION_DAMAGE, PASSES_ON
from pokemini.games.arena.rules.end_phase import STALLING_FROM
from pokemini.games.arena.rules.flags import HEAD_START, KNOCK_OUT_POINTS
from pokemini.games.arena.rules.state import GOAL
from pokemini.games.arena.text.card_text import TERRAIN_NOTES, attack_summary, rules_text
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
    end = "Play items. Then your Pokémon suffers poison, burn, Magma and weather damage, and rolls to wake. "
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
        point("Abilities", "They work while their Pokémon is in the arena, and override both cards.", "A35"),
    ]


def _conditions() -> list[list[Run]]:
    counters = f"At most {MOST_COUNTERS} either way on a stat, which never counts below 0. Add them before halving."
    leaving = "A Pokémon loses its counters and confusion. Attraction and traps end for both."
    return [
        *(point(kind.title(), *words, motifs.CONDITION_MOTIFS[kind]) for kind, words in _CONDITIONS.items()),
        point("Counters", counters, "A25"),
        point("Switching out", leaving, "A11"),
    ]


def _card_words() -> list[list[Run]]:
    push = "The target goes straight away, a cell at a time: diagonally, unless it is over twice as far one way as the "
    push += "other. If a wall or the edge stops it, it takes the slam damage, never doubled or halved."
    return [
        point("Push", push, "A40"),
        point("Charge", "More damage if the user is so many columns or rows from where its turn began.", "A41"),
        point("Brace", "More damage if the user has not moved this turn.", "A42"),
        point("Home ground", "More Defense and SpD on that terrain, or next to a wall or tree.", "A43"),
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
        "Words on the cards": _card_words(),
        "Terrain": _terrain(),
        "Conditions and counters": _conditions(),
        "Items, knock-outs and stalling": _winning(),
    }
    aim = "Knock out all the other player's Pokémon to win. You need two dice. The numbers refer to the full rules."
    return summary_page("Arena: the rules in brief", aim, sections)


def flags_page() -> Page:
    teams = "Bring six Pokémon and your cards, as usual. The first three stand on the starts R1 to R3, or B1 to B3."
    turn = "Choose a ready figure. It takes an ordinary turn, and may attack any of the foe's. Then it is spent. "
    turn += "When all your figures are spent, they are all ready again."
    end = "It acts only on the figure that took the turn, and so does stalling. A turn with a score is not quiet."
    coming = "It takes your first free start. A replacement is ready; a figure that is switched in is spent."
    foe = "Outside an attack, an ability's foe is the figure nearest to it. Attraction and traps end when their "
    foe += "Pokémon leaves, or any of its foes does."
    momentum = f"Take a counter when your attack roll misses. Each adds {MOMENTUM_BONUS} to your side's attack rolls. "
    momentum += "A hit removes them all."
    sections = {
        "Setting up": [
            point("Teams", teams, "F1"),
            point("Flags", "There are two, each on one cell.", "F2"),
            point("Going second", f"The second player begins with {HEAD_START}.", "F6"),
        ],
        "A turn": [
            point("Score", "First score 1 for each flag on which one of your figures stands.", "F3"),
            point("Choose", turn, "F4"),
            point("End Phase", end, "F9"),
        ],
        "Figures": [
            point("Moving", "Through a friend, but not a foe, and stop on neither. Figures do not block sight.", "F7"),
            point("Pushes", "A push that meets a figure stops there, and both take the slam damage.", "F8"),
            point("Knock-outs", f"The other side scores {KNOCK_OUT_POINTS}.", "F5"),
            point("A newcomer", coming, "F5"),
            point("“The foe”", foe, "F10"),
        ],
        "Steady luck": [
            point("Momentum", momentum, "L1"),
            point("Conditions", "Paralysis, confusion and attraction end once they have spoiled two attacks.", "L2"),
        ],
    }
    aim = f"Three figures a side. The first to {GOAL} points wins. All the other rules of Arena still hold."
    page = summary_page("Flags: the rules in brief", aim, sections)
    return Page("Flags rules", page.draw)
