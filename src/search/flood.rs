//! Costs and hints to the goal under any rules: a breadth-first flood backwards over states.
//!
//! A *state* is a ball on a cell, about to step with a heading. It has one successor, so the flood
//! meets it at most once and needs no visited marks; a ball that falls or loops is never met.

use super::UNREACHABLE;
use crate::board::{
    Ahead, Board, Cell, CostRule, Edge, GoalRule, Heading, Query, Size, Then, Tile,
};
use crate::error::Result;
use crate::memory::TryGrow;
use crate::simd::with_simd;

/// In a cell's `ways`: bit `heading` says that a ball can come from the neighbour behind and roll
/// on, and bit `4 + heading` that it can come and rest. This impossible mix marks a cell where
/// the move rule must be asked.
const SPECIAL: u8 = 0xff;

/// Cells are indexed on the board with a border of one cell around it.
#[derive(Default)]
pub(super) struct Flood {
    bordered_tiles: Vec<u16>,
    ways: Vec<u8>,
    /// `cost << 2 | heading`, so that the least is the best. A route meets no state twice, which
    /// keeps its cost under 2^30.
    best: Vec<u32>,
    /// Each link's exit and entrance, sorted.
    links: Vec<(Cell, Cell)>,
    /// States, as `index << 2 | heading`, of this cost and of the next.
    states: [Queue; 2],
    /// Cells that got their cost in this round.
    settled: Queue,
}

/// A list whose conditional push needs no branch.
#[derive(Default)]
struct Queue {
    slots: Vec<u32>,
    len: usize,
}

impl Queue {
    #[inline(always)]
    fn make_room(&mut self, more: usize) -> Result<()> {
        self.slots.try_lengthen(self.len + more + 1, 0)
    }

    #[inline(always)]
    fn push_if(&mut self, wanted: bool, value: u32) {
        self.slots[self.len] = value;
        self.len += usize::from(wanted);
    }
}

#[derive(Clone, Copy)]
struct Bordered(Size);

impl Bordered {
    fn around(size: Size) -> Self {
        Self(Size { rows: size.rows + 2, cols: size.cols + 2 })
    }

    fn index(self, cell: Cell) -> usize {
        self.0.index(Cell::new(cell.row + 1, cell.col + 1))
    }

    fn cell_at(self, index: usize) -> Cell {
        let cell = self.0.cell_at(index);
        Cell::new(cell.row - 1, cell.col - 1)
    }
}

impl Flood {
    pub fn costs_to_goal(
        &mut self,
        board: &Board,
        query: &Query,
        costs: Option<&mut [u32]>,
        hints: Option<&mut [u8]>,
    ) -> Result<()> {
        self.prepare(board, query)?;
        self.spread(board, query)?;
        with_simd!(_simd => {
            if let Some(costs) = costs {
                self.read(board.extent(), costs, #[inline(always)] |best| {
                    if best == UNREACHABLE { UNREACHABLE } else { best >> 2 }
                });
            }
            if let Some(hints) = hints {
                self.read(board.extent(), hints, #[inline(always)] |best| {
                    let letter = (u32::from_le_bytes(Heading::ALL.map(Heading::letter)) >> (best % 4 * 8)) as u8;
                    if best == UNREACHABLE || best == 0 { 0 } else { letter }
                });
            }
        });
        Ok(())
    }

    fn prepare(&mut self, board: &Board, query: &Query) -> Result<()> {
        let (size, bordered) = (board.extent(), Bordered::around(board.extent()));
        let (cols, cells) = (size.cols as usize, bordered.0.cells());
        let border = if board.edge() == Edge::Fall { Tile::PIT } else { Tile::WALL };
        self.bordered_tiles.try_refill(cells, border.0)?;
        for (row, tiles) in board.tiles().chunks_exact(cols).enumerate() {
            self.bordered_tiles[bordered.index(Cell::new(row as u32, 0))..][..cols]
                .copy_from_slice(tiles);
        }
        self.ways.try_lengthen(cells, 0)?;
        with_simd!(_simd => find_ways(&self.bordered_tiles, cols + 2, &mut self.ways));

        self.links.clear();
        self.links.try_reserve(board.links().len())?;
        self.links.extend(board.links().map(|(entrance, exit)| (exit, entrance)));
        self.links.sort_unstable();
        let mut mark_special = |cell| self.ways[bordered.index(cell)] = SPECIAL;
        self.links.iter().for_each(|&(exit, _)| mark_special(exit));
        if board.edge() == Edge::Wrap {
            (0..size.rows)
                .flat_map(|row| [(row, 0), (row, size.cols - 1)])
                .map(Cell::from)
                .for_each(&mut mark_special);
            (0..size.cols)
                .flat_map(|col| [(0, col), (size.rows - 1, col)])
                .map(Cell::from)
                .for_each(&mut mark_special);
        }

        self.best.try_refill(cells, UNREACHABLE)?;
        self.settled.len = 0;
        self.settled.make_room(query.goals.len().min(cells))?;
        for &goal in query.goals {
            let index = bordered.index(goal);
            self.settled.push_if(self.best[index] != 0, index as u32);
            self.best[index] = 0;
            let ways = &mut self.ways[index];
            if query.goal_rule == GoalRule::Catch && *ways != SPECIAL {
                *ways = *ways << 4 | *ways & 0xf0;
            }
        }
        Ok(())
    }

    fn spread(&mut self, board: &Board, query: &Query) -> Result<()> {
        let Self { ways, best, links, states: [states, later], settled, .. } = self;
        let bordered = Bordered::around(board.extent());
        let special =
            Special { board, bordered, links, catching: query.goal_rule == GoalRule::Catch };
        let back = Heading::ALL.map(|heading| (-4 * bordered.0.stride(heading)) as u32);
        let (ways, best) = (&ways[..best.len()], &mut best[..]);
        later.len = 0;
        let mut cost = 0;
        loop {
            // The moves that end on a settled cell cost one more: a move, or their last cell.
            for batch in settled.slots[..settled.len].chunks(BATCH) {
                later.make_room(4 * BATCH)?;
                for &index in batch {
                    let ways = ways[index as usize];
                    if ways == SPECIAL {
                        special.push_sources(index, None, best, later)?;
                        continue;
                    }
                    for heading in 0..4 {
                        let source = (index << 2 | heading).wrapping_add(back[heading as usize]);
                        later.push_if(ways >> (4 + heading) & 1 != 0, source);
                    }
                }
            }
            if later.len == 0 {
                return Ok(());
            }
            cost += 1;
            std::mem::swap(states, later);
            (later.len, settled.len) = (0, 0);

            let mut done = 0;
            while done < states.len {
                let mut batch = [0; BATCH];
                let batch = &mut batch[..BATCH.min(states.len - done)];
                batch.copy_from_slice(&states.slots[done..][..batch.len()]);
                done += batch.len();
                // Rolling on from the cell before costs a cell, and no move.
                let earlier =
                    if query.cost_rule == CostRule::Cells { &mut *later } else { &mut *states };
                earlier.make_room(BATCH)?;
                settled.make_room(BATCH)?;
                for &mut state in batch {
                    let (index, heading) = (state >> 2, state & 3);
                    let (ways, before) = (ways[index as usize], best[index as usize]);
                    best[index as usize] = before.min(cost << 2 | heading);
                    settled.push_if((before == UNREACHABLE) & (ways >> 4 != 0), index);
                    if ways == SPECIAL {
                        special.push_sources(
                            index,
                            Some(Heading::from_bits(heading)),
                            best,
                            earlier,
                        )?;
                    } else {
                        earlier.push_if(
                            ways >> heading & 1 != 0,
                            state.wrapping_add(back[heading as usize]),
                        );
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn read<T>(&self, size: Size, table: &mut [T], entry: impl Fn(u32) -> T) {
        let bordered = Bordered::around(size);
        for (row, out) in table.chunks_exact_mut(size.cols as usize).enumerate() {
            let best = &self.best[bordered.index(Cell::new(row as u32, 0))..][..out.len()];
            for (out, &best) in out.iter_mut().zip(best) {
                *out = entry(best);
            }
        }
    }
}

/// How many items are handled between checks for room.
const BATCH: usize = 64;

#[inline(always)]
fn find_ways(tiles: &[u16], width: usize, ways: &mut [u8]) {
    let count = tiles.len() - 2 * width;
    let from = |offset: usize| &tiles[offset..][..count];
    let (below, left, right, above, centre) =
        (from(2 * width), from(width - 1), from(width + 1), from(0), from(width));
    for (index, ways) in ways[width..][..count].iter_mut().enumerate() {
        let around =
            [Tile(below[index]), Tile(left[index]), Tile(right[index]), Tile(above[index])];
        let tile = Tile(centre[index]);
        let mut bits = 0;
        for heading in Heading::ALL {
            let (ahead, behind) = (around[heading as usize], around[heading.opposite() as usize]);
            let comes = behind.holds_ball() & behind.lets_out(heading) & tile.lets_in(heading);
            let rests =
                (tile.kind() == Tile::STOP) | !tile.lets_out(heading) | !ahead.lets_in(heading);
            bits |= (u8::from(comes & !rests) | u8::from(comes & rests) << 4) << heading as u8;
        }
        *ways = if tile.0 & (Tile::TURN_BITS | Tile::LINKED_BIT) != 0 { SPECIAL } else { bits };
    }
}

/// Inverts the move rule on a cell with an arrow, mirror, portal or wrapping edge, by trying it.
struct Special<'a> {
    board: &'a Board,
    bordered: Bordered,
    links: &'a [(Cell, Cell)],
    catching: bool,
}

impl Special<'_> {
    /// Pushes the states whose next step lands on a cell and then rolls on with `onward`, or ends
    /// the move there if that is `None`. It leaves room for a batch of pushes.
    #[inline(never)]
    fn push_sources(
        &self,
        index: u32,
        onward: Option<Heading>,
        best: &[u32],
        queue: &mut Queue,
    ) -> Result<()> {
        let (board, size) = (self.board, self.board.extent());
        let target = self.bordered.cell_at(index as usize);
        let catches = |cell| self.catching && best[self.bordered.index(cell)] == 0;
        let links = &self.links[self.links.partition_point(|&(exit, _)| exit < target)..];
        let entrances =
            links.iter().take_while(|&&(exit, _)| exit == target).map(|&(_, entrance)| entrance);
        for entered in entrances.filter(|&entrance| entrance != target).chain([target]) {
            queue.make_room(4 + 4 * BATCH)?;
            for heading in Heading::ALL {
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
                queue.push_if(fits, (self.bordered.index(source) as u32) << 2 | heading as u32);
            }
        }
        Ok(())
    }
}
