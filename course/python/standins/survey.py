"""Finds the files that a program imports or plainly names, though no play may come to use them."""

import ast
import os
import re
from contextlib import suppress

from standins import files, sources
from standins.files import Folders

_IMAGE = re.compile(r"\.(gif|pgm|png|ppm)$", re.IGNORECASE)
_LARGEST = 10 << 20
"""A larger file counts only once the program has read it."""


def survey(program: str) -> None:
    modules, nodes = [program], []
    for module in modules:
        with suppress(OSError, SyntaxError, ValueError):
            for node in ast.walk(ast.parse(sources.read(module))):
                nodes.append(node)
                modules += [path for path in _imported(node, module) if path not in modules]
    calls = [node for node in nodes if isinstance(node, ast.Call)]
    written = {part for call in calls if _writes(call) for part in ast.walk(call)}
    opened = {part for call in calls if _function(call) == "open" for part in ast.walk(call)}
    for node in set(nodes) - written:
        for name in _named(node):
            # In a program that writes, any name of a file may be one that it only writes to.
            if _IMAGE.search(name) or node in opened or not written:
                files.reading(name)


def _imported(node: ast.AST, module: str) -> list[str]:
    match node:
        case ast.Import(aliases):
            start, names = Folders.program, [alias.name for alias in aliases]
        case ast.ImportFrom(package, aliases, level):
            start = module + "/.." * level if level else Folders.program
            names = [f"{package or ''}.{alias.name}".lstrip(".") for alias in aliases]
        case _:
            return []
    return [
        path
        for parts in (name.split(".") for name in names)
        for depth, part in enumerate(parts)
        for path in files.importing(os.path.join(start, *parts[:depth]), part)
    ]


def _function(call: ast.Call) -> str:
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")


def _writes(call: ast.Call) -> bool:
    if _function(call) == "open":
        return bool(re.search(r"'[wax][bt]?'", ast.unparse(call)))
    return _function(call) in ("save", "postscript", "write_text", "write_bytes")


def _named(node: ast.AST) -> list[str]:
    """The file whose name this is, or the images that it may stand for, as `f"die{n}.gif"` does."""
    import glob

    pattern = _pattern(node).removeprefix("*/")
    if "*" not in pattern:
        names = [pattern] if "." in pattern and not files.PRIVATE.search(pattern) else []
    elif pattern[0] != "*" and (_IMAGE.search(pattern) or pattern.endswith("/*")):
        names = list(filter(_IMAGE.search, glob.glob(pattern, root_dir=Folders.user)))
    else:
        return []
    paths = {name: os.path.join(Folders.user, name) for name in names}
    return [
        it for it in names if os.path.isfile(paths[it]) and os.path.getsize(paths[it]) < _LARGEST
    ]


def _pattern(node: ast.AST) -> str:
    """The text that an expression gives, with `*` for what is not known."""
    match node:
        case ast.Constant(str(text)):
            return re.sub(r"\{.*?\}|%\d*[ds]", "*", text)
        case ast.JoinedStr(parts):
            return "".join(map(_pattern, parts))
        case ast.BinOp(left, ast.Add(), right):
            return _pattern(left) + _pattern(right)
        case ast.Call(ast.Attribute(attr="join"), [_, _, *_] as parts):
            return "/".join(map(_pattern, parts))
    return "*"
