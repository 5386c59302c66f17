"""Runs a lab's Python twin on Tk as GRAPHICS_SCRIPT and GRAPHICS_SAVE would run the Rust.

usage: ./python play.py SCRIPT OUT_DIR PROGRAM [ARGUMENT...]

It knows `click`, `answer` and `cancel`. For the Nth window it writes a folder N with what
compare.py needs of a case.
"""

import json
import os
import random
import runpy
import sys
import tkinter as tk
import turtle
from pathlib import Path

from record import borderless_copy, grab

import graphics


def save(canvas: tk.Canvas, folder: Path) -> None:
    folder.mkdir(parents=True)
    picture, bare, boxes = grab(canvas)
    picture.save(folder / "picture.png")
    if boxes:
        bare.save(folder / "bare.png")
        (folder / "text_boxes.json").write_text(json.dumps(boxes))


def main() -> None:
    events = [line.split() for line in Path(sys.argv[1]).read_text().splitlines()]
    out, windows = Path(sys.argv[2]), list[graphics.GraphWin]()
    really_open, really_close = graphics.GraphWin.__init__, graphics.GraphWin.close

    def open_window(win: graphics.GraphWin, *args: object, **kwargs: object) -> None:
        really_open(win, *args, **kwargs)
        windows.append(win)

    def close(win: graphics.GraphWin) -> None:
        if win.isOpen():
            save(win, out / str(windows.index(win) + 1))
        really_close(win)

    def get_mouse(win: graphics.GraphWin) -> graphics.Point:
        if not events:
            close(win)
            raise graphics.GraphicsError("getMouse in closed window")
        return graphics.Point(*win.toWorld(*map(int, events.pop(0)[1:])))

    def numinput(screen: turtle.TurtleScreen, title: str, prompt: str) -> float | None:
        return next(map(float, events.pop(0)[1:]), None)

    def mainloop(screen: turtle.TurtleScreen) -> None:
        screen.getcanvas().update()  # runs the timers that are due
        save(borderless_copy(screen), out / "1")

    for owner, name, function in [
        (graphics.GraphWin, "__init__", open_window),
        (graphics.GraphWin, "close", close),
        (graphics.GraphWin, "getMouse", get_mouse),
        (turtle.TurtleScreen, "numinput", numinput),
        (turtle.TurtleScreen, "mainloop", mainloop),
        (turtle._Root, "win_width", lambda root: 1440),
        (turtle._Root, "win_height", lambda root: 900),
    ]:
        setattr(owner, name, function)
    sys.argv = sys.argv[3:]
    if seed := os.environ.get("GRAPHICS_SEED"):
        random.seed(int(seed))
    runpy.run_path(sys.argv[0], run_name="__main__")
    for win in windows:
        close(win)


if __name__ == "__main__":
    main()
