"""A turtle's drawing, with a dialog and random numbers."""

import random
import turtle

name = turtle.textinput("Badge", "Your name:")
t = turtle.Turtle()
t.color("navy", "gold")
t.begin_fill()
for _ in range(7):
    t.forward(100)
    t.left(360 / 7)
t.end_fill()
t.penup()
t.goto(-150, -60)
t.pendown()
t.circle(40, 180)
t.penup()
for step in range(-2, 3):
    t.goto(step * 40, -150 + step % 3 * 30)
    t.dot(random.randint(10, 30))
t.goto(0, 250)
t.write(name, align="center", font=("Arial", 16, "bold"))
t.hideturtle()
turtle.done()
