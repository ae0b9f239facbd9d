"""The two sides of a measurement: a neighbour who keeps to a rate, and a bystander who times each request."""

import collections
import contextlib
import socket
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple, TypeVar

from client import Reply, hang_up
from process import MIB, Server

# No more unread requests are sent to a server that has grown this large, to spare the machine.
MOST_MEMORY = 4096 * MIB

T = TypeVar("T")


class Rate(NamedTuple):
    each_second: int
    at_once: int = 0


def at_rate(rate: Rate, seconds: float, send: Callable[[int], T]) -> list[T]:
    """Starts each request on time, whether or not the earlier ones have been answered."""
    count, started, pending = rate.at_once + max(1, round(rate.each_second * seconds)), time.monotonic(), []
    with ThreadPoolExecutor(count) as pool:
        for n in range(count):
            time.sleep(max(0, started + (n - rate.at_once) / rate.each_second - time.monotonic()))
            pending.append(pool.submit(send, n))
    return [each.result() for each in pending]


def unread(server: Server, rate: Rate, seconds: float, send: Callable[[int], socket.socket]) -> list[int]:
    """Holds every connection for as long again, so that the server can catch up, and gives the statuses."""
    connections = at_rate(rate, seconds, lambda n: send(n) if server.memory() < MOST_MEMORY else None)
    time.sleep(seconds)
    return [hang_up(connection) for connection in connections if connection]


@contextlib.contextmanager
def watching(*requests: Callable[[], Reply], pause: float = 0.1) -> Iterator[list[Reply]]:
    """Repeats the requests in turn while the block runs. Their replies are complete once it has ended."""
    replies: list[Reply] = []
    done = threading.Event()

    def repeat() -> None:
        while not done.is_set():
            replies.extend(request() for request in requests)
            done.wait(pause)

    with ThreadPoolExecutor(1) as pool:
        watcher = pool.submit(repeat)
        try:
            time.sleep(pause)
            yield replies
        finally:
            done.set()
    watcher.result()


def tally(statuses: list[int]) -> str:
    counts = sorted(collections.Counter(statuses).items(), key=lambda pair: (not pair[0], pair[0]))
    return ", ".join(f"{count:,} × {status or 'no answer'}" for status, count in counts)
