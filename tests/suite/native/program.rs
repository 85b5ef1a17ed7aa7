//! Builds and runs one C or C++ program.

use crate::support::root;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};

/// Cargo builds the shared library beside the test program.
pub fn library() -> PathBuf {
    std::env::current_exe()
        .unwrap()
        .with_file_name(format!("libmaze3{}", std::env::consts::DLL_SUFFIX))
}

/// A path of its own for a file that a test makes. The file is removed when this is dropped.
pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn new(extension: &str) -> Self {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let name =
            format!("{}-{}.{extension}", std::process::id(), COUNT.fetch_add(1, Ordering::Relaxed));
        Self(Path::new(env!("CARGO_TARGET_TMPDIR")).join(name))
    }

    pub fn with(extension: &str, contents: impl AsRef<[u8]>) -> Self {
        let file = Self::new(extension);
        std::fs::write(&file.0, contents).unwrap();
        file
    }

    pub fn name(&self) -> &str {
        self.0.to_str().unwrap()
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        _ = std::fs::remove_file(&self.0);
    }
}

pub struct Program(Scratch);

impl Program {
    /// C99, or C++17 as engines build it. `flags` come last, so they can override that.
    pub fn build(sources: &[&str], flags: &[&str]) -> Self {
        let (is_cpp, program) = (sources[0].ends_with(".cpp"), Scratch::new("out"));
        let mut build = cc::Build::new();
        build
            .target(env!("MAZE3_TARGET"))
            .host(env!("MAZE3_TARGET"))
            .opt_level(2)
            .debug(false)
            .cargo_metadata(false)
            .cpp(is_cpp);
        let mut command = build.get_compiler().to_command();
        command.current_dir(root()).args([
            "-Wall",
            "-Wextra",
            "-pedantic",
            "-Werror",
            "-pthread",
            "-Iinclude",
        ]);
        command.args(if is_cpp {
            &["-std=c++17", "-fno-exceptions", "-fno-rtti"][..]
        } else {
            &["-std=c99"]
        });
        let output = command.args(sources).arg("-o").arg(&program.0).args(flags).output().unwrap();
        assert!(
            output.status.success(),
            "{sources:?}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        Self(program)
    }

    pub fn linked(sources: &[&str]) -> Self {
        Self::build(sources, &[library().to_str().unwrap()])
    }

    pub fn run(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Output {
        let mut command = Command::new(&self.0.0);
        command
            .current_dir(root())
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        // A program that refuses its input may stop reading it.
        _ = child.stdin.take().unwrap().write_all(input.as_ref());
        child.wait_with_output().unwrap()
    }

    /// What a run prints. It must succeed.
    #[track_caller]
    pub fn output(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> String {
        let Output { status, stdout, stderr } = self.run(arguments, input);
        let [stdout, stderr] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(status.success(), "{arguments:?}: {status}\n{stdout}{stderr}");
        stdout
    }

    /// What a run complains of. It must fail with status 2 and print nothing else.
    #[track_caller]
    pub fn complaint(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> String {
        let Output { status, stdout, stderr } = self.run(arguments, input);
        assert_eq!((status.code(), stdout.len()), (Some(2), 0));
        String::from_utf8(stderr).unwrap()
    }
}
