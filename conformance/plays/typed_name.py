"""Of a name typed into an Entry, only the last letter reaches the game that follows."""

from graphics import Entry, GraphWin, Point, update

win = GraphWin("Typed name", 200, 200)
entry = Entry(Point(100, 40), 12).draw(win)
print("ready")
win.getMouse()
print("player", entry.getText())
entry.undraw()
for _ in range(12):
    print("key", win.checkKey())
    update(60)
