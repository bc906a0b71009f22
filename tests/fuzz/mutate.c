#include "mutate.h"

#define SCRAMBLE_ROOM 32
#define MAX_REPEATS 40
#define MAX_TYPED_ATTRIBUTES 4

struct TmMutator {
    TmSyntax syntax;
    TmScrambler scramble;
    GHashTable *stock; /* From a role to a GPtrArray of the texts that the seeds have in it */
    GHashTable *known; /* Those texts, so that a common one is kept once */
};

/* One change in the making. */
typedef struct {
    const TmMutator *mutator;
    const GString *text;
    const GArray *pieces;
    TmRandom *random;
} Change;

static const char *const odd_numbers[] = {
    "0",        "-1",         "1",           "2",          "7",      "31",    "32",
    "33",       "64",         "65",          "127",        "128",    "255",   "256",
    "999",      "10000",      "-10000",      "32767",      "-32768", "65536", "1000000",
    "-1000000", "2147483647", "-2147483648", "4294967296", "1e308",  "0.5",   "nan",
};
static const char *const odd_words[] = {
    "",      " ",       ".", "..",     "%s",     "{x}", "}",    "&amp;", "&lt;b>",
    "&#10;", "\\u0000", "é", "\u05d0", "\u00a0", "𝕏",   "null", "[]",    "{}",
};

TmMutator *tm_mutator_new(const TmSyntax *syntax, TmScrambler scramble)
{
    TmMutator *mutator = g_new(TmMutator, 1);
    *mutator = (TmMutator){*syntax, scramble,
                           g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref),
                           g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    return mutator;
}

void tm_mutator_free(TmMutator *mutator)
{
    g_hash_table_unref(mutator->stock);
    g_hash_table_unref(mutator->known);
    g_free(mutator);
}

static GArray *split(const TmMutator *mutator, const GString *text)
{
    GArray *pieces = g_array_new(FALSE, FALSE, sizeof(TmPiece));
    mutator->syntax.split((TmSpan){text->str, text->str + text->len}, pieces);
    return pieces;
}

void tm_mutator_learn(TmMutator *mutator, GBytes *seed)
{
    g_autoptr(GString) text = g_string_new_len(g_bytes_get_data(seed, NULL), (gssize)g_bytes_get_size(seed));
    g_autoptr(GArray) pieces = split(mutator, text);
    for (guint i = 0; i < pieces->len; i++) {
        const TmPiece *piece = &g_array_index(pieces, TmPiece, i);
        gpointer role = GUINT_TO_POINTER(piece->role);
        g_autofree char *written = tm_span_copy(piece->span);
        if (!g_hash_table_add(mutator->known, g_strdup_printf("%u %s", piece->role, written)))
            continue;
        if (!g_hash_table_contains(mutator->stock, role))
            g_hash_table_insert(mutator->stock, role, g_ptr_array_new_with_free_func(g_free));
        g_ptr_array_add(g_hash_table_lookup(mutator->stock, role), g_steal_pointer(&written));
    }
}

static guint below(const Change *change, guint bound)
{
    return tm_random_below(change->random, bound);
}

static void append_span(GString *out, TmSpan span)
{
    g_string_append_len(out, span.start, (gssize)tm_span_length(span));
}

static const TmPiece *any_piece(const Change *change)
{
    return &g_array_index(change->pieces, TmPiece, below(change, change->pieces->len));
}

/* Another text for the piece's role, from a seed or from the input itself. */
static TmSpan stand_in(const Change *change, const TmPiece *piece)
{
    const GPtrArray *stock = g_hash_table_lookup(change->mutator->stock, GUINT_TO_POINTER(piece->role));
    if (stock && below(change, 2))
        return tm_span_of(stock->pdata[below(change, stock->len)]);
    TmSpan chosen = piece->span;
    for (guint i = 0, met = 0; i < change->pieces->len; i++) {
        const TmPiece *other = &g_array_index(change->pieces, TmPiece, i);
        if (other != piece && other->role == piece->role && below(change, ++met) == 0)
            chosen = other->span;
    }
    return chosen;
}

/* Values */

/* Returns FALSE if the value has no number. */
static gboolean change_number(const Change *change, TmSpan value, GString *out)
{
    TmSpan number = {0};
    guint met = 0;
    for (const char *c = value.start; c < value.end; c++) {
        gsize digits = strspn(c, G_CSET_DIGITS);
        if (digits > 0 && below(change, ++met) == 0)
            number = (TmSpan){c - (c > value.start && c[-1] == '-'), MIN(c + digits, value.end)};
        c += digits;
    }
    if (!number.start)
        return FALSE;
    append_span(out, (TmSpan){value.start, number.start});
    if (below(change, 2))
        g_string_append(out, odd_numbers[below(change, G_N_ELEMENTS(odd_numbers))]);
    else
        g_string_append_printf(out, "%" G_GINT64_FORMAT,
                               (gint64)(int)g_ascii_strtoll(number.start, NULL, 10) +
                                   (below(change, 2) ? 1 : -1));
    append_span(out, (TmSpan){number.end, value.end});
    return TRUE;
}

static void change_value(const Change *change, const TmPiece *piece, GString *out)
{
    guint way = below(change, 10);
    if (way < 3 && change_number(change, piece->span, out))
        return;
    if (way == 3 && change->mutator->scramble) {
        gsize length = tm_span_length(piece->span);
        append_span(out, piece->span);
        g_string_set_size(out, length + SCRAMBLE_ROOM);
        g_string_truncate(out, change->mutator->scramble((guint8 *)out->str, length, out->len));
        return;
    }
    if (below(change, 4) == 0) {
        append_span(out, piece->span);
        g_string_append(out, piece->separator);
    }
    const TmPiece *other = any_piece(change);
    if (way == 4)
        g_string_append(out, odd_words[below(change, G_N_ELEMENTS(odd_words))]);
    else
        append_span(out, stand_in(change, way == 5 && other->kind == TM_PIECE_VALUE ? other : piece));
}

/* Elements, typed as in the editor */

static gboolean type_word(const Change *change, GString *typed)
{
    g_autoptr(TmCompletion) completion = change->mutator->syntax.complete(typed->str, typed->len);
    if (completion)
        g_string_append(typed, completion->words[below(change, g_strv_length(completion->words))]);
    return completion != NULL;
}

static void type_attribute(const Change *change, GString *typed)
{
    gsize start = typed->len;
    if (!type_word(change, g_string_append_c(typed, ' ')))
        return;
    if (type_word(change, g_string_append(typed, "=\""))) {
        g_string_append_c(typed, '"');
        return;
    }
    /* Free text: what others have for an attribute of that name. */
    g_autoptr(GString) sample = g_string_new(NULL);
    g_string_printf(sample, "<a%s1\"/>", typed->str + start);
    g_autoptr(GArray) pieces = split(change->mutator, sample);
    if (pieces->len > 0)
        append_span(typed, stand_in(change, &g_array_index(pieces, TmPiece, pieces->len - 1)));
    g_string_append_c(typed, '"');
}

/* A new element before this one, or a new attribute in it. */
static void type_at(const Change *change, TmSpan element, GString *out)
{
    gboolean whole = below(change, 2);
    const char *cursor = element.start + (whole ? 0 : strcspn(element.start, " \t\r\n/>"));
    g_autoptr(GString) typed = g_string_new_len(change->text->str, cursor - change->text->str);
    if (!g_utf8_validate_len(typed->str, typed->len, NULL))
        return;
    if (whole)
        type_word(change, g_string_append_c(typed, '<'));
    for (guint count = whole ? below(change, MAX_TYPED_ATTRIBUTES + 1) : 1; count > 0; count--)
        type_attribute(change, typed);
    g_string_append(out, typed->str + (element.start - change->text->str));
    g_string_append(out, whole ? "/>" : "");
    append_span(out, (TmSpan){cursor, element.end});
}

/* Items */

/* Fills `out` with what is to replace the span, which it may widen. */
static void change_item(const Change *change, const TmPiece *piece, TmSpan *span, GString *out)
{
    guint way = below(change, 16);
    if (way < 3) {
        if (*piece->separator && g_str_has_prefix(span->end, piece->separator))
            span->end += strlen(piece->separator);
    } else if (way < 6) {
        append_span(out, stand_in(change, piece));
    } else if (way < 11 && piece->kind == TM_PIECE_ELEMENT && change->mutator->syntax.complete) {
        type_at(change, *span, out);
    } else {
        gboolean before = below(change, 2);
        TmSpan added = stand_in(change, piece);
        append_span(out, before ? added : *span);
        for (guint count = way == 15 ? 1 + below(change, MAX_REPEATS) : 1; count > 0; count--)
            append_span(g_string_append(out, piece->separator), before ? *span : added);
    }
}

gboolean tm_mutator_mutate(const TmMutator *mutator, GString *text, TmRandom *random)
{
    g_autoptr(GArray) pieces = split(mutator, text);
    if (pieces->len == 0)
        return FALSE;
    Change change = {mutator, text, pieces, random};
    const TmPiece *piece = any_piece(&change);
    TmSpan span = piece->span;
    g_autoptr(GString) out = g_string_new(NULL);
    if (piece->kind == TM_PIECE_VALUE)
        change_value(&change, piece, out);
    else
        change_item(&change, piece, &span, out);
    gssize start = span.start - text->str;
    g_string_erase(text, start, (gssize)tm_span_length(span));
    g_string_insert_len(text, start, out->str, (gssize)out->len);
    return TRUE;
}
