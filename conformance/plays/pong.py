"""Pong: a game loop that never sleeps while the ball flies. Space serves."""

import random
import time
import turtle

screen = turtle.Screen()
screen.title("Pong")
screen.bgcolor("black")
screen.setup(width=500, height=300)
screen.tracer(0)


def make_piece(x: float, height: float) -> turtle.Turtle:
    piece = turtle.Turtle("square")
    piece.color("white")
    piece.shapesize(stretch_wid=height, stretch_len=1)
    piece.penup()
    piece.goto(x, 0)
    return piece


left = make_piece(-220, 5)
right = make_piece(220, 5)
ball = make_piece(0, 1)
dx = 0.0
dy = 0.0
scores = [0, 0]

board = turtle.Turtle(visible=False)
board.color("white")
board.teleport(0, 110)


def slide(paddle: turtle.Turtle, step: float) -> None:
    paddle.sety(max(-100, min(100, paddle.ycor() + step)))
    print("paddles at", round(left.ycor()), round(right.ycor()))


def serve() -> None:
    global dx, dy
    if dx == 0:
        dx = random.choice([-0.5, 0.5])
        dy = random.uniform(-0.4, 0.4)


def point_for(player: int) -> None:
    global dx, dy
    scores[player] += 1
    board.clear()
    board.write(f"{scores[0]} : {scores[1]}", align="center", font=("Courier", 20, "normal"))
    ball.home()
    dx, dy = 0, 0
    print("score", scores)


screen.listen()
screen.onkeypress(lambda: slide(left, 20), "w")
screen.onkeypress(lambda: slide(left, -20), "s")
screen.onkeypress(lambda: slide(right, 20), "Up")
screen.onkeypress(lambda: slide(right, -20), "Down")
screen.onkey(serve, "space")

print("ready")
while sum(scores) < 3:
    screen.update()
    if dx == 0:
        time.sleep(0.02)
    ball.goto(ball.xcor() + dx, ball.ycor() + dy)
    if abs(ball.ycor()) > 140:
        dy *= -1
        print("wall")
    paddle = right if dx > 0 else left
    if abs(ball.xcor() - paddle.xcor()) < 20 and abs(ball.ycor() - paddle.ycor()) < 60:
        dx *= -1.5
        print(f"hit at {ball.ycor():.1f}")
    if ball.xcor() > 250:
        point_for(0)
    elif ball.xcor() < -250:
        point_for(1)
print("left wins" if scores[0] > scores[1] else "right wins")
