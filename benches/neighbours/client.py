"""Requests to a server on loopback, each on a connection of its own."""

import contextlib
import http.client
import json
import socket
import time
from dataclasses import dataclass
from typing import Any

HOST = "127.0.0.1"
API = "/api/v1"
NO_ANSWER = 0
PUZZLE = "800017060407065000905080310300200001070000040500004008086070504000540206050620009"

Json = dict[str, Any]


class Refused(Exception):
    """A request that sets the scene has failed, so nothing can be measured."""


@dataclass
class Reply:
    request: str
    status: int
    body: bytes
    seconds: float

    @property
    def ok(self) -> bool:
        return 200 <= self.status < 300

    def checked(self) -> "Reply":
        if not self.ok:
            raise Refused(f"{self.request} got {self.status or 'no answer'}: {self.body.decode(errors='replace')}")
        return self

    def json(self) -> Json:
        return json.loads(self.checked().body)


@dataclass
class Client:
    port: int
    token: str | None = None

    @classmethod
    def new_player(cls, port: int) -> "Client":
        return cls(port, cls(port).send("POST", "/players", {}).json()["token"])

    @property
    def headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    def send(self, method: str, path: str, body: Json | bytes | None = None, prefix: str = API) -> Reply:
        data = json.dumps(body, separators=(",", ":")).encode() if isinstance(body, dict) else body
        started = time.perf_counter()
        with contextlib.closing(http.client.HTTPConnection(HOST, self.port, timeout=120)) as connection:
            try:
                connection.request(method, prefix + path, data, self.headers)
                response = connection.getresponse()
                status, answer = response.status, response.read()
            except (OSError, http.client.HTTPException) as error:
                status, answer = NO_ANSWER, str(error).encode()
        return Reply(f"{method} {path}", status, answer, time.perf_counter() - started)

    def send_unread(self, method: str, path: str, body: bytes = b"") -> socket.socket:
        """Sends as much of a request as the server takes. The small buffer leaves the reply in the server's hands."""
        headers = {"Host": HOST, "Content-Length": len(body), **self.headers}
        lines = [f"{method} {API}{path} HTTP/1.1", *(f"{name}: {value}" for name, value in headers.items())]
        connection = socket.socket()
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        connection.settimeout(5)
        with contextlib.suppress(OSError):
            connection.connect((HOST, self.port))
            connection.sendall("\r\n".join([*lines, "", ""]).encode())
            connection.sendall(body)
        return connection

    def new_game(self, puzzle: str = PUZZLE) -> str:
        """The new game's path."""
        return "/games/" + self.send("POST", "/games", {"puzzle": puzzle}).json()["id"]

    def batch(self, game: str, commands: list[Json]) -> Reply:
        return self.send("POST", f"{game}/apply-batch", {"commands": commands})


def hang_up(connection: socket.socket) -> int:
    """Closes a connection whose reply was left unread, and gives the status if that has come."""
    with connection, contextlib.suppress(OSError, ValueError):
        connection.setblocking(False)
        return int(connection.recv(12).removeprefix(b"HTTP/1.1"))
    return NO_ANSWER
