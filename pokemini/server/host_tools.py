"""The host's commands. They run beside the server, or without it, and each returns what to tell the host."""

import logging
import re
import time
from pathlib import Path

from pokemini.core import files
from pokemini.core.errors import BadInput, Refused
from pokemini.core.logfile import try_lock
from pokemini.core.text import counted, listed, printable, quoted
from pokemini.server.chat import checked_line
from pokemini.server.log_file import keep_a_log
from pokemini.server.profiles import last_seen
from pokemini.server.store import backup, database
from pokemini.server.store.accounts import Member, is_fingerprint
from pokemini.server.store.orders import Kind, Order
from pokemini.server.store.tables import Store
from pokemini.server.users import BANNED, account_key

_DOUBT_SECONDS = 7 * 24 * 3600  # for this long, a name that has changed hands may mean either
_log = logging.getLogger(__name__)


def _words(text: str) -> str:
    try:
        return checked_line(text)
    except Refused as refusal:
        raise BadInput(f"{quoted(text)}: {refusal}" if text.strip() else "there are no words to show") from None


def _because(text: str, reason: str | None) -> str:
    return f"{text} ({_words(reason)})" if reason else text


def _done(*lines: str) -> list[str]:
    _log.info("the host: %s", printable(" ".join(lines)))
    return list(lines)


class HostTools(Store):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        keep_a_log(folder, is_server=False)

    def _is_running(self) -> bool:
        with files.reporting(self.folder, "write to it"), (self.folder / database.LOCK_NAME).open("a") as lock:
            return not try_lock(lock.fileno())

    def _order(self, kind: Kind, subject: str = "", words: str = "") -> list[str]:
        """The names of those whom it concerned."""
        return self.orders.give(Order(kind, subject, words)).splitlines() if self._is_running() else []

    def _member(self, who: str) -> Member:
        """By `id:NUMBER`, name or former name."""
        if number := re.fullmatch(r"id:([0-9]{1,12})", who.strip().lower()):
            if found := self.accounts.members(int(number[1])):
                return found[0]
            raise BadInput(f"no member has the number {number[1]}; pokemini club members lists them")
        account = self.accounts.find(who, "; pokemini club members lists them")
        lately = [other for other, until in self.accounts.once_named(who) if until > time.time() - _DOUBT_SECONDS]
        first, *others = (self.accounts.members(each)[0] for each in dict.fromkeys([account, *lately]))
        if others:
            choices = listed((f"id:{member.id} for {member.name}" for member in (first, *others)), "or")
            raise BadInput(f"the name {quoted(who)} has changed hands this week; write {choices}")
        return first

    def members(self) -> list[str]:
        here, members = self._order(Kind.WHO), self.accounts.members()
        rows = [f"{'id':>4}  {'Name':<17}{'Last here':<13}Ratings"]
        for member in members:
            notes = [f"{name.title()} {s.rating}" for name, s in self.ladder.standings(member.id).items()]
            notes += ["bot"] if member.is_bot else []
            notes += ["banned"] if member.is_banned else []
            notes += [f"was {listed(member.former_names)}"] if member.former_names else []
            seen = "now" if member.name in here else last_seen(member.seen)
            rows.append(f"{member.id:>4}  {member.name:<17}{seen:<13}{'; '.join(notes)}".rstrip())
        names = {member.name for member in members}
        rows += [f"{'':>4}  {name:<17}now" for name in here if name not in names]
        return [*rows, *_done(f"{counted(len(members), 'member')}; {len(here)} here now.")]

    def kick(self, who: str, reason: str | None) -> list[str]:
        why = _because("the host has disconnected you", reason)
        names = [] if self.accounts.named(who) else self._order(Kind.KICK, printable(who), why)
        if not names:
            member = self._member(who)
            if not (names := self._order(Kind.KICK, account_key(member.id), why)):
                return _done(f"{member.name} is not connected, so nobody was kicked.")
        return _done(_because(f"{listed(names)} is disconnected, and may come back", reason) + ".")

    def ban(self, who: str, banned: bool, reason: str | None = None) -> list[str]:
        why = _because(BANNED, reason)
        if is_fingerprint(who):
            return self.ban_keys(who, banned, why)
        member = self._member(who)
        lifted = (
            "is no longer banned" if self.accounts.banned() & {*self.accounts.keys(member.id)} else "was not banned"
        )
        result = f"{member.name} {'is banned, and off the ladders' if banned else lifted}"
        return [*self.ban_keys(member.name, banned, why), *_done(_because(result, reason) + ".")]

    def ban_keys(self, who: str, banned: bool, why: str = BANNED) -> list[str]:
        lines = []
        for fingerprint in self.accounts.ban(who, banned):
            lines += _done(f"{fingerprint} is {'banned' if banned else 'not banned'}")
            if banned and not self.accounts.of_key(fingerprint):
                lines.append("No account here has that key, so check it against server.log.")
            elif banned:
                self._order(Kind.KICK, fingerprint, why)
        return lines

    def announce(self, text: str) -> list[str]:
        words = _words(text)
        if not self._is_running():
            raise BadInput(f"{self.folder}: no server is running here, so nobody would hear it")
        return _done(f"Told {counted(len(self._order(Kind.ANNOUNCE, words=words)), 'player')}: {words}")

    def void(self, number: int, reason: str | None) -> list[str]:
        why = _because("the host made it void", reason)
        if (game := self.games.get(number)) is None:
            raise BadInput(f"there is no game {number}; server.log and the lobby's games command have the numbers")
        if game.void:
            raise BadInput(f"game {number} has no result already: {game.void}")
        if self._is_running():
            self._order(Kind.VOID, str(number), why)
        else:
            self.games.void(number, why)
        gains = [f"{who.name} {-who.gain:+}" for who in game.seats.values() if who.gain is not None]
        back = [f"The ratings go back: {listed(gains)}."] if gains else []
        return _done(_because(f"Game {number}, {game.players}, is void", reason) + ".", *back)


def back_up(folder: Path, copy: Path) -> list[str]:
    """Not through `HostTools`, which would bring an older release's database up to date before it was copied."""
    backup.back_up_home(folder, copy)
    keep_a_log(folder, is_server=False)
    return _done(f"The backup is in {copy}. To use it, set POKEMINI_HOME to that folder.")
