/* The application: its actions, shortcuts and style. Each launch is a process of its own. */
#pragma once

GtkApplication *tm_application_new(void);
