"""Runs the program, with the stand-ins in place of the modules that need Tk."""

import atexit
import os
import re
import sys
import types
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from typing import Any, NoReturn

from standins import ending, files, modules, shapes, sources, survey, system, tk

_LIBRARY = os.path.dirname(os.__file__)
_STAND_INS = {"graphics": modules.graphics, "turtle": modules.turtle, "winsound": modules.winsound}


class _OwnLoader(SourceFileLoader):
    def get_code(self, fullname: str) -> types.CodeType:
        try:
            return sources.load(self.path)
        except (SyntaxError, ValueError) as error:
            place = sources.last_place([(self.path, getattr(error, "lineno", None))])
            ending.refuse(f"{type(error).__name__}: {getattr(error, 'msg', error)}", place)


class _StandInLoader:
    def __init__(self, name: str) -> None:
        self.name = name

    def create_module(self, spec: ModuleSpec) -> Any:
        if self.name not in _STAND_INS:
            return tk.module(self.name)
        if self.name == "turtle" and os.path.isfile("turtle.cfg"):
            ending.refuse("the Rust library reads no turtle.cfg. Make its settings in the program")
        return _STAND_INS[self.name]()

    def exec_module(self, module: types.ModuleType) -> None:
        pass


class _Finder:
    """Comes before Python's search for files, so that no real `graphics` or `turtle` is loaded."""

    def __init__(self, folder: str) -> None:
        self.folder = os.path.join(folder, "")

    def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        for folder in path or sys.path:
            files.importing(folder, name.rpartition(".")[2])
        spec = PathFinder.find_spec(name, path)
        origin = spec.origin or "" if spec else ""
        is_own = self.holds(origin)
        if spec and (is_own or "graphics" in name) and origin.endswith(".py"):
            text = sources.read(origin).decode(errors="replace")
            # Copies of graphics.py go by many names, and not all that has its name is a copy.
            if re.search(r"^class GraphWin\(\w*\.?Canvas\)", text, re.MULTILINE):
                ending.graphics_copies.append(text)
                shapes.Point._keeps_integers = not re.search(r"self\.x *= *float", text)
                return _stand_in(name, "graphics")
            if is_own and name != "turtle":
                spec.loader = _OwnLoader(name, origin)
                return spec
        is_folder = spec and spec.submodule_search_locations
        if name == "graphics" and is_folder and self.holds(next(iter(is_folder))):
            return spec
        if name in _STAND_INS or name.lstrip("_").split(".")[0] == "tkinter":
            return _stand_in(name, name)
        return None

    def holds(self, path: str) -> bool:
        """Whether a file is the program's own, and not that of a Python kept in its folder."""
        inside = path.removeprefix(self.folder)
        return inside != path and "site-packages" not in inside and not path.startswith(_LIBRARY)


def _stand_in(name: str, stands_for: str) -> ModuleSpec:
    loader: Any = _StandInLoader(stands_for)
    return ModuleSpec(name, loader)


def run(path: str) -> NoReturn:
    folder = files.take_over(os.path.dirname(path))
    path = os.path.join(folder, os.path.basename(path))
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = path
    sys.argv = [path]
    try:
        code = _OwnLoader("__main__", path).get_code("__main__")
        if os.environ.get("COURSE_SURVEY"):
            survey.survey(path)
            ending.finish()
        system.take_over()
        sys.path.insert(0, folder)
        sys.meta_path.insert(sys.meta_path.index(PathFinder), _Finder(folder))
        exec(code, vars(main))
        atexit._run_exitfuncs()
    except BaseException as error:
        ending.fail(error)
    ending.finish()
