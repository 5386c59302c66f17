//! The calls of graphics.py's shapes.

use graphics::*;
use serde_json::{Value, json};

use crate::call::{Call, list, num};
use crate::{Program, Thing};

pub enum Figure {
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

impl Program {
    pub(crate) fn new_figure(&self, call: &Call) -> Figure {
        let point = |index| self.point(call.arg(index));
        match (call.name.as_str(), &call.args[..]) {
            ("Point", _) => Figure::Point(Point::new(call.num(0), call.num(1))),
            ("Line", _) => Figure::Line(Line::new(point(0), point(1))),
            ("Rectangle", _) => Figure::Rectangle(Rectangle::new(point(0), point(1))),
            ("Oval", _) => Figure::Oval(Oval::new(point(0), point(1))),
            ("Circle", _) => Figure::Circle(Circle::new(point(0), call.num(1))),
            ("Polygon", [Value::Array(points)]) => self.polygon(points),
            ("Polygon", points) => self.polygon(points),
            ("Text", _) => Figure::Text(Text::new(point(0), call.text(1))),
            ("Entry", _) => Figure::Entry(Entry::new(point(0), call.num(1))),
            ("Image", [_, _]) => Figure::Image(Image::new(point(0), call.text(1))),
            ("Image", _) => Figure::Image(Image::blank(point(0), call.num(1), call.num(2))),
            _ => call.unknown(),
        }
    }

    pub(crate) fn on_figure(&self, figure: &Figure, call: &Call) -> Value {
        /// Evaluates `$action` for the kinds listed, which have the method but no trait in common.
        macro_rules! with {
            ($($kind:ident)|+, |$shape:ident| $action:expr) => {
                match figure {
                    $(Figure::$kind($shape) => $action,)+
                    #[allow(unreachable_patterns)]
                    _ => call.unknown(),
                }
            };
        }
        let object: &GraphicsObject =
            with!(Point | Line | Rectangle | Oval | Circle | Polygon | Text | Entry | Image, |s| s);
        let keep = |point| self.keep_point(&call.creates, point);
        match call.name.as_str() {
            "draw" => match self.thing(call.arg(0)).as_deref() {
                Some(Thing::Window(win)) => drop(object.draw(win)).into(),
                _ => call.unknown(),
            },
            "undraw" => object.undraw().into(),
            "move" => object.move_by(call.num(0), call.num(1)).into(),
            "setFill" => object.set_fill(call.text(0)).into(),
            "setOutline" => object.set_outline(call.text(0)).into(),
            "setWidth" => object.set_width(call.num(0)).into(),
            "repr" => object.to_string().into(),
            "clone" => match figure.twin() {
                Figure::Point(point) => keep(point),
                twin => self.keep(&call.creates, Thing::Figure(twin)).into(),
            },
            "getX" => with!(Point, |s| s.get_x().into()),
            "getY" => with!(Point, |s| s.get_y().into()),
            "getP1" => with!(Line | Rectangle | Oval | Circle, |s| keep(s.get_p1())),
            "getP2" => with!(Line | Rectangle | Oval | Circle, |s| keep(s.get_p2())),
            "getCenter" => with!(Line | Rectangle | Oval | Circle, |s| keep(s.get_center())),
            "getAnchor" => with!(Text | Entry | Image, |s| keep(s.get_anchor())),
            "getPoints" => {
                let mut numbers = list(&call.creates).iter();
                let keep = |point| self.keep_point(numbers.next().unwrap_or(&Value::Null), point);
                with!(Polygon, |s| s.get_points().into_iter().map(keep).collect())
            }
            "getRadius" => with!(Circle, |s| s.get_radius().into()),
            "setArrow" => with!(Line, |s| s.set_arrow(call.text(0)).into()),
            "setText" => with!(Text | Entry, |s| s.set_text(call.text(0)).into()),
            "getText" => with!(Text | Entry, |s| s.get_text().into()),
            "setFace" => with!(Text | Entry, |s| s.set_face(call.text(0)).into()),
            "setSize" => with!(Text | Entry, |s| s.set_size(call.num(0)).into()),
            "setStyle" => with!(Text | Entry, |s| s.set_style(call.text(0)).into()),
            "setTextColor" => with!(Text | Entry, |s| s.set_text_color(call.text(0)).into()),
            _ => with!(Image, |image| on_image(image, call)),
        }
    }

    pub(crate) fn keep_point(&self, number: &Value, point: Point) -> Value {
        let place = json!([point.get_x(), point.get_y()]);
        self.keep(number, Thing::Figure(Figure::Point(point)));
        place
    }

    /// `[x, y]`, or a point that the program has made.
    fn point(&self, value: &Value) -> Point {
        if let [x, y] = list(value) {
            return Point::new(num(x), num(y));
        }
        match self.thing(value).as_deref() {
            Some(Thing::Figure(Figure::Point(point))) => point.share(),
            _ => panic!("{value} is not a Point"),
        }
    }

    fn polygon(&self, points: &[Value]) -> Figure {
        Figure::Polygon(Polygon::new(points.iter().map(|point| self.point(point))))
    }
}

impl Figure {
    fn twin(&self) -> Figure {
        match self {
            Figure::Point(point) => Figure::Point(point.clone()),
            Figure::Line(line) => Figure::Line(line.clone()),
            Figure::Rectangle(rectangle) => Figure::Rectangle(rectangle.clone()),
            Figure::Oval(oval) => Figure::Oval(oval.clone()),
            Figure::Circle(circle) => Figure::Circle(circle.clone()),
            Figure::Polygon(polygon) => Figure::Polygon(polygon.clone()),
            Figure::Text(text) => Figure::Text(text.clone()),
            Figure::Entry(entry) => Figure::Entry(entry.clone()),
            Figure::Image(image) => Figure::Image(image.clone()),
        }
    }
}

fn on_image(image: &Image, call: &Call) -> Value {
    match call.name.as_str() {
        "getWidth" => image.get_width().into(),
        "getHeight" => image.get_height().into(),
        "getPixel" => image.get_pixel(call.num(0), call.num(1)).into(),
        // Python has no such method. It saves a program that reads every pixel from asking for each.
        "getRow" => {
            (0..image.get_width()).map(|x| json!(image.get_pixel(x, call.num(0)))).collect()
        }
        "setPixel" => image.set_pixel(call.num(0), call.num(1), call.text(2)).into(),
        "save" => image.save(call.text(0)).into(),
        _ => call.unknown(),
    }
}
