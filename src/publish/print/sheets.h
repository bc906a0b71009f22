/* Sheets of tiles and tokens to cut out, with crop marks and a ruler. */
#pragma once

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
} TmSheetOptions;

#define TM_SHEET_DEFAULTS \
    ((TmSheetOptions){.tile_size = TM_PRINT_TILE_SIZE, .bleed = TM_PRINT_BLEED, .tokens = TRUE})

/* Fails if there is nothing to print, or more than TM_PRINT_MAX_PIECES. */
TmPages *tm_sheets_new(TmTileSet *set, const TmSheetOptions *options, GError **error);
