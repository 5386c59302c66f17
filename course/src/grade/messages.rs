//! What cargo says of a build, in its JSON.

use std::path::Path;

use serde_json::Value;

const MOST_LINES: usize = 40;
const NO_FILE_FOR_MODULE: &str = "E0583";
/// The errors for a built library that is missing, stale or damaged.
const ABOUT_LIBRARIES: [&str; 4] = ["E0460", "E0463", "E0514", "E0786"];

pub struct Messages(Vec<Value>);

/// The compiler's errors in a student's source.
pub struct Refusal {
    pub errors: String,
    /// The first of them, in one line.
    pub summary: String,
    pub lacks_a_file: bool,
}

impl Messages {
    pub fn new(printed: &str) -> Messages {
        Messages(printed.lines().flat_map(serde_json::from_str).collect())
    }

    /// A target's executable, and all its files, of which that is one.
    pub fn executable(&self, kind: &str, name: &str) -> Option<(&Path, Vec<&Path>)> {
        let is_it = |m: &&Value| m["target"]["kind"][0] == kind && m["target"]["name"] == name;
        let built = self.0.iter().filter(is_it).find(|it| it["executable"].is_string())?;
        let files = built["filenames"].as_array()?.iter().filter_map(Value::as_str);
        Some((Path::new(built["executable"].as_str()?), files.map(Path::new).collect()))
    }

    /// The start of the compiler's errors, as it prints them.
    pub fn errors(&self) -> String {
        let texts = self.each_error().filter_map(|it| it["message"]["rendered"].as_str());
        texts.flat_map(|text| text.split_inclusive('\n')).take(MOST_LINES).collect()
    }

    /// There is none if the first error may be this machine's, as the linker's are.
    pub fn refusal(&self) -> Option<Refusal> {
        let first = self.each_error().next()?;
        let error = &first["message"];
        let (words, code) = (error["message"].as_str()?, error["code"]["code"].as_str());
        let span = error["spans"].as_array()?.iter().find(|span| span["is_primary"] == true);
        let is_students = Path::new(first["manifest_path"].as_str()?).ends_with("crate/Cargo.toml")
            && code.map_or(span.is_some(), |code| !ABOUT_LIBRARIES.contains(&code))
            // The compiler gives this error no code.
            && !words.starts_with("couldn't read");
        let place = span.and_then(|it| Some((it["file_name"].as_str()?, &it["line_start"])));
        is_students.then(|| Refusal {
            errors: self.errors(),
            summary: place
                .map_or(words.into(), |(file, line)| format!("{words}, at {file}:{line}")),
            lacks_a_file: self
                .each_error()
                .any(|it| it["message"]["code"]["code"] == NO_FILE_FOR_MODULE),
        })
    }

    fn each_error(&self) -> impl Iterator<Item = &Value> {
        self.0.iter().filter(|it| it["message"]["level"] == "error")
    }
}
