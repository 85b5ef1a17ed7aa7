//! A number for some of a board's cells.

use crate::error::Result;
use crate::search::limit::Budget;
use crate::search::list::List;

/// Up to this many cells, every cell has a slot. A larger board has them only in the pages that are
/// used, so that a few gems on a huge board need little memory.
const MOST_UNPAGED: usize = 1 << 20;
const PAGE: usize = 32;
const NO_PAGE: u32 = u32::MAX;

/// A slot that has not been written holds anything.
#[derive(Default)]
pub(super) struct CellTable {
    slots: List<u32>,
    /// Where each page's slots begin. It is empty if there are no pages.
    pages: List<u32>,
}

impl CellTable {
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn reset(&mut self, cells: usize, budget: &mut Budget) -> Result<()> {
        self.slots.reset();
        self.pages.reset();
        if cells <= MOST_UNPAGED {
            self.slots.renew(cells, budget)?;
        } else {
            self.pages.renew(cells.div_ceil(PAGE), budget)?.fill(NO_PAGE);
        }
        Ok(())
    }

    /// The cell must have had its [`slot`](Self::slot) written.
    #[inline(always)]
    pub fn get(&self, cell: usize) -> u32 {
        self.slots[self.pages.get(cell / PAGE).map_or(cell, |&page| page as usize + cell % PAGE)]
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn slot(&mut self, cell: usize, budget: &mut Budget) -> Result<&mut u32> {
        let Some(page) = self.pages.get_mut(cell / PAGE) else { return Ok(&mut self.slots[cell]) };
        if *page == NO_PAGE {
            *page = self.slots.len() as u32;
            self.slots.extend(PAGE, budget)?;
        }
        Ok(&mut self.slots[*page as usize + cell % PAGE])
    }
}
