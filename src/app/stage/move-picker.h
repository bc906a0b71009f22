/* Asks for the next move. It is the bar that says who decides what, with a button for each choice; and it
 * marks the legal choices on a board, previews the one in sight, and takes clicks and keys there. It changes
 * no game.
 *
 * Between turns it offers the action of tm_game_take_tile(), and never the beginning of the turn or a pass
 * before it: tm_game_implies() gives those, as for a file.
 *
 * Signals:
 *   "made" (const TmPick *)      a legal action, or the answer to tm_move_picker_ask()
 *   "refused" (const TmPick *)   an illegal one. What is to blame stays marked until the next choice
 *   "dismissed" ()               the refusal is no longer shown, or the question was cancelled
 *   "interrupted" ()             the player wants to go on, so the interlude must end
 *
 * Keys, while it is on screen: full stop and comma go through the choices, Control with an arrow goes to any
 * cell, T turns the tile, Enter plays, 1 to 9 press the buttons, and Escape takes back half a move.
 */
#pragma once

#include <adwaita.h>

#include "app/board/board-view.h"
#include "engine/game.h"
#include "words/names.h"

/* Good until the picker is given another game. */
typedef struct {
    TmAction action;
    TmPlayer player;                  /* Who takes a last abbey, or TM_NO_PLAYER */
    const TmGame *game;               /* The one that it was tried in, after the steps that it implies */
    const TmEvent *breach;            /* The most telling rule that it breaks, or NULL */
    const char *source_token, *token; /* As in TmAim */
} TmPick;

#define TM_TYPE_MOVE_PICKER (tm_move_picker_get_type())
G_DECLARE_FINAL_TYPE(TmMovePicker, tm_move_picker, TM, MOVE_PICKER, AdwBin)

/* Call it once. While the picker has a game, the board's overlay is its own. */
void tm_move_picker_set_board(TmMovePicker *self, TmBoardView *board);
/* Copies the game, which the board should already show. The cast's names must last. NULL puts it to rest. */
void tm_move_picker_set_game(TmMovePicker *self, const TmGame *game, const TmCast *cast);

/* In place of the game's own decision, asks for the places that complete an action: its source, its target or
 * both. One that is neither the game's nor a manual step is not checked, and its game may be that of a step,
 * caught in the middle of an action. */
void tm_move_picker_ask(TmMovePicker *self, const TmGame *game, const TmCast *cast, const TmAction *pattern,
                        gboolean source, gboolean target);

/* Puts its marks back on the board, if it has a game. */
void tm_move_picker_show_again(TmMovePicker *self);

/* While there are words, it shows them and leaves the board alone. NULL ends that, from its next showing. */
void tm_move_picker_set_interlude(TmMovePicker *self, const char *words);

/* Leaves out the list from which any tile can be taken. */
void tm_move_picker_forbid_tile_choice(TmMovePicker *self);

/* Where a host may add small buttons of its own, beside the prompt. */
GtkBox *tm_move_picker_get_extras(TmMovePicker *self);
/* The action that Enter or a click would make or try now. Returns FALSE if there is none on the board. */
gboolean tm_move_picker_get_aim(TmMovePicker *self, TmAction *action);
