"""Columns of many lines, at sizes where a line's height is close to a pixel more."""

import turtle

turtle.setup(300, 620)
t = turtle.Turtle(visible=False)
fonts = [("Courier", 10), ("Courier", 20), ("Courier", 30), ("Times", 16), ("Arial", 29)]
for column, font in enumerate(fonts):
    t.teleport(-130 + 55 * column, -300)
    t.write("-\n" * 12 + "É", font=font)
