//! Fuzzes sequences of C calls against the oracle. `docs/guarantees.md` says how to run it.

#![no_main]
#![allow(dead_code, reason = "the support code is shared with the tests")]

#[path = "../suite/support"]
mod support {
    pub mod capi;
    pub mod engine;
    pub mod generated;
    pub mod layout;
    pub mod levels;
    pub mod oracle;
    pub mod script;
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| support::script::run(bytes));
