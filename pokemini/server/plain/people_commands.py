"""The lobby commands about people: chat, profiles, blocking and one's own account."""

import click

from pokemini.core.text import plain
from pokemini.server import lobby_text, profiles
from pokemini.server.plain.commands import TEXT, command
from pokemini.server.plain.lobby import PlainLobby

_NAME = (click.Argument(["name"]),)


@command("say TEXT", "chat with the lobby", TEXT)
async def _say(lobby: PlainLobby, text: str) -> None:
    lobby.club.members.say(lobby.person, text)


@command("chat", "what was said there lately")
async def _chat(lobby: PlainLobby) -> None:
    await lobby.tell(lobby.club.members.chat.heard_by(lobby.person) or ["Nobody has said anything."])


@command("mute", "stop hearing chat")
async def _mute(lobby: PlainLobby) -> None:
    lobby.io.say(lobby.person.mute(True))


@command("unmute", "hear it again")
async def _unmute(lobby: PlainLobby) -> None:
    lobby.io.say(lobby.person.mute(False))


@command("profile [NAME]", "ratings, games, and your score against them", (click.Argument(["name"], required=False),))
async def _profile(lobby: PlainLobby, name: str | None) -> None:
    player = lobby.club.members.named(name) if name else lobby.person
    await lobby.tell(list(map(plain, profiles.profile(lobby.club, player, lobby.person))))


@command("block [NAME]", "neither hear nor meet them; or list those", (click.Argument(["name"], required=False),))
async def _block(lobby: PlainLobby, name: str | None) -> None:
    club, person = lobby.club, lobby.person
    lobby.io.say(lobby_text.block(club, person, club.members.named(name)) if name else lobby_text.blocked(club, person))


@command("unblock NAME", "take that back", _NAME)
async def _unblock(lobby: PlainLobby, name: str) -> None:
    lobby.io.say(lobby_text.block(lobby.club, lobby.person, lobby.club.members.named(name), blocked=False))


@command("ladder", "the ratings")
async def _ladder(lobby: PlainLobby) -> None:
    await lobby.tell(lobby_text.ladder(lobby.club))


@command("account", "your name and keys")
async def _account(lobby: PlainLobby) -> None:
    await lobby.tell(lobby_text.account(lobby.visit))


@command("name NAME", "change your name", _NAME)
async def _name(lobby: PlainLobby, name: str) -> None:
    lobby.club.members.rename(lobby.person, name)
    lobby.io.say(f"You are {lobby.person.name}.")


@command(
    "link [CODE]", "get a code to add a key; or give it, from that key", (click.Argument(["code"], required=False),)
)
async def _link(lobby: PlainLobby, code: str | None) -> None:
    await lobby.tell([lobby_text.link(lobby.visit, code)] if code else lobby_text.link_code(lobby.visit))
    lobby.done = bool(code)
