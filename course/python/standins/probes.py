"""Puts probes into the program's code, which tell the host what runs. They change nothing else."""

import ast
import builtins
import functools
import itertools
import math
import operator
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from types import FrameType
from typing import Any

from standins import pipe

Line = tuple[int, int]

_IS_TRIAL = "COURSE_TRIAL" in os.environ
_MOST_LOOKS = 50_000
"""A comparison that runs more often than this is no longer watched, since that is slow."""
_TESTS: dict[type, Callable[[Any, Any], bool]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}

_marks: list[Callable[[], None]] = []
_operands: list[Callable[[Any], Any]] = []
_values: dict[int, Any] = {}
_in_for: set[tuple[str, int]] = set()
vars(builtins).update(__marks__=_marks, __operands__=_operands)


def insert(nodes: list[ast.AST], path: str, file: int) -> list[Line]:
    """Marks each statement and each branch, and returns the line of each mark."""
    lines: list[Line] = []

    def mark(node: Any, loop: ast.While | None = None) -> ast.expr:
        lines.append((file, node.lineno))
        counts = itertools.chain.from_iterable(_counts(lines[-1], len(_marks), loop))
        # Between two reports this runs no Python, and so costs next to nothing.
        _marks.append(functools.partial(next, counts, None))
        return _call("__marks__", len(_marks) - 1, node)

    def marked(block: list[ast.stmt], loop: ast.While | None) -> Iterator[ast.stmt]:
        for statement in block:
            # These two must stay first, and do nothing that a person would see.
            is_text = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
            if not is_text and getattr(statement, "module", None) != "__future__":
                yield ast.copy_location(ast.Expr(mark(statement, loop)), statement)
                loop = None
            yield statement

    def after_mark(node: ast.expr) -> ast.expr:
        return ast.copy_location(ast.BoolOp(ast.Or(), [mark(node), node]), node)

    for node in nodes:
        match node:
            case ast.For():
                _in_for.update((path, n) for n in range(node.lineno, (node.end_lineno or 0) + 1))
            case ast.If(orelse=[]):
                node.orelse = [ast.copy_location(ast.Pass(), node)]
            case ast.IfExp() if _IS_TRIAL:
                node.body, node.orelse = after_mark(node.body), after_mark(node.orelse)
            case ast.Lambda() if _IS_TRIAL:
                node.body = after_mark(node.body)
            case ast.Compare() if _IS_TRIAL and all(type(op) in _TESTS for op in node.ops):
                watched = functools.partial(_watched, (file, node.lineno))
                node.left = watched(node.left, None)
                node.comparators = list(map(watched, node.comparators, node.ops))
        for field in ("body", "orelse", "finalbody"):
            if isinstance(block := getattr(node, field, None), list):
                block[:] = marked(block, node if isinstance(node, ast.While) else None)
    return lines


def _call(probes: str, number: int, at: ast.AST, *args: ast.expr) -> ast.expr:
    probe = ast.Subscript(ast.Name(probes, ast.Load()), ast.Constant(number), ast.Load())
    return ast.fix_missing_locations(ast.copy_location(ast.Call(probe, list(args), []), at))


def _counts(line: Line, mark: int, loop: ast.While | None) -> Iterator[Iterator[None]]:
    """Reports a mark whenever its count has grown by a quarter. It may begin a loop's body."""
    times = 1
    while True:
        pipe.send({"Ran": (line, mark, times)})
        if loop:
            pipe.send({"Turn": (_is_in_for(sys._getframe()), type(loop.test) is ast.Constant)})
        yield itertools.repeat(None, 1 + times // 4)
        times += 1 + times // 4


def _is_in_for(frame: FrameType | None) -> bool:
    while frame and (frame.f_code.co_filename, frame.f_lineno) not in _in_for:
        frame = frame.f_back
    return frame is not None


def _watched(line: Line, operand: ast.expr, op: ast.cmpop | None) -> ast.expr:
    """Has an operand compared with the one before it, to tell how near the other result was."""
    number, test, times = len(_operands), _TESTS.get(type(op)), 0
    nearest, flips, last = [math.inf, math.inf], 0, None

    def watch(value: Any) -> Any:
        nonlocal times, flips, last
        right = _values[number] = value if type(value) in (int, float, str) else _point(value)
        if (times := times + 1) > _MOST_LOOKS:
            _operands[number], _values[number] = lambda value: value, None
        elif test and right is not None and (left := _values[number - 1]) is not None:
            try:
                result = test(left, right)
                gap = float(left != right if type(left) is str else abs(left - right))
            except (TypeError, OverflowError):
                return value
            # What has flipped and flipped back is a new goal, so that a snake eats more than once.
            if result != last and flips < 6:
                flips, last = flips + 1, result
                if flips % 2:
                    nearest[:] = math.inf, math.inf
            if gap < 0.97 * nearest[result] or (times < 30 and gap < math.inf):
                nearest[result] = min(nearest[result], gap)
                texts = [str(side)[:20].removesuffix(".0") for side in (left, right)]
                pipe.send({"Compared": (line, 3 * number + (flips - 1) // 2, result, gap, texts)})
        return value

    _operands.append(watch)
    return _call("__operands__", number, operand, operand)


def _point(value: Any) -> complex | None:
    """Two numbers as one, so that two positions have a distance."""
    try:
        return complex(*value) if isinstance(value, Sequence) and len(value) == 2 else None
    except (TypeError, OverflowError):
        return None
