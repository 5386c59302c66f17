"""Snake: a game loop that sleeps, with keys that change a shared direction."""

import random
import time
import turtle

EDGE = 100
score = 0
high_score = 0
direction = "stop"
segments: list[turtle.Turtle] = []

screen = turtle.Screen()
screen.title("Snake")
screen.bgcolor("dark green")
screen.setup(300, 300)
screen.tracer(0)

head = turtle.Turtle()
head.shape("square")
head.penup()

food = turtle.Turtle()
food.shape("circle")
food.color("red")
food.penup()
food.goto(0, 60)

pen = turtle.Turtle()
pen.hideturtle()
pen.color("white")
pen.penup()
pen.goto(0, 120)


def show_score() -> None:
    pen.clear()
    pen.write(f"Score: {score}  Best: {high_score}", align="center", font=("Courier", 12, "bold"))


def turn(new: str, opposite: str) -> None:
    global direction
    if direction != opposite:
        direction = new


def move() -> None:
    if direction == "up":
        head.sety(head.ycor() + 20)
    elif direction == "down":
        head.sety(head.ycor() - 20)
    elif direction == "left":
        head.setx(head.xcor() - 20)
    elif direction == "right":
        head.setx(head.xcor() + 20)


screen.listen()
screen.onkeypress(lambda: turn("up", "down"), "Up")
screen.onkeypress(lambda: turn("down", "up"), "Down")
screen.onkeypress(lambda: turn("left", "right"), "Left")
screen.onkeypress(lambda: turn("right", "left"), "Right")
show_score()

lives = 5
print("ready")
while lives > 0:
    screen.update()
    if abs(head.xcor()) > EDGE or abs(head.ycor()) > EDGE:
        print("crashed at", head.pos(), "with length", len(segments))
        head.goto(0, 0)
        direction = "stop"
        for segment in segments:
            segment.hideturtle()
        segments.clear()
        score = 0
        lives -= 1
        show_score()
    if direction != "stop" and head.distance(food) < 45:
        food.goto(random.randrange(-80, 81, 20), random.randrange(-80, 81, 20))
        segment = turtle.Turtle()
        segment.shape("square")
        segment.color("grey")
        segment.penup()
        segments.append(segment)
        score += 10
        if score > high_score:
            high_score = score
        print("ate, and the food is now at", food.pos())
        show_score()
    for i in range(len(segments) - 1, 0, -1):
        segments[i].goto(segments[i - 1].pos())
    if len(segments) > 0:
        segments[0].goto(head.pos())
    move()
    time.sleep(0.05)
print("best", high_score)
