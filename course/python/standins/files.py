"""Keeps the program inside a copy of its folder, and tells the host which files it uses.

course/src/original/belongings.rs makes the copy. It cannot know every file that the program will
want, so one that is lacking is fetched from the user's folder when it is first asked for.
"""

import builtins
import importlib
import io
import os
import re
from collections.abc import Callable
from contextlib import suppress
from os import listdir, mkdir
from typing import Any

from standins import ending, pipe, sources

PRIVATE = re.compile(r"(^|[/\\])\.\w|\.(pyw?|rs|script|input)$", re.IGNORECASE)
"""Hidden files, code and plays, which a program does not use by merely naming or listing them."""

_seen: set[str] = set()


class Folders:
    program = ""
    """Where the running program is."""
    user = ""
    """The folder of which that is a copy."""
    top = ""
    """The program may write anywhere in this one. It is empty if the program runs in no copy."""


def take_over(folder: str) -> str:
    """Starts to watch the program in `folder`, and returns that folder's one true spelling."""
    Folders.program = Folders.user = folder = os.path.realpath(folder)
    above = [os.path.normpath(folder + "/.." * steps) for steps in range(4)]
    _seen.update(above)
    with suppress(OSError):
        Folders.user = sources.read(os.path.join(above[-1], "copy-of.txt")).decode()
        Folders.top = os.environ["TMPDIR"] = above[-1]
        os.chdir(folder)
    _watch_open()
    _watch(os, "stat access chdir", _fetch)
    _watch(os.path, "exists lexists isfile isdir", _fetch)
    _watch(os, "listdir scandir", _listing)
    _watch(os, "mkdir rmdir remove unlink rename replace truncate", _changing)
    return folder


def reading(name: Any) -> str:
    """Notes that the program reads a file. Returns a path that holds in the host's folder too."""
    path = _fetch(name)
    if path not in _seen and not _in_users_folder(path):
        _seen.add(path)
        pipe.send({"Read": path})
    return path


def writing(name: Any, appends: bool = False) -> str:
    """Notes that the program has no use for what a file holds, unless it appends and then reads."""
    path = os.path.abspath(os.fsdecode(name))
    if Folders.top and not _in_users_folder(path) and name != os.devnull:
        ending.refuse(f"it would change {path}. Keep that file beside the program")
    _fetch(os.path.dirname(path))
    if not appends:
        _seen.add(path)
    return path


def importing(folder: str, name: str) -> list[str]:
    """Notes that the program needs the module or package `name`, if `folder` has such a one."""
    # Unlike the disks of Mac and Windows, `import` tells capitals from small letters.
    found = sorted({name, f"{name}.py"}.intersection(_entries(os.path.abspath(folder))))
    if found:
        importlib.invalidate_caches()
    files = [os.path.join(it, "__init__.py") if it == name else it for it in found]
    return [reading(os.path.join(folder, file)) for file in files]


def _fetch(name: Any) -> str:
    """Makes a path in the copy lead to what it leads to in the user's folder."""
    path = os.path.abspath(os.fsdecode(name))
    if path not in _seen and "<" not in path and (real := _in_users_folder(path)):
        _seen.add(path)
        _fetch(os.path.dirname(path))
        pipe.send({"Read": os.path.relpath(path, Folders.program)})
        with suppress(OSError, ValueError):
            if os.path.isdir(real):
                mkdir(path)
            elif os.path.isfile(real) and not os.path.exists(path):
                with io.FileIO(path, "x") as file:
                    file.write(sources.read(real))
    return path


def _in_users_folder(path: str) -> str | None:
    """What a path in the copy stands for."""
    if not os.path.join(path, "").startswith(os.path.join(Folders.top or Folders.program, "")):
        return None
    return os.path.join(Folders.user, os.path.relpath(path, Folders.program))


def _entries(folder: str) -> list[str]:
    with suppress(OSError):
        return listdir(real) if (real := _in_users_folder(folder)) else []
    return []


def _listing(name: Any) -> None:
    _seen.discard(os.path.abspath(name))
    folder = _fetch(name)
    for entry in _entries(folder):
        if not PRIVATE.search(entry):
            reading(os.path.join(folder, entry))


def _changing(name: Any) -> None:
    writing(_fetch(name))


def _watch(module: Any, names: str, note: Callable[[Any], object]) -> None:
    def watched(really: Any) -> Any:
        def call(*args: Any, **options: Any) -> Any:
            for name in args or ["."]:
                if isinstance(name, str | bytes | os.PathLike):
                    note(name)
            return really(*args, **options)

        # Like the real one, it must not become a method when a class keeps it, as pathlib does.
        return staticmethod(call)

    vars(module).update({name: watched(getattr(module, name)) for name in names.split()})


def _watch_open() -> None:
    really_open = io.open

    def open(file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
        if not isinstance(file, int):
            if re.search(r"[rx]|a.?\+", mode):
                reading(file)
            if re.search("[wax+]", mode):
                writing(file, appends="a" in mode)
        opened = really_open(file, mode, *args, **options)
        if opened.writable():
            ending.unflushed.add(opened)
        return opened

    vars(builtins)["open"] = vars(io)["open"] = staticmethod(open)
