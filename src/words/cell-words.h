/* A board's cells in words, for someone who cannot see them. */
#pragma once

#include "words/names.h"
#include "words/scene.h"

/* The cell that the scene's marks are most about. FALSE if they mark none. */
gboolean tm_scene_find_subject(const TmScene *scene, TmCell *cell);

/* "Cell 0,1: tile D. North: City. … Follower (Ana): Road." Without a cast, players go by their colours. */
char *tm_scene_describe_cell(const TmScene *scene, const TmCast *cast, TmCell cell);

/* NULL for an empty cell. */
const TmLaidTile *tm_scene_find_tile(const TmScene *scene, TmCell cell);
