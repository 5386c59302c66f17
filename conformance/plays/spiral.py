"""A colour spiral among random stars, which a click ends."""

import colorsys
import math
import random
import turtle

screen = turtle.Screen()
screen.setup(500, 500)
screen.bgcolor("black")
screen.tracer(20)
t = turtle.Turtle()
t.hideturtle()
t.speed(0)


def star(x: float, y: float, size: float) -> None:
    t.penup()
    t.goto(x, y)
    t.pendown()
    t.color(colorsys.hls_to_rgb(random.random(), 0.8, 1))
    t.begin_fill()
    for _ in range(5):
        t.forward(size)
        t.right(144)
    t.end_fill()


def spiral(sides: int, steps: int) -> None:
    t.penup()
    t.home()
    t.pendown()
    hue = 0.0
    for i in range(steps):
        t.pencolor(colorsys.hsv_to_rgb(hue, 1, 1))
        t.pensize(i / 50 + 1)  # type: ignore[call-overload]
        t.forward(i)
        t.left(360 / sides + 1)
        hue += 1 / steps
        if i % 30 == 0:
            print(i, t.pos(), t.pencolor())


for angle in range(0, 360, 30):
    distance = random.gauss(210, 10)
    x = distance * math.cos(math.radians(angle))
    y = distance * math.sin(math.radians(angle))
    star(x, y, random.uniform(8, 20))
    print(t.pos(), t.fillcolor())
spiral(random.randint(5, 7), 150)
screen.update()
print("ready")
screen.exitonclick()
print("clicked")
