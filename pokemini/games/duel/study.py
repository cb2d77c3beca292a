"""The position that a lesson's file describes."""

from attrs import frozen

from pokemini.core.seats import BLUE, RED, Seat
from pokemini.games.duel.content import mana
from pokemini.games.duel.content.cards import Card, Creature, Energy, Pokemon, order
from pokemini.games.duel.content.decks import Rules
from pokemini.games.duel.content.packs import shipped_library
from pokemini.games.duel.game import GAME
from pokemini.games.duel.rules.state import LETTER, Phase, Side, State, Unit
from pokemini.runtime.learning.scripted import ScriptedLesson

_LIBRARY = 20


def _card(name: str) -> Card:
    card = shipped_library().named(name)
    assert card is not None, name
    return card


def _energy(letter: str) -> Energy:
    return shipped_library().get(Energy, f"{mana.NAMES[letter]} Energy")


@frozen
class _Unit:
    card: str
    paid: str = ""
    damage: int = 0
    wait: int = 0
    tapped: bool = False

    def labelled(self, label: str) -> Unit:
        card = _card(self.card)
        assert isinstance(card, Pokemon | Creature)
        return Unit(
            label, card, paid=self.paid, damage=self.damage, wait=self.wait, tapped=self.tapped or self.wait > 0
        )


@frozen
class _Side:
    energy: str
    life: int = Rules().life
    hand: tuple[str, ...] = ()
    units: tuple[_Unit, ...] = ()

    def side(self, seat: Seat) -> Side:
        return Side(
            "Lesson",
            library=(_energy(self.energy[0]),) * _LIBRARY,
            hand=tuple(sorted(map(_card, self.hand), key=order)),
            energy=tuple(map(_energy, self.energy)),
            ready=mana.tidy(self.energy),
            units=tuple(unit.labelled(f"{LETTER[seat]}{number}") for number, unit in enumerate(self.units, 1)),
            labels=len(self.units),
            life=self.life,
            settled=True,
        )


@frozen
class _Start:
    red: _Side
    blue: _Side
    turn: Seat = RED

    def position(self) -> State:
        number = 2 * len(self.red.energy) + (self.turn is RED)
        return State(Rules(), self.red.side(RED), self.blue.side(BLUE), self.turn, number, Phase.MAIN)


class DuelLesson(ScriptedLesson):
    game = GAME
    start_type = _Start
