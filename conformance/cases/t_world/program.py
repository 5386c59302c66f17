"""World coordinates, set again after drawing."""

import math
import turtle

screen = turtle.Screen()
screen.setup(400, 301)
t = turtle.Turtle("triangle")
t.forward(50), screen.reset(), t.pos()
screen.setworldcoordinates(-1, -1.5, 7, 1.5), screen.mode(), screen.screensize()
screen.tracer(0)
t.pensize(2), t.fillcolor("sky blue"), t.begin_fill()
for step in range(63):
    t.goto(step / 10, math.sin(step / 10))
t.end_fill(), t.dot(9, "red"), t.stamp(), t.write("sin")
screen.update()
screen.setworldcoordinates(-2, -1.2, 9, 2.5)
t.left(45), t.circle(0.8), t.forward(1.5), t.heading()
