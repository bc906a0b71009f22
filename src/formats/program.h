/* Where the running program is, so that it finds its files in a build folder or a moved installation. */
#pragma once

#include <glib.h>

/* `name` is argv[0]. Call it first in main(), before the working folder can change. */
void tm_program_init(const char *name);

/* The folder `built` beside the program, or else `installed` under its prefix, or NULL if neither exists. */
char *tm_program_find_folder(const char *built, const char *installed);
