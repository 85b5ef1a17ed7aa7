//! Holds a generated level to its request, by the oracle alone.

use super::oracle::*;
use maze3::{
    Board, Cell, CostRule, Demands, Edge, Family, GoalRule, MoveRule, Par, Piece, Portal, Request,
    Symmetry, WinRule,
};
use std::collections::BTreeMap;

fn at(cell: Cell) -> At {
    (cell.row, cell.col)
}

/// A board that lacks a start gets one outside.
pub fn level_of(board: &Board) -> Level {
    let ((rows, cols), query) = (board.size().unwrap(), board.query());
    let link = |link: maze3::Link| (at(link.from), (at(link.to), link.portal == Portal::Stop));
    let level = Level {
        rows,
        cols,
        tiles: board.tiles().map(|tile| tile.bits()).collect(),
        edge: edge_number(board.edge()),
        links: board.links().map(link).collect(),
        keys: board.keys(),
        start: board.start().map_or((NONE, NONE), at),
        goals: query.goals.iter().copied().map(at).collect(),
        catching: query.goal_rule == GoalRule::Catch,
        counts_moves: query.cost_rule == CostRule::Moves,
        tilts: board.move_rule() == MoveRule::Tilt,
        any_wins: board.win_rule() == WinRule::Any,
        ..Level::blank(1, 1)
    };
    let ball = |ball: maze3::Ball| (ball.name, (at(ball.at), ball.role.number() as u8));
    Level { start: level.start, ..level.with_balls(board.balls().map(ball).collect()) }
}

fn edge_number(edge: Edge) -> u32 {
    match edge {
        Edge::Wall => EDGE_WALL,
        Edge::Fall => EDGE_FALL,
        Edge::Wrap => EDGE_WRAP,
    }
}

/// Asserts that a level is solvable and made as requested. Returns its par and what it misses.
pub fn judge(request: &Request, board: &Board) -> (u32, Demands) {
    let level = level_of(board);
    let bare = Level { start: (NONE, NONE), goals: vec![], ..Level::blank(level.rows, level.cols) };
    let template = request.template.map_or(bare, level_of);
    let free = check_makeup(request, &template, &level);

    let analysis = level.analysis();
    let fits = match request.par {
        Par::Exactly(par) => par..=par,
        Par::Between(least, most) => least..=most,
        Par::Hardest => 1..=NONE,
        Par::HardestUpTo(most) => 1..=most,
    };
    assert!(analysis.cost != NONE, "unsolvable:\n{board}");
    let missed = [
        (Demands::PAR, !fits.contains(&analysis.cost)),
        (Demands::ONE_ROUTE, analysis.optimal_routes != orders_of_the_route(&level)),
        (Demands::NO_SOFT_LOCKS, analysis.soft_locks != 0 && !level.moves_have_names()),
        (
            Demands::ALL_USED,
            ignores_a_piece(request, &level, &free) || has_needless_piece(request, &level, &free),
        ),
        (
            Demands::NO_IDLE_WALLS,
            request.demands.contains(Demands::NO_IDLE_WALLS) && has_idle_wall(&level, &free),
        ),
        (Demands::DECISIONS, analysis.decisions < request.min_decisions),
    ];
    let demanded = |demand| (request.demands | Demands::PAR | Demands::DECISIONS).contains(demand);
    let missed = missed.into_iter().filter(|&(demand, is_missed)| is_missed && demanded(demand));
    (analysis.cost, missed.fold(Demands::NONE, |unmet, (demand, _)| unmet | demand))
}

/// In how many orders the moves of the route can be made, each ending as it does in the route.
pub fn orders_of_the_route(level: &Level) -> u64 {
    fn count(level: &Level, left: &[(&[u8], At, u32)]) -> u64 {
        let next =
            (0..left.len()).filter(|&it| left[..it].iter().all(|one| one.0[0] != left[it].0[0]));
        let orders = next.map(|index| {
            let (played, (letters, at, cells)) = (level.play(left[index].0), left[index]);
            let is_same = (played.at, played.cells) == (at, cells) && played.end <= END_GOAL;
            if is_same {
                count(&level.apply(letters), &[&left[..index], &left[index + 1..]].concat())
            } else {
                0
            }
        });
        if left.is_empty() { 1 } else { orders.sum() }
    }
    if !level.moves_have_names() {
        return 1;
    }
    let (route, mut now) = (level.route().unwrap().0, level.clone());
    let moves = route.as_bytes().chunks(2).map(|letters| {
        let played = now.play(letters);
        now = now.apply(letters);
        (letters, played.at, played.cells)
    });
    count(level, &moves.collect::<Vec<_>>())
}

/// Checks the rules, what is fixed and what is placed. Returns the free cells.
fn check_makeup(request: &Request, template: &Level, level: &Level) -> Vec<At> {
    let asked = (request.rows, request.cols);
    let size = request.template.map_or(asked, |template| template.size().unwrap());
    assert_eq!((level.rows, level.cols), size);
    assert_eq!(level.edge, request.edge.map_or(template.edge, edge_number));
    let catching = request.goal_rule.map_or(template.catching, |rule| rule == GoalRule::Catch);
    assert_eq!((level.catching, level.keys), (catching, template.keys));
    assert_eq!(level.counts_moves, request.cost_rule == CostRule::Moves);

    let (free, fixed): (Vec<_>, Vec<_>) = level.cells().partition(|&cell| {
        template.tiles[level.index(cell)] == 0
            && cell != template.start
            && template.balls.values().all(|ball| ball.0 != cell)
            && !template.goals.contains(&cell)
            && !template.links.iter().any(|(&from, &(to, _))| from == cell || to == cell)
            && !request.keep_bare.contains(&cell.into())
    });
    for cell in fixed {
        assert_eq!(level.tiles[level.index(cell)], template.tiles[level.index(cell)]);
        assert_eq!(level.links.get(&cell), template.links.get(&cell));
    }

    // The cells of a placed start, goal or portal: bare, free, and each with one job.
    let mut taken = Vec::new();
    match template.start {
        (NONE, NONE) => taken.push(level.start),
        start => assert_eq!(level.start, start),
    }
    assert!(template.balls.iter().all(|(name, ball)| level.balls[name] == *ball));
    let placed = level.balls.iter().filter(|it| !template.balls.contains_key(it.0)).map(|it| it.1);
    let count = |role| placed.clone().filter(|ball| ball.1 == role).count() as u32;
    assert_eq!([count(PLAYER), count(HELPER)], [request.players, request.helpers]);
    taken.extend(placed.map(|ball| ball.0));
    assert_eq!(level.tilts, request.move_rule.map_or(template.tilts, |it| it == MoveRule::Tilt));
    assert_eq!(level.any_wins, request.win_rule.map_or(template.any_wins, |it| it == WinRule::Any));
    if template.goals.is_empty() {
        assert_eq!(level.goals.len(), usize::from(!request.last_gem_wins));
        taken.extend(&level.goals);
    } else {
        assert_eq!(level.goals, template.goals);
    }
    assert_eq!(level.links.len(), template.links.len() + 2 * request.portal_pairs as usize);
    for (&from, &(to, _)) in level.links.iter().filter(|(from, _)| free.contains(from)) {
        assert!(from != to && level.links[&to] == (from, request.portal_rule == Portal::Stop));
        taken.push(from);
    }
    assert!(taken.iter().all(|&cell| level.tiles[level.index(cell)] == 0));
    let rest: Vec<_> = free.iter().filter(|cell| !taken.contains(cell)).collect();
    assert_eq!(rest.len() + taken.len(), free.len());

    let mut wanted = BTreeMap::new();
    for piece in request.pieces.iter().filter(|piece| piece.count != Piece::FILL) {
        *wanted.entry(piece.tile.bits()).or_default() += piece.count as usize;
    }
    let left = |wanted: &BTreeMap<u16, usize>| rest.len() - wanted.values().sum::<usize>();
    let count = |tile| rest.iter().filter(|&&&cell| level.tiles[level.index(cell)] == tile).count();
    if request.pieces.iter().all(|piece| piece.tile.bits() != WALL) {
        let share = |percent: usize| ((free.len() * percent + 50) / 100).min(left(&wanted));
        let slack = usize::from(request.symmetry != Symmetry::None);
        assert!((share(10).saturating_sub(slack)..=share(30)).contains(&count(WALL)));
        wanted.insert(WALL, count(WALL));
    }
    for &(row, col) in free.iter().filter(|&&cell| level.tiles[level.index(cell)] == WALL) {
        let image = match request.symmetry {
            Symmetry::None => (row, col),
            Symmetry::LeftRight => (row, level.cols - 1 - col),
            Symmetry::TopBottom => (level.rows - 1 - row, col),
            Symmetry::HalfTurn => (level.rows - 1 - row, level.cols - 1 - col),
        };
        assert_eq!(level.tiles[level.index(image)], WALL);
    }
    *wanted.entry(fill(request)).or_default() += left(&wanted);
    wanted.into_iter().for_each(|(tile, wanted)| assert_eq!(count(tile), wanted, "{tile:#x}"));
    free
}

fn fill(request: &Request) -> u16 {
    let fill = request.pieces.iter().find(|piece| piece.count == Piece::FILL);
    fill.map_or(0, |piece| piece.tile.bits())
}

fn ignores_a_piece(request: &Request, level: &Level, free: &[At]) -> bool {
    let trail = level.play(level.route().unwrap().0.as_bytes()).trail;
    free.iter().any(|&cell| {
        let tile = level.tiles[level.index(cell)];
        let mut entries = trail.iter().filter(|step| step.0 == cell);
        if let Some((name, _)) = level.balls.iter().find(|ball| ball.1.0 == cell) {
            return trail.iter().all(|step| step.4 != name - b'A');
        }
        match level.kind(cell) {
            _ if level.links.contains_key(&cell) => entries.next().is_none(),
            _ if tile == fill(request) => false,
            WALL | PIT => false,
            0 if tile & KEY == 0 => false,
            arrow @ 4..=7 => entries.all(|step| step.1 == b"dlru"[arrow as usize - 4]),
            _ => entries.next().is_none(),
        }
    })
}

fn has_needless_piece(request: &Request, level: &Level, free: &[At]) -> bool {
    let route = level.route().unwrap().0;
    free.iter().filter(|_| request.demands.contains(Demands::ALL_USED)).any(|&cell| {
        let (tile, mut without) = (level.tiles[level.index(cell)], level.clone());
        let is_exempt = tile == fill(request)
            || [WALL, PIT].contains(&level.kind(cell))
            || level.kind(cell) == 0 && tile & KEY == 0;
        if level.balls.iter().any(|(_, ball)| ball.0 == cell) {
            without.balls.retain(|_, ball| ball.0 != cell);
        } else if let Some((other, _)) = without.links.remove(&cell) {
            without.links.remove(&other);
        } else if !is_exempt {
            without.tiles[level.index(cell)] &= GEM;
        }
        without != *level && without.route().is_some_and(|other| other.0 == route)
    })
}

fn has_idle_wall(level: &Level, free: &[At]) -> bool {
    let mut rests = Vec::new();
    if level.has_several() {
        let mut now = level.clone();
        rests.extend(level.all_balls().values().map(|ball| ball.0));
        for letters in
            level.route().unwrap().0.as_bytes().chunks(1 + usize::from(level.moves_have_names()))
        {
            for other in
                now.moves_of(&now.all_balls()).iter().filter(|it| now.play(it).end <= END_GOAL)
            {
                rests.extend(
                    now.apply(other).all_balls().values().filter(|it| it.1 != HOME).map(|it| it.0),
                );
            }
            now = now.apply(letters);
        }
    } else {
        let marks = Level { catching: level.catching && !level.goals.is_empty(), ..level.clone() }
            .analysis()
            .marks;
        rests.extend(level.cells().filter(|&cell| marks[level.index(cell)] != 0));
    }
    rests.retain(|cell| !(level.catching && level.goals.contains(cell)));
    let apart = |a: u32, b: u32, side: u32| {
        if level.edge == EDGE_WRAP {
            a.abs_diff(b).min(side - a.abs_diff(b))
        } else {
            a.abs_diff(b)
        }
    };
    let is_met = |wall: At| {
        rests
            .iter()
            .any(|it| apart(it.0, wall.0, level.rows) + apart(it.1, wall.1, level.cols) == 1)
    };
    free.iter().any(|&cell| level.tiles[level.index(cell)] == WALL && !is_met(cell))
}
