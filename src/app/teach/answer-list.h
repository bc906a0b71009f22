/* The answers that a question's author foresees, each with a reply: the options of a multiple choice, or else
 * wrong answers.
 *
 * Signals:
 *   "changed" ()
 */
#pragma once

#include <adwaita.h>

#include "scenario/node.h"

#define TM_TYPE_ANSWER_LIST (tm_answer_list_get_type())
G_DECLARE_FINAL_TYPE(TmAnswerList, tm_answer_list, TM, ANSWER_LIST, GtkBox)

void tm_answer_list_fill(TmAnswerList *self, const TmWrittenQuiz *quiz);
void tm_answer_list_set_ask(TmAnswerList *self, TmAsk ask);
/* Adds those that are filled in to the quiz. Gives the fault of the first that cannot be one, or NULL. */
const char *tm_answer_list_read(TmAnswerList *self, TmWrittenQuiz *quiz);
/* Puts a place in the last answer, if that is still empty. */
void tm_answer_list_offer_place(TmAnswerList *self, const char *place);
