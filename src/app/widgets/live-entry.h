/* An entry whose every keystroke is an edit of the document. Text that the document does not take is marked,
 * and is put right when the focus leaves.
 *
 * Signals:
 *   "edited" (const char *text)   without surrounding spaces
 *   "finished" (const char *text) the same, on Enter and when the focus leaves
 */
#pragma once

#include <gtk/gtk.h>

#define TM_TYPE_LIVE_ENTRY (tm_live_entry_get_type())
G_DECLARE_FINAL_TYPE(TmLiveEntry, tm_live_entry, TM, LIVE_ENTRY, GtkEntry)

/* What the document says. NULL is empty. */
void tm_live_entry_set_value(TmLiveEntry *self, const char *value);
/* For one whose text is taken only when finished: until then, it is not marked. */
void tm_live_entry_defer(TmLiveEntry *self);

/* While a field hands on what was typed, its spell: a number that is the same until the focus leaves the
 * field. Otherwise 0. A document makes one step to undo of a spell. */
guint tm_typing_spell(void);
/* For another kind of field: calls `take` as part of its spell. */
void tm_typing_hand_on(GtkWidget *field, void (*take)(GtkWidget *field));
void tm_typing_end_spell(void);

/* Takes in what is being typed in the window's focused entry or spin button, as Enter would. */
void tm_window_finish_typing(GtkWindow *window);
/* An action that it activates on the focused widget, for any other that holds typed text back. */
#define TM_FINISH_TYPING "typing.finish"
