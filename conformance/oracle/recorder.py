"""Runs a program with seeded input, and logs its calls of graphics.py and turtle.

It uses only what is public in those, so it runs on Tk and on the stand-ins of `course` alike.
"""

import builtins
import contextlib
import datetime
import functools
import inspect
import json
import random
import runpy
import shutil
import sys
import time
import turtle
from collections.abc import Callable
from pathlib import Path
from typing import Any

import graphics

EVENT_ROUNDS = 60
SHAPES = (
    graphics.Point,
    graphics.Line,
    graphics.Rectangle,
    graphics.Oval,
    graphics.Circle,
    graphics.Polygon,
    graphics.Text,
    graphics.Entry,
    graphics.Image,
)
WINDOW_CALLS = [
    "setBackground",
    "setCoords",
    "isClosed",
    "isOpen",
    "plot",
    "plotPixel",
    "flush",
    "getMouse",
    "checkMouse",
    "getKey",
    "checkKey",
    "getHeight",
    "getWidth",
    "toScreen",
    "toWorld",
    "redraw",
    "close",
]
NOT_REPLAYED = [
    "onclick",
    "onscreenclick",
    "onrelease",
    "ondrag",
    "onkey",
    "onkeypress",
    "onkeyrelease",
    "ontimer",
    "listen",
    "mainloop",
    "exitonclick",
    "bye",
    "numinput",
    "textinput",
    "getcanvas",
    "save",
    "fill",
    "poly",
    "no_animation",
]
OWN_ERRORS = (graphics.GraphicsError, turtle.TurtleGraphicsError)
FILE_ENDINGS = (".gif", ".png", ".ppm", ".pgm")


class Finished(BaseException):
    """The program has done all that the case will hold."""


class Recorder:
    """Logs the calls that the program itself makes, not those the library makes inside them."""

    def __init__(self, folder: Path, max_calls: int) -> None:
        self.folder, self.max_calls = folder, max_calls
        self.calls: list[dict] = []
        self.results: list[Any] = []
        self.ids: dict[int, int] = {}
        self.kept: list[Any] = []  # keeps id() values unique
        self.stamps: dict[Any, int] = {}
        self.depth = 0
        self.input: dict = {}

    def name(self, thing: Any) -> int:
        if id(thing) not in self.ids:
            self.kept.append(thing)
            self.ids[id(thing)] = len(self.kept)
        return self.ids[id(thing)]

    def encode(self, value: Any) -> Any:
        if isinstance(
            value, (graphics.GraphicsObject, graphics.GraphWin, turtle.RawTurtle, turtle.Shape)
        ):
            return {"ref": self.name(value)}
        if isinstance(value, turtle.TurtleScreen):
            return "screen"
        if isinstance(value, (list, tuple)):
            return [self.encode(item) for item in value]
        if isinstance(value, dict):
            return {key: self.encode(item) for key, item in value.items()}
        if (
            isinstance(value, str)
            and value.lower().endswith(FILE_ENDINGS)
            and Path(value).is_file()
        ):
            shutil.copy(value, self.folder)
            return Path(value).name
        return value if isinstance(value, (str, int, float, type(None))) else str(value)

    def arguments(self, function: Callable, args: tuple, kwargs: dict) -> list:
        bound = inspect.signature(function).bind(*args, **kwargs)
        bound.apply_defaults()
        values = list(bound.args[1:])
        if function.__name__ == "pen":
            merged = {**(values[0] or {}), **bound.kwargs}
            return [self.encode(merged)] if merged else []
        if function.__name__ == "clearstamp":
            return [{"ref": self.stamps.get(values[0], 0)}]
        if function.__name__ == "write":
            values[0] = str(values[0])
        values += bound.kwargs.values()
        while values and values[-1] is None:
            values.pop()
        return self.encode(values)

    def outcome(self, call: dict, value: Any) -> Any:
        """Names in the call what it created, and returns what a replay must report."""
        if call["call"] == "stamp":
            call["as"] = self.stamps[value] = self.name(object())
            return None
        many = isinstance(value, list) and value and isinstance(value[0], graphics.Point)
        if many or isinstance(value, graphics.Point) and call["call"] != "draw":
            call["as"] = [self.name(p) for p in value] if many else self.name(value)
            return [[p.x, p.y] for p in value] if many else [value.x, value.y]
        if call["call"] == "clone":
            call["as"] = self.name(value)
        if call["call"] in ("clone", "draw", "getturtle", "getscreen"):
            return None
        return len(value) if call["call"] == "turtles" else self.encode(value)

    def log(self, call: dict, result: Any) -> None:
        self.calls.append(call | self.input)
        self.results.append(result)

    def wrap(self, owner: type, attribute: str) -> None:
        function = getattr(owner, attribute)

        @functools.wraps(function)
        def logged(*args: Any, **kwargs: Any) -> Any:
            if self.depth:
                return function(*args, **kwargs)
            if len(self.calls) >= self.max_calls:
                raise Finished
            if attribute == "__init__":
                call = {"call": owner.__name__, "as": self.name(args[0])}
            else:
                target = self.encode(args[0])
                call = {
                    "on": target if target == "screen" else target["ref"],
                    "call": function.__name__,
                }
            call["args"] = self.arguments(function, args, kwargs)
            self.depth, self.input = 1, {}
            try:
                value = function(*args, **kwargs)
            except TypeError:
                raise  # not logged: in Rust such a call does not compile
            except Exception as error:
                self.log(call, {"error": str(error) if isinstance(error, OWN_ERRORS) else ""})
                raise
            finally:
                self.depth = 0
            self.log(call, self.outcome(call, value))
            return value

        setattr(owner, attribute, logged)


def play_graphics(recorder: Recorder, dice: random.Random) -> None:
    """Answers graphics.py's waits with seeded input."""
    window, waits = graphics.GraphWin, iter(range(EVENT_ROUNDS))

    def waiter(name: str) -> Callable:
        def wait(self: graphics.GraphWin) -> Any:
            if self.closed:
                raise graphics.GraphicsError(f"{name} in closed window")
            if name.startswith("check") and dice.random() < 0.9:
                return None if name == "checkMouse" else ""
            if next(waits, None) is None:
                recorder.max_calls = 0
            if name.endswith("Key"):
                recorder.input = {
                    "key": dice.choice(["Up", "Down", "Left", "Right", "space", "a", "Return"])
                }
                return recorder.input["key"]
            recorder.input = {"click": [dice.randrange(self.width), dice.randrange(self.height)]}
            return graphics.Point(*self.toWorld(*recorder.input["click"]))

        wait.__name__ = name
        return wait

    for name in ("getMouse", "checkMouse", "getKey", "checkKey"):
        setattr(window, name, waiter(name))
    for name in ["__init__", *WINDOW_CALLS]:
        recorder.wrap(window, name)
    for shape in SHAPES:
        for name in [
            n for n in dir(shape) if n == "__init__" or n[0] != "_" and callable(getattr(shape, n))
        ]:
            recorder.wrap(shape, name)


def play_turtle(recorder: Recorder, dice: random.Random) -> None:
    """Replaces the event loop by seeded clicks, keys and timers."""
    screen = turtle._Screen
    timers: list[Callable] = []
    clicks: dict[int, Any] = {}
    keys: dict[str | None, Any] = {}

    def mainloop(self: turtle.TurtleScreen) -> None:
        for _ in range(EVENT_ROUNDS):
            if timers:
                timers.pop(0)()
            if any(clicks.values()) and dice.random() < 0.3:
                dice.choice([f for f in clicks.values() if f])(
                    dice.randrange(-190, 190), dice.randrange(-190, 190)
                )
            if any(keys.values()) and dice.random() < 0.2:
                dice.choice([f for f in keys.values() if f])()
        raise Finished

    screen.mainloop = screen.exitonclick = screen.bye = mainloop
    screen.ontimer = lambda self, fun, t=0: timers.append(fun)
    screen.onclick = lambda self, fun, btn=1, add=None: clicks.update({btn: fun})
    screen.onkey = lambda self, fun, key=None: keys.update({key: fun})
    screen.onscreenclick = screen.onclick
    screen.onkeypress = screen.onkeyrelease = screen.onkey
    screen.numinput = lambda self, title, prompt, default=None, minval=None, maxval=None: float(
        default or minval or 5
    )
    screen.textinput = lambda self, title, prompt: "red"

    def unlogged(function: Callable) -> Callable:
        def call(*args: Any, **kwargs: Any) -> Any:
            depth, recorder.depth = recorder.depth, 1
            try:
                return function(*args, **kwargs)
            finally:
                recorder.depth = depth

        return call

    screen.__init__ = unlogged(screen.__init__)
    for owner in (screen, turtle.Turtle, turtle.Shape):
        for name, _ in inspect.getmembers(owner, inspect.isfunction):
            if name not in NOT_REPLAYED and name[0] != "_":
                recorder.wrap(owner, name)
    recorder.wrap(turtle.Turtle, "__init__")
    recorder.wrap(turtle.Shape, "__init__")


class Noon(datetime.datetime):
    """A clock that is drawn shows the same time in every run."""

    @classmethod
    def now(cls, tz: Any = None) -> Any:
        return cls(2001, 2, 3, 12, 4, 5)

    today = now


def record(program: str, folder: Path, max_calls: int) -> bool:
    """Runs a file or a module, and writes its calls and results. Says whether it used turtle."""
    folder.mkdir(parents=True, exist_ok=True)
    recorder, dice = Recorder(folder, max_calls), random.Random(1)
    random.seed(1)
    time.sleep, time.perf_counter, datetime.datetime = lambda seconds: None, lambda: 0.0, Noon
    builtins.input = lambda prompt="": "5"
    play_graphics(recorder, dice)
    play_turtle(recorder, dice)
    sys.argv = [program]
    with contextlib.suppress(Finished, SystemExit):
        (runpy.run_path if program.endswith(".py") else runpy.run_module)(
            program, run_name="__main__"
        )

    uses_turtle = any(
        call.get("on", call["call"]) in ("screen", "Turtle") for call in recorder.calls
    )
    if uses_turtle:
        recorder.max_calls = sys.maxsize
        turtle.update()  # with tracer(0), the picture is defined only after an update
    recorder.depth = 1
    for name, rows in (("calls", recorder.calls), ("results", recorder.results)):
        lines = (json.dumps(row, separators=(",", ":"), ensure_ascii=False) + "\n" for row in rows)
        (folder / f"{name}.jsonl").write_text("".join(lines), encoding="utf-8")
    return uses_turtle
