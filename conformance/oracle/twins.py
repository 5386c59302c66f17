"""Gives each lab and its Python twin the same input, and compares what they print and draw.

usage: ./python twins.py BUILD_DIR

BUILD_DIR is Cargo's target/debug, with the labs and their examples built.
"""

import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from compare import EXACT, NEAR, TEXT, scores

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
GRID = ["grid_lab/python/grid.py"]
TICTACTOE = ["tictactoe_lab/python/tictactoe.py"]
TESSELLATION = ["tessellation_project/python/tessellation.py"]


@dataclass
class Trial:
    """In `script` and `typed`, `|` ends a line."""

    rust: str
    python: list[str]
    script: str = ""
    typed: str = ""
    seed: str = ""


def tessellation(typed: str, seed: str = "") -> Trial:
    return Trial("tessellation_project", TESSELLATION, "", typed, seed)


TRIALS = [
    Trial("grid_lab", GRID, "click 250 250|click 499 0|click 33 34|click 250 250|click 0 499"),
    Trial("examples/cells", [*GRID, "cells"], "click 1 1"),
    Trial("examples/line", [*GRID, "line"], "click 1 1"),
    Trial("tictactoe_lab", TICTACTOE, "answer -120|answer 70|answer 150.9|answer -50"),
    Trial("tictactoe_lab", TICTACTOE, "answer 151|answer -0.5|answer 0|cancel"),
    tessellation("0|"),
    tessellation("600|9000|"),
    tessellation("500|400|-1|square ring|14|2|50|50|50|60|9|0|10|big|013|QuiT|"),
    tessellation("8192|8192|9|1|1|left|3|5|2.5|12|99999999999999999999|"),
    tessellation("300|100|1|10|10|90|2|50|50|50|30|3|50|50|100|Octagon|100|50|75|", "1"),
    tessellation("300|100|5|50|50|30|row ring|150|50|30|7|0|50|50|8|-999|50|50|0|", "-7"),
    tessellation("300|200|9|50|10|25|hexagon TILE|50|12|50|q|", "2026"),
    tessellation("200|150|11|17|9|7|12|33|10|40|", "123456789012345678901234567890"),
]


def same_drawing(rust: Path, python: Path) -> bool:
    rust.rename(rust.parent / "picture.png")
    near, exact, text = scores(python, rust.parent)
    return near >= NEAR and exact >= EXACT and text >= TEXT


def fault(trial: Trial, build: Path, folder: Path) -> str:
    """What differs between the lab and its twin, if anything."""
    script = folder / "script"
    script.write_text(trial.script.replace("|", "\n"))
    settings = {
        "GRAPHICS_SCRIPT": str(script),
        "GRAPHICS_SAVE": f"{folder}/out.png",
        "GRAPHICS_SEED": trial.seed,
    }
    twin = [HERE / "play.py", script, folder / "python", ROOT / trial.python[0], *trial.python[1:]]
    commands: list[list] = [[build / trial.rust], [sys.executable, *twin]]
    printed = []
    for command in commands:
        typed, environment = trial.typed.replace("|", "\n"), os.environ | settings
        ended = subprocess.run(
            command, input=typed, env=environment, capture_output=True, text=True, check=False
        )
        printed.append((ended.returncode, ended.stdout, ended.stderr))
    if printed[0] != printed[1]:
        return f"Rust printed {printed[0]}, and Python {printed[1]}"

    windows = len(list(folder.glob("python/*")))
    if windows != len(list(folder.glob("out*"))):
        return "they open different numbers of windows"
    for number in range(1, windows + 1):
        rust = folder / ("out.png" if number == 1 else f"out-{number}.png")
        if not same_drawing(rust, folder / f"python/{number}"):
            return f"window {number} differs"
    return ""


def main() -> None:
    faults = []
    for trial in TRIALS:
        with tempfile.TemporaryDirectory() as folder:
            faults.append(fault(trial, Path(sys.argv[1]).resolve(), Path(folder)))
        print("MISS" if faults[-1] else "ok  ", trial.rust, trial.script + trial.typed, faults[-1])
    sys.exit(any(faults))


if __name__ == "__main__":
    main()
