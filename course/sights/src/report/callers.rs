//! Finds the lines that called a line. Python's record has them all. Rust's would be too slow to
//! make so, and they are read from a backtrace in a second run.

use graphics::canvas::record::{Fact, SourceLine};

use crate::running::run::Run;
use crate::running::source::is_library;

/// More than these would bury the line itself.
pub const MOST_CALLERS: usize = 3;

/// The lines that called `line`, the nearest first, by the backtrace of a call or of a panic.
pub fn rust_callers(traced: &Run, line: &SourceLine) -> Vec<SourceLine> {
    let of_the_call = traced.facts().find_map(|fact| match fact {
        Fact::Backtrace(_, text) => Some(text),
        _ => None,
    });
    let mut callers = Vec::new();
    for backtrace in [Some(&traced.errors), of_the_call].into_iter().flatten() {
        // A handler is called by no line of the program, whichever one it has interrupted.
        let texts = backtrace.lines().take_while(|text| !text.contains("::run_callback"));
        let frames = texts.filter_map(|text| own_line(traced, text));
        callers = frames.skip_while(|frame| frame != line).collect();
        if !callers.is_empty() {
            break;
        }
    }
    callers.dedup();
    callers.into_iter().skip(1).take(MOST_CALLERS).collect()
}

/// Reads a backtrace's `at FILE:LINE:COLUMN`, if the file is the program's own. Windows has no columns.
fn own_line(run: &Run, text: &str) -> Option<SourceLine> {
    let (path, after) = text.trim_start().strip_prefix("at ")?.rsplit_once(".rs:")?;
    let path = path.replace('\\', "/") + ".rs";
    let is_it = |name: &&String| path.ends_with(&name.replace('\\', "/")) && !is_library(&path);
    let file = run.sources.0.iter().map(|(name, _)| name).find(is_it)?.clone();
    Some(SourceLine { file, line: after.split(':').next()?.parse().ok()? })
}
