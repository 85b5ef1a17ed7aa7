//! The fewest moves of one player among helpers, on up to 16 by 16 cells of walls and thin walls.
//!
//! A *placing* is where the helpers are. All the states that share one are searched together, as a
//! bit plane of the player's cells.
//!
//! | Step | File |
//! |---|---|
//! | Planes, and rolling every ball on one | `plane` |
//! | A placing as one vector | `placing` |
//! | The board as planes, and as bits along each line | `walls` |
//! | Where the helpers' rolls end | `rolls` |
//! | The cells from which the player might win in so many moves | `bound` |
//! | The moves of a placing and its plane | `moves` |
//! | A breadth-first search within a number of moves | `layers` |
//! | The states of the best routes | `best` |

mod best;
mod bound;
mod layers;
mod moves;
mod placing;
mod plane;
mod rolls;
mod walls;

use super::routes::BestMoves;
use crate::board::{Board, CostRule, Features, Lineup, Query};
use crate::error::Result;
use crate::search::limit::Budget;
use crate::search::visited::Visited;
use crate::simd::with_narrow_simd;
use best::Best;
use bound::Bound;
use layers::Layers;
use moves::Ground;
use placing::{MOST_HELPERS, Placing};
use plane::{SIDE, Spot};

#[derive(Default)]
pub(super) struct Placings {
    ground: Ground,
    layers: Layers,
    best: Best,
}

pub(super) fn takes(board: &Board, query: &Query, start: &Lineup) -> bool {
    board.moves_have_names()
        && query.cost_rule == CostRule::Moves
        && board.extent().longest_side() as usize <= SIDE
        && board.features().is_within(Features::ICE_AND_WALLS | Features::SIDES)
        && start.cells_of(start.players).count() == 1
        && start.cells_of(!start.players).count() <= MOST_HELPERS
}

impl Placings {
    /// Finds par, by searches that each allow more moves than the last.
    pub fn search(
        &mut self,
        board: &Board,
        query: &Query,
        start: &Lineup,
        budget: &mut Budget,
    ) -> Result<Option<u32>> {
        let Self { ground, layers, .. } = self;
        let player = Spot::of(start.cells_of(start.players).next().expect("there is one player"));
        let helpers = || start.cells_of(!start.players).map(Spot::of);
        let placing = with_narrow_simd!(simd => Placing::of(simd, helpers()));
        ground.helpers = helpers().count();
        ground.walls.load(board, query, budget)?;
        ground.rolls.reset(budget)?;
        ground.bound.reset(budget)?;
        layers.reset();
        let (mut moves, mut step, mut nodes) = (0, 1, 0);
        loop {
            let spots = &placing.0[..ground.helpers];
            moves =
                ground.bound.least_from(moves + step, &ground.walls, (player, spots), budget)?;
            ground.bound.prepare(&ground.walls, spots, moves, budget)?;
            if with_narrow_simd!(simd => layers.search(simd, ground, (player, placing), moves, budget))?
            {
                return Ok(Some(layers.depth() as u32));
            } else if moves - layers.depth() >= Bound::LEVELS {
                // The states ran out before the number of moves could have ruled any out.
                return Ok(None);
            }
            // Unless the searches grow fast, all but the last would take most of the time.
            step = match layers.nodes.len() {
                now if now == nodes => Bound::LEVELS + moves,
                now => step + usize::from(now > 256 && 4 * now < 7 * nodes),
            };
            nodes = layers.nodes.len();
        }
    }

    /// Follows a [`search`](Self::search) that has found par.
    pub fn best_moves<'a>(
        &'a mut self,
        visited: &'a mut Visited,
        budget: &mut Budget,
    ) -> Result<impl BestMoves + use<'a>> {
        self.best.find(&self.ground, &self.layers, visited, budget)
    }
}
