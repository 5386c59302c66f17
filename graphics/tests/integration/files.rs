use std::fs;

use graphics::*;

use crate::scratch;

fn open(name: &str, bytes: &[u8]) -> Result<Image, GraphicsError> {
    let path = scratch(name).join(name);
    fs::write(&path, bytes).unwrap();
    Image::try_new(Point::new(0, 0), path)
}

#[test]
fn ppm_and_pgm_are_read_in_every_form() {
    let files: [(&[u8], [i32; 3]); 4] = [
        (b"P6\n# made by hand\n1 1\n255\n\x0a\x20\x23", [10, 32, 35]),
        (b"P5 1 1 65535 \xff\xff", [255, 255, 255]),
        (b"P3\r\n1 1\r\n15\r\n15 0 5", [255, 0, 85]),
        (b"P2 1 1 100 20\n", [51, 51, 51]),
    ];
    for (bytes, color) in files {
        assert_eq!(open("forms.ppm", bytes).unwrap().get_pixel(0, 0), color);
    }
}

#[test]
fn a_bad_file_is_named_with_the_cause() {
    // The header of a PNG of 100,000 by 100,000 pixels, with its checksum.
    let huge_png =
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\x01\x86\xa0\0\x01\x86\xa0\x08\x02\0\0\0\x27\x30\x9c\x9f";
    let files: [(&[u8], &str); 7] = [
        (b"", "empty"),
        (b"hello", "not a GIF"),
        (b"\xff\xd8\xff", "JPEG"),
        (b"P6 2 2 255 abc", "ends too early"),
        (b"P6 99999999999999999999999 1 255 ", "too large"),
        (b"GIF89a\xff\xff\xff\xff\0\0\0,\0\0\0\0\xff\xff\xff\xff\0", "too large"),
        (huge_png, "too large"),
    ];
    for (bytes, cause) in files {
        let message = open("bad.gif", bytes).unwrap_err().to_string();
        assert!(message.contains("bad.gif") && message.contains(cause), "{message}");
    }
}

#[test]
fn a_failed_save_leaves_the_folder_as_it_was() {
    let folder = scratch("failed_save");
    fs::write(folder.join("old.gif"), "old").unwrap();
    fs::create_dir(folder.join("folder.png")).unwrap();
    let image = Image::blank(Point::new(0, 0), 257, 1);
    (0..257).for_each(|x| image.set_pixel(x, 0, color_rgb(x / 256, x % 256, 0)));
    for (name, cause) in [
        ("old.gif", "too many colors"),
        ("a.jpg", "extension"),
        ("folder.png", "not a file"),
        ("no/a.png", "a.png"),
    ] {
        let message = image.try_save(folder.join(name)).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    assert_eq!(fs::read(folder.join("old.gif")).unwrap(), b"old");
}

#[test]
fn text_stays_text_in_vector_files() {
    let folder = scratch("vector_text");
    testing::run("", || {
        let win = GraphWin::default();
        Text::new(Point::new(100, 100), "<b>&)\\\u{7}").draw(&win);
        win.save(folder.join("a.SVG"));
        win.save(folder.join("a.eps"));
    });
    assert!(
        fs::read_to_string(folder.join("a.SVG")).unwrap().contains(">&lt;b&gt;&amp;)\\</text>")
    );
    assert!(fs::read_to_string(folder.join("a.eps")).unwrap().contains(r"(<b>&\)\\)"));
}

/// The colours are those that Tk reports.
#[test]
fn a_gif_may_have_an_unknown_extension_and_its_transparent_pixels_are_black() {
    let gif = b"GIF89a\x02\0\x01\0\x80\0\0\xff\0\0\0\xff\0!\x42\x02ab\x01c\0\
                !\xf9\x04\x01\0\0\x01\0,\0\0\0\0\x02\0\x01\0\0\x02\x02\x44\x0a\0;";
    let image = open("odd.gif", gif).unwrap();
    assert_eq!([image.get_pixel(0, 0), image.get_pixel(1, 0)], [[255, 0, 0], [0, 0, 0]]);
}

#[test]
fn a_missing_image_names_the_folder_and_the_file_that_was_meant() {
    let point = Point::new(0, 0);
    // Tests run in the crate's folder, which has `src/lib.rs`.
    let error = Image::try_new(&point, "LIB.rs").unwrap_err().to_string();
    let (here, meant) =
        (std::env::current_dir().unwrap(), std::path::Path::new("src").join("lib.rs"));
    let advice = format!("looked in \"{}\"; did you mean \"{}\"?", here.display(), meant.display());
    assert!(error.starts_with("couldn't open \"LIB.rs\": ") && error.contains(&advice), "{error}");
}
