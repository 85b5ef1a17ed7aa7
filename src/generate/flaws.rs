//! Finds the demands that a solvable board misses.

use super::draft::{Draft, Placed, Thing};
use super::judge::Judge;
use super::orders::Orders;
use super::random::Random;
use super::request::Demands;
use super::target::Target;
use crate::board::{
    Ball, Board, Cell, End, Features, Flags, GoalRule, Heading, Lineup, Query, Referee, Step, Tile,
};
use crate::error::Result;
use crate::memory::TryGrow;
use crate::search::{Parts, Solver, mark, needs_states};

const WORK_PER_STEP: u64 = 10;
const WORK_PER_MOVE: u64 = 60;

#[derive(Clone, Copy, Default)]
pub(super) struct Flaws {
    pub unmet: Demands,
    /// How badly: about 8 for each thing to put right.
    pub weight: u32,
}

impl Flaws {
    fn add(&mut self, demand: Demands, weight: u32) {
        self.unmet = self.unmet | demand.only_if(weight > 0);
        self.weight += weight;
    }
}

#[derive(Default)]
pub(super) struct Scratch {
    /// For each cell: its marks of soft-locks, and of where a ball can rest.
    soft_locks: Vec<u8>,
    rests: Vec<u8>,
    route: Vec<u8>,
    trail: Vec<Step>,
    orders: Orders,
    /// For each piece, whether the best route uses it.
    used: Vec<bool>,
    /// The board without one of its pieces.
    without: Board,
}

/// Adds some of a board's flaws. `None` means that they are too hard to find.
type Check = fn(&mut Judge, &Draft, &Target, &mut Flaws) -> Result<Option<()>>;

/// Returns from a [`Check`] if a question was too hard.
macro_rules! answered {
    ($question:expr) => {{
        let Some(answer) = $question? else { return Ok(None) };
        answer
    }};
}

impl Judge {
    /// `None` means that they are too hard to find. Once they weigh more than `bearable`, it looks
    /// for no others.
    pub fn flaws(
        &mut self,
        draft: &Draft,
        target: &Target,
        bearable: u64,
    ) -> Result<Option<Flaws>> {
        let mut flaws = Flaws::default();
        let checks: [Check; 4] =
            [Self::check_soft_locks, Self::check_routes, Self::check_walls, Self::check_pieces];
        for check in checks {
            if u64::from(flaws.weight) <= bearable {
                answered!(check(self, draft, target, &mut flaws));
            }
        }
        self.passed_over = 0;
        Ok(Some(flaws))
    }

    /// One of the soft-locks that [`flaws`](Self::flaws) just found.
    pub fn soft_lock(&self, random: &mut Random) -> Option<usize> {
        let marks = &self.scratch.soft_locks;
        random.find(marks.len(), |index| marks[index] & mark::SOFT_LOCK != 0)
    }

    /// Where one search gives both, it checks the routes too.
    fn check_soft_locks(
        &mut self,
        draft: &Draft,
        target: &Target,
        flaws: &mut Flaws,
    ) -> Result<Option<()>> {
        if !target.demands.contains(Demands::NO_SOFT_LOCKS) {
            return Ok(Some(()));
        }
        let (board, query, is_one_search) = (&draft.board, draft.query(), has_one_search(draft));
        let parts = Parts { decisions: target.min_decisions > 0, ..Parts::ALL };
        let parts = if is_one_search { parts } else { Parts::SOFT_LOCKS };
        self.scratch.soft_locks.try_lengthen(draft.size.cells(), 0)?;
        let report = answered!(self.ask(draft, true, |judge| {
            judge.solver.analyze_parts(board, &query, parts, Some(&mut judge.scratch.soft_locks))
        }));
        flaws.add(
            Demands::NO_SOFT_LOCKS,
            report.soft_locks.checked_ilog2().map_or(0, |log| 6 + log),
        );
        if is_one_search {
            weigh_routes(report.optimal_routes, report.decisions, target, flaws);
        }
        Ok(Some(()))
    }

    fn check_routes(
        &mut self,
        draft: &Draft,
        target: &Target,
        flaws: &mut Flaws,
    ) -> Result<Option<()>> {
        let (routes, decisions) =
            (target.demands.contains(Demands::ONE_ROUTE), target.min_decisions > 0);
        if !(routes || decisions)
            || target.demands.contains(Demands::NO_SOFT_LOCKS) && has_one_search(draft)
        {
            return Ok(Some(()));
        }
        let (board, query, parts) =
            (&draft.board, draft.query(), Parts { routes, decisions, ..Parts::ROUTES });
        let report = answered!(
            self.ask(draft, true, |it| it.solver.analyze_parts(board, &query, parts, None))
        );
        let mut routes = report.optimal_routes;
        if routes > 1 && board.moves_have_names() {
            // The same moves in another order count as one route. The quotient is 1 only if that is exact.
            answered!(self.find_route(draft));
            let Scratch { orders, route, .. } = &mut self.scratch;
            routes = routes.div_ceil(answered!(orders.count(board, &query, route, &mut self.work)));
        }
        weigh_routes(routes, report.decisions, target, flaws);
        Ok(Some(()))
    }

    fn check_walls(
        &mut self,
        draft: &Draft,
        target: &Target,
        flaws: &mut Flaws,
    ) -> Result<Option<()>> {
        if !target.demands.contains(Demands::NO_IDLE_WALLS) {
            return Ok(Some(()));
        }
        let (board, size, query) = (&draft.board, draft.size, draft.query());
        self.scratch.rests.try_refill(size.cells(), 0)?;
        if board.has_several_balls() {
            answered!(self.find_route(draft));
            self.mark_rests_near_route(board, &query)?;
        } else {
            // A ball that is caught in passing is not at rest.
            let query =
                if query.goals.is_empty() { query.goal_rule(GoalRule::Rest) } else { query };
            let parts = Parts { positions: true, ..Parts::default() };
            answered!(self.ask(draft, true, |it| it.solver.analyze_parts(
                board,
                &query,
                parts,
                Some(&mut it.scratch.rests)
            )));
        }
        for &goal in query.goals.iter().filter(|_| query.goal_rule == GoalRule::Catch) {
            self.scratch.rests[size.index(goal)] = 0;
        }
        let is_met = |wall: Cell| {
            let mut neighbours =
                Heading::ALL.into_iter().filter_map(|heading| board.neighbour(wall, heading));
            neighbours.any(|cell| self.scratch.rests[size.index(cell)] != 0)
        };
        let is_idle = |piece: &&Placed| piece.thing == Thing::Tile(Tile::WALL) && !is_met(piece.at);
        flaws.add(Demands::NO_IDLE_WALLS, 4 * draft.pieces.iter().filter(is_idle).count() as u32);
        self.work += WORK_PER_STEP * draft.pieces.len() as u64;
        Ok(Some(()))
    }

    /// Several balls have too many states, so only those on the route or one move from it count.
    fn mark_rests_near_route(&mut self, board: &Board, query: &Query) -> Result<()> {
        let (referee, names) = (&mut Referee::start(board, query, None)?, board.moves_have_names());
        let (Scratch { rests, route, .. }, mut lineup) =
            (&mut self.scratch, Lineup::at_start(referee, query.start));
        let mut mark = |lineup: &Lineup| {
            lineup.cells_of(u64::MAX).for_each(|cell| rests[board.extent().index(cell)] = 1)
        };
        mark(&lineup);
        for letters in route.chunks(1 + usize::from(names)) {
            let (from, moves) = (lineup, lineup.moves(names));
            self.work += WORK_PER_MOVE * moves as u64;
            for number in 0..moves {
                let Some(step) = from.numbered_move(number, names) else { continue };
                let mut next = from;
                let end = next.make(referee, step)?.end;
                if matches!(end, End::Rest | End::Goal) {
                    mark(&next);
                }
                if [Ball::name_of(number / 4), step.heading.letter()].ends_with(letters) {
                    lineup = next;
                }
            }
        }
        Ok(())
    }

    fn check_pieces(
        &mut self,
        draft: &Draft,
        target: &Target,
        flaws: &mut Flaws,
    ) -> Result<Option<()>> {
        if !target.demands.contains(Demands::ALL_USED) {
            return Ok(Some(()));
        }
        answered!(self.find_route(draft));
        self.find_used(draft)?;
        for (index, piece) in
            draft.pieces.iter().enumerate().filter(|&(index, piece)| must_matter(index, piece))
        {
            if !self.scratch.used[index] {
                flaws.add(Demands::ALL_USED, 8);
            } else if answered!(self.is_needless(draft, piece)) {
                flaws.add(Demands::ALL_USED, 4);
            }
        }
        Ok(Some(()))
    }

    fn find_route(&mut self, draft: &Draft) -> Result<Option<()>> {
        answered!(self.ask(draft, false, |judge| trace(
            &mut judge.solver,
            &draft.board,
            &draft.query()
        )));
        self.scratch.route.try_refill(self.solver.last_letters().len(), 0)?;
        self.scratch.route.copy_from_slice(self.solver.last_letters());
        Ok(Some(()))
    }

    /// The route uses a ball that it moves, a tile that turns it, and any other that it enters.
    fn find_used(&mut self, draft: &Draft) -> Result<()> {
        let Scratch { route, trail, used, .. } = &mut self.scratch;
        draft.board.play_with_trail(&draft.query(), route, trail)?;
        self.work += WORK_PER_STEP * trail.len() as u64 + 2 * draft.pieces.len() as u64;
        used.try_refill(draft.pieces.len(), false)?;
        for step in trail.iter() {
            if let Some(ball) = draft.balls.iter().find(|ball| ball.name == step.ball) {
                used[draft.occupants[draft.size.index(ball.at)] as usize] = true;
            }
            let piece = draft.occupants[draft.size.index(step.at)] as usize;
            if let Some(used) = used.get_mut(piece).filter(|_| piece >= draft.balls.len()) {
                let tile = draft.board.tile(step.at);
                *used |= !tile.is(Features::TURNING) || tile.turn(step.heading) != step.heading;
            }
        }
        Ok(())
    }

    /// Whether the route is the same without a piece that it uses.
    fn is_needless(&mut self, draft: &Draft, piece: &Placed) -> Result<Option<bool>> {
        if matches!(piece.thing, Thing::Ball(_)) && draft.board.moves_have_names() {
            return Ok(Some(false));
        }
        let without = &mut self.scratch.without;
        without.copy_from(&draft.board)?;
        self.work += 100 + draft.size.cells() as u64 / 2;
        match piece.thing {
            Thing::Tile(tile) if tile.has(Tile::GEM) => {
                without.set(piece.at, Tile::ICE.with(Tile::GEM))?
            }
            Thing::Portal(other) => [piece.at, draft.pieces[other].at]
                .into_iter()
                .try_for_each(|it| without.unlink(it))?,
            Thing::Ball(_) => draft
                .balls
                .iter()
                .filter(|ball| ball.at == piece.at)
                .try_for_each(|it| without.remove_ball(it.name))?,
            _ => without.set(piece.at, Tile::ICE)?,
        }
        answered!(self.ask(draft, false, |it| trace(
            &mut it.solver,
            &it.scratch.without,
            &draft.query()
        )));
        Ok(Some(self.solver.last_letters() == self.scratch.route))
    }
}

/// Out of line, since the choice of a search is a lot of code.
#[inline(never)]
fn trace(solver: &mut Solver, board: &Board, query: &Query) -> Result<()> {
    solver.trace(board, query).map(drop)
}

/// Whether analysis is a search that cannot leave out a part.
fn has_one_search(draft: &Draft) -> bool {
    !draft.board.has_several_balls() && !needs_states(&draft.board, &draft.query())
}

fn weigh_routes(routes: u64, decisions: u32, target: &Target, flaws: &mut Flaws) {
    if target.demands.contains(Demands::ONE_ROUTE) {
        flaws.add(Demands::ONE_ROUTE, (routes - 1).checked_ilog2().map_or(0, |log| 4 * (log + 1)));
    }
    flaws.add(Demands::DECISIONS, 4 * target.min_decisions.saturating_sub(decisions).min(1 << 20));
}

/// Of a pair of portals, the first stands for both.
fn must_matter(index: usize, piece: &Placed) -> bool {
    match piece.thing {
        Thing::Tile(tile) => {
            let is_obstacle = [Tile::WALL, Tile::PIT].contains(&tile.kind());
            !is_obstacle && tile.without(Flags::SIDES).without(Tile::GEM) != Tile::ICE
        }
        Thing::Portal(other) => index < other,
        Thing::Ball(_) => true,
        Thing::Start | Thing::Goal => false,
    }
}
