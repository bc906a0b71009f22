/* What a caller may read of a game. */
#include "engine/chits.h"

TmRuleset *tm_game_rules(const TmGame *game)
{
    return game->rules;
}

int tm_game_score(const TmGame *game, TmPlayer player)
{
    return game->state->scores[player];
}

guint tm_game_supply(const TmGame *game, TmPlayer player, TmFigureKind kind)
{
    return game->state->supply[player][kind];
}

guint tm_game_lost(const TmGame *game, TmPlayer player, TmFigureKind kind)
{
    return game->state->lost[player][kind];
}

TmLaidTile tm_game_tile_at(const TmGame *game, TmCell cell)
{
    TmLaidTile laid = tm_site_tile(game, tm_board_find_site(game, cell));
    laid.cell = cell;
    return laid;
}

const TmTile *tm_game_tile_in_hand(const TmGame *game)
{
    return game->state->hand == TM_NO_TILE ? NULL : tm_ruleset_tile(game->rules, game->state->hand);
}

TmLaidTile tm_game_placed_tile(const TmGame *game)
{
    return tm_site_tile(game, game->state->placed);
}

GArray *tm_game_figures(const TmGame *game)
{
    GArray *figures = g_array_new(FALSE, FALSE, sizeof(TmFigure));
    TM_FOREACH_PIECE (piece, game) {
        TmFigure figure = tm_piece_figure(game, piece);
        if (piece->stance != TM_STANCE_LIFTED)
            g_array_append_val(figures, figure);
    }
    return figures;
}

GArray *tm_game_match_figures(const TmGame *game, TmFigure pattern)
{
    GArray *matches = g_array_new(FALSE, FALSE, sizeof(TmFigure));
    TM_FOREACH_PIECE (piece, game) {
        TmFigure figure = tm_piece_figure(game, piece);
        if (tm_spot_equal(figure.spot, pattern.spot) && !tm_piece_has_earlier_twin(game, piece) &&
            (pattern.player == TM_NO_PLAYER || pattern.player == figure.player) &&
            (pattern.kind == TM_NO_FIGURE || pattern.kind == figure.kind))
            g_array_append_val(matches, figure);
    }
    return matches;
}

static GArray *list_tokens(const TmGame *game, gboolean (*is_wanted)(const TmComponent *component))
{
    GArray *tokens = g_array_new(FALSE, FALSE, sizeof(TmToken));
    for (const TmComponent *const *component = tm_ruleset_components(game->rules); *component; component++) {
        if (!is_wanted(*component) || (*component)->lasts != TM_LASTS_GAME)
            continue;
        TM_FOREACH_CHIT (chit, game, *component) {
            TmToken token = tm_chit_token(game, chit);
            g_array_append_val(tokens, token);
        }
    }
    return tokens;
}

static gboolean is_shown_on_board(const TmComponent *component)
{
    return tm_component_is_on_board(component) && !component->hidden;
}

GArray *tm_game_tokens(const TmGame *game)
{
    return list_tokens(game, is_shown_on_board);
}

GArray *tm_game_held(const TmGame *game, const TmComponent *component, TmPlayer holder)
{
    GArray *tokens = g_array_new(FALSE, FALSE, sizeof(TmToken));
    TM_FOREACH_CHIT (chit, game, component) {
        TmToken token = tm_chit_token(game, chit);
        if (!chit->site && chit->holder == holder)
            g_array_append_val(tokens, token);
    }
    return tokens;
}

int tm_game_count(const TmGame *game, const TmComponent *component, TmPlayer player, const TmCell *cell)
{
    const TmComponentUse *use = tm_ruleset_component(game->rules, component);
    if (!use)
        return 0;
    if (component->kind == TM_COMPONENT_GAUGE)
        return component->read(game, player, cell ? *cell : TM_NOWHERE.cell);
    if (!cell && !tm_component_is_list(component))
        return tm_game_value(game, component, player);
    int count = 0;
    if (component->kind == TM_COMPONENT_DECK && player == TM_NO_PLAYER) {
        for (guint face = 0; component->faces[face].name; face++)
            count += (int)tm_deck_stock(game, component, face);
        return count;
    }
    TM_FOREACH_CHIT (chit, game, component)
        if (cell ? tm_cell_equal(game->sites[chit->site].cell, *cell) : chit->holder == player)
            count += component->numbered ? chit->number : 1;
    return count;
}

static void add_counter(GArray *counters, const TmGame *game, const TmComponent *component, TmPlayer player)
{
    TmCounter counter = {component->name, player, tm_game_count(game, component, player, NULL), component,
                         NULL};
    int top = component->cycles && player == TM_NO_PLAYER ? tm_deck_top(game, component) : -1;
    counter.card = top < 0 ? NULL : component->faces[top].name;
    g_array_append_val(counters, counter);
}

GArray *tm_game_counters(const TmGame *game)
{
    GArray *counters = g_array_new(FALSE, FALSE, sizeof(TmCounter));
    for (const TmComponent *const *each = tm_ruleset_components(game->rules); *each; each++) {
        const TmComponent *component = *each;
        gboolean is_gauge = component->kind == TM_COMPONENT_GAUGE;
        if (!tm_component_is_shown(component) ||
            (is_gauge ? component->on != TM_ON_NOTHING
                      : !component->setting.name && !tm_component_is_list(component)))
            continue;
        for (TmPlayer player = 0; component->per_player && player < game->rules->n_players; player++)
            add_counter(counters, game, component, player);
        if (!component->per_player || component->kind == TM_COMPONENT_DECK)
            add_counter(counters, game, component, TM_NO_PLAYER);
    }
    return counters;
}

static void save_values(const TmGame *game, TmPosition *position)
{
    const TmRuleset *rules = game->rules;
    for (const TmComponent *const *each = tm_ruleset_components(rules); *each; each++) {
        const TmComponent *component = *each;
        for (guint seat = 0;
             tm_component_has_setting(component) && seat < (component->per_player ? rules->n_players : 1);
             seat++) {
            TmPlayer player = component->per_player ? (TmPlayer)seat : TM_NO_PLAYER;
            int value = tm_game_value(game, component, player);
            tm_position_add_setting(position, &component->setting, player,
                                    component->shares[0] ? tm_ruleset_initial_value(rules, component) - value
                                                         : value);
        }
    }
}

/* In the order that they were laid: each tile's segments lie together. A tile with none comes last. */
static void save_tiles(const TmGame *game, GArray *tiles)
{
    for (TmSegmentId id = 1; id < game->state->n_segments; id++) {
        TmLaidTile laid = tm_site_tile(game, game->segments[id].site);
        if (game->segments[id].index == 0)
            g_array_append_val(tiles, laid);
    }
    for (TmSiteId site = 1; tiles->len < game->state->n_tiles; site++) {
        TmLaidTile laid = tm_site_tile(game, site);
        if (laid.tile && laid.tile->n_segments == 0)
            g_array_append_val(tiles, laid);
    }
}

/* Whether the pile is still every tile that is not on the board; a discard ends that. */
static gboolean pile_is_unused_tiles(const TmGame *game)
{
    return game->state->pile_kind == TM_PILE_UNUSED && !game->state->lacks_discards;
}

static void save_pile(const TmGame *game, TmPosition *position)
{
    const TmState *state = game->state;
    if (pile_is_unused_tiles(game))
        return;
    position->pile_kind = state->pile_kind == TM_PILE_FIXED ? TM_PILE_FIXED : TM_PILE_RANDOM;
    if (state->pile_kind == TM_PILE_FIXED) {
        g_array_append_vals(position->pile, game->pile_order + state->pile_top, state->pile_size);
        return;
    }
    for (TmTileKind kind = 0; kind < game->rules->tiles->len; kind++)
        for (guint copy = 0; copy < game->pile_counts[kind]; copy++)
            g_array_append_val(position->pile, kind);
}

TmPosition *tm_game_position(const TmGame *game)
{
    TmPosition *position = tm_position_new();
    save_tiles(game, position->tiles);
    g_array_unref(position->figures);
    position->figures = tm_game_figures(game);
    for (TmPlayer player = 0; player < game->rules->n_players; player++) {
        position->scores[player] = game->state->scores[player];
        for (TmFigureKind kind = 0; kind < game->rules->n_figures; kind++)
            position->lost[player][kind] = game->state->lost[player][kind];
    }
    position->turn = game->state->active;
    save_pile(game, position);
    save_values(game, position);
    g_array_unref(position->tokens);
    position->tokens = list_tokens(game, tm_component_is_on_board);
    g_array_unref(position->held);
    position->held = list_tokens(game, tm_component_is_list);
    return position;
}
