"""Skirmish's own keys, and what the mouse can point at."""

from attrs import evolve, frozen

from pokemini.ui.toolkit.keys import TAB, key

AIM = evolve(TAB, label="Tab/Arrows", hint="aim")
END_TURN = key("e", "end turn", "end the turn; when a ready unit is asked, wait")
THREATS = key("t", "threats", "show every cell where a foe could strike this unit")
ONE_BY_ONE = key("m", "one by one", "deploy one unit at a time")
OWN_OBJECT = key("y", "your own object", "make a unit from an object of your own")


@frozen
class UnitLink:
    """A unit's name or card, beside the table."""

    id: int
