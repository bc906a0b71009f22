/* What an <expect> compares, in the notation of files. */
#pragma once

#include "scenario/scenario.h"

/* The values of `plague`, NULL-terminated. */
extern const char *const tm_plague_state_names[];

/* Whether the field is compared, rather than saying whom or what the others are about. */
gboolean tm_expect_compares(TmExpectField field);
/* The field as it is written, and as the game has it, in forms that are equal if the check holds. */
char *tm_expect_wanted(const TmNode *expect, TmExpectField field);
char *tm_expect_actual(const TmNode *expect, TmExpectField field, const TmScenario *scenario,
                       const TmGame *game);
/* How many of the token the check's player holds. */
int tm_expect_holding(const TmNode *expect, const char *token, const TmScenario *scenario,
                      const TmGame *game);
/* A translated sentence for a check that fails. */
char *tm_expect_describe(const TmNode *expect, TmExpectField field, const char *wanted, const char *actual);
