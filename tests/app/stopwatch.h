/* Timing for the window's benchmarks, in milliseconds. */
#pragma once

#include <gtk/gtk.h>

double tm_bench_since(gint64 start);
/* Waits long enough that the next frame need not wait for its turn, and gives the time. */
gint64 tm_bench_rest(void);
/* Waits until the X server has the next frame, without what the main loop may do after it. */
double tm_bench_until_drawn(GtkWindow *window, gint64 start);

void tm_bench_add_time(GArray *times, double time);
/* Prints a summary, empties the list, and gives the median. */
double tm_bench_report(const char *what, GArray *times);
