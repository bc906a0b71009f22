/* What can be typed at a place in a tile set's text, which need not be well-formed. */
#pragma once

#include "tiles/tileset.h"

typedef enum {
    TM_COMPLETE_ELEMENT,     /* After “<” */
    TM_COMPLETE_CLOSING_TAG, /* After “</” */
    TM_COMPLETE_ATTRIBUTE,
    TM_COMPLETE_VALUE, /* One word of a value */
} TmCompletionKind;

typedef struct {
    TmCompletionKind kind;
    gsize start;     /* Where the word being typed starts */
    char *element;   /* The tag that the place is in, in lower case; NULL while its name is being typed */
    char *attribute; /* For a value; else NULL */
    GStrv words; /* Those that start with what has been typed; never empty. See also tm_tile_set_describe */
} TmCompletion;

/* Gives NULL if there is nothing to offer. `set` is the last one that could be read from the text, and
 * supplies the names of tiles and segments; it may be NULL. */
TmCompletion *tm_tile_set_complete(const char *text, gsize offset, const TmTileSet *set);
void tm_completion_free(TmCompletion *completion);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmCompletion, tm_completion_free)
