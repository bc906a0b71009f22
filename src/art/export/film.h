/* Scenes as SVG. Each scene is a set of items, and what several scenes show is one item, drawn once. */
#pragma once

#include "art/board/stage.h"
#include "art/export/svg.h"
#include "art/export/tile-images.h"

/* The width of a cell. Cell 0,0 starts at 0,0. */
#define TM_FILM_CELL 500.0

/* From the bottom up. */
typedef enum {
    TM_FILM_SHADOWS,
    TM_FILM_GROUND,
    TM_FILM_WASHES,
    TM_FILM_UPRIGHT,
    TM_FILM_MARKS,
    TM_FILM_TOKENS,
    TM_FILM_FIGURES,
    TM_FILM_LABELS,
    TM_FILM_N_LAYERS
} TmFilmLayer;

typedef struct {
    TmFilmLayer layer;
    char *elements;
} TmFilmItem;

typedef struct {
    TmSvg *svg;
    GArray *items; /* Of TmFilmItem */
    /* Private. */
    TmTileImages *images;
    GHashTable *indexes[TM_FILM_N_LAYERS], *cells, *drawn;
} TmFilm;

/* Tiles are vectors, unless there are `images`. Those, and the tiles of its scenes, must outlive it. */
TmFilm *tm_film_new(TmTileImages *images);
void tm_film_free(TmFilm *film);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmFilm, tm_film_free)

/* Of guint, in rising order: the items that show the cells in `frame`. The stage must be laid out. */
GArray *tm_film_add_scene(TmFilm *film, const TmStage *stage, TmBox frame, TmTable table);
/* The id of a definition that shows the tile on cell 0,0. Only for a film with images. */
const char *tm_film_add_tile(TmFilm *film, const TmLaidTile *laid);

/* Its translated name, and the attributes of the group that its items go in. */
const char *tm_film_layer_name(TmFilmLayer layer);
const char *tm_film_layer_attributes(TmFilmLayer layer);
