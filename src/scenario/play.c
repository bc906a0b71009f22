/* Plays the tree of turns into steps, checks and findings. */
#include "base/random.h"
#include "scenario/expect.h"
#include "scenario/timeline-private.h"

#include <glib/gi18n-lib.h>

/* How far play has come on one line. */
typedef struct {
    TmTimeline *timeline;
    GHashTable *known; /* The moves of an earlier timeline, by their `writing`. May be NULL */
    guint64 writing;
    TmGame *game; /* Use game_of(): it stays behind while moves are taken over */
    gboolean is_behind;
    TmLine *line;
    TmStep *step; /* The last so far, which at the start of a variation is on another line */
    TmMove *move;
    const TmNode *node;
    guint n_events; /* Of `move` */
    guint turn;
    TmPlayer player;
    gboolean starts_turn;
} Cursor;

/* Where the variations of one turn leave from. */
typedef struct {
    Cursor cursor;
    const TmLine **link; /* In the list of branches that they join */
} Fork;

/* A written action, made ready to try. */
typedef struct {
    TmAction action;
    TmResolution resolution;
    char *message;
    TmVerdict verdict;
} Attempt;

static TmGame *game_of(Cursor *cursor)
{
    if (cursor->is_behind)
        tm_game_assign(cursor->game, tm_timeline_seek(cursor->timeline, cursor->move));
    cursor->is_behind = FALSE;
    return cursor->game;
}

static TmStep *add_step(Cursor *cursor, TmStepKind kind)
{
    TmStep *step = tm_timeline_add_step(cursor->timeline, kind);
    step->turn = cursor->turn;
    step->player = cursor->player;
    step->starts_turn = cursor->starts_turn;
    step->line = cursor->line;
    step->previous = cursor->step;
    step->node = cursor->node;
    step->move = cursor->move;
    if (cursor->line->first)
        cursor->step->next = step;
    else
        cursor->line->first = step;
    cursor->line->last = cursor->step = step;
    cursor->starts_turn = FALSE;
    return step;
}

static void report(const Cursor *cursor, TmSeverity severity, const TmEvent *breach, const char *message)
{
    tm_timeline_add_finding(cursor->timeline,
                            (TmFinding){severity, cursor->node->line, cursor->step, breach, message});
}

static void add_event(Cursor *cursor, TmEvent *event, guint index)
{
    TmMoveRecord *record = (TmMoveRecord *)cursor->move;
    TmStep *step = add_step(cursor, TM_STEP_EVENT);
    step->event = tm_event_ref(event);
    step->action = record->move.action;
    ((TmStepRecord *)step)->event_index = index;
    record->move.step = step;
    record->n_steps++;
}

static void on_event(const TmGame *game, TmEvent *event, gpointer data)
{
    Cursor *cursor = data;
    guint index = cursor->n_events++;
    /* The draw that follows says all there is to say of an ordinary turn's beginning. */
    if (!g_str_equal(event->rule, "turn.begin") || *event->what)
        add_event(cursor, event, index);
}

static TmMoveRecord *add_move(Cursor *cursor, const TmAction *action, gboolean implied, TmPlayer active)
{
    TmMoveRecord *record = g_new0(TmMoveRecord, 1);
    record->move = (TmMove){*action,      cursor->move, cursor->line,
                            cursor->node, cursor->step, tm_move_key_after(cursor->move->key, action),
                            implied,      TM_NO_PLAYER};
    record->active = active;
    g_ptr_array_add(cursor->timeline->moves, record);
    cursor->line->end = cursor->move = &record->move;
    cursor->n_events = 0;
    if (action->verb == &tm_verb_begin_turn || action->verb == &tm_verb_end_game) {
        cursor->turn++;
        cursor->player = action->verb == &tm_verb_end_game ? TM_NO_PLAYER : active;
        cursor->starts_turn = TRUE;
    }
    return record;
}

static TmMoveRecord *apply(Cursor *cursor, const TmAction *action, gboolean implied)
{
    TmGame *game = game_of(cursor);
    TmMoveRecord *record = add_move(cursor, action, implied, tm_game_active_player(game));
    tm_game_listen(game, on_event, cursor);
    tm_game_apply(game, action);
    tm_game_listen(game, NULL, NULL);
    record->move.awaited = tm_game_is_between_turns(game) ? TM_NO_PLAYER : tm_game_decider(game);
    if (cursor->timeline->moves->len % cursor->timeline->checkpoint_interval == 0)
        tm_move_set_checkpoint(record, game);
    return record;
}

/* Repeats a move of an earlier timeline, after those that it implied, without playing them. */
static void take_over(Cursor *cursor, const TmMoveRecord *known)
{
    if (known->move.previous->implied)
        take_over(cursor, (const TmMoveRecord *)known->move.previous);
    TmMoveRecord *record = add_move(cursor, &known->move.action, known->move.implied, known->active);
    record->move.awaited = known->move.awaited;
    record->writing = known->writing;
    record->checkpoint = known->checkpoint ? g_atomic_rc_box_acquire(known->checkpoint) : NULL;
    const TmStep *step = known->move.step;
    for (guint i = 1; i < known->n_steps; i++)
        step = step->previous;
    for (; record->n_steps < known->n_steps; step = step->next)
        add_event(cursor, step->event, ((const TmStepRecord *)step)->event_index);
    cursor->is_behind = TRUE;
}

static guint64 hash_writing(guint64 hash, const TmWrittenAction *written, TmPlayer player)
{
    hash = tm_hash_mix(tm_hash_mix(hash, GPOINTER_TO_SIZE(written->verb)), player);
    for (guint i = 0; i < TM_MAX_PARAMS; i++) {
        for (const char *c = written->values[i]; c && *c; c++)
            hash = tm_hash_mix(hash, (guchar)*c + 1U);
        hash = tm_hash_mix(hash, written->values[i] != NULL);
    }
    return hash;
}

/* Reads the action in this game, and says whether another is implied before it. */
static gboolean prepare(Attempt *attempt, const TmWrittenAction *written, TmPlayer player,
                        const TmScenario *scenario, const TmGame *game, TmAction *implied)
{
    g_clear_pointer(&attempt->message, g_free);
    attempt->resolution = tm_action_resolve(written, scenario, game, &attempt->action, &attempt->message);
    return tm_game_implies(game, &attempt->action, player, implied);
}

static gboolean judge(Attempt *attempt, const TmGame *game)
{
    return attempt->resolution == TM_RESOLVED && tm_game_check(game, &attempt->action, &attempt->verdict);
}

/* The step takes over the attempt's verdict and message. */
static TmStep *add_attempt(Cursor *cursor, TmStepKind kind, const Attempt *attempt)
{
    TmStep *step = add_step(cursor, kind);
    step->action = attempt->action;
    step->verdict = attempt->verdict;
    step->message = attempt->message;
    return step;
}

static void stop(Cursor *cursor, const Attempt *attempt)
{
    add_attempt(cursor, TM_STEP_ILLEGAL, attempt);
    cursor->line->stopped = TRUE;
    cursor->timeline->ok = FALSE;
    if (!cursor->node->flawed)
        report(cursor, TM_SEVERITY_ERROR, tm_verdict_find(&attempt->verdict, NULL), attempt->message);
}

static void stop_at_flaw(Cursor *cursor)
{
    char *message = g_strdup_printf(_("This cannot be played until the mistake on line %d is fixed."),
                                    cursor->node->line);
    stop(cursor, &(Attempt){.message = message});
}

static void report_warnings(const Cursor *cursor, const TmVerdict *verdict)
{
    for (guint i = 0; verdict->breaches && i < verdict->breaches->len; i++)
        report(cursor, TM_SEVERITY_WARNING, verdict->breaches->pdata[i], NULL);
}

static void check_player(const Cursor *cursor, TmPlayer player, Attempt *attempt)
{
    const TmScenario *scenario = cursor->timeline->scenario;
    TmPlayer active = tm_game_active_player(cursor->game);
    if (player == TM_NO_PLAYER || player == active || attempt->message || tm_game_is_over(cursor->game))
        return;
    attempt->resolution = TM_RESOLVE_NO_FIGURE;
    attempt->message = g_strdup_printf(_("This turn is written for %s, but it is the turn of %s."),
                                       tm_color_names[tm_scenario_color(scenario, player)],
                                       tm_color_names[tm_scenario_color(scenario, active)]);
}

static void play_action(Cursor *cursor, const TmWrittenAction *written, TmPlayer player)
{
    cursor->writing = hash_writing(cursor->writing, written, player);
    const TmMoveRecord *known = cursor->known ? g_hash_table_lookup(cursor->known, &cursor->writing) : NULL;
    if (known) {
        take_over(cursor, known);
        return;
    }
    Attempt attempt = {0};
    TmAction implied;
    while (prepare(&attempt, written, player, cursor->timeline->scenario, game_of(cursor), &implied))
        apply(cursor, &implied, TRUE);
    check_player(cursor, player, &attempt);
    if (!judge(&attempt, cursor->game)) {
        stop(cursor, &attempt);
        return;
    }
    apply(cursor, &attempt.action, FALSE)->writing = attempt.verdict.breaches ? 0 : cursor->writing;
    report_warnings(cursor, &attempt.verdict);
    tm_verdict_clear(&attempt.verdict);
}

static void add_check(const Cursor *cursor, TmCheck check)
{
    check.node = cursor->node;
    check.step = cursor->step;
    check.passed = check.message == NULL;
    g_array_append_val(cursor->timeline->checks, check);
    if (!check.passed)
        report(cursor, TM_SEVERITY_ERROR, NULL, check.message);
}

/* The ids of the rules that the attempt breaks. */
static GStrv broken_rules(const Attempt *attempt)
{
    g_autoptr(GStrvBuilder) rules = g_strv_builder_new();
    if (attempt->resolution == TM_RESOLVE_NO_SPOT)
        g_strv_builder_add(rules, "spot.missing");
    if (attempt->resolution == TM_RESOLVE_NO_FIGURE)
        g_strv_builder_add(rules, "figure.missing");
    const GPtrArray *breaches = attempt->verdict.breaches;
    for (guint i = 0; breaches && i < breaches->len; i++) {
        const TmEvent *breach = breaches->pdata[i];
        if (tm_verdict_find(&attempt->verdict, breach->rule) == breach)
            g_strv_builder_add(rules, breach->rule);
    }
    return g_strv_builder_end(rules);
}

static void check_refusal(const Cursor *cursor, const Attempt *attempt)
{
    const char *rule = cursor->node->text;
    g_auto(GStrv) broken = broken_rules(attempt);
    TmCheck check = {
        .what = "refused", .expected = g_strdup(rule ? rule : ""), .actual = g_strjoinv(" ", broken)};
    if (!broken[0])
        check.message = g_strdup(_("This move should be refused, but it is legal."));
    else if (rule && !g_strv_contains((const char *const *)broken, rule))
        check.message = g_strdup_printf(
            _("This move should be refused by the rule “%s”, but it breaks “%s”."), rule, check.actual);
    add_check(cursor, check);
}

static void try_refused(Cursor *cursor, const TmNode *node)
{
    TmGame *trial = NULL;
    const TmGame *game = game_of(cursor);
    GArray *passes = NULL;
    Attempt attempt = {0};
    TmAction implied;
    while (prepare(&attempt, &node->action, TM_NO_PLAYER, cursor->timeline->scenario, game, &implied)) {
        if (!trial) {
            game = trial = tm_timeline_borrow_copy(cursor->timeline, game);
            passes = g_array_new(FALSE, FALSE, sizeof(TmAction));
        }
        tm_game_apply(trial, &implied);
        g_array_append_val(passes, implied);
    }
    judge(&attempt, game);
    ((TmStepRecord *)add_attempt(cursor, TM_STEP_REFUSED, &attempt))->passes = passes;
    check_refusal(cursor, &attempt);
    tm_timeline_hand_back(cursor->timeline, trial);
}

/* A question about a move is asked where that move belongs, as a <refused> is tried there. */
static void ask(Cursor *cursor, const TmWrittenQuiz *quiz)
{
    TmStepRecord *record = (TmStepRecord *)add_step(cursor, TM_STEP_QUIZ);
    if (!quiz->verb)
        return;
    TmGame *trial = tm_timeline_borrow_copy(cursor->timeline, game_of(cursor));
    TmAction wanted = tm_action_new(quiz->verb);
    TmAction pass;
    wanted.source.player = tm_scenario_player(cursor->timeline->scenario, quiz->player);
    record->passes = g_array_new(FALSE, FALSE, sizeof(TmAction));
    while (tm_game_passes_over(trial, &wanted, &pass)) {
        tm_game_apply(trial, &pass);
        g_array_append_val(record->passes, pass);
    }
    tm_timeline_hand_back(cursor->timeline, trial);
}

static void check_value(Cursor *cursor, const TmNode *node, const TmWrittenValue *value)
{
    TmCheck check = {.what = value->name,
                     .expected = tm_expect_value_wanted(value),
                     .actual =
                         tm_expect_value_actual(node, value, cursor->timeline->scenario, game_of(cursor))};
    if (!g_str_equal(check.expected, check.actual))
        check.message = tm_expect_value_describe(node, value, check.expected, check.actual);
    add_check(cursor, check);
}

static void check_expect(Cursor *cursor, const TmNode *node)
{
    for (guint i = 0; node->values && i < node->values->len; i++)
        check_value(cursor, node, &g_array_index(node->values, TmWrittenValue, i));
    for (TmExpectField field = 0; field < TM_N_EXPECT_FIELDS; field++) {
        if (!node->expect[field] || !tm_expect_compares(field))
            continue;
        TmCheck check = {
            .what = tm_expect_field_names[field],
            .expected = tm_expect_wanted(node, field),
            .actual = tm_expect_actual(node, field, cursor->timeline->scenario, game_of(cursor)),
        };
        if (g_strcmp0(check.expected, check.actual) != 0)
            check.message = tm_expect_describe(node, field, check.expected, check.actual);
        add_check(cursor, check);
    }
}

static gboolean has_note(const TmStep *step)
{
    for (guint i = step->remarks ? step->remarks->len : 0; i-- > 0;)
        if (((const TmNode *)step->remarks->pdata[i])->kind == TM_NODE_NOTE)
            return TRUE;
    return FALSE;
}

/* A remark goes with the step before it, unless that is on another line, or the remark is a note and the
 * step has one already or is a question, whose answer it might give away. */
static void add_remark(Cursor *cursor, const TmNode *node)
{
    gboolean needs_own_step = node->kind == TM_NODE_NOTE && !node->back &&
                              (cursor->step->kind == TM_STEP_QUIZ || has_note(cursor->step));
    if (!cursor->line->first || needs_own_step)
        add_step(cursor, TM_STEP_NOTE);
    const TmStep *step = cursor->step;
    for (guint i = 0; i < node->back && step != cursor->line->first; i++)
        step = step->previous;
    tm_step_add_remark((TmStep *)step, node);
}

static void play_node(Cursor *cursor, const TmNode *node);

static void finish_turn(Cursor *cursor, const TmNode *turn)
{
    const TmVerb *last = cursor->move->action.verb;
    if (cursor->line->stopped || last == &tm_verb_discard || last == &tm_verb_end_turn)
        return;
    cursor->node = turn;
    if (turn->turn.unfinished && !tm_node_next_move(turn))
        cursor->line->waiting = TRUE;
    else
        play_action(cursor, &(TmWrittenAction){.verb = &tm_verb_end_turn}, TM_NO_PLAYER);
}

static void play_turn(Cursor *cursor, const TmNode *turn)
{
    TmWrittenAction draw = {&tm_verb_draw, {(char *)turn->turn.tile}};
    play_action(cursor, &draw, tm_scenario_player(cursor->timeline->scenario, turn->turn.player));
    TM_FOREACH_NODE (node, turn)
        play_node(cursor, node);
    finish_turn(cursor, turn);
}

static void play_node(Cursor *cursor, const TmNode *node)
{
    if (cursor->line->stopped)
        return;
    cursor->node = node;
    if (node->flawed && (node->kind == TM_NODE_TURN || node->kind == TM_NODE_ACTION))
        stop_at_flaw(cursor);
    else if (node->flawed)
        cursor->timeline->ok = FALSE;
    else if (node->kind == TM_NODE_TURN)
        play_turn(cursor, node);
    else if (node->kind == TM_NODE_ACTION)
        play_action(cursor, &node->action, TM_NO_PLAYER);
    else if (node->kind == TM_NODE_REFUSED)
        try_refused(cursor, node);
    else if (node->kind == TM_NODE_EXPECT)
        check_expect(cursor, node);
    else if (node->kind == TM_NODE_QUIZ)
        ask(cursor, &node->quiz);
    else
        add_remark(cursor, node);
}

static void play_line(Cursor *cursor);

static void play_variation(Fork *fork, const TmNode *node)
{
    Cursor cursor = fork->cursor;
    /* The last to leave from here has no need of a copy. */
    cursor.game = tm_node_next_variation(node) ? tm_timeline_borrow_copy(cursor.timeline, cursor.game)
                                               : g_steal_pointer(&fork->cursor.game);
    cursor.line = tm_timeline_add_line(cursor.timeline, node, fork->cursor.line);
    cursor.line->end = cursor.move;
    while (*fork->link)
        fork->link = &((TmLine *)*fork->link)->next_branch;
    *fork->link = cursor.line;
    play_line(&cursor);
    cursor.node = node;
    if (!cursor.line->first)
        add_step(&cursor, TM_STEP_NOTE);
    tm_timeline_hand_back(cursor.timeline, cursor.game);
}

/* Keeps the game before a move, if some variation stands in its place. */
static void prepare_fork(Fork *fork, Cursor *cursor, const TmNode *move)
{
    tm_timeline_hand_back(cursor->timeline, g_steal_pointer(&fork->cursor.game));
    if (!tm_node_next_variation(move))
        return;
    *fork = (Fork){*cursor, &cursor->step->branches};
    fork->cursor.game = tm_timeline_borrow_copy(cursor->timeline, cursor->game);
}

static void play_line(Cursor *cursor)
{
    Fork fork = {0};
    TM_FOREACH_NODE (node, cursor->line->node) {
        if (tm_node_is_move(node) && cursor->line->stopped)
            break;
        if (tm_node_is_move(node))
            prepare_fork(&fork, cursor, node);
        if (node->kind != TM_NODE_VARIATION)
            play_node(cursor, node);
        else if (fork.cursor.game && !node->flawed)
            play_variation(&fork, node);
        else
            cursor->timeline->ok = FALSE;
    }
    tm_timeline_hand_back(cursor->timeline, fork.cursor.game);
}

static GHashTable *index_moves(const TmTimeline *timeline)
{
    GHashTable *moves = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (; timeline; timeline = timeline->fuller) {
        for (guint i = 0; i < timeline->moves->len; i++) {
            TmMoveRecord *record = timeline->moves->pdata[i];
            if (record->writing)
                g_hash_table_insert(moves, &record->writing, record);
        }
    }
    return moves;
}

void tm_timeline_play(TmTimeline *timeline, TmGame *game, const TmTimeline *earlier)
{
    g_autoptr(GHashTable) known = earlier ? index_moves(earlier) : NULL;
    Cursor cursor = {
        .timeline = timeline,
        .known = known,
        .game = game,
        .line = timeline->lines->pdata[0],
        .step = timeline->steps->pdata[0],
        .move = timeline->moves->pdata[0],
        .player = TM_NO_PLAYER,
    };
    if (timeline->playable)
        play_line(&cursor);
    for (guint player = 0; player < tm_ruleset_n_players(timeline->rules); player++)
        timeline->final_scores[player] = tm_game_score(game_of(&cursor), (TmPlayer)player);
    tm_game_free(game);
}
