/* Tile sets with random rules, made from the grammar's table, so that a new row is tried without more ado. */
#pragma once

#include "base/random.h"

/* The text of a set without errors, whose id is "random". */
char *tm_test_random_set(TmRandom *random);
