"""The program's own files: which of their lines is running, and what they say."""

import ast
import functools
import os
import sys
from collections.abc import Iterable, Iterator
from io import FileIO
from types import CodeType, FrameType
from typing import Any

from standins import pipe, probes

Place = tuple[int, int]
"""The number of one of the program's own files, and a line of it."""

_numbers: dict[str, int] = {}


class _Guards(dict[str, set[int]]):
    """For any file, the lines at which a `try` or a `with` would see an exception."""

    def __missing__(self, path: str) -> set[int]:
        lines = self[path] = set()
        if os.path.isfile(path):
            lines.update(_guarded_lines(_parse(path)))
        return lines


_guards = _Guards()


def locate() -> tuple[list[Place], bool]:
    """The program's running lines, innermost first, and whether an exception could be caught."""
    frame: FrameType | None = sys._getframe(2)
    places, is_guarded = [], False
    while frame:
        path = frame.f_code.co_filename
        if path in _numbers:
            places.append((_numbers[path], frame.f_lineno))
        if _guards[path] and frame.f_lineno in _guards[path]:
            is_guarded = True
        frame = frame.f_back
    return places or [(0, 1)], is_guarded


def last_place(lines: Iterable[tuple[str, int | None]]) -> Place:
    """The last of these files and lines that is the program's own."""
    places = [(_numbers[path], line or 1) for path, line in lines if path in _numbers]
    return places[-1] if places else (0, 1)


@functools.cache
def load(path: str) -> CodeType:
    """Compiles one of the program's own files, and tells the host about it."""
    _numbers[path] = len(_numbers)
    pipe.send({"File": path})
    tree = _parse(path)
    _guards[path] = set(_guarded_lines(tree))
    nodes = list(ast.walk(tree))
    source_facts = {
        "compared": [word for node in nodes for word in _compared(node)],
        "strings": [text for text in _strings(nodes) if len(text) < 20],
        "conversions": [(_numbers[path], call.lineno) for call in _calls(nodes, "int float eval")],
        "has_floats": bool(_calls(nodes, "float")),
        "marks": probes.insert(nodes, path, _numbers[path]),
        "python": sys.executable,
    }
    pipe.send({"Source": source_facts})
    return compile(tree, path, "exec", dont_inherit=True)


def read(path: str) -> bytes:
    """Unlike `open`, this does not count as the program's reading."""
    with FileIO(path) as file:
        return file.read()


def _parse(path: str) -> ast.Module:
    return ast.parse(read(path), path)


def _guarded_lines(tree: ast.AST) -> Iterator[int]:
    node: Any
    for node in ast.walk(tree):
        if type(node).__name__ in ("Try", "TryStar", "With", "AsyncWith"):
            yield from range(node.lineno, node.end_lineno + 1)


def _strings(nodes: Iterable[ast.AST | None]) -> list[str]:
    constants = [node.value for node in nodes if isinstance(node, ast.Constant)]
    return [text for text in constants if isinstance(text, str) and text != "__main__"]


def _compared(node: ast.AST) -> list[str]:
    """The words that the program would know if they were typed."""
    match node:
        case ast.Compare(ops=[ast.In() | ast.NotIn()], comparators=[ast.Constant(str(letters))]):
            return list(letters)
        case ast.Compare() | ast.MatchValue():
            return _strings(ast.walk(node))
        case ast.Dict(keys=keys):
            return _strings(keys)
    return []


def _calls(nodes: list[ast.AST], names: str) -> list[ast.Call]:
    calls = [node for node in nodes if isinstance(node, ast.Call)]
    return [call for call in calls if getattr(call.func, "id", "") in names.split()]
