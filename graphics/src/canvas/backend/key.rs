//! Keys under Tk's names, which are X11's keysyms.

use crate::error::{GraphicsError, Result};
use crate::suggest::did_you_mean;

/// The characters that are not their own names, and those names in the same order.
const SIGNS: &str = " !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~€\
    \u{a0}¡¢£¤¥¦§¨©ª«¬\u{ad}®¯°±²³´µ¶·¸¹º»¼½¾¿ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞß\
    àáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ";
const SIGN_NAMES: &str = "space exclam quotedbl numbersign dollar percent ampersand apostrophe \
    parenleft parenright asterisk plus comma minus period slash colon semicolon less equal greater \
    question at bracketleft backslash bracketright asciicircum underscore grave braceleft bar \
    braceright asciitilde EuroSign nobreakspace exclamdown cent sterling currency yen brokenbar \
    section diaeresis copyright ordfeminine guillemotleft notsign hyphen registered macron degree \
    plusminus twosuperior threesuperior acute mu paragraph periodcentered cedilla onesuperior \
    masculine guillemotright onequarter onehalf threequarters questiondown Agrave Aacute \
    Acircumflex Atilde Adiaeresis Aring AE Ccedilla Egrave Eacute Ecircumflex Ediaeresis Igrave \
    Iacute Icircumflex Idiaeresis ETH Ntilde Ograve Oacute Ocircumflex Otilde Odiaeresis multiply \
    Oslash Ugrave Uacute Ucircumflex Udiaeresis Yacute THORN ssharp agrave aacute acircumflex \
    atilde adiaeresis aring ae ccedilla egrave eacute ecircumflex ediaeresis igrave iacute \
    icircumflex idiaeresis eth ntilde ograve oacute ocircumflex otilde odiaeresis division oslash \
    ugrave uacute ucircumflex udiaeresis yacute thorn ydiaeresis";

/// Keys that type nothing.
const COMMANDS: &str = "Up Down Left Right Return Escape Tab BackSpace Delete Insert Home End Prior \
    Next Linefeed Pause Print Break Clear Cancel Help Menu Shift_L Shift_R Control_L Control_R Alt_L Alt_R \
    Meta_L Meta_R Super_L Super_R Win_L Win_R Caps_Lock Num_Lock Scroll_Lock Multi_key \
    F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 F13 F14 F15";

/// Families of names too large to list.
const PREFIXES: [&str; 8] =
    ["KP_", "ISO_", "XF86", "dead_", "Greek_", "Cyrillic_", "Arabic_", "hebrew_"];

/// A key press.
#[derive(Clone, Debug, PartialEq)]
pub struct Key {
    /// Such as `a`, `A`, `exclam` or `Up`.
    pub name: String,
    /// What it types, if anything.
    pub text: Option<char>,
}

impl Key {
    /// The key that types `character`.
    pub fn typing(character: char) -> Key {
        let name = match signs().find(|&(sign, _)| sign == character) {
            Some((_, name)) => name.to_string(),
            None if character == '\t' => "Tab".to_string(),
            None if character.is_ascii_alphanumeric() => character.to_string(),
            None => format!("U{:04X}", u32::from(character)),
        };
        Key { name, text: Some(character).filter(|character| !character.is_control()) }
    }

    /// The key with this name. A single character stands for the key that types it.
    pub fn named(name: &str) -> Result<Key> {
        let name = match name {
            "Page_Up" => "Prior",
            "Page_Down" => "Next",
            name => name,
        };
        let code_point = name
            .strip_prefix('U')
            .filter(|hex| hex.len() >= 4)
            .and_then(|hex| u32::from_str_radix(hex, 16).ok());
        let sign = signs().find(|&(_, known)| known == name).map(|(sign, _)| sign);
        if let Some(character) = name.parse().ok().or(sign).or(code_point.and_then(char::from_u32))
        {
            return Ok(Key::typing(character));
        }
        if COMMANDS.split(' ').any(|known| known == name)
            || PREFIXES.iter().any(|prefix| name.starts_with(prefix))
        {
            return Ok(Key { name: name.to_string(), text: None });
        }
        let hint = match name.to_lowercase().as_str() {
            "enter" => " (did you mean `Return`?)".to_string(),
            "esc" => " (did you mean `Escape`?)".to_string(),
            _ => did_you_mean(name, COMMANDS.split(' ').chain(SIGN_NAMES.split(' '))),
        };
        Err(GraphicsError::new(format!("bad event type or keysym \"{name}\"{hint}")))
    }
}

fn signs() -> impl Iterator<Item = (char, &'static str)> {
    SIGNS.chars().zip(SIGN_NAMES.split(' '))
}
