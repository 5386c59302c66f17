//! `replay CASE_DIR OUT_DIR` makes the calls of a recorded Python program through the public API,
//! and writes `results.jsonl` and `picture.png`. conformance/README.md describes the files.

use std::collections::HashSet;
use std::error::Error;
use std::path::{self, Path};
use std::{env, fs};

use calls::{Call, Failure, Program};
use graphics::testing;
use serde_json::{Value, json};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, case, out] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: replay CASE_DIR OUT_DIR".into());
    };
    let out = path::absolute(out)?;
    fs::create_dir_all(&out)?;
    // An image shape is named after its file, so file names must work as they were recorded.
    env::set_current_dir(case)?;
    let mut calls = Vec::new();
    for line in fs::read_to_string("calls.jsonl")?.lines() {
        calls.push((serde_json::from_str(line)?, serde_json::from_str(line)?));
    }

    let mut results = String::new();
    let picture = testing::run("", || {
        let mut replay = Replay {
            program: Program::new(|_, _| ()),
            entries: Default::default(),
            numeric: Default::default(),
        };
        for (call, line) in calls {
            let result = match replay.make(&saving_in(&out, call), &line) {
                Ok(value) => value,
                Err(Failure::Error(message) | Failure::Closed(message)) => {
                    json!({ "error": message })
                }
                // Any error passes for one of Tk's, so a gap in the mapping must not look like one.
                Err(Failure::Unknown(message)) => json!(message),
            };
            results += &format!("{result}\n");
        }
    });
    picture.save(out.join("picture.png"));
    Ok(fs::write(out.join("results.jsonl"), results)?)
}

/// A case is read-only, so the images that it saves go to `out` and are read back from there.
fn saving_in(out: &Path, mut call: Call) -> Call {
    if let Some(file @ Value::String(_)) = call.args.last_mut() {
        let name = Path::new(file.as_str().unwrap_or_default()).file_name().unwrap_or_default();
        let saved = out.join(format!("saved-{}", name.display()));
        if call.name == "save" || call.name == "Image" && saved.exists() {
            *file = json!(saved);
        }
    }
    call
}

struct Replay {
    program: Program,
    entries: Vec<Value>,
    /// The Texts that were given a number, which Python gives back as a number.
    numeric: HashSet<Value>,
}

impl Replay {
    /// `line` has the click or the key that the call received.
    fn make(&mut self, call: &Call, line: &Value) -> Result<Value, Failure> {
        let result = match (line["click"].as_array(), line["key"].as_str()) {
            (Some(pixel), _) => self.click(call, pixel),
            (_, Some(key)) => self.press(call, key),
            _ => self.program.make(call),
        }?;
        let is_entry = self.entries.contains(&call.on);
        match (call.name.as_str(), call.args.last()) {
            ("Entry", _) => self.entries.push(call.creates.clone()),
            ("Text", Some(Value::Number(_))) => _ = self.numeric.insert(call.creates.clone()),
            ("setText", Some(Value::Number(_))) if !is_entry => {
                self.numeric.insert(call.on.clone());
            }
            ("setText", _) => _ = self.numeric.remove(&call.on),
            ("getText", _) if self.numeric.contains(&call.on) => {
                return Ok(json!(result.as_str().and_then(|text| text.parse::<f64>().ok())));
            }
            _ => {}
        }
        Ok(result)
    }

    /// The recorder's clicks pass through entry boxes, which would keep a real one.
    fn click(&self, call: &Call, pixel: &[Value]) -> Result<Value, Failure> {
        testing::send(&format!("click {} {}", pixel[0], pixel[1]));
        if self.entries.is_empty() {
            return self.program.make(call);
        }
        self.program.make(&Call::new(&call.on, "checkMouse", &[]))?;
        let place = self.program.make(&Call::new(&call.on, "toWorld", pixel))?;
        let point = Call::new(&Value::Null, "Point", &[place[0].clone(), place[1].clone()]);
        self.program.make(&Call { creates: call.creates.clone(), ..point })?;
        Ok(place)
    }

    /// The recorder's keys pass by entry boxes, which would type a real one.
    fn press(&self, call: &Call, key: &str) -> Result<Value, Failure> {
        let mut restorers = Vec::new();
        for entry in &self.entries {
            let text = self.program.make(&Call::new(entry, "getText", &[]))?;
            restorers.push(Call::new(entry, "setText", &[text]));
        }
        testing::send(&format!("key {key}"));
        let result = self.program.make(call);
        for restorer in &restorers {
            self.program.make(restorer)?;
        }
        result
    }
}
