/* Little Buildings are not played. Their option is known, so that a file that sets it can be read. */
#include "rules/modules.h"

static const TmOption option_values = {.name = "little-buildings",
                                       .choices = (const char *const[]){"1", "1-2-3", NULL}};

const TmModule tm_module_little_buildings = {.options = (const TmOption *const[]){&option_values, NULL}};
