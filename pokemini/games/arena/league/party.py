"""Who and what a run takes into its next battle."""

from pokemini.core.errors import Refused
from pokemini.games.arena.content.packs import library
from pokemini.games.arena.league import battles, picking
from pokemini.games.arena.league.runs import Run


class Party:
    """It begins as `picking` suggests. Where there is no room for a newcomer, the last one picked makes way."""

    def __init__(self, run: Run) -> None:
        self.run, self.opponent = run, battles.opponent(run, library())
        self.fighters = picking.fighters(run, library())
        self.packed = picking.items(run, library())  # places in the bag

    @property
    def items(self) -> list[str]:
        return [self.run.bag[place] for place in self.packed]

    def check_fit(self, name: str) -> None:
        if not self.run.hp(name, library()):
            raise Refused(f"{name} has fainted. A rest or a badge gets it up again")

    def tick_fighter(self, name: str) -> None:
        if name in self.fighters:
            self.fighters.remove(name)
        else:
            self.check_fit(name)
            self.fighters[self.opponent.fighters - 1 :] = [name]

    def tick_item(self, place: int) -> None:
        if place in self.packed:
            self.packed.remove(place)
        else:
            self.packed[battles.MOST_ITEMS - 1 :] = [place]
