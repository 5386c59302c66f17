"""Rectangles alone, of every width, at fractions of pixels, and flat."""

from graphics import GraphWin, Point, Rectangle

# Drawn one at a time, a thin outline is cut off where Tk's estimate of its size ends.
win = GraphWin("Rectangles", 300, 200, autoflush=False)
for row, shift in enumerate([0, 0.3, 0.5, 0.8]):
    for column, width in enumerate([0, 0.2, 1, 1.5, 2, 3, 4, 7]):
        x, y = 36 * column - 3 + shift, 30 * row + 5 + shift
        box = Rectangle(Point(x + 22, y), Point(x, y + 17))
        box.setFill(["orange", "", "#123456789abc"][column % 3])
        box.setWidth(width)
        box.draw(win)
for column, (left, right) in enumerate([(0, 0), (0.1, 0.3), (0.6, 1.1), (0.9, 1.4), (0.6, 0.9)]):
    flat = Rectangle(Point(20 * column + 9 + left, 140), Point(20 * column + 9 + right, 170))
    flat.setOutline("")
    flat.setFill("red")
    flat.draw(win)
    Point(150 + 20 * column + left, 150 + right).draw(win)
Rectangle(Point(-50, 180), Point(500, 400)).draw(win).move(0.5, 0.5)
