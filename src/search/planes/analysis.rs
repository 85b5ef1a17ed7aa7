//! Analysis on planes. Two sweeps give the positions and the soft-locks, so the graph that counts
//! routes needs only the moves that keep to a least-cost route.

use super::masks::Masks;
use super::plane::Plane;
use super::sweep::{self, Hints};
use super::table::{Costs, write_table};
use super::walk::roll;
use crate::board::{Board, Cell, CostRule, GoalRule, Heading, Query, Size};
use crate::error::Result;
use crate::search::analysis::{Graph, Moves, Report, mark};
use fearless_simd::Simd;

#[inline(always)]
pub(super) fn run<S: Simd, P: Plane<S>>(
    simd: S,
    board: &Board,
    query: &Query,
    graph: &mut Graph,
    marks: Option<&mut [u8]>,
) -> Result<Report> {
    let (size, goals) = (board.extent(), P::of_cells(simd, query.goals));
    let masks = Masks::of_board(simd, board).with_goals(goals, query.goal_rule);
    let rests = Query { goal_rule: GoalRule::Rest, cost_rule: CostRule::Moves, ..*query };
    let positions = sweep::forwards(&masks, P::of_cell(simd, query.start), &rests, goals, &mut ());
    let mut costs = Costs::new(simd);
    let solvable =
        sweep::backwards(&masks, goals, query.cost_rule, None, &mut Hints::new(simd), &mut costs)
            .reached;
    let soft_locks = positions & !solvable;

    let mut moves =
        OptimalMoves { masks: &masks, size, solvable, costs: &costs, rule: query.cost_rule, goals };
    let report = graph.analyze(size, query.start, query.cost_rule, &mut moves)?;
    if let Some(marks) = marks {
        write_table(
            simd,
            size,
            marks,
            &positions,
            #[inline(always)]
            |word| {
                positions.bytes(simd, word, mark::POSITION)
                    | soft_locks.bytes(simd, word, mark::SOFT_LOCK)
            },
            #[inline(always)]
            |marks| marks,
        );
        graph.add_marks(size, marks);
    }
    Ok(Report { positions: positions.count(), soft_locks: soft_locks.count(), ..report })
}

struct OptimalMoves<'a, S, P> {
    masks: &'a Masks<S, P>,
    size: Size,
    goals: P,
    solvable: P,
    costs: &'a Costs<P>,
    rule: CostRule,
}

impl<S: Simd, P: Plane<S>> Moves for OptimalMoves<'_, S, P> {
    #[inline(always)]
    fn is_goal(&mut self, cell: Cell) -> Result<bool> {
        Ok(self.goals.contains(cell))
    }

    #[inline(always)]
    fn for_each(&mut self, from: Cell, mut add: impl FnMut(Cell, u32) -> Result<()>) -> Result<()> {
        let (cost, steps) =
            (self.costs.at(from), self.masks.steps.as_ref().expect("a board has steps"));
        for heading in Heading::ALL {
            let (to, cells) = roll(&self.masks.halts, from, heading);
            if steps[heading as usize].contains(from)
                && self.size.contains(to)
                && self.solvable.contains(to)
                && self.costs.at(to) + if self.rule == CostRule::Cells { cells } else { 1 } == cost
            {
                add(to, cells)?;
            }
        }
        Ok(())
    }
}
