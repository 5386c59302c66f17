//! Spelling suggestions for error messages.

/// " (did you mean `red`?)" for the nearest of `names`, or nothing if none is near.
pub fn did_you_mean<'a>(wrong: &str, names: impl IntoIterator<Item = &'a str>) -> String {
    let wrong: String = wrong.trim().to_lowercase().chars().take(40).collect();
    let edits = |name: &str| strsim::osa_distance(&wrong, &name.to_lowercase());
    match names.into_iter().map(|name| (edits(name), name)).min() {
        Some((edits, name)) if edits <= wrong.chars().count().div_ceil(2) => {
            format!(" (did you mean `{name}`?)")
        }
        _ => String::new(),
    }
}
