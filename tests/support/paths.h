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

/* Removes a file, or a folder with all that is in it. Links are not followed. */
void tm_test_remove_tree(const char *path);

/* An empty folder for the running test, removed when that test ends. G_TEST_OPTION_ISOLATE_DIRS would leak.
 */
const char *tm_test_folder(void);
