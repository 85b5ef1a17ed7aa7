//! What the Rust API has beyond the C one.

use crate::support::on_every_path;
use maze3::*;

fn tiles(board: &Board) -> Vec<u16> {
    let (rows, cols) = board.size().unwrap();
    (0..rows * cols).map(|index| board.get((index / cols, index % cols)).unwrap().bits()).collect()
}

#[test]
fn a_grid_stays_inside_its_slice() {
    let (items, mut board) = ([0u8, 1, 2, 3, 4, 5], Board::new());
    board.load_tiles(&Grid::strided(&items, 2, (3, 2), (-1, 3)).unwrap(), None).unwrap();
    assert_eq!(tiles(&board), [2, 5, 1, 4, 0, 3]);
    for (first, strides) in [
        (1, (-1, 3)),
        (3, (-1, 3)),
        (0, (2, 2)),
        (0, (0, 1)),
        (0, (isize::MAX, 1)),
        (usize::MAX, (2, 1)),
    ] {
        assert_eq!(Grid::strided(&items, first, (3, 2), strides).err(), Some(Error::BadLayout));
    }
    assert_eq!(Grid::new(&items, 2, 2).err(), Some(Error::BadLayout));
    assert_eq!(Maze::new(&[0; 5], 2, 2).err(), Some(Error::BadLayout));
    assert!(Grid::strided(&items, 5, (1, 1), (isize::MIN, 0)).is_ok());
}

#[test]
fn values_are_never_truncated() {
    let mut board = Board::new();
    for len in [2, 40] {
        let mut items = vec![0i64; len];
        items[len - 1] = 1 << 40;
        let grid = Grid::new(&items, 1, len).unwrap();
        assert_eq!(board.load_tiles(&grid, None), Err(Error::BadTile));
        assert_eq!(board.load_tiles(&grid, Some(&[Tile::ICE; 300])), Err(Error::NotInLegend));
        board.load_walls(&grid).unwrap();
        assert_eq!(tiles(&board)[len - 2..], [0, 1]);
    }
    let mut legend = [Tile::ICE; 300];
    legend[299] = Tile::PIT;
    board.load_tiles(&Grid::new(&[43u32, 299, 256, 0], 2, 2).unwrap(), Some(&legend)).unwrap();
    assert_eq!(tiles(&board), [0, 3, 0, 0]);
}

#[test]
fn routes_grow_their_strings() {
    for rows in [1, 9, 301] {
        let level = crate::support::levels::serpent(rows, 3);
        let (cells, expected) = (crate::support::capi::int_grid(&level), level.route().unwrap());
        let maze = Maze::new(&cells, rows as usize, 3).unwrap();
        assert_eq!(maze.solve(level.start, level.goals[0]).unwrap().unwrap(), expected.0);

        let mut board = Board::new();
        board.load_walls(&Grid::new(&cells, rows as usize, 3).unwrap()).unwrap();
        let goals = &[level.goals[0].into()];
        let query = Query {
            start: Cell::new(0, 0),
            goals,
            goal_rule: GoalRule::Catch,
            cost_rule: CostRule::Cells,
        };
        let route = Solver::new().route(&board.clone(), &query).unwrap().unwrap();
        assert_eq!((route.letters, route.cost), expected);
    }
}

#[test]
fn a_trail_drops_the_steps_of_an_endless_move() {
    let (mut board, mut trail) = (Board::new(), Vec::new());
    board.load_tiles(&Grid::new(&[0u8, 2, 0, 5], 1, 4).unwrap(), None).unwrap();
    board.set((0, 2), Tile::ARROW_RIGHT).unwrap();
    let query = Query {
        start: Cell::new(0, 0),
        goals: &[],
        goal_rule: GoalRule::Rest,
        cost_rule: CostRule::Moves,
    };
    for _ in 0..2 {
        assert_eq!(board.play_with_trail(&query, "rr", &mut trail).unwrap().end, End::Endless);
        let steps: Vec<_> = trail.iter().map(|step| (step.at, step.heading, step.how)).collect();
        assert_eq!(steps, [(Cell::new(0, 1), Heading::Right, StepKind::Roll)]);
    }
}

#[test]
fn errors_name_their_cause() {
    assert_eq!(
        Board::new().play(
            &Query {
                start: Cell::default(),
                goals: &[],
                goal_rule: GoalRule::Rest,
                cost_rule: CostRule::Moves
            },
            ""
        ),
        Err(Error::EmptyGrid)
    );
    assert_eq!(Error::GoalOutside.to_string(), "a goal is outside the grid");
}

#[test]
fn a_short_buffer_never_holds_part_of_a_route() {
    for (text, route) in
        [("S#\n.G", "dr"), ("S#\noG", "dr"), ("G$\nS#", "url"), ("S.#\n#.G", "rdr")]
    {
        let (board, mut solver) = (text.parse::<Board>().unwrap(), Solver::new());
        let walls: Vec<_> = board.tiles().map(|tile| i32::from(tile == Tile::WALL)).collect();
        let maze = Maze::new(&walls, 2, walls.len() / 2).unwrap();
        on_every_path(|path| {
            for room in 0..=route.len() {
                let expected = if room < route.len() { &"???"[..room] } else { route };
                let mut letters = vec![b'?'; room];
                let size =
                    solver.route_into(&board, &board.query(), &mut letters).unwrap().unwrap();
                assert_eq!(
                    (size.moves, &letters[..]),
                    (route.len(), expected.as_bytes()),
                    "{path:?}"
                );
                assert_eq!(solver.last_route(), route);
                if !board.changes() {
                    letters.fill(b'?');
                    let size = maze.solve_into((0, 0), board.goals()[0], &mut letters).unwrap();
                    assert_eq!(size.unwrap().moves, route.len());
                    assert!(
                        letters == route.as_bytes()
                            || !letters.iter().any(|it| b"dlru".contains(it)),
                        "{path:?}"
                    );
                }
            }
        });
    }
}

#[test]
fn a_tile_is_one_kind_and_any_flags() {
    for bits in 0..=u16::MAX {
        let tile = Tile::from_bits(bits);
        assert_eq!(tile.map(Tile::bits), Some(bits).filter(|_| bits < 0x4000 && bits & 15 < 13));
        assert!(
            tile.is_none_or(|tile| tile.kind() | tile.flags() == tile && tile.kind().bits() < 16)
        );
    }
    let tile = Tile::STOP | Tile::GEM | Tile::NO_EXIT_TOP;
    assert_eq!((tile.bits(), tile.without(Tile::GEM).bits()), (0x1082, 0x82));
    assert!(tile.has(Tile::GEM) && !tile.has(Tile::KEY));
}

#[test]
fn a_game_is_played_with_hints_and_undo() {
    let mut board: Board = "Sk.L=$\n#####G\n\ncost-rule: moves".parse().unwrap();
    let (saved, mut solver, mut trail) = (board.clone(), Solver::new(), Vec::new());
    assert_eq!((solver.par(&board), board.gems(), board.changes()), (Ok(Some(2)), 1, true));
    assert_eq!(
        solver.costs_from_start(&board, &board.query(), &mut [0; 12]),
        Err(Error::ChangingBoard)
    );

    let outcome = board.apply_with(None, "r", Some(&mut trail)).unwrap();
    let events: Vec<_> = trail.iter().map(|step| step.events).collect();
    let none = Events::default();
    assert_eq!(events, [Events::KEY, none, Events::UNLOCK, none, Events::CLOSE | Events::GEM]);
    assert_eq!((outcome.end, board.start()), (End::Rest, Some(Cell::new(0, 5))));
    assert_eq!(
        board.to_string(),
        "....#S\n#####G\n\ngoal-rule: catch\ncost-rule: moves\nclosed: 0,4\n"
    );

    let mut hints = [Hint::NONE; 12];
    solver.costs_to_goal(&board, &board.query(), None, Some(&mut hints)).unwrap();
    assert_eq!((hints[5].heading(), hints[11]), (Some(Heading::Down), Hint::NONE));
    assert_eq!(board.apply("d").unwrap().end, End::Goal);

    assert_ne!(board, saved);
    board.try_clone_from(&saved).unwrap();
    assert_eq!(board, saved);
    assert_eq!(solver.draw(&board, &board.query(), Layers::ALL).unwrap(), "Sk*L=$\n#####G\n");
}

#[test]
fn boards_differ_if_any_part_of_their_levels_does() {
    let settings = "edge: wrap;goal-rule: rest;cost-rule: moves;keys: 1;start: 0,0;goal: 0,0;tile: 0,0 stop;link: 0,0 0,1;";
    let boards: Vec<Board> =
        settings.split(';').map(|line| format!("..\n\n{line}").parse().unwrap()).collect();
    for board in &boards {
        assert_eq!(boards.iter().filter(|&other| *other == board.clone()).count(), 1, "{board}");
    }
    assert_ne!(Board::blank(1, 2), Board::blank(2, 1));
}

#[test]
fn a_lap_is_given_only_for_an_endless_move() {
    let (board, mut trail) = ("S.>.<G".parse::<Board>().unwrap(), Vec::new());
    assert_eq!(board.lap(&board.query(), Heading::Right, &mut trail), Ok(Some(2)));
    assert!(trail.iter().map(|step| step.at.col).eq([1, 2, 3, 4, 3, 2]));
    assert_eq!((board.lap(&board.query(), Heading::Left, &mut trail), trail.len()), (Ok(None), 0));
}

#[test]
fn a_cloned_solver_keeps_its_limit() {
    let (board, mut solver) = ("G.S.$".parse::<Board>().unwrap(), Solver::new());
    let mut limit = solver.limit();
    limit.work = 1;
    solver.set_limit(limit);
    assert_eq!(solver.clone().par(&board), Err(Error::LimitReached));
    solver.set_limit(Limit::default());
    assert_eq!(solver.par(&board), Ok(Some(6)));
    assert!(solver.work_done() > 1);
}

#[test]
fn a_text_error_has_its_place_and_its_status() {
    let error = "\nS.\n?G".parse::<Board>().unwrap_err();
    assert_eq!(error.to_string(), "line 3, column 1: unknown character '?'");
    assert_eq!((error.cell, error.error().status()), (Some(Cell::new(1, 0)), -21));
    assert!((-24..0).all(|status| Error::from_status(status).map(Error::status) == Some(status)));
}

#[test]
fn public_types_are_debug_clone_send_and_sync() {
    fn check<T: std::fmt::Debug + Clone + Send + Sync>() {}
    check::<(Board, Solver, Maze, Query, Route, Report, Outcome, Step, Link)>();
    check::<(Tile, Flags, Flips, Hint, Limit, Layers, Symbol, TextError, Error)>();
}
