/* Keeps the plans of the tiles used most recently. */
#include "art/tile/plan.h"

static GMutex lock;
static GQueue recent = G_QUEUE_INIT; /* Of TmTilePlan, the latest first */
static GHashTable *links;            /* From a plan's key to its link in `recent` */

static guint64 mix(guint64 key, guint64 value)
{
    key = (key ^ value) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
    return key ^ key >> 29;
}

static guint64 mix_name(guint64 key, const char *name)
{
    for (; *name; name++)
        key = mix(key, (guchar)*name);
    return mix(key, 0);
}

static guint64 mix_look(guint64 key, const TmTileSet *set, const char *name)
{
    const TmDeclaredSign *sign = set ? tm_declared_sign_find(set->declared->symbols, name) : NULL;
    g_autoptr(TmArtwork) artwork = sign ? tm_artwork_get(set->folder, sign->picture) : NULL;
    key = mix(key, sign ? (guint64)(sign->has_badge + 2 * (sign->bearing + 1)) : 0);
    return artwork ? mix(key, tm_artwork_key(artwork))
                   : mix_name(key, sign && sign->icon ? sign->icon : name);
}

static guint64 mix_symbols(guint64 key, const TmTileSet *set, const TmSymbols *symbols)
{
    key = mix(key, symbols->count);
    for (guint i = 0; i < symbols->count; i++)
        key = mix_look(key, set, symbols->names[i]);
    return key;
}

static guint64 mix_segment(guint64 key, const TmTileSet *set, const TmSegment *segment)
{
    const guint facts[] = {segment->terrain->shape, segment->sides, segment->half_edges, segment->corners,
                           segment->ends,           segment->to,    segment->touches,    segment->borders,
                           segment->is_bridge,      segment->shares};
    for (guint i = 0; i < G_N_ELEMENTS(facts); i++)
        key = mix(key, facts[i]);
    if (tm_terrain_is_declared(segment->terrain))
        key = mix(mix(key, segment->terrain->color), segment->terrain->pattern);
    if (segment->terrain->icon)
        key = mix_name(key, segment->terrain->icon);
    return mix_symbols(mix_name(key, segment->terrain->name), set, &segment->symbols);
}

static guint64 mix_number(guint64 key, double number)
{
    return mix(key, (guint64)llround(number * 1e6));
}

static guint64 mix_artwork(guint64 key, const TmArtwork *artwork, const TmTileLook *look)
{
    const TmFraming *framing = &look->framing;
    const double facts[] = {framing->left, framing->top,         framing->width,      framing->height,
                            framing->turn, framing->is_mirrored, look->symbols_on_top};
    for (guint i = 0; i < G_N_ELEMENTS(facts); i++)
        key = mix_number(key, facts[i]);
    return mix(key, artwork->key);
}

guint64 tm_tile_art_key(const TmTile *tile)
{
    guint64 key = mix_symbols(1 + tile->lists_fields, tile->set, &tile->symbols);
    for (guint side = 0; side < TM_N_SIDES; side++)
        key = mix(key, tile->edges[side]->shape);
    for (guint i = 0; i < tile->n_segments; i++) {
        g_autoptr(TmArtwork) texture = tm_tile_texture(tile, tile->segments[i].terrain);
        key = mix(mix_segment(key, tile->set, &tile->segments[i]), tm_artwork_key(texture));
    }
    if (tile->set && tile->set->mark)
        key = mix_look(key, tile->set, tile->set->mark);
    for (const TmPin *pin = tile->look.pins; pin < tile->look.pins + tile->look.n_pins; pin++) {
        key = mix_name(mix_name(mix(key, pin->kind), pin->part ? pin->part : ""),
                       pin->symbol ? pin->symbol : "");
        key = mix_number(mix_number(mix_number(key, pin->x), pin->y), pin->size);
    }
    key = mix(key, tile->look.scenery);
    g_autoptr(TmArtwork) artwork = tm_tile_artwork(tile);
    return artwork ? mix_artwork(key, artwork, &tile->look) : key;
}

static TmTilePlan *look_up(guint64 key)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    GList *link = links ? g_hash_table_lookup(links, &key) : NULL;
    if (!link)
        return NULL;
    g_queue_unlink(&recent, link);
    g_queue_push_head_link(&recent, link);
    return g_atomic_rc_box_acquire(link->data);
}

static void remember(TmTilePlan *plan)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    if (!links)
        links = g_hash_table_new(g_int64_hash, g_int64_equal);
    if (g_hash_table_contains(links, &plan->key))
        return;
    g_queue_push_head(&recent, g_atomic_rc_box_acquire(plan));
    g_hash_table_insert(links, &plan->key, recent.head);
    if (recent.length > TM_TILE_ART_CACHE_SIZE) {
        TmTilePlan *oldest = g_queue_pop_tail(&recent);
        g_hash_table_remove(links, &oldest->key);
        tm_tile_plan_unref(oldest);
    }
}

TmTileArt *tm_tile_art_get(const TmTile *tile, TmRotation rotation)
{
    TmTilePlan *plan = look_up(tm_tile_art_key(tile));
    if (!plan) {
        plan = tm_tile_plan_new(tile);
        remember(plan);
    }
    return &plan->views[rotation % TM_N_ROTATIONS];
}

void tm_tile_art_unref(TmTileArt *art)
{
    tm_tile_plan_unref(art->plan);
}
