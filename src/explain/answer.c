#include "explain/answer.h"

#include "explain/step.h"
#include "words/marks.h"
#include "words/preview.h"

void tm_answer_init(TmAnswer *answer, const TmQuiz *quiz)
{
    *answer = (TmAnswer){quiz, g_array_new(FALSE, FALSE, sizeof(guint)), -1, -1, TM_NOWHERE};
}

void tm_answer_clear(TmAnswer *answer)
{
    g_clear_pointer(&answer->picked, g_array_unref);
}

static gboolean is_for_move(const TmAnswer *answer)
{
    return answer->quiz->written->ask == TM_ASK_MOVE;
}

static int position_of(const TmAnswer *answer, guint choice)
{
    for (guint i = 0; i < answer->picked->len; i++)
        if (g_array_index(answer->picked, guint, i) == choice)
            return (int)i;
    return -1;
}

gboolean tm_answer_has(const TmAnswer *answer, guint choice)
{
    return position_of(answer, choice) >= 0;
}

void tm_answer_pick(TmAnswer *answer, guint choice)
{
    if (answer->quiz->written->ask != TM_ASK_PLACES)
        g_array_set_size(answer->picked, 0);
    if (tm_answer_has(answer, choice))
        g_array_remove_index(answer->picked, (guint)position_of(answer, choice));
    else
        g_array_append_val(answer->picked, choice);
}

static gboolean is_cell(TmSpot spot)
{
    return spot.segment == TM_NO_PART && spot.corner == TM_NO_PART;
}

static gboolean is_hit(const TmQuizChoice *choice, const TmBoardHit *hit)
{
    for (guint i = 0; i < choice->spots->len; i++) {
        TmSpot spot = g_array_index(choice->spots, TmSpot, i);
        gboolean on_part =
            spot.corner == TM_NO_PART ? spot.segment == hit->spot.segment : spot.corner == hit->corner;
        if (tm_cell_equal(spot.cell, hit->spot.cell) && (is_cell(spot) || on_part))
            return TRUE;
    }
    return FALSE;
}

/* Whether the choice moves the piece that is picked, if one is. */
static gboolean is_open(const TmAnswer *answer, guint choice)
{
    return tm_spot_is_nowhere(answer->source) ||
           tm_spot_equal(answer->source, tm_quiz_choice(answer->quiz, choice)->action.source.spot);
}

gboolean tm_answer_take_source(TmAnswer *answer, const TmBoardHit *hit)
{
    TmSpot source = TM_NOWHERE;
    gboolean on_target = FALSE, on_piece = FALSE;
    for (guint i = 0; is_for_move(answer) && i < answer->quiz->choices->len; i++) {
        const TmQuizChoice *choice = tm_quiz_choice(answer->quiz, i);
        TmSpot from = choice->action.source.spot;
        on_target |=
            choice->legal && is_open(answer, i) && is_hit(choice, hit) && !tm_spot_is_nowhere(answer->source);
        if (tm_verb_has_places(choice->action.verb) && !tm_spot_is_nowhere(from) &&
            tm_cell_equal(from.cell, hit->spot.cell) &&
            (is_cell(from) || from.segment == hit->spot.segment ||
             (hit->on_piece && tm_spot_equal(from, hit->piece)))) {
            source = from;
            on_piece = TRUE;
        }
    }
    if (!on_piece || on_target)
        return FALSE;
    answer->source = source;
    g_array_set_size(answer->picked, 0);
    return TRUE;
}

int tm_answer_find(const TmAnswer *answer, const TmBoardHit *hit)
{
    guint count = answer->quiz->choices->len;
    gboolean again = hit && is_for_move(answer) && answer->picked->len > 0 &&
                     is_hit(tm_quiz_choice(answer->quiz, g_array_index(answer->picked, guint, 0)), hit);
    guint start = again ? g_array_index(answer->picked, guint, 0) + 1 : 0;
    for (guint i = 0; hit && i < count; i++)
        if (is_open(answer, (start + i) % count) &&
            is_hit(tm_quiz_choice(answer->quiz, (start + i) % count), hit))
            return (int)((start + i) % count);
    return -1;
}

static TmSpot first_spot(const TmAnswer *answer, guint choice)
{
    const GArray *spots = tm_quiz_choice(answer->quiz, choice)->spots;
    return spots->len > 0 ? g_array_index(spots, TmSpot, 0) : TM_NOWHERE;
}

gboolean tm_answer_is_rival(const TmAnswer *answer, guint choice)
{
    return is_for_move(answer) && answer->picked->len > 0 && !tm_answer_has(answer, choice) &&
           is_open(answer, choice) &&
           tm_spot_equal(first_spot(answer, choice),
                         first_spot(answer, g_array_index(answer->picked, guint, 0)));
}

void tm_answer_cycle(TmAnswer *answer, int direction)
{
    int count = (int)answer->quiz->choices->len;
    if (count > 0)
        answer->cursor =
            answer->cursor < 0 && direction < 0 ? count - 1 : (answer->cursor + direction + count) % count;
}

static void mark_choice(TmScene *scene, const TmQuizChoice *choice, gboolean picked)
{
    if (choice->spots->len == 0)
        return;
    TmSpot first = g_array_index(choice->spots, TmSpot, 0);
    TmMarkKind chosen = is_cell(first) ? TM_MARK_OPTION : TM_MARK_LEGAL;
    TmMarkKind pointed = is_cell(first) ? TM_MARK_FOCUS : TM_MARK_OUTLINE;
    TmMark *mark =
        tm_scene_add_mark(scene, picked ? chosen : (first.corner == TM_NO_PART ? pointed : TM_MARK_RING));
    g_array_append_vals(mark->spots, choice->spots->data, choice->spots->len);
}

TmScene *tm_answer_overlay(const TmAnswer *answer)
{
    const TmQuiz *quiz = answer->quiz;
    TmCast cast = tm_cast_of_scenario(tm_timeline_scenario(quiz->timeline));
    TmScene *scene = tm_scene_new();
    if (!tm_spot_is_nowhere(answer->source) && answer->picked->len == 0)
        tm_mark_spot(scene, TM_MARK_RING, answer->source, NULL);
    if (answer->cursor >= 0)
        mark_choice(scene, tm_quiz_choice(quiz, (guint)answer->cursor), FALSE);
    if (answer->in_sight >= 0)
        mark_choice(scene, tm_quiz_choice(quiz, (guint)answer->in_sight), FALSE);
    for (guint i = 0; i < answer->picked->len; i++) {
        const TmQuizChoice *choice = tm_quiz_choice(quiz, g_array_index(answer->picked, guint, i));
        guint n_marks = scene->marks->len;
        if (is_for_move(answer))
            tm_preview_mark_attempt(scene, quiz->game, &cast, &choice->action);
        if (scene->marks->len == n_marks)
            mark_choice(scene, choice, TRUE);
    }
    return scene;
}
