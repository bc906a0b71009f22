/* Small things that panels do to stock widgets. Text is always plain. */
#pragma once

#include <adwaita.h>

/* A label that starts at the leading edge and wraps. `style` may be NULL. */
GtkWidget *tm_label_new(const char *text, const char *style);
/* Hides the label for NULL, and spares a new layout if the text is as it was. */
void tm_label_show(GtkLabel *label, const char *text);
void tm_label_printf(GtkLabel *label, const char *format, ...) G_GNUC_PRINTF(2, 3);

void tm_widget_set_style(gpointer widget, const char *style, gboolean on);
/* Sets its tooltip and its accessible name. */
void tm_widget_describe(gpointer widget, const char *text);
/* Takes the focus from whatever has it in there, and tells whether anything did. Call it before a stack
 * turns, so that an entry finishes first: that may rebuild the row to which the stack would move the focus.
 */
gboolean tm_widget_drop_focus(gpointer widget);
/* Makes Tab leave the list from any of its rows, among which the arrow keys move. */
void tm_list_make_one_tab_stop(gpointer list);

void tm_box_clear(GtkBox *box);

/* Shows a message over the widget's window, and gives the dialog. */
AdwMessageDialog *tm_tell(gpointer widget, const char *heading, const char *body);
/* Shows a question there, with `child` under it unless that is NULL. Its responses are "cancel", and the
 * suggested one with that id and label. */
AdwMessageDialog *tm_ask(gpointer widget, const char *heading, const char *body, gpointer child,
                         const char *id, const char *label);
/* Once the user has typed in the field, closing the dialog with Escape asks before it drops the words. */
void tm_dialog_guard_typing(gpointer dialog, gpointer field);
