/* The files opened lately, kept in the desktop's own list. GtkRecentManager says when it changes. */
#pragma once

#include <glib.h>

void tm_recent_add(const char *path);
/* The paths of the latest few that still exist, newest first. */
GStrv tm_recent_list(void);
