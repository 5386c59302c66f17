//! GIF files. Like Tk, this reads only the first frame of an animation.

use std::collections::HashMap;
use std::io::Read;

use gif::{ColorOutput, DecodeOptions, Encoder, Frame};

use super::Outcome;
use crate::canvas::draw::bitmap::{Bitmap, OPAQUE};

pub fn decode(file: impl Read) -> Outcome<Bitmap> {
    let mut options = DecodeOptions::new();
    options.set_color_output(ColorOutput::RGBA);
    options.allow_unknown_blocks(true);
    let mut decoder = options.read_info(file)?;
    let mut bitmap = Bitmap::checked(decoder.width().into(), decoder.height().into())?;

    // A frame has a size and a place of its own within the image.
    let frame = decoder.next_frame_info()?.ok_or("it holds no picture")?;
    let (left, top) = (usize::from(frame.left), usize::from(frame.top));
    let width = Bitmap::checked(frame.width.into(), frame.height.into())?.width;
    let mut bytes = vec![0; decoder.buffer_size()];
    decoder.read_into_buffer(&mut bytes)?;
    for (index, &[r, g, b, alpha]) in bytes.as_chunks().0.iter().enumerate() {
        let (x, y) = (left + index % width, top + index / width);
        // Tk reports a transparent pixel as black.
        if x < bitmap.width && y < bitmap.height {
            bitmap.pixels[y * bitmap.width + x] =
                if alpha == 0 { 0 } else { u32::from_be_bytes([alpha, r, g, b]) };
        }
    }
    Ok(bitmap)
}

pub fn encode(bitmap: &Bitmap) -> Outcome<Vec<u8>> {
    let mut numbers = HashMap::new();
    let (mut palette, mut indices) = (Vec::new(), Vec::new());
    for &pixel in &bitmap.pixels {
        // A GIF pixel is either clear or solid.
        let pixel = if pixel & OPAQUE == 0 { 0 } else { pixel | OPAQUE };
        let number = *numbers.entry(pixel).or_insert_with(|| {
            palette.extend_from_slice(&pixel.to_be_bytes()[1..]);
            palette.len() / 3 - 1
        });
        indices.push(
            u8::try_from(number)
                .map_err(|_| "too many colors (a GIF holds 256; save as .png instead)")?,
        );
    }

    let (width, height) = (bitmap.width as u16, bitmap.height as u16);
    let transparent = numbers.get(&0).map(|&number| number as u8);
    let mut encoder = Encoder::new(Vec::new(), width, height, &palette)?;
    encoder.write_frame(&Frame::from_indexed_pixels(width, height, indices, transparent))?;
    Ok(encoder.into_inner()?)
}
