/* What tests of the Lab share. */
#pragma once

#include "app/board/board-view.h"
#include "app/harness.h"
#include "app/model/scenario-model.h"

typedef struct {
    GtkWindow *window;
    TmScenarioModel *model;
} TmTestLab;

TmTestLab tm_test_lab_new(int width, int height);
/* Frees the window, and the draft of what was edited in it. */
void tm_test_lab_close(const TmTestLab *lab);
/* Writes the text to a scratch file, and opens that. */
void tm_test_lab_open_text(const TmTestLab *lab, const char *name, const char *text);

TmDocument *tm_test_lab_document(const TmTestLab *lab);
const TmStep *tm_test_lab_step(const TmTestLab *lab);
TmTimeline *tm_test_lab_timeline(const TmTestLab *lab);
TmBoardView *tm_test_lab_board(const TmTestLab *lab);
/* The rows of the list on screen. */
guint tm_test_lab_count_rows(const TmTestLab *lab);
