//! Finds what differs between two sights, and the call of each program that made it so.

pub mod drawing;
pub mod ending;
pub mod finding;
pub mod mark;
pub mod parting;
pub mod pasted;
pub mod printed;
pub mod statement;
pub mod suspects;
pub mod turtles;
