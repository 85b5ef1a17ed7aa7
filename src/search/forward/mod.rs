//! Searches forwards from the start, a *segment* at a time, on boards of any size.
//!
//! A segment is a straight stretch of a move, found by counting zeros in a bit word. It ends where
//! the ball rests or at a *waypoint*, where it is still rolling: on an arrow, out of a portal, or
//! far along a clear line. Waypoints are marked visited as rests are, so loops end by themselves
//! and no track is followed twice.

mod analysis;
mod any_rules;
mod astar;
mod bfs;
mod blocks;
mod cell_info;
mod cost_table;
mod node;
mod open_list;
mod probe;
mod terrain;
mod tree;
mod walls;
mod whole_moves;

use super::Report;
use super::letters::{Letters, RouteSize};
use super::pack::Cells;
use crate::board::{Board, Cell, CostRule, Query};
use crate::error::Result;
use crate::output::Output;
use crate::search::list::List;
use crate::search::path::{Arrival, Path};
use crate::simd::with_narrow_simd;
use analysis::Analysis;
use any_rules::AnyRules;
use blocks::{BlockStore, Blocks, Source};
use cell_info::BlockInfo;
use cost_table::CostTable;
use node::Node;
use open_list::OpenList;
use terrain::Terrain;
use tree::SearchTree;
use walls::Walls;
use whole_moves::{TrackEnds, WholeMoves};

/// What a search may assume of a board and its goals.
#[derive(Clone, Copy)]
pub(super) enum Ground {
    /// Only ice and walls, a wall at the edge, and at most one goal.
    Walls,
    AnyRules,
}

/// The scratch memory of these searches.
#[derive(Default)]
pub(super) struct ForwardSearch {
    blocks: BlockStore,
    info: Vec<BlockInfo>,
    tracks: TrackEnds,
    analysis: Analysis,
    lists: Lists,
}

#[derive(Default)]
struct Lists {
    open: OpenList,
    queue: List<Node>,
    tree: SearchTree,
}

impl ForwardSearch {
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
        lists.tree.route(arrival, letters)
    }

    pub fn route(
        &mut self,
        board: &Board,
        ground: Ground,
        query: &Query,
        letters: Letters,
    ) -> Result<Option<RouteSize>> {
        let arrival = self.search(board, ground, query, None)?;
        self.lists.tree.route(arrival, letters)
    }

    pub fn costs_from_start(
        &mut self,
        board: &Board,
        ground: Ground,
        query: &Query,
        costs: Output<u32>,
    ) -> Result<()> {
        let table = CostTable::new(board.extent(), query, costs);
        self.search(board, ground, &Query { goals: &[], ..*query }, Some(table)).map(drop)
    }

    pub fn analyze(
        &mut self,
        board: &Board,
        query: &Query,
        marks: Option<Output<u8>>,
    ) -> Result<Report> {
        let blocks = Blocks::new(Source::Board(Cells::of(board)), &mut self.blocks)?;
        let moves =
            WholeMoves::new(AnyRules::new(board, query, blocks, &mut self.info)?, &mut self.tracks);
        self.analysis.run(board.extent(), query, moves, marks)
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
                AnyRules::new(board, query, blocks, &mut self.info)?,
                start,
                cost_rule,
                table,
            ),
        }
    }
}

impl Lists {
    #[inline(never)]
    fn search<const BRANCHES: usize>(
        &mut self,
        mut terrain: impl Terrain<BRANCHES>,
        start: Cell,
        rule: CostRule,
        table: Option<CostTable>,
    ) -> Result<Option<Arrival>> {
        let Self { open, queue, tree } = self;
        tree.reset(terrain.blocks().size.cells())?;
        let start = terrain.node(start)?;
        if terrain.is_goal(start) {
            return Ok(Some(Arrival { path: Path::default(), cost: 0 }));
        }
        terrain.claim_rest(start);
        match rule {
            CostRule::Cells => with_narrow_simd!(simd => {
                astar::search(simd, terrain, start, open, tree, table)
            }),
            CostRule::Moves => {
                with_narrow_simd!(_simd => bfs::search(terrain, start, queue, tree, table))
            }
        }
    }
}
