/* Starting a game from a position, and finding what is wrong with one. */
#include "engine/chits.h"

/* Tiles that players may hold, beyond the pile. */
#define ROOM_FOR_HELD_TILES 9
/* For tokens of which there are as many as are needed. */
#define CHITS_FOR_EACH_TILE 8
#define PENDING_ROOM 256

/* In cells. */
static guint64 count_pile(const TmRuleset *rules, const TmPosition *position)
{
    gboolean is_listed = position->pile_kind != TM_PILE_UNUSED;
    guint64 cells = 0;
    for (guint i = 0; i < (is_listed ? position->pile->len : rules->n_set_tiles); i++) {
        TmTileKind kind = is_listed ? g_array_index(position->pile, TmTileKind, i) : i;
        cells += (guint64)tm_tile_count_parts(tm_ruleset_tile(rules, kind)) *
                 (is_listed ? 1 : rules->copies[kind]);
    }
    return cells;
}

static guint plan_chits(const TmRuleset *rules, const TmPosition *position, guint tiles)
{
    guint64 limited = position->tokens->len + position->held->len;
    guint64 others = 0;
    for (guint slot = 0; slot < rules->component_uses->len; slot++) {
        const TmComponentUse *use = rules->component_uses->pdata[slot];
        if (tm_component_has_chits(use->component) && use->count > 0)
            limited += use->count;
        else if (tm_component_has_chits(use->component))
            others = 256 + (guint64)CHITS_FOR_EACH_TILE * tiles;
    }
    return (guint)MIN(limited + others, CHITS_FOR_EACH_TILE * TM_MAX_BOARD_TILES);
}

static TmCapacity plan_capacity(const TmRuleset *rules, const TmPosition *position, guint spare_tiles)
{
    guint laid = MIN(position->tiles->len, TM_MAX_BOARD_TILES);
    guint64 held =
        TM_FIRST_HOOK(rules, holds_tile) ? ROOM_FOR_HELD_TILES * rules->n_players + position->held->len : 0;
    guint to_come = (guint)MIN(count_pile(rules, position) + spare_tiles +
                                   (held + MIN(spare_tiles, 1)) * (rules->most_parts - 1) + held,
                               TM_MAX_BOARD_TILES - laid);
    /* A tile that is laid by the rules finds its own site made, and one of its neighbours'. */
    TmCapacity room = {.tiles = laid + to_come,
                       .sites = 1 + 5 * MAX(laid, 1) + (rules->most_parts > 1 ? 5 : 3) * to_come};
    room.segments = 1 + room.tiles * rules->most_segments;
    room.fixed_pile = position->pile_kind == TM_PILE_FIXED ? position->pile->len : 0;
    room.cell_bits = g_bit_storage(room.sites + room.sites / 2);
    room.chits = plan_chits(rules, position, room.tiles);
    room.pending = rules->n_all_steps > rules->n_steps + 1 ? PENDING_ROOM + 4 * rules->n_modules : 0;
    room.pieces = position->figures->len;
    for (TmFigureKind kind = 0; kind < rules->n_figures; kind++)
        room.pieces += rules->n_players * rules->figure_counts[kind];
    return room;
}

static gboolean check_cell(const TmGame *game, TmLaidTile laid, TmTileKind kind, TmVerdict *verdict)
{
    TmSiteId site = tm_board_find_site(game, laid.cell);
    if (kind == TM_NO_TILE)
        tm_verdict_refuse(verdict, "rule.off", "", TM_NO_PLAYER);
    else if (!tm_board_has_room(game, laid.cell))
        tm_verdict_refuse(verdict, "tile.limit", "", TM_NO_PLAYER);
    else if (tm_site_has_tile(game, site))
        tm_verdict_refuse(verdict, "tile.occupied", "", TM_NO_PLAYER);
    return !verdict->refused;
}

/* A tile is laid with its bridge, which its neighbours may need. */
static guint32 find_form(const TmGame *game, const TmPosition *position, TmLaidTile laid, TmTileKind kind)
{
    guint32 layout = tm_layout_index(kind, laid.rotation);
    for (guint i = 0; game->rules->keeps_spare_segment && i < position->tokens->len; i++) {
        const TmToken *token = &g_array_index(position->tokens, TmToken, i);
        if (token->type->bridges && tm_cell_equal(token->cell, laid.cell) &&
            tm_layout_bridged(&game->rules->layouts[layout], token->type->bridges))
            return tm_layout_bridged(&game->rules->layouts[layout], token->type->bridges);
    }
    return layout;
}

static void lay_tile(TmGame *game, TmLaidTile laid, guint32 layout, TmVerdict *verdict)
{
    TmSiteId site = tm_board_lay(game, laid.cell, layout);
    game->state->n_completed = 0;
    TmSideSet clashes = tm_site_clashes(game, site, tm_site_layout(game, site));
    TmEvent *breach = clashes ? tm_verdict_refuse(verdict, "tile.edge-mismatch", "", TM_NO_PLAYER) : NULL;
    TM_FOREACH_BIT (side, clashes)
        tm_event_add_edge(breach, TM_ROLE_BLAME, tm_spot_of_cell(laid.cell), side);
}

/* Counts a copy, and warns of the first too many. A tile that is in no pile comes one to a player, and
 * one that another replaces may still be used. */
static void use_copy(const TmGame *game, TmTileKind kind, guint32 *used, TmVerdict *verdict)
{
    const TmTile *tile = tm_ruleset_tile(game->rules, kind);
    guint copies = tile->count > 0 ? tm_ruleset_copies(game->rules, kind) : game->rules->n_players;
    for (TmTileKind twin = 0; used[kind] >= copies && twin < game->rules->n_set_tiles; twin++)
        if (g_strcmp0(tm_ruleset_tile(game->rules, twin)->replaces, tile->name) == 0)
            copies += tm_ruleset_copies(game->rules, twin);
    TmEvent *breach = used[kind]++ == copies && !tm_tile_is_later_part(tile)
                          ? tm_verdict_warn(verdict, "position.copies", "", TM_NO_PLAYER)
                          : NULL;
    if (breach) {
        breach->tile.tile = tile;
        breach->number = (int)copies;
    }
}

static void load_tiles(TmGame *game, const TmPosition *position, guint32 *used, TmVerdict *problems)
{
    guint n_pieces = 1;
    for (guint i = 0; i < position->tiles->len; i++) {
        g_auto(TmVerdict) verdict = {0};
        TmLaidTile laid = g_array_index(position->tiles, TmLaidTile, i);
        TmTileKind kind = tm_ruleset_find_tile(game->rules, laid.tile->name);
        if (check_cell(game, laid, kind, &verdict)) {
            guint32 form = find_form(game, position, laid, kind);
            lay_tile(game, laid, form, &verdict);
            use_copy(game, kind, used, &verdict);
            game->state->n_draws += laid.tile->count > 0;
            n_pieces += tm_tile_is_start_piece(laid.tile) && laid.tile != tm_ruleset_start_tile(game->rules);
            laid.tile = game->rules->layouts[form].tile;
        }
        tm_verdict_describe(&verdict, TM_ROLE_TO, tm_figure_at(tm_spot_of_cell(laid.cell)));
        tm_verdict_describe_tile(&verdict, laid);
        tm_verdict_take(problems, &verdict);
    }
    if (game->state->n_tiles == 0)
        tm_board_open_origin(game);
    /* The start tiles were not drawn. */
    game->state->n_draws -= MIN(game->state->n_draws, n_pieces);
}

static void load_pile(TmGame *game, const TmPosition *position, guint32 *used, TmVerdict *problems)
{
    TmState *state = game->state;
    state->pile_kind = (guint8)position->pile_kind;
    state->may_choose = position->may_choose;
    for (TmTileKind kind = 0; position->pile_kind == TM_PILE_UNUSED && kind < game->rules->tiles->len;
         kind++) {
        guint copies = tm_ruleset_copies(game->rules, kind);
        guint gone =
            used[kind] ? used[kind] : copies && tm_tile_is_start_piece(tm_ruleset_tile(game->rules, kind));
        game->pile_counts[kind] = copies - MIN(copies, gone);
        state->pile_size += game->pile_counts[kind];
    }
    for (guint i = 0; position->pile_kind != TM_PILE_UNUSED && i < position->pile->len; i++) {
        TmTileKind kind = g_array_index(position->pile, TmTileKind, i);
        use_copy(game, kind, used, problems);
        game->pile_counts[kind]++;
        if (position->pile_kind == TM_PILE_FIXED)
            game->pile_order[i] = kind;
        state->pile_size++;
    }
}

static void load_players(TmGame *game, const TmPosition *position, TmVerdict *problems)
{
    TmState *state = game->state;
    const TmRuleset *rules = game->rules;
    state->active = position->turn < rules->n_players ? position->turn : 0;
    state->last_chances = (guint8)rules->n_players;
    for (TmPlayer player = 0; player < rules->n_players; player++) {
        state->scores[player] = position->scores[player];
        for (TmFigureKind kind = 0; kind < rules->n_figures; kind++) {
            state->lost[player][kind] = MIN(position->lost[player][kind], rules->figure_counts[kind]);
            state->supply[player][kind] = rules->figure_counts[kind] - state->lost[player][kind];
            if (position->lost[player][kind] > rules->figure_counts[kind])
                tm_event_add_figure(tm_verdict_refuse(problems, "position.supply", "", player), TM_ROLE_TO,
                                    (TmFigure){TM_NOWHERE, player, kind});
        }
    }
}

static gboolean is_known(const TmGame *game, TmFigure figure)
{
    return figure.player < game->rules->n_players && figure.kind < game->rules->n_figures;
}

/* A figure on a corner that no field crosses has no segment; it is shown on the tile's first. */
static void stand_figure(TmGame *game, TmFigure figure, TmVerdict *verdict)
{
    TmSpot spot = figure.spot;
    if (spot.corner != TM_NO_PART && spot.segment == TM_NO_PART)
        spot.segment = 0;
    TmSegmentId segment = tm_board_find_segment(game, spot);
    if (!segment)
        return;
    if (tm_game_supply(game, figure.player, figure.kind) == 0)
        tm_verdict_refuse(verdict, "position.supply", "", figure.player);
    tm_pieces_add(game, figure, segment);
}

/* All must stand before any is judged, as one may be in the way of another. */
static void load_figures(TmGame *game, const TmPosition *position, gboolean judging, TmVerdict *problems)
{
    for (guint i = 0; i < position->figures->len; i++) {
        g_auto(TmVerdict) verdict = {0};
        TmFigure figure = g_array_index(position->figures, TmFigure, i);
        if (!is_known(game, figure)) {
            if (!judging)
                tm_verdict_refuse(&verdict, "rule.off", "", TM_NO_PLAYER);
            figure = tm_figure_at(figure.spot);
        } else if (!judging) {
            stand_figure(game, figure, &verdict);
        } else {
            tm_game_check_figure(game, figure, TM_ARRIVAL_SETUP, &verdict);
        }
        tm_verdict_describe(&verdict, TM_ROLE_TO, figure);
        tm_verdict_take(problems, &verdict);
    }
}

static void load_values(TmGame *game, const TmPosition *position, TmVerdict *problems)
{
    const TmRuleset *rules = game->rules;
    memcpy(game->values, rules->initial_values, rules->n_values * sizeof(gint32));
    for (const TmComponent *const *each = tm_ruleset_components(rules); *each; each++) {
        const TmComponent *component = *each;
        guint holders = 0;
        for (guint seat = 0;
             tm_component_has_setting(component) && seat < (component->per_player ? rules->n_players : 1);
             seat++) {
            TmPlayer player = component->per_player ? (TmPlayer)seat : TM_NO_PLAYER;
            int value = tm_position_setting(position, &component->setting, player);
            TmEvent *breach = component->kind == TM_COMPONENT_TITLE && value && holders++ == 1
                                  ? tm_verdict_warn(problems, "position.token", "two-holders", player)
                                  : NULL;
            if (breach)
                breach->name = component->name;
            tm_game_set_value(game, component, player,
                              component->shares[0] ? tm_ruleset_initial_value(rules, component) - value
                                                   : value);
        }
    }
}

static void load_held(TmGame *game, const TmToken *token, guint32 *used, TmVerdict *problems)
{
    const TmComponent *type = token->type;
    TmChit chit = tm_chit_held_by(token->holder);
    chit.number = token->number;
    if (!tm_ruleset_component(game->rules, type)) {
        tm_verdict_refuse(problems, "rule.off", "", TM_NO_PLAYER);
    } else if (type->kind == TM_COMPONENT_PLACE) {
        g_auto(TmVerdict) verdict = {0};
        if (type->check)
            type->check(game, token, &verdict);
        if (verdict.refused || !tm_game_confine(game, type, token->holder, token->player, token->figure))
            tm_event_add_figure(tm_verdict_refuse(problems, "position.supply", "", token->player), TM_ROLE_TO,
                                (TmFigure){TM_NOWHERE, token->player, token->figure});
    } else if ((type->kind == TM_COMPONENT_DECK && tm_deck_stock(game, type, (guint)token->number) == 0) ||
               !tm_chits_add(game, type, chit)) {
        TmEvent *breach = tm_verdict_refuse(problems, "position.token", "too-many-held", TM_NO_PLAYER);
        if (breach)
            breach->name = type->name;
    } else if (type->kind == TM_COMPONENT_HAND) {
        use_copy(game, (TmTileKind)token->number, used, problems);
    }
}

/* In the order of the components, as one may depend on another. Those on figures wait for the figures. */
static void load_tokens(TmGame *game, const TmPosition *position, gboolean on_figures, TmVerdict *problems)
{
    for (int slot = on_figures ? 0 : -1; slot < (int)game->rules->components->len; slot++) {
        for (guint i = 0; i < position->tokens->len; i++) {
            const TmToken *token = &g_array_index(position->tokens, TmToken, i);
            if (tm_component_slot(game, token->type) != slot)
                continue;
            if (slot < 0)
                tm_event_add_cell(tm_verdict_refuse(problems, "rule.off", "", TM_NO_PLAYER), TM_ROLE_TO,
                                  token->cell, 0);
            else if ((token->type->on == TM_ON_FIGURE) == on_figures)
                tm_game_load_token(game, token, problems);
        }
    }
}

TmGame *tm_game_new(TmRuleset *rules, const TmPosition *position, guint spare_tiles, TmVerdict *problems)
{
    TmGame *game = tm_game_allocate(rules, plan_capacity(rules, position, spare_tiles));
    game->state->n_sites = game->state->n_segments = 1;
    tm_board_make_room(game);
    game->state->hand = TM_NO_TILE;

    if (rules->overflows)
        tm_verdict_refuse(problems, "rule.limit", "", TM_NO_PLAYER);
    g_autofree guint32 *used = g_new0(guint32, rules->tiles->len + 1);
    load_tiles(game, position, used, problems);
    load_players(game, position, problems);
    load_values(game, position, problems);
    for (guint i = 0; i < position->held->len; i++)
        load_held(game, &g_array_index(position->held, TmToken, i), used, problems);
    load_pile(game, position, used, problems);
    tm_game_refresh(game, NULL);
    load_tokens(game, position, FALSE, problems);
    load_figures(game, position, FALSE, problems);
    load_tokens(game, position, TRUE, problems);
    tm_game_refresh(game, problems);
    load_figures(game, position, TRUE, problems);
    game->state->n_completed = 0;
    TM_FOREACH_HOOK (row, rules, set_up)
        if (position->is_start)
            row->calls->set_up(game, row->data);
    tm_game_advance(game);
    return game;
}

TmGame *tm_game_new_start(TmRuleset *rules)
{
    g_autoptr(TmPosition) position = tm_position_new_start(rules);
    return tm_game_new(rules, position, 0, NULL);
}
