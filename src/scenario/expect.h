/* What an <expect> compares, in the notation of files. */
#pragma once

#include "scenario/scenario.h"

/* Whether the field is compared, rather than saying whom or what the others are about. */
gboolean tm_expect_compares(TmExpectField field);
/* The field as it is written, and as the game has it, in forms that are equal if the check holds. */
char *tm_expect_wanted(const TmNode *expect, TmExpectField field);
char *tm_expect_actual(const TmNode *expect, TmExpectField field, const TmScenario *scenario,
                       const TmGame *game);
/* The same for one of its `values`, and a translated sentence if they differ. */
char *tm_expect_value_wanted(const TmWrittenValue *value);
char *tm_expect_value_actual(const TmNode *expect, const TmWrittenValue *value, const TmScenario *scenario,
                             const TmGame *game);
char *tm_expect_value_describe(const TmNode *expect, const TmWrittenValue *value, const char *wanted,
                               const char *actual);
/* What the value is about: TM_EXPECT_PLAYER, TM_EXPECT_AT, or for the table TM_N_EXPECT_FIELDS. The check may
 * lack that attribute, and is then wrong. */
TmExpectField tm_expect_value_subject(const TmNode *expect, const TmComponent *component);
/* Whether all of its `values` hold. */
gboolean tm_expect_values_hold(const TmNode *expect, const TmScenario *scenario, const TmGame *game);
/* A translated sentence for a check that fails. */
char *tm_expect_describe(const TmNode *expect, TmExpectField field, const char *wanted, const char *actual);
