/* Verdicts and solutions. */
#include "explain/quiz.h"

#include <glib/gi18n-lib.h>

#include "explain/move.h"
#include "explain/step.h"
#include "words/highlight.h"
#include "words/hover.h"
#include "words/marks.h"
#include "words/reference.h"

#define MAX_NAMED_CHOICES 12

static TmCast cast_of(const TmQuiz *quiz)
{
    return tm_cast_of_scenario(tm_timeline_scenario(quiz->timeline));
}

static TmQuizReply *reply_new(const TmQuiz *quiz, gboolean right)
{
    TmQuizReply *reply = g_new0(TmQuizReply, 1);
    TmCast cast = cast_of(quiz);
    reply->right = right;
    reply->text = g_strdup("");
    reply->scene = tm_scene_new_for_game(quiz->game, &cast);
    return reply;
}

void tm_quiz_reply_free(TmQuizReply *reply)
{
    g_clear_pointer(&reply->scene, tm_scene_free);
    g_free(reply->text);
    g_free(reply);
}

/* Adds a sentence. */
G_GNUC_PRINTF(2, 3)
static void say(TmQuizReply *reply, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *sentence = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *before = reply->text;
    reply->text = g_strconcat(before, *before && *sentence ? " " : "", sentence, NULL);
}

/* Puts the author's words, which may be NULL, before ours. */
static TmQuizReply *preface(TmQuizReply *reply, const char *words)
{
    g_autofree char *ours = reply->text;
    reply->text = g_strconcat(words ? words : "", words && *ours ? " " : "", ours, NULL);
    return reply;
}

static void show(TmQuizReply *reply, TmScene *scene)
{
    g_clear_pointer(&reply->scene, tm_scene_free);
    reply->scene = scene;
}

/* Moves */

/* A refusal points out where the move could have gone, which is the answer. */
static void drop_legal_places(TmScene *scene)
{
    for (guint i = scene->marks->len; i-- > 0;) {
        TmMarkKind kind = g_array_index(scene->marks, TmMark, i).kind;
        if (kind == TM_MARK_OPTION || kind == TM_MARK_LEGAL)
            g_array_remove_index(scene->marks, i);
    }
}

static TmQuizReply *refuse(const TmQuiz *quiz, const TmVerdict *verdict)
{
    TmQuizReply *reply = reply_new(quiz, FALSE);
    TmCast cast = cast_of(quiz);
    const TmEvent *breach = tm_verdict_find(verdict, NULL);
    g_autoptr(TmExplanation) reason = tm_explain_breach(quiz->game, &cast, breach);
    say(reply, "%s", tm_text_plain(reason->text));
    reply->rule = reason->rule;
    tm_scene_mark_breach(reply->scene, quiz->game, &cast, breach);
    drop_legal_places(reply->scene);
    tm_scene_mark_attempt(reply->scene, quiz->game, &cast, breach);
    reply->scene->veiled = reply->scene->marks->len > 0;
    return reply;
}

typedef struct {
    TmQuizReply *reply;
    TmCast cast;
    const TmAction *action;
    gboolean has_result;
} Witness;

/* Tells the move itself, and the first thing that it scores or removes. */
static void witness(const TmGame *game, TmEvent *event, gpointer data)
{
    Witness *seen = data;
    TmQuizReply *reply = seen->reply;
    gboolean is_result = event->awards->len > 0 || tm_event_find(event, TM_ROLE_REMOVED);
    if (seen->has_result || (reply->rule && !is_result))
        return;
    g_autoptr(TmExplanation) explanation = tm_explain_event(game, &seen->cast, event);
    g_autofree char *words = tm_explanation_narrate(explanation, &seen->cast);
    say(reply, "%s", words);
    show(reply, tm_scene_new_for_game(game, &seen->cast));
    tm_scene_mark_event(reply->scene, game, &seen->cast, event);
    /* The picture of what comes of the move must still show the move. */
    if (reply->rule)
        tm_scene_mark_move(reply->scene, seen->action);
    reply->rule = event->rule;
    seen->has_result = is_result;
}

/* The cell that a check looks at is not named, for it is often the answer. */
static void say_shortfall(TmQuizReply *reply, const TmQuiz *quiz, const TmAction *action, const TmNode *check,
                          const TmGame *after)
{
    const TmScenario *scenario = tm_timeline_scenario(quiz->timeline);
    TmQuizShortfall shortfall = {.player = quiz->player};
    TmColor color = TM_NO_COLOR;
    TmCast cast = cast_of(quiz);
    if (check && tm_quiz_unmet_field(check, scenario, after) == TM_EXPECT_SCORE &&
        tm_color_parse(check->expect[TM_EXPECT_PLAYER], &color))
        shortfall.player = tm_scenario_player(scenario, color);
    if ((!check || color != TM_NO_COLOR) && tm_quiz_find_shortfall(quiz, action, &shortfall)) {
        g_autofree char *wanted = g_strdup_printf("%d", shortfall.wanted);
        say(reply, _("That is allowed, but it leaves %1$s with a score of %2$d, not %3$s."),
            tm_cast_name(&cast, shortfall.player), shortfall.score, wanted);
    } else {
        say(reply, "%s", _("That is allowed, but it does not do what is asked."));
    }
}

/* Plays a legal move out, and tells what comes of it. */
static TmQuizReply *play_out(const TmQuiz *quiz, const TmAction *action)
{
    Witness seen = {reply_new(quiz, TRUE), cast_of(quiz), action, FALSE};
    g_autoptr(TmGame) game = tm_game_copy(quiz->game);
    tm_game_listen(game, witness, &seen);
    tm_quiz_play(game, action);
    g_autoptr(TmGame) checked = tm_game_copy(game);
    if (quiz->example)
        tm_quiz_play_forced(game);
    seen.reply->right = tm_quiz_accepts(quiz, action);
    if (!seen.reply->right)
        say_shortfall(seen.reply, quiz, action, tm_quiz_unmet_check(quiz, checked), checked);
    return seen.reply;
}

static TmQuizReply *try_move(const TmQuiz *quiz, const TmAction *action)
{
    g_auto(TmVerdict) verdict = {0};
    if (!tm_game_check(quiz->game, action, &verdict))
        return refuse(quiz, &verdict);
    if (tm_quiz_concerns(quiz, action))
        return play_out(quiz, action);
    TmQuizReply *reply = reply_new(quiz, FALSE);
    say(reply, "%s", _("That is allowed, but the question is about another move."));
    return reply;
}

TmQuizReply *tm_quiz_judge_move(const TmQuiz *quiz, const TmAction *action)
{
    TmQuizReply *reply = try_move(quiz, action);
    const TmQuizChoice *choice = reply->right ? NULL : tm_quiz_find_choice(quiz, action);
    return choice ? preface(reply, tm_quiz_reply_to_choice(quiz, choice)) : reply;
}

/* Places */

static void mark_choice(TmScene *scene, const TmQuizChoice *choice)
{
    if (choice->spots->len == 0)
        return;
    TmSpot first = g_array_index(choice->spots, TmSpot, 0);
    gboolean is_cell = first.segment == TM_NO_PART && first.corner == TM_NO_PART;
    TmMark *mark = tm_scene_add_mark(scene, is_cell ? TM_MARK_OPTION : TM_MARK_LEGAL);
    g_array_append_vals(mark->spots, choice->spots->data, choice->spots->len);
}

static gboolean is_named(const TmQuiz *quiz, const TmQuizChoice *choice)
{
    return choice && choice->right && tm_quiz_plainest_choice(quiz, choice) == choice;
}

/* "1,0 (turned 90° or 180°)". NULL unless the choice is the first right one in its cell. */
static char *name_right_turns(const TmQuiz *quiz, const TmQuizChoice *choice)
{
    g_autofree char *turns = NULL;
    gboolean is_turned = FALSE;
    TmAction action = choice->action;
    for (action.value = 0; action.value < TM_N_SIDES; action.value++) {
        if (!is_named(quiz, tm_quiz_find_choice(quiz, &action)))
            continue;
        if (action.value < choice->action.value)
            return NULL;
        g_autofree char *angle = g_strdup_printf("%u°", action.value * 90);
        g_autofree char *before = turns;
        turns = before ? g_strdup_printf(_("%1$s or %2$s"), before, angle) : g_strdup(angle);
        is_turned |= action.value > 0;
    }
    g_autofree char *cell = tm_cell_format(action.target.spot.cell);
    /* Translators: a cell, and the angles that a tile may have there. */
    return is_turned ? g_strdup_printf(_("%1$s (turned %2$s)"), cell, turns) : g_steal_pointer(&cell);
}

static char *name_right_choices(const TmQuiz *quiz)
{
    gboolean lays_tile = quiz->written->ask == TM_ASK_MOVE && quiz->written->verb == &tm_verb_place;
    GString *list = g_string_new(NULL);
    for (guint i = 0, named = 0; i < quiz->choices->len && named <= MAX_NAMED_CHOICES; i++) {
        const TmQuizChoice *choice = tm_quiz_choice(quiz, i);
        if (!is_named(quiz, choice))
            continue;
        g_autofree char *title = lays_tile ? name_right_turns(quiz, choice) : tm_quiz_choice_title(quiz, i);
        if (title)
            g_string_append_printf(list, "%s%s", list->len ? "; " : "",
                                   named++ < MAX_NAMED_CHOICES ? title : "…");
    }
    return g_string_free(list, FALSE);
}

static TmQuizReply *solve_places(const TmQuiz *quiz)
{
    TmQuizReply *reply = reply_new(quiz, TRUE);
    g_autofree char *list = name_right_choices(quiz);
    if (quiz->n_right == 0)
        say(reply, "%s",
            tm_game_takes(quiz->game, quiz->written->verb)
                ? _("There is no such place.")
                : _("There is none, as that move cannot be made at this step."));
    else
        say(reply,
            g_dngettext(GETTEXT_PACKAGE, "There is %1$u place: %2$s.", "There are %1$u places: %2$s.",
                        quiz->n_right),
            quiz->n_right, list);
    for (guint i = 0; i < quiz->choices->len; i++)
        if (tm_quiz_choice(quiz, i)->right)
            mark_choice(reply->scene, tm_quiz_choice(quiz, i));
    return reply;
}

TmQuizReply *tm_quiz_judge_places(const TmQuiz *quiz, const guint *picked, guint count)
{
    g_autoptr(GHashTable) found = g_hash_table_new(NULL, NULL);
    g_autoptr(TmQuizReply) reply = reply_new(quiz, FALSE);
    for (guint i = 0; i < count; i++) {
        g_return_val_if_fail(picked[i] < quiz->choices->len, g_steal_pointer(&reply));
        const TmQuizChoice *choice = tm_quiz_choice(quiz, picked[i]);
        if (!choice->right)
            return tm_quiz_judge_move(quiz, &choice->action);
        if (g_hash_table_add(found, (gpointer)choice))
            mark_choice(reply->scene, choice);
    }
    guint missing = quiz->n_right - g_hash_table_size(found);
    if (missing == 0)
        return solve_places(quiz);
    say(reply,
        g_dngettext(GETTEXT_PACKAGE, "There is still %u place to find.", "There are still %u places to find.",
                    missing),
        missing);
    return g_steal_pointer(&reply);
}

/* Once each, and in place of those that are merely legal. */
static void mark_other_right_places(TmScene *scene, const TmQuiz *quiz, const TmQuizChoice *shown)
{
    g_autoptr(GHashTable) marked = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    drop_legal_places(scene);
    for (guint i = 0; i < quiz->choices->len; i++) {
        const TmQuizChoice *choice = tm_quiz_choice(quiz, i);
        TmSpot place = choice->action.target.spot;
        guint64 key = tm_figure_key(tm_figure_at(place));
        if (choice->right && !tm_spot_equal(place, shown->action.target.spot) &&
            g_hash_table_add(marked, g_memdup2(&key, sizeof key)))
            mark_choice(scene, choice);
    }
}

static TmQuizReply *solve_move(const TmQuiz *quiz)
{
    const TmQuizChoice *choice = tm_quiz_model_choice(quiz);
    TmQuizReply *reply = play_out(quiz, &choice->action);
    mark_other_right_places(reply->scene, quiz, choice);
    g_autofree char *list = name_right_choices(quiz);
    guint n_named = 0;
    for (guint i = 0; i < quiz->choices->len && n_named < 2; i++)
        n_named += is_named(quiz, tm_quiz_choice(quiz, i));
    if (n_named > 1)
        say(reply, _("Any of these moves is right: %s."), list);
    return reply;
}

/* Options */

/* Shows the whole feature, and who is on it. */
static void explain_holder(TmQuizReply *reply, const TmQuiz *quiz)
{
    TmCast cast = cast_of(quiz);
    TmSpot subject = tm_quiz_subject(quiz->written, quiz->game);
    g_autofree char *holders = tm_hover_describe_holders(quiz->game, &cast, subject);
    say(reply, "%s", holders);
    tm_mark_feature(reply->scene, TM_MARK_OUTLINE, quiz->game, subject, NULL);
}

static TmQuizReply *solve_options(const TmQuiz *quiz, const TmQuizChoice *picked)
{
    TmQuizReply *reply = reply_new(quiz, TRUE);
    g_autofree char *list = name_right_choices(quiz);
    for (guint i = 0; !picked; i++)
        picked = tm_quiz_choice(quiz, i)->right ? tm_quiz_choice(quiz, i) : NULL;
    if (quiz->written->ask == TM_ASK_HOLDER) {
        explain_holder(reply, quiz);
    } else {
        say(reply, _("The answer is: %s"), list);
        show(reply, tm_scene_new_for_step(quiz->timeline, quiz->step));
    }
    return preface(reply, tm_quiz_reply_to_choice(quiz, picked));
}

TmQuizReply *tm_quiz_judge_choice(const TmQuiz *quiz, guint index)
{
    const TmQuizChoice *choice = tm_quiz_choice(quiz, index);
    if (!tm_quiz_is_listed(quiz))
        return tm_quiz_judge_move(quiz, &choice->action);
    if (choice->right)
        return solve_options(quiz, choice);
    TmQuizReply *reply = reply_new(quiz, FALSE);
    const char *words = tm_quiz_reply_to_choice(quiz, choice);
    say(reply, "%s", words ? words : _("That is not it."));
    show(reply, tm_scene_new_for_step(quiz->timeline, quiz->step));
    return reply;
}

/* Points */

static gboolean concerns_player(const TmStep *step, TmPlayer player)
{
    for (guint i = 0; step->event && i < step->event->awards->len; i++)
        if (g_array_index(step->event->awards, TmAward, i).player == player)
            return TRUE;
    return FALSE;
}

/* Of TmStep: the scorings that the player has a part in, or else those that pass the player by. */
static GPtrArray *list_scorings(const TmQuiz *quiz)
{
    g_autoptr(GPtrArray) own = g_ptr_array_new();
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    for (const TmStep *step = quiz->outcome; step != quiz->onset; step = step->previous) {
        if (concerns_player(step, quiz->player))
            g_ptr_array_insert(own, 0, (gpointer)step);
        else if (step->event && (step->event->awards->len > 0 || tm_event_find(step->event, TM_ROLE_REMOVED)))
            g_ptr_array_insert(others, 0, (gpointer)step);
    }
    return own->len > 0 ? g_steal_pointer(&own) : g_steal_pointer(&others);
}

/* Its feature, its sum, and the figures that it sends home. */
static void add_scoring(TmScene *scene, const TmQuiz *quiz, const TmStep *step)
{
    TmCast cast = cast_of(quiz);
    g_autoptr(TmScene) own = tm_scene_new();
    tm_scene_mark_event(own, tm_timeline_game(quiz->timeline, step), &cast, step->event);
    for (guint i = 0; i < own->marks->len; i++) {
        const TmMark *mark = &g_array_index(own->marks, TmMark, i);
        if (mark->kind == TM_MARK_SCORED || mark->kind == TM_MARK_SUM || mark->kind == TM_MARK_GHOST_FIGURE)
            tm_scene_copy_mark(scene, mark);
    }
}

/* The last scoring's picture, with the others added; with none, the board afterwards. It frames a tile that
 * was laid since the question. */
static TmScene *show_scorings(const TmQuiz *quiz, const GPtrArray *scorings)
{
    TmCast cast = cast_of(quiz);
    const TmStep *shown = scorings->len > 0 ? scorings->pdata[scorings->len - 1] : quiz->outcome;
    TmScene *scene = scorings->len > 0
                         ? tm_scene_new_for_step(quiz->timeline, shown)
                         : tm_scene_new_for_game(tm_timeline_game(quiz->timeline, shown), &cast);
    for (guint i = 0; i + 1 < scorings->len; i++)
        add_scoring(scene, quiz, scorings->pdata[i]);
    for (const TmMove *move = shown->move; move != quiz->onset->move; move = move->previous)
        if (move->action.verb == &tm_verb_place)
            tm_scene_mark_move(scene, &move->action);
    return scene;
}

static TmQuizReply *solve_points(const TmQuiz *quiz)
{
    TmQuizReply *reply = reply_new(quiz, TRUE);
    TmCast cast = cast_of(quiz);
    g_autoptr(GPtrArray) scorings = list_scorings(quiz);
    say(reply, _("The answer is %d."), quiz->number);
    for (guint i = 0; i < scorings->len; i++) {
        g_autoptr(TmExplanation) explanation = tm_explain_step(quiz->timeline, scorings->pdata[i]);
        g_autofree char *words = tm_explanation_narrate(explanation, &cast);
        say(reply, "%s", words);
    }
    if (scorings->len > 0)
        reply->rule = ((const TmStep *)scorings->pdata[0])->event->rule;
    show(reply, show_scorings(quiz, scorings));
    return reply;
}

static void state_rule(TmQuizReply *reply, const TmQuiz *quiz, const char *rule)
{
    const TmRuleEntry *entry = rule ? tm_reference_find_rule_in(tm_game_rules(quiz->game), rule) : NULL;
    if (entry && !strstr(reply->text, _(entry->text)))
        say(reply, _("%1$s: %2$s"), _(entry->title), _(entry->text));
}

/* States the rules, and shows what is counted, but not what it comes to. */
static void point_to_scoring(TmQuizReply *reply, const TmQuiz *quiz, const TmStep *step)
{
    reply->rule = step->event->rule;
    state_rule(reply, quiz, reply->rule);
    for (guint i = 0; i < step->event->awards->len; i++) {
        const TmSum *sum = &g_array_index(step->event->awards, TmAward, i).sum;
        for (guint k = 0; k < sum->n_terms; k++)
            state_rule(reply, quiz, sum->terms[k].count ? sum->terms[k].rule : NULL);
    }
    show(reply, tm_scene_new_for_step(quiz->timeline, step));
    for (guint i = reply->scene->marks->len; i-- > 0;)
        if (g_array_index(reply->scene->marks, TmMark, i).kind == TM_MARK_SUM)
            g_array_remove_index(reply->scene->marks, i);
}

TmQuizReply *tm_quiz_judge_number(const TmQuiz *quiz, int number)
{
    if (number == quiz->number && tm_quiz_has_answer(quiz))
        return tm_quiz_solution(quiz);
    TmQuizReply *reply = reply_new(quiz, FALSE);
    g_autoptr(GPtrArray) scorings = list_scorings(quiz);
    say(reply, number < quiz->number ? _("It is more than %d.") : _("It is less than %d."), number);
    if (scorings->len > 0)
        point_to_scoring(reply, quiz, scorings->pdata[0]);
    else
        show(reply, tm_scene_new_for_step(quiz->timeline, quiz->step));
    return preface(reply, tm_quiz_reply_to_number(quiz, number));
}

TmQuizReply *tm_quiz_solution(const TmQuiz *quiz)
{
    if (!tm_quiz_has_answer(quiz)) {
        TmQuizReply *reply = reply_new(quiz, FALSE);
        say(reply, "%s", _("This question has no right answer."));
        return reply;
    }
    if (tm_quiz_is_listed(quiz))
        return solve_options(quiz, NULL);
    if (quiz->outcome)
        return solve_points(quiz);
    return quiz->written->ask == TM_ASK_MOVE ? solve_move(quiz) : solve_places(quiz);
}

const char *tm_ask_describe_no_answer(TmAsk ask)
{
    if (tm_ask_is_about_moves(ask))
        return _("This question has no right answer: no legal move does what it asks.");
    if (ask == TM_ASK_HOLDER)
        return _("This question has no right answer: it names no feature on the board.");
    if (ask == TM_ASK_MULTIPLE_CHOICE)
        return _("This question has no right answer: no option is marked as right.");
    if (ask == TM_ASK_FINAL_GAIN || ask == TM_ASK_FINAL_SCORE)
        return _("This question has no right answer: its line does not reach the final scoring.");
    return _("This question has no right answer: the turn that it asks about is not played out.");
}

void tm_timeline_report_quizzes(TmTimeline *timeline, TmProblems *problems)
{
    for (guint i = 0; i < tm_timeline_n_steps(timeline); i++) {
        const TmStep *step = tm_timeline_step(timeline, i);
        g_autoptr(TmQuiz) quiz = step->kind == TM_STEP_QUIZ ? tm_quiz_new(timeline, step) : NULL;
        if (!quiz || tm_quiz_has_answer(quiz))
            continue;
        tm_problems_add(problems, TM_SEVERITY_WARNING, tm_timeline_scenario(timeline)->file, step->node->line,
                        "%s", tm_ask_describe_no_answer(quiz->written->ask));
    }
}
