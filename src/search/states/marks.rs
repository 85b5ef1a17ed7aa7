//! Gathers the marks of an analysis, so that none is written unless all are found.

use super::moves::Moves;
use super::recorder::Recorder;
use crate::error::Result;
use crate::output::Output;
use crate::search::Report;
use crate::search::limit::Budget;
use crate::search::list::List;

#[derive(Default)]
pub(super) struct Marks {
    /// For each position of the recorder at work.
    of_positions: List<u8>,
    /// The indexes of cells, with some of their marks. A cell can be here more than once.
    of_cells: List<(u32, u8)>,
}

impl Marks {
    pub fn reset(&mut self) {
        self.of_positions.reset();
        self.of_cells.reset();
    }

    /// The marks of all the positions that the recorder has found so far.
    #[inline(always)]
    pub fn of_positions(&mut self, recorder: &mut Recorder) -> Result<&mut [u8]> {
        let more = recorder.moves.positions.len() - self.of_positions.len();
        self.of_positions.extend(more, recorder.budget)?.fill(0);
        Ok(&mut self.of_positions)
    }

    pub fn add(&mut self, cell: u32, marks: u8, budget: &mut Budget) -> Result<()> {
        self.of_cells.push((cell, marks), budget)
    }

    /// Gives the positions' marks to their cells, before another recorder numbers them anew. Returns
    /// the report with their counts.
    pub fn keep(&mut self, recorder: &mut Recorder, report: Report) -> Result<Report> {
        let marked = recorder.moves.positions.iter().zip(self.of_positions.iter());
        for (position, &marks) in marked.skip(Moves::START as usize) {
            self.of_cells.push((position.cell, marks), recorder.budget)?;
        }
        let report = report.counting(&self.of_positions);
        self.of_positions.clear();
        Ok(report)
    }

    pub fn write(&self, table: Output<u8>) {
        let table = table.fill(0);
        self.of_cells.iter().for_each(|&(cell, marks)| table[cell as usize] |= marks);
    }
}
