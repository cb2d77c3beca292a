"""Slow thinking in a process of its own, since on a thread it would hold the interpreter's lock and stall the screen.

Run as a module, this file is that process. Its parent sends it pickled calls, and gets pickled answers.
"""

import asyncio
import os
import pickle
import queue
import random
import subprocess
import sys
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pokemini.core.errors import BadInput
from pokemini.core.game import Advice, Bot
from pokemini.core.gc_tuning import collect_rarely
from pokemini.core.table import Table
from pokemini.runtime.players import ask_bot, make_bot
from pokemini.runtime.registry import load_game

T = TypeVar("T")


class BotWorker:
    """Started on first use. Closing it does not wait for a job to finish."""

    def __init__(self, yielding: bool = False) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._busy = asyncio.Lock()
        self._flags = ["--yielding"] if yielding else []  # to whatever else wants the processor

    def start(self) -> None:
        if self._process is None or self._process.poll() is not None:
            here = str(Path(__file__).resolve().parents[2])
            path = os.pathsep.join(filter(None, (here, os.environ.get("PYTHONPATH"))))
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__, *self._flags],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env={**os.environ, "PYTHONPATH": path},
            )

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            process.wait()

    async def ask(self, function: Callable[..., T], *arguments: object) -> T:
        """Call a module's function there."""
        async with self._busy:
            self.start()
            assert self._process is not None
            answer: T
            try:
                fault, answer = await asyncio.to_thread(_exchange, self._process, pickle.dumps((function, arguments)))
            except asyncio.CancelledError:
                self.close()  # or its late answer would be taken for the next job's
                raise
        if fault:
            raise BadInput(fault)
        return answer

    async def choose(self, table: Table) -> str:
        """The command of the awaited seat's bot."""
        seat = table.waiting
        assert seat is not None
        label = table.player(seat).bot or ""
        return await self.ask(_choose, table.game.name, table.view(seat), label, table.bot_rng(seat))

    async def advise(self, game: str, view: Any) -> Advice:
        return await self.ask(_advise, game, view)


class BotWorkerPool(BotWorker):
    """A few processes that many screens share, first come first served. Only `stop` ends them."""

    def __init__(self, size: int) -> None:
        self._all = [BotWorker(yielding=True) for _ in range(size)]
        self._free: asyncio.LifoQueue[BotWorker] = asyncio.LifoQueue()
        for worker in self._all:
            self._free.put_nowait(worker)

    def start(self) -> None:
        pass

    def close(self) -> None:
        pass

    def stop(self) -> None:
        for worker in self._all:
            worker.close()

    async def ask(self, function: Callable[..., T], *arguments: object) -> T:
        worker = await self._free.get()

        def done(thought: "asyncio.Future[T]") -> None:
            self._free.put_nowait(worker)
            if not thought.cancelled():
                thought.exception()  # heard, even if its asker has left

        thought = asyncio.ensure_future(worker.ask(function, *arguments))
        thought.add_done_callback(done)
        return await asyncio.shield(thought)


def _exchange(process: "subprocess.Popen[bytes]", job: bytes) -> tuple[str | None, Any]:
    """An error, or else the answer."""
    assert process.stdin and process.stdout
    try:
        process.stdin.write(job)
        process.stdin.flush()
        reply: tuple[str | None, Any] = pickle.load(process.stdout)
    except (OSError, EOFError, pickle.UnpicklingError):
        return "the computer player's process has stopped", None
    return reply


@cache
def _bot(game: str, label: str) -> Bot:
    return make_bot(load_game(game), label)


def _choose(game: str, view: Any, label: str, rng: random.Random) -> str:
    command = ask_bot(_bot(game, label), label, view, rng)
    return str(command)


def _advise(game: str, view: Any) -> Advice:
    return load_game(game).advise(view)


def _serve() -> None:
    jobs: queue.Queue[tuple[Callable[..., object], tuple[object, ...]]] = queue.Queue()
    orders, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    sys.stdout = sys.stderr  # a user's bot may print
    os.dup2(2, 1)

    def listen() -> None:
        try:
            while True:
                jobs.put(pickle.load(orders))
        finally:
            os._exit(0)  # the parent has gone, however it went; stop even in the middle of a job

    threading.Thread(target=listen, daemon=True).start()
    if "--yielding" in sys.argv and hasattr(os, "nice"):
        os.nice(10)
    collect_rarely()
    while True:
        function, arguments = jobs.get()
        answer: tuple[str | None, object]
        try:
            answer = (None, function(*arguments))
        except BadInput as error:
            answer = (str(error), None)
        pickle.dump(answer, answers)
        answers.flush()


if __name__ == "__main__":
    _serve()
