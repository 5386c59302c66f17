//! One line of `calls.jsonl`, and its arguments as the libraries take them.

use graphics::{Number, OptionalNumber};
use serde_json::Value;

/// Starts the message for a call that this program has no line for.
pub const UNKNOWN: &str = "replay does not know";

pub struct Call(pub Value);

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
    pub fn name(&self) -> &str {
        self.0["call"].as_str().unwrap_or_default()
    }

    /// The number of the object called.
    pub fn target(&self) -> Option<u64> {
        self.0["on"].as_u64()
    }

    /// The number that the case gives to what this call creates.
    pub fn creates(&self) -> u64 {
        self.0["as"].as_u64().unwrap_or_default()
    }

    pub fn args(&self) -> &[Value] {
        list(&self.0["args"])
    }

    /// `null` if there is no such argument.
    pub fn arg(&self, index: usize) -> &Value {
        &self.0["args"][index]
    }

    pub fn num(&self, index: usize) -> Num {
        num(self.arg(index))
    }

    pub fn maybe(&self, index: usize) -> MaybeNum {
        MaybeNum((!self.arg(index).is_null()).then(|| self.num(index)))
    }

    pub fn text(&self, index: usize) -> String {
        text(self.arg(index))
    }

    pub fn flag(&self, index: usize) -> bool {
        flag(self.arg(index))
    }

    pub fn unknown(&self) -> ! {
        panic!("{UNKNOWN} {}", self.0)
    }
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Python counts `True` as 1, and Tk reads numbers from strings.
pub fn num(value: &Value) -> Num {
    let number = value
        .as_f64()
        .or(value.as_bool().map(f64::from))
        .or_else(|| value.as_str()?.trim().parse().ok());
    Num(number.unwrap_or_else(|| panic!("{value} is not a number")), value.is_f64())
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
