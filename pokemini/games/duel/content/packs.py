"""Duel's packs (D50): a table for each card, under its name, with its `kind` inside."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any, TypeVar, cast

from pokemini.core import folders, schema
from pokemini.core.art import Art
from pokemini.core.errors import BadInput
from pokemini.core.packs import CardLibrary, Key, Pack
from pokemini.core.text import did_you_mean, letters_of, listed, normalise, quoted
from pokemini.games.duel.content.cards import (
    FOSSIL,
    Card,
    Creature,
    DigitalMonster,
    DuelMonster,
    Energy,
    Pokemon,
    Trainer,
)
from pokemini.games.duel.content.decks import MOST_LISTED, Deck

C = TypeVar("C")
CARD_KINDS: tuple[type[Card], ...] = (Pokemon, Creature, DuelMonster, DigitalMonster, Trainer, Energy)
KINDS: dict[type, str] = {cls: schema.tag_of(cls) for cls in (*CARD_KINDS, Deck, Art)}
# How the trading card game's lists write energy.
_ENERGY = re.compile(r"(?:basic )?(?:[{\[](?P<sign>\w)[}\]] ?|(?P<word>\w+) )energy")
_ENERGY_TYPES = {"g": "grass", "r": "fire", "w": "water", "l": "electric", "p": "psychic", "f": "fighting"}
_ENERGY_TYPES |= {"d": "darkness", "m": "metal", "y": "fairy", "lightning": "electric"}
# Users' packs may be older than these files, so their cards give way to any card with the same name.
_LATER_FILES = ("monsters.toml", "pokemon_later.toml")


def _shipped_places(*names: str) -> tuple[str, ...]:
    return tuple(f"{folders.shipped('cards') / 'duel' / name}, " for name in names)


class Library(CardLibrary):
    game = "duel"
    kinds = KINDS
    nouns = {Pokemon: "Pokémon"}

    def __init__(self, packs: Iterable[Pack]) -> None:
        super().__init__(packs)
        later = _shipped_places(*_LATER_FILES)
        self._later = {key for key, (_, place) in self._tables.items() if place.startswith(later)}
        taken = {letters_of(name) for kind, name in self._tables.keys() - self._later if kind in CARD_KINDS}
        self._displaced = {key for key in self._later if letters_of(key[1]) in taken}
        for key in self._displaced:
            del self._tables[key]

    @classmethod
    def pack(cls, data: Mapping[str, Any], source: object) -> Pack:
        by_kind: dict[str, list[dict[str, Any]]] = {}
        for name, table in data.items():
            if name == "art" and isinstance(
                table, list
            ):  # a drawing has its card's name, so it cannot be a [Name] table
                by_kind[name] = table
                continue
            kind = table.get("kind") if isinstance(table, dict) else None
            kind = normalise(kind).replace(" ", "-") if isinstance(kind, str) else ""
            if kind not in KINDS.values():
                kinds = listed(KINDS.values(), "or")
                raise BadInput(f"{source}, {quoted(name)}: write a card as a [Name] table whose kind is {kinds}")
            rest = {key: value for key, value in table.items() if key != "kind"}
            by_kind.setdefault(kind, []).append({"name": name, **rest})
        return super().pack(by_kind, source)

    @cached_property
    def _typed_as(self) -> dict[str, list[Key]]:
        alike = defaultdict(list)
        for kind, name in self._tables:
            if kind not in (Deck, Art):
                alike[letters_of(name)].append((kind, name))
        return alike

    def playable(self) -> list[Card]:
        return [card for kind in CARD_KINDS for card in self.all(kind)]

    def named(self, name: str) -> Card | None:
        keys = self._typed_as.get(letters_of(normalise(name)))
        if not keys and (energy := _ENERGY.fullmatch(normalise(name))):
            kind = energy["sign"] or energy["word"]
            keys = self._typed_as.get(f"{_ENERGY_TYPES.get(kind, kind)}energy")
        return self.find(*keys[0]) if keys else None

    def suggestion(self, name: str, likeness: float = 0.6) -> str:
        return did_you_mean(name, (known for kind in CARD_KINDS for known in self.names(kind)), likeness)

    def unknown(self, name: str) -> str:
        hint = self.suggestion(name)
        if re.search(r"\S energy\b", normalise(name)):  # that word alone makes any two look alike
            hint = self.suggestion(name, 0.88) or f"; use {listed(self.names(Energy), 'or')}"
        return f"there is no card called {quoted(name)}{hint}"

    def build(self, cls: type[C], table: Mapping[str, Any], place: str) -> C:
        linked = dict(table)
        if (cls, normalise(str(table.get("name")))) in self._later and self is not self.shipped():
            return self.shipped().get(cls, table["name"])  # a pack may have changed what it evolves from
        if cls is Deck:
            counts = self._counts(linked.pop("cards", {}), f"{place}, cards")
            return cast(C, schema.structure(linked, Deck, place).holding(counts))
        if cls is Pokemon:
            if "line" in linked:
                raise BadInput(f'{place}: unknown key "line"; name the stage before it with from')
            linked["line"] = self._line(linked.pop("from", None), table.get("stage"), f"{place}, from")
        for kind, known in () if cls is Art else self._typed_as[letters_of(normalise(table["name"]))]:
            if (kind, known) != (cls, normalise(table["name"])):
                raise BadInput(f"{place}: its name is typed just like that of the {KINDS[kind]} {quoted(known)}")
        return schema.structure(linked, cls, place)

    def _line(self, before: object, stage: object, place: str) -> tuple[str, ...]:
        if before is None:
            return ()
        if normalise(str(before)) == normalise(FOSSIL):
            return (FOSSIL,)
        # The stage is compared before that card is built, so two cards cannot send the search round in a circle.
        earlier = [
            t for (kind, name), (t, _) in self._tables.items() if kind is Pokemon and name == normalise(str(before))
        ]
        if not earlier:
            raise BadInput(f"{place}: there is no Pokémon called {quoted(before)}")
        if type(stage) is not int or stage not in (1, 2):
            raise BadInput(f"{place}: a card that evolves needs stage = 1 or stage = 2, without quotes")
        if earlier[0].get("stage") != stage - 1:
            raise BadInput(f"{place}: {quoted(before)} is not of the stage before this card's")
        card = self.get(Pokemon, before)
        return (*card.line, card.name)

    def _counts(self, counts: object, place: str) -> Counter[Card]:
        found = Counter[Card]()
        kept = {name for _, name in self._displaced} if place.startswith(_shipped_places("decks.toml")) else set()
        for name, count in schema.structure(counts, dict[str, int], place).items():
            if (card := (self.shipped() if normalise(name) in kept else self).named(name)) is None:
                raise BadInput(f"{place}: {self.unknown(name)}")
            if not 1 <= count <= MOST_LISTED:
                raise BadInput(f"{place}, {quoted(name)}: a count is from 1 to {MOST_LISTED}")
            found[card] += count
        return found


def as_table(card: Card | Deck) -> dict[str, Any]:
    """A card as a pack writes it, and its name."""
    if isinstance(card, Deck):
        cards = {copies.card.name: copies.count for copies in card.cards}
        return {"kind": KINDS[Deck], "name": card.name, **({"text": card.text} if card.text else {}), "cards": cards}
    table: dict[str, Any] = schema.unstructure(card)
    if line := table.pop("line", None):
        table["from"] = line[-1]
    return table


shipped_library = Library.shipped
library = Library.current
