#include "engine/chits.h"

void tm_game_set_value(TmGame *game, const TmComponent *component, TmPlayer player, int value)
{
    const TmComponentUse *use = tm_ruleset_component(game->rules, component);
    if (!use)
        return;
    for (TmPlayer other = 0;
         component->kind == TM_COMPONENT_TITLE && value > 0 && other < game->rules->n_players; other++)
        *tm_game_value_of(game, use, other) = 0;
    *tm_game_value_of(game, use, player) = CLAMP(value, use->min, use->max);
}

void tm_game_add_value(TmGame *game, const TmComponent *component, TmPlayer player, int change)
{
    gint64 value = (gint64)tm_game_value(game, component, player) + change;
    tm_game_set_value(game, component, player, (int)CLAMP(value, G_MININT, G_MAXINT));
}

guint tm_chits_count(const TmGame *game, const TmComponent *component)
{
    guint count = 0;
    TM_FOREACH_CHIT (chit, game, component)
        count++;
    return count;
}

gboolean tm_chits_has_room(const TmGame *game, const TmComponent *component)
{
    const TmComponentUse *use = tm_ruleset_component(game->rules, component);
    if (!use || game->state->n_chits == game->capacity.chits)
        return FALSE;
    gint64 out = use->count ? tm_chits_count(game, component) : 0;
    for (TmPlayer player = 0;
         component->kind == TM_COMPONENT_TOKEN && use->player_mask && player < game->rules->n_players;
         player++)
        out += *tm_game_value_of(game, use, player);
    return use->count == 0 || out < use->count;
}

const TmChit *tm_chit_partner(const TmGame *game, const TmChit *chit)
{
    const TmComponent *type = tm_chit_type(game, chit);
    if (!type->links || !chit->site)
        return NULL;
    TM_FOREACH_CHIT (other, game, type)
        if (other != chit && other->site && other->player == chit->player && other->number == chit->number)
            return other;
    return NULL;
}

/* Counts a chit in, or with -1 out. Returns whether the features must be formed anew. */
static gboolean take_effect(TmGame *game, const TmChit *chit, int change)
{
    const TmComponent *type = tm_chit_type(game, chit);
    if (type->kind == TM_COMPONENT_PLACE)
        game->state->supply[chit->player][chit->figure] -= change;
    if (!chit->site)
        return FALSE;
    tm_site_change(game, chit->site)->n_chits += change;
    if (chit->segment != TM_NO_PART)
        tm_feature_change(game, tm_chit_segment(game, chit))->extras += change;
    if (G_LIKELY(!type->bridges))
        return type->links && tm_chit_partner(game, chit);
    const TmLayout *layout = tm_site_layout(game, chit->site);
    guint32 form = change > 0 ? tm_layout_bridged(layout, type->bridges) : layout->plain;
    if (form)
        tm_board_change_form(game, chit->site, form);
    return form != 0;
}

TmChit *tm_chits_add(TmGame *game, const TmComponent *component, TmChit chit)
{
    if (!tm_chits_has_room(game, component) || game->sites[chit.site].n_chits == G_MAXUINT16) {
        if (game->state->n_chits == game->capacity.chits)
            tm_game_report_limit(game);
        return NULL;
    }
    TmChit *added = &game->chits[game->state->n_chits++];
    *added = chit;
    added->slot = (guint16)tm_component_slot(game, component);
    game->state->has_passing_chits |= component->lasts == TM_LASTS_TURN || component->lasts == TM_LASTS_TILE;
    if (take_effect(game, added, 1))
        tm_board_reform(game);
    return added;
}

void tm_chit_move(TmGame *game, TmChit *chit, TmChit where)
{
    gboolean reforms = take_effect(game, chit, -1);
    where.slot = chit->slot;
    where.number = chit->number;
    if (where.player == TM_NO_PLAYER) {
        where.player = chit->player;
        where.figure = chit->figure;
        where.spent |= chit->spent;
    }
    *chit = where;
    if (take_effect(game, chit, 1) || reforms)
        tm_board_reform(game);
}

void tm_chit_remove(TmGame *game, TmChit *chit)
{
    gboolean reforms = take_effect(game, chit, -1);
    const TmChit *last = game->chits + --game->state->n_chits;
    memmove(chit, chit + 1, (gsize)(last - chit) * sizeof *chit);
    if (reforms)
        tm_board_reform(game);
}

void tm_chits_put(TmGame *game, const TmComponent *component, TmChit where)
{
    TmChit *chit = tm_chits_first(game, component);
    if (chit)
        tm_chit_move(game, chit, where);
    else
        tm_chits_add(game, component, where);
}

gboolean tm_game_confine(TmGame *game, const TmComponent *place, TmPlayer holder, TmPlayer player,
                         TmFigureKind kind)
{
    TmChit chit = tm_chit_held_by(holder);
    chit.player = player;
    chit.figure = kind;
    return game->state->supply[player][kind] > 0 && tm_chits_add(game, place, chit);
}

guint tm_deck_stock(const TmGame *game, const TmComponent *deck, guint face)
{
    guint stock = deck->faces[face].count;
    TM_FOREACH_CHIT (chit, game, deck)
        stock -= chit->number == (gint32)face && stock > 0;
    const TmComponent *token = deck->faces[face].token;
    if (!token)
        return stock;
    guint out = tm_chits_count(game, token);
    for (TmPlayer player = 0; player < game->rules->n_players; player++)
        out += (guint)tm_game_value(game, token, player);
    stock -= MIN(stock, out);
    return stock;
}

int tm_deck_top(const TmGame *game, const TmComponent *deck)
{
    TM_FOREACH_CHIT_BACKWARDS (chit, game, deck)
        if (chit->holder == TM_NO_PLAYER)
            return chit->number;
    return -1;
}

/* Of like figures, the one that leaves is one without the token, while there is such a one. */
static gboolean goes_with(const TmGame *game, const TmChit *chit, const TmPiece *piece)
{
    if (!tm_chit_is_on_piece(game, chit, piece) || tm_chit_type(game, chit)->on != TM_ON_FIGURE)
        return FALSE;
    TM_FOREACH_PIECE (twin, game)
        if (twin != piece && tm_chit_is_on_piece(game, chit, twin) && twin->stance != TM_STANCE_LIFTED)
            return FALSE;
    return TRUE;
}

void tm_chits_leave_behind(TmGame *game, const TmPiece *piece)
{
    for (TmChit *chit = game->chits; chit < game->chits + game->state->n_chits; chit++) {
        if (goes_with(game, chit, piece) && tm_chit_type(game, chit)->spent) {
            chit->spent = true;
            chit->player = TM_NO_PLAYER;
            chit->figure = TM_NO_FIGURE;
        }
    }
}

void tm_chits_follow(TmGame *game, const TmPiece *piece, TmSegmentId to)
{
    for (guint i = game->state->n_chits; i-- > 0;) {
        if (!goes_with(game, &game->chits[i], piece))
            continue;
        if (to)
            tm_chit_move(game, &game->chits[i], tm_chit_on_segment(game, to));
        else
            tm_chit_remove(game, &game->chits[i]);
    }
}

G_NO_INLINE void tm_game_clear_passing(TmGame *game, TmLifetime lasts)
{
    const TmRuleset *rules = game->rules;
    memcpy(game->values, rules->initial_values,
           (lasts == TM_LASTS_TURN ? rules->n_turn_values : rules->n_tile_values) * sizeof(gint32));
    for (guint i = game->state->has_passing_chits ? game->state->n_chits : 0; i-- > 0;) {
        TmLifetime own = tm_chit_type(game, &game->chits[i])->lasts;
        if (own == lasts || own == TM_LASTS_TILE)
            tm_chit_remove(game, &game->chits[i]);
    }
    game->state->has_passing_chits &= lasts == TM_LASTS_TILE;
}

TmToken tm_chit_token(const TmGame *game, const TmChit *chit)
{
    const TmComponent *type = tm_chit_type(game, chit);
    TmToken token = {type,         chit->site ? game->sites[chit->site].cell : TM_NOWHERE.cell,
                     chit->number, chit->spent,
                     type->name,   chit->segment,
                     chit->corner, chit->player,
                     chit->figure, chit->holder};
    if (type->look) {
        token.look = type->look(game, &token);
    } else if (chit->spent && type->on != TM_ON_FIGURE) {
        g_autofree char *look = g_strconcat(type->name, "-", type->spent, NULL);
        token.look = g_intern_string(look);
    }
    return token;
}

TmEvent *tm_token_refuse(TmVerdict *problems, const char *what, TmCell cell)
{
    TmEvent *breach = tm_verdict_refuse(problems, "position.token", what, TM_NO_PLAYER);
    tm_event_add_cell(breach, TM_ROLE_TO, cell, 0);
    return breach;
}

/* The figure that a token is said to lie on: the first there that fits. Unless it names a kind, that is a
 * follower; or failing one any figure, if the token cannot lie alone. */
static const TmPiece *find_bearer(const TmGame *game, const TmToken *token, TmSegmentId segment)
{
    const TmPiece *other = NULL;
    TM_FOREACH_PIECE (piece, game) {
        if (piece->segment != segment || (token->player != TM_NO_PLAYER && token->player != piece->player))
            continue;
        if (token->figure == TM_NO_FIGURE ? tm_piece_is_follower(game, piece) : token->figure == piece->kind)
            return piece;
        other = other || token->figure != TM_NO_FIGURE || token->type->spent ? other : piece;
    }
    return other;
}

/* Fills in where the token lies, or says why it cannot. */
static const char *find_footing(const TmGame *game, const TmToken *token, TmChit *chit)
{
    const TmComponent *type = token->type;
    *chit = tm_chit_on_tile(tm_board_require_tile(game, token->cell, NULL));
    const TmLayout *layout = tm_site_layout(game, chit->site);
    if (tm_component_is_on_spot(type))
        chit->segment = token->segment;
    if (!chit->site || (tm_component_is_on_spot(type) && token->segment >= layout->n_segments))
        return "no-tile";
    chit->corner = type->on == TM_ON_CORNER ? token->corner : TM_NO_PART;
    chit->player = type->owned ? token->player : TM_NO_PLAYER;
    chit->spent = token->spent && type->spent;
    if (type->on == TM_ON_FIGURE && !chit->spent) {
        const TmPiece *piece = find_bearer(game, token, tm_chit_segment(game, chit));
        if (!piece && !type->spent)
            return "no-bearer";
        *chit = piece ? tm_chit_on_piece(game, piece) : *chit;
        chit->spent = !piece;
    }
    chit->number = type->numbered ? token->number : 0;
    if ((type->on == TM_ON_CORNER && chit->corner >= TM_N_CORNERS) ||
        (type->owned && chit->player >= game->rules->n_players))
        return "misplaced";
    return type->bridges && !tm_site_takes_bridge(game, chit->site, type->bridges) ? "misplaced" : NULL;
}

static gboolean is_crowded(const TmGame *game, const TmComponent *type, const TmChit *chit)
{
    guint ends = 0;
    if (!type->links && (type->stacks || game->sites[chit->site].n_chits == 0))
        return FALSE;
    TM_FOREACH_CHIT (other, game, type) {
        ends += type->links && other->player == chit->player && other->number == chit->number;
        if (!type->stacks && other->site == chit->site && other->segment == chit->segment &&
            other->corner == chit->corner &&
            (type->on != TM_ON_FIGURE || (other->player == chit->player && other->figure == chit->figure)))
            return TRUE;
    }
    return ends >= 2;
}

void tm_game_load_token(TmGame *game, const TmToken *token, TmVerdict *problems)
{
    TmChit chit;
    const char *fault = find_footing(game, token, &chit);
    if (!fault && is_crowded(game, token->type, &chit))
        fault = "twice";
    if (!fault && !tm_chits_has_room(game, token->type))
        fault = "too-many";
    g_auto(TmVerdict) verdict = {0};
    if (fault)
        tm_token_refuse(&verdict, fault, token->cell);
    else if (token->type->check)
        token->type->check(game, token, &verdict);
    if (!verdict.refused)
        tm_chits_add(game, token->type, chit);
    tm_verdict_take(problems, &verdict);
}
