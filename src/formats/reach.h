/* The files that a scenario or a course names. Any of them may be opened. But one outside its folder may be a
 * private file that a stranger has guessed at, so it goes into an export only if the user says so. */
#pragma once

#include "base/problem.h"
#include "scenario/course.h"

/* The canonical path of a file as it is `written` in the file `source`, which may be NULL. */
char *tm_reach_path(const char *written, const char *source);

/* Fails for a path such as \\host\share, which Windows would fetch over the network. */
gboolean tm_reach_check_local(const char *written, GError **error);

/* The files, with links followed, that it takes in from outside its own folder. Those in the folder `also`,
 * which may be NULL, do not count. A scenario without a file is the user's own, and has none. */
GStrv tm_scenario_outside_files(const TmScenario *scenario, const char *also);
/* Its lessons and their sets, measured against the course's folder. */
GStrv tm_course_outside_files(const TmCourse *course);
