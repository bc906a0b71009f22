/* A scene made ready to paint: the one painter of the board, for the window and for pictures. */
#pragma once

#include "art/board/callout-layout.h"
#include "art/board/piece-cache.h"
#include "art/board/tile-cache.h"

/* One list of marks. */
typedef struct {
    TmHighlights *highlights;
    GArray *callouts; /* Of TmCallout */
} TmStageMarks;

enum {
    TM_STAGE_OWN_MARKS,
    TM_STAGE_OVERLAY,
    TM_STAGE_N_MARK_LISTS
};

typedef struct {
    const TmScene *scene;
    TmMap *map;
    GArray *pieces; /* Of TmPlacedPiece */
    GArray *movers; /* Of TmMover */
    TmStageMarks marks[TM_STAGE_N_MARK_LISTS];
    TmCalloutOptions layout;
    TmBox bounds; /* Of the tiles, the pieces and the scene's own marks; never empty */
} TmStage;

/* The scene must outlive the stage. */
TmStage *tm_stage_new(const TmScene *scene, gboolean with_marks);
void tm_stage_free(TmStage *stage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmStage, tm_stage_free)

/* Places the badges and labels; until then there are none. Returns whether any moved. */
gboolean tm_stage_lay_out(TmStage *stage, const TmCalloutOptions *options);

/* Replaces the second list of TmMarks, which must last until it is replaced in turn. NULL removes it. */
void tm_stage_set_overlay(TmStage *stage, const GArray *marks);

/* What a list of marks covers, with its callouts; and what the motions pass over. Either may be empty. */
TmBox tm_stage_get_marks_bounds(const TmStage *stage, guint list);
TmBox tm_stage_get_motion_bounds(const TmStage *stage);

/* What of a tile must be painted again over the washes, if it was painted flat: its symbols, its buildings
 * too, or nothing. */
TmTileLayers tm_stage_get_washed_layers(const TmStage *stage, const TmLaidTile *laid);

typedef struct {
    TmPoint origin;   /* Where the north-west corner of cell 0,0 goes */
    double tile_size; /* In the same units */
    TmTable table;
    double progress;           /* Of the motions, from 0 to 1 */
    TmTileCache *cache;        /* Or NULL */
    TmPieceCache *piece_cache; /* Or NULL. Only for an image surface with no device scale */
} TmStageView;

/* Fills the clip, at a cost that follows what is in it. */
void tm_stage_paint(const TmStage *stage, cairo_t *cr, const TmStageView *view);

typedef enum {
    TM_STAGE_TILES = 1 << 0, /* With their shadows */
    TM_STAGE_WASHES = 1 << 1,
    TM_STAGE_MARKS = 1 << 2, /* All else that lies under the pieces */
    TM_STAGE_PIECES = 1 << 3,
    TM_STAGE_CALLOUTS = 1 << 4,
    TM_STAGE_ALL = (1 << 5) - 1,
} TmStageLayers;

/* Only these, and not the table: for a file that keeps its layers apart. */
void tm_stage_paint_layers(const TmStage *stage, cairo_t *cr, const TmStageView *view, TmStageLayers layers);
