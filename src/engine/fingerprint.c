/* Hashing a whole position. Places count by their cells, as ids depend on the order of play. */
#include "engine/lookahead.h"
#include "engine/pieces.h"

#include <string.h>

static inline guint64 hash_bytes(guint64 hash, const guint8 *bytes, gsize size)
{
    for (gsize done = 0; done < size; done += sizeof(guint64)) {
        guint64 word = 0;
        memcpy(&word, bytes + done, MIN(sizeof word, size - done));
        hash = tm_hash_mix(hash, word);
    }
    return hash;
}

static guint64 hash_turn(const TmGame *game)
{
    const TmState *state = game->state;
    const guint8 moment[] = {state->step,           state->active,         state->decider,
                             state->last_chances,   state->is_last_chance, state->is_bonus_turn,
                             state->bonus_turn_due, state->has_discarded};
    guint64 hash = hash_bytes(state->tiles_print, moment, sizeof moment);
    return tm_hash_mix(tm_hash_mix(hash, state->hand), tm_site_key(game, state->placed));
}

static guint64 hash_players(const TmGame *game)
{
    const TmState *state = game->state;
    guint64 sum = 0;
    for (TmPlayer player = 0; player < game->rules->n_players; player++) {
        guint64 hash = tm_hash_mix(player, (guint32)state->scores[player]);
        for (TmFigureKind kind = 0; kind < game->rules->n_figures; kind++)
            hash = hash * 0x10003 + ((guint)state->supply[player][kind] << 8 | state->lost[player][kind]);
        sum += tm_hash_mix(hash, player);
    }
    return sum;
}

static guint64 hash_pieces(const TmGame *game)
{
    guint64 sum = 0;
    TM_FOREACH_PIECE (piece, game) {
        guint32 what = (guint32)piece->player << 24 | (guint32)piece->kind << 16 |
                       (guint32)piece->corner << 8 | piece->stance;
        sum += tm_hash_mix(what, tm_segment_key(game, piece->segment));
    }
    return sum;
}

/* A fixed pile is only ever drawn from the top. */
static guint64 hash_pile(const TmGame *game)
{
    guint64 hash = game->state->pile_size;
    if (game->state->pile_kind == TM_PILE_FIXED)
        return hash;
    for (TmTileKind kind = 0; kind < game->rules->tiles->len; kind++)
        if (game->pile_counts[kind] > 0)
            hash += tm_hash_mix(kind + 1, game->pile_counts[kind]);
    return hash;
}

/* The slice may hold ids, so what they stand for is hashed too. */
static guint64 hash_unknown_module(const TmGame *game, const TmModuleUse *use)
{
    const TmModule *module = use->module;
    guint mask = (TM_BIT(module->n_marks) - 1) << use->first_mark;
    guint64 hash = module->slice_size
                       ? hash_bytes(0, game->slices + use->slice_offset, module->slice_size(game->rules))
                       : 0;
    for (TmSiteId site = 1; site < game->state->n_sites; site++)
        hash += tm_hash_mix((guint64)site << 16 | (game->sites[site].marks & mask),
                            tm_site_key(game, site) << 24 ^ game->sites[site].first_segment);
    for (TmSegmentId id = 1; mask && id < game->state->n_segments; id++)
        if (tm_feature_of(game, id)->marks & mask)
            hash += tm_hash_mix(id, tm_feature_of(game, id)->marks & mask);
    return hash;
}

guint64 tm_game_fingerprint(const TmGame *game)
{
    guint64 hash = tm_hash_mix(hash_turn(game), hash_players(game));
    hash = tm_hash_mix(tm_hash_mix(hash, hash_pieces(game)), hash_pile(game));
    for (const TmModuleUse *use = game->rules->modules; use < game->rules->modules + game->rules->n_modules;
         use++) {
        const TmModule *module = use->module;
        if (module->hooks.fingerprint)
            hash = tm_hash_mix(hash, module->hooks.fingerprint(game));
        else if (module->slice_size || module->n_marks > 0)
            hash = tm_hash_mix(hash, hash_unknown_module(game, use));
    }
    return hash;
}

guint64 tm_fingerprint_nothing(const TmGame *game)
{
    return 0;
}
