"""Journey's packs, and the kit of chips, cards and board that one game is played with."""

from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from typing import Any, Self

from attrs import field, frozen

from pokemini.core.art import Art
from pokemini.core.errors import BadInput
from pokemini.core.game import MOST_PLAYERS
from pokemini.core.packs import CardLibrary, Pack
from pokemini.core.schema import between
from pokemini.core.text import quoted
from pokemini.games.journey.content.board import Board
from pokemini.games.journey.content.cards import Chip, Colour, EventCard, Item, Rival, Use

KINDS: dict[type, str] = {Chip: "chip", Item: "item", EventCard: "event", Rival: "rival", Board: "board", Art: "art"}
NOUNS = {**KINDS, Item: "Item Card", EventCard: "Event Card", Rival: "Rival Card"}
SEATS = tuple(f"p{number}" for number in range(1, MOST_PLAYERS + 1))
RIVAL = "rival"
MOST_CHIPS, MOST_KINDS = 2000, 40


class Library(CardLibrary):
    game = "journey"
    kinds = KINDS
    nouns = NOUNS

    def extended(self, packs: Iterable[Pack]) -> Self:
        """Every card is in every game, so a pack must also fit with the rest."""
        packs = tuple(packs)
        library = super().extended(packs)
        try:
            _kit(library, library.names(Board)[0])
        except ValueError as error:
            source = next(place for pack in packs for _, place in pack.values()).rpartition(", ")[0]
            raise BadInput(f"{source}: {error}") from None
        return library


def evolution_bonus(group: tuple[str, ...]) -> int:
    """J5."""
    return 3 if len(group) == 2 else 5


@frozen(cache_hash=True)
class Kit:
    board: Board
    chips: tuple[Chip, ...]
    items: tuple[Item, ...]
    events: tuple[EventCard, ...]
    rivals: tuple[Rival, ...]

    def __attrs_post_init__(self) -> None:
        if len(self.chips) > MOST_CHIPS or max(map(len, (self.items, self.events, self.rivals))) > MOST_KINDS:
            raise ValueError(f"a game has up to {MOST_CHIPS} chips, and {MOST_KINDS} kinds of card in a deck")
        words = [chip.word for chip in self.chips], [item.word for item in self.items]
        for names in (*words, [card.name for card in self.events], [card.name for card in self.rivals]):
            if len(set(names)) < len(names):
                raise ValueError(f"two cards are both called {quoted(max(names, key=names.count))}")
        for chip in self.chips:
            if chip.evolves_from is not None and chip.evolves_from not in self.chip:
                raise ValueError(f"{chip.name} evolves from {quoted(chip.evolves_from)}, which is not a chip")
        if len(self.of_colour[Colour.STARTER]) < MOST_PLAYERS or not self.rivals:
            raise ValueError(f"a game needs {MOST_PLAYERS} Starters and a Rival")

    @cached_property
    def chip(self) -> dict[str, Chip]:
        return {chip.name: chip for chip in self.chips}

    @cached_property
    def item(self) -> dict[str, Item]:
        return {item.word: item for item in self.items}

    @cached_property
    def event(self) -> dict[str, EventCard]:
        return {card.name: card for card in self.events}

    @cached_property
    def rival(self) -> dict[str, Rival]:
        return {card.name: card for card in self.rivals}

    @cached_property
    def of_colour(self) -> dict[Colour, tuple[str, ...]]:
        return {colour: tuple(chip.name for chip in self.chips if chip.colour is colour) for colour in Colour}

    @cached_property
    def of_use(self) -> dict[Use, frozenset[str]]:
        return {use: frozenset(item.word for item in self.items if item.use is use) for use in Use}

    @cached_property
    def item_deck(self) -> tuple[str, ...]:
        return tuple(sorted(item.word for item in self.items for _ in range(item.count)))

    @cached_property
    def event_deck(self) -> tuple[str, ...]:
        return tuple(sorted(card.name for card in self.events for _ in range(card.count)))

    @cached_property
    def groups(self) -> dict[str, tuple[str, ...]]:
        """J5: each evolution group from its first stage to its last, under the last."""
        earlier, groups = {chip.evolves_from for chip in self.chips}, {}
        for chip in self.chips:
            if chip.evolves_from and chip.name not in earlier:
                group = [chip.name]
                while (before := self.chip[group[0]].evolves_from) and before not in group:
                    group.insert(0, before)
                groups[chip.name] = tuple(group)
        return groups

    @cached_property
    def groups_with(self) -> dict[str, list[tuple[str, ...]]]:
        found: dict[str, list[tuple[str, ...]]] = {name: [] for name in self.chip}
        for group in self.groups.values():
            for name in group:
                found[name].append(group)
        return found

    def bonus(self, name: str, team: tuple[str, ...]) -> int:
        group = self.groups.get(name)
        return evolution_bonus(group) if group and all(member in team for member in group) else 0

    def strength(self, name: str, team: tuple[str, ...]) -> int:
        return self.chip[name].strength + self.bonus(name, team)

    def bonus_total(self, cards: tuple[str, ...]) -> int:
        return sum([self.item[card].bonus for card in cards])


@lru_cache(maxsize=8)
def _kit(library: Library, board: str) -> Kit:
    """Raises ValueError if the cards do not make a game."""
    chips, items, events, rivals = library.all(Chip), library.all(Item), library.all(EventCard), library.all(Rival)
    return Kit(library.get(Board, board), tuple(chips), tuple(items), tuple(events), tuple(rivals))


def kit_for(options: Mapping[str, str], shipped_only: bool = False) -> Kit:
    library = Library.shipped() if shipped_only else Library.current()
    return _kit(library, options.get("board") or library.names(Board)[0])


@frozen
class Setup:
    players: int = field(validator=between(2, MOST_PLAYERS))
    kit: Kit
    stadium: Any = None  # J34: the cards and map for Arena battles; the rules ask only whether there is one
