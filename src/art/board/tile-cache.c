#include "art/board/tile-cache.h"

#include "art/board/map.h"

/* Copies of a tile differ in their houses and trees, where those can be made out. */
#define N_VARIANTS 3
#define MIN_VARIED_TILE_SIZE 64
/* Smaller tiles are kept as one picture, and washes go over their trees. */
#define MIN_LAYERED_TILE_SIZE 24
#define SKETCH_PIXELS 32
#define SKETCH_MICROSECONDS 4000 /* Beyond the budget. After that a tile is plain grass for now */
#define ENTRY_OVERHEAD 512

typedef struct {
    guint64 key;
    cairo_surface_t *ground;
    cairo_surface_t *upright; /* NULL if the ground has it all */
    int pixels;
    double tile_size; /* What it was drawn for; 0 for a sketch */
    guint frame;      /* When it was last used */
    GList link;
} Entry;

struct TmTileCache {
    TmTileCacheKind kind;
    GHashTable *entries; /* Key to Entry */
    GQueue by_use;       /* The latest first */
    gsize bytes;
    guint frame;
    double scale;
    gint64 budget;
    gboolean rough;
};

static gsize entry_bytes(const Entry *entry)
{
    return ENTRY_OVERHEAD + (gsize)entry->pixels * entry->pixels * (entry->upright ? 8 : 4);
}

/* Finishing empties a surface even if cairo keeps a stray reference to it. */
static void release(cairo_surface_t *surface)
{
    cairo_surface_finish(surface);
    cairo_surface_destroy(surface);
}

static void free_entry(gpointer data)
{
    Entry *entry = data;
    release(entry->ground);
    release(entry->upright);
    g_free(entry);
}

TmTileCache *tm_tile_cache_new(TmTileCacheKind kind)
{
    TmTileCache *cache = g_new(TmTileCache, 1);
    *cache = (TmTileCache){.kind = kind, .scale = 1, .budget = TM_UNLIMITED_TIME};
    cache->entries = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, free_entry);
    return cache;
}

void tm_tile_cache_free(TmTileCache *cache)
{
    g_hash_table_unref(cache->entries);
    g_free(cache);
}

static void drop(TmTileCache *cache, Entry *entry)
{
    cache->bytes -= entry_bytes(entry);
    g_queue_unlink(&cache->by_use, &entry->link);
    g_hash_table_remove(cache->entries, &entry->key);
}

void tm_tile_cache_begin_frame(TmTileCache *cache, double scale, gint64 budget)
{
    while (cache->bytes > TM_TILE_CACHE_MAX_BYTES &&
           ((Entry *)cache->by_use.tail->data)->frame != cache->frame)
        drop(cache, cache->by_use.tail->data);
    cache->frame++;
    cache->scale = scale;
    cache->budget = budget;
}

gboolean tm_tile_cache_take_rough(TmTileCache *cache)
{
    gboolean rough = cache->rough;
    cache->rough = FALSE;
    return rough;
}

gsize tm_tile_cache_get_bytes(const TmTileCache *cache)
{
    return cache->bytes;
}

static guint variant_of(const TmLaidTile *laid, double tile_size)
{
    return tile_size < MIN_VARIED_TILE_SIZE
               ? 0
               : tm_cell_pointer_hash(tm_cell_to_pointer(laid->cell)) % N_VARIANTS;
}

/* In the unit square, with a faint seam round it. */
static void draw_tile(cairo_t *cr, const TmLaidTile *laid, TmTileLayers layers, double tile_size)
{
    g_autoptr(TmTileArt) art = tm_tile_art_get(laid->tile, laid->rotation);
    tm_tile_art_paint(art, cr, layers, tile_size, variant_of(laid, tile_size));
    if (layers & TM_TILE_LAYER_GROUND) {
        double width = MIN(1 / tile_size, 0.04);
        cairo_rectangle(cr, width / 2, width / 2, 1 - width, 1 - width);
        tm_draw_path_alpha(cr, tm_pen_line(TM_RGB_INK, width), 0.13);
    }
}

static cairo_surface_t *render(const TmTileCache *cache, const TmLaidTile *laid, TmTileLayers layers,
                               int pixels, double tile_size)
{
    cairo_surface_t *surface =
        cache->kind == TM_TILE_CACHE_VECTORS
            ? cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA,
                                             &(cairo_rectangle_t){0, 0, pixels, pixels})
            : cairo_image_surface_create(
                  layers & TM_TILE_LAYER_GROUND ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32, pixels, pixels);
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, pixels, pixels);
    draw_tile(cr, laid, layers, tile_size);
    cairo_destroy(cr);
    return surface;
}

static Entry *add_entry(TmTileCache *cache, guint64 key, const TmLaidTile *laid, int pixels, double tile_size)
{
    gint64 start = g_get_monotonic_time();
    Entry *entry = g_new(Entry, 1);
    *entry = (Entry){.key = key, .pixels = pixels, .tile_size = tile_size, .link.data = entry};
    if (tile_size == 0) {
        entry->ground = render(cache, laid, TM_TILE_LAYER_GROUND, pixels, pixels);
    } else if (tile_size < MIN_LAYERED_TILE_SIZE) {
        entry->ground = render(cache, laid, TM_TILE_LAYER_ALL, pixels, tile_size);
    } else {
        entry->ground = render(cache, laid, TM_TILE_LAYER_GROUND, pixels, tile_size);
        entry->upright = render(cache, laid, TM_TILE_LAYER_UPRIGHT, pixels, tile_size);
    }
    cache->budget -= g_get_monotonic_time() - start;
    cache->bytes += entry_bytes(entry);
    g_hash_table_insert(cache->entries, &entry->key, entry);
    g_queue_push_head_link(&cache->by_use, &entry->link);
    return entry;
}

static Entry *find_variant(const TmTileCache *cache, guint64 base, guint variant)
{
    guint64 key = base + variant;
    return g_hash_table_lookup(cache->entries, &key);
}

/* The best there is time for, or NULL. Only the ground's turn may draw, so that both layers come from one
 * entry. */
static Entry *obtain(TmTileCache *cache, const TmLaidTile *laid, double tile_size, gboolean may_draw)
{
    guint64 base = (tm_tile_art_key(laid->tile) * TM_N_ROTATIONS + laid->rotation) * N_VARIANTS;
    guint variant = variant_of(laid, tile_size);
    int pixels = MAX(1, (int)round(tile_size * cache->scale));
    Entry *entry = find_variant(cache, base, variant);
    if (entry && entry->pixels == pixels && entry->tile_size == tile_size)
        return entry;
    if (may_draw && cache->budget > 0) {
        if (entry)
            drop(cache, entry);
        return add_entry(cache, base + variant, laid, pixels, tile_size);
    }
    cache->rough = TRUE;
    for (guint other = 0; !entry && other < N_VARIANTS; other++)
        entry = find_variant(cache, base, other);
    if (entry || cache->budget < -SKETCH_MICROSECONDS)
        return entry;
    return add_entry(cache, base + variant, laid, MIN(pixels, SKETCH_PIXELS), 0);
}

static void stamp(cairo_t *cr, cairo_surface_t *surface, int pixels, TmCell cell, gboolean stretched)
{
    cairo_pattern_t *pattern = cairo_pattern_create_for_surface(surface);
    cairo_matrix_t matrix;
    cairo_matrix_init(&matrix, pixels, 0, 0, pixels, -(double)cell.x * pixels, -(double)cell.y * pixels);
    cairo_pattern_set_matrix(pattern, &matrix);
    cairo_set_source(cr, pattern);
    if (cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_IMAGE) {
        cairo_pattern_set_filter(pattern, stretched ? CAIRO_FILTER_BILINEAR : CAIRO_FILTER_NEAREST);
        cairo_pattern_set_extend(pattern, CAIRO_EXTEND_PAD);
        cairo_rectangle(cr, cell.x, cell.y, 1, 1);
        cairo_fill(cr);
    } else {
        /* A fill would become an SVG pattern, which viewers turn into pixels. */
        cairo_paint(cr);
    }
    cairo_pattern_destroy(pattern);
}

void tm_tile_cache_paint(TmTileCache *cache, const TmBrush *brush, const TmLaidTile *laid, TmTileLayers layer)
{
    if (!cache) {
        tm_draw_begin(brush->cr, (TmPoint){laid->cell.x, laid->cell.y}, 1);
        draw_tile(brush->cr, laid, layer, brush->tile_size);
        cairo_restore(brush->cr);
        return;
    }
    gboolean is_ground = layer == TM_TILE_LAYER_GROUND;
    Entry *entry = obtain(cache, laid, brush->tile_size, is_ground);
    if (!entry) {
        cairo_rectangle(brush->cr, laid->cell.x, laid->cell.y, 1, 1);
        tm_draw_path(brush->cr, tm_pen_fill(is_ground ? TM_RGB_GRASS : TM_NO_PAINT));
        return;
    }
    entry->frame = cache->frame;
    g_queue_unlink(&cache->by_use, &entry->link);
    g_queue_push_head_link(&cache->by_use, &entry->link);
    cairo_surface_t *surface = is_ground ? entry->ground : entry->upright;
    if (surface)
        stamp(brush->cr, surface, entry->pixels, laid->cell, entry->tile_size != brush->tile_size);
}
