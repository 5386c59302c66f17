"""Measure the room that Tk gives each character, and write the library's table of it.

usage: ./python measure_widths.py
"""

import tkinter as tk
import unicodedata
from collections import defaultdict
from pathlib import Path
from tkinter.font import Font

TABLE = Path(__file__).parents[2] / "graphics/src/canvas/draw/text/widths.txt"
STYLES = ["normal", "bold", "italic", "bold italic"]
UNITS = 2048
SIZE = 3072  # Points: about two pixels to the unit, so that rounding loses nothing.
LAST = 0x26FF  # The fonts have only ligatures and private signs further on.

root = tk.Tk()
fonts = [Font(root, (family, SIZE, style)) for family in ("Arial", "Times") for style in STYLES]
unit = fonts[0].measure("\N{EM DASH}") / UNITS


def is_missing(character: str) -> bool:
    """Whether it is as wide as the box that stands for a Chinese one, in both families."""
    return all(font.measure(character) == font.measure("中") for font in fonts[::4])


groups: defaultdict[tuple[int, ...], str] = defaultdict(str)
for character in map(chr, range(LAST + 1)):
    if unicodedata.category(character) != "Cc" and not is_missing(character):
        groups[tuple(round(font.measure(character) / unit) for font in fonts)] += character

rows = [
    "".join(f"{width:4} " for width in widths) + f"[{group}]\n" for widths, group in groups.items()
]
TABLE.write_text("".join(rows), encoding="utf-8")
