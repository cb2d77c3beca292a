"""Letting a connection in: the limits on connections, and who it proves to be."""

import asyncio
import ipaddress
import logging
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import asyncssh

from pokemini.core import files
from pokemini.core.errors import BadInput
from pokemini.core.text import quoted
from pokemini.server.limits import Limits
from pokemini.server.ssh.session import Session

_PER_ADDRESS = 16
_LISTED_ONLY = "only the keys on this server's list can play here"
_log = logging.getLogger(__name__)


def allowed_keys(path: Path) -> set[str]:
    """The fingerprints in a file laid out like authorized_keys. A line's options are ignored."""
    fingerprints = set()
    for number, text in enumerate(files.read_text(path).split("\n"), 1):
        words = text.split()
        if not words or words[0].startswith("#"):
            continue
        start = next((at - 1 for at, word in enumerate(words) if at and word.startswith("AAAA")), 0)
        try:
            fingerprints.add(asyncssh.import_public_key(" ".join(words[start : start + 2])).get_fingerprint())
        except ValueError:
            raise BadInput(f"{path}, line {number}: this is not a public key, like a line of id_ed25519.pub") from None
    return fingerprints


def network_of(address: str) -> str | None:
    """What counts as one address: an IPv6 customer has a whole /64. None for loopback."""
    ip = ipaddress.ip_address(address.partition("%")[0])
    ip = getattr(ip, "ipv4_mapped", None) or ip
    return None if ip.is_loopback else str(ipaddress.ip_network((ip, 64 if ip.version == 6 else 32), strict=False))


class Door:
    """What all connections share."""

    def __init__(self, limits: Limits, allowed: Path | None, admit: Callable[["Auth", Session], None]) -> None:
        self.limits, self.admit = limits, admit
        self.gates: set[Auth] = set()
        self.by_network: Counter[str | None] = Counter()
        self._allowed = allowed
        self._keys = allowed_keys(allowed) if allowed else None

    def keys(self) -> set[str] | None:
        """Read each time, so that the host need not restart. A file that has gone bad changes nothing."""
        try:
            self._keys = allowed_keys(self._allowed) if self._allowed else None
        except BadInput as error:
            _log.error("%s", error)
        return self._keys

    def refusal(self, network: str | None, slack: int = 1) -> str:
        limits = self.limits
        per_address = limits.per_address or (_PER_ADDRESS if network else limits.connections)
        if len(self.gates) > slack * limits.connections:
            return f"this server is full: its limit is {limits.connections} connections"
        if self.by_network[network] > slack * per_address:
            return f"the limit is {per_address} connections from one address"
        return ""


class Auth(asyncssh.SSHServer):
    """One connection. It gets no session until `auth_completed` has admitted it, whichever callbacks ran before."""

    def __init__(self, door: Door) -> None:
        self._door = door
        self._offered: str | None = None  # a key whose signature has not been checked
        self._as_guest = False
        self._allowed: set[str] | None = set()  # nobody, until the list is read; None is everybody
        self._greeted = False
        self._admitted = False
        self._turned_away = False
        self._refusals_logged: set[str] = set()
        self._closing: asyncio.TimerHandle | None = None
        self.fingerprint: str | None = None
        self.user = ""
        self.wires: list[Session] = []

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        door, self.connection = self._door, conn
        self.address: str = (conn.get_extra_info("peername") or ("::1",))[0]
        self.network = network_of(self.address)
        door.gates.add(self)
        door.by_network[self.network] += 1
        self._over_limit = door.refusal(self.network)
        if door.refusal(self.network, slack=2):  # too many even to tell them so
            asyncio.get_running_loop().call_soon(conn.abort)

    def connection_lost(self, exc: Exception | None) -> None:
        self._door.gates.discard(self)
        self._door.by_network -= Counter([self.network])
        if self._closing:
            self._closing.cancel()
        if not (self._admitted or self._turned_away):
            self.log_refusal(self._why_not_admitted(exc))

    def _why_not_admitted(self, error: Exception | None) -> str:
        if self._over_limit:
            return self._over_limit
        if self._greeted and not self._lets_in(self._offered):
            return f"the key {self._offered} is not on the list" if self._offered else "it has no key on the list"
        return f"it did not log in: {quoted(str(error))}" if error else "it did not log in"

    def log_refusal(self, why: str) -> None:
        """Once, however often this connection asks."""
        if why not in self._refusals_logged:
            self._refusals_logged.add(why)
            _log.info("%s is refused: %s", self.address, why)

    def turn_away(self, why: str) -> None:
        self._admitted, self._turned_away = False, True
        self.log_refusal(why)
        self.connection.disconnect(asyncssh.DISC_BY_APPLICATION, f"pokemini: {why}")

    # Logging in.

    def _greet(self) -> None:
        """From each way of logging in, since asyncssh skips `begin_auth` for an empty user name."""
        if self._greeted:
            return
        self._greeted = True
        if self._over_limit:
            self.connection.send_auth_banner(f"pokemini: {self._over_limit}\n")
            self.turn_away(self._over_limit)
            return
        self._allowed = self._door.keys()
        if self._allowed is not None:
            self.connection.send_auth_banner(f"pokemini: {_LISTED_ONLY}\n")

    def _lets_in(self, fingerprint: str | None) -> bool:
        """None is a guest."""
        return self._allowed is None or fingerprint in self._allowed

    def begin_auth(self, username: str) -> bool:
        self._greet()
        return True

    def public_key_auth_supported(self) -> bool:
        self._greet()
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        self._offered = key.get_fingerprint()
        return self._lets_in(self._offered)

    def kbdint_auth_supported(self) -> bool:
        self._greet()
        return self._lets_in(None)

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        """A guest, who may have offered somebody else's public key a moment ago."""
        self._as_guest = True
        return self._lets_in(None)

    def auth_completed(self) -> None:
        # Once a connection has asked to be a guest it is one, in whatever order its requests are answered.
        fingerprint = None if self._as_guest else self._offered
        if not self._lets_in(fingerprint):
            self.turn_away(self._over_limit or _LISTED_ONLY)
            return
        self._admitted, self.fingerprint = True, fingerprint
        self.user = self.connection.get_extra_info("username")
        self.expect_a_session()

    # After it.

    def expect_a_session(self) -> None:
        if self._closing:
            self._closing.cancel()
        seconds = self._door.limits.idle_seconds
        why = f"no session was opened within the idle limit of {seconds / 60:g} minutes"
        self._closing = asyncio.get_running_loop().call_later(seconds, self._turn_away_if_unused, why)

    def _turn_away_if_unused(self, why: str) -> None:
        if not any(session.running for session in self.wires):
            self.turn_away(why)

    def session_requested(self) -> Session:
        if not self._admitted:
            self.log_refusal("it did not log in")
            raise asyncssh.ChannelOpenError(asyncssh.OPEN_ADMINISTRATIVELY_PROHIBITED, "log in first")
        self.wires = [session for session in self.wires if session.open]
        if len(self.wires) >= (most := self._door.limits.sessions_a_connection):
            reason = f"the limit is {most} sessions on one connection"
            self.log_refusal(reason)
            raise asyncssh.ChannelOpenError(asyncssh.OPEN_RESOURCE_SHORTAGE, reason)
        self.wires.append(Session(self._door.limits, lambda session: self._door.admit(self, session), self.log_refusal))
        return self.wires[-1]

    def _refuse_forwarding(self, *_: object, **__: object) -> bool:
        self.log_refusal("forwarding is off")
        return False

    connection_requested = server_requested = _refuse_forwarding
    unix_connection_requested = unix_server_requested = _refuse_forwarding
    tun_requested = tap_requested = _refuse_forwarding
