//! The points of a shape, in a list that is cheap to make and to copy.
//!
//! Programs make a point or a line by the hundred thousand, and each flush copies every item that
//! has changed. A `Vec` would ask for memory every time.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use super::geometry::Xy;

/// Works as a slice. Editing a list leaves its clones as they were.
#[derive(Clone, Debug)]
pub enum Points {
    /// Of a point, or the anchor of a text.
    One([Xy; 1]),
    /// The ends of a line, or the corners of a box.
    Two([Xy; 2]),
    /// Any number, shared between clones until one of them is edited.
    Many(Arc<[Xy]>),
}

impl From<Vec<Xy>> for Points {
    fn from(points: Vec<Xy>) -> Points {
        match *points {
            [a] => Points::One([a]),
            [a, b] => Points::Two([a, b]),
            _ => Points::Many(points.into()),
        }
    }
}

impl Deref for Points {
    type Target = [Xy];

    #[inline(always)]
    fn deref(&self) -> &[Xy] {
        match self {
            Points::One(points) => points,
            Points::Two(points) => points,
            Points::Many(points) => points,
        }
    }
}

impl DerefMut for Points {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [Xy] {
        match self {
            Points::One(points) => points,
            Points::Two(points) => points,
            Points::Many(points) => Arc::make_mut(points),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn editing_a_list_of_any_length_leaves_its_clone_alone() {
        let given = [(1.0, 2.0), (3.0, 4.0), (5.0, 6.0)];
        for count in 0..=3 {
            let points = Points::from(given[..count].to_vec());
            let mut edited = points.clone();
            edited.fill((0.0, 0.0));
            assert_eq!(points[..], given[..count]);
            assert_eq!(edited[..], [(0.0, 0.0); 3][..count]);
        }
    }
}
