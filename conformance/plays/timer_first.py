"""A timer sets itself, and then moves for longer than it waits. Its moves are still finished."""

import turtle

sides = 0


def tick() -> None:
    global sides
    if sides >= 5:
        return
    turtle.ontimer(tick, 100)
    start = turtle.pos()
    turtle.forward(100)
    turtle.left(90)
    sides += 1
    if sides <= 5:
        print("side", sides, "is", round(turtle.distance(start)), "long")
    else:
        print("the interrupted side is finished")


turtle.speed(2)
turtle.ontimer(tick, 0)
turtle.done()
