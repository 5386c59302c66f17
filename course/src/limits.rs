//! Runs a command within limits of time and memory, and leaves none of its processes behind.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use graphics::testing::{Limit, Limits};
use process_wrap::std::CommandWrap;
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// Listing the system's processes is too dear to do more often.
const BETWEEN_MEASUREMENTS: Duration = Duration::from_millis(200);

/// The memory that a student's program may use, in every command.
pub const PROGRAM_GIBIBYTES: u64 = 2;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// What a command and all the processes that it starts may use, together.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub seconds: u64,
    pub gibibytes: u64,
}

/// The limit that a command was killed for.
pub struct Exceeded {
    /// For the table of grades.
    pub outcome: &'static str,
    pub message: String,
}

/// While it lives, Ctrl-C makes [`run`] fail. Dropping it kills whatever was started and still runs.
pub struct Supervisor;

impl Supervisor {
    pub fn new() -> Result<Supervisor> {
        match ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed)) {
            // An earlier supervisor's handler is still there.
            Ok(()) | Err(ctrlc::Error::MultipleHandlers) => {}
            Err(error) => return Err(error.into()),
        }
        // A process that has left its group then stays our descendant when its parent ends.
        #[cfg(target_os = "linux")]
        nix::sys::prctl::set_child_subreaper(true)?;
        Ok(Supervisor)
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        let (system, me) = (processes(), Pid::from_u32(std::process::id()));
        for process in family(&system, me).filter(|process| process.pid() != me) {
            process.kill();
        }
    }
}

/// Fails once Ctrl-C has been pressed under a [`Supervisor`].
pub fn check_interrupt() -> Result<()> {
    ensure!(!INTERRUPTED.load(Ordering::Relaxed), "interrupted");
    Ok(())
}

/// What `sights` cannot find out by itself: whether Ctrl-C has been pressed, or whether the
/// program with this process id uses too much memory.
pub fn guard(process: Option<u32>) -> Option<Limit> {
    exceeded(process, PROGRAM_GIBIBYTES)
}

fn exceeded(process: Option<u32>, gibibytes: u64) -> Option<Limit> {
    thread_local!(static MEASURED: Cell<Instant> = Cell::new(Instant::now()));
    if INTERRUPTED.load(Ordering::Relaxed) {
        return Some(Limit::Interrupt);
    }
    let root = process.filter(|_| MEASURED.get().elapsed() >= BETWEEN_MEASUREMENTS)?;
    let memory: u64 = family(&processes(), Pid::from_u32(root)).map(Process::memory).sum();
    MEASURED.set(Instant::now());
    (memory > gibibytes << 30).then_some(Limit::Memory)
}

/// Runs a command with no input.
pub fn run(mut command: Command, allowance: Allowance) -> Result<Result<ExitStatus, Exceeded>> {
    let Allowance { seconds, gibibytes } = allowance;
    let name = command.get_program().display().to_string();
    command.stdin(Stdio::null());
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    let mut child = command.spawn().with_context(|| format!("couldn't run {name}"))?;
    let (id, time) = (child.id(), Duration::from_secs(seconds));
    let (try_wait, guard) = (|| child.inner_mut().try_wait(), || exceeded(Some(id), gibibytes));
    let status = Limits { time, bytes: u64::MAX }.watch(try_wait, &[], guard);
    // This fails if there is nothing left to kill.
    child.kill().ok();
    check_interrupt()?;
    Ok(status?.map_err(|limit| {
        let (outcome, message) = match limit {
            Limit::Time => ("timed out", format!("It was still running after {seconds} seconds.")),
            _ => ("too much memory", format!("It used more than {gibibytes} GiB of memory.")),
        };
        Exceeded { outcome, message }
    }))
}

fn processes() -> System {
    let mut system = System::new();
    let details = ProcessRefreshKind::nothing().with_memory().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, details);
    system
}

/// The process `root` and its descendants.
fn family(system: &System, root: Pid) -> impl Iterator<Item = &Process> {
    let (mut found, mut waiting) = (BTreeSet::new(), Vec::from_iter(system.process(root)));
    while let Some(parent) = waiting.pop() {
        if found.insert(parent.pid()) {
            // On Windows a process keeps the id of a parent that has ended, and ids are used again.
            waiting.extend(system.processes().values().filter(|process| {
                process.parent() == Some(parent.pid())
                    && process.start_time() >= parent.start_time()
            }));
        }
    }
    found.into_iter().filter_map(|pid| system.process(pid))
}
