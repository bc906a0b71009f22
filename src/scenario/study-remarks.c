/* The part of study.h that is about checks, notes, marks and quizzes. */
#include "scenario/quiz.h"
#include "scenario/recorder.h"
#include "scenario/study.h"

/* A place in the draft: before a child of `parent`, or after all for NULL. */
typedef struct {
    TmNode *parent, *before;
} Place;

static TmNode *add_at(Place place, TmNodeKind kind)
{
    TmNode *node = tm_node_new(NULL, kind);
    tm_node_move(node, place.parent, place.before);
    return node;
}

/* Whether a move that was played for a <turn> itself is part of its end, rather than of its start. */
static gboolean is_in_turn_end(const TmMove *move)
{
    const TmNode *turn = move->node;
    while (move->node == turn)
        move = move->previous;
    return move->node && move->node->parent == turn;
}

/* Just after the element that was being played, or its start tag. */
static Place place_after(TmScenario *draft, const TmNode *played, const TmMove *move)
{
    if (!played)
        return (Place){draft->play, draft->play->first_child};
    TmNode *node = tm_scenario_find_node(draft, played);
    if (node->kind == TM_NODE_VARIATION || (node->kind == TM_NODE_TURN && !is_in_turn_end(move)))
        return (Place){node, node->first_child};
    return (Place){node->parent, node->next};
}

/* Further on, past the checks and remarks that are there. */
static Place skip_asides(Place place)
{
    while (place.before && place.before->kind != TM_NODE_VARIATION && place.before->kind != TM_NODE_TURN &&
           place.before->kind != TM_NODE_ACTION)
        place.before = place.before->next;
    return place;
}

/* The place that sees the game after the move. Moves that were only implied up to there are written out. */
static Place place_after_move(TmScenario *draft, TmTimeline *timeline, const TmMove *move)
{
    if (!move->implied)
        return skip_asides(place_after(draft, move->node, move));
    Place place = place_after_move(draft, timeline, move->previous);
    if (place.parent->kind == TM_NODE_TURN) {
        g_autoptr(TmGame) game = tm_timeline_resume(timeline, move->previous);
        add_at(place, TM_NODE_ACTION)->action = tm_action_write(&move->action, draft, game);
    }
    return place;
}

static gboolean is_complete(const TmWrittenAction *written)
{
    TM_FOREACH_PARAM (param, written->verb)
        if (!param->optional && !written->values[param - written->verb->params])
            return FALSE;
    return TRUE;
}

gboolean tm_study_keep_refused(TmScenario *draft, TmTimeline *timeline, const TmMove *move,
                               const TmAction *action)
{
    g_autoptr(TmGame) game = tm_timeline_resume(timeline, move);
    TmAction implied;
    while (tm_game_implies(game, action, TM_NO_PLAYER, &implied))
        tm_game_apply(game, &implied);
    g_auto(TmVerdict) verdict = {0};
    if (!tm_timeline_is_playable(timeline) || tm_game_check(game, action, &verdict))
        return FALSE;
    TmWrittenAction written = tm_action_write(action, draft, game);
    TmAction meant;
    if (!is_complete(&written) || tm_action_resolve(&written, draft, game, &meant, NULL) != TM_RESOLVED ||
        !tm_spot_equal(meant.target.spot, action->target.spot)) {
        tm_written_action_clear(&written);
        return FALSE;
    }
    TmNode *node = add_at(place_after_move(draft, timeline, move), TM_NODE_REFUSED);
    node->action = written;
    node->text = g_strdup(tm_verdict_find(&verdict, NULL)->rule);
    return TRUE;
}

/* The last of the steps that come of the same place in the file. */
static const TmStep *last_of_run(const TmStep *step)
{
    while (step->next && step->next->node == step->node)
        step = step->next;
    return step;
}

static gboolean is_coming_or_going(const TmFact *fact)
{
    return (fact->role == TM_ROLE_TO || fact->role == TM_ROLE_FROM || fact->role == TM_ROLE_REMOVED) &&
           !tm_spot_is_nowhere(fact->at.spot);
}

static void record_changed_cells(TmScenario *draft, TmNode *parent, const TmGame *game, const TmStep *last)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (const TmStep *step = last; step && step->turn == last->turn; step = step->previous) {
        for (guint i = 0; step->event && i < step->event->facts->len; i++) {
            const TmFact *fact = &g_array_index(step->event->facts, TmFact, i);
            TmCell cell = fact->at.spot.cell;
            if (is_coming_or_going(fact) && g_hash_table_add(seen, GUINT_TO_POINTER(tm_cell_key(cell))))
                tm_record_cell(draft, parent, game, cell);
        }
    }
}

gboolean tm_study_keep_result(TmScenario *draft, TmTimeline *timeline, const TmStep *step)
{
    const TmStep *last = last_of_run(step);
    if (last->kind == TM_STEP_ILLEGAL || !tm_timeline_is_playable(timeline))
        return FALSE;
    /* Whatever is left of the element makes no step, so it changes nothing that is checked. */
    g_autoptr(TmGame) game = tm_timeline_resume(timeline, last->move);
    g_autoptr(TmNode) checks = tm_node_new(NULL, TM_NODE_PLAY);
    tm_record_scores(draft, checks, game);
    record_changed_cells(draft, checks, game, last);
    Place place = place_after(draft, last->node, last->move);
    while (checks->first_child)
        tm_node_move(checks->first_child, place.parent, place.before);
    return TRUE;
}

void tm_study_aim_to_keep(TmScenario *draft, TmTimeline *timeline, TmCell cell)
{
    g_autoptr(TmGame) game = tm_timeline_resume(timeline, tm_timeline_step(timeline, 0)->move);
    tm_node_empty(draft->puzzle.checks);
    tm_record_cell(draft, draft->puzzle.checks, game, cell);
    g_clear_pointer(&draft->puzzle.checks->first_child->values, g_array_unref);
}

/* NULL where no remark can go. */
static TmNode *add_remark(TmScenario *draft, const TmStep *step, TmNodeKind kind)
{
    if (step->kind == TM_STEP_OPENING)
        return tm_node_new(draft->remarks, kind);
    const TmStep *last = last_of_run(step);
    if (last->kind == TM_STEP_ILLEGAL)
        return NULL;
    TmNode *node = add_at(place_after(draft, step->node, step->move), kind);
    node->back = last->index - step->index;
    return node;
}

static char *as_paragraphs(const char *text)
{
    g_auto(GStrv) lines = g_strsplit_set(text ? text : "", "\r\n", -1);
    GString *paragraphs = g_string_new(NULL);
    for (char **line = lines; *line; line++)
        if (*g_strstrip(*line))
            g_string_append_printf(paragraphs, "%s%s", paragraphs->len ? "\n\n" : "", *line);
    return g_string_free(paragraphs, paragraphs->len == 0);
}

/* Deletes the step's notes, but for the first if it is to be kept, and returns that. */
static TmNode *clear_notes(TmScenario *draft, const TmStep *step, gboolean keep_first)
{
    TmNode *kept = NULL;
    for (guint i = 0; step->remarks && i < step->remarks->len; i++) {
        TmNode *node = tm_scenario_find_node(draft, step->remarks->pdata[i]);
        if (node->kind == TM_NODE_NOTE && keep_first && !kept)
            kept = node;
        else if (node->kind == TM_NODE_NOTE)
            tm_node_free(node);
    }
    return kept;
}

gboolean tm_study_set_note(TmScenario *draft, const TmStep *step, const char *text)
{
    g_autofree char *paragraphs = as_paragraphs(text);
    TmNode *note = clear_notes(draft, step, paragraphs != NULL);
    if (!paragraphs)
        return TRUE;
    note = note ? note : add_remark(draft, step, TM_NODE_NOTE);
    if (!note)
        return FALSE;
    g_free(note->text);
    note->text = g_steal_pointer(&paragraphs);
    return TRUE;
}

gboolean tm_study_add_mark(TmScenario *draft, TmTimeline *timeline, const TmStep *step, TmDrawingKind kind,
                           const TmMarkEnd *ends, const char *text, TmColor color)
{
    g_autofree char *label = g_strstrip(g_strdup(text ? text : ""));
    TmNode *mark = *label || kind != TM_DRAWING_LABEL ? add_remark(draft, step, TM_NODE_MARK) : NULL;
    if (!mark)
        return FALSE;
    const TmGame *game = tm_timeline_game(timeline, step);
    mark->text = *label ? g_steal_pointer(&label) : NULL;
    mark->drawing = (TmDrawing){kind, .color = color};
    for (guint end = 0; end < (kind == TM_DRAWING_ARROW ? 2 : 1); end++)
        tm_drawing_aim(&mark->drawing, game, end, ends[end].spot, ends[end].token);
    return TRUE;
}

static char *copy_words(const char *words)
{
    g_autofree char *line = g_strstrip(g_strdelimit(g_strdup(words ? words : ""), "\r\n\t", ' '));
    return *line ? g_steal_pointer(&line) : NULL;
}

/* After the step's own remarks, which would otherwise pass to the question. */
static TmNode *add_quiz(TmScenario *draft, TmTimeline *timeline, const TmStep *step)
{
    if (step->event && step->move->action.verb == &tm_verb_end_game) {
        TmNode *end = tm_scenario_find_node(draft, step->node);
        return add_at((Place){end->parent, end}, TM_NODE_QUIZ);
    }
    if (step->event && step->move->implied)
        return add_at(place_after_move(draft, timeline, step->move), TM_NODE_QUIZ);
    Place place = place_after(draft, step->node, step->move);
    while (place.before && (place.before->kind == TM_NODE_NOTE || place.before->kind == TM_NODE_MARK ||
                            place.before->kind == TM_NODE_EXPECT))
        place.before = place.before->next;
    return add_at(place, TM_NODE_QUIZ);
}

void tm_study_change_quiz(TmNode *node, const TmWrittenQuiz *quiz)
{
    gboolean moves = tm_ask_is_about_moves(quiz->ask);
    tm_written_quiz_clear(&node->quiz);
    node->quiz =
        (TmWrittenQuiz){.ask = quiz->ask,
                        .player = moves || tm_ask_is_for_points(quiz->ask) ? quiz->player : TM_NO_COLOR,
                        .prompt = copy_words(quiz->prompt),
                        .hint = copy_words(quiz->hint)};
    if (quiz->ask == TM_ASK_HOLDER)
        node->quiz.at = copy_words(quiz->at);
    for (guint i = 0; tm_written_quiz_answer(quiz, i); i++)
        tm_written_quiz_add_answer(&node->quiz, *tm_written_quiz_answer(quiz, i));
    if (moves) {
        node->quiz.verb = quiz->verb;
        node->quiz.figure = copy_words(quiz->figure);
        node->quiz.from = copy_words(quiz->from);
    }
    if (quiz->ask != TM_ASK_MOVE)
        tm_node_empty(node);
}

TmNode *tm_study_set_quiz(TmScenario *draft, TmTimeline *timeline, const TmStep *step,
                          const TmWrittenQuiz *quiz)
{
    g_return_val_if_fail(!tm_ask_is_about_moves(quiz->ask) || quiz->verb, NULL);
    if (last_of_run(step)->kind == TM_STEP_ILLEGAL || !tm_timeline_is_playable(timeline))
        return NULL;
    TmNode *node = step->kind == TM_STEP_QUIZ ? tm_scenario_find_node(draft, step->node)
                                              : add_quiz(draft, timeline, step);
    tm_study_change_quiz(node, quiz);
    return node;
}
