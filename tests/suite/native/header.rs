//! The header against the source, the library and the ABI that was promised.

use super::program::{Program, Scratch};
use crate::support::header;
use std::collections::BTreeSet;

#[test]
fn the_committed_header_is_current() {
    assert!(
        header::TEXT == include_str!(concat!(env!("OUT_DIR"), "/maze3.h")),
        "run `cargo build` and commit include/maze3.h"
    );
}

#[test]
fn it_compiles_as_c99_and_cpp11() {
    let source = "#include <maze3.h>\n#include <maze3.h>\nint main(void) { return MAZE3_UNREACHABLE < 1; }\n";
    Program::build(&[Scratch::with("c", source).name()], &[]).output(&[], "");
    Program::build(&[Scratch::with("cpp", source).name()], &["-std=c++11"]).output(&[], "");
}

#[test]
#[cfg(target_os = "linux")]
fn the_library_exports_exactly_what_it_declares() {
    let nm = std::process::Command::new("nm")
        .args(["-D", "--defined-only"])
        .arg(super::program::library())
        .output()
        .unwrap();
    let listing = String::from_utf8(nm.stdout).unwrap();
    let exported: BTreeSet<_> =
        listing.lines().map(|line| line.rsplit(' ').next().unwrap()).collect();
    assert!(exported.iter().eq(header::functions().iter()), "{exported:?}");
}

/// `abi.txt` has each constant, type and function on a line. Lines may be added to it; changing
/// or removing one breaks programs.
#[test]
fn names_numbers_signatures_and_layouts_are_as_promised() {
    let code = header::code();
    let (directives, code): (Vec<_>, Vec<_>) = code.lines().partition(|line| line.starts_with('#'));
    let constants = directives.into_iter().filter(|line| {
        line.starts_with("#define")
            && !["MAZE3_H", "_VERSION", "_MUST_USE"].iter().any(|word| line.contains(word))
    });
    let mut declared: BTreeSet<String> = constants.map(String::from).collect();
    let mut declaration = String::new();
    for line in
        code.into_iter().filter(|line| !line.contains("extern") && *line != "MAZE3_MUST_USE")
    {
        declaration = format!("{declaration} {}", line.trim());
        if line.ends_with(';') && declaration.contains('{') == declaration.contains('}') {
            declared.insert(
                std::mem::take(&mut declaration).replace("MAZE3_MUST_USE ", "").trim().into(),
            );
        }
    }
    let promised: BTreeSet<String> = include_str!("abi.txt").lines().map(String::from).collect();
    let lines = |from: &BTreeSet<String>, other| {
        from.difference(other).cloned().collect::<Vec<_>>().join("\n")
    };
    assert!(
        declared == promised,
        "broken:\n{}\nnew:\n{}\n",
        lines(&promised, &declared),
        lines(&declared, &promised)
    );
}
