/* How the shipped puzzles have gone, kept in the user's folder. */
#pragma once

#include <glib.h>

typedef enum {
    TM_PUZZLE_UNTRIED,
    TM_PUZZLE_FAILED, /* With a wrong move, or by asking for the answer */
    TM_PUZZLE_SOLVED,
} TmPuzzleRecord;

TmPuzzleRecord tm_puzzle_record(const char *id);
void tm_puzzle_set_record(const char *id, TmPuzzleRecord record);
/* The next after it that is not solved, going round to those that were failed. If all are solved, the very
 * next, and after the last NULL. */
char *tm_puzzle_next_id(const char *id);
