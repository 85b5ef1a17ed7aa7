//! What a level is measured against, and the requests that no level could meet.

use super::draft::{Draft, Thing};
use super::random::Random;
use super::request::{Demands, Par, Request, RequestError, refuse_if};
use crate::board::{CostRule, Features, Tile};

#[derive(Clone, Copy)]
pub(super) struct Target {
    /// The pars that meet the request.
    pub least: u32,
    pub most: u32,
    /// The search goes on until par is at least this.
    pub enough: u32,
    pub demands: Demands,
    pub min_decisions: u32,
}

impl Target {
    /// More than any par, and low enough to be a positive `i32`.
    const UNBOUNDED: u32 = i32::MAX as u32;

    pub fn new(request: &Request, draft: &Draft) -> Result<Self, RequestError> {
        let [least, most, enough] = match request.par {
            Par::Exactly(par) => [par; 3],
            Par::Between(least, most) => [least, most, least],
            Par::Hardest => [1, Self::UNBOUNDED, Self::UNBOUNDED],
            Par::HardestUpTo(most) => [1, most, most],
        }
        .map(|par| par.min(Self::UNBOUNDED));
        refuse_if(least == 0 || most == 0, c"par must be at least 1")?;
        refuse_if(most < least, c"the greatest par is less than the least")?;
        refuse_if(request.budget == 0 || request.board_budget == 0, c"a budget is 0")?;
        let unjudged = Demands::NO_SOFT_LOCKS.only_if(draft.board.moves_have_names());
        let demands =
            Demands(request.demands.0 & !(unjudged | Demands::PAR | Demands::DECISIONS).0);
        let target = Self { least, most, enough, demands, min_decisions: request.min_decisions };
        refuse_if(target.min_decisions > most, c"a route cannot have more decisions than its par")?;
        check_ending(request, draft)?;
        target.check_length(draft)?;
        if target.demands.contains(Demands::ALL_USED) {
            target.check_uses(draft)?;
        }
        Ok(target)
    }

    /// As [`Draft::stir`].
    pub fn stir(&self, random: &mut Random) {
        let Self { least, most, enough, demands, min_decisions } = *self;
        [least, most, enough, demands.0, min_decisions].into_iter().for_each(|it| random.stir(it));
    }

    /// How far a par is from one that ends the search.
    pub fn gap(&self, par: u32) -> u32 {
        self.enough.saturating_sub(par).max(par.saturating_sub(self.most))
    }

    /// On a board that does not change, the best route of one ball rests on no cell twice, and enters none twice
    /// with one heading.
    fn check_length(&self, draft: &Draft) -> Result<(), RequestError> {
        let open = draft.board.tiles().filter(|tile| tile.holds_ball()).count() as u32;
        let longest = match draft.query().cost_rule {
            CostRule::Moves => open.saturating_sub(1),
            // A portal can lie on a pit.
            CostRule::Cells => 4 * draft.size.cells() as u32,
        };
        refuse_if(
            !draft.board.changes() && !draft.board.has_several_balls() && self.least > longest,
            c"par is more than a route can have on a board with so few open cells",
        )
    }

    fn check_uses(&self, draft: &Draft) -> Result<(), RequestError> {
        let placed = |kinds: Features| {
            let is_one = |thing| matches!(thing, Thing::Tile(tile) if tile.is(kinds));
            draft.pieces.iter().filter(|piece| is_one(piece.thing)).count() as u32
        };
        let keys = draft.board.tiles().filter(|tile| tile.has(Tile::KEY)).count() as u32;
        refuse_if(
            placed(Features::LOCKED) > keys.saturating_add(draft.board.keys()),
            c"every lock must be used, but there are fewer keys than locks",
        )?;
        refuse_if(
            placed(Features::STOPPING) > self.most && !draft.board.has_several_balls(),
            c"every stop must be used, but par is less than the number of stops",
        )
    }
}

fn check_ending(request: &Request, draft: &Draft) -> Result<(), RequestError> {
    let board = &draft.board;
    refuse_if(
        request.last_gem_wins && board.gems() == 0,
        c"the last gem wins, but there is no gem",
    )?;
    refuse_if(
        request.last_gem_wins && !board.goals().is_empty(),
        c"the last gem wins, but the template has a goal",
    )?;
    refuse_if(
        board.gems() == 0
            && !board.has_several_balls()
            && board.start().is_some_and(|start| board.goals().contains(&start)),
        c"the template's start is on a goal",
    )?;
    refuse_if(
        draft.board.tiles().any(|tile| tile.kind() == Tile::WALL && tile.has(Tile::GEM)),
        c"a gem on a wall can never be taken",
    )
}
