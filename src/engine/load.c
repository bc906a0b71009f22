/* Starting a game from a position, and finding what is wrong with one. */
#include "engine/pieces.h"

/* Tiles that players may hold, beyond the pile. */
#define ROOM_FOR_HELD_TILES 9

static guint64 count_pile(const TmRuleset *rules, const TmPosition *position)
{
    if (position->pile_kind != TM_PILE_UNUSED)
        return position->pile->len;
    guint64 count = 0;
    for (TmTileKind kind = 0; kind < rules->tiles->len; kind++)
        count += tm_ruleset_tile(rules, kind)->count;
    return count;
}

static TmCapacity plan_capacity(const TmRuleset *rules, const TmPosition *position, guint spare_tiles)
{
    guint laid = MIN(position->tiles->len, TM_MAX_BOARD_TILES);
    guint64 held = rules->hooks[0].holds_tile ? ROOM_FOR_HELD_TILES * rules->n_players : 0;
    guint to_come = (guint)MIN(count_pile(rules, position) + spare_tiles + held, TM_MAX_BOARD_TILES - laid);
    /* A tile that is laid by the rules finds its own site made, and one of its neighbours'. */
    TmCapacity room = {.tiles = laid + to_come, .sites = 1 + 5 * MAX(laid, 1) + 3 * to_come};
    room.segments = 1 + room.tiles * rules->most_segments;
    room.fixed_pile = position->pile_kind == TM_PILE_FIXED ? position->pile->len : 0;
    room.cell_bits = g_bit_storage(room.sites + room.sites / 2);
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

static void lay_tile(TmGame *game, TmLaidTile laid, TmTileKind kind, TmVerdict *verdict)
{
    TmSiteId site = tm_board_lay(game, laid.cell, tm_layout_index(kind, laid.rotation));
    TmSideSet clashes = tm_site_clashes(game, site, tm_site_layout(game, site));
    TmEvent *breach = clashes ? tm_verdict_refuse(verdict, "tile.edge-mismatch", "", TM_NO_PLAYER) : NULL;
    TM_FOREACH_BIT (side, clashes)
        tm_event_add_edge(breach, TM_ROLE_BLAME, tm_spot_of_cell(laid.cell), side);
}

/* Counts a copy, and warns of the first too many. A tile that is in no pile comes one to a player. */
static void use_copy(const TmGame *game, TmTileKind kind, guint32 *used, TmVerdict *verdict)
{
    const TmTile *tile = tm_ruleset_tile(game->rules, kind);
    guint copies = tile->count > 0 ? tile->count : game->rules->n_players;
    TmEvent *breach =
        used[kind]++ == copies ? tm_verdict_warn(verdict, "position.copies", "", TM_NO_PLAYER) : NULL;
    if (breach) {
        breach->tile.tile = tile;
        breach->number = (int)copies;
    }
}

static void load_tiles(TmGame *game, const TmPosition *position, guint32 *used, TmVerdict *problems)
{
    for (guint i = 0; i < position->tiles->len; i++) {
        g_auto(TmVerdict) verdict = {0};
        TmLaidTile laid = g_array_index(position->tiles, TmLaidTile, i);
        TmTileKind kind = tm_ruleset_find_tile(game->rules, laid.tile->name);
        if (check_cell(game, laid, kind, &verdict)) {
            TmTileKind form = kind;
            TM_FOREACH_HOOK (row, game->rules, lay_as)
                form = row->lay_as(game, position, laid, form);
            lay_tile(game, laid, form, &verdict);
            use_copy(game, kind, used, &verdict);
            game->state->n_draws += laid.tile->count > 0;
            laid.tile = tm_ruleset_tile(game->rules, form);
        }
        tm_verdict_describe(&verdict, TM_ROLE_TO, tm_figure_at(tm_spot_of_cell(laid.cell)));
        tm_verdict_describe_tile(&verdict, laid);
        tm_verdict_take(problems, &verdict);
    }
    if (game->state->n_tiles == 0)
        tm_board_open_origin(game);
    /* The start tile was not drawn. */
    game->state->n_draws -= game->state->n_draws > 0;
    game->state->n_completed = 0;
}

static void load_pile(TmGame *game, const TmPosition *position, guint32 *used, TmVerdict *problems)
{
    TmState *state = game->state;
    state->pile_kind = (guint8)position->pile_kind;
    for (TmTileKind kind = 0; position->pile_kind == TM_PILE_UNUSED && kind < game->rules->tiles->len;
         kind++) {
        guint copies = tm_ruleset_tile(game->rules, kind)->count;
        game->pile_counts[kind] = copies - MIN(copies, used[kind]);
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
static void load_figures(TmGame *game, const TmPosition *position, TmVerdict *problems)
{
    for (guint pass = 0; pass < 2; pass++) {
        for (guint i = 0; i < position->figures->len; i++) {
            g_auto(TmVerdict) verdict = {0};
            TmFigure figure = g_array_index(position->figures, TmFigure, i);
            if (!is_known(game, figure)) {
                if (pass == 0)
                    tm_verdict_refuse(&verdict, "rule.off", "", TM_NO_PLAYER);
                figure = tm_figure_at(figure.spot);
            } else if (pass == 0) {
                stand_figure(game, figure, &verdict);
            } else {
                tm_game_check_figure(game, figure, TM_ARRIVAL_SETUP, &verdict);
            }
            tm_verdict_describe(&verdict, TM_ROLE_TO, figure);
            tm_verdict_take(problems, &verdict);
        }
    }
}

static gboolean knows_token(const TmRuleset *rules, const TmTokenType *wanted)
{
    for (guint i = 0; i < rules->n_modules; i++)
        for (const TmTokenType *const *type = rules->modules[i].module->tokens; type && *type; type++)
            if (*type == wanted)
                return TRUE;
    return FALSE;
}

static void check_tokens_are_in_use(const TmGame *game, const TmPosition *position, TmVerdict *problems)
{
    for (guint i = 0; i < position->tokens->len; i++) {
        const TmToken *token = &g_array_index(position->tokens, TmToken, i);
        if (!knows_token(game->rules, token->type))
            tm_event_add_cell(tm_verdict_refuse(problems, "rule.off", "", TM_NO_PLAYER), TM_ROLE_TO,
                              token->cell, 0);
    }
}

TmGame *tm_game_new(TmRuleset *rules, const TmPosition *position, guint spare_tiles, TmVerdict *problems)
{
    TmGame *game = tm_game_allocate(rules, plan_capacity(rules, position, spare_tiles));
    game->state->n_sites = game->state->n_segments = 1;
    game->state->hand = TM_NO_TILE;

    if (rules->overflows)
        tm_verdict_refuse(problems, "rule.limit", "", TM_NO_PLAYER);
    g_autofree guint32 *used = g_new0(guint32, rules->tiles->len + 1);
    load_tiles(game, position, used, problems);
    load_pile(game, position, used, problems);
    load_players(game, position, problems);
    check_tokens_are_in_use(game, position, problems);
    TM_FOREACH_HOOK (row, rules, load)
        row->load(game, position, problems);
    load_figures(game, position, problems);
    tm_game_advance(game);
    return game;
}
