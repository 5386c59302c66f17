//! The calls of graphics.py.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use graphics::*;
use serde_json::{Value, json};

use crate::call::{Call, list, reference};

enum Thing {
    Window(GraphWin),
    Point(Point),
    Line(Line),
    Rectangle(Rectangle),
    Oval(Oval),
    Circle(Circle),
    Polygon(Polygon),
    Text(Text),
    Entry(Entry),
    Image(Image),
}

/// What a call gave back.
enum Returned {
    Value(Value),
    Thing(Thing),
    Point(Point),
    Points(Vec<Point>),
}

/// Evaluates `$action` for the kinds of shape listed, which have the method but no trait in common.
macro_rules! with {
    ($call:ident, $thing:ident: $($kind:ident)|+ => $action:expr) => {
        match $thing {
            $(Thing::$kind($thing) => $action,)+
            _ => $call.unknown(),
        }
    };
}

fn value(value: impl Into<Value>) -> Returned {
    Returned::Value(value.into())
}

pub struct GraphicsProgram {
    things: HashMap<u64, Thing>,
    /// The Texts that were given a number, which Python gives back as a number.
    numeric: HashSet<u64>,
    /// Where images are saved, since a case is read-only.
    out: PathBuf,
}

impl GraphicsProgram {
    pub fn new(out: &Path) -> GraphicsProgram {
        GraphicsProgram { things: HashMap::new(), numeric: HashSet::new(), out: out.to_path_buf() }
    }

    pub fn make(&mut self, call: &Call) -> Value {
        let returned =
            match call.target().map(|id| self.things.get(&id).unwrap_or_else(|| call.unknown())) {
                None => Returned::Thing(self.construct(call)),
                Some(Thing::Window(win)) => self.on_window(win, call),
                Some(shape) => self.on_shape(shape, call),
            };
        if let ("Text" | "setText", Some(text)) = (call.name(), call.args().last()) {
            let id = call.target().unwrap_or(call.creates());
            let is_numeric =
                text.is_number() && !matches!(self.things.get(&id), Some(Thing::Entry(_)));
            _ = if is_numeric { self.numeric.insert(id) } else { self.numeric.remove(&id) };
        }
        match returned {
            Returned::Value(value) => value,
            Returned::Thing(thing) => {
                self.things.insert(call.creates(), thing);
                Value::Null
            }
            Returned::Point(point) => self.keep(&call.0["as"], point),
            Returned::Points(points) => list(&call.0["as"])
                .iter()
                .zip(points)
                .map(|(id, point)| self.keep(id, point))
                .collect(),
        }
    }

    fn keep(&mut self, id: &Value, point: Point) -> Value {
        let place = json!([point.get_x(), point.get_y()]);
        self.things.insert(id.as_u64().unwrap_or_default(), Thing::Point(point));
        place
    }

    fn point(&self, value: &Value) -> &Point {
        match reference(value).and_then(|id| self.things.get(&id)) {
            Some(Thing::Point(point)) => point,
            _ => panic!("{value} is not a Point"),
        }
    }

    fn construct(&self, call: &Call) -> Thing {
        let point = |index| self.point(call.arg(index));
        match (call.name(), call.args()) {
            ("GraphWin", _) => Thing::Window(GraphWin::new_with(
                call.text(0),
                call.num(1),
                call.num(2),
                call.flag(3),
            )),
            ("Point", _) => Thing::Point(Point::new(call.num(0), call.num(1))),
            ("Line", _) => Thing::Line(Line::new(point(0), point(1))),
            ("Rectangle", _) => Thing::Rectangle(Rectangle::new(point(0), point(1))),
            ("Oval", _) => Thing::Oval(Oval::new(point(0), point(1))),
            ("Circle", _) => Thing::Circle(Circle::new(point(0), call.num(1))),
            ("Polygon", [Value::Array(points)]) => {
                Thing::Polygon(Polygon::new(points.iter().map(|point| self.point(point))))
            }
            ("Polygon", points) => {
                Thing::Polygon(Polygon::new(points.iter().map(|point| self.point(point))))
            }
            ("Text", _) => Thing::Text(Text::new(point(0), call.text(1))),
            ("Entry", _) => Thing::Entry(Entry::new(point(0), call.num(1))),
            ("Image", [_, _, _]) => Thing::Image(Image::blank(point(0), call.num(1), call.num(2))),
            ("Image", _) => {
                let saved = Some(self.saved(call, 1)).filter(|saved| saved.exists());
                Thing::Image(Image::new(point(0), saved.unwrap_or_else(|| call.text(1).into())))
            }
            _ => call.unknown(),
        }
    }

    fn saved(&self, call: &Call, index: usize) -> PathBuf {
        self.out.join(format!(
            "saved-{}",
            Path::new(&call.text(index)).file_name().unwrap_or_default().display()
        ))
    }

    fn on_window(&self, win: &GraphWin, call: &Call) -> Returned {
        match call.name() {
            "setBackground" => value(win.set_background(call.text(0))),
            "setCoords" => {
                value(win.set_coords(call.num(0), call.num(1), call.num(2), call.num(3)))
            }
            "plot" => value(win.plot(call.num(0), call.num(1), call.text(2))),
            "plotPixel" => value(win.plot_pixel(call.num(0), call.num(1), call.text(2))),
            "toScreen" => value(json!(win.to_screen(call.num(0), call.num(1)))),
            "toWorld" => value(json!(win.to_world(call.num(0), call.num(1)))),
            "getWidth" => value(win.get_width()),
            "getHeight" => value(win.get_height()),
            "isOpen" => value(win.is_open()),
            "isClosed" => value(win.is_closed()),
            "redraw" => value(win.redraw()),
            "flush" => value(win.flush()),
            "close" => value(win.close()),
            "getMouse" | "checkMouse" => {
                self.read_mouse(win, call).map_or(value(()), Returned::Point)
            }
            "getKey" | "checkKey" => value(self.read_key(win, call)),
            _ => call.unknown(),
        }
    }

    fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.things
            .values()
            .filter_map(|thing| if let Thing::Entry(entry) = thing { Some(entry) } else { None })
    }

    /// The recorder's clicks pass through entry boxes, which would keep a real one.
    fn read_mouse(&self, win: &GraphWin, call: &Call) -> Option<Point> {
        if let [x, y] = list(&call.0["click"]) {
            testing::send(&format!("click {x} {y}"));
            if self.entries().next().is_some() {
                let (x, y) = win.to_world(x.as_f64()?, y.as_f64()?);
                return win.check_mouse().or_else(|| Some(Point::new(x, y)));
            }
        }
        if call.name() == "getMouse" { Some(win.get_mouse()) } else { win.check_mouse() }
    }

    /// The recorder's keys pass by entry boxes, which would type a real one.
    fn read_key(&self, win: &GraphWin, call: &Call) -> String {
        let texts: Vec<_> = self.entries().map(|entry| (entry, entry.get_text())).collect();
        if let Some(key) = call.0["key"].as_str() {
            testing::send(&format!("key {key}"));
        }
        let key = if call.name() == "getKey" {
            win.get_key()
        } else {
            win.check_key().unwrap_or_default()
        };
        texts.into_iter().for_each(|(entry, text)| entry.set_text(text));
        key
    }

    fn on_shape(&self, thing: &Thing, call: &Call) -> Returned {
        let object: &GraphicsObject = with!(call, thing: Point | Line | Rectangle | Oval | Circle | Polygon | Text | Entry | Image => thing);
        match call.name() {
            "draw" => match reference(call.arg(0)).and_then(|id| self.things.get(&id)) {
                Some(Thing::Window(win)) => value(drop(object.draw(win))),
                _ => panic!("{} is not a GraphWin", call.arg(0)),
            },
            "undraw" => value(object.undraw()),
            "move" => value(object.move_by(call.num(0), call.num(1))),
            "setFill" => value(object.set_fill(call.text(0))),
            "setOutline" => value(object.set_outline(call.text(0))),
            "setWidth" => value(object.set_width(call.num(0))),
            "clone" => match thing {
                Thing::Point(point) => Returned::Point(point.clone()),
                Thing::Line(line) => Returned::Thing(Thing::Line(line.clone())),
                Thing::Rectangle(rectangle) => Returned::Thing(Thing::Rectangle(rectangle.clone())),
                Thing::Oval(oval) => Returned::Thing(Thing::Oval(oval.clone())),
                Thing::Circle(circle) => Returned::Thing(Thing::Circle(circle.clone())),
                Thing::Polygon(polygon) => Returned::Thing(Thing::Polygon(polygon.clone())),
                Thing::Text(text) => Returned::Thing(Thing::Text(text.clone())),
                Thing::Entry(entry) => Returned::Thing(Thing::Entry(entry.clone())),
                Thing::Image(image) => Returned::Thing(Thing::Image(image.clone())),
                Thing::Window(_) => call.unknown(),
            },
            "getX" => value(with!(call, thing: Point => thing.get_x())),
            "getY" => value(with!(call, thing: Point => thing.get_y())),
            "getP1" => Returned::Point(
                with!(call, thing: Line | Rectangle | Oval | Circle => thing.get_p1()),
            ),
            "getP2" => Returned::Point(
                with!(call, thing: Line | Rectangle | Oval | Circle => thing.get_p2()),
            ),
            "getCenter" => Returned::Point(
                with!(call, thing: Line | Rectangle | Oval | Circle => thing.get_center()),
            ),
            "getAnchor" => {
                Returned::Point(with!(call, thing: Text | Entry | Image => thing.get_anchor()))
            }
            "getPoints" => Returned::Points(with!(call, thing: Polygon => thing.get_points())),
            "getRadius" => value(with!(call, thing: Circle => thing.get_radius())),
            "setArrow" => value(with!(call, thing: Line => thing.set_arrow(call.text(0)))),
            "setText" => value(with!(call, thing: Text | Entry => thing.set_text(call.text(0)))),
            "getText" => {
                let text = with!(call, thing: Text | Entry => thing.get_text());
                if call.target().is_some_and(|id| self.numeric.contains(&id)) {
                    value(text.parse::<f64>().ok())
                } else {
                    value(text)
                }
            }
            "setFace" => value(with!(call, thing: Text | Entry => thing.set_face(call.text(0)))),
            "setSize" => value(with!(call, thing: Text | Entry => thing.set_size(call.num(0)))),
            "setStyle" => value(with!(call, thing: Text | Entry => thing.set_style(call.text(0)))),
            "setTextColor" => {
                value(with!(call, thing: Text | Entry => thing.set_text_color(call.text(0))))
            }
            "getWidth" => value(with!(call, thing: Image => thing.get_width())),
            "getHeight" => value(with!(call, thing: Image => thing.get_height())),
            "getPixel" => {
                value(with!(call, thing: Image => thing.get_pixel(call.num(0), call.num(1))))
            }
            "setPixel" => value(
                with!(call, thing: Image => thing.set_pixel(call.num(0), call.num(1), call.text(2))),
            ),
            "save" => value(with!(call, thing: Image => thing.save(self.saved(call, 0)))),
            _ => call.unknown(),
        }
    }
}
