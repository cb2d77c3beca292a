"""Who is here, and what members do to each other outside a game: names, the lobby's chat, and blocking."""

import shutil
from collections import defaultdict, deque
from collections.abc import Callable
from pathlib import Path
from weakref import WeakValueDictionary

from pokemini.core.errors import BadInput, Refused
from pokemini.core.text import normalise
from pokemini.server.chat import Chat, ChatLine, checked_line
from pokemini.server.limits import Allowance, Limits
from pokemini.server.store.accounts import Accounts
from pokemini.server.users import BOT_MARK, Person, account_key, free_name, guest_ticket, new_code

_GUEST = " (guest)"


class Members:
    def __init__(self, accounts: Accounts, guests: Path, limits: Limits, changed: Callable[[], None]) -> None:
        self.here: dict[str, Person] = {}
        # A kept challenge holds its people while they are away, and must have the same ones when they come back.
        self._known: WeakValueDictionary[str, Person] = WeakValueDictionary()
        self.chat = Chat()
        self.chat_listeners: list[Callable[[ChatLine], object]] = []
        self._accounts, self._guests, self._limits, self._changed = accounts, guests, limits, changed
        # These outlast a visit, or connecting again would lift the limits. A new guest costs nothing, so all share one.
        self._chatters: dict[int, Allowance] = {}
        self._guests_chatter = Allowance(rate=0.5, most=10)
        self._renames: dict[int, Allowance] = defaultdict(
            lambda: Allowance(limits.renames_an_hour / 3600, limits.renames_an_hour)
        )
        self._missed: dict[str, deque[str]] = defaultdict(lambda: deque(maxlen=limits.unfinished_games))
        shutil.rmtree(guests, ignore_errors=True)

    def of_account(self, account: int) -> Person:
        """Here or not."""
        if person := self._known.get(key := account_key(account)):
            return person
        (member,) = self._accounts.members(account)
        folder, blocked = self._accounts.folder_of(account), self._accounts.blocked_by(account)
        person = self._known[key] = Person(key, member.name, folder, account, blocked=blocked, is_bot=member.is_bot)
        person.chatter = self._chatters.setdefault(account, person.chatter)
        return person

    def guest_named(self, name: str) -> Person | None:
        guests = (person for person in self.here.values() if person.account is None)
        return next(
            (g for g in guests if normalise(name) in map(normalise, (g.name, g.name.removesuffix(_GUEST)))), None
        )

    def named(self, name: str) -> Person:
        """An account, by its name or a former one; or a guest who is here."""
        guest = self.guest_named(name) if self._accounts.named(name) is None else None
        return guest or self.of_account(self._accounts.find(name.removesuffix(BOT_MARK)))

    def arrive(self, user: str, fingerprint: str | None) -> Person:
        if fingerprint:
            account, _ = self._accounts.of_key(fingerprint) or self._accounts.create(fingerprint, user)
            self._accounts.note_visit(account)
            person = self.of_account(account)
        else:
            name, secret = guest_ticket(user)
            name = free_name(name, (p.name.removesuffix(_GUEST) for p in self.here.values() if p.account is None))
            person = Person(f"guest {secret}", name + _GUEST, self._guests / new_code(12), ticket=f"{name}+{secret}")
        person = self.here.setdefault(person.key, person)
        person.visits += 1
        self._changed()
        return person

    def depart(self, person: Person) -> None:
        person.visits -= 1
        if not person.visits:
            del self.here[person.key]
            if person.account is None:
                shutil.rmtree(person.folder, ignore_errors=True)
            else:
                self._accounts.note_visit(person.account)
                person.muted, person.blocked = False, self._accounts.blocked_by(person.account)
            self._changed()

    def leave_word(self, person: Person, news: str) -> None:
        """Somebody who is away hears it on their next visit, unless the server is restarted first."""
        if person.visits:
            person.tell(news)
        elif person.account is not None:
            self._missed[person.key].append(news)

    def missed(self, person: Person) -> list[str]:
        """Each is given once."""
        return list(self._missed.pop(person.key, ()))

    def rename(self, person: Person, name: str) -> None:
        if person.account is None:
            raise BadInput("a guest is named by the SSH user name; connect with a key to own a name")
        if self._accounts.checked_name(person.account, name) == person.name:
            return
        if not self._renames[person.account].take():
            raise BadInput(f"the limit is {self._limits.renames_an_hour} new names an hour; try again later")
        person.name = self._accounts.rename(person.account, name)
        self._changed()

    def make_bot(self, person: Person) -> None:
        """It cannot be undone, so an account that shows any sign of being a person's is refused."""
        assert person.account is not None
        has_saves = (person.folder / "saves").exists()  # daily battles and runs are in no index
        if person.visits > 1 or has_saves or self._accounts.has_played(person.account):
            sign = "is connected elsewhere" if person.visits > 1 else "has played here"
            raise BadInput(f"{person.name} {sign}, so it cannot become a bot; make the bot a key with ssh-keygen")
        self._accounts.mark_as_bot(person.account)
        person.is_bot = True
        self._changed()

    def say(self, speaker: Person | None, text: str) -> None:
        """In the lobby. With no speaker it is the host."""
        if speaker and speaker.account is None and checked_line(text) and not self._guests_chatter.take():
            raise Refused("Guests share a limit of one line in two seconds; wait a moment, or connect with a key")
        said = self.chat.add(speaker, None, text)
        for listener in tuple(self.chat_listeners):
            listener(said)
        self._changed()

    def block(self, person: Person, other: Person, blocked: bool) -> None:
        if other.key == person.key:
            raise BadInput("that is you")
        if blocked and len(person.blocked - {other.key}) >= self._limits.blocks:
            raise BadInput(f"the limit is {self._limits.blocks} blocked players; unblock somebody first")
        # A guest is soon somebody else, so a block of one lasts only for this visit.
        if person.account is not None and other.account is not None:
            self._accounts.block(person.account, other.key, blocked)
        person.blocked = person.blocked | {other.key} if blocked else person.blocked - {other.key}
        self._changed()

    def blocked_by(self, person: Person) -> list[str]:
        """Their names."""
        known = {account_key(number): name for number, name in self._accounts.names()}
        known |= {key: guest.name for key, guest in self.here.items()}
        return sorted(known[key] for key in person.blocked if key in known)
