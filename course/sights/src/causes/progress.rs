//! Measures how much of the Python a translation shows, and recognises one that is only unfinished.

use std::collections::{HashMap, HashSet};

use graphics::canvas::record::CallNumber;

use crate::blaming::mark::{Mark, Role, Signature, marks_of};
use crate::blaming::turtles::{heading_in, position_in};
use crate::judging::edit::{Edit, ItemName};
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
    pub reached: CallNumber,
    /// The first call whose work it lacks, unless that only moves a turtle or waits.
    pub next: Option<CallNumber>,
}

/// It is `None` unless the translation stops at something that the Python has shown on its way.
pub fn right_so_far(moments: &Pair<Moment>) -> Option<Reached> {
    let Pair { python, rust } = moments.map(|moment| &moment.snapshot);
    let (record, sight, agreed) = (python.record, python.sight(), moments.python.agreed);
    let rusts_end = rust.record.end();
    if (rust.sight().shown, &rust.sight().printed) != (rusts_end.shown, &rusts_end.printed) {
        return None;
    }

    // All that the Python showed at the agreed sight, and each look that it has given a shape since.
    let mut past: HashMap<Signature, CallNumber> = HashMap::new();
    let agreed_index = record.sights.partition_point(|sight| sight.number < agreed.number);
    past.extend(
        all_marks(&Snapshot::at(record, agreed_index)).iter().map(|mark| (mark.signature(), 0)),
    );
    let (newer, mut changes) = (&record.edits[agreed.shown..sight.shown], Vec::new());
    for mark in newer.iter().flat_map(|edit| marks_of(record, edit)) {
        let first = *past.entry(mark.signature()).or_insert(mark.call);
        changes.extend((first > 0 && mark.role != Role::Turtle).then_some(first));
    }
    let takes_away = |edit: &&Edit| {
        edit.is_gone() && edit.before.is_some_and(|old| !record.edits[old].is_gone())
    };
    changes.extend(newer.iter().filter(takes_away).map(|edit| edit.call));

    let (rusts, mut reached) = (all_marks(rust), agreed.call.saturating_sub(1));
    for mark in &rusts {
        match past.get(&mark.signature()) {
            Some(_) if mark.role == Role::Turtle => {}
            Some(&call) => reached = reached.max(call),
            // Without the tracer, the Python's turtles are not shown on their way.
            None if mark.role == Role::Turtle && has_had_pose(record, rust.record, mark) => {}
            None => return None,
        }
    }
    let texts = moments.map(|it| &it.snapshot.record.printed[..it.snapshot.sight().printed.end]);
    if !texts.rust.is_empty() {
        let lines = texts.rust.lines().count();
        if common_lines(texts.python, texts.rust) < lines {
            return None;
        }
        let length: usize = texts.python.lines().take(lines).map(|line| line.len() + 1).sum();
        reached = reached.max(record.print_call(length - 1));
    }
    let prints = record
        .prints
        .iter()
        .filter(|print| print.0 < texts.python.len() && print.0 >= texts.rust.len());
    let prints = Vec::from_iter(
        prints.filter(|print| print.0 > texts.rust.len() || print.0 == 0).map(|print| print.1),
    );

    // Something that is missing from the middle is a slip, and not the next thing to write.
    let rusts: HashSet<Signature> = rusts.iter().map(Mark::signature).collect();
    let is_missing = |mark: &&Mark| mark.role != Role::Turtle && !rusts.contains(&mark.signature());
    let pythons = all_marks(python);
    let missing =
        pythons.iter().filter(is_missing).filter_map(|mark| past.get(&mark.signature()).copied());
    if missing.chain(prints.iter().copied()).any(|call| call < reached) {
        return None;
    }
    let next = changes.into_iter().chain(prints).filter(|&call| call > reached).min();
    Some(Reached { reached, next })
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
