/* The pig and the builder: figures that are no followers, and stay only beside one of their owner's. */
#include "engine/scoring.h"

static const TmFigureType pig;
static const TmFigureType builder;

static gboolean has_master(const TmGame *game, TmPlayer player, TmSegmentId segment)
{
    TM_FOREACH_PIECE (piece, game)
        if (piece->player == player && tm_piece_is_follower(game, piece) &&
            tm_piece_is_on(game, piece, tm_feature_id(game, segment)))
            return TRUE;
    return FALSE;
}

static gboolean may_join(const TmGame *game, const TmArrival *arrival, TmVerdict *verdict)
{
    gboolean allowed = tm_terrain_admits(game, arrival, verdict);
    if (allowed && !has_master(game, arrival->player, arrival->segment)) {
        const char *rule = game->rules->figures[arrival->kind] == &pig ? "pig.farmer" : "builder.follower";
        tm_event_add_feature(tm_verdict_refuse(verdict, rule, "", arrival->player), TM_ROLE_SUBJECT,
                             tm_segment_spot(game, arrival->segment));
        allowed = FALSE;
    }
    return allowed && tm_rules_admit(game, arrival, verdict);
}

static void offer(const TmGame *game, TmFigure figure, TmActionList *list)
{
    TmSiteId site = tm_game_offered_site(game, figure);
    TM_FOREACH_BIT (index, tm_site_layout(game, site)->claimable) {
        TmArrival arrival = {TM_ARRIVAL_DEPLOY, tm_site_segment(game, site, index), game->state->active,
                             figure.kind};
        figure.spot.segment = (guint8)index;
        if (tm_feature_of(game, arrival.segment)->followers > 0 && may_join(game, &arrival, NULL))
            tm_action_list_add(list, &tm_verb_deploy)->target = figure;
    }
}

static void check(const TmGame *game, TmFigure figure, gboolean deploying, TmVerdict *verdict)
{
    TmArrival arrival = {deploying ? TM_ARRIVAL_DEPLOY : TM_ARRIVAL_SETUP,
                         tm_board_require_segment(game, figure.spot, verdict), figure.player, figure.kind};
    if (arrival.segment)
        may_join(game, &arrival, verdict);
}

static const TmFigureType pig = {
    .name = "pig",
    .count = TM_FIGURE_COUNT("pigs", 1),
    .terrains = (const char *const[]){"field", NULL},
    .terrain_rule = "pig.field-only",
    .offer = offer,
    .check = check,
};

static const TmFigureType builder = {
    .name = "builder",
    .count = TM_FIGURE_COUNT("builders", 1),
    .terrains = (const char *const[]){"road", "city", NULL},
    .terrain_rule = "builder.road-or-city",
    .offer = offer,
    .check = check,
};

static void return_if_alone(TmGame *game, const TmFigureType *type, const char *rule)
{
    TM_FOREACH_PIECE_BACKWARDS (piece, game) {
        if (tm_piece_type(game, piece) != type || has_master(game, piece->player, piece->segment))
            continue;
        TmEvent *event = tm_game_event(game, rule, "", piece->player);
        tm_event_add_feature(event, TM_ROLE_SUBJECT, tm_segment_spot(game, piece->segment));
        tm_piece_return(game, piece, event);
        tm_game_emit(game, event);
    }
}

static void return_lone_pigs(TmGame *game, gconstpointer data)
{
    return_if_alone(game, &pig, "pig.alone");
}

static void return_lone_builders(TmGame *game, gconstpointer data)
{
    return_if_alone(game, &builder, "builder.alone");
}

/* A second pig adds nothing. A barn's own scoring has no farmer, and gains nothing. */
static void reward_pigs(const TmGame *game, const TmScoring *scoring, TmSum *sum, gconstpointer data)
{
    if (g_strcmp0(scoring->rule, "barn.final") == 0)
        return;
    TM_FOREACH_PIECE (piece, game) {
        if (tm_piece_type(game, piece) == &pig && piece->player == scoring->player &&
            tm_piece_is_on(game, piece, scoring->feature)) {
            tm_sum_raise_rates(sum, 1, "pig.bonus");
            return;
        }
    }
}

static gboolean earn_second_tile(TmGame *game)
{
    TmState *state = game->state;
    TM_FOREACH_PIECE (piece, game) {
        if (state->had_second_tile || state->second_tile_due || tm_piece_type(game, piece) != &builder ||
            piece->player != state->active ||
            !tm_feature_is_extended(game, tm_feature_id(game, piece->segment)))
            continue;
        state->second_tile_due = true;
        TmEvent *event = tm_game_event(game, "builder.second-tile", "", state->active);
        tm_event_add_feature(event, TM_ROLE_SUBJECT, tm_segment_spot(game, piece->segment));
        tm_event_add_figure(event, TM_ROLE_PRESENT, tm_piece_figure(game, piece));
        tm_game_emit(game, event);
    }
    return FALSE;
}

static const TmTurnStep step_builder = {
    .name = "builder", .stage = TM_STAGE_TILE_EFFECTS, .waits = earn_second_tile};

static const TmModule module_pig = {
    .name = "pig",
    .figures = (const TmFigureType *const[]){&pig, NULL},
    .hooks = {.figures_moved = return_lone_pigs, .adjust_rates = reward_pigs},
};

static const TmModule module_builder = {
    .name = "builder",
    .figures = (const TmFigureType *const[]){&builder, NULL},
    .steps = (const TmTurnStep *const[]){&step_builder, NULL},
    .hooks = {.figures_moved = return_lone_builders},
};

const TmModule *const tm_traders_builders_modules[] = {&module_builder, &module_pig, NULL};
