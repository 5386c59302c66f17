"""The Python side of the speed workloads; src/bin/workloads.rs is the Rust side.

usage: python workloads.py NAME

Each imports its library itself, because importing graphics starts Tk.
"""

import math
import sys


def window() -> None:
    from graphics import Circle, GraphWin, Point

    win = GraphWin("window", 500, 500)
    Circle(Point(250, 250), 100).draw(win)
    win.close()


def tiles() -> None:
    from graphics import GraphWin, Point, Rectangle, color_rgb

    win = GraphWin("tiles", 800, 600)
    for y in range(0, 600, 10):
        for x in range(0, 800, 10):
            square = Rectangle(Point(x, y), Point(x + 10, y + 10))
            square.setFill(color_rgb(x % 256, y % 256, 128))
            square.draw(win)
    win.close()


def cells() -> None:
    from graphics import GraphWin, Point, Rectangle, update

    win = GraphWin("cells", 500, 500, autoflush=False)
    win.setCoords(0, 0, 100, 100)
    grid = []
    for x in range(100):
        for y in range(100):
            grid.append(Rectangle(Point(x, y), Point(x + 1, y + 1)).draw(win))
    for step in range(50):
        for index, cell in enumerate(grid):
            cell.setFill("black" if (index + step) % 3 == 0 else "white")
        update()
    win.close()


def sprite() -> None:
    from graphics import Circle, GraphWin, Point

    win = GraphWin("sprite", 800, 600)
    for i in range(2000):
        Circle(Point(i * 37 % 800, i * 91 % 600), 12).draw(win)
    ball = Circle(Point(400, 100), 15)
    ball.setFill("red")
    ball.draw(win)
    for i in range(5000):
        angle = i / 100
        ball.move(2 * math.cos(angle), 2 * math.sin(angle))
    win.close()


def plot() -> None:
    from graphics import GraphWin, color_rgb, update

    win = GraphWin("plot", 400, 400, autoflush=False)
    for y in range(400):
        for x in range(400):
            win.plot(x, y, color_rgb(x % 256, y % 256, (x ^ y) % 256))
        update()
    win.close()


def dragon() -> None:
    import turtle

    turtle.setup(800, 600)
    turtle.tracer(0)
    pen = turtle.Turtle()
    for i in range(1, 131_073):
        pen.forward(1)
        pen.left(90 if (i & -i) << 1 & i else -90)
    turtle.update()
    turtle.bye()


if __name__ == "__main__":
    {f.__name__: f for f in (window, tiles, cells, sprite, plot, dragon)}[sys.argv[1]]()
