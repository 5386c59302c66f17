"""Reads the terminal, and prints."""

from graphics import GraphWin, Point, Rectangle

scores = [int(word) for word in input("Scores: ").split()]
win = GraphWin("Scores", 200, 120)
for i, score in enumerate(scores):
    Rectangle(Point(20 + 40 * i, 110), Point(50 + 40 * i, 110 - 10 * score)).draw(win)
print("Total:", float(sum(scores)))
print("Mean:", sum(scores) / len(scores))
print("Hour:", (scores[0] - scores[1]) % 12)
print("All:", *scores)
print("Last:", scores[-1])
bonus = int(input("Bonus: "))
print("With it:", sum(scores) + bonus)
