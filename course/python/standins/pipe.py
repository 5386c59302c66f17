"""Lines of JSON to and from the host. course/src/python/messages.rs says what they hold."""

import json
import os
import signal
import threading
from os import _exit as vanish
from time import sleep
from typing import Any

# The pipes move out of the way of the program, and of any process that it starts.
_replies = open(os.dup(0), "rb")  # noqa: SIM115
_messages = open(os.dup(1), "wb")  # noqa: SIM115
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.dup2(2, 1)
signal.signal(signal.SIGINT, signal.SIG_DFL)


def _plain(value: Any) -> Any:
    """What stands for a value that JSON lacks, such as one of numpy's."""
    if hasattr(value, "__iter__") and not isinstance(value, bytes):
        return list(value)
    return float(value) if hasattr(value, "__float__") else str(value)


_encode = json.JSONEncoder(
    ensure_ascii=False, check_circular=False, allow_nan=False, separators=(",", ":"), default=_plain
).encode
_decode = json.JSONDecoder().raw_decode


def send(message: object) -> None:
    line = (_encode(message) + "\n").encode("utf-8", "replace")
    try:
        _messages.write(line)
    except OSError:
        vanish(1)


def receive() -> Any:
    """The host's next reply. If the host has gone, Python ends, and no `except` can stop that."""
    try:
        _messages.flush()
        line = _replies.readline()
    except OSError:
        line = b""
    if not line:
        vanish(1)
    return _decode(line.decode())[0]


def _keep_in_touch() -> None:
    """Passes on what a busy program has sent, and ends it if the host has been killed."""
    try:
        while True:
            sleep(0.05)
            _messages.write(b"\n")
            _messages.flush()
    finally:
        vanish(1)


threading.Thread(target=_keep_in_touch, daemon=True).start()
