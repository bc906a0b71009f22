/* The one parallel loop. */
#pragma once

#include <glib.h>

#define TM_MAX_THREADS 256

/* Does one item. `thread` counts from 0, for memory that each keeps to itself. FALSE ends the loop. */
typedef gboolean (*TmParallelWork)(guint64 index, guint thread, gpointer data);

/* How many threads a loop uses at most: `wanted`, or for 0 one a core. */
guint tm_parallel_threads(guint wanted);

/* Hands out the indexes below `count` in order, and returns when all that were begun are done. So a loop that
 * ends early has done all indexes up to some point, and none after. The caller's thread is thread 0. */
void tm_parallel_for(guint64 count, guint threads, TmParallelWork work, gpointer data);
