"""The shapes of graphics.py.

Programs subclass these, and give their own meaning to any name. So no method calls a public one,
and what a program may read, such as `p1`, is something that it may also assign.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from standins import files
from standins.link import MODULE, Reads, Remote, ask, number, tell

Pair = tuple[float, float]

DEFAULT_CONFIG: dict[str, Any] = {
    "fill": "",
    "outline": "black",
    "width": "1",
    "arrow": "none",
    "text": "",
    "justify": "center",
    "font": ("helvetica", 12, "normal"),
}


def shown(value: Any, is_inside: bool = False) -> str:
    """The text that Tk makes of a value. It shows a list as its items, with no brackets."""
    if isinstance(value, list | tuple):
        value = " ".join(shown(item, True) for item in value)
    text = str(int(value) if isinstance(value, bool) else value)
    return f"{{{text}}}" if is_inside and text.split() != [text] else text


def _xy(point: Any) -> Pair:
    return point.x, point.y


def _make(shape: Any, kind: type, options: str, points: list[Pair], *args: object) -> None:
    """`points` say where the shape is, and `args` are what the host makes it of, if not those."""
    GraphicsObject.__init__(shape, options.split())
    shape._remote = Remote(MODULE, kind.__name__, *args or points)
    shape._made_as, shape._placed_at = kind, points


def _set(shape: Any, method: str, option: str, value: object) -> None:
    if shape._remote and value is not None:
        tell(shape._remote, method, value)
    shape.config[option] = value


class GraphicsObject:
    canvas: Any = None
    id: int | None = None
    _remote: Any = None
    _made_as: Any
    _placed_at: Sequence[Pair] = ()
    # With these two methods a program adds a kind of shape.
    _draw: Any = None
    _move: Any = None
    _fill_and_outline = "fill", "outline"

    def __init__(self, options: list[str]) -> None:
        self.canvas, self.id = None, None
        self.config = {option: DEFAULT_CONFIG[option] for option in options}

    def setFill(self, color: Any) -> None:
        _set(self, "setFill", self._fill_and_outline[0], color)

    def setOutline(self, color: Any) -> None:
        _set(self, "setOutline", self._fill_and_outline[1], color)

    def setWidth(self, width: Any) -> None:
        _set(self, "setWidth", "width", width)

    def draw(self, graphwin: Any) -> Any:
        if not hasattr(graphwin, "isClosed"):
            raise AttributeError(f"'{type(graphwin).__name__}' object has no attribute 'isClosed'")
        if self._draw:
            self.id = self._draw(graphwin, self.config)
        elif self._remote:
            tell(self._remote, "draw", graphwin._remote.number)
            self.id = self._remote.number
        self.canvas = graphwin
        graphwin.items.append(self)
        return self

    def undraw(self) -> None:
        if self._remote:
            tell(self._remote, "undraw")
        if self.canvas and self in self.canvas.items:
            self.canvas.items.remove(self)
        self.canvas, self.id = None, None

    def move(self, dx: Any, dy: Any) -> None:
        if self._move:
            self._move(dx, dy)
        if self._remote:
            tell(self._remote, "move", number(dx), number(dy))
            self._placed_at = [(x + dx, y + dy) for x, y in self._placed_at]


class Point(GraphicsObject):
    """Most points only say where something is, so the host hears of one when it is drawn."""

    _fill_and_outline = "outline", "outline"
    x: Any
    y: Any
    _keeps_integers = False
    """It does if the program has a graphics.py from before version 5."""

    def __init__(self, x: Any, y: Any) -> None:
        self.x, self.y = (x, y) if self._keeps_integers else (float(x), float(y))

    def __repr__(self) -> str:
        return f"Point({self.x}, {self.y})"

    @cached_property
    def config(self) -> dict[str, Any]:  # type: ignore[override]
        return {"outline": "black", "fill": ""}

    def _move(self, dx: Any, dy: Any) -> None:
        self.x, self.y = self.x + dx, self.y + dy

    def setWidth(self, width: Any) -> None:
        tell(Remote(MODULE, "Point", self.x, self.y), "setWidth", width)

    def draw(self, graphwin: Any) -> Any:
        if not self.canvas:
            self._remote = Remote(MODULE, "Point", self.x, self.y)
            if self.config["outline"] != "black":
                tell(self._remote, "setOutline", self.config["outline"])
        return GraphicsObject.draw(self, graphwin)

    def clone(self) -> "Point":
        twin = Point(self.x, self.y)
        twin.config = dict(self.config)
        return twin

    def getX(self) -> float:
        return self.x

    def getY(self) -> float:
        return self.y


class _Figure(GraphicsObject):
    """A shape that the host keeps from the start."""

    def __repr__(self) -> Any:
        return ask(self._remote, "repr")

    def clone(self) -> Any:
        twin = object.__new__(self._made_as)
        twin._remote, twin._made_as = Remote(self._remote, "clone"), self._made_as
        twin.config, twin._placed_at = dict(self.config), self._placed_at
        if self._made_as is Circle:
            twin.radius = vars(self)["radius"]
        return twin


class _BBox(_Figure):
    def getP1(self) -> Point:
        return Point(*self._placed_at[0])

    def getP2(self) -> Point:
        return Point(*self._placed_at[1])

    def getCenter(self) -> Point:
        (x1, y1), (x2, y2) = self._placed_at
        return Point((x1 + x2) / 2, (y1 + y2) / 2)

    p1, p2 = Reads(getP1), Reads(getP2)


class Rectangle(_BBox):
    def __init__(self, p1: Point, p2: Point) -> None:
        _make(self, Rectangle, "outline width fill", [_xy(p1), _xy(p2)])


class Oval(_BBox):
    def __init__(self, p1: Point, p2: Point) -> None:
        _make(self, Oval, "outline width fill", [_xy(p1), _xy(p2)])


class Circle(Oval):
    def __init__(self, center: Point, radius: Any) -> None:
        x, y = _xy(center)
        box = [(x - radius, y - radius), (x + radius, y + radius)]
        _make(self, Circle, "outline width fill", box, (x, y), radius)
        self.radius = radius

    def getRadius(self) -> Any:
        return self.radius


class Line(_BBox):
    _fill_and_outline = "fill", "fill"

    def __init__(self, p1: Point, p2: Point) -> None:
        _make(self, Line, "arrow fill width", [_xy(p1), _xy(p2)])
        self.config["fill"] = "black"

    def setArrow(self, option: Any) -> None:
        _set(self, "setArrow", "arrow", str(option))


class Polygon(_Figure):
    def __init__(self, *points: Any) -> None:
        corners = points[0] if len(points) == 1 and isinstance(points[0], list) else points
        pairs = [_xy(corner) for corner in corners]
        _make(self, Polygon, "outline width fill", pairs, pairs)

    def getPoints(self) -> list[Point]:
        return [Point(*corner) for corner in self._placed_at]

    points = Reads(getPoints)


class _Anchored(_Figure):
    def getAnchor(self) -> Point:
        return Point(*self._placed_at[0])

    anchor = Reads(getAnchor)


def _set_font(shape: Any, method: str, part: int, value: object) -> None:
    tell(shape._remote, method, value)
    if font := shape.config.get("font"):
        shape.config["font"] = (*font[:part], value, *font[part + 1 :])


class _Lettered(_Anchored):
    _fill_and_outline = "fill", "fill"

    def setFace(self, face: Any) -> None:
        _set_font(self, "setFace", 0, face)

    def setSize(self, size: Any) -> None:
        _set_font(self, "setSize", 1, number(size))

    def setStyle(self, style: Any) -> None:
        _set_font(self, "setStyle", 2, style)

    def setTextColor(self, color: Any) -> None:
        _set(self, "setTextColor", "fill", color)


class Text(_Lettered):
    def __init__(self, p: Point, text: Any) -> None:
        letters = "" if text is None else shown(text)
        _make(self, Text, "justify fill text font", [_xy(p)], _xy(p), letters)
        self.config.update(fill="black", text=text)

    def setText(self, text: Any) -> None:
        if text is not None:
            tell(self._remote, "setText", shown(text))
        self.config["text"] = text

    def getText(self) -> Any:
        return self.config["text"]


class Entry(_Lettered):
    def __init__(self, p: Point, width: Any) -> None:
        _make(self, Entry, "", [_xy(p)], _xy(p), width)
        self.width = width

    def setText(self, t: Any) -> None:
        tell(self._remote, "setText", shown(t))

    def getText(self) -> Any:
        return ask(self._remote, "getText")


class Image(_Anchored):
    def __init__(self, p: Point, *pixmap: Any) -> None:
        if len(pixmap) == 1:
            _make(self, Image, "", [_xy(p)], _xy(p), files.reading(pixmap[0]))
        else:
            width, height = pixmap
            _make(self, Image, "", [_xy(p)], _xy(p), width, height)

    def getWidth(self) -> Any:
        return ask(self._remote, "getWidth")

    def getHeight(self) -> Any:
        return ask(self._remote, "getHeight")

    def getPixel(self, x: Any, y: Any) -> Any:
        """Whoever reads two pixels of a row reads them all, so the second fetches the row."""
        rows = self._remote.known
        if rows.get(y) == {}:
            rows[y] = dict(enumerate(ask(self._remote, "getRow", y)))
        pixel = rows.get(y, {}).get(x) or ask(self._remote, "getPixel", x, y)
        rows.setdefault(y, {})
        return list(pixel)

    def setPixel(self, x: Any, y: Any, color: Any) -> None:
        self._remote.known.get(y, {}).pop(x, None)
        tell(self._remote, "setPixel", x, y, color)

    def save(self, filename: Any) -> None:
        tell(self._remote, "save", files.writing(filename))
