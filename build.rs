//! Generates the C header from `src/ffi`, and keeps a checkout's committed copy current.

#[cfg(feature = "header")]
use std::{
    env,
    error::Error,
    fs,
    path::{Path, PathBuf},
};

#[cfg(not(feature = "header"))]
fn main() {
    println!("cargo::rerun-if-changed=build.rs");
}

#[cfg(feature = "header")]
fn main() -> Result<(), Box<dyn Error>> {
    for input in ["src/ffi", "src/numbers.rs", "cbindgen.toml", "include/maze3.h"] {
        println!("cargo::rerun-if-changed={input}");
    }
    // The tests need it to find a C compiler.
    println!("cargo::rustc-env=MAZE3_TARGET={}", env::var("TARGET")?);
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let out_dir = PathBuf::from(env::var("OUT_DIR")?);

    let header = generate_header(&root)?;
    fs::write(out_dir.join("maze3.h"), &header)?;

    let committed = root.join("include/maze3.h");
    if is_own_checkout(&root)
        && fs::read(&committed).ok().as_ref() != Some(&header)
        && let Err(error) = fs::write(&committed, &header)
    {
        println!("cargo::warning=include/maze3.h is stale and cannot be written: {error}");
    }
    Ok(())
}

#[cfg(feature = "header")]
fn generate_header(root: &Path) -> Result<Vec<u8>, Box<dyn Error>> {
    let mut config = cbindgen::Config::from_file(root.join("cbindgen.toml"))?;
    let mut preamble = config.after_includes.take().unwrap_or_default();
    for part in ["MAJOR", "MINOR", "PATCH"] {
        let number = env::var(format!("CARGO_PKG_VERSION_{part}"))?;
        preamble = preamble.replace(&format!("@{part}@"), &number);
    }
    config.after_includes = Some(preamble);

    // These alone: the rest of the crate would leak its constants, unprefixed.
    let sources = ["src/numbers.rs", "src/ffi/mod.rs"].map(|source| root.join(source));
    let builder = sources.iter().fold(cbindgen::Builder::new(), cbindgen::Builder::with_src);
    let mut header = Vec::new();
    builder.with_config(config).generate()?.write(&mut header);
    Ok(header)
}

/// False for a cargo dependency, for a packaged crate, and under a build system that says so.
#[cfg(feature = "header")]
fn is_own_checkout(root: &Path) -> bool {
    option_env!("CARGO_PRIMARY_PACKAGE").is_some()
        && root.join(".git").exists()
        && env::var_os("MAZE3_READ_ONLY_SOURCE").is_none()
}
