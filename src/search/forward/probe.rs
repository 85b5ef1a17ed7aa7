//! Proves cheaply that a goal on ice and walls is out of reach, where a search from the start
//! would have to visit everything.
//!
//! A *corridor* is a straight run of ice from wall to wall. A ball that rests anywhere on one can
//! roll to both ends, so corridors lead to corridors. Few corridors lead to most goals that cannot
//! be reached.
//!
//! ```text
//! corridors = those on which a ball gets to the goal
//! for each of corridors:
//!     give up if the start is on it, or the budget is spent
//!     add each corridor that crosses it and ends there
//! the goal is out of reach
//! ```

use super::blocks::Blocks;
use super::node::{Node, SIDE};
use crate::bits::set_bits;
use crate::board::{Cell, Size};
use crate::error::Result;
use crate::search::pack::low_bits;

const MOST_PIECES: usize = 256;

/// How many pieces of corridors, one for each block that a corridor is in, are worth trying on a
/// grid.
fn budget(size: Size) -> usize {
    (size.rows.min(size.cols) as usize / 4).clamp(16, MOST_PIECES)
}

/// How many rests a search should visit first, so that a probe adds little to a short one.
pub(super) fn delay(size: Size) -> usize {
    if crate::hooks::current().probe_early { 2 } else { 2 * budget(size) }
}

/// True only if no route leads from `start` to `goal`.
#[cold]
pub(super) fn is_cut_off(
    blocks: &mut Blocks,
    start: Cell,
    goal: Node,
    catching: bool,
) -> Result<bool> {
    let start = blocks.node(start)?;
    let mut pieces =
        Pieces { lowest: [Node::NOWHERE; MOST_PIECES], len: 0, most: budget(blocks.size) };
    for node in [goal, goal.turned()] {
        if catching
            || corridor_ends_across(blocks, node.turned())? >> node.turned().along() & 1 != 0
        {
            pieces.add(blocks, node);
        }
    }
    let mut done = 0;
    while done < pieces.len {
        let low = pieces.lowest[done];
        let (high, _) = blocks.of(low).clear_run(low, true);
        let cells = low_bits(high + 1) & !low_bits(low.along());
        let ends = corridor_ends_across(blocks, low)? & cells;
        let has_start = [start, start.turned()]
            .iter()
            .any(|start| start.shares_line(low) && cells >> start.along() & 1 != 0);
        if has_start || pieces.len + ends.count_ones() as usize + 2 > pieces.most {
            return Ok(false);
        }
        for end in set_bits(ends) {
            pieces.add(blocks, low.turned_at(end as u32));
        }
        for (rising, edge, far_edge) in [(false, 0, SIDE - 1), (true, SIDE - 1, 0)] {
            if cells >> edge & 1 != 0
                && let Some(next) = blocks.across(low, low.heading_if(rising))?
                && blocks.of(next).obstacles[next.line()] >> far_edge & 1 == 0
            {
                pieces.add(blocks, next.at(far_edge));
            }
        }
        done += 1;
    }
    Ok(true)
}

/// The places on `node`'s line that have a wall on exactly one side.
fn corridor_ends_across(blocks: &mut Blocks, node: Node) -> Result<u64> {
    let mut ends = 0;
    for rising in [false, true] {
        let beside = blocks.beside(node, node.turned().heading_if(rising))?;
        ends ^= beside.map_or(u64::MAX, |beside| blocks.of(beside).obstacles[beside.line()]);
    }
    Ok(ends)
}

struct Pieces {
    lowest: [Node; MOST_PIECES],
    len: usize,
    most: usize,
}

impl Pieces {
    fn add(&mut self, blocks: &Blocks, node: Node) {
        let lowest = node.at(blocks.of(node).clear_run(node, false).0);
        let is_known =
            self.lowest[..self.len].iter().fold(false, |known, &piece| known | (piece == lowest));
        self.lowest[self.len] = lowest;
        self.len += usize::from(!is_known);
    }
}
