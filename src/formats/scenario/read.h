/* Reading scenarios. Every problem found is added to `problems`, which may be NULL. */
#pragma once

#include "formats/xml/tree.h"
#include "scenario/scenario.h"

#define TM_SCENARIO_FORMAT 1
#define TM_MAX_TURNS 200000
#define TM_MAX_PILE_TILES 200000
#define TM_MAX_VARIATION_DEPTH 100
#define TM_MAX_TRIED_TILES                                                          \
    200000000 /* Each variation, <refused> and <quiz> counts the tiles on its board \
               */
#define TM_MAX_USES 100
#define TM_MAX_SCORE 1000000

/* Finds the set of a <use file>, so that one that is open in an editor can stand in for the file. */
typedef struct {
    /* Gives a new reference, or NULL after adding to `problems`. `path` is canonical. */
    TmTileSet *(*load)(const char *path, TmProblems *problems, gpointer data);
    gpointer data;
} TmSetLoader;

/* These give NULL only if the text is not well-formed, passes a limit, or is not a scenario that this version
 * reads. Otherwise they give all that could be understood, marked `flawed` where there was an error.
 * `file` names the text in problems, and its folder is where <use file> looks; it may be NULL. Without a
 * `loader`, sets are read from disk. */
TmScenario *tm_scenario_read_text(const char *text, const char *file, const TmSetLoader *loader,
                                  TmProblems *problems);

/* The same in two steps, for an editor that keeps the tree. The second always gives a scenario. */
TmXmlDocument *tm_scenario_parse(const char *text, const char *file, TmProblems *problems);
TmScenario *tm_scenario_read_document(const TmXmlDocument *document, const TmSetLoader *loader);
