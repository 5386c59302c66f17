"""Keys, clicks and a timer, with no script. Few players would try F7."""

import turtle


class Walker(turtle.Turtle):
    def __init__(self) -> None:
        super().__init__(shape="turtle")
        self.stride = 30

    def walk(self) -> None:
        self.forward(self.stride)


def ring() -> None:
    turtle.bgcolor("light blue")


walker = Walker()
turtle.onkey(walker.walk, "Up")
turtle.onkey(lambda: walker.left(45), "Left")
turtle.onkey(lambda: walker.dot(50, "purple"), "F7")
turtle.onscreenclick(lambda x, y: walker.goto(x, y))
turtle.ontimer(ring, 300)
turtle.listen()
turtle.done()
