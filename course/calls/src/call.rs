//! A call, and its arguments as the libraries take them.

use std::panic;

use graphics::{Number, OptionalNumber};
use serde::Deserialize;
use serde_json::Value;

use crate::Failure;

/// One line of `calls.jsonl`. As a JSON array, it has these fields in this order.
#[derive(Clone, Debug, Deserialize)]
pub struct Call {
    /// The number of the thing called, `"screen"`, or `null` for a class or a function.
    #[serde(default)]
    pub on: Value,
    /// Python's name for the method, class or function.
    #[serde(rename = "call")]
    pub name: String,
    /// In Python's order. Those left off the end are `None`.
    pub args: Vec<Value>,
    /// The number that the program gives to what the call creates, or a list of such.
    #[serde(default, rename = "as")]
    pub creates: Value,
}

/// A number that remembers whether Python had an `int` or a `float`.
#[derive(Clone, Copy)]
pub struct Num(f64, bool);

/// A [`Num`] or Python's `None`.
#[derive(Clone, Copy)]
pub struct MaybeNum(Option<Num>);

impl Number for Num {
    fn to_f64(self) -> f64 {
        self.0
    }

    fn is_float(self) -> bool {
        self.1
    }
}

impl OptionalNumber for MaybeNum {
    fn given(self) -> Option<f64> {
        self.0.map(Num::to_f64)
    }

    fn given_as_float(self) -> bool {
        self.0.is_some_and(Num::is_float)
    }
}

impl Call {
    /// A call that creates nothing.
    pub fn new(on: &Value, name: &str, args: &[Value]) -> Call {
        Call { on: on.clone(), name: name.into(), args: args.into(), creates: Value::Null }
    }

    /// `null` if there is no such argument.
    pub fn arg(&self, index: usize) -> &Value {
        self.args.get(index).unwrap_or(&Value::Null)
    }

    /// An argument as Tk would show it.
    pub fn text(&self, index: usize) -> String {
        text(self.arg(index))
    }

    pub(crate) fn num(&self, index: usize) -> Num {
        num(self.arg(index))
    }

    pub(crate) fn maybe(&self, index: usize) -> MaybeNum {
        MaybeNum((!self.arg(index).is_null()).then(|| self.num(index)))
    }

    pub(crate) fn flag(&self, index: usize) -> bool {
        flag(self.arg(index))
    }

    pub(crate) fn unknown(&self) -> ! {
        panic::resume_unwind(Box::new(Failure::Unknown(format!("there is no line for {self:?}"))))
    }
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Python counts `True` as 1, and Tk reads numbers from strings.
pub fn num(value: &Value) -> Num {
    let number = match value {
        Value::Bool(flag) => Some(f64::from(*flag)),
        Value::String(text) => text.trim().parse().ok(),
        other => other.as_f64(),
    };
    Num(number.unwrap_or_else(|| panic!("expected a number but got {value}")), value.is_f64())
}

/// What Tk shows for a value.
pub fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(words) => words.iter().map(text).collect::<Vec<_>>().join(" "),
        Value::Bool(flag) => u8::from(*flag).to_string(),
        other => other.to_string(),
    }
}

/// Whether Python counts a value as true.
pub fn flag(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::String(text) => !text.is_empty(),
        other => num(other).0 != 0.0,
    }
}

/// The number in `{"ref": 3}`.
pub fn reference(value: &Value) -> Option<u64> {
    value.get("ref")?.as_u64()
}
