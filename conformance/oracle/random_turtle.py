"""A random turtle program, chosen by the SEED in the environment.

It leaves out what docs/differences.md lists as Python's bugs.
"""

import contextlib
import os
import random
import turtle
from collections.abc import Callable
from typing import Any

dice = random.Random(int(os.environ["SEED"]))
COLORS = ["red", "blue", "gold", "dark green", "#804000", "purple", "black", ""]
PEN_SIZES: list[Any] = [0, 1, 2, 3, 4.5, 8, 15]
SHAPES = ["classic", "arrow", "turtle", "circle", "square", "triangle", "blank", "flag", "kite"]

screen = turtle.Screen()
screen.setup(dice.choice([400, 401]), dice.choice([300, 301]))
flag = turtle.Shape("compound")
flag.addcomponent(((0, 0), (0, 30), (20, 20)), "orange", "navy")
flag.addcomponent(((-8, -8), (8, -8), (0, 12)), "green")
screen.register_shape("flag", flag)
screen.register_shape("kite", ((0, 10), (8, 0), (0, -20), (-8, 0)))
mode: Any = dice.choice(["standard", "standard", "logo", "world"])
screen.mode(mode)
if mode == "world":
    screen.setworldcoordinates(-150, -170, 180, 140)
turtles = [turtle.Turtle() for _ in range(dice.randint(1, 3))]
cloned: set[turtle.Turtle] = set()
with_undo = mode != "world" and dice.random() < 0.8


def number(limit: int) -> float:
    return dice.choice([dice.randint(-limit, limit), round(dice.uniform(-limit, limit), 2)])


def clone(t: turtle.Turtle) -> None:
    if len(turtles) < 5 and not t.filling():
        turtles.append(t.clone())
        cloned.add(turtles[-1])


def undo(t: turtle.Turtle) -> None:
    for _ in range(dice.choice([1, 1, 2, 6])):
        t.undo()


def report(t: turtle.Turtle) -> object:
    return [t.pos(), t.heading(), t.pen(), t.filling(), t.undobufferentries(), t.get_poly()]


def report_shape(t: turtle.Turtle) -> object:
    return [t.shapetransform(), t.tiltangle(), t.get_shapepoly(), t.towards(3, 4), t.color()]


def actions(t: turtle.Turtle) -> list[tuple[int, Callable[[], object]]]:
    """What the turtle may do next, with the weight of each."""
    erasing = int(t not in cloned)
    return [
        (20, lambda: t.forward(number(90)) if t.distance(0, 0) < 150 else t.home()),
        (12, lambda: t.left(number(200))),
        (6, lambda: t.goto(number(150), number(120))),
        (2, lambda: t.setheading(number(400))),
        (2, lambda: t.teleport(number(150), number(120), fill_gap=dice.random() < 0.5)),
        (4, lambda: t.circle(number(60), dice.choice([None, number(300)]), dice.choice([None, 5]))),
        (3, t.penup),
        (7, t.pendown),
        (5, lambda: t.pensize(dice.choice(PEN_SIZES))),
        (5, lambda: t.pencolor(dice.choice(COLORS))),
        (4, lambda: t.fillcolor(dice.choice(COLORS))),
        (2, lambda: t.color((dice.random(), 0.5, dice.random()))),
        (2, lambda: t.speed(dice.choice([0, 0, 10]))),
        (4, t.begin_fill),
        (4, t.end_fill),
        (3, lambda: t.dot(dice.choice([None, 7, 20, 31]), dice.choice(COLORS))),
        (3, t.stamp),
        (erasing, lambda: t.clearstamps(dice.choice([None, 1, -2]))),
        (3, lambda: t.shape(dice.choice(SHAPES))),
        (2, lambda: t.shapesize(dice.uniform(0.5, 3), dice.choice([None, 2]), dice.randint(1, 4))),
        (1, lambda: t.tilt(number(90))),
        (1, lambda: t.shearfactor(number(1))),
        (1, lambda: t.shapetransform(1.5, number(1), 0.25, 2)),
        (1, lambda: t.resizemode(dice.choice(["auto", "user", "noresize"]))),
        (1, t.hideturtle),
        (2, t.showturtle),
        (1, t.begin_poly),
        (1, t.end_poly),
        (int(mode != "world"), lambda: t.degrees(dice.choice([360, 400]))),
        (1, lambda: screen.tracer(dice.choice([0, 1, 1, 3]))),
        (1, screen.update),
        (1, lambda: clone(t)),
        (6 * erasing * with_undo, lambda: undo(t)),
        (erasing * (dice.random() < 0.4), dice.choice([t.clear, t.reset])),
        (4, lambda: report(t)),
        (2, lambda: report_shape(t)),
    ]


for _ in range(250):
    weights, calls = zip(*actions(dice.choice(turtles)), strict=True)
    with contextlib.suppress(turtle.TurtleGraphicsError):
        dice.choices(calls, weights)[0]()
