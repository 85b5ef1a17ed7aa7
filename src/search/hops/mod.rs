//! Searches forwards from the start, a *hop* at a time, on boards of any size.
//!
//! A hop is a straight stretch of a move, found by counting zeros in a bit word. It ends where
//! the ball rests or at a *waypoint*, where it is still rolling: on an arrow, out of a portal, or
//! far along a clear line. Waypoints are marked visited as rests are, so loops end by themselves
//! and no track is followed twice.

mod any_rules;
mod blocks;
mod cheapest;
mod fewest;
mod frontier;
mod probe;
mod record;
mod terrain;
mod trail;
mod walls;
mod whole_moves;

use super::analysis::{Graph, Report};
use super::letters::{Letters, RouteSize};
use super::pack::Cells;
use crate::board::{Board, Cell, CostRule, Query};
use crate::error::Result;
use crate::simd::with_simd;
use any_rules::AnyRules;
use blocks::{Blocks, Spot};
use frontier::Frontier;
use record::{CostTable, Record};
use terrain::Terrain;
use trail::{Arrival, Trail};
use walls::Walls;
use whole_moves::{Tracks, WholeMoves};

/// What a search may assume of a board and its goals.
#[derive(Clone, Copy)]
pub(super) enum Ground {
    /// Only ice and walls, a wall at the edge, and at most one goal.
    Walls,
    AnyRules,
}

/// The scratch memory of these searches.
#[derive(Default)]
pub(super) struct Hops {
    blocks: Blocks,
    marks: Vec<any_rules::Marks>,
    tracks: Tracks,
    lists: Lists,
}

#[derive(Default)]
struct Lists {
    frontier: Frontier,
    queue: Vec<Spot>,
    trail: Trail,
}

impl Hops {
    /// The route of fewest cells to the query's one goal, with memory of its own.
    #[inline(never)]
    pub fn maze_route(
        cells: Cells<i32>,
        query: &Query,
        letters: Letters,
    ) -> Result<Option<RouteSize>> {
        let (mut blocks, mut frontier, mut trail) = Default::default();
        let walls = Walls::new(cells, query, &mut blocks)?;
        let arrival = with_simd!(simd => cheapest::search(simd, walls, query.start, &mut frontier, &mut trail, ()))?;
        trail.route(arrival, letters)
    }

    pub fn route(
        &mut self,
        board: &Board,
        ground: Ground,
        query: &Query,
        letters: Letters,
    ) -> Result<Option<RouteSize>> {
        let arrival = self.search(board, ground, query, ())?;
        self.lists.trail.route(arrival, letters)
    }

    pub fn costs_from_start(
        &mut self,
        board: &Board,
        ground: Ground,
        query: &Query,
        costs: &mut [u32],
    ) -> Result<()> {
        let table = CostTable::new(board.extent(), query, costs);
        self.search(board, ground, &Query { goals: &[], ..*query }, table).map(drop)
    }

    pub fn analyze(
        &mut self,
        board: &Board,
        query: &Query,
        graph: &mut Graph,
        marks: Option<&mut [u8]>,
    ) -> Result<Report> {
        let terrain = AnyRules::new(board, query, &mut self.blocks, &mut self.marks)?;
        let mut moves = WholeMoves::new(terrain, &mut self.tracks);
        let report = with_simd!(_simd => graph.analyze(board.extent(), query.start, query.cost_rule, &mut moves))?;
        if let Some(marks) = marks {
            marks.fill(0);
            graph.add_marks(board.extent(), marks);
        }
        Ok(report)
    }

    fn search(
        &mut self,
        board: &Board,
        ground: Ground,
        query: &Query,
        record: impl Record,
    ) -> Result<Option<Arrival>> {
        let Self { blocks, marks, lists, .. } = self;
        match ground {
            Ground::Walls => lists.search(
                Walls::new(Cells::of(board), query, blocks)?,
                query.start,
                query.cost_rule,
                record,
            ),
            Ground::AnyRules => lists.search(
                AnyRules::new(board, query, blocks, marks)?,
                query.start,
                query.cost_rule,
                record,
            ),
        }
    }
}

impl Lists {
    fn search<const MOVES: usize>(
        &mut self,
        terrain: impl Terrain<MOVES>,
        start: Cell,
        rule: CostRule,
        record: impl Record,
    ) -> Result<Option<Arrival>> {
        let Self { frontier, queue, trail } = self;
        match rule {
            CostRule::Cells => {
                with_simd!(simd => cheapest::search(simd, terrain, start, frontier, trail, record))
            }
            CostRule::Moves => {
                with_simd!(_simd => fewest::search(terrain, start, queue, trail, record))
            }
        }
    }
}
