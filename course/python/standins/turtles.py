"""The turtles.

Programs subclass them, and give their own meaning to any name (`self.speed = 1`). So no method
calls a public one.

Python gives back the very number that it was given, so `xcor()` is `5` after `goto(5, 0)`, where
the libraries know only `5.0`. A turtle therefore remembers such numbers.
"""

import copy
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from standins import link, tk
from standins.link import MODULE, Remote, ask, number, tell
from standins.screen import Screen, TurtleScreen, as_color, stage
from standins.vec2d import Vec2D


def _travel(turtle: Any, method: str, *args: object, **arrival: object) -> None:
    """Makes a call that moves a turtle. `arrival` has its `x` and `y`, where they are known."""
    turtle._remote.known.clear()
    tell(turtle._remote, method, *args)
    turtle._remote.known.update(arrival)


def _coordinate(turtle: Any, axis: str) -> Any:
    known = turtle._remote.known
    if axis not in known:
        x, y = ask(turtle._remote, "pos")
        known.update({"x": x, "y": y} | known)
    return known[axis]


def _position(turtle: Any) -> Vec2D:
    return Vec2D(_coordinate(turtle, "x"), _coordinate(turtle, "y"))


def _place(x: Any, y: Any) -> Vec2D:
    """Two numbers, or a pair."""
    return Vec2D(*map(number, x if y is None else (x, y)))


def _target(x: Any, y: Any) -> Vec2D:
    return _position(x) if isinstance(x, RawTurtle) else _place(x, y)


def _as_given(turtle: Any, setting: str, value: Any) -> Any:
    given = turtle._given.get(setting)
    return given if given == value else value


def _optional(*values: Any) -> list[Any]:
    return [None if value is None else number(value) for value in values]


class RawTurtle:
    def __init__(
        self,
        canvas: Any = None,
        shape: Any = "classic",
        undobuffersize: Any = 1000,
        visible: Any = True,
    ) -> None:
        if not isinstance(canvas, TurtleScreen):
            tk.refuse("RawTurtle")
        self._remote = Remote(MODULE, "Turtle", shape, undobuffersize, bool(visible))
        self._given = {"pensize": 1, "outline": 1}
        self.screen = canvas
        stage.turtles.append(self)

    def forward(self, distance: Any) -> None:
        _travel(self, "forward", number(distance))

    def back(self, distance: Any) -> None:
        _travel(self, "back", number(distance))

    def left(self, angle: Any) -> None:
        tell(self._remote, "left", number(angle))

    def right(self, angle: Any) -> None:
        tell(self._remote, "right", number(angle))

    def setheading(self, to_angle: Any) -> None:
        tell(self._remote, "setheading", number(to_angle))

    def goto(self, x: Any, y: Any = None) -> None:
        x, y = _place(x, y)
        _travel(self, "goto", x, y, x=x, y=y)

    def setx(self, x: Any) -> None:
        _travel(self, "setx", x, **self._remote.known | {"x": number(x)})

    def sety(self, y: Any) -> None:
        _travel(self, "sety", y, **self._remote.known | {"y": number(y)})

    def home(self) -> None:
        _travel(self, "home", x=0, y=0)

    def teleport(self, x: Any = None, y: Any = None, *, fill_gap: Any = False) -> None:
        x = _coordinate(self, "x") if x is None else number(x)
        y = _coordinate(self, "y") if y is None else number(y)
        _travel(self, "teleport", x, y, bool(fill_gap), x=x, y=y)

    def circle(self, radius: Any, extent: Any = None, steps: Any = None) -> None:
        _travel(self, "circle", number(radius), *_optional(extent, steps))

    def undo(self) -> None:
        _travel(self, "undo")

    def reset(self) -> None:
        _travel(self, "reset")

    def pos(self) -> Vec2D:
        return _position(self)

    def xcor(self) -> Any:
        return _coordinate(self, "x")

    def ycor(self) -> Any:
        return _coordinate(self, "y")

    def heading(self) -> Any:
        return ask(self._remote, "heading")

    def distance(self, x: Any, y: Any = None) -> float:
        return abs(_target(x, y) - _position(self))

    def towards(self, x: Any, y: Any = None) -> Any:
        return ask(self._remote, "towards", *_target(x, y))

    def degrees(self, fullcircle: Any = 360.0) -> None:
        tell(self._remote, "degrees", number(fullcircle))

    def pensize(self, width: Any = None) -> Any:
        if width is None:
            return _as_given(self, "pensize", ask(self._remote, "pensize"))
        tell(self._remote, "pensize", width)
        self._given["pensize"] = width

    def speed(self, speed: Any = None) -> Any:
        if speed is None:
            return ask(self._remote, "speed")
        tell(self._remote, "speed", speed if isinstance(speed, str) else number(speed))

    def color(self, *args: Any) -> Any:
        if not args:
            return tuple(map(as_color, ask(self._remote, "color")))
        tell(self._remote, "color", *args)

    def pencolor(self, *args: Any) -> Any:
        return as_color((tell if args else ask)(self._remote, "pencolor", *args))

    def fillcolor(self, *args: Any) -> Any:
        return as_color((tell if args else ask)(self._remote, "fillcolor", *args))

    def pen(self, pen: Any = None, **pendict: Any) -> Any:
        if pen or pendict:
            settings = (pen if isinstance(pen, dict) else {}) | pendict
            self._given.update(settings)
            return tell(self._remote, "pen", settings)
        settings = ask(self._remote, "pen")
        settings["stretchfactor"] = tuple(settings["stretchfactor"])
        return {name: _as_given(self, name, value) for name, value in settings.items()}

    def dot(self, size: Any = None, *color: Any) -> None:
        tell(self._remote, "dot", size, *color)

    def write(
        self, arg: Any, move: Any = False, align: Any = "left", font: Any = ("Arial", 8, "normal")
    ) -> None:
        if not isinstance(font, str | tuple | list):
            font = "TkDefaultFont" if font is None else (font,)
        arguments = str(arg), bool(move), align.lower(), font
        if move:
            return _travel(self, "write", *arguments)
        tell(self._remote, "write", *arguments)

    def stamp(self) -> int:
        stamp = next(link.numbers)
        tell(self._remote, "stamp", creates=stamp)
        return stamp

    def clearstamp(self, stampid: Any) -> None:
        tell(self._remote, "clearstamp", stampid)

    def clearstamps(self, n: Any = None) -> None:
        tell(self._remote, "clearstamps", *_optional(n))

    def setundobuffer(self, size: Any) -> None:
        tell(self._remote, "setundobuffer", *_optional(size))

    @contextmanager
    def fill(self) -> Iterator[None]:
        tell(self._remote, "begin_fill")
        try:
            yield
        finally:
            tell(self._remote, "end_fill")

    @contextmanager
    def poly(self) -> Iterator[None]:
        tell(self._remote, "begin_poly")
        try:
            yield
        finally:
            tell(self._remote, "end_poly")

    def get_poly(self) -> Any:
        corners = ask(self._remote, "get_poly")
        return corners and tuple(Vec2D(*corner) for corner in corners)

    def get_shapepoly(self) -> Any:
        corners = ask(self._remote, "get_shapepoly")
        return corners and tuple(map(tuple, corners))

    def shape(self, name: Any = None) -> Any:
        return (
            ask(self._remote, "shape") if name is None else tell(self._remote, "shape", str(name))
        )

    def resizemode(self, rmode: Any = None) -> Any:
        if rmode is None:
            return ask(self._remote, "resizemode")
        tell(self._remote, "resizemode", rmode.lower())

    def shapesize(
        self, stretch_wid: Any = None, stretch_len: Any = None, outline: Any = None
    ) -> Any:
        names = "stretch_wid", "stretch_len", "outline"
        if stretch_wid is stretch_len is outline is None:
            sizes = zip(names, ask(self._remote, "shapesize"), strict=True)
            return tuple(_as_given(self, name, size) for name, size in sizes)
        tell(self._remote, "shapesize", *_optional(stretch_wid, stretch_len, outline))
        given = zip(names, (stretch_wid, stretch_len or stretch_wid, outline), strict=True)
        self._given.update((name, size) for name, size in given if size is not None)

    def shearfactor(self, shear: Any = None) -> Any:
        if shear is None:
            return _as_given(self, "shearfactor", ask(self._remote, "shearfactor"))
        tell(self._remote, "shearfactor", number(shear))
        self._given["shearfactor"] = shear

    def tilt(self, angle: Any) -> None:
        tell(self._remote, "tilt", number(angle))

    def tiltangle(self, angle: Any = None) -> Any:
        if angle is None:
            return ask(self._remote, "tiltangle")
        tell(self._remote, "tiltangle", number(angle))

    def shapetransform(
        self, t11: Any = None, t12: Any = None, t21: Any = None, t22: Any = None
    ) -> Any:
        if t11 is t12 is t21 is t22 is None:
            return tuple(ask(self._remote, "shapetransform"))
        tell(self._remote, "shapetransform", *_optional(t11, t12, t21, t22))

    def clone(self) -> Any:
        twin = copy.deepcopy(self)
        twin._remote.known.update(self._remote.known)
        stage.turtles.append(twin)
        return twin

    def getturtle(self) -> Any:
        return self

    def getscreen(self) -> Any:
        return self.screen

    def onclick(self, fun: Any, btn: Any = 1, add: Any = None) -> None:
        tell(self._remote, "onclick", stage.callback(fun), btn, bool(add))

    def onrelease(self, fun: Any, btn: Any = 1, add: Any = None) -> None:
        tell(self._remote, "onrelease", stage.callback(fun), btn, bool(add))

    def ondrag(self, fun: Any, btn: Any = 1, add: Any = None) -> None:
        tell(self._remote, "ondrag", stage.callback(fun), btn, bool(add))

    @staticmethod
    def _plain(forward: Any, name: str) -> Any:
        """A method that takes no arguments."""

        def method(self: Any) -> Any:
            return forward(self._remote, name)

        method.__name__, method.__qualname__ = name, f"RawTurtle.{name}"
        return method

    penup, pendown = _plain(tell, "penup"), _plain(tell, "pendown")
    hideturtle, showturtle = _plain(tell, "hideturtle"), _plain(tell, "showturtle")
    begin_fill, end_fill = _plain(tell, "begin_fill"), _plain(tell, "end_fill")
    begin_poly, end_poly = _plain(tell, "begin_poly"), _plain(tell, "end_poly")
    clear, radians = _plain(tell, "clear"), _plain(tell, "radians")
    isdown, isvisible = _plain(ask, "isdown"), _plain(ask, "isvisible")
    filling, undobufferentries = _plain(ask, "filling"), _plain(ask, "undobufferentries")
    del _plain

    fd, bk, backward, lt, rt, seth = forward, back, back, left, right, setheading
    setpos, setposition, position, width, turtlesize = goto, goto, pos, pensize, shapesize
    pu, up, pd, down, ht, st = penup, penup, pendown, pendown, hideturtle, showturtle
    getpen = getturtle
    settiltangle = tiltangle  # Python had it until 3.12.


class Turtle(RawTurtle):
    def __init__(
        self, shape: Any = "classic", undobuffersize: Any = 1000, visible: Any = True
    ) -> None:
        RawTurtle.__init__(self, Screen(), shape, undobuffersize, visible)


def default_turtle() -> Any:
    """The one that the module's functions move."""
    if stage.default_turtle is None:
        stage.default_turtle = Turtle()
    return stage.default_turtle
