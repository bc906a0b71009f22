/* The pieces of a set that are to be made, and how they look: what sheets and a virtual table share. */
#pragma once

#include "formats/picture/artwork.h"
#include "publish/print/faces.h"
#include "publish/print/pages.h"

#define TM_PRINT_TILE_SIZE 45.0
#define TM_PRINT_MIN_TILE_SIZE 10.0
#define TM_PRINT_MAX_TILE_SIZE 150.0
#define TM_PRINT_BLEED 1.5
#define TM_PRINT_MAX_BLEED 5.0
#define TM_PRINT_MAX_PIECES 10000

typedef struct {
    TmPaper paper;
    double tile_size;
    double bleed;
    gboolean backs; /* After each page, its reverse, for a printer that flips on the long edge */
    gboolean tokens;
    gboolean one_of_each;
    const char
        *chosen;      /* Ids of tiles, each perhaps with a number of copies: "A C:3". NULL or blank for all */
    const char *back; /* The path of a picture for the tiles' backs, or NULL for ours */
} TmSheetOptions;

#define TM_SHEET_DEFAULTS \
    ((TmSheetOptions){.tile_size = TM_PRINT_TILE_SIZE, .bleed = TM_PRINT_BLEED, .tokens = TRUE})

typedef struct {
    const TmTileSet *set;
    GArray *tiles, *tokens; /* Of TmPrintPiece */
    TmArtwork *back;        /* Or NULL */
} TmPrintRun;

/* The set must outlive it. Fails if there is nothing to make, or more than TM_PRINT_MAX_PIECES. */
TmPrintRun *tm_print_run_new(const TmTileSet *set, const TmSheetOptions *options, GError **error);
void tm_print_run_free(TmPrintRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmPrintRun, tm_print_run_free)

/* As tm_face_paint(), with the designer's back. */
void tm_print_run_paint(const TmPrintRun *run, cairo_t *cr, const TmPrintPiece *piece, TmFace face,
                        double bleed);
