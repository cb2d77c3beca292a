"""docs/rules/duel.md on one page, for a real table. Each paragraph names the rules that it shortens."""

from pokemini.core.text import sentence
from pokemini.games.duel.content import mana
from pokemini.games.duel.content.cards import CROSSOVER, Condition
from pokemini.games.duel.content.decks import DECK_SIZE, LIFE, Rules
from pokemini.games.duel.rules.conditions import CONFUSION_DAMAGE, TURNS
from pokemini.games.duel.rules.hit_damage import RESISTANCE
from pokemini.games.duel.rules.state import MOST_WAITING, OPENING_HAND, WAIT
from pokemini.games.duel.text.card_text import condition_text
from pokemini.printing.lettering import Run
from pokemini.printing.pages import Page
from pokemini.printing.summaries import point, summary_page


def _basics() -> list[list[Run]]:
    start = (
        f"Each has {LIFE} life and a deck of {DECK_SIZE}, draws {OPENING_HAND}, and may once draw a new hand. A coin "
    )
    start += "picks who starts; that player skips their first draw."
    letters = ", ".join(f"{symbol} {mana.NAMES[symbol]}" for symbol in mana.TYPES)
    turn = "Untap, draw, play cards (one energy at most), attack, block, deal damage. Evolving and instant trainers "
    turn += "may also come before blocks, after blocks, and in the other player's end step."
    scale = f"If a deck has monsters, use the numbers in [brackets]. Life is {LIFE * CROSSOVER}, resistance "
    scale += f"{RESISTANCE * CROSSOVER}, poison and burn {CROSSOVER}, and confusion {CONFUSION_DAMAGE[CROSSOVER]}."
    return [
        point("Setting up", start, "D1 D5"),
        point("Mana", f"Tap an energy for one: {letters}. C is any.", "D4"),
        point("A turn", turn, "D5 D6"),
        point(f"Scale {CROSSOVER}", scale, "D53 D54"),
    ]


def _pokemon() -> list[list[Run]]:
    summon = "Pay for at least one of a basic's attacks, and put mana counters on it for all that you paid. An attack "
    summon += "that they cover costs nothing; for any other, tap what is missing at each use."
    wait = f"If you have a free Pokémon, a new one is tapped, with {WAIT} wait counters. Remove one as each of your "
    wait += f"turns begins; the last frees it. At most {MOST_WAITING} may wait. With none free, free one at once."
    retreat = "Once a turn, pay a free one's retreat cost to swap its place and wait counters with a waiting one's."
    evolve = "Put the card on the stage before it, and pay as for summoning; that replaces its mana counters."
    direct = "Summon an evolved card for twice its dearest attack plus its other. Pay its retreat cost next turn or "
    direct += "lose it. It has no landwalk, and cannot evolve."
    return [
        point("Summoning", summon, "D23 D24"),
        point("Waiting", wait, "D18 D19 D20 D22"),
        point("Retreat", retreat, "D21"),
        point("Evolving", evolve, "D28"),
        point("With nothing beneath", direct, "D29 D30"),
    ]


def _combat() -> list[list[Run]]:
    attack = "Tap your attackers; each Pokémon names and pays for an attack. Other creatures cannot attack in the turn "
    attack += "that they arrive."
    block = "Each untapped creature may block one attacker; a Pokémon names an attack or deals nothing."
    hits = "An unblocked attacker hits the player. A blocked one hits one blocker, and all its blockers hit it, at "
    hits += "once. A creature faints when its damage reaches its toughness."
    lasting = "A Pokémon's hits on a Pokémon or duel monster stay, as counters. Other hits wear off as the turn ends."
    weak = f"A Pokémon takes double from a Pokémon or monster of its weakness, and {RESISTANCE} less if it resists."
    walk = "It cannot be blocked if the defender has energy of that type."
    return [
        point("Attacking", attack, "D7"),
        point("Blocking", block, "D8"),
        point("Hits", hits, "D9 D11"),
        point("Lasting damage", lasting, "D13 D55"),
        point("Weakness", weak, "D14 D56"),
        point("Landwalk", walk, "D31"),
    ]


def _words() -> list[list[Run]]:
    return [
        point("Aimed", "It hits any creature that you choose, and cannot be blocked.", "D27"),
        point("Per heads of 2", "Flip two coins after blocks, and deal the number for each head.", "D46"),
        point("All + R each use", "Mana counters do not count: tap the whole cost and that much more.", "D25"),
        point("A spare W", "Mana of that type beyond the cost, in counters or tapped now.", "D26"),
        point("Benched", "Tapped, and neither attacking nor a free Pokémon.", "D17"),
        point("Poison 2", "The creature hit gets it. The number matters only under the counters option.", "D33 D38"),
    ]


def _conditions() -> list[list[Run]]:
    def told(condition: Condition, rule: str) -> list[Run]:
        lasts = f" It ends after {TURNS[condition]} of its turns." if condition in TURNS else ""
        return point(condition.title(), sentence(condition_text(condition, Rules())) + lasts, rule)

    each = map(told, Condition, ("D34", "D34", "D35", "D37", "D36"))
    return [*each, point("One at a time", "Confusion, paralysis and sleep replace each other.", "D33")]


def rules_page() -> Page:
    sections = {
        "The game": _basics(),
        "Pokémon": _pokemon(),
        "Combat": _combat(),
        "Words on the cards": _words(),
        "Conditions": _conditions(),
    }
    aim = "You lose at 0 life, or if you cannot draw. You need a coin. The numbers refer to the full rules."
    return summary_page("Duel: the rules in brief", aim, sections)
