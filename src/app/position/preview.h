/* What the selection and the hand look like, and what the user can do with them. */
#pragma once

#include "app/position/workbench.h"
#include "words/scene.h"

typedef struct {
    TmScene *marks;
    char *title;
    char *hint;
    gboolean warns; /* The hint says what would be wrong */
} TmPreview;

TmPreview tm_preview_make(TmWorkbench *bench);
void tm_preview_clear(TmPreview *preview);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TmPreview, tm_preview_clear)
