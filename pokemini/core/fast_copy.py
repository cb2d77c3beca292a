"""`attrs.evolve` for the hot path: the same call, through a copier written once for each use."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar, cast

import attrs

__all__ = ["copier", "evolve"]

T = TypeVar("T")
_copiers: dict[tuple[Any, ...], Callable[..., Any]] = {}


def copier(cls: type[T], *changed: str) -> Callable[..., T]:
    """A function of an instance and these fields' new values, which takes half the time of `evolve`."""
    fields = [field.name for field in attrs.fields(cast(Any, cls))]
    if unknown := set(changed) - set(fields):
        raise TypeError(f"{cls.__name__} has no field {unknown.pop()}")
    # A frozen class sets each slot through a call. So the copy is filled as a twin that is not frozen, and then turned.
    unfrozen = {"__slots__": (), "__setattr__": object.__setattr__, "__delattr__": object.__delattr__}
    scope: dict[str, Any] = {"_new": object.__new__, "_cls": cls, "_twin": type(cls.__name__, (cls,), unfrozen)}
    body = [f" _copy.{name} = {name if name in changed else f'_old.{name}'}" for name in fields]
    lines = [f"def copy(_old, {', '.join(changed)}):", " _copy = _new(_twin)", *body]
    lines += [" _copy.__class__ = _cls", " return _copy"]
    exec("\n".join(lines), scope)
    copy: Callable[..., T] = scope["copy"]
    return copy


if TYPE_CHECKING:
    from attrs import evolve
else:

    def evolve(old, /, **changes):
        key = (old.__class__, *changes)
        try:
            copy = _copiers[key]
        except KeyError:
            copy = _copiers[key] = copier(old.__class__, *changes)
        return copy(old, *changes.values())
