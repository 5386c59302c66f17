//! Whether each question shows before the program waits for its answer.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use steps::{Check, Step};

use crate::terminal::clicks;

/// Only a program whose question does not show is waited for this long.
const PATIENCE: Duration = Duration::from_secs(5);

/// Types as a person does: each line, with `|` between them, only once its question can be seen.
pub fn expect_each_to_show(step: &mut Step, typed: &str) -> Check {
    let answers = Vec::from_iter(typed.split('|'));
    let unasked = converse(step, &answers).expect("the program can be run in the step's folder");
    let Some(index) = unasked else { return Ok(()) };
    step.doing(match index {
        0 => "ran the program, and waited for its first question".to_string(),
        _ => format!("ran the program, typed {:?}, and waited for a question", &answers[..index]),
    });
    let hint = "`print!` holds its text back until the line is complete, so ask with \
                `input(\" Enter radius: \")`. Or follow it with `std::io::stdout().flush().unwrap()`, \
                which needs `use std::io::Write;`.";
    Err(step.failure("a question on the terminal", "none: it was never flushed", hint))
}

/// The number of the first answer whose question did not show, if there is one.
fn converse(step: &Step, answers: &[&str]) -> io::Result<Option<usize>> {
    let (script, screen) = (step.folder().join("script.txt"), step.folder().join("screen.txt"));
    fs::write(&script, clicks(answers.len()))?;
    let output = File::create(&screen)?;
    let mut command = Command::new(step.program());
    command.current_dir(step.folder()).env("GRAPHICS_SCRIPT", script).env_remove("GRAPHICS_SAVE");
    command.stdin(Stdio::piped()).stdout(output.try_clone()?).stderr(output);
    let mut child = command.spawn()?;
    let unasked = answer_in_turn(&mut child, &screen, answers);
    child.kill()?;
    child.wait()?;
    unasked
}

fn answer_in_turn(child: &mut Child, screen: &Path, answers: &[&str]) -> io::Result<Option<usize>> {
    let mut seen = 0;
    for (index, answer) in answers.iter().enumerate() {
        let start = Instant::now();
        loop {
            // A question is new text that leaves the cursor on its line.
            let text = fs::read(screen)?;
            if text.len() > seen && !text.ends_with(b"\n") {
                seen = text.len();
                break;
            } else if child.try_wait()?.is_some() {
                return Ok(None);
            } else if start.elapsed() > PATIENCE {
                return Ok(Some(index));
            }
            thread::sleep(Duration::from_micros(200));
        }
        // This fails only if the program has just ended.
        writeln!(child.stdin.as_ref().expect("its input is a pipe"), "{answer}").ok();
    }
    Ok(None)
}
