//! PPM and PGM files: binary, and also the plain text that students write by hand.

use std::io::{BufRead, Bytes};

use super::Outcome;
use crate::canvas::draw::bitmap::Bitmap;

pub fn decode(file: impl BufRead) -> Outcome<Bitmap> {
    let mut reader = Reader(file.bytes());
    let [_, kind] = [reader.byte()?, reader.byte()?];
    let (width, height) = (reader.number()?, reader.number()?);
    let mut bitmap = Bitmap::checked(width, height)?;
    let maximum = reader.number()?;
    if bitmap.pixels.is_empty() || !(1..=65535).contains(&maximum) {
        let header = format!("{width} x {height} pixels with values up to {maximum}");
        return Err(format!("its header is wrong: {header}").into());
    }

    let mut sample = || -> Outcome<u8> {
        let value = match kind {
            b'2' | b'3' => reader.number()?,
            _ if maximum < 256 => reader.byte()?.into(),
            _ => u16::from_be_bytes([reader.byte()?, reader.byte()?]).into(),
        };
        Ok((value.min(maximum) * 255 / maximum) as u8)
    };
    for pixel in &mut bitmap.pixels {
        let first = sample()?;
        let [g, b] =
            if matches!(kind, b'2' | b'5') { [first, first] } else { [sample()?, sample()?] };
        *pixel = u32::from_be_bytes([255, first, g, b]);
    }
    Ok(bitmap)
}

pub fn encode(bitmap: &Bitmap) -> Vec<u8> {
    let mut bytes = format!("P6\n{} {}\n255\n", bitmap.width, bitmap.height).into_bytes();
    for pixel in &bitmap.pixels {
        bytes.extend_from_slice(&pixel.to_be_bytes()[1..]);
    }
    bytes
}

struct Reader<R>(Bytes<R>);

impl<R: BufRead> Reader<R> {
    fn byte(&mut self) -> Outcome<u8> {
        Ok(self.0.next().ok_or("it ends too early")??)
    }

    /// Reads a decimal number, the spaces and comments before it, and the one byte after it.
    fn number(&mut self) -> Outcome<usize> {
        let mut byte = self.byte()?;
        while byte.is_ascii_whitespace() || byte == b'#' {
            if byte == b'#' {
                while !matches!(self.byte()?, b'\n' | b'\r') {}
            }
            byte = self.byte()?;
        }
        let mut number: usize = 0;
        while byte.is_ascii_digit() {
            number = number.saturating_mul(10).saturating_add((byte - b'0').into());
            byte = self.0.next().transpose()?.unwrap_or(b' ');
        }
        if !byte.is_ascii_whitespace() {
            return Err(format!("it has `{}` where a number belongs", byte.escape_ascii()).into());
        }
        Ok(number)
    }
}
