/* What the painter knows of each symbol. */
#pragma once

#include "art/tile/artwork.h"
#include "art/tile/sprite.h"
#include "tiles/tileset.h"

#define TM_ROUNDEL_RADIUS .125

typedef struct {
    const char *name; /* NULL for the roundel that stands in for a symbol with no picture */
    const TmStroke *sprite;
    const TmStroke *sign;      /* Drawn over the sprite; or NULL */
    double radius;             /* Of the disc that holds it at full size */
    gboolean is_landmark;      /* A building on a square, in the middle of its city */
    gboolean gathers_roads;    /* As the first symbol of a tile, it stands where dead ends meet */
    gboolean grows_when_small; /* It must be counted at a glance on a small tile */
    gboolean has_roundel;      /* The sprite, if there is one, goes on a plain disc */
    gboolean is_unseen;        /* Shown in lists, but not on tiles */
} TmSymbolArt;

/* Ends with one that has no name. */
extern const TmSymbolArt tm_expansion_symbols[];

/* One for each of tm_icon_names, and then one with no name. */
extern const TmSymbolArt tm_icon_collection[];

/* How a symbol or token looks in its set. */
typedef struct {
    const char *name; /* Interned */
    const TmSymbolArt *art;
    TmArtwork *artwork; /* The designer's own, which is shown instead; or NULL */
} TmSymbolLook;

/* `set` may be NULL, and so may `sign`, for a symbol that the set does not declare. */
TmSymbolLook tm_sign_look(const TmTileSet *set, const TmDeclaredSign *sign, const char *name);
TmSymbolLook tm_symbol_look(const TmTileSet *set, const char *name);
void tm_symbol_look_clear(TmSymbolLook *look);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TmSymbolLook, tm_symbol_look_clear)

void tm_symbol_look_paint(const TmSymbolLook *look, cairo_t *cr, TmPoint center, double size);
