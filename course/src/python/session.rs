//! Serves one Python program, from its start to its end.

use std::cell::{Cell, RefCell};
use std::panic;
use std::path::Path;
use std::rc::{Rc, Weak};

use calls::{Call, Failure, Program};
use graphics::canvas::{Player, use_backend};
use serde_json::{Value, json};

use super::invent::Inventor;
use super::invent::trial::{Recipe, Trial};
use super::messages::{At, End, Message};
use super::notes::Notes;
use super::process::Python;

/// A program may catch the closing of each window, or the end of its input, this many times.
/// After that it is taken to be in a loop with a bare `except:`.
const CLOSINGS: u32 = 1;
const ENDS_OF_INPUT: u32 = 10;

/// Nothing is borrowed during a call, since a callback comes back here to make more.
pub struct Session {
    python: RefCell<Python>,
    program: Program,
    inventor: Option<RefCell<Inventor>>,
    notes: RefCell<Notes>,
    /// The line of the call that is being made.
    running: Cell<At>,
    closings: Cell<u32>,
    ends_of_input: Cell<u32>,
}

impl Session {
    /// With a recipe, it makes up the input, and returns that too.
    pub fn run(path: &Path, recipe: Option<Recipe>) -> (Notes, Trial) {
        let mut notes = Notes::default();
        let python = match Python::start(path) {
            Ok(python) => RefCell::new(python),
            Err(message) => {
                notes.end = Some(End::NotComparable(None, message));
                return (notes, Trial::default());
            }
        };
        let session = Rc::new_cyclic(|session: &Weak<Session>| {
            let session = Weak::clone(session);
            let program = Program::new(move |function, arguments| {
                session.upgrade().inspect(|session| session.call_back(function, arguments));
            });
            Session {
                python,
                program,
                inventor: recipe.map(|recipe| RefCell::new(Inventor::new(recipe))),
                notes: RefCell::new(notes),
                running: Cell::default(),
                closings: Cell::new(0),
                ends_of_input: Cell::new(0),
            }
        });
        if session.inventor.is_some() {
            let session = Rc::clone(&session);
            use_backend(Player::improvised(move || {
                session.invent(|inventor| inventor.more(&session.program))
            }));
        }
        session.serve(false);
        session.python.borrow_mut().kill();
        let trial = session.invent(|inventor| inventor.finish(&session.notes.borrow()));
        (session.notes.take(), trial)
    }

    /// Does what Python says, until the callback returns or the program ends.
    fn serve(&self, in_callback: bool) {
        // A callback whose window has closed is cut short, though Python has run ahead with it.
        let mut is_cut_short = false;
        while self.notes.borrow().end.is_none() {
            let message = self.python.borrow_mut().receive();
            self.notes.borrow_mut().outcome.handlers.hear(&message);
            self.invent(|inventor| inventor.hear(&message));
            match message {
                _ if self.invent(|inventor| inventor.gives_up()) => {
                    self.notes.borrow_mut().end = Some(End::GivenUp);
                }
                Message::Return => return,
                Message::Call(_, true, _) if is_cut_short => self.reply(json!(["closed", ""])),
                Message::Call(..) | Message::Print(..) if is_cut_short => {}
                Message::Call(at, waits, call) => match self.make(at, &call) {
                    Ok(value) if waits => self.reply(json!(["value", value])),
                    Ok(_) => {}
                    Err(Failure::Closed(_)) if in_callback && !waits => is_cut_short = true,
                    Err(failure) => self.fail(at, waits, failure),
                },
                Message::Print(at, text) => {
                    self.notes.borrow().enter(at);
                    print!("{text}");
                }
                Message::Random(at, name, arguments) => {
                    self.notes.borrow().enter(at);
                    graphics::canvas::record::random(&name, arguments);
                }
                Message::Callers(lines) => self.notes.borrow().callers(&lines),
                Message::Source(source) => self.notes.borrow_mut().never_ran.extend(source.marks),
                Message::Ran(at, ..) => _ = self.notes.borrow_mut().never_ran.remove(&at),
                Message::Turn { .. } | Message::Compared(..) => {}
                Message::File(path) => self.notes.borrow_mut().add_source(&path),
                Message::Read(path) => self.notes.borrow_mut().outcome.files.push(path),
                Message::End(end) => self.notes.borrow_mut().end = Some(end),
            }
        }
    }

    fn make(&self, at: At, call: &Call) -> Result<Value, Failure> {
        self.notes.borrow().enter(at);
        if call.name == "input"
            && let Some(line) = self.invent(|inventor| inventor.line(at, call))
        {
            return Ok(line.into());
        }
        if call.name == "GraphWin" {
            self.closings.set(0);
        }
        let outer = self.running.replace(at);
        self.invent(|inventor| inventor.begin(at, call, &self.program));
        let result = self.program.make(call);
        self.invent(Inventor::end);
        self.running.set(outer);
        result
    }

    fn call_back(&self, function: u64, arguments: &[f64]) {
        self.invent(|inventor| inventor.call_back(function));
        self.reply(json!(["callback", function, arguments]));
        self.serve(true);
        let notes = self.notes.borrow();
        if notes.end.is_some() {
            // Out of the call that ran the callback, which may be `mainloop`.
            panic::resume_unwind(Box::new(()));
        }
        notes.enter(self.running.get());
    }

    /// Raises an exception in Python, or ends the program if it could not have caught one.
    fn fail(&self, at: At, waits: bool, failure: Failure) {
        let notes = &mut *self.notes.borrow_mut();
        let may_catch = |count: &Cell<u32>, most| waits && count.replace(count.get() + 1) < most;
        let end = match failure {
            _ if notes.end.is_some() => return,
            // With no reason, it is only a callback that ends.
            Failure::Closed(reason) if reason.is_empty() || may_catch(&self.closings, CLOSINGS) => {
                return self.reply(json!(["closed", reason]));
            }
            Failure::Closed(_) => End::Closed,
            Failure::Error(message)
                if message.ends_with("EOF when reading a line")
                    && !may_catch(&self.ends_of_input, ENDS_OF_INPUT) =>
            {
                End::OutOfInput(at)
            }
            Failure::Error(message) if waits => return self.reply(json!(["error", message])),
            Failure::Error(message) => {
                eprintln!("{}: {message}", notes.line(at));
                End::Error(at, message)
            }
            Failure::Unknown(message) => End::NotComparable(Some(at), message),
        };
        notes.end = Some(end);
    }

    fn reply(&self, reply: Value) {
        self.python.borrow_mut().send(&reply);
    }

    fn invent<T: Default>(&self, action: impl FnOnce(&mut Inventor) -> T) -> T {
        self.inventor.as_ref().map(|it| action(&mut it.borrow_mut())).unwrap_or_default()
    }
}
