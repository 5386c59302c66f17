"""What only real Tk can do. A program may import it, but cannot be compared once it uses it."""

import types
from typing import Any, NoReturn

from standins import ending, errors

_EXPORTS = """Tk Toplevel Frame LabelFrame Canvas Label Button Entry Text Menu Menubutton Message
    Listbox Checkbutton Radiobutton Scale Scrollbar Spinbox OptionMenu PanedWindow PhotoImage Image
    BitmapImage Variable StringVar IntVar DoubleVar BooleanVar Widget Event mainloop TclError"""

# The names that a GraphWin has from Tk's canvas, and the beginnings of its families of names.
_CANVAS = """master tk children after bbox bell bind canvasx canvasy cget config configure coords
    delete destroy dtag event_generate focus gettags grid itemcget itemconfig itemconfigure keys
    lift lower mainloop move moveto option_add pack place quit scale tkraise type unbind
    update_idletasks xview yview"""
_FAMILIES = "addtag after bind clipboard create find focus grab grid pack place tag wait winfo"


def refuse(name: str) -> NoReturn:
    ending.refuse(f"`{name}` needs Tk, which the Rust libraries do not have")


def is_in_canvas(name: str) -> bool:
    return name in _CANVAS.split() or "_" in name and name.split("_")[0] in _FAMILIES.split()


class Name:
    """Any name of Tk's. It can be imported and passed on, but not called or subclassed."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, name: str) -> "Name":
        if name.startswith("__"):
            raise AttributeError(name)
        return Name(f"{self._name}.{name}")

    def __call__(self, *args: object, **options: object) -> NoReturn:
        refuse(self._name)

    def __mro_entries__(self, bases: object) -> NoReturn:
        refuse(self._name)


def module(name: str) -> Any:
    """`tkinter`, or one of its parts."""
    stand_in = types.ModuleType(name)
    vars(stand_in).update(
        __getattr__=Name(name).__getattr__,
        __all__=_EXPORTS.split() if name == "tkinter" else [],
        __path__=[],
        TclError=errors.TclError,
    )
    return stand_in
