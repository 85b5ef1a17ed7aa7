//! Breadth-first search over all cells at once. Each round finds the cells of the next cost: by
//! one shift when cells are counted, and by a whole fill when moves are.

use super::masks::Masks;
use super::plane::{Plane, each_heading};
use crate::board::{Cell, CostRule, GoalRule, Heading, Query};
use fearless_simd::Simd;

/// Is told, in each round, of the cells that had no cost before it.
pub(super) trait Tally<P> {
    fn count(&mut self, round: u32, unreached: P);
}

impl<P> Tally<P> for () {
    #[inline(always)]
    fn count(&mut self, _: u32, _: P) {}
}

/// The two bits of each cell's first letter.
pub(super) struct Hints<P> {
    pub low: P,
    pub high: P,
}

impl<P> Hints<P> {
    #[inline(always)]
    pub fn new<S: Simd>(simd: S) -> Self
    where
        P: Plane<S>,
    {
        Self { low: P::empty(simd), high: P::empty(simd) }
    }

    #[inline(always)]
    pub fn at<S: Simd>(&self, cell: Cell) -> Heading
    where
        P: Plane<S>,
    {
        Heading::from_bits(
            u32::from(self.high.contains(cell)) << 1 | u32::from(self.low.contains(cell)),
        )
    }
}

pub(super) struct Swept<P> {
    /// The target's cost, if there is a target and it was reached.
    pub cost: Option<u32>,
    pub reached: P,
}

/// Finds costs to the goals, until it reaches `target` or everything that it can.
#[inline(always)]
pub(super) fn backwards<S: Simd, P: Plane<S>>(
    masks: &Masks<S, P>,
    goals: P,
    rule: CostRule,
    target: Option<P>,
    hints: &mut Hints<P>,
    tally: &mut impl Tally<P>,
) -> Swept<P> {
    let halts = &masks.halts;
    match rule {
        CostRule::Cells => backwards_by(
            masks,
            goals,
            target,
            hints,
            tally,
            #[inline(always)]
            |found, moving| {
                // A ball that enters a cell either rests there or rolls on with its heading.
                each_heading!(heading => {
                    let index = heading as usize;
                    (found & halts[index]) | (moving[index] & !halts[index])
                })
            },
        ),
        CostRule::Moves => {
            let tracks = P::tracks(each_heading!(heading => !halts[heading.opposite() as usize]));
            backwards_by(
                masks,
                goals,
                target,
                hints,
                tally,
                #[inline(always)]
                |found, _| each_heading!(heading => (found & halts[heading as usize]).fill(&tracks, heading.opposite())),
            )
        }
    }
}

/// `entering` gets the cells found in the last round and, for each heading, the balls of that
/// cost that were about to step. It gives the cells that a ball of this round's cost steps into.
#[inline(always)]
fn backwards_by<S: Simd, P: Plane<S>>(
    masks: &Masks<S, P>,
    goals: P,
    target: Option<P>,
    hints: &mut Hints<P>,
    tally: &mut impl Tally<P>,
    entering: impl Fn(P, &[P; 4]) -> [P; 4],
) -> Swept<P> {
    let (mut found, mut unreached) = (goals, masks.floor & !goals);
    let mut moving = [P::empty(masks.simd); 4];
    let mut round = 0;
    let cost = loop {
        if let Some(target) = target
            && !(found & target).is_empty()
        {
            break Some(round);
        }
        let entered = entering(found, &moving);
        moving = each_heading!(heading => masks.stepping(entered[heading as usize].shifted(heading.opposite()), heading));
        let [down, left, right, up] = moving;
        let any = down | left | right | up;
        if any.is_empty() {
            break None;
        }
        round += 1;
        tally.count(round, unreached);
        found = any & unreached;
        unreached = unreached & !any;
        hints.high = hints.high | (found & !(down | left));
        hints.low = hints.low | (found & !down & (left | !right));
    };
    Swept { cost, reached: masks.floor & !unreached }
}

/// Finds costs from `start`, and returns the cells that have one. No move begins on `ends`.
#[inline(always)]
pub(super) fn forwards<S: Simd, P: Plane<S>>(
    masks: &Masks<S, P>,
    start: P,
    query: &Query,
    ends: P,
    tally: &mut impl Tally<P>,
) -> P {
    let halts = &masks.halts;
    match query.cost_rule {
        CostRule::Cells => forwards_by(
            masks,
            start,
            query.goal_rule,
            ends,
            tally,
            #[inline(always)]
            |rested, entered| {
                each_heading!(heading => {
                    let index = heading as usize;
                    masks.stepping(rested | (entered[index] & !halts[index]), heading).shifted(heading)
                })
            },
        ),
        CostRule::Moves => {
            let tracks = P::tracks(
                each_heading!(heading => masks.stepping(!halts[heading as usize], heading).shifted(heading)),
            );
            forwards_by(
                masks,
                start,
                query.goal_rule,
                ends,
                tally,
                #[inline(always)]
                |rested, _| each_heading!(heading => masks.stepping(rested, heading).shifted(heading).fill(&tracks, heading)),
            )
        }
    }
}

/// `entering` gets the new rests of the last round and, for each heading, the cells entered in it.
/// It gives the cells entered in this round.
#[inline(always)]
fn forwards_by<S: Simd, P: Plane<S>>(
    masks: &Masks<S, P>,
    start: P,
    rule: GoalRule,
    ends: P,
    tally: &mut impl Tally<P>,
    entering: impl Fn(P, &[P; 4]) -> [P; 4],
) -> P {
    let (mut rested, mut unrested) = (start & !ends, masks.floor & !start & !ends);
    let mut unreached = masks.floor & !start;
    let passing_counts = if rule == GoalRule::Catch { masks.floor } else { P::empty(masks.simd) };
    let mut entered = [P::empty(masks.simd); 4];
    for round in 1.. {
        entered = entering(rested, &entered);
        let [down, left, right, up] = entered;
        let any = down | left | right | up;
        if any.is_empty() {
            break;
        }
        let [down, left, right, up] =
            each_heading!(heading => entered[heading as usize] & masks.halts[heading as usize]);
        let halted = down | left | right | up;
        tally.count(round, unreached);
        rested = halted & unrested;
        unrested = unrested & !halted;
        unreached = unreached & !(halted | (any & passing_counts));
    }
    masks.floor & !unreached
}
