"""A game loop ends when its window is closed, and the program goes on to save the score."""

import time
import tkinter
import turtle

score = 0


def hit() -> None:
    global score
    score += 1
    print("score", score)


screen = turtle.Screen()
runner = turtle.Turtle()
screen.onkey(hit, "space")
screen.listen()
print("ready")
try:
    while True:
        runner.forward(30)
        runner.left(50)
        screen.update()
        time.sleep(0.02)
except (turtle.Terminator, tkinter.TclError):
    print("saved", score)
