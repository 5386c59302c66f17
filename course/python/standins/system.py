"""Gives the program the libraries' terminal, clock and seed."""

import builtins
import datetime
import io
import itertools
import os
import random
import re
import subprocess
import sys
import time
from collections.abc import Sized
from typing import Any

from standins import ending, link

_MOST_RANDOM_CALLS = 20_000
_PLAYERS = r"\b(afplay|aplay|paplay|ffplay|play|mpg123|say|espeak|start|open|xdg-open|cls|clear)\b"


def take_over() -> None:
    _take_terminal()
    _take_clocks()
    _take_random()
    _silence_commands()
    os._exit = ending.finish  # type: ignore[assignment]


class _Terminal(io.RawIOBase):
    rest = b""

    def readable(self) -> bool:
        return True

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        link.show(str(data, "utf-8", "replace"))
        return len(data)

    def readinto(self, buffer: Any) -> int:
        try:
            line = self.rest or f"{_input()}\n".encode()
        except EOFError:
            return 0
        count = min(len(line), len(buffer))
        buffer[:count], self.rest = line[:count], line[count:]
        return count


def _input(prompt: object = "", /) -> Any:
    return link.ask(link.MODULE, "input", str(prompt))


def _take_terminal() -> None:
    terminal: Any = _Terminal
    sys.stdout = io.TextIOWrapper(terminal(), "utf-8", "replace", "\n", write_through=True)
    sys.stdin = io.TextIOWrapper(io.BufferedReader(terminal()), "utf-8")
    # Or they would be closed when a program wraps their buffers anew.
    vars(sys).update(__stdout__=sys.stdout, __stdin__=sys.stdin)
    builtins.input = _input


def _take_clocks() -> None:
    def now() -> Any:
        return link.ask(link.MODULE, "time")

    def sleep(seconds: float, /) -> None:
        link.ask(link.MODULE, "sleep", link.number(seconds))

    class Datetime(datetime.datetime):
        @classmethod
        def now(cls, tz: Any = None) -> Any:
            return cls(1970, 1, 1, tzinfo=tz) + datetime.timedelta(seconds=now())

        @classmethod
        def today(cls) -> Any:
            return cls.now()

        utcnow = today

    clocks, gmtime, strftime = vars(time), time.gmtime, time.strftime
    for name in ("time", "monotonic", "perf_counter", "process_time"):
        clocks[name], clocks[f"{name}_ns"] = now, lambda: round(now() * 1e9)
    clocks["localtime"] = clocks["gmtime"] = lambda at=None: gmtime(now() if at is None else at)
    clocks["strftime"] = lambda form, at=None: strftime(form, at or time.gmtime())
    clocks["ctime"] = lambda at=None: time.asctime(time.gmtime(at))
    clocks["sleep"] = sleep
    vars(datetime)["datetime"] = Datetime


def _take_random() -> None:
    text, really_seed = os.environ.get("GRAPHICS_SEED", "").strip(), random.seed
    counter = itertools.count()

    def noted(name: str, really: Any) -> Any:
        def call(*args: Any, **options: Any) -> Any:
            given = [it for it in (*args, *options.values()) if it is not None]
            if (given or name != "seed") and next(counter) < _MOST_RANDOM_CALLS:
                numbers = (len(it) if isinstance(it, Sized) else it for it in given)
                link.note_random(name, ", ".join(map(str, numbers)))
            return really(*args, **options)

        # Like the real one, it must not become a method when a class keeps it.
        return staticmethod(call)

    def seed(a: Any = None, version: int = 2) -> None:
        if a is not None:
            really_seed(a, version)

    if text:
        really_seed(int(text))
        random.seed = seed
    names = {name for name in random.__all__ if name.islower()} - {"getstate", "setstate"}
    vars(random).update({name: noted(name, getattr(random, name)) for name in names})


def _silence_commands() -> None:
    """A beginner's commands play a sound, clear the terminal or open a page. None is started."""

    class Popen(subprocess.Popen[Any]):
        def __init__(self, args: Any, *more: Any, **options: Any) -> None:
            if re.search(_PLAYERS, str(args)):
                args, options["shell"] = [sys.executable, "-S", "-c", "pass"], False
            super().__init__(args, *more, **options)

    vars(subprocess)["Popen"] = Popen
    vars(os)["system"] = vars(os)["startfile"] = lambda *args, **options: 0
