/* Whole highlights that many wordings share as their `mark`. */
#pragma once

#include "words/marks.h"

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
/* The figures that leave, with the label, and the subject that they leave or that takes them. */
void tm_show_removal(TmScene *scene, const TmTelling *telling, const char *label);
/* A neutral figure's move from FROM to TO, among the cells that were its options. */
void tm_show_flight(TmScene *scene, const TmTelling *telling, const char *label);
/* The award's sum at the subject cell; and with the cells around it framed. */
void tm_show_bonus(TmScene *scene, const TmTelling *telling, const char *label);
void tm_show_lookout(TmScene *scene, const TmTelling *telling, const char *label);

/* The sum of the best award, beside the subject, if the event has both. */
void tm_mark_best_sum(TmScene *scene, const TmTelling *telling);
