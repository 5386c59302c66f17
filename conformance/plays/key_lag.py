"""A slow loop sees the newest key of each frame. Each line on the terminal ends a frame."""

from graphics import GraphWin

win = GraphWin("Key lag", 200, 200)
for frame in range(4):
    input(f"frame {frame}: ")
    print(win.checkKey() or "nothing")
