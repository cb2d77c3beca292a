"""A player at a server on this machine, for tests and benchmarks."""

import asyncio
import os
import re
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import asyncssh
import pyte

from tools.terminal import COLOURFUL, KEYS, POKEMINI, child_environment, text_of

LOOPBACK = "127.0.0.1"


def new_key() -> asyncssh.SSHKey:
    return asyncssh.generate_private_key("ssh-ed25519")


async def connect(port: int, name: str, key: object = None) -> asyncssh.SSHClientConnection:
    """With no key, a guest. Nothing of this machine's own SSH set-up is used."""
    return await asyncssh.connect(
        LOOPBACK,
        port,
        username=name,
        client_keys=[key] if key else None,
        password="",  # lets the client try keyboard-interactive
        known_hosts=None,
        agent_path=None,
        config=None,
    )


class Client(asyncssh.SSHClientSession[bytes]):
    channel: asyncssh.SSHClientChannel[bytes]
    connection: asyncssh.SSHClientConnection

    def __init__(self, size: tuple[int, int] | None) -> None:
        self.output = bytearray()
        self.first_heard_at: float | None = None  # and the size of that first frame
        self.first_size = 0
        self.status: int | None = None
        self.closed = False
        self._screen = pyte.Screen(*size) if size else None
        self._stream = pyte.ByteStream(self._screen)
        self._fed, self._text = 0, ""

    @classmethod
    async def open(
        cls,
        connection: asyncssh.SSHClientConnection,
        command: str | None = None,
        size: tuple[int, int] | None = (80, 24),
        env: Mapping[str, str] = COLOURFUL,
        **more: object,
    ) -> "Client":
        """With no size, there is no terminal."""
        terminal = {"term_type": env["TERM"], "term_size": size} if size else {}
        client = cls(size and (min(size[0], 300) or 80, min(size[1], 100) or 24))
        client.channel, _ = await connection.create_session(
            lambda: client, command, env=dict(env), encoding=None, **terminal, **more
        )
        client.connection = connection
        return client

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        self.output += data
        if self.first_heard_at is None:
            self.first_heard_at, self.first_size = time.perf_counter(), len(data)

    def exit_status_received(self, status: int) -> None:
        self.status = status

    def connection_lost(self, exc: Exception | None) -> None:
        self.closed = True

    @property
    def text(self) -> str:
        if self._screen is None:
            return self.output.decode()
        self._stream.feed(bytes(self.output[self._fed :]))
        self._fed = len(self.output)
        if self._screen.dirty:
            self._screen.dirty.clear()
            self._text = text_of(self._screen)
        return self._text

    def send(self, *keys: str) -> None:
        self.channel.write("".join(KEYS.get(key, key) for key in keys).encode())

    def resize(self, columns: int, rows: int) -> None:
        self.channel.change_terminal_size(columns, rows)
        if self._screen:
            self._screen.resize(min(rows, 100) or 24, min(columns, 300) or 80)

    async def wait_until(self, done: Callable[[], object], seconds: float = 40) -> None:
        deadline = time.monotonic() + seconds
        while not done():
            if time.monotonic() > deadline:
                raise TimeoutError(f"still waiting, with this on screen:\n{self.text}")
            await asyncio.sleep(0.02)

    async def wait_for(self, text: str) -> None:
        await self.wait_until(lambda: text in self.text)

    async def press(self, *keys: str, then: str) -> None:
        self.send(*keys)
        await self.wait_for(then)

    async def wait_for_exit(self) -> int | None:
        await self.wait_until(lambda: self.closed)
        return self.status


class Host:
    """`pokemini serve` in a process of its own."""

    def __init__(
        self, home: Path, *flags: object, env: Mapping[str, str] = {}, program: Sequence[object] = POKEMINI
    ) -> None:
        self.home = home
        self.errors = home / "serve.errors"
        with self.errors.open("a") as errors:
            self.process = subprocess.Popen(
                [*map(str, program), "serve", "--port", "0", *map(str, flags)],
                stdout=subprocess.PIPE,
                stderr=errors,
                text=True,
                env=child_environment(home, env),
            )
        assert self.process.stdout
        self.greeting = "".join(self.process.stdout.readline() for _ in range(4))
        found = re.search(r"ssh -p (\d+) ", self.greeting)
        assert found, self.errors.read_text()
        self.port = int(found[1])

    def ssh(self, name: str) -> list[str]:
        """The system's client, with a key of that name's own. Nothing of this machine's SSH set-up is used."""
        key = self.home / f"{name}.key"
        if not key.exists():
            new_key().write_private_key(key)
            key.chmod(0o600)
        options = (
            "StrictHostKeyChecking=no",
            f"UserKnownHostsFile={os.devnull}",
            "IdentitiesOnly=yes",
            "LogLevel=ERROR",
        )
        flags = [f"-o{option}" for option in (*options, "IdentityAgent=none", "LogLevel=ERROR")]
        return ["ssh", "-F", os.devnull, *flags, "-i", str(key), "-p", str(self.port), f"{name}@{LOOPBACK}"]

    def __enter__(self) -> "Host":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.communicate()
