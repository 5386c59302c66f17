//! Chooses the colours of one frame of a film, which has room for 255.

use std::cmp::Reverse;

/// The number that leaves a pixel as it is.
pub const UNCHANGED: u8 = 0;

/// This many of the plainest colours are exact, however many others there are.
const PLAIN: usize = 64;

/// The others are rounded to the most shades of red, green and blue that there is room for.
const SHADES: [u32; 9] = [256, 64, 32, 16, 12, 10, 8, 6, 5];

/// A table by `0xrrggbb` has this length. It takes memory only where it is used, and in a debug
/// build it gets through a photograph most of a second sooner than a `HashMap`.
const ALL_COLORS: usize = 1 << 24;

pub struct Palette {
    /// Red, green and blue for each number.
    pub bytes: Vec<u8>,
    numbers: Box<[u32]>,
}

impl Palette {
    /// For runs of pixels, each with its `0xrrggbb` and its length.
    pub fn new(runs: impl Iterator<Item = (u32, usize)>) -> Palette {
        let (mut colors, mut plainness) = (Vec::new(), vec![0u32; ALL_COLORS].into_boxed_slice());
        for (color, length) in runs {
            let sum = &mut plainness[color as usize];
            if *sum == 0 {
                colors.push(color);
            }
            // The colour of a shape comes in long runs, and those of a photograph in short ones.
            *sum = sum.saturating_add((length * length) as u32);
        }
        if colors.len() > PLAIN {
            colors.select_nth_unstable_by_key(PLAIN, |&color| Reverse(plainness[color as usize]));
        }
        let mut fitting = SHADES.iter().filter_map(|&shades| Palette::rounded(&colors, shades));
        fitting.next().expect("there is room for five shades of each")
    }

    pub fn number(&self, color: u32) -> u8 {
        self.numbers[color as usize] as u8
    }

    fn rounded(colors: &[u32], shades: u32) -> Option<Palette> {
        let (mut bytes, mut numbers) = (vec![0; 3], vec![0; ALL_COLORS].into_boxed_slice());
        let round = |part: u32| ((part & 255) * (shades - 1) + 127) / 255 * 255 / (shades - 1);
        for (rank, &color) in colors.iter().enumerate() {
            let rounded = round(color >> 16) << 16 | round(color >> 8) << 8 | round(color);
            let shown = if rank < PLAIN { color } else { rounded };
            if numbers[shown as usize] == 0 {
                numbers[shown as usize] = u8::try_from(bytes.len() / 3).ok()?.into();
                bytes.extend(&shown.to_be_bytes()[1..]);
            }
            numbers[color as usize] = numbers[shown as usize];
        }
        Some(Palette { bytes, numbers })
    }
}
