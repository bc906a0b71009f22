#include "scenario/position-private.h"
#include "scenario/timeline-private.h"

/* Checkpoints hold about this many tiles in all, which bounds their memory. */
#define CHECKPOINT_TILES 160000
#define MIN_CHECKPOINTS 4
#define MIN_CHECKPOINT_INTERVAL 32
#define MOVES_A_TURN 7
/* A longer game gets room for up to so many tiles more, so that it can grow and keep its checkpoints. */
#define SPARE_BATCH 64

static void free_step(gpointer data)
{
    TmStepRecord *record = data;
    g_clear_pointer(&record->step.event, tm_event_unref);
    tm_verdict_clear(&record->step.verdict);
    g_free(record->step.message);
    g_clear_pointer(&record->step.remarks, g_ptr_array_unref);
    g_clear_pointer(&record->passes, g_array_unref);
    g_free(record);
}

void tm_move_set_checkpoint(TmMoveRecord *record, const TmGame *game)
{
    record->checkpoint = g_atomic_rc_box_new(TmGame *);
    *record->checkpoint = tm_game_copy(game);
}

static void clear_checkpoint(gpointer box)
{
    tm_game_free(*(TmGame **)box);
}

static void free_move(gpointer data)
{
    TmMoveRecord *record = data;
    if (record->checkpoint)
        g_atomic_rc_box_release_full(record->checkpoint, clear_checkpoint);
    g_free(record);
}

static void free_walker(gpointer data)
{
    g_clear_pointer(&((TmWalker *)data)->game, tm_game_free);
    g_free(data);
}

static void clear_check(gpointer data)
{
    TmCheck *check = data;
    g_free(check->expected);
    g_free(check->actual);
    g_free(check->message);
}

static void clear_finding(gpointer data)
{
    TmFinding *finding = data;
    if (finding->breach)
        tm_event_unref((TmEvent *)finding->breach);
    g_free((char *)finding->message);
}

TmGame *tm_timeline_borrow_copy(TmTimeline *timeline, const TmGame *source)
{
    if (timeline->spare_games->len == 0)
        return tm_game_copy(source);
    TmGame *game = g_ptr_array_steal_index(timeline->spare_games, timeline->spare_games->len - 1);
    tm_game_assign(game, source);
    return game;
}

void tm_timeline_hand_back(TmTimeline *timeline, TmGame *game)
{
    if (game)
        g_ptr_array_add(timeline->spare_games, game);
}

TmStep *tm_timeline_add_step(TmTimeline *timeline, TmStepKind kind)
{
    TmStepRecord *record = g_new0(TmStepRecord, 1);
    record->step.kind = kind;
    record->step.index = timeline->steps->len;
    record->step.player = TM_NO_PLAYER;
    g_ptr_array_add(timeline->steps, record);
    return &record->step;
}

TmLine *tm_timeline_add_line(TmTimeline *timeline, const TmNode *node, const TmLine *parent)
{
    TmLine *line = g_new(TmLine, 1);
    *line = (TmLine){.node = node, .parent = parent, .depth = parent ? parent->depth + 1 : 0};
    g_ptr_array_add(timeline->lines, line);
    return line;
}

void tm_timeline_add_finding(TmTimeline *timeline, TmFinding finding)
{
    finding.message = g_strdup(finding.message);
    if (finding.breach)
        tm_event_ref((TmEvent *)finding.breach);
    g_array_append_val(timeline->findings, finding);
    timeline->ok &= finding.severity != TM_SEVERITY_ERROR;
}

void tm_step_add_remark(TmStep *step, const TmNode *remark)
{
    if (!step->remarks)
        step->remarks = g_ptr_array_new();
    g_ptr_array_add(step->remarks, (gpointer)remark);
}

typedef struct {
    guint total;
    guint longest; /* In cells laid, along any one line from the start */
} TurnCount;

static void count_turns(const TmRuleset *rules, const TmNode *line, guint before, TurnCount *count)
{
    TM_FOREACH_NODE (node, line) {
        if (node->kind == TM_NODE_VARIATION) {
            count_turns(rules, node, before, count);
        } else if (node->kind == TM_NODE_TURN) {
            count->total++;
            TmTileKind kind = node->turn.tile ? tm_ruleset_find_tile(rules, node->turn.tile) : TM_NO_TILE;
            before += kind == TM_NO_TILE ? 1 : tm_tile_count_parts(tm_ruleset_tile(rules, kind));
            count->longest = MAX(count->longest, before);
        }
    }
}

static TmStep *add_opening(TmTimeline *timeline)
{
    TmStep *step = tm_timeline_add_step(timeline, TM_STEP_OPENING);
    TmLine *line = tm_timeline_add_line(timeline, timeline->scenario->play, NULL);
    TmMoveRecord *record = g_new0(TmMoveRecord, 1);
    g_ptr_array_add(timeline->moves, record);
    record->move.awaited = TM_NO_PLAYER;
    record->move.line = step->line = line;
    record->move.step = line->first = line->last = step;
    step->move = line->end = &record->move;
    TM_FOREACH_NODE (remark, timeline->scenario->remarks)
        if (!remark->flawed)
            tm_step_add_remark(step, remark);
    return step;
}

static void report_position(TmTimeline *timeline, const TmStep *opening, const TmProblems *problems,
                            TmOrigins *origins)
{
    for (guint i = 0; i < tm_problems_length(problems); i++) {
        const TmProblem *problem = tm_problems_get(problems, i);
        tm_timeline_add_finding(
            timeline, (TmFinding){problem->severity, problem->line, opening, NULL, problem->message});
    }
    const GPtrArray *breaches = opening->verdict.breaches;
    for (guint i = 0; breaches && i < breaches->len; i++) {
        const TmEvent *breach = breaches->pdata[i];
        int line = tm_origins_line(origins, breach);
        tm_timeline_add_finding(
            timeline, (TmFinding){breach->warning ? TM_SEVERITY_WARNING : TM_SEVERITY_ERROR,
                                  line ? line : timeline->scenario->position.line, opening, breach, NULL});
    }
}

/* Makes step 0, and returns its game. */
static TmGame *open_position(TmTimeline *timeline)
{
    const TmScenario *scenario = timeline->scenario;
    TurnCount turns = {0};
    count_turns(timeline->rules, scenario->play, 0, &turns);
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(GHashTable) origins = tm_origins_new();
    g_autoptr(TmPosition) position = tm_scenario_trace_position(scenario, timeline->rules, problems, origins);

    TmStep *opening = add_opening(timeline);
    /* One tile more than is written leaves room to play on from the end of any line. */
    guint spare =
        turns.longest < SPARE_BATCH ? turns.longest + 1 : (turns.longest / SPARE_BATCH + 1) * SPARE_BATCH;
    spare = timeline->spare_tiles = CLAMP(spare, timeline->spare_tiles, TM_MAX_BOARD_TILES);
    TmGame *game = tm_game_new(timeline->rules, position, spare, &opening->verdict);
    report_position(timeline, opening, problems, origins);
    tm_move_set_checkpoint((TmMoveRecord *)opening->move, game);

    guint room = position->tiles->len + tm_game_pile_size(game) + spare;
    guint n_checkpoints = MAX(CHECKPOINT_TILES / room, MIN_CHECKPOINTS);
    timeline->checkpoint_interval = MAX(turns.total * MOVES_A_TURN / n_checkpoints, MIN_CHECKPOINT_INTERVAL);
    return game;
}

static gboolean opens_alike(const TmTimeline *timeline, const TmGame *game, const TmTimeline *earlier)
{
    const TmMoveRecord *opening = earlier->moves->pdata[0];
    return earlier->playable && timeline->spare_tiles == earlier->spare_tiles &&
           tm_game_hash(game) == tm_game_hash(*opening->checkpoint);
}

/* Takes the rules. `earlier` is NULL, or has the same. */
static TmTimeline *new_timeline(TmScenario *scenario, TmRuleset *rules, const TmTimeline *earlier)
{
    TmTimeline *timeline = g_atomic_rc_box_new(TmTimeline);
    *timeline = (TmTimeline){
        .scenario = tm_scenario_ref(scenario),
        .rules = rules,
        .steps = g_ptr_array_new_with_free_func(free_step),
        .moves = g_ptr_array_new_with_free_func(free_move),
        .lines = g_ptr_array_new_with_free_func(g_free),
        .checks = g_array_new(FALSE, FALSE, sizeof(TmCheck)),
        .findings = g_array_new(FALSE, FALSE, sizeof(TmFinding)),
        .spare_games = g_ptr_array_new_with_free_func((GDestroyNotify)tm_game_free),
        .walkers = g_ptr_array_new_with_free_func(free_walker),
        .ok = !scenario->flawed,
        .spare_tiles = earlier ? earlier->spare_tiles : 0,
    };
    g_array_set_clear_func(timeline->checks, clear_check);
    g_array_set_clear_func(timeline->findings, clear_finding);
    TmGame *game = open_position(timeline);
    timeline->playable = timeline->ok;
    TM_FOREACH_NODE (remark, scenario->remarks)
        timeline->ok &= !remark->flawed;
    earlier = earlier && opens_alike(timeline, game, earlier) ? earlier : NULL;
    tm_timeline_play(timeline, game, earlier);
    const TmTimeline *fullest = earlier && earlier->fuller ? earlier->fuller : earlier;
    if (fullest && fullest->moves->len > timeline->moves->len)
        timeline->fuller = g_atomic_rc_box_acquire((TmTimeline *)fullest);
    g_ptr_array_set_size(timeline->spare_games, 0);
    return timeline;
}

TmTimeline *tm_timeline_new(TmScenario *scenario)
{
    return tm_timeline_new_under(scenario, NULL);
}

TmTimeline *tm_timeline_new_under(TmScenario *scenario, const GArray *options)
{
    TmTimeline *timeline = new_timeline(scenario, tm_scenario_rules_with(scenario, options), NULL);
    timeline->is_overridden = options != NULL;
    return timeline;
}

TmTimeline *tm_timeline_new_like(TmScenario *scenario, const TmTimeline *earlier)
{
    return earlier && !earlier->is_overridden && tm_scenario_sets_up_alike(scenario, earlier->scenario)
               ? new_timeline(scenario, tm_ruleset_ref(earlier->rules), earlier)
               : tm_timeline_new(scenario);
}

static void clear_timeline(gpointer data)
{
    TmTimeline *timeline = data;
    g_clear_pointer(&timeline->fuller, tm_timeline_free);
    g_ptr_array_unref(timeline->walkers);
    g_ptr_array_unref(timeline->spare_games);
    g_clear_pointer(&timeline->view, tm_game_free);
    g_array_unref(timeline->findings);
    g_array_unref(timeline->checks);
    g_ptr_array_unref(timeline->lines);
    g_ptr_array_unref(timeline->moves);
    g_ptr_array_unref(timeline->steps);
    tm_ruleset_unref(timeline->rules);
    tm_scenario_unref(timeline->scenario);
}

void tm_timeline_free(TmTimeline *timeline)
{
    g_atomic_rc_box_release_full(timeline, clear_timeline);
}

TmScenario *tm_timeline_scenario(const TmTimeline *timeline)
{
    return timeline->scenario;
}

TmRuleset *tm_timeline_rules(const TmTimeline *timeline)
{
    return timeline->rules;
}

gboolean tm_timeline_is_playable(const TmTimeline *timeline)
{
    return timeline->playable;
}

gboolean tm_timeline_is_ok(const TmTimeline *timeline)
{
    return timeline->ok;
}

guint tm_timeline_n_steps(const TmTimeline *timeline)
{
    return timeline->steps->len;
}

const TmStep *tm_timeline_step(const TmTimeline *timeline, guint index)
{
    g_return_val_if_fail(index < timeline->steps->len, NULL);
    return timeline->steps->pdata[index];
}

const TmLine *tm_timeline_main_line(const TmTimeline *timeline)
{
    return timeline->lines->pdata[0];
}

int tm_timeline_final_score(const TmTimeline *timeline, TmPlayer player)
{
    return timeline->final_scores[player];
}

guint tm_timeline_n_checks(const TmTimeline *timeline)
{
    return timeline->checks->len;
}

const TmCheck *tm_timeline_check(const TmTimeline *timeline, guint index)
{
    return &g_array_index(timeline->checks, TmCheck, index);
}

guint tm_timeline_n_findings(const TmTimeline *timeline)
{
    return timeline->findings->len;
}

const TmFinding *tm_timeline_finding(const TmTimeline *timeline, guint index)
{
    return &g_array_index(timeline->findings, TmFinding, index);
}

const TmStep *tm_step_next_turn(const TmStep *step)
{
    while (step->next) {
        step = step->next;
        if (step->starts_turn)
            break;
    }
    return step;
}

const TmStep *tm_step_previous_turn(const TmStep *step)
{
    while (step->previous) {
        step = step->previous;
        if (step->starts_turn)
            break;
    }
    return step;
}

char *tm_step_notes(const TmStep *step)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; step->remarks && i < step->remarks->len; i++) {
        const TmNode *remark = step->remarks->pdata[i];
        if (remark->kind == TM_NODE_NOTE && remark->text && *remark->text)
            g_string_append_printf(text, "%s%s", text->len ? "\n\n" : "", remark->text);
    }
    return g_string_free(text, text->len == 0);
}
