"""Puts together the modules that a program imports."""

import math
import os
import sys
import time
import types
from collections.abc import Callable
from typing import Any

from standins import errors, graph_win, screen, shapes, tk, turtles, vec2d


def graphics() -> types.ModuleType:
    kinds = "GraphicsObject Point Line Rectangle Oval Circle Polygon Text Entry Image"
    exports = {name: getattr(shapes, name) for name in kinds.split()} | {
        "GraphWin": graph_win.GraphWin,
        "GraphicsError": errors.GraphicsError,
        "color_rgb": graph_win.color_rgb,
        "update": graph_win.update,
        "DEFAULT_CONFIG": shapes.DEFAULT_CONFIG,
        "OBJ_ALREADY_DRAWN": "Object currently drawn",
        "UNSUPPORTED_METHOD": "Object doesn't support operation",
        "BAD_OPTION": "Illegal option value",
        "Transform": tk.Name("Transform"),
        "test": tk.Name("test"),
        # graphics.py hides nothing from `import *`, and programs rely on getting these from it.
        "os": os,
        "sys": sys,
        "time": time,
        "tk": tk.module("tkinter"),
    }
    return _module("graphics", exports, _BBox=shapes._BBox, __version__="5.0")


def turtle() -> types.ModuleType:
    exports = {
        **_functions(screen._Screen, screen.Screen),
        # Of `clear`, `reset` and `onclick`, the functions are the turtle's.
        **_functions(turtles.Turtle, turtles.default_turtle),
        **dict.fromkeys(["Turtle", "Pen"], turtles.Turtle),
        **dict.fromkeys(["RawTurtle", "RawPen"], turtles.RawTurtle),
        "Screen": screen.Screen,
        "TurtleScreen": screen.TurtleScreen,
        "Shape": screen.Shape,
        "Vec2D": vec2d.Vec2D,
        "Terminator": errors.Terminator,
        "ScrolledCanvas": tk.Name("ScrolledCanvas"),
        "write_docstringdict": tk.Name("write_docstringdict"),
        # These must not open a new window just to close it.
        "bye": lambda: screen.only_screen.bye(),
        "exitonclick": lambda: screen.only_screen.exitonclick(),
        **dict.fromkeys(["mainloop", "done"], lambda: screen.only_screen.mainloop()),
    }
    return _module(
        "turtle",
        exports,
        TurtleGraphicsError=errors.TurtleGraphicsError,
        _Screen=screen._Screen,
        TK=tk.module("tkinter"),
        Canvas=tk.Name("Canvas"),
        simpledialog=tk.Name("simpledialog"),
        math=math,
        sys=sys,
        time=time,
    )


def winsound() -> types.ModuleType:
    """A silent one, on any system."""
    functions = dict.fromkeys(["Beep", "MessageBeep", "PlaySound"], lambda *args, **options: None)
    flags = "ALIAS ASYNC FILENAME LOOP MEMORY NODEFAULT NOSTOP NOWAIT PURGE"
    return _module("winsound", functions | {f"SND_{flag}": 0 for flag in flags.split()})


def _functions(kind: type, default: Callable[[], object]) -> dict[str, Any]:
    """A function for each public method, which calls it on the default turtle or screen."""

    def function(name: str) -> Callable[..., Any]:
        def call(*args: Any, **options: Any) -> Any:
            return getattr(default(), name)(*args, **options)

        call.__name__ = call.__qualname__ = name
        return call

    methods = [name for name in dir(kind) if isinstance(getattr(kind, name), types.FunctionType)]
    return {name: function(name) for name in methods if name[0] != "_"}


def _module(name: str, exports: dict[str, Any], **others: Any) -> types.ModuleType:
    module = types.ModuleType(name)
    vars(module).update(exports, __all__=list(exports), **others)
    for value in vars(module).values():
        if isinstance(value, type):
            value.__module__ = name
    return module
