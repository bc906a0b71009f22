/* The mage and the witch: neutral figures that raise and halve a road's or a city's value. */
#include "engine/chits.h"
#include "engine/scoring.h"

enum {
    MAGE,
    WITCH,
    N_MAGICIANS
};

static void check_token(const TmGame *game, const TmToken *token, TmVerdict *problems);

static const TmComponent tokens[N_MAGICIANS] = {
    {"mage", TM_COMPONENT_NEUTRAL, .on = TM_ON_SEGMENT, .check = check_token},
    {"witch", TM_COMPONENT_NEUTRAL, .on = TM_ON_SEGMENT, .check = check_token},
};
static const TmVerb verbs[N_MAGICIANS];

/* 0 off the board. */
static TmSegmentId place_of(const TmGame *game, guint who)
{
    const TmChit *chit = tm_chits_first(game, &tokens[who]);
    return chit ? tm_chit_segment(game, chit) : 0;
}

static gboolean is_on(const TmGame *game, guint who, TmSegmentId segment)
{
    return tm_feature_chit(game, segment, &tokens[who]) != NULL;
}

static const char *find_fault(const TmGame *game, TmSegmentId segment)
{
    TmTerrainKind terrain = game->segments[segment].terrain;
    if (terrain != TM_ROAD && terrain != TM_CITY)
        return "terrain";
    if (tm_feature_is_completed(game, segment))
        return "completed";
    return is_on(game, MAGE, segment) || is_on(game, WITCH, segment) ? "taken" : NULL;
}

static gboolean has_target(const TmGame *game)
{
    for (TmSegmentId id = 1; id < game->state->n_segments; id++)
        if (!find_fault(game, id))
            return TRUE;
    return FALSE;
}

/* To 0 for off the board. */
static void move(TmGame *game, guint who, TmSegmentId to, const char *what)
{
    TmSegmentId place = place_of(game, who);
    TmEvent *event = tm_game_event(game, who == MAGE ? "mage.move" : "witch.move", what, game->state->active);
    if (place)
        tm_event_add_segment(event, TM_ROLE_FROM, tm_segment_spot(game, place));
    if (to) {
        tm_event_add_segment(event, TM_ROLE_TO, tm_segment_spot(game, to));
        tm_event_add_feature(event, TM_ROLE_SUBJECT, tm_segment_spot(game, to));
    }
    if (to)
        tm_chits_put(game, &tokens[who], tm_chit_on_segment(game, to));
    else
        tm_chit_remove(game, tm_chits_first(game, &tokens[who]));
    tm_game_emit(game, event);
}

static void check_move(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    guint who = (guint)(action->verb - verbs);
    const char *fault = NULL;
    if (tm_spot_is_nowhere(action->target.spot)) {
        fault = has_target(game) || !place_of(game, who) ? "must-stay" : NULL;
    } else {
        TmSegmentId to = tm_board_require_segment(game, action->target.spot, verdict);
        fault = to ? find_fault(game, to) : NULL;
    }
    if (fault)
        tm_verdict_refuse(verdict, who == MAGE ? "mage.move" : "witch.move", fault, game->state->active);
    if (!tm_spot_is_nowhere(action->target.spot))
        tm_verdict_describe(verdict, TM_ROLE_TO, action->target);
}

static void apply_move(TmGame *game, const TmAction *action)
{
    TmSegmentId to = tm_board_find_segment(game, action->target.spot);
    move(game, (guint)(action->verb - verbs), to, to ? "" : "leave");
    tm_game_finish_step(game);
}

static const TmVerb verbs[N_MAGICIANS] = {
    {"mage", {{"to", TM_PARAM_SPOT, TM_SLOT_TARGET, FALSE, NULL}}, .check = check_move, .apply = apply_move},
    {"witch", {{"to", TM_PARAM_SPOT, TM_SLOT_TARGET, FALSE, NULL}}, .check = check_move, .apply = apply_move},
};

/* With nowhere to go, one of them leaves the board; which one is a choice only if both are on it. */
static gboolean waits(TmGame *game)
{
    const TmSegmentId places[] = {place_of(game, MAGE), place_of(game, WITCH)};
    if (!tm_placed_tile_shows(game, "magic") && !is_on(game, MAGE, places[WITCH]))
        return FALSE;
    if (has_target(game) || (places[MAGE] && places[WITCH]))
        return TRUE;
    for (guint who = 0; who < N_MAGICIANS; who++)
        if (places[who])
            move(game, who, 0, "leave");
    return FALSE;
}

static void offer(const TmGame *game, TmActionList *list)
{
    gboolean must_leave = !has_target(game);
    for (guint who = 0; who < N_MAGICIANS; who++) {
        if (must_leave)
            tm_action_list_add(list, &verbs[who]);
        for (TmSegmentId id = 1; id < game->state->n_segments; id++)
            if (!find_fault(game, id))
                tm_action_list_add(list, &verbs[who])->target.spot = tm_segment_spot(game, id);
    }
}

static const TmTurnStep step_move = {
    "mage", TM_STAGE_TILE_EFFECTS, {&verbs[MAGE], &verbs[WITCH]}, .waits = waits, .offer = offer};

static void adjust_sum(const TmGame *game, const TmScoring *scoring, TmSum *sum, gconstpointer data)
{
    if (is_on(game, MAGE, scoring->feature))
        tm_sum_add(
            sum, (TmTerm){"mage-tile", (int)tm_feature_count_tiles(game, scoring->feature), 1, "mage.value"});
    if (is_on(game, WITCH, scoring->feature))
        tm_sum_add(sum, (TmTerm){"point", 1, -(tm_sum_total(sum) / 2), "witch.value"});
}

static void leave_completed(TmGame *game, TmSegmentId feature, guint players, gconstpointer data)
{
    for (guint who = 0; who < N_MAGICIANS; who++)
        if (is_on(game, who, feature) && !tm_feature_is_in_play(game, feature))
            move(game, who, 0, "scored");
}

static void check_token(const TmGame *game, const TmToken *token, TmVerdict *problems)
{
    TmSegmentId segment = tm_board_find_segment(game, tm_spot_of_segment(token->cell, token->segment));
    const char *fault = find_fault(game, segment);
    if (fault && !(g_str_equal(fault, "completed") && tm_feature_is_in_play(game, segment)))
        tm_token_refuse(problems, "misplaced", token->cell);
}

static const TmModule module_mage = {
    .name = "mage-witch",
    .symbols = (const char *const[]){"magic", NULL},
    .after = (const char *const[]){"values", NULL},
    .components = (const TmComponent *const[]){&tokens[MAGE], &tokens[WITCH], NULL},
    .verbs = (const TmVerb *const[]){&verbs[MAGE], &verbs[WITCH], NULL},
    .steps = (const TmTurnStep *const[]){&step_move, NULL},
    .hooks = {.adjust_sum = adjust_sum, .feature_completed = leave_completed},
};

const TmModule *const tm_mage_witch_modules[] = {&module_mage, NULL};
