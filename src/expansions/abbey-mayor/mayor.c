/* The mayor: a follower for cities, as strong as the city has pennants. */
#include "expansions/abbey-mayor/abbey-mayor.h"

static const TmFigureType mayor = {
    .name = "mayor",
    .count = TM_FIGURE_COUNT("mayors", 1),
    .follower = TRUE,
    .strength = 1,
    .strength_symbol = "pennant",
    .strength_rule = "mayor.strength",
    .terrains = (const char *const[]){"city", NULL},
    .terrain_rule = "mayor.city-only",
};

const TmModule tm_module_mayor = {.name = "mayor",
                                  .figures = (const TmFigureType *const[]){&mayor, NULL},
                                  .hooks = {.sight = tm_module_sees_features}};
