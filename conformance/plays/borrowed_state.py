"""Keys change a game's state while an animated move is using it."""

import turtle

game = {"stride": 40}


def lengthen() -> None:
    game["stride"] += 5
    print("stride", game["stride"])


walker = turtle.Turtle()
walker.speed(1)
turtle.onkey(lengthen, "Up")
turtle.listen()
print("ready")
while game["stride"] < 60:
    walker.forward(game["stride"])
    walker.left(90)
print("finished")
