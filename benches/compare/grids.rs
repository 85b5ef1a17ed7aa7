//! Grids of walls, and balls and holes on them.

use fastrand::Rng;
use std::rc::Rc;

pub const STEPS: [(isize, isize); 4] = [(1, 0), (0, -1), (0, 1), (-1, 0)];

#[derive(Clone)]
pub struct Puzzle {
    pub walls: Rc<[i32]>,
    pub rows: usize,
    pub cols: usize,
    pub ball: usize,
    pub hole: usize,
}

impl Puzzle {
    /// Where a ball from `from` stops, or drops into `hole`, and after how many cells.
    #[inline(always)]
    pub fn roll(&self, from: usize, heading: usize, hole: usize) -> (usize, u32) {
        let (row, col) =
            ((from as u32 / self.cols as u32) as usize, (from as u32 % self.cols as u32) as usize);
        let room = [self.rows - 1 - row, col, self.cols - 1 - col, row][heading];
        let step = STEPS[heading].0 * self.cols as isize + STEPS[heading].1;
        let (mut at, mut cells) = (from, 0);
        while cells < room
            && at != hole
        // SAFETY: `room` keeps the index on the grid. A bounds check would weaken the baselines.
            && unsafe { *self.walls.get_unchecked(at.wrapping_add_signed(step)) } == 0
        {
            (at, cells) = (at.wrapping_add_signed(step), cells + 1);
        }
        (at, cells as u32)
    }
}

#[derive(Clone, Copy)]
pub enum Kind {
    /// Rocks on this share of the cells, in per cent.
    Rocks(u32),
    /// Corridors one cell wide, with loops.
    Corridors,
    /// Rooms of ten by ten cells with doors and a few rocks.
    Rooms,
}

impl Kind {
    fn walls(self, rng: &mut Rng, rows: usize, cols: usize) -> Rc<[i32]> {
        let is_wall = |index| match (self, index / cols, index % cols) {
            (Self::Rocks(percent), ..) => rng.u32(..100) < percent,
            (Self::Corridors, row, col) => {
                row % 2 + col % 2 == 2 || (row + col) % 2 == 1 && rng.u32(..100) < 42
            }
            (Self::Rooms, row, col) => {
                rng.u32(..100) < if row % 11 == 10 || col % 11 == 10 { 70 } else { 10 }
            }
        };
        (0..rows * cols).map(is_wall).map(i32::from).collect()
    }

    /// Enough puzzles that a branch predictor cannot learn them. Three holes in four are the
    /// farthest rest of a long random game; the others are anywhere.
    pub fn puzzles(self, rng: &mut Rng, rows: usize, cols: usize) -> Vec<Puzzle> {
        let cells = rows * cols;
        let grids: Vec<_> =
            (0..(400_000 / cells).clamp(1, 4000)).map(|_| self.walls(rng, rows, cols)).collect();
        let grids = grids
            .iter()
            .filter(|walls| walls.contains(&0))
            .cycle()
            .take((4_000_000 / cells).clamp(12, 4000));
        let puzzle = |(index, walls): (usize, &Rc<[i32]>)| {
            let mut open_cell = || {
                std::iter::repeat_with(|| rng.usize(..cells))
                    .find(|&cell| walls[cell] == 0)
                    .unwrap()
            };
            let mut puzzle =
                Puzzle { walls: walls.clone(), rows, cols, ball: open_cell(), hole: open_cell() };
            if index % 4 > 0 {
                let Puzzle { ball, .. } = puzzle;
                let game = (0..40 * rows.min(cols)).scan(ball, |at, _| {
                    *at = puzzle.roll(*at, rng.usize(..4), usize::MAX).0;
                    Some(*at)
                });
                puzzle.hole = game
                    .max_by_key(|at| {
                        (at / cols).abs_diff(ball / cols) + (at % cols).abs_diff(ball % cols)
                    })
                    .unwrap();
            }
            puzzle
        };
        grids.enumerate().map(puzzle).collect()
    }
}
