//! The controls that the user types in.

pub mod field;
