//! The generator: its levels against the oracle, its slices, and the requests that it refuses.

use crate::support::generated::{judge, level_of};
use crate::support::heap::{Limits, limited};
use crate::support::on_every_path;
use fastrand::Rng;
use maze3::{
    Board, Cell, CostRule, Demands, Edge, Error, Generator, GoalRule, Par, Piece, Portal, Progress,
    Request, State, Symmetry, Tile,
};
use std::collections::HashSet;

const GEM: Tile = Tile::ICE.with(Tile::GEM);
const KEY: Tile = Tile::ICE.with(Tile::KEY);

fn pieces<const N: usize>(list: [(Tile, u32); N]) -> [Piece; N] {
    list.map(|(tile, count)| Piece { tile, count })
}

fn with<'a>(mut request: Request<'a>, change: impl FnOnce(&mut Request<'a>)) -> Request<'a> {
    change(&mut request);
    request
}

fn exactly(rows: u32, cols: u32, par: u32) -> Request<'static> {
    Request::new(rows, cols, Par::Exactly(par))
}

fn started(request: &Request) -> Generator {
    let mut generator = Generator::new();
    generator.start(request).unwrap();
    generator
}

/// Runs a request to its end, and checks that the generator tells the truth about its level.
fn run(request: &Request) -> (Progress, Option<Board>) {
    let mut generator = started(request);
    let progress = generator.run(u64::MAX).unwrap();
    let judged = generator.nearest().map(|level| judge(request, level));
    assert_eq!(progress.par.map(|par| (par, progress.unmet)), judged, "{request:?}");
    let is_met = judged.is_some_and(|(_, unmet)| unmet == Demands::NONE);
    assert_eq!(progress.state, if is_met { State::Found } else { State::GaveUp });
    assert_eq!(generator.level(), generator.nearest().filter(|_| is_met));
    assert_eq!(generator.advice().is_empty(), is_met);
    (progress, generator.nearest().cloned())
}

/// Asserts that several seeds each meet a request, with levels that differ.
fn assert_met(request: Request) {
    let levels = (0..4).map(|seed| {
        let (progress, level) = run(&with(request, |request| request.seed = seed));
        assert_eq!(progress.state, State::Found, "seed {seed}: {request:?}");
        level.unwrap().to_string()
    });
    assert!(levels.collect::<HashSet<_>>().len() > 2, "{request:?}");
}

#[test]
fn a_size_and_a_par_are_enough() {
    for (rows, cols, par) in [(3, 3, 4), (4, 9, 8), (10, 10, 38), (15, 20, 40), (70, 66, 50)] {
        assert_met(exactly(rows, cols, par));
    }
    assert_met(Request::new(8, 8, Par::Between(12, 15)));
    assert_eq!(run(&exactly(1, 2, 1)).0.state, State::Found);
}

#[test]
fn every_rule_can_be_asked_for() {
    let request = exactly(9, 9, 12);
    assert_met(with(request, |request| request.edge = Some(Edge::Wrap)));
    assert_met(with(request, |request| request.edge = Some(Edge::Fall)));
    assert_met(with(request, |request| request.goal_rule = Some(GoalRule::Rest)));
    assert_met(with(exactly(9, 9, 60), |request| request.cost_rule = CostRule::Cells));
    for rule in [Portal::Roll, Portal::Stop] {
        assert_met(with(request, |request| {
            (request.portal_pairs, request.portal_rule) = (2, rule)
        }));
    }
}

#[test]
fn every_piece_matters_on_demand() {
    let turns = pieces([(Tile::ARROW_UP, 1), (Tile::ARROW_LEFT, 1), (Tile::MIRROR_SLASH, 2)]);
    let grounds = pieces([(Tile::STOP, 3), (Tile::PIT, 2), (Tile::NO_EXIT_TOP.into(), 2)]);
    let locks = pieces([(KEY, 2), (Tile::LOCK, 2), (GEM, 1)]);
    let fragile = pieces([(Tile::GATE, 2), (Tile::CRACK, 1)]);
    for (list, demands) in [
        (&turns[..], Demands::NO_SOFT_LOCKS),
        (&grounds, Demands::NO_SOFT_LOCKS),
        (&locks, Demands::NO_SOFT_LOCKS),
        (&fragile, Demands::NONE),
    ] {
        assert_met(with(exactly(9, 9, 12), |request| {
            (request.pieces, request.portal_pairs) = (list, 1);
            request.demands = demands | Demands::ONE_ROUTE | Demands::ALL_USED;
        }));
    }
}

#[test]
fn requests_that_differ_give_unrelated_levels() {
    let more = [
        with(exactly(10, 10, 5), |it| it.demands = Demands::NONE),
        with(exactly(10, 10, 5), |it| it.cost_rule = CostRule::Cells),
    ];
    let walls: Vec<Vec<_>> = (5..13)
        .map(|par| exactly(10, 10, par))
        .chain(more)
        .map(|request| run(&request).1.unwrap().tiles().map(|tile| tile == Tile::WALL).collect())
        .collect();
    for (index, first) in walls.iter().enumerate() {
        for second in &walls[..index] {
            let shared = first.iter().zip(second).filter(|&(&a, &b)| a && b).count();
            assert!(shared < 8, "{shared} of 15 walls");
        }
    }
}

#[test]
fn walls_can_be_symmetric() {
    let (odd, even) =
        (pieces([(Tile::WALL, 11), (Tile::STOP, 1)]), pieces([(Tile::WALL, 10), (GEM, 2)]));
    let template: Board = ROOM.replace('G', "#").parse().unwrap();
    for symmetry in [Symmetry::LeftRight, Symmetry::TopBottom, Symmetry::HalfTurn] {
        for (request, list) in [
            (exactly(7, 9, 10), &odd[..]),
            (exactly(8, 8, 10), &even),
            (exactly(8, 7, 10), &[]),
            (Request::from_template(&template, Par::Exactly(8)), &[]),
        ] {
            assert_met(with(request, |it| (it.symmetry, it.pieces) = (symmetry, list)));
        }
        let request = with(exactly(8, 8, 10), |it| (it.symmetry, it.pieces) = (symmetry, &odd));
        assert!(
            Generator::new().start(&request).unwrap_err().to_string().contains("symmetrically")
        );
    }
}

#[test]
fn decisions_and_walls_that_are_met_can_be_demanded() {
    let gems = pieces([(GEM, 3)]);
    let request = with(exactly(7, 7, 8), |it| {
        (it.demands, it.min_decisions) = (it.demands | Demands::NO_IDLE_WALLS, 6)
    });
    assert_met(request);
    assert_met(with(request, |it| {
        (it.edge, it.demands) = (Some(Edge::Wrap), Demands::NO_IDLE_WALLS)
    }));
    assert_met(with(request, |it| it.pieces = &gems));
    assert_met(with(request, |it| (it.pieces, it.last_gem_wins) = (&gems, true)));
    for rule in [maze3::MoveRule::One, maze3::MoveRule::Tilt] {
        assert_met(with(exactly(5, 5, 5), |it| {
            (it.helpers, it.move_rule, it.min_decisions) = (1, Some(rule), 3);
            it.demands = Demands::NO_IDLE_WALLS | Demands::ALL_USED;
        }));
    }
}

#[test]
fn giving_up_names_the_true_cause() {
    let (paint, no_walls) =
        (pieces([(GEM, Piece::FILL), (Tile::WALL, 8)]), pieces([(Tile::WALL, 0)]));
    let [shut, far, two_ways, trap, walled]: [Board; 5] =
        ["S.#G", "S.#\n#.G", "S.\n.G", "#S.G\n#v##\n#.##", "S.G\n###\n..."]
            .map(|text| text.parse().unwrap());
    let as_it_is = |template, par| {
        with(Request::from_template(template, Par::Exactly(par)), |it| it.pieces = &no_walls)
    };
    let (wall, stop) = (pieces([(Tile::WALL, 2)]), pieces([(Tile::WALL, 0), (Tile::STOP, 1)]));
    for (request, cause) in [
        (
            with(exactly(6, 6, 14), |it| {
                (it.pieces, it.last_gem_wins, it.board_budget) = (&paint, true, 100)
            }),
            "board budget",
        ),
        (as_it_is(&shut, 1), "had a route"),
        (exactly(5, 5, 20), "too short"),
        (as_it_is(&far, 1), "too long"),
        (as_it_is(&two_ways, 2), "several best routes"),
        (
            with(as_it_is(&walled, 1), |it| {
                (it.pieces, it.demands) = (&wall, Demands::NO_IDLE_WALLS)
            }),
            "no ball meets",
        ),
        (
            with(as_it_is(&walled, 1), |it| (it.pieces, it.demands) = (&stop, Demands::ALL_USED)),
            "do not matter",
        ),
        (with(as_it_is(&walled, 1), |it| it.min_decisions = 1), "too few decisions"),
        (as_it_is(&trap, 1), "soft-locks"),
    ] {
        let mut generator = started(&with(request, |it| it.budget = 300_000));
        assert_eq!(generator.advice(), "");
        assert_eq!(generator.run(u64::MAX).unwrap().state, State::GaveUp, "{cause}");
        assert!(generator.advice().contains(cause), "{cause}: {}", generator.advice());
    }
}

#[test]
fn the_last_gem_can_win() {
    for list in [pieces([(GEM, 4), (Tile::WALL, 6)]), pieces([(GEM, Piece::FILL), (Tile::WALL, 8)])]
    {
        assert_met(with(exactly(6, 6, 14), |request| {
            (request.pieces, request.last_gem_wins) = (&list, true);
        }));
    }
}

const ROOM: &str = "\
#####G####
#........#
#..o.....#
#.1......#
#........#
#......1.#
#........#
####S#####
";

#[test]
fn a_template_keeps_what_it_has() {
    let keep_bare = [Cell::new(1, 5), Cell::new(6, 4), Cell::new(3, 3)];
    let gems = pieces([(GEM, 2)]);
    for text in [ROOM.into(), ROOM.replace('S', "#"), ROOM.replace('G', "#")] {
        for list in [&[][..], &gems] {
            let template: Board = format!("{text}\ngoal-rule: rest\nkeys: 2\n").parse().unwrap();
            assert_met(with(Request::from_template(&template, Par::Exactly(11)), |request| {
                (request.keep_bare, request.pieces) = (&keep_bare, list);
            }));
        }
    }
}

#[test]
fn the_hardest_level_takes_the_whole_budget_unless_it_has_a_ceiling() {
    let walls = pieces([(Tile::WALL, 8)]);
    let request = with(Request::new(6, 7, Par::Hardest), |request| {
        (request.pieces, request.budget) = (&walls, 3_000_000);
    });
    let (progress, _) = run(&request);
    assert!(progress.state == State::Found && progress.work >= 3_000_000);
    assert!(progress.par.unwrap() >= 16, "{progress:?}");

    let (progress, _) = run(&with(request, |request| request.par = Par::HardestUpTo(12)));
    assert!(progress.par == Some(12) && progress.work < 3_000_000);
}

#[test]
fn a_request_out_of_reach_gives_the_nearest_level() {
    let (progress, _) = run(&with(exactly(5, 5, 20), |request| request.budget = 2_000_000));
    assert_eq!((progress.state, progress.unmet), (State::GaveUp, Demands::PAR));
    assert!(progress.par.unwrap() >= 8, "{progress:?}");

    let no_walls = pieces([(Tile::WALL, 0)]);
    for (text, unmet, par) in [
        ("S..\n...\n..G", Demands::ONE_ROUTE, Some(2)),
        ("S.o..G\n##v###\n#...##", Demands::NO_SOFT_LOCKS, Some(2)),
        ("S#..G", Demands::PAR, None),
    ] {
        let template: Board = text.parse().unwrap();
        let (progress, _) =
            run(&with(Request::from_template(&template, Par::Exactly(2)), |asked| {
                (asked.pieces, asked.budget) = (&no_walls, 100_000);
            }));
        assert_eq!((progress.state, progress.unmet, progress.par), (State::GaveUp, unmet, par));
    }
}

/// Short searches, so that many end with something unmet.
#[test]
fn random_requests_are_refused_or_reported_truly() {
    let (mut rng, mut outcomes) = (Rng::with_seed(1), HashSet::new());
    for seed in 0..600 {
        let (rows, cols) = (rng.u32(1..8), rng.u32(1..8));
        let tile = |rng: &mut Rng| {
            let flags = [0, 0, 0, 0, 0x10 << rng.u32(..8), 0x1000, 0x2000][rng.u32(..7) as usize];
            Tile::from_bits((rng.u16(..13) * u16::from(rng.bool())) | flags).unwrap()
        };
        let cell = |rng: &mut Rng| Cell::new(rng.u32(..rows), rng.u32(..cols));
        let list: Vec<_> = (0..rng.u32(..4))
            .map(|_| Piece { tile: tile(&mut rng), count: rng.u32(..3) })
            .collect();
        let mut template = Board::blank(rows as usize, cols as usize).unwrap();
        for _ in 0..rng.u32(..5) {
            match rng.u32(..4) {
                0 => template.set_start(cell(&mut rng)),
                1 => template.set_goals(&[cell(&mut rng), cell(&mut rng)]),
                2 => template.link(cell(&mut rng), cell(&mut rng), Portal::Stop),
                _ => template.set(cell(&mut rng), tile(&mut rng)),
            }
            .unwrap();
        }
        let (keep_bare, least) = ([cell(&mut rng)], rng.u32(1..9));
        let pars = [Par::Exactly(least), Par::Between(least, least + 2), Par::HardestUpTo(least)];
        let mut request = Request::new(rows, cols, rng.choice(pars).unwrap());
        (request.seed, request.budget, request.pieces) = (seed, rng.u64(1..100_000), &list);
        (request.template, request.keep_bare) = (rng.bool().then_some(&template), &keep_bare);
        (request.portal_pairs, request.last_gem_wins) = (rng.u32(..4) / 2, rng.u32(..6) == 0);
        request.edge = rng.choice([None, None, Some(Edge::Fall), Some(Edge::Wrap)]).unwrap();
        request.goal_rule = rng.bool().then_some(GoalRule::Rest);
        request.cost_rule = rng.choice([CostRule::Moves, CostRule::Cells]).unwrap();
        request.demands = [Demands::ONE_ROUTE, Demands::NO_SOFT_LOCKS, Demands::ALL_USED]
            .into_iter()
            .filter(|_| rng.bool())
            .fold(Demands::NONE, |demands, demand| demands | demand);
        if Generator::new().start(&request).is_ok() {
            outcomes.insert(run(&request).0.unmet);
        }
    }
    assert!(outcomes.contains(&Demands::NONE) && outcomes.len() >= 8, "{outcomes:?}");
}

/// One request for each way of judging a board.
fn samples(mut visit: impl FnMut(Request)) {
    let room: Board = ROOM.parse().unwrap();
    let list = pieces([(GEM, 2), (Tile::ARROW_DOWN, 1), (KEY, 1), (Tile::LOCK, 1)]);
    visit(exactly(10, 10, 20));
    visit(with(exactly(34, 40, 150), |request| request.cost_rule = CostRule::Cells));
    visit(Request::from_template(&room, Par::Exactly(9)));
    visit(with(exactly(8, 8, 12), |request| {
        (request.pieces, request.portal_pairs) = (&list, 1);
        request.demands = request.demands | Demands::ALL_USED;
    }));
}

#[test]
fn slices_and_searches_do_not_change_the_level() {
    let mut rng = Rng::with_seed(2);
    samples(|request| {
        let (whole, level) = run(&request);
        let mut generator = started(&request);
        let mut progress = generator.run(0).unwrap();
        assert_eq!((progress.work, progress.boards, progress.par), (0, 0, None));
        while progress.state == State::Searching {
            let (before, slice) = (progress.work, rng.u64(1..3_000));
            progress = generator.run(slice).unwrap();
            assert!(progress.work > before && progress.work < before + slice + 100_000);
        }
        assert_eq!((progress, generator.level()), (whole, level.as_ref()));
        assert_eq!(generator.run(u64::MAX), Ok(whole));

        on_every_path(|path| {
            generator.start(&request).unwrap();
            let boards = generator.run(u64::MAX).unwrap().boards;
            assert_eq!((boards, generator.level()), (whole.boards, level.as_ref()), "{path:?}");
        });
    });
}

#[test]
fn a_board_that_is_too_hard_does_not_stall_a_slice() {
    let gems = pieces([(GEM, 40), (Tile::STOP, 60), (Tile::GATE, 20)]);
    let mut generator = started(&with(exactly(16, 16, 60), |request| {
        (request.pieces, request.board_budget) = (&gems, 100_000);
    }));
    let mut work = 0;
    for _ in 0..50 {
        let before = std::mem::replace(&mut work, generator.run(1).unwrap().work);
        assert!(work - before < 400_000);
    }
    assert!(work > 1_000_000, "the boards should reach their limit");
}

#[test]
fn running_out_of_memory_ends_the_request() {
    samples(|request| {
        let (mut generator, (whole, _)) = (Generator::new(), run(&request));
        // Each try gets further, by steps that grow once past the start.
        for allocations in (0..).map(|tries| tries + tries * tries * tries / 4096) {
            let (result, usage) = limited(Limits { allocations, ..Limits::NONE }, || {
                generator.start(&request)?;
                generator.run(u64::MAX)
            });
            if usage.refused == 0 {
                return assert_eq!(result, Ok(whole));
            }
            assert_eq!(result, Err(Error::OutOfMemory));
            assert_eq!((generator.run(1), generator.nearest()), (Err(Error::BadRequest), None));
        }
    });
}

#[test]
fn a_contradiction_is_refused_with_its_cause() {
    let refused = |request: Request, error: Error, cause: &str| {
        let mut generator = started(&exactly(5, 5, 2));
        let refusal = generator.start(&request).unwrap_err();
        assert!(refusal.to_string().contains(cause), "{refusal}, not {cause}");
        assert_eq!((refusal.into(), generator.run(1)), (error, Err(Error::BadRequest)));
    };
    let bad = |request: Request, cause: &str| refused(request, Error::BadRequest, cause);
    let small = exactly(4, 4, 3);
    refused(exactly(0, 4, 3), Error::EmptyGrid, "empty");
    bad(exactly(513, 512, 3), "262144 cells");
    bad(exactly(u32::MAX, u32::MAX, 3), "262144 cells");
    bad(exactly(1, 1, 1), "more cells than are free");
    bad(exactly(4, 4, 0), "at least 1");
    bad(exactly(4, 4, 16), "few open cells");
    bad(Request::new(4, 4, Par::Between(3, 2)), "less than the least");
    bad(with(small, |request| request.budget = 0), "budget");
    bad(with(small, |request| request.portal_pairs = u32::MAX), "more cells than are free");
    bad(with(small, |request| request.last_gem_wins = true), "no gem");
    let outside = [Cell::new(4, 0)];
    bad(with(small, |request| request.keep_bare = &outside), "keep bare is outside");
    for (list, cause) in [
        (pieces([(Tile::WALL, 10), (Tile::PIT, 5)]), "more cells than are free"),
        (pieces([(Tile::WALL, u32::MAX - 1), (Tile::PIT, 5)]), "more cells than are free"),
        (pieces([(GEM, Piece::FILL), (Tile::PIT, Piece::FILL)]), "only one piece"),
        (pieces([(Tile::WALL | Tile::GEM, 1), (GEM, 1)]), "gem on a wall"),
        (pieces([(Tile::LOCK, 2), (KEY, 1)]), "fewer keys"),
        (pieces([(Tile::STOP, 2), (Tile::STOP, 2)]), "number of stops"),
    ] {
        let demands = Demands::ALL_USED;
        bad(with(small, |request| (request.pieces, request.demands) = (&list, demands)), cause);
    }

    let mut template: Board = "S.$.G".parse().unwrap();
    let asked = Request::from_template(&template, Par::Exactly(1));
    bad(with(asked, |request| request.rows = 1), "size is not the template's");
    bad(with(asked, |request| request.last_gem_wins = true), "template has a goal");
    template.set((0, 2), Tile::WALL).unwrap();
    for (start, error, cause) in
        [((0, 4), Error::BadRequest, "start is on a goal"), ((0, 2), Error::StartBlocked, "start")]
    {
        template.set_start(start).unwrap();
        refused(Request::from_template(&template, Par::Exactly(1)), error, cause);
    }
    refused(Request::from_template(&Board::new(), Par::Hardest), Error::EmptyGrid, "not loaded");
}

#[test]
fn levels_with_several_balls_meet_their_requests() {
    let mut swappable = 0;
    for seed in 0..16 {
        let mut request = Request::new(4, 5, Par::Exactly(5 + seed % 3));
        (request.seed, request.players, request.helpers) =
            (seed.into(), seed % 2, 1 + (seed + 1) % 2);
        request.move_rule = (seed % 8 < 2).then_some(maze3::MoveRule::Tilt);
        request.win_rule = (seed == 5).then_some(maze3::WinRule::Any);
        request.goal_rule = (seed % 4 == 2).then_some(maze3::GoalRule::Rest);
        request.demands =
            request.demands | if seed > 11 { Demands::ALL_USED } else { Demands::NONE };
        let mut generator = Generator::new();
        generator.start(&request).unwrap();
        generator.run(u64::MAX).unwrap();
        let level = generator.level().unwrap();
        assert_eq!(judge(&request, level), (5 + seed % 3, Demands::NONE), "{level}");
        assert!(!level.to_string().contains("ball:"), "{level}");
        swappable += u32::from(level_of(level).analysis().optimal_routes > 1);
    }
    assert!(swappable >= 3, "{swappable}");
}

#[test]
fn a_template_is_dealt_balls_and_keeps_its_own() {
    let template: Board = "..#..\n.H...\n#..G.\n.....\n\ngoal-rule: rest".parse().unwrap();
    let no_walls = [Piece { tile: Tile::WALL, count: 0 }];
    let mut request = Request::from_template(&template, Par::Exactly(6));
    (request.pieces, request.helpers) = (&no_walls, 1);
    let mut generator = Generator::new();
    generator.start(&request).unwrap();
    generator.run(u64::MAX).unwrap();
    assert_eq!(judge(&request, generator.level().unwrap()), (6, Demands::NONE));

    let gem = [Piece { tile: Tile::GEM.into(), count: 1 }];
    request.pieces = &gem;
    assert_eq!(generator.start(&request).map_err(Error::from), Err(Error::BallsWithChanges));
    let mut crowded = Request::new(8, 8, Par::Exactly(3));
    (crowded.players, crowded.helpers) = (13, 13);
    assert_eq!(generator.start(&crowded).map_err(Error::from), Err(Error::TooManyBalls));
}
