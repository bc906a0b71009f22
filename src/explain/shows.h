/* Whole highlights that many wordings share as their `mark`. */
#pragma once

#include "explain/marks.h"

void tm_show_placement(TmScene *scene, const TmTelling *telling, const char *label);
void tm_show_deployment(TmScene *scene, const TmTelling *telling, const char *label);
/* The subject features, outlined. */
void tm_show_subject(TmScene *scene, const TmTelling *telling, const char *label);
void tm_show_options(TmScene *scene, const TmTelling *telling, const char *label);
/* A ghost at FROM, and the ROUTE or else an arrow to TO. */
void tm_show_move(TmScene *scene, const TmTelling *telling, const char *label);
/* The label goes on the figures that leave. */
void tm_show_scoring(TmScene *scene, const TmTelling *telling, const char *label);
/* What is to blame, or else the attempt itself. */
void tm_show_blame(TmScene *scene, const TmTelling *telling, const char *label);
/* Likewise, where the whole feature of the attempt is at fault. */
void tm_show_refused_feature(TmScene *scene, const TmTelling *telling, const char *label);
