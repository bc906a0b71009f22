#include "engine/survey.h"

#include "engine/scoring.h"

GArray *tm_game_feature_spots(const TmGame *game, TmSpot spot)
{
    GArray *spots = g_array_new(FALSE, FALSE, sizeof(TmSpot));
    TM_FOREACH_SEGMENT (id, game, tm_board_find_segment(game, spot)) {
        TmSpot member = tm_segment_spot(game, id);
        g_array_append_val(spots, member);
    }
    return spots;
}

gboolean tm_game_same_feature(const TmGame *game, TmSpot a, TmSpot b)
{
    TmSegmentId feature = tm_feature_id(game, tm_board_find_segment(game, a));
    return feature && feature == tm_feature_id(game, tm_board_find_segment(game, b));
}

static void add_open_edges(const TmGame *game, TmSegmentId feature, TmEvent *facts)
{
    TM_FOREACH_SEGMENT (id, game, feature)
        TM_FOREACH_BIT (side, tm_segment_sides(game, id))
            if (!tm_site_has_tile(game, tm_segment_site(game, id)->neighbors[side]))
                tm_event_add_edge(facts, TM_ROLE_OPEN, tm_segment_spot(game, id), side);
}

static void add_open_cells(const TmGame *game, TmSegmentId building, TmEvent *facts)
{
    for (guint i = 0; i < game->rules->terrains[game->segments[building].terrain].n_area; i++)
        if (!tm_game_tile_at(game, tm_building_cell(game, building, i)).tile)
            tm_event_add_cell(facts, TM_ROLE_OPEN, tm_building_cell(game, building, i), 0);
}

static TmEvent *gather_facts(const TmGame *game, TmSegmentId feature, const TmTerrain *terrain)
{
    TmEvent *facts = tm_event_new("", "", TM_NO_PLAYER);
    TM_FOREACH_PIECE (piece, game)
        if (tm_piece_is_on(game, piece, feature))
            tm_event_add(facts, (TmFact){TM_ROLE_PRESENT, TM_EXTENT_FIGURE, tm_piece_figure(game, piece),
                                         tm_piece_strength(game, piece), NULL});
    if (terrain->shape == TM_SHAPE_FIELD)
        tm_field_count_cities(game, feature, facts);
    else if (terrain->shape == TM_SHAPE_BUILDING)
        add_open_cells(game, feature, facts);
    else
        add_open_edges(game, feature, facts);
    return facts;
}

TmSurvey *tm_game_survey(const TmGame *game, TmSpot spot)
{
    TmSegmentId feature = tm_feature_id(game, tm_board_find_segment(game, spot));
    if (!feature)
        return NULL;
    const TmTerrainRules *rules = &game->rules->terrains[game->segments[feature].terrain];
    TmSurvey *survey = g_new0(TmSurvey, 1);
    survey->terrain = rules->terrain;
    survey->claimable = !rules->closed_rule;
    survey->completes = rules->terrain->shape != TM_SHAPE_FIELD && rules->terrain->shape != TM_SHAPE_LANDMARK;
    survey->completed = tm_feature_is_completed(game, feature);
    survey->n_tiles = tm_feature_count_tiles(game, feature);
    survey->facts = gather_facts(game, feature, rules->terrain);
    tm_feature_strengths(game, feature, survey->strengths);

    TmScoring scoring = {feature, .completed = survey->completed, .final = !survey->completed,
                         .player = TM_NO_PLAYER};
    TM_FOREACH_HOOK (row, game->rules, plan_scoring)
        row->calls->plan_scoring(game, &scoring, row->data);
    tm_scoring_sum(game, &scoring, &survey->now);
    scoring.completed = survey->completes;
    scoring.final = !survey->completes;
    tm_scoring_sum(game, &scoring, &survey->if_completed);
    return survey;
}

void tm_survey_free(TmSurvey *survey)
{
    tm_event_unref(survey->facts);
    g_free(survey);
}
