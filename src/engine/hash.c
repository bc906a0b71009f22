/* Hashing a whole position. Rules keep no state but what is here, so none can be left out. Places count by
 * their cells, as ids depend on the order of play; and lists whose order means nothing are added up. */
#include "engine/chits.h"

#include <string.h>

static inline guint64 hash_words(guint64 hash, gconstpointer start, gsize size)
{
    const guint8 *bytes = start;
    for (; size >= sizeof(guint64); size -= sizeof(guint64), bytes += sizeof(guint64)) {
        guint64 word;
        memcpy(&word, bytes, sizeof word);
        hash = (hash ^ word) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
        hash ^= hash >> 32;
    }
    guint64 rest = 0;
    memcpy(&rest, bytes, size);
    return tm_hash_mix(hash, rest);
}

static guint64 hash_state(const TmGame *game)
{
    const TmState *state = game->state;
    gsize ids = offsetof(TmState, placed) + sizeof state->placed;
    guint64 hash =
        hash_words(tm_site_key(game, state->placed), (const guint8 *)state + ids, sizeof *state - ids);
    for (guint i = 0; i < state->n_completed; i++) {
        guint64 segments = 0;
        TM_FOREACH_SEGMENT (id, game, state->completed[i])
            segments += tm_hash_mix(0, tm_segment_key(game, id));
        hash = tm_hash_mix(hash, segments);
    }
    return hash;
}

static guint64 hash_pieces(const TmGame *game)
{
    guint64 sum = 0;
    TM_FOREACH_PIECE (piece, game) {
        TmPiece what = *piece;
        what.segment = 0;
        sum += hash_words(tm_hash_mix(0, tm_segment_key(game, piece->segment)), &what, sizeof what);
    }
    return sum;
}

static guint64 hash_chits(const TmGame *game)
{
    guint64 sum = 0;
    for (guint i = 0; i < game->state->n_chits; i++) {
        TmChit what = game->chits[i];
        what.site = 0;
        /* A deck that goes round has an order, so each card counts with those before it. */
        for (guint j = 0; !game->chits[i].site && tm_chit_type(game, &what)->cycles && j < i; j++)
            what.site += game->chits[j].slot == what.slot && game->chits[j].holder == what.holder;
        sum += hash_words(tm_hash_mix(0, tm_site_key(game, game->chits[i].site)), &what, sizeof what);
    }
    return sum;
}

static guint64 hash_pile(const TmGame *game)
{
    const TmState *state = game->state;
    if (state->pile_kind == TM_PILE_FIXED)
        return hash_words(0, game->pile_order + state->pile_top, state->pile_size * sizeof(TmTileKind));
    return hash_words(0, game->pile_counts, game->rules->n_set_tiles * sizeof(guint32));
}

guint64 tm_game_hash(const TmGame *game)
{
    guint64 hash = tm_hash_mix(tm_hash_mix(hash_state(game), hash_pieces(game)), hash_pile(game));
    hash = hash_words(hash + hash_chits(game), game->values, game->rules->n_values * sizeof(gint32));
    return hash_words(hash, game->pending, game->state->n_asked * sizeof(TmPending));
}
