"""Python's exception for each error of the libraries."""

import re


class GraphicsError(Exception):
    __module__ = "graphics"


class TurtleGraphicsError(Exception):
    __module__ = "turtle"


class Terminator(Exception):
    __module__ = "turtle"


class TclError(Exception):
    __module__ = "_tkinter"


class WindowGone(GraphicsError):
    """The window was closed under the program, which is not the program's mistake."""


class ScreenGone(Terminator, TclError):
    """The same for the turtle. Python raises the one or the other, depending on the call."""


_CLOSED = r"\w+ in closed window|window is closed|Can't draw to closed window"

# What a pattern matches is Python's message. The libraries add a hint to it.
_KINDS: list[tuple[str, type[Exception]]] = [
    (_CLOSED, GraphicsError),
    (r"Object currently drawn|Object doesn't support operation", GraphicsError),
    (r"Illegal option value", GraphicsError),
    (r"bad color (sequence: \(.*?\)|(string|arguments): [^(]*)", TurtleGraphicsError),
    (r"(There is no shape|No turtle-graphics-mode)[^(]*", TurtleGraphicsError),
    (r"(stretch_wid/|Bad shape transform|Cannot add component).*", TurtleGraphicsError),
    (r"division by zero|a circle cannot have 0.0 steps", ZeroDivisionError),
    (r"(there is no speed|steps must be|the number of stamps).*", TypeError),
    (r"(there is no alignment|a pen has no).*", KeyError),
    (r"sleep length.*", ValueError),
    (r"EOF when reading a line", EOFError),
    (r"The directory .*", FileNotFoundError),
    (r"The file .* already exists", FileExistsError),
    (r"maximum recursion depth exceeded", RecursionError),
    (r"the window holds more than.*", MemoryError),
]


def from_error(message: str) -> Exception:
    message = re.sub(r"^\w+Error: ", "", message)
    for pattern, kind in _KINDS:
        if found := re.match(pattern, message):
            return kind(found[0].rstrip())
    return TclError(message)


def from_closing(reason: str) -> Exception:
    found = re.search(_CLOSED, reason)
    return WindowGone(found[0]) if found else ScreenGone()
