//! What a board's tiles do, as planes. It is all derived from the table of kinds.

use super::band::{Band, Memory, OpenPortal, Store};
use super::fit::{BENDING, STRAIGHT};
use super::layout::{Layout, each_band};
use super::roll::Roller;
use super::turns::{self, Turns};
use crate::board::{Board, Cell, Edge, Features, Flags, GoalRule, Portal, Tile, each_heading};
use crate::error::Result;
use crate::memory::TryGrow;
use crate::search::pack::{Cells, Value};
use crate::search::rows::{PIECE, Rows};

/// Sets the masks of a maze's blank bands.
#[inline(always)]
pub(super) fn of_maze<R: Rows, const K: usize>(
    layout: Layout<R, K>,
    bands: &mut [Band<R>],
    cells: Cells<i32>,
    goal: Cell,
    rule: GoalRule,
) {
    let (none, goal) = (layout.none(), layout.place(goal));
    let walls = crate::simd::outlined(
        layout.simd,
        #[inline(always)]
        || {
            let mut walls = [none; K];
            pack(layout, cells, -1, &mut walls, |walls| walls);
            walls
        },
    );
    each_band!(k in K, K => {
        bands[k].masks.floor = layout.inside(k) & !walls[k];
        bands[k].balls = [bands[k].masks.floor; 4];
    });
    let roller = Roller::<R, K, false, false>::new(layout, bands, true, false);
    roller.roll_columns(bands);
    each_band!(k in K, K => {
        let band = &mut bands[k];
        roller.roll_rows(band);
        let (masks, floor_ahead) = (&mut band.masks, band.balls);
        masks.goals = layout.cell(k, goal);
        let stops = !masks.floor | if rule == GoalRule::Catch { masks.goals } else { none };
        masks.halts = each_heading!(heading => stops | !floor_ahead[heading as usize]);
        // A backward search then leaves junk only in walls, where it goes no further.
        masks.steps = [!none; 4];
    });
}

/// The lowest bits of a tile, which number its kind.
const KIND_BITS: usize = Tile::KIND_BITS.count_ones() as usize;

/// For each of them, the kinds that have it.
const KINDS_WITH_BIT: [Features; KIND_BITS] = {
    let (mut kinds, mut number) = ([Features::NONE; KIND_BITS], 0);
    while number < KIND_BITS << KIND_BITS {
        let (tile, bit) = (Tile((number / KIND_BITS) as u16), number % KIND_BITS);
        if tile.0 >> bit & 1 != 0 {
            kinds[bit] = kinds[bit].with(Features::of_tile(tile));
        }
        number += 1;
    }
    kinds
};

/// Sets the masks of a board, and lists its open portals.
#[inline(always)]
pub(super) fn of_board<R: Rows, const K: usize, const BENDS: bool>(
    layout: Layout<R, K>,
    (bands, stores): Memory<R>,
    open_portals: &mut Vec<OpenPortal>,
    board: &Board,
    (goals, rule): (&[Cell], GoalRule),
) -> Result<()> {
    let (none, count) = (layout.none(), layout.bands());
    let (bands, stores) = (&mut bands[..count], &mut stores[..count]);
    let known = if BENDS { BENDING } else { STRAIGHT };
    let features = board.features();
    debug_assert!(features.is_within(known));

    let has_sides = features.intersects(Features::SIDES);
    let mut used = if has_sides { Flags::SIDES.0 } else { 0 };
    for (bit, kinds) in KINDS_WITH_BIT.into_iter().enumerate() {
        used |= u16::from(known.intersects(kinds) && features.intersects(kinds)) << bit;
    }
    pack_tile_bits(layout, board, used, stores);

    each_band!(k in K, count => {
        let masks = &mut bands[k].masks;
        masks.goals = none;
        if BENDS {
            (masks.entrances, masks.portals) = (none, none);
        }
    });
    for &goal in goals {
        let place = layout.place(goal);
        let goals = &mut bands[place.band].masks.goals;
        *goals = *goals | layout.cell(place.band, place);
    }
    if BENDS {
        add_portals(layout, bands, open_portals, board, rule)?;
    }

    // Each cell must know whether the one ahead keeps a ball out, so those are rolled back a step.
    // A roll brings in empty cells at the edge. They are walls if the plane is inverted.
    // No search has begun, so for now `balls` holds those cells, and `resting` the stop tiles.
    let edge = if board.edge() == Edge::Wall { !none } else { none };
    each_band!(k in K, count => {
        let (band, bits, inside) = (&mut bands[k], &stores[k].tile_bits, layout.inside(k));
        let kinds = Kinds::new(bits, used, known, none);
        let blocking = kinds.among(Features::BLOCKING);
        band.masks.floor = inside & !(blocking | kinds.among(Features::DROPPING));
        band.masks.goals = band.masks.goals & band.masks.floor;
        band.resting = kinds.among(Features::STOPPING);
        if BENDS {
            let flips = [kinds.among(turns::FLIPPING[0]), kinds.among(turns::FLIPPING[1])];
            band.masks.turns = Turns { merges: kinds.among(turns::MERGING), flips };
        }
        band.balls = each_heading!(heading => {
            let closed = if has_sides { bits[bit_of(Flags::no_entry(heading))] } else { none };
            ((blocking | closed) ^ edge) & inside
        });
    });
    let roller = Roller::<R, K, false, BENDS>::new(layout, bands, true, board.edge() == Edge::Wrap);
    roller.roll_columns(bands);
    each_band!(k in K, count => {
        let (band, bits) = (&mut bands[k], &stores[k].tile_bits);
        roller.roll_rows(band);
        let masks = &mut band.masks;
        let stops = band.resting | if rule == GoalRule::Catch { masks.goals } else { none };
        masks.steps = each_heading!(heading => {
            let closed = if has_sides { bits[bit_of(Flags::no_exit(heading))] } else { none };
            masks.floor & !((band.balls[heading as usize] ^ edge) | closed)
        });
        masks.halts = each_heading!(heading => stops | !masks.steps[heading as usize]);
    });
    Ok(())
}

const fn bit_of(flag: Flags) -> usize {
    flag.0.trailing_zeros() as usize
}

/// One band of a board's kinds of tile, as a plane for each bit of their numbers.
struct Kinds<R> {
    bits: [R; KIND_BITS],
    /// The board has no others.
    known: Features,
    none: R,
}

impl<R: Rows> Kinds<R> {
    #[inline(always)]
    fn new(tile_bits: &[R], used: u16, known: Features, none: R) -> Self {
        let mut bits = [none; KIND_BITS];
        for (bit, plane) in bits.iter_mut().enumerate() {
            if known.intersects(KINDS_WITH_BIT[bit]) && used >> bit & 1 != 0 {
                *plane = tile_bits[bit];
            }
        }
        Self { bits, known, none }
    }

    /// The cells with one of `kinds`. That is a constant, so this folds to a few operations.
    #[inline(always)]
    fn among(&self, kinds: Features) -> R {
        let mut choices = [self.none; 1 << KIND_BITS];
        for (number, choice) in choices.iter_mut().enumerate() {
            let tile = Tile(number as u16);
            if tile.is(kinds) && tile.is(self.known) {
                *choice = !self.none;
            }
        }
        // Each bit of the number, from the top, halves the choices.
        for bit in (0..KIND_BITS).rev() {
            for low in 0..1 << bit {
                choices[low] = self.bits[bit].select(choices[low + (1 << bit)], choices[low]);
            }
        }
        choices[0]
    }
}

/// Makes a plane for each of the tile bits that `bits` has.
#[inline(always)]
fn pack_tile_bits<R: Rows, const K: usize>(
    layout: Layout<R, K>,
    board: &Board,
    mut bits: u16,
    stores: &mut [Store<R>],
) {
    let cells = Cells::of(board);
    while bits != 0 {
        let bit = bits.trailing_zeros() as usize;
        if R::WORDS == 1 && K == 1 {
            stores[0].tile_bits[bit] = pack_word(layout, cells, 1 << bit);
        } else {
            pack(layout, cells, 1 << bit, stores, |store| &mut store.tile_bits[bit]);
        }
        bits &= bits - 1;
    }
}

/// As [`pack`], for a board so small that one test covers all its cells.
#[inline(always)]
fn pack_word<R: Rows, const K: usize>(layout: Layout<R, K>, cells: Cells<u16>, mask: u16) -> R {
    let (mut plane, mut bits) = (layout.none(), 0);
    cells.pack(layout.simd, (Cell::default(), 1, PIECE as usize), mask, |_, all| bits = all);
    // Rows are `cols` bits apart, and must be 8. Each step moves the later half of every group.
    for rows in [4, 2, 1] {
        let earlier = u64::MAX / ((1 << (8 * rows)) + 1);
        bits = bits & earlier | (bits >> (rows * layout.size.cols) & earlier) << (8 * rows);
    }
    for lane in 0..R::LANES {
        plane.set_piece(lane, 0, bits >> (8 * lane));
    }
    plane
}

/// Sets a plane to the cells that have a bit of `mask`, with junk outside the grid.
#[inline(always)]
fn pack<R: Rows, const K: usize, T: Value, B>(
    layout: Layout<R, K>,
    cells: Cells<T>,
    mask: T,
    bands: &mut [B],
    plane: impl Fn(&mut B) -> &mut R,
) {
    let (count, rows) = (layout.bands(), layout.size.rows as usize);
    let bands = &mut bands[..count];
    for col in (0..R::WIDTH as u32).step_by(PIECE as usize) {
        let (mut band, mut lane) = (0, 0);
        let block = (Cell::new(0, col), rows.min(count * R::LANES), R::WIDTH.min(PIECE as usize));
        cells.pack(
            layout.simd,
            block,
            mask,
            #[inline(always)]
            |row, bits| {
                if K > 0 {
                    (band, lane) = (row % count, row / count);
                }
                plane(&mut bands[band]).set_piece(lane, col, bits);
                (band, lane) = if band + 1 < count { (band + 1, lane) } else { (0, lane + 1) };
            },
        );
    }
}

/// A portal is not open if its exit is blocked, or if a goal on its entrance catches the ball
/// first.
#[inline(always)]
fn add_portals<R: Rows, const K: usize>(
    layout: Layout<R, K>,
    bands: &mut [Band<R>],
    open_portals: &mut Vec<OpenPortal>,
    board: &Board,
    rule: GoalRule,
) -> Result<()> {
    open_portals.clear();
    for link in board.unordered_links() {
        let (entrance, exit) = (layout.place(link.from), layout.place(link.to));
        let masks = &mut bands[entrance.band].masks;
        let is_caught = rule == GoalRule::Catch && masks.goals.has(entrance.lane, entrance.col);
        if is_caught || board.tile(link.to).is(Features::BLOCKING) {
            continue;
        }
        masks.entrances = masks.entrances | layout.cell(entrance.band, entrance);
        masks.portals = masks.portals | masks.entrances;
        let masks = &mut bands[exit.band].masks;
        masks.portals = masks.portals | layout.cell(exit.band, exit);
        open_portals.try_push(OpenPortal { entrance, exit, stops: link.portal == Portal::Stop })?;
    }
    Ok(())
}
