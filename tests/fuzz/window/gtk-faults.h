/* The warnings and leaks that are GTK's own. The leak checker sees too few of GTK's frames to suppress a leak
 * by name, so each is told by its object. */
#pragma once

void tm_overlook_gtk_faults(void);
