"""A drawing, with a module and an image of its own."""

import palette

from graphics import Circle, GraphWin, Image, Line, Point, Polygon, Rectangle, Text

win = GraphWin("House", 300, 240)
Image(Point(270, 30), "sun.ppm").draw(win)
wall = Rectangle(Point(50, 100), Point(170, 200))
wall.setFill(palette.WALL)
wall.draw(win)
roof = Polygon(Point(40, 100), Point(110, 40), Point(180, 100))
roof.setFill(palette.ROOF)
roof.draw(win)
door = Rectangle(Point(95, 150), Point(125, 200))
door.setFill("white")
door.draw(win)
Circle(Point(118, 175), 2).draw(win)
Circle(Point(70, 125), 10).draw(win)
for post in range(1, 6):
    Line(Point(180 + 20 * post, 170), Point(180 + 20 * post, 200)).draw(win)
ground = Line(Point(0, 204), Point(300, 204))
ground.setWidth(7)
ground.draw(win)
Text(Point(150, 225), "Home, sweet home").draw(win)
win.getMouse()
win.close()
