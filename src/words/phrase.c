#include "words/phrase.h"

#include <glib/gi18n-lib.h>

static const char *translate(const TmPhrase *phrase, int count)
{
    return phrase->many ? g_dngettext(GETTEXT_PACKAGE, phrase->one, phrase->many, (gulong)ABS(count))
                        : _(phrase->one);
}

gboolean tm_phrase_has_blank(const TmPhrase *phrase, const char *blank)
{
    gsize length = strlen(blank);
    for (const char *open = strchr(phrase->one, '{'); open; open = strchr(open + 1, '{'))
        if (g_ascii_strncasecmp(open + 1, blank, length) == 0 && open[length + 1] == '}')
            return TRUE;
    return FALSE;
}

gboolean tm_phrase_is_sentence(const TmPhrase *phrase)
{
    return g_str_has_suffix(phrase->one, ".");
}

/* Leaves alone the few letters whose capitals are longer, which would move the spans after them. */
static void capitalize(GString *string, gsize at)
{
    char capital[6];
    int length = g_unichar_to_utf8(g_unichar_totitle(g_utf8_get_char(string->str + at)), capital);
    if (at < string->len && g_utf8_next_char(string->str + at) == string->str + at + length)
        g_string_overwrite_len(string, at, capital, length);
}

static gboolean starts_with_vowel_sound(const char *words)
{
    gunichar letter[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
    words += g_ascii_tolower(*words) == 'h';
    g_unichar_fully_decompose(g_utf8_get_char(words), FALSE, letter, G_N_ELEMENTS(letter));
    return *letter > 0 && *letter < 0x80 && strchr("aeiou", g_ascii_tolower((char)*letter));
}

/* Shortens the word before a filled blank, as from "de Ana" to "d’Ana". */
static void elide(TmText *text, gsize blank)
{
    /* Translators: a word that is shortened before a vowel, in both forms: "de |d’". Or else "none". */
    const char *rule = C_("elision", "none");
    const char *bar = strchr(rule, '|');
    gsize length = bar ? (gsize)(bar - rule) : 0;
    if (!bar || blank < length || !starts_with_vowel_sound(text->string->str + blank))
        return;
    const char *word = text->string->str + blank - length;
    if (strncmp(word, rule, length) == 0 && (blank == length || word[-1] == ' '))
        tm_text_replace(text, blank - length, blank, bar + 1);
}

static gboolean fill_blank(TmText *text, const char *name, int count, TmBlankFiller fill, gconstpointer data)
{
    g_autofree char *blank = g_ascii_strdown(name, -1);
    char *colon = strchr(blank, ':');
    TmCase form = colon ? (TmCase)MAX(g_ascii_digit_value(colon[1]) - 1, 0) : TM_PLAIN_CASE;
    gsize start = text->string->len;
    if (colon)
        *colon = '\0';
    if (g_str_equal(blank, "count"))
        g_string_append_printf(text->string, "%d", count);
    else if (!fill(text, blank, form, data))
        return FALSE;
    if (g_ascii_isupper(*name))
        capitalize(text->string, start);
    elide(text, start);
    return TRUE;
}

static void append_choice(TmText *text, const char *choices, TmCase form)
{
    g_auto(GStrv) each = g_strsplit(choices, "|", -1);
    tm_text_append(text, each[form < g_strv_length(each) ? form : TM_PLAIN_CASE]);
}

static gboolean expand(TmText *text, const char *words, int count, TmCase form, TmBlankFiller fill,
                       gconstpointer data)
{
    for (const char *open = strchr(words, '{'); open; open = strchr(words, '{')) {
        const char *close = strchr(open, '}');
        if (!close)
            break;
        g_autofree char *name = g_strndup(open + 1, (gsize)(close - open - 1));
        g_string_append_len(text->string, words, open - words);
        if (strchr(name, '|'))
            append_choice(text, name, form);
        else if (!fill_blank(text, name, count, fill, data))
            return FALSE;
        words = close + 1;
    }
    tm_text_append(text, words);
    return TRUE;
}

gboolean tm_phrase_append(TmText *text, const TmPhrase *phrase, int count, TmBlankFiller fill,
                          gconstpointer data)
{
    gsize length = text->string->len;
    guint n_spans = text->spans->len;
    if (expand(text, translate(phrase, count), count, TM_PLAIN_CASE, fill, data))
        return TRUE;
    g_string_truncate(text->string, length);
    g_array_set_size(text->spans, n_spans);
    return FALSE;
}

static gboolean fill_player(TmText *text, const char *blank, TmCase form, gconstpointer player)
{
    if (!player || !g_str_equal(blank, "player"))
        return FALSE;
    tm_text_append(text, player);
    return TRUE;
}

char *tm_phrase_inflect(const TmPhrase *phrase, int count, const char *player, TmCase form)
{
    g_autoptr(TmText) text = tm_text_new();
    gboolean filled = expand(text, translate(phrase, count), count, form, fill_player, player);
    return g_strdup(filled ? tm_text_plain(text) : "");
}

char *tm_phrase_format(const TmPhrase *phrase, int count, const char *player)
{
    return tm_phrase_inflect(phrase, count, player, TM_PLAIN_CASE);
}

const char *tm_list_separator(guint index, guint length)
{
    if (index == 0)
        return "";
    return index + 1 < length ? C_("between list items", ", ") : C_("before the last list item", " and ");
}

static char *join(const GPtrArray *items, const char *last_separator)
{
    GString *list = g_string_new(NULL);
    for (guint i = 0; i < items->len; i++) {
        g_string_append(list,
                        i > 0 && i + 1 == items->len ? last_separator : tm_list_separator(i, items->len));
        g_string_append(list, items->pdata[i]);
    }
    return g_string_free(list, FALSE);
}

char *tm_list_format(const GPtrArray *items)
{
    return join(items, tm_list_separator(1, 2));
}

char *tm_list_alternatives(const GPtrArray *items)
{
    return join(items, C_("before the last alternative", " or "));
}

char *tm_number_format(int number)
{
    return g_strdup_printf("%s%" G_GINT64_FORMAT, number < 0 ? "−" : "", ABS((gint64)number));
}

char *tm_number_localize(char *digits)
{
    /* Translators: what stands between 2 and 5 in two and a half: a full stop or a comma. */
    return g_strdelimit(digits, ".", *C_("decimal mark", ".") == ',' ? ',' : '.');
}

static gboolean fill_part(TmText *text, const char *blank, TmCase form, gconstpointer data)
{
    const char *part = *blank >= '1' && *blank <= '3' ? ((char *const *)data)[*blank - '1'] : NULL;
    tm_text_append(text, part ? part : "");
    return TRUE;
}

char *tm_words_fill(const char *words, char *first, char *second, char *third)
{
    char *parts[] = {first, second, third};
    g_autoptr(TmText) text = tm_text_new();
    expand(text, words, 0, TM_PLAIN_CASE, fill_part, parts);
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        g_free(parts[i]);
    return g_strdup(tm_text_plain(text));
}
