//! What a step's checks work with.

use std::fmt::{Debug, Display};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use graphics::testing::{Picture, Program, ProgramRun};

use crate::{Check, Failure};

const DID: &str = "did.txt";

/// One step under way. It remembers what was done last and what that drew, for a failure to tell.
pub struct Step {
    program: PathBuf,
    folder: PathBuf,
    picture: Option<Picture>,
    runs: usize,
    shown: usize,
}

impl Step {
    /// A step that judges `program`. Empties `folder`, and keeps its files there.
    pub fn new(program: PathBuf, folder: PathBuf) -> Step {
        fs::remove_dir_all(&folder).ok();
        fs::create_dir_all(&folder).expect("the step's folder can be made");
        Step::at(program, folder)
    }

    pub(crate) fn at(program: PathBuf, folder: PathBuf) -> Step {
        // Each run has a current folder of its own.
        let [program, folder] = [program, folder].map(|p| std::path::absolute(&p).unwrap_or(p));
        Step { program, folder, picture: None, runs: 0, shown: 0 }
    }

    /// The student's built program.
    pub fn program(&self) -> &Path {
        &self.program
    }

    /// Where the step keeps its files.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Says what is about to be done. It goes to a file, which outlasts a crash.
    pub fn doing(&mut self, what: impl Display) {
        self.picture = None;
        fs::write(self.folder.join(DID), what.to_string()).expect("the step's folder is there");
    }

    pub(crate) fn last_did(&self) -> String {
        fs::read_to_string(self.folder.join(DID)).unwrap_or_default()
    }

    /// Names the picture that the next checks are about, which goes with a failure of theirs.
    pub fn look_at(&mut self, picture: &Picture) {
        self.picture = Some(picture.clone());
    }

    /// Saves the picture last looked at, for the instructor's report.
    pub fn show(&mut self) {
        self.shown += 1;
        let picture = self.picture.as_ref().expect("a picture was looked at");
        picture.save(self.folder.join(format!("picture-{}.png", self.shown)));
    }

    /// A failure of what was done last.
    pub fn failure(&self, expected: impl Display, got: impl Display, hint: &str) -> Failure {
        let (did, expected, got) = (self.last_did(), expected.to_string(), got.to_string());
        let failure = Failure::of_fields("failed", [&did, &expected, &got, hint]);
        failure.in_short(format!("expected: {expected}; got: {got}")).showing(self.picture.as_ref())
    }

    /// Fails unless `holds`.
    pub fn expect(
        &self,
        holds: bool,
        expected: impl Display,
        got: impl Display,
        hint: &str,
    ) -> Check {
        if holds { Ok(()) } else { Err(self.failure(expected, got, hint)) }
    }

    /// Fails unless `what` has the value expected.
    pub fn expect_eq<T: PartialEq + Debug>(
        &self,
        what: &str,
        expected: T,
        got: T,
        hint: &str,
    ) -> Check {
        self.expect(
            expected == got,
            format!("{what}: {expected:?}"),
            format!("{what}: {got:?}"),
            hint,
        )
    }

    /// Runs the student's program, and fails unless it ends with exit code 0.
    pub fn run(&mut self, script: &str, input: &str) -> Check<ProgramRun> {
        let run = self.try_run(script, input);
        self.ended_well(&run).map(|()| run)
    }

    /// Runs the student's program, however it ends.
    pub fn try_run(&mut self, script: &str, input: &str) -> ProgramRun {
        self.launch(Command::new(&self.program), script, input)
    }

    /// Fails unless `run` ended with exit code 0.
    pub fn ended_well(&self, run: &ProgramRun) -> Check {
        Failure::of_run(run, &self.last_did()).map_or(Ok(()), Err)
    }

    pub(crate) fn launch(&mut self, mut command: Command, script: &str, input: &str) -> ProgramRun {
        self.runs += 1;
        // With a seed, a failure can be seen again.
        command.env("GRAPHICS_SEED", self.runs.to_string()).env("RUST_BACKTRACE", "0");
        command.current_dir(self.run_folder());
        Program::from(command).script(script).input(input).keep_in(self.run_folder()).run()
    }

    /// What the script's line `save NAME.shapes` saved, if the program got as far as that line.
    pub fn saved(&self, name: &str) -> Option<Picture> {
        let file = self.run_folder().join(format!("{name}.shapes"));
        file.exists().then(|| Picture::open(file))
    }

    /// Whether the program got as far as the script's line `save NAME.svg`, which is quick to save.
    pub fn reached(&self, name: &str) -> bool {
        self.run_folder().join(format!("{name}.svg")).exists()
    }

    /// What a terminal would show by now, in a step that calls the student's functions.
    pub fn printed(&self) -> Vec<u8> {
        fs::read(self.run_folder().join("output.txt")).unwrap_or_default()
    }

    /// A step that calls the student's functions is itself the first run.
    pub(crate) fn run_folder(&self) -> PathBuf {
        self.folder.join(format!("run-{}", self.runs.max(1)))
    }
}
