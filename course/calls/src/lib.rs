//! Makes the calls of a Python program through the libraries' public API.
//!
//! The calls come from a recording made on Tk, which proves this mapping, or from the stand-ins
//! of `course compare`, which rely on it. conformance/README.md describes a call.

#![expect(clippy::unit_arg, reason = "a call that returns `()` has the result `null`")]

mod call;
mod screen;
mod shapes;
mod turtles;
mod windows;

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;

use graphics::canvas::Stopped;
use serde_json::Value;

pub use call::Call;
use call::reference;
use shapes::Figure;

thread_local!(static IS_CALLING: Cell<bool> = const { Cell::new(false) });

/// Why a call gave no result.
#[derive(Debug)]
pub enum Failure {
    /// The libraries refused it, with this message.
    Error(String),
    /// Its window is gone, as this says.
    Closed(String),
    /// This crate has no line for the call.
    Unknown(String),
}

/// Runs the program's function of this number, with these arguments.
type Callback = Rc<dyn Fn(u64, &[f64])>;

enum Thing {
    Window(graphics::GraphWin),
    Figure(Figure),
    Turtle(turtle::Turtle),
    Shape(turtle::Shape),
    Stamp(turtle::Stamp),
}

/// The things that a program has made, by their numbers. A number may be used again.
pub struct Program {
    things: RefCell<Vec<Option<Rc<Thing>>>>,
    screen: Cell<Option<turtle::Screen>>,
    callback: Callback,
}

impl Program {
    /// A handler or a timer is a number, which `callback` gets with the handler's arguments.
    /// It may make further calls.
    pub fn new(callback: impl Fn(u64, &[f64]) + 'static) -> Program {
        // The program may well catch the error of a call, so that is not printed.
        let print = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_CALLING.get() {
                print(panic);
            }
        }));
        Program { things: RefCell::default(), screen: Cell::new(None), callback: Rc::new(callback) }
    }

    /// Makes a call, and gives what Python would have returned.
    pub fn make(&self, call: &Call) -> Result<Value, Failure> {
        let was_calling = IS_CALLING.replace(true);
        let result = panic::catch_unwind(AssertUnwindSafe(|| self.dispatch(call)));
        IS_CALLING.set(was_calling);
        result.map_err(failure)
    }

    fn dispatch(&self, call: &Call) -> Value {
        match &call.on {
            Value::Null => self.on_module(call),
            Value::String(_) => self.on_screen(call),
            number => match self.thing(number).as_deref() {
                Some(Thing::Window(win)) => self.on_window(win, call),
                Some(Thing::Figure(figure)) => self.on_figure(figure, call),
                Some(Thing::Turtle(turtle)) => self.on_turtle(*turtle, call),
                Some(Thing::Shape(shape)) => screen::on_shape(shape, call),
                _ => call.unknown(),
            },
        }
    }

    /// The classes, and the functions that are no method.
    fn on_module(&self, call: &Call) -> Value {
        let thing = match call.name.as_str() {
            "update" => return graphics::update_with(call.maybe(0)).into(),
            "sleep" => return graphics::sleep(call.num(0)).into(),
            "time" => return graphics::time().into(),
            "input" => return graphics::input(call.text(0)).into(),
            "GraphWin" => Thing::Window(windows::open(call)),
            "Turtle" => {
                Thing::Turtle(turtle::Turtle::new_with(call.text(0), call.maybe(1), call.flag(2)))
            }
            "Shape" => Thing::Shape(screen::new_shape(call)),
            _ => Thing::Figure(self.new_figure(call)),
        };
        self.keep(&call.creates, thing).into()
    }

    /// What has this number, or what `{"ref": 3}` names.
    fn thing(&self, name: &Value) -> Option<Rc<Thing>> {
        let number = name.as_u64().or_else(|| reference(name))?;
        self.things.borrow().get(number as usize)?.clone()
    }

    /// Keeps a thing if the program has a number for it.
    fn keep(&self, number: &Value, thing: Thing) {
        let Some(number) = number.as_u64().map(|number| number as usize) else { return };
        let mut things = self.things.borrow_mut();
        if things.len() <= number {
            things.resize(number + 1, None);
        }
        things[number] = Some(Rc::new(thing));
    }

    /// The function that is a call's first argument, unless that is `None`.
    fn handler(&self, call: &Call) -> Option<impl Fn(&[f64]) + use<>> {
        let (number, callback) = (call.arg(0).as_u64()?, Rc::clone(&self.callback));
        Some(move |arguments: &[f64]| callback(number, arguments))
    }
}

fn failure(panic: Box<dyn Any + Send>) -> Failure {
    if let Some(message) = panic.downcast_ref::<String>() {
        Failure::Error(message.clone())
    } else if let Some(message) = panic.downcast_ref::<&str>() {
        Failure::Error(message.to_string())
    } else if let Some(Stopped(reason)) = panic.downcast_ref() {
        Failure::Closed(reason.clone())
    } else {
        // What is left is the turtle's way out of a callback whose window has closed.
        panic.downcast().map_or(Failure::Closed(String::new()), |failure| *failure)
    }
}
