//! A lower bound under any rules: the cost for players that could stop wherever they liked.
//!
//! Only straight lines are followed. So the way to a goal counts as ended at the first portal,
//! arrow or mirror, which keeps the bound consistent.

use crate::board::{Ahead, Board, Cell, CostRule, Features, Heading, Lineup, Query, WinRule};
use crate::error::Result;
use crate::search::UNREACHABLE;
use crate::search::limit::Budget;
use crate::search::list::List;

/// On a larger board the table can take longer than the search, so the bound is 0 there.
const MOST_CELLS: usize = 1 << 12;
const WORK_PER_CELL: usize = 25;

#[derive(Default)]
pub(super) struct Distances {
    /// For each cell, or for none.
    table: List<u32>,
    queue: List<Cell>,
}

impl Distances {
    /// A breadth-first search backwards from the goals.
    pub fn find(&mut self, board: &Board, query: &Query, budget: &mut Budget) -> Result<()> {
        let (Self { table, queue }, size) = (self, board.extent());
        table.reset();
        queue.reset();
        if size.cells() > MOST_CELLS {
            return Ok(());
        }
        budget.work(WORK_PER_CELL * size.cells() + query.goals.len())?;
        table.renew(size.cells(), budget)?.fill(UNREACHABLE);
        let bends =
            |&cell: &Cell| board.tile(cell).is_linked() || board.tile(cell).is(Features::TURNING);
        for cell in size.each_cell().filter(bends).chain(query.goals.iter().copied()) {
            if std::mem::replace(&mut table[size.index(cell)], 0) != 0 {
                queue.push(cell, budget)?;
            }
        }
        let mut done = 0;
        while let Some(&end) = queue.get(done) {
            let distance = table[size.index(end)] + 1;
            for heading in Heading::ALL {
                let mut cell = end;
                // A cell that is nearer will have its own turn.
                while let Some(before) = cell_before(board, cell, heading)
                    && table[size.index(before)] >= distance
                {
                    if std::mem::replace(&mut table[size.index(before)], distance) != distance {
                        queue.push(before, budget)?;
                    }
                    cell = before;
                    if query.cost_rule == CostRule::Cells {
                        break;
                    }
                }
            }
            done += 1;
        }
        Ok(())
    }

    /// No player gets from a cell to a goal for less.
    #[inline(always)]
    pub fn of(&self, board: &Board, cell: Cell) -> u32 {
        self.table.get(board.extent().index(cell)).copied().unwrap_or(0)
    }

    /// No route from a lineup costs less. It is [`UNREACHABLE`] if the lineup has surely lost.
    #[inline(always)]
    pub fn bound(&self, board: &Board, lineup: &Lineup) -> u32 {
        let distances = lineup.cells_of(lineup.players).map(|cell| self.of(board, cell));
        match board.win_rule() {
            WinRule::Any => distances.min().unwrap_or(0),
            WinRule::All if board.moves_have_names() => distances.fold(0, u32::saturating_add),
            WinRule::All => distances.max().unwrap_or(0),
        }
    }
}

/// The cell from which a ball with this heading can enter `cell`.
fn cell_before(board: &Board, cell: Cell, heading: Heading) -> Option<Cell> {
    let before = board.neighbour(cell, heading.opposite())?;
    let enters =
        board.tile(before).holds_ball() && board.ahead(before, heading) == Ahead::Cell(cell);
    enters.then_some(before)
}
