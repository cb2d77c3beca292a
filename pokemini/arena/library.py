"""Packs of cards: the shipped ones, the user's, and looking a card up by name."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pokemini.arena.board import Arena
from pokemini.arena.cards import Ability, Attack, Card, Item, PokemonCard, TerrainCard, Weather
from pokemini.arena.teams import Team
from pokemini.core import files, folders, schema
from pokemini.core.errors import BadInput
from pokemini.core.text import did_you_mean, fold, letters_of, quoted

C = TypeVar("C", bound=Card)
KINDS: dict[type[Card], str] = {
    PokemonCard: "pokemon",
    Attack: "attack",
    Ability: "ability",
    Item: "item",
    TerrainCard: "terrain",
    Weather: "weather",
    Arena: "arena",
    Team: "team",
}
NOUNS = {**KINDS, PokemonCard: "Pokémon", TerrainCard: "Terrain Card", Weather: "Weather Card"}
# The keys whose values name other cards: in a card's own table, and in its effects.
_LINKS: dict[type[Card], dict[str, type[Card]]] = {
    PokemonCard: {"attacks": Attack, "ability": Ability},
    Team: {"pokemon": PokemonCard, "items": Item, "terrain": TerrainCard, "weather": Weather},
}
_EFFECT_LINKS: dict[type[Card], tuple[str, str, type[Card]]] = {
    Item: ("teach", "attack", Attack),
    Ability: ("set-weather", "weather", Weather),
}
Key = tuple[type[Card], str]


class Pack:
    """One file's tables by kind and name, not yet checked."""

    def __init__(self, data: Mapping[str, Any], source: object) -> None:
        self.tables: dict[Key, tuple[dict[str, Any], str]] = {}
        try:
            schema.check_keys(data, list(KINDS.values()))
        except ValueError as error:
            raise BadInput(f"{source}: {error}") from None
        for cls, kind in KINDS.items():
            tables = data.get(kind, [])
            if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
                raise BadInput(f"{source}, {kind}: write each as a [[{kind}]] table, with two brackets")
            for number, table in enumerate(tables, 1):
                if not isinstance(table.get("name"), str):
                    raise BadInput(f"{source}, [[{kind}]] number {number}: it needs a name, in quotes")
                place = f"{source}, {kind} {quoted(table['name'])}"
                if (cls, fold(table["name"])) in self.tables:
                    raise BadInput(f"{place}: the file has two of this name")
                self.tables[cls, fold(table["name"])] = (table, place)

    @classmethod
    def read(cls, path: Path) -> "Pack":
        return cls(files.read_toml(path), path)


class Library:
    """Later packs replace cards of the same name. A card is built when it is first asked for."""

    def __init__(self, packs: Iterable[Pack]) -> None:
        self.packs = tuple(packs)
        self.problems: list[str] = []  # packs that were left out, and why
        self._tables = {key: entry for pack in self.packs for key, entry in pack.tables.items()}
        self._built: dict[Key, Any] = {}

    def extended(self, packs: Iterable[Pack]) -> "Library":
        """This library and more packs, whose every card is checked."""
        packs = tuple(packs)
        library = Library((*self.packs, *packs))
        for cls, name in (key for pack in packs for key in pack.tables):
            library.get(cls, name)
        return library

    def names(self, cls: type[Card]) -> list[str]:
        return [table["name"] for (kind, _), (table, _) in self._tables.items() if kind is cls]

    def all(self, cls: type[C]) -> list[C]:
        return [self._card(cls, name) for kind, name in self._tables if kind is cls]

    def find(self, cls: type[C], name: str) -> C | None:
        """In any letter case; and if only one card fits, with any accents and punctuation."""
        if (cls, fold(name)) in self._tables:
            return self._card(cls, fold(name))
        loose = letters_of(name)
        alike = [known for kind, known in self._tables if kind is cls and loose and letters_of(known) == loose]
        return self._card(cls, alike[0]) if len(alike) == 1 else None

    def _card(self, cls: type[C], folded: str) -> C:
        key = (cls, folded)
        if key not in self._built:
            self._built[key] = self.build(cls, *self._tables[key])
        card: C = self._built[key]
        return card

    def get(self, cls: type[C], name: object, place: object = None) -> C:
        card = self.find(cls, name) if isinstance(name, str) else None
        if card is None:
            hint = did_you_mean(str(name), self.names(cls))
            raise BadInput(f"{f'{place}: ' if place else ''}there is no {NOUNS[cls]} called {quoted(name)}{hint}")
        return card

    def build(self, cls: type[C], table: Mapping[str, Any], place: str) -> C:
        """A card from its table, with the cards that it names looked up."""
        linked = dict(table)
        for key, kind in _LINKS.get(cls, {}).items():
            value = table.get(key)
            if key in ("attacks", "pokemon", "items"):
                if isinstance(value, list):
                    linked[key] = [self.get(kind, name, f"{place}, {key}") for name in value]
            elif value is not None:
                linked[key] = self.get(kind, value, f"{place}, {key}")
        if cls in _EFFECT_LINKS and isinstance(table.get("effects"), list):
            do, key, kind = _EFFECT_LINKS[cls]
            linked["effects"] = [
                {**effect, key: self.get(kind, effect[key], f"{place}, effects")}
                if isinstance(effect, dict) and fold(str(effect.get("do"))) == do and key in effect
                else effect
                for effect in table["effects"]
            ]
        return schema.structure(linked, cls, place)


def as_table(card: Card) -> dict[str, Any]:
    """A card as a pack writes it: other cards appear by name."""
    table: dict[str, Any] = schema.unstructure(card)
    for key in _LINKS.get(type(card), ()):
        if key in table:
            value = table[key]
            table[key] = value["name"] if isinstance(value, dict) else [part["name"] for part in value]
    if type(card) in _EFFECT_LINKS:
        do, key, _ = _EFFECT_LINKS[type(card)]
        table["effects"] = [{**e, key: e[key]["name"]} if e["do"] == do else e for e in table["effects"]]
    return table


@cache
def shipped_library() -> Library:
    return Library(map(Pack.read, sorted((folders.shipped("cards") / "arena").glob("*.toml"))))


def user_pack_paths() -> list[Path]:
    folder = folders.user_folder() / "packs" / "arena"
    try:
        return sorted(p for p in folder.iterdir() if p.suffix.lower() == ".toml" and p.name[0] != ".")
    except OSError:
        return []


def with_user_packs(paths: Iterable[Path]) -> Library:
    """A pack that cannot be used is left out, with the reason in `problems`."""
    library, problems = Library(shipped_library().packs), {}
    waiting = list(paths)
    # A pack may use another's cards, so keep trying while any more of them fit.
    while waiting:
        before = len(waiting)
        for path in list(waiting):
            try:
                library = library.extended([Pack.read(path)])
            except BadInput as error:
                problems[path] = f"{error} (this pack is left out)"
            else:
                waiting.remove(path)
        if len(waiting) == before:
            break
    library.problems = [problems[path] for path in waiting]
    return library


@cache
def _library_at(home: Path) -> Library:
    paths = user_pack_paths()
    return with_user_packs(paths) if paths else shipped_library()


def library() -> Library:
    """Every card that this user can play with."""
    return _library_at(folders.user_folder())
