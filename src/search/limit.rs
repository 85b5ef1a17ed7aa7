//! The limit on what a search over states may spend.

use crate::error::{Error, Result};
use crate::numbers::{MAZE3_DEFAULT_MEMORY_LIMIT, MAZE3_DEFAULT_WORK_LIMIT};

/// A route that costs this much is past every limit, so sums of costs never overflow.
pub(super) const MOST_COST: u32 = 1 << 30;

/// Memory is kept for the next question unless this one used more. Otherwise what several large
/// questions left could add up to more than the limit.
const MOST_BYTES_KEPT: u64 = 8 << 20;

/// How much one question may spend on a board that [changes](crate::Board::changes) or has several
/// balls. Both amounts are counted, not measured, so a question reaches its limit on every machine or on none.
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

    /// Whether the search should give its memory back.
    pub fn has_used_much_memory(&self) -> bool {
        self.limit.bytes - self.bytes > MOST_BYTES_KEPT
    }

    pub fn bytes_left(&self) -> u64 {
        self.bytes
    }
}
