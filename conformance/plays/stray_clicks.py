"""Of the clicks made while a program waits for a key, checkMouse gives the last, and only once."""

from graphics import GraphWin

win = GraphWin("Stray clicks", 200, 200)
print("ready")
print(win.getKey())
for _ in range(3):
    print(win.checkMouse())
