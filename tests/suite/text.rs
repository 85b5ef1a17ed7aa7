//! Levels as text: reading, writing and drawing.

use crate::levels::any_level;
use crate::support::capi::Engine;
use crate::support::heap::{Limits, limited};
use crate::support::levels::any_cell;
use crate::support::oracle::*;
use crate::support::reading;
use fastrand::Rng;
use maze3::ffi::*;

/// Each character that is just a tile. Release 0.1 had the first twelve.
const TILES: [(char, u16); 17] = [
    ('.', 0),
    ('#', 1),
    ('o', 2),
    ('x', 3),
    ('v', 4),
    ('<', 5),
    ('>', 6),
    ('^', 7),
    ('/', 8),
    ('\\', 9),
    ('-', 0x990),
    ('|', 0x660),
    ('L', 10),
    ('=', 11),
    ('%', 12),
    ('$', 0x1000),
    ('k', 0x2000),
];

/// A bare picture with a start, goals and pairs of portals, and the level that it means.
fn any_picture(rng: &mut Rng) -> (String, Level) {
    let mut level = Level::blank(rng.u32(2..9), rng.u32(2..9));
    let (known, mut free) = (*rng.choice(&[2, 12, 17]).unwrap(), Vec::from_iter(level.cells()));
    let mut picture: Vec<char>;
    (picture, level.tiles) =
        level.cells().map(|_| TILES[rng.usize(..known) * rng.usize(..2)]).unzip();
    rng.shuffle(&mut free);
    let mut mark = |level: &mut Level, character| {
        let at = free.pop().unwrap();
        let index = level.index(at);
        (picture[index], level.tiles[index]) = (character, 0);
        at
    };
    level.start = mark(&mut level, 'S');
    level.goals = "GFG".chars().take(rng.usize(1..4)).map(|goal| mark(&mut level, goal)).collect();
    for digit in ('1'..='9').filter(|_| rng.bool()).take((level.tiles.len() - 4) / 2) {
        let [one, other] = [mark(&mut level, digit), mark(&mut level, digit)];
        level.links.extend([(one, (other, false)), (other, (one, false))]);
    }
    let rows = picture.chunks(level.cols as usize).map(|row| String::from_iter(row) + "\n");
    (rows.collect(), level.tidied())
}

fn read(text: impl AsRef<[u8]>, extra: &[maze3_symbol]) -> Level {
    let engine = Engine::new();
    assert_eq!(engine.read(&text, extra), Ok(()), "{:?}", String::from_utf8_lossy(text.as_ref()));
    engine.level()
}

#[test]
fn a_picture_means_what_it_shows_and_is_written_as_a_picture() {
    let mut rng = Rng::with_seed(80);
    for _ in 0..1000 {
        let (picture, level) = any_picture(&mut rng);
        assert_eq!(read(&picture, &[]), level, "{picture}");
        let plainly = |text: &str| text.replace('F', "G").replace(char::is_numeric, "1");
        let written = plainly(&Engine::with(&level).write());
        assert_eq!(written, plainly(&picture) + "\ngoal-rule: catch\ncost-rule: cells\n");
    }
}

/// Things that one character cannot show, with no care for whether it can be played.
fn any_awkward_level(rng: &mut Rng) -> Level {
    let mut level = any_level(rng);
    for _ in 0..rng.u32(..6) {
        let index = level.index(any_cell(rng, &level));
        level.tiles[index] = rng.u16(..13) | rng.u16(..) & rng.u16(..) & 0x3ff0;
    }
    for _ in 0..*rng.choice(&[0, 1, 3, 30]).unwrap() {
        let (one, other) = (any_cell(rng, &level), any_cell(rng, &level));
        level.links.extend([one, other].map(|at| (at, (other, rng.u32(..9) == 0))));
        level.links.insert(other, (one, false));
    }
    level.goals.truncate(rng.usize(..5));
    level.start = if rng.u32(..5) == 0 { NOWHERE } else { level.start };
    level.keys = if rng.u32(..9) == 0 { u32::MAX } else { level.keys };
    level.tidied()
}

#[test]
fn any_level_is_written_and_read_back_whole() {
    let mut rng = Rng::with_seed(81);
    let mut every_tile = Level::blank(13, 1024);
    every_tile.tiles = every_tile.cells().map(|(kind, flags)| (kind | flags << 4) as u16).collect();
    for level in (0..2000).map(|_| any_awkward_level(&mut rng)).chain([every_tile]) {
        let text = Engine::with(&level).write();
        assert!(text.ends_with('\n') && text.is_ascii());
        assert_eq!(read(&text, &[]), level, "{text}");
    }
}

#[test]
fn files_as_people_save_them_read_like_clean_ones() {
    let mut rng = Rng::with_seed(82);
    for _ in 0..1500 {
        let level = any_awkward_level(&mut rng);
        let mut pick = |choices: &[&'static str]| *rng.choice(choices).unwrap();
        let end = pick(&["\n", "\r\n", "\r"]);
        let mut saved = pick(&["", "\u{feff}"]).to_owned() + pick(&["", end]);
        for line in Engine::with(&level).write().lines() {
            saved += &[line, pick(&["", "", " ", "\t", "  \t "]), end].concat();
        }
        match pick(&["cut", "blank", ""]) {
            "cut" => saved.truncate(saved.len() - end.len()),
            "blank" => saved += &[end, " ", end, end].concat(),
            _ => {}
        }
        assert_eq!(read(&saved, &[]), level, "{saved:?}");
    }
}

#[test]
fn text_as_people_type_it_reads_like_the_clean_file() {
    let clean = read("Sk.\nvLG\n\nedge: wrap\ngoal-rule: rest\ntile: 0,2 arrow-left gem", &[]);
    for typed in [
        "\n    Sk.\n    vLG\n\n    edge: wrap\n    goal-rule: rest\n    tile: 0,2 arrow-left gem\n  ",
        "Sk.\n\t\tvLG\n\t\tedge: wrap\n\t\tgoal-rule: rest\n\t\ttile: 0,2 arrow-left gem",
        "sK.\nVlg\n\nEdge: Wrap\nGOAL_RULE: REST\nTile: 0,2 Arrow_Left GEM",
        "Sk.\nvLG\nedge = wrap\ngoal rule=rest\ntile : 0, 2 arrow-left, gem",
        "; A title\n\nSk.\n  ; a note\nvLG\n;\nedge: wrap\n; edge: fall\ngoal-rule: rest\ntile: 0,2 arrow-left gem",
    ] {
        assert_eq!(read(typed, &[]), clean, "{typed}");
    }
    let wall = [maze3_symbol { character: ';'.into(), tile: WALL, role: MAZE3_ROLE_NONE }];
    assert_eq!(read("S.\n;G", &wall).tiles, [0, 0, WALL, 0]);
    assert_eq!(read("S=\nk=", &[]).tiles, [0, GATE, KEY, GATE]);
}

#[test]
fn flags_alone_are_added_to_the_pictures_tile() {
    let text = "S#$#G\n\ntile: 0,1 no-exit-top\ntile: 0,2 key\ntile: 0,3 ice gem";
    assert_eq!(read(text, &[]).tiles, [0, WALL | 0x80, GEM | KEY, GEM, 0]);
}

#[test]
fn extra_characters_override_the_usual_ones() {
    let extra = [
        ('0', WALL, MAZE3_ROLE_NONE),
        ('S', PIT, MAZE3_ROLE_NONE),
        ('1', STOP, MAZE3_ROLE_NONE),
        (' ', 0, MAZE3_ROLE_NONE),
        ('@', STOP, MAZE3_ROLE_START),
        ('💎', GEM, MAZE3_ROLE_GOAL),
    ]
    .map(|(character, tile, role)| maze3_symbol { character: character.into(), tile, role });
    let level = Level {
        tiles: vec![WALL, PIT, STOP, 0, GEM, STOP, 0, 0],
        start: (1, 1),
        goals: vec![(1, 0), (1, 2)],
        ..Level::blank(2, 4)
    };
    assert_eq!(read("0S1 \n💎@G \n", &extra), level);
}

#[test]
fn a_bad_file_gets_its_place_and_cause_and_leaves_the_board_alone() {
    let in_pictures: &[(&[u8], _, _)] = &[
        (b"", (1, 1), "empty"),
        (b"\n \n\t\n", (1, 1), "empty"),
        (b"S..\n.?G", (2, 2), "unknown character '?'"),
        (b"\n\nS. G", (3, 3), "unknown character ' '"),
        (b"S.\0G", (1, 3), "unknown character U+0000"),
        ("S.\n█G".as_bytes(), (2, 1), "unknown character U+2588"),
        (b"S.\n.\xe9", (2, 2), "not UTF-8"),
        (b"S.\n\n\xe9", (3, 1), "not UTF-8"),
        (b"S.\n\n\nedge: \xe9", (4, 7), "not UTF-8"),
        (b"S..\n..\n..G", (2, 3), "ragged row of 2 cells, where the first has 3"),
        (b"S..\n...\n..G.", (3, 4), "ragged row of 4 cells, where the first has 3"),
        (b"S..\n\n..G", (2, 1), "blank line inside the level"),
        (b"S..\n.SG", (2, 2), "second start"),
        (b"S.1\n..G", (1, 3), "portal '1' has no partner"),
        (b"S22\n.2G", (2, 2), "third portal '2'"),
        (b"S..\n..G\negde: wrap", (3, 1), "expected edge, goal-rule"),
        (b"Level 1\nS..\n..G", (1, 2), "'e'; if this line is a title"),
        (b"Level 1\n\nS..\n..G", (1, 2), "'e'; if this line is a title"),
        (b"Name: cave\nS..\n..G", (1, 1), "the picture must come first"),
        (b"12\nS..\n..G", (1, 3), "ragged row of 2 cells, where the next has 3"),
        (b"S..\n..G\n\n....\n.SG.", (4, 1), "a second level"),
        (b"S.G\n\nedge: wrap\n\nS.G", (5, 1), "a second level"),
        (b"S..\n..G\x1a", (2, 4), "U+001A"),
        (b"S..\n..G\n\x1a", (3, 1), "U+001A"),
        (b"S..\n..G\n\nkeys: 1\0", (4, 8), "U+0000"),
        (b"S\0.\0\n\0.\0G\0", (1, 2), "U+0000"),
        (b"  S..\n  .?G", (2, 4), "unknown character '?'"),
        (b"\n S.\n..G", (3, 1), "not indented as the others"),
        (b"S.X\n..G", (1, 3), "a wall is '#'"),
        (b"S..\n..G\n\n\nkeys: 1\n\nkeys: 1", (7, 1), "set already"),
    ];
    let in_settings = [
        ("egde: wrap", 1, "expected edge, goal-rule"),
        ("edge: warp", 7, "fall or wrap"),
        ("edge:", 6, "fall or wrap"),
        ("edge: wrap around", 12, "the end of the line"),
        ("goal-rule: moves", 12, "catch or rest"),
        ("cost-rule: rest", 12, "cells or moves"),
        ("keys: -1", 7, "a count of keys"),
        ("keys: 4294967296", 7, "a count of keys"),
        ("start: 0,1", 1, "second start"),
        ("goal: 2,0", 7, "outside the 2 by 3 level"),
        ("goal: 1", 8, "row,col"),
        ("tile: 0,1 lava", 11, "a kind of tile"),
        ("tile: 0,1 stop wall", 16, "a flag"),
        ("link: 0,1 0,3", 11, "outside the 2 by 3 level"),
        ("link: 0,1 0,2 jump", 15, "roll or stop"),
    ]
    .map(|(line, column, cause)| {
        (format!("S..\n..G\n\n{line}\n").into_bytes(), (4, column), cause)
    });

    let before = any_awkward_level(&mut Rng::with_seed(86));
    let engine = Engine::with(&before);
    let in_pictures = in_pictures.iter().map(|&(text, place, cause)| (text.to_vec(), place, cause));
    for (text, place, cause) in in_pictures.chain(in_settings) {
        let lines: Vec<_> = text.split(|&byte| byte == b'\n').collect();
        for (mark, end) in [("", "\n"), ("", "\r\n"), ("", "\r"), ("\u{feff}", "\n")] {
            let saved = [mark.as_bytes(), &lines.join(end.as_bytes())].concat();
            let (status, line, column, message) = engine.read(&saved, &[]).unwrap_err();
            let why = format!("{message}: {}", saved.escape_ascii());
            assert_eq!((status, (line, column)), (MAZE3_ERR_BAD_TEXT, place), "{why}");
            assert!(message.contains(cause), "{why}");
            assert_eq!(engine.level(), before);
        }
    }
}

#[test]
fn a_picture_past_the_size_limits_is_refused_before_it_is_stored() {
    for (text, line) in [(".".repeat(32769), 1), (".\n".repeat(32769), 32769)] {
        let engine = Engine::new();
        let (refusal, used) = limited(Limits::NONE, || engine.read(&text, &[]).unwrap_err());
        assert_eq!((refusal.0, refusal.1), (MAZE3_ERR_TOO_LARGE, line));
        assert!(used.peak < 8192, "{}", used.peak);
    }
}

#[test]
fn a_rule_in_the_text_holds_for_that_level_alone() {
    let engine = Engine::with(&Level { counts_moves: true, ..Level::blank(1, 1) });
    for (settings, rules) in [
        ("", (true, true)),
        ("goal-rule: rest\ncost-rule: cells", (false, false)),
        ("", (true, true)),
    ] {
        engine.read(format!("S.G\n\n{settings}"), &[]).unwrap();
        let level = engine.level();
        assert_eq!((level.catching, level.counts_moves), rules);
        assert_eq!(read(engine.write(), &[]), level);
    }
}

#[test]
fn damaged_files_are_read_or_refused() {
    let (mut rng, mut levels) = (Rng::with_seed(83), 0);
    for _ in 0..6000 {
        let mut text = Engine::with(&any_awkward_level(&mut rng)).write().into_bytes();
        for _ in 0..rng.u32(1..4) {
            let (at, other) = (rng.usize(..text.len()), text[rng.usize(..text.len())]);
            match rng.u32(..4) {
                0 => text[at] = rng.u8(..),
                1 => text[at] = other,
                2 => text.insert(at, other),
                _ => text.truncate(at + 1),
            }
        }
        levels += u32::from(reading::run(&text));
    }
    assert!((300..5700).contains(&levels), "{levels}");
}

/// The route and the soft-locks go on bare ice, and each letter over the route too.
fn drawn(picture: &str, level: &Level, layers: u32) -> String {
    let mut picture = picture.as_bytes().to_vec();
    let mut draw = |(row, col): At, mark, over: &[u8]| {
        let cell = &mut picture[(row * (level.cols + 1) + col) as usize];
        *cell = if over.contains(cell) { mark } else { *cell };
    };
    if let Some((route, _)) = level.route().filter(|_| layers & MAZE3_DRAW_ROUTE != 0) {
        let route = route.as_bytes();
        level.play(route).trail.iter().for_each(|step| draw(step.0, b'*', b"."));
        (0..route.len()).for_each(|made| draw(level.play(&route[..made]).at, route[made], b"*"));
    }
    let marks = level.analysis().marks;
    for at in level.cells().filter(|_| layers & MAZE3_DRAW_SOFT_LOCKS != 0) {
        if marks[level.index(at)] & 2 != 0 {
            draw(at, b'!', b".*");
        }
    }
    String::from_utf8(picture).unwrap()
}

#[test]
fn a_drawing_shows_the_route_and_the_soft_locks() {
    let (mut rng, mut marked) = (Rng::with_seed(84), 0);
    for _ in 0..1000 {
        let level = Level { catching: rng.bool(), ..any_picture(&mut rng).1 };
        let engine = Engine::with(&level);
        let picture = engine.draw(&level, 0);
        assert!(engine.write().starts_with(&picture));
        for layers in 1..4 {
            assert_eq!(engine.draw(&level, layers), drawn(&picture, &level, layers), "{level:?}");
        }
        marked += u32::from(['*', '!'].iter().all(|&mark| engine.draw(&level, 3).contains(mark)));
    }
    assert!(marked > 20, "{marked}");
}

#[test]
fn any_level_can_be_drawn() {
    let mut rng = Rng::with_seed(85);
    for _ in 0..500 {
        let level = any_awkward_level(&mut rng);
        let picture = Engine::with(&level).draw(&level, MAZE3_DRAW_ROUTE | MAZE3_DRAW_SOFT_LOCKS);
        assert!(picture.lines().map(str::len).eq(vec![level.cols as usize; level.rows as usize]));
    }
}
