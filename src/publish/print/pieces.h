/* The cardboard that a set is played with. */
#pragma once

#include "tiles/tileset.h"
#include "words/scene.h"

/* So many copies of a tile, or else of a card or a face of a die, a figure or a token. */
typedef struct {
    guint count;
    const TmTile *tile;
    gboolean is_whole;  /* The tile is shown with its further parts, for a list */
    const char *symbol; /* For a key */
    const char *title;
    const char *deck; /* Set for a card or a face */
    gboolean is_die;
    gboolean is_unlimited; /* The rules set no number, so `count` is a guess */
    const char *figure;
    const char *front, *back; /* Kinds of token, as for tm_token_paint() */
    int number;
    TmTokenFace face; /* With a figure's colour */
} TmPrintPiece;

/* A tile's count, also for its later parts; for an abbey, which is not in the pile, one for each player there
 * can be. */
guint tm_print_tile_copies(const TmTile *tile);

/* Both give TmPrintPieces, which last as long as the set. */
GArray *tm_print_list_tiles(const TmTileSet *set);
GArray *tm_print_list_tokens(const TmTileSet *set);
