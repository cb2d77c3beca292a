"""Packs of cards for any game: the shipped ones, the user's, and looking a card up by name."""

from collections.abc import Hashable, Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, Self, TypeVar, cast

from pokemini.core import files, folders, schema
from pokemini.core.errors import BadInput
from pokemini.core.text import did_you_mean, fold, letters_of, quoted

C = TypeVar("C")
Key = tuple[type, str]  # a card's class and its folded name
Pack = dict[Key, tuple[dict[str, Any], str]]  # one file's tables, not yet checked, each with its place


class CardLibrary:
    """Later packs replace cards of the same name. A card is built when it is first asked for.

    A game subclasses this to say where its packs are and what they hold. Each card class has a `name`.
    """

    game: ClassVar[str]  # its folder in `cards/`, and in the user's `packs/`
    kinds: ClassVar[Mapping[Any, str]]  # each card class, and its [[table]] in a pack
    nouns: ClassVar[Mapping[Any, str]] = {}  # what messages call a class, where that is not its kind

    def __init__(self, packs: Iterable[Pack]) -> None:
        self.packs = tuple(packs)
        self.problems: list[str] = []  # packs that were left out, and why
        self._tables = {key: entry for pack in self.packs for key, entry in pack.items()}
        self._built: dict[Key, Any] = {}

    def build(self, cls: type[C], table: Mapping[str, Any], place: str) -> C:
        """A card from its table. A game whose cards name other cards looks them up here."""
        return schema.structure(table, cls, place)

    def extended(self, packs: Iterable[Pack]) -> Self:
        """This library and more packs, whose every card is checked."""
        packs = tuple(packs)
        library = type(self)((*self.packs, *packs))
        for cls, name in (key for pack in packs for key in pack):
            library.get(cls, name)
        return library

    def names(self, cls: type) -> list[str]:
        return [table["name"] for (kind, _), (table, _) in self._tables.items() if kind is cls]

    def all(self, cls: type[C]) -> list[C]:
        return [self._card(cls, name) for kind, name in self._tables if kind is cls]

    def of_kind(self, kind: str) -> list[Any]:
        return self.all(next(cls for cls, name in self.kinds.items() if name == kind))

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
            noun, hint = self.nouns.get(cls, self.kinds[cls]), did_you_mean(str(name), self.names(cls))
            raise BadInput(f"{f'{place}: ' if place else ''}there is no {noun} called {quoted(name)}{hint}")
        return card

    @classmethod
    def pack(cls, data: Mapping[str, Any], source: object) -> Pack:
        try:
            schema.check_keys(data, list(cls.kinds.values()))
        except ValueError as error:
            raise BadInput(f"{source}: {error}") from None
        pack: Pack = {}
        for card_class, kind in cls.kinds.items():
            tables = data.get(kind, [])
            if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
                raise BadInput(f"{source}, {kind}: write each as a [[{kind}]] table, with two brackets")
            for number, table in enumerate(tables, 1):
                if not isinstance(table.get("name"), str):
                    raise BadInput(f"{source}, [[{kind}]] number {number}: it needs a name, in quotes")
                place = f"{source}, {kind} {quoted(table['name'])}"
                if (card_class, fold(table["name"])) in pack:
                    raise BadInput(f"{place}: the file has two of this name")
                pack[card_class, fold(table["name"])] = (table, place)
        return pack

    @classmethod
    def read_pack(cls, path: Path) -> Pack:
        return cls.pack(files.read_toml(path), path)

    @classmethod
    def user_folder(cls) -> Path:
        return folders.user_folder() / "packs" / cls.game

    @classmethod
    def user_pack_paths(cls) -> list[Path]:
        return files.toml_files(cls.user_folder())

    @classmethod
    def shipped(cls) -> Self:
        return cast(Self, _shipped(cast(Hashable, cls)))

    @classmethod
    def current(cls) -> Self:
        """Every card that this user can play with."""
        return cast(Self, _current(cast(Hashable, cls), folders.user_folder()))

    @staticmethod
    def reload() -> None:
        """Read the user's packs again when next asked, since one has changed."""
        _current.cache_clear()

    @classmethod
    def with_packs(cls, paths: Iterable[Path]) -> Self:
        """The shipped cards and these. A pack that cannot be used is left out, with the reason in `problems`."""
        library, problems = cls(cls.shipped().packs), {}
        waiting = list(paths)
        # A pack may use another's cards, so keep trying while any more of them fit.
        while waiting:
            before = len(waiting)
            for path in list(waiting):
                try:
                    library = library.extended([cls.read_pack(path)])
                except BadInput as error:
                    problems[path] = f"{error} (this pack is left out)"
                else:
                    waiting.remove(path)
            if len(waiting) == before:
                break
        library.problems = [problems[path] for path in waiting]
        return library

    @classmethod
    def trying(cls, path: Path) -> tuple[Self, list[tuple[Any, str]]]:
        """The user's library with this pack on top, and the pack's cards with their places. Raises BadInput."""
        pack = cls.read_pack(path)
        if not pack:
            raise BadInput(f"{path}: there is no card in it")
        others = (other for other in cls.user_pack_paths() if other.resolve() != path.resolve())
        library = cls.with_packs(others).extended([pack])
        return library, [(library.get(kind, name), place) for (kind, name), (_, place) in pack.items()]


@cache
def _shipped(cls: type[CardLibrary]) -> Any:
    return cls(map(cls.read_pack, sorted((folders.shipped("cards") / cls.game).glob("*.toml"))))


@cache
def _current(cls: type[CardLibrary], home: Path) -> Any:
    paths = cls.user_pack_paths()
    return cls.with_packs(paths) if paths else cls.shipped()
