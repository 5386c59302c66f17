"""Measures every figure of docs/performance.md, and prints its tables.

usage: conformance/oracle/python conformance/benchmark.py [ROUNDS]
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from frame_rate import frames_per_second
from PIL import Image, ImageSequence

HERE = Path(__file__).resolve().parent
TARGET = Path(os.environ.get("CARGO_TARGET_DIR", HERE.parent / "target"))
DRAWING = ["tiles", "cells", "sprite", "plot", "dragon"]
ANIMATIONS = ["trail", "sprites", "sprites_among", "turtles"]
GAMES = ["3_turtles", "40_turtles", "200_turtles_1_moving", "3_circles", "40_circles_no_autoflush"]
FILMS = ["film_photo", "film_game"]
# In each round a quick program runs this often, and a slow one once.
REPEATS = 5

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


def print_drawing_time(name: str, rounds: int) -> float:
    """Prints a row of the table, and returns its ratio for the release build."""
    commands: list[Command] = [
        [sys.executable, HERE / "workloads.py", name],
        [TARGET / "release/workloads", name],
        [TARGET / "debug/workloads", name],
    ]
    peaks = ", ".join(f"{peak_megabytes(command):.0f}" for command in commands)
    # A shared machine changes its speed every few seconds, so the three take turns.
    times: list[list[float]] = [[], [], []]
    for _ in range(rounds):
        for command, taken, repeats in zip(commands, times, [1, REPEATS, REPEATS], strict=True):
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


def scaling(rounds: int) -> str:
    """How many times as long ten times the shapes take in a debug build."""
    ratios = []
    for _ in range(rounds):
        lines = subprocess.check_output([TARGET / "debug/probe", "scaling"], text=True).splitlines()
        few, many = (map(float, line.split()) for line in lines)
        ratios.append([b / a for a, b in zip(few, many, strict=True)])
    draw, undraw, clear = map(statistics.median, zip(*ratios, strict=True))
    return f"{draw:.0f}× to draw, {undraw:.0f}× to undraw, {clear:.0f}× to clear"


def timed_output(command: Command, settings: dict[str, str]) -> tuple[float, str]:
    start = time.perf_counter()
    output = subprocess.check_output(command, env=os.environ | settings, text=True)
    return time.perf_counter() - start, output


def print_film(name: str, script: str, folder: Path, rounds: int) -> None:
    """Prints a row of the table. An empty `script` means a real window."""
    wholes: dict[str, list[float]] = {"png": [], "gif": []}
    loops: dict[str, list[float]] = {"png": [], "gif": []}
    for _ in range(rounds):
        for kind in wholes:
            settings = {"GRAPHICS_SCRIPT": script, "GRAPHICS_SAVE": str(folder / f"out.{kind}")}
            whole, loop = timed_output([TARGET / "debug/workloads", name], settings)
            wholes[kind].append(whole)
            loops[kind].append(float(loop))
    png, gif = map(statistics.median, wholes.values())
    plain, filmed = map(statistics.median, loops.values())
    where, pace = ("script", "") if script else ("window", f"{plain / filmed:.0%}")
    with Image.open(folder / "out.gif") as film:
        frames = sum(1 for _ in ImageSequence.Iterator(film))
    print(
        f"| {name}, {where} | {png:.2f} s | {gif:.2f} s | {gif / png:.2f} | {pace} | {frames} |",
        flush=True,
    )


def print_films(rounds: int) -> None:
    print("\n| Debug | With a PNG | With a film | Ratio | Pace | Frames |")
    print("|---|--:|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        for name in FILMS:
            for script in ["", os.devnull]:
                print_film(name, script, Path(folder), rounds)


def waits_in(crate: Path) -> tuple[float, float, float]:
    """Starts the grid lab, and times its first build and the waits after an edit."""
    start: Command = [TARGET / "debug/course", "start", "grid_lab", crate]
    subprocess.run(start, check=True, capture_output=True)

    def cargo_seconds(verb: str, settings: dict[str, str]) -> float:
        settings = settings | {"CARGO_TARGET_DIR": str(crate / "target")}
        return timed_output(["env", "-C", crate, "cargo", "--quiet", verb], settings)[0]

    def after_an_edit(verb: str, settings: dict[str, str]) -> float:
        source, times = crate / "src/grid.rs", []
        cargo_seconds(verb, settings)
        for _ in range(REPEATS):
            source.write_text("// An edit.\n" + source.read_text())
            times.append(cargo_seconds(verb, settings))
        return statistics.median(times)

    cargo_seconds("fetch", {})
    first_build = cargo_seconds("build", {})
    for name in ["cell.rs", "grid.rs", "main.rs"]:
        shutil.copy(HERE.parent / "grid_lab/src" / name, crate / "src")
    to_a_picture = {"GRAPHICS_SCRIPT": str(HERE / "scripts/grid_lab.txt"), "GRAPHICS_SAVE": "a.png"}
    return first_build, after_an_edit("run", to_a_picture), after_an_edit("test", {})


def print_waits(rounds: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        waits = [waits_in(Path(folder, str(number))) for number in range(rounds)]
    build, picture, verdict = map(statistics.median, zip(*waits, strict=True))
    print("\n| Wait | Time |\n|---|--:|")
    print(f"| A starter's first `cargo build`, with the crates downloaded | {build:.1f} s |")
    print(f"| From an edit to its picture: `cargo run` | {picture:.2f} s |")
    print(f"| From an edit to the steps' verdict: `cargo test` | {verdict:.2f} s |", flush=True)


def cargo(*arguments: str) -> None:
    subprocess.run(["cargo", "build", "--quiet", *arguments], cwd=HERE.parent, check=True)


def print_frame_rates() -> None:
    print("\n| Frames a second | Python | Release | Debug |\n|---|--:|--:|--:|")
    for name in ANIMATIONS:
        python = frames_per_second([sys.executable, HERE / "workloads.py", name])
        release = frames_per_second([TARGET / "release/workloads", name])
        debug = frames_per_second([TARGET / "debug/workloads", name])
        print(f"| {name} | {python:.1f} | {release:.1f} | {debug:.1f} |", flush=True)


def print_paces(rounds: int) -> None:
    def pace(*command: str | Path) -> float:
        return statistics.median(int(subprocess.check_output(command)) for _ in range(rounds))

    print("\n| Turns of the loop a second | Python | Debug | Ratio |\n|---|--:|--:|--:|")
    for name in GAMES:
        python = pace(sys.executable, HERE / "workloads.py", name)
        debug = pace(TARGET / "debug/workloads", name)
        print(f"| {name} | {python:.0f} | {debug:.0f} | {debug / python:.2f} |", flush=True)


def main() -> None:
    rounds = int(sys.argv[1]) if len(sys.argv) > 1 else 3
    cargo("-p", "conformance", "-p", "grid_lab", "-p", "course")
    cargo("-p", "conformance", "--bin", "workloads", "--release")

    print(
        "| Workload | Python | Release | Ratio | Debug | Ratio | Peak MB: Python, release, debug |"
    )
    print("|---|--:|--:|--:|--:|--:|--:|")
    ratios = {name: print_drawing_time(name, rounds) for name in ["window", *DRAWING]}
    print_frame_rates()
    print_paces(rounds)
    print_films(rounds)
    print_waits(rounds)
    mean = statistics.geometric_mean(ratios[name] for name in DRAWING)
    print("\n| Measure | Figure |\n|---|---|")
    print(f"| Geometric mean of the five drawing ratios, release | {mean:.0f}× |")
    print(f"| Time for 200,000 shapes against 20,000, debug | {scaling(rounds)} |")
    print(f"| Waiting for a click, debug | {idle_share():.1%} of a core |")


if __name__ == "__main__":
    main()
