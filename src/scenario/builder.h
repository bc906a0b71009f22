/* Changes to a scenario's set-up and position. None is refused for breaking the rules. What needs no function
 * (the title, a name, a score, `lost`, the pile, the puzzle) is set in the scenario itself.
 * formats/scenario/edit.h turns the changes into text. */
#pragma once

#include "scenario/scenario.h"

/* Players */

/* The player's figures leave the position too. The last player stays. */
void tm_build_remove_seat(TmScenario *scenario, TmPlayer player);
/* Changes the order of play. In a written position, whoever was to move still is. */
void tm_build_move_seat(TmScenario *scenario, TmPlayer player, TmPlayer place);
/* Exchanges two colours wherever they are named, whether or not both are in play. */
void tm_build_swap_colors(TmScenario *scenario, TmColor a, TmColor b);
void tm_build_set_turn(TmScenario *scenario, TmColor color);
/* A setting of a player, or with TM_NO_PLAYER of the position. The default is left unwritten. */
void tm_build_set_setting(TmScenario *scenario, TmPlayer player, const TmOption *option, int value);

/* The board. A scenario without a position gets one, with its start tile. A tile of several cells is put,
 * moved, copied and deleted whole, by any of them. */

/* A tile that was there gives way, and its figures stay where the new one has a segment of the same name. */
void tm_build_put_tile(TmScenario *scenario, TmCell cell, const char *type, TmRotation rotation);

/* These return FALSE if there is no such tile, or no such figure or token. */
gboolean tm_build_add_figure(TmScenario *scenario, TmSpot spot, const char *type, TmColor color);
gboolean tm_build_remove_figure(TmScenario *scenario, TmSpot spot, const char *type, TmColor color);
/* It replaces a token of its type in that cell. */
void tm_build_put_token(TmScenario *scenario, TmToken token);
gboolean tm_build_remove_token(TmScenario *scenario, TmToken token);

/* Some cells, with the tiles, figures and tokens in them. */
typedef struct {
    const TmCell *cells;
    guint count;
} TmRegion;

/* Turns clockwise about the cell `from`, and then shifts that cell to `to`. */
typedef struct {
    TmCell from, to;
    TmRotation rotation;
} TmTransform;

/* Returns FALSE if the cell would go out of range. */
gboolean tm_transform_cell(TmTransform transform, TmCell *cell);

void tm_build_delete(TmScenario *scenario, TmRegion region);
/* A scenario with only that region, and the sets and players. Written out, it serves as a clipboard's text.
 */
TmScenario *tm_build_copy(TmScenario *scenario, TmRegion region);
/* What lies where a tile lands gives way. These return FALSE, and change nothing, if something would go out
 * of range or the board would be too large. */
gboolean tm_build_move(TmScenario *scenario, TmRegion region, TmTransform transform);
gboolean tm_build_paste(TmScenario *scenario, const TmScenario *copy, TmTransform transform);

/* Writes out the position that a scenario without one has. */
void tm_build_ensure_position(TmScenario *scenario);
