"""A turtle paces up and down for as long as a key is held, in that key's own handler."""

import turtle

moving = False
depth = 0


def go() -> None:
    global moving, depth
    moving = True
    depth += 1
    while moving:
        turtle.forward(100)
        turtle.left(180)
    depth -= 1
    # In Python each repeat of the key starts this function again, inside the one before.
    if depth == 0:
        print("stopped")
        turtle.bye()


def stop() -> None:
    global moving
    moving = False


turtle.speed(1)
turtle.onkeypress(go, "Right")
turtle.onkeyrelease(stop, "Right")
turtle.listen()
print("ready")
turtle.done()
