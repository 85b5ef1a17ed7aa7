/* Solves a level from a text file, and draws the route on it. */
#include <errno.h>
#include <maze3.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char USAGE[] =
    "usage: solve [--moves] [--rest] [--edge wall|fall|wrap] [--wall CHARS] [FILE]\n"
    "Reads a level from FILE, or from standard input.\n"
    "\n"
    "  .  ice     S    start    v < > ^  arrows     - |    thin walls on both long sides\n"
    "  #  wall    G F  hole     / \\      mirrors    1 - 9  pairs of portals\n"
    "  o  stop    x    pit\n"
    "\n"
    "  --moves  fewest moves, not fewest cells     --edge  what the edge does\n"
    "  --rest   the ball must rest on a hole       --wall  more characters that are walls\n"
    "\n"
    "In the picture, * is the route, a letter is where that move begins, and ! is a soft-lock.\n";

enum { NOT_A_TILE = 0xffff, BYTES = 256 };

typedef struct {
    char *cells;
    uint32_t rows, cols;
    size_t capacity;
    maze3_cell start, *goals, portals[9][2];
    size_t start_count, goal_count, goal_capacity, portal_counts[9];
} level;

static const char *source = "solve";

static void fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "%s: ", source);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(2);
}

static maze3_status check(maze3_status status) {
    if (status < 0) fail("%s", maze3_status_message(status));
    return status;
}

static void *present(void *memory) {
    if (!memory) fail("out of memory");
    return memory;
}

/* Makes room for item number `index`. */
static void *with_room(void *items, size_t *capacity, size_t index, size_t item_size) {
    if (index < *capacity) return items;
    *capacity = 2 * index + 64;
    return present(realloc(items, *capacity * item_size));
}

static void make_legend(maze3_tile legend[BYTES], const char *walls) {
    static const char kinds[] = ".#oxv<>^/\\"; /* in the order of the MAZE3_TILE_ kinds */
    for (int byte = 0; byte < BYTES; byte++) legend[byte] = NOT_A_TILE;
    for (maze3_tile kind = 0; kinds[kind]; kind++) legend[(int)kinds[kind]] = kind;
    for (const char *ice = "SGF123456789"; *ice; ice++) legend[(int)*ice] = MAZE3_TILE_ICE;
    legend['-'] = MAZE3_NO_EXIT_TOP | MAZE3_NO_ENTRY_TOP | MAZE3_NO_EXIT_BOTTOM | MAZE3_NO_ENTRY_BOTTOM;
    legend['|'] = MAZE3_NO_EXIT_LEFT | MAZE3_NO_ENTRY_LEFT | MAZE3_NO_EXIT_RIGHT | MAZE3_NO_ENTRY_RIGHT;
    for (; *walls; walls++) {
        if (*walls <= ' ' || *walls > '~') fail("--wall takes visible ASCII characters");
        legend[(int)*walls] = MAZE3_TILE_WALL;
    }
}

static void add_cell(level *level, int byte, unsigned line, uint32_t col, const maze3_tile *legend) {
    const maze3_cell cell = {level->rows, col};
    const size_t index = (size_t)level->rows * level->cols + col;
    if (legend[byte] == NOT_A_TILE && byte >= ' ' && byte <= '~')
        fail("line %u, column %u: unknown character '%c' (see --help)", line, col + 1, byte);
    if (legend[byte] == NOT_A_TILE)
        fail(
            "line %u, column %u: unknown byte 0x%02x (a level is printable ASCII, with LF or CRLF line ends)",
            line, col + 1, byte);
    if (col >= MAZE3_MAX_SIDE || level->rows >= MAZE3_MAX_SIDE || index >= MAZE3_MAX_CELLS)
        fail("line %u, column %u: %s", line, col + 1, maze3_status_message(MAZE3_ERR_TOO_LARGE));
    level->cells = with_room(level->cells, &level->capacity, index, 1);
    level->cells[index] = (char)byte;
    if (legend[byte] == MAZE3_TILE_WALL) return;

    if (byte == 'S') {
        if (level->start_count++) fail("line %u, column %u: a second start", line, col + 1);
        level->start = cell;
    } else if (byte == 'G' || byte == 'F') {
        level->goals = with_room(level->goals, &level->goal_capacity, level->goal_count, sizeof cell);
        level->goals[level->goal_count++] = cell;
    } else if (byte >= '1' && byte <= '9') {
        size_t *count = &level->portal_counts[byte - '1'];
        if (*count == 2) fail("line %u, column %u: a third portal '%c'", line, col + 1, byte);
        level->portals[byte - '1'][(*count)++] = cell;
    }
}

/* Reads one line's cells, and returns how many. Spaces at its end are not cells. */
static uint32_t read_row(FILE *file, level *level, unsigned line, const maze3_tile *legend) {
    uint32_t cols = 0;
    int byte = getc(file), space = 0;
    if (line == 1 && byte == 0xef && getc(file) == 0xbb && getc(file) == 0xbf) byte = getc(file);
    for (; byte != EOF && byte != '\n'; byte = getc(file)) {
        if (byte == ' ' || byte == '\t' || byte == '\r') space = space ? space : byte;
        else add_cell(level, space ? space : byte, line, cols++, legend);
    }
    return cols;
}

static level read_level(FILE *file, const maze3_tile *legend) {
    level level = {0};
    unsigned first_blank = 0;
    for (unsigned line = 1; !feof(file); line++) {
        const uint32_t cols = read_row(file, &level, line, legend);
        if (ferror(file)) fail("%s", strerror(errno));
        if (cols == 0) {
            if (level.rows && !first_blank) first_blank = line;
            continue;
        }
        if (first_blank) fail("line %u: a blank line inside the level", first_blank);
        if (level.rows && cols != level.cols)
            fail("line %u: a ragged row of %u cells, where the first has %u", line, cols, level.cols);
        level.cols = cols;
        level.rows++;
    }
    if (!level.rows) fail("the level is empty");
    if (!level.start_count) fail("no start: none of the %u rows has an S", level.rows);
    if (!level.goal_count) fail("no hole: none of the %u rows has a G or F", level.rows);
    return level;
}

static maze3_board *load(const level *level, maze3_tile *legend, uint32_t edge) {
    maze3_board *board = present(maze3_board_new());
    const maze3_grid grid = {level->cells, level->rows, level->cols, 1, level->cols, 1};
    for (int byte = 0; byte < BYTES; byte++) /* every entry must be a tile, used or not */
        if (legend[byte] == NOT_A_TILE) legend[byte] = MAZE3_TILE_WALL;
    check(maze3_board_load_tiles(board, &grid, legend, BYTES));
    check(maze3_board_set_edge(board, edge));
    for (int pair = 0; pair < 9; pair++) {
        const maze3_cell *ends = level->portals[pair];
        if (level->portal_counts[pair] == 1)
            fail("row %u, column %u: portal '%d' has no partner", ends->row + 1, ends->col + 1, pair + 1);
        for (size_t from = 0; from < level->portal_counts[pair]; from++)
            check(maze3_board_link(board, ends[from].row, ends[from].col, ends[!from].row, ends[!from].col,
                                   MAZE3_PORTAL_ROLL));
    }
    return board;
}

/* Draws on bare ice, and a letter over the route too. */
static void draw(level *level, maze3_cell at, char mark) {
    char *cell = &level->cells[(size_t)at.row * level->cols + at.col];
    if (*cell == '.' || *cell == '*') *cell = mark;
}

/* Plays the route a move at a time, as a game would, and returns the cells rolled. */
static uint32_t draw_route(level *level, const maze3_board *board, maze3_query query, const char *route) {
    maze3_step *trail = NULL;
    size_t capacity = 0, steps;
    uint32_t cells = 0;
    for (; *route; route++) {
        maze3_outcome outcome;
        check(maze3_board_play(board, &query, route, 1, NULL, NULL, 0, &steps));
        trail = with_room(trail, &capacity, steps, sizeof *trail);
        check(maze3_board_play(board, &query, route, 1, &outcome, trail, steps, NULL));
        draw(level, query.start, *route);
        for (size_t step = 0; step < steps; step++) draw(level, trail[step].at, '*');
        query.start = outcome.at;
        cells += outcome.cells;
    }
    free(trail);
    return cells;
}

static void report(level *level, const maze3_board *board, maze3_query query) {
    const size_t capacity = maze3_answer_capacity(level->rows, level->cols);
    maze3_solver *solver = present(maze3_solver_new());
    char *route = present(malloc(capacity));
    uint8_t *marks = present(malloc(capacity));
    maze3_report report;
    check(maze3_solver_analyze(solver, board, &query, &report, marks, capacity));
    if (check(maze3_solver_route(solver, board, &query, route, capacity, NULL, NULL)) == MAZE3_OK) {
        uint32_t par, cells = draw_route(level, board, query, route);
        query.cost_rule = MAZE3_COST_MOVES;
        check(maze3_solver_route(solver, board, &query, NULL, 0, NULL, &par));
        printf("%s\nmoves: %zu, cells: %u, par: %u\n", route, strlen(route), cells, par);
        printf("best routes: %llu%s, ", (unsigned long long)report.optimal_routes,
               report.optimal_routes == 1            ? " (unique)"
               : report.optimal_routes == UINT64_MAX ? " or more"
                                                     : "");
    } else {
        puts("impossible");
    }
    printf("positions: %u, soft-locks: %u\n\n", report.positions, report.soft_locks);
    for (maze3_cell at = {0, 0}; at.row < level->rows; at.row++) {
        for (at.col = 0; at.col < level->cols; at.col++)
            if (marks[(size_t)at.row * level->cols + at.col] & MAZE3_MARK_SOFT_LOCK) draw(level, at, '!');
        printf("%.*s\n", (int)level->cols, &level->cells[(size_t)at.row * level->cols]);
    }
    free(marks);
    free(route);
    maze3_solver_free(solver);
}

static uint32_t edge_named(const char *name) {
    if (!strcmp(name, "fall")) return MAZE3_EDGE_FALL;
    if (!strcmp(name, "wrap")) return MAZE3_EDGE_WRAP;
    if (strcmp(name, "wall")) fail("--edge is wall, fall or wrap, not '%s'", name);
    return MAZE3_EDGE_WALL;
}

int main(int argc, char **argv) {
    maze3_query query = {{0, 0}, NULL, 0, MAZE3_GOAL_CATCH, MAZE3_COST_CELLS};
    uint32_t edge = MAZE3_EDGE_WALL;
    const char *path = NULL, *walls = "";
    for (int i = 1; i < argc; i++) {
        if (!strcmp(argv[i], "--help")) return fputs(USAGE, stdout) < 0;
        else if (!strcmp(argv[i], "--moves")) query.cost_rule = MAZE3_COST_MOVES;
        else if (!strcmp(argv[i], "--rest")) query.goal_rule = MAZE3_GOAL_REST;
        else if (!strcmp(argv[i], "--edge") && i + 1 < argc) edge = edge_named(argv[++i]);
        else if (!strcmp(argv[i], "--wall") && i + 1 < argc) walls = argv[++i];
        else if (!path && strncmp(argv[i], "--", 2)) path = argv[i];
        else fail("unexpected or incomplete argument '%s'\n%s", argv[i], USAGE);
    }
    maze3_tile legend[BYTES];
    make_legend(legend, walls);

    const int from_file = path && strcmp(path, "-");
    source = from_file ? path : "standard input";
    FILE *file = from_file ? fopen(path, "rb") : stdin;
    if (!file) fail("%s", strerror(errno));
    level level = read_level(file, legend);
    fclose(file);

    maze3_board *board = load(&level, legend, edge);
    query.start = level.start;
    query.goals = level.goals;
    query.goal_count = level.goal_count;
    report(&level, board, query);
    maze3_board_free(board);
    free(level.goals);
    free(level.cells);
    return fflush(stdout) != 0;
}
