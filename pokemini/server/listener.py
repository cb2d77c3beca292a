"""The running server: it listens, gives each session its visit, and shuts down in good order."""

import asyncio
import gc
import logging
import math
import os
import time
from contextlib import suppress
from contextvars import Context
from itertools import count
from pathlib import Path

import asyncssh

from pokemini.core import files, folders
from pokemini.core.errors import BadInput
from pokemini.core.logfile import try_lock
from pokemini.runtime.registry import GAMES, load_game
from pokemini.server import host_orders
from pokemini.server.club import Club
from pokemini.server.limits import Allowance, Limits
from pokemini.server.plain.all_commands import PlainLobby
from pokemini.server.screens.app import RemoteApp
from pokemini.server.ssh.auth import Auth, Door
from pokemini.server.ssh.session import Session
from pokemini.server.store.database import LOCK_NAME
from pokemini.server.tournaments.desk import Desk
from pokemini.server.users import BANNED
from pokemini.server.visit import Visit
from pokemini.ui.game_ui import screens_of
from pokemini.ui.toolkit.textual_private import forget_closed_screens

_ROUND_SECONDS = 5
_ORDER_SECONDS = 0.25
_GOODBYE_SECONDS = 5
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
            files.sync_folder(path.parent)
        try:
            return asyncssh.read_private_key(path)
        except ValueError:
            raise BadInput(f"{path}: this is not a private key; restore it, or delete it to make a new one") from None


class Server:
    def __init__(self, folder: Path, limits: Limits, allowed: Path | None = None) -> None:
        self._door = Door(limits, allowed, self._admit)
        with files.reporting(folder, "keep the server's data there"):
            files.make_folder(folder, 0o700)
            self._lock = (folder / LOCK_NAME).open("a")
        if not try_lock(self._lock.fileno()):
            raise BadInput(f"{folder}: another server is using this folder; set POKEMINI_HOME to run a second")
        self.key = host_key(folder / "host_key")
        self.club = Club(folder, limits)
        self.tournaments = Desk(self.club)
        self._sessions: dict[asyncio.Task[None], tuple[Auth, Session]] = {}
        self._visits: dict[Session, Visit] = {}
        self._newcomers: dict[str, Allowance] = {}
        self._departures = 0
        for name in GAMES:  # now, so that nobody's first key waits for an import
            screens_of(name)
            load_game(name).bots()
            for notice in load_game(name).notices():
                _log.warning("%s", notice)

    async def start(self, host: str, port: int) -> None:
        try:
            self._listener = await asyncssh.listen(
                host,
                port,
                server_factory=lambda: Auth(self._door),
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
                max_startups=None,  # its default drops some of any eleven who come at once; `Door` has the limits
            )
        except (OSError, UnicodeError) as error:
            number = getattr(error, "errno", 0) or 0
            cause = os.strerror(number) if number > 0 else "this machine has no such address"
            raise BadInput(f"cannot listen on {host} port {port}: {cause.lower()}") from None
        self.port = self._listener.get_port() or self._listener.sockets[0].getsockname()[1]
        self._chores = [asyncio.create_task(self._do_rounds()), asyncio.create_task(self._obey_the_host())]
        self._chores.append(asyncio.create_task(self.tournaments.director.run()))
        self._chores.append(asyncio.create_task(self._watch_the_calendar()))

    async def stop(self) -> None:
        self._listener.close()
        for chore in self._chores:
            chore.cancel()
        for _, session in self._sessions.values():
            session.dismiss("the server is shutting down; your games are kept")
        if self._sessions:
            await asyncio.wait(self._sessions, timeout=_GOODBYE_SECONDS)
        deadline = time.monotonic() + 1  # for clients to take their last bytes and hang up
        while self._door.gates and time.monotonic() < deadline:
            await asyncio.sleep(0.02)
        for auth in tuple(self._door.gates):
            auth.connection.close()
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
            for auth, session in tuple(self._sessions.values()):
                if auth.fingerprint in banned:
                    session.dismiss(BANNED)
                elif session in self._visits and self._visits[session].awaits_others:
                    session.last_heard = now
                elif now - session.last_heard > limits.idle_seconds:
                    session.dismiss(f"no key was pressed for {limits.idle_seconds / 60:g} minutes, the idle limit")
            # A closed app is full of cycles, and the collector's own full passes are too rare to free it.
            if self._departures > max(20, len(self._sessions) // 2):
                self._departures = 0
                forget_closed_screens()
                gc.collect()

    async def _watch_the_calendar(self) -> None:
        for rounds in count(1):
            await asyncio.sleep(_ROUND_SECONDS)
            try:
                self.club.board.drop_stale()
                await self.club.enforce_deadlines()
            except BadInput as error:
                _log.error("%s", error)
            if rounds % (60 // _ROUND_SECONDS) == 0 and self.club.clocks.due_by(math.inf):
                self.club.updates.tell()  # the lobbies show the time left

    async def _obey_the_host(self) -> None:
        while True:
            await asyncio.sleep(_ORDER_SECONDS)
            try:
                self.club.orders.answer(lambda order: host_orders.obey(order, self.club, tuple(self._visits.values())))
            except BadInput as error:
                _log.error("%s", error)
                await asyncio.sleep(_ROUND_SECONDS)

    def _admit(self, auth: Auth, session: Session) -> None:
        task = asyncio.create_task(self._serve(auth, session), context=Context())
        self._sessions[task] = (auth, session)
        task.add_done_callback(self._sessions.pop)

    def _arrive(self, auth: Auth, session: Session) -> Visit:
        club, limits = self.club, self.club.limits
        if auth.fingerprint in club.accounts.banned():
            raise BadInput(BANNED)
        if len(self._sessions) > limits.connections:
            raise BadInput(f"this server is full: its limit is {limits.connections} sessions")
        is_first = bool(auth.fingerprint and not club.accounts.of_key(auth.fingerprint))
        if is_first and auth.network:
            most = limits.new_accounts_an_hour
            if not self._newcomers.setdefault(auth.network, Allowance(most / 3600, most)).take():
                raise BadInput(f"the limit is {most} new accounts an hour from one address")
        person = club.members.arrive(auth.user, auth.fingerprint)
        return Visit(club, self.tournaments, person, session, auth.fingerprint, self.port, is_first)

    async def _serve(self, auth: Auth, session: Session) -> None:
        status, name, session.running = 1, "", True
        try:
            visit = self._visits[session] = self._arrive(auth, session)
            name = visit.person.name
            _log.info("%s connected from %s with %s", name, auth.address, auth.fingerprint or "no key")
            try:
                folders.visitor_folder.set(visit.person.folder)
                on_screen = session.has_terminal and session.command is None and session.environ["TERM"] != "dumb"
                status = await (_show(visit) if on_screen else PlainLobby(visit).run())
            finally:
                del self._visits[session]
                visit.end()
        except BadInput as error:
            session.why_closing = str(error)
        except Exception:
            _log.exception("%s: the session failed", name or auth.address)
            session.why_closing = _FAILED
        if name:
            _log.info("%s left%s", name, f": {session.why_closing}" if session.why_closing else "")
        else:
            auth.log_refusal(f"{session.why_closing} ({auth.fingerprint or 'no key'})")
        if session.why_closing:
            session.write(f"pokemini: {session.why_closing}" + ("\r\n" if session.has_terminal else "\n"), error=True)
        with suppress(OSError):
            session.finish(status)
        self._departures += 1
        if auth in self._door.gates:
            auth.expect_a_session()


async def _show(visit: Visit) -> int:
    session = visit.session
    if session.why_closing or not session.open:
        return 0
    app = RemoteApp(visit)
    session.on_end = app.hang_up
    visit.person.listeners.append(app.hear_news)
    visit.tournaments.director.game_listeners.append(app.hear_of_game)
    try:
        await app.run_async(size=session.size)
    finally:
        visit.person.listeners.remove(app.hear_news)
        visit.tournaments.director.game_listeners.remove(app.hear_of_game)
    if app.return_code:
        _log.error("%s: the screen failed", visit.person.name, exc_info=app.fault)
        session.why_closing = _FAILED
    if visit.person.ticket and visit.club.games.unfinished(visit.person):
        app.farewell = f"To come back to your games: {visit.ssh}"
    if app.farewell:
        session.write(f"{visit.without_paths(app.farewell)}\r\n")
    return app.return_code or 0
