/* What a learner can pick: each way to make the move, tried on each place that the move could name. */
#include "engine/survey.h"
#include "expansions/kit.h"
#include "scenario/quiz-private.h"

/* The parameter that says where a move goes, or NULL. */
static const TmParam *destination(const TmVerb *verb)
{
    TM_FOREACH_PARAM (param, verb)
        if (param->slot == TM_SLOT_TARGET &&
            (param->type == TM_PARAM_CELL || param->type == TM_PARAM_SPOT || param->type == TM_PARAM_PART))
            return param;
    return NULL;
}

gboolean tm_verb_has_places(const TmVerb *verb)
{
    return destination(verb) != NULL;
}

static void add_choice(TmQuiz *quiz, const TmAction *action, TmSpot spot)
{
    TmQuizChoice choice = {*action, g_array_new(FALSE, FALSE, sizeof(TmSpot)),
                           .legal = tm_game_check(quiz->game, action, NULL)};
    if (!tm_spot_is_nowhere(spot))
        g_array_append_val(choice.spots, spot);
    g_array_append_val(quiz->choices, choice);
}

/* Patterns: moves with their place left out */

static void add_pattern(GArray *patterns, TmAction action)
{
    action.target.spot = TM_NOWHERE;
    for (guint i = 0; i < patterns->len; i++)
        if (tm_action_equal(&g_array_index(patterns, TmAction, i), &action))
            return;
    g_array_append_val(patterns, action);
}

/* For a move that is legal nowhere, so that each place still has its reason. */
static TmAction guess_pattern(const TmQuiz *quiz)
{
    TmAction action = tm_action_new(quiz->written->verb);
    action.source.spot = tm_quiz_origin(quiz);
    g_autoptr(GArray) movers =
        tm_game_match_figures(quiz->game, (TmFigure){action.source.spot, TM_NO_PLAYER, quiz->figure});
    TM_FOREACH_PARAM (param, action.verb) {
        if (param->type == TM_PARAM_FIGURE_KIND)
            action.target.kind = quiz->figure == TM_NO_FIGURE ? TM_FOLLOWER : quiz->figure;
        if (param->type == TM_PARAM_FIGURE && movers->len > 0)
            action.source = g_array_index(movers, TmFigure, 0);
    }
    return action;
}

static GArray *list_patterns(const TmQuiz *quiz, const TmActionList *legal)
{
    GArray *patterns = g_array_new(FALSE, FALSE, sizeof(TmAction));
    TmAction turned = tm_action_new(&tm_verb_place);
    for (; quiz->written->verb == &tm_verb_place && turned.value < TM_N_SIDES; turned.value++)
        add_pattern(patterns, turned);
    for (guint i = 0; i < legal->count; i++)
        if (tm_quiz_concerns(quiz, &legal->actions[i]))
            add_pattern(patterns, legal->actions[i]);
    if (patterns->len == 0)
        add_pattern(patterns, guess_pattern(quiz));
    return patterns;
}

/* Places */

static void add_spot(GArray *spots, TmSpot spot)
{
    g_array_append_val(spots, spot);
}

static void add_segments(GArray *spots, const TmLaidTile *laid)
{
    for (guint segment = 0; segment < laid->tile->n_segments; segment++)
        add_spot(spots, tm_spot_of_segment(laid->cell, segment));
}

static void add_corners(GArray *spots, const TmLaidTile *laid)
{
    for (TmCorner corner = 0; corner < TM_N_CORNERS; corner++) {
        guint field = tm_tile_field_at_corner(laid->tile, laid->rotation, corner);
        add_spot(spots, (TmSpot){laid->cell, (guint8)field, (guint8)corner});
    }
}

static void add_empty_neighbors(GArray *spots, const TmGame *game, TmCell cell, GHashTable *seen)
{
    for (TmSide side = 0; side < TM_N_SIDES; side++) {
        TmCell next = tm_cell_neighbor(cell, side);
        if (!tm_game_tile_at(game, next).tile && g_hash_table_add(seen, GUINT_TO_POINTER(tm_cell_key(next))))
            add_spot(spots, tm_spot_of_cell(next));
    }
}

static void add_board(GArray *spots, const TmGame *game, const TmVerb *verb)
{
    g_autoptr(TmPosition) position = tm_game_position(game);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < position->tiles->len; i++) {
        const TmLaidTile *laid = &g_array_index(position->tiles, TmLaidTile, i);
        if (verb == &tm_verb_place)
            add_empty_neighbors(spots, game, laid->cell, seen);
        else if (destination(verb)->type == TM_PARAM_CELL)
            add_spot(spots, tm_spot_of_cell(laid->cell));
        else
            add_segments(spots, laid);
    }
}

static GArray *list_spots(const TmGame *game, const TmAction *pattern)
{
    GArray *spots = g_array_new(FALSE, FALSE, sizeof(TmSpot));
    TmLaidTile placed = tm_game_placed_tile(game);
    if (destination(pattern->verb)->type != TM_PARAM_PART)
        add_board(spots, game, pattern->verb);
    else if (placed.tile &&
             tm_kit_needs_corner(game, (TmFigure){tm_spot_of_segment(placed.cell, 0),
                                                  tm_game_active_player(game), pattern->target.kind}))
        add_corners(spots, &placed);
    else if (placed.tile)
        add_segments(spots, &placed);
    return spots;
}

static void add_moves(TmQuiz *quiz, TmAction pattern)
{
    g_autoptr(GArray) spots = list_spots(quiz->game, &pattern);
    for (guint i = 0; i < spots->len; i++) {
        pattern.target.spot = g_array_index(spots, TmSpot, i);
        add_choice(quiz, &pattern, pattern.target.spot);
    }
}

/* The move to the spot that is legal, or else the one that breaks the fewest rules. */
static TmAction best_move_to(const TmGame *game, const GArray *patterns, TmSpot spot)
{
    TmAction best = g_array_index(patterns, TmAction, 0);
    guint fewest = G_MAXUINT;
    best.target.spot = spot;
    for (guint i = 0; patterns->len > 1 && i < patterns->len && fewest > 0; i++) {
        g_auto(TmVerdict) verdict = {0};
        TmAction action = g_array_index(patterns, TmAction, i);
        action.target.spot = spot;
        guint breaches = tm_game_check(game, &action, &verdict) ? 0 : verdict.breaches->len;
        if (breaches < fewest) {
            fewest = breaches;
            best = action;
        }
    }
    return best;
}

static gboolean take_spot(GHashTable *taken, TmSpot spot)
{
    guint64 key = tm_figure_key(tm_figure_at(spot));
    return g_hash_table_add(taken, g_memdup2(&key, sizeof key));
}

/* Adds to the last choice the other segments of its feature that are as legal as it is. */
static void widen_to_feature(TmQuiz *quiz, const GArray *patterns, GHashTable *taken)
{
    const TmQuizChoice *choice = tm_quiz_choice(quiz, quiz->choices->len - 1);
    g_autoptr(GArray) spots = tm_game_feature_spots(quiz->game, choice->action.target.spot);
    for (guint i = 0; i < spots->len; i++) {
        TmAction action = best_move_to(quiz->game, patterns, g_array_index(spots, TmSpot, i));
        if (tm_game_check(quiz->game, &action, NULL) == choice->legal && take_spot(taken, action.target.spot))
            add_spot(choice->spots, action.target.spot);
    }
}

static void add_places(TmQuiz *quiz, const GArray *patterns)
{
    const TmVerb *verb = quiz->written->verb;
    /* A flight is a free action, and stays within its feature. */
    gboolean whole_features = destination(verb)->type == TM_PARAM_SPOT && !verb->offer;
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    g_autoptr(GArray) spots = list_spots(quiz->game, &g_array_index(patterns, TmAction, 0));
    for (guint i = 0; i < spots->len; i++) {
        TmSpot spot = g_array_index(spots, TmSpot, i);
        if (!take_spot(taken, spot))
            continue;
        TmAction action = best_move_to(quiz->game, patterns, spot);
        add_choice(quiz, &action, spot);
        if (whole_features)
            widen_to_feature(quiz, patterns, taken);
    }
}

/* Such as a wagon's return, or a swap. */
static void add_placeless_moves(TmQuiz *quiz, const TmActionList *legal)
{
    for (guint i = 0; i < legal->count; i++) {
        const TmAction *action = &legal->actions[i];
        TmSpot target = action->target.spot;
        if (!tm_quiz_concerns(quiz, action))
            continue;
        if (!destination(action->verb))
            add_choice(quiz, action, tm_spot_is_nowhere(target) ? action->source.spot : target);
        else if (tm_spot_is_nowhere(target))
            add_choice(quiz, action, TM_NOWHERE);
    }
}

void tm_quiz_list_choices(TmQuiz *quiz)
{
    gboolean moves = quiz->written->ask == TM_ASK_MOVE;
    g_auto(TmActionList) legal = {0};
    tm_game_legal_of(quiz->game, quiz->written->verb, &legal);
    if (moves)
        add_placeless_moves(quiz, &legal);
    if (!destination(quiz->written->verb) || !tm_game_takes(quiz->game, quiz->written->verb))
        return;
    g_autoptr(GArray) patterns = list_patterns(quiz, &legal);
    for (guint i = 0; moves && i < patterns->len; i++)
        add_moves(quiz, g_array_index(patterns, TmAction, i));
    if (!moves)
        add_places(quiz, patterns);
}
