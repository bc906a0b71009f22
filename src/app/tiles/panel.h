/* A part of the Tiles view that shows the model. */
#pragma once

#include <adwaita.h>

#include "app/model/set-model.h"

#define TM_TYPE_PANEL (tm_panel_get_type())
G_DECLARE_DERIVABLE_TYPE(TmPanel, tm_panel, TM, PANEL, AdwBin)

struct _TmPanelClass {
    AdwBinClass parent_class;

    /* Called once, when the model is known. May be NULL. */
    void (*attach)(TmPanel *self, TmSetModel *model);
    /* Called whenever the model changes. */
    void (*update)(TmPanel *self, TmSetModel *model);
};

/* Call it once. */
void tm_panel_set_model(TmPanel *self, TmSetModel *model);
TmSetModel *tm_panel_get_model(gpointer self);
/* For a panel that skips its work while it is hidden. */
void tm_panel_update(TmPanel *self);
/* Whether a control is changing because of the model, rather than the user. */
gboolean tm_panel_is_updating(gpointer self);
