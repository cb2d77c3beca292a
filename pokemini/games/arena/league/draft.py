"""A draft: two sides pick in turn from twelve face-up cards."""

import random
from collections.abc import Callable, Collection, Mapping, Sequence

from pokemini.core.errors import Refused
from pokemini.games.arena.content import team_generation
from pokemini.games.arena.content.cards import Item, PokemonCard
from pokemini.games.arena.content.packs import library
from pokemini.games.arena.content.teams import CLASSIC, Team, format_of
from pokemini.games.arena.league import picking

CARDS = 12
_ITEMS = ("Super Potion", "Potion", "Ether", "Full Heal", "Potion")  # the same for both


class Draft:
    """One pick, then two each, so that going first is no great gain. Bots pick at once."""

    def __init__(
        self, options: Mapping[str, str], seats: Sequence[str], people: Collection[str], rng: random.Random
    ) -> None:
        # Nobody could keep to a budget with the last picks.
        self.form = CLASSIC if format_of(options).budget else format_of(options)
        self.options = {**options, "format": self.form.name}
        self.cards = rng.sample(library().all(PokemonCard), CARDS)
        self.picks: dict[str, list[PokemonCard]] = {seat: [] for seat in seats}
        self.listeners: list[Callable[[], object]] = []
        self._order = rng.sample(list(seats), 2)
        self._people, self._rng = people, rng
        self._let_bots_pick()

    @property
    def waiting(self) -> str | None:
        made = sum(map(len, self.picks.values()))
        return None if made == 2 * self.form.pokemon else self._order[(made + 1) // 2 % 2]

    def owner(self, card: PokemonCard) -> str | None:
        return next((seat for seat, picks in self.picks.items() if card in picks), None)

    def pick(self, seat: str, card: PokemonCard) -> None:
        if seat != self.waiting:
            raise Refused("It is not your pick")
        if self.owner(card):
            raise Refused(f"{card.name} is taken")
        self.picks[seat].append(card)
        self._let_bots_pick()
        for listener in tuple(self.listeners):
            listener()

    def _let_bots_pick(self) -> None:
        while (seat := self.waiting) and seat not in self._people:
            foes = [card for other, picks in self.picks.items() if other != seat for card in picks]
            free = (card for card in self.cards if not self.owner(card))
            self.picks[seat].append(max(free, key=lambda card: picking.value(card, foes)))

    def teams(self) -> dict[str, Team]:
        cards = library()
        items = tuple(cards.get(Item, name) for name in _ITEMS[: self.form.items])
        drafted = {
            seat: Team(name=f"{seat.title()}'s picks", pokemon=tuple(picks), items=items)
            for seat, picks in self.picks.items()
        }
        return {seat: team_generation.with_field(team, cards, self._rng) for seat, team in drafted.items()}
