//! `replay CASE_DIR OUT_DIR` makes the calls of a recorded Python program through the public API,
//! and writes `results.jsonl` and `picture.png`. conformance/README.md describes the files.

#![expect(clippy::unit_arg, reason = "a call that returns `()` has the result `null`")]

mod call;
mod graphics_calls;
mod turtle_calls;

use std::error::Error;
use std::panic::{self, AssertUnwindSafe};
use std::path::{self, Path};
use std::{env, fs};

use graphics::testing;
use serde_json::{Value, json};

use crate::call::Call;
use crate::graphics_calls::GraphicsProgram;
use crate::turtle_calls::TurtleProgram;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, case, out] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: replay CASE_DIR OUT_DIR".into());
    };
    let out = path::absolute(out)?;
    fs::create_dir_all(&out)?;
    // An image shape is named after its file, so file names must work as they were recorded.
    env::set_current_dir(case)?;
    let lines = fs::read_to_string("calls.jsonl")?;
    let calls = lines
        .lines()
        .map(|line| serde_json::from_str(line).map(Call))
        .collect::<Result<Vec<_>, _>>()?;

    let mut results = String::new();
    let picture = testing::run("", || results = replay(&calls, &out));
    picture.save(out.join("picture.png"));
    Ok(fs::write(out.join("results.jsonl"), results)?)
}

fn replay(calls: &[Call], out: &Path) -> String {
    let (mut shapes, mut turtles) = (GraphicsProgram::new(out), TurtleProgram::default());
    let report_panic = panic::take_hook();
    panic::set_hook(Box::new(|_| ()));
    let mut results = String::new();
    for call in calls {
        let make = || if turtles.takes(call) { turtles.make(call) } else { shapes.make(call) };
        let result: Value = panic::catch_unwind(AssertUnwindSafe(make)).unwrap_or_else(|panic| {
            let message =
                panic.downcast_ref::<String>().map_or("a panic with no message", String::as_str);
            // Any error passes for one of Tk's, so a gap in this program must not look like one.
            if message.starts_with(call::UNKNOWN) {
                json!(message)
            } else {
                json!({ "error": message })
            }
        });
        results += &format!("{result}\n");
    }
    panic::set_hook(report_panic);
    results
}
