"""The loads. Each runs on a server that has just started with the default limits, and gives its figures by label."""

import functools
import itertools
import socket
import statistics
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

from client import PUZZLE, Client, Reply
from load import Rate, at_rate, tally, unread, watching
from process import MIB, Server, disk, serve
from stage import LARGEST_BATCH, Stage

PLAYER_RATE = Rate(50, at_once=400)
PUZZLE_RATE = Rate(10, at_once=50)
LARGEST_UPLOAD = 4 * MIB
# Moves this far apart keep a bystander within the player's rate.
SHORT_PAUSE = 0.025
# Arto Inkala's puzzle of 2012, which needs long forcing chains.
HARD_PUZZLE = "800000000003600000070090200050007000000045700000100030001000068008500010090000400"

Figures = dict[str, str]


def ms(seconds: float) -> str:
    return f"{seconds * 1000:,.0f} ms"


def mib(size: int) -> str:
    return f"{size / MIB:,.1f} MiB"


def longest(replies: list[Reply]) -> str:
    return ms(max(reply.seconds for reply in replies))


def statuses(replies: list[Reply]) -> str:
    return tally([reply.status for reply in replies])


def mover(player: Client) -> Callable[[], Reply]:
    """A request that toggles a note in a new game."""
    note = {"type": "enter", "as": "note", "cells": [1], "digit": 2}
    return functools.partial(player.send, "POST", f"{player.new_game()}/apply", note)


def beside(server: Server, load: Callable[[], list[int]]) -> Figures:
    """How another player and a health check fare while a load runs."""
    other = Client.new_player(server.port)
    with (
        watching(mover(other), lambda: other.send("GET", "/games")) as replies,
        watching(lambda: Client(server.port).send("GET", "/healthz", prefix="")) as checks,
    ):
        answers = load()
    return {
        "Another player's longest wait for a move or a list": longest(replies),
        "Their answers": statuses(replies),
        "Answers from /healthz": statuses(checks),
        "Answers to the load": tally(answers),
    }


def uploads(stage: Stage) -> Figures:
    puzzles = f"{PUZZLE}\n".encode() * (LARGEST_UPLOAD // 82)
    with serve(stage.binary, stage.folder / "uploads") as server:
        idle, client = server.memory(), Client(server.port)
        answers = unread(
            server, PUZZLE_RATE, stage.seconds, lambda _: client.send_unread("POST", "/puzzles/parse", puzzles)
        )
        figures = {"Peak memory above idle, replies unread": mib(server.memory("VmHWM") - idle)}
        figures["Answers to the load"] = tally(answers)
    objects = b'{"a":[%b0]}' % (b'{"":0},' * (LARGEST_UPLOAD // 7 - 2))
    with serve(stage.binary, stage.folder / "uploads") as server:
        idle = server.memory()
        reply = Client(server.port).send("POST", "/puzzles/parse", objects)
        figures["Peak memory above idle, one 4 MiB JSON body"] = mib(server.memory("VmHWM") - idle)
        return figures | {"Its answer": statuses([reply])}


def reviews(stage: Stage) -> Figures:
    filled = stage.long_game
    with serve(stage.binary, filled.folder) as server:
        player = Client(server.port, filled.token)

        def review(n: int) -> int:
            # Far apart and never the same, so that no review can start from the one before.
            version = 1 + round(n * 0.618 * filled.count) % filled.count
            return player.send("GET", f"{filled.game}/log/{version}/step").status

        figures = beside(server, lambda: at_rate(Rate(20), stage.seconds, review))
    return {"Commands in the game": f"{filled.count:,}"} | figures


def lists(stage: Stage) -> Figures:
    filled = stage.many_games
    paths = ["/players/me/stats", "/games?limit=200"]
    with serve(stage.binary, filled.folder) as server:
        player = Client(server.port, filled.token)
        figures = beside(
            server, lambda: at_rate(PLAYER_RATE, stage.seconds, lambda n: player.send("GET", paths[n % 2]).status)
        )
    return {"The player's games": f"{filled.count:,}"} | figures


def deletion(stage: Stage) -> Figures:
    filled, wait = stage.many_games, 3 * stage.seconds
    before = disk(filled.folder)
    with serve(stage.binary, filled.folder) as server:
        with watching(mover(Client.new_player(server.port)), pause=SHORT_PAUSE) as moves:
            reply = Client(server.port, filled.token).send("DELETE", "/players/me").checked()
            time.sleep(wait)
        return {
            f"Deleting a player with {filled.count:,} games": ms(reply.seconds),
            "Another player's longest move": longest(moves),
            "Their answers": statuses(moves),
            "On disk before": mib(before),
            f"On disk {wait:g} s after": mib(disk(filled.folder)),
        }


def settings(stage: Stage) -> Figures:
    library = stage.folder.parent / "slow_sync.so"
    subprocess.run(["cc", "-shared", "-fPIC", "-o", library, Path(__file__).with_name("slow_sync.c")], check=True)
    with serve(stage.binary, stage.folder / "settings", LD_PRELOAD=str(library)) as server:
        move, player = mover(Client.new_player(server.port)), Client.new_player(server.port)
        with watching(move, pause=SHORT_PAUSE) as alone:
            time.sleep(stage.seconds / 2)
        with watching(move, pause=SHORT_PAUSE) as crowded:
            saves = at_rate(
                Rate(30), stage.seconds, lambda n: player.send("PATCH", "/players/me", {"settings": {"count": n}})
            )
    return {
        "Another player's median move, with 50 ms syncs": ms(statistics.median(each.seconds for each in alone)),
        "The same beside 30 saves a second": ms(statistics.median(each.seconds for each in crowded)),
        "Their answers": statuses(alone + crowded),
        "Answers to the load": statuses(saves),
    }


def hard_position(owner: Client) -> str:
    """A game played up to the hard puzzle's longest hint. Another player finds that, on an allowance of their own."""
    scout, take = Client.new_player(owner.port), {"type": "take_hint"}
    results = scout.batch(scout.new_game(HARD_PUZZLE), [take] * LARGEST_BATCH).json()["results"]
    game = owner.new_game(HARD_PUZZLE)
    for _ in range(results.index(max(results, key=lambda result: len(str(result))))):
        owner.send("POST", f"{game}/apply", take).checked()
    return game


def hints(stage: Stage) -> Figures:
    with serve(stage.binary, stage.folder / "hints") as server:
        owner, teammate = Client.new_player(server.port), Client.new_player(server.port)
        game, cells = hard_position(owner), itertools.cycle(range(81))
        code = owner.send("POST", f"{game}/invites", {"role": "player"}).json()["code"]
        teammate.send("POST", f"/invites/{code}/accept").checked()

        def select() -> Reply:
            """Needs the game, and leaves its position as it is."""
            return teammate.send("POST", f"{game}/apply", {"type": "select", "cells": [next(cells)]})

        with watching(select, pause=SHORT_PAUSE) as selections:
            reply = owner.batch(game, [{"type": "hint"}] * LARGEST_BATCH).checked()
    return {
        f"A batch of {LARGEST_BATCH} hints": ms(reply.seconds),
        "Its reply": f"{len(reply.body) / 1024:,.0f} KiB",
        "A teammate's longest wait": longest(selections),
        "Their answers": statuses(selections),
    }


def marks(stage: Stage) -> Figures:
    filled = stage.marked_game
    figures = {"Marks of 81 cells that one game takes": f"{filled.count:,}", "On disk": mib(disk(filled.folder))}
    with serve(stage.binary, filled.folder) as server:
        idle = server.memory()
        reply = Client(server.port, filled.token).send("GET", filled.game).checked()
        peak = server.memory("VmHWM") - idle
    return figures | {"Opening it after a restart": ms(reply.seconds), "Peak memory above idle": mib(peak)}


def log(stage: Stage) -> Figures:
    filled = stage.marked_game
    with serve(stage.binary, filled.folder) as server:
        idle, player = server.memory(), Client(server.port, filled.token)
        pages = [f"{filled.game}/log?after={after}" for after in range(0, filled.count, 1000)]

        def ask(n: int) -> socket.socket:
            return player.send_unread("GET", pages[n % len(pages)])

        figures = beside(server, lambda: unread(server, PLAYER_RATE, stage.seconds, ask))
        return {"Peak memory above idle, pages unread": mib(server.memory("VmHWM") - idle)} | figures


# They run in this order, since `deletion` destroys the games that `lists` reads.
ROWS = {row.__name__: row for row in [uploads, reviews, lists, deletion, settings, hints, marks, log]}
