//! Spelling suggestions for error messages.

/// " (did you mean `red`?)" for the nearest of `names`, or nothing if none is near.
pub fn did_you_mean<'a>(wrong: &str, names: impl IntoIterator<Item = &'a str>) -> String {
    let wrong: Vec<char> = wrong.trim().to_lowercase().chars().take(40).collect();
    let nearest = names.into_iter().map(|name| (distance(&wrong, name), name)).min();
    match nearest {
        Some((edits, name)) if edits <= wrong.len().div_ceil(2) => {
            format!(" (did you mean `{name}`?)")
        }
        _ => String::new(),
    }
}

/// How many letters must be added, dropped, changed or swapped to turn `a` into `b`.
fn distance(a: &[char], b: &str) -> usize {
    let b: Vec<char> = b.to_lowercase().chars().collect();
    let mut edits = vec![vec![0; b.len() + 1]; a.len() + 1];
    for i in 0..=a.len() {
        for j in 0..=b.len() {
            edits[i][j] = if i == 0 || j == 0 {
                i + j
            } else {
                let change = edits[i - 1][j - 1] + usize::from(a[i - 1] != b[j - 1]);
                change.min(edits[i - 1][j] + 1).min(edits[i][j - 1] + 1)
            };
            if i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1] {
                edits[i][j] = edits[i][j].min(edits[i - 2][j - 2] + 1);
            }
        }
    }
    edits[a.len()][b.len()]
}
