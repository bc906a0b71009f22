/* A formula in plain words, translated. `set` supplies the designer's titles, and may be NULL. */
#pragma once

#include "tiles/tileset.h"

/* "1 for each tile plus 2 for each deer" */
char *tm_formula_describe_amount(const TmTileSet *set, const TmFormula *formula);
/* Likewise, but "2 points for each coin". */
char *tm_formula_describe_points(const TmTileSet *set, const TmFormula *formula);
/* "the number of wells" */
char *tm_formula_describe_number(const TmTileSet *set, const TmFormula *formula);
/* "it has at least one inn and it is completed" */
char *tm_formula_describe_condition(const TmTileSet *set, const TmFormula *formula);
/* So many of a thing: "2 keys", or "1 key for each tile". A plain number loses its sign. */
char *tm_formula_describe_things(const TmTileSet *set, const TmFormula *formula, const char *one,
                                 const char *several);
