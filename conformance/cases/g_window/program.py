"""A window's coordinates, plotting, input and closing."""

from contextlib import suppress

from graphics import Circle, GraphWin, Line, Point

other = GraphWin()
other.getWidth(), other.getHeight()
win = GraphWin("Window", 241, 161, autoflush=False)
win.setBackground("Light Goldenrod Yellow")
Line(Point(0, 0), Point(4, 3)).draw(win)
for x in range(0, 240, 3):
    win.plot(x, 40 + x / 7)
    win.plotPixel(x, 150, "#0a5")
win.setCoords(6, 4, -2, -1)
win.toScreen(0, 0), win.toScreen(9.3, -7), win.toWorld(0, 0), win.toWorld(240, 160)
for step in range(40):
    win.plot(step / 7, step / 13, "red")
win.plot(1, 1, "")
win.redraw()
win.flush()
for _ in range(30):
    win.checkKey()
    if click := win.checkMouse():
        Circle(click, 0.3).draw(win)
win.getMouse().draw(win)
win.getKey()
with suppress(Exception):
    win.setBackground("bleu")
other.close()
other.close()
other.isOpen(), other.isClosed(), win.isOpen(), win.isClosed()
for call in [other.getMouse, other.checkMouse, other.getKey, other.checkKey, other.flush]:
    with suppress(Exception):
        call()
for call in [lambda: other.plot(1, 1), lambda: other.plotPixel(1, 1)]:
    with suppress(Exception):
        call()
