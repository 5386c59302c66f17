"""Plays the three labs in real windows, with real clicks and keys, on any platform.

usage: python conformance/real_input.py [TEST ...]

Run `cargo build --workspace --bins` first, and leave the mouse and the keyboard alone. Each picture
that a program draws under a script must appear on the screen, which is also how its window is
found. The pictures, the screenshots and what was printed are left in target/real-input.
"""

import os
import shutil
import subprocess
import sys
import time
import unittest
from collections.abc import Callable
from pathlib import Path

import cv2
import numpy
import pyautogui
from PIL import Image, ImageGrab

TARGET = Path(os.environ.get("CARGO_TARGET_DIR", Path(__file__).parent.parent / "target")).resolve()
CLOSE_KEYS = ("command", "q") if sys.platform == "darwin" else ("alt", "f4")

# The seconds that a failing test waits.
PATIENCE = 30
# How far a channel may be off. macOS converts colours for the monitor.
TOLERANCE = 60
# The side of the squares that are not compared, since Windows and macOS round a window's corners.
CORNER = 30
DIALOG_GREY = 0xD9

Place = tuple[int, int]


def screenshot() -> Image.Image:
    """The screen, in the units that the mouse moves in."""
    return ImageGrab.grab().convert("RGB").resize(pyautogui.size(), Image.Resampling.NEAREST)


def locate(picture: Image.Image, screen: Image.Image) -> Place | None:
    """Where the top left corner of `picture` is, if `screen` shows it."""
    wanted, shown = numpy.asarray(picture), numpy.asarray(screen)
    x, y = cv2.minMaxLoc(cv2.matchTemplate(shown, wanted, cv2.TM_SQDIFF))[2]
    wrong = cv2.absdiff(shown[y : y + picture.height, x : x + picture.width], wanted) > TOLERANCE
    wrong[-CORNER:, :CORNER] = wrong[-CORNER:, -CORNER:] = False
    # A window's border may be drawn over its outermost pixels.
    return None if wrong[2:-2, 2:-2].any() else (x, y)


def dialog_in(picture: Image.Image) -> Image.Image:
    """The grey part of a dialog, which is the same in a window of any size."""
    grey = (numpy.asarray(picture) == DIALOG_GREY).all(axis=2)
    # The edges of letters have grey pixels too, but never a hundred in a row.
    rows = numpy.flatnonzero(grey.sum(axis=1) > 100)
    columns = numpy.flatnonzero(grey[rows[-1]])
    return picture.crop((columns[0], rows[0], columns[-1], rows[-1]))


def middle_of(picture: Image.Image, side: int) -> Image.Image:
    left, top = (picture.width - side) // 2, (picture.height - side) // 2
    return picture.crop((left, top, left + side, top + side))


def click(corner: Place, x: int, y: int) -> None:
    pyautogui.click(corner[0] + x, corner[1] + y)


class RealInput(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = TARGET / "real-input" / self.id().split(".")[-1]
        shutil.rmtree(self.folder, ignore_errors=True)
        self.folder.mkdir(parents=True)
        self.sights = 0

    def launch(self, command: str, **settings: str) -> None:
        name, *arguments = command.split()
        with (
            open(self.folder / "output.txt", "w") as output,
            open(self.folder / "errors.txt", "w") as errors,
        ):
            self.program = subprocess.Popen(
                [TARGET / "debug" / name, *arguments],
                cwd=self.folder,
                env=os.environ | {"GRAPHICS_SEED": "7", "GRAPHICS_SCALE": "1"} | settings,
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=errors,
                text=True,
            )
        self.enterContext(self.program)
        self.addCleanup(self.program.kill)

    def rehearse(self, command: str, script: str, typed: str = "") -> None:
        """Runs a program with no window, for the pictures that `script` saves."""
        (self.folder / "script.txt").write_text(script.replace("; ", "\n"))
        self.launch(command, GRAPHICS_SCRIPT="script.txt")
        self.program.communicate(typed, PATIENCE)
        self.assert_ends_quietly()

    def picture(self, name: str) -> Image.Image:
        with Image.open(self.folder / f"{name}.png") as picture:
            return picture.convert("RGB")

    def printed(self, stream: str) -> str:
        return (self.folder / f"{stream}.txt").read_text(encoding="utf-8")

    def send(self, text: str) -> None:
        """Types on the program's terminal."""
        print(text, end="", file=self.program.stdin, flush=True)

    def until[T](self, what: str, look: Callable[[], T | None]) -> T:
        """Waits for `look` to find something, and keeps a screenshot whether it does or not."""
        self.sights += 1
        deadline = time.monotonic() + PATIENCE
        try:
            while not (found := look()):
                # A program that falls back to having no display says so there.
                self.assertEqual(self.printed("errors"), "")
                self.assertLess(time.monotonic(), deadline, f"gave up waiting for {what}")
                time.sleep(0.1)
            return found
        finally:
            screenshot().save(self.folder / f"screen {self.sights}, {what}.png")

    def see(self, name: str, part: Callable[[Image.Image], Image.Image] | None = None) -> Place:
        """Waits until a picture, or a part of it, is on the screen. Returns its corner."""
        picture = part(self.picture(name)) if part else self.picture(name)
        return self.until(name, lambda: locate(picture, screenshot()))

    def await_lines(self, count: int) -> list[str]:
        self.until(f"line {count}", lambda: self.printed("output").count("\n") >= count)
        return self.printed("output").splitlines()

    def assert_ends_quietly(self) -> None:
        self.assertEqual((self.program.wait(PATIENCE), self.printed("errors")), (0, ""))

    def test_grid_lab(self) -> None:
        moves = "click 250 250; click 480 50; click 50 50; click 50 50; click 120 400"
        self.rehearse("grid_lab", f"save empty.png; {moves}; save toggled.png; click 25 475")
        self.launch("grid_lab")
        corner = self.see("empty")
        for x, y in [(250, 250), (480, 50), (50, 50), (50, 50), (120, 400)]:
            click(corner, x, y)
        self.assertEqual(self.see("toggled"), corner)
        click(corner, 25, 475)
        self.assert_ends_quietly()

    def test_tictactoe_lab(self) -> None:
        answers = {"x1": "-120", "y1": "70", "x2": "149", "y2": "-60"}
        script = "".join(f"save {name}.png; answer {text}; " for name, text in answers.items())
        self.rehearse("tictactoe_lab", script + "save marked.png")
        self.launch("tictactoe_lab")
        for name, text in answers.items():
            # The click gives the window the keyboard, if the system has not.
            click(self.see(name, dialog_in), 5, 5)
            pyautogui.write(text)
            pyautogui.press("enter")
        # The window's size depends on the monitor's.
        self.see("marked", lambda picture: middle_of(picture, 360))
        # The hidden turtle may still be moving.
        time.sleep(1)
        pyautogui.hotkey(*CLOSE_KEYS, interval=0.1)
        self.assert_ends_quietly()

    def test_tessellation_project(self) -> None:
        squares, stars = "300\n200\nTile Square\n40\n", "13\n"
        script = "save squares.png; click 9 9; save stars.png; click 9 9"
        self.rehearse("tessellation_project", script, squares + stars + "quit\n")
        self.launch("tessellation_project")
        for typed, name in [(squares, "squares"), (stars, "stars")]:
            self.send(typed)
            click(self.see(name), 150, 100)
        self.send("quit\n")
        self.assert_ends_quietly()

    def test_keys_have_tks_names(self) -> None:
        keys = {"a": "a", "7": "7", ",": "comma", "space": "space", "enter": "Return", "up": "Up"}
        keys |= {"backspace": "BackSpace", "tab": "Tab", "esc": "Escape"}
        self.rehearse("probe keys_after_click", "save window.png; click 9 9; key Escape")
        self.launch("probe keys_after_click")
        click(self.see("window"), 150, 100)
        self.await_lines(1)
        for key in keys:
            pyautogui.press(key)
            # On macOS an arrow leaves Fn held, which changes later keys and spoils Cmd+Q.
            pyautogui.keyUp("fn")
        self.assert_ends_quietly()
        self.assertEqual(self.printed("output").split(), ["ready", *keys.values()])

    def test_sleep_keeps_pythons_pace(self) -> None:
        start = time.perf_counter()
        for _ in range(100):
            time.sleep(0.02)
        python = time.perf_counter() - start
        self.rehearse("probe sleeps", "save window.png; click 9 9")
        self.launch("probe sleeps")
        click(self.see("window"), 150, 100)
        self.assert_ends_quietly()
        rust = float(self.printed("output"))
        print(f"100 calls of sleep(0.02): {rust:.2f} s, and {python:.2f} s in Python")
        # With Windows' coarse timers it would be 1.55 times as long.
        self.assertTrue(2 <= rust <= 1.25 * python)


if __name__ == "__main__":
    # It stops a run whose mouse is in a corner of the screen, where a new session's may be.
    pyautogui.FAILSAFE = False
    unittest.main(verbosity=2)
