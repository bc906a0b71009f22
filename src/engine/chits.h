/* The numbers and chits of components in play. For the engine and the rules only. A component that is not in
 * use has the number 0 and no chits. */
#pragma once

#include "engine/pieces.h"

static inline gint32 *tm_game_value_of(const TmGame *game, const TmComponentUse *use, TmPlayer player)
{
    return &game->values[use->first_value + ((player + 1U) & use->player_mask)];
}

/* TM_NO_PLAYER for the table. */
static inline int tm_game_value(const TmGame *game, const TmComponent *component, TmPlayer player)
{
    const TmComponentUse *use = tm_ruleset_component(game->rules, component);
    return use ? *tm_game_value_of(game, use, player) : 0;
}

/* Keeps within its range. A title leaves whoever held it. */
void tm_game_set_value(TmGame *game, const TmComponent *component, TmPlayer player, int value);
void tm_game_add_value(TmGame *game, const TmComponent *component, TmPlayer player, int change);

static inline int tm_component_slot(const TmGame *game, const TmComponent *component)
{
    const TmComponentUse *use = tm_ruleset_component(game->rules, component);
    return use ? use->slot : -1;
}

/* The first chit of that slot from `chit` on, or NULL; and the last before it. */
static inline TmChit *tm_chits_from(const TmGame *game, TmChit *chit, int slot)
{
    for (const TmChit *end = game->chits + game->state->n_chits; chit < end; chit++)
        if (chit->slot == slot)
            return chit;
    return NULL;
}

static inline TmChit *tm_chits_before(const TmGame *game, TmChit *chit, int slot)
{
    while (chit > game->chits)
        if ((--chit)->slot == slot)
            return chit;
    return NULL;
}

/* The oldest, or NULL. */
static inline TmChit *tm_chits_first(const TmGame *game, const TmComponent *component)
{
    return tm_chits_from(game, game->chits, tm_component_slot(game, component));
}

/* Runs the loop body with `chit` as each of a component's, oldest first. */
#define TM_FOREACH_CHIT(chit, game, component)                   \
    for (TmChit *chit = tm_chits_first(game, component); (chit); \
         (chit) = tm_chits_from(game, (chit) + 1, (chit)->slot))

/* Likewise, newest first, so that the body may remove the chit. */
#define TM_FOREACH_CHIT_BACKWARDS(chit, game, component)        \
    for (TmChit *chit = (game)->chits + (game)->state->n_chits; \
         ((chit) = tm_chits_before(game, chit, tm_component_slot(game, component)));)

guint tm_chits_count(const TmGame *game, const TmComponent *component);
/* Whether one is left that is neither on the board nor held. */
gboolean tm_chits_has_room(const TmGame *game, const TmComponent *component);

static inline const TmComponent *tm_chit_type(const TmGame *game, const TmChit *chit)
{
    return game->rules->components->pdata[chit->slot];
}

/* 0 unless it lies on one. */
static inline TmSegmentId tm_chit_segment(const TmGame *game, const TmChit *chit)
{
    return chit->segment == TM_NO_PART ? 0 : tm_site_segment(game, chit->site, chit->segment);
}

/* The first of the component on the tile, or on the segment's feature; or NULL. */
static inline TmChit *tm_site_chit(const TmGame *game, TmSiteId site, const TmComponent *component)
{
    if (game->sites[site].n_chits > 0)
        TM_FOREACH_CHIT (chit, game, component)
            if (chit->site == site)
                return chit;
    return NULL;
}

static inline TmChit *tm_feature_chit(const TmGame *game, TmSegmentId segment, const TmComponent *component)
{
    if (tm_feature_of(game, segment)->extras > 0)
        TM_FOREACH_CHIT (chit, game, component)
            if (tm_feature_id(game, tm_chit_segment(game, chit)) == tm_feature_id(game, segment))
                return chit;
    return NULL;
}

/* Whether it lies on this figure, or on one just like it. */
static inline gboolean tm_chit_is_on_piece(const TmGame *game, const TmChit *chit, const TmPiece *piece)
{
    return chit->player == piece->player && chit->figure == piece->kind &&
           tm_chit_segment(game, chit) == piece->segment;
}

/* Places for a chit. */

static inline TmChit tm_chit_held_by(TmPlayer holder)
{
    return (TmChit){.segment = TM_NO_PART,
                    .corner = TM_NO_PART,
                    .player = TM_NO_PLAYER,
                    .figure = TM_NO_FIGURE,
                    .holder = holder};
}

static inline TmChit tm_chit_on_tile(TmSiteId site)
{
    TmChit chit = tm_chit_held_by(TM_NO_PLAYER);
    chit.site = site;
    return chit;
}

static inline TmChit tm_chit_on_segment(const TmGame *game, TmSegmentId segment)
{
    TmChit chit = tm_chit_on_tile(game->segments[segment].site);
    chit.segment = game->segments[segment].index;
    return chit;
}

static inline TmChit tm_chit_on_piece(const TmGame *game, const TmPiece *piece)
{
    TmChit chit = tm_chit_on_segment(game, piece->segment);
    chit.corner = piece->corner;
    chit.player = piece->player;
    chit.figure = piece->kind;
    return chit;
}

/* NULL if none is left. A link or a bridge changes the features, and their ids. */
TmChit *tm_chits_add(TmGame *game, const TmComponent *component, TmChit chit);
/* It keeps its number, and its owner unless it moves to a figure. */
void tm_chit_move(TmGame *game, TmChit *chit, TmChit where);
/* Later chits move down the list. A figure in a place goes to its supply. */
void tm_chit_remove(TmGame *game, TmChit *chit);
/* For a component of which there is one: moves it, or brings it onto the board. */
void tm_chits_put(TmGame *game, const TmComponent *component, TmChit where);
/* The other end of a link, or NULL. */
const TmChit *tm_chit_partner(const TmGame *game, const TmChit *chit);

/* Moves a figure from its supply to a place off the board. Returns whether there was one, and room for it. */
gboolean tm_game_confine(TmGame *game, const TmComponent *place, TmPlayer holder, TmPlayer player,
                         TmFigureKind kind);
/* How many of these cards are neither held nor face up. */
guint tm_deck_stock(const TmGame *game, const TmComponent *deck, guint face);

/* The face of the card that was last put face up, or -1. */
int tm_deck_top(const TmGame *game, const TmComponent *deck);

/* For the engine: a figure's tokens stay behind, or with `to` follow it, or with neither go home. */
void tm_chits_leave_behind(TmGame *game, const TmPiece *piece);
void tm_chits_follow(TmGame *game, const TmPiece *piece, TmSegmentId to);
/* Clears what lasts only for a tile, or for a turn too. */
void tm_game_clear_passing(TmGame *game, TmLifetime lasts);

TmToken tm_chit_token(const TmGame *game, const TmChit *chit);
/* Adds a token of a position or a manual step, if its declaration lets it lie there. */
void tm_game_load_token(TmGame *game, const TmToken *token, TmVerdict *problems);
/* A problem with such a token. */
TmEvent *tm_token_refuse(TmVerdict *problems, const char *what, TmCell cell);
