"""Colours, fills, dots, text, and the calls that fail."""

import turtle
from contextlib import suppress

screen = turtle.Screen()
screen.setup(480, 360)
screen.title("Pen")
screen.bgcolor(1, 1, 0.9), screen.bgcolor(), screen.colormode()
screen.delay(3), screen.delay(), screen.tracer(4, 0), screen.tracer()
t = turtle.Turtle()
t.speed("fast"), t.speed(), t.speed(6.5), t.speed(), t.pensize(3), t.pensize()
t.color("navy", (1, 0.5, 0)), t.color(), t.begin_fill(), t.filling()
for _ in range(7):
    t.forward(150), t.left(1080 / 7)
t.end_fill(), t.penup(), t.isdown(), t.goto(-180, 120)
screen.colormode(255), t.pencolor(200, 0, 100), t.pencolor(), t.fillcolor("#00ff00"), t.fillcolor()
for arguments in [(), (15,), ("teal",), (24, "gold"), (30, 0, 0, 255)]:
    t.dot(*arguments), t.forward(35)
saved = t.pen()
t.pen(pendown=True, pensize=9, pencolor="brown", stretchfactor=2, resizemode="user")
t.forward(60), t.pen(saved), t.pen()
for row, font in enumerate([("Arial", 8, "normal"), ("Courier", 14, "bold"), ("Times", 18)]):
    for column, align in enumerate(["left", "center", "right"]):
        t.goto(-220 + 200 * column, -90 - 35 * row)
        t.write("Go, Tessa!", True, align, font), t.xcor()
t.goto(-200, 0), t.write("two\nlines", font=("Verdana", -20, "italic underline"))
t.write("gone"), t.undo(), t.hideturtle(), t.isvisible(), t.showturtle()
for mistake in [
    lambda: t.color("bleu"),
    lambda: t.fillcolor(0, 0, 300),
    lambda: screen.bgcolor(-1, 0, 0),
    lambda: screen.mode("Polar"),
]:
    with suppress(Exception):
        mistake()
