"""A held key repeats several times in a slow frame, and stops when it is released."""

import time
import turtle

log: list[str] = []


def frame() -> int:
    before = log.count("down")
    time.sleep(0.25)
    turtle.update()
    return log.count("down") - before


turtle.tracer(0)
turtle.onkeypress(lambda: log.append("down"), "Up")
turtle.onkeyrelease(lambda: log.append("up"), "Up")
turtle.onkeypress(lambda: log.append("space"), "space")
turtle.listen()
frame()
print("ready")
while frame() < 4:
    pass
print("four in one frame")
while "space" not in log:
    frame()
print("later presses:", frame() + frame() + frame())
print("first:", " ".join(log[:6]))
print("last:", " ".join(log[-5:]))
print("presses with no release:", log.count("down") - log.count("up"))
