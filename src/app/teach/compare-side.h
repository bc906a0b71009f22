/* One half of a comparison: its options, scores, board and caption. */
#pragma once

#include <adwaita.h>

#include "app/board/board-view.h"
#include "scenario/compare.h"

#define TM_TYPE_COMPARE_SIDE (tm_compare_side_get_type())
G_DECLARE_FINAL_TYPE(TmCompareSide, tm_compare_side, TM, COMPARE_SIDE, AdwBin)

void tm_compare_side_show(TmCompareSide *self, const TmComparison *comparison, guint index, guint side,
                          TmBoardChange change);
TmBoardView *tm_compare_side_get_board(TmCompareSide *self);
