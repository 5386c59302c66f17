//! Where to click. Much of a window does nothing, so most clicks go to what is drawn in it.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;

use calls::{Call, Program};
use serde_json::{Value, json};

use super::taste::Taste;
use super::trial::{Gesture, Pixel};

/// The turtle's world coordinates leave this many pixels free on each side.
const WORLD_MARGIN: f64 = 10.0;

#[derive(Default)]
pub struct Clicks {
    /// The GraphWin that last took clicks. If there is none, they go to the turtle's screen.
    window: Option<Value>,
    was_polled: bool,
    has_handler: bool,
    /// The window of each shape that is drawn.
    drawn: BTreeMap<u64, Value>,
    entries: BTreeSet<u64>,
    /// How many entry boxes are still to be typed into before the next click.
    unfilled: usize,
    turtles: Vec<Value>,
    /// Where turtles have written, which may be on a button.
    labels: BTreeSet<(u32, u32)>,
    /// The handlers of the turtles and of the screen: whose each is, its method and its button.
    bound: BTreeSet<(Option<u64>, String, u64)>,
    world: Option<[f64; 4]>,
    exits_on_click: bool,
}

impl Clicks {
    pub fn watch(&mut self, call: &Call, program: &Program) {
        let on = call.on.as_u64();
        match (call.name.as_str(), on) {
            ("draw", Some(shape)) => {
                self.drawn.insert(shape, call.arg(0).clone());
                self.unfilled += usize::from(self.entries.contains(&shape));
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
            ("write", _) => {
                let at = View { program, clicks: self }.turtle(&call.on);
                // The text stands above the turtle, and mostly to its right.
                self.labels.extend(at.map(|(x, y)| (x as u32 + 3, (y - 8.0) as u32)));
            }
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
        mem::take(&mut self.was_polled) || self.has_handler || is_bound
    }

    pub fn is_inside(&self, at: Pixel, program: &Program) -> bool {
        View { program, clicks: self }.inside(at).is_some()
    }

    /// Whether a click would now end the program. It says so only once.
    pub fn take_exit(&mut self) -> bool {
        mem::take(&mut self.exits_on_click)
    }

    /// Whether to type into the next entry box: into each new one, and now and then into all again.
    pub fn take_entry(&mut self, taste: &mut Taste) -> bool {
        let shown = self.entries.iter().filter(|entry| self.drawn.contains_key(entry)).count();
        let unfilled = self.unfilled.min(shown);
        self.unfilled = match unfilled {
            0 if taste.chance(4) => shown,
            _ => unfilled.saturating_sub(1),
        };
        unfilled > 0
    }

    pub fn click(&self, program: &Program, taste: &mut Taste) -> Gesture {
        let view = View { program, clicks: self };
        let bound = taste.dice.choice(&self.bound).cloned();
        let (turtle, method, button) = bound.unwrap_or((None, String::new(), 1));
        let anywhere = view.somewhere(taste);
        let at = turtle.and_then(|turtle| view.turtle(&json!(turtle))).unwrap_or(anywhere);
        match method.as_str() {
            "ondrag" => Gesture::Drag(at, anywhere),
            _ => Gesture::Click(at, button.clamp(1, 3)),
        }
    }
}

/// Asks the libraries where things are, with calls that change nothing and take no time.
struct View<'a> {
    program: &'a Program,
    clicks: &'a Clicks,
}

impl View<'_> {
    fn somewhere(&self, taste: &mut Taste) -> Pixel {
        let ((width, height), dice) = (self.size(), &mut taste.dice);
        let (thing, tenths) = match self.clicks.window {
            Some(_) => (dice.choice(self.shapes()).and_then(|shape| self.middle(&shape)), 6),
            None if dice.bool() => {
                (dice.choice(&self.clicks.labels).map(|&(x, y)| (x.into(), y.into())), 6)
            }
            None => (dice.choice(&self.clicks.turtles).and_then(|turtle| self.turtle(turtle)), 4),
        };
        // The sum of two throws favours the middle of the window, where a turtle's board is.
        let mut across = |side: f64| ((dice.f64() + dice.f64()) / 2.0 * side).floor();
        let anywhere = (across(width), across(height));
        thing
            .filter(|(x, y)| taste.chance(tenths) && taste.likes(&format!("{x} {y}")))
            .unwrap_or(anywhere)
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
