//! Reads images, and writes images and pictures of windows. The extension chooses the format.

pub mod animation;
mod draft;
mod gif;
pub(crate) mod listing;
mod lzw;
mod missing;
mod palette;
pub mod png;
mod postscript;
mod ppm;
mod svg;
mod vector;

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

use self::draft::Draft;
use self::missing::explain;
use crate::canvas::draw::bitmap::Bitmap;
use crate::canvas::draw::scene::Scene;
use crate::error::{GraphicsError, Result};

/// What a reader or writer says went wrong. The file's name is added here.
pub type Outcome<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const PICTURE_EXTENSIONS: [&str; 5] = ["png", "svg", "ps", "eps", "shapes"];

/// Reads a GIF, PNG, PPM or PGM file. As in Tk, the content decides which it is.
pub fn read_image(path: &Path) -> Result<Bitmap> {
    let file =
        File::open(path).map_err(|cause| failure("couldn't open", path, explain(&cause, path)))?;
    decode(BufReader::new(file))
        .map_err(|cause| failure("couldn't read the image file", path, cause))
}

fn decode(mut file: BufReader<File>) -> Outcome<Bitmap> {
    match file.fill_buf()? {
        [b'G', b'I', b'F', ..] => gif::decode(file),
        [0x89, b'P', b'N', b'G', ..] => png::decode(file),
        [b'P', b'2' | b'3' | b'5' | b'6', ..] => ppm::decode(file),
        [0xff, 0xd8, ..] => Err("it is a JPEG; convert it to GIF, PNG or PPM".into()),
        [] => Err("it is empty".into()),
        _ => Err("it is not a GIF, PNG, PPM or PGM image".into()),
    }
}

/// Writes a GIF, PNG or PPM file.
pub fn write_image(bitmap: &Bitmap, path: &Path) -> Result<()> {
    let bytes = match extension(path, &["gif", "png", "ppm"])? {
        _ if bitmap.pixels.is_empty() => Err("the image has no pixels".into()),
        "gif" => gif::encode(bitmap),
        "png" => png::encode(bitmap),
        _ => Ok(ppm::encode(bitmap)),
    };
    write_whole(path, bytes)
}

/// Writes what a window shows as PNG, SVG or PostScript, or as a listing with a PNG beside it.
pub fn write_picture(scene: &Scene, path: &Path) -> Result<()> {
    let bytes = match extension(path, &PICTURE_EXTENSIONS)? {
        "png" => png::encode(&scene.picture()),
        "shapes" => {
            write_picture(scene, &pixels_of(path))?;
            listing::encode(scene)
        }
        "svg" => svg::encode(scene),
        _ => postscript::encode(scene),
    };
    write_whole(path, bytes)
}

/// Reads the pixels of an image file, and the shapes too if it is a listing.
pub fn read_picture(path: &Path) -> Result<(Bitmap, Vec<listing::Shape>)> {
    if extension(path, &["shapes"]).is_err() {
        return Ok((read_image(path)?, Vec::new()));
    }
    let text = fs::read_to_string(path).map_err(|cause| failure("couldn't open", path, cause))?;
    let shapes = listing::decode(&text).map_err(|cause| failure("couldn't read", path, cause))?;
    Ok((read_image(&pixels_of(path))?, shapes))
}

/// `out.shapes.png`, for the listing `out.shapes`.
fn pixels_of(listing: &Path) -> PathBuf {
    listing.with_extension("shapes.png")
}

/// Refuses a name that [`write_picture`] would refuse.
pub fn check_picture_name(path: &Path) -> Result<()> {
    extension(path, &PICTURE_EXTENSIONS).map(drop)
}

fn extension(path: &Path, known: &[&'static str]) -> Result<&'static str> {
    let found = path.extension().unwrap_or_default();
    known.iter().copied().find(|known| found.eq_ignore_ascii_case(known)).ok_or_else(|| {
        let (found, known) = (found.display(), known.join(" ."));
        let cause = format!("Unknown file extension: '.{found}', must be one of .{known}");
        failure("couldn't save", path, cause)
    })
}

fn write_whole(path: &Path, bytes: Outcome<Vec<u8>>) -> Result<()> {
    let write = || -> Outcome<()> {
        let (bytes, (draft, mut file)) = (bytes?, Draft::create(path)?);
        file.write_all(&bytes)?;
        drop(file);
        Ok(draft.publish()?)
    };
    write().map_err(|cause| failure("couldn't save", path, cause))
}

pub fn failure(action: &str, path: &Path, cause: impl Display) -> GraphicsError {
    GraphicsError::new(format!("{action} \"{}\": {cause}", path.display()))
}
