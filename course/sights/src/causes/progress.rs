//! Measures how much of the Python a translation shows, and recognises one that is only unfinished.

use std::collections::{HashMap, HashSet};

use graphics::canvas::record::CallNumber;

use crate::blaming::mark::{Mark, Role, Signature, marks_of};
use crate::blaming::turtles::{heading_in, position_in};
use crate::judging::edit::ItemName;
use crate::judging::record::Record;
use crate::judging::snapshot::Snapshot;
use crate::judging::text::{common_lines, with_plain_floats};
use crate::judging::timeline::Moment;
use crate::pair::Pair;

/// Work that fails never earns more than this, however small its slip is in a large drawing.
const MOST_CREDIT: f64 = 0.95;

/// The share of the Python's shapes and printed lines that the translation shows alike, at any
/// time. A shape that moves or changes counts by the share of its looks.
pub fn credit(moments: &Pair<Moment>) -> f64 {
    let Pair { python, rust } = moments.map(|moment| moment.snapshot.record);
    let rusts: HashSet<Signature> = seen_marks(rust).map(|(_, mark)| mark.signature()).collect();
    // A turtle's line counts once for each call that adds to it.
    let mut shapes: HashMap<(ItemName, CallNumber), HashMap<Signature, bool>> = HashMap::new();
    for (index, mark) in seen_marks(python).filter(|(_, mark)| mark.role != Role::Window) {
        let shape = if mark.note.is_some() {
            ((mark.edit.name.0, 0), mark.call)
        } else {
            (mark.edit.name, 0)
        };
        let is_alike = index < moments.python.agreed.shown || rusts.contains(&mark.signature());
        shapes.entry(shape).or_default().entry(mark.signature()).or_insert(is_alike);
    }
    let share = |looks: &HashMap<Signature, bool>| {
        looks.values().filter(|&&it| it).count() as f64 / looks.len() as f64
    };
    let mut shares = Vec::from_iter(shapes.values().map(share));

    let lines = |record: &Record| {
        Vec::from_iter(record.printed.lines().filter(|it| !it.is_empty()).map(with_plain_floats))
    };
    let mut rusts_lines: HashMap<String, usize> = HashMap::new();
    lines(rust).into_iter().for_each(|line| *rusts_lines.entry(line).or_default() += 1);
    for line in lines(python) {
        let left = rusts_lines.entry(line).or_default();
        shares.push(if *left > 0 { 1.0 } else { 0.0 });
        *left = left.saturating_sub(1);
    }
    // Sorted, the shares give the same sum in every run. The difference counts as one shape at least.
    shares.sort_by(f64::total_cmp);
    let (sum, count) = (shares.iter().fold(0.0, |sum, share| sum + share), shares.len() as f64);
    (sum / if sum == count { count + 1.0 } else { count }).min(MOST_CREDIT)
}

/// The marks that are there at some sight, each with the index of its edit.
fn seen_marks<'a>(record: &'a Record<'a>) -> impl Iterator<Item = (usize, Mark<'a>)> {
    record.sights.windows(2).flat_map(move |sights| {
        let indices = sights[0].shown..sights[1].shown;
        let replaced: HashSet<usize> =
            record.edits[indices.clone()].iter().filter_map(|edit| edit.before).collect();
        let seen = indices.filter(move |index| !replaced.contains(index));
        seen.flat_map(|index| {
            marks_of(record, &record.edits[index]).into_iter().map(move |mark| (index, mark))
        })
    })
}

/// How far an unfinished translation has got.
pub struct Reached {
    /// The last call of the Python whose work it shows.
    pub last: CallNumber,
    /// The first call whose work it lacks, unless that only moves a turtle or waits.
    pub next: Option<CallNumber>,
}

/// It is `None` unless the translation stops at something that the Python has shown on its way.
pub fn right_so_far(moments: &Pair<Moment>) -> Option<Reached> {
    let Pair { python, rust } = moments.map(|moment| &moment.snapshot);
    let (record, agreed) = (python.record, moments.python.agreed);
    let (rusts_sight, rusts_end) = (rust.sight(), rust.record.end());
    if (rusts_sight.shown, &rusts_sight.printed) != (rusts_end.shown, &rusts_end.printed) {
        return None;
    }
    let (past, rusts) = (past_looks(&moments.python), all_marks(rust));
    let (last_print, mut lacking) = prints_so_far(moments)?;
    let mut last = last_print.max(agreed.call.saturating_sub(1));
    for mark in &rusts {
        match (past.get(&mark.signature()), mark.role) {
            (Some(_), Role::Turtle) => {}
            (Some(&call), _) => last = last.max(call),
            // Without the tracer, the Python's turtles are not shown on their way.
            (None, Role::Turtle) if has_had_pose(record, rust.record, mark) => {}
            (None, _) => return None,
        }
    }

    let rusts: HashSet<Signature> = rusts.iter().map(Mark::signature).collect();
    let call_if_lacking = |mark: Mark| {
        let is_lacking = mark.role != Role::Turtle && !rusts.contains(&mark.signature());
        past.get(&mark.signature()).copied().filter(|_| is_lacking)
    };
    lacking.extend(all_marks(python).into_iter().filter_map(call_if_lacking));
    // Something that is missing from the middle is a slip, and not the next thing to write.
    if lacking.iter().any(|&call| call < last) {
        return None;
    }
    // The next line may also give a shape a look that does not last, or take one away.
    for edit in &record.edits[agreed.shown..python.sight().shown] {
        lacking.extend(marks_of(record, edit).into_iter().filter_map(call_if_lacking));
        let old =
            edit.before.filter(|_| edit.is_gone()).map(|old| marks_of(record, &record.edits[old]));
        let is_still_shown = old.iter().flatten().any(|mark| rusts.contains(&mark.signature()));
        lacking.extend(is_still_shown.then_some(edit.call));
    }
    Some(Reached { last, next: lacking.into_iter().filter(|&call| call > last).min() })
}

/// Each look that the Python has given a shape since the agreed sight, with the first call that did.
/// What it showed at that sight has the call 0.
fn past_looks(Moment { agreed, snapshot }: &Moment) -> HashMap<Signature, CallNumber> {
    let record = snapshot.record;
    let index = record.sights.partition_point(|sight| sight.number < agreed.number);
    let agreed_marks = all_marks(&Snapshot::at(record, index));
    let mut looks = HashMap::from_iter(agreed_marks.iter().map(|mark| (mark.signature(), 0)));
    let newer = &record.edits[agreed.shown..snapshot.sight().shown];
    for mark in newer.iter().flat_map(|edit| marks_of(record, edit)) {
        looks.entry(mark.signature()).or_insert(mark.call);
    }
    looks
}

/// If Rust has printed the first lines of the Python's, the call that printed the last of them, and
/// the calls that printed the rest.
fn prints_so_far(moments: &Pair<Moment>) -> Option<(CallNumber, Vec<CallNumber>)> {
    let texts = moments.map(|it| &it.snapshot.record.printed[..it.snapshot.sight().printed.end]);
    let lines = texts.rust.lines().count();
    let length: usize = texts.python.lines().take(lines).map(|line| line.len() + 1).sum();
    let prints =
        moments.python.snapshot.record.prints.iter().filter(|it| it.0 < texts.python.len());
    let (done, rest): (Vec<_>, Vec<_>) = prints.partition(|(start, _)| *start < length);
    let last = done.last().map_or(0, |&&(_, call)| call);
    let rest = rest.iter().map(|&&(_, call)| call).collect();
    (common_lines(texts.python, texts.rust) >= lines).then_some((last, rest))
}

fn all_marks<'a>(snapshot: &Snapshot<'a>) -> Vec<Mark<'a>> {
    let edits = snapshot.windows().flat_map(|window| snapshot.edits(window));
    edits.flat_map(|edit| marks_of(snapshot.record, edit)).collect()
}

/// Whether a turtle of the Python's has been where Rust's is, and one has headed its way.
fn has_had_pose(python: &Record, rust: &Record, turtle: &Mark) -> bool {
    let (position, heading) = rust.pose(turtle.edit);
    let is_unlike_now = python
        .edits
        .iter()
        .rfind(|edit| edit.name == turtle.edit.name)
        .is_none_or(|edit| python.pose(edit) != (position, heading));
    is_unlike_now
        && (position == (0.0, 0.0)
            || python.notes.iter().any(|it| position_in(it.note) == Some(position)))
        && (heading == 0.0 || python.notes.iter().any(|it| heading_in(it.note) == Some(heading)))
}
