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
from pokemini.server.limits import Limits
from pokemini.server.wire import Wire

_PER_ADDRESS = 16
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

    def __init__(self, limits: Limits, allowed: Path | None, admit: Callable[["Gate", Wire], None]) -> None:
        self.limits, self.admit = limits, admit
        self.gates: set[Gate] = set()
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


class Gate(asyncssh.SSHServer):
    """One connection. Forwarding of every kind is refused by default."""

    def __init__(self, door: Door) -> None:
        self._door = door
        self._offered: str | None = None  # a key whose signature has not been checked
        self._as_guest = False
        self._allowed: set[str] | None = None
        self._closing: asyncio.TimerHandle | None = None
        self.fingerprint: str | None = None
        self.user = ""
        self.wires: list[Wire] = []

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        door, self.connection = self._door, conn
        self.address: str = (conn.get_extra_info("peername") or ("::1",))[0]
        self.network = network_of(self.address)
        door.gates.add(self)
        door.by_network[self.network] += 1
        self._refusal = door.refusal(self.network)
        if door.refusal(self.network, slack=2):  # too many even to tell them so
            asyncio.get_running_loop().call_soon(conn.abort)

    def connection_lost(self, exc: Exception | None) -> None:
        self._door.gates.discard(self)
        self._door.by_network -= Counter([self.network])
        if self._closing:
            self._closing.cancel()

    def turn_away(self, why: str) -> None:
        _log.info("%s is refused: %s", self.address, why)
        self.connection.disconnect(asyncssh.DISC_BY_APPLICATION, f"pokemini: {why}")

    def begin_auth(self, username: str) -> bool:
        self._offered, self._allowed = None, self._door.keys()
        if self._refusal:
            self.connection.send_auth_banner(f"pokemini: {self._refusal}\n")
            self.turn_away(self._refusal)
        elif self._allowed is not None:
            self.connection.send_auth_banner("pokemini: only the keys on this server's list can play here\n")
        return True

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        self._offered = key.get_fingerprint()
        return self._allowed is None or self._offered in self._allowed

    def kbdint_auth_supported(self) -> bool:
        return self._allowed is None

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        """A guest, who may have offered somebody else's public key a moment ago."""
        self._offered = None
        self._as_guest = True
        return self._allowed is None

    def auth_completed(self) -> None:
        # Once a connection has asked to be a guest it is one, in whatever order its requests are answered.
        self.fingerprint = None if self._as_guest else self._offered
        self.user = self.connection.get_extra_info("username")
        self.expect_a_session()

    def expect_a_session(self) -> None:
        if self._closing:
            self._closing.cancel()
        seconds = self._door.limits.idle_seconds
        why = f"no session was opened within the idle limit of {seconds / 60:g} minutes"
        self._closing = asyncio.get_running_loop().call_later(seconds, self._turn_away_if_unused, why)

    def _turn_away_if_unused(self, why: str) -> None:
        if not any(wire.running for wire in self.wires):
            self.turn_away(why)

    def session_requested(self) -> Wire:
        self.wires = [wire for wire in self.wires if wire.open]
        if len(self.wires) >= (most := self._door.limits.sessions_a_connection):
            reason = f"the limit is {most} sessions on one connection"
            raise asyncssh.ChannelOpenError(asyncssh.OPEN_RESOURCE_SHORTAGE, reason)
        self.wires.append(Wire(self._door.limits, lambda wire: self._door.admit(self, wire)))
        return self.wires[-1]
