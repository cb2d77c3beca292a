"""`attrs.evolve` for the hot path: the same call, through a copier written once for each use."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import attrs

__all__ = ["evolve"]

_copiers: dict[tuple[Any, ...], Callable[..., Any]] = {}


def _write_copier(cls: type, changed: tuple[str, ...]) -> Callable[..., Any]:
    fields = [field.name for field in attrs.fields(cls)]
    if unknown := set(changed) - set(fields):
        raise TypeError(f"{cls.__name__} has no field {unknown.pop()}")
    # Setting the slots directly skips __init__, which costs a frozen class three times as much.
    scope: dict[str, Any] = {"_new": object.__new__, "_cls": cls}
    scope |= {f"_set_{name}": getattr(cls, name).__set__ for name in fields}
    body = [f" _set_{name}(_copy, {name if name in changed else f'_old.{name}'})" for name in fields]
    lines = [f"def copy(_old, {', '.join(changed)}):", " _copy = _new(_cls)", *body, " return _copy"]
    exec("\n".join(lines), scope)
    copier: Callable[..., Any] = scope["copy"]
    return copier


if TYPE_CHECKING:
    from attrs import evolve
else:

    def evolve(old, /, **changes):
        key = (old.__class__, *changes)
        try:
            copier = _copiers[key]
        except KeyError:
            copier = _copiers[key] = _write_copier(old.__class__, tuple(changes))
        return copier(old, *changes.values())
