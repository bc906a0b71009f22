/* Finds the parts of an input that can be swapped, repeated or left out without breaking its syntax. */
#pragma once

#include "base/span.h"

typedef enum {
    TM_PIECE_VALUE,   /* Text within quotes, a number or a word */
    TM_PIECE_ITEM,    /* One of a list */
    TM_PIECE_ELEMENT, /* An item that is an XML element */
} TmPieceKind;

typedef struct {
    TmPieceKind kind;
    TmSpan span;
    guint role;            /* A hash: pieces of one role can stand in for each other */
    const char *separator; /* What goes between two items */
} TmPiece;

/* Each adds to an array of TmPiece, and accepts anything. A zero byte follows the text. */
typedef void (*TmSplitter)(TmSpan text, GArray *pieces);

void tm_split_xml(TmSpan text, GArray *pieces);
void tm_split_json(TmSpan text, GArray *pieces);
void tm_split_formula(TmSpan text, GArray *pieces);
/* See listing.h. */
void tm_split_listing(TmSpan text, GArray *pieces);
