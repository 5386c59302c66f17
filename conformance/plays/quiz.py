"""A quiz in the turtle's dialogs, with its questions in a random order."""

import random
import turtle

questions = [
    ("How many sides has a hexagon?", "six"),
    ("Which colour do blue and yellow make?", "green"),
    ("Which planet is nearest the sun?", "mercury"),
    ("What is frozen water called?", "ice"),
]

screen = turtle.Screen()
screen.setup(500, 400)
pen = turtle.Turtle()
pen.hideturtle()
pen.speed(0)
pen.penup()


def mark(row: int, text: str, color: str) -> None:
    pen.goto(-220, -30 * row)
    pen.dot(16, color)
    pen.forward(20)
    pen.write(text, font=("Arial", 12, "normal"))


name = screen.textinput("Welcome", "Your name:")
if not name:
    name = "stranger"
print("hello", name.split()[0].upper())
wanted = screen.numinput("Length", "How many questions?", 2, minval=1, maxval=4)
rounds = int(wanted or 1)
print(rounds, "questions")

random.shuffle(questions)
score = 0
for i in range(rounds):
    question, answer = questions[i]
    print(question)
    reply = screen.textinput(f"Question {i + 1}", question)
    if reply is None:
        mark(i, "Skipped", "grey")
        print("skipped")
    elif reply.strip().lower() == answer:
        score += 1
        mark(i, "Right", "green")
        print("right")
    else:
        mark(i, "It is " + answer, "red")
        print("wrong:", reply)
print(f"{name} got {score} of {rounds}, or {100 * score // rounds}%")
screen.mainloop()
