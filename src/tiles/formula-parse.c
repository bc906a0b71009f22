/* Reading a formula, by recursive descent. */
#include "tiles/formula.h"

#include "base/spelling.h"
#include "tiles/notation.h"

#include <glib/gi18n-lib.h>

#define DEEPEST 32
#define LONGEST_TEXT 2000

/* From the loosest to the tightest. */
typedef enum {
    LEVEL_OR,
    LEVEL_AND,
    LEVEL_NOT,
    LEVEL_COMPARE,
    LEVEL_SUM,
    LEVEL_PRODUCT,
    LEVEL_TERM
} Level;

/* A spelling comes before any that it starts with. */
static const struct {
    const char *spelling;
    TmOperator op;
    Level level;
} operators[] = {
    {"or", TM_OP_OR, LEVEL_OR},           {"and", TM_OP_AND, LEVEL_AND},
    {"==", TM_OP_EQUAL, LEVEL_COMPARE},   {"=", TM_OP_EQUAL, LEVEL_COMPARE},
    {"!=", TM_OP_UNEQUAL, LEVEL_COMPARE}, {"≠", TM_OP_UNEQUAL, LEVEL_COMPARE},
    {"<=", TM_OP_AT_MOST, LEVEL_COMPARE}, {"≤", TM_OP_AT_MOST, LEVEL_COMPARE},
    {"<", TM_OP_LESS, LEVEL_COMPARE},     {">=", TM_OP_AT_LEAST, LEVEL_COMPARE},
    {"≥", TM_OP_AT_LEAST, LEVEL_COMPARE}, {">", TM_OP_MORE, LEVEL_COMPARE},
    {"+", TM_OP_ADD, LEVEL_SUM},          {"-", TM_OP_SUBTRACT, LEVEL_SUM},
    {"−", TM_OP_SUBTRACT, LEVEL_SUM},     {"–", TM_OP_SUBTRACT, LEVEL_SUM},
    {"*", TM_OP_MULTIPLY, LEVEL_PRODUCT}, {"×", TM_OP_MULTIPLY, LEVEL_PRODUCT},
    {"/", TM_OP_DIVIDE, LEVEL_PRODUCT},   {"÷", TM_OP_DIVIDE, LEVEL_PRODUCT},
};

static const struct {
    const char *name;
    TmOperator op;
    guint n_operands;
    const char *example;
} functions[] = {
    {"min", TM_OP_MIN, 2, "min(tiles, 5)"},
    {"max", TM_OP_MAX, 2, "max(tiles, 5)"},
    {"if", TM_OP_IF, 3, "if(completed, 2, 0)"},
};

typedef struct {
    TmSpan rest;
    TmFormulaPart parts[TM_MAX_FORMULA_PARTS];
    guint n_parts;
    guint depth;
    char *message; /* The first mistake */
} Parser;

static const TmFormulaPart *parse_level(Parser *parser, Level level);

G_GNUC_PRINTF(2, 3)
static const TmFormulaPart *fail(Parser *parser, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (!parser->message)
        parser->message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return NULL;
}

static const TmFormulaPart *add_part(Parser *parser, TmFormulaPart part)
{
    if (parser->message || parser->n_parts == TM_MAX_FORMULA_PARTS)
        return fail(parser, _("A formula can have at most %d parts."), TM_MAX_FORMULA_PARTS);
    parser->parts[parser->n_parts] = part;
    return &parser->parts[parser->n_parts++];
}

/* The letters and digits that come next; empty if a sign does. */
static TmSpan peek_word(Parser *parser)
{
    parser->rest = tm_span_trim(parser->rest);
    const char *end = parser->rest.start;
    while (end < parser->rest.end && (g_unichar_isalnum(g_utf8_get_char(end)) || *end == '_'))
        end = g_utf8_next_char(end);
    return (TmSpan){parser->rest.start, end};
}

static gboolean take(Parser *parser, const char *spelling)
{
    TmSpan word = peek_word(parser);
    if (!g_ascii_isalpha(*spelling))
        return tm_span_skip(&parser->rest, spelling);
    if (tm_span_is(word, spelling))
        parser->rest.start = word.end;
    return tm_span_is(word, spelling);
}

/* The word or sign that comes next. */
static char *copy_next(Parser *parser)
{
    TmSpan word = peek_word(parser);
    if (word.start == word.end && word.start < parser->rest.end)
        word.end = g_utf8_next_char(word.start);
    return tm_span_copy(word);
}

static const TmFormulaPart *fail_after_term(Parser *parser)
{
    g_autofree char *next = copy_next(parser);
    if (!*next)
        return fail(parser, _("A “(” is never closed."));
    if (*next == ')')
        return fail(parser, _("There is a “)” with no “(” before it."));
    if (*next == '.' || (*next == ',' && g_ascii_isdigit(parser->rest.start[1])))
        return fail(parser, _("A formula takes only whole numbers. For a half, divide by 2."));
    if (g_unichar_isalnum(g_utf8_get_char(next)) || *next == '(')
        return fail(parser, _("Something such as + or * is missing before “%s”."), next);
    return fail(parser, _("“%s” has no meaning here."), next);
}

static const TmFormulaPart *parse_number(Parser *parser)
{
    int number = 0;
    for (; g_ascii_isdigit(*parser->rest.start); parser->rest.start++) {
        number = 10 * number + g_ascii_digit_value(*parser->rest.start);
        if (number > TM_MAX_FORMULA_VALUE)
            return fail(parser, _("A number in a formula can be at most %d."), TM_MAX_FORMULA_VALUE);
    }
    return add_part(parser, (TmFormulaPart){.op = TM_OP_NUMBER, .number = number});
}

static const TmFormulaPart *parse_function(Parser *parser, guint index)
{
    TmFormulaPart part = {.op = functions[index].op};
    guint count = 0;
    while (count < functions[index].n_operands && !parser->message && take(parser, count ? "," : "("))
        part.operands[count++] = parse_level(parser, LEVEL_OR);
    if (count == functions[index].n_operands && take(parser, ")"))
        return add_part(parser, part);
    if (count > 0 && *parser->rest.start != ',' && *parser->rest.start != ')')
        return fail_after_term(parser);
    return fail(parser, _("“%s” takes %u values in brackets, as in %s."), functions[index].name,
                functions[index].n_operands, functions[index].example);
}

/* The name after the bracket that comes next, in lower case, or NULL. */
static const char *take_name(Parser *parser)
{
    const char *end = take(parser, "(") ? strpbrk(parser->rest.start, "(),") : NULL;
    if (!end)
        return NULL;
    TmSpan span = tm_span_trim((TmSpan){parser->rest.start, end});
    g_autofree char *name = g_ascii_strdown(span.start, (gssize)tm_span_length(span));
    parser->rest.start = end;
    return tm_is_name(name) ? g_intern_string(name) : NULL;
}

static const TmFormulaPart *parse_quantity(Parser *parser, TmQuantity quantity)
{
    const TmQuantityRow *row = &tm_quantities[quantity];
    TmFormulaPart part = {.op = TM_OP_QUANTITY, .quantity = quantity};
    if (quantity < TM_QUANTITY_COUNT)
        return take(parser, "(") ? fail(parser, _("“%s” takes no brackets."), row->name)
                                 : add_part(parser, part);
    part.name = take_name(parser);
    if (quantity < TM_QUANTITY_SUM)
        return part.name && take(parser, ")")
                   ? add_part(parser, part)
                   : fail(parser, _("“%s” needs one name in brackets, as in %s(%s)."), row->name, row->name,
                          row->example);
    if (!part.name || !take(parser, ","))
        return fail(parser, _("“%s” needs a place and a formula in brackets, as in %s(%s)."), row->name,
                    row->name, row->example);
    part.operands[0] = parse_level(parser, LEVEL_OR);
    return take(parser, ")") ? add_part(parser, part) : fail_after_term(parser);
}

static const TmFormulaPart *fail_unknown(Parser *parser, TmSpan span)
{
    g_autofree char *word = tm_span_copy(span);
    const char *nearest = tm_nearest_name(word, tm_quantity_words());
    for (guint i = 0; !nearest && i < G_N_ELEMENTS(functions); i++)
        nearest = tm_nearest_name(word, (const char *const[]){functions[i].name, NULL});
    if (nearest)
        return fail(parser, _("A formula does not know the word “%s”. Did you mean “%s”?"), word, nearest);
    return fail(parser, _("A formula does not know the word “%s”. To count a symbol, write count(%s)."), word,
                word);
}

static const TmFormulaPart *parse_word(Parser *parser)
{
    TmSpan word = peek_word(parser);
    g_autofree char *next = copy_next(parser);
    if (!*next)
        return fail(parser, _("The formula ends where a number or a word should follow."));
    if (word.start == word.end || tm_span_is(word, "and") || tm_span_is(word, "or") ||
        tm_span_is(word, "not"))
        return fail(parser, _("A number or a word is missing before “%s”."), next);
    parser->rest.start = word.end;
    for (guint i = 0; i < G_N_ELEMENTS(functions); i++)
        if (tm_span_is(word, functions[i].name))
            return parse_function(parser, i);
    int quantity = tm_span_is(word, "neighbours") ? TM_QUANTITY_NEIGHBORS
                                                  : tm_span_keyword_index(word, tm_quantity_words());
    return quantity < 0 ? fail_unknown(parser, word) : parse_quantity(parser, (TmQuantity)quantity);
}

static const TmFormulaPart *parse_unsigned_term(Parser *parser)
{
    if (!take(parser, "("))
        return g_ascii_isdigit(*parser->rest.start) ? parse_number(parser) : parse_word(parser);
    const TmFormulaPart *inner = parse_level(parser, LEVEL_OR);
    return take(parser, ")") ? inner : fail_after_term(parser);
}

static const TmFormulaPart *parse_term(Parser *parser)
{
    parser->rest = tm_span_trim(parser->rest);
    gboolean negative = tm_span_take_sign(&parser->rest);
    const TmFormulaPart *term = parse_unsigned_term(parser);
    if (!negative || !term)
        return term;
    if (term->op == TM_OP_NUMBER) {
        parser->parts[term - parser->parts].number *= -1;
        return term;
    }
    const TmFormulaPart *zero = add_part(parser, (TmFormulaPart){.op = TM_OP_NUMBER});
    return add_part(parser, (TmFormulaPart){.op = TM_OP_SUBTRACT, .operands = {zero, term}});
}

static gboolean take_operator(Parser *parser, Level level, TmOperator *op)
{
    for (guint i = 0; i < G_N_ELEMENTS(operators); i++)
        if (operators[i].level == level && take(parser, operators[i].spelling)) {
            *op = operators[i].op;
            return TRUE;
        }
    return FALSE;
}

static const TmFormulaPart *parse_chain(Parser *parser, Level level)
{
    const TmFormulaPart *left = parse_level(parser, level + 1);
    TmOperator op = TM_OP_ADD;
    for (guint count = 0; left && take_operator(parser, level, &op); count++) {
        if (level == LEVEL_COMPARE && count > 0)
            return fail(parser, _("Compare two things at a time, and join the comparisons with “and”."));
        const TmFormulaPart *right = parse_level(parser, level + 1);
        left = add_part(parser, (TmFormulaPart){.op = op, .operands = {left, right}});
    }
    return left;
}

/* Every way back into the parser passes here, so this is where the depth is bounded. */
static const TmFormulaPart *parse_negation(Parser *parser)
{
    if (parser->depth == DEEPEST)
        return fail(parser, _("A formula can be nested at most %d deep."), DEEPEST);
    parser->depth++;
    const TmFormulaPart *part =
        take(parser, "not")
            ? add_part(parser, (TmFormulaPart){.op = TM_OP_NOT, .operands = {parse_negation(parser)}})
            : parse_level(parser, LEVEL_COMPARE);
    parser->depth--;
    return part;
}

static const TmFormulaPart *parse_level(Parser *parser, Level level)
{
    if (level == LEVEL_TERM)
        return parse_term(parser);
    return level == LEVEL_NOT ? parse_negation(parser) : parse_chain(parser, level);
}

static TmFormula *keep(const Parser *parser, const TmFormulaPart *root, const char *text)
{
    TmFormula *formula = g_new(TmFormula, 1);
    TmFormulaPart *parts = g_memdup2(parser->parts, parser->n_parts * sizeof *parts);
    for (guint i = 0; i < parser->n_parts; i++)
        for (guint j = 0; j < G_N_ELEMENTS(parts[i].operands) && parts[i].operands[j]; j++)
            parts[i].operands[j] = parts + (parts[i].operands[j] - parser->parts);
    *formula = (TmFormula){g_strdup(text), parts + (root - parser->parts), parser->n_parts, parts};
    return formula;
}

static const TmFormulaPart *parse_whole(Parser *parser)
{
    if (tm_span_length(parser->rest) > LONGEST_TEXT)
        return fail(parser, _("A formula can be at most %d letters long."), LONGEST_TEXT);
    if (tm_span_length(tm_span_trim(parser->rest)) == 0)
        return fail(parser, _("The formula is empty."));
    const TmFormulaPart *root = parse_level(parser, LEVEL_OR);
    return tm_span_length(tm_span_trim(parser->rest)) > 0 ? fail_after_term(parser) : root;
}

TmFormula *tm_formula_parse(const char *text, char **message)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    Parser parser = {.rest = tm_span_of(valid)};
    const TmFormulaPart *root = parse_whole(&parser);
    if (!parser.message)
        return keep(&parser, root, valid);
    if (message)
        *message = g_steal_pointer(&parser.message);
    g_free(parser.message);
    return NULL;
}
