"""The window of graphics.py, and its functions."""

from typing import Any

from standins import errors, files, link, tk
from standins.link import MODULE, Reads, Remote, ask, number, tell
from standins.shapes import Point


def update(rate: Any = None) -> None:
    tell(MODULE, "update", rate and number(rate))


def color_rgb(r: int, g: int, b: int) -> str:
    return "#%02x%02x%02x" % (r, g, b)  # noqa: UP031 (a float is then a TypeError, as it must be)


def _clicked(window: "GraphWin", place: list[float]) -> Point:
    return Point(*place if window._has_coords else map(int, place))


def _input(window: Remote, method: str) -> Any:
    try:
        return ask(window, method)
    except errors.WindowGone:
        # Like a `try_` method, this lets a program that catches the error go on without a window.
        ask(window, "isOpen")
        raise


class GraphWin:
    def __init__(
        self,
        title: Any = "Graphics Window",
        width: Any = 200,
        height: Any = 200,
        autoflush: Any = True,
    ) -> None:
        assert isinstance(title, str), "Title must be a string"
        self._remote = Remote(MODULE, "GraphWin", title, width, height, bool(autoflush))
        self._autoflush, self._has_coords = autoflush, False
        self.width, self.height = int(width), int(height)
        self.items: list[Any] = []

    def __repr__(self) -> Any:
        return ask(self._remote, "repr")

    def __getattr__(self, name: str) -> Any:
        if tk.is_in_canvas(name):
            tk.refuse(f"GraphWin.{name}")
        message = f"'{type(self).__name__}' object has no attribute '{name}'"
        raise AttributeError(message, name=name, obj=self)

    def __getitem__(self, option: str) -> Any:
        tk.refuse(f"GraphWin[{option!r}]")

    @property
    def autoflush(self) -> Any:
        return self._autoflush

    @autoflush.setter
    def autoflush(self, autoflush: Any) -> None:
        self._autoflush = autoflush
        if "_remote" in vars(self):
            tell(self._remote, "autoflush", bool(autoflush))

    def setBackground(self, color: Any) -> None:
        if color is not None:
            tell(self._remote, "setBackground", color)

    def setCoords(self, x1: Any, y1: Any, x2: Any, y2: Any) -> None:
        tell(self._remote, "setCoords", number(x1), number(y1), number(x2), number(y2))
        self._has_coords = True

    def plot(self, x: Any, y: Any, color: Any = "black") -> None:
        tell(self._remote, "plot", number(x), number(y), color)

    def plotPixel(self, x: Any, y: Any, color: Any = "black") -> None:
        tell(self._remote, "plotPixel", number(x), number(y), color)

    def toScreen(self, x: Any, y: Any) -> tuple[Any, ...]:
        return tuple(map(int, ask(self._remote, "toScreen", x, y))) if self._has_coords else (x, y)

    def toWorld(self, x: Any, y: Any) -> tuple[Any, ...]:
        return tuple(ask(self._remote, "toWorld", x, y)) if self._has_coords else (x, y)

    def getWidth(self) -> int:
        return self.width

    def getHeight(self) -> int:
        return self.height

    def getMouse(self) -> Point:
        return _clicked(self, _input(self._remote, "getMouse"))

    def checkMouse(self) -> Point | None:
        click = _input(self._remote, "checkMouse")
        return _clicked(self, click) if click else None

    def getKey(self) -> Any:
        return _input(self._remote, "getKey")

    def checkKey(self) -> Any:
        return _input(self._remote, "checkKey")

    def setMouseHandler(self, func: Any) -> None:
        link.interrupters.add("graphics")
        handler = link.callback((lambda x, y: func(Point(int(x), int(y)))) if func else None)
        tell(self._remote, "setMouseHandler", handler)

    def isOpen(self) -> Any:
        return ask(self._remote, "isOpen")

    def isClosed(self) -> Any:
        return ask(self._remote, "isClosed")

    closed = Reads(isClosed)

    def close(self) -> None:
        tell(self._remote, "close")

    def flush(self) -> None:
        tell(self._remote, "flush")

    def redraw(self) -> None:
        tell(self._remote, "redraw")

    def addItem(self, item: Any) -> None:
        self.items.append(item)

    def delItem(self, item: Any) -> None:
        self.items.remove(item)

    # These two are Tk's, but the library has them too.

    def update(self) -> None:
        update()

    def postscript(self, file: Any = None, **options: Any) -> None:
        if file is None:
            tk.refuse("GraphWin.postscript")
        tell(self._remote, "postscript", files.writing(file))
