"""A binary's databases. The large ones are filled once, through the API and with no rate limit."""

import functools
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from client import PUZZLE, Client, Json
from process import serve

MOST_COMMANDS = 100_000
MOST_GAMES = 10_000
LARGEST_BATCH = 200
FULL = (409, 507)
EMPTY_CELLS = [cell for cell, given in enumerate(PUZZLE) if given == "0"]


@dataclass
class Filled:
    folder: Path
    token: str
    count: int
    """How many commands or games the server took."""
    game: str = ""


@dataclass
class Stage:
    binary: str
    folder: Path
    seconds: float
    scale: float

    @functools.cached_property
    def long_game(self) -> Filled:
        return self.fill_game("long", lambda n: {"type": "enter", "as": "note", "cells": [1], "digit": 1 + n % 9})

    @functools.cached_property
    def marked_game(self) -> Filled:
        return self.fill_game("marked", lambda n: {"type": "mark", "cells": list(range(81)), "marker": 1 + n % 2})

    @functools.cached_property
    def many_games(self) -> Filled:
        """A player with as many games as allowed, each solved after filling in its notes."""
        folder, count = self.folder / "many", round(MOST_GAMES * self.scale)
        with serve(self.binary, folder, "--no-rate-limit") as server, ThreadPoolExecutor(8) as pool:
            player = Client.new_player(server.port)
            solution = player.send("POST", "/puzzles/solve", {"puzzle": PUZZLE}).json()["solution"]
            digits = [{"type": "enter", "cells": [cell], "digit": int(solution[cell])} for cell in EMPTY_CELLS]

            def play(_: int) -> None:
                player.batch(player.new_game(), [{"type": "fill_notes"}, *digits]).checked()

            list(pool.map(play, range(count)))
        return Filled(folder, player.token, count)

    def fill_game(self, name: str, command: Callable[[int], Json]) -> Filled:
        """A game that has been sent batches until it, or its player, is full."""
        folder, count = self.folder / name, 0
        commands = [command(n) for n in range(LARGEST_BATCH)]
        with serve(self.binary, folder, "--no-rate-limit") as server:
            player = Client.new_player(server.port)
            game = player.new_game()
            while count < MOST_COMMANDS * self.scale and (reply := player.batch(game, commands)).status not in FULL:
                reply.checked()
                count += LARGEST_BATCH
        return Filled(folder, player.token, count, game)
