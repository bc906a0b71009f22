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
