//! The calls of a turtle.

use serde_json::{Value, json};
use turtle::{Color, ColorSpec, Number, PenState, Turtle, TurtleGraphicsError, Vec2D};

use crate::call::{Call, flag, list, num, text};
use crate::{Program, Thing};

/// Calls a method such as `onclick_with`, which takes a function or `None`.
macro_rules! bind_click {
    ($owner:ident.$method:ident, $program:ident, $call:ident) => {
        match $program.handler($call) {
            Some(run) => $owner.$method(move |x, y| run(&[x, y]), $call.maybe(1), $call.flag(2)),
            None => $owner.$method(None, $call.maybe(1), $call.flag(2)),
        }
    };
}

pub(crate) use bind_click;

/// Python's `*args` for a colour: a string, a triple, or three numbers.
pub struct Colors<'a>(pub &'a [Value]);

impl ColorSpec for Colors<'_> {
    fn resolve(&self, mode: f64) -> Result<String, TurtleGraphicsError> {
        match self.0 {
            [Value::String(name)] => name.resolve(mode),
            [Value::Array(parts)] => Colors(parts).resolve(mode),
            [r, g, b] => (num(r), num(g), num(b)).resolve(mode),
            other => panic!("bad color arguments: {}", json!(other)),
        }
    }
}

impl Program {
    pub(crate) fn on_turtle(&self, turtle: Turtle, call: &Call) -> Value {
        self.ask_turtle(turtle, call).unwrap_or_else(|| self.tell_turtle(turtle, call).into())
    }

    /// Two numbers, a pair, or a turtle.
    fn place(&self, call: &Call) -> Vec2D {
        if let [x, y] = &call.args[..] {
            return Vec2D::new(num(x), num(y));
        }
        match self.thing(call.arg(0)).as_deref() {
            Some(Thing::Turtle(other)) => other.pos(),
            _ => point(call.arg(0)),
        }
    }

    /// The calls that return something.
    fn ask_turtle(&self, t: Turtle, call: &Call) -> Option<Value> {
        Some(match (call.name.as_str(), &call.args[..]) {
            ("distance", _) => json!(t.distance_pos(self.place(call))),
            ("towards", _) => json!(t.towards_pos(self.place(call))),
            ("pos", []) => pair(t.pos()),
            ("xcor", []) => json!(t.xcor()),
            ("ycor", []) => json!(t.ycor()),
            ("heading", []) => json!(t.heading()),
            ("isdown", []) => json!(t.isdown()),
            ("isvisible", []) => json!(t.isvisible()),
            ("filling", []) => json!(t.filling()),
            ("undobufferentries", []) => json!(t.undobufferentries()),
            ("pensize", []) => json!(t.get_pensize()),
            ("speed", []) => json!(t.get_speed()),
            ("color", []) => json!([color(t.get_color().0), color(t.get_color().1)]),
            ("pencolor", []) => color(t.get_pencolor()),
            ("fillcolor", []) => color(t.get_fillcolor()),
            ("pen", []) => pen_to_json(&t.get_pen()),
            ("shape", []) => json!(t.get_shape()),
            ("resizemode", []) => json!(t.get_resizemode()),
            ("shapesize", []) => json!(t.get_shapesize()),
            ("shearfactor", []) => json!(t.get_shearfactor()),
            ("tiltangle", []) => json!(t.get_tiltangle()),
            ("shapetransform", []) => json!(t.get_shapetransform()),
            ("get_shapepoly", []) => t
                .get_shapepoly()
                .map_or(Value::Null, |points| points.into_iter().map(pair).collect()),
            ("get_poly", []) => {
                t.get_poly().map_or(Value::Null, |points| points.into_iter().map(pair).collect())
            }
            _ => return None,
        })
    }

    fn tell_turtle(&self, t: Turtle, call: &Call) {
        let args = &call.args[..];
        match (call.name.as_str(), args) {
            ("forward", _) => t.forward(call.num(0)),
            ("back", _) => t.back(call.num(0)),
            ("left", _) => t.left(call.num(0)),
            ("right", _) => t.right(call.num(0)),
            ("goto", _) => t.goto_pos(self.place(call)),
            ("setx", _) => t.setx(call.num(0)),
            ("sety", _) => t.sety(call.num(0)),
            ("setheading", _) => t.setheading(call.num(0)),
            ("home", _) => t.home(),
            ("teleport", _) => t.teleport_with(call.maybe(0), call.maybe(1), call.flag(2)),
            ("circle", _) => t.circle_with(call.num(0), call.maybe(1), call.maybe(2)),
            ("degrees", _) => t.degrees_with(call.maybe(0)),
            ("radians", _) => t.radians(),
            ("penup", _) => t.penup(),
            ("pendown", _) => t.pendown(),
            ("pensize", _) => t.pensize(call.num(0)),
            ("speed", [Value::String(name)]) => t.speed(name),
            ("speed", _) => t.speed(call.num(0).to_f64()),
            ("color", [_, _]) => t.color_with(Colors(&args[..1]), Colors(&args[1..])),
            ("color", _) => t.color(Colors(args)),
            ("pencolor", _) => t.pencolor(Colors(args)),
            ("fillcolor", _) => t.fillcolor(Colors(args)),
            ("pen", _) => t.pen(changed_pen(t, call)),
            ("begin_fill", _) => t.begin_fill(),
            ("end_fill", _) => t.end_fill(),
            ("begin_poly", _) => t.begin_poly(),
            ("end_poly", _) => t.end_poly(),
            ("dot", [Value::String(_) | Value::Array(_)]) => t.dot_with(None, Colors(args)),
            ("dot", [] | [_]) => t.dot(call.maybe(0)),
            ("dot", _) => t.dot_with(call.maybe(0), Colors(&args[1..])),
            ("write", _) => write(t, call),
            ("stamp", _) => self.keep(&call.creates, Thing::Stamp(t.stamp())),
            // Python ignores a number that names no stamp, which Rust's `Stamp` cannot be.
            ("clearstamp", _) => {
                if let Some(Thing::Stamp(stamp)) = self.thing(call.arg(0)).as_deref() {
                    t.clearstamp(*stamp);
                }
            }
            ("clearstamps", _) => t.clearstamps_with(call.maybe(0)),
            ("hideturtle", _) => t.hideturtle(),
            ("showturtle", _) => t.showturtle(),
            ("shape", _) => t.shape(call.text(0)),
            ("resizemode", _) => t.resizemode(call.text(0)),
            ("shapesize", _) => t.shapesize_with(call.maybe(0), call.maybe(1), call.maybe(2)),
            ("shearfactor", _) => t.shearfactor(call.num(0)),
            ("tilt", _) => t.tilt(call.num(0)),
            ("tiltangle", _) => t.tiltangle(call.num(0)),
            ("shapetransform", _) => {
                t.shapetransform(call.maybe(0), call.maybe(1), call.maybe(2), call.maybe(3))
            }
            ("clear", _) => t.clear(),
            ("reset", _) => t.reset(),
            ("undo", _) => t.undo(),
            ("setundobuffer", _) => t.setundobuffer(call.maybe(0)),
            ("clone", _) => self.keep(&call.creates, Thing::Turtle(t.clone())),
            ("onclick", _) => bind_click!(t.onclick_with, self, call),
            ("onrelease", _) => bind_click!(t.onrelease_with, self, call),
            ("ondrag", _) => bind_click!(t.ondrag_with, self, call),
            ("getturtle", _) => _ = t.getturtle(),
            ("getscreen", _) => _ = t.getscreen(),
            _ => call.unknown(),
        }
    }
}

fn write(t: Turtle, call: &Call) {
    let (arg, move_turtle, align) = (call.text(0), call.flag(1), call.text(2));
    match list(call.arg(3)) {
        [family, size, styles @ ..] => {
            t.write_with(arg, move_turtle, align, (text(family), num(size), text(&json!(styles))))
        }
        [family] => t.write_with(arg, move_turtle, align, (text(family), 0)),
        [] => t.write_with(arg, move_turtle, align, call.text(3).as_str()),
    }
}

fn point(value: &Value) -> Vec2D {
    Vec2D::new(num(&value[0]), num(&value[1]))
}

pub fn points(value: &Value) -> Vec<Vec2D> {
    list(value).iter().map(point).collect()
}

fn pair(Vec2D(x, y): Vec2D) -> Value {
    json!([x, y])
}

pub fn color(color: Color) -> Value {
    match color {
        Color::Name(name) => json!(name),
        Color::Rgb(r, g, b) => json!([r, g, b]),
    }
}

fn pen_to_json(pen: &PenState) -> Value {
    json!({
        "shown": pen.shown, "pendown": pen.pendown, "pencolor": pen.pencolor, "fillcolor": pen.fillcolor,
        "pensize": pen.pensize, "speed": pen.speed, "resizemode": pen.resizemode, "stretchfactor": pen.stretchfactor,
        "shearfactor": pen.shearfactor, "outline": pen.outline, "tilt": pen.tilt,
    })
}

/// The turtle's pen with the settings in the call's dictionary.
fn changed_pen(t: Turtle, call: &Call) -> PenState {
    let mut pen = t.get_pen();
    for (key, value) in call.arg(0).as_object().into_iter().flatten() {
        let color = || {
            Colors(std::slice::from_ref(value))
                .resolve(t.getscreen().get_colormode())
                .unwrap_or_else(|error| panic!("{error}"))
        };
        let number = || num(value).to_f64();
        match key.as_str() {
            "shown" => pen.shown = flag(value),
            "pendown" => pen.pendown = flag(value),
            "pencolor" => pen.pencolor = color(),
            "fillcolor" => pen.fillcolor = color(),
            "pensize" => pen.pensize = number(),
            "speed" => pen.speed = number() as i32,
            "resizemode" => pen.resizemode = text(value).leak(),
            "stretchfactor" if value.is_number() => pen.stretchfactor = (number(), number()),
            "stretchfactor" => pen.stretchfactor = point(value).into(),
            "shearfactor" => pen.shearfactor = number(),
            "outline" => pen.outline = number(),
            "tilt" => pen.tilt = number(),
            _ => panic!("a pen has no {key}"),
        }
    }
    pen
}
