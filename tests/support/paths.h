/* Where tests find their input files. */
#pragma once

#include <glib.h>

/* The path of a file or folder in the source tree. */
char *tm_test_source_path(const char *relative);

/* The path of a file or folder under the optional `shared` folder beside the source tree. When it is absent,
 * marks the test as skipped and returns NULL. */
char *tm_test_shared_path(const char *relative);

/* The sorted paths of the files in `folder` whose names end in `suffix`. */
GStrv tm_test_list_files(const char *folder, const char *suffix);
