//! The terminal, which answers dialogs when there is no display and no script.

use std::io::{self, BufRead, Write};

use crate::canvas::backend::event::Event;
use crate::canvas::backend::interface::Question;
use crate::error::{GraphicsError, Result};

/// A program that asks again whenever it gets no answer is ended after this many.
const MAX_UNANSWERED: u32 = 100;

#[derive(Default)]
pub struct Terminal {
    unanswered: u32,
}

impl Terminal {
    /// An empty line takes the default, and the end of the input is Cancel.
    pub fn answer(&mut self, question: Question) -> Event {
        if !question.complaint.is_empty() {
            println!("{}", question.complaint);
        }
        prompt(&question.prompt);
        match read_line() {
            Ok(line) => Event::Answer(Some(if line.is_empty() { question.default } else { line })),
            Err(_) if self.unanswered == MAX_UNANSWERED => Event::Close,
            Err(_) => {
                self.unanswered += 1;
                println!();
                Event::Answer(None)
            }
        }
    }
}

pub fn prompt(text: &str) {
    print!("{text}");
    io::stdout().flush().ok();
}

pub fn read_line() -> Result<String> {
    let mut bytes = Vec::new();
    if io::stdin().lock().read_until(b'\n', &mut bytes).map_err(GraphicsError::new)? == 0 {
        return Err(GraphicsError::new("EOF when reading a line"));
    }
    let line = String::from_utf8_lossy(&bytes);
    Ok(line.trim_start_matches('\u{feff}').trim_end_matches(['\n', '\r']).to_string())
}
