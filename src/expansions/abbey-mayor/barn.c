/* The barn: it stands where four fields meet, pays off the farmers there, and scores the field at the end. */
#include "engine/scoring.h"
#include "expansions/abbey-mayor/abbey-mayor.h"

enum {
    RATE_PLACED,
    RATE_JOINED,
    RATE_FINAL
};

static const TmOption option_rates = {
    .name = "barn-rates", .n_numbers = 3, .max = 999, .defaults = {3, 1, 4}};
static const TmOption option_sharing = {.name = "barn-sharing", .choices = TM_NO_OR_YES};
static const TmFigureType barn;

static gboolean is_barn(const TmGame *game, const TmPiece *piece)
{
    return tm_piece_type(game, piece) == &barn;
}

static gboolean has_barn(const TmGame *game, TmSegmentId field)
{
    if (tm_feature_of(game, field)->extras > 0)
        TM_FOREACH_PIECE (piece, game)
            if (is_barn(game, piece) && tm_piece_is_on(game, piece, tm_feature_id(game, field)))
                return TRUE;
    return FALSE;
}

static void blame_barns(const TmGame *game, TmSegmentId field, TmEvent *breach)
{
    if (!breach)
        return;
    tm_event_add_feature(breach, TM_ROLE_SUBJECT, tm_segment_spot(game, field));
    TM_FOREACH_PIECE (piece, game)
        if (is_barn(game, piece) && tm_piece_is_on(game, piece, tm_feature_id(game, field)))
            tm_event_add_figure(breach, TM_ROLE_BLAME, tm_piece_figure(game, piece));
}

static guint field_at_corner(const TmGame *game, TmSiteId site, TmCorner corner)
{
    const TmLayout *layout = tm_site_layout(game, site);
    return layout->tile ? layout->corner_fields[corner] : TM_NO_PART;
}

static gboolean is_free(const TmGame *game, TmSegmentId field)
{
    return !has_barn(game, field) || *tm_ruleset_option(game->rules, &option_sharing);
}

static void offer(const TmGame *game, TmFigure figure, TmActionList *list)
{
    TmSiteId site = tm_game_offered_site(game, figure);
    if ((game->sites[site].n_neighbors < 2 && game->rules->most_parts == 1) ||
        game->rules->terrains[TM_FIELD].closed_rule)
        return;
    for (TmCorner corner = 0; corner < TM_N_CORNERS; corner++) {
        figure.spot.corner = (guint8)corner;
        figure.spot.segment = (guint8)field_at_corner(game, site, corner);
        if (figure.spot.segment != TM_NO_PART && tm_site_diagonal(game, site, corner) &&
            tm_corner_is_open_country(game, figure.spot.cell, corner, NULL) &&
            is_free(game, tm_site_segment(game, site, figure.spot.segment)))
            tm_action_list_add(list, &tm_verb_deploy)->target = figure;
    }
}

static void check(const TmGame *game, TmFigure figure, gboolean deploying, TmVerdict *verdict)
{
    TmSpot spot = figure.spot;
    if (game->rules->terrains[TM_FIELD].closed_rule)
        tm_verdict_refuse(verdict, game->rules->terrains[TM_FIELD].closed_rule, "", figure.player);
    if (spot.corner >= TM_N_CORNERS) {
        tm_verdict_refuse(verdict, "barn.corner", "", figure.player);
        return;
    }
    TmSiteId site = tm_board_find_site(game, spot.cell);
    if (!tm_corner_is_open_country(game, spot.cell, spot.corner, NULL))
        tm_corner_is_open_country(game, spot.cell, spot.corner,
                                  tm_verdict_refuse(verdict, "barn.corner", "", figure.player));
    else if (spot.segment != field_at_corner(game, site, spot.corner))
        tm_verdict_refuse(verdict, "spot.missing", "", figure.player);

    TmSegmentId field = tm_board_find_segment(game, spot);
    if (deploying && field && !is_free(game, field))
        blame_barns(game, field, tm_verdict_refuse(verdict, "barn.occupied", "", figure.player));
}

static const TmFigureType barn = {
    .name = "barn",
    .count = TM_FIGURE_COUNT("barns", 1),
    .permanent = TRUE,
    .offer = offer,
    .check = check,
    .on_corner = TRUE,
};

/* A rule may carry a farmer to a barn just before the scoring, in which the barn pays him off. */
static gboolean is_last_minute(const TmGame *game, const TmArrival *arrival)
{
    TmTurnStage stage = game->rules->steps[game->state->step]->stage;
    return arrival->how == TM_ARRIVAL_CARRY &&
           (stage >= TM_STAGE_BEFORE_FINAL ||
            (stage <= TM_STAGE_SCORE && tm_feature_is_extended(game, tm_feature_id(game, arrival->segment))));
}

/* A farmer may still move within a field that this turn has joined to a barn. */
static gboolean allows_arrival(const TmGame *game, const TmArrival *arrival, TmVerdict *verdict,
                               gconstpointer data)
{
    if (!tm_feature_of(game, arrival->segment)->extras || arrival->how == TM_ARRIVAL_SHIFT ||
        is_last_minute(game, arrival) || !game->rules->figures[arrival->kind]->follower ||
        !has_barn(game, arrival->segment))
        return TRUE;
    blame_barns(game, arrival->segment, tm_verdict_refuse(verdict, "barn.no-farmer", "", arrival->player));
    return FALSE;
}

static gpointer prepare(TmRuleset *rules, const TmModule *module)
{
    TmRates *rates = g_new0(TmRates, option_rates.n_numbers);
    for (guint occasion = 0; occasion < option_rates.n_numbers; occasion++)
        rates[occasion].city = tm_ruleset_option(rules, &option_rates)[occasion];
    return rates;
}

static const TmRates *rates_for(const TmGame *game, guint occasion)
{
    return (const TmRates *)tm_ruleset_use(game->rules, &tm_module_barn)->data + occasion;
}

/* A field with a barn is worth what the barn would score. */
static void plan_scoring(const TmGame *game, TmScoring *scoring, gconstpointer data)
{
    if (scoring->rates || !has_barn(game, scoring->feature))
        return;
    scoring->rule = "barn.final";
    scoring->rates = rates_for(game, RATE_FINAL);
}

/* A barn on the tile just placed was built in this turn. */
static gboolean has_new_barn(const TmGame *game, TmSegmentId field)
{
    TM_FOREACH_PIECE (piece, game)
        if (is_barn(game, piece) && tm_site_is_placed(game, tm_piece_site(game, piece)) &&
            tm_piece_is_on(game, piece, field))
            return TRUE;
    return FALSE;
}

static void pay_farmers(TmGame *game, TmSegmentId field)
{
    gboolean placed = has_new_barn(game, field);
    if (game->segments[field].followers == 0 && !placed)
        return;
    const TmRates *rates = rates_for(game, placed ? RATE_PLACED : RATE_JOINED);
    tm_game_score_feature(game, &(TmScoring){field, placed ? "barn.placed" : "barn.joined", .rates = rates});
}

/* Whether it is the first segment of the tile just placed in its feature. */
static gboolean comes_first(const TmGame *game, TmSegmentId segment)
{
    TmSegmentId id = tm_site_segment(game, game->state->placed, 0);
    while (tm_feature_id(game, id) != tm_feature_id(game, segment))
        id++;
    return id == segment;
}

static gboolean score_fields(TmGame *game)
{
    for (TmSegmentId id = tm_site_segment(game, game->state->placed, 0); id < game->state->n_segments; id++)
        if (has_barn(game, id) && comes_first(game, id))
            pay_farmers(game, tm_feature_id(game, id));
    return FALSE;
}

static const TmTurnStep step_score = {.name = "barn", .stage = TM_STAGE_SCORE_FIELDS, .waits = score_fields};

static void pay_latecomers(TmGame *game, gconstpointer data)
{
    for (guint i = game->state->n_pieces; i > 0; i = MIN(i - 1, game->state->n_pieces)) {
        const TmPiece *piece = &game->pieces[i - 1];
        if (tm_piece_is_follower(game, piece) && has_barn(game, piece->segment))
            pay_farmers(game, tm_feature_id(game, piece->segment));
    }
}

static void score_barns(TmGame *game, gconstpointer data)
{
    const TmRates *rates = rates_for(game, RATE_FINAL);
    TM_FOREACH_PIECE (piece, game) {
        if (!is_barn(game, piece))
            continue;
        TmScoring scoring = {tm_feature_id(game, piece->segment), "barn.final", .final = TRUE,
                             .rates = rates};
        TmEvent *event = tm_scoring_event(game, &scoring);
        tm_event_add_figure(event, TM_ROLE_PRESENT, tm_piece_figure(game, piece));
        tm_scoring_pay(game, scoring, piece->player, 0, event);
        tm_game_emit(game, event);
    }
}

const TmModule tm_module_barn = {
    .name = "barn",
    .options = (const TmOption *const[]){&option_rates, &option_sharing, NULL},
    .figures = (const TmFigureType *const[]){&barn, NULL},
    .steps = (const TmTurnStep *const[]){&step_score, NULL},
    .prepare = prepare,
    .release = g_free,
    .hooks = {.allows_arrival = allows_arrival,
              .plan_scoring = plan_scoring,
              .before_final_scoring = pay_latecomers,
              .after_final_scoring = score_barns,
              .sight = tm_module_sees_features},
};
