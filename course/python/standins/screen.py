"""The turtle's screen, and the shapes that it registers."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from standins import files, link, tk
from standins.link import MODULE, SCREEN, Reads, Remote, ask, number, tell


class Stage:
    """What the stand-ins must remember of the one window."""

    def __init__(self) -> None:
        self.is_open = self.has_callbacks = False
        self.clear()

    def clear(self) -> None:
        self.turtles: list[Any] = []
        self.default_turtle: Any = None
        self.bgpic = "nopic"
        self.trace(1)

    def open(self) -> None:
        if not self.is_open:
            self.is_open = True
            tell(SCREEN, "open")

    def close(self, method: str) -> None:
        ask(SCREEN, method)
        self.is_open = False
        self.clear()

    def trace(self, tracer: int) -> None:
        """After `tracer(0)`, no callback starts in a call on a turtle."""
        self.tracer = tracer
        if self.has_callbacks and (tracer or "graphics" in sys.modules):
            link.interrupters.add("turtle")
        else:
            link.interrupters.discard("turtle")

    def callback(self, function: Any, once: bool = False) -> int | None:
        self.has_callbacks = True
        self.trace(self.tracer)
        return link.callback(function, once)

    def change(self, method: str, *args: object) -> None:
        """Makes a call on the screen, in which a callback may start whatever the tracer is."""
        (ask if self.has_callbacks else tell)(SCREEN, method, *args)

    def rearrange(self, method: str, *args: object) -> None:
        """Makes a call that may send every turtle home."""
        self.change(method, *args)
        for turtle in self.turtles:
            turtle._remote.known.clear()


stage = Stage()


def as_color(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value


def _corners(polygon: Any) -> list[tuple[Any, Any]]:
    return [(number(x), number(y)) for x, y in polygon]


class Shape:
    def __init__(self, type_: Any, data: Any = None) -> None:
        if data is not None:
            data = files.reading(data) if isinstance(data, str) else _corners(data)
        self._remote = Remote(MODULE, "Shape", type_, data)

    def addcomponent(self, poly: Any, fill: Any, outline: Any = None) -> None:
        outline = fill if outline is None else outline
        tell(self._remote, "addcomponent", _corners(poly), fill, outline)


class _Canvas(tk.Name):
    def postscript(self, file: Any = None, **options: Any) -> None:
        if file is None:
            tk.refuse("getcanvas().postscript")
        stage.change("save", files.writing(file), True)


class TurtleScreen:
    cv = _Canvas("getcanvas()")
    canvwidth = Reads(lambda screen: ask(SCREEN, "screensize")[0])
    canvheight = Reads(lambda screen: ask(SCREEN, "screensize")[1])

    def __init__(self, cv: Any, mode: Any = "standard", colormode: Any = 1.0, delay: Any = 10):
        tk.refuse("TurtleScreen")

    def __deepcopy__(self, memo: object) -> "TurtleScreen":
        return self

    def getcanvas(self) -> Any:
        return TurtleScreen.cv

    def update(self) -> None:
        stage.change("update")

    def tracer(self, n: Any = None, delay: Any = None) -> Any:
        if n is None:
            return ask(SCREEN, "tracer")
        stage.trace(int(n))
        stage.change("tracer", int(n), None if delay is None else int(delay))

    def delay(self, delay: Any = None) -> Any:
        return ask(SCREEN, "delay") if delay is None else stage.change("delay", int(delay))

    @contextmanager
    def no_animation(self) -> Iterator[None]:
        tracer = stage.tracer
        TurtleScreen.tracer(self, 0)
        try:
            yield
        finally:
            TurtleScreen.tracer(self, tracer)

    def bgcolor(self, *args: Any) -> Any:
        return stage.change("bgcolor", *args) if args else as_color(ask(SCREEN, "bgcolor"))

    def bgpic(self, picname: Any = None) -> Any:
        if picname is None:
            return stage.bgpic
        stage.change("bgpic", picname if picname == "nopic" else files.reading(picname))
        stage.bgpic = picname

    def colormode(self, cmode: Any = None) -> Any:
        if cmode is None:
            return 255 if ask(SCREEN, "colormode") == 255 else 1.0
        if cmode in (1, 255):
            stage.change("colormode", cmode)

    def mode(self, mode: Any = None) -> Any:
        return ask(SCREEN, "mode") if mode is None else stage.rearrange("mode", mode.lower())

    def setworldcoordinates(self, llx: Any, lly: Any, urx: Any, ury: Any) -> None:
        stage.rearrange("setworldcoordinates", *map(number, (llx, lly, urx, ury)))

    def screensize(self, canvwidth: Any = None, canvheight: Any = None, bg: Any = None) -> Any:
        if canvwidth is canvheight is bg is None:
            return tuple(ask(SCREEN, "screensize"))
        stage.change("screensize", canvwidth, canvheight, *([] if bg is None else [bg]))

    def window_width(self) -> Any:
        return ask(SCREEN, "window_width")

    def window_height(self) -> Any:
        return ask(SCREEN, "window_height")

    def register_shape(self, name: Any, shape: Any = None) -> None:
        if shape is None or isinstance(shape, str):
            shape = files.reading(shape or name)
        else:
            shape = shape._remote.number if isinstance(shape, Shape) else _corners(shape)
        stage.change("register_shape", str(name), shape)

    def getshapes(self) -> Any:
        return ask(SCREEN, "getshapes")

    def turtles(self) -> list[Any]:
        return stage.turtles

    def clear(self) -> None:
        stage.clear()
        stage.change("clear")

    def reset(self) -> None:
        stage.rearrange("reset")

    def save(self, filename: Any, *, overwrite: Any = False) -> None:
        stage.change("save", files.writing(filename), bool(overwrite))

    def listen(self, xdummy: Any = None, ydummy: Any = None) -> None:
        stage.change("listen")

    def onclick(self, fun: Any, btn: Any = 1, add: Any = None) -> None:
        stage.change("onclick", stage.callback(fun), btn, bool(add))

    def onkey(self, fun: Any, key: Any) -> None:
        stage.change("onkey", stage.callback(fun), str(key))

    def onkeypress(self, fun: Any, key: Any = None) -> None:
        stage.change("onkeypress", stage.callback(fun), None if key is None else str(key))

    def ontimer(self, fun: Any, t: Any = 0) -> None:
        stage.change("ontimer", stage.callback(fun, once=True), t)

    def textinput(self, title: Any, prompt: Any) -> Any:
        return ask(SCREEN, "textinput", title, prompt)

    def numinput(
        self, title: Any, prompt: Any, default: Any = None, minval: Any = None, maxval: Any = None
    ) -> Any:
        default = None if default == "" else default
        return ask(SCREEN, "numinput", title, prompt, default, minval, maxval)

    def mainloop(self) -> None:
        stage.close("mainloop")

    addshape, clearscreen, resetscreen = register_shape, clear, reset
    onkeyrelease, onscreenclick = onkey, onclick


class _Screen(TurtleScreen):
    def __init__(self) -> None:
        stage.open()

    def setup(
        self, width: Any = 0.5, height: Any = 0.75, startx: Any = None, starty: Any = None
    ) -> None:
        stage.change("setup", number(width), number(height), startx, starty)

    def title(self, titlestring: Any) -> None:
        stage.change("title", titlestring)

    def exitonclick(self) -> None:
        stage.close("exitonclick")

    def bye(self) -> None:
        stage.close("bye")


only_screen = object.__new__(_Screen)


def Screen() -> _Screen:
    stage.open()
    return only_screen
