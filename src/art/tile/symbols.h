/* The pictures of symbols. A built-in one is the SVG file symbols/NAME or icons/NAME, drawn in hundredths of
 * a tile; classes on its root say how it is placed. */
#pragma once

#include "art/tile/artwork.h"
#include "tiles/tileset.h"

/* How a symbol or token looks in its set. */
typedef struct {
    const char *name;   /* Interned */
    TmArtwork *artwork; /* NULL for one that shows its first two letters */
    double radius;      /* Of the disc that holds it at full size */
    int bearing;        /* As a sign's */
    gboolean is_own;    /* The designer's */
    gboolean has_badge;
    gboolean is_emblem;        /* "emblem": drawn flat and at one size. Away from tiles it has a badge */
    gboolean has_dais;         /* An emblem with no badge, unless it is "standing" on ground of its own */
    gboolean is_landmark;      /* "landmark": a building on a square, in the middle of its city */
    gboolean gathers_roads;    /* "gathers-roads": as a tile's first symbol, it stands where dead ends meet */
    gboolean grows_when_small; /* "grows": it must be counted at a glance on a small tile */
    gboolean is_unseen;        /* "unseen": shown in lists, but not on tiles */
} TmSymbolLook;

/* `set` may be NULL. */
TmSymbolLook tm_symbol_look(const TmTileSet *set, const char *name);
void tm_symbol_look_clear(TmSymbolLook *look);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TmSymbolLook, tm_symbol_look_clear)

/* These draw to fit a square of this size: a look, a built-in symbol or icon, and a set's symbol or token. */
void tm_symbol_look_paint(const TmSymbolLook *look, cairo_t *cr, TmPoint center, double size);
void tm_symbol_paint(cairo_t *cr, const char *name, TmPoint center, double size);
void tm_sign_paint(cairo_t *cr, const TmTileSet *set, const TmDeclaredSign *sign, TmPoint center,
                   double size);

/* The name of each symbol of the built-in rules that has a picture, then NULL. */
const char *tm_symbol_nth_name(guint index);
