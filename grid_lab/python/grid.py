"""The Cell/Grid lab in Python, to be read beside the Rust in ../src and ../examples.

usage: python grid.py [cells|line]
"""

import sys

from graphics import GraphicsError, GraphWin, Point, Rectangle, Text


class Cell:
    """One square of a grid, which is either on (black) or off (white)."""

    def __init__(self, x: int, y: int, value: bool) -> None:
        rectangle = Rectangle(Point(x, y), Point(x + 1, y + 1))
        rectangle.setFill(color_of(value))
        self.x = x
        self.y = y
        self.value = value
        self.next_value = value
        self.rectangle = rectangle

    def getX(self) -> int:
        return self.x

    def getY(self) -> int:
        return self.y

    def getValue(self) -> bool:
        return self.value

    def getRectangle(self) -> Rectangle:
        return self.rectangle

    def setNextValue(self, value: bool) -> None:
        self.next_value = value

    def update(self) -> None:
        self.value = self.next_value
        self.rectangle.setFill(color_of(self.value))


def color_of(value: bool) -> str:
    return "black" if value else "white"


class Grid:
    """A world of cells in a window of its own. The cell (0, 0) is at the lower left."""

    def __init__(self, width: int, height: int) -> None:
        win = GraphWin("Grid", 500, 500)
        win.setCoords(0, 0, width, height)
        cells = []
        for x in range(width):
            column = []
            for y in range(height):
                cell = Cell(x, y, False)
                cell.getRectangle().draw(win)
                column.append(cell)
            cells.append(column)
        self.width = width
        self.height = height
        self.win = win
        self.cells = cells

    def getWidth(self) -> int:
        return self.width

    def getHeight(self) -> int:
        return self.height

    def getValue(self, x: int, y: int) -> bool:
        return self.cells[x][y].getValue()

    def setNextValue(self, x: int, y: int, value: bool) -> None:
        self.cells[x][y].setNextValue(value)

    def update(self) -> None:
        for column in self.cells:
            for cell in column:
                cell.update()

    def clear(self) -> None:
        for column in self.cells:
            for cell in column:
                cell.setNextValue(False)
        self.update()

    def close(self) -> None:
        if self.win.isClosed():
            return
        print("Click in the window to close it.")
        x, y = self.win.toWorld(250, 20)
        prompt = Text(Point(x, y), "Click to close")
        prompt.setTextColor("red")
        prompt.draw(self.win)
        try:
            self.win.getMouse()
        except GraphicsError:
            # The user closed the window instead.
            return
        self.win.close()

    def toggle(self, x: int, y: int) -> bool:
        try:
            click = self.win.getMouse()
        except GraphicsError:
            return True
        # The window's last pixels lie exactly on the grid's far edges, hence the `min`.
        column = min(int(click.getX()), self.width - 1)
        row = min(int(click.getY()), self.height - 1)
        if column == x and row == y:
            return True
        cell = self.cells[column][row]
        cell.setNextValue(not cell.getValue())
        cell.update()
        return False


def main() -> None:
    """src/main.rs"""
    grid = Grid(15, 15)
    done = False
    while not done:
        done = grid.toggle(0, 0)


def cells() -> None:
    """examples/cells.rs"""
    w = GraphWin("Cells", 500, 500)
    w.setCoords(0, 0, 5, 5)
    c1 = Cell(0, 0, True)
    c1.getRectangle().draw(w)
    c2 = Cell(0, 4, True)
    c2.getRectangle().draw(w)
    c3 = Cell(2, 2, False)
    c3.getRectangle().draw(w)
    w.getMouse()
    w.close()


def line() -> None:
    """examples/line.rs"""
    grid = Grid(10, 10)
    for x in range(grid.getWidth()):
        grid.setNextValue(x, 5, True)
    grid.update()
    grid.close()


if __name__ == "__main__":
    if sys.argv[1:] == ["cells"]:
        cells()
    elif sys.argv[1:] == ["line"]:
        line()
    else:
        main()
