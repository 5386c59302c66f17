"""Corners on half pixels and a hair short of them, where the order of adding and rounding shows."""

import turtle

turtle.setup(400, 300)
t = turtle.Turtle(visible=False)
t.speed(0)
for row, hair in enumerate([0, 4e-15, 1e-14, 3e-14, 1e-13]):
    for x in range(-190, 200, 20):
        t.teleport(x + 0.5 - hair, 140 - 20 * row)
        t.sety(125 - 20 * row)
    for y in range(-140, 30, 10):
        t.teleport(-190 + 40 * row, y + 0.5 + hair)
        t.setx(-160 + 40 * row)
# Well outside the window, a half rounds the other way.
for x in range(20, 200, 15):
    t.teleport(x + 0.5, -140)
    t.goto(x - 3, 200.5)
