use graphics::*;

pub fn main() {
    let win = GraphWin::new("House", 300, 240);
    Image::new(Point::new(270, 30), "sun.ppm").draw(&win);
    let wall = Rectangle::new(Point::new(50, 100), Point::new(170, 200));
    wall.set_fill("red");
    wall.draw(&win);
    let roof = Polygon::new([Point::new(40, 100), Point::new(110, 40), Point::new(180, 100)]);
    roof.set_fill("brown");
    roof.draw(&win);
    let door = Rectangle::new(Point::new(95, 150), Point::new(125, 200));
    door.set_fill("white");
    door.draw(&win);
    Circle::new(Point::new(118, 175), 2).draw(&win);
    Circle::new(Point::new(70, 125), 10).draw(&win);
    for post in 1..6 {
        Line::new(Point::new(180 + 20 * post, 170), Point::new(180 + 20 * post, 200)).draw(&win);
    }
    let ground = Line::new(Point::new(0, 204), Point::new(300, 204));
    ground.set_width(7);
    ground.draw(&win);
    Text::new(Point::new(150, 225), "Home, sweet home").draw(&win);
    win.get_mouse();
    win.close();
}
