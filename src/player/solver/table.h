/* What searches have learnt about positions. It has a fixed size, forgets when it must, and is shared by all
 * threads. */
#pragma once

#include <glib.h>

typedef struct TmSolverTable TmSolverTable;

typedef struct {
    double lower, upper; /* The value lies between them */
    guint16 depth;       /* Of the whole search that found this; 0 in an empty slot */
    guint16 best;        /* The key of the best action, or 0 */
} TmKnown;

/* With 2 to this power slots, up to 256 MB of them. */
TmSolverTable *tm_table_new(guint bits);
/* Forgets all, and keeps room for one entry. */
void tm_table_shrink(TmSolverTable *table);
void tm_table_free(TmSolverTable *table);

gboolean tm_table_find(TmSolverTable *table, guint64 key, TmKnown *known);
/* Adds to what is known at the same depth, and replaces anything else. */
void tm_table_store(TmSolverTable *table, guint64 key, TmKnown known);
