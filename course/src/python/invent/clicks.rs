//! Where to click. Much of a window does nothing, so most clicks go to what is drawn in it.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;

use calls::{Call, Program};
use fastrand::Rng;
use serde_json::{Value, json};

type Pixel = (f64, f64);

/// Text with one of these words is a button to keep clear of, by this many pixels, until the end.
const QUITTING: [&str; 2] = ["quit", "exit"];
const CLEARANCE: f64 = 60.0;

/// Many an animation runs until a click, so that comes only after this many waits.
const POLLS_LET_PASS: u32 = 4;

/// The turtle's world coordinates leave this many pixels free on each side.
const WORLD_MARGIN: f64 = 10.0;

#[derive(Default)]
pub struct Clicks {
    /// The GraphWin that last took clicks. If there is none, they go to the turtle's screen.
    window: Option<Value>,
    was_polled: bool,
    polls_let_pass: u32,
    has_handler: bool,
    /// The window of each shape that is drawn.
    drawn: BTreeMap<u64, Value>,
    entries: BTreeSet<u64>,
    has_new_entry: bool,
    turtles: Vec<Value>,
    /// The handlers of the turtles and of the screen: whose each is, its method and its button.
    bound: BTreeSet<(Option<u64>, String, u64)>,
    world: Option<[f64; 4]>,
    exits_on_click: bool,
    has_left: bool,
}

impl Clicks {
    pub fn watch(&mut self, call: &Call) {
        let on = call.on.as_u64();
        match (call.name.as_str(), on) {
            ("draw", Some(shape)) => {
                self.drawn.insert(shape, call.arg(0).clone());
                self.has_new_entry |= self.entries.contains(&shape);
            }
            ("undraw", Some(shape)) => _ = self.drawn.remove(&shape),
            ("close", _) => self.drawn.retain(|_, window| *window != call.on),
            ("getMouse" | "checkMouse" | "setMouseHandler", _) => {
                self.window = Some(call.on.clone());
                self.was_polled |= call.name == "checkMouse";
                self.has_handler |= call.name == "setMouseHandler";
            }
            ("Entry", _) => self.entries.extend(call.creates.as_u64()),
            ("Turtle", _) => self.turtles.push(call.creates.clone()),
            ("onclick" | "onrelease" | "ondrag", _) => {
                let binding = (on, call.name.clone(), call.arg(1).as_u64().unwrap_or(1));
                _ = match call.arg(0).is_null() {
                    true => self.bound.remove(&binding),
                    false => self.bound.insert(binding),
                };
            }
            ("exitonclick", _) => self.exits_on_click = true,
            ("clear", None) => self.bound.clear(),
            ("mode", None) if !call.args.is_empty() => self.world = None,
            ("setworldcoordinates", _) => {
                self.world = Some([0, 1, 2, 3].map(|at| call.arg(at).as_f64().unwrap_or_default()));
            }
            // The number of an entry box may be used again.
            _ => _ = call.creates.as_u64().map(|number| self.entries.remove(&number)),
        }
    }

    /// Whether the program has handlers, or has polled since this was last asked.
    pub fn take_interest(&mut self) -> bool {
        let is_bound = !self.bound.is_empty() && !self.exits_on_click;
        let was_polled = mem::take(&mut self.was_polled);
        self.polls_let_pass += u32::from(was_polled);
        (was_polled && self.polls_let_pass > POLLS_LET_PASS) || self.has_handler || is_bound
    }

    /// How many entry boxes to type into now: all when one is new, and now and then again.
    pub fn entries_to_fill(&mut self, dice: &mut Rng) -> usize {
        let is_time = mem::take(&mut self.has_new_entry) || dice.u8(..4) == 0;
        self.entries.iter().filter(|entry| is_time && self.drawn.contains_key(entry)).count()
    }

    pub fn click(&self, program: &Program, dice: &mut Rng) -> String {
        let view = View { program, clicks: self };
        let (turtle, method, button) = dice.choice(&self.bound).cloned().unwrap_or_default();
        let quits = view.quit_buttons();
        let is_clear =
            |(x, y): &Pixel| quits.iter().all(|at| (at.0 - x).hypot(at.1 - y) > CLEARANCE);
        let anywhere = (0..10).map(|_| view.somewhere(dice)).find(is_clear).unwrap_or_default();
        let (x, y) = turtle.and_then(|turtle| view.turtle(&json!(turtle))).unwrap_or(anywhere);
        match (method.as_str(), button) {
            ("ondrag", _) => format!("drag {x} {y} {} {}\n", anywhere.0, anywhere.1),
            (_, 2 | 3) => format!("click {x} {y} {button}\n"),
            _ => format!("click {x} {y}\n"),
        }
    }

    /// The one click that ends the program, if there is one.
    pub fn farewell(&mut self, takes_clicks: bool, program: &Program) -> Option<String> {
        let quit = View { program, clicks: self }.quit_buttons().pop().filter(|_| takes_clicks);
        let (x, y) = quit.or(self.exits_on_click.then_some((10.0, 10.0)))?;
        (!mem::replace(&mut self.has_left, true)).then(|| format!("click {x} {y}\n"))
    }
}

/// Asks the libraries where things are, with calls that change nothing and take no time.
struct View<'a> {
    program: &'a Program,
    clicks: &'a Clicks,
}

impl View<'_> {
    fn somewhere(&self, dice: &mut Rng) -> Pixel {
        let (width, height) = self.size();
        let thing = match self.clicks.window {
            Some(_) => dice.choice(self.shapes()).and_then(|shape| self.middle(&shape)),
            None => dice.choice(&self.clicks.turtles).and_then(|turtle| self.turtle(turtle)),
        };
        // The sum of two throws favours the middle of the window, where a turtle's board is.
        let mut across = |side: f64| ((dice.f64() + dice.f64()) / 2.0 * side).floor();
        let anywhere = (across(width), across(height));
        let chance = if self.clicks.window.is_some() { 6 } else { 2 };
        thing.filter(|_| dice.u8(..10) < chance).unwrap_or(anywhere)
    }

    fn quit_buttons(&self) -> Vec<Pixel> {
        let says_quit = |shape: &Value| {
            let text = self.ask(shape, "getText", &[]).as_str().unwrap_or_default().to_lowercase();
            text.len() < 12 && QUITTING.iter().any(|word| text.contains(word))
        };
        self.shapes().into_iter().filter(says_quit).filter_map(|it| self.middle(&it)).collect()
    }

    /// The newest of those in the window, except for entry boxes, which would keep the click.
    fn shapes(&self) -> Vec<Value> {
        let Clicks { drawn, window, entries, .. } = self.clicks;
        let here = drawn.iter().rev().filter(|(_, of)| Some(*of) == window.as_ref());
        here.filter(|(it, _)| !entries.contains(it)).take(200).map(|(it, _)| json!(it)).collect()
    }

    fn middle(&self, shape: &Value) -> Option<Pixel> {
        let getters = ["getCenter", "getAnchor"].into_iter();
        let (x, y) = getters.filter_map(|getter| pair(self.ask(shape, getter, &[]))).next()?;
        self.inside(pair(self.ask(
            self.clicks.window.as_ref()?,
            "toScreen",
            &[x.into(), y.into()],
        ))?)
    }

    fn turtle(&self, turtle: &Value) -> Option<Pixel> {
        let ((x, y), (width, height)) = (pair(self.ask(turtle, "pos", &[]))?, self.size());
        let along = |share: f64, side: f64| WORLD_MARGIN + share * (side - 2.0 * WORLD_MARGIN);
        self.inside(match self.clicks.world {
            Some([left, bottom, right, top]) => (
                along((x - left) / (right - left), width),
                along((top - y) / (top - bottom), height),
            ),
            None => (width / 2.0 + x, height / 2.0 - y),
        })
    }

    fn inside(&self, (x, y): Pixel) -> Option<Pixel> {
        let (width, height) = self.size();
        ((0.0..width).contains(&x) && (0.0..height).contains(&y)).then(|| (x.floor(), y.floor()))
    }

    fn size(&self) -> Pixel {
        let (on, getters) = match &self.clicks.window {
            Some(window) => (window, ["getWidth", "getHeight"]),
            None => (&json!("screen"), ["window_width", "window_height"]),
        };
        getters.map(|getter| self.ask(on, getter, &[]).as_f64().unwrap_or_default()).into()
    }

    /// `null` if the thing has no such method.
    fn ask(&self, on: &Value, getter: &str, args: &[Value]) -> Value {
        self.program.make(&Call::new(on, getter, args)).unwrap_or_default()
    }
}

fn pair(value: Value) -> Option<Pixel> {
    value[0].as_f64().zip(value[1].as_f64())
}
