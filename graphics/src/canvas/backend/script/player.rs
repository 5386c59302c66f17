//! Plays a script to a program, on a clock that jumps instead of waiting.

use std::collections::{BTreeMap, VecDeque};
use std::io::{self, IsTerminal};
use std::mem;
use std::time::Duration;

use super::idle_limit::{AFTER_THE_END, IdleLimit, WRONG_KIND};
use super::patience::{Patience, Polls};
use super::reader::{Action, Cue, Script};
use super::terminal::Terminal;
use crate::canvas::backend::event::{Event, Interest};
use crate::canvas::backend::interface::{
    Activity, Backend, Change, Occasion, Opening, Progress, Question, Situation, WindowId,
};
use crate::canvas::draw::geometry::Area;
use crate::error::{GraphicsError, Result};

/// What a turn of a loop costs if it never sleeps, so that it still gets through a `wait`.
const TICK: Duration = Duration::from_millis(1);
/// What a call costs that a loop may make many times in each turn.
const SHORT_TICK: Duration = Duration::from_micros(100);
/// How many sleeps of no length in a row take no time.
const FREE_LOOKS: u32 = 10;

#[derive(Default)]
pub struct Player {
    script: Script,
    /// Gives more lines whenever the script's last `wait` is over.
    improviser: Option<Box<dyn FnMut() -> String>>,
    terminal: Option<Terminal>,
    /// The size of each open window.
    windows: BTreeMap<WindowId, (usize, usize)>,
    handed_over: VecDeque<(WindowId, Event)>,
    /// The line that was played last.
    last_line: usize,
    clock: Duration,
    /// When the `wait` at the front of the script began, once it has.
    wait_began: Option<Duration>,
    /// The script has a `wait` and has begun, so its events come by the clock, as a person's do.
    is_timed: bool,
    /// No input has been handed over since the last `wait`, so the script has set the time.
    on_time: bool,
    last_asked: Duration,
    /// When the last sleep of no length ended, and how many came right before it.
    looks: (Duration, u32),
    idle_limit: IdleLimit,
    patience: Patience,
    /// For clicks, and for keys.
    polls: [Polls; 2],
}

impl Backend for Player {
    fn now(&self) -> Duration {
        self.clock
    }

    fn wait(&mut self, activity: Activity, situation: &Situation) -> Result<()> {
        self.patience.return_to(situation.callback_depth);
        match activity {
            Activity::Stepping(until) => self.clock = self.clock.max(until),
            // Time passes while a person types.
            Activity::Reading(time) if io::stdin().is_terminal() => self.clock += time,
            Activity::Reading(_) | Activity::Pacing(_) => {}
            Activity::Sleeping(until) if until <= self.clock => return self.look(situation),
            Activity::Sleeping(until) => return self.sleep(until, Some(situation.progress)),
            Activity::Polling(id, wanted) => {
                let polls = &mut self.polls[usize::from(wanted.keys)];
                if wanted == Interest::default() || !polls.is_answered(self.clock) {
                    self.ask(id, wanted, activity, situation);
                }
            }
            Activity::Waiting(id, wanted, _) => {
                self.polls[usize::from(wanted.keys)].has_unread = false;
                self.ask(id, wanted, activity, situation);
            }
            Activity::Animating(occasion) => return self.animate(occasion, situation),
        }
        Ok(())
    }

    fn next_event(&mut self) -> Option<(WindowId, Event)> {
        self.handed_over.pop_front()
    }

    /// A script never runs ahead of the program.
    fn burst(&self) -> Duration {
        Duration::ZERO
    }

    fn open(&mut self, id: WindowId, Opening { view, .. }: Opening) -> Result<()> {
        self.windows.insert(id, (view.width, view.height));
        Ok(())
    }

    fn change(&mut self, id: WindowId, change: Change) {
        match (change, &mut self.terminal) {
            (Change::Size(width, height), _) => {
                self.windows.entry(id).and_modify(|size| *size = (width, height));
            }
            (Change::Question(question), Some(terminal)) => {
                self.handed_over.push_back((id, terminal.answer(question)))
            }
            (Change::Question(Question { complaint, .. }), None) if !complaint.is_empty() => {
                let cause = complaint.trim_end_matches(" Please try again.");
                let advice = "An answer is the rest of its line, with no quotes or comment";
                self.warn(self.last_line, format!("the dialog refused the answer, and takes the next one instead. {cause} {advice}."));
            }
            _ => {}
        }
    }

    fn close(&mut self, id: WindowId) {
        self.windows.remove(&id);
    }
}

impl Player {
    pub fn new(script: Script) -> Player {
        Player { script, ..Player::default() }
    }

    /// An empty script, whose dialogs ask on the terminal.
    pub fn on_the_terminal() -> Player {
        Player { terminal: Some(Terminal::default()), ..Player::default() }
    }

    /// A script that is written while it plays. Each piece but the last must end with a `wait`.
    /// `more` may read shapes and turtles, but not use a window.
    pub fn improvised(more: impl FnMut() -> String + 'static) -> Player {
        let mut player = Player { improviser: Some(Box::new(more)), ..Player::default() };
        player.script.name = "the made-up script".into();
        player.improvise(0);
        player
    }

    fn improvise(&mut self, last_line: usize) {
        let Some(more) = self.improviser.as_mut().filter(|_| self.script.cues.is_empty()) else {
            return;
        };
        let mut piece = Script::parse(&self.script.name, more().as_bytes()).expect("a script");
        piece.cues.iter_mut().for_each(|cue| cue.line += last_line);
        self.append(piece);
    }

    pub fn starting_at(self, now: Duration) -> Player {
        Player { clock: now, ..self }
    }

    pub fn append(&mut self, mut more: Script) {
        self.script.cues.append(&mut more.cues);
        self.script.has_wait |= more.has_wait;
    }

    /// Adds a `wait` whose length is not known yet, for a script that a person is recording.
    pub fn append_open_wait(&mut self) {
        self.script.has_wait = true;
        self.script.cues.push_back(Cue {
            line: 0,
            verb: "wait",
            action: Action::Wait(Duration::MAX),
        });
    }

    /// When the open wait began, if the script has come to it. It begins if the program `is_waiting`.
    pub fn open_wait_began(&mut self, is_waiting: bool) -> Option<Duration> {
        matches!(self.next()?, Action::Wait(Duration::MAX)).then_some(())?;
        if is_waiting {
            self.pass_waits(self.clock);
        }
        self.wait_began
    }

    /// Gives the open wait its length.
    pub fn end_open_wait(&mut self, length: Duration) {
        self.script.cues[0].action = Action::Wait(length);
    }

    /// Gets a word in with a program that is drawing, if it is time to, or else lets time pass.
    fn animate(&mut self, occasion: Occasion, situation: &Situation) -> Result<()> {
        let (depth, updates) = (situation.callback_depth, occasion == Occasion::Update);
        let is_timed = self.is_timed || matches!(self.next(), Some(Action::Wait(_)));
        let interrupts = (self.patience.runs_out(occasion, depth) || is_timed)
            && (depth > 0 || !situation.interests.is_empty());
        if !interrupts && !updates {
            return Ok(());
        }
        self.pass_waits(self.clock);
        match situation.interests.first() {
            Some(&(id, _)) if interrupts && (updates || self.taker(id, situation).is_some()) => {
                self.ask(id, Interest::default(), Activity::Animating(occasion), situation);
                Ok(())
            }
            // This counts as a sleep, which does not cut a drawing short.
            _ => self.sleep(
                self.clock + if updates { TICK } else { SHORT_TICK },
                (occasion != Occasion::Step).then_some(situation.progress),
            ),
        }
    }

    /// The event that is next, if it is input.
    fn next_input(&self) -> Option<&Event> {
        if let Some(Action::Input(events)) = self.next() { events.first() } else { None }
    }

    /// The window that takes the next event without having asked for it: `first`, or another.
    fn taker(&self, first: WindowId, situation: &Situation) -> Option<WindowId> {
        let event = self.next_input()?;
        let takers = situation.interests.iter().filter(|(_, interest)| interest.includes(event));
        let id = takers.map(|&(id, _)| id).min_by_key(|&id| id != first)?;
        self.polls[usize::from(event.key().is_some())].has_room(self.clock).then_some(id)
    }

    /// Answers a request for input, or lets time pass instead.
    fn ask(&mut self, id: WindowId, wanted: Interest, activity: Activity, situation: &Situation) {
        if !self.handed_over.is_empty() {
            return;
        }
        let elapsed = self.clock - mem::replace(&mut self.last_asked, self.clock);
        let waits = matches!(activity, Activity::Waiting(..));
        let until = match activity {
            Activity::Waiting(.., Some(due)) if due > self.clock => due,
            Activity::Waiting(.., None) => Duration::MAX,
            _ if !elapsed.is_zero() => self.clock,
            Activity::Polling(..) if wanted == Interest::default() => self.clock + SHORT_TICK,
            _ => self.clock + TICK,
        };
        loop {
            if let Some(ends) = self.pass_waits(self.clock) {
                // An open wait has no end to jump to.
                let next = until.min(ends);
                return self.clock = if next == Duration::MAX { self.clock } else { next };
            }
            let limit = match self.next() {
                Some(Action::Input(events)) if !wanted.includes(&events[0]) => {
                    match self.taker(id, situation) {
                        Some(taker) => {
                            self.polls[usize::from(events[0].key().is_some())].has_unread = true;
                            return self.hand_over(taker);
                        }
                        None => WRONG_KIND,
                    }
                }
                Some(_) => return self.hand_over(id),
                None if self.on_time && waits => return self.close_window(id),
                None => AFTER_THE_END,
            };
            if until != Duration::MAX && !self.idle_limit.ask(elapsed, limit, situation.progress) {
                return self.clock = until;
            }
            let Some(cue) = self.script.cues.pop_front() else { return self.close_window(id) };
            let awaited = situation.interests.iter().fold(wanted, |all, one| all.and(one.1));
            let (verb, awaited) = (cue.verb, awaited.describe());
            self.warn(
                cue.line,
                format!("skipped `{verb}`, because the program is waiting for {awaited}"),
            );
            // The characters of a `type` go together.
            while self
                .script
                .cues
                .front()
                .is_some_and(|next| (next.line, next.verb) == (cue.line, verb))
            {
                self.script.cues.pop_front();
            }
        }
    }

    /// A sleep of no length, such as asking whether a window is open. That must not change the
    /// pace of a game, so it takes time only in a loop in which nothing else does.
    fn look(&mut self, situation: &Situation) -> Result<()> {
        let looks = if self.looks.0 == self.clock { self.looks.1 + 1 } else { 0 };
        match looks < FREE_LOOKS {
            true => self.sleep(self.clock, None)?,
            false => self.sleep(self.clock.saturating_add(TICK), Some(situation.progress))?,
        }
        self.looks = (self.clock, looks.min(FREE_LOOKS));
        Ok(())
    }

    /// With no `progress`, the time does not count towards the idle limit.
    fn sleep(&mut self, until: Duration, progress: Option<Progress>) -> Result<()> {
        let length = until - self.clock;
        let mut waiting = self.pass_waits(until).is_some();
        while self.on_time && matches!(self.next(), Some(Action::Save(_) | Action::Close)) {
            self.hand_over(self.windows.keys().last().copied().unwrap_or_default());
            waiting = self.pass_waits(until).is_some();
        }
        self.clock = self.clock.max(until);
        if !waiting && progress.is_some_and(|progress| self.idle_limit.sleep(length, progress)) {
            if self.windows.is_empty() {
                let reason = "The script is over and the program only sleeps, so it ends here.";
                return Err(GraphicsError::new(reason));
            }
            mem::take(&mut self.windows).into_keys().for_each(|id| self.close_window(id));
        }
        Ok(())
    }

    /// Moves the clock over each `wait` that is over by `time`. Returns the end of one that is not.
    fn pass_waits(&mut self, time: Duration) -> Option<Duration> {
        while let Some(&Action::Wait(length)) = self.next() {
            let ends = self.wait_began.get_or_insert(self.clock).saturating_add(length);
            if ends > time {
                return Some(ends);
            }
            let line = self.script.cues.pop_front()?.line;
            self.improvise(line);
            (self.clock, self.wait_began) = (self.clock.max(ends), None);
            (self.is_timed, self.on_time, self.idle_limit) = (true, true, IdleLimit::default());
        }
        None
    }

    fn next(&self) -> Option<&Action> {
        self.script.cues.front().map(|cue| &cue.action)
    }

    /// Plays the next cue to a window.
    fn hand_over(&mut self, id: WindowId) {
        let Some(cue) = self.script.cues.pop_front() else { return };
        self.idle_limit = IdleLimit::default();
        self.on_time &= matches!(cue.action, Action::Save(_));
        self.last_line = cue.line;
        self.is_timed = self.script.has_wait;
        if let (Action::Input(events), Some(&(width, height))) =
            (&cue.action, self.windows.get(&id))
            && let Event::Press((x, y), _) = events[0]
            && !Area::new((0.0, 0.0), (width as f64, height as f64)).contains((x, y))
        {
            let window = format!("{width} x {height} pixels, counted from its top left");
            self.warn(cue.line, format!("{x} {y} is outside the window, which is {window}"));
        }
        match cue.action {
            Action::Input(events) => {
                self.handed_over.extend(events.into_iter().map(|event| (id, event)))
            }
            Action::Save(path) => self.handed_over.push_back((id, Event::Save(path))),
            Action::Close => self.close_window(id),
            Action::Wait(_) | Action::Seed(_) => {}
        }
    }

    fn close_window(&mut self, id: WindowId) {
        self.idle_limit = IdleLimit::default();
        self.handed_over.push_back((id, Event::Close));
    }

    fn warn(&self, line: usize, message: String) {
        eprintln!("{}:{line}: {message}", self.script.name);
    }
}
