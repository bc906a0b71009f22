/* What is made from a tile set: sheets, a rule sheet, tile pictures or a virtual table's deck. */
#pragma once

#include "app/workspace/view.h"
#include "publish/print/pages.h"

typedef enum {
    TM_PRINT_SHEETS,
    TM_PRINT_RULES,
    TM_PRINT_PICTURES,
    TM_PRINT_TABLETOP,
} TmPrintKind;

/* `set` is what the view's document holds. `chosen` is as in TmSheetOptions. */
void tm_print_dialog_open(TmView *view, TmTileSet *set, TmPrintKind kind, const char *chosen);

/* That of the user's region. */
TmPaper tm_local_paper(void);
