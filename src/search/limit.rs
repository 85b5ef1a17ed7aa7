//! The limit on what a search over states may spend.

use crate::error::{Error, Result};
use crate::numbers::{MAZE3_DEFAULT_MEMORY_LIMIT, MAZE3_DEFAULT_WORK_LIMIT};

/// How much one question on a board that [changes](crate::Board::changes) may spend. Both amounts
/// are counted, not measured, so a question reaches its limit on every machine or on none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Limit {
    /// A unit is about a nanosecond on a fast desktop CPU.
    pub work: u64,
    /// Scratch memory.
    pub bytes: u64,
}

impl Limit {
    /// A few seconds, and 224 MiB.
    pub const DEFAULT: Self =
        Self { work: MAZE3_DEFAULT_WORK_LIMIT as u64, bytes: MAZE3_DEFAULT_MEMORY_LIMIT as u64 };
}

impl Default for Limit {
    fn default() -> Self {
        Self::DEFAULT
    }
}

/// What a question has left of its [`Limit`].
#[derive(Default)]
pub(super) struct Budget {
    work: u64,
    bytes: u64,
    limit: Limit,
}

impl Budget {
    pub fn new(limit: Limit) -> Self {
        Self { work: limit.work, bytes: limit.bytes, limit }
    }

    #[inline(always)]
    pub fn work(&mut self, amount: usize) -> Result<()> {
        self.work = self.work.checked_sub(amount as u64).ok_or(Error::LimitReached)?;
        Ok(())
    }

    /// Counts `kept` more bytes, if there is room for them and `briefly` more.
    #[inline(always)]
    pub fn memory(&mut self, kept: u64, briefly: u64) -> Result<()> {
        if kept.saturating_add(briefly) > self.bytes {
            return Err(Error::LimitReached);
        }
        self.bytes -= kept;
        Ok(())
    }

    #[inline(always)]
    pub fn work_done(&self) -> u64 {
        self.limit.work - self.work
    }

    pub fn bytes_used(&self) -> u64 {
        self.limit.bytes - self.bytes
    }

    pub fn bytes_left(&self) -> u64 {
        self.bytes
    }
}
