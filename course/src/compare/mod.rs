//! `course compare` plays a Python program and its translation with the same input, and reports
//! the first thing that a person would see differ. docs/compare.md is its manual.

mod out;
mod translation;

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result, ensure};
use sights::{Agreement, Difference, Verdict};

use self::out::Out;
use self::translation::Translation;
use crate::limits::Supervisor;
use crate::original::given::Options;
use crate::original::{Original, Played};
use crate::parallel::{cores, in_parallel};

#[derive(clap::Args)]
pub struct Args {
    /// The Python program
    program: PathBuf,
    /// Its translation: a crate's folder, a built program, or another Python program
    other: PathBuf,
    #[command(flatten)]
    options: Options,
    /// Where to write the page, the pictures and the made-up plays [default: compared]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn run(Args { program, other, options, out }: Args) -> Result<ExitCode> {
    let _supervisor = Supervisor::new()?;
    let original = Original::play(&program, &options, false)?;
    let mut translation = Translation::find(&other, &original.python)?;
    let verdicts = judge(&original, &mut translation)?;

    let dir = out.clone().unwrap_or("compared".into());
    let unwritable = || format!("couldn't write in {}", dir.display());
    let folder = Out::open(&dir).with_context(unwritable)?;
    for played in original.plays.iter().filter(|it| it.is_made_up && out.is_some()) {
        folder.save_play(&played.play).with_context(unwritable)?;
    }
    let mut agreements = Vec::new();
    for (played, verdict) in verdicts {
        match verdict {
            Verdict::Same(_) if played.flaw.is_some() => {}
            Verdict::Same(agreement) => agreements.push((played, agreement)),
            Verdict::Different(difference) => {
                let report = different(&original, played, &difference, &folder);
                return Ok(say(&report.with_context(unwritable)?, 1));
            }
        }
    }
    let problem = original.first_problem().unwrap_or_default();
    ensure!(!agreements.is_empty(), "{problem}\nUp to there, the two show the same.");
    Ok(say(&[same(&agreements), original.remarks()].concat(), 0))
}

/// The verdicts in the order of the plays. Those after the first difference may be lacking.
fn judge<'a>(
    original: &'a Original,
    translation: &mut Translation,
) -> Result<Vec<(&'a Played, Verdict)>> {
    let plays = Vec::from_iter(original.plays.iter().filter(|it| it.can_be_judged()).enumerate());
    loop {
        let first_difference = AtomicUsize::new(usize::MAX);
        let judged = in_parallel(&plays, cores(), |&(index, played)| {
            if index > first_difference.load(Ordering::Relaxed) {
                return Ok(None);
            }
            let (verdict, files) = translation.judge(played)?;
            if let Verdict::Different(_) = verdict {
                first_difference.fetch_min(index, Ordering::Relaxed);
            }
            Ok(Some(((played, verdict), files)))
        })?;
        let (verdicts, files): (_, Vec<_>) = judged.into_iter().flatten().unzip();
        // A file that had to be fetched during a run would count as one that the run wrote.
        if !translation.belongings.add(files.iter().flatten()) {
            return Ok(verdicts);
        }
    }
}

fn same(agreements: &[(&Played, Agreement)]) -> Vec<String> {
    if let [(_, agreement)] = agreements {
        return vec![agreement.to_string()];
    }
    let mut report = vec![format!("The same in all {} plays.", agreements.len())];
    let mut notes = BTreeSet::new();
    for (played, agreement) in agreements {
        report.push(format!("    {}: played {}.", played.play.name, agreement.played));
        let new_notes = agreement.notes.iter().filter(|note| notes.insert(*note));
        report.extend(new_notes.map(|note| format!("        {note}")));
    }
    report
}

fn different(
    original: &Original,
    played @ Played { play, is_made_up, flaw, .. }: &Played,
    difference: &Difference,
    folder: &Out,
) -> Result<Vec<String>> {
    let title = format!("{}, in the play {}", original.python.program.display(), play.name);
    let page = folder.save_page(&title, difference)?;
    let mut report = vec![format!("{difference}\n")];
    report.extend(flaw.iter().map(|flaw| format!("In this play, {}", flaw.problem)));
    if !is_made_up {
        report.push(format!("This is the play {}.", play.name));
    } else if original.plays.len() > 1 || !play.input.is_empty() || played.run()?.took_input() {
        let (name, script) = (&play.name, folder.save_play(play)?);
        let script = script.display();
        report.push(format!("This is the play {name}. To play it alone, add `--script {script}`."));
    }
    report.push(format!("See them side by side in {}.", page.display()));
    Ok(report)
}

/// The exit code is the answer, even if no one reads the report to its end.
fn say(report: &[String], exit_code: u8) -> ExitCode {
    writeln!(io::stdout(), "{}", report.join("\n")).ok();
    exit_code.into()
}
