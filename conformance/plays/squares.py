"""Clicks come faster than their squares are drawn. Only the first is interrupted."""

import turtle

clicks = 0


def square(x: float, y: float) -> None:
    global clicks
    clicks += 1
    number = clicks
    turtle.teleport(x, y)
    for _ in range(4):
        turtle.forward(40)
        turtle.left(90)
    # What becomes of the first depends on the step at which it was interrupted.
    if number == 1:
        print("square 1 is over")
    else:
        print("square", number, "is whole" if turtle.distance(x, y) < 0.001 else "is spoiled")


turtle.speed(1)
turtle.onscreenclick(square)
print("ready")
turtle.done()
