/* What the makers of chapters share. */
#pragma once

#include "publish/lesson/handout.h"

/* These add an empty one, which its parent owns. A card shows the scores of `game`. */
TmCard *tm_chapter_add_card(TmChapter *chapter, const TmCard *previous, const TmGame *game);
TmHandoutQuestion *tm_card_add_question(TmCard *card, TmAnswerKind kind);
TmMoment *tm_chapter_add_moment(TmChapter *chapter, const TmGame *game);
TmHandoutPick *tm_picks_add(GPtrArray *picks);

/* Makes it the first of a variation. Takes over the name. */
void tm_card_begin_line(TmCard *card, char *name);

/* Fills in where the action, which is yet to be made, comes from and goes; and the tile that it lays. */
void tm_pick_set_places(TmHandoutPick *pick, const TmGame *game, const TmAction *action);

/* One picture for a run of cards: the board as the last leaves it, the ways that pieces went, and the
 * highlights of `marked`, which is a scene of the card `shown`. */
TmScene *tm_chapter_draw_run(const TmChapter *chapter, const TmCard *first, const TmCard *last,
                             const TmCard *shown, const TmScene *marked);

TmChapter *tm_chapter_new(TmScenario *scenario);
void tm_chapter_free(TmChapter *chapter);

/* A card for each step. */
void tm_chapter_fill_lesson(TmChapter *chapter, TmTimeline *timeline);
/* The position, then a question and the best line for each tile that may be drawn. Fails if the puzzle
 * states a false value, or has no solution. */
gboolean tm_chapter_fill_puzzle(TmChapter *chapter, TmTimeline *timeline, TmHandoutFormat format,
                                GCancellable *cancellable, GError **error);
