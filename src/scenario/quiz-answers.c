/* The answers that an author foresees, and the questions that list their options. */
#include <glib/gi18n-lib.h>

#include "engine/survey.h"
#include "scenario/quiz-private.h"

static gboolean parse_number(const char *text, int *number)
{
    gint64 value = 0;
    gboolean valid = g_ascii_string_to_signed(text, 10, -TM_SCORE_BOUND, TM_SCORE_BOUND, &value, NULL);
    *number = (int)value;
    return valid;
}

const char *tm_ask_find_answer_fault(TmAsk ask, const char *is)
{
    if (ask == TM_ASK_MULTIPLE_CHOICE)
        return *is ? NULL : _("An option needs its words.");
    if (ask == TM_ASK_HOLDER)
        return tm_color_parse(is, &(TmColor){0}) || g_str_equal(is, TM_OPTION_SHARED) ||
                       g_str_equal(is, TM_OPTION_NOBODY)
                   ? NULL
                   : _("An answer to this question is a player’s colour, “shared” or “nobody”.");
    if (ask == TM_ASK_MOVE || ask == TM_ASK_PLACES)
        return tm_cell_parse(is, &(TmCell){0}) || tm_spot_name_parse(is, &(TmSpotName){0}, NULL)
                   ? NULL
                   : _("An answer to this question is a place, such as “2,0” or “2,0 road:E”.");
    return parse_number(is, &(int){0}) ? NULL : _("An answer to this question is a whole number.");
}

static gboolean goes_to(const TmQuiz *quiz, const TmQuizChoice *choice, const char *name)
{
    TmCell cell;
    TmSpot place = tm_cell_parse(name, &cell) ? tm_spot_of_cell(cell) : tm_quiz_find_place(quiz->game, name);
    for (guint i = 0; i < choice->spots->len; i++) {
        TmSpot spot = g_array_index(choice->spots, TmSpot, i);
        if (tm_spot_lies_in(spot, place) || tm_spot_lies_in(place, spot))
            return TRUE;
    }
    return FALSE;
}

const char *tm_quiz_reply_to_choice(const TmQuiz *quiz, const TmQuizChoice *choice)
{
    const TmWrittenAnswer *answer = NULL;
    for (guint i = 0; (answer = tm_written_quiz_answer(quiz->written, i)); i++)
        if (choice->option ? g_ascii_strcasecmp(choice->option, answer->is) == 0
                           : goes_to(quiz, choice, answer->is))
            return answer->reply;
    return NULL;
}

const char *tm_quiz_reply_to_number(const TmQuiz *quiz, int number)
{
    const TmWrittenAnswer *answer = NULL;
    int foreseen = 0;
    for (guint i = 0; (answer = tm_written_quiz_answer(quiz->written, i)); i++)
        if (parse_number(answer->is, &foreseen) && foreseen == number)
            return answer->reply;
    return NULL;
}

GArray *tm_quiz_foreseen_numbers(const TmQuiz *quiz)
{
    GArray *numbers = g_array_new(FALSE, FALSE, sizeof(int));
    const TmWrittenAnswer *answer = NULL;
    int number = 0;
    for (guint i = 0; (answer = tm_written_quiz_answer(quiz->written, i)); i++)
        if (parse_number(answer->is, &number))
            g_array_append_val(numbers, number);
    return numbers;
}

/* Options */

gboolean tm_quiz_is_listed(const TmQuiz *quiz)
{
    return quiz->written->ask == TM_ASK_HOLDER || quiz->written->ask == TM_ASK_MULTIPLE_CHOICE;
}

TmSpot tm_quiz_subject(const TmWrittenQuiz *written, const TmGame *game)
{
    TmSpot spot = tm_quiz_find_place(game, written->at);
    return spot.segment == TM_NO_PART ? TM_NOWHERE : tm_spot_of_segment(spot.cell, spot.segment);
}

static void add_option(TmQuiz *quiz, const char *option, gboolean right)
{
    TmQuizChoice choice = {tm_action_new(NULL), g_array_new(FALSE, FALSE, sizeof(TmSpot)), TRUE, right,
                           option};
    g_array_append_val(quiz->choices, choice);
    quiz->n_right += right;
}

static void list_holders(TmQuiz *quiz, TmSpot spot)
{
    g_autoptr(TmSurvey) survey = tm_game_survey(quiz->game, spot);
    const TmScenario *scenario = tm_timeline_scenario(quiz->timeline);
    int best = 1;
    guint n_best = 0;
    for (TmPlayer player = 0; player < scenario->seats->len; player++)
        best = MAX(best, survey->strengths[player]);
    for (TmPlayer player = 0; player < scenario->seats->len; player++)
        n_best += survey->strengths[player] == best;
    for (TmPlayer player = 0; player < scenario->seats->len; player++)
        add_option(quiz, tm_color_names[tm_scenario_color(scenario, player)],
                   n_best == 1 && survey->strengths[player] == best);
    add_option(quiz, TM_OPTION_SHARED, n_best > 1);
    add_option(quiz, TM_OPTION_NOBODY, n_best == 0);
}

void tm_quiz_list_options(TmQuiz *quiz)
{
    TmSpot subject = tm_quiz_subject(quiz->written, quiz->game);
    const TmWrittenAnswer *answer = NULL;
    if (!tm_spot_is_nowhere(subject))
        list_holders(quiz, subject);
    for (guint i = 0;
         quiz->written->ask == TM_ASK_MULTIPLE_CHOICE && (answer = tm_written_quiz_answer(quiz->written, i));
         i++)
        add_option(quiz, answer->is, answer->right);
}
