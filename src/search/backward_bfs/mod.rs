//! Costs and hints to the goal under any rules: a breadth-first search backwards over balls.
//!
//! A *ball* here is one on a cell, about to step with a heading. It has one successor, so the
//! search meets it at most once and needs no visited marks; a ball that falls or loops is never
//! met.
//!
//! ```text
//! settled = the goals
//! for cost in 1..:
//!     add the balls whose step ends a move on a cell of `settled`
//!     for each ball of this cost:
//!         its cell keeps the least (cost, letter), and is settled if it had no cost
//!         add the balls whose step leads to this one: at this cost if moves are counted,
//!         and at the next if cells are
//! ```
//!
//! `predecessors` answers "whose step leads here" for most cells, and `jumps` for the rest.

mod jumps;
mod predecessors;

use super::UNREACHABLE;
use crate::board::{Board, Cell, CostRule, Edge, GoalRule, Heading, Query, Size};
use crate::error::Result;
use crate::memory::TryGrow;
use crate::output::Output;
use crate::search::list::List;
use crate::simd::with_narrow_simd;
use jumps::{Entrances, Jumps};
use predecessors::Predecessors;

/// How many items are handled between checks for room.
const BATCH: usize = 64;

/// Packs a cell's index, or a cost, above a heading.
#[inline(always)]
fn with_heading(number: u32, heading: u32) -> u32 {
    number << 2 | heading
}

#[inline(always)]
fn split(packed: u32) -> (u32, Heading) {
    (packed >> 2, Heading::from_bits(packed))
}

/// Cells are indexed on the board with a border of one cell around it.
#[derive(Default)]
pub(super) struct BackwardBfs {
    bordered_tiles: Vec<u16>,
    predecessors: Vec<Predecessors>,
    /// A cost [`with_heading`], so that the least is the best. A route meets no ball twice, which
    /// keeps its cost under 2^30.
    best: Vec<u32>,
    entrances: Entrances,
    /// Balls, as an index [`with_heading`], of this cost and of the next.
    balls: [List<u32>; 2],
    /// Cells that got their cost in this round.
    settled: List<u32>,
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

impl BackwardBfs {
    pub fn costs_to_goal(
        &mut self,
        board: &Board,
        query: &Query,
        costs: Option<Output<u32>>,
        hints: Option<Output<u8>>,
    ) -> Result<()> {
        self.prepare(board, query)?;
        with_narrow_simd!(_simd => self.spread(board, query))?;
        for &goal in query.goals.iter().filter(|&&goal| !board.tile(goal).holds_ball()) {
            self.best[Bordered::around(board.extent()).index(goal)] = UNREACHABLE;
        }
        with_narrow_simd!(_simd => {
            if let Some(costs) = costs {
                self.read(board.extent(), costs, #[inline(always)] |best| {
                    if best == UNREACHABLE { UNREACHABLE } else { split(best).0 }
                });
            }
            if let Some(hints) = hints {
                self.read(board.extent(), hints, #[inline(always)] |best| {
                    let letters = u32::from_le_bytes(Heading::ALL.map(Heading::letter));
                    let letter = (letters >> (8 * split(best).1 as u32)) as u8;
                    if best == UNREACHABLE || best == 0 { 0 } else { letter }
                });
            }
        });
        Ok(())
    }

    fn prepare(&mut self, board: &Board, query: &Query) -> Result<()> {
        let (size, bordered) = (board.extent(), Bordered::around(board.extent()));
        let (cols, cells) = (size.cols as usize, bordered.0.cells());
        self.bordered_tiles.try_refill(cells, board.border().0)?;
        for (row, tiles) in board.tile_bits().chunks_exact(cols).enumerate() {
            self.bordered_tiles[bordered.index(Cell::new(row as u32, 0))..][..cols]
                .copy_from_slice(tiles);
        }
        self.predecessors.try_lengthen(cells, Predecessors::default())?;
        let (tiles, found) = (&self.bordered_tiles, &mut self.predecessors);
        with_narrow_simd!(_simd => predecessors::find(tiles, cols + 2, found));

        self.entrances.list(board, bordered, |exit| self.predecessors[exit].add_jumps())?;
        if board.edge() == Edge::Wrap {
            let sides = (0..size.rows).flat_map(|row| [(row, 0), (row, size.cols - 1)]);
            let ends = (0..size.cols).flat_map(|col| [(0, col), (size.rows - 1, col)]);
            sides
                .chain(ends)
                .for_each(|cell| self.predecessors[bordered.index(cell.into())].add_jumps());
        }

        self.best.try_refill(cells, UNREACHABLE)?;
        self.settled.reset_for(cells + BATCH);
        self.balls.iter_mut().for_each(|balls| balls.reset_for(4 * (cells + BATCH + 1)));
        for &goal in query.goals {
            let index = bordered.index(goal);
            // A ball never rests in a pit that play has made of a goal.
            if query.goal_rule == GoalRule::Rest && !board.tile(goal).holds_ball() {
                continue;
            }
            self.settled.reserve(1)?;
            self.settled.push_if(self.best[index] != 0, index as u32);
            self.best[index] = 0;
            if query.goal_rule == GoalRule::Catch {
                self.predecessors[index].halt_all();
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn spread(&mut self, board: &Board, query: &Query) -> Result<()> {
        let Self { predecessors, best, entrances, balls: [balls, later], settled, .. } = self;
        let bordered = Bordered::around(board.extent());
        let jumps =
            Jumps { board, bordered, entrances, catching: query.goal_rule == GoalRule::Catch };
        // What one step back adds to a ball.
        let back = Heading::ALL.map(|heading| (-4 * bordered.0.stride(heading)) as u32);
        let push_sources = |queue: &mut List<u32>, index: u32, headings: u32| {
            for heading in 0..4 {
                queue.push_if(
                    headings >> heading & 1 != 0,
                    with_heading(index, heading).wrapping_add(back[heading as usize]),
                );
            }
        };
        let (predecessors, best) = (&predecessors[..best.len()], &mut best[..]);
        for cost in 1.. {
            // The moves that end on a settled cell cost one more: a move, or their last cell.
            for batch in settled.chunks(BATCH) {
                later.reserve(4 * BATCH)?;
                for &index in batch {
                    match predecessors[index as usize] {
                        predecessors if predecessors.has_jumps() => {
                            jumps.push_sources(index, None, best, later)?
                        }
                        predecessors => push_sources(later, index, predecessors.resting()),
                    }
                }
            }
            if later.is_empty() {
                break;
            }
            std::mem::swap(balls, later);
            later.clear();
            settled.clear();

            let (mut done, mut batch) = (0, [0; BATCH]);
            while done < balls.len() {
                let batch = &mut batch[..BATCH.min(balls.len() - done)];
                batch.copy_from_slice(&balls[done..][..batch.len()]);
                done += batch.len();
                // Rolling on from the cell before costs a cell, and no move.
                let earlier =
                    if query.cost_rule == CostRule::Cells { &mut *later } else { &mut *balls };
                earlier.reserve(4 * BATCH)?;
                settled.reserve(BATCH)?;
                for &mut ball in batch {
                    let (index, heading) = split(ball);
                    let (predecessors, before) =
                        (predecessors[index as usize], best[index as usize]);
                    best[index as usize] = before.min(with_heading(cost, heading as u32));
                    settled.push_if((before == UNREACHABLE) & predecessors.may_rest(), index);
                    if predecessors.is_plain() {
                        earlier.push_if(
                            predecessors.rolls_through(heading),
                            ball.wrapping_add(back[heading as usize]),
                        );
                    } else if predecessors.has_jumps() {
                        jumps.push_sources(index, Some(heading), best, earlier)?;
                    } else {
                        push_sources(earlier, index, predecessors.turning_to(heading));
                    }
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn read<T: Copy>(&self, size: Size, mut table: Output<T>, entry: impl Fn(u32) -> T) {
        let (bordered, cols) = (Bordered::around(size), size.cols as usize);
        for row in 0..size.rows {
            let mut entries = table.part(size.index(Cell::new(row, 0)), cols);
            let best = &self.best[bordered.index(Cell::new(row, 0))..][..cols];
            for (col, &best) in best.iter().enumerate() {
                entries.put(col, entry(best));
            }
        }
    }
}
