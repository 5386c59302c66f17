"""One key starts a slow walk that would never end, and another stops it."""

import turtle

running = False


def go() -> None:
    global running
    running = True
    print("walking")
    while running:
        turtle.forward(100)
        turtle.left(120)
    print("stopped")


def stop() -> None:
    global running
    running = False


turtle.speed(1)
turtle.onkey(go, "space")
turtle.onkey(stop, "s")
turtle.listen()
print("ready")
turtle.done()
