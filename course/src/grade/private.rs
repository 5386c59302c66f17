//! Takes the instructor's folders out of what students get back.

use std::cmp::Reverse;
use std::env;
use std::path::PathBuf;

/// Each way to spell each folder, the longest first.
pub struct PrivateFolders(Vec<String>);

impl PrivateFolders {
    /// These folders, the user's own, the current one and the temporary one.
    pub fn new(folders: &[PathBuf]) -> PrivateFolders {
        let usual = [env::home_dir(), env::current_dir().ok(), Some(env::temp_dir())];
        let folders = folders.iter().cloned().chain(usual.into_iter().flatten());
        let mut spellings = Vec::new();
        for folder in folders.flat_map(|it| [it.canonicalize().unwrap_or_default(), it]) {
            if folder.is_absolute() && folder.parent().is_some() {
                let plain = folder.to_string_lossy().trim_end_matches(['/', '\\']).to_string();
                let in_html = maud::html! { (plain) }.into_string();
                spellings.extend([plain.replace('\\', r"\\"), in_html, plain]);
            }
        }
        spellings.sort_by_key(|spelling| Reverse(spelling.len()));
        PrivateFolders(spellings)
    }

    /// Puts `...` for each of the folders.
    pub fn hide(&self, text: &str) -> String {
        let mut text = text.to_string();
        for folder in &self.0 {
            for (at, _) in text.clone().rmatch_indices(folder) {
                // A short path can occur by chance within a picture's base64.
                if !text[..at].ends_with(|it: char| it.is_ascii_alphanumeric() || "+/".contains(it))
                {
                    text.replace_range(at..at + folder.len(), "...");
                }
            }
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_is_hidden_however_it_is_quoted_but_not_within_a_picture() {
        let folder = env::temp_dir().join("R&D");
        let private = PrivateFolders::new(std::slice::from_ref(&folder));
        let shown = folder.display().to_string();
        let text = format!("{shown}/a.gif, {shown:?}, <b>{}</b>", shown.replace('&', "&amp;"));
        assert_eq!(private.hide(&text), ".../a.gif, \"...\", <b>...</b>");
        let picture = format!("AB{}/CD", env::temp_dir().display());
        assert_eq!(private.hide(&picture), picture);
    }
}
