"""Tells the host how the program ended. Nothing here returns, or relies on an exception."""

import re
import sys
import weakref
from contextlib import suppress
from typing import IO, Any, NoReturn

from standins import errors, pipe, sources

unflushed: weakref.WeakSet[IO[Any]] = weakref.WeakSet()
"""The files that the program is writing."""

graphics_copies: list[str] = []
"""The text of each copy of graphics.py that a stand-in has replaced."""

# Like the names that start with `_`, these belong to the workings of the real modules.
_INSIDES = """trans lastKey mouseX mouseY img entry text xscale yscale currentLine stampItems
    undobuffer TNavigator TPen TurtleScreenBase"""


def refuse(reason: str, place: sources.Place | None = None) -> NoReturn:
    """Ends a program that cannot be compared."""
    _end({"NotComparable": [place or sources.locate()[0][0], reason]})


def finish(code: object = None) -> NoReturn:
    """Ends the program as `sys.exit(code)` does."""
    if not isinstance(code, int | None):
        print(code, file=sys.stderr)
        code = 1
    _end({"Finished": (code or 0) % 256})


def fail(error: BaseException) -> NoReturn:
    """Ends the program with an exception that it did not catch."""
    if isinstance(error, SystemExit):
        finish(error.code)
    if isinstance(error, errors.WindowGone | errors.ScreenGone):
        _end("Closed")

    import traceback

    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [line for line in report.stack if not line.filename.startswith("<")]
    place = sources.last_place((line.filename, line.lineno) for line in report.stack)
    message = f"{type(error).__name__}: {error}".removesuffix(": ")
    name = getattr(error, "name", None)
    if isinstance(error, ImportError):
        refuse(message, place)
    if name and any(re.search(rf"(def |class |self\.){name}\b", text) for text in graphics_copies):
        refuse(f"`{name}` is in the program's own graphics.py, but not in the library", place)
    if isinstance(error, AttributeError) and _is_inside(error.obj, name or ""):
        refuse(f"`{name}` is inside Python's module, and the Rust library has no such thing", place)
    sys.stderr.writelines(report.format())
    if isinstance(error, EOFError):
        _end({"OutOfInput": place})
    _end({"Error": [place, message]})


def _is_inside(owner: Any, name: str) -> bool:
    modules = {getattr(owner, "__name__", ""), *(kind.__module__ for kind in type(owner).__mro__)}
    return bool(modules & {"graphics", "turtle"}) and (name[:1] == "_" or name in _INSIDES.split())


def _end(ending: object) -> NoReturn:
    for file in [*unflushed, sys.stdout, sys.stderr]:
        with suppress(Exception):
            file.flush()
    pipe.send({"End": ending})
    while True:
        pipe.receive()
