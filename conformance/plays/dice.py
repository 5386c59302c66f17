"""Dice: a question on the terminal, then a roll for each click."""

import random

from graphics import Circle, GraphWin, Point, Rectangle, Text

SIZE = 60


def draw_pip(win: GraphWin, x: float, y: float) -> None:
    pip = Circle(Point(x, y), 5)
    pip.setFill("black")
    pip.draw(win)


def draw_die(win: GraphWin, x: float, y: float, value: int) -> None:
    face = Rectangle(Point(x - SIZE / 2, y - SIZE / 2), Point(x + SIZE / 2, y + SIZE / 2))
    face.setFill("white")
    face.draw(win)
    gap = SIZE / 4
    if value % 2 == 1:
        draw_pip(win, x, y)
    if value > 1:
        draw_pip(win, x - gap, y - gap)
        draw_pip(win, x + gap, y + gap)
    if value in [4, 5, 6]:
        draw_pip(win, x - gap, y + gap)
        draw_pip(win, x + gap, y - gap)
    if value == 6:
        draw_pip(win, x - gap, y)
        draw_pip(win, x + gap, y)


def main() -> None:
    count = int(input("How many dice? "))
    win = GraphWin("Dice", 80 * count, 160)
    win.setBackground("dark green")
    message = Text(Point(40 * count, 130), "Click to roll")
    message.setTextColor("white")
    message.draw(win)
    tally = [0] * 6
    total = 0
    print("ready")
    for turn in range(1, 5):
        win.getMouse()
        values = []
        for i in range(count):
            value = random.randint(1, 6)
            draw_die(win, 40 + 80 * i, 60, value)
            values.append(value)
            tally[value - 1] += 1
            total += value
        message.setText(f"Total: {total}")
        print("roll", turn, values)
    for face in range(6):
        print(face + 1, "*" * tally[face])
    print(f"mean {total / (4 * count):.2f}")
    win.close()


main()
