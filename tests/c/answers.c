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

uint64_t load_changing_level(maze3_board *board, uint32_t number) {
    static const maze3_tile things[] = {MAZE3_ITEM_KEY,   MAZE3_TILE_LOCK,         MAZE3_TILE_GATE,
                                        MAZE3_TILE_CRACK, MAZE3_TILE_MIRROR_SLASH, MAZE3_TILE_STOP};
    const uint32_t side = 5 + number % 8, gems = number % 7 * 3;
    uint64_t state = number, hash = 0;
    mix_status(&hash, maze3_board_load_blank(board, side, side));
    for (uint32_t i = 0; i < side * side; i++) {
        const uint32_t roll = below(&state, 100), thing = roll % 6;
        const maze3_tile tile = roll < 12 ? MAZE3_TILE_WALL : roll < 30 && number >> thing & 1 ? things[thing] : 0;
        mix_status(&hash, maze3_board_set(board, i / side, i % side, maze3_tile_flip(tile, below(&state, 8))));
    }
    for (uint32_t gem = 0; gem < gems; gem++) {
        const maze3_cell at = floor_cell(board, &state, &hash);
        mix_status(&hash, maze3_board_set(board, at.row, at.col, MAZE3_ITEM_GEM | MAZE3_TILE_STOP * (gem % 2)));
    }
    const maze3_cell start = floor_cell(board, &state, &hash), goal = floor_cell(board, &state, &hash);
    mix_status(&hash, maze3_board_set(board, start.row, start.col, MAZE3_TILE_ICE));
    mix_status(&hash, maze3_board_set_start(board, start.row, start.col));
    mix_status(&hash, maze3_board_set_goals(board, &goal, gems && number % 5 == 0 ? 0 : 1));
    mix_status(&hash, maze3_board_set_keys(board, number % 2));
    mix_status(&hash, maze3_board_set_edge(board, number % 3 ? MAZE3_EDGE_WALL : MAZE3_EDGE_WRAP));
    const uint32_t rules = below(&state, 4);
    mix_status(&hash, maze3_board_set_rules(board, MAZE3_GOAL_CATCH + rules % 2, MAZE3_COST_CELLS + rules / 2));
    if (number % 4 == 0) mix_status(&hash, maze3_board_link(board, 1, 2, side - 1, 3, MAZE3_PORTAL_ROLL));
    return hash;
}

static void mix_trail(uint64_t *hash, const maze3_step *trail, size_t steps) {
    for (const maze3_step *step = trail; step < trail + steps; step++) {
        mix(hash, (uint64_t)step->at.row << 32 | step->at.col);
        mix(hash, (uint32_t)(uint8_t)step->heading << 16 | (uint32_t)step->how << 8 | step->events);
    }
}

/* All that a board holds, as numbers and as text. The text is left in memory->letters. */
static size_t mix_level(uint64_t *hash, const maze3_board *board, scratch *memory) {
    maze3_link links[8];
    uint32_t rows, cols, edge, keys, gems;
    size_t length;
    mix_status(hash, maze3_board_size(board, &rows, &cols));
    mix_status(hash, maze3_board_tiles(board, memory->tiles, MOST_CELLS));
    for (uint32_t i = 0; i < rows * cols; i++) mix(hash, memory->tiles[i]);
    mix_status(hash, maze3_board_links(board, links, 8, &length));
    for (size_t i = 0; i < length; i++) mix(hash, links[i].to.row << 16 | links[i].to.col << 8 | links[i].portal_rule);
    mix_status(hash, maze3_board_edge(board, &edge));
    mix_status(hash, maze3_board_keys(board, &keys));
    mix_status(hash, maze3_board_gems(board, &gems));
    mix(hash, edge << 16 | keys << 8 | gems);
    mix_status(hash, maze3_board_write(board, memory->letters, MOST_CELLS, &length));
    mix_letters(hash, memory->letters, length);
    return length;
}

/* A limit is reached on every machine or on none, so it is part of the answer. */
static int mix_limited(uint64_t *hash, maze3_status status) {
    mix_status(hash, status == MAZE3_ERR_LIMIT_REACHED ? 2 : status);
    return status >= 0;
}

uint64_t hash_own_questions(const maze3_board *board, maze3_solver *solver, scratch *memory) {
    maze3_board *played = maze3_board_new();
    maze3_query query;
    maze3_report report;
    maze3_outcome outcome;
    uint64_t hash = 0;
    uint32_t par;
    size_t length, steps, loop_start;
    mix_status(&hash, maze3_board_query(board, &query));
    mix_status(&hash, maze3_board_check(board, &query, NULL));
    const maze3_grid lone_tile = {"\1", 1, 1, 1, 1, 1};
    maze3_fault fault;
    mix_status(&hash, maze3_grid_check(&lone_tile, 1, NULL, 0, NULL));
    mix_status(&hash, maze3_board_explain(board, &query, "rx", 2, MAZE3_ERR_BAD_LETTER, &fault));
    mix(&hash, fault.letter);
    mix_status(&hash, maze3_board_lap(board, &query, 'r', memory->trail, MOST_CELLS, &steps, &loop_start));
    mix_trail(&hash, memory->trail + loop_start, steps - loop_start);

    mix_status(&hash, maze3_solver_set_limit(solver, 2000000, MAZE3_DEFAULT_MEMORY_LIMIT));
    if (mix_limited(&hash, maze3_solver_analyze(solver, board, &query, &report, memory->marks, MOST_CELLS))) {
        mix(&hash, report.optimal_routes << 32 | report.positions << 16 | report.soft_locks);
        maze3_report part;
        if (mix_limited(&hash, maze3_solver_analyze_parts(solver, board, &query, MAZE3_PART_DECISIONS, &part, NULL, 0)))
            mix(&hash, (uint64_t)part.decisions << 32 | report.decisions);
        if (mix_limited(&hash, maze3_solver_out_of_reach(solver, board, &query, NULL, 0, &length))) mix(&hash, length);
        const uint32_t layers = MAZE3_DRAW_ROUTE | MAZE3_DRAW_SOFT_LOCKS;
        if (mix_limited(&hash, maze3_solver_draw(solver, board, &query, layers, memory->letters, MOST_CELLS, &length)))
            mix_letters(&hash, memory->letters, length);
    }
    mix_status(&hash, maze3_solver_set_limit(solver, MAZE3_DEFAULT_WORK_LIMIT, MAZE3_DEFAULT_MEMORY_LIMIT));
    mix_status(&hash, maze3_solver_route(solver, board, &query, NULL, 0, &length, &par));
    mix_status(&hash, maze3_solver_last_route(solver, memory->letters, length + 1, NULL));
    mix_letters(&hash, memory->letters, length);
    mix(&hash, par);

    mix_status(&hash, maze3_board_copy(played, board));
    mix_status(&hash, maze3_board_apply(played, &query, memory->letters, length, &outcome, memory->trail,
                                        MOST_CELLS, &steps));
    mix_trail(&hash, memory->trail, steps);
    mix(&hash, (uint64_t)outcome.cells << 16 | outcome.end << 8 | outcome.events);
    length = mix_level(&hash, played, memory);
    mix_status(&hash, maze3_board_read(played, memory->letters, length, NULL, 0, NULL));
    mix_level(&hash, played, memory);
    mix_status(&hash, maze3_board_save(played, memory->marks, MOST_CELLS, &length));
    mix_letters(&hash, (const char *)memory->marks, length);
    mix_status(&hash, maze3_board_clone(played, board));
    mix_status(&hash, maze3_board_restore(played, memory->marks, length));
    mix_status(&hash, maze3_board_game_status(played, &par));
    mix(&hash, par);
    maze3_board_free(played);
    return hash;
}

/* The least work, and the least memory, under which par is found: a bit at a time, from the top. */
static void mix_least_limits(uint64_t *hash, const maze3_board *board, maze3_solver *solver) {
    for (int of_work = 0; of_work < 2; of_work++) {
        uint64_t too_little = 0;
        for (uint64_t bit = 1 << 19; bit; bit /= 2) {
            const uint64_t limit = too_little + bit;
            mix_status(hash, maze3_solver_set_limit(solver, of_work ? limit : UINT64_MAX, of_work ? UINT64_MAX : limit));
            if (!mix_limited(hash, maze3_solver_par(solver, board, NULL))) too_little = limit;
        }
    }
}

/* Even numbers are one player among helpers, and odd ones have the other rules. */
static void mix_several_balls(uint64_t *hash, maze3_board *board, maze3_solver *solver, scratch *memory) {
    for (uint32_t number = 0; number < 16; number++) {
        const uint32_t side = number % 2 ? 5 : 6 + number * 2 / 3;
        uint64_t state = number;
        uint32_t move_rule, win_rule, par;
        maze3_ball balls[MAZE3_MAX_BALLS];
        maze3_query query;
        size_t length, steps;
        mix_status(hash, maze3_board_load_blank(board, side, side));
        for (uint32_t row = 0; row < side; row++) {
            const uint32_t col = below(&state, side);
            const uint8_t role = row == 0 || (row == 1 && number % 2) ? MAZE3_ROLE_PLAYER : MAZE3_ROLE_HELPER;
            const maze3_cell goal = {row, (col + 2) % side};
            mix_status(hash, maze3_board_set(board, row, (col + 1) % side, MAZE3_TILE_WALL));
            if (row < 5) mix_status(hash, maze3_board_place_ball(board, row, col, role, row ? 0 : 'A', NULL));
            if (row == 3) mix_status(hash, maze3_board_set_goals(board, &goal, 1));
        }
        mix_status(hash, maze3_board_remove_ball(board, 'C'));
        mix_status(hash, maze3_board_set_rules(board, MAZE3_GOAL_REST - (number % 3 == 0), MAZE3_COST_MOVES - (number % 6 == 1)));
        mix_status(hash, maze3_board_set_ball_rules(board, MAZE3_MOVE_ONE + (number % 4 == 3), MAZE3_WIN_ALL + number / 8));
        mix_status(hash, maze3_board_ball_rules(board, &move_rule, &win_rule));
        mix_status(hash, maze3_board_query(board, &query));
        mix_status(hash, maze3_solver_set_limit(solver, 5000000, MAZE3_DEFAULT_MEMORY_LIMIT));
        if (!mix_limited(hash, maze3_solver_route(solver, board, &query, memory->letters, MOST_CELLS, &length, &par))) continue;
        mix_letters(hash, memory->letters, length);
        if (number % 5 == 0) mix_least_limits(hash, board, solver);
        mix_status(hash, maze3_board_apply(board, &query, memory->letters, length, NULL, memory->trail, MOST_CELLS, &steps));
        mix_status(hash, maze3_board_balls(board, balls, MAZE3_MAX_BALLS, &length));
        mix(hash, (uint64_t)par << 32 | move_rule << 24 | win_rule << 16 | (uint32_t)balls[0].role << 8 | length);
        mix_trail(hash, memory->trail, steps);
        mix_level(hash, board, memory);
    }
}

/* Levels with walls alone, with turns and portals, with things to take, and with helpers. */
static void mix_generated(uint64_t *hash, maze3_board *board, scratch *memory) {
    static const maze3_piece pieces[] = {{MAZE3_TILE_ARROW_UP, 2}, {MAZE3_TILE_STOP, 2}, {MAZE3_ITEM_GEM, 3},
                                         {MAZE3_ITEM_KEY, 1},      {MAZE3_TILE_LOCK, 1}, {MAZE3_TILE_GATE, 1}};
    maze3_generator *generator = maze3_generator_new();
    for (uint32_t number = 0; number < 9; number++) {
        maze3_request request;
        maze3_progress progress;
        mix_status(hash, maze3_request_init(&request, 8 + number, number == 4 ? 70 : 10, number == 7 ? MAZE3_HARDEST : 12));
        request.seed = number;
        request.pieces = pieces;
        request.piece_count = number % 4 * 2;
        request.portal_pairs = number % 2;
        request.helpers = number / 8 * 2;
        request.budget = 20 * MAZE3_SLICE;
        mix_status(hash, maze3_generator_start(generator, &request, NULL));
        do mix_status(hash, maze3_generator_run(generator, MAZE3_SLICE, &progress));
        while (progress.state == MAZE3_STATE_SEARCHING);
        mix(hash, progress.work << 24 | progress.boards);
        mix_status(hash, maze3_generator_level(generator, board));
        mix_level(hash, board, memory);
        const char *advice;
        mix_status(hash, maze3_generator_advice(generator, &advice));
        mix(hash, (unsigned char)advice[0]);
    }
    maze3_generator_free(generator);
}

uint64_t answers_hash(void) {
    static scratch memory;
    return answers_hash_in(&memory);
}

uint64_t answers_hash_in(scratch *memory) {
    maze3_board *board = maze3_board_new();
    maze3_solver *solver = maze3_solver_new();
    uint64_t hash = maze3_version() != MAZE3_VERSION || !*maze3_status_message(MAZE3_ERR_NO_GOAL);
    for (uint32_t number = 0; number < LEVELS; number++) {
        mix(&hash, load_level(board, number, memory));
        mix(&hash, hash_questions(board, solver, number, memory));
    }
    if (hash != FIXED_BOARDS_HASH) __builtin_trap();
    for (uint32_t number = 0; number < CHANGING_LEVELS; number++) {
        mix(&hash, load_changing_level(board, number));
        mix(&hash, hash_own_questions(board, solver, memory));
        if (number % 3 == 0) mix_least_limits(&hash, board, solver);
    }
    mix_several_balls(&hash, board, solver, memory);
    mix_generated(&hash, board, memory);
    maze3_solver_free(solver);
    maze3_board_free(board);
    return hash;
}
