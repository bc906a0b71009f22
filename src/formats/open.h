/* Opening whatever the user names: a tile set, a scenario, a course or a saved game. */
#pragma once

#include "formats/course/read.h"
#include "formats/file.h"
#include "formats/jcz/read.h"
#include "formats/scenario/read.h"

/* Exactly one of `set`, `course` and `scenario` is given. */
typedef struct {
    TmFileKind kind;
    char *text; /* As it was read, in UTF-8 */
    TmTileSet *set;
    TmCourse *course;
    TmScenario *scenario; /* It may be flawed: see formats/scenario/read.h */
    GArray *assertions;   /* Of TmAssertion; empty but for a saved game */
} TmOpened;

/* `name` is a built-in tile set's id, or else a path, or else a built-in scenario's id. What a file holds is
 * told from its text, not its name. Gives NULL, and adds to `problems`, if nothing usable could be read. */
TmOpened *tm_open(const char *name, TmProblems *problems);
void tm_opened_free(TmOpened *opened);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmOpened, tm_opened_free)

/* For text that is already in hand, and is to be a scenario or a saved game. For any other kind, a problem
 * says what it is instead. `file` and `loader` are as for tm_scenario_read_text(). */
TmScenario *tm_open_scenario_text(const char *text, const char *file, const TmSetLoader *loader,
                                  TmProblems *problems);
