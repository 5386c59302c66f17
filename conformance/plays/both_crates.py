"""A turtle's timers run while a GraphWin waits for a click."""

import turtle

from graphics import GraphWin


def tick(count: int) -> None:
    print("tick", count)
    if count < 3:
        turtle.ontimer(lambda: tick(count + 1), 100)


tick(1)
print(GraphWin("Panel", 200, 200).getMouse())
