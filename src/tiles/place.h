/* Where a declared rule looks: a place that every set knows, or one that it declares. */
#pragma once

#include "tiles/compass.h"

typedef struct TmClause TmClause;

/* "It" is whatever the rule is about at that point. */
typedef enum {
    TM_PLACE_NONE,
    TM_PLACE_IT,
    TM_PLACE_TILE,
    TM_PLACE_NEW_TILE,
    TM_PLACE_FEATURE,
    TM_PLACE_ANYWHERE,
    TM_PLACE_LINKED,
    TM_PLACE_NETWORK,
    TM_PLACE_BORDERING,
    TM_PLACE_NEXT,
    TM_PLACE_STRETCH,
    TM_PLACE_DOMAIN,
    TM_PLACE_AROUND, /* From here on they are shapes about a tile; up to TM_PLACE_ROW, within one cell of it
                      */
    TM_PLACE_NEARBY,
    TM_PLACE_BESIDE,
    TM_PLACE_DIAGONAL,
    TM_PLACE_ROW,
    TM_PLACE_COLUMN,
    TM_PLACE_CROSS,
    TM_PLACE_DIAGONALS,
    TM_PLACE_NORTH_EAST,
    TM_PLACE_SOUTH_EAST,
    TM_PLACE_SOUTH_WEST,
    TM_PLACE_NORTH_WEST,
    TM_PLACE_DECLARED,
} TmPlaceKind;

typedef struct {
    TmPlaceKind kind;
    const TmClause *clause; /* The area, selection or neutral figure */
} TmPlace;

/* By TmPlaceKind. The words are marked with N_(): `label` follows a noun, and `help` is for the reference. */
typedef struct {
    const char *name, *label, *help;
} TmPlaceWords;

extern const TmPlaceWords tm_places[TM_PLACE_DECLARED];

/* TM_PLACE_NONE for any other name. */
TmPlaceKind tm_place_by_name(const char *name);
/* Whether a shape has the cell that lies so far east and south of its centre. */
gboolean tm_place_covers(TmPlaceKind shape, int east, int south);

#define TM_MAX_AREA_SIDE 9

/* Painted cells, as offsets from the middle of their grid. The middle of a grid with an even side is a
 * corner, and then they are from the cell to its north-west. */
typedef struct {
    guint side;
    guint n_cells;
    TmCell cells[TM_MAX_AREA_SIDE * TM_MAX_AREA_SIDE];
} TmArea;

/* Reads a square of "#" and ".", in rows that spaces part: ".#. #.# .#.". FALSE if it is no such square. */
gboolean tm_area_parse(const char *text, TmArea *area);
char *tm_area_format(const TmArea *area);
gboolean tm_area_has(const TmArea *area, int east, int south);
