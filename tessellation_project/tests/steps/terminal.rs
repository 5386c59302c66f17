//! Types to the program, and reads its output as a terminal would show it.

use graphics::testing::ProgramRun;
use steps::{Check, Step};

const EXACTLY: &str = "Match the samples exactly. A question starts with a space, ends with a \
                       colon and a space, and is answered on the same line.";

/// One run of the program.
pub struct Session {
    pub run: ProgramRun,
    /// The output, with each answer after its question.
    pub screen: String,
}

impl Session {
    /// Types these lines, in which `|` stands for Enter, and plays `script` to the windows.
    pub fn new(step: &mut Step, typed: &str, script: &str) -> Session {
        let lines = Vec::from_iter(typed.split('|'));
        step.doing(format!(
            "ran the program, and typed {}",
            format!("{lines:?}").trim_matches(['[', ']'])
        ));
        let run = step.try_run(script, &(lines.join("\n") + "\n"));
        let (mut screen, mut rest) = (String::new(), run.output.as_str());
        for answer in lines {
            let Some(end) = end_of_question(rest) else { break };
            screen += &format!("{}{answer}\n", &rest[..end]);
            rest = &rest[end..];
        }
        Session { screen: screen + rest, run }
    }

    /// The lines from the first selection to the next menu.
    pub fn after_selection(&self) -> String {
        let lines = self.screen.lines().skip_while(|line| !line.contains("Enter selection"));
        let lines = lines.skip(1).take_while(|line| !line.starts_with("--"));
        Vec::from_iter(lines).join("\n").trim_end().to_string()
    }

    /// Fails unless the program gave a window for each of `count` drawings.
    pub fn expect_windows(&self, step: &Step, count: usize) -> Check {
        let hint = "Open one new window for each drawing, once its numbers are known to be good.";
        step.expect_eq("the number of windows", count, self.run.pictures.len(), hint)
    }
}

fn end_of_question(output: &str) -> Option<usize> {
    let start = output.find("Enter ")?;
    let colon = start + output[start..].lines().next()?.find(':')?;
    Some(colon + if output[colon..].starts_with(": ") { 2 } else { 1 })
}

/// Fails at the first line that differs. Spaces at the end of a line cannot be seen, and do not count.
pub fn expect_text(step: &Step, what: &str, expected: &str, got: &str) -> Check {
    let [mut expected, mut got] =
        [expected, got].map(|text| text.trim_end().lines().map(str::trim_end));
    for number in 1.. {
        let pair = [expected.next(), got.next()];
        if pair == [None, None] {
            break;
        }
        let [wanted, found] = pair.map(|line| match line {
            Some(line) => format!("line {number} {what}: {line:?}"),
            None => format!("no line {number} {what}"),
        });
        step.expect(pair[0] == pair[1], wanted, found, EXACTLY)?;
    }
    Ok(())
}
