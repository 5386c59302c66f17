//! Steps through what two programs showed, and decides whether a person could tell them apart.

pub mod edit;
pub mod ink;
pub mod items;
pub mod picture;
pub mod record;
pub mod snapshot;
pub mod stack;
pub mod text;
pub mod timeline;
