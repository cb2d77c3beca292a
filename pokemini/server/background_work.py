"""Slow work for one visitor, done beside the event loop so that it holds up nobody else."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from pathlib import Path
from typing import TypeVar
from weakref import WeakValueDictionary

from pokemini.core import folders

T = TypeVar("T")
# Few, since each busy thread takes turns with the loop at the interpreter's lock.
_THREADS = ThreadPoolExecutor(4, "errand")
_TURNS: WeakValueDictionary[Path, asyncio.Lock] = WeakValueDictionary()  # one thread a player, however many windows


async def run_in_background(job: Callable[[], T]) -> T:
    """The job sees the visitor's folder. It must not use the database or a room."""
    async with _TURNS.setdefault(folders.player_folder(), asyncio.Lock()):
        return await asyncio.get_running_loop().run_in_executor(_THREADS, copy_context().run, job)


async def give_way(used: float) -> None:
    """Between two of a visitor's inputs, the first of which used so many seconds.

    Another's key takes a dozen turns of the loop, so one turn between slow inputs would make it wait for a dozen.
    """
    await asyncio.sleep(min(used, 0.02) if used > 0.005 else 0)
