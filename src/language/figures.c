/* Declared figures. Followers are just rows of the ruleset; the others say where they stand and what they
 * score. */
#include "language/rules.h"

/* NULL for a figure that no set declares. */
static const TmClause *declaration_of(const TmGame *game, TmFigureKind kind)
{
    const TmModuleUse *use = tm_ruleset_use(game->rules, &tm_module_declared_figures);
    return use && g_ptr_array_find(use->data, game->rules->figures[kind], NULL)
               ? game->rules->figures[kind]->data
               : NULL;
}

static gboolean may_stand(const TmGame *game, TmFigure figure, gboolean deploying, TmVerdict *verdict)
{
    const TmClause *declared = declaration_of(game, figure.kind);
    TmSpot spot = figure.spot;
    TmSiteId site = tm_board_find_site(game, spot.cell);
    TmArrival arrival = {deploying ? TM_ARRIVAL_DEPLOY : TM_ARRIVAL_SETUP,
                         tm_board_require_segment(game, tm_spot_of_segment(spot.cell, spot.segment),
                                                  declared->on_corner ? NULL : verdict),
                         figure.player, figure.kind};
    if (declared->on_corner != (spot.corner < TM_N_CORNERS) ||
        (declared->on_corner && (!tm_corner_is_open_country(game, spot.cell, spot.corner, NULL) ||
                                 spot.segment != tm_site_layout(game, site)->corner_fields[spot.corner]))) {
        tm_verdict_refuse(verdict, declared->rule, declared->on_corner ? "corner" : "terrain", figure.player);
        return FALSE;
    }
    if (arrival.segment && !tm_figure_type_suits(game->rules->figures[figure.kind],
                                                 tm_segment_type(game, arrival.segment)->terrain)) {
        tm_verdict_refuse(verdict, declared->rule, "terrain", figure.player);
        return FALSE;
    }
    return arrival.segment && (!deploying || tm_rules_admit(game, &arrival, verdict));
}

static void check(const TmGame *game, TmFigure figure, gboolean deploying, TmVerdict *verdict)
{
    may_stand(game, figure, deploying, verdict);
}

static void offer(const TmGame *game, TmFigure figure, TmActionList *list)
{
    const TmLayout *layout = tm_site_layout(game, tm_game_offered_site(game, figure));
    gboolean on_corner = game->rules->figures[figure.kind]->on_corner;
    for (guint i = 0; i < (on_corner ? TM_N_CORNERS : layout->n_segments); i++) {
        figure.spot.corner = on_corner ? (guint8)i : TM_NO_PART;
        figure.spot.segment = on_corner ? layout->corner_fields[i] : (guint8)i;
        if (figure.spot.segment != TM_NO_PART &&
            may_stand(game, (TmFigure){figure.spot, game->state->active, figure.kind}, TRUE, NULL))
            tm_action_list_add(list, &tm_verb_deploy)->target = figure;
    }
}

static gpointer prepare(TmRuleset *rules, const TmModule *module)
{
    GPtrArray *types = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) figures = tm_rules_collect(rules, TM_CLAUSE_FIGURE, TM_UNSET);
    TM_FOREACH_RULE (rule, figures) {
        const TmClause *figure = rule->clause;
        const TmOption *count = tm_declared_count_option(figure);
        gboolean is_fixed = !figure->is_follower && (figure->stays || figure->area.kind);
        TmFigureType type = {figure->id,
                             *count,
                             figure->is_follower,
                             figure->is_follower ? figure->strength : 0,
                             .terrains = (const char *const *)figure->on,
                             .terrain_rule = figure->rule,
                             .terrain_what = "terrain",
                             .lingers = figure->is_follower && figure->stays,
                             .permanent = (is_fixed || figure->on_corner) && !figure->is_exposed,
                             .aloof = is_fixed,
                             .on_corner = figure->on_corner,
                             .is_second = figure->is_second,
                             .offer = figure->is_follower ? NULL : offer,
                             .check = figure->is_follower ? NULL : check,
                             .data = figure};
        g_ptr_array_add(types, g_memdup2(&type, sizeof type));
        tm_ruleset_add_figure(rules, types->pdata[types->len - 1], *tm_ruleset_option(rules, count));
    }
    return types;
}

const TmModule tm_module_declared_figures = {.prepare = prepare,
                                             .release = (GDestroyNotify)g_ptr_array_unref};

static void score_area(TmGame *game, TmPiece *piece, const TmClause *figure, gboolean is_over)
{
    TmSubject subject = {game, tm_thing_of_piece(game, piece), .player = piece->player};
    g_autoptr(GArray) tiles = tm_select_place(&subject, figure->area, TRUE);
    TmScoring scoring = {.completed = tiles->len >= tm_place_area(figure->area).n_cells};
    if (!scoring.completed && !is_over)
        return;
    const TmFormula *pay = scoring.completed ? figure->completed : figure->final;
    TmAward award = {piece->player, .wins = TRUE};
    subject.scoring = &scoring;
    subject.tiles = (int)tiles->len;
    subject.event =
        tm_game_event(game, figure->rule, scoring.completed ? "area" : "area-final", piece->player);
    tm_trace(&subject, TM_TRACE_RULE, figure, TRUE);
    tm_thing_note(game, subject.it, subject.event, TM_ROLE_SUBJECT);
    for (guint i = 0; i < tiles->len; i++)
        tm_thing_note(game, g_array_index(tiles, TmThing, i), subject.event, TM_ROLE_TO);
    if (pay)
        tm_subject_add_terms(&subject, figure, pay, figure->rule, &award.sum);
    award.points = tm_sum_total(&award.sum);
    tm_game_award(game, &award, subject.event);
    tm_piece_return(game, piece, subject.event);
    tm_game_emit(game, subject.event);
}

static void score_areas(TmGame *game, gboolean is_over)
{
    TM_FOREACH_PIECE_BACKWARDS (piece, game) {
        const TmClause *figure = tm_piece_type(game, piece)->aloof ? declaration_of(game, piece->kind) : NULL;
        if (figure && figure->area.kind)
            score_area(game, piece, figure, is_over);
    }
}

static gboolean score_full_areas(TmGame *game)
{
    score_areas(game, FALSE);
    return FALSE;
}

static void score_last_areas(TmGame *game, gconstpointer data)
{
    score_areas(game, TRUE);
}

/* A follower that stayed for a rule to move it, and was not moved, goes home. */
static gboolean return_stragglers(TmGame *game)
{
    TM_FOREACH_PIECE_BACKWARDS (piece, game) {
        if (piece->stance != TM_STANCE_LINGERING)
            continue;
        const TmClause *figure = declaration_of(game, piece->kind);
        TmEvent *event = tm_game_event(game, figure ? figure->rule : "score.held", "return", piece->player);
        tm_piece_return(game, piece, event);
        tm_game_emit(game, event);
    }
    return FALSE;
}

const TmModule tm_module_staying_figures = {
    .steps =
        (const TmTurnStep *const[]){
            &(const TmTurnStep){"areas", TM_STAGE_SCORE_FIELDS, .waits = score_full_areas},
            &(const TmTurnStep){"stragglers", TM_STAGE_AFTER_SCORING, .waits = return_stragglers}, NULL},
    .hooks = {.before_final_scoring = score_last_areas},
};
