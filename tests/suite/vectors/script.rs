//! Writes the lines of a script, and keeps the oracle's two boards in step with them.

use super::words::{self, letters, list, rule_numbers};
use crate::support::generated::{judge, level_of};
use crate::support::oracle::*;
use maze3::{Demands, Family, Generator, Par, Piece, Request, Tile};
use std::collections::BTreeSet;
use std::fmt::Display;

pub struct Script {
    pub lines: Vec<String>,
    pub board: Game,
    spare: Game,
    /// The statuses, endings, kinds of step, events and laps that some answer has.
    pub covered: BTreeSet<(&'static str, u32)>,
}

impl Script {
    pub fn new() -> Self {
        Self { lines: Vec::new(), board: Game::new(), spare: Game::new(), covered: BTreeSet::new() }
    }

    fn say(&mut self, verb: &str, numbers: impl IntoIterator<Item = impl Display>) {
        self.lines.push(format!("{verb}{}", list(numbers)));
    }

    pub fn answer(&mut self, question: &str, answer: impl Display) {
        self.lines.push(format!("{question} = {answer}"));
    }

    /// A step that has no arguments.
    pub fn step(&mut self, verb: &str) {
        match verb {
            "new" => self.board = Game::new(),
            "copy" => self.board.copy(&self.spare),
            "swap" => std::mem::swap(&mut self.board, &mut self.spare),
            "clone" | "save" => self.spare = self.board.clone(),
            "reread" => self.spare.read(&self.board),
            _ => panic!("{verb}"),
        }
        self.lines.push(if verb == "new" { "\nnew" } else { verb }.into());
    }

    /// Loads a level by the game's rules.
    pub fn load(&mut self, level: &Level) {
        self.board.load(&Level { balls: Balls::new(), ..level.clone() });
        self.say(
            "level",
            [level.rows, level.cols].into_iter().chain(level.tiles.iter().map(|&it| it.into())),
        );
        if level.edge != EDGE_WALL {
            self.say("edge", [level.edge]);
        }
        for (from, &(to, stops)) in &level.links {
            self.say("link", [from.0, from.1, to.0, to.1, 20 + u32::from(stops)]);
        }
        if level.keys > 0 {
            self.say("keys", [level.keys]);
        }
        self.set_start(level.start);
        self.set_goals(&level.goals);
        for (&name, &(at, role)) in &level.balls {
            self.answer(&format!("add_ball {} {} {role}", at.0, at.1), char::from(name));
            self.board.set_ball(name, Some((at, role)));
        }
    }

    /// Places a ball, or removes it.
    pub fn set_ball(&mut self, name: u8, ball: Option<(At, u8)>) {
        self.board.set_ball(name, ball);
        let numbers = ball.map(|((row, col), role)| [row, col, role.into()]);
        let verb = if ball.is_some() { "place_ball" } else { "remove_ball" };
        self.say(&format!("{verb} {}", char::from(name)), numbers.into_iter().flatten());
    }

    pub fn set_ball_rules(&mut self, tilts: bool, any_wins: bool) {
        self.board.set_ball_rules(tilts, any_wins);
        self.say("ball_rules", words::ball_rule_numbers(&self.board.level));
    }

    /// Reads rows of `.#xS$G=%`, and then the edge and the goal rule if they are given.
    pub fn read(&mut self, rows: &[&str], edge: Option<u32>, catching: Option<bool>) {
        let (picture, mut level) =
            (rows.concat(), Level::blank(rows.len() as u32, rows[0].len() as u32));
        let meanings = [('#', WALL), ('x', PIT), ('$', GEM), ('=', GATE), ('%', CRACK)];
        let tile = |character| meanings.iter().find(|it| it.0 == character).map_or(0, |it| it.1);
        let cells_of = |wanted| -> Vec<_> {
            level.cells().zip(picture.chars()).filter(|it| it.1 == wanted).map(|it| it.0).collect()
        };
        (level.start, level.goals) = (cells_of('S')[0], cells_of('G'));
        (level.tiles, level.edge) =
            (picture.chars().map(tile).collect(), edge.unwrap_or(EDGE_WALL));
        self.board.load(&level);
        let mut text = rows.join("~");
        if let Some(edge) = edge {
            text += ["~~edge: wall", "~~edge: fall", "~~edge: wrap"][(edge - EDGE_WALL) as usize];
        }
        if let Some(catching) = catching {
            text += if catching { "~~goal-rule: catch" } else { "~~goal-rule: rest" };
            self.board.level.catching = catching;
        }
        self.say("read", [text]);
    }

    pub fn set_rules(&mut self, catching: bool, counts_moves: bool) {
        self.board.set_rules(catching, counts_moves);
        self.say("rules", rule_numbers(&self.board.level));
    }

    pub fn set_start(&mut self, start: At) {
        self.board.set_start(start);
        self.say("start", [start.0, start.1]);
    }

    pub fn set_goals(&mut self, goals: &[At]) {
        self.board.set_goals(goals);
        self.say("goals", goals.iter().flat_map(|goal| [goal.0, goal.1]));
    }

    pub fn set(&mut self, at: At, tile: u16) {
        self.board.set(at, tile);
        self.say("set", [at.0, at.1, tile.into()]);
    }

    /// The oracle cannot say which level a seed gives, so it checks the library's.
    pub fn generate(
        &mut self,
        numbers @ [
            rows,
            cols,
            par,
            seed,
            players,
            helpers,
            moving,
            winning,
            demands,
            decisions,
            symmetry,
        ]: [u32; 11],
        pieces: &[(u16, u32)],
    ) {
        let piece = |&(bits, count)| Piece { tile: Tile::from_bits(bits).unwrap(), count };
        let (mut request, listed) =
            (Request::new(rows, cols, Par::Exactly(par)), Vec::from_iter(pieces.iter().map(piece)));
        (request.seed, request.pieces) = (seed.into(), &listed);
        (request.players, request.helpers) = (players, helpers);
        request.move_rule = Family::from_number(moving).ok();
        request.win_rule = Family::from_number(winning).ok();
        (request.demands, request.min_decisions) =
            (Demands::from_bits(demands).unwrap(), decisions);
        request.symmetry = Family::from_number(symmetry).unwrap();
        let mut generator = Generator::new();
        generator.start(&request).unwrap();
        generator.run(u64::MAX).unwrap();
        assert_eq!(judge(&request, generator.level().unwrap()), (par, Demands::NONE));
        self.spare = Game { level: level_of(generator.level().unwrap()), ..Game::new() };
        let pieces = pieces.iter().flat_map(|&(tile, count)| [tile.into(), count]);
        self.say("generate", numbers.into_iter().chain(pieces));
    }

    /// The state and the route.
    pub fn look(&mut self) {
        self.covered.insert(("status", self.board.status));
        self.answer("state", words::state(&self.board.level, self.board.status));
        if self.board.level.has_several() || self.board.level.tilts {
            self.answer("balls", words::balls(&self.board.level));
        }
        self.route("route", &self.board.level.clone());
    }

    pub fn route(&mut self, question: &str, query: &Level) {
        let is_over = self.board.status_for(query) != PLAYING;
        let answer = if !is_over && !query.start_is_home && !query.can_start(query.start) {
            "error -7".into()
        } else if !query.goals.iter().all(|&goal| self.board.accepts_goal(goal)) {
            "error -9".into()
        } else if !is_over && query.goals.is_empty() && query.gems() == 0 {
            "error -10".into()
        } else {
            words::route(self.board.answers(query).route)
        };
        self.answer(question, answer);
    }

    /// Every question that a solver answers.
    pub fn ask(&mut self) {
        let answers = self.board.answers(&self.board.level);
        self.look();
        self.answer("analyze", words::analyze(answers.analysis));
        if !self.board.level.has_tables() {
            self.answer("from_start", "error -18");
            self.answer("to_goal", "error -18");
        } else {
            self.answer("from_start", words::from_start(&answers.from_start));
            self.answer("to_goal", words::to_goal((answers.to_goal, answers.hints)));
        }
    }

    pub fn play(&mut self, moves: &[u8]) {
        let played = self.board.play(&self.board.level, moves);
        self.answer(&format!("play {}", letters(moves)), words::play(&played));
        self.covered.insert(("end", played.end));
        if played.trail.len() <= 16 {
            self.answer(&format!("trail {}", letters(moves)), words::trail(&played));
            for &(_, _, how, events, _) in &played.trail {
                self.covered.insert(("how", how.into()));
                self.covered.extend((0..5).map(|bit| ("event", u32::from(events) & 1 << bit)));
            }
        }
    }

    pub fn lap(&mut self, letter: u8) {
        let found = self.board.lap(&self.board.level, letter);
        self.covered.insert(("lap", found.0.len().min(1) as u32 + found.1.min(1) as u32));
        self.answer(&format!("lap {}", letter as char), words::lap(found));
    }

    pub fn apply(&mut self, moves: &[u8]) {
        let played = self.board.apply(&self.board.level.clone(), moves);
        self.answer(&format!("apply {}", letters(moves)), words::play(&played));
    }
}
