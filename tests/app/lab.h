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
/* Writes the text to a scratch file, and opens that. */
void tm_test_lab_open_text(const TmTestLab *lab, const char *name, const char *text);

const TmStep *tm_test_lab_step(const TmTestLab *lab);
TmTimeline *tm_test_lab_timeline(const TmTestLab *lab);
TmBoardView *tm_test_lab_board(const TmTestLab *lab);
