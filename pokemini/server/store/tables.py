"""The server's folder, opened: by the server itself, and by the host's commands beside it."""

from pathlib import Path

from pokemini.server.store import database
from pokemini.server.store.accounts import Accounts
from pokemini.server.store.clocks import Clocks
from pokemini.server.store.game_index import GameIndex
from pokemini.server.store.kept_challenges import KeptChallenges
from pokemini.server.store.ladder import Ladder
from pokemini.server.store.orders import Orders


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.database = database.connect(folder / database.FILE_NAME)
        self.accounts = Accounts(self.database, folder / "players")
        self.ladder = Ladder(self.database)
        self.games = GameIndex(self.database, folder / "games", self.ladder, self.accounts)
        self.clocks = Clocks(self.database)
        self.challenges = KeptChallenges(self.database)
        self.orders = Orders(self.database)

    def close(self) -> None:
        self.database.close()
