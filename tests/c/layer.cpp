// Tests maze3.hpp, built without exceptions or RTTI.
#include "check.h"
#include <array>
#include <maze3.hpp>

using namespace maze3;

static_assert(!std::is_copy_constructible_v<Board> && std::is_nothrow_move_constructible_v<Solver>);
static_assert(kind(Tile::Pit | Tile::NoExitTop) == Tile::Pit);

static void one_call() {
    const int grid[] = {0, 0, 0, 1, 0, 0, 0, 0, 0};
    CHECK(solve(grid, 3, 3, {0, 0}, {2, 2}).value == "rd");
    CHECK(stop_distance(grid, 3, 3, {0, 0}, {2, 0}).value == 6);
    const auto impossible = solve(grid, 3, 3, {0, 0}, {1, 1});
    CHECK(!impossible && !failed(impossible.status) && impossible.value == "impossible");
    const auto refused = solve(grid, 3, 3, {1, 0}, {1, 1});
    CHECK(refused.status == Status::StartBlocked && refused.value.empty());
    CHECK(std::string(message(refused.status)).find("start") != std::string::npos);
}

static void long_routes() {
    const uint32_t rows = 2001;
    std::vector<int> grid(rows * 3);
    for (uint32_t row = 1; row < rows; row += 2)
        for (uint32_t col = 0; col < 3; col++) grid[row * 3 + col] = col != (row % 4 == 1 ? 2u : 0u);
    const Query query{{0, 0}, {rows - 1, 2}};
    Board board;
    std::vector<Step> trail;
    CHECK(board.load_walls({grid.data(), rows, 3}) == Status::Ok);
    const Route route = Solver().route(board, query).value;
    CHECK(route.letters.size() == rows &&
          route.letters == solve(grid.data(), rows, 3, {0, 0}, {rows - 1, 2}).value);
    CHECK(board.play(query, route.letters, &trail).value.end == End::Goal && trail.size() == route.cost);
    CHECK(board.play(query, "x", &trail).status == Status::BadLetter && trail.empty());
}

static void boards() {
    const Tile tiles[2][3] = {{Tile::Ice, Tile::Stop, Tile::Ice}, {Tile::Pit, Tile::Ice, Tile::Ice}};
    Board board;
    Solver solver;
    CHECK(board && solver && board.rows() == 0 && board.set_edge(Edge::Wrap) == Status::EmptyGrid);
    CHECK(board.load_tiles(tiles) == Status::Ok && board.rows() == 2 && board.cols() == 3);
    const std::array<Cell, 2> goals{{{1, 2}, {1, 1}}};
    Query query{{0, 0}, goals, GoalRule::Rest, CostRule::Moves};
    CHECK(solver.route(board, query).value.letters == "rd" && solver.cost(board, query).value == 2);

    std::vector<uint32_t> costs;
    std::vector<char> hints;
    std::vector<uint8_t> marks;
    CHECK(solver.costs_from_start(board, query, &costs) == Status::Ok);
    CHECK(costs == std::vector<uint32_t>{0, 1, 2, unreachable, 2, 3});
    CHECK(solver.costs_to_goal(board, query, nullptr, &hints) == Status::Ok);
    CHECK(hints == std::vector<char>{'r', 'd', 'd', 0, 0, 0});
    CHECK(solver.analyze(board, query, &marks).value.positions == 5 &&
          marks[0] == (Mark::Position | Mark::Optimal));
    CHECK(board.play(query, "d").value.end == End::Fell);

    CHECK(board.link({0, 1}, {1, 2}, Portal::Stop) == Status::Ok && solver.cost(board, query).value == 1);
    CHECK(board.unlink({0, 1}) == Status::Ok && board.set({0, 1}, Tile::Wall) == Status::Ok);
    CHECK(board.get({0, 1}).value == Tile::Wall && solver.route(board, query).status == Status::Impossible);

    const uint8_t numbers[] = {1, 0};
    CHECK(board.load_tiles({numbers, 1, 2}, std::vector<Tile>{}) == Status::NotInLegend);
    CHECK(board.load_tiles({numbers + 1, 2, 1, -1, 1}, std::array{Tile::Pit, Tile::Stop}) == Status::Ok);
    const Board moved = std::move(board);
    CHECK(moved.get({1, 0}).value == Tile::Stop && board.get({1, 0}).status == Status::NullPointer);
}

static void cells_goals_and_grids() {
    static_assert(Cell{1, 2} == Cell{1, 2} && Cell{1, 2} != Cell{2, 1} && Cell{0, 9} < Cell{1, 0});
    const std::array<std::array<short, 3>, 2> nested{{{0, 0, 0}, {1, 0, 0}}};
    const std::vector<std::array<short, 3>> rows(nested.begin(), nested.end());
    const char numbers[2][3] = {{0, 0, 0}, {1, 0, 0}};
    Board board;
    Solver solver;
    CHECK(board.load_walls(std::vector<std::array<int, 3>>()) != Status::Ok);
    for (const Grid &grid : {Grid(nested), Grid(rows), Grid(numbers)}) {
        CHECK(board.load_walls(grid) == Status::Ok && board.rows() == 2 && board.cols() == 3);
        CHECK(solver.route(board, {{0, 0}, {{1, 1}, {1, 2}}}).value.letters == "rd");
    }

    // A list in braces, or a temporary vector, outlives its statement and its first owner.
    std::vector<Query> queries;
    queries.push_back({{0, 0}, {{1, 1}, {1, 2}}});
    queries.push_back({{0, 0}, {{1, 1}}});
    queries.push_back({{0, 0}, std::vector<Cell>{{1, 1}, {0, 2}}});
    queries.push_back(queries[0]);
    queries[0].goals = {0, 1};
    const char *const routes[] = {"r", "rdl", "r", "rd"};
    for (size_t i = 0; i < queries.size(); i++)
        CHECK(solver.route(board, queries[i]).value.letters == routes[i]);
}

// String literals as rows would bring their NULs along as cells.
template <class Rows, class = void> constexpr bool loads = false;
template <class Rows>
constexpr bool loads<
    Rows, std::void_t<decltype(Board().load_tiles(std::declval<const Rows &>(), std::vector<Tile>()))>> =
    true;
static_assert(loads<uint8_t[3][4]> && loads<Grid> && loads<std::array<std::array<int, 4>, 3>>);
static_assert(!loads<char[3][4]> && !loads<wchar_t[3][4]> && !loads<std::array<std::array<char, 4>, 3>>);

static void whole_levels() {
    Board board, before;
    Solver solver;
    CHECK(solver.route(board).status == Status::EmptyGrid && failed(board.play("r")) && board.gems() == 0);
    CHECK(board.read("@k0\n.L?\n", {{'@', Tile::Stop, Role::Start}, {'0', Tile::Wall}, {'?', Tile::Gem}}));
    CHECK(board.get({0, 0}).value == Tile::Stop && has(board.get({1, 2}).value, Tile::Gem) &&
          board.gems() == 1);
    CHECK(solver.route(board).value.letters == "rdr" && solver.draw(board).value == "Sk#\n.L$\n");

    const auto [status, error] = board.read("S.\n.?\n");
    CHECK(status == Status::BadText && error.line == 2 && error.column == 2 && board.cols() == 3);

    std::vector<Step> trail;
    CHECK(before.copy_from(board) == Status::Ok);
    CHECK(board.apply("r", &trail).value.events == Event::Key && trail[0].how == How::Rolled);
    CHECK(board.keys() == 1 && solver.par(board).value == 2 && solver.par(before).value == 3);

    std::vector<Link> links;
    CHECK(board.load_blank(2, 3) == Status::Ok && board.query().value.start == nowhere);
    CHECK(board.play("r").status == Status::NoStart);
    CHECK(board.set_start({0, 0}) == Status::Ok && board.set_goals({{1, 2}, {1, 1}}) == Status::Ok);
    CHECK(board.link({0, 1}, {1, 0}, Portal::Stop) == Status::Ok && board.set_edge(Edge::Wrap) == Status::Ok);
    const Query query = board.query().value;
    CHECK(before.read(board.write().value) && board.set_goals({}) == Status::Ok);
    CHECK(query.goals.count() == 2 && query.goals.data()[0] == Cell{1, 1});
    CHECK(before.edge().value == Edge::Wrap && before.links(&links) == Status::Ok && links.size() == 1);
    CHECK(links[0].from == Cell{0, 1} && links[0].to == Cell{1, 0} && links[0].portal == Portal::Stop);
    CHECK(board.validate({{0, 0}, {{1, 1}, {5, 6}}}).value == Cell{5, 6});
    CHECK(board.explain(Status::GoalOutside, {{0, 0}, {{1, 1}, {5, 6}}}).value.cell == Cell{5, 6});
    CHECK(board.explain(Status::BadLetter, query, "rdx").value.letter == 3);
    const uint8_t values[2][2] = {{0, 1}, {13, 0}};
    const Tile legend[] = {Tile::Ice};
    CHECK(Grid(values).validate().status == Status::BadTile && Grid(values).validate().value == Cell{1, 0});
    CHECK(Grid(values).validate(legend, 1).value == Cell{0, 1});
    CHECK(flipped(Tile::ArrowRight | Tile::NoExitTop, Flip::Diagonal | Flip::Horizontal) ==
          (Tile::ArrowDown | Tile::NoExitRight));
}

static void long_texts_and_the_limit() {
    // Stops all the way, with a gem at each end.
    const std::string text = "$" + std::string(700, 'o') + "S" + std::string(700, 'o') + "$\n";
    Board board;
    Solver solver;
    CHECK(board.read(text) && board.write().value.find(text) == 0);
    const std::string letters = solver.route(board).value.letters;
    CHECK(letters.size() > board.cells() && board.play(letters).value.end == End::Goal);
    CHECK(solver.set_limit(1) == Status::Ok && solver.route(board).status == Status::LimitReached);
}

static void generating() {
    Request request{9, 9, 12};
    request.seed = 4;
    request.pieces = {{Tile::Gem, 2}, {Tile::Stop, 3}};
    request.edge = Edge::Wrap;
    request.keep_bare = {{4, 4}};
    const auto [status, made] = generate(request);
    CHECK(status == Status::Ok && made.progress.state == State::Found &&
          Solver().par(made.board).value == 12);
    CHECK(made.board.gems() == 2 && made.board.edge().value == Edge::Wrap &&
          made.board.get({4, 4}).value == Tile::Ice);

    Generator generator;
    Board board;
    CHECK(generator.run().status == Status::InvalidRequest && generator.start(request));
    CHECK(generator.level(&board) == Status::NoLevel);
    while (generator.run(1000).value.state == State::Searching) continue;
    CHECK(generator.level(&board) == Status::Ok && board.write().value == made.board.write().value);

    // A Request's defaults are the library's.
    maze3_request plain;
    CHECK(maze3_request_init(&plain, 8, 8, 10) == MAZE3_OK);
    CHECK(maze3_generator_start(generator.raw(), &plain, nullptr) == MAZE3_OK);
    CHECK(generator.run(UINT64_MAX).value.budget == Request().budget &&
          generator.level(&board) == Status::Ok);
    CHECK(board.write().value == generate({8, 8, 10}).value.board.write().value);

    Request room{0, 0, 4};
    room.template_board = &board;
    CHECK(board.read("S.....\n......\n......\n......\n.....G\n"));
    CHECK(generate(room).value.board.query().value.goals.data()[0] == Cell{4, 5});

    Request hopeless{4, 4, 12};
    hopeless.budget = 1000000;
    const auto nearest = generate(hopeless);
    CHECK(!nearest && nearest.status == Status::Impossible && nearest.value.progress.unmet & Demand::Par);
    CHECK(Solver().par(nearest.value.board).value == nearest.value.progress.par);
    hopeless.pieces = {{Tile::Stop, 100}};
    CHECK(generate(hopeless).status == Status::InvalidRequest && *generate(hopeless).value.cause);
}

int main() {
    whole_levels();
    long_texts_and_the_limit();
    generating();
    cells_goals_and_grids();
    one_call();
    long_routes();
    boards();
}
