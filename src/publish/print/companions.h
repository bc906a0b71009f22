/* The scenarios that go with a set. */
#pragma once

#include "formats/scenario/read.h"

/* Those in the folder of the set's file, or one level below, that have a <use file> for it. The paths are
 * canonical and sorted. Links are not followed. */
GStrv tm_find_companions(const char *set_path);
/* Those, and the courses there that have one of them as a lesson. */
GStrv tm_find_companions_and_courses(const char *set_path);

/* The courses in a scenario's folder, or the one above, that have it as a lesson. */
GStrv tm_find_courses(const char *scenario_path);

/* A set as it is seen, which may be newer than its file. */
typedef struct {
    TmTileSet *set;
    const char *file;
} TmSeenSet;

/* Gives that set for its file, and reads any other. It borrows `seen`. */
TmSetLoader tm_seen_set_loader(TmSeenSet *seen);

/* The ids of the built-in scenarios that use a built-in set. */
GStrv tm_find_builtin_companions(const char *set_id);

/* What a scenario's text has in each <use> for that attribute, as written. */
GStrv tm_scenario_text_uses(const char *text, const char *attribute);
