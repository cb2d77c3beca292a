"""docs/rules/skirmish.md on one page, for a real table. Each paragraph names the rules that it shortens."""

from pokemini.games.skirmish.content.cards import (
    BIG_ABOVE,
    HIGHEST,
    LONGEST,
    QUIET_TURNS,
    SPELL_RANGE,
    USUAL_SIZE,
    WIDEST,
    Body,
    Trick,
)
from pokemini.games.skirmish.content.packs import Library
from pokemini.games.skirmish.content.spacing import APART
from pokemini.games.skirmish.rules.deployment import TOGETHER
from pokemini.games.skirmish.text.card_text import cost_text, effect_text
from pokemini.printing.pages import Page
from pokemini.printing.summaries import point, summary_page


def rules_page() -> Page:
    things = f"A unit is an object at most {WIDEST} inches wide, {LONGEST} long and {HIGHEST} high; over {BIG_ABOVE} "
    things += "high it is BIG. Anything larger is terrain: tall if it is over an inch high, or else flat."
    armies = f"Agree on a size; {USUAL_SIZE} is standard. At most one BIG unit. Agree whether duplicates may play."
    deploying = "A coin picks the first player, and the other chooses who deploys first. Each unit starts within "
    deploying += f"{TOGETHER} inches of every friend and at least {APART} from every foe. Leave the second army room."
    pick = "Pick one unit to take two actions, the same or different. Each of your other units with a spell gains 1 MP."
    ready = "First action only. In the foe's turn, take one action: after their first, or when they have finished."
    fire = "What has burned since before this turn lights every flammable thing that touches it. Then terrain is "
    fire += "removed; for a unit, flip two coins. Any head kills it, or else its fire goes out."
    tidying = f"After {QUIET_TURNS} turns in a row with no attack or death, the unit furthest from the middle dies."
    bodies = ", ".join(
        f"{b.name} {b.atk}/{b.defence}/{b.move}/{b.range}"
        + (f" (range {b.prepared_range} after Prepare)" if b.prepared_range else "")
        for b in Library.shipped().all(Body)
    )
    own = f"Choose any trick, and a body (ATK/DEF/move/range): {bodies}. Add 1 move if flammable, and 1 ATK if BIG."
    sections = {
        "Setting up": [
            point("Things", things, "S2 S4"),
            point("Armies", armies, "S6"),
            point("Deploying", deploying, "S7 S8 S9"),
        ],
        "A turn": [
            point("The active unit", pick, "S10 S11"),
            point(
                "Measuring",
                "Between nearest points; range 0 is touching. Tall terrain and BIG units block sight.",
                "S5",
            ),
        ],
        "Actions": [
            point("Move", "Up to its move in inches, round units and tall terrain. Flat terrain costs double.", "S12"),
            point("Attack", "On a foe in range and sight, flip ATK minus DEF coins. Any head kills.", "S13"),
            point("Prepare", "Name a foe and end the turn: +1 ATK if attacking it is your very next action.", "S14"),
            point("Defend", "+1 DEF until your next turn, unless it acts again.", "S15"),
            point("Ability", "Use a trick that costs no MP.", "S16"),
            point("Cast", f"Pay MP for a spell, on a target in sight within {SPELL_RANGE} inches.", "S17"),
            point("Ready", ready, "S18"),
        ],
        "Tricks": [point(t.name, f"({cost_text(t)}) {effect_text(t)}", "S23") for t in Library.shipped().all(Trick)],
        "The end of a turn": [point("Fire", fire, "S20"), point("Tidying up", tidying, "S21")],
        "Your own object": [point("A fair unit", own, "S24 S25")],
    }
    aim = "Kill all the other player's units to win. You need a few coins. The numbers refer to the full rules."
    return summary_page("Skirmish: the rules in brief", aim, sections)
