"""The room that Latin, Greek and Cyrillic letters and common signs take, in every face."""

import itertools
import turtle


def span(first: str, last: str) -> str:
    return "".join(map(chr, range(ord(first), ord(last) + 1)))


TEXTS = [
    span(" ", "~"),
    span("\xa0", "ſ"),
    span("Α", "Ρ") + span("Σ", "ώ"),
    span("Ѐ", "џ"),
    "–—‘’‚“”„†‡•…‰′″‹›€№™←↑→↓−√∞≈≠≤≥■▲●☺♠♣♥♦♪",
]
FAMILIES = ["Arial", "Times", "Courier"]
STYLES = ["normal", "bold", "italic", "bold italic"]

turtle.setup(200, 100)
turtle.tracer(0)
t = turtle.Turtle(visible=False)
t.teleport(200, 0)  # Out of sight, since the numbers say it all.
sizes = itertools.cycle([20, 8, 11, 24, 16, 36, -14])
for family, style, text in itertools.product(FAMILIES, STYLES, TEXTS):
    t.write(text, move=True, font=(family, next(sizes), style))
    t.xcor()
