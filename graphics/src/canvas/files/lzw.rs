//! GIF's compression, for films. In a debug build the gif crate's own takes 40 ms for a frame of
//! 600 x 600 pixels, which is all the time that a frame has.

use super::palette::UNCHANGED;

/// The codes below this one are the 256 numbers of a palette.
const CLEAR: usize = 256;
const END: usize = 257;
const CODES: usize = 4096;

/// Packs codes of any width into bytes, from the lowest bit up.
struct Packer {
    bytes: Vec<u8>,
    bits: usize,
    bit_count: u32,
}

impl Packer {
    /// A code takes as many bits as the `newest` code does.
    fn push(&mut self, code: usize, newest: usize) {
        self.bits |= code << self.bit_count;
        self.bit_count += newest.min(CODES - 1).ilog2() + 1;
        while self.bit_count >= 8 {
            self.bytes.push(self.bits as u8);
            (self.bits, self.bit_count) = (self.bits >> 8, self.bit_count - 8);
        }
    }
}

/// Compresses a frame that has at least one pixel. It comes as runs, each a number and a length.
pub fn compress(runs: &[(u8, usize)]) -> Vec<u8> {
    // The first byte says how many bits a number has.
    let mut packer = Packer { bytes: vec![8], bits: 0, bit_count: 0 };
    // A code stands for a string of numbers. For each number and code, `longer` has the code of the
    // string that is longer by that number, or 0. `gaps` has those of 1, 2, 3... unchanged pixels.
    let fresh = || (vec![0u16; 256 * CODES].into_boxed_slice(), vec![usize::from(UNCHANGED)]);
    let (mut longer, mut gaps) = fresh();
    // Nothing continues this string, so the data start with `CLEAR`, as they must.
    let (mut code, mut newest) = (CLEAR, CLEAR);
    for &(number, mut left) in runs {
        while left > 0 {
            left -= 1;
            let entry = &mut longer[number as usize * CODES + code];
            if *entry != 0 {
                code = *entry as usize;
                continue;
            }
            packer.push(code, newest);
            newest += 1;
            *entry = newest as u16;
            if newest == CODES {
                packer.push(CLEAR, newest);
                ((longer, gaps), newest) = (fresh(), END);
            } else if number == UNCHANGED && gaps.last() == Some(&code) {
                gaps.push(newest);
            }
            // Most of a frame is unchanged, so that is skipped in strides.
            let stride = if number == UNCHANGED { left.min(gaps.len() - 1) } else { 0 };
            (code, left) = (if stride > 0 { gaps[stride] } else { number as usize }, left - stride);
        }
    }
    packer.push(code, newest);
    packer.push(END, newest + 1);
    packer.bytes.push(packer.bits as u8);
    packer.bytes
}

#[cfg(test)]
mod tests {
    use gif::{Decoder, Encoder, Frame};

    use super::*;

    /// These lengths end on either side of each change in the width of a code, and of a fresh start.
    #[test]
    fn the_gif_crate_reads_it_back() {
        let noise =
            (0..9000u32).map(|index| (index.pow(2).wrapping_mul(2_654_435_761) >> 24) as u8);
        let sparse = (0..60_000).map(|index| u8::from(index % 997 < 3 || index % 1201 == 0));
        let (noise, sparse): (Vec<u8>, Vec<u8>) = (noise.collect(), sparse.collect());
        let lengths = (1..4).chain(250..262).chain(765..780).chain(3900..4000).chain([9000]);
        for numbers in lengths.map(|length| &noise[..length]).chain([&sparse[..]]) {
            let runs = Vec::from_iter(numbers.chunk_by(u8::eq).map(|run| (run[0], run.len())));
            let (width, buffer) = (numbers.len() as u16, compress(&runs).into());
            let mut encoder = Encoder::new(Vec::new(), width, 1, &[0; 768]).unwrap();
            let frame = Frame { width, height: 1, buffer, ..Frame::default() };
            encoder.write_lzw_pre_encoded_frame(&frame).unwrap();
            let file = encoder.into_inner().unwrap();
            let mut decoder = Decoder::new(&file[..]).unwrap();
            assert!(decoder.read_next_frame().unwrap().unwrap().buffer == numbers, "{width}");
            assert!(decoder.read_next_frame().unwrap().is_none(), "{width}");
        }
    }
}
