"""Gives a Python program and its Rust twin the same clicks and keys, and compares what they print.

usage: ../oracle/python run.py PLAYS_BINARY [NAME...]

moves.toml has the input. With names, it runs only those plays and shows what they printed.
"""

import difflib
import os
import re
import subprocess
import sys
import tempfile
import time
import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

HERE = Path(__file__).resolve().parent
SEED = 7
SEEDED = f"import random, runpy, sys; random.seed({SEED}); runpy.run_path(sys.argv[1])"
# Only a failing play waits this long.
LIMIT_SECONDS = 60


def until(what: str, happened: Callable[[], object]) -> None:
    deadline = time.monotonic() + LIMIT_SECONDS
    while not happened():
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(0.02)


def xdotool(*words: str) -> str:
    return subprocess.run(["xdotool", *words], capture_output=True, text=True).stdout.strip()


def active_title() -> str:
    return xdotool("getactivewindow", "getwindowname")


@contextmanager
def window_manager(folder: Path) -> Iterator[None]:
    settings, started = folder / "openbox.xml", folder / "started"
    # With its usual bindings openbox holds each click back, while the pointer moves on.
    settings.write_text("<openbox_config><mouse/></openbox_config>")
    options = ["--sm-disable", "--config-file", str(settings), "--startup", f"touch '{started}'"]
    quiet = subprocess.DEVNULL
    with subprocess.Popen(["openbox", *options], stdout=quiet, stderr=quiet) as openbox:
        try:
            # A window that opens while openbox is starting may never be shown.
            until("openbox", started.exists)
            yield
        finally:
            openbox.terminate()


class Player:
    """Makes the moves of one play in one running program."""

    def __init__(self, program: subprocess.Popen[str], output: Path, on_tk: bool) -> None:
        self.program, self.output, self.on_tk = program, output, on_tk
        self.read_up_to = 0

    def move(self, verb: str, text: str) -> None:
        if verb == "await":
            until(repr(text), lambda: self.has_printed(text))
            return
        if verb == "dialog":
            # Tk's dialogs are windows of their own, and ours are inside the turtle's.
            if self.on_tk:
                until(text, lambda: active_title() == text)
            return
        if verb != "enter":
            until("a window", lambda: self.has_ended() or active_title())
        self.let_it_catch_up()
        window = xdotool("getactivewindow")
        match verb:
            case "enter":
                print(text, file=self.program.stdin, flush=True)
            case "click":
                xdotool("mousemove", "--window", window, *text.split(), "click", "1")
            case "key" | "keydown" | "keyup":
                xdotool(verb, "--delay", "0", *text.split())
            case "type":
                xdotool("type", text)
            case "close":
                subprocess.run(["wmctrl", "-i", "-c", window], check=True)
            case _:
                raise ValueError(f"there is no move named {verb!r}")

    def has_printed(self, text: str) -> bool:
        place = self.output.read_text().find(text, self.read_up_to)
        if place >= 0:
            self.read_up_to = place + len(text)
        return place >= 0 or self.has_ended()

    def has_ended(self) -> bool:
        return self.program.poll() is not None

    def let_it_catch_up(self) -> None:
        """getMouse ignores a click that comes before it waits, and on a busy machine no fixed pause
        is long enough. So wait until the program has been seen asleep a number of times."""
        for _ in range(12):
            time.sleep(0.02)
            until("the program to rest", self.is_asleep)

    def is_asleep(self) -> bool:
        threads = Path(f"/proc/{self.program.pid}/task").glob("*/status")
        with suppress(OSError):  # A thread may end meanwhile.
            return not any(re.search(r"State:\s+[RD]", thread.read_text()) for thread in threads)
        return False


def transcript(command: list[str], moves: str, folder: Path, on_tk: bool) -> list[str]:
    """What the program prints under these moves, and how it ends."""
    output = folder / "output"
    with (
        output.open("w") as file,
        subprocess.Popen(
            command,
            cwd=folder,
            env=os.environ | {"GRAPHICS_SEED": str(SEED)},
            stdin=subprocess.PIPE,
            stdout=file,
            stderr=file,
            text=True,
        ) as program,
    ):
        player = Player(program, output, on_tk)
        try:
            for move in re.split(r"[|\n]", moves.strip()):
                if player.has_ended():
                    raise ChildProcessError(f"ended before {move.strip()!r}")
                verb, _, text = move.strip().partition(" ")
                player.move(verb, text)
            until("the end", player.has_ended)
            ending = f"exit code {program.returncode}"
        except (OSError, subprocess.CalledProcessError) as error:
            ending = str(error)
        finally:
            program.kill()
    # A play that failed may have left a key down.
    for key in re.findall(r"keydown (\w+)", moves):
        xdotool("keyup", key)
    until("its window to go", lambda: not active_title())
    return [*output.read_text().splitlines(), ending]


def main() -> None:
    binary, chosen = str(Path(sys.argv[1]).resolve()), sys.argv[2:]
    plays = tomllib.loads((HERE / "moves.toml").read_text())
    names = chosen or sorted(path.stem for path in HERE.glob("*.py") if path.stem != "run")
    failures = 0
    with tempfile.TemporaryDirectory() as scratch, window_manager(Path(scratch)):
        for name in names:
            original = [sys.executable, "-u", "-c", SEEDED, str(HERE / f"{name}.py")]
            python = transcript(original, plays[name], Path(scratch), on_tk=True)
            rust = transcript([binary, name], plays[name], Path(scratch), on_tk=False)
            ok = python == rust and len(python) > 1 and python[-1] == "exit code 0"
            failures += not ok
            print("ok  " if ok else "MISS", name, flush=True)
            if chosen or not ok:
                print("(- only in Python, + only in Rust)", *difflib.ndiff(python, rust), sep="\n")
    sys.exit(failures > 0)


if __name__ == "__main__":
    main()
