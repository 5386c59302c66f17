"""The Python side of the speed workloads; src/bin/workloads.rs is the Rust side.

usage: python workloads.py NAME

Each imports its library itself, because importing graphics starts Tk.
"""

import itertools
import math
import sys
import time
from collections.abc import Callable, Iterator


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


def frames() -> Iterator[int]:
    due = time.monotonic()
    for frame in itertools.count():
        yield frame
        due = max(due + 1 / 60, time.monotonic())
        time.sleep(max(0, due - time.monotonic()))


def place(index: int, frame: int) -> tuple[int, int]:
    if index == 199:
        return 50 + frame * 3 % 500, 50
    return (index * 53 + frame * (1 + index % 3)) % 800, 80 + (index * 29 + frame) % 520


def trail() -> None:
    import turtle

    turtle.setup(600, 600)
    turtle.tracer(0)
    pen = turtle.Turtle(visible=False)
    for _ in range(18_000):
        pen.forward(200)
        pen.left(91)
    ball = turtle.Turtle("square")
    ball.penup()
    ball.color("red")
    for frame in frames():
        pen.forward(200)
        pen.left(91)
        ball.goto(frame * 3 % 500 - 250, 250)
        turtle.update()


def circles(among: bool) -> None:
    from graphics import Circle, GraphWin, Point, color_rgb, update

    win = GraphWin("sprites", 800, 600, autoflush=False)
    balls = [Circle(Point(*place(index, 0)), 10) for index in range(200)]
    for i in range(10_000):
        circle = Circle(Point(i * 37 % 797, i * 91 % 599), 8)
        circle.setFill(color_rgb(i % 200, 200, 128))
        circle.draw(win)
        if among and i % 50 == 49:
            balls[i // 50].draw(win)
    for index, ball in enumerate(balls):
        ball.setFill("red" if index == 199 else "blue")
        if not among:
            ball.draw(win)
    for frame in frames():
        for index, ball in enumerate(balls):
            (x, y), (to_x, to_y) = place(index, frame), place(index, frame + 1)
            ball.move(to_x - x, to_y - y)
        update()


def sprites() -> None:
    circles(among=False)


def sprites_among() -> None:
    circles(among=True)


def turtles() -> None:
    import turtle

    turtle.setup(800, 600)
    turtle.tracer(0)
    pen = turtle.Turtle("square", visible=False)
    pen.penup()
    pen.color("black", "green")
    for i in range(10_000):
        pen.goto(i * 37 % 797 - 400, 300 - i * 91 % 599)
        pen.stamp()
    herd = [turtle.Turtle("turtle") for _ in range(200)]
    for index, member in enumerate(herd):
        member.penup()
        member.color("red" if index == 199 else "blue")
    for frame in frames():
        for index, member in enumerate(herd):
            x, y = place(index, frame)
            member.goto(x - 400, 300 - y)
        turtle.update()


def print_pace(frame: Callable[[], None]) -> None:
    start, count = time.perf_counter(), 0
    while time.perf_counter() - start < 1:
        frame()
        count += 1
    print(count)


def turtle_game(count: int, moving: int) -> None:
    import turtle

    turtle.tracer(0)
    turtle.onkeypress(turtle.bye, "q")
    turtle.listen()
    herd = [turtle.Turtle("square") for _ in range(count)]
    for index, member in enumerate(herd):
        member.penup()
        member.sety(index % 40 * 15 - 300)

    def frame() -> None:
        turtle.update()
        for member in herd[:moving]:
            member.setx((member.xcor() + 2) % 300)

    print_pace(frame)


def shape_game(count: int, autoflush: bool) -> None:
    from graphics import Circle, GraphWin, Point

    win = GraphWin("game", 600, 600, autoflush)
    balls = [Circle(Point(50, index * 15 + 10), 7).draw(win) for index in range(count)]
    steps = itertools.cycle([-1, 1])

    def frame() -> None:
        win.checkKey()
        step = next(steps)
        for ball in balls:
            ball.move(step, 0)

    print_pace(frame)


if __name__ == "__main__":
    timed = (window, tiles, cells, sprite, plot, dragon)
    endless = (trail, sprites, sprites_among, turtles)
    programs: dict[str, Callable[[], None]] = {f.__name__: f for f in timed + endless} | {
        "3_turtles": lambda: turtle_game(3, 3),
        "40_turtles": lambda: turtle_game(40, 40),
        "200_turtles_1_moving": lambda: turtle_game(200, 1),
        "3_circles": lambda: shape_game(3, True),
        "40_circles_no_autoflush": lambda: shape_game(40, False),
    }
    programs[sys.argv[1]]()
