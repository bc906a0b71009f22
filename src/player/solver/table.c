#include "player/solver/table.h"

#define MAX_BITS 23

/* A thread that finds a slot busy does without it. */
typedef struct {
    guint64 key;
    double lower, upper;
    guint16 depth, best;
    gint busy;
} Slot;

struct TmSolverTable {
    guint64 mask;
    Slot *slots;
};

TmSolverTable *tm_table_new(guint bits)
{
    TmSolverTable *table = g_new(TmSolverTable, 1);
    table->mask = ((guint64)1 << MIN(bits, MAX_BITS)) - 1;
    table->slots = g_new0(Slot, table->mask + 1);
    return table;
}

void tm_table_shrink(TmSolverTable *table)
{
    g_free(table->slots);
    table->mask = 0;
    table->slots = g_new0(Slot, 1);
}

void tm_table_free(TmSolverTable *table)
{
    g_free(table->slots);
    g_free(table);
}

static Slot *take_slot(TmSolverTable *table, guint64 key)
{
    Slot *slot = &table->slots[key & table->mask];
    return g_atomic_int_compare_and_exchange(&slot->busy, 0, 1) ? slot : NULL;
}

gboolean tm_table_find(TmSolverTable *table, guint64 key, TmKnown *known)
{
    Slot *slot = take_slot(table, key);
    if (!slot)
        return FALSE;
    gboolean found = slot->key == key && slot->depth > 0;
    if (found)
        *known = (TmKnown){slot->lower, slot->upper, slot->depth, slot->best};
    g_atomic_int_set(&slot->busy, 0);
    return found;
}

void tm_table_store(TmSolverTable *table, guint64 key, TmKnown known)
{
    Slot *slot = take_slot(table, key);
    if (!slot)
        return;
    gboolean adds = slot->key == key && slot->depth == known.depth;
    slot->lower = adds ? MAX(slot->lower, known.lower) : known.lower;
    slot->upper = adds ? MIN(slot->upper, known.upper) : known.upper;
    if (known.best || slot->key != key)
        slot->best = known.best;
    slot->key = key;
    slot->depth = known.depth;
    g_atomic_int_set(&slot->busy, 0);
}
