/* Solves a level from a text file, and draws the route on it. */
#include <errno.h>
#include <maze3.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char USAGE[] =
    "usage: solve [--moves] [--rest] [--tilt] [--any] [--edge wall|fall|wrap] [--wall CHARS] [FILE]\n"
    "Reads a level from FILE, or from standard input.\n"
    "\n"
    "  .  ice     S    start    v < > ^  arrows     - |    thin walls on both long sides\n"
    "  #  wall    G F  hole     / \\      mirrors    1 - 9  pairs of portals\n"
    "  o  stop    x    pit      =        gate       %      cracked ice\n"
    "  $  gem     k    key      L        lock       P H    a further player, a helper\n"
    "\n"
    "  --moves  fewest moves, not fewest cells     --edge  what the edge does\n"
    "  --rest   the ball must rest on a hole       --wall  more characters that are walls\n"
    "  --tilt   a move rolls every ball            --any   one player on a hole is enough\n"
    "\n"
    "An option overrides a rule that the file states.\n"
    "In the picture, * is the route, a letter is where that move begins, and ! is a soft-lock.\n";

static const char *source = "solve";
static char is_extra_wall[256];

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

/* Whether a question was answered within the solver's limit. */
static int answered(maze3_status status) { return status != MAZE3_ERR_LIMIT_REACHED && check(status) >= 0; }

static void *present(void *memory) {
    if (!memory) fail("out of memory");
    return memory;
}

static char *read_all(FILE *file, size_t *length) {
    char *text = NULL;
    *length = 0;
    for (size_t capacity = 4096; !feof(file); capacity *= 2) {
        if (capacity > (size_t)1 << 30) fail("too large: a file must be under 1 GiB");
        text = present(realloc(text, capacity));
        *length += fread(text + *length, 1, capacity - *length, file);
        if (ferror(file)) fail("%s", strerror(errno));
    }
    return text;
}

static void read_level(maze3_board *board, const char *text, size_t length) {
    maze3_symbol walls[256];
    size_t count = 0;
    for (uint32_t byte = 0; byte < 256; byte++)
        if (is_extra_wall[byte]) walls[count++] = (maze3_symbol){byte, MAZE3_TILE_WALL, MAZE3_ROLE_NONE};
    maze3_text_error error;
    const maze3_status status = maze3_board_read(board, text, length, walls, count, &error);
    if (status < 0 && error.line) fail("line %u, column %u: %s", error.line, error.column, error.message);
    check(status);
}

/* Puts the file's own characters for walls, holes and portals back into the library's picture. The
   cells are the file's first visible ASCII characters. */
static void restore_characters(char *picture, const char *text) {
    for (; *picture; picture++) {
        if (*picture == '\n') continue;
        while (*text <= ' ' || *text > '~') text++;
        if (is_extra_wall[(int)*text] || strchr("F123456789", *text)) *picture = *text;
        text++;
    }
}

static void print_out_of_reach(maze3_solver *solver, const maze3_board *board, const maze3_query *query) {
    size_t count;
    if (!answered(maze3_solver_out_of_reach(solver, board, query, NULL, 0, &count)) || count == 0) return;
    maze3_cell *cells = present(malloc(count * sizeof *cells));
    check(maze3_solver_out_of_reach(solver, board, query, cells, count, NULL));
    printf("out of reach:");
    for (size_t i = 0; i < count; i++) printf(" %u,%u", cells[i].row, cells[i].col);
    puts("");
    free(cells);
}

/* Prints the route and its counts, and returns whether there is one. */
static int print_route(maze3_solver *solver, const maze3_board *board, maze3_query query) {
    char none;
    size_t length;
    const maze3_status status = maze3_solver_route(solver, board, &query, &none, 1, &length, NULL);
    maze3_fault fault;
    if (maze3_board_explain(board, &query, NULL, 0, status, &fault) == MAZE3_OK && fault.ball)
        fail("%s: ball %c at %u,%u", maze3_status_message(status), fault.ball, fault.cell.row, fault.cell.col);
    if (status != MAZE3_ERR_BUFFER_TOO_SMALL && check(status) == MAZE3_IMPOSSIBLE) {
        puts("impossible");
        print_out_of_reach(solver, board, &query);
        return 0;
    }
    char *route = present(malloc(length + 1));
    maze3_outcome outcome;
    check(maze3_solver_last_route(solver, route, length + 1, NULL));
    check(maze3_board_play(board, &query, route, length, &outcome, NULL, 0, NULL));
    printf("%s\nmoves: %u, cells: %u, ", route, outcome.moves, outcome.cells);
    free(route);

    uint32_t par = outcome.moves;
    const int counts_moves = query.cost_rule == MAZE3_COST_MOVES;
    query.cost_rule = MAZE3_COST_MOVES;
    if (counts_moves || answered(maze3_solver_route(solver, board, &query, NULL, 0, NULL, &par)))
        printf("par: %u\n", par);
    else puts("par: unknown");
    return 1;
}

/* Prints the analysis, and returns whether it finished. */
static int print_analysis(maze3_solver *solver, const maze3_board *board, const maze3_query *query) {
    maze3_report report;
    if (!answered(maze3_solver_analyze(solver, board, query, &report, NULL, 0))) {
        puts("not analysed: the level has too many states");
        return 0;
    }
    if (report.cost != MAZE3_UNREACHABLE)
        printf("best routes: %llu%s, ", (unsigned long long)report.optimal_routes,
               report.optimal_routes == 1            ? " (unique)"
               : report.optimal_routes == UINT64_MAX ? " or more"
                                                     : "");
    printf("positions: %u, soft-locks: %u\n", report.positions, report.soft_locks);
    return 1;
}

static void report(const maze3_board *board, const maze3_query *query, const char *text) {
    uint32_t rows, cols, gems, layers = 0;
    check(maze3_board_size(board, &rows, &cols));
    check(maze3_board_gems(board, &gems));
    if (query->start.row == MAZE3_NOWHERE) fail("no start: none of the %u rows has an S", rows);
    if (!query->goal_count && !gems) fail("no hole: none of the %u rows has a G, F or gem", rows);

    maze3_solver *solver = present(maze3_solver_new());
    if (print_route(solver, board, *query)) layers |= MAZE3_DRAW_ROUTE;
    if (print_analysis(solver, board, query)) layers |= MAZE3_DRAW_SOFT_LOCKS;
    const size_t capacity = (size_t)rows * (cols + 1) + 1;
    char *picture = present(malloc(capacity));
    check(maze3_solver_draw(solver, board, query, layers, picture, capacity, NULL));
    restore_characters(picture, text);
    printf("\n%s", picture);
    free(picture);
    maze3_solver_free(solver);
}

static uint32_t edge_named(const char *name) {
    if (!strcmp(name, "fall")) return MAZE3_EDGE_FALL;
    if (!strcmp(name, "wrap")) return MAZE3_EDGE_WRAP;
    if (strcmp(name, "wall")) fail("--edge is wall, fall or wrap, not '%s'", name);
    return MAZE3_EDGE_WALL;
}

static void add_walls(const char *characters) {
    for (; *characters; characters++) {
        if (*characters <= ' ' || *characters > '~') fail("--wall takes visible ASCII characters");
        is_extra_wall[(int)*characters] = 1;
    }
}

int main(int argc, char **argv) {
    uint32_t cost_rule = 0, goal_rule = 0, edge = 0; /* 0 leaves it to the file */
    uint32_t move_rule = MAZE3_INHERIT, win_rule = MAZE3_INHERIT;
    const char *path = NULL;
    for (int i = 1; i < argc; i++) {
        if (!strcmp(argv[i], "--help")) return fputs(USAGE, stdout) < 0;
        else if (!strcmp(argv[i], "--moves")) cost_rule = MAZE3_COST_MOVES;
        else if (!strcmp(argv[i], "--rest")) goal_rule = MAZE3_GOAL_REST;
        else if (!strcmp(argv[i], "--tilt")) move_rule = MAZE3_MOVE_TILT;
        else if (!strcmp(argv[i], "--any")) win_rule = MAZE3_WIN_ANY;
        else if (!strcmp(argv[i], "--edge") && i + 1 < argc) edge = edge_named(argv[++i]);
        else if (!strcmp(argv[i], "--wall") && i + 1 < argc) add_walls(argv[++i]);
        else if (!path && strncmp(argv[i], "--", 2)) path = argv[i];
        else fail("unexpected or incomplete argument '%s'\n%s", argv[i], USAGE);
    }

    const int from_file = path && strcmp(path, "-");
    source = from_file ? path : "standard input";
    FILE *file = from_file ? fopen(path, "rb") : stdin;
    if (!file) fail("%s", strerror(errno));
    size_t length;
    char *text = read_all(file, &length);
    fclose(file);

    maze3_board *board = present(maze3_board_new());
    maze3_query query;
    read_level(board, text, length);
    if (edge) check(maze3_board_set_edge(board, edge));
    check(maze3_board_set_ball_rules(board, move_rule, win_rule));
    check(maze3_board_query(board, &query));
    if (goal_rule) query.goal_rule = goal_rule;
    if (cost_rule) query.cost_rule = cost_rule;
    report(board, &query, text);
    maze3_board_free(board);
    free(text);
    return fflush(stdout) != 0;
}
