//! Breadth-first search from the start, over all cells at once. Round *t* finds the cells that
//! cost *t*.
//!
//! ```text
//! balls = the start, with each heading
//! for round in 1..:
//!     repeat:
//!         roll the balls: a whole line if moves are counted, else one cell
//!         carry them through portals, and turn them
//!         those that halt come to rest; drop those that have been followed before
//!     while moves are counted and some are still rolling
//!     cells rested on (or entered, if goals catch) for the first time cost `round`
//!     add a ball with each heading on each new rest
//! ```
//!
//! Only boards with `BENDS` (turns, portals or wrapping) need the inner loop, and the
//! record of balls followed.

use super::band::{Band, Memory, OpenPortal, Sweep};
use super::layout::each_band;
use super::roll::Roller;
use super::{costs, portals};
use crate::board::{Cell, Features, GoalRule, each_heading};
use crate::search::rows::{Rows, union};

/// Leaves the floor that has no cost in `unreached`, and returns the number of rounds. No move
/// begins on a goal.
#[inline(always)]
pub(super) fn search<R: Rows, const K: usize, const MOVES: bool, const BENDS: bool>(
    Sweep { layout, bands, stores, open_portals, features, counts }: Sweep<R, K>,
    start: Cell,
    rule: GoalRule,
) -> u32 {
    let (none, start) = (layout.none(), layout.place(start));
    let passing_counts = rule == GoalRule::Catch;
    let (wraps, turns) =
        (features.intersects(Features::EDGE_WRAP), features.intersects(Features::TURNING));
    let roller = Roller::<R, K, MOVES, BENDS>::new(layout, bands, false, wraps);
    each_band!(k in K, bands.len() => {
        let (band, start) = (&mut bands[k], layout.cell(k, start));
        band.unreached = band.masks.floor & !start;
        band.awaited = band.masks.floor & !band.masks.goals;
        (band.arrived, band.resting) = (none, none);
        if BENDS {
            band.record = each_heading!(heading => {
                // A fill takes on the balls that it passes.
                let filled = if MOVES { band.passes[heading as usize] } else { none };
                !(band.masks.halts[heading as usize] | filled)
            });
        }
        begin_moves(band, start, [none; 4]);
    });

    let mut round = 0;
    loop {
        crate::hooks::checkpoint();
        round += 1;
        if counts {
            costs::count::<R, K>(bands, stores, round);
        }
        if BENDS {
            roll_round_bends(&roller, (bands, stores), open_portals, (turns, passing_counts));
        } else {
            roller.roll_columns(bands);
        }

        let mut moving = none;
        each_band!(k in K, bands.len() => {
            let band = &mut bands[k];
            let (arrived, resting);
            if BENDS {
                (arrived, resting) = (band.arrived, band.resting);
                (band.arrived, band.resting) = (none, none);
            } else {
                roller.roll_rows(band);
                (arrived, resting) = (union(band.balls), halting(band.balls, band));
                band.balls = each_heading!(heading => {
                    band.balls[heading as usize] & !band.masks.halts[heading as usize]
                });
            }
            let reached = if passing_counts { resting | arrived } else { resting };
            band.unreached = band.unreached & !reached;
            let rests = begin_moves(band, resting, if MOVES { [none; 4] } else { band.balls });
            moving = moving | if MOVES { rests } else { union(band.balls) };
        });
        if moving.is_empty() {
            return round;
        }
    }
}

/// The inner loop. `turns` is false if no tile turns a ball.
#[inline(always)]
fn roll_round_bends<R: Rows, const K: usize, const MOVES: bool, const BENDS: bool>(
    roller: &Roller<R, K, MOVES, BENDS>,
    (bands, stores): Memory<R>,
    open_portals: &[OpenPortal],
    (turns, passing_counts): (bool, bool),
) {
    let (layout, none) = (roller.layout, roller.layout.none());
    loop {
        roller.roll_columns(bands);
        let mut on_portals = none;
        each_band!(k in K, bands.len() => {
            let band = &mut bands[k];
            roller.roll_rows(band);
            if passing_counts {
                band.arrived = band.arrived | union(band.balls);
            }
            on_portals = on_portals | (union(band.balls) & band.masks.entrances);
        });
        if !on_portals.is_empty() {
            portals::cross::<R, K, false>(layout, bands, stores, open_portals);
        }
        let mut rolling = none;
        each_band!(k in K, bands.len() => {
            let band = &mut bands[k];
            if turns {
                band.balls = band.masks.turns.apply(band.balls);
            }
            rolling = rolling | halt_or_follow(band);
        });
        if !MOVES || rolling.is_empty() {
            break;
        }
    }
}

/// Makes the balls those still `rolling`, and more on the rests that are new, which it returns.
#[inline(always)]
fn begin_moves<R: Rows>(band: &mut Band<R>, rests: R, rolling: [R; 4]) -> R {
    let rests = rests & band.awaited;
    band.awaited = band.awaited ^ rests;
    band.balls = each_heading!(heading => {
        rolling[heading as usize] | (rests & band.masks.steps[heading as usize])
    });
    rests
}

/// The cells on which some of `balls` go no further.
#[inline(always)]
fn halting<R: Rows>(balls: [R; 4], band: &Band<R>) -> R {
    union(each_heading!(heading => balls[heading as usize] & band.masks.halts[heading as usize]))
}

/// Halts the balls, and keeps those that roll on along a track not yet followed.
#[inline(always)]
fn halt_or_follow<R: Rows>(band: &mut Band<R>) -> R {
    let (balls, unfollowed) = (band.balls, band.record);
    band.resting = band.resting | halting(balls, band);
    band.balls = each_heading!(heading => balls[heading as usize] & unfollowed[heading as usize]);
    band.record = each_heading!(heading => unfollowed[heading as usize] & !balls[heading as usize]);
    union(band.balls)
}
