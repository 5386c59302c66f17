"""Forwards calls to the libraries, and runs the callbacks that come back."""

import itertools
from collections.abc import Callable
from threading import get_ident
from typing import Any

from standins import ending, errors, pipe, sources

numbers = itertools.count(1)

interrupters: set[str] = set()
"""The modules in whose ordinary calls a callback could start now."""

_free_numbers: list[int] = []
_callbacks: dict[int, tuple[Callable[..., object], bool]] = {}
_callback_numbers = itertools.count()
_callers: list[sources.Place] = []
_interrupted = [0]
"""For each callback that is running, how many of the program's lines only wait for it."""
_main_thread = get_ident()


class Target:
    """What a call is made on."""

    def __init__(self, number: int | str | None) -> None:
        self.number = number
        self.known: dict[Any, Any] = {}
        """Answers that still hold, and so need no question."""


class Remote(Target):
    """A window, shape or turtle that the host keeps."""

    number: int

    def __init__(self, on: Target, name: str, *args: object) -> None:
        super().__init__(_free_numbers.pop() if _free_numbers else next(numbers))
        tell(on, name, *args, creates=self.number)

    def __del__(self) -> None:
        # The host drops its thing when the number is used again.
        _free_numbers.append(self.number)

    def __deepcopy__(self, memo: object) -> "Remote":
        return Remote(self, "clone")


class Reads:
    """An attribute that shows what a getter returns, until the program assigns to it."""

    def __init__(self, getter: Any) -> None:
        self.getter = getter

    def __get__(self, thing: object, owner: type) -> Any:
        return self if thing is None else self.getter(thing)


MODULE, SCREEN = Target(None), Target("screen")


def ask(on: Target, name: str, *args: object) -> Any:
    """Makes a call, and waits for its result."""
    _send(sources.locate()[0], True, (on.number, name, args))
    return _result(on)


def tell(on: Target, name: str, *args: object, creates: int | None = None) -> None:
    """Makes a call that has no result.

    Waiting takes longer than most calls do. It is needless if no callback can start and nothing
    could catch an error, for the host then ends the program at the call that failed.
    """
    places, is_guarded = sources.locate()
    waits = is_guarded or bool(interrupters)
    _send(places, waits, (on.number, name, args, creates))
    if waits:
        _result(on)


def show(text: str) -> None:
    """Prints on the host's terminal."""
    pipe.send({"Print": (_enter(sources.locate()[0]), text)})


def note_random(name: str, arguments: str) -> None:
    """Tells of a call to a function of `random`."""
    pipe.send({"Random": (_enter(sources.locate()[0]), name, arguments)})


def callback(function: Callable[..., object] | None, once: bool = False) -> int | None:
    """The number by which the host can have a function run."""
    if function is None:
        return None
    number = next(_callback_numbers)
    _callbacks[number] = function, once
    return number


def number(value: Any) -> Any:
    """The value, if Python could do arithmetic with it."""
    if hasattr(value, "__float__"):
        return value
    raise TypeError(f"must be real number, not {type(value).__name__}")


def _enter(places: list[sources.Place]) -> sources.Place:
    """Returns the line that is running, and tells the host if other lines than before led there."""
    if get_ident() != _main_thread:
        ending.refuse("the program uses a second thread, which a script cannot keep in step")
    if (callers := places[1 : min(5, len(places) - _interrupted[-1])]) != _callers:
        _callers[:] = callers
        pipe.send({"Callers": _callers})
    return places[0]


def _send(places: list[sources.Place], waits: bool, call: object) -> None:
    pipe.send({"Call": (_enter(places), waits, call)})


def _result(on: Target) -> Any:
    while True:
        match pipe.receive():
            case ["value", value]:
                return value
            case ["error", message]:
                raise errors.from_error(message)
            case ["closed", reason]:
                raise errors.from_closing(reason)
            case ["callback", function, args]:
                _run(function, args)
                # The callback may have looked at a turtle that is still on its way.
                on.known.clear()


def _run(number: int, args: list[float]) -> None:
    function, once = _callbacks[number]
    if once:
        del _callbacks[number]
    _interrupted.append(len(sources.locate()[0]))
    try:
        function(*args)
    except errors.ScreenGone:
        pass  # The call that was interrupted finds that out for itself.
    except BaseException as error:
        # Tk would print the error and go on, but the libraries end a program whose callback fails.
        ending.fail(error)
    _interrupted.pop()
    pipe.send("Return")
