//! Calls that play on the board or ask about it.

use super::*;
use crate::support::engine::Refusable;
use std::fmt::Debug;

/// An answer must be the oracle's if that is known. Only a search over states can reach a limit.
fn check_unless_limited<T: PartialEq + Debug>(
    level: &Level,
    answer: Refusable<T>,
    expected: &Option<T>,
) {
    match answer {
        Ok(answer) => {
            assert!(expected.as_ref().is_none_or(|it| *it == answer), "{answer:?} {level:?}")
        }
        Err(status) => {
            let has_states =
                !level.has_tables() || level.goals.iter().any(|&at| !level.is_floor(at));
            assert!(status == MAZE3_ERR_LIMIT_REACHED && has_states, "{status} {level:?}")
        }
    }
}

impl Script<'_> {
    /// What is wrong with the start and goals of a level of [`any_query`](Self::any_query).
    fn faults(&self, level: &Level) -> Vec<(bool, maze3_status)> {
        let is_blocked = |&at: &At| !self.is_outside(at) && !self.game.accepts_goal(at);
        let is_playing = self.game.status_for(level) == PLAYING;
        let is_off_board = self.is_outside(level.start);
        let balls = level.all_balls();
        let is_misplaced = |&(at, role): &(At, u8)| role != HOME && !level.can_start(at);
        let is_shared = |(&name, &(at, role)): (&u8, &(At, u8))| {
            role != HOME && Level::occupied(&balls, name).any(|other| other == at)
        };
        vec![
            (is_playing && level.has_several() && level.changes(), MAZE3_ERR_BALLS_WITH_CHANGES),
            (is_playing && level.balls.values().any(is_misplaced), MAZE3_ERR_BALL_BLOCKED),
            (is_playing && balls.iter().any(is_shared), MAZE3_ERR_BALLS_OVERLAP),
            (level.start == NOWHERE, MAZE3_ERR_NO_START),
            (is_off_board && level.start != NOWHERE, MAZE3_ERR_START_OUTSIDE),
            (is_playing && !is_off_board && is_misplaced(&balls[&b'A']), MAZE3_ERR_START_BLOCKED),
            (level.goals.iter().any(|&goal| self.is_outside(goal)), MAZE3_ERR_GOAL_OUTSIDE),
            (level.goals.iter().any(is_blocked), MAZE3_ERR_GOAL_BLOCKED),
        ]
    }

    pub fn play(&mut self) {
        let (level, choice) = (self.any_query(), self.byte());
        let mut rng =
            fastrand::Rng::with_seed(u16::from_le_bytes([self.byte(), self.byte()]).into());
        let letters = crate::support::levels::moves(&mut rng, &level, usize::from(choice & 7));
        let (engine, goals) = (&self.engine, goal_cells(&level));
        // SAFETY: the board is live and the goals are as many as stated.
        let status = unsafe { maze3_board_check(engine.board, &query(&level, &goals), null_mut()) };
        if !accepted(status, &self.faults(&level)) {
            return;
        }
        let letter = b"dlru"[usize::from(choice >> 3 & 3)];
        if !level.has_several() {
            assert_eq!(engine.lap(&level, letter), self.game.lap(&level, letter), "{level:?}");
        } else if self.game.status_for(&level) == PLAYING && level.play_several(&letters).is_none()
        {
            return assert_eq!(engine.refusal(&level, &letters).0, MAZE3_ERR_NO_SUCH_BALL);
        }
        if choice < 128 {
            assert_eq!(
                engine.play(&level, &letters),
                self.game.play(&level, &letters),
                "{level:?}"
            );
        } else {
            let expected = self.game.apply(&level, &letters);
            assert_eq!(engine.apply(&level, &letters), expected, "{level:?}");
        }
    }

    pub fn ask(&mut self) {
        let level = &self.any_query();
        // Sometimes a limit that a small search can reach.
        let (limit, engine) = (self.byte(), &self.engine);
        let mut faults = self.faults(level);
        let is_playing = self.game.status_for(level) == PLAYING;
        faults.push((is_playing && level.goals.is_empty() && level.gems() == 0, MAZE3_ERR_NO_GOAL));
        if faults.iter().any(|fault| fault.0) {
            accepted(engine.try_route(level).unwrap_err(), &faults);
            accepted(engine.analysis(level).unwrap_err(), &faults);
            return;
        }
        let most = if level.has_tables() { usize::MAX } else { MOST_STATES };
        let is_known = !is_playing || level.analysis_within(most).is_some();
        let expected = is_known.then(|| self.game.answers(level));
        let (route, analysis) = expected.clone().map(|it| (it.route, it.analysis)).unzip();
        let (work, bytes) = (1 << (limit % 22), 1 << (10 + limit % 13));
        engine.set_limit(work, bytes);
        check_unless_limited(level, engine.try_route(level), &route);
        check_unless_limited(level, engine.analysis(level), &analysis);
        engine.set_limit(u64::MAX, u64::MAX);
        let Some(expected) = expected else { return };
        assert_eq!(engine.answers(level), expected, "{level:?} {:?}", self.game);
        assert!(
            *level != self.game.level || engine.par() == Ok(expected.analysis.cost),
            "{level:?}"
        );
        assert_eq!(engine.draw(level, 3).len() as u32, level.rows * (level.cols + 1));
    }

    pub fn solve_in_one_call(&mut self) {
        let (start, hole) = (self.cell(), self.cell());
        let tiles = self.game.level.tiles.iter().map(|&tile| u16::from(tile != 0)).collect();
        let level = Level {
            tiles,
            start,
            goals: vec![hole],
            ..Level::blank(self.game.level.rows, self.game.level.cols)
        };
        if [start, hole].iter().all(|&at| !self.is_outside(at) && level.is_floor(at)) {
            assert_eq!(one_call(&level, &int_grid(&level)), expected_one_call(&level), "{level:?}");
        }
    }
}
