//! Breadth-first search from the goals, over all cells at once. Round *t* finds the cells that are
//! *t* from a goal, by running moves in reverse.
//!
//! ```text
//! found = the goals
//! for round in 1..:
//!     add the balls that would halt on a cell of `found`
//!     repeat:
//!         undo their turns, and carry them back through portals
//!         roll them back: a whole line if moves are counted, else one cell
//!         each is now a best first move from its cell, if that has no cost yet
//!         keep those that could have been rolling there
//!     while moves are counted and some are kept
//!     found = the cells that got a first move; they cost `round`
//! ```
//!
//! A ball has one future, so none is met twice, and one that falls or loops is never met. Every
//! best route is a best first move and then a best route, so taking the earliest letter at each
//! rest gives the route that is first alphabetically.

use super::band::{Band, Memory, OpenPortal, Store, Sweep};
use super::layout::each_band;
use super::roll::Roller;
use super::{costs, portals};
use crate::board::{Cell, Features, each_heading};
use crate::search::rows::{Rows, union};

pub(super) struct Searched {
    /// The target's cost, if it was found.
    pub rounds: u32,
    pub found: bool,
}

/// Which of each cell's best moves a search keeps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kept {
    None,
    /// For [`earliest_moves`] to read. It takes half the planes, but only suits straight moves.
    Earliest,
    /// In the stores' `best`.
    All,
}

/// Leaves the floor that has no cost in `unreached`. It ends as soon as it finds `target`.
#[inline(always)]
pub(super) fn search<R: Rows, const K: usize, const MOVES: bool, const BENDS: bool>(
    Sweep { layout, bands, stores, open_portals, features, counts }: Sweep<R, K>,
    target: Option<Cell>,
    kept: Kept,
) -> Searched {
    let (none, target) = (layout.none(), target.map(|cell| layout.place(cell)));
    let (wraps, turns) =
        (features.intersects(Features::EDGE_WRAP), features.intersects(Features::TURNING));
    let roller = Roller::<R, K, MOVES, BENDS>::new(layout, bands, true, wraps);
    debug_assert!(!BENDS || kept != Kept::Earliest);
    let mut hit = none;
    each_band!(k in K, bands.len() => {
        let band = &mut bands[k];
        band.awaited = if let Some(place) = target { layout.cell(k, place) } else { none };
        band.unreached = band.masks.floor & !band.masks.goals;
        band.arrived = none;
        (band.record[0], band.record[1]) = (none, none);
        if kept == Kept::All {
            stores[k].best = [none; 4];
        }
        end_moves::<R, BENDS>(band, band.masks.goals, [none; 4]);
        hit = hit | (band.masks.goals & band.awaited);
    });

    let mut round = 0;
    while hit.is_empty() {
        crate::hooks::checkpoint();
        round += 1;
        if counts {
            costs::count::<R, K>(bands, stores, round);
        }
        if BENDS {
            roll_round_bends(&roller, (bands, stores), open_portals, (turns, kept));
        } else {
            roller.roll_columns(bands);
        }

        let mut moving = none;
        hit = none;
        each_band!(k in K, bands.len() => {
            let band = &mut bands[k];
            let arrived = if BENDS {
                std::mem::replace(&mut band.arrived, none)
            } else {
                roller.roll_rows(band);
                note_moves::<R, MOVES, false>(band, (stores, k), kept)
            };
            let found = arrived & band.unreached;
            band.unreached = band.unreached & !arrived;
            end_moves::<R, BENDS>(band, found, if MOVES { [none; 4] } else { band.balls });
            hit = hit | (found & band.awaited);
            moving = moving | if MOVES { found } else { arrived };
        });
        if moving.is_empty() {
            return Searched { rounds: round, found: false };
        }
    }
    Searched { rounds: round, found: true }
}

/// The inner loop. `turns` is false if no tile turns a ball.
#[inline(always)]
fn roll_round_bends<R: Rows, const K: usize, const MOVES: bool, const BENDS: bool>(
    roller: &Roller<R, K, MOVES, BENDS>,
    (bands, stores): Memory<R>,
    open_portals: &[OpenPortal],
    (turns, kept): (bool, Kept),
) {
    let (layout, none) = (roller.layout, roller.layout.none());
    loop {
        let mut on_portals = none;
        each_band!(k in K, bands.len() => {
            let band = &mut bands[k];
            on_portals = on_portals | ((union(band.balls) | band.resting) & band.masks.portals);
            if turns {
                band.balls = band.masks.turns.undo(band.balls);
            }
        });
        if !on_portals.is_empty() {
            portals::cross::<R, K, true>(layout, bands, stores, open_portals);
        }
        roller.roll_columns(bands);
        let mut rolling = none;
        each_band!(k in K, bands.len() => {
            let band = &mut bands[k];
            roller.roll_rows(band);
            band.arrived = band.arrived | note_moves::<R, MOVES, true>(band, (stores, k), kept);
            band.resting = none;
            rolling = rolling | union(band.balls);
        });
        if !MOVES || rolling.is_empty() {
            break;
        }
    }
}

/// Makes the balls those still `rolling`, and those whose moves end on `found`.
#[inline(always)]
fn end_moves<R: Rows, const BENDS: bool>(band: &mut Band<R>, found: R, rolling: [R; 4]) {
    band.balls = each_heading!(heading => {
        rolling[heading as usize] | (found & band.masks.halts[heading as usize])
    });
    if BENDS {
        band.resting = found;
    }
}

/// Records the balls that were rolled back as moves, and returns their cells. It keeps those that
/// have further back to go.
#[inline(always)]
fn note_moves<R: Rows, const MOVES: bool, const BENDS: bool>(
    band: &mut Band<R>,
    (stores, k): (&mut [Store<R>], usize),
    kept: Kept,
) -> R {
    let moves =
        each_heading!(heading => band.balls[heading as usize] & band.masks.steps[heading as usize]);
    if kept == Kept::All {
        for (best, moves) in stores[k].best.iter_mut().zip(moves) {
            *best = *best | (moves & band.unreached);
        }
    } else if !BENDS && kept == Kept::Earliest {
        let ([down, left, right, _], found) = (moves, union(moves) & band.unreached);
        band.record[0] = band.record[0] | (found & !down & (left | !right));
        band.record[1] = band.record[1] | (found & !(down | left));
    }
    band.balls = each_heading!(heading => {
        let (h, halts) = (heading as usize, band.masks.halts[heading as usize]);
        // A fill has already taken back the balls that it passes.
        moves[h] & !if MOVES && BENDS { halts | band.passes[h] } else { halts }
    });
    union(moves)
}

/// For each heading, the cells from which it is the earliest best move.
#[inline(always)]
pub(super) fn earliest_moves<R: Rows>(band: &Band<R>) -> [R; 4] {
    let [low, high, ..] = band.record;
    let moving = band.masks.floor & !(band.unreached | band.masks.goals);
    [moving & !(low | high), low & !high, high & !low, low & high]
}
