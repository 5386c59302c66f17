"""A dot for each click, of which two stay. The last picture is empty."""

from graphics import Circle, GraphWin, Point, Text

win = GraphWin("Dots", 300, 200)
label = Text(Point(150, 15), "Click").draw(win)
dots = []
for count in range(1, 5):
    click = win.getMouse()
    dot = Circle(Point(click.getX(), click.getY()), 8)
    dot.setFill("orange")
    dot.draw(win)
    dots.append(dot)
    if len(dots) > 2:
        dots.pop(0).undraw()
    label.setText(count * 2.5)
win.getMouse()
label.undraw()
for dot in dots:
    dot.undraw()
