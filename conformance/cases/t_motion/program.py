"""Moving, turning and angle units, in logo mode."""

import turtle

screen = turtle.Screen()
screen.setup(361, 300)
screen.mode("logo"), screen.mode()
t, other = turtle.Turtle(), turtle.Turtle("turtle", 3, False)
t.forward(70), t.right(100), t.back(-40.5), t.left(370), t.pos(), t.heading()
t.setx(-60), t.sety(-30), t.xcor(), t.ycor(), t.goto((20, -80)), t.setheading(-45), t.heading()
other.goto(-100, 50), t.distance(other), t.distance(1, 2), t.towards(other), t.towards((0, 0))
t.radians(), t.heading(), t.circle(30, 2), t.degrees(400), t.circle(-45, 300, 4), t.heading()
t.degrees(), t.circle(20, -90), t.pos(), t.teleport(100), t.teleport(y=60), t.circle(25)
t.begin_poly(), t.forward(30), t.right(90), t.forward(30), t.end_poly(), t.home(), t.get_poly()
for _ in range(5):
    other.forward(20), other.right(60), other.undobufferentries()
for _ in range(4):
    other.undo(), other.pos(), other.heading()
other.setundobuffer(None), other.forward(5), other.undo(), other.undobufferentries()
other.getturtle(), other.getscreen(), screen.turtles()
