/* Scenes made by hand, with no game behind them. */
#pragma once

#include "words/scene.h"

/* `tiles` is like "0,0:base/D:3 1,0:plague/A:0", with quarter turns last. */
TmScene *tm_test_scene_new(const char *tiles);

/* A square of base tiles, whose edges need not match, with a figure on every seventh. */
TmScene *tm_test_scene_new_square(int side);

/* "3,-2", "3,-2 city:N" or "3,-2 corner:SE". */
TmSpot tm_test_spot(const TmScene *scene, const char *text);

TmSceneFigure tm_test_add_figure(TmScene *scene, const char *spot, const char *type, TmColor color);
TmSceneToken tm_test_add_token(TmScene *scene, const char *cell, const char *kind, int number);

/* `spots` are parted by semicolons. */
TmMark *tm_test_add_mark(TmScene *scene, TmMarkKind kind, const char *spots, const char *label);

/* A five by three board with some pieces, and a mark of this kind with a label. */
TmScene *tm_test_scene_new_with_mark(TmMarkKind kind);

/* That board with a mark of every kind, and a motion of every kind. */
TmScene *tm_test_scene_new_busy(void);
