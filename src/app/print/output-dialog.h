/* Something to save: its settings beside a preview of its pages. */
#pragma once

#include "app/widgets/form.h"
#include "app/workspace/view.h"
#include "publish/print/pages.h"

#define TM_TYPE_OUTPUT_DIALOG (tm_output_dialog_get_type())
G_DECLARE_FINAL_TYPE(TmOutputDialog, tm_output_dialog, TM, OUTPUT_DIALOG, AdwWindow)

typedef void (*TmOutputStep)(TmOutputDialog *dialog, gpointer data);

/* Texts are marked with N_(). */
typedef struct {
    const char *title, *button;
    TmFormFiller fill;   /* With fields from the functions below */
    TmOutputStep update; /* At first, and after each change. It calls tm_output_dialog_show() */
    TmOutputStep accept; /* The button was pressed. It leads to tm_output_dialog_choose() */
    /* In another thread, while the settings cannot change. */
    gboolean (*write)(gpointer data, const char *path, GCancellable *cancellable, GError **error);
    GDestroyNotify clear;
} TmOutputKind;

/* Presents it. It takes over `data`, which is from g_rc_box_new0(). */
TmOutputDialog *tm_output_dialog_open(TmView *view, const TmOutputKind *kind, gpointer data);
TmView *tm_output_dialog_get_view(TmOutputDialog *self);
gpointer tm_output_dialog_get_data(TmOutputDialog *self);

/* Fields that keep their answers in the data; and a button. `text` may be NULL. */
TmField tm_output_number(const char *title, const char *text, int *value);
TmField tm_output_pair(const char *title, int *values);
TmField tm_output_words(const char *title, const char *text, char **value);
TmField tm_output_button(const char *title, const TmOutputStep *press);

/* Fills the form again, and calls `update`. */
void tm_output_dialog_update(TmOutputDialog *self);
/* Takes over the pages. With none it shows the message, which may be NULL. */
void tm_output_dialog_show(TmOutputDialog *self, TmPages *pages, const char *message, gboolean can_save);
/* Asks for a file, suggesting that name; or for a folder to make one of that name in. Then it saves. */
void tm_output_dialog_choose(TmOutputDialog *self, const char *name, gboolean is_folder);
/* Writes there, and then closes. */
void tm_output_dialog_save(TmOutputDialog *self, const char *path);
