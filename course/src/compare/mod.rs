//! `course compare` plays a Python program and its translation with the same input, and reports
//! the first thing that a person would see differ. docs/compare.md is its manual.

mod original;
mod translation;
mod workplace;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use sights::{Difference, Verdict};

use crate::limits::Supervisor;
pub use original::{Options, Original};
use translation::Translation;

const DEFAULT_OUT: &str = "compared";
const PICTURES: [&str; 2] = ["python.png", "rust.png"];
const PAGE: &str = "index.html";

#[derive(clap::Args)]
pub struct Args {
    /// The Python program
    program: PathBuf,
    /// Its translation: a crate's folder, or a built program
    rust: PathBuf,
    #[command(flatten)]
    options: Options,
    /// Where to write the pictures, the page and a made-up script [default: compared]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn run(Args { program, rust, options, out }: Args) -> Result<ExitCode> {
    let _supervisor = Supervisor::new()?;
    let original = Original::play(&program, &options)?;
    let translation = Translation::find(&rust, &program)?;
    let verdict = translation.judge(&original)?;

    let dir = out.clone().unwrap_or(DEFAULT_OUT.into());
    let unwritable = || format!("couldn't write to {}", dir.display());
    let mut report = match &verdict {
        Verdict::Same(agreement) => {
            remove_page(&dir).with_context(unwritable)?;
            [agreement.to_string()].into_iter().chain(original.remarks()).collect()
        }
        Verdict::Different(difference) => {
            write_page(&dir, &program, difference).with_context(unwritable)?;
            vec![
                format!("{difference}\n"),
                format!("See them side by side in {}.", dir.join(PAGE).display()),
            ]
        }
    };
    if let Some(script) = original.made_up_script()?
        && (out.is_some() || original.run.took_input())
    {
        let path = dir.join(program.with_extension("script").file_name().unwrap_or_default());
        fs::create_dir_all(&dir)
            .and_then(|()| fs::write(&path, script))
            .with_context(unwritable)?;
        if original.run.took_input() {
            report.push(format!("The input was made up, and is saved in {}.", path.display()));
        }
    }
    // The exit code is the answer, even if no one reads the report to its end.
    writeln!(io::stdout(), "{}", report.join("\n")).ok();
    Ok(ExitCode::from(u8::from(matches!(verdict, Verdict::Different(_)))))
}

fn write_page(dir: &Path, program: &Path, difference: &Difference) -> io::Result<()> {
    fs::create_dir_all(dir)?;
    difference.save_pictures(dir)?;
    fs::write(dir.join(PAGE), sights::page(&program.display().to_string(), &difference.html()))
}

/// A page left by an earlier run would show a difference that has been mended.
fn remove_page(dir: &Path) -> io::Result<()> {
    let files = [PAGE, PICTURES[0], PICTURES[1]].map(|name| dir.join(name));
    if files.iter().all(|file| file.is_file()) {
        files.iter().try_for_each(fs::remove_file)?;
    }
    Ok(())
}
