"""A counter with a Button class, in a loop that polls for both clicks and keys."""

from graphics import GraphWin, Point, Rectangle, Text, update


class Button:
    def __init__(self, win: GraphWin, x: float, label: str) -> None:
        self.x = x
        self.active = True
        Rectangle(Point(x - 0.4, 0.2), Point(x + 0.4, 0.8)).draw(win)
        self.label = Text(Point(x, 0.5), label).draw(win)

    def set_active(self, active: bool) -> None:
        self.active = active
        self.label.setFill("black" if active else "grey")

    def clicked(self, point: Point) -> bool:
        return self.active and abs(point.getX() - self.x) < 0.4 and abs(point.getY() - 0.5) < 0.3


def main() -> None:
    win = GraphWin("Counter", 300, 200)
    win.setCoords(0, 0, 3, 2)
    less = Button(win, 0.5, "Less")
    more = Button(win, 1.5, "More")
    display = Text(Point(1.5, 1.5), 0).draw(win)
    count = 0
    print("ready")
    while win.isOpen():
        less.set_active(count > 0)
        click = win.checkMouse()
        if click is not None:
            if more.clicked(click):
                count += 1
            elif less.clicked(click):
                count -= 1
            print(f"click at {click.getX():.2f} {click.getY():.2f}, count {count}")
        key = win.checkKey()
        if key == "Escape":
            win.close()
        elif key != "":
            print("key", key)
        display.setText(count)
        update(30)
    print("ended on", display.getText())


main()
