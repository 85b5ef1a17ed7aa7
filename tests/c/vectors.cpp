// Runs tests/vectors/vectors.txt, whose head gives its format, through maze3.hpp: vectors FILE
#include "check.h"
#include <fstream>
#include <iostream>
#include <maze3.hpp>
#include <sstream>

using namespace maze3;

static Board board, spare;
static Solver solver;

// Gathers an answer's words.
struct Words {
    std::string text;

    Words &operator<<(const std::string &word) {
        text += (text.empty() ? "" : " ") + (word.empty() ? "-" : word);
        return *this;
    }
    Words &operator<<(char letter) { return *this << std::string(letter ? 1 : 0, letter); }
    Words &operator<<(Cell cell) { return *this << cell.row << cell.col; }
    Words &operator<<(Step step) { return *this << step.at << step.heading << step.how << step.events << step.ball; }
    Words &operator<<(Ball ball) { return *this << ball.name << ball.at << ball.role; }
    template <class T> Words &operator<<(const std::vector<T> &items) {
        for (const T &item : items) *this << item;
        return *this;
    }
    template <class Number> Words &operator<<(Number number) {
        return *this << (uint64_t(number) == unreachable ? std::string("-1")
                                                         : std::to_string(uint64_t(number)));
    }
};

static Status ask(const std::string &question, const std::string &letters, const std::vector<uint32_t> &n, Words &out) {
    std::vector<uint32_t> costs;
    std::vector<Step> trail;
    if (question == "route") {
        const auto [status, route] = solver.route(board);
        CHECK(solver.par(board).value == route.cost);
        return out << route.cost << route.letters, status;
    }
    if (question.find("route_") == 0) {
        Query query;
        if (question == "route_from") query.start = {n[0], n[1]};
        if (question == "route_to") query.goals = {n[0], n[1]};
        if (question == "route_by") query.goal_rule = GoalRule(n[0]), query.cost_rule = CostRule(n[1]);
        const auto [status, route] = solver.route(board, query);
        return out << route.cost << route.letters, status;
    }
    if (question == "balls") {
        std::vector<Ball> balls;
        const Status status = board.balls(&balls);
        return out << board.move_rule() << board.win_rule() << balls, status;
    }
    if (question == "add_ball") {
        const auto [status, name] = board.place_ball({n[0], n[1]}, Role(n[2]));
        return out << name, status;
    }
    if (question == "draw") {
        auto [status, picture] = solver.draw(board);
        std::replace(picture.begin(), picture.end(), '\n', '~');
        return out << picture.substr(0, picture.size() - 1), status;
    }
    if (question == "from_start") {
        const Status status = solver.costs_from_start(board, &costs);
        return out << costs, status;
    }
    if (question == "to_goal") {
        std::vector<char> hints;
        const Status status = solver.costs_to_goal(board, &costs, &hints);
        std::replace(hints.begin(), hints.end(), '\0', '-');
        return out << std::string(hints.begin(), hints.end()) << costs, status;
    }
    if (question == "out_of_reach") {
        std::vector<Cell> cells;
        const Status status = solver.out_of_reach(board, &cells);
        return out << cells.size() << cells, status;
    }
    if (question == "analyze") {
        std::vector<uint8_t> marks;
        const auto [status, report] = n.empty() ? solver.analyze(board, &marks) : solver.analyze_parts(board, n[0], &marks);
        for (uint8_t &mark : marks) mark += '0';
        out << report.cost << report.optimal_routes << report.positions << report.soft_locks << report.decisions;
        return out << std::string(marks.begin(), marks.end()), status;
    }
    if (question == "play" || question == "apply") {
        const auto [status, end] = question == "play" ? board.play(letters) : board.apply(letters, &trail);
        return out << end.at << end.moves << end.cells << end.end << end.heading << end.events << end.ball, status;
    }
    if (question == "trail") {
        const Status status = board.play(letters, &trail).status;
        return out << trail.size() << trail, status;
    }
    if (question == "lap") {
        const auto [status, loop_start] = board.lap(letters[0], &trail);
        return out << loop_start << trail.size() << trail, status;
    }
    CHECK(question == "state");
    std::vector<Tile> tiles;
    const Status status = board.tiles(&tiles);
    const Query own = board.query().value;
    out << board.game_status() << own.goal_rule << own.cost_rule << board.edge().value << own.start;
    return out << board.keys() << board.gems() << tiles, status;
}

static Status step(const std::string &what, std::string text, const std::vector<uint32_t> &n) {
    std::vector<uint8_t> saved;
    std::replace(text.begin(), text.end(), '~', '\n');
    if (what == "new") return (board = Board()).load_blank(1, 1);
    if (what == "read") return board.read(text).status;
    if (what == "set") return board.set({n[0], n[1]}, Tile(n[2]));
    if (what == "copy") return board.copy_from(spare);
    if (what == "swap") return std::swap(board, spare), Status::Ok;
    if (what == "clone") return spare.clone_from(board);
    if (what == "save") return failed(board.save(&saved)) ? Status::Internal : spare.restore(saved);
    if (what == "reread") return spare.read(board.write().value).status;
    if (what == "generate") {
        Request request{n[0], n[1], n[2], 0, n[3]};
        request.players = n[4], request.helpers = n[5];
        request.move_rule = MoveRule(n[6]), request.win_rule = WinRule(n[7]);
        request.demands = n[8], request.min_decisions = n[9], request.symmetry = Symmetry(n[10]);
        for (size_t i = 11; i < n.size(); i += 2) request.pieces.push_back({Tile(n[i]), n[i + 1]});
        auto made = generate(request);
        return spare = std::move(made.value.board), made.status;
    }
    if (what == "level") return board.load_tiles({&n[2], n[0], n[1]});
    if (what == "edge") return board.set_edge(Edge(n[0]));
    if (what == "link") return board.link({n[0], n[1]}, {n[2], n[3]}, Portal(n[4]));
    if (what == "keys") return board.set_keys(n[0]);
    if (what == "rules") return board.set_rules(GoalRule(n[0]), CostRule(n[1]));
    if (what == "ball_rules") return board.set_ball_rules(MoveRule(n[0]), WinRule(n[1]));
    if (what == "place_ball") return board.place_ball({n[0], n[1]}, Role(n[2]), text[0]).status;
    if (what == "remove_ball") return board.remove_ball(text[0]);
    if (what == "start") return board.set_start({n[0], n[1]});
    CHECK(what == "goals");
    std::vector<Cell> goals;
    for (size_t i = 0; i < n.size(); i += 2) goals.push_back({n[i], n[i + 1]});
    return board.set_goals(goals);
}

int main(int, char **argv) {
    std::ifstream file(argv[1]);
    size_t answered = 0, number = 0;
    for (std::string line; std::getline(file, line);) {
        number++;
        if (line.empty() || line[0] == '#') continue;
        const size_t equals = line.find(" = ");
        const std::string call = line.substr(0, equals), what = call.substr(0, call.find(' '));
        const std::string text = call.substr(std::min(what.size() + 1, call.size()));
        std::istringstream words(text.substr(what == "place_ball"));
        std::vector<uint32_t> numbers;
        for (uint32_t value; words >> value;) numbers.push_back(value);
        if (equals == line.npos) {
            CHECK(step(what, text, numbers) == Status::Ok);
            continue;
        }
        Words answer;
        const Status status = ask(what, text == "-" ? "" : text, numbers, answer);
        if (failed(status)) answer.text = "error " + std::to_string(int(status));
        if (answer.text != line.substr(equals + 3)) {
            std::cerr << "line " << number << ": " << line << "\nbut got " << answer.text << '\n';
            return 1;
        }
        answered++;
    }
    std::cout << answered << '\n';
}
