"""One session in lines of text: it reads commands, and has what they share."""

from collections.abc import Sequence
from typing import Any

from pokemini.core.errors import BadInput, Refused
from pokemini.runtime.registry import GAMES
from pokemini.server import lobby_text
from pokemini.server.background_work import run_in_background
from pokemini.server.challenges import Challenge, Terms
from pokemini.server.chat import ChatLine, hears
from pokemini.server.plain.command_words import doubtful_comment
from pokemini.server.plain.commands import COMMANDS, parse
from pokemini.server.plain.table import play_at, wait_and_play
from pokemini.server.rooms import Place
from pokemini.server.ssh.line_io import LineIO
from pokemini.server.visit import Visit


class PlainLobby:
    def __init__(self, visit: Visit) -> None:
        self.visit, self.club, self.person = visit, visit.club, visit.person
        self.io = LineIO(visit.session)
        self.last: Place | None = None
        self.done = False

    async def run(self) -> int:
        """Returns the exit status."""
        self.person.listeners.append(self._hear_news)
        for news in self.club.members.missed(self.person):
            self._hear_news(news)
        try:
            if self.visit.session.command is not None:
                return await self._obey(self.visit.session.command or "help")
            await self._converse()
            return 0
        finally:
            self.person.listeners.remove(self._hear_news)

    async def _converse(self) -> None:
        io, members = self.io, self.club.members
        io.say(f"Welcome to pokemini, {self.person.name}. {self.visit.welcome}".strip())
        await COMMANDS["who"].run(self)
        io.say("Type play for a bot, quick for a person, or help.")
        members.chat_listeners.append(self._hear_chat)
        try:
            while not (self.done or io.over):
                if (text := await io.take()) is None:
                    await io.wait()
                else:
                    await self._obey(text)
        finally:
            members.chat_listeners.remove(self._hear_chat)

    def _hear_news(self, news: str) -> None:
        """A named command's output may be going to a file, so there it is a notice."""
        self.io.say(news, error=self.visit.session.command is not None)

    def _hear_chat(self, said: ChatLine) -> None:
        if said.speaker and not self.visit.place and hears(self.person, said):  # the host's lines come as news
            self.io.say(said)

    async def _obey(self, text: str) -> int:
        try:
            word, arguments = parse(text, from_shell=self.visit.session.command is not None)
            if self.visit.session.command is None and "text" not in arguments and (warning := doubtful_comment(text)):
                self.io.say(warning)
            if word:
                await COMMANDS[word].run(self, **arguments)
        except (BadInput, Refused) as error:
            named = self.visit.session.command is not None
            self.io.say(f"{'pokemini' if named else 'Refused'}: {self.visit.without_paths(str(error))}", error=named)
            return 2
        return 0

    async def tell(self, lines: Sequence[object]) -> None:
        for start in range(0, len(lines), 100):
            self.io.say("\n".join(map(str, lines[start : start + 100])))
            await self.visit.session.drain()

    async def loaded(self, terms: Terms, name: str) -> Any:
        team, notices = await run_in_background(lambda: terms.rules.load_team(name, terms.options))
        for notice in notices:
            self.io.say(self.visit.without_paths(notice), error=True)
        return team

    async def team(self, terms: Terms, name: str | None, add_items: bool) -> Any:
        if name and terms.dealt:
            self.io.say("This game's teams are dealt, so yours stays at home.", error=True)
        team = await self.loaded(terms, name) if name and not terms.dealt else None
        if (offer := GAMES[terms.game].item_offer(team, terms.options)) and add_items:
            self.io.say(f"Your items are {offer.items}.", error=True)
            return offer.team
        if offer:
            self.io.say(f"{offer.warning} To get some, cancel or concede at once, and add --default-items.", error=True)
        return team

    async def sit(
        self, challenge: Challenge, team: str | None = None, add_items: bool = False, waits: bool = False
    ) -> None:
        """At a kept challenge nobody waits for the others, unless told to."""
        try:
            chosen = await self.team(challenge.terms, team, add_items)
            await run_in_background(lambda: challenge.deal_ahead(chosen))
        except BadInput:
            self.visit.leave(challenge)
            raise
        self.visit.ready(chosen)
        if challenge.is_kept and challenge.empty and not (waits or challenge.called_off):
            self.visit.leave(challenge)
            did = "Offered" if challenge.owner is self.person else "You have a seat"
            self.io.say(
                f"{did}: {challenge.about}. Its code is {challenge.code}. {lobby_text.invited(challenge)}".strip()
            )
            self.io.say(lobby_text.kept(challenge))
            return
        self.last = await wait_and_play(self.visit, self.io, challenge)
        self.back_in_lobby()

    async def enter(self, number: int) -> None:
        self.last = await play_at(self.visit, self.io, number)
        self.back_in_lobby()

    def back_in_lobby(self) -> None:
        if self.visit.session.command is None and not self.io.over:
            self.io.say("You are in the lobby. Type help for the commands.")
