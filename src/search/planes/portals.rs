//! Carries balls through portals. They are few and lead anywhere, so this goes one at a time,
//! and only in the rounds in which a ball is on one.

use super::band::{Band, Crossing, OpenPortal, Store};
use super::layout::{Layout, each_band};
use crate::board::each_heading;
use crate::search::rows::{Rows, union};

/// The index of the balls at rest in a [`Crossing`].
const AT_REST: usize = 4;

/// Moves the balls on entrances to their exits, where some come to rest. With `BACKWARDS`, it adds
/// to each entrance the balls that those on its exit can have been. Either way, no other ball
/// stays on an entrance.
#[inline(always)]
pub(super) fn cross<R: Rows, const K: usize, const BACKWARDS: bool>(
    layout: Layout<R, K>,
    bands: &mut [Band<R>],
    stores: &mut [Store<R>],
    open_portals: &[OpenPortal],
) {
    let (none, stores) = (layout.none(), &mut stores[..bands.len()]);
    each_band!(k in K, bands.len() => {
        let Band { balls: [down, left, right, up], resting, .. } = bands[k];
        stores[k].crossing = Crossing {
            any: union(bands[k].balls) | if BACKWARDS { resting } else { none },
            before: [down, left, right, up, resting],
            after: [none; 5],
        };
    });
    for open_portals in open_portals.chunks(u64::BITS as usize) {
        // Finding the portals in use first costs fewer wrong guesses than a branch for each.
        let mut used = 0u64;
        for portal in open_portals.iter().rev() {
            let from = if BACKWARDS { portal.exit } else { portal.entrance };
            used = used << 1 | u64::from(stores[from.band].crossing.any.has(from.lane, from.col));
        }
        while used != 0 {
            follow::<R, BACKWARDS>(
                layout.simd,
                stores,
                open_portals[used.trailing_zeros() as usize],
            );
            used &= used - 1;
        }
    }
    each_band!(k in K, bands.len() => {
        let (band, after) = (&mut bands[k], &stores[k].crossing.after);
        band.balls = each_heading!(heading => {
            (band.balls[heading as usize] & !band.masks.entrances) | after[heading as usize]
        });
        if !BACKWARDS {
            band.resting = band.resting | after[AT_REST];
            band.arrived = band.arrived | union(band.balls);
        }
    });
}

/// Copies the balls on one end of a portal to its other end.
#[inline(always)]
fn follow<R: Rows, const BACKWARDS: bool>(
    simd: R::Simd,
    stores: &mut [Store<R>],
    portal: OpenPortal,
) {
    let (from, to) =
        if BACKWARDS { (portal.exit, portal.entrance) } else { (portal.entrance, portal.exit) };
    for heading in 0..4 {
        let on_exit = if portal.stops { AT_REST } else { heading };
        let (before, after) = if BACKWARDS { (on_exit, heading) } else { (heading, on_exit) };
        let balls = stores[from.band].crossing.before[before].spread_row(from.lane);
        let after = &mut stores[to.band].crossing.after[after];
        *after = *after | (balls.spread_column(from.col) & R::cell(simd, to.lane, to.col));
    }
}
