/* One of the window's views. The window shows its title, and acts on its document: save, undo, redo and the
 * question before unsaved work is dropped. A new view is a subclass and a line in app/shell/views.c.
 *
 * Properties, which the view sets: "title" and "subtitle" (plain text), and "document".
 */
#pragma once

#include <adwaita.h>

#include "app/workspace/workspace.h"
#include "formats/file.h"

#define TM_TYPE_VIEW (tm_view_get_type())
G_DECLARE_DERIVABLE_TYPE(TmView, tm_view, TM, VIEW, AdwBin)

struct _TmViewClass {
    AdwBinClass parent_class;

    const char *id;    /* "lab": its name in win.view, and the prefix of its actions */
    const char *label; /* Untranslated, for the switcher */
    const char *icon_name;
    guint file_kinds; /* 1 << kind for each TmFileKind that it opens */
    gboolean edits;   /* Whether it changes its document, and so needs Save, Undo and Redo */

    /* Called once it has its workspace. */
    void (*attach)(TmView *self, TmWorkspace *workspace);
    /* Shows the document in place of its own, which the user has agreed to drop. The text may be broken. */
    void (*open)(TmView *self, TmDocument *document);
};

TmView *tm_view_new(GType type, TmWorkspace *workspace);
TmWorkspace *tm_view_get_workspace(TmView *self);
/* The window that it is in. */
GtkWindow *tm_view_get_window(TmView *self);

/* The view adds its actions here. They are reachable from the whole window, as "ID.NAME". The Home
 * button activates the one named "gallery". */
GActionMap *tm_view_get_actions(TmView *self);
/* The view adds items here. They join the main menu while it is shown. */
GMenu *tm_view_get_menu(TmView *self);

void tm_view_set_titles(TmView *self, const char *title, const char *subtitle);
const char *tm_view_get_title(TmView *self);
const char *tm_view_get_subtitle(TmView *self);

/* NULL while the view has nothing open. */
void tm_view_set_document(TmView *self, TmDocument *document);
TmDocument *tm_view_get_document(TmView *self);

/* Short for tm_workspace_open(). */
void tm_view_request_open(TmView *self, TmDocument *document);
/* Brings the view to the front. */
void tm_view_present(TmView *self);
/* Short for tm_workspace_say(). */
void tm_view_toast(TmView *self, const char *message);
