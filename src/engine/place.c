/* The step of placing the tile in hand, or discarding it. */
#include "engine/board.h"
#include "engine/turn.h"

static inline const TmLayout *hand_layouts(const TmGame *game)
{
    return &game->rules->layouts[tm_layout_index(game->state->hand, 0)];
}

static inline gboolean board_is_full(const TmGame *game)
{
    return game->state->n_tiles >= game->capacity.tiles;
}

static inline gboolean has_limits(const TmGame *game)
{
    TM_FOREACH_HOOK (row, game->rules, limits_placement)
        if (row->calls->limits_placement(game, row->data))
            return TRUE;
    return FALSE;
}

gboolean tm_rules_allow_placement(const TmGame *game, TmSiteId site, TmCell cell, TmRotation rotation,
                                  TmVerdict *verdict)
{
    gboolean allowed = TRUE;
    TM_FOREACH_HOOK (row, game->rules, allows_placement)
        allowed &= row->calls->allows_placement(game, site, cell, rotation, verdict, row->data);
    return allowed;
}

/* Of the 64 sites that these words cover, those whose edges suit the layout. */
static inline guint64 find_fits(const guint64 *words, const TmLayout *layout)
{
    const guint8 *rows = layout->misfit_rows;
    return words[0] & ~(words[rows[0]] | words[rows[1]] | words[rows[2]] | words[rows[3]]);
}

/* Drops the sites that a rule forbids, up to the first that is allowed. */
G_NO_INLINE static guint64 skip_forbidden(const TmGame *game, TmSiteId first, guint64 fits,
                                          TmRotation rotation)
{
    for (; fits; fits &= fits - 1) {
        TmSiteId site = first + (guint)__builtin_ctzll(fits);
        if (tm_rules_allow_placement(game, site, game->sites[site].cell, rotation, NULL))
            break;
    }
    return fits;
}

gboolean tm_game_hand_fits(const TmGame *game)
{
    if (G_UNLIKELY(hand_layouts(game)->tile->next_part))
        return tm_parts_fit(game);
    const guint64 *words = game->fits;
    gboolean is_limited = has_limits(game);
    for (TmSiteId first = 0; first < game->state->n_sites; first += 64, words += game->rules->fit_stride)
        for (TmRotation rotation = 0; rotation < TM_N_ROTATIONS; rotation++)
            if (is_limited
                    ? skip_forbidden(game, first, find_fits(words, hand_layouts(game) + rotation), rotation)
                    : find_fits(words, hand_layouts(game) + rotation))
                return !board_is_full(game);
    return FALSE;
}

/* Lists the placements whose edges agree, and returns where they end. */
static inline TmAction *list_fits(const TmGame *game, TmAction *action)
{
    const TmLayout *layouts = hand_layouts(game);
    const TmSite *end = game->sites + game->state->n_sites;
    gsize stride = game->rules->fit_stride;
    TmAction patterns[TM_N_ROTATIONS];
    memcpy(patterns, game->rules->placements, sizeof patterns);
    const guint64 *words = game->fits;
    for (const TmSite *sites = game->sites;; sites += 64, words += stride) {
#pragma GCC unroll 4
        for (TmRotation rotation = 0; rotation < TM_N_ROTATIONS; rotation++)
            for (guint64 fits = find_fits(words, layouts + rotation); fits; fits &= fits - 1)
                tm_action_copy_to_cell(action++, &patterns[rotation],
                                       G_STRUCT_MEMBER(TmCell, &sites->cell,
                                                       (guint)__builtin_ctzll(fits) * (guint)sizeof *sites));
        if (end - sites <= 64)
            return action;
    }
}

/* The same when a rule has a say. Kept out of line, so that it takes no registers from the usual case. */
G_NO_INLINE static TmAction *list_allowed(const TmGame *game, TmAction *action)
{
    TmAction pattern = tm_action_new(&tm_verb_place);
    const guint64 *words = game->fits;
    for (TmSiteId first = 0; first < game->state->n_sites; first += 64, words += game->rules->fit_stride) {
        for (TmRotation rotation = 0; rotation < TM_N_ROTATIONS; rotation++) {
            guint64 fits = find_fits(words, hand_layouts(game) + rotation);
            for (pattern.value = rotation; (fits = skip_forbidden(game, first, fits, rotation));
                 fits &= fits - 1)
                tm_action_copy_to_cell(action++, &pattern,
                                       game->sites[first + (guint)__builtin_ctzll(fits)].cell);
        }
    }
    return action;
}

static inline void offer_placements(const TmGame *game, TmActionList *list)
{
    guint before = list->count;
    if (G_UNLIKELY(hand_layouts(game)->tile->next_part)) {
        tm_parts_offer(game, list);
    } else if (!board_is_full(game)) {
        TmAction *start = tm_action_list_reserve(list, TM_N_ROTATIONS * game->state->n_sites);
        TmAction *end = G_UNLIKELY(has_limits(game)) ? list_allowed(game, start) : list_fits(game, start);
        list->count += (guint)(end - start);
    }
    if (list->count == before)
        tm_action_list_add(list, &tm_verb_discard);
}

static void offer_answers(const TmGame *game, TmActionList *list)
{
    offer_placements(game, list);
    TM_FOREACH_HOOK (row, game->rules, offer_placements)
        row->calls->offer_placements(game, list, row->data);
}

gboolean tm_game_check_cell(const TmGame *game, TmCell cell, TmRotation rotation, TmVerdict *verdict)
{
    TmPlayer player = game->state->active;
    TmSiteId site = tm_board_find_site(game, cell);
    if (!tm_board_has_room(game, cell)) {
        tm_verdict_refuse(verdict, "tile.limit", "", player);
        return FALSE;
    }
    if (tm_site_has_tile(game, site)) {
        tm_event_add_cell(tm_verdict_refuse(verdict, "tile.occupied", "", player), TM_ROLE_BLAME, cell, 0);
        return FALSE;
    }
    TmSideSet clashes = tm_site_clashes(game, site, hand_layouts(game) + rotation);
    TmEvent *breach = clashes ? tm_verdict_refuse(verdict, "tile.edge-mismatch", "", player) : NULL;
    TM_FOREACH_BIT (side, clashes)
        tm_event_add_edge(breach, TM_ROLE_BLAME, tm_spot_of_cell(cell), side);
    return (!clashes || verdict) && tm_rules_allow_placement(game, site, cell, rotation, verdict) && !clashes;
}

static void check_place(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    TmLaidTile laid = {tm_game_tile_in_hand(game), action->target.spot.cell, action->value % TM_N_ROTATIONS};
    if (!laid.tile)
        return;
    if (!tm_board_has_room(game, laid.cell))
        tm_verdict_refuse(verdict, "tile.limit", "", game->state->active);
    else
        tm_parts_check(game, laid.cell, laid.rotation, verdict);
    tm_verdict_describe(verdict, TM_ROLE_TO, tm_figure_at(tm_spot_of_cell(laid.cell)));
    tm_verdict_describe_tile(verdict, laid);
}

G_NO_INLINE static void describe_placement(const TmGame *game, TmEvent *event)
{
    TmSiteId site = game->state->placed;
    event->tile = tm_site_tile(game, site);
    tm_event_add_cell(event, TM_ROLE_SUBJECT, event->tile.cell, 0);
    TM_FOREACH_BIT (side, tm_site_layout(game, site)->walls) {
        TmSiteId other = game->sites[site].neighbors[side];
        TmSide back = tm_side_opposite(side);
        guint index = tm_site_layout(game, other)->side_segments[back];
        if (tm_site_has_tile(game, other) && index != TM_NO_PART)
            tm_event_add_edge(event, TM_ROLE_CLOSED, tm_spot_of_segment(game->sites[other].cell, index),
                              back);
    }
}

static void apply_place(TmGame *game, const TmAction *action)
{
    TmState *state = game->state;
    guint32 layout = tm_layout_index(state->hand, action->value % TM_N_ROTATIONS);
    state->placed = tm_board_lay(game, action->target.spot.cell, layout);
    state->hand = TM_NO_TILE;
    if (G_UNLIKELY(game->rules->most_parts > 1))
        tm_parts_lay_rest(game, tm_game_placed_tile(game));

    TmEvent *event = tm_game_event(game, "tile.place", "", state->active);
    if (event)
        describe_placement(game, event);
    tm_game_emit(game, event);
    tm_game_finish_step(game);
}

const TmVerb tm_verb_place = {
    .name = "place",
    .params = {{"at", TM_PARAM_CELL, TM_SLOT_TARGET, FALSE, NULL},
               {"rotate", TM_PARAM_ROTATION, TM_SLOT_VALUE, TRUE, NULL}},
    .check = check_place,
    .apply = apply_place,
};

static void check_discard(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    if (game->state->hand == TM_NO_TILE || !tm_game_hand_fits(game))
        return;
    TmEvent *breach = tm_verdict_refuse(verdict, "tile.discard", "", game->state->active);
    g_auto(TmActionList) placements = {0};
    offer_placements(game, &placements);
    guint32 listed = tm_game_new_stamp(game);
    for (guint i = 0; i < placements.count; i++) {
        TmCell cell = placements.actions[i].target.spot.cell;
        guint32 *stamp = &game->scratch->site_stamps[tm_board_find_site(game, cell)];
        if (*stamp != listed)
            tm_event_add_cell(breach, TM_ROLE_OPTION, cell, 0);
        *stamp = listed;
    }
    tm_verdict_describe_tile(verdict, (TmLaidTile){.tile = tm_game_tile_in_hand(game)});
}

static void apply_discard(TmGame *game, const TmAction *action)
{
    TmState *state = game->state;
    TmEvent *event = tm_game_event(game, "tile.discard", "", state->active);
    if (event)
        event->tile.tile = tm_game_tile_in_hand(game);
    state->hand = TM_NO_TILE;
    state->has_discarded = state->lacks_discards = true;
    state->step = game->rules->first_step[state->pile_size > 0 ? TM_STAGE_DRAW : TM_STAGE_BEGIN];
    tm_game_emit(game, event);
}

const TmVerb tm_verb_discard = {.name = "discard", .check = check_discard, .apply = apply_discard};

const TmTurnStep tm_turn_step_place = {
    .name = "place",
    .stage = TM_STAGE_PLACE,
    .verbs = {&tm_verb_place, &tm_verb_discard},
    .gap = TRUE,
    .offer = offer_answers,
};
