/* Asking for a file or a folder. */
#pragma once

#include "app/document/document.h"

typedef void (*TmPathCallback)(gpointer data, const char *path);

/* All but the title may be left out. */
typedef struct {
    const char *title;
    GtkFileChooserAction action;
    const char *accept;    /* The label of its button */
    TmDocument *document;  /* It starts beside this, whose file nothing may be saved over */
    const char *name;      /* The one to suggest */
    GtkFileFilter *filter; /* Taken over */
    gboolean several;
    gpointer data; /* For the callback, in place of the owner */
    GDestroyNotify free_data;
} TmPathRequest;

/* Asks on behalf of a widget, and calls back for each path, unless the user cancels or the widget is gone. */
void tm_choose_path(gpointer owner, TmPathCallback callback, TmPathRequest request);

/* For files with any of these NULL-terminated suffixes. */
GtkFileFilter *tm_file_filter_new(const char *name, const char *const *suffixes);
