/* When features are scored: in each turn's scoring step, and at the end. */
#include "engine/chits.h"
#include "engine/scoring.h"
#include "engine/turn.h"

/* Scoring an unclaimed feature is skipped only where it could change nothing and nobody would hear of it. */
static gboolean unclaimed_matters(const TmGame *game, const TmBoardSegment *counts)
{
    return game->listener || counts->extras > 0 || TM_FIRST_HOOK(game->rules, before_scoring);
}

G_NO_INLINE static void score_completed(TmGame *game, TmSegmentId feature)
{
    const TmBoardSegment *counts = &game->segments[feature];
    guint players = 0;
    if (tm_feature_is_in_play(game, feature)) {
        int strengths[TM_MAX_PLAYERS];
        players = tm_feature_strengths(game, feature, strengths);
    } else if (counts->followers > 0 ||
               (unclaimed_matters(game, counts) && game->rules->terrains[counts->terrain].score_rule)) {
        players = tm_game_score_feature(game, &(TmScoring){.feature = feature, .completed = TRUE});
    }
    TM_FOREACH_HOOK (row, game->rules, feature_completed)
        row->calls->feature_completed(game, feature, players, row->data);
}

/* What one feature's scoring asks is answered before the next is paid. */
static gboolean pay(TmGame *game)
{
    TmState *state = game->state;
    while (state->n_paid < state->n_completed && !state->n_asked)
        score_completed(game, state->completed[state->n_paid++]);
    return state->n_asked > 0;
}

const TmTurnStep tm_turn_step_pay = {.name = "pay", .stage = TM_STAGE_PAY, .waits = pay};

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
    .offer = offer_score,
    .decline = decline_by_scoring,
    .formality = &tm_verb_score,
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

static void pay_track(TmGame *game, const TmComponent *track)
{
    for (TmPlayer player = 0; player < game->rules->n_players; player++) {
        int points = tm_game_value(game, track, player);
        if (points == 0)
            continue;
        TmEvent *event = tm_game_event(game, "score.track", "", player);
        tm_game_set_value(game, track, player, 0);
        tm_game_award(game, &(TmAward){player, 0, TRUE, points, {1, {{"point", 1, points, "score.track"}}}},
                      event);
        if (event)
            event->name = track->name;
        tm_game_emit(game, event);
    }
}

static gboolean prepare_final(TmGame *game)
{
    for (const TmComponent *const *component = tm_ruleset_components(game->rules); *component; component++)
        if ((*component)->kind == TM_COMPONENT_TRACK)
            pay_track(game, *component);
    TM_FOREACH_HOOK (row, game->rules, before_final_scoring)
        row->calls->before_final_scoring(game, row->data);
    return FALSE;
}

static gboolean score_final(TmGame *game)
{
    score_unfinished(game, FALSE);
    score_unfinished(game, TRUE);
    return FALSE;
}

static gboolean follow_final(TmGame *game)
{
    TM_FOREACH_HOOK (row, game->rules, after_final_scoring)
        row->calls->after_final_scoring(game, row->data);
    return FALSE;
}

/* The listener is told when the game is over already. */
static gboolean close_game(TmGame *game)
{
    game->state->step++;
    game->state->decider = TM_NO_PLAYER;
    tm_game_emit(game, tm_game_event(game, "game.end", "over", TM_NO_PLAYER));
    return TRUE;
}

static gboolean over_waits(TmGame *game)
{
    game->state->decider = TM_NO_PLAYER;
    return TRUE;
}

static void offer_nothing(const TmGame *game, TmActionList *list)
{
    tm_action_list_restart(list);
}

const TmTurnStep tm_turn_steps_final[] = {
    {"final", TM_STAGE_FINAL, .waits = prepare_final},
    {"final", TM_STAGE_FINAL, .waits = score_final},
    {"final", TM_STAGE_AFTER_FINAL, .waits = follow_final},
    {"final", TM_STAGE_OVER, .waits = close_game},
};
const TmTurnStep tm_turn_step_over = {"over", TM_STAGE_OVER, .waits = over_waits, .offer = offer_nothing};

/* Of the outcomes of chance, the likeliest; else the first. */
static TmAction find_plainest_answer(const TmGame *game)
{
    g_auto(TmActionList) answers = {0};
    tm_game_legal_answers(game, &answers);
    const TmAction *best = answers.actions;
    for (guint i = 1; tm_game_current_step(game)->weigh && i < answers.count; i++)
        if (tm_game_weight(game, &answers.actions[i]) > tm_game_weight(game, best))
            best = &answers.actions[i];
    return *best;
}

void tm_game_cut_short(TmGame *game)
{
    TmAction action = tm_action_new(&tm_verb_end_game);
    if (game->state->step < game->rules->first_step[TM_STAGE_BEFORE_FINAL])
        tm_game_apply(game, &action);
    while (!tm_game_is_over(game)) {
        if (!tm_game_default_action(game, &action))
            action = find_plainest_answer(game);
        tm_game_apply(game, &action);
    }
}

void tm_game_final_scores(const TmGame *game, int scores[TM_MAX_PLAYERS])
{
    TmGame *twin = tm_game_twin(game);
    tm_game_cut_short(twin);
    memcpy(scores, twin->state->scores, sizeof game->state->scores);
}
