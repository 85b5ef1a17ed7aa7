//! Calls that load or edit the board.

use super::*;
use crate::support::layout::Layout;

impl Script<'_> {
    pub fn load(&mut self) {
        let sides = [15, 16, 17, 31, 32, 33, 48, 49, 63, 64, 65, 70, 129, 200];
        let [rows, cols] = [self.byte(), self.byte()].map(|byte| {
            if byte < 200 {
                1 + u32::from(byte % 12)
            } else {
                sides[usize::from(byte) % sides.len()]
            }
        });
        let (mut level, layout) =
            (Level::blank(rows.min(5000 / cols), cols), Layout::numbered(self.byte()));
        let (meaning, spread) = (self.byte() % 3, self.byte());
        let palette: Vec<u16> = (0..1 + self.byte() % 24).map(|_| self.tile()).collect();
        let mut rng = fastrand::Rng::with_seed(spread.into());
        let picks = (0..level.tiles.len()).map(|index| {
            if spread < 64 { index % palette.len() } else { rng.usize(..palette.len()) }
        });
        let item_mask = u64::MAX >> (64 - 8 * layout.item_size);
        let mut values: Vec<u64> = picks
            .map(
                |pick| {
                    if meaning == 2 { pick as u64 } else { u64::from(palette[pick]) & item_mask }
                },
            )
            .collect();
        if let bit @ 192.. = self.byte() {
            values[rng.usize(..level.tiles.len())] |= 1 << (bit - 192) & item_mask;
        }

        let mut memory = vec![0; layout.bytes(level.rows as usize, cols as usize)];
        let (grid, board) = (layout.write(&values, cols as usize, &mut memory), self.engine.board);
        // SAFETY: the board is live, and the grid and the legend are as described.
        let is_loaded = unsafe {
            match meaning {
                0 => accepted(maze3_board_load_walls(board, &grid), &[]),
                1 => accepted(
                    maze3_board_load_tiles(board, &grid, null(), 0),
                    &[(!values.iter().all(|&value| is_tile(value)), MAZE3_ERR_BAD_TILE)],
                ),
                _ => accepted(
                    maze3_board_load_tiles(board, &grid, palette.as_ptr(), palette.len()),
                    &[
                        (!palette.iter().all(|&tile| is_tile(tile.into())), MAZE3_ERR_BAD_TILE),
                        (
                            values.iter().any(|&value| value >= palette.len() as u64),
                            MAZE3_ERR_NOT_IN_LEGEND,
                        ),
                    ],
                ),
            }
        };
        if is_loaded {
            let tile = |&value: &u64| match meaning {
                0 => u16::from(value != 0),
                1 => value as u16,
                _ => palette[value as usize],
            };
            level.tiles = values.iter().map(tile).collect();
            self.begin(level);
        }
    }

    fn begin(&mut self, level: Level) {
        self.game.load(&Level { start: NOWHERE, goals: Vec::new(), ..level });
    }

    /// Loads bare ice, or takes one of the steps between the board and the spare that the vectors do.
    pub fn transfer(&mut self) {
        let (choice, board, spare) = (self.byte() % 8, self.engine.board, self.spare_engine.board);
        // SAFETY: the boards are live.
        unsafe {
            match choice {
                0 => {
                    let [rows, cols] = [self.byte() % 9, self.byte() % 9];
                    let status = maze3_board_load_blank(board, rows.into(), cols.into());
                    if accepted(status, &[(rows * cols == 0, MAZE3_ERR_EMPTY_GRID)]) {
                        self.begin(Level::blank(rows.into(), cols.into()));
                    }
                    return;
                }
                1 => ok(maze3_board_clone(spare, board)),
                2 | 3 => ok(self.spare_engine.restore(&self.engine.save())),
                4 | 5 => assert_eq!(self.spare_engine.read(self.engine.write(), &[]), Ok(())),
                _ => {}
            }
            match choice {
                1..4 => self.spare = self.game.clone(),
                4 | 5 => self.spare.read(&self.game),
                _ => {}
            }
            if choice % 2 == 0 {
                ok(maze3_board_copy(board, spare));
                self.game.copy(&self.spare);
            } else {
                std::mem::swap(&mut self.engine, &mut self.spare_engine);
                std::mem::swap(&mut self.game, &mut self.spare);
            }
        }
    }

    pub fn edit(&mut self) {
        let (choice, at, board) = (self.byte(), self.cell(), self.engine.board);
        let outside = (self.is_outside(at), MAZE3_ERR_CELL_OUTSIDE);
        // SAFETY: the board is live.
        unsafe {
            match choice % 15 {
                0 => {
                    let edge = EDGE_WALL + u32::from(choice >> 6);
                    if accepted(
                        maze3_board_set_edge(board, edge),
                        &[(edge > MAZE3_EDGE_WRAP, MAZE3_ERR_BAD_RULE)],
                    ) {
                        self.game.level.edge = edge;
                    }
                }
                1 | 2 => {
                    let (to, stops) = (self.cell(), choice > 127);
                    let status =
                        maze3_board_link(board, at.0, at.1, to.0, to.1, portal_rule(stops));
                    if accepted(status, &[outside, (self.is_outside(to), MAZE3_ERR_CELL_OUTSIDE)]) {
                        self.game.level.links.insert(at, (to, stops));
                    }
                }
                3 => {
                    accepted(maze3_board_unlink(board, at.0, at.1), &[outside]);
                    self.game.level.links.remove(&at);
                }
                4 => {
                    self.game.level.keys = [0, 1, 2, u32::MAX][usize::from(choice >> 6)];
                    ok(maze3_board_set_keys(board, self.game.level.keys));
                }
                5..8 => self.set_query(choice >> 6),
                12..15 => self.edit_balls(at),
                _ => {
                    let tile = self.tile();
                    if accepted(
                        maze3_board_set(board, at.0, at.1, tile),
                        &[outside, (!is_tile(tile.into()), MAZE3_ERR_BAD_TILE)],
                    ) {
                        self.game.set(at, tile);
                    }
                }
            }
        }
    }

    fn edit_balls(&mut self, at: At) {
        let (choice, balls) = (self.byte(), self.game.level.all_balls());
        let name = b"\0\0\0\0ABCDZa"[usize::from(self.byte() % 10)];
        let role =
            [PLAYER, HELPER, PLAYER, HELPER, HELPER, HELPER, HOME, 1][usize::from(choice >> 5)];
        if choice % 8 == 0 {
            let is_absent = (!balls.contains_key(&name), MAZE3_ERR_NO_SUCH_BALL);
            if accepted(self.engine.remove_ball(name), &[is_absent]) {
                self.game.set_ball(name, None);
            }
        } else if choice % 8 == 1 {
            self.engine.set_ball_rules(choice & 8 != 0, choice & 16 != 0);
            self.game.set_ball_rules(choice & 8 != 0, choice & 16 != 0);
        } else {
            let is_bad = name == b'a' || role == 1 || (name, role) == (b'A', HELPER);
            let faults =
                [(self.is_outside(at), MAZE3_ERR_CELL_OUTSIDE), (is_bad, MAZE3_ERR_BAD_BALL)];
            let placed = self.engine.place_ball(name, (at, role));
            if accepted(placed.err().unwrap_or(MAZE3_OK), &faults) {
                let free = (b'B'..).find(|name| !balls.contains_key(name)).unwrap();
                assert_eq!(placed, Ok(if name == 0 { free } else { name }));
                self.game.set_ball(placed.unwrap(), Some((at, role)));
            }
        }
    }

    /// Sets the rules, and the start or the goals or both.
    fn set_query(&mut self, parts: u8) {
        let (wanted, board) = (self.any_query(), self.engine.board);
        let goals = goal_cells(&wanted);
        let own = query(&wanted, &goals);
        let start =
            (wanted.start != NOWHERE && self.is_outside(wanted.start), MAZE3_ERR_START_OUTSIDE);
        let goal = (wanted.goals.iter().any(|&at| self.is_outside(at)), MAZE3_ERR_GOAL_OUTSIDE);
        // SAFETY: the board is live and the goals are as many as stated.
        unsafe {
            ok(maze3_board_set_rules(board, own.goal_rule, own.cost_rule));
            self.game.set_rules(wanted.catching, wanted.counts_moves);
            if parts != 1
                && accepted(maze3_board_set_start(board, own.start.row, own.start.col), &[start])
            {
                self.game.set_start(wanted.start);
            }
            if parts != 2
                && accepted(maze3_board_set_goals(board, own.goals, own.goal_count), &[goal])
            {
                self.game.set_goals(&wanted.goals);
            }
        }
    }
}
