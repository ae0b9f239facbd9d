#!/usr/bin/env python3
"""Times `ninefold solve` on one thread, on two, and beside other solvers, as whole processes.

    cargo build --release
    benches/solve.py --peer path/to/solver easy.txt hardest.txt

A list has one puzzle a line, each with one solution. A peer is run as `PEER FILE`, and must print
each solution as a line of 81 digits. The programs take turns, so that a busy spell slows them all.
"""

import argparse
import math
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RELEASE_BUILD = Path(__file__).resolve().parent.parent / "target/release/ninefold"
ONE_THREAD = "ninefold, 1 thread"

Command = list[str | Path]


def run(command: Command, puzzles: Path) -> tuple[float, bytes]:
    """The seconds that a command takes, and its output. That goes to a file, so that no reader competes with it."""
    with tempfile.TemporaryFile() as output:
        started = time.perf_counter()
        subprocess.run([*command, puzzles], stdout=output, stderr=subprocess.PIPE, check=True)
        seconds = time.perf_counter() - started
        output.seek(0)
        return seconds, output.read()


def lengthen(source: Path, target: Path, command: Command, seconds: float) -> int:
    """Repeats a list until it keeps the command busy for that long, and returns its number of puzzles."""
    lines = [line for line in source.read_bytes().splitlines() if line.strip()]
    repeats = 1
    while True:
        target.write_bytes((b"\n".join(lines) + b"\n") * repeats)
        taken, _ = run(command, target)
        if taken >= seconds:
            return len(lines) * repeats
        repeats = math.ceil(repeats * 1.2 * seconds / taken)


def compare(source: Path, commands: dict[str, Command], rounds: int, seconds: float) -> None:
    """Prints a row for each command: its median speed, and its ratio to one thread's within each round."""
    times: dict[str, list[float]] = {name: [] for name in commands}
    with tempfile.TemporaryDirectory() as folder:
        puzzles = Path(folder, "puzzles.txt")
        count = lengthen(source, puzzles, commands[ONE_THREAD], seconds)
        _, expected = run(commands[ONE_THREAD], puzzles)
        for _ in range(rounds):
            for name, command in commands.items():
                taken, output = run(command, puzzles)
                if output != expected:
                    sys.exit(f"{name} gives other solutions of {source} than {ONE_THREAD}")
                times[name].append(taken)
    for name, taken_each in times.items():
        ratios = [ours / theirs for ours, theirs in zip(times[ONE_THREAD], taken_each, strict=True)]
        spread = f"{statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
        print(f"| {source.stem} | {name} | {count / statistics.median(taken_each):,.0f} | {spread} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("lists", nargs="+", type=Path, metavar="LIST")
    parser.add_argument("--peer", action="append", default=[], type=Path, help="another solver; may be repeated")
    parser.add_argument("--ninefold", default=RELEASE_BUILD, type=Path, help="default: the release build")
    parser.add_argument("--rounds", default=5, type=int, help="runs of each program on each list (default: 5)")
    parser.add_argument("--seconds", default=0.3, type=float, help="least time of a run on one thread (default: 0.3)")
    options = parser.parse_args()
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")

    ninefold = options.ninefold.absolute()
    commands: dict[str, Command] = {
        ONE_THREAD: [ninefold, "solve", "--threads", "1"],
        "ninefold, 2 threads": [ninefold, "solve", "--threads", "2"],
        **{str(peer): [peer.absolute()] for peer in options.peer},
    }
    print("| List | Program | Puzzles a second | Relative to 1 thread (range) |\n| --- | --- | --- | --- |")
    try:
        for source in options.lists:
            compare(source, commands, options.rounds, options.seconds)
    except subprocess.CalledProcessError as error:
        sys.exit(f"{error.cmd[0]} ended with status {error.returncode}\n{error.stderr.decode(errors='replace')}")
    except OSError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
