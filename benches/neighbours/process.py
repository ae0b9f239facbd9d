"""A server's process, and what it takes of memory and disk."""

import contextlib
import os
import re
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

MIB = 1 << 20


@dataclass
class Server:
    pid: int
    port: int

    def memory(self, field: str = "VmRSS") -> int:
        """Resident bytes: now, or with `VmHWM` at their peak."""
        found = re.search(rf"{field}:\s*(\d+)", Path(f"/proc/{self.pid}/status").read_text())
        if not found:
            raise ChildProcessError("the server has ended")
        return int(found[1]) * 1024


@contextlib.contextmanager
def serve(binary: str, folder: Path, *flags: str, **variables: str) -> Iterator[Server]:
    """Runs a server on the database in `folder`."""
    folder.mkdir(parents=True, exist_ok=True)
    command = [binary, "serve", "--listen", "127.0.0.1:0", "--database", folder / "ninefold.db", *flags]
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("NINEFOLD_")}
    log = folder.with_suffix(".log")
    with log.open("w") as errors:
        process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors, env=inherited | variables, text=True)
    with process:
        try:
            port = re.search(r"http://[^:]+:(\d+)", process.stdout.readline())
            if not port:
                raise ChildProcessError(f"{binary} did not start\n{log.read_text()}")
            yield Server(process.pid, int(port[1]))
        finally:
            process.terminate()
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(15)
            process.kill()


def disk(folder: Path) -> int:
    """The bytes of a database, with its write-ahead log."""
    return sum(file.stat().st_size for file in folder.iterdir())
