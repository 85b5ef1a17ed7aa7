/* Loads, uses and unloads the library as an editor's hot reload does: reload LIBRARY */
#define _GNU_SOURCE
#include "check.h"
#include <dlfcn.h>
#include <malloc.h>
#include <maze3.h>
#include <string.h>

static void *library;

#define CALL(name) (__extension__(__typeof__(&name)) dlsym(library, #name))

static void use_once(const char *path) {
    static const int grid[100 * 100];
    const maze3_grid view = {grid, 100, 100, sizeof(int), 100 * sizeof(int), sizeof(int)};
    const maze3_cell goal = {99, 99};
    const maze3_query query = {{0, 0}, &goal, 1, MAZE3_GOAL_CATCH, MAZE3_COST_MOVES};
    maze3_report report;
    char route[16];
    CHECK(library = dlopen(path, RTLD_NOW));
    for (size_t side = 10; side <= 100; side += 90) {
        CHECK(CALL(maze3_solve)(grid, side, side, 0, 0, side - 1, side - 1, route, sizeof route, NULL) ==
              MAZE3_OK);
        CHECK(!strcmp(route, "dr"));
    }
    maze3_board *board = CALL(maze3_board_new)();
    maze3_solver *solver = CALL(maze3_solver_new)();
    CHECK(CALL(maze3_board_load_walls)(board, &view) == MAZE3_OK);
    CHECK(CALL(maze3_board_link)(board, 5, 5, 6, 6, MAZE3_PORTAL_ROLL) == MAZE3_OK);
    CHECK(CALL(maze3_solver_analyze)(solver, board, &query, &report, NULL, 0) == MAZE3_OK &&
          report.optimal_routes == 2);
    CALL(maze3_solver_free)(solver);
    CALL(maze3_board_free)(board);
    CHECK(dlclose(library) == 0);
}

/* Counts the lines of a file that have `word`. */
static int lines_with(const char *path, const char *word) {
    char line[4096];
    int count = 0;
    FILE *file = fopen(path, "r");
    CHECK(file);
    while (fgets(line, sizeof line, file)) count += strstr(line, word) != NULL;
    fclose(file);
    return count;
}

int main(int argc, char **argv) {
    CHECK(argc == 2);
    /* The C library's own caches fill first. */
    for (int round = 0; round < 20; round++) use_once(argv[1]);
    const int mappings = lines_with("/proc/self/maps", "");
    const size_t heap = mallinfo2().uordblks;
    for (int round = 0; round < 1000; round++) use_once(argv[1]);
    CHECK(lines_with("/proc/self/maps", "libmaze3") == 0);
    CHECK(lines_with("/proc/self/maps", "") == mappings);
    CHECK(mallinfo2().uordblks < heap + 4096);
    return 0;
}
