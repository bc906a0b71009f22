#include "words/formula-words.h"

#include "words/declared-names.h"
#include "words/selection-words.h"

static const char *const operators[] = {
    [TM_OP_ADD] = N_("{1} plus {2}"),
    [TM_OP_SUBTRACT] = N_("{1} minus {2}"),
    [TM_OP_MULTIPLY] = N_("{1} times {2}"),
    [TM_OP_DIVIDE] = N_("{1} divided by {2}"),
    [TM_OP_EQUAL] = N_("{1} is {2}"),
    [TM_OP_UNEQUAL] = N_("{1} is not {2}"),
    [TM_OP_LESS] = N_("{1} is less than {2}"),
    [TM_OP_AT_MOST] = N_("{1} is at most {2}"),
    [TM_OP_MORE] = N_("{1} is more than {2}"),
    [TM_OP_AT_LEAST] = N_("{1} is at least {2}"),
    [TM_OP_AND] = N_("{1} and {2}"),
    [TM_OP_OR] = N_("{1} or {2}"),
    [TM_OP_NOT] = N_("it is not so that {1}"),
    [TM_OP_MIN] = N_("the lesser of {1} and {2}"),
    [TM_OP_MAX] = N_("the greater of {1} and {2}"),
    [TM_OP_IF] = N_("{2} if {1}, and otherwise {3}"),
};

typedef char *(*Describer)(const TmTileSet *set, const TmFormulaPart *part);

static char *as_number(const TmTileSet *set, const TmFormulaPart *part);
static char *as_condition(const TmTileSet *set, const TmFormulaPart *part);

static char *name_of(const TmTileSet *set, const TmFormulaPart *part, gboolean several)
{
    TmNameKind kind = tm_quantities[part->quantity].names;
    if (kind == TM_NAME_PLACE)
        return tm_place_describe_things(set, part->place, several);
    if (kind == TM_NAME_TERRAIN)
        return tm_terrains_describe(set, TM_NAMES(part->name));
    return g_strdup(tm_declared_name_of(set, kind, part->name, several));
}

static char *say_quantity(const TmTileSet *set, const TmFormulaPart *part, const char *words)
{
    g_autoptr(GString) text = g_string_new(_(words));
    gboolean several = strstr(text->str, "{nouns}") != NULL;
    g_autofree char *name = part->name ? name_of(set, part, several) : NULL;
    g_autofree char *inner = part->operands[0] ? as_number(set, part->operands[0]) : NULL;
    if (inner)
        g_string_replace(text, "{1}", inner, 1);
    if (name)
        g_string_replace(text, several ? "{nouns}" : "{noun}", name, 1);
    return g_strdup(text->str);
}

static const TmDeclaredOption *find_option(const TmTileSet *set, const TmFormulaPart *part)
{
    gboolean is_option = part->op == TM_OP_QUANTITY && part->quantity == TM_QUANTITY_OPTION;
    for (guint i = 0; set && is_option && i < set->declared->options->len; i++)
        if (((const TmDeclaredOption *)set->declared->options->pdata[i])->id == part->name)
            return set->declared->options->pdata[i];
    return NULL;
}

static char *say_option(const TmTileSet *set, const TmFormulaPart *part)
{
    const TmDeclaredOption *option = find_option(set, part);
    if (option && !option->choices)
        return g_strdup_printf(_("the option “%1$s” (usually %2$d)"), option->title, option->value);
    return g_strdup_printf(_("the option “%s”"), option ? option->title : part->name);
}

static gboolean is_yes_or_no(const TmFormulaPart *part)
{
    return part->op == TM_OP_QUANTITY && !tm_quantities[part->quantity].number &&
           tm_quantities[part->quantity].holds;
}

/* Whether it is always 0 or 1. */
static gboolean is_test(const TmFormulaPart *part)
{
    return (part->op >= TM_OP_EQUAL && part->op <= TM_OP_NOT) || is_yes_or_no(part);
}

static gboolean is_countable(const TmFormulaPart *part)
{
    return part->op == TM_OP_QUANTITY && tm_quantities[part->quantity].each;
}

static gboolean is_number(const TmFormulaPart *part, int number)
{
    return part->op == TM_OP_NUMBER && part->number == number;
}

static gboolean is_total(const TmFormulaPart *part)
{
    return part->op == TM_OP_QUANTITY && part->quantity == TM_QUANTITY_SUM;
}

/* A total of a test or a count. */
static gboolean is_tally(const TmFormulaPart *part)
{
    return is_total(part) && (is_test(part->operands[0]) || is_countable(part->operands[0]));
}

static gboolean is_own_tiles(const TmClause *clause)
{
    return clause->kind == TM_CLAUSE_SELECT && clause->title == clause->id && clause->what == TM_THING_TILE &&
           clause->from.kind == TM_PLACE_FEATURE && !clause->of.kind && !clause->on && !clause->symbol &&
           !clause->whose && !clause->figures && !clause->where;
}

/* "on or around it", for a total of a symbol over tiles that so few words can name; else NULL. */
static const char *find_whereabouts(const TmFormulaPart *part)
{
    if (!is_total(part) || part->operands[0]->op != TM_OP_QUANTITY ||
        part->operands[0]->quantity != TM_QUANTITY_COUNT)
        return NULL;
    if (part->place.clause)
        return is_own_tiles(part->place.clause) ? _("on its tiles") : NULL;
    return part->place.kind > TM_PLACE_IT && tm_place_holds(part->place) == TM_THING_TILE
               ? _(tm_places[part->place.kind].label)
               : NULL;
}

/* "hives on or around it" */
static char *say_symbols(const TmTileSet *set, const TmFormulaPart *total, gboolean several)
{
    g_autofree char *noun = name_of(set, total->operands[0], several);
    return g_strjoin(" ", noun, find_whereabouts(total), NULL);
}

static gboolean is_sum(const TmFormulaPart *part)
{
    return part->op == TM_OP_ADD || part->op == TM_OP_SUBTRACT;
}

/* "…, but at most 5" */
static gboolean is_capped(const TmFormulaPart *part)
{
    return part->op == TM_OP_MIN && part->operands[1]->op == TM_OP_NUMBER;
}

/* "tile around it where it shows a road", for a total of a test or a count. */
static char *say_those(const TmTileSet *set, const TmFormulaPart *total, gboolean several)
{
    if (find_whereabouts(total))
        return say_symbols(set, total, several);
    return tm_words_fill(_("{1} where {2}"), name_of(set, total, several),
                         as_condition(set, total->operands[0]), NULL);
}

/* Whether a total is simply how many of those there are. */
static gboolean counts_those(const TmFormulaPart *part)
{
    return is_total(part) && (is_test(part->operands[0]) || find_whereabouts(part));
}

/* Takes over the words. */
static char *bracket_if(gboolean needed, char *words)
{
    return needed ? tm_words_fill("({1})", words, NULL, NULL) : words;
}

static char *as_operand(const TmTileSet *set, const TmFormulaPart *part)
{
    return bracket_if(part->op > TM_OP_QUANTITY || is_yes_or_no(part) ||
                          (part->operands[0] && !counts_those(part)),
                      as_number(set, part));
}

/* Of a product with a test, the factor that is the test; else -1. */
static int find_test(const TmFormulaPart *part)
{
    return part->op != TM_OP_MULTIPLY   ? -1
           : is_test(part->operands[1]) ? 1
           : is_test(part->operands[0]) ? 0
                                        : -1;
}

/* Whether it reads as "… if …". */
static gboolean is_conditional(const TmFormulaPart *part)
{
    return is_test(part) || find_test(part) >= 0 || part->op == TM_OP_IF;
}

static char *say_if(const TmTileSet *set, char *amount, const TmFormulaPart *test)
{
    return tm_words_fill(_("{1} if {2}"), amount, as_condition(set, test), NULL);
}

/* Terms follow one another, parted by commas once any has a condition. */
static char *say_sum(const TmTileSet *set, const TmFormulaPart *part, Describer describe)
{
    const TmFormulaPart *left = part->operands[0];
    const TmFormulaPart *right = part->operands[1];
    char *second =
        bracket_if((is_sum(right) && part->op == TM_OP_SUBTRACT) || is_capped(right), describe(set, right));
    if (is_number(left, 0) && part->op == TM_OP_SUBTRACT)
        return tm_words_fill(_("minus {1}"), second, NULL, NULL);
    char *first = describe(set, left);
    if (is_conditional(right) || is_conditional(left) || strchr(first, ','))
        first = tm_words_fill(left->op == TM_OP_IF ? "{1};" : "{1},", first, NULL, NULL);
    return tm_words_fill(_(operators[part->op]), first, second, NULL);
}

static char *say_choice(const TmTileSet *set, const TmFormulaPart *part, Describer describe)
{
    const TmFormulaPart *const *operands = part->operands;
    char *first = bracket_if(is_conditional(operands[1]), describe(set, operands[1]));
    if (is_number(operands[2], 0))
        return say_if(set, first, operands[0]);
    return tm_words_fill(_(operators[TM_OP_IF]), as_condition(set, operands[0]), first,
                         describe(set, operands[2]));
}

static char *say_conditional(const TmTileSet *set, const TmFormulaPart *part, Describer describe)
{
    int test = find_test(part);
    if (part->op == TM_OP_IF)
        return say_choice(set, part, describe);
    if (test < 0)
        return say_if(set, g_strdup("1"), part);
    const TmFormulaPart *amount = part->operands[!test];
    return say_if(set, bracket_if(is_conditional(amount), describe(set, amount)), part->operands[test]);
}

static char *as_number(const TmTileSet *set, const TmFormulaPart *part)
{
    if (part->op == TM_OP_NUMBER)
        return tm_number_format(part->number);
    if (is_conditional(part))
        return say_conditional(set, part, as_number);
    if (counts_those(part))
        return tm_words_fill(_("the number of {1}"), say_those(set, part, TRUE), NULL, NULL);
    if (part->op == TM_OP_QUANTITY)
        return part->quantity == TM_QUANTITY_OPTION
                   ? say_option(set, part)
                   : say_quantity(set, part, tm_quantities[part->quantity].number);
    if (is_sum(part))
        return say_sum(set, part, as_number);
    if (part->op == TM_OP_MULTIPLY && part->operands[1]->op == TM_OP_NUMBER)
        return tm_words_fill(_(operators[part->op]), as_number(set, part->operands[1]),
                             bracket_if(is_sum(part->operands[0]) || is_capped(part->operands[0]),
                                        as_number(set, part->operands[0])),
                             NULL);
    if (is_capped(part))
        return tm_words_fill(_("{1}, but at most {2}"), as_number(set, part->operands[0]),
                             as_number(set, part->operands[1]), NULL);
    return tm_words_fill(_(operators[part->op]), as_operand(set, part->operands[0]),
                         as_operand(set, part->operands[1]), NULL);
}

static char *say_test(const TmTileSet *set, const TmFormulaPart *part, gboolean holds);

/* An option with keywords is compared with one of them, and a count with 0 is there or not. */
static char *say_comparison(const TmTileSet *set, const TmFormulaPart *part, gboolean holds)
{
    static const TmOperator opposites[] = {TM_OP_UNEQUAL, TM_OP_EQUAL,   TM_OP_AT_LEAST,
                                           TM_OP_MORE,    TM_OP_AT_MOST, TM_OP_LESS};
    static const TmOperator mirrors[] = {TM_OP_EQUAL,    TM_OP_UNEQUAL, TM_OP_MORE,
                                         TM_OP_AT_LEAST, TM_OP_LESS,    TM_OP_AT_MOST};
    gboolean is_mirrored = part->operands[0]->op == TM_OP_NUMBER;
    const TmFormulaPart *left = part->operands[is_mirrored];
    const TmFormulaPart *right = part->operands[!is_mirrored];
    TmOperator op = holds ? part->op : opposites[part->op - TM_OP_EQUAL];
    op = is_mirrored ? mirrors[op - TM_OP_EQUAL] : op;
    gboolean is_some = is_number(right, op == TM_OP_AT_LEAST) && (op == TM_OP_UNEQUAL || op >= TM_OP_MORE);
    gboolean is_none =
        is_number(right, op == TM_OP_LESS) && (op == TM_OP_EQUAL || op == TM_OP_LESS || op == TM_OP_AT_MOST);
    if ((is_some || is_none) &&
        (is_test(left) || (is_countable(left) && tm_quantities[left->quantity].holds)))
        return say_test(set, left, is_some);
    const TmDeclaredOption *option = find_option(set, left);
    gboolean is_keyword = option && option->choices && op <= TM_OP_UNEQUAL && right->op == TM_OP_NUMBER &&
                          (guint)right->number < g_strv_length(option->choices);
    return tm_words_fill(_(operators[op]), bracket_if(is_conditional(left), as_number(set, left)),
                         is_keyword ? g_strdup_printf(_("“%s”"), option->choices[right->number])
                                    : bracket_if(is_conditional(right), as_number(set, right)),
                         NULL);
}

/* "And" or "or", as it reads once every "not" has been carried inwards; else TM_OP_NUMBER. */
static TmOperator find_junction(const TmFormulaPart *part, gboolean holds)
{
    if (part->op == TM_OP_NOT)
        return find_junction(part->operands[0], !holds);
    if (part->op != TM_OP_AND && part->op != TM_OP_OR)
        return TM_OP_NUMBER;
    return (part->op == TM_OP_AND) == holds ? TM_OP_AND : TM_OP_OR;
}

static char *say_junction(const TmTileSet *set, const TmFormulaPart *part, gboolean holds)
{
    TmOperator op = find_junction(part, holds);
    char *words[2];
    gboolean is_mixed = FALSE;
    for (guint i = 0; i < 2; i++) {
        TmOperator inner = find_junction(part->operands[i], holds);
        words[i] = say_test(set, part->operands[i], holds);
        if (inner == TM_OP_OR && op == TM_OP_AND)
            words[i] = tm_words_fill(_("either {1}"), words[i], NULL, NULL);
        is_mixed |= inner != TM_OP_NUMBER && inner != op;
    }
    return tm_words_fill(_(operators[op]), is_mixed ? tm_words_fill("{1},", words[0], NULL, NULL) : words[0],
                         words[1], NULL);
}

static gboolean asks(const TmFormulaPart *part, TmQuantity quantity, const char *name)
{
    return part->op == TM_OP_QUANTITY && part->quantity == quantity && part->name == name;
}

/* "tokens(x) and tokens(x) = most(x)" */
static gboolean is_lead(const TmFormulaPart *part)
{
    if (part->op != TM_OP_AND || part->operands[1]->op != TM_OP_EQUAL)
        return FALSE;
    const char *token = part->operands[0]->name;
    return asks(part->operands[0], TM_QUANTITY_TOKENS, token) &&
           asks(part->operands[1]->operands[0], TM_QUANTITY_TOKENS, token) &&
           asks(part->operands[1]->operands[1], TM_QUANTITY_MOST, token);
}

/* That it holds, or that it does not. */
static char *say_test(const TmTileSet *set, const TmFormulaPart *part, gboolean holds)
{
    const TmQuantityRow *row = part->op == TM_OP_QUANTITY ? &tm_quantities[part->quantity] : NULL;
    if (part->op == TM_OP_NOT)
        return say_test(set, part->operands[0], !holds);
    if (holds && is_lead(part))
        return say_quantity(set, part->operands[0],
                            N_("the player has the most {nouns} (a tie counts, unless nobody has any)"));
    if (row && (holds ? row->holds : row->fails))
        return say_quantity(set, part, holds ? row->holds : row->fails);
    if (is_tally(part))
        return !part->place.clause && part->place.kind <= TM_PLACE_NEW_TILE && !find_whereabouts(part)
                   ? tm_words_fill("{1}, {2}", g_strdup(_(tm_places[part->place.kind].label)),
                                   say_test(set, part->operands[0], holds), NULL)
                   : tm_words_fill(holds ? _("there is at least one {1}") : _("there is no {1}"),
                                   say_those(set, part, FALSE), NULL, NULL);
    if (row && is_yes_or_no(part))
        return tm_words_fill(_(operators[TM_OP_NOT]), say_quantity(set, part, row->holds), NULL, NULL);
    if (!is_test(part))
        return tm_words_fill(_(operators[holds ? TM_OP_UNEQUAL : TM_OP_EQUAL]),
                             bracket_if(is_conditional(part), as_number(set, part)), g_strdup("0"), NULL);
    return (part->op < TM_OP_AND ? say_comparison : say_junction)(set, part, holds);
}

static char *as_condition(const TmTileSet *set, const TmFormulaPart *part)
{
    return say_test(set, part, TRUE);
}

/* Whether it can follow "for each". */
static gboolean has_each(const TmFormulaPart *part)
{
    return is_countable(part) || is_tally(part);
}

static char *say_rate(const TmTileSet *set, char *rate, const TmFormulaPart *things)
{
    const TmFormulaPart *inner = things->operands[0];
    if (inner && !counts_those(things))
        return tm_words_fill(_("{1}, for every {2}"), say_rate(set, rate, inner), name_of(set, things, FALSE),
                             NULL);
    return tm_words_fill(_("{1} for each {2}"), rate,
                         inner ? say_those(set, things, FALSE)
                               : say_quantity(set, things, tm_quantities[things->quantity].each),
                         NULL);
}

static char *as_amount(const TmTileSet *set, const TmFormulaPart *part)
{
    const TmFormulaPart *const *operands = part->operands;
    if (has_each(part))
        return say_rate(set, g_strdup("1"), part);
    if (is_conditional(part))
        return say_conditional(set, part, as_amount);
    if (part->op == TM_OP_MULTIPLY && has_each(operands[0]) != has_each(operands[1]))
        return say_rate(set, as_operand(set, operands[has_each(operands[0])]),
                        operands[has_each(operands[1])]);
    if (is_capped(part))
        return tm_words_fill(_("{1}, but at most {2}"), as_amount(set, operands[0]),
                             as_number(set, operands[1]), NULL);
    return is_sum(part) ? say_sum(set, part, as_amount) : as_number(set, part);
}

char *tm_formula_describe_points(const TmTileSet *set, const TmFormula *formula)
{
    const TmFormulaPart *part = formula->root;
    const TmFormulaPart *things = part;
    int rate = 1;
    for (guint i = 0; part->op == TM_OP_MULTIPLY && i < 2; i++) {
        if (part->operands[i]->op == TM_OP_NUMBER) {
            rate = part->operands[i]->number;
            things = part->operands[1 - i];
        }
    }
    if (!has_each(things) || rate < 0)
        return as_amount(set, part);
    return say_rate(
        set, g_strdup_printf(C_("count", "%1$d %2$s"), rate, rate == 1 ? _("point") : _("points")), things);
}

char *tm_formula_describe_amount(const TmTileSet *set, const TmFormula *formula)
{
    return as_amount(set, formula->root);
}

char *tm_formula_describe_number(const TmTileSet *set, const TmFormula *formula)
{
    return as_number(set, formula->root);
}

char *tm_formula_describe_condition(const TmTileSet *set, const TmFormula *formula)
{
    return as_condition(set, formula->root);
}

char *tm_formula_describe_things(const TmTileSet *set, const TmFormula *formula, const char *one,
                                 const char *several)
{
    const TmFormulaPart *part = formula->root;
    if (part->op == TM_OP_NUMBER)
        return g_strdup_printf(C_("count", "%1$d %2$s"), ABS(part->number),
                               ABS(part->number) == 1 ? one : several);
    if (is_countable(part) && part->quantity == TM_QUANTITY_COUNT &&
        g_str_equal(tm_declared_name(set, part->name, FALSE), one))
        return tm_words_fill(_("all of its {1}"), g_strdup(several), NULL, NULL);
    if (has_each(part))
        return say_rate(set, g_strdup_printf(C_("count", "%1$d %2$s"), 1, one), part);
    return tm_words_fill(_("as many {1} as {2}"), g_strdup(several), as_number(set, part), NULL);
}
