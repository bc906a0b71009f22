/* The files that a text names: a scenario's tile sets, a course's lessons and a set's pictures. The text need
 * not be well-formed, and all else in it stays as it is. */
#pragma once

#include <glib.h>

typedef enum {
    TM_REFERENCE_DOCUMENT, /* <use file> and <lesson file>, which may lie anywhere */
    TM_REFERENCE_PICTURE,  /* Which lies inside the set's folder */
} TmReferenceKind;

/* Gives the path to write instead, or NULL to leave it. */
typedef char *(*TmReferenceFunc)(TmReferenceKind kind, const char *path, gpointer data);

char *tm_references_rewrite(const char *text, TmReferenceFunc rewrite, gpointer data);
/* As they are written, in order. */
GStrv tm_references_list(const char *text, TmReferenceKind kind);

/* The text to save as the file `to`, with each reference pointing at the same thing as from the file `from`,
 * which may be NULL. Pictures are copied along, under a numbered name if theirs is another file's. An
 * absolute path becomes relative if one file's folder holds the other file, so that the two can be moved
 * together. Fails if a picture cannot be copied, or if `to` is one of the files that it names. */
char *tm_references_move(const char *text, const char *from, const char *to, GError **error);
