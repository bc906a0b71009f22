/* What a player cannot know, dealt anew for a bot to think about. */
#include "engine/chits.h"
#include "engine/lookahead.h"
#include "engine/turn.h"

static gboolean is_unseen(const TmGame *game, const TmChit *chit, TmPlayer seat)
{
    const TmComponent *type = tm_chit_type(game, chit);
    if (!type->secret || chit->holder == seat)
        return FALSE;
    return type->kind == TM_COMPONENT_HAND
               ? game->state->pile_kind != TM_PILE_FIXED &&
                     tm_ruleset_tile(game->rules, (TmTileKind)chit->number)->count > 0
               : type->kind == TM_COMPONENT_DECK && chit->holder != TM_NO_PLAYER;
}

static gint32 pick_card(const TmGame *game, const TmComponent *deck, TmRandom *random)
{
    guint total = 0;
    for (guint face = 0; deck->faces[face].name; face++)
        total += tm_deck_stock(game, deck, face);
    gint32 face = 0;
    for (gint64 left = tm_random_below(random, total); (left -= tm_deck_stock(game, deck, (guint)face)) >= 0;)
        face++;
    return face;
}

gboolean tm_game_has_secrets(const TmGame *game, TmPlayer seat)
{
    for (const TmChit *chit = game->chits; chit < game->chits + game->state->n_chits; chit++)
        if (is_unseen(game, chit, seat))
            return TRUE;
    return FALSE;
}

void tm_game_conceal(TmGame *game, TmPlayer seat, TmRandom *random)
{
    if (game->state->pile_kind == TM_PILE_FIXED)
        game->state->pile_kind = TM_PILE_RANDOM;
    tm_game_deal_secrets(game, seat, random);
}

void tm_game_deal_secrets(TmGame *game, TmPlayer seat, TmRandom *random)
{
    TmState *state = game->state;
    for (TmChit *chit = game->chits; chit < game->chits + state->n_chits; chit++) {
        if (!is_unseen(game, chit, seat))
            continue;
        if (tm_chit_type(game, chit)->kind == TM_COMPONENT_HAND) {
            game->pile_counts[chit->number]++;
            state->pile_size++;
        }
        chit->number = -1;
    }
    for (TmChit *chit = game->chits; chit < game->chits + state->n_chits; chit++) {
        const TmComponent *type = tm_chit_type(game, chit);
        if (chit->number < 0 && type->kind == TM_COMPONENT_DECK) {
            chit->number = pick_card(game, type, random);
        } else if (chit->number < 0 && type->kind == TM_COMPONENT_HAND) {
            chit->number = (gint32)tm_pile_pick(game, random);
            tm_pile_take(game, (TmTileKind)chit->number);
        }
    }
}
