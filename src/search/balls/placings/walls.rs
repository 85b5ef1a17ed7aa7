//! A board's walls and goals: as planes to roll many balls, and along each line to roll one.

use super::plane::{Plane, SIDE, Spot, Stored, fill, step, transposed};
use crate::board::{Board, Cell, Flags, GoalRule, Heading, Query, Tile, each_heading};
use crate::error::Result;
use crate::search::limit::Budget;
use crate::search::pack::Cells;
use crate::search::rows::{Rows, union};
use crate::simd::with_narrow_simd;
use fearless_simd::Simd;

const WORK_TO_LOAD: usize = 300;

#[derive(Default)]
pub(super) struct Walls {
    pub goals: Stored,
    /// For each heading: the cells that a ball can roll out of, and those that it can roll into.
    pub leaves: [Stored; 4],
    pub enters: [Stored; 4],
    /// For each heading, the cells where a roll ends if no ball is in the way.
    ends: [Stored; 4],
    /// For each heading and each of its lines: the places that a ball cannot roll on from, and the
    /// goals that catch it.
    halts: [Stored; 4],
    holes: [Stored; 4],
}

impl Walls {
    pub fn load(&mut self, board: &Board, query: &Query, budget: &mut Budget) -> Result<()> {
        budget.work(WORK_TO_LOAD + query.goals.len())?;
        (self.goals, self.holes) = Default::default();
        for goal in query.goals.iter().map(|&goal| Spot::of(goal)) {
            self.goals.add(goal);
            for heading in Heading::ALL.into_iter().filter(|_| query.goal_rule == GoalRule::Catch) {
                let (line, place) = goal.on_line(heading);
                self.holes[heading as usize].0[line] |= 1 << place;
            }
        }
        with_narrow_simd!(simd => {
            each_heading!(heading => self.load_heading(simd, board, heading));
        });
        Ok(())
    }

    #[inline(always)]
    fn load_heading<S: Simd>(&mut self, simd: S, board: &Board, heading: Heading) {
        let (h, holes) = (heading as usize, self.holes().load(simd));
        let lets_out = floor_without(simd, board, Flags::no_exit(heading));
        let lets_in = floor_without(simd, board, Flags::no_entry(heading));
        let leaves = lets_out & step(lets_in, heading.opposite());
        self.leaves[h] = Stored::of(leaves);
        self.enters[h] = Stored::of(step(leaves, heading));
        self.ends[h] = Stored::of(!leaves | holes);
        self.halts[h] =
            if heading.is_horizontal() { Stored::of(!leaves) } else { transposed(!leaves) };
    }

    /// Where a ball halts. `balls` has a bit for each ball on its line.
    #[inline(always)]
    pub fn roll(&self, from: Spot, heading: Heading, balls: u32) -> Spot {
        let (line, place) = from.on_line(heading);
        let holes = u32::from(self.holes[heading as usize].0[line]) & !(1 << place);
        let halts = u32::from(self.halts[heading as usize].0[line]) | holes;
        from.along(
            heading,
            if heading.is_ascending() {
                place + ((halts | balls >> 1) >> place).trailing_zeros()
            } else {
                place - ((halts | balls << 1) << (31 - place)).leading_zeros()
            },
        )
    }

    /// The goals that catch a ball.
    #[inline(always)]
    pub fn holes(&self) -> &Stored {
        &self.holes[Heading::Left as usize]
    }

    /// The cells where a roll with this heading ends, with these balls in the way.
    #[inline(always)]
    pub fn ends_among<S: Simd>(&self, simd: S, balls: Plane<S>, heading: Heading) -> Plane<S> {
        self.ends[heading as usize].load(simd) | step(balls, heading.opposite())
    }

    /// The cells from which a roll with this heading passes one of `cells`, or ends there.
    #[inline(always)]
    pub fn behind<S: Simd>(&self, simd: S, cells: Plane<S>, heading: Heading) -> Plane<S> {
        let (leaves, back) = (self.leaves[heading as usize].load(simd), heading.opposite());
        fill(step(cells, back) & leaves, leaves, back)
    }

    /// The cells, and those that some roll from one of them passes.
    #[inline(always)]
    pub fn forwards<S: Simd>(&self, simd: S, cells: Plane<S>) -> Plane<S> {
        union(
            each_heading!(heading => fill(cells, self.enters[heading as usize].load(simd), heading)),
        )
    }
}

/// The cells of the board that are not walls and do not have a flag.
#[inline(always)]
fn floor_without<S: Simd>(simd: S, board: &Board, flag: Flags) -> Plane<S> {
    let (size, mut closed) = (board.extent(), Stored::default());
    let all = (Cell::default(), size.rows as usize, SIDE);
    Cells::of(board).pack(
        simd,
        all,
        Tile::WALL.with(flag).bits(),
        #[inline(always)]
        |row, bits| {
            closed.0[row % SIDE] = bits as u16;
        },
    );
    Plane::rectangle(simd, size.rows as usize, size.cols) & !closed.load(simd)
}
