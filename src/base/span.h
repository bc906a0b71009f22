/* A stretch of text, for taking values apart without copying them. */
#pragma once

#include <glib.h>
#include <string.h>

typedef struct {
    const char *start, *end;
} TmSpan;

static inline TmSpan tm_span_of(const char *text)
{
    return (TmSpan){text, text + strlen(text)};
}

static inline gsize tm_span_length(TmSpan span)
{
    return (gsize)(span.end - span.start);
}

static inline char *tm_span_copy(TmSpan span)
{
    return g_strndup(span.start, tm_span_length(span));
}

/* Without the spaces around it, no-break ones included. */
TmSpan tm_span_trim(TmSpan span);
/* Steps over `prefix` if the span starts with it. */
gboolean tm_span_skip(TmSpan *span, const char *prefix);
/* Takes the next word, which a space or a comma ends, off the front. It is empty when none is left. */
TmSpan tm_span_take_word(TmSpan *span);
/* The same, keeping a name such as "city: N" in one piece. */
TmSpan tm_span_take_name(TmSpan *span);
/* Compares in any letter case. */
gboolean tm_span_is(TmSpan span, const char *word);
/* Takes a whole number, and any spaces before it, off the front. */
gboolean tm_span_take_int(TmSpan *span, int min, int max, int *value);
/* Steps over a minus sign in any of its typed forms, or a plus sign. Returns whether it was a minus. */
gboolean tm_span_take_sign(TmSpan *span);
