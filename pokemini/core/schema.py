"""Plain data to attrs classes and back, strictly, with messages that name the place."""

import enum
import types
import typing
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any, TypeVar

import attrs
import cattrs
from cattrs.errors import BaseValidationError, ClassValidationError, IterableValidationError
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn, make_mapping_structure_fn

from pokemini.core.errors import BadInput
from pokemini.core.text import did_you_mean, listed, normalise, quoted

T = TypeVar("T")
LARGEST_NUMBER = 1_000_000
LONGEST_NAME = 80
_tags: dict[type, tuple[str, str]] = {}

converter = cattrs.Converter()


def between(low: int, high: int = LARGEST_NUMBER) -> Callable[[Any, Any, Any], None]:
    def check(_: object, field: "attrs.Attribute[Any]", value: int | None) -> None:
        if value is not None and not low <= value <= high:
            bounds = f"at least {low}" if value < low and high == LARGEST_NUMBER else f"from {low} to {high}"
            raise ValueError(f"{field.name} must be {bounds}, not {value}")

    return check


def tidy_name(name: str) -> str:
    tidy = " ".join(name.replace("\u200d", "").split())  # terminals disagree on the width of joined emoji
    if not tidy or len(tidy) > LONGEST_NAME or not tidy.isprintable():
        raise ValueError(f"{quoted(name)} cannot be a name: use 1 to {LONGEST_NAME} printable characters")
    return tidy


def _described(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str):
        return f"the text {quoted(value)}"
    return {dict: "a table", list: "a list", type(None): "null"}.get(type(value)) or str(value)[:40]


def _exactly(cls: type, wanted: str) -> None:
    def structure(value: object, _: object) -> object:
        if type(value) is not cls:
            raise ValueError(f"expected {wanted}, found {_described(value)}")
        return value

    converter.register_structure_hook(cls, structure)


def _pick(value: object, choices: Mapping[str, T]) -> T:
    if isinstance(value, str):
        if value in choices:
            return choices[value]
        if normalise(value) in choices:
            return choices[normalise(value)]
    hint = did_you_mean(str(value), choices) or f"; use {listed(choices, 'or')}"
    raise ValueError(f"{quoted(value)} is not known here{hint}")


@cache
def _members(cls: type[enum.StrEnum]) -> dict[str, enum.StrEnum]:
    return {member.value: member for member in cls}


def _table(value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise ValueError(f"expected a table, found {_described(value)}")
    return value


def _table_hook(kind: Any) -> Callable[[Any, Any], Any]:
    build = make_mapping_structure_fn(kind, converter)
    return lambda value, _: build(_table(value), kind)


def _list_hook(kind: Any) -> Callable[[Any, Any], Any]:
    element = typing.get_args(kind)[0]

    def structure(value: object, _: object) -> object:
        if not isinstance(value, list | tuple):
            raise ValueError(f"expected a list in [ ], found {_described(value)}")
        return tuple(converter.structure(value, list[element]))  # type: ignore[valid-type]

    return structure


def _class_hook(cls: Any) -> Callable[[Any, Any], Any]:
    attrs.resolve_types(cls)
    build = make_dict_structure_fn(cls, converter)
    keys = {field.name for field in attrs.fields(cls) if field.init}

    def structure(value: Any, _: object) -> object:
        if isinstance(value, cls):  # a name that was already looked up
            return value
        check_keys(_table(value), keys)
        return build(value, cls)

    return structure


def check_keys(table: Mapping[str, object], known: Iterable[str]) -> None:
    for key in table:
        if key not in known:
            hint = did_you_mean(key, known) or f"; the keys are {listed(sorted(known))}"
            raise ValueError(f"unknown key {quoted(key)}{hint}")


def _class_writer(cls: Any) -> Callable[[Any], Any]:
    attrs.resolve_types(cls)
    write = make_dict_unstructure_fn(cls, converter, _cattrs_omit_if_default=True)
    if cls not in _tags:
        return write
    key, tag = _tags[cls]
    return lambda value: {key: tag, **write(value)}


def tag_of(cls: type) -> str:
    """`HomeGround` is written `home-ground`."""
    return "".join(f"-{char.lower()}" if char.isupper() else char for char in cls.__name__).lstrip("-")


def tagged(union: types.UnionType, key: str) -> None:
    """Tell the classes of a union apart by one key of their tables."""
    members = {tag_of(cls): cls for cls in typing.get_args(union)}
    _tags.update({cls: (key, tag) for tag, cls in members.items()})

    def structure(value: Any, _: object) -> object:
        if key not in _table(value):
            raise ValueError(f"{key} is missing")
        rest = {name: part for name, part in value.items() if name != key}
        return converter.structure(rest, _pick(value[key], members))

    converter.register_structure_hook(union, structure)
    converter.register_unstructure_hook(union, converter.unstructure)


def as_text(cls: type[T], parse: Callable[[str], T]) -> None:
    """Write a class as its `str`, and read it with `parse`, which raises ValueError."""

    def structure(value: object, _: object) -> T:
        return value if isinstance(value, cls) else parse(converter.structure(value, str))

    converter.register_structure_hook(cls, structure)
    converter.register_unstructure_hook(cls, str)


@cache
def _is_list(kind: Any) -> bool:
    return typing.get_origin(kind) is tuple and typing.get_args(kind)[-1] is Ellipsis


def _is_table(kind: Any) -> bool:
    return typing.get_origin(kind) is dict


_exactly(int, "a whole number")
_exactly(bool, "true or false")
_exactly(str, "text in quotes")
converter.register_structure_hook(enum.StrEnum, lambda value, cls: _pick(value, _members(cls)))
converter.register_structure_hook_factory(_is_table, _table_hook)
converter.register_structure_hook_factory(_is_list, _list_hook)
converter.register_structure_hook_factory(attrs.has, _class_hook)
converter.register_unstructure_hook_factory(attrs.has, _class_writer)


def _first_fault(error: BaseException) -> tuple[str, str]:
    """The path to the first thing wrong, and what it is."""
    path = ""
    while isinstance(error, BaseValidationError):
        if isinstance(error, ClassValidationError) and (fields := error.group_exceptions()[0]):
            error, field = fields[0]
            if isinstance(error, KeyError):
                return path, f"{field.name} is missing"
            path += f".{field.name}"
        elif isinstance(error, IterableValidationError) and (items := error.group_exceptions()[0]):
            error, item = items[0]
            path += f"[{item.index + 1}]" if isinstance(item.index, int) else f".{item.index}"
        else:
            error = error.exceptions[0]
    return path, str(error) if isinstance(error, ValueError) else "this is the wrong kind of value"


def structure(data: object, cls: type[T], place: object) -> T:
    """Build `cls` from plain data. Lists count from 1 in messages."""
    try:
        return converter.structure(data, cls)
    except (BaseValidationError, ValueError, TypeError, AttributeError, RecursionError) as error:
        path, cause = _first_fault(error)
        raise BadInput(f"{place}, {path.lstrip('.')}: {cause}" if path else f"{place}: {cause}") from None


def unstructure(value: object) -> Any:
    return converter.unstructure(value)
