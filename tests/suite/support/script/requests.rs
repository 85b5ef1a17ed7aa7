//! Calls to a generator.

use super::*;
use crate::support::generated::orders_of_the_route;
use std::mem::MaybeUninit;

impl Script<'_> {
    /// Any request, perhaps with the board as its template. What it gives must be as it reports, and
    /// goes to the spare.
    pub fn generate(&mut self) {
        let [choice, rules, rows, cols, par, seed] = [(); 6].map(|()| u32::from(self.byte()));
        let mut piece = || {
            let (tile, count) = (maze3_tile_flip(self.tile(), seed), self.byte());
            maze3_piece { tile, count: if count == 255 { MAZE3_FILL } else { (count % 4).into() } }
        };
        let pieces: Vec<_> = (0..choice & 3).map(|_| piece()).collect();
        let (bare, generator) = ([cell(self.cell())], maze3_generator_new());
        let made = &self.spare_engine;
        let (mut defaults, mut progress) = (MaybeUninit::uninit(), maze3_progress::default());
        let is_templated = choice & 4 != 0 && self.game.level.tiles.len() <= 150;
        let [rows, cols] = [rows, cols].map(|side| if is_templated { 0 } else { side % 9 });
        let par = if par > 240 { MAZE3_HARDEST } else { par % 8 };
        // SAFETY: the handles are live, and the request's arrays are as long as stated.
        let (request, statuses) = unsafe {
            ok(maze3_request_init(defaults.as_mut_ptr(), rows, cols, par));
            let request = maze3_request {
                seed: seed.into(),
                pieces: pieces.as_ptr(),
                piece_count: pieces.len(),
                template_board: if is_templated { self.engine.board } else { null() },
                keep_bare: bare.as_ptr(),
                keep_bare_count: usize::from(choice & 8 != 0),
                last_gem_wins: u32::from(choice & 48 == 48),
                portal_pairs: choice >> 6,
                demands: rules & 7,
                edge: [MAZE3_INHERIT, 10, 11, 12][(rules >> 3 & 3) as usize],
                goal_rule: [MAZE3_INHERIT, MAZE3_GOAL_REST][(rules >> 5 & 1) as usize],
                cost_rule: MAZE3_COST_CELLS + (rules >> 6 & 1),
                portal_rule: portal_rule(rules > 127),
                players: u32::from(seed % 8 == 1),
                helpers: if seed % 8 < 3 { seed % 3 } else { 0 },
                move_rule: [0, MAZE3_MOVE_ONE, MAZE3_MOVE_TILT, MAZE3_INHERIT]
                    [(seed >> 6) as usize],
                budget: 50_000,
                ..defaults.assume_init()
            };
            let started = maze3_generator_start(generator, &request, null_mut());
            let ran = maze3_generator_run(generator, u64::MAX, &mut progress);
            let given = maze3_generator_level(generator, made.board);
            maze3_generator_free(generator);
            (request, [started, ran, given])
        };
        assert!(!statuses.contains(&MAZE3_ERR_INTERNAL), "{request:?}");
        assert_eq!(statuses[0] == MAZE3_OK, statuses[1] == MAZE3_OK, "{request:?}");
        assert_eq!(statuses[2] == MAZE3_OK, progress.state == MAZE3_STATE_FOUND, "{request:?}");
        let level = (statuses[2] >= 0).then(|| made.level());
        if let Some(level) = level.clone() {
            self.spare.copy(&Game { level, ..Game::new() });
        }
        if let Some(analysis) = level.as_ref().and_then(|it| it.analysis_within(MOST_STATES)) {
            assert_eq!(analysis.cost, progress.par, "{request:?} {level:?}");
            let made = level.as_ref().unwrap();
            let demands = [
                (MAZE3_DEMAND_ONE_ROUTE, analysis.optimal_routes == orders_of_the_route(made)),
                (MAZE3_DEMAND_NO_SOFT_LOCKS, analysis.soft_locks == 0 || made.moves_have_names()),
                (MAZE3_DEMAND_PAR, [MAZE3_HARDEST, analysis.cost].contains(&par)),
            ];
            let claimed = (request.demands | MAZE3_DEMAND_PAR) & !progress.unmet;
            let is_true = demands.iter().all(|&(demand, is_met)| is_met || claimed & demand == 0);
            assert!(is_true, "{progress:?} {request:?} {level:?}");
        }
    }
}
