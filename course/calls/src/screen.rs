//! The calls of the turtle's screen, and of the shapes that it registers.

use serde_json::{Value, json};
use turtle::{Number, OptionalNumber, Screen, Shape};

use crate::call::Call;
use crate::turtles::{Colors, bind_click, color, points};
use crate::{Program, Thing};

impl Program {
    pub(crate) fn on_screen(&self, call: &Call) -> Value {
        // Only `Screen()` and `Turtle()` open another window once the first is closed.
        let screen = self.screen.get().filter(|_| call.name != "open").unwrap_or_default();
        self.screen.set(Some(screen));
        ask(screen, call).unwrap_or_else(|| self.tell(screen, call).into())
    }

    fn tell(&self, screen: Screen, call: &Call) {
        let args = &call.args[..];
        match (call.name.as_str(), args) {
            ("update", _) => screen.update(),
            ("open", _) => {}
            ("bgcolor", _) => screen.bgcolor(Colors(args)),
            ("bgpic", _) => screen.bgpic(call.text(0)),
            ("colormode", _) => screen.colormode(call.num(0)),
            ("mode", _) => screen.mode(call.text(0)),
            ("delay", _) => screen.delay(call.num(0)),
            ("tracer", _) => screen.tracer_with(call.num(0).to_f64(), call.maybe(1)),
            ("clear", _) => screen.clear(),
            ("reset", _) => screen.reset(),
            ("title", _) => screen.title(call.text(0)),
            ("save", _) => screen.save_with(call.text(0), call.flag(1)),
            ("setup", _) => {
                screen.setup_with(call.maybe(0), call.maybe(1), call.maybe(2), call.maybe(3))
            }
            ("screensize", [_, _, _]) => {
                screen.screensize_with(call.maybe(0), call.maybe(1), Colors(&args[2..]))
            }
            ("screensize", _) => screen.screensize_with(call.maybe(0), call.maybe(1), None),
            ("setworldcoordinates", _) => {
                screen.setworldcoordinates(call.num(0), call.num(1), call.num(2), call.num(3))
            }
            ("register_shape", [_]) => screen.register_shape(call.text(0)),
            ("register_shape", [_, Value::String(file)]) => {
                screen.register_shape_with(call.text(0), file)
            }
            ("register_shape", [_, shape]) => match self.thing(shape).as_deref() {
                Some(Thing::Shape(shape)) => screen.register_shape_with(call.text(0), shape),
                _ => screen.register_shape_with(call.text(0), points(shape)),
            },
            ("mainloop", _) => screen.mainloop(),
            ("exitonclick", _) => screen.exitonclick(),
            ("bye", _) => screen.bye(),
            ("listen", _) => screen.listen(),
            ("onclick", _) => bind_click!(screen.onclick_with, self, call),
            ("onkey", _) => match self.handler(call) {
                Some(run) => screen.onkey(move || run(&[]), call.text(1)),
                None => screen.onkey(None, call.text(1)),
            },
            ("onkeypress", _) => match self.handler(call) {
                Some(run) => screen.onkeypress(move || run(&[]), call.arg(1).as_str()),
                None => screen.onkeypress(None, call.arg(1).as_str()),
            },
            ("ontimer", _) => match self.handler(call) {
                Some(run) => screen.ontimer(move || run(&[]), call.maybe(1)),
                // With no function, Tk only waits.
                None => turtle::sleep(call.num(1).to_f64() / 1000.0),
            },
            _ => call.unknown(),
        }
    }
}

/// The calls that return something.
fn ask(screen: Screen, call: &Call) -> Option<Value> {
    Some(match (call.name.as_str(), &call.args[..]) {
        ("bgcolor", []) => color(screen.get_bgcolor()),
        ("bgpic", []) => json!(screen.get_bgpic()),
        ("colormode", []) => json!(screen.get_colormode()),
        ("mode", []) => json!(screen.get_mode()),
        ("delay", []) => json!(screen.get_delay()),
        ("tracer", _) if call.maybe(0).given().is_none() => json!(screen.get_tracer()),
        ("screensize", []) => json!(screen.get_screensize()),
        ("window_width", []) => json!(screen.window_width()),
        ("window_height", []) => json!(screen.window_height()),
        ("getshapes", []) => json!(screen.getshapes()),
        ("turtles", []) => json!(screen.turtles().len()),
        ("textinput", _) => json!(screen.textinput(call.text(0), call.text(1))),
        ("numinput", _) => {
            let [default, least, most] = [2, 3, 4].map(|index| call.maybe(index));
            json!(screen.numinput_with(call.text(0), call.text(1), default, least, most))
        }
        _ => return None,
    })
}

pub fn new_shape(call: &Call) -> Shape {
    match call.arg(1) {
        Value::Null => Shape::new(call.text(0)),
        Value::String(file) => Shape::new_with(call.text(0), file),
        corners => Shape::new_with(call.text(0), points(corners)),
    }
}

pub fn on_shape(shape: &Shape, call: &Call) -> Value {
    let color = |index| Colors(&call.args[index..=index]);
    match (call.name.as_str(), &call.args[..]) {
        ("addcomponent", [poly, _]) => shape.addcomponent(points(poly), color(1)).into(),
        ("addcomponent", [poly, _, _]) => {
            shape.addcomponent_with(points(poly), color(1), color(2)).into()
        }
        _ => call.unknown(),
    }
}
