/* A game's memory: making, copying and freeing it. */
#include "engine/state.h"

#include "base/random.h"

#include <string.h>

#define CACHE_LINE 64
#define PAGE 512
/* A board with room for fewer tiles is quicker to copy whole. */
#define PAGED_TILES 256

static gsize take_room(gsize *used, gsize count, gsize size)
{
    gsize start = *used;
    *used += (count * size + 7) & ~(gsize)7;
    return start;
}

static gsize count_fit_words(const TmGame *game, guint sites)
{
    return (gsize)(sites / 64 + 1) * game->rules->fit_stride;
}

/* Each game counts from a number of its own, far from all others. */
static void start_editions(TmGame *game, gsize n_pages)
{
    static gsize n_games;
    game->last_edition = tm_hash_mix((guint64)g_atomic_pointer_add(&n_games, 1), PAGE);
    game->editions = g_new(guint64, n_pages);
    for (gsize page = 0; page < n_pages; page++)
        game->editions[page] = game->last_edition;
}

static gsize offset_in_board(const TmGame *game, gconstpointer entry)
{
    return (gsize)((const guint8 *)entry - (const guint8 *)game->cells);
}

void tm_game_renew_pages(TmGame *game, gconstpointer start, gsize size)
{
    gsize offset = offset_in_board(game, start);
    game->last_edition++;
    for (gsize page = offset / PAGE; page * PAGE < offset + size; page++)
        game->editions[page] = game->last_edition;
}

static void allocate_block(TmGame *game, gboolean zeroed)
{
    const TmCapacity *room = &game->capacity;
    gsize used = 0;
    take_room(&used, 1, sizeof(TmState));
    gsize values = take_room(&used, game->rules->n_values, sizeof(gint32));
    gsize caches = used;
    for (guint i = 0; i < game->rules->n_modules; i++)
        take_room(&used, tm_game_cache_size(game, game->rules->modules[i].module), 1);
    gsize pile_counts = take_room(&used, game->rules->tiles->len, sizeof(guint32));
    gsize pile_order = take_room(&used, room->fixed_pile, sizeof(TmTileKind));
    gsize pieces = take_room(&used, room->pieces, sizeof(TmPiece));
    gsize fits = take_room(&used, count_fit_words(game, room->sites), sizeof(guint64));
    gsize chits = take_room(&used, room->chits, sizeof(TmChit));
    gsize pending = take_room(&used, room->pending, sizeof(TmPending));
    gsize cells = take_room(&used, TM_BIT(room->cell_bits), sizeof(TmSiteId));
    gsize sites = take_room(&used, room->sites, sizeof(TmSite));
    gsize segments = take_room(&used, room->segments, sizeof(TmBoardSegment));
    if (room->tiles >= PAGED_TILES) {
        take_room(&used, PAGE, 1); /* The last page is copied whole */
        start_editions(game, (used - cells) / PAGE);
    }

    /* Some processors copy several times as fast between blocks that are aligned alike. */
    guint8 *block = (zeroed ? g_aligned_alloc0 : g_aligned_alloc)(1, used, CACHE_LINE);
    game->state = (TmState *)block;
    game->values = (gint32 *)(block + values);
    game->caches = g_new(guint8 *, game->rules->n_modules);
    for (guint i = 0; i < game->rules->n_modules; i++)
        game->caches[i] =
            block + take_room(&caches, tm_game_cache_size(game, game->rules->modules[i].module), 1);
    game->fits = (guint64 *)(block + fits);
    game->cells = (TmSiteId *)(block + cells);
    game->pile_counts = (guint32 *)(block + pile_counts);
    game->pile_order = (TmTileKind *)(block + pile_order);
    game->pieces = (TmPiece *)(block + pieces);
    game->sites = (TmSite *)(block + sites);
    game->chits = (TmChit *)(block + chits);
    game->pending = (TmPending *)(block + pending);
    game->segments = (TmBoardSegment *)(block + segments);
}

static TmScratch *new_scratch(const TmCapacity *room)
{
    TmScratch *scratch = g_new0(TmScratch, 1);
    scratch->site_stamps = g_new0(guint32, 2 * (gsize)room->sites + 3 * (gsize)room->segments);
    scratch->segment_stamps = scratch->site_stamps + room->sites;
    scratch->site_queue = scratch->segment_stamps + room->segments;
    scratch->segment_queue = scratch->site_queue + room->sites;
    scratch->came_from = scratch->segment_queue + room->segments;
    return scratch;
}

static TmGame *allocate(TmRuleset *rules, TmCapacity capacity, gboolean zeroed)
{
    TmGame *game = g_new0(TmGame, 1);
    game->rules = tm_ruleset_ref(rules);
    game->capacity = capacity;
    game->scratch = new_scratch(&capacity);
    allocate_block(game, zeroed);
    return game;
}

TmGame *tm_game_allocate(TmRuleset *rules, TmCapacity capacity)
{
    return allocate(rules, capacity, TRUE);
}

/* Most of a block is room that may never be used, and so never needs memory. */
TmGame *tm_game_copy(const TmGame *game)
{
    TmGame *copy = allocate(game->rules, game->capacity, FALSE);
    copy->hurried = game->hurried;
    tm_game_assign(copy, game);
    return copy;
}

/* `start` is in the source's board. */
static inline void copy_part(TmGame *game, const TmGame *source, gconstpointer start, gsize size)
{
    guint8 *board = (guint8 *)game->cells;
    gsize offset = offset_in_board(source, start);
    if (!game->editions) {
        memcpy(board + offset, start, size);
        return;
    }
    for (gsize page = offset / PAGE; page * PAGE < offset + size; page++) {
        if (game->editions[page] != source->editions[page])
            memcpy(board + page * PAGE, (const guint8 *)source->cells + page * PAGE, PAGE);
        game->editions[page] = source->editions[page];
    }
}

void tm_game_assign(TmGame *game, const TmGame *source)
{
    /* The source may be a view whose TmState lies outside its block. */
    const guint64 *fits_end = source->fits + count_fit_words(source, source->state->n_sites);
    *game->state = *source->state;
    memcpy(game->values, source->values, (gsize)((const guint8 *)fits_end - (const guint8 *)source->values));
    copy_part(game, source, source->cells, sizeof(TmSiteId) << source->state->cell_bits);
    copy_part(game, source, source->sites, source->state->n_sites * sizeof(TmSite));
    copy_part(game, source, source->segments, source->state->n_segments * sizeof(TmBoardSegment));
    if (source->state->n_chits)
        memcpy(game->chits, source->chits, source->state->n_chits * sizeof(TmChit));
    if (source->state->n_asked)
        memcpy(game->pending, source->pending, source->state->n_asked * sizeof(TmPending));
}

TmGame *tm_game_twin(const TmGame *game)
{
    TmScratch *scratch = game->scratch;
    if (!scratch->twin)
        scratch->twin = allocate(game->rules, game->capacity, FALSE);
    tm_game_assign(scratch->twin, game);
    return scratch->twin;
}

void tm_game_refresh(TmGame *game, TmVerdict *problems)
{
    memset(game->caches[0], 0, (gsize)((guint8 *)game->pile_counts - game->caches[0]));
    TM_FOREACH_HOOK (row, game->rules, refresh)
        row->calls->refresh(game, problems, row->data);
}

void tm_game_free(TmGame *game)
{
    g_clear_pointer(&game->scratch->twin, tm_game_free);
    g_free((gpointer)game->caches);
    g_free(game->scratch->site_stamps);
    g_free(game->scratch);
    g_free(game->editions);
    g_aligned_free(game->state);
    tm_ruleset_unref(game->rules);
    g_free(game);
}

void tm_game_listen(TmGame *game, TmListener listener, gpointer data)
{
    game->listener = listener;
    game->listener_data = data;
}

guint32 tm_game_new_stamp(const TmGame *game)
{
    TmScratch *scratch = game->scratch;
    if (G_UNLIKELY(scratch->stamp == G_MAXUINT32)) {
        memset(scratch->site_stamps, 0, (game->capacity.sites + game->capacity.segments) * sizeof(guint32));
        scratch->stamp = 0;
    }
    return ++scratch->stamp;
}
