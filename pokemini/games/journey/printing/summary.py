"""docs/rules/journey.md on one page, for a real table. Each paragraph names the rules that it shortens."""

from pokemini.games.journey.rules.battles import MOST_BONUSES, PER_DEFEAT, SPOILS
from pokemini.games.journey.rules.state import GOAL, ITEM_LIMIT, LAST_ROUND
from pokemini.games.journey.rules.upkeep import REVIVES_ALL
from pokemini.games.journey.text.card_text import faces
from pokemini.printing.pages import Page
from pokemini.printing.summaries import point, summary_page


def rules_page() -> Page:
    chips = "Mix each colour facedown in its own pile. Lay one on every catch space of its colour, and the yellow ones "
    chips += "in the Unknown Dungeon."
    starters = "Each trainer takes a facedown Starter and shows it. The fewest PP begins, with a die to settle a tie, "
    starters += "and turns go to the left."
    cards = "Shuffle the three decks. The Rival Cards lie in the middle of Indigo Plateau. Movers begin on the start."
    order = "Play any Potions. Roll and move. Use the space, unless you stopped at a trainer. Play any Potions, and "
    order += f"discard down to {ITEM_LIMIT} Item Cards."
    moving = "Go exactly as far as the die says. Follow any arrows, and enter no space twice in one move."
    spaces = "Draw what the space says, or try to catch its chip. Passing over a space does nothing."
    catching = "Turn the chip up, play one Ball if you like, and roll once. On a catch number it is yours, and a new "
    catching += "chip of its colour goes facedown in its place. A missed chip stays faceup."
    groups = "Own a whole evolution group, and its last stage has +3 strength if there are two in it, or +5 if three."
    meeting = "On stepping on to a trainer's space you may offer a trade, or outside cities force a battle. A trade or "
    meeting += "a battle ends your turn there. After a refusal or a Poké Doll, go on."
    trade = "One chip for one, and you may add Item Cards. They may say no. Starters are never traded."
    battle = f"Each names a standing chip, the challenger first, and picks up to {MOST_BONUSES} Attack Bonus cards in "
    battle += "secret. Add strength (STR), cards and a die. The higher wins; on a tie, roll again."
    spoils = f"The loser's chip is knocked out: facedown, with no PP. The winner takes {SPOILS} of the loser's Item "
    spoils += "Cards at random, or draws them if the loser has too few."
    reviving = "Where a city says revive, stand one chip up. With two or more down you may roll instead: "
    reviving += f"{faces(REVIVES_ALL)} revives them all."
    qualifying = (
        f"When any turn ends with your standing chips at {GOAL} PP or more, go straight to the island. You are "
    )
    qualifying += "qualified, and neither meet nor are met."
    track = "Your next roll's first step is to the gate. Go round clockwise, using the spaces, until you land exactly "
    track += "on the final battle."
    final = f"Turn up the top Rival Card and battle it, adding {PER_DEFEAT} for each final battle that you have lost."
    losing = "Your chip is knocked out, and the Rival Cards are shuffled. Go back to the island, and qualify again."
    sections = {
        "Setting up": [point("Chips", chips, "J7"), point("Starters", starters, "J8 J10"), point("Cards", cards, "J9")],
        "A turn": [point("Order", order, "J11 J26"), point("Moving", moving, "J12"), point("Spaces", spaces, "J14")],
        "Your team": [
            point("Catching", catching, "J15 J16"),
            point("Groups", groups, "J5"),
            point("Reviving", reviving, "J22 J23"),
        ],
        "Other trainers": [
            point("Meeting", meeting, "J13 J18"),
            point("Trading", trade, "J17"),
            point("A battle", battle, "J20"),
            point("Spoils", spoils, "J21"),
        ],
        "Indigo Plateau": [
            point("Qualifying", qualifying, "J27"),
            point("The track", track, "J28"),
            point("The final battle", final, "J29"),
            point("Losing it", losing, "J30"),
            point("Time", f"If round {LAST_ROUND} ends with no winner, the most standing PP wins.", "J33"),
        ],
    }
    aim = f"For 2 to 6. Gather {GOAL} PP and beat a Rival to win. You need a die. The numbers refer to the full rules."
    return summary_page("Journey: the rules in brief", aim, sections)
