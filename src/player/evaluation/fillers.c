#include "player/evaluation/fillers.h"

#define TABLE_BITS 12
#define TABLE_SIZE (1 << TABLE_BITS)

/* A kind of tile that fits, and what it can do in some rotation. */
typedef struct {
    TmTileKind kind;
    bool ends, joins;
} Filler;

/* Which kinds suit a rim never changes. How many are left is counted again for each pile. */
typedef struct {
    guint64 key, pile;
    guint first, n_kinds;
    TmFillerCount count;
} Entry;

struct TmFillerTable {
    const TmRuleset *rules;
    guint32 *pile_counts;
    guint64 pile;  /* Goes up whenever they change */
    GArray *kinds; /* Of Filler */
    guint n_entries;
    Entry entries[TABLE_SIZE];
};

TmFillers *tm_fillers_new(const TmGame *game)
{
    TmFillers *fillers = g_new0(TmFillers, 1);
    TmFillerTable *table = fillers->table = g_new0(TmFillerTable, 1);
    table->rules = game->rules;
    table->pile_counts = g_new0(guint32, game->rules->n_set_tiles + 1);
    table->kinds = g_array_new(FALSE, FALSE, sizeof(Filler));
    fillers->pile_size = G_MAXUINT;
    return fillers;
}

void tm_fillers_free(TmFillers *fillers)
{
    g_free(fillers->table->pile_counts);
    g_array_unref(fillers->table->kinds);
    g_free(fillers->table);
    g_free(fillers);
}

/* The hypergeometric chance that none of so many tiles is among a player's draws, tile by tile. */
static void work_out_chances(TmFillers *fillers, guint n_players)
{
    float pile = (float)fillers->pile_size;
    float share = 1.0F / (float)n_players;
    float missed[2] = {1, 1};
    float all_to_others = 1 - share;
    for (guint tiles = 0; tiles <= TM_MANY_FILLERS; tiles++) {
        float early = 1 - (1 - all_to_others) / (share * (float)(tiles + 1));
        fillers->chances[tiles] = (TmFillChance){{1 - missed[0], 1 - missed[1]}, early};
        all_to_others *= 1 - share;
        float left = pile - (float)tiles;
        for (guint more = 0; more < 2 && left > 0; more++)
            missed[more] *= MAX(left - (float)(fillers->draws + more), 0) / left;
    }
}

void tm_fillers_update(TmFillers *fillers, const TmGame *game)
{
    TmFillerTable *table = fillers->table;
    gsize size = game->rules->n_set_tiles * sizeof *table->pile_counts;
    if (fillers->pile_size != game->state->pile_size) {
        fillers->pile_size = game->state->pile_size;
        fillers->draws = fillers->pile_size / game->rules->n_players;
        work_out_chances(fillers, game->rules->n_players);
    } else if (memcmp(table->pile_counts, game->pile_counts, size) == 0) {
        return;
    }
    memcpy(table->pile_counts, game->pile_counts, size);
    table->pile++;
}

static inline guint facing(TmRim rim, TmSide side)
{
    return rim >> 8 * side & 0xFF;
}

static gboolean suits(const TmLayout *layout, TmRim rim)
{
    for (TmSide side = 0; side < TM_N_SIDES; side++) {
        guint edge = facing(rim, side);
        if (edge && edge - 1 != layout->edges[side] && edge - 1 != TM_WALL && layout->edges[side] != TM_WALL)
            return FALSE;
    }
    return TRUE;
}

static void try_layout(const TmLayout *layout, TmRim rim, guint ports, Filler *filler)
{
    guint segments = 0;
    TM_FOREACH_BIT (port, ports) {
        guint index = port < TM_N_SIDES ? layout->side_segments[port] : layout->fields[port - TM_N_SIDES];
        segments |= index == TM_NO_PART ? 0 : TM_BIT(index);
    }
    gboolean leads_on = FALSE;
    for (TmSide side = 0; side < TM_N_SIDES; side++)
        leads_on |= !facing(rim, side) && layout->side_segments[side] != TM_NO_PART &&
                    (segments & TM_BIT(layout->side_segments[side]));
    filler->ends |= !leads_on;
    filler->joins |= __builtin_popcount(segments) == 1;
}

static void list_kinds(TmFillerTable *table, Entry *entry, TmRim rim, guint ports)
{
    entry->first = table->kinds->len;
    for (TmTileKind kind = 0; kind < table->rules->n_set_tiles; kind++) {
        Filler filler = {.kind = TM_NO_TILE};
        for (TmRotation rotation = 0; rotation < TM_N_ROTATIONS; rotation++) {
            const TmLayout *layout = &table->rules->layouts[tm_layout_index(kind, rotation)];
            if (suits(layout, rim)) {
                filler.kind = kind;
                try_layout(layout, rim, ports, &filler);
            }
        }
        if (filler.kind != TM_NO_TILE)
            g_array_append_val(table->kinds, filler);
    }
    entry->n_kinds = table->kinds->len - entry->first;
}

static inline Entry *find_entry(TmFillerTable *table, guint64 key)
{
    guint index = (guint)(key * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15) >> (64 - TABLE_BITS));
    while (table->entries[index].key != key && table->entries[index].key)
        index = (index + 1) % TABLE_SIZE;
    return &table->entries[index];
}

G_NO_INLINE static TmFillerCount count_afresh(TmFillerTable *table, Entry *entry, guint64 key, TmRim rim,
                                              guint ports)
{
    if (!entry->key) {
        if (++table->n_entries > TABLE_SIZE / 2) {
            memset(table->entries, 0, sizeof table->entries);
            g_array_set_size(table->kinds, 0);
            table->n_entries = 1;
            entry = find_entry(table, key);
        }
        entry->key = key;
        list_kinds(table, entry, rim, ports);
    }
    TmFillerCount count = {0};
    for (guint i = entry->first; i < entry->first + entry->n_kinds; i++) {
        const Filler *filler = &g_array_index(table->kinds, Filler, i);
        guint copies = table->pile_counts[filler->kind];
        count.fit += copies;
        count.end += copies * filler->ends;
        count.join += copies * filler->joins;
    }
    entry->pile = table->pile;
    return entry->count = count;
}

TmFillerCount tm_fillers_count(TmFillers *fillers, TmRim rim, guint ports)
{
    guint64 key = (guint64)(ports + 1) << 32 | rim;
    Entry *entry = find_entry(fillers->table, key);
    return entry->pile == fillers->table->pile ? entry->count
                                               : count_afresh(fillers->table, entry, key, rim, ports);
}
