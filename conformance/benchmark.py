"""Times the workloads in Python and in Rust on one X server, and counts their frames.

usage: conformance/oracle/python conformance/benchmark.py [RUNS]
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from frame_rate import frames_per_second

HERE = Path(__file__).resolve().parent
TARGET = Path(os.environ.get("CARGO_TARGET_DIR", HERE.parent / "target"))
DRAWING = ["tiles", "cells", "sprite", "plot", "dragon"]
ANIMATIONS = ["trail", "sprites", "sprites_among", "turtles"]
GAMES = ["3_turtles", "40_turtles", "200_turtles_1_moving", "3_circles", "40_circles_no_autoflush"]
FIRST_RELEASE = "e83bfec"

Command = list[str | Path]


def peak_megabytes(command: Command) -> float:
    # A child of this process would start with Python's memory on its account. GNU time avoids
    # that, but adds milliseconds, so its run is not timed.
    with tempfile.NamedTemporaryFile("r") as report:
        subprocess.run(["time", "-f", "%M", "-o", report.name, *command], check=True)
        return int(report.read()) / 1024


def seconds(command: Command) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True)
    return time.perf_counter() - start


def print_drawing_time(name: str, runs: int) -> float:
    """Prints a row of the table, and returns its ratio for the release build."""
    commands: list[Command] = [
        [sys.executable, HERE / "workloads.py", name],
        [TARGET / "release/workloads", name],
        [TARGET / "debug/workloads", name],
    ]
    peaks = ", ".join(f"{peak_megabytes(command):.0f}" for command in commands)
    # A shared machine changes its speed every few seconds, so the three take turns.
    times: list[list[float]] = [[], [], []]
    for _ in range(runs):
        for command, taken, repeats in zip(commands, times, [1, runs, runs], strict=True):
            taken.extend(seconds(command) for _ in range(repeats))
    python, release, debug = map(statistics.median, times)
    print(
        f"| {name} | {python:.3f} s | {release:.3f} s | {python / release:.1f}× "
        f"| {debug:.3f} s | {python / debug:.1f}× | {peaks} |",
        flush=True,
    )
    return python / release


def idle_share() -> float:
    """The share of a core that a debug build uses while it waits for a click."""
    lab = subprocess.Popen([TARGET / "debug/grid_lab"])

    def used() -> float:
        threads = Path(f"/proc/{lab.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9

    time.sleep(1)
    before = used()
    time.sleep(5)
    share = (used() - before) / 5
    lab.kill()
    lab.wait()
    return share


def scaling(runs: int) -> str:
    """How many times as long ten times the shapes take in a debug build."""
    ratios = []
    for _ in range(runs):
        lines = subprocess.check_output([TARGET / "debug/probe", "scaling"], text=True).splitlines()
        few, many = (map(float, line.split()) for line in lines)
        ratios.append([b / a for a, b in zip(few, many, strict=True)])
    draw, undraw, clear = map(statistics.median, zip(*ratios, strict=True))
    return f"{draw:.0f}× to draw, {undraw:.0f}× to undraw, {clear:.0f}× to clear"


def build_seconds(workspace: Path) -> float:
    """How long a first build of a lab takes, once the crates are downloaded."""
    subprocess.run(["cargo", "fetch", "--quiet"], cwd=workspace, check=True)
    with tempfile.TemporaryDirectory() as target:
        start = time.perf_counter()
        cargo("-p", "grid_lab", "--target-dir", target, workspace=workspace)
        return time.perf_counter() - start


def first_build(runs: int) -> str:
    """The first build of today's code and of the first release, made in turns."""
    with tempfile.TemporaryDirectory() as released:
        archive = subprocess.check_output(["git", "archive", FIRST_RELEASE], cwd=HERE.parent)
        subprocess.run(["tar", "-x", "-C", released], input=archive, check=True)
        pairs = [(build_seconds(HERE.parent), build_seconds(Path(released))) for _ in range(runs)]
    now, then = map(statistics.median, zip(*pairs, strict=True))
    return f"{now:.1f} s, {now / then:.2f} times the {then:.1f} s of {FIRST_RELEASE}"


def cargo(*arguments: str, workspace: Path = HERE.parent) -> None:
    subprocess.run(["cargo", "build", "--quiet", *arguments], cwd=workspace, check=True)


def print_frame_rates() -> None:
    print("\n| Frames a second | Python | Release | Debug |\n|---|--:|--:|--:|")
    for name in ANIMATIONS:
        python = frames_per_second([sys.executable, HERE / "workloads.py", name])
        release = frames_per_second([TARGET / "release/workloads", name])
        debug = frames_per_second([TARGET / "debug/workloads", name])
        print(f"| {name} | {python:.1f} | {release:.1f} | {debug:.1f} |", flush=True)


def print_paces(runs: int) -> None:
    def pace(*command: str | Path) -> float:
        return statistics.median(int(subprocess.check_output(command)) for _ in range(runs))

    print("\n| Turns of the loop a second | Python | Debug | Ratio |\n|---|--:|--:|--:|")
    for name in GAMES:
        python = pace(sys.executable, HERE / "workloads.py", name)
        debug = pace(TARGET / "debug/workloads", name)
        print(f"| {name} | {python:.0f} | {debug:.0f} | {debug / python:.2f} |", flush=True)


def main() -> None:
    runs = int(sys.argv[1]) if len(sys.argv) > 1 else 5
    cargo("-p", "conformance", "-p", "grid_lab")
    cargo("-p", "conformance", "--release")

    print(
        "| Workload | Python | Release | Ratio | Debug | Ratio | Peak MB: Python, release, debug |"
    )
    print("|---|--:|--:|--:|--:|--:|--:|")
    ratios = {name: print_drawing_time(name, runs) for name in ["window", *DRAWING]}
    print_frame_rates()
    print_paces(runs)
    mean = statistics.geometric_mean(ratios[name] for name in DRAWING)
    print(f"\nGeometric mean of the five drawing ratios, release: {mean:.0f}×")
    print(f"200,000 shapes against 20,000, debug: {scaling(runs)}")
    print(f"Waiting for a click, debug: {idle_share():.2%} of a core")
    print(f"First build of grid_lab: {first_build(min(runs, 3))}")


if __name__ == "__main__":
    main()
