//! Says why two programs differ, where there is evidence for a reason.

pub mod hints;
pub mod loops;
pub mod numbers;
pub mod pace;
pub mod progress;
pub mod random;
