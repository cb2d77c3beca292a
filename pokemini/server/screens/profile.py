"""A player's profile on screen, from which one can challenge or block them."""

from collections.abc import Sequence

from pokemini.core.text import Line, line
from pokemini.server import lobby_text, profiles
from pokemini.server.screens.new_challenge import NewChallengePage
from pokemini.server.users import Person
from pokemini.server.visit import Visit
from pokemini.ui.toolkit.dialogs import Prompt, Reader
from pokemini.ui.toolkit.host import Host
from pokemini.ui.toolkit.keys import Key, key, on
from pokemini.ui.toolkit.layout import quiet, wrap

_BLOCK = key("x", "block")
_CHALLENGE = key("n", "challenge")
_FIND = key("slash", "find a player")


class Profile(Reader):
    def __init__(self, visit: Visit, player: Person) -> None:
        super().__init__("Profile", self._lines, widest=68)
        self._visit, self._player = visit, player
        self._is_own = player.key == visit.person.key

    def _lines(self, width: int) -> list[Line]:
        club, person = self._visit.club, self._visit.person
        rows = profiles.profile(club, self._player, person)
        if self._is_own and person.blocked:
            rows.insert(1, line(quiet(lobby_text.blocked(club, person))))
        return [row for words in rows for row in (wrap(words, width, 2) if words else [[]])]

    def hints(self) -> Sequence[Key]:
        is_blocked = self._player.key in self._visit.person.blocked
        own = [_FIND] if self._is_own else [_BLOCK.says("unblock")] if is_blocked else [_CHALLENGE, _BLOCK]
        return [*own, *super().hints()]

    @on(_CHALLENGE)
    def challenge(self) -> None:
        if _CHALLENGE in self.hints():
            host = self.host
            self.back()
            host.show(NewChallengePage(self._visit, to=self._player))

    @on(_BLOCK)
    def block(self) -> None:
        if not self._is_own:
            club, person, host = self._visit.club, self._visit.person, self.host
            self.back()
            with host.showing_errors():
                host.show_notices(
                    [lobby_text.block(club, person, self._player, self._player.key not in person.blocked)]
                )

    @on(_FIND)
    def find(self) -> None:
        host = self.host
        self.back()
        ask_whose(host, self._visit)


def ask_whose(host: Host, visit: Visit) -> None:
    def show(name: str) -> None:
        with host.showing_errors():
            host.show(Profile(visit, visit.club.members.named(name)))

    host.show(Prompt("Find a player", "Any member's name, here or not.", show))
