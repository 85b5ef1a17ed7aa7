//! Each question, on any layout: build the masks, search, and read the answer off the planes.

use super::arena::Arena;
use super::backward_bfs::{Kept, Searched, earliest_moves};
use super::band::{Band, Memory, OpenPortal, Store, Sweep, in_registers};
use super::best_routes::BestRoutes;
use super::fit::{STRAIGHT, max_side};
use super::layout::{ANY, Layout, each_band};
use super::walk::{BestMoves, CatchingGoals};
use super::{backward_bfs, costs, forward_bfs, masks, table};
use crate::board::{Board, Cell, CostRule, Features, GoalRule, Heading, Query};
use crate::error::Result;
use crate::memory::lengthen;
use crate::output::Output;
use crate::search::analysis::{Report, mark};
use crate::search::letters::{Letters, RouteSize};
use crate::search::pack::Cells;
use crate::search::rows::Rows;
use crate::simd::outlined;
use fearless_simd::prelude::*;

/// The scratch memory of these searches.
#[derive(Default)]
pub(in crate::search) struct Planes {
    arena: Arena,
    open_portals: Vec<OpenPortal>,
    /// A table on its way to the caller.
    bytes: Vec<u8>,
    best_routes: BestRoutes,
}

/// It needs a constant number of bands, and keeps them on the stack.
#[inline(always)]
pub(super) fn maze_route<R: Rows, const K: usize>(
    layout: Layout<R, K>,
    cells: Cells<i32>,
    (start, goal, rule): (Cell, Cell, GoalRule),
    letters: Letters,
) -> Result<Option<RouteSize>> {
    let bands = &mut [Band::blank(layout.none()); K];
    masks::of_maze(layout, bands, cells, goal, rule);
    let features = Features::ICE_AND_WALLS;
    let sweep =
        Sweep { layout, bands, stores: &mut [], open_portals: &[], features, counts: false };
    let Searched { rounds: cost, found: true } =
        backward_bfs::search::<R, K, false, false>(sweep, Some(start), Kept::Earliest)
    else {
        return Ok(None);
    };
    // A copy, so that the walk's indexing does not keep the search's planes out of registers.
    let mut copy = [[[layout.none(); 4]; 2]; K];
    each_band!(k in K, K => { copy[k] = [bands[k].masks.halts, earliest_moves(&bands[k])] });
    let moves = BestMoves { layout, planes: |k: usize| copy[k].each_ref(), by_rule: None };
    moves.route(start, (cost, CostRule::Cells), letters).map(Some)
}

#[inline(always)]
pub(super) fn route<R: Rows, const K: usize>(
    layout: Layout<R, K>,
    Planes { arena, open_portals, .. }: &mut Planes,
    board: &Board,
    query: &Query,
    letters: Letters,
) -> Result<Option<RouteSize>> {
    let mut loaded =
        Loaded::new(layout, arena.planes(layout)?, open_portals, board, query.goals, query)?;
    let kept = if let Letters::Unwanted = letters { Kept::None } else { Kept::Earliest };
    let Searched { rounds: cost, found: true } =
        loaded.backwards(query.cost_rule, Some(query.start), (false, kept))
    else {
        return Ok(None);
    };
    let is_goal = |cell| loaded.is_goal(cell);
    loaded
        .best_moves(query, &is_goal)
        .route(query.start, (cost, query.cost_rule), letters)
        .map(Some)
}

#[inline(always)]
pub(super) fn costs_from_start<R: Rows, const K: usize>(
    layout: Layout<R, K>,
    Planes { arena, open_portals, bytes, .. }: &mut Planes,
    board: &Board,
    query: &Query,
    table: Output<u32>,
) -> Result<()> {
    let bytes = room_for_tables(layout, bytes)?;
    let mut loaded = Loaded::new(layout, arena.planes(layout)?, open_portals, board, &[], query)?;
    let rounds = loaded.forwards(query.cost_rule, query.start, query.goal_rule, true);
    loaded.write_costs(rounds, bytes, table);
    Ok(())
}

#[inline(always)]
pub(super) fn costs_to_goal<R: Rows, const K: usize>(
    layout: Layout<R, K>,
    Planes { arena, open_portals, bytes, .. }: &mut Planes,
    board: &Board,
    query: &Query,
    (costs, hints): (Option<Output<u32>>, Option<Output<u8>>),
) -> Result<()> {
    let bytes = room_for_tables(layout, bytes)?;
    let mut loaded =
        Loaded::new(layout, arena.planes(layout)?, open_portals, board, query.goals, query)?;
    let wanted = (costs.is_some(), if hints.is_some() { Kept::Earliest } else { Kept::None });
    let Searched { rounds, .. } = loaded.backwards(query.cost_rule, None, wanted);
    if let Some(costs) = costs {
        loaded.write_costs(rounds, bytes, costs);
    }
    if let Some(hints) = hints {
        let letters = Heading::ALL.map(Heading::letter);
        table::write_values(layout, |k| loaded.stores[k].best, letters, bytes, hints);
    }
    Ok(())
}

/// A forward search finds the positions, and a backward one those that lead to a goal.
#[inline(always)]
pub(super) fn analyze<R: Rows, const K: usize>(
    layout: Layout<R, K>,
    Planes { arena, open_portals, bytes, best_routes }: &mut Planes,
    board: &Board,
    query: &Query,
    (counts_decisions, marks): (bool, Option<Output<u8>>),
) -> Result<Report> {
    let bytes = room_for_tables(layout, bytes)?;
    let mut loaded =
        Loaded::new(layout, arena.planes(layout)?, open_portals, board, query.goals, query)?;
    loaded.forwards(CostRule::Moves, query.start, GoalRule::Rest, false);
    for (store, band) in loaded.stores.iter_mut().zip(&*loaded.bands) {
        store.positions = band.masks.floor & !band.unreached;
    }
    _ = loaded.backwards(query.cost_rule, None, (false, Kept::All));
    let mut report = Report::default();
    for (store, band) in loaded.stores.iter().zip(&*loaded.bands) {
        report.positions += store.positions.count();
        report.soft_locks += (store.positions & band.unreached).count();
    }

    best_routes.clear();
    if report.soft_locks < report.positions {
        let is_goal = |cell| loaded.is_goal(cell);
        let moves = loaded.best_moves(query, &is_goal);
        let (routes, cost) = best_routes.count(layout.size, query, &|cell| {
            layout.simd.vectorize(
                #[inline(always)]
                || moves.all_from(cell),
            )
        })?;
        (report.optimal_routes, report.cost) = (routes, Some(cost));
        if counts_decisions {
            let catching = (query.goal_rule == GoalRule::Catch).then_some(&is_goal as _);
            report.decisions = best_routes.decisions(board, CatchingGoals(catching))?;
        }
    }

    if let Some(mut marks) = marks {
        let planes = |k: usize| {
            let positions = loaded.stores[k].positions;
            [positions & loaded.bands[k].unreached, positions]
        };
        let values = [mark::POSITION | mark::SOFT_LOCK, mark::POSITION];
        table::write_values(layout, planes, values, bytes, marks.reborrow());
        best_routes.mark(marks);
    }
    Ok(report)
}

/// Two bytes for each cell of a plane.
#[inline(always)]
fn room_for_tables<R: Rows, const K: usize>(
    layout: Layout<R, K>,
    bytes: &mut Vec<u8>,
) -> Result<&mut [u8]> {
    let len = 2 * layout.bands() * R::LANES * R::WIDTH;
    lengthen(bytes, len, 0)?;
    Ok(&mut bytes[..len])
}

/// A board and its goals on planes. Each search is compiled once, whichever questions use it.
struct Loaded<'a, R: Rows, const K: usize> {
    layout: Layout<R, K>,
    bands: &'a mut [Band<R>],
    stores: &'a mut [Store<R>],
    open_portals: &'a [OpenPortal],
    board: &'a Board,
    bends: bool,
}

/// Runs a search as a function of its own,.
macro_rules! run {
    (
        $loaded:ident, $counts:expr,
        $search:ident::<$moves:literal, $bends:literal>($($argument:expr),*)
    ) => {
        outlined($loaded.layout.simd, #[inline(always)] move || {
            let Loaded { layout: Layout { simd, size }, open_portals, board, .. } = *$loaded;
            let (layout, features) = (Layout::<R, K>::new(simd, size), board.features());
            let stores = &mut $loaded.stores[..layout.bands()];
            in_registers(layout, &mut $loaded.bands[..layout.bands()], #[inline(always)] |bands| {
                let sweep = Sweep { layout, bands, stores, open_portals, features, counts: $counts };
                $search::search::<R, K, $moves, $bends>(sweep, $($argument),*)
            })
        })
    };
}

/// Runs the copy of a search that suits a cost rule and a board.
macro_rules! run_by_rule {
    ($loaded:ident, $rule:expr, $counts:expr, $search:ident $arguments:tt) => {
        match $rule {
            CostRule::Cells if const { Self::MAY_BEND } && $loaded.bends => {
                run!($loaded, $counts, $search::<false, true> $arguments)
            }
            CostRule::Moves if const { Self::MAY_BEND } && $loaded.bends => {
                run!($loaded, $counts, $search::<true, true> $arguments)
            }
            CostRule::Cells => run!($loaded, $counts, $search::<false, false> $arguments),
            CostRule::Moves => run!($loaded, $counts, $search::<true, false> $arguments),
        }
    };
}

impl<'a, R: Rows, const K: usize> Loaded<'a, R, K> {
    /// Whether a board with bends can have this layout. If not, no copy for bends is compiled.
    const MAY_BEND: bool =
        R::WORDS > 1 && R::WIDTH as u32 <= max_side(<R::Simd as Simd>::u8s::LEN, true);

    #[inline(always)]
    fn new(
        layout: Layout<R, K>,
        (bands, stores): Memory<'a, R>,
        open_portals: &'a mut Vec<OpenPortal>,
        board: &'a Board,
        goals: &[Cell],
        query: &Query,
    ) -> Result<Self> {
        let (bends, goals) = (!board.features().is_within(STRAIGHT), (goals, query.goal_rule));
        debug_assert!(Self::MAY_BEND || !bends);
        // Only the smallest boards gain enough from masks that ignore bends to need both copies.
        if const { Self::MAY_BEND } && (const { K == ANY } || bends) {
            outlined(
                layout.simd,
                #[inline(always)]
                || {
                    masks::of_board::<R, K, true>(
                        layout,
                        (bands, stores),
                        open_portals,
                        board,
                        goals,
                    )
                },
            )?;
        } else {
            outlined(
                layout.simd,
                #[inline(always)]
                || {
                    masks::of_board::<R, K, false>(
                        layout,
                        (bands, stores),
                        open_portals,
                        board,
                        goals,
                    )
                },
            )?;
        }
        Ok(Self { layout, bands, stores, open_portals, board, bends })
    }

    #[inline(always)]
    fn forwards(&mut self, rule: CostRule, start: Cell, goal_rule: GoalRule, counts: bool) -> u32 {
        run_by_rule!(self, rule, counts, forward_bfs(start, goal_rule))
    }

    /// Leaves the moves that are kept in the stores' `best`.
    #[inline(always)]
    fn backwards(
        &mut self,
        rule: CostRule,
        target: Option<Cell>,
        (counts, kept): (bool, Kept),
    ) -> Searched {
        let kept = if self.bends && kept == Kept::Earliest { Kept::All } else { kept };
        let loaded = &mut *self;
        let result = run_by_rule!(loaded, rule, counts, backward_bfs(target, kept));
        if kept == Kept::Earliest {
            each_band!(k in K, self.bands.len() => {
                self.stores[k].best = earliest_moves(&self.bands[k]);
            });
        }
        result
    }

    #[inline(always)]
    fn is_goal(&self, cell: Cell) -> bool {
        let place = self.layout.place(cell);
        self.bands[place.band].masks.goals.has(place.lane, place.col)
    }

    #[inline(always)]
    fn best_moves<'b>(
        &'b self,
        query: &Query,
        is_goal: &'b dyn Fn(Cell) -> bool,
    ) -> BestMoves<'b, R, K, impl Fn(usize) -> [&'b [R; 4]; 2]> {
        let holes = CatchingGoals((query.goal_rule == GoalRule::Catch).then_some(is_goal));
        BestMoves {
            layout: self.layout,
            planes: |k: usize| [&self.bands[k].masks.halts, &self.stores[k].best],
            by_rule: (self.bends || K == ANY).then_some((self.board, holes)),
        }
    }

    #[inline(always)]
    fn write_costs(&self, rounds: u32, bytes: &mut [u8], table: Output<u32>) {
        outlined(
            self.layout.simd,
            #[inline(always)]
            || costs::write(self.layout, (self.bands, self.stores), rounds, bytes, table),
        );
    }
}
