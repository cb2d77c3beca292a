"""Journey's own keys, and what the mouse can point at."""

from attrs import frozen

from pokemini.ui.toolkit.keys import key

POTION = key("p", "Potion", "play a Potion before you roll")
TEAMS = key("c", "teams", "every team, with its evolution groups")
ITEMS = key("i", "items", "your hand, and what each Item Card does")
FACEUP = key("m", help="the chips that lie faceup on the map")
YIELD = key("y", help="yield this battle, and travel on")


@frozen
class MapSpace:
    index: int
