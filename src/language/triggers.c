/* The moments at which triggers run. Each has a module of its own, so that one that no set uses costs
 * nothing. */
#include "engine/pending.h"
#include "language/rules.h"
#include "language/run.h"

static const GArray *triggers_of(const TmGame *game, TmWhen when)
{
    return tm_ruleset_use(game->rules, &tm_trigger_modules[when])->data;
}

/* For each trigger from `first` on, and each of its players clockwise from the active one. */
static void fire_from(TmGame *game, const GArray *triggers, TmSubject subject, const TmRule *first,
                      guint seat)
{
    for (const TmRule *trigger = first; trigger && trigger < (const TmRule *)triggers->data + triggers->len;
         trigger++, seat = 0) {
        const TmClause *clause = trigger->clause;
        if (!tm_rule_must_wait(game, clause) && seat == 0 && !tm_rule_is_about(trigger, &subject)) {
            tm_trace(&subject, TM_TRACE_RULE, clause, FALSE);
            continue;
        }
        for (guint n_seats = clause->audience == TM_FOR_ACTIVE ? 1 : game->rules->n_players; seat < n_seats;
             seat++) {
            subject.player = tm_player_after(game, game->state->active, seat);
            if (tm_rule_must_wait(game, clause)) {
                TmPending *pending = tm_ask_about(game, &tm_turn_step_more_triggers, &subject, clause);
                if (pending)
                    pending->values[TM_KEPT_NEXT] = (gint32)seat;
                return;
            }
            if ((tm_subject_audience(&subject, (TmAudience)clause->audience) & TM_BIT(subject.player)) &&
                tm_trace(&subject, TM_TRACE_RULE, clause, TRUE) && tm_subject_meets(&subject, clause))
                tm_run_effects(game, &subject, clause, 0);
        }
    }
}

void tm_triggers_fire(TmGame *game, TmWhen when, TmSubject subject)
{
    const GArray *triggers = triggers_of(game, when);
    fire_from(game, triggers, subject, (const TmRule *)triggers->data, 0);
}

/* A feature that another rule holds open, as a castle does its city, still counts as completed here. */
static const TmScoring completion = {.completed = TRUE};

G_NO_INLINE static void fire(TmGame *game, const GArray *triggers, TmThing it, const TmScoring *scoring)
{
    fire_from(game, triggers, (TmSubject){game, it, game->state->active, .scoring = scoring},
              (const TmRule *)triggers->data, 0);
}

static void on_pay(TmGame *game, TmSegmentId feature, guint players, gconstpointer data)
{
    if (tm_rules_may_concern(data, game, 0, feature) && !tm_feature_is_held_back(game, feature))
        fire(game, data, tm_thing_of_feature(feature), &completion);
}

static gboolean resume(TmGame *game)
{
    const TmPending *pending = tm_game_pending(game);
    const TmClause *clause = tm_pending_clause(game, pending);
    const GArray *triggers = triggers_of(game, (TmWhen)clause->when);
    const TmRule *first = (const TmRule *)triggers->data;
    TmSubject subject = tm_pending_subject(game, pending);
    subject.scoring = clause->when == TM_WHEN_COMPLETED ? &completion : NULL;
    while (first->clause != clause)
        first++;
    fire_from(game, triggers, subject, first, (guint)pending->values[TM_KEPT_NEXT]);
    return FALSE;
}

const TmTurnStep tm_turn_step_more_triggers = {"rule", TM_STAGE_ON_DEMAND, .waits = resume};

static void on_game(TmGame *game, gconstpointer data)
{
    fire(game, data, tm_thing(TM_THING_NONE, 0, 0), NULL);
}

static void on_draw(TmGame *game, gconstpointer data)
{
    fire(game, data, tm_thing(TM_THING_TILE, 0, 0), NULL);
}

static void on_piece(TmGame *game, const TmPiece *piece, gconstpointer data)
{
    fire(game, data, tm_thing_of_piece(game, piece), NULL);
}

static void on_scoring(TmGame *game, const TmScoring *scoring, gconstpointer data)
{
    fire(game, data, tm_thing_of_feature(scoring->feature), scoring);
}

static const GArray *triggers_of_step(const TmGame *game)
{
    return tm_ruleset_use(game->rules, tm_game_current_step(game)->data)->data;
}

static gboolean on_tile(TmGame *game)
{
    const GArray *triggers = triggers_of_step(game);
    if (tm_rules_may_concern(triggers, game, game->state->placed, 0))
        fire(game, triggers, tm_thing(TM_THING_TILE, game->state->placed, 0), NULL);
    return FALSE;
}

static gboolean on_last_moves(TmGame *game)
{
    on_game(game, triggers_of_step(game));
    return FALSE;
}

static gboolean on_extension(TmGame *game)
{
    TmSubject tile = {game, tm_thing(TM_THING_TILE, game->state->placed, 0), .player = game->state->active};
    g_autoptr(GArray) features =
        tm_select(&tile, &(TmClause){.what = TM_THING_FEATURE, .from = {.kind = TM_PLACE_NEW_TILE}});
    for (guint i = 0; i < features->len; i++) {
        TmThing feature = g_array_index(features, TmThing, i);
        gboolean is_older = FALSE;
        TM_FOREACH_SEGMENT (id, game, feature.segment)
            is_older |= !tm_site_is_placed(game, game->segments[id].site);
        if (is_older)
            fire(game, triggers_of_step(game), feature, NULL);
    }
    return FALSE;
}

static gboolean on_completion(TmGame *game)
{
    for (guint i = 0, count = game->state->n_completed; i < count; i++)
        if (!tm_feature_is_held_back(game, game->state->completed[i]))
            fire(game, triggers_of_step(game), tm_thing_of_feature(game->state->completed[i]), &completion);
    return FALSE;
}

/* By cell, so that the outcome does not depend on the order in which the tiles were laid. */
static int compare_parts(gconstpointer a, gconstpointer b, gpointer game)
{
    guint64 first = tm_segment_key(game, *(const TmSegmentId *)a);
    guint64 second = tm_segment_key(game, *(const TmSegmentId *)b);
    return (first > second) - (first < second);
}

/* Few tiles have a part that any of them is about, so the rest are passed over quickly. */
static void on_change(TmGame *game, const TmPiece *piece, gconstpointer data)
{
    guint32 terrains = 0, plain_terrains = 0;
    TM_FOREACH_RULE (trigger, (const GArray *)data) {
        terrains |= trigger->terrains;
        plain_terrains |= trigger->clause->symbol ? 0 : trigger->terrains;
    }
    g_autoptr(GArray) parts = NULL;
    for (TmSegmentId id = 1; id < game->state->n_segments; id++) {
        const TmBoardSegment *part = &game->segments[id];
        if (!(terrains & TM_BIT(part->terrain)) || part->terrain == TM_WALL ||
            !(plain_terrains & TM_BIT(part->terrain) || tm_segment_type(game, id)->symbols.count > 0))
            continue;
        parts = parts ? parts : g_array_new(FALSE, FALSE, sizeof id);
        g_array_append_val(parts, id);
    }
    if (parts)
        g_array_sort_with_data(parts, compare_parts, game);
    for (guint i = 0; parts && i < parts->len; i++) {
        TmSegmentId id = g_array_index(parts, TmSegmentId, i);
        fire(game, data, tm_thing(TM_THING_PART, game->segments[id].site, id), NULL);
    }
}

static gboolean on_changes(TmGame *game)
{
    on_change(game, NULL, triggers_of(game, TM_WHEN_CHANGED));
    return FALSE;
}

#define CHANGES_AT(at)                                 \
    &(const TmTurnStep)                                \
    {                                                  \
        "triggers", TM_STAGE_##at, .waits = on_changes \
    }

static const TmTurnStep *const change_steps[] = {CHANGES_AT(TILE_EFFECTS),  CHANGES_AT(BEFORE_SCORE),
                                                 CHANGES_AT(BEFORE_PAY),    CHANGES_AT(MOVE_ON),
                                                 CHANGES_AT(AFTER_SCORING), NULL};

static gpointer prepare(TmRuleset *rules, const TmModule *module)
{
    return tm_rules_collect(rules, TM_CLAUSE_TRIGGER, (int)(module - tm_trigger_modules));
}

#define MOMENT(when, ...)                                         \
    [TM_WHEN_##when] = {.after = TM_NAMES("values"),              \
                        .prepare = prepare,                       \
                        .release = (GDestroyNotify)g_array_unref, \
                        __VA_ARGS__}
#define STEP(when, at, function, ...)                                                               \
    MOMENT(when,                                                                                    \
           .steps = (const TmTurnStep *const[]){&(const TmTurnStep){                                \
                                                    "triggers", TM_STAGE_##at, .waits = (function), \
                                                    .data = &tm_trigger_modules[TM_WHEN_##when]},   \
                                                NULL},                                              \
           __VA_ARGS__)

const TmModule tm_trigger_modules[TM_N_MOMENTS] = {
    MOMENT(SETUP, .hooks.set_up = on_game),
    MOMENT(TURN_START, .hooks.turn_begins = on_game),
    MOMENT(DRAWN, .hooks.tile_drawn = on_draw),
    STEP(PLACED, TILE_EFFECTS, on_tile, .hooks.sight = tm_declared_sight),
    STEP(EXTENDED, TILE_EFFECTS, on_extension),
    MOMENT(DEPLOYED, .hooks.deployed = on_piece),
    STEP(AFTER_ACTION, AFTER_DEPLOY, on_tile, .group = "after-action"),
    STEP(BEFORE_SCORING, BEFORE_SCORE, on_tile),
    STEP(COMPLETED, BEFORE_PAY, on_completion),
    MOMENT(SCORED, .hooks.before_scoring = on_scoring),
    MOMENT(PAID, .hooks.feature_completed = on_pay, .hooks.sight = tm_declared_sight),
    MOMENT(RETURNED, .hooks.leaves = on_piece),
    STEP(AFTER_SCORING, MOVE_ON, on_completion, .before = TM_NAMES("scoring-over")),
    STEP(SCORING_OVER, MOVE_ON, on_tile, .group = "scoring-over"),
    STEP(TURN_END, AFTER_SCORING, on_tile, .group = "turn-end"),
    MOMENT(CHANGED, .steps = change_steps, .hooks.deployed = on_change),
    STEP(LAST_MOVES, BEFORE_FINAL, on_last_moves),
    MOMENT(POINTS, .steps = (const TmTurnStep *const[]){&tm_turn_step_hear_award, NULL},
           .hooks.awarded = tm_award_note),
    MOMENT(FINAL_SCORING, .hooks.before_final_scoring = on_game),
    MOMENT(END, .hooks.after_final_scoring = on_game),
};
