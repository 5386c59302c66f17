"""Uses `course start`, `grade` and `compare` as a class would, on any platform.

usage: python conformance/course_commands.py COURSE_PROGRAM NEW_FOLDER

Every folder has spaces and accents in its name, and no Windows code page has all of the text.
"""

import csv
import io
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

PYTHON = """\
from graphics import *

name = input("¿Quién? ")
print("Привет,", name, len(name))
win = GraphWin("Grüße", 200, 100)
Text(win.getMouse(), name + " ✓").draw(win)
win.getMouse()
"""

RUST = """\
use graphics::*;

fn main() {
    let name = input("¿Quién? ");
    println!("Привет, {name} {}", name.chars().count());
    let win = GraphWin::new("Grüße", 200, 100);
    Text::new(win.get_mouse(), name + " ✓").draw(&win);
    win.get_mouse();
}
"""


def run(code: int, *command: str | Path, folder: Path = Path(), **settings: str) -> str:
    """Runs a command that must end with `code`, and returns what it printed."""
    ended = subprocess.run(
        command,
        cwd=folder,
        env=os.environ | settings,
        input="",
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    print(*command, f"\n{ended.stdout}", flush=True)
    assert ended.returncode == code, f"the exit code is {ended.returncode}, not {code}"
    return ended.stdout


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def grades(out: Path) -> dict[str, dict[str, str]]:
    """The rows of grades.csv, by their submissions."""
    with open(out / "grades.csv", encoding="utf-8-sig", newline="") as file:
        return {row["submission"]: row for row in csv.DictReader(file)}


def use_a_lab(course: Path) -> None:
    submissions, out = Path("clase 1º"), Path("notas de 1º")
    begun, finished = submissions / "Student É", submissions / "Student Ä"
    run(0, course, "start", "grid_lab", begun, "--with-python")
    python = Path("python", "grid.py")
    assert (begun / python).read_bytes() == (ROOT / "grid_lab" / python).read_bytes()
    with open(begun / "src" / "cell.rs", "a") as file:
        file.write("// Not begun.\n")
    # The default way to copy needs a function that Wine 8 lacks.
    shutil.copytree(ROOT / "grid_lab" / "src", finished / "src", copy_function=shutil.copyfile)

    run(0, course, "grade", "grid_lab", submissions, out)
    marks = {name: (row["passed"], row["total"]) for name, row in grades(out).items()}
    assert marks == {begun.name: ("0", "6"), finished.name: ("6", "6")}, marks


def use_a_python_program(course: Path) -> None:
    program, submissions = Path("Übung 2", "grüß dich.py"), Path("Klasse 2")
    crate = submissions / "Student Ö"
    write(program, PYTHON)
    write(program.with_suffix(".input"), "Ωμέγα Ж\n")
    run(0, course, "start", program, crate)
    write(crate / "src" / "main.rs", RUST)
    # A student needs no Python.
    run(0, os.environ.get("CARGO", "cargo"), "test", "--quiet", folder=crate, PYTHON="none")
    run(0, course, "compare", program, crate)
    run(0, course, "grade", program, submissions, "Noten 2")
    row = grades(Path("Noten 2"))[crate.name]
    assert row["passed"] == row["total"] != "0" and float(row["percent"]) == 100, row

    write(crate / "src" / "main.rs", RUST.replace("Привет", "Привед"))
    report = run(1, course, "compare", program, crate, "--out", "Vergleich ä")
    for text in ["grüß dich.py:4", "main.rs:5", "Привет", "Привед"]:
        assert text in report, f"the report lacks {text}"
    assert "Привед" in Path("Vergleich ä", "index.html").read_text(encoding="utf-8")


def main() -> None:
    course, folder = Path(sys.argv[1]).resolve(), Path(sys.argv[2])
    # On Windows a pipe would take only the letters of the local code page.
    assert isinstance(sys.stdout, io.TextIOWrapper)
    sys.stdout.reconfigure(encoding="utf-8")
    folder.mkdir(parents=True)
    os.chdir(folder)
    use_a_lab(course)
    use_a_python_program(course)
    print("Every command did what it should.")


if __name__ == "__main__":
    main()
