"""A key's handler holds the game in a loop, until the same key starts that handler again."""

import time
import turtle

paused = False


def pause() -> None:
    global paused
    paused = not paused
    print("paused" if paused else "going on")
    while paused:
        turtle.update()
        time.sleep(0.05)


def frame() -> None:
    if not paused:
        turtle.forward(2)
        turtle.left(3)
    turtle.ontimer(frame, 20)


turtle.tracer(0)
turtle.onkey(pause, "p")
turtle.listen()
frame()
turtle.update()
print("ready")
turtle.done()
