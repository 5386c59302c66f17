//! PNG files.

use std::io::{BufRead, Seek};

use png::{ColorType, Compression, Decoder, Encoder, Transformations};

use super::Outcome;
use crate::canvas::draw::bitmap::{Bitmap, OPAQUE};

pub fn decode(file: impl BufRead + Seek) -> Outcome<Bitmap> {
    let mut decoder = Decoder::new(file);
    decoder.set_transformations(Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info()?.size();
    let mut bitmap = Bitmap::checked(width as usize, height as usize)?;

    let mut reader = decoder.read_info()?;
    let mut bytes = vec![0; reader.output_buffer_size().ok_or("it is too large")?];
    let samples = reader.next_frame(&mut bytes)?.color_type.samples();
    for (pixel, sample) in bitmap.pixels.iter_mut().zip(bytes.chunks_exact(samples)) {
        *pixel = u32::from_be_bytes(match *sample {
            [gray] => [255, gray, gray, gray],
            [gray, alpha] => [alpha, gray, gray, gray],
            [r, g, b] => [255, r, g, b],
            [r, g, b, alpha] => [alpha, r, g, b],
            _ => return Err("it has more than four channels".into()),
        });
    }
    Ok(bitmap)
}

/// The bytes of a PNG file.
pub fn encode(bitmap: &Bitmap) -> Outcome<Vec<u8>> {
    let opaque = bitmap.pixels.iter().all(|&pixel| pixel >= OPAQUE);
    let color = if opaque { ColorType::Rgb } else { ColorType::Rgba };
    let channels = color.samples();
    let mut samples = Vec::with_capacity(bitmap.pixels.len() * channels);
    for pixel in &bitmap.pixels {
        samples.extend_from_slice(&pixel.rotate_left(8).to_be_bytes()[..channels]);
    }

    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, bitmap.width as u32, bitmap.height as u32);
    encoder.set_color(color);
    // Anything stronger takes seconds in a debug build.
    encoder.set_compression(Compression::Fastest);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&samples)?;
    writer.finish()?;
    Ok(bytes)
}
