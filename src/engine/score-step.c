/* When features are scored: in each turn's scoring step, and at the end. */
#include "engine/scoring.h"
#include "engine/turn.h"

G_NO_INLINE static void score_completed(TmGame *game, TmSegmentId feature)
{
    const TmBoardSegment *counts = &game->segments[feature];
    guint players = 0;
    if (tm_feature_is_in_play(game, feature)) {
        int strengths[TM_MAX_PLAYERS];
        players = tm_feature_strengths(game, feature, strengths);
    } else if (counts->followers > 0 ||
               (game->listener && game->rules->terrains[counts->terrain].score_rule)) {
        players = tm_game_score_feature(game, &(TmScoring){.feature = feature, .completed = TRUE});
    }
    TM_FOREACH_HOOK (row, game->rules, feature_completed)
        row->feature_completed(game, feature, players);
}

static gboolean pay(TmGame *game)
{
    for (guint i = 0; i < game->state->n_completed; i++)
        score_completed(game, game->state->completed[i]);
    return FALSE;
}

const TmTurnStep tm_turn_step_pay = {.name = "pay", .stage = TM_STAGE_PAY, .waits = pay};

static gboolean score_waits(TmGame *game)
{
    return tm_game_stops_at_gap(game);
}

static void apply_score(TmGame *game, const TmAction *action)
{
    tm_game_finish_step(game);
}

static void offer_score(const TmGame *game, TmActionList *list)
{
    tm_action_list_add(list, &tm_verb_score);
}

static gboolean decline_by_scoring(const TmGame *game, TmAction *action)
{
    *action = tm_action_new(&tm_verb_score);
    return TRUE;
}

const TmVerb tm_verb_score = {.name = "score", .apply = apply_score};

const TmTurnStep tm_turn_step_score = {
    .name = "score",
    .stage = TM_STAGE_SCORE,
    .verbs = {&tm_verb_score},
    .gap = TRUE,
    .waits = score_waits,
    .offer = offer_score,
    .decline = decline_by_scoring,
};

/* A scoring removes the piece at hand and perhaps some before it, so the walk steps back over those. */
static void score_unfinished(TmGame *game, gboolean fields)
{
    for (guint i = 0; i < game->state->n_pieces;) {
        const TmPiece *piece = &game->pieces[i];
        const TmBoardSegment *feature = tm_feature_of(game, piece->segment);
        guint before = game->state->n_pieces;
        if (feature->open > 0 && (feature->terrain == TM_FIELD) == fields &&
            tm_piece_is_follower(game, piece) && game->rules->terrains[feature->terrain].score_rule)
            tm_game_score_feature(game, &(TmScoring){.feature = feature->feature, .final = TRUE});
        guint removed = before - game->state->n_pieces;
        i = removed == 0 ? i + 1 : i - MIN(i, removed - 1);
    }
}

void tm_game_score_end(TmGame *game)
{
    TM_FOREACH_HOOK (row, game->rules, before_final_scoring)
        row->before_final_scoring(game);
    score_unfinished(game, FALSE);
    score_unfinished(game, TRUE);
    TM_FOREACH_HOOK (row, game->rules, after_final_scoring)
        row->after_final_scoring(game);
}
