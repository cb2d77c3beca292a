"""A real server on loopback, in the test's own event loop."""

import re
from contextlib import asynccontextmanager

import asyncssh

from pokemini.core import folders
from pokemini.server.limits import Limits
from pokemini.server.serving import Server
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

    async def screen_game(self, **more):
        red = await self.screen("ash", **more)
        await red.press("m", then="Code")
        blue = await self.screen("misty", "Open challenges")
        blue.send("enter")
        for client in (red, blue):
            await client.wait_for("Ready to play")
            client.send("enter")
        for client in (red, blue):
            await client.wait_for("Roll-offs")
            await client.press("enter", then="Turn 1")
        return red, blue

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
