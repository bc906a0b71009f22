/* Games in the Lab: New Game, the computer's seats, analysis and review. It adds its actions to the view's.
 */
#pragma once

#include "app/stage/stage.h"
#include "app/workspace/view.h"

typedef struct TmGaming TmGaming;

/* `tabs` is the sidebar, in the flap of `study`. Its page "steps" is a box. The view must outlive it. */
TmGaming *tm_gaming_new(TmView *view, TmStage *stage, AdwFlap *study, GtkStack *tabs);
void tm_gaming_free(TmGaming *gaming);
