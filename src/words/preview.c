#include "words/preview.h"

#include <glib/gi18n-lib.h>

#include "words/declared.h"
#include "words/highlight.h"
#include "words/marks.h"
#include "words/prompts.h"

static void mark_ghost(TmScene *scene, const TmTelling *telling, TmSpot spot, TmFigure figure)
{
    figure.spot = spot;
    if (figure.player == TM_NO_PLAYER)
        figure.player = tm_game_active_player(telling->game);
    if (tm_game_tile_at(telling->game, spot.cell).tile)
        tm_mark_figure(scene, TM_MARK_GHOST_FIGURE, telling, figure, NULL);
}

void tm_preview_mark_attempt(TmScene *scene, const TmGame *game, const TmCast *cast, const TmAction *action)
{
    TmTelling telling = {game, cast, NULL};
    TmSpot from = action->source.spot;
    TmSpot to = action->target.spot;
    if (tm_spot_is_nowhere(to))
        return;
    if (tm_verb_find_param(action->verb, TM_PARAM_ROTATION) && tm_game_tile_in_hand(game))
        tm_mark_ghost_tile(scene,
                           (TmLaidTile){tm_game_tile_in_hand(game), to.cell, (TmRotation)action->value});
    else if (tm_action_token(action))
        tm_mark_token(scene, to.cell, tm_action_token(action), NULL)->token.part =
            to.segment == TM_NO_PART ? 0 : to.segment + 1U;
    else if (action->source.kind != TM_NO_FIGURE)
        mark_ghost(scene, &telling, to, action->source);
    else if (action->target.kind != TM_NO_FIGURE)
        mark_ghost(scene, &telling, to, action->target);
    else if (tm_spot_is_nowhere(from))
        tm_mark_spot(scene, TM_MARK_RING, to, NULL);
    if (!tm_spot_is_nowhere(from) && !tm_spot_equal(from, to))
        tm_mark_arrow(scene, TM_MARK_ARROW, from, to, NULL);
}

typedef struct {
    TmScene *scene;
    TmTelling before;
    GString *line;
} Outcome;

static void note_outcome(const TmGame *game, TmEvent *event, gpointer data)
{
    Outcome *outcome = data;
    g_autoptr(TmExplanation) explanation = tm_explain_event(game, outcome->before.cast, event);
    g_string_append_printf(outcome->line, "%s%s", outcome->line->len ? " · " : "", explanation->line);
    TM_FOREACH_FACT (fact, event) {
        if (fact->role == TM_ROLE_REMOVED && event->awards->len == 0 &&
            tm_game_tile_at(outcome->before.game, fact->at.spot.cell).tile)
            tm_mark_figure(outcome->scene, TM_MARK_REMOVED_FIGURE, &outcome->before, fact->at, NULL);
    }
}

static void mark_gains(TmScene *scene, const TmTelling *before, const TmGame *after, TmSpot spot)
{
    g_autoptr(GString) label = g_string_new(NULL);
    for (TmPlayer player = 0; player < tm_ruleset_n_players(tm_game_rules(after)); player++) {
        int gain = tm_game_score(after, player) - tm_game_score(before->game, player);
        if (gain != 0)
            g_string_append_printf(label, "%s%s %s%d", label->len ? " · " : "",
                                   tm_cast_name(before->cast, player), gain > 0 ? "+" : "−", ABS(gain));
    }
    if (label->len > 0 && !tm_spot_is_nowhere(spot))
        tm_mark_spot(scene, TM_MARK_SUM, spot, label->str);
}

char *tm_preview_outcome(TmScene *scene, const TmGame *game, const TmCast *cast, const TmAction *action)
{
    Outcome outcome = {scene, {game, cast, NULL}, g_string_new(NULL)};
    g_autoptr(TmGame) trial = tm_game_copy(game);
    tm_game_listen(trial, note_outcome, &outcome);
    tm_game_apply(trial, action);
    TmAction pass;
    while (!action->verb->manual && !tm_game_is_between_turns(trial) && tm_game_default_action(trial, &pass))
        tm_game_apply(trial, &pass);
    TmSpot spot = action->target.spot;
    if (tm_spot_is_nowhere(spot) && tm_game_placed_tile(game).tile)
        spot = tm_spot_of_cell(tm_game_placed_tile(game).cell);
    mark_gains(scene, &outcome.before, trial, spot);
    return g_string_free(outcome.line, FALSE);
}

/* The tally */

typedef struct {
    TmTally *tally;
    const TmCast *cast;
} Counting;

static void add_row(const TmGame *game, TmEvent *event, gpointer data)
{
    const Counting *counting = data;
    if (event->awards->len == 0)
        return;
    TmTallyRow row = {tm_explain_event(game, counting->cast, event), tm_scene_new()};
    /* An author's own summary may not name the rule. */
    if (g_str_equal(event->what, TM_WHAT_POINTS) && event->speaker && event->speaker->summary) {
        g_autofree char *line = row.explanation->line;
        row.explanation->line = g_strconcat(row.explanation->title, ": ", line, NULL);
    }
    tm_scene_mark_event(row.overlay, game, counting->cast, event);
    /* On the board that it is shown over, the figures are still there. */
    for (guint i = row.overlay->marks->len; i-- > 0;)
        if (g_array_index(row.overlay->marks, TmMark, i).figure.type)
            g_array_remove_index(row.overlay->marks, i);
    g_array_append_val(counting->tally->rows, row);
}

static void clear_row(gpointer data)
{
    TmTallyRow *row = data;
    tm_explanation_free(row->explanation);
    g_clear_pointer(&row->overlay, tm_scene_free);
}

/* Where a step cannot be passed over, its first answer stands in. */
static void finish_turn(TmGame *game)
{
    g_auto(TmActionList) answers = {0};
    while (tm_game_placed_tile(game).tile && !tm_game_is_ending_turn(game)) {
        TmAction action;
        tm_game_legal_answers(game, &answers);
        if (!tm_game_default_action(game, &action))
            action = answers.actions[0];
        tm_game_apply(game, &action);
    }
}

TmTally *tm_tally_new(const TmGame *game, const TmCast *cast)
{
    TmTally *tally = g_new0(TmTally, 1);
    tally->rows = g_array_new(FALSE, FALSE, sizeof(TmTallyRow));
    g_array_set_clear_func(tally->rows, clear_row);
    g_autoptr(TmGame) trial = tm_game_copy(game);
    Counting counting = {tally, cast};
    tm_game_listen(trial, add_row, &counting);
    if (!tm_game_is_over(trial)) {
        TmAction end = tm_action_new(&tm_verb_end_game);
        finish_turn(trial);
        tm_game_apply(trial, &end);
    }
    for (TmPlayer player = 0; player < tm_ruleset_n_players(tm_game_rules(game)); player++) {
        tally->now[player] = tm_game_score(game, player);
        tally->final[player] = tm_game_score(trial, player);
    }
    return tally;
}

void tm_tally_free(TmTally *tally)
{
    g_array_unref(tally->rows);
    g_free(tally);
}
