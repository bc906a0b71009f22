/* The application: its actions, shortcuts and style. Each launch is a process of its own. */
#pragma once

#include <adwaita.h>

/* Where templates, icons and styles are among the resources. */
#define TM_RESOURCE(name) "/org/tilemoot/Tilemoot/" name

GtkApplication *tm_application_new(void);
