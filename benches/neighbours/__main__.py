"""Measures what one client, within the default limits, costs a server and its other players.

    cargo build --release
    python3 -B benches/neighbours path/to/older/ninefold target/release/ninefold

It prints a Markdown table with a column for each binary. The binaries take turns at each row, on loopback and
SQLite. It needs Linux, `cc`, 6 GiB of memory, and 1 GiB for each binary under TMPDIR, on a real disk.
"""

import argparse
import resource
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from client import Refused
from rows import ROWS, Figures
from stage import Stage


def measure(name: str, stage: Stage) -> Figures:
    """A row's figures, or none if its scene cannot be set. The other rows and binaries still run."""
    try:
        return ROWS[name](stage)
    except (OSError, Refused, subprocess.CalledProcessError) as error:
        print(f"{name}, {stage.binary}: {error}", file=sys.stderr)
        return {}


def compare(stages: list[Stage], names: list[str]) -> bool:
    """Prints the table, and says whether it is whole."""
    is_whole = True
    print(f"| Row | What | {' | '.join(stage.binary for stage in stages)} |")
    print("| --- " * (2 + len(stages)) + "|", flush=True)
    for name in names:
        columns = [measure(name, stage) for stage in stages]
        is_whole &= all(columns)
        for label in max(columns, key=len):
            figures = " | ".join(column.get(label, "failed") for column in columns)
            print(f"| {name} | {label} | {figures} |", flush=True)
    return is_whole


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("binaries", nargs="+", metavar="BINARY")
    parser.add_argument("--row", action="append", choices=ROWS, help="may be repeated (default: all)")
    parser.add_argument("--seconds", default=10, type=float, help="how long each load lasts (default: 10)")
    parser.add_argument("--scale", default=1, type=float, help="how full to make games and players (default: 1)")
    options = parser.parse_args()
    if options.seconds <= 0 or not 0.01 <= options.scale <= 1:
        parser.error("--seconds must be above 0, and --scale from 0.01 to 1")
    for binary in options.binaries:
        if not shutil.which(binary):
            parser.error(f"{binary} is not a program")

    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with tempfile.TemporaryDirectory() as folder:
        stages = [
            Stage(binary, Path(folder, str(index)), options.seconds, options.scale)
            for index, binary in enumerate(options.binaries)
        ]
        if not compare(stages, [name for name in ROWS if name in (options.row or ROWS)]):
            sys.exit(1)


if __name__ == "__main__":
    main()
