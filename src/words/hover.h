/* What to show while the pointer rests on a segment. */
#pragma once

#include "engine/game.h"
#include "words/names.h"
#include "words/scene.h"

typedef struct {
    char *title;      /* "Open city of 4 tiles" */
    GStrv lines;      /* Who holds it, what it is worth now and if completed, and its open edges */
    TmScene *overlay; /* Marks alone, to lay over the scene: its outline, open edges and counted cities */
} TmHover;

/* NULL if the spot names no segment. */
TmHover *tm_hover_new(const TmGame *game, const TmCast *cast, TmSpot spot);
void tm_hover_free(TmHover *hover);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmHover, tm_hover_free)

/* Who holds the feature of a segment, and with what strength, in sentences. */
char *tm_hover_describe_holders(const TmGame *game, const TmCast *cast, TmSpot spot);
