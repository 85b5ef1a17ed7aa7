//! Inverts the move rule on a cell with a portal or a wrapping edge, by trying it on each ball
//! that might lead there.

use super::{BATCH, Bordered, with_heading};
use crate::board::{Ahead, Board, Cell, Heading, Then};
use crate::error::Result;
use crate::memory::TryGrow;
use crate::search::list::List;

const NO_LINK: u32 = u32::MAX;

/// The links that lead to each cell, as lists.
#[derive(Default)]
pub(super) struct Entrances {
    /// For each cell, if the board has links.
    first: Vec<u32>,
    /// An entrance, and the next link of its list.
    links: Vec<(Cell, u32)>,
}

impl Entrances {
    /// Lists a board's links, and gives `visit` the index of each exit.
    pub fn list(
        &mut self,
        board: &Board,
        bordered: Bordered,
        mut visit: impl FnMut(usize),
    ) -> Result<()> {
        self.first.clear();
        self.links.clear();
        self.links.try_reserve_exact(board.link_count())?;
        for link in board.unordered_links().filter(|link| link.from != link.to) {
            let exit = bordered.index(link.to);
            self.first.try_lengthen(bordered.0.cells(), NO_LINK)?;
            self.links.try_push((link.from, self.first[exit]))?;
            self.first[exit] = self.links.len() as u32 - 1;
            visit(exit);
        }
        Ok(())
    }
}

pub(super) struct Jumps<'a> {
    pub board: &'a Board,
    pub bordered: Bordered,
    pub entrances: &'a Entrances,
    pub catching: bool,
}

impl Jumps<'_> {
    /// Pushes the balls whose next step lands on a cell and then rolls on with `onward`, or ends
    /// the move there if that is `None`. It leaves room for a batch of pushes.
    #[inline(never)]
    pub fn push_sources(
        &self,
        index: u32,
        onward: Option<Heading>,
        best: &[u32],
        queue: &mut List<u32>,
    ) -> Result<()> {
        let (board, size, Entrances { first, links }) =
            (self.board, self.board.extent(), self.entrances);
        let target = self.bordered.cell_at(index as usize);
        let catches = |cell| self.catching && best[self.bordered.index(cell)] == 0;
        let itself = (target, first.get(index as usize).copied().unwrap_or(NO_LINK));
        for &(entered, _) in
            std::iter::successors(Some(&itself), |&&(_, next)| links.get(next as usize))
        {
            queue.reserve(4 + 4 * BATCH)?;
            for heading in Heading::ALL {
                if onward.is_some_and(|onward| board.tile(target).turn(heading) != onward) {
                    continue;
                }
                let behind = entered.moved(heading.opposite(), 1);
                let source = if size.contains(behind) {
                    behind
                } else {
                    size.wrapped(entered, heading.opposite())
                };
                if board.ahead(source, heading) != Ahead::Cell(entered) {
                    continue;
                }
                let entry = board.enter(entered, heading, catches);
                let next = match entry.then {
                    Then::Falls => continue,
                    Then::Rolls(next) if board.ahead(entry.landing, next) != Ahead::Blocked => {
                        Some(next)
                    }
                    _ => None,
                };
                let fits =
                    next == onward && entry.landing == target && board.tile(source).holds_ball();
                queue.push_if(
                    fits,
                    with_heading(self.bordered.index(source) as u32, heading as u32),
                );
            }
        }
        Ok(())
    }
}
