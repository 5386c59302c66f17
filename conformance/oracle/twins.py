"""Gives each lab and its Python twin the same input, and compares what they print and draw.

usage: ./python twins.py BUILD_DIR

BUILD_DIR is Cargo's target/debug, with the labs and their examples built.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree

from compare import EXACT, NEAR, TEXT, scores

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
GRID = ["grid_lab/python/grid.py"]
TICTACTOE = ["tictactoe_lab/python/tictactoe.py"]
TESSELLATION = ["tessellation_project/python/tessellation.py"]

# A shape's number of corners (0 for a ring), the left and top of its outside, its width and height.
Outline = tuple[float, float, float, float, float]


@dataclass
class Trial:
    """In `script` and `typed`, `|` ends a line."""

    rust: str
    python: list[str]
    script: str = ""
    typed: str = ""
    # "pixels"; "places" where colours are random; "lattice" where the start is random too.
    compared: str = "pixels"


def tessellation(typed: str, compared: str) -> Trial:
    return Trial("tessellation_project", TESSELLATION, "", typed, compared)


TRIALS = [
    Trial("grid_lab", GRID, "click 250 250|click 499 0|click 33 34|click 250 250|click 0 499"),
    Trial("examples/cells", [*GRID, "cells"], "click 1 1"),
    Trial("examples/line", [*GRID, "line"], "click 1 1"),
    Trial("tictactoe_lab", TICTACTOE, "answer -120|answer 70|answer 150.9|answer -50"),
    Trial("tictactoe_lab", TICTACTOE, "answer 151|answer -0.5|answer 0|cancel"),
    tessellation("0|", "pixels"),
    tessellation("600|9000|", "pixels"),
    tessellation("500|400|-1|square ring|2|50|50|50|60|9|0|10|big|13|QuiT|", "pixels"),
    tessellation("300|100|1|10|10|90|2|50|50|50|30|3|50|50|100|Octagon|100|50|75|", "places"),
    tessellation("300|100|5|50|50|30|row ring|150|50|30|7|0|50|50|8|-999|50|50|0|", "places"),
    tessellation("300|200|9|50|10|25|hexagon TILE|50|12|50|q|", "lattice"),
]


def outline(corners: int, xs: list[float], ys: list[float], border: float) -> Outline:
    left, top = min(xs) - border / 2, min(ys) - border / 2
    return corners, left, top, max(xs) + border / 2 - left, max(ys) + border / 2 - top


def python_outlines(folder: Path) -> list[Outline]:
    found = []
    for kind, border, coords in json.loads((folder / "shapes.json").read_text()):
        corners = {"oval": 0, "rectangle": 4}.get(kind, len(coords) // 2)
        found.append(outline(corners, coords[::2], coords[1::2], border))
    return found


def rust_outlines(svg: Path) -> list[Outline]:
    """Each shape has one stroke, which SVG puts half a pixel right of and below Tk's place."""
    found = []
    for mark in ElementTree.parse(svg).iterfind("*[@stroke]"):
        size = {key: float(text) for key, text in mark.items() if re.fullmatch(r"[-\d.]+", text)}
        if "rx" in size:
            x, y, radius = size["cx"], size["cy"], size["rx"]
            corners, coords = 0, [x - radius, y - radius, x + radius, y + radius]
        elif "x" in size:
            x, y = size["x"], size["y"]
            corners, coords = 4, [x, y, x + size["width"], y + size["height"]]
        else:
            coords = [float(number) for number in re.split("[ ,]", mark.attrib["points"])]
            corners = len(coords) // 2 - 1
        coords = [coordinate - 0.5 for coordinate in coords]
        found.append(outline(corners, coords[::2], coords[1::2], size["stroke-width"]))
    return found


def well_inside(shapes: list[Outline]) -> list[Outline]:
    """The shapes that clearly show in 300 by 200. An SVG file leaves out those that do not."""
    return [s for s in shapes if -s[3] + 2.3 < s[1] < 297.7 and -s[4] + 2.3 < s[2] < 197.7]


def lattice(shapes: list[Outline]) -> list[float]:
    """What a tiling is, wherever it starts: its tile, its steps, and how its rows are shifted."""
    second_row = next(shape for shape in shapes if shape[2] > shapes[0][2] + 2)
    step = max(b[1] - a[1] for a, b in pairwise(shapes) if abs(b[2] - a[2]) < 2)
    shift = (second_row[1] - shapes[0][1] + step / 4) % step
    return [shapes[0][0], *shapes[0][3:], step, second_row[2] - shapes[0][2], shift]


def close(ours: list[float], theirs: list[float], pixels: float) -> bool:
    same_length = len(ours) == len(theirs) > 0
    return same_length and all(abs(a - b) <= pixels for a, b in zip(ours, theirs, strict=True))


def same_drawing(compared: str, rust: Path, python: Path) -> bool:
    if compared == "pixels":
        rust.rename(rust.parent / "picture.png")
        near, exact, text = scores(python, rust.parent)
        return near >= NEAR and exact >= EXACT and text >= TEXT
    ours, theirs = well_inside(rust_outlines(rust)), well_inside(python_outlines(python))
    # Tk's list holds positions before they are rounded to pixels, and the SVG after.
    if compared == "places":
        return close([n for s in ours for n in s], [n for s in theirs for n in s], 1)
    return close(lattice(ours), lattice(theirs), 3)


def fault(trial: Trial, build: Path, folder: Path) -> str:
    """What differs between the lab and its twin, if anything."""
    script, suffix = folder / "script", "png" if trial.compared == "pixels" else "svg"
    script.write_text(trial.script.replace("|", "\n"))
    settings = {"GRAPHICS_SCRIPT": str(script), "GRAPHICS_SAVE": f"{folder}/out.{suffix}"}
    twin = [HERE / "play.py", script, folder / "python", ROOT / trial.python[0], *trial.python[1:]]
    commands: list[list] = [[build / trial.rust], [sys.executable, *twin]]
    printed = []
    for command in commands:
        typed, environment = trial.typed.replace("|", "\n"), os.environ | settings
        ended = subprocess.run(
            command, input=typed, env=environment, capture_output=True, text=True, check=False
        )
        # The harness prints the numbers of its own lines.
        printed.append((ended.returncode, re.sub(r"line \d+", "", ended.stdout), ended.stderr))
    if printed[0] != printed[1]:
        return f"Rust printed {printed[0]}, and Python {printed[1]}"

    windows = len(list(folder.glob("python/*")))
    if windows != len(list(folder.glob("out*"))):
        return "they open different numbers of windows"
    for number in range(1, windows + 1):
        rust = folder / (f"out.{suffix}" if number == 1 else f"out-{number}.{suffix}")
        if not same_drawing(trial.compared, rust, folder / f"python/{number}"):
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
