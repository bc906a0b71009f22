/* A named value that a file may set: a rule option, or a setting of a player or a position. */
#pragma once

#include "engine/types.h"

#define TM_MAX_OPTION_NUMBERS 3

typedef struct {
    const char *name;
    const char *const
        *choices; /* Keywords, the default first, whose index is the value; or NULL for numbers */
    guint n_numbers;
    int min, max;
    int defaults[TM_MAX_OPTION_NUMBERS];
} TmOption;

typedef struct {
    const TmOption *option;
    int values[TM_MAX_OPTION_NUMBERS];
} TmOptionValue;

/* The values of a yes-or-no option, by its default. */
#define TM_YES_OR_NO ((const char *const[]){"yes", "no", NULL})
#define TM_NO_OR_YES ((const char *const[]){"no", "yes", NULL})

/* Reads "adjacent" or "3 1 4", in any letter case. Returns FALSE if the option has no such value. */
gboolean tm_option_parse(const TmOption *option, const char *text, TmOptionValue *value);
char *tm_option_format(const TmOptionValue *value);
