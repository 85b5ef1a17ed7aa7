//! The move rule, as planes.

use super::plane::{Plane, each_heading};
use crate::board::{Board, Edge, GoalRule, Tile};
use crate::search::pack::Cells;
use crate::simd::outlined;
use fearless_simd::Simd;

pub(super) struct Masks<S, P> {
    pub simd: S,
    /// The cells that a ball can be on.
    pub floor: P,
    /// For each heading, the cells where a ball that enters goes no further. They include every
    /// cell off the floor, so that nothing rolls through one.
    pub halts: [P; 4],
    /// For each heading, the floor from which a step leads to floor. `None` stands for all the
    /// floor that has floor ahead, which the sweeps need no mask for.
    pub steps: Option<[P; 4]>,
}

impl<S: Simd, P: Plane<S>> Masks<S, P> {
    #[inline(always)]
    pub fn of_walls(simd: S, cells: Cells<i32>) -> Self {
        let floor = P::of_size(simd, cells.size) & !P::pack(simd, cells, -1);
        let halts = each_heading!(heading => !(floor & floor.shifted(heading.opposite())));
        Self { simd, floor, halts, steps: None }
    }

    #[inline(always)]
    pub fn of_board(simd: S, board: &Board) -> Self {
        // The two low bits of a kind tell ice, wall, stop and pit apart.
        let (cells, inside) = (Cells::of(board), P::of_size(simd, board.extent()));
        let wall_or_pit = P::pack(simd, cells, Tile::WALL.0);
        let stop_or_pit = if board.may_use(Tile::STOP.0) {
            P::pack(simd, cells, Tile::STOP.0)
        } else {
            P::empty(simd)
        };
        let (floor, walls) = (inside & !wall_or_pit, inside & wall_or_pit & !stop_or_pit);
        let mut blocked = if board.edge() == Edge::Fall {
            each_heading!(heading => walls.shifted(heading.opposite()))
        } else {
            each_heading!(heading => !(inside & !walls).shifted(heading.opposite()))
        };
        if board.may_use(Tile::SIDE_BITS) {
            let closed = outlined(
                simd,
                #[inline(always)]
                || closed_sides::<S, P>(simd, cells),
            );
            blocked =
                each_heading!(heading => blocked[heading as usize] | closed[heading as usize]);
        }
        let halts = each_heading!(heading => blocked[heading as usize] | stop_or_pit | !floor);
        let steps = each_heading!(heading => floor & floor.shifted(heading.opposite()) & !blocked[heading as usize]);
        Self { simd, floor, halts, steps: Some(steps) }
    }

    #[inline(always)]
    pub fn with_goals(mut self, goals: P, rule: GoalRule) -> Self {
        let catching = if rule == GoalRule::Catch { goals } else { P::empty(self.simd) };
        self.halts = each_heading!(heading => self.halts[heading as usize] | catching);
        self
    }

    /// Those of `cells` from which a ball can step with a heading, or junk off the floor.
    #[inline(always)]
    pub fn stepping(&self, cells: P, heading: crate::Heading) -> P {
        match &self.steps {
            Some(steps) => cells & steps[heading as usize],
            None => cells,
        }
    }
}

/// For each heading, the cells where a side flag stops the ball.
#[inline(always)]
fn closed_sides<S: Simd, P: Plane<S>>(simd: S, cells: Cells<u16>) -> [P; 4] {
    let inside = P::of_size(simd, cells.size);
    let mut flagged = [inside; 8];
    for (flag, plane) in flagged.iter_mut().enumerate() {
        *plane = inside & P::pack(simd, cells, Tile::NO_EXIT_BOTTOM.0 << flag);
    }
    each_heading!(heading => {
        flagged[heading as usize] | flagged[4 + heading.opposite() as usize].shifted(heading.opposite())
    })
}
