/* What the scenario tests share. */
#pragma once

#include "formats/scenario/edit.h"
#include "scenario/timeline.h"

/* The start of a scenario with the base game and Abbey & Mayor, for Red and Blue. It takes one line. */
#define HEAD                                                                         \
    "<scenario format='1'><use tileset='base'/><use tileset='abbey-mayor'/><player " \
    "color='red'/><player color='blue'/>\n"
#define PLAY(turns) HEAD "<play>" turns "</play></scenario>"

/* These fail the test if the reader reports an error. */
TmScenario *fixture_read(const char *text);
TmTimeline *fixture_play(const char *text);

/* The findings, one to a line, as "3: deploy.occupied" or "3: The message." */
char *fixture_findings(const TmTimeline *timeline);
/* Fails the test, with the findings, unless the timeline is in order. */
void fixture_assert_ok(const TmTimeline *timeline);
/* The steps of a line, as "opening tile.draw tile.place refused note illegal". */
char *fixture_steps(const TmLine *line);

/* Applies the edit to `*text` and frees it, after checking that the new text reads as the draft. */
void fixture_commit(TmScenarioEdit *edit, char **text);

#define assert_owned_string(actual, expected)   \
    G_STMT_START                                \
    {                                           \
        g_autofree char *owned = (actual);      \
        g_assert_cmpstr(owned, ==, (expected)); \
    }                                           \
    G_STMT_END

void fixture_assert_contains(const char *text, const char *part);
