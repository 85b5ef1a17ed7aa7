/* Hashes maze3's answers on a fixed set of levels, calling every export. It needs no C library,
 * so that it builds for every target. */
#ifndef ANSWERS_H
#define ANSWERS_H

#include <maze3.h>

/* The answers on boards that do not change, which are as release 0.1 gave them. Never edit it. */
#define FIXED_BOARDS_HASH 0x4bd2dac910577223ull

/* Those and all the rest. It covers where limits are reached and what the generator makes, so a
 * change to either needs a new value, which hash.c prints. */
#define ANSWERS_HASH 0xa2b79629f6d8b7efull

enum { LEVELS = 180, CHANGING_LEVELS = 64, MOST_CELLS = 150 * 150 };

/* One thread's buffers. */
typedef struct {
    int walls[MOST_CELLS];
    maze3_tile tiles[MOST_CELLS];
    uint32_t costs[MOST_CELLS];
    char letters[MOST_CELLS];
    uint8_t marks[MOST_CELLS];
    maze3_step trail[4 * MOST_CELLS];
} scratch;

/* Loads level `number`, and hashes what the one-call functions say of its walls. */
uint64_t load_level(maze3_board *board, uint32_t number, scratch *memory);

/* Hashes every question under every rule, from a start that `seed` picks. */
uint64_t hash_questions(const maze3_board *board, maze3_solver *solver, uint32_t seed, scratch *memory);

/* Loads whole level `number`, with up to 18 gems and the other things that its bits pick. */
uint64_t load_changing_level(maze3_board *board, uint32_t number);

/* Hashes the answers to a level's own query, and a copy of the level after its route is played. */
uint64_t hash_own_questions(const maze3_board *board, maze3_solver *solver, scratch *memory);

uint64_t answers_hash(void);

/* The same, in buffers that need not be initialised. */
uint64_t answers_hash_in(scratch *memory);

#endif
