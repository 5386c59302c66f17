"""Text in every face and style, entry boxes, and the calls that fail."""

from contextlib import suppress

from graphics import Entry, GraphWin, Point, Text

win = GraphWin("Text", 560, 380)
win.setBackground("white")
for row, face in enumerate(["helvetica", "arial", "courier", "times roman"]):
    for column, style in enumerate(["normal", "bold", "italic", "bold italic"]):
        label = Text(Point(70 + 140 * column, 20 + 36 * row), "Jig, vex 42")
        label.setFace(face)
        label.setStyle(style)
        label.setSize(8 + 3 * row)
        label.draw(win)
poem = Text(Point(130, 215), "")
poem.setText("Déjà vu, señor\nαβγ ΔΩ\na\tb")
poem.setSize(18)
poem.setTextColor("dark blue")
poem.draw(win).getText()
big = poem.clone()
big.setText(36)
big.setSize(36)
big.setFill("red")
big.setOutline("dark green")
big.move(250, 0)
big.draw(win).getAnchor(), big.getText()
poem.clone().draw(win).undraw()

box = Entry(Point(110, 320), 12)
box.getText()
box.setText("Ada 1815")
box.setFace("courier")
box.setSize(16)
box.setStyle("bold")
box.setFill("light yellow")
box.setTextColor("brown")
box.draw(win).getText()
twin = box.clone()
twin.move(220, 10)
twin.draw(win).getAnchor(), twin.getText()
box.clone().draw(win).undraw()
for shape in [poem, box]:
    for method, value in [
        (shape.setFace, "comic"),
        (shape.setSize, 37),
        (shape.setStyle, "heavy"),
        (shape.setWidth, 2),
    ]:
        with suppress(Exception):
            method(value)
with suppress(Exception):
    box.setOutline("red")
