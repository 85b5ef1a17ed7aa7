// maze3 for C++17: a thin layer over maze3.h, whose conventions hold here too.
// It throws nothing and needs no RTTI. Calls return a Status, or a Result that holds one.
//
// A string or vector that cannot grow gives OutOfMemory. With exceptions turned off, the memory is
// tried before the container asks for it, so that holds unless another thread takes it in between.

#ifndef MAZE3_HPP
#define MAZE3_HPP

#include "maze3.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <new>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

// Xlib defines Status as a macro. Where it has, write maze3::StatusCode.
#pragma push_macro("Status")
#undef Status

// Cells compare in row-major order. These are templates so that a program's own operators win.
template <class = void> constexpr bool operator==(const maze3_cell &a, const maze3_cell &b) {
    return a.row == b.row && a.col == b.col;
}
template <class = void> constexpr bool operator!=(const maze3_cell &a, const maze3_cell &b) {
    return a.row != b.row || a.col != b.col;
}
template <class = void> constexpr bool operator<(const maze3_cell &a, const maze3_cell &b) {
    return a.row != b.row ? a.row < b.row : a.col < b.col;
}

namespace maze3 {

enum class [[nodiscard]] Status : maze3_status {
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
    ChangingBoard = MAZE3_ERR_CHANGING_BOARD,
    LimitReached = MAZE3_ERR_LIMIT_REACHED,
    NoStart = MAZE3_ERR_NO_START,
    BadText = MAZE3_ERR_BAD_TEXT,
    TrailTooLong = MAZE3_ERR_TRAIL_TOO_LONG,
    InvalidRequest = MAZE3_ERR_BAD_REQUEST, // BadRequest is a macro of Xlib's
    NoLevel = MAZE3_ERR_NO_LEVEL,
    BadSave = MAZE3_ERR_BAD_SAVE,
};
using StatusCode = Status;

// Impossible is an answer, not a failure.
constexpr bool failed(Status status) { return status < Status::Ok; }
inline const char *message(Status status) { return maze3_status_message(static_cast<maze3_status>(status)); }

// True when its status is Ok.
template <class T> struct [[nodiscard]] Result {
    Status status;
    T value;
    explicit operator bool() const { return status == Status::Ok; }
};

template <class T> constexpr bool failed(const Result<T> &result) { return failed(result.status); }

// One kind, combined by | with any side flags and items.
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
    Lock = MAZE3_TILE_LOCK,
    Gate = MAZE3_TILE_GATE,
    Crack = MAZE3_TILE_CRACK,
    NoExitBottom = MAZE3_NO_EXIT_BOTTOM,
    NoExitLeft = MAZE3_NO_EXIT_LEFT,
    NoExitRight = MAZE3_NO_EXIT_RIGHT,
    NoExitTop = MAZE3_NO_EXIT_TOP,
    NoEntryBottom = MAZE3_NO_ENTRY_BOTTOM,
    NoEntryLeft = MAZE3_NO_ENTRY_LEFT,
    NoEntryRight = MAZE3_NO_ENTRY_RIGHT,
    NoEntryTop = MAZE3_NO_ENTRY_TOP,
    Gem = MAZE3_ITEM_GEM,
    Key = MAZE3_ITEM_KEY,
};

constexpr Tile operator|(Tile a, Tile b) {
    return Tile(static_cast<maze3_tile>(a) | static_cast<maze3_tile>(b));
}
constexpr Tile kind(Tile tile) { return Tile(static_cast<maze3_tile>(tile) & MAZE3_TILE_KIND_MASK); }
// Whether a tile has all of some side flags and items.
constexpr bool has(Tile tile, Tile flags) { return (tile | flags) == tile; }
// The tile as it is after the Flip bits, of which Diagonal is done first.
inline Tile flipped(Tile tile, uint32_t flips) { return Tile(maze3_tile_flip(maze3_tile(tile), flips)); }

enum class Edge : uint32_t { Wall = MAZE3_EDGE_WALL, Fall = MAZE3_EDGE_FALL, Wrap = MAZE3_EDGE_WRAP };
enum class Portal : uint32_t { Roll = MAZE3_PORTAL_ROLL, Stop = MAZE3_PORTAL_STOP };
enum class GoalRule : uint32_t { Catch = MAZE3_GOAL_CATCH, Rest = MAZE3_GOAL_REST };
enum class CostRule : uint32_t { Cells = MAZE3_COST_CELLS, Moves = MAZE3_COST_MOVES };
enum class GameStatus : uint32_t { Playing = MAZE3_GAME_PLAYING, Won = MAZE3_GAME_WON, Lost = MAZE3_GAME_LOST };
enum class End : uint32_t {
    Rest = MAZE3_END_REST,
    Goal = MAZE3_END_GOAL,
    Blocked = MAZE3_END_BLOCKED,
    Fell = MAZE3_END_FELL,
    Endless = MAZE3_END_ENDLESS,
};

enum class Role : uint8_t { Plain = MAZE3_ROLE_NONE, Start = MAZE3_ROLE_START, Goal = MAZE3_ROLE_GOAL };

// These name the values of plain integers, as in `marks[cell] & Mark::SoftLock`.
namespace values {
enum Mark : uint8_t {
    Position = MAZE3_MARK_POSITION,
    SoftLock = MAZE3_MARK_SOFT_LOCK,
    Optimal = MAZE3_MARK_OPTIMAL,
};
enum How : uint8_t { Rolled = MAZE3_STEP_ROLL, Wrapped = MAZE3_STEP_WRAP, Teleported = MAZE3_STEP_PORTAL };
enum Event : uint8_t {
    Gem = MAZE3_EVENT_GEM,
    Key = MAZE3_EVENT_KEY,
    Unlock = MAZE3_EVENT_UNLOCK,
    Close = MAZE3_EVENT_CLOSE,
    Collapse = MAZE3_EVENT_COLLAPSE,
};
enum Flip : uint32_t {
    Diagonal = MAZE3_FLIP_DIAGONAL,
    Horizontal = MAZE3_FLIP_HORIZONTAL,
    Vertical = MAZE3_FLIP_VERTICAL,
};
enum Draw : uint32_t { Route = MAZE3_DRAW_ROUTE, SoftLocks = MAZE3_DRAW_SOFT_LOCKS };
enum Demand : uint32_t {
    OneRoute = MAZE3_DEMAND_ONE_ROUTE,
    NoSoftLocks = MAZE3_DEMAND_NO_SOFT_LOCKS,
    AllUsed = MAZE3_DEMAND_ALL_USED,
    Par = MAZE3_DEMAND_PAR,
};
enum State : uint32_t {
    Searching = MAZE3_STATE_SEARCHING,
    Found = MAZE3_STATE_FOUND,
    GaveUp = MAZE3_STATE_GAVE_UP,
};
} // namespace values
using values::Demand, values::Draw, values::Event, values::Flip, values::How, values::Mark, values::State;

inline constexpr uint32_t unreachable = MAZE3_UNREACHABLE;
// The start of a board that has none.
inline constexpr maze3_cell nowhere{MAZE3_NOWHERE, MAZE3_NOWHERE};

using Cell = maze3_cell;
using Step = maze3_step;
using Report = maze3_report;
using TextError = maze3_text_error;
using Progress = maze3_progress;

struct Route {
    std::string letters;
    uint32_t cost;
};

struct Outcome {
    Cell at;
    uint32_t moves, cells;
    End end;
    char heading;
    uint8_t events; // Event bits
};

struct Link {
    Cell from, to;
    Portal portal;
};

// What a character of level text means, in place of what it usually does.
struct Symbol {
    char32_t character;
    Tile tile;
    Role role = Role::Plain;
};

// So many of one tile, for the generator to place. One count may be MAZE3_FILL.
struct Piece {
    Tile tile;
    uint32_t count;
};

// Lists of these are passed to the library as they are.
static_assert(sizeof(Link) == sizeof(maze3_link) && sizeof(Symbol) == sizeof(maze3_symbol) &&
              sizeof(Piece) == sizeof(maze3_piece));

namespace detail {

// Sizes a string or vector whose contents are about to be replaced. On failure it is left empty.
template <class List> bool make_room(List &list, size_t size) {
    if (size > list.capacity()) {
        List().swap(list);
        if (size > list.max_size()) return false;
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
        try {
            list.reserve(size);
        } catch (const std::bad_alloc &) {
            return false;
        }
#else
        // The extra covers a string's NUL and rounding. `volatile` keeps the trial from being optimised out.
        void *volatile trial = ::operator new(size * sizeof list[0] + 64, std::nothrow);
        if (!trial) return false;
        ::operator delete(trial);
#endif
    }
    list.resize(size);
    return true;
}

// The same for an output, which is not wanted if it is null.
template <class T> bool make_room(std::vector<T> *table, size_t size) {
    return !table || make_room(*table, size);
}
template <class T> T *items(std::vector<T> *table) { return table ? table->data() : nullptr; }

// Calls fill(items, capacity, &length), and once more if the list turns out to be longer.
template <class T, class Fill> Status fill_list(std::vector<T> *list, Fill fill) {
    if (!list) return Status(fill(nullptr, 0, nullptr));
    size_t length = list->size() + 64;
    Status status = Status::BufferTooSmall;
    for (bool is_guess = true; status == Status::BufferTooSmall; is_guess = false) {
        if (!make_room(list, length)) return Status::OutOfMemory;
        // Room to spare would lift the limit on a trail, which must not depend on earlier calls.
        const size_t capacity = is_guess ? std::min<size_t>(length, MAZE3_MAX_TRAIL) : length;
        status = Status(fill(list->data(), capacity, &length));
    }
    list->resize(length);
    return status;
}

inline Result<std::string> to_string(Status status, const char *text, size_t length) {
    Result<std::string> result{status, {}};
    if (!make_room(result.value, length)) return {Status::OutOfMemory, {}};
    std::char_traits<char>::copy(result.value.data(), text, length);
    return result;
}

// Calls write(out, capacity, &length). A text that is too long for the stack is fetched by `again`.
template <class Write, class Again> Result<std::string> text(Write write, Again again) {
    char on_stack[1024];
    size_t length = 0;
    const Status status{write(on_stack, sizeof on_stack, &length)};
    if (status != Status::BufferTooSmall) return to_string(status, on_stack, length);
    std::string whole;
    if (!make_room(whole, length)) return {Status::OutOfMemory, {}};
    const Status second{again(whole.data(), length + 1, &length)};
    whole.resize(length);
    return {second, std::move(whole)};
}

// Lends `write` a buffer for any route on a grid, and returns what it wrote.
template <class Write> Result<std::string> route(size_t rows, size_t cols, Write write) {
    char on_stack[1024];
    const size_t capacity = maze3_answer_capacity(rows, cols);
    const bool fits = capacity <= sizeof on_stack;
    const std::unique_ptr<char[]> on_heap(fits ? nullptr : new (std::nothrow) char[capacity]);
    if (!fits && !on_heap) return {Status::OutOfMemory, {}};
    char *const buffer = fits ? on_stack : on_heap.get();
    size_t length = 0;
    const Status status{write(buffer, capacity, &length)};
    return to_string(status, buffer, length);
}

template <class T, class... Any> inline constexpr bool is_any = (std::is_same_v<T, Any> || ...);
template <class Rows> using Item = std::decay_t<decltype(std::declval<const Rows &>()[0][0])>;
template <class Rows>
using IfCharacters = std::enable_if_t<is_any<Item<Rows>, char, wchar_t, char16_t, char32_t, decltype(u8' ')>>;

template <auto Free> struct Deleter {
    template <class T> void operator()(T *handle) const { Free(handle); }
};

} // namespace detail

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

    template <class T, size_t Rows, size_t Cols>
    Grid(const std::array<std::array<T, Cols>, Rows> &cells) : Grid(cells.data(), Rows) {}

    template <class T, size_t Cols>
    Grid(const std::vector<std::array<T, Cols>> &cells) : Grid(cells.data(), cells.size()) {}

  private:
    template <class T, size_t Cols>
    Grid(const std::array<T, Cols> *first_row, size_t row_count)
        : Grid(row_count ? first_row->data() : nullptr, row_count, Cols, sizeof *first_row / sizeof(T), 1) {}
};

// One goal as {1, 2}, several as {{1, 2}, {3, 4}}, or a view of a list that must outlive it.
// In a query, {} stands for the level's own goals, and an empty list for none.
// If there was no memory to keep several, questions give NullPointer.
class Goals {
  public:
    Goals() : is_given_(false) {}
    Goals(Cell goal) : one_(goal), count_(1) {}
    Goals(uint32_t row, uint32_t col) : Goals(Cell{row, col}) {}
    Goals(std::initializer_list<Cell> goals) : Goals(copy_of(goals.begin(), goals.size())) {}
    Goals(std::vector<Cell> &&goals) : Goals(copy_of(goals.data(), goals.size())) {}
    template <class List, class = decltype(std::data(std::declval<List &>())),
              class = std::enable_if_t<!std::is_same_v<std::decay_t<List>, Goals>>>
    Goals(List &list) : viewed_(std::data(list)), count_(std::size(list)) {}

    const Cell *data() const {
        if (viewed_) return viewed_;
        if (count_ <= 1) return &one_;
        return owned_.empty() ? nullptr : owned_.data();
    }
    size_t count() const { return count_; }

  private:
    friend class Board;
    friend struct Query;

    static Goals copy_of(const Cell *cells, size_t count) {
        if (count == 1) return *cells;
        Goals goals;
        goals.count_ = count;
        goals.is_given_ = true;
        if (detail::make_room(goals.owned_, count)) std::copy_n(cells, count, goals.owned_.begin());
        return goals;
    }

    Cell one_{};
    std::vector<Cell> owned_;
    const Cell *viewed_ = nullptr;
    size_t count_ = 0;
    bool is_given_ = true;
};

// What a query leaves out is the level's own.
struct Query {
    Cell start = nowhere;
    Goals goals{};
    GoalRule goal_rule = GoalRule(MAZE3_INHERIT);
    CostRule cost_rule = CostRule(MAZE3_INHERIT);

    // For the C API, with what it leaves out taken from `rest`.
    maze3_query raw(maze3_query rest = {nowhere, nullptr, 0, MAZE3_GOAL_CATCH, MAZE3_COST_CELLS}) const {
        if (start.row != nowhere.row || start.col != nowhere.col) rest.start = start;
        if (goals.is_given_) rest.goals = goals.data(), rest.goal_count = goals.count();
        if (uint32_t(goal_rule) != MAZE3_INHERIT) rest.goal_rule = uint32_t(goal_rule);
        if (uint32_t(cost_rule) != MAZE3_INHERIT) rest.cost_rule = uint32_t(cost_rule);
        return rest;
    }
};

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

// A whole level. If it was moved from, or there was no memory for it, its calls give NullPointer.
class Board {
  public:
    explicit operator bool() const { return handle_ != nullptr; }
    maze3_board *raw() { return handle_.get(); }
    const maze3_board *raw() const { return handle_.get(); }

    // Takes the level and the status of another, for undo. This is not a constructor because it can fail.
    Status copy_from(const Board &other) { return Status(maze3_board_copy(raw(), other.raw())); }
    // The same, and takes the game's rules too.
    Status clone_from(const Board &other) { return Status(maze3_board_clone(raw(), other.raw())); }

    // The whole board as bytes, for restore() in this release or any later one.
    Status save(std::vector<uint8_t> *bytes) const {
        return detail::fill_list(bytes, [&](uint8_t *out, size_t capacity, size_t *length) {
            return maze3_board_save(raw(), out, capacity, length);
        });
    }
    Status restore(const std::vector<uint8_t> &bytes) {
        return Status(maze3_board_restore(raw(), bytes.data(), bytes.size()));
    }

    // Level text, in UTF-8. `extra` is a braced list, array or vector of Symbol.
    template <class Symbols = std::initializer_list<Symbol>>
    Result<TextError> read(std::string_view text, const Symbols &extra = {}) {
        const Symbol *symbols = std::data(extra);
        TextError error{};
        const Status status{maze3_board_read(raw(), text.data(), text.size(),
                                             reinterpret_cast<const maze3_symbol *>(symbols),
                                             std::size(extra), &error)};
        return {status, error};
    }

    Result<std::string> write() const {
        const auto call = [&](char *out, size_t capacity, size_t *length) {
            return maze3_board_write(raw(), out, capacity, length);
        };
        return detail::text(call, call);
    }

    Status load_blank(size_t rows, size_t cols) { return Status(maze3_board_load_blank(raw(), rows, cols)); }
    Status load_walls(const Grid &grid) { return Status(maze3_board_load_walls(raw(), &grid)); }
    Status load_tiles(const Grid &grid) { return Status(maze3_board_load_tiles(raw(), &grid, nullptr, 0)); }

    // `legend` is an array or vector of Tile.
    template <class Legend> Status load_tiles(const Grid &grid, const Legend &legend) {
        static constexpr Tile not_null{}; // to the C API, a null legend is none at all
        const Tile *tiles = std::empty(legend) ? &not_null : std::data(legend);
        return Status(maze3_board_load_tiles(raw(), &grid, reinterpret_cast<const maze3_tile *>(tiles),
                                             std::size(legend)));
    }

    // Rows such as "#.." end in a NUL that would count as a cell. Use read() for text, or say how
    // many cells there are with a Grid of {&rows[0][0], row_count, col_count, row_step, 1}.
    template <class Rows, class Legend, class = detail::IfCharacters<Rows>>
    Status load_tiles(const Rows &characters, const Legend &legend) = delete;

    // 0 until it is loaded.
    uint32_t rows() const { return size().row; }
    uint32_t cols() const { return size().col; }
    size_t cells() const {
        const Cell extent = size();
        return size_t(extent.row) * extent.col;
    }

    uint32_t keys() const { return number(maze3_board_keys); }
    uint32_t gems() const { return number(maze3_board_gems); }
    GameStatus game_status() const { return GameStatus(number(maze3_board_game_status)); }

    Result<Edge> edge() const {
        uint32_t rule;
        const Status status{maze3_board_edge(raw(), &rule)};
        return {status, Edge(rule)};
    }

    // The board's own start, goals and rules. It is a copy, so it outlasts edits.
    Result<Query> query() const {
        if (!*this) return {Status::NullPointer, {}};
        const maze3_query own = complete({});
        Query copy{own.start, Goals::copy_of(own.goals, own.goal_count), GoalRule(own.goal_rule), CostRule(own.cost_rule)};
        if (!copy.goals.data()) return {Status::OutOfMemory, {}};
        return {Status::Ok, std::move(copy)};
    }

    // Which start or goal a question refuses, and why.
    Result<Cell> validate(const Query &query) const {
        const maze3_query raw_query = complete(query);
        Cell cell = nowhere;
        const Status status{maze3_board_check(raw(), &raw_query, &cell)};
        return {status, cell};
    }

    Status tiles(std::vector<Tile> *tiles) const {
        if (!detail::make_room(tiles, cells())) return Status::OutOfMemory;
        return Status(
            maze3_board_tiles(raw(), reinterpret_cast<maze3_tile *>(detail::items(tiles)), cells()));
    }

    Status links(std::vector<Link> *links) const {
        return detail::fill_list(links, [&](Link *out, size_t capacity, size_t *length) {
            return maze3_board_links(raw(), reinterpret_cast<maze3_link *>(out), capacity, length);
        });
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

    Status set_keys(uint32_t keys) { return Status(maze3_board_set_keys(raw(), keys)); }
    Status set_start(Cell start) { return Status(maze3_board_set_start(raw(), start.row, start.col)); }
    Status set_goals(const Goals &goals) {
        return Status(maze3_board_set_goals(raw(), goals.data(), goals.count()));
    }
    Status set_rules(GoalRule goal_rule, CostRule cost_rule) {
        return Status(maze3_board_set_rules(raw(), uint32_t(goal_rule), uint32_t(cost_rule)));
    }

    Result<Outcome> play(const Query &query, std::string_view moves,
                         std::vector<Step> *trail = nullptr) const {
        return roll(maze3_board_play, raw(), complete(query), moves, trail);
    }
    Result<Outcome> play(std::string_view moves, std::vector<Step> *trail = nullptr) const {
        return play(Query{}, moves, trail);
    }

    // Plays, and leaves the tiles, the keys and the board's own start as the letters did.
    Result<Outcome> apply(const Query &query, std::string_view moves, std::vector<Step> *trail = nullptr) {
        return roll(maze3_board_apply, raw(), complete(query), moves, trail);
    }
    Result<Outcome> apply(std::string_view moves, std::vector<Step> *trail = nullptr) {
        return apply(Query{}, moves, trail);
    }

    // One lap of an endless move. The steps from the returned index on repeat for ever.
    Result<size_t> lap(const Query &query, char letter, std::vector<Step> *trail) const {
        const maze3_query raw_query = complete(query);
        size_t loop_start = 0;
        const Status status = detail::fill_list(trail, [&](Step *steps, size_t capacity, size_t *length) {
            return maze3_board_lap(raw(), &raw_query, letter, steps, capacity, length, &loop_start);
        });
        return {status, failed(status) ? 0 : loop_start};
    }
    Result<size_t> lap(char letter, std::vector<Step> *trail) const {
        return lap(Query{}, letter, trail);
    }

  private:
    friend class Solver;

    maze3_query complete(const Query &query) const {
        maze3_query own;
        (void)maze3_board_query(raw(), &own); // it fails only with no handle, and then so does any question
        return query.raw(own);
    }

    template <class Call, class Handle>
    static Result<Outcome> roll(Call call, Handle *board, const maze3_query &raw_query, std::string_view moves,
                                std::vector<Step> *trail) {
        maze3_outcome out{};
        const Status status = detail::fill_list(trail, [&](Step *steps, size_t capacity, size_t *length) {
            return call(board, &raw_query, moves.data(), moves.size(), &out, steps, capacity, length);
        });
        if (failed(status)) return {status, {}};
        return {status, {out.at, out.moves, out.cells, End(out.end), out.heading, out.events}};
    }

    uint32_t number(maze3_status (*call)(const maze3_board *, uint32_t *)) const {
        uint32_t value;
        return call(raw(), &value) == MAZE3_OK ? value : 0;
    }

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

    // Past these, a question about a board that changes gives LimitReached.
    Status set_limit(uint64_t work, uint64_t bytes = MAZE3_DEFAULT_MEMORY_LIMIT) {
        return Status(maze3_solver_set_limit(raw(), work, bytes));
    }

    Result<Route> route(const Board &board, const Query &query) {
        const maze3_query raw_query = board.complete(query);
        uint32_t cost;
        auto found = detail::text(
            [&](char *out, size_t capacity, size_t *length) {
                return maze3_solver_route(raw(), board.raw(), &raw_query, out, capacity, length, &cost);
            },
            [&](char *out, size_t capacity, size_t *length) {
                return maze3_solver_last_route(raw(), out, capacity, length);
            });
        return {found.status, {std::move(found.value), failed(found) ? unreachable : cost}};
    }
    Result<Route> route(const Board &board) { return route(board, Query{}); }

    // The route's cost alone, which is faster to find.
    Result<uint32_t> cost(const Board &board, const Query &query) {
        const maze3_query raw_query = board.complete(query);
        uint32_t cost;
        const Status status{maze3_solver_route(raw(), board.raw(), &raw_query, nullptr, 0, nullptr, &cost)};
        return {status, cost};
    }

    // The least cost of the board's own query.
    Result<uint32_t> par(const Board &board) {
        uint32_t cost;
        const Status status{maze3_solver_par(raw(), board.raw(), &cost)};
        return {status, cost};
    }

    Status costs_from_start(const Board &board, const Query &query, std::vector<uint32_t> *costs) {
        const maze3_query raw_query = board.complete(query);
        const size_t cells = board.cells();
        if (!detail::make_room(costs, cells)) return Status::OutOfMemory;
        return Status(
            maze3_solver_costs_from_start(raw(), board.raw(), &raw_query, detail::items(costs), cells));
    }
    Status costs_from_start(const Board &board, std::vector<uint32_t> *costs) {
        return costs_from_start(board, Query{}, costs);
    }

    Status costs_to_goal(const Board &board, const Query &query, std::vector<uint32_t> *costs,
                         std::vector<char> *hints = nullptr) {
        const maze3_query raw_query = board.complete(query);
        const size_t cells = board.cells();
        if (!detail::make_room(costs, cells) || !detail::make_room(hints, cells)) return Status::OutOfMemory;
        return Status(maze3_solver_costs_to_goal(raw(), board.raw(), &raw_query, detail::items(costs),
                                                 detail::items(hints), cells));
    }
    Status costs_to_goal(const Board &board, std::vector<uint32_t> *costs,
                         std::vector<char> *hints = nullptr) {
        return costs_to_goal(board, Query{}, costs, hints);
    }

    // Marks are Mark bits. The report is filled in for an Impossible level too.
    Result<Report> analyze(const Board &board, const Query &query, std::vector<uint8_t> *marks = nullptr) {
        const maze3_query raw_query = board.complete(query);
        const size_t cells = board.cells();
        Report report{0, unreachable, 0, 0};
        if (!detail::make_room(marks, cells)) return {Status::OutOfMemory, report};
        const Status status{
            maze3_solver_analyze(raw(), board.raw(), &raw_query, &report, detail::items(marks), cells)};
        return {status, report};
    }
    Result<Report> analyze(const Board &board, std::vector<uint8_t> *marks = nullptr) {
        return analyze(board, Query{}, marks);
    }

    // A picture for people, with the layers named by Draw bits.
    Result<std::string> draw(const Board &board, const Query &query, uint32_t layers = Draw::Route) {
        const maze3_query raw_query = board.complete(query);
        std::string picture;
        size_t length = board.cells() + board.rows();
        if (!detail::make_room(picture, length)) return {Status::OutOfMemory, {}};
        const Status status{
            maze3_solver_draw(raw(), board.raw(), &raw_query, layers, picture.data(), length + 1, &length)};
        picture.resize(length);
        return {status, std::move(picture)};
    }
    Result<std::string> draw(const Board &board, uint32_t layers = Draw::Route) {
        return draw(board, Query{}, layers);
    }

  private:
    std::unique_ptr<maze3_solver, detail::Deleter<maze3_solver_free>> handle_{maze3_solver_new()};
};

// What to generate, as in Request{10, 10, 25}. maze3_request explains each field.
struct Request {
    uint32_t rows = 0, cols = 0;
    uint32_t par = MAZE3_HARDEST;
    uint32_t max_par = 0;
    uint64_t seed = 0;
    std::vector<Piece> pieces{};
    uint32_t portal_pairs = 0;
    Portal portal_rule = Portal::Roll;
    std::optional<Edge> edge{};          // if empty, the template's or the usual one
    std::optional<GoalRule> goal_rule{}; // likewise
    CostRule cost_rule = CostRule::Moves;
    uint32_t demands = Demand::OneRoute | Demand::NoSoftLocks;
    bool last_gem_wins = false;
    const Board *template_board = nullptr;
    std::vector<Cell> keep_bare{};
    uint64_t budget = MAZE3_DEFAULT_BUDGET;
    uint64_t board_budget = MAZE3_DEFAULT_BOARD_BUDGET;
};

// Makes a level a slice of work at a time, so that a game need not stall a frame.
class Generator {
  public:
    explicit operator bool() const { return handle_ != nullptr; }
    maze3_generator *raw() { return handle_.get(); }

    // Copies all that it needs. If it fails, the value is a static sentence that names the cause.
    Result<const char *> start(const Request &request) {
        const Board *base = request.template_board;
        if (base && !*base) return {Status::NullPointer, message(Status::NullPointer)};
        maze3_request c;
        (void)maze3_request_init(&c, request.rows, request.cols, request.par); // it fails only on NULL
        c.max_par = request.max_par;
        c.seed = request.seed;
        c.pieces = reinterpret_cast<const maze3_piece *>(request.pieces.data());
        c.piece_count = request.pieces.size();
        c.portal_pairs = request.portal_pairs;
        c.portal_rule = uint32_t(request.portal_rule);
        if (request.edge) c.edge = uint32_t(*request.edge);
        if (request.goal_rule) c.goal_rule = uint32_t(*request.goal_rule);
        c.cost_rule = uint32_t(request.cost_rule);
        c.demands = request.demands;
        c.last_gem_wins = request.last_gem_wins;
        c.template_board = base ? base->raw() : nullptr;
        c.keep_bare = request.keep_bare.data();
        c.keep_bare_count = request.keep_bare.size();
        c.budget = request.budget;
        c.board_budget = request.board_budget;
        const char *cause = "";
        const Status status{maze3_generator_start(raw(), &c, &cause)};
        return {status, cause};
    }

    // Call it until the state is no longer State::Searching.
    Result<Progress> run(uint64_t work = MAZE3_SLICE) {
        Progress progress{};
        const Status status{maze3_generator_run(raw(), work, &progress)};
        return {status, progress};
    }

    // Copies out the nearest level so far. It is Impossible if that misses some of the request.
    Status level(Board *board) const {
        return Status(maze3_generator_level(handle_.get(), board ? board->raw() : nullptr));
    }

  private:
    std::unique_ptr<maze3_generator, detail::Deleter<maze3_generator_free>> handle_{maze3_generator_new()};
};

struct Generated {
    Board board;
    Progress progress{};
    const char *cause = ""; // why the status is not Ok
};

// Runs a generator to its end. If it is Impossible, the board is the nearest level that was found,
// and progress.unmet has the Demand bits that it misses.
inline Result<Generated> generate(const Request &request) {
    Generator generator;
    Generated made;
    const auto started = generator.start(request);
    if (failed(started)) return {started.status, {std::move(made.board), {}, started.value}};
    const auto ran = generator.run(UINT64_MAX);
    const Status status = failed(ran) ? ran.status : generator.level(&made.board);
    made.progress = ran.value;
    if (failed(status)) made.cause = message(status);
    else if (status != Status::Ok) made.cause = "no level that meets the request was found within the budget";
    return {status, std::move(made)};
}

} // namespace maze3

#pragma pop_macro("Status")

#endif // MAZE3_HPP
