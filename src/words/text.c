#include "words/text.h"

#include "tiles/notation.h"

TmText *tm_text_new(void)
{
    TmText *text = g_new(TmText, 1);
    text->string = g_string_new(NULL);
    text->spans = g_array_new(FALSE, FALSE, sizeof(TmTextSpan));
    return text;
}

void tm_text_free(TmText *text)
{
    g_string_free(text->string, TRUE);
    g_array_unref(text->spans);
    g_free(text);
}

void tm_text_append(TmText *text, const char *words)
{
    g_string_append(text->string, words);
}

static void append_span(TmText *text, TmTextSpan span, const char *words)
{
    span.start = (guint)text->string->len;
    tm_text_append(text, words);
    span.end = (guint)text->string->len;
    g_array_append_val(text->spans, span);
}

void tm_text_append_emphasis(TmText *text, const char *words)
{
    append_span(text, (TmTextSpan){.kind = TM_TEXT_EMPHASIS}, words);
}

void tm_text_append_cell(TmText *text, TmCell cell)
{
    g_autofree char *words = tm_cell_format(cell);
    append_span(text, (TmTextSpan){.kind = TM_TEXT_CELL, .cell = cell}, words);
}

/* Two whole numbers round a comma. No leading zeros, so that "1,000" stays a number. */
static GRegex *cell_pattern(void)
{
    static GRegex *pattern;
    if (g_once_init_enter(&pattern))
        g_once_init_leave(
            &pattern,
            g_regex_new("(?<![\\w,.-])-?(0|[1-9][0-9]*),-?(0|[1-9][0-9]*)(?!\\w|[,.][0-9])", 0, 0, NULL));
    return pattern;
}

void tm_text_append_prose(TmText *text, const char *words)
{
    guint offset = (guint)text->string->len;
    g_autoptr(GMatchInfo) match = NULL;
    tm_text_append(text, words);
    for (g_regex_match(cell_pattern(), words, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *found = g_match_info_fetch(match, 0);
        int start = 0;
        int end = 0;
        g_match_info_fetch_pos(match, 0, &start, &end);
        TmTextSpan span = {.kind = TM_TEXT_CELL, .start = offset + (guint)start, .end = offset + (guint)end};
        if (tm_cell_parse(found, &span.cell))
            g_array_append_val(text->spans, span);
    }
}

void tm_text_replace(TmText *text, gsize start, gsize end, const char *words)
{
    guint new_end = (guint)(start + strlen(words));
    g_string_erase(text->string, (gssize)start, (gssize)(end - start));
    g_string_insert(text->string, (gssize)start, words);
    for (guint i = 0; i < text->spans->len; i++) {
        TmTextSpan *span = &g_array_index(text->spans, TmTextSpan, i);
        if (span->start >= end) {
            span->start = span->start - (guint)end + new_end;
            span->end = span->end - (guint)end + new_end;
        }
    }
}

char *tm_text_capitalize(const char *words)
{
    if (!*words)
        return g_strdup("");
    const char *rest = g_utf8_next_char(words);
    g_autofree char *initial = g_utf8_strup(words, rest - words);
    return g_strconcat(initial, rest, NULL);
}
