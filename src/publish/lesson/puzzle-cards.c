/* A puzzle and its solution as cards. */
#include "explain/move.h"
#include "explain/quiz-question.h"
#include "explain/step.h"
#include "player/reason.h"
#include "player/solver/puzzle.h"
#include "publish/lesson/premises.h"
#include "publish/lesson/puzzle.h"
#include "scenario/point.h"
#include "words/highlight.h"
#include "words/nouns.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define SOLVING_SECONDS 30.0

typedef struct {
    TmPuzzleSetting setting;
    TmHandoutFormat format;
    TmTimeline *timeline;
    const TmGame *start; /* The timeline's, to whose rules the author's moves belong */
    TmSolution *solution;
} Puzzle;

/* The position */

static TmCard *add_position(const Puzzle *puzzle, const TmCard *previous, const TmChoice *choice)
{
    g_autoptr(TmGame) game = tm_game_copy(puzzle->start);
    TmCard *card = tm_chapter_add_card(puzzle->setting.chapter, previous, game);
    card->heading = g_strdup(_("The position"));
    card->title = g_strdup(_("Find the best move"));
    card->text = tm_puzzle_describe_task(puzzle->setting.chapter->scenario);
    g_autofree char *mover =
        g_strdup_printf(_("%s to move"), tm_cast_name(&puzzle->setting.cast, puzzle->setting.plan.player));
    g_autofree char *premises = tm_describe_premises(puzzle->setting.chapter->scenario, game);
    card->details = g_strjoin("\n", mover, premises, NULL);
    card->weight = TM_CARD_REMARKED;
    card->scene = tm_scene_new_for_game(game, &puzzle->setting.cast);
    if (!previous || choice->tile == TM_NO_TILE)
        return card;
    g_autoptr(GArray) actions = tm_solution_move(puzzle->solution, choice->moves);
    for (guint i = 0; i < actions->len && !tm_game_tile_in_hand(game); i++)
        tm_game_apply(game, &g_array_index(actions, TmAction, i));
    card->standing.in_hand = tm_game_tile_in_hand(game);
    tm_scene_mark_question(card->scene, &(TmWrittenQuiz){.verb = &tm_verb_place}, game);
    return card;
}

/* Moves */

TmScene *tm_puzzle_play_and_show(const TmPuzzleSetting *puzzle, TmGame *game, const GArray *actions)
{
    for (guint i = 0; i < actions->len; i++)
        tm_game_apply(game, &g_array_index(actions, TmAction, i));
    TmScene *scene = tm_scene_new_for_game(game, &puzzle->cast);
    for (guint i = 0; i < actions->len; i++)
        tm_scene_mark_move(scene, &g_array_index(actions, TmAction, i));
    return scene;
}

static char *describe_value(const TmPuzzleSetting *puzzle, double number)
{
    const char *name = tm_cast_name(&puzzle->cast, puzzle->plan.player);
    g_autofree char *value = tm_goal_format_value(puzzle->plan.goal, number);
    if (puzzle->plan.goal == TM_GOAL_LEAD)
        return g_strdup_printf(_("With best play, %1$s’s final lead is %2$s."), name, value);
    if (puzzle->plan.goal == TM_GOAL_POINTS)
        return g_strdup_printf(_("With best play, %1$s’s final score is %2$s."), name, value);
    if (puzzle->plan.goal == TM_GOAL_WIN)
        return g_strdup_printf(_("With best play, %1$s’s chance to win is %2$s."), name, value);
    return g_strdup_printf(_("With best play, %1$s’s chance to reach the goal is %2$s."), name, value);
}

static const char *describe_proof(const TmSolution *solution, const TmChoice *choice)
{
    if (!solution->proved)
        return _("This is an estimate: there was not time to prove it.");
    return choice->n_best == 1
               ? _("It is proved that no other move is as good.")
               : _("It is proved that no move is better, though it is not the only best one.");
}

char *tm_puzzle_describe_move(const TmPuzzleSetting *puzzle, const TmSolution *solution,
                              const TmChoice *choice, guint rank)
{
    const TmRankedMove *move = &choice->moves[rank];
    g_autofree char *value = move->is_bound ? NULL : describe_value(puzzle, move->value);
    return g_strjoin(" ",
                     rank < choice->n_best ? describe_proof(solution, choice)
                                           : _("That is allowed, but there is a better move."),
                     value, NULL);
}

/* As in the window, a puzzle's first note is its hint. */
static void set_hint(TmHandoutQuestion *question, const Puzzle *puzzle)
{
    const char *note = tm_scenario_summary(puzzle->setting.chapter->scenario);
    question->is_own_hint = note && *note;
    question->hint = g_strdup(
        question->is_own_hint
            ? note
            : _("Count what each player would score if the game ended now. Then ask what the tiles to "
                "come can change."));
}

/* The move with its idea, unless that would be about a later one. */
static char *explain_answer(const Puzzle *puzzle, const GArray *move, const GArray *line)
{
    const TmPuzzleSetting *setting = &puzzle->setting;
    gboolean places = FALSE;
    for (guint i = 0; i < move->len; i++)
        places |= g_array_index(move, TmAction, i).verb == &tm_verb_place;
    char *idea = places ? tm_line_idea(puzzle->start, &setting->cast, setting->plan.player, line,
                                       puzzle->solution->proved && setting->plan.goal != TM_GOAL_REACH, TRUE)
                        : NULL;
    return idea ? idea : tm_narrate_actions(puzzle->start, &setting->cast, move);
}

static void add_question(const Puzzle *puzzle, TmCard *card, const TmChoice *choice, const GArray *actions,
                         const GArray *line)
{
    const TmPuzzleSetting *setting = &puzzle->setting;
    TmHandoutQuestion *question = tm_card_add_question(card, TM_ANSWER_MOVE);
    g_autoptr(TmGame) game = tm_game_copy(puzzle->start);
    g_autofree char *move = explain_answer(puzzle, actions, line);
    g_autofree char *verdict = tm_puzzle_describe_move(setting, puzzle->solution, choice, 0);
    set_hint(question, puzzle);
    question->asks_cell = TRUE;
    question->solution = g_new(TmQuizReply, 1);
    *question->solution = (TmQuizReply){.right = TRUE,
                                        .text = g_strjoin("\n", move, verdict, NULL),
                                        .scene = tm_puzzle_play_and_show(setting, game, actions)};
    if (puzzle->format == TM_HANDOUT_HTML)
        question->tree = tm_puzzle_grow_tree(setting, puzzle->start, puzzle->solution, choice);
}

/* The best line */

GArray *tm_puzzle_take_turn(GArray *line, const TmGame *start)
{
    g_autoptr(TmGame) game = tm_game_copy(start);
    guint count = 0;
    do
        tm_game_apply(game, &g_array_index(line, TmAction, count++));
    while (count < line->len && !tm_game_is_between_turns(game));
    GArray *turn = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(TmAction)), line->data, count);
    g_array_remove_range(line, 0, count);
    return turn;
}

char *tm_puzzle_finish(const TmPuzzleSetting *puzzle, TmGame *game, gboolean in_prose)
{
    TmAction end = tm_action_new(&tm_verb_end_game);
    if (puzzle->plan.goal == TM_GOAL_REACH || tm_game_pile_size(game) > 0 || !tm_game_check(game, &end, NULL))
        return NULL;
    g_autoptr(GArray) actions = g_array_append_val(g_array_new(FALSE, FALSE, sizeof end), end);
    char *text = (in_prose ? tm_narrate_actions : tm_explain_actions)(game, &puzzle->cast, actions);
    tm_game_apply(game, &end);
    return text;
}

static void add_final_scoring(const Puzzle *puzzle, const TmCard *previous, TmGame *game)
{
    g_autoptr(TmScene) scene = tm_scene_new_for_game(game, &puzzle->setting.cast);
    char *text = tm_puzzle_finish(&puzzle->setting, game, TRUE);
    if (!text)
        return;
    TmCard *card = tm_chapter_add_card(puzzle->setting.chapter, previous, game);
    card->heading = g_strdup(_("Final scoring"));
    card->title = g_strdup(_("The best line"));
    card->text = text;
    card->scene = g_steal_pointer(&scene);
}

/* Uses the line up. */
static void add_line(const Puzzle *puzzle, const TmCard *previous, GArray *line)
{
    g_autoptr(TmGame) game = tm_game_copy(puzzle->start);
    for (guint number = 1; line->len > 0; number++) {
        g_autoptr(GArray) turn = tm_puzzle_take_turn(line, game);
        const char *name = tm_cast_name(&puzzle->setting.cast, tm_game_active_player(game));
        char *text = tm_narrate_turn(game, &puzzle->setting.cast, turn);
        TmScene *scene = tm_puzzle_play_and_show(&puzzle->setting, game, turn);
        TmCard *card = tm_chapter_add_card(puzzle->setting.chapter, previous, game);
        card->heading = g_strdup_printf(_("Turn %1$u · %2$s"), number, name);
        card->title = g_strdup(_("The best line"));
        card->text = text;
        card->scene = scene;
        /* The solution shows the first turn. */
        card->weight = number == 1 ? TM_CARD_ROUTINE : TM_CARD_SCORING;
        previous = card;
    }
    add_final_scoring(puzzle, previous, game);
}

static char *name_choice(const Puzzle *puzzle, const TmChoice *choice)
{
    if (choice->tile == TM_NO_TILE)
        return g_strdup(_("Before any draw"));
    g_autofree char *tile = tm_noun_tile(tm_ruleset_tile(tm_game_rules(puzzle->start), choice->tile));
    return g_strdup_printf(_("If this tile is drawn: %s"), tile);
}

static void add_choices(const Puzzle *puzzle, TmCard *opening)
{
    const TmSolution *solution = puzzle->solution;
    guint arising = 0;
    for (guint i = 0; i < solution->n_choices; i++)
        arising += solution->choices[i].arises != FALSE;
    for (const TmChoice *choice = solution->choices; choice < solution->choices + solution->n_choices;
         choice++) {
        if (!choice->arises || choice->n_moves == 0)
            continue;
        TmCard *card = arising == 1 ? opening : add_position(puzzle, opening, choice);
        if (card != opening)
            tm_card_begin_line(card, name_choice(puzzle, choice));
        g_autoptr(GArray) move = NULL;
        g_autoptr(GArray) line = tm_puzzle_best_line(&puzzle->setting, puzzle->timeline, puzzle->start,
                                                     puzzle->solution, choice, &move);
        add_question(puzzle, card, choice, move, line);
        add_line(puzzle, card, line);
    }
}

/* The author's variations */

static char *gather_notes(const TmLine *line)
{
    GString *notes = g_string_new(NULL);
    for (const TmStep *step = line->first; step; step = step->next) {
        g_autofree char *note = tm_step_notes(step);
        if (note)
            g_string_append_printf(notes, "%s%s", notes->len ? "\n" : "", note);
    }
    return g_string_free(notes, notes->len == 0);
}

/* Whether the first turn of the actions, from `start`, is proved to be worse than the best with its tile. */
static gboolean opens_badly(const Puzzle *puzzle, const TmGame *start, GArray *actions)
{
    if (!puzzle->solution->proved || actions->len == 0)
        return FALSE;
    g_autoptr(GArray) rest = g_array_copy(actions);
    g_autoptr(GArray) turn = tm_puzzle_take_turn(rest, start);
    g_autoptr(TmGame) game = tm_game_copy(start);
    double best = puzzle->solution->value;
    for (guint i = 0; i < turn->len; i++) {
        const TmAction *action = &g_array_index(turn, TmAction, i);
        for (guint k = 0; action->verb == &tm_verb_draw && k < puzzle->solution->n_choices; k++)
            best = puzzle->solution->choices[k].tile == action->value ? puzzle->solution->choices[k].value
                                                                      : best;
        tm_game_apply(game, action);
    }
    TmSolvePlan plan = puzzle->setting.plan;
    plan.time_limit = TM_SECONDS_FOR_LINE + puzzle->solution->seconds;
    g_autoptr(TmSolution) after = tm_solve(game, &plan);
    return after->proved && after->value < best - TM_PUZZLE_TOLERANCE;
}

/* One diagram, with each turn told beside it. */
static void add_variation(const Puzzle *puzzle, const TmCard *opening, TmTimeline *timeline,
                          const TmLine *line)
{
    const TmCast *cast = &puzzle->setting.cast;
    g_autoptr(GArray) actions = tm_line_actions(line);
    g_autoptr(TmGame) game = tm_timeline_resume(timeline, tm_timeline_step(timeline, 0)->move);
    g_autoptr(TmGame) shown = tm_game_copy(game);
    gboolean fails = opens_badly(puzzle, game, actions);
    g_autoptr(GArray) turns = g_array_new(FALSE, FALSE, sizeof(TmAction));
    GString *text = g_string_new(NULL);
    for (gboolean has_ended = FALSE; actions->len > 0;) {
        g_autoptr(GArray) turn = tm_puzzle_take_turn(actions, game);
        g_autofree char *told = tm_narrate_turn(game, cast, turn);
        has_ended |= g_array_index(turn, TmAction, 0).verb == &tm_verb_end_game;
        g_string_append_printf(text, "%s%s", text->len ? "\n" : "", told);
        for (guint i = 0; i < turn->len; i++)
            tm_game_apply(game, &g_array_index(turn, TmAction, i));
        if (!has_ended)
            g_array_append_vals(turns, turn->data, turn->len);
    }
    TmCard *card = tm_chapter_add_card(puzzle->setting.chapter, opening, game);
    tm_card_begin_line(card, tm_line_heading(line));
    card->heading = g_strdup(fails ? _("Why it fails") : _("How it goes on"));
    card->title = g_strdup(card->heading);
    card->text = g_string_free(text, FALSE);
    card->notes = gather_notes(line);
    card->scene = tm_puzzle_play_and_show(&puzzle->setting, shown, turns);
    card->weight = TM_CARD_REMARKED;
}

static void add_variations(const Puzzle *puzzle, const TmCard *opening)
{
    TmTimeline *timeline = puzzle->timeline;
    for (guint i = 0; i < tm_timeline_n_steps(timeline); i++) {
        const TmStep *step = tm_timeline_step(timeline, i);
        if (step->line->parent && step == step->line->first && step->line->end)
            add_variation(puzzle, opening, timeline, step->line);
    }
}

static gboolean is_wanted(const TmSolveProgress *progress, gpointer cancellable)
{
    return !g_cancellable_is_cancelled(cancellable);
}

static gboolean check_solution(const Puzzle *puzzle, GError **error)
{
    const TmPuzzle *stated = &puzzle->setting.chapter->scenario->puzzle;
    const TmSolution *solution = puzzle->solution;
    gboolean is_false = stated->has_value && fabs(stated->value - solution->value) > TM_PUZZLE_TOLERANCE;
    gboolean is_lost = solution->value == 0 && (stated->goal == TM_GOAL_REACH || stated->goal == TM_GOAL_WIN);
    if (!solution->proved || !(is_false || is_lost || solution->n_choices == 0))
        return TRUE;
    g_autoptr(TmProblems) problems = tm_problems_new();
    tm_puzzle_judge(puzzle->setting.chapter->scenario, solution, problems);
    g_autofree char *why = g_strjoin(
        " ", tm_problems_get(problems, 0)->message,
        is_false ? _("To mend that, choose “Mark as Puzzle…” in the Lab, and then “Take the Proved Value”.")
                 : NULL,
        NULL);
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _("“%1$s” cannot be handed out. %2$s"),
                puzzle->setting.chapter->title, why);
    return FALSE;
}

static void name_drawers(TmComing *coming, const TmGame *game, const TmCast *cast)
{
    guint first = tm_game_is_between_turns(game) ? tm_game_active_player(game) : tm_game_next_player(game);
    coming->title = _("Tiles to come, in order, if turns go round as usual");
    for (guint i = 0; i < coming->count; i++) {
        TmComingTile *tile = &coming->tiles[i];
        TmPlayer player = (TmPlayer)((first + i) % tm_ruleset_n_players(tm_game_rules(game)));
        g_autofree char *label = g_strdup_printf("%u · %s", i + 1, tm_cast_name(cast, player));
        g_utf8_strncpy(tile->label, label, (sizeof tile->label - 1) / 4);
    }
}

gboolean tm_chapter_fill_puzzle(TmChapter *chapter, TmTimeline *timeline, TmHandoutFormat format,
                                GCancellable *cancellable, GError **error)
{
    const TmScenario *scenario = chapter->scenario;
    g_autoptr(TmGame) start = tm_timeline_resume(timeline, tm_timeline_step(timeline, 0)->move);
    TmSolvePlan plan = tm_puzzle_plan(scenario);
    plan.time_limit = SOLVING_SECONDS;
    plan.progress = is_wanted;
    plan.progress_data = cancellable;
    g_autoptr(TmSolution) solution = tm_solve(start, &plan);
    Puzzle puzzle = {
        {chapter, tm_cast_of_scenario(scenario), plan, cancellable}, format, timeline, start, solution};

    if (!check_solution(&puzzle, error))
        return FALSE;
    chapter->coming = tm_list_coming(start);
    if (chapter->coming.count > 0 && tm_game_pile_peek(start, 0) != TM_NO_TILE) {
        chapter->ordered_pile = tm_game_pile_size(start);
        name_drawers(&chapter->coming, start, &puzzle.setting.cast);
    }
    TmCard *opening = add_position(&puzzle, NULL, NULL);
    if (!g_cancellable_is_cancelled(cancellable))
        add_choices(&puzzle, opening);
    /* On a web page, the reader can try any move. */
    if (format == TM_HANDOUT_PDF)
        add_variations(&puzzle, opening);
    return TRUE;
}
