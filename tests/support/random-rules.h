/* Tile sets with random rules, made from the grammar's table, so that a new row is tried without more ado. */
#pragma once

#include "base/random.h"

/* The text of a set without errors, whose id is "random". */
char *tm_test_random_set(TmRandom *random);
/* Likewise, with a rule for each line of any text, or none if the reader refuses it. A line always gives the
 * same draws, so a fuzzer that changes one keeps the other rules. */
char *tm_test_set_from_lines(const char *lines);
