/* The tint and hatching that a highlight lays on the ground. */
#pragma once

#include "art/board/brush.h"
#include "art/board/highlights.h"

void tm_wash_paint(const TmBrush *brush, const TmMap *map, const TmHighlight *item);
