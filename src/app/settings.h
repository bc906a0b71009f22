/* The user's settings. Their keys are in the schema in ui/desktop. */
#pragma once

#include <gio/gio.h>

/* For a registered application. NULL if the schema is not to be found, and then nothing is remembered. */
GSettings *tm_settings_new(GApplication *application);
