"""A random graphics.py program, chosen by the SEED in the environment."""

import contextlib
import os
import random

from graphics import (
    Circle,
    GraphicsError,
    GraphicsObject,
    GraphWin,
    Line,
    Oval,
    Point,
    Polygon,
    Rectangle,
)

dice = random.Random(int(os.environ["SEED"]))
COLORS = ["red", "blue", "gold", "dark green", "#804000", "purple", "black", ""]
win = GraphWin("random", 400, 300, autoflush=False)
shapes: list[GraphicsObject] = []


def number(low: int, high: int) -> float:
    return dice.choice([dice.randint(low, high), round(dice.uniform(low, high), 2)])


def point() -> Point:
    return Point(number(-40, 440), number(-40, 340))


def near(center: Point) -> Point:
    reach = dice.choice([3, 40, 150])
    return Point(center.x + number(-reach, reach), center.y + number(-reach, reach))


def new_shape() -> GraphicsObject:
    start = point()
    kind = dice.choice([Point, Line, Line, Rectangle, Oval, Circle, Polygon])
    if kind is Point:
        return start
    if kind is Circle:
        return Circle(start, number(0, 60))
    if kind is Polygon:
        return Polygon([near(start) for _ in range(dice.randint(2, 7))])
    shape = kind(start, near(start))
    if kind is Line:
        shape.setArrow(dice.choice(["none", "none", "first", "last", "both"]))
    return shape


def change(shape: GraphicsObject) -> None:
    action = dice.randrange(12)
    if action < 3:
        shape.setFill(dice.choice(COLORS))
    elif action < 5:
        shape.setOutline(dice.choice(COLORS))
    elif action < 8:
        shape.setWidth(dice.choice([0, 1, 2, 2.5, 3, 4, 7, 12]))
    elif action == 8:
        shape.move(number(-30, 30), number(-30, 30))
    elif action == 9:
        shape.undraw()
    elif action == 10:
        shape.draw(win)
    else:
        shapes.append(shape.clone().draw(win))


for step in range(40):
    shapes.append(new_shape().draw(win))
    win.plot(number(0, 400), number(0, 300), dice.choice(COLORS))
    for _ in range(4):
        with contextlib.suppress(GraphicsError):
            change(dice.choice(shapes))
    if step == 25 and dice.random() < 0.5:
        win.setCoords(*dice.choice([(0, 0, 400, 300), (420, 310, -20, -10), (0, 0, 300, 400)]))
