/* Offers the elements, attributes and values of an XML format as they are typed. */
#pragma once

#include <gtksourceview/gtksource.h>

#include "formats/tileset/complete.h"

typedef struct {
    /* What can be typed at this byte, or NULL. */
    TmCompletion *(*complete)(const char *text, gsize offset, gpointer data);
    /* A line on the element, or on its attribute if that is not NULL. May give NULL. */
    const char *(*describe)(const char *element, const char *attribute);
} TmVocabulary;

#define TM_TYPE_COMPLETER (tm_completer_get_type())
G_DECLARE_FINAL_TYPE(TmCompleter, tm_completer, TM, COMPLETER, GObject)

/* Both arguments must outlive it. */
GtkSourceCompletionProvider *tm_completer_new(const TmVocabulary *vocabulary, gpointer data);
