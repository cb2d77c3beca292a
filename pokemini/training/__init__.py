"""Arena as a PettingZoo environment, for the extra `pokemini[train]`. See docs/training.md."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pokemini.api import FilePath
    from pokemini.training.environment import ArenaEnv

__all__ = ["env"]


def env(
    *, teams: "Mapping[str, FilePath] | None" = None, render_mode: str | None = None, **options: str | int
) -> "ArenaEnv":
    """`teams` and the options, such as `format`, are as for `new_game`. Raises BadInput."""
    try:
        from pokemini.training.environment import ArenaEnv
    except ModuleNotFoundError as error:
        missing = f"pokemini.training needs {error.name}; install pokemini with its extra, as pokemini[train]"
        raise ModuleNotFoundError(missing, name=error.name) from None
    return ArenaEnv(teams, options, render_mode)
