//! The example programs, as a user runs them.

use super::program::Program;
use crate::support::oracle::Level;
use crate::support::outside_data;
use std::sync::LazyLock;

pub static SOLVE: LazyLock<Program> = LazyLock::new(|| Program::linked(&["examples/solve.c"]));

const LEVEL: &str = ".G...\n##..#\n.....\n.#..#\n.#.S.\n";

fn level_of(text: &str, wall: u8) -> Level {
    let rows: Vec<_> = text.lines().take_while(|row| !row.is_empty()).collect();
    let (cells, mut level) =
        (rows.concat().into_bytes(), Level::blank(rows.len() as u32, rows[0].len() as u32));
    let find =
        |wanted: &[u8]| level.cells().find(|&at| wanted.contains(&cells[level.index(at)])).unwrap();
    (level.start, level.goals) = (find(b"S"), vec![find(b"GF")]);
    Level { tiles: cells.iter().map(|&cell| u16::from(cell == wall)).collect(), ..level }
}

#[test]
fn the_minimal_ones() {
    for source in ["examples/minimal.c", "examples/minimal.cpp"] {
        assert_eq!(Program::linked(&[source]).output(&[], ""), "lul\n");
    }
}

#[test]
fn solve_reads_a_file_however_it_was_saved() {
    let expected = "lul\nmoves: 3, cells: 6, par: 2\nbest routes: 2, positions: 7, soft-locks: 0\n\n.Gl..\n##*.#\n..*..\n.#*.#\n.#uS.\n";
    let saved = [
        LEVEL.into(),
        LEVEL.trim().into(),
        LEVEL.replace('\n', "\r\n"),
        LEVEL.replace('\n', "\r"),
        LEVEL.replace('\n', " \t \n"),
        format!("\u{feff}{LEVEL}"),
        format!("\n{LEVEL}\r\n  \n\n"),
    ];
    for text in saved {
        assert_eq!(SOLVE.output(&[], &text), expected, "{text:?}");
    }
    assert_eq!(
        SOLVE.output(&["--wall", "01", "-"], LEVEL.replace('#', "1")),
        expected.replace('#', "1")
    );
    assert!(SOLVE.output(&["--moves"], LEVEL).starts_with("ul\n"));
    assert!(
        SOLVE
            .output(&[], "S.#G")
            .starts_with("impossible\nout of reach: 0,3\npositions: 2, soft-locks: 2\n\nS!#G")
    );
}

#[test]
fn solve_draws_with_the_files_own_characters() {
    let output = SOLVE.output(&["--wall", "0", "--wall", "T"], "\u{feff}S.7T\n0000\n7..F\n");
    assert!(output.ends_with("\n\nS*7T\n0000\n7**F\n"), "{output}");
}

#[test]
fn solves_options_override_the_files_rules() {
    let route = |arguments: &[&str], text: &str| {
        SOLVE.output(arguments, text).lines().next().unwrap().to_owned()
    };
    assert_eq!(route(&[], &format!("{LEVEL}\ncost-rule: moves\n")), "ul");
    assert_eq!(route(&["--moves"], &format!("{LEVEL}\ncost-rule: cells\n")), "ul");
    assert_eq!(route(&[], ".S#G\n\nedge: wrap\n"), "l");
    assert_eq!(route(&["--edge", "wall"], ".S#G\n\nedge: wrap\n"), "impossible");
    assert_eq!(route(&["--rest"], "SG.\n\ngoal-rule: catch\n"), "impossible");
}

#[test]
fn solve_needs_no_hole_if_there_are_gems() {
    assert!(SOLVE.output(&[], "$S.$").starts_with("lr\nmoves: 2, cells: 4, par: 2\n"));
}

#[test]
fn solve_keeps_the_route_when_the_analysis_reaches_its_limit() {
    // One move wins, but the ball can also wander for ever over stops that close behind it.
    let rooms = "=o".repeat(10) + "=\n" + &"o=".repeat(10) + "o\n";
    let output = SOLVE.output(&[], format!("GS{}\n{}", "o".repeat(19), rooms.repeat(10)));
    assert!(output.starts_with("l\nmoves: 1, cells: 1, par: 1\nnot analysed"), "{output}");
    assert!(output.contains("\n\nGSoo"));
}

#[test]
fn solve_names_what_is_wrong_and_where() {
    let too_wide = ".".repeat(40_000);
    let cases: [(&[&str], &[u8], &str); 14] = [
        (&[], b"S.G\n.?.\n", "line 2, column 2: unknown character '?'"),
        (&[], b"S .G\n", "line 1, column 2: unknown character ' '"),
        (&[], b"\xff\xfeS\0G\0", "line 1, column 1: the text is not UTF-8"),
        (&[], b"S.G\n..\n", "line 2, column 3: a ragged row of 2 cells, where the first has 3"),
        (&[], b"S.G\n\n...\n", "line 2, column 1: a blank line"),
        (&[], b"S.G\n..S\n", "line 2, column 3: a second start"),
        (&[], b"..G\n", "no start"),
        (&[], b"S..\n", "no hole"),
        (&[], b"\n\n", "the level is empty"),
        (&[], b"S1G\n", "line 1, column 2: portal '1' has no partner"),
        (&[], too_wide.as_bytes(), "too large: the limits are 32768 cells a side"),
        (&["missing.txt"], b"", "missing.txt: No such file"),
        (&["--edge", "lava"], b"", "not 'lava'"),
        (&["--wall"], b"", "argument '--wall'"),
    ];
    for (arguments, input, expected) in cases {
        let complaint = SOLVE.complaint(arguments, input);
        assert!(complaint.contains(expected), "{complaint}");
    }
}

#[test]
fn solve_reads_the_university_of_westminsters_levels() {
    let Some(folder) = outside_data("levels/westminster") else { return };
    let mut solved = 0;
    for path in folder
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension() == Some("txt".as_ref()))
    {
        let output = SOLVE.output(&["--wall", "0", path.to_str().unwrap()], "");
        let route = level_of(&std::fs::read_to_string(&path).unwrap(), b'0').route();
        assert_eq!(
            output.lines().next().unwrap(),
            route.map_or("impossible".into(), |route| route.0),
            "{path:?}"
        );
        solved += 1;
    }
    assert_eq!(solved, 22);
}

#[test]
fn generate_makes_what_it_promises() {
    let generate = Program::linked(&["examples/generate.cpp"]);
    let text = generate.output(&["9", "14", "17", "5"], "");
    let level = Level { counts_moves: true, ..level_of(&text, b'#') };
    let answers = level.answers();
    assert_eq!(
        (level.rows, level.cols, answers.analysis.optimal_routes, answers.analysis.soft_locks),
        (9, 14, 1, 0)
    );
    let (route, par) = answers.route.unwrap();
    assert!(par >= 17 && SOLVE.output(&["--moves"], &text).starts_with(&format!("{route}\n")));
    assert_eq!(generate.output(&["9", "14", "17", "5"], ""), text);
    assert_ne!(generate.output(&["9", "14", "17", "6"], ""), text);

    assert!(generate.complaint(&["4", "4", "12", "1", "2000"], "").contains("no level found"));
    assert!(generate.complaint(&["4", "-4", "3"], "").contains("usage"));
    assert!(generate.complaint(&["40000", "4", "3"], "").contains("too large"));
}
