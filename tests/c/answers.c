#include "answers.h"

static uint32_t below(uint64_t *state, uint32_t bound) {
    *state = *state * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)(*state >> 33) % bound;
}

static void mix(uint64_t *hash, uint64_t value) {
    *hash = (*hash ^ value) * 0x100000001b3u;
    *hash ^= *hash >> 29;
}

/* A valid call must never fail. */
static void mix_status(uint64_t *hash, maze3_status status) {
    if (status < 0) __builtin_trap();
    mix(hash, (uint64_t)status);
}

static void mix_letters(uint64_t *hash, const char *letters, size_t count) {
    for (size_t i = 0; i < count; i++) mix(hash, (uint8_t)letters[i]);
}

static maze3_cell floor_cell(const maze3_board *board, uint64_t *state, uint64_t *hash) {
    uint32_t rows, cols;
    mix_status(hash, maze3_board_size(board, &rows, &cols));
    for (;;) {
        maze3_cell cell;
        maze3_tile tile;
        cell.row = below(state, rows);
        cell.col = below(state, cols);
        mix_status(hash, maze3_board_get(board, cell.row, cell.col, &tile));
        tile &= MAZE3_TILE_KIND_MASK;
        if (tile != MAZE3_TILE_WALL && tile != MAZE3_TILE_PIT) return cell;
    }
}

uint64_t load_level(maze3_board *board, uint32_t number, scratch *memory) {
    static const uint32_t sides[] = {3, 9, 16, 21, 32, 40, 48, 57, 64, 65, 100, 150};
    /* Levels have walls alone, or what bit planes know, or everything. */
    const uint32_t richness = number % 3, cols = sides[number / 3 % 12];
    uint64_t state = number, hash = 0;
    const uint32_t rows = cols - below(&state, cols / 2);
    for (uint32_t i = 0; i < rows * cols; i++) {
        const uint32_t roll = below(&state, 100);
        maze3_tile tile = i > 0 && roll < 14;
        if (richness && i > 0 && roll >= 95)
            tile = (maze3_tile)(MAZE3_TILE_STOP + below(&state, richness == 1 ? 2 : 8));
        if (richness && roll == 50) tile = (maze3_tile)(MAZE3_NO_EXIT_BOTTOM << below(&state, 8));
        memory->tiles[i] = tile;
        memory->walls[i] = tile == MAZE3_TILE_WALL;
    }

    const maze3_grid walls = {memory->walls, rows, cols, sizeof(int), (ptrdiff_t)(cols * sizeof(int)),
                              sizeof(int)};
    mix_status(&hash, maze3_board_load_walls(board, &walls));
    const maze3_cell ball = floor_cell(board, &state, &hash), hole = floor_cell(board, &state, &hash);
    const size_t capacity = maze3_answer_capacity(rows, cols);
    size_t length;
    uint32_t cells;
    mix_status(&hash, maze3_solve(memory->walls, rows, cols, ball.row, ball.col, hole.row, hole.col,
                                  memory->letters, capacity, &length));
    mix_letters(&hash, memory->letters, length);
    mix_status(&hash, maze3_stop_distance(memory->walls, rows, cols, ball.row, ball.col, hole.row, hole.col,
                                          &cells));
    mix(&hash, cells);

    const maze3_grid tiles = {memory->tiles, rows, cols, 2, (ptrdiff_t)cols * 2, 2};
    mix_status(&hash, maze3_board_load_tiles(board, &tiles, NULL, 0));
    mix_status(&hash, maze3_board_set(board, rows - 1, cols - 1, MAZE3_TILE_WALL));
    mix_status(&hash, maze3_board_set_edge(board, MAZE3_EDGE_WALL + below(&state, richness + 1)));
    for (uint32_t link = 0; richness == 2 && link < cols; link++) {
        const maze3_cell from = floor_cell(board, &state, &hash), to = floor_cell(board, &state, &hash);
        mix_status(&hash,
                   maze3_board_link(board, from.row, from.col, to.row, to.col, MAZE3_PORTAL_ROLL + link % 2));
        mix_status(&hash, maze3_board_unlink(board, to.row, to.col));
    }
    return hash;
}

static void mix_tables(uint64_t *hash, const maze3_board *board, maze3_solver *solver,
                       const maze3_query *query, scratch *memory) {
    uint32_t rows, cols;
    maze3_report report;
    mix_status(hash, maze3_board_size(board, &rows, &cols));
    const size_t cells = rows * cols;
    mix_status(hash, maze3_solver_costs_from_start(solver, board, query, memory->costs, cells));
    for (size_t i = 0; i < cells; i++) mix(hash, memory->costs[i]);
    mix_status(hash, maze3_solver_costs_to_goal(solver, board, query, memory->costs, memory->letters, cells));
    mix_status(hash, maze3_solver_analyze(solver, board, query, &report, memory->marks, cells));
    for (size_t i = 0; i < cells; i++) mix(hash, (uint64_t)memory->costs[i] << 8 | memory->marks[i]);
    mix_letters(hash, memory->letters, cells);
    mix(hash, report.optimal_routes);
    mix(hash, (uint64_t)report.positions << 32 | report.soft_locks);
}

uint64_t hash_questions(const maze3_board *board, maze3_solver *solver, uint32_t seed, scratch *memory) {
    uint64_t state = seed, hash = 0;
    const maze3_cell start = floor_cell(board, &state, &hash);
    maze3_cell goals[2];
    for (int i = 0; i < 2; i++) goals[i] = floor_cell(board, &state, &hash);
    for (uint32_t rules = 0; rules < 4; rules++) {
        const maze3_query query = {start, goals, seed % 4 ? 1u : 2u, MAZE3_GOAL_CATCH + rules % 2,
                                   MAZE3_COST_CELLS + rules / 2};
        maze3_outcome outcome;
        size_t length, steps;
        uint32_t cost;
        mix_status(&hash,
                   maze3_solver_route(solver, board, &query, memory->letters, MOST_CELLS, &length, &cost));
        mix_letters(&hash, memory->letters, length);
        mix_status(&hash, maze3_board_play(board, &query, memory->letters, length, &outcome, memory->trail,
                                           4 * MOST_CELLS, &steps));
        mix(&hash, (uint64_t)cost << 32 | outcome.cells << 4 | outcome.end);
        for (const maze3_step *step = memory->trail; step < memory->trail + steps; step++)
            mix(&hash,
                (uint64_t)step->at.row << 32 | step->at.col << 16 | (uint8_t)step->heading << 8 | step->how);
        mix_tables(&hash, board, solver, &query, memory);
    }
    return hash;
}

uint64_t answers_hash(void) {
    static scratch memory;
    maze3_board *board = maze3_board_new();
    maze3_solver *solver = maze3_solver_new();
    uint64_t hash = maze3_version() != MAZE3_VERSION || !*maze3_status_message(MAZE3_ERR_NO_GOAL);
    for (uint32_t number = 0; number < LEVELS; number++) {
        mix(&hash, load_level(board, number, &memory));
        mix(&hash, hash_questions(board, solver, number, &memory));
    }
    maze3_solver_free(solver);
    maze3_board_free(board);
    return hash;
}
