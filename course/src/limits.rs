//! Runs a command within limits of time and memory, and leaves none of its processes behind.

use std::collections::BTreeSet;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use process_wrap::std::{ChildWrapper, CommandWrap};
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// Listing the system's processes is too dear to do more often.
const BETWEEN_MEASUREMENTS: Duration = Duration::from_millis(200);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// For a command and all the processes that it starts, together.
#[derive(Clone, Copy)]
pub struct Limits {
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

/// Runs a command with no input.
pub fn run(mut command: Command, limits: Limits) -> Result<Result<ExitStatus, Exceeded>> {
    command.stdin(Stdio::null());
    run_until(command, limits, || None)
}

/// Runs a command with the input that it has. `is_over` is asked often about a further limit.
pub fn run_until(
    command: Command,
    limits: Limits,
    is_over: impl Fn() -> Option<Exceeded>,
) -> Result<Result<ExitStatus, Exceeded>> {
    let name = command.get_program().display().to_string();
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    let mut child = command.spawn().with_context(|| format!("couldn't run {name}"))?;
    let result = watch(&mut *child, limits, is_over);
    // This fails if there is nothing left to kill.
    child.kill().ok();
    result
}

fn watch(
    child: &mut dyn ChildWrapper,
    limits: Limits,
    is_over: impl Fn() -> Option<Exceeded>,
) -> Result<Result<ExitStatus, Exceeded>> {
    let (start, mut measured) = (Instant::now(), Instant::now());
    let Limits { seconds, gibibytes } = limits;
    loop {
        check_interrupt()?;
        if let Some(status) = child.inner_mut().try_wait()? {
            return Ok(Ok(status));
        }
        if let Some(exceeded) = is_over() {
            return Ok(Err(exceeded));
        }
        if start.elapsed().as_secs() >= seconds {
            let message = format!("It was still running after {seconds} seconds.");
            return Ok(Err(Exceeded { outcome: "timed out", message }));
        }
        if measured.elapsed() >= BETWEEN_MEASUREMENTS {
            let memory: u64 =
                family(&processes(), Pid::from_u32(child.id())).map(Process::memory).sum();
            if memory > gibibytes << 30 {
                let message = format!("It used more than {gibibytes} GiB of memory.");
                return Ok(Err(Exceeded { outcome: "too much memory", message }));
            }
            measured = Instant::now();
        }
        thread::sleep(Duration::from_millis(5));
    }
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
