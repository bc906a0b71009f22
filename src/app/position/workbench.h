/* What the parts of the Position view share: the scenario, what is selected on its board, and what the user
 * holds. Others read its fields, and change them only through this file, selection.h and hand.h.
 *
 * Signals:
 *   "loaded" (gboolean same_document)   the scenario is another; the last one lives until the handlers return
 *   "touched" ()                        the selection, the hand or the aim is another; follows "loaded" too
 *   "refused" (const char *message)     something that the user asked for could not be done
 */
#pragma once

#include "app/model/scenario-model.h"
#include "formats/scenario/edit.h"

typedef enum {
    TM_ITEM_NONE,
    TM_ITEM_TILE,
    TM_ITEM_REGION,
    TM_ITEM_FIGURE,
    TM_ITEM_TOKEN,
} TmItemKind;

/* Something that can be held. */
typedef struct {
    TmItemKind kind;
    const char *type; /* Interned: a tile's name or a figure's type */
    TmColor color;
    TmToken token;
    gboolean on_board;
    TmSpot spot; /* Where it is on the board; for a region, the cell that it is held by */
} TmItem;

typedef struct {
    TmItem item;
    GArray *tiles;        /* Of TmWrittenTile: a tile's or a region's, before they are turned and moved */
    TmScenario *clip;     /* For a region that is being pasted */
    TmRotation rotation;  /* As it is shown */
    TmRotation preferred; /* As the user last turned it */
    gboolean aiming;      /* Whether it is over the board, at `aim` */
    TmSpot aim;           /* With both a segment and a corner, where the cell has a tile */
} TmHand;

#define TM_TYPE_WORKBENCH (tm_workbench_get_type())
G_DECLARE_FINAL_TYPE(TmWorkbench, tm_workbench, TM, WORKBENCH, GObject)

struct _TmWorkbench {
    GObject parent_instance;

    TmScenarioModel *model;
    TmScenario *scenario; /* These three are NULL while no text has been readable */
    TmRuleset *rules;
    TmGame *game;       /* At the opening position */
    GHashTable *placed; /* From a TmTile to how many of it are on the board */

    TmCell cursor;
    TmCell anchor;     /* The corner of a selected rectangle that the cursor started from */
    GArray *selection; /* Of TmCell: some tiles, or one empty cell */
    TmItem piece;      /* The selected figure or token */
    TmHand hand;
};

TmWorkbench *tm_workbench_new(void);
/* Catches up with the model. */
void tm_workbench_load(TmWorkbench *self, TmScenarioModel *model, gboolean same_document);
void tm_workbench_touch(TmWorkbench *self);
void tm_workbench_refuse(TmWorkbench *self, const char *message);

TmDocument *tm_workbench_document(TmWorkbench *self);
gboolean tm_workbench_is_editable(TmWorkbench *self);
/* Copies of the tile that are not on the board; negative if too many are. */
int tm_workbench_remaining(TmWorkbench *self, const TmTile *tile);
guint tm_workbench_copies(TmWorkbench *self, const TmTile *tile);

/* Reads a tile set as its open document has it, saved or not. */
extern const TmSetLoader tm_open_set_loader;

/* Change the edit's draft, and commit it as one step to undo. NULL, after telling the user why, if the
 * document cannot be changed. */
TmScenarioEdit *tm_workbench_begin(TmWorkbench *self);
void tm_workbench_commit(TmWorkbench *self, const TmScenarioEdit *edit);
