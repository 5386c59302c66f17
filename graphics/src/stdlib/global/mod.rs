//! Python's `global`.

mod get;
mod read_only;

use std::any::Any;
use std::cell::{Cell, RefCell, RefMut};
use std::collections::BTreeMap;
use std::mem::ManuallyDrop;
use std::panic::Location;
use std::{ptr, thread};

use once_cell::sync::OnceCell;

pub use self::get::Plain;
pub use self::read_only::ReadOnly;
use crate::canvas;
use crate::error::{GraphicsError, OrFail};

thread_local! {
    // Neither the table nor a value is ever dropped. A thread's locals end in no fixed order, so
    // a `Drop` that draws or uses a global could otherwise find the windows or the table gone.
    static SLOTS: ManuallyDrop<RefCell<BTreeMap<usize, &'static dyn Any>>> =
        const { ManuallyDrop::new(RefCell::new(BTreeMap::new())) };
}

/// A variable that every function can read and change. Python: a variable at the top of the file,
/// and `global` in the functions that assign to it.
///
/// ```
/// # use graphics::*;
/// static SCORE: Global<i32> = Global::new(|| 0);
///
/// fn hit() {
///     SCORE.set(SCORE.get() + 1);
/// }
///
/// hit();
/// assert_eq!(SCORE.get(), 1);
/// ```
///
/// It is declared with `static`, not `const` or `let`, and like any `static` it is never dropped.
/// Each test starts with a fresh value. A program cannot share one between `main` and another
/// thread, and is stopped if it tries.
pub struct Global<T>(Variable<T>);

// This leads rustc to the second `get`.
#[doc(hidden)]
impl<T> std::ops::Deref for Global<T> {
    type Target = Variable<T>;

    fn deref(&self) -> &Variable<T> {
        &self.0
    }
}

/// What all threads know of one global.
pub struct Variable<T> {
    first_value: fn() -> T,
    /// Whether the first thread to use it was the main one.
    belongs_to_main: OnceCell<bool>,
}

/// What one thread holds of one global.
struct Slot<T> {
    value: RefCell<Option<T>>,
    borrowed_at: Cell<&'static Location<'static>>,
}

// `&'static self` makes rustc refuse a `const`, which would be a new variable at every use.
impl<T: 'static> Global<T> {
    /// A global that gets its value from `first_value` when it is first used. Python: `name = value`.
    ///
    /// ```
    /// # use graphics::*;
    /// static LIVES: Global<i32> = Global::new(|| 3);
    /// static SHOTS: Global<Vec<Circle>> = Global::new(Vec::new);
    /// assert_eq!(LIVES.get(), 3);
    /// ```
    pub const fn new(first_value: fn() -> T) -> Global<T> {
        Global(Variable { first_value, belongs_to_main: OnceCell::new() })
    }

    /// Gives it a new value. Python: `name = value`, after `global name`.
    ///
    /// ```
    /// # use graphics::*;
    /// static DIRECTION: Global<&str> = Global::new(|| "stop");
    /// DIRECTION.set("up");
    /// assert_eq!(DIRECTION.get(), "up");
    /// ```
    #[track_caller]
    pub fn set(&'static self, value: T) {
        let old = self.borrow().replace(value);
        // Only now, since its `Drop` may use this global.
        drop(old);
    }

    /// Lends the value to `action`, and returns what that returns. Python: `name.append(x)`,
    /// `name[i] = x` or `name.field = x`.
    ///
    /// Keys, clicks and timers wait until `action` is over. If it moved a turtle or updated the
    /// window, they run then. Inside it, the value is reached only through its parameter: using the
    /// same global again ends the program.
    ///
    /// ```
    /// # use graphics::*;
    /// static ROLLS: Global<Vec<i32>> = Global::new(Vec::new);
    /// ROLLS.with(|rolls| rolls.push(6));
    /// assert_eq!(ROLLS.with(|rolls| rolls.len()), 1);
    /// ```
    #[track_caller]
    pub fn with<R>(&'static self, action: impl FnOnce(&mut T) -> R) -> R {
        let result = self.lend(action);
        canvas::catch_up();
        result
    }
}

impl<T: 'static> Variable<T> {
    #[track_caller]
    fn lend<R>(&'static self, action: impl FnOnce(&mut T) -> R) -> R {
        let _hold = canvas::hold_callbacks();
        action(self.borrow().get_or_insert_with(self.first_value))
    }

    #[track_caller]
    fn borrow(&'static self) -> RefMut<'static, Option<T>> {
        canvas::check_stack();
        let slot = self.slot();
        let value = slot.value.try_borrow_mut().map_err(|_| {
            GraphicsError::new(format!(
                "this global is still in use at {} (inside its `with`, use the name between the \
                 bars instead; and its first value cannot be made from itself)",
                slot.borrowed_at.get()
            ))
        });
        let value = value.or_fail();
        slot.borrowed_at.set(Location::caller());
        value
    }

    #[track_caller]
    fn slot(&'static self) -> &'static Slot<T> {
        // No test runs on the main thread, and `testing::run` gives its thread the caller's name.
        let is_main = thread::current().name() == Some("main");
        assert!(
            *self.belongs_to_main.get_or_init(|| is_main) == is_main,
            "another thread has used this global, and threads cannot share one (use `ontimer` \
             instead of a thread, or keep the value in a `std::sync::Mutex`)"
        );
        let key = ptr::from_ref(self).addr();
        let empty = || -> &'static dyn Any {
            let borrowed_at = Cell::new(Location::caller());
            Box::leak(Box::new(Slot::<T> { value: RefCell::new(None), borrowed_at }))
        };
        let slot = SLOTS.with(|slots| *slots.borrow_mut().entry(key).or_insert_with(empty));
        slot.downcast_ref().expect("an address belongs to one global")
    }
}
