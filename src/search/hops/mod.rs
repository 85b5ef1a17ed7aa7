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
mod notes;
mod probe;
mod record;
mod spot;
mod terrain;
mod trail;
mod walls;
mod whole_moves;

use super::analysis::{Graph, Report};
use super::letters::{Letters, RouteSize};
use super::pack::Cells;
use crate::board::{Board, Cell, CostRule, Query};
use crate::error::Result;
use crate::memory::Queue;
use crate::simd::with_narrow_simd;
use any_rules::AnyRules;
use blocks::{BlockStore, Blocks, Source};
use frontier::Frontier;
use notes::Notes;
use record::CostTable;
use spot::Spot;
use terrain::Terrain;
use trail::{Arrival, Path, Trail};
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
    blocks: BlockStore,
    notes: Vec<Notes>,
    tracks: Tracks,
    lists: Lists,
}

#[derive(Default)]
struct Lists {
    frontier: Frontier,
    queue: Queue<Spot>,
    trail: Trail,
}

impl Hops {
    /// The route to the query's one goal, with memory of its own.
    #[inline(never)]
    pub fn maze_route(
        cells: Cells<i32>,
        query: &Query,
        letters: Letters,
    ) -> Result<Option<RouteSize>> {
        let (mut store, mut lists) = (BlockStore::default(), Lists::default());
        let walls = Walls::new(Blocks::new(Source::Maze(cells), &mut store)?, query)?;
        let arrival = lists.search(walls, query.start, query.cost_rule, None)?;
        lists.trail.route(arrival, letters)
    }

    pub fn route(
        &mut self,
        board: &Board,
        ground: Ground,
        query: &Query,
        letters: Letters,
    ) -> Result<Option<RouteSize>> {
        let arrival = self.search(board, ground, query, None)?;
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
        self.search(board, ground, &Query { goals: &[], ..*query }, Some(table)).map(drop)
    }

    pub fn analyze(
        &mut self,
        board: &Board,
        query: &Query,
        graph: &mut Graph,
        marks: Option<&mut [u8]>,
    ) -> Result<Report> {
        let blocks = Blocks::new(Source::Board(Cells::of(board)), &mut self.blocks)?;
        let mut moves = WholeMoves::new(
            AnyRules::new(board, query, blocks, &mut self.notes)?,
            &mut self.tracks,
        );
        let Query { start, cost_rule, .. } = *query;
        with_narrow_simd!(_simd => graph.explore(board.extent(), start, cost_rule, &mut moves))?;
        let report = graph.report()?;
        if let Some(marks) = marks {
            marks.fill(0);
            graph.add_marks(report, marks)?;
        }
        Ok(report)
    }

    fn search(
        &mut self,
        board: &Board,
        ground: Ground,
        query: &Query,
        table: Option<CostTable>,
    ) -> Result<Option<Arrival>> {
        let blocks = Blocks::new(Source::Board(Cells::of(board)), &mut self.blocks)?;
        let Query { start, cost_rule, .. } = *query;
        match ground {
            Ground::Walls => self.lists.search(Walls::new(blocks, query)?, start, cost_rule, table),
            Ground::AnyRules => self.lists.search(
                AnyRules::new(board, query, blocks, &mut self.notes)?,
                start,
                cost_rule,
                table,
            ),
        }
    }
}

impl Lists {
    #[inline(never)]
    fn search<const MOVES: usize>(
        &mut self,
        mut terrain: impl Terrain<MOVES>,
        start: Cell,
        rule: CostRule,
        table: Option<CostTable>,
    ) -> Result<Option<Arrival>> {
        let Self { frontier, queue, trail } = self;
        trail.reset(terrain.blocks().size.cells())?;
        let start = terrain.spot(start)?;
        if terrain.is_goal(start) {
            return Ok(Some(Arrival { path: Path::EMPTY, cost: 0 }));
        }
        terrain.claim_rest(start);
        match rule {
            CostRule::Cells => with_narrow_simd!(simd => {
                cheapest::search(simd, terrain, start, frontier, trail, table)
            }),
            CostRule::Moves => {
                with_narrow_simd!(_simd => fewest::search(terrain, start, queue, trail, table))
            }
        }
    }
}
