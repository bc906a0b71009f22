#include "tiles/tileset.h"

#include "tiles/notation.h"

const char *const tm_set_group_names[] = {"base", "major", "mini", "promo", "fan", "example", NULL};

typedef struct {
    TmTileSet set;
    GHashTable *by_id;
    GHashTable *by_folded_id; /* NULL where several ids differ only in letter case */
    GHashTable *bridged[2];   /* From a tile to its form with a bridge from the west, or from the north */
} IndexedSet;

G_LOCK_DEFINE_STATIC(bridged);

TmTileSet *tm_tile_set_new(const char *id, const char *name)
{
    IndexedSet *indexed = g_atomic_rc_box_new0(IndexedSet);
    indexed->set.id = g_strdup(id);
    indexed->set.name = g_strdup(name);
    indexed->set.group = TM_SET_FAN;
    indexed->set.rules = g_new0(char *, 1);
    indexed->set.declared = tm_declarations_new();
    indexed->set.tiles = g_ptr_array_new_with_free_func((GDestroyNotify)tm_tile_free);
    indexed->by_id = g_hash_table_new(g_str_hash, g_str_equal);
    indexed->by_folded_id = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(indexed->bridged); i++)
        indexed->bridged[i] = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    return &indexed->set;
}

static void clear_set(gpointer data)
{
    IndexedSet *indexed = data;
    g_hash_table_unref(indexed->by_id);
    g_hash_table_unref(indexed->by_folded_id);
    for (gsize i = 0; i < G_N_ELEMENTS(indexed->bridged); i++)
        g_hash_table_unref(indexed->bridged[i]);
    if (indexed->set.modules)
        indexed->set.free_modules(indexed->set.modules);
    g_free(indexed->set.id);
    g_free(indexed->set.name);
    g_free(indexed->set.author);
    g_free(indexed->set.folder);
    g_strfreev(indexed->set.rules);
    tm_declarations_free(indexed->set.declared);
    g_ptr_array_unref(indexed->set.tiles);
}

TmTileSet *tm_tile_set_ref(TmTileSet *set)
{
    return g_atomic_rc_box_acquire(set);
}

void tm_tile_set_unref(TmTileSet *set)
{
    g_atomic_rc_box_release_full(set, clear_set);
}

const TmTile *tm_tile_set_add(TmTileSet *set, TmTile *tile)
{
    IndexedSet *indexed = (IndexedSet *)set;
    g_free(tile->name);
    tile->name = g_strconcat(set->id, "/", tile->id, NULL);
    tile->set = set;
    g_ptr_array_add(set->tiles, tile);

    const TmTile *earlier = g_hash_table_lookup(indexed->by_id, tile->id);
    if (earlier)
        return earlier;
    g_hash_table_insert(indexed->by_id, tile->id, tile);
    char *folded = g_ascii_strdown(tile->id, -1);
    gboolean ambiguous = g_hash_table_contains(indexed->by_folded_id, folded);
    g_hash_table_insert(indexed->by_folded_id, folded, ambiguous ? NULL : tile);
    return NULL;
}

guint tm_tile_set_count_tiles(const TmTileSet *set)
{
    guint count = 0;
    for (guint i = 0; i < set->tiles->len; i++)
        count += ((const TmTile *)set->tiles->pdata[i])->count;
    return count;
}

const TmTile *tm_tile_get_bridged(const TmTile *tile, TmSideSet sides)
{
    GHashTable *forms = ((const IndexedSet *)tile->set)->bridged[(sides & TM_BIT(TM_SIDE_N)) != 0];
    G_LOCK(bridged);
    TmTile *form = g_hash_table_lookup(forms, tile);
    TmTile made;
    if (!form && tm_tile_add_bridge(tile, sides, &made)) {
        form = g_memdup2(&made, sizeof made);
        g_hash_table_insert(forms, (gpointer)tile, form);
    }
    G_UNLOCK(bridged);
    return form;
}

const TmTile *tm_tile_set_find(const TmTileSet *set, const char *id)
{
    const IndexedSet *indexed = (const IndexedSet *)set;
    const TmTile *tile = g_hash_table_lookup(indexed->by_id, id);
    if (tile)
        return tile;
    g_autofree char *folded = g_ascii_strdown(id, -1);
    return g_hash_table_lookup(indexed->by_folded_id, folded);
}

const char **tm_tile_set_tile_ids(const TmTileSet *set)
{
    const char **ids = g_new0(const char *, set->tiles->len + 1);
    for (guint i = 0; i < set->tiles->len; i++)
        ids[i] = ((const TmTile *)set->tiles->pdata[i])->id;
    return ids;
}

/* `like` without its number, and short enough to take another. */
static char *id_stem(const char *like)
{
    const char *end = like + strlen(like);
    while (end > like && (g_ascii_isdigit(end[-1]) || end - like > TM_MAX_NAME_LENGTH / 2))
        end = g_utf8_prev_char(end);
    return g_strndup(like, (gsize)(end - like));
}

char *tm_tile_set_unused_id(const TmTileSet *set, const char *like)
{
    if (*like && !tm_tile_set_find(set, like))
        return g_strdup(like);
    for (char letter[] = "A"; !*like && letter[0] <= 'Z'; letter[0]++)
        if (!tm_tile_set_find(set, letter))
            return g_strdup(letter);
    g_autofree char *stem = id_stem(*like ? like : "T");
    /* Small numbers look best. After those, skip to where one is likely to be free. */
    for (guint number = 2;; number = number == 99 ? MAX(set->tiles->len, 100) : number + 1) {
        g_autofree char *id = g_strdup_printf("%s%u", stem, number);
        if (!tm_tile_set_find(set, id))
            return g_steal_pointer(&id);
    }
}

/* For each edge letter, up to two of the tiles that have such an edge. */
typedef struct {
    const TmTile *tiles[G_MAXUINT8 + 1][2];
} EdgeOwners;

static void note_edges(EdgeOwners *owners, const TmTileSet *set)
{
    for (guint i = 0; i < set->tiles->len; i++) {
        const TmTile *tile = set->tiles->pdata[i];
        for (TmSide side = 0; side < TM_N_SIDES && tile->count > 0; side++) {
            const TmTile **pair = owners->tiles[(guint8)tile->edges[side]->letter];
            pair[pair[0] && pair[0] != tile] = tile;
        }
    }
}

static gboolean fits_another(const EdgeOwners *owners, const TmTile *tile)
{
    for (TmSide side = 0; side < TM_N_SIDES; side++) {
        const TmTile *const *pair = owners->tiles[(guint8)tile->edges[side]->letter];
        if (tile->edges[side]->shape == TM_SHAPE_WALL || pair[1] || (pair[0] && pair[0] != tile))
            return TRUE;
    }
    return FALSE;
}

GPtrArray *tm_tile_set_find_misfits(const TmTileSet *set, const TmTileSet *const *others, guint n_others)
{
    EdgeOwners owners = {0};
    note_edges(&owners, set);
    for (guint i = 0; i < n_others; i++)
        note_edges(&owners, others[i]);

    GPtrArray *misfits = g_ptr_array_new();
    for (guint i = 0; i < set->tiles->len; i++) {
        TmTile *tile = set->tiles->pdata[i];
        gboolean fits_own_copies = tile == set->start && tile->count > 1;
        if (!fits_own_copies && !fits_another(&owners, tile))
            g_ptr_array_add(misfits, tile);
    }
    return misfits;
}

static void note_symbols(GPtrArray *names, const char *const *more, guint count)
{
    for (guint i = 0; i < count; i++)
        if (!g_ptr_array_find_with_equal_func(names, more[i], g_str_equal, NULL))
            g_ptr_array_add(names, (gpointer)more[i]);
}

GPtrArray *tm_tile_set_list_symbols(const TmTileSet *set)
{
    GPtrArray *names = g_ptr_array_new();
    TM_FOREACH_CLAUSE (sign, set->declared->symbols)
        note_symbols(names, &sign->id, 1);
    for (guint i = 0; i < set->tiles->len; i++) {
        const TmTile *tile = set->tiles->pdata[i];
        note_symbols(names, tile->symbols.names, tile->symbols.count);
        for (guint k = 0; k < tile->n_segments; k++)
            note_symbols(names, tile->segments[k].symbols.names, tile->segments[k].symbols.count);
    }
    return names;
}
