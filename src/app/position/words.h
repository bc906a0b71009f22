/* What the Position view calls things. */
#pragma once

#include "app/position/workbench.h"
#include "words/text.h"

/* A token as the painter wants it. */
TmSceneToken tm_item_scene_token(TmWorkbench *bench, const TmItem *item);
/* "Tile D", "3 tiles", "Mayor (Ana)" or "Outbreak 2". */
char *tm_item_title(TmWorkbench *bench, const TmItem *item);
/* The name that its set gives to a declared option or rule, or NULL. */
const char *tm_declared_title(TmWorkbench *bench, const char *id);
char *tm_figure_type_title(TmWorkbench *bench, const char *type);
