// maze3 for C++17: a thin layer over maze3.h, whose conventions hold here too.
// It throws nothing and needs no RTTI. Calls return a Status, or a Result that holds one.

#ifndef MAZE3_HPP
#define MAZE3_HPP

#include "maze3.h"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace maze3 {

enum class [[nodiscard]] Status : maze3_status{
    Ok = MAZE3_OK,
    Impossible = MAZE3_IMPOSSIBLE,
    BufferTooSmall = MAZE3_ERR_BUFFER_TOO_SMALL,
    NullPointer = MAZE3_ERR_NULL_POINTER,
    EmptyGrid = MAZE3_ERR_EMPTY_GRID,
    TooLarge = MAZE3_ERR_TOO_LARGE,
    OutOfMemory = MAZE3_ERR_OUT_OF_MEMORY,
    StartOutside = MAZE3_ERR_START_OUTSIDE,
    StartBlocked = MAZE3_ERR_START_BLOCKED,
    GoalOutside = MAZE3_ERR_GOAL_OUTSIDE,
    GoalBlocked = MAZE3_ERR_GOAL_BLOCKED,
    NoGoal = MAZE3_ERR_NO_GOAL,
    CellOutside = MAZE3_ERR_CELL_OUTSIDE,
    BadLayout = MAZE3_ERR_BAD_LAYOUT,
    BadTile = MAZE3_ERR_BAD_TILE,
    NotInLegend = MAZE3_ERR_NOT_IN_LEGEND,
    BadRule = MAZE3_ERR_BAD_RULE,
    BadLetter = MAZE3_ERR_BAD_LETTER,
    Internal = MAZE3_ERR_INTERNAL,
};

// Impossible is an answer, not a failure.
constexpr bool failed(Status status) { return status < Status::Ok; }
inline const char *message(Status status) { return maze3_status_message(static_cast<maze3_status>(status)); }

// True when its status is Ok.
template <class T> struct [[nodiscard]] Result {
    Status status;
    T value;
    explicit operator bool() const { return status == Status::Ok; }
};

// One kind, combined by | with any side flags.
enum class Tile : maze3_tile {
    Ice = MAZE3_TILE_ICE,
    Wall = MAZE3_TILE_WALL,
    Stop = MAZE3_TILE_STOP,
    Pit = MAZE3_TILE_PIT,
    ArrowDown = MAZE3_TILE_ARROW_DOWN,
    ArrowLeft = MAZE3_TILE_ARROW_LEFT,
    ArrowRight = MAZE3_TILE_ARROW_RIGHT,
    ArrowUp = MAZE3_TILE_ARROW_UP,
    MirrorSlash = MAZE3_TILE_MIRROR_SLASH,
    MirrorBackslash = MAZE3_TILE_MIRROR_BACKSLASH,
    NoExitBottom = MAZE3_NO_EXIT_BOTTOM,
    NoExitLeft = MAZE3_NO_EXIT_LEFT,
    NoExitRight = MAZE3_NO_EXIT_RIGHT,
    NoExitTop = MAZE3_NO_EXIT_TOP,
    NoEntryBottom = MAZE3_NO_ENTRY_BOTTOM,
    NoEntryLeft = MAZE3_NO_ENTRY_LEFT,
    NoEntryRight = MAZE3_NO_ENTRY_RIGHT,
    NoEntryTop = MAZE3_NO_ENTRY_TOP,
};

constexpr Tile operator|(Tile a, Tile b) {
    return Tile(static_cast<maze3_tile>(a) | static_cast<maze3_tile>(b));
}
constexpr Tile kind(Tile tile) { return Tile(static_cast<maze3_tile>(tile) & MAZE3_TILE_KIND_MASK); }

enum class Edge : uint32_t { Wall = MAZE3_EDGE_WALL, Fall = MAZE3_EDGE_FALL, Wrap = MAZE3_EDGE_WRAP };
enum class Portal : uint32_t { Roll = MAZE3_PORTAL_ROLL, Stop = MAZE3_PORTAL_STOP };
enum class GoalRule : uint32_t { Catch = MAZE3_GOAL_CATCH, Rest = MAZE3_GOAL_REST };
enum class CostRule : uint32_t { Cells = MAZE3_COST_CELLS, Moves = MAZE3_COST_MOVES };
enum class End : uint32_t {
    Rest = MAZE3_END_REST,
    Goal = MAZE3_END_GOAL,
    Blocked = MAZE3_END_BLOCKED,
    Fell = MAZE3_END_FELL,
    Endless = MAZE3_END_ENDLESS,
};

inline constexpr uint32_t unreachable = MAZE3_UNREACHABLE;

using Cell = maze3_cell;
using Step = maze3_step;
using Report = maze3_report;

struct Route {
    std::string letters;
    uint32_t cost;
};

struct Outcome {
    Cell at;
    uint32_t moves, cells;
    End end;
    char heading;
};

// A view of the caller's integers or enums. Strides count items, and may be negative.
struct Grid : maze3_grid {
    template <class T>
    Grid(const T *first, size_t row_count, size_t col_count)
        : Grid(first, row_count, col_count, ptrdiff_t(col_count), 1) {}

    template <class T>
    Grid(const T *first, size_t row_count, size_t col_count, ptrdiff_t row_step, ptrdiff_t col_step)
        : maze3_grid{first,
                     row_count,
                     col_count,
                     sizeof(T),
                     row_step * ptrdiff_t(sizeof(T)),
                     col_step * ptrdiff_t(sizeof(T))} {
        static_assert(std::is_integral_v<T> || std::is_enum_v<T>, "a grid holds integers");
    }

    template <class T, size_t Rows, size_t Cols>
    Grid(const T (&cells)[Rows][Cols]) : Grid(&cells[0][0], Rows, Cols) {}
};

// No goal, one goal, or a view of a list that must outlive it.
class Goals {
  public:
    Goals() = default;
    Goals(Cell goal) : one_(goal), count_(1) {}
    Goals(uint32_t row, uint32_t col) : Goals(Cell{row, col}) {}
    template <class List, class = decltype(std::data(std::declval<List &>()))>
    Goals(List &list) : many_(std::data(list)), count_(std::size(list)) {}

    const Cell *data() const { return many_ ? many_ : &one_; }
    size_t count() const { return count_; }

  private:
    Cell one_{};
    const Cell *many_ = nullptr;
    size_t count_ = 0;
};

struct Query {
    Cell start{};
    Goals goals{};
    GoalRule goal_rule = GoalRule::Catch;
    CostRule cost_rule = CostRule::Cells;

    maze3_query raw() const {
        return {start, goals.data(), goals.count(), uint32_t(goal_rule), uint32_t(cost_rule)};
    }
};

namespace detail {

// Lends `write` a buffer for any route on a grid, and returns what it wrote.
template <class Write> Result<std::string> route(size_t rows, size_t cols, Write write) {
    char small[1024];
    const size_t capacity = maze3_answer_capacity(rows, cols);
    const std::unique_ptr<char[]> large(capacity > sizeof small ? new (std::nothrow) char[capacity]
                                                                : nullptr);
    if (capacity > sizeof small && !large) return {Status::OutOfMemory, {}};
    char *const buffer = large ? large.get() : small;
    size_t length = 0;
    const Status status{write(buffer, capacity, &length)};
    return {status, std::string(buffer, length)};
}

template <class T> T *sized(std::vector<T> *table, size_t size) {
    if (table) table->resize(size);
    return table ? table->data() : nullptr;
}

template <auto Free> struct Deleter {
    template <class T> void operator()(T *handle) const { Free(handle); }
};

} // namespace detail

// The Maze III: the route, or "impossible".
inline Result<std::string> solve(const int *grid, size_t rows, size_t cols, Cell ball, Cell hole) {
    return detail::route(rows, cols, [&](char *out, size_t capacity, size_t *length) {
        return maze3_solve(grid, rows, cols, ball.row, ball.col, hole.row, hole.col, out, capacity, length);
    });
}

// The Maze II, and by its status The Maze I.
inline Result<uint32_t> stop_distance(const int *grid, size_t rows, size_t cols, Cell ball, Cell goal) {
    uint32_t cells;
    const Status status{
        maze3_stop_distance(grid, rows, cols, ball.row, ball.col, goal.row, goal.col, &cells)};
    return {status, cells};
}

// A level. If it was moved from, or there was no memory for it, its calls give NullPointer.
class Board {
  public:
    explicit operator bool() const { return handle_ != nullptr; }
    maze3_board *raw() { return handle_.get(); }
    const maze3_board *raw() const { return handle_.get(); }

    Status load_walls(const Grid &grid) { return Status(maze3_board_load_walls(raw(), &grid)); }
    Status load_tiles(const Grid &grid) { return Status(maze3_board_load_tiles(raw(), &grid, nullptr, 0)); }

    // `legend` is an array or vector of Tile.
    template <class Legend> Status load_tiles(const Grid &grid, const Legend &legend) {
        static constexpr Tile not_null{}; // to the C API, a null legend is none at all
        const Tile *tiles = std::empty(legend) ? &not_null : std::data(legend);
        return Status(maze3_board_load_tiles(raw(), &grid, reinterpret_cast<const maze3_tile *>(tiles),
                                             std::size(legend)));
    }

    // 0 until it is loaded.
    uint32_t rows() const { return size().row; }
    uint32_t cols() const { return size().col; }
    size_t cells() const {
        const Cell extent = size();
        return size_t(extent.row) * extent.col;
    }

    Result<Tile> get(Cell cell) const {
        maze3_tile tile;
        const Status status{maze3_board_get(raw(), cell.row, cell.col, &tile)};
        return {status, Tile(tile)};
    }

    Status set(Cell cell, Tile tile) {
        return Status(maze3_board_set(raw(), cell.row, cell.col, maze3_tile(tile)));
    }
    Status set_edge(Edge edge) { return Status(maze3_board_set_edge(raw(), uint32_t(edge))); }
    Status link(Cell from, Cell to, Portal portal = Portal::Roll) {
        return Status(maze3_board_link(raw(), from.row, from.col, to.row, to.col, uint32_t(portal)));
    }
    Status unlink(Cell from) { return Status(maze3_board_unlink(raw(), from.row, from.col)); }

    Result<Outcome> play(const Query &query, std::string_view moves,
                         std::vector<Step> *trail = nullptr) const {
        const maze3_query raw_query = query.raw();
        maze3_outcome out;
        size_t steps = trail ? trail->size() + 64 : 0;
        Status status;
        do {
            Step *const room = detail::sized(trail, steps);
            status = Status(maze3_board_play(raw(), &raw_query, moves.data(), moves.size(), &out, room, steps,
                                             trail ? &steps : nullptr));
        } while (status == Status::BufferTooSmall);
        detail::sized(trail, steps);
        return {status, {out.at, out.moves, out.cells, End(out.end), out.heading}};
    }

  private:
    Cell size() const {
        Cell size;
        (void)maze3_board_size(raw(), &size.row, &size.col); // an error leaves zeros
        return size;
    }

    std::unique_ptr<maze3_board, detail::Deleter<maze3_board_free>> handle_{maze3_board_new()};
};

// Scratch memory: one for each thread. Tables are resized to the board; a null one is not wanted.
class Solver {
  public:
    explicit operator bool() const { return handle_ != nullptr; }
    maze3_solver *raw() { return handle_.get(); }

    Result<Route> route(const Board &board, const Query &query) {
        const maze3_query raw_query = query.raw();
        uint32_t cost = unreachable;
        auto found =
            detail::route(board.rows(), board.cols(), [&](char *out, size_t capacity, size_t *length) {
                return maze3_solver_route(raw(), board.raw(), &raw_query, out, capacity, length, &cost);
            });
        return {found.status, {std::move(found.value), cost}};
    }

    // The route's cost alone, which is faster to find.
    Result<uint32_t> cost(const Board &board, const Query &query) {
        const maze3_query raw_query = query.raw();
        uint32_t cost;
        const Status status{maze3_solver_route(raw(), board.raw(), &raw_query, nullptr, 0, nullptr, &cost)};
        return {status, cost};
    }

    Status costs_from_start(const Board &board, const Query &query, std::vector<uint32_t> *costs) {
        const maze3_query raw_query = query.raw();
        const size_t cells = board.cells();
        return Status(maze3_solver_costs_from_start(raw(), board.raw(), &raw_query,
                                                    detail::sized(costs, cells), cells));
    }

    Status costs_to_goal(const Board &board, const Query &query, std::vector<uint32_t> *costs,
                         std::vector<char> *hints = nullptr) {
        const maze3_query raw_query = query.raw();
        const size_t cells = board.cells();
        return Status(maze3_solver_costs_to_goal(raw(), board.raw(), &raw_query, detail::sized(costs, cells),
                                                 detail::sized(hints, cells), cells));
    }

    // Marks are MAZE3_MARK_ bits. The report is filled in for an Impossible level too.
    Result<Report> analyze(const Board &board, const Query &query, std::vector<uint8_t> *marks = nullptr) {
        const maze3_query raw_query = query.raw();
        const size_t cells = board.cells();
        Report report;
        const Status status{maze3_solver_analyze(raw(), board.raw(), &raw_query, &report,
                                                 detail::sized(marks, cells), cells)};
        return {status, report};
    }

  private:
    std::unique_ptr<maze3_solver, detail::Deleter<maze3_solver_free>> handle_{maze3_solver_new()};
};

} // namespace maze3

#endif // MAZE3_HPP
