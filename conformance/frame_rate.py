"""Counts the frames of an animation that reach the X server, by watching a red marker move."""

import ctypes
import subprocess
import time
from ctypes import POINTER, byref, c_int, c_uint, c_ulong, c_void_p
from pathlib import Path

RED = 0xFF0000
# The marker crosses this row of the window, within this many pixels of its left side.
ROW, WIDTH = 50, 600
Z_PIXMAP, ALL_PLANES = 2, 0xFFFFFFFF


class Image(ctypes.Structure):
    """The start of an XImage."""

    _fields_ = [("size_offset_and_format", c_int * 4), ("data", POINTER(c_uint))]


x = ctypes.CDLL("libX11.so.6")
x.XOpenDisplay.restype = c_void_p
x.XDefaultRootWindow.restype = c_ulong
x.XGetImage.restype = POINTER(Image)
x.XGetImage.argtypes = [c_void_p, c_ulong, c_int, c_int, c_uint, c_uint, c_ulong, c_int]
# Reading a window that is not on the screen is an error, for which Xlib would end the process.
IGNORE = ctypes.CFUNCTYPE(c_int, c_void_p, c_void_p)(lambda _display, _error: 0)
x.XSetErrorHandler(IGNORE)


def windows(display: c_void_p) -> list[int]:
    """The top-level windows."""
    root, unused = c_ulong(x.XDefaultRootWindow(display)), c_ulong()
    children, count = POINTER(c_ulong)(), c_uint()
    x.XQueryTree(display, root, byref(unused), byref(unused), byref(children), byref(count))
    found = [children[index] for index in range(count.value)]
    x.XFree(children)
    return found


def marker(display: c_void_p, window: int) -> int | None:
    """The column in which the marker starts."""
    image = x.XGetImage(display, window, 0, ROW, WIDTH, 1, ALL_PLANES, Z_PIXMAP)
    if not image:
        return None
    colors = [pixel & 0xFFFFFF for pixel in image.contents.data[:WIDTH]]
    x.XDestroyImage(image)
    return colors.index(RED) if RED in colors else None


def moves(display: c_void_p, window: int, seconds: float) -> int:
    """How often the marker is seen in a new place."""
    count, last, end = 0, marker(display, window), time.monotonic() + seconds
    while time.monotonic() < end:
        time.sleep(0.003)
        place = marker(display, window)
        if place not in (None, last):
            count, last = count + 1, place
    return count


def frames_per_second(command: list[str | Path], seconds: float = 3) -> float:
    """Runs an endless animation, and counts from a second after its marker first shows."""
    display = c_void_p(x.XOpenDisplay(None))
    program = subprocess.Popen(command)
    try:
        deadline = time.monotonic() + 120
        while not (shown := [w for w in windows(display) if marker(display, w) is not None]):
            if program.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"{command} showed no marker")
            time.sleep(0.1)
        time.sleep(1)
        return moves(display, shown[0], seconds) / seconds
    finally:
        program.kill()
        program.wait()
        x.XCloseDisplay(display)
