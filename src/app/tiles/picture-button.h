/* Chooses the designer's own picture, copies it beside the set, and warns if it cannot be shown.
 *
 * Signals:
 *   "chosen" (const char *path)   within the set's folder, or NULL to go without
 */
#pragma once

#include <adwaita.h>

#include "app/model/set-model.h"

#define TM_TYPE_PICTURE_BUTTON (tm_picture_button_get_type())
G_DECLARE_FINAL_TYPE(TmPictureButton, tm_picture_button, TM, PICTURE_BUTTON, AdwBin)

/* `path` is the picture that is written in the document, or NULL. */
void tm_picture_button_set(TmPictureButton *self, TmSetModel *model, const char *path);
/* Takes a file as if it had been chosen in the dialog. The set must have been saved. */
void tm_picture_button_take(TmPictureButton *self, const char *file);
/* Shows the button that crops the selected tile's picture. */
void tm_picture_button_offer_crop(TmPictureButton *self, gboolean offered);

typedef void (*TmPictureCallback)(GtkWidget *widget, const char *path);

/* Asks for a picture as the button does, and calls back with its path in the set's folder if there is one.
 * The widget is a view, or in one. */
void tm_picture_choose(GtkWidget *widget, TmSetModel *model, TmPictureCallback callback);
