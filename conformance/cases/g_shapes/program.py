"""Every method of every outlined shape, and the calls that fail."""

from contextlib import suppress

from graphics import Circle, GraphWin, Line, Oval, Point, Polygon, Rectangle

win = GraphWin("Shapes", 420, 300)
a, b = Point(10, 12.5), Point(60, 45)
star = Polygon(Point(30, 5), Point(48, 55), Point(3, 24), Point(57, 24), Point(12, 55))
shapes = [a, Line(a, b), Rectangle(a, b), Oval(b, a), Circle(Point(35, 30), 22), star]
for column, shape in enumerate(shapes):
    for row in range(3):
        twin = shape.clone()
        twin.move(70 * column, 65 * row)
        twin.setOutline(["navy", "", "dark red"][row])
        twin.setFill(["", "sea green", "gold"][row])
        with suppress(Exception):
            twin.setWidth(1 + 4 * row)
        twin.draw(win)
    shape.draw(win)
    with suppress(Exception):
        shape.draw(win)
    shape.undraw()
for shape in shapes[1:5]:
    shape.getP1().getX(), shape.getP2().getY(), shape.getCenter()
shapes[4].getRadius(), star.getPoints()
for column, arrow in enumerate(["first", "last", "both", "none", "up"]):
    for length in [3, 50]:
        line = Line(Point(20 + 70 * column, 210 + length), Point(20 + 70 * column + length, 215))
        line.setWidth(1 + column)
        with suppress(Exception):
            line.setArrow(arrow)
        line.draw(win)
Polygon([]).draw(win)
Polygon(Point(390, 220)).draw(win).setWidth(4)
Polygon(Point(380, 240), Point(410, 260)).draw(win)
Circle(Point(395, 280), -10).draw(win)
Line(Point(-9000, 280), Point(9000, 300)).draw(win)
with suppress(Exception):
    Line(a, b).draw(win).setWidth(-2)
