/* The application: its actions, shortcuts and style. Each launch is a process of its own. */
#pragma once

#include <gtk/gtk.h>

GtkApplication *tm_application_new(void);
