/* Plain text with spans. It is never markup, so a player's name needs no escaping. */
#pragma once

#include "tiles/compass.h"

typedef enum {
    TM_TEXT_CELL,     /* The words name `cell` */
    TM_TEXT_EMPHASIS, /* Shown in bold */
} TmTextSpanKind;

typedef struct {
    TmTextSpanKind kind;
    guint start, end; /* Bytes of the text */
    TmCell cell;
} TmTextSpan;

typedef struct {
    GString *string;
    GArray *spans; /* Of TmTextSpan, in order. They do not overlap */
} TmText;

TmText *tm_text_new(void);
void tm_text_free(TmText *text);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmText, tm_text_free)

static inline const char *tm_text_plain(const TmText *text)
{
    return text->string->str;
}

void tm_text_append(TmText *text, const char *words);
void tm_text_append_emphasis(TmText *text, const char *words);
void tm_text_append_cell(TmText *text, TmCell cell);
/* Appends an author's words, with a span for each cell that they name, such as "3,-2". */
void tm_text_append_prose(TmText *text, const char *words);
/* Replaces bytes that lie in no span, and moves the spans after them. */
void tm_text_replace(TmText *text, gsize start, gsize end, const char *words);

/* A copy that starts with a capital. */
char *tm_text_capitalize(const char *words);
