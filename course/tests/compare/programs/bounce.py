"""Twenty seconds of a ball between two walls. It ends where it began, whenever it turns."""

from graphics import Circle, GraphWin, Point, update

win = GraphWin("Bounce", 400, 200, autoflush=False)
ball = Circle(Point(200, 100), 10)
ball.setFill("blue")
ball.draw(win)
dx = 5
for _ in range(600):
    ball.move(dx, 0)
    x = ball.getCenter().getX()
    if x >= 390 or x <= 10:
        dx = -dx
    if win.checkKey() == "g":
        ball.setFill("green")
    update(30)
ball.move(200 - ball.getCenter().getX(), 0)
win.close()
