#include "base/span.h"

#define NO_BREAK_SPACE "\u00A0"
#define MINUS_SIGN "\u2212"
#define EN_DASH "\u2013"

gboolean tm_span_skip(TmSpan *span, const char *prefix)
{
    gsize length = strlen(prefix);
    if (tm_span_length(*span) < length || memcmp(span->start, prefix, length) != 0)
        return FALSE;
    span->start += length;
    return TRUE;
}

static gboolean skip_space(TmSpan *span)
{
    if (span->start == span->end || !g_ascii_isspace(*span->start))
        return tm_span_skip(span, NO_BREAK_SPACE);
    span->start++;
    return TRUE;
}

static gsize trailing_space(TmSpan span)
{
    if (span.start < span.end && g_ascii_isspace(span.end[-1]))
        return 1;
    gsize length = strlen(NO_BREAK_SPACE);
    return tm_span_length(span) >= length && memcmp(span.end - length, NO_BREAK_SPACE, length) == 0 ? length
                                                                                                    : 0;
}

TmSpan tm_span_trim(TmSpan span)
{
    while (skip_space(&span))
        continue;
    for (gsize length = trailing_space(span); length > 0; length = trailing_space(span))
        span.end -= length;
    return span;
}

static gboolean skip_separator(TmSpan *span)
{
    return skip_space(span) || tm_span_skip(span, ",");
}

TmSpan tm_span_take_word(TmSpan *span)
{
    while (skip_separator(span))
        continue;
    TmSpan word = {span->start, span->start};
    while (span->start < span->end && !skip_separator(span))
        word.end = ++span->start;
    return word;
}

TmSpan tm_span_take_name(TmSpan *span)
{
    TmSpan name = tm_span_take_word(span);
    TmSpan after = tm_span_trim(*span);
    if (name.start < name.end && (tm_span_skip(&after, ":") || name.end[-1] == ':')) {
        name.end = tm_span_take_word(&after).end;
        span->start = after.start;
    }
    return name;
}

gboolean tm_span_is(TmSpan span, const char *word)
{
    const char *c = span.start;
    for (; c < span.end && *word; c++, word++)
        if (*c != *word && g_ascii_tolower(*c) != g_ascii_tolower(*word))
            return FALSE;
    return c == span.end && !*word;
}

gboolean tm_span_take_sign(TmSpan *span)
{
    if (tm_span_skip(span, "+"))
        return FALSE;
    return tm_span_skip(span, "-") || tm_span_skip(span, MINUS_SIGN) || tm_span_skip(span, EN_DASH);
}

gboolean tm_span_take_int(TmSpan *span, int min, int max, int *value)
{
    TmSpan rest = tm_span_trim(*span);
    gboolean negative = tm_span_take_sign(&rest);
    const char *digits = rest.start;
    gint64 number = 0;
    for (; rest.start < rest.end && g_ascii_isdigit(*rest.start) && number <= G_MAXUINT32; rest.start++)
        number = 10 * number + g_ascii_digit_value(*rest.start);
    number = negative ? -number : number;
    if (rest.start == digits || number < min || number > max)
        return FALSE;
    *value = (int)number;
    span->start = rest.start;
    return TRUE;
}
