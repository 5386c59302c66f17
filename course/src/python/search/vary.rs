//! Turns the moves of one trial into the plan for another.

use fastrand::Rng;

use crate::python::invent::trial::{Gesture, Move, Reach};

/// Changes what led up to the moment of `reach`, or has the inventor take over from about there.
pub fn vary(moves: &[Move], reach: Reach, dice: &mut Rng) -> Vec<Move> {
    let mut plan = moves[..reach.moves].to_vec();
    let Some(last) = plan.len().checked_sub(1) else { return plan };
    // The moves just before the moment matter the most.
    let inputs = (0..=last).rev().filter(|&at| !matches!(plan[at].gesture, Gesture::Pause));
    let depth = 1 << dice.u8(..4);
    let at = dice.choice(Vec::from_iter(inputs.take(depth))).unwrap_or(last);
    let is_in_motion = reach.ms > 0;
    match dice.u8(..10) {
        // Something was passing its nearest point, which is the time to turn or to fire.
        0..3 if is_in_motion => {
            plan[last].ms = reach.ms.saturating_sub(dice.u32(..reach.ms.min(200)) * dice.u32(..2));
        }
        0 => {}
        1 | 3 | 4 => plan.truncate(at),
        5 => _ = plan.remove(at),
        // A paddle may need many presses of its key to get to the ball.
        6..9 => {
            let again = Move { ms: dice.u32(1..10) * 10, ..plan[at].clone() };
            plan.splice(at..at, vec![again; dice.usize(1..8)]);
        }
        _ => alter(&mut plan[at.saturating_sub(1)..=at], dice),
    }
    plan
}

/// Makes the last of these moves a little otherwise, or at another time.
fn alter(moves: &mut [Move], dice: &mut Rng) {
    let reach = 4 << dice.u8(..6);
    let mut nudged = |number: f64| number + f64::from(dice.i32(-reach..=reach));
    let Some(Move { gesture, rivals, .. }) = moves.last_mut() else { return };
    match gesture {
        Gesture::Click((x, y), _) | Gesture::Drag(_, (x, y)) => (*x, *y) = (nudged(*x), nudged(*y)),
        // With nothing else to go by, the program may want a text of another length.
        Gesture::Type(_, text) if rivals.is_empty() => match text.parse::<u32>() {
            _ if dice.u8(..3) == 0 => _ = text.pop(),
            Ok(_) => text.push(dice.digit(10)),
            Err(_) => text.push(dice.lowercase()),
        },
        Gesture::Type(_, text) => {
            let rival = rivals[dice.usize(..rivals.len())].clone();
            let step = [0, 0, 1, -1][dice.usize(..4)];
            *text = rival.parse::<i32>().map_or(rival, |it| it.saturating_add(step).to_string());
        }
        _ => moves[0].ms = nudged(f64::from(moves[0].ms / 5)).max(2.0) as u32 * 5,
    }
}
