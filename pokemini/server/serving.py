"""The running server: it listens, gives each session its visit, and shuts down in good order."""

import asyncio
import gc
import logging
import os
import time
from contextlib import suppress
from contextvars import Context
from pathlib import Path

import asyncssh

from pokemini.box.registry import GAMES, load_game
from pokemini.core import files, folders
from pokemini.core.errors import BadInput
from pokemini.core.logfile import try_lock
from pokemini.server.app import RemoteApp
from pokemini.server.club import Club
from pokemini.server.gate import Door, Gate
from pokemini.server.limits import Allowance, Limits
from pokemini.server.plain_lobby import PlainLobby
from pokemini.server.visit import Visit
from pokemini.server.wire import Wire
from pokemini.ui.games import ui_of

_ROUND_SECONDS = 5
_GOODBYE_SECONDS = 5
_BANNED = "this key is banned from this server"
_FAILED = "something went wrong, and the host's log has the report; your games are kept"
_log = logging.getLogger(__name__)


def host_key(path: Path) -> asyncssh.SSHKey:
    with files.reporting(path, "keep the host key"):
        if not path.exists():
            draft = path.with_suffix(".new")
            draft.unlink(missing_ok=True)
            with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:
                file.write(asyncssh.generate_private_key("ssh-ed25519").export_private_key())
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        try:
            return asyncssh.read_private_key(path)
        except ValueError:
            raise BadInput(f"{path}: this is not a private key; restore it, or delete it to make a new one") from None


class Server:
    def __init__(self, folder: Path, limits: Limits, allowed: Path | None = None) -> None:
        self._door = Door(limits, allowed, self._admit)
        with files.reporting(folder, "keep the server's data there"):
            folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            self._lock = (folder / "lock").open("a")
        if not try_lock(self._lock.fileno()):
            raise BadInput(f"{folder}: another server is using this folder; set POKEMINI_HOME to run a second")
        self.key = host_key(folder / "host_key")
        self.club = Club(folder, limits)
        self._sessions: dict[asyncio.Task[None], tuple[Gate, Wire]] = {}
        self._newcomers: dict[str, Allowance] = {}
        self._departures = 0
        for name in GAMES:  # now, so that nobody's first key waits for an import
            ui_of(name)
            load_game(name).bots()
            for notice in load_game(name).notices():
                _log.warning("%s", notice)

    async def start(self, host: str, port: int) -> None:
        try:
            self._listener = await asyncssh.listen(
                host,
                port,
                server_factory=lambda: Gate(self._door),
                server_host_keys=[self.key],
                config=None,
                encoding=None,
                line_editor=False,
                agent_forwarding=False,
                x11_forwarding=False,
                gss_host=None,
                compression_algs=["none"],
                login_timeout=self.club.limits.login_seconds,
                keepalive_interval=30,
                keepalive_count_max=3,
                window=256 * 1024,
                backlog=512,
            )
        except (OSError, UnicodeError) as error:
            number = getattr(error, "errno", 0) or 0
            cause = os.strerror(number) if number > 0 else "this machine has no such address"
            raise BadInput(f"cannot listen on {host} port {port}: {cause.lower()}") from None
        self.port = self._listener.get_port() or self._listener.sockets[0].getsockname()[1]
        self._rounds = asyncio.create_task(self._do_rounds())

    async def stop(self) -> None:
        self._listener.close()
        self._rounds.cancel()
        for _, wire in self._sessions.values():
            wire.dismiss("the server is shutting down; your games are kept")
        if self._sessions:
            await asyncio.wait(self._sessions, timeout=_GOODBYE_SECONDS)
        deadline = time.monotonic() + 1  # for clients to take their last bytes and hang up
        while self._door.gates and time.monotonic() < deadline:
            await asyncio.sleep(0.02)
        for gate in tuple(self._door.gates):
            gate.connection.close()
        for task in self._sessions:
            task.cancel()
        await asyncio.gather(*self._sessions, return_exceptions=True)
        self.club.close()
        self._lock.close()

    async def _do_rounds(self) -> None:
        limits = self.club.limits
        while True:
            await asyncio.sleep(min(_ROUND_SECONDS, limits.idle_seconds / 2))
            banned, now = self.club.accounts.banned(), time.monotonic()
            for gate, wire in tuple(self._sessions.values()):
                if gate.fingerprint in banned:
                    wire.dismiss(_BANNED)
                elif now - wire.last_heard > limits.idle_seconds:
                    wire.dismiss(f"no key was pressed for {limits.idle_seconds / 60:g} minutes, the idle limit")
            # A closed app is full of cycles, and the collector's own full passes are too rare to free it.
            if self._departures > max(20, len(self._sessions) // 2):
                self._departures = 0
                gc.collect()

    def _admit(self, gate: Gate, wire: Wire) -> None:
        task = asyncio.create_task(self._serve(gate, wire), context=Context())
        self._sessions[task] = (gate, wire)
        task.add_done_callback(self._sessions.pop)

    def _arrive(self, gate: Gate, wire: Wire) -> Visit:
        club, limits = self.club, self.club.limits
        if gate.fingerprint in club.accounts.banned():
            raise BadInput(_BANNED)
        if len(self._sessions) > limits.connections:
            raise BadInput(f"this server is full: its limit is {limits.connections} sessions")
        is_first = bool(gate.fingerprint and not club.accounts.of_key(gate.fingerprint))
        if is_first and gate.network:
            most = limits.new_accounts_an_hour
            if not self._newcomers.setdefault(gate.network, Allowance(most / 3600, most)).take():
                raise BadInput(f"the limit is {most} new accounts an hour from one address")
        return Visit(club, club.arrive(gate.user, gate.fingerprint), wire, gate.fingerprint, self.port, is_first)

    async def _serve(self, gate: Gate, wire: Wire) -> None:
        status, name, wire.running = 1, gate.address, True
        try:
            visit = self._arrive(gate, wire)
            name = visit.person.name
            _log.info("%s connected from %s with %s", name, gate.address, gate.fingerprint or "no key")
            try:
                folders.visitor_folder.set(visit.person.folder)
                on_screen = wire.has_terminal and wire.command is None and wire.environ["TERM"] != "dumb"
                status = await (_show(visit) if on_screen else PlainLobby(visit).run())
            finally:
                visit.end()
        except BadInput as error:
            wire.parting = str(error)
        except Exception:
            _log.exception("%s: the session failed", name)
            wire.parting = _FAILED
        _log.info("%s left%s", name, f": {wire.parting}" * bool(wire.parting))
        if wire.parting:
            wire.write(f"pokemini: {wire.parting}" + ("\r\n" if wire.has_terminal else "\n"), error=True)
        with suppress(OSError):
            wire.finish(status)
        self._departures += 1
        if gate in self._door.gates:
            gate.expect_a_session()


async def _show(visit: Visit) -> int:
    wire = visit.wire
    if wire.parting or not wire.open:
        return 0
    app = RemoteApp(visit)
    wire.on_end = app.hang_up
    await app.run_async(size=wire.size)
    if app.return_code:
        wire.parting = _FAILED
    if visit.person.ticket and visit.club.history.unfinished(visit.person):
        app.farewell = f"To come back to your games: {visit.ssh}"
    if app.farewell:
        wire.write(f"{visit.without_paths(app.farewell)}\r\n")
    return app.return_code or 0
