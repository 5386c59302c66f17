//! Keeps a running program within its limits, and reads how it crashed. [`Program`](super::Program),
//! the labs' steps and every command of `course` go through here, so that they all judge alike.

use std::fs::File;
use std::process::ExitStatus;
use std::time::{Duration, Instant};
use std::{env, io, thread};

use crate::canvas::record::SourceLine;

/// What a [`Program`](super::Program) may not exceed.
///
/// ```
/// # use graphics::*;
/// let program = testing::Program::new(env!("CARGO")).time_limit(std::time::Duration::ZERO);
/// assert_eq!(program.run().exceeded, Some(testing::Limit::Time));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// Ten seconds, unless [`Program::time_limit`](super::Program::time_limit) says otherwise.
    Time,
    /// 1 MiB of output.
    Output,
    /// Only the `course` tool measures memory.
    #[doc(hidden)]
    Memory,
    /// The user of the `course` tool has pressed Ctrl-C.
    #[doc(hidden)]
    Interrupt,
}

/// How long a program may run, and how many bytes it may write.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// In real time.
    pub time: Duration,
    /// To its standard output and error together.
    pub bytes: u64,
}

impl Limits {
    /// For a program that runs as it is.
    pub fn plain() -> Limits {
        Limits::new(10, 1)
    }

    /// For one that writes a record too, which takes time and counts as output.
    pub fn recorded() -> Limits {
        Limits::new(30, 128)
    }

    fn new(seconds: u64, mebibytes: u64) -> Limits {
        let set = env::var("GRAPHICS_TIME_LIMIT").ok().and_then(|text| text.trim().parse().ok());
        Limits { time: Duration::from_secs(set.unwrap_or(seconds)), bytes: mebibytes << 20 }
    }

    /// Waits until `try_wait` says that a program has ended, or until it exceeds a limit, in which
    /// case the caller kills it. It writes to `outputs`, and `guard` may name a further limit.
    pub fn watch(
        self,
        mut try_wait: impl FnMut() -> io::Result<Option<ExitStatus>>,
        outputs: &[&File],
        guard: impl Fn() -> Option<Limit>,
    ) -> io::Result<Result<ExitStatus, Limit>> {
        let start = Instant::now();
        while start.elapsed() < self.time {
            let status = try_wait()?;
            let sizes = outputs.iter().map(|file| Ok(file.metadata()?.len()));
            let is_flood = sizes.sum::<io::Result<u64>>()? > self.bytes;
            match (guard().or(is_flood.then_some(Limit::Output)), status) {
                (Some(limit), _) => return Ok(Err(limit)),
                (None, Some(status)) => return Ok(Ok(status)),
                (None, None) => thread::sleep(Duration::from_millis(2)),
            }
        }
        Ok(Err(Limit::Time))
    }
}

/// The line of the last panic in a Rust program's `output`, and the first line of its message.
pub fn last_panic(output: &str) -> Option<(SourceLine, &str)> {
    let mut lines = output.rsplit_once(" panicked at ")?.1.lines();
    // The place is written `FILE:LINE:COLUMN:`.
    let mut parts = lines.next()?.rsplitn(4, ':').skip(2);
    let (line, file) = (parts.next()?.parse().ok()?, parts.next()?.into());
    Some((SourceLine { file, line }, lines.next().unwrap_or_default()))
}
