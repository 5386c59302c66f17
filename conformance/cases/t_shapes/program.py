"""Polygon, compound and image shapes, stamps, clones and a background picture."""

import turtle
from contextlib import suppress

import PIL.Image

PIL.Image.linear_gradient("L").resize((121, 80)).save("backdrop.png")
PIL.Image.new("RGB", (21, 14), "tomato").save("brick.gif")

screen = turtle.Screen()
turtle.Turtle().forward(100)
screen.bgcolor("pink"), screen.clear(), screen.bgcolor(), screen.turtles()
screen.setup(440, 300, 10, 10), screen.window_width(), screen.window_height()
screen.screensize(), screen.screensize(300, 200, "azure"), screen.screensize()
screen.bgpic(), screen.bgpic("backdrop.png"), screen.bgpic()
boat = turtle.Shape("compound")
boat.addcomponent(((-6, -15), (-6, 15), (6, 20), (6, -20)), "sienna", "black")
boat.addcomponent(((-6, 0), (-30, 0), (-6, 14)), (1, 1, 0))
screen.register_shape("boat", boat)
screen.register_shape("wedge", turtle.Shape("polygon", [(0, 0), (9, -20), (-9, -20)]))
screen.register_shape("kite", ((0, 10), (8, 0), (0, -20), (-8, 0)))
screen.register_shape("brick.gif")
screen.register_shape("wall", "brick.gif")

t = turtle.Turtle()
t.color("black", "light green"), t.penup(), t.goto(-200, 110)
stamps = []
for name in screen.getshapes():
    t.shape(name), t.shape(), t.get_shapepoly()
    stamps.append(t.stamp())
    t.forward(35)
t.clearstamp(stamps[4]), t.clearstamps(1), t.clearstamps(-1), t.undobufferentries()
t.shape("turtle"), t.goto(-160, -70), t.resizemode("auto"), t.resizemode(), t.pensize(12), t.stamp()
t.forward(100), t.shapesize(2, 3, 2), t.shapesize(), t.tilt(20), t.stamp()
t.forward(100), t.tiltangle(-100), t.tiltangle(), t.shearfactor(0.6), t.shearfactor(), t.stamp()
twin = t.clone()
twin.forward(100), twin.shapetransform(2, 1, -1, 3), twin.shapetransform(), twin.shapesize()
t.shape("boat"), t.goto(140, 20)
eraser = turtle.Turtle()
eraser.circle(60), eraser.clear(), eraser.forward(50), eraser.reset(), eraser.shape("wall")
for mistake in [
    lambda: t.shape("dog"),
    lambda: t.shapesize(1, 0),
    lambda: t.shapetransform(1, 2, 2, 4),
    lambda: turtle.Shape("blob"),
    lambda: turtle.Shape("polygon", ((0, 0),)).addcomponent(((0, 0),), "red"),
    lambda: screen.register_shape("missing.gif"),
]:
    with suppress(Exception):
        mistake()
