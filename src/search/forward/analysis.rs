//! Analysis: numbers the positions breadth first, and gives their moves to a [`RouteGraph`].

use super::whole_moves::WholeMoves;
use crate::board::{Cell, Query, Size, each_heading};
use crate::error::Result;
use crate::memory::TryGrow;
use crate::output::Output;
use crate::search::Report;
use crate::search::list::List;
use crate::search::route_graph::RouteGraph;
use crate::simd::with_narrow_simd;

const NONE: u32 = u32::MAX;

#[derive(Default)]
pub(super) struct Analysis {
    size: Size,
    positions: List<Cell>,
    /// Each cell's place in `positions`, or [`NONE`]. Only those in `positions` need clearing, so a
    /// few positions on a large board are quick.
    numbers: Vec<u32>,
    graph: RouteGraph,
}

impl Analysis {
    pub fn run(
        &mut self,
        size: Size,
        query: &Query,
        moves: WholeMoves,
        marks: Option<Output<u8>>,
    ) -> Result<Report> {
        self.reset(size, query.start)?;
        with_narrow_simd!(_simd => self.explore(query, moves))?;
        let report = self.graph.report(query.cost_rule)?;
        if let Some(marks) = marks {
            self.graph.mark_optimal(report);
            let marks = marks.fill(0);
            for (&cell, &mark) in self.positions.iter().zip(self.graph.marks()) {
                marks[size.index(cell)] = mark;
            }
        }
        Ok(report)
    }

    fn reset(&mut self, size: Size, start: Cell) -> Result<()> {
        for &cell in self.positions.iter() {
            self.numbers[self.size.index(cell)] = NONE;
        }
        self.positions.reset_for(size.cells() + 4);
        self.numbers.try_lengthen(size.cells(), NONE)?;
        self.positions.reserve(1)?;
        self.positions.push_if(true, start);
        (self.size, self.numbers[size.index(start)]) = (size, 0);
        self.graph.reset();
        Ok(())
    }

    #[inline(always)]
    fn explore(&mut self, query: &Query, mut moves: WholeMoves) -> Result<()> {
        let Self { size, positions, numbers, graph } = self;
        let mut from = 0;
        while let Some(&cell) = positions.get(from) {
            let rolls = moves.from(cell)?;
            positions.reserve(4)?;
            let ends = each_heading!(heading => {
                let (end, cells) = rolls.map_or((cell, 0), |rolls| rolls[heading as usize]);
                let known = &mut numbers[size.index(end)];
                let number = (*known).min(positions.len() as u32);
                positions.push_if(*known == NONE, end);
                *known = number;
                (number, cells)
            });
            graph.add(ends, rolls.is_none(), query.cost_rule)?;
            from += 1;
        }
        Ok(())
    }
}
