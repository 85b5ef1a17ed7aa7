//! Why a search has not met its request, and what would help.

use super::request::Demands;
use super::target::Target;
use std::ffi::CStr;

const TOO_HARD: &CStr = c"most boards that may fit took more work to judge than the board budget \
    allows; raise that and the budget, or ask for fewer gems, keys, gates, cracks or balls";
const UNSOLVABLE: &CStr = c"no board that was tried had a route; ask for fewer gems and pits, \
    change the number of walls, or check that the template leaves a way to the goal";
const TOO_SHORT: &CStr = c"the best routes were too short; lower par, allow more walls or a \
    larger board, or raise the budget";
const TOO_LONG: &CStr = c"the best routes were too long; raise par, allow a range of pars, ask \
    for fewer gems, or raise the budget";
const OF_DEMANDS: [(Demands, &CStr); 5] = [
    (Demands::NO_IDLE_WALLS, c"the levels with the right par had walls that no ball meets; ask for fewer walls, raise par, or raise the budget"),
    (Demands::DECISIONS, c"the levels with the right par had too few decisions; ask for fewer, raise par, or raise the budget"),
    (Demands::ONE_ROUTE, c"the levels with the right par had several best routes; drop the demand for one, or raise the budget"),
    (Demands::ALL_USED, c"the levels with the right par had pieces that do not matter; ask for fewer pieces, raise par, or raise the budget"),
    (Demands::NO_SOFT_LOCKS, c"the levels with the right par had soft-locks; drop that demand, ask for fewer gates and cracks, or raise the budget"),
];

/// What has become of the boards so far.
#[derive(Default)]
pub(super) struct Tally {
    /// Those about which a question reached the board budget, and those that were judged in full.
    pub too_hard: u64,
    judged: u64,
    /// The par that has come nearest.
    par: Option<u32>,
    /// For each of [`OF_DEMANDS`], how many with the right par have missed it.
    missed: [u64; OF_DEMANDS.len()],
}

impl Tally {
    pub fn add_par(&mut self, par: u32, target: &Target) {
        if self.par.is_none_or(|old| target.gap(par) < target.gap(old)) {
            self.par = Some(par);
        }
    }

    pub fn add_judged(&mut self, unmet: Demands) {
        self.judged += 1;
        for (missed, (demand, _)) in self.missed.iter_mut().zip(OF_DEMANDS) {
            *missed += u64::from(unmet.contains(demand) && !unmet.contains(Demands::PAR));
        }
    }

    pub fn advice(&self, target: &Target) -> &'static CStr {
        let most_missed = self.missed.into_iter().zip(OF_DEMANDS).max_by_key(|&(missed, _)| missed);
        match (self.par, most_missed) {
            _ if self.too_hard > self.judged => TOO_HARD,
            (_, Some((1.., (_, advice)))) => advice,
            (None, _) => UNSOLVABLE,
            (Some(par), _) if par < target.least => TOO_SHORT,
            (Some(par), _) if par > target.most => TOO_LONG,
            _ => TOO_HARD,
        }
    }
}
