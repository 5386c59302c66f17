//! `cargo.exe` for Wine. Rust for Windows needs Microsoft's linker, so this passes the call on to
//! the Linux cargo beside it, which builds with MinGW.

use std::ffi::{CString, c_char};
use std::fs::{self, File};
use std::{env, io, process, ptr};

#[link(name = "ntdll", kind = "raw-dylib")]
unsafe extern "system" {
    /// Runs a Linux program, and returns its exit code.
    fn __wine_unix_spawnvp(arguments: *const *const c_char, wait: i32) -> i32;
}

/// Wine shows Linux's files as drive Z. Text that has no path in it stays as it is.
fn for_linux(text: impl AsRef<std::ffi::OsStr>) -> String {
    let text = text.as_ref().to_string_lossy();
    text.replace(r"\\?\", "").replace('\\', "/").replace("Z:/", "/")
}

fn main() -> io::Result<()> {
    // A Linux program cannot write to a Windows pipe.
    let [output, errors] = ["output", "errors"]
        .map(|name| env::temp_dir().join(format!("cargo-{}-{name}", process::id())));
    let script = r#"cd "$0" && exec >"$1" 2>"$2" && shift 2 && exec env "$@""#;
    let mut words = ["sh", "-c", script].map(String::from).to_vec();
    words.extend([&env::current_dir()?, &output, &errors].map(for_linux));
    let settings = env::vars().filter(|(name, _)| name.starts_with("CARGO_"));
    words.extend(settings.map(|(name, value)| format!("{name}={}", for_linux(value))));
    words.push(for_linux(env::current_exe()?.with_extension("")));
    words.extend(env::args().skip(1).map(for_linux));

    let words = words.into_iter().map(CString::new).collect::<Result<Vec<_>, _>>()?;
    let pointers = Vec::from_iter(words.iter().map(|word| word.as_ptr()).chain([ptr::null()]));
    // SAFETY: the list ends with null, and its strings outlive the call.
    let code = unsafe { __wine_unix_spawnvp(pointers.as_ptr(), 1) };

    io::copy(&mut File::open(&output)?, &mut io::stdout())?;
    io::copy(&mut File::open(&errors)?, &mut io::stderr())?;
    fs::remove_file(output)?;
    fs::remove_file(errors)?;
    process::exit(code)
}
