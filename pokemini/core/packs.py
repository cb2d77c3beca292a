"""Packs of cards for any game: the shipped ones, the user's, and looking a card up by name."""

import re
from collections.abc import Hashable, Iterable, Iterator, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Any, ClassVar, Self, TypeVar, cast

from pokemini.core import files, folders, schema
from pokemini.core.art import Art
from pokemini.core.errors import BadInput
from pokemini.core.text import Hints, did_you_mean, letters_of, normalise, quoted

C = TypeVar("C")
Key = tuple[type, str]  # a card's class and its normalised name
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
        self.problems: list[str] = []  # packs that were left out or that clash, and why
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

    def art(self, name: str) -> Art | None:
        """The drawing for a card: a pack's own, or else the shipped one."""
        if (key := (Art, normalise(name))) in self._tables:
            return self._card(*key)
        shipped = _ShippedArt.shipped()
        return shipped._card(*key) if key in shipped._tables else None

    def of_kind(self, kind: str) -> list[Any]:
        if kind == "art":
            return list(filter(None, map(self.art, dict.fromkeys(name for _, name in self._tables))))
        return self.all(next(cls for cls, name in self.kinds.items() if name == kind))

    def find(self, cls: type[C], name: str) -> C | None:
        """In any letter case; and if only one card fits, with any accents and punctuation."""
        if (cls, normalise(name)) in self._tables:
            return self._card(cls, normalise(name))
        alike = self._by_letters.get((cls, letters_of(name)), ())
        return self._card(cls, alike[0]) if len(alike) == 1 else None

    @cached_property
    def _by_letters(self) -> dict[Key, list[str]]:
        alike: dict[Key, list[str]] = {}
        for cls, name in self._tables:
            if letters := letters_of(name):
                alike.setdefault((cls, letters), []).append(name)
        return alike

    def _card(self, cls: type[C], normalised: str) -> C:
        key = (cls, normalised)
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
                if (card_class, normalise(table["name"])) in pack:
                    raise BadInput(f"{place}: the file has two cards with this name; rename one")
                pack[card_class, normalise(table["name"])] = (table, place)
        return pack

    @classmethod
    def read_pack(cls, path: Path) -> Pack:
        return cls.pack(files.read_toml(path), path)

    @classmethod
    def user_folder(cls) -> Path:
        return packs_folder(cls.game)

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

    def clashes(self) -> Iterator[str]:
        """Cards that two of the user's packs define in different ways."""
        for pack in self.packs[len(self.shipped().packs) :]:
            for key, (table, place) in pack.items():
                used, used_at = self._tables[key]
                if used != table:
                    yield f"{place}: two packs define it, and every card will use the other ({used_at}); rename one"

    @classmethod
    def misplaced(cls, path: Path) -> str:
        return f"{path}: no game reads a pack from there; move it into its game's folder, such as {cls.user_folder()}"

    @classmethod
    def warnings_about(cls, path: Path) -> list[str]:
        """Those that any game gives: on the pack's folder, its drawings, and other cards of the same names."""
        others = [other for other in cls.user_pack_paths() if other.name != path.name]
        together = cls.with_packs(sorted([*others, path], key=lambda pack: pack.name))
        warnings = [clash for clash in together.clashes() if clash.startswith(f"{path},") or f"({path}," in clash]
        for (kind, name), (_, place) in cls.read_pack(path).items():
            if cls.shipped().find(kind, name):
                warnings.append(f"{place}: it replaces the shipped card of this name")
        warnings += together._unused_art(path)
        folder, own = path.resolve().parent, cls.user_folder().resolve()
        return [*warnings, cls.misplaced(path)] if folder != own and folder.is_relative_to(own.parent) else warnings

    def _unused_art(self, path: Path) -> Iterator[str]:
        cards = {name: table["name"] for (kind, name), (table, _) in self._tables.items() if kind is not Art}
        hints = Hints(cards.values())
        for (kind, name), (_, place) in self._tables.items():
            if kind is Art and name not in cards and place.startswith(f"{path},"):
                yield f"{place}: no card has this name, so it is never drawn{hints.after(name)}"

    def gives(self, card: Any, key: str) -> bool:
        """Whether the card's table has this key, and does not leave it to the default."""
        return key in self._tables[type(card), normalise(card.name)][0]

    @classmethod
    def with_pack(cls, path: Path) -> tuple[Self, list[tuple[Any, str]]]:
        """The user's library with this pack on top, and the pack's cards with their places. Raises BadInput."""
        pack = cls.read_pack(path)
        if not pack:
            raise BadInput(f"{path}: there is no card in it")
        others = (other for other in cls.user_pack_paths() if not _is_the_same_pack(other, path))
        library = cls.with_packs(others).extended([pack])
        return library, [(library.get(kind, name), place) for (kind, name), (_, place) in pack.items()]


def _is_the_same_pack(installed: Path, path: Path) -> bool:
    """Or an earlier version of it, on which the new one must not lean."""
    return installed.resolve() == path.resolve() or installed.name == path.name


def packs_folder(game: str) -> Path:
    return folders.user_folder() / "packs" / game


def file_name_for(name: str) -> str:
    """A pack's name is text, never a path."""
    stem = re.sub(r"[^\w-]+", "-", re.sub(r"(?i)\.toml$", "", name.strip())).strip("-")
    if not stem:
        raise BadInput(f"{quoted(name)} cannot be a pack's name: it needs a letter or a digit")
    return f"{stem}.toml"


def installed_pack(game: str, name: str) -> Path:
    """By its name or its file's, in any letter case."""
    paths = files.toml_files(packs_folder(game))
    wanted = letters_of(Path(name).stem if name.lower().endswith(".toml") else name)
    alike = [path for path in paths if letters_of(path.stem) == wanted]
    if found := min(alike, key=lambda path: name not in (path.stem, path.name), default=None):
        return found
    elsewhere = (path for path in sorted(packs_folder(game).parent.glob("*/*.toml")) if letters_of(path.stem) == wanted)
    if other := next(elsewhere, None):
        raise BadInput(f"the pack {quoted(name)} is for another game; add --game {other.parent.name}")
    hint = did_you_mean(name, (path.stem for path in paths)) or "; pokemini cards install FILE puts one in place"
    raise BadInput(f"no pack called {quoted(name)} is installed in {packs_folder(game)}{hint}")


class _ShippedArt(CardLibrary):
    """Shared by the games, and read only when a picture is first drawn."""

    game = "art"
    kinds = {Art: "art"}


@cache
def _shipped(cls: type[CardLibrary]) -> Any:
    paths = sorted((folders.shipped("cards") / cls.game).glob("*.toml"))
    return cls(cls.pack(files.parse_toml(path.read_text("utf-8"), path), path) for path in paths)


@cache
def _current(cls: type[CardLibrary], home: Path) -> Any:
    paths, strays = cls.user_pack_paths(), files.toml_files(home / "packs")
    if not paths and not strays:
        return cls.shipped()
    library = cls.with_packs(paths)
    library.problems += [*library.clashes(), *map(cls.misplaced, strays)]
    return library
