"""How to play: in one screen, and in one line at each moment of a first game."""

from pokemini.core.text import Line, Words
from pokemini.games.journey.rules.state import State, Step
from pokemini.ui.toolkit.fragments import in_a_minute, key_name

_OPENING = (
    "Catch Pokémon until their Power Points (PP) make 20. Enter rolls.",
    "(p) (g) (b) (r) are wild Pokémon, from weak and easy to strong and hard.",
    "Cities [#] give Item Cards. Press i to see what yours do.",
    "A whole evolution group makes its last stage stronger: c shows them.",
    "Keep your two best Attack cards, like +4, for the final battle.",
    "Any key skips the other trainers' turns, and L shows what they did.",
)
_TIPS = {
    Step.STARTER: "The race is to 20 Power Points, then to beat a Rival. Pick any chip.",
    Step.FORK: "You go exactly as far as you rolled. The map's numbers are your choices.",
    Step.MEET: "Stop to trade or battle, which ends your turn, or walk on to a number.",
    Step.CATCH: "The die must show a number in [ ]. A Ball adds numbers, and is used up.",
    Step.ANSWER: "The loser of a battle has a chip knocked out, and loses two cards.",
    Step.SEND: "Strength, cards and a die: the higher total wins. The loser is knocked out.",
    Step.BONUS: "Cards are spent, win or lose. The other side cannot see your choice.",
    Step.REVIVE: "A knocked-out chip adds no PP until it is revived.",
    Step.END: "A Potion brings back a knocked-out chip. You may keep seven cards.",
}
_ARENA_TIPS = {Step.SEND: "Name your fighters, the lead first. The side with more of its HP left wins."}
_LAST_TIP = 12  # the round after which only what is new is explained


def tip(state: State) -> str:
    if state.step is Step.ROLL:
        if state.mover.qualified:
            return "Circle the Plateau. Only an exact roll stops you on [F], to face a Rival."
        return "".join(_OPENING[state.round - 1 : state.round])
    routine = state.step in (Step.FORK, Step.CATCH) and state.round > _LAST_TIP
    tips = _TIPS | _ARENA_TIPS if state.stadium else _TIPS
    return "" if routine or state.offer else tips.get(state.step, "")


def how_to_play(width: int) -> list[Line]:
    points: list[tuple[str, list[Words]]] = [
        ("Goal", ["Gather 20 Power Points (PP) of Pokémon, then beat a Rival on Indigo Plateau."]),
        (
            "Turn",
            [
                key_name("Enter"),
                " rolls. If there is a choice of landings, a ",
                key_name("digit"),
                " or ",
                key_name("Enter"),
                " takes one.",
            ],
        ),
        ("Catch", ["Land on a chip and roll one of its numbers. A Ball gives you more numbers."]),
        ("Meet", ["As you pass a trainer you may offer a trade, or force a battle outside a city."]),
        (
            "Battle",
            [
                "Strength, a die and up to two secret Attack cards. The loser's chip is knocked out, ",
                "and the winner takes two cards.",
            ],
        ),
        ("Groups", ["Own a whole evolution line, and its last stage fights at +3 or +5."]),
        (
            "Final",
            [
                "With 20 PP you go to the Plateau. Land exactly on [F] and beat a Rival of strength 12 to 16. ",
                "Each loss adds 2 to your next try.",
            ],
        ),
    ]
    return in_a_minute("Journey", points, width)
