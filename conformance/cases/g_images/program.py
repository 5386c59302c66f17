"""Images in each format, with transparency, and the calls that fail."""

from contextlib import suppress

import PIL.Image

from graphics import GraphWin, Image, Line, Point

source = PIL.Image.new("RGBA", (41, 30))
for x in range(41):
    for y in range(30):
        source.putpixel((x, y), (x // 8 * 50, y // 6 * 60, 90, 0 if abs(x - y) < 4 else 255))
source.save("clear.png")
source.save("clear.gif")
source.convert("P").save("palette.png")
source.convert("LA").save("gray.png")
source.convert("RGB").save("color.ppm")
source.convert("L").save("gray.pgm")

win = GraphWin("Images", 330, 110)
Line(Point(0, 25), Point(330, 35)).draw(win).setWidth(6)
names = ["clear.png", "clear.gif", "palette.png", "gray.png", "color.ppm", "gray.pgm"]
for column, name in enumerate(names):
    image = Image(Point(30 + 52.5 * column, 30), name).draw(win)
    image.getWidth(), image.getHeight(), image.getPixel(40, 7), image.getAnchor()
twin = image.clone()
twin.move(0, 50)
twin.draw(win)
for x in range(41):
    twin.setPixel(x, 15, "red")
image.getPixel(3, 15), twin.getPixel(3, 15)
image.undraw()

blank = Image(Point(30, 80), 10, 8).draw(win)
blank.setPixel(9, 7, "#00f")
blank.setPixel(12, 3, "red")
blank.getWidth(), blank.getPixel(0, 0)
blank.save("copy.gif")
Image(Point(80, 80), "copy.gif").draw(win).getPixel(9, 7)
growing = Image(Point(120, 80), 0, 0)
growing.setPixel(5, 3, "black")
growing.draw(win).getWidth(), growing.getHeight()
for mistake in [
    lambda: blank.getPixel(10, 0),
    lambda: blank.setPixel(-1, 0, "red"),
    lambda: blank.setFill("red"),
    lambda: blank.setOutline("red"),
    lambda: blank.setWidth(2),
    lambda: blank.save("copy.jpg"),
    lambda: Image(Point(0, 0), "missing.gif"),
]:
    with suppress(Exception):
        mistake()
