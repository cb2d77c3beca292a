"""A real server on loopback, in the test's own event loop."""

import re
from contextlib import asynccontextmanager, closing

import asyncssh

from pokemini.core import folders
from pokemini.core.game import Choices
from pokemini.core.log import Note, Player
from pokemini.core.record import outcome_of
from pokemini.games.arena.rules.commands import Choose
from pokemini.runtime import matches
from pokemini.runtime.players import bot_player
from pokemini.runtime.registry import load_game
from pokemini.server.challenges import Terms
from pokemini.server.club import Club
from pokemini.server.limits import Limits
from pokemini.server.listener import Server
from tools.ssh_client import LOOPBACK, Client, connect, new_key


class Hosted:
    def __init__(self, server):
        self.server, self.club, self.port = server, server.club, server.port
        self.keys, self.connections = {}, []

    async def connect(self, name, guest=False, key=None):
        key = None if guest else key or self.keys.setdefault(name, new_key())
        self.connections.append(await connect(self.port, name, key))
        return self.connections[-1]

    async def run(self, name, command, typed="", **more):
        return await (await self.connect(name, **more)).run(command, input=typed or None, stdin=asyncssh.DEVNULL)

    async def plain(self, name, command=None, **more):
        return await Client.open(await self.connect(name, **more), command, size=None)

    async def screen(self, name, then="LOBBY", guest=False, **more):
        client = await Client.open(await self.connect(name, guest), **more)
        await client.wait_for(then)
        return client

    async def plain_game(self, flags="", names=("ash", "misty")):
        """Two people at a table in plain mode, red first."""
        red = await self.plain(names[0], f"challenge --format quick {flags}")
        await red.wait_for("Its code is")
        blue = await self.plain(names[1], f"join {code_in(red.text)}")
        for client in (red, blue):
            await client.wait_for("Type help")
        return red, blue

    async def screen_game(self, offer=("m",), **more):
        red = await self.screen("ash", **more)
        await red.press(*offer, then="Code")
        blue = await self.screen("misty", "Open challenges")
        blue.send("enter")
        for client in (red, blue):
            await client.wait_for("Ready to play")
            client.send("enter")
        for client in (red, blue):
            await client.wait_for("Roll-offs")
            await client.press("enter", then="Turn 1")
        return red, blue

    def both_move(self):
        """Without which a game is unrated."""
        for _ in range(2):
            self.room.table.submit(self.room.table.waiting, "end")

    @property
    def room(self):
        (room,) = self.club.rooms.values()
        return room


def code_in(text):
    return re.search(r"(?:code is|Code) +(\w{5})", text)[1]


@asynccontextmanager
async def hosting(allowed=None, **limits):
    server = Server(folders.user_folder() / "server", Limits(**limits), allowed)
    await server.start(LOOPBACK, 0)
    hosted = Hosted(server)
    try:
        yield hosted
    finally:
        for connection in hosted.connections:
            connection.abort()
        await server.stop()


def pass_turn(table):
    if choice := next((command for command in table.view(table.waiting).legal if isinstance(command, Choose)), None):
        table.submit(table.waiting, choice)
    table.submit(table.waiting, "end")


def club_game(
    club, names=("ash", "misty"), moves=2, loser="blue", private=False, stand_in=None, bot_moves=2, form="quick"
):
    """A game in the index and its log, with no connection. With no loser, it is left unfinished."""
    seats = {
        seat: club.members.arrive(name, f"key of {name}") for seat, name in zip(("red", "blue"), names, strict=True)
    }
    game, arena = club.games.add("arena", f"Arena, {form}", "abcde", private, 0, seats), load_game("arena")
    setup = matches.draw_setup(arena, Choices({"format": form}), 1)
    players = {seat: Player(person.name) for seat, person in seats.items()}
    with closing(matches.begin(arena, setup, players, 1, club.games.path(game.id)).table) as table:
        for _ in range(moves):
            pass_turn(table)
        if stand_in:
            table.note(Note(players={stand_in: bot_player("normal")}))
            for _ in range(bot_moves):
                table.submit(table.waiting, "end")
            table.note(Note(players=players))
        if loser is None:
            return game
        table.submit(loser, "concede")
        return club.games.finish(game, outcome_of(table.progress))


def standings(club, ladder="arena"):
    return [(s.name, s.rating, s.wins, s.losses) for s in club.ladder.top(ladder)]


def open_club(**limits):
    """With no server around it."""
    return closing(Club(folders.user_folder() / "server", Limits(**limits)))


def seated_game(club, **terms):
    """Ash and Misty at a quick battle: its room, and their places by seat."""
    seats = {seat: club.members.arrive(name, f"key of {name}") for seat, name in (("red", "ash"), ("blue", "misty"))}
    game = club.begin(Terms("arena", options={"format": "quick"}, **terms), seats, {})
    places = {seat: club.enter(game.id, person) for seat, person in seats.items()}
    return club.rooms[game.id], places
