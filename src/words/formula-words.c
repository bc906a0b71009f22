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

static gboolean is_test(const TmFormulaPart *part)
{
    return part->op >= TM_OP_EQUAL && part->op <= TM_OP_NOT;
}

static gboolean is_yes_or_no(const TmFormulaPart *part)
{
    return part->op == TM_OP_QUANTITY && !tm_quantities[part->quantity].number &&
           tm_quantities[part->quantity].holds;
}

/* Takes over the words. */
static char *bracket_if(gboolean needed, char *words)
{
    return needed ? tm_words_fill("({1})", words, NULL, NULL) : words;
}

static char *as_operand(const TmTileSet *set, const TmFormulaPart *part)
{
    gboolean is_long = part->op == TM_OP_QUANTITY && (part->operands[0] || is_yes_or_no(part));
    return bracket_if(part->op > TM_OP_QUANTITY || is_long, as_number(set, part));
}

static char *say_choice(const TmTileSet *set, const TmFormulaPart *part, Describer describe)
{
    return tm_words_fill(_(operators[TM_OP_IF]), as_condition(set, part->operands[0]),
                         bracket_if(part->operands[1]->op == TM_OP_IF, describe(set, part->operands[1])),
                         describe(set, part->operands[2]));
}

static char *as_number(const TmTileSet *set, const TmFormulaPart *part)
{
    if (part->op == TM_OP_NUMBER)
        return tm_number_format(part->number);
    if (part->op == TM_OP_QUANTITY && !is_yes_or_no(part))
        return part->quantity == TM_QUANTITY_OPTION
                   ? say_option(set, part)
                   : say_quantity(set, part, tm_quantities[part->quantity].number);
    if (part->op == TM_OP_IF)
        return say_choice(set, part, as_number);
    if (is_test(part) || is_yes_or_no(part))
        return tm_words_fill(_("1 if {1}"), as_condition(set, part), NULL, NULL);
    return tm_words_fill(_(operators[part->op]), as_operand(set, part->operands[0]),
                         as_operand(set, part->operands[1]), NULL);
}

/* An option with keywords is compared with one of them. */
static char *say_comparison(const TmTileSet *set, const TmFormulaPart *part)
{
    const TmDeclaredOption *option = find_option(set, part->operands[0]);
    const TmFormulaPart *right = part->operands[1];
    gboolean is_keyword = option && option->choices && part->op <= TM_OP_UNEQUAL &&
                          right->op == TM_OP_NUMBER && (guint)right->number < g_strv_length(option->choices);
    return tm_words_fill(_(operators[part->op]), as_operand(set, part->operands[0]),
                         is_keyword ? g_strdup_printf(_("“%s”"), option->choices[right->number])
                                    : as_operand(set, right),
                         NULL);
}

static char *as_clause(const TmTileSet *set, const TmFormulaPart *part, TmOperator within)
{
    return bracket_if((part->op == TM_OP_AND || part->op == TM_OP_OR) && part->op != within,
                      as_condition(set, part));
}

static char *as_condition(const TmTileSet *set, const TmFormulaPart *part)
{
    const TmFormulaPart *first = part->operands[0];
    if (part->op == TM_OP_QUANTITY && tm_quantities[part->quantity].holds)
        return say_quantity(set, part, tm_quantities[part->quantity].holds);
    if (part->op == TM_OP_NOT && first->op == TM_OP_QUANTITY && tm_quantities[first->quantity].fails)
        return say_quantity(set, first, tm_quantities[first->quantity].fails);
    if (!is_test(part))
        return tm_words_fill(_(operators[TM_OP_UNEQUAL]), as_operand(set, part), g_strdup("0"), NULL);
    if (part->op < TM_OP_AND)
        return say_comparison(set, part);
    return tm_words_fill(_(operators[part->op]), as_clause(set, first, part->op),
                         part->op == TM_OP_NOT ? NULL : as_clause(set, part->operands[1], part->op), NULL);
}

static gboolean is_countable(const TmFormulaPart *part)
{
    return part->op == TM_OP_QUANTITY && tm_quantities[part->quantity].each;
}

static char *say_rate(const TmTileSet *set, char *rate, const TmFormulaPart *things)
{
    return tm_words_fill(_("{1} for each {2}"), rate,
                         say_quantity(set, things, tm_quantities[things->quantity].each), NULL);
}

static char *as_amount(const TmTileSet *set, const TmFormulaPart *part)
{
    const TmFormulaPart *const *operands = part->operands;
    if (is_countable(part))
        return say_rate(set, g_strdup("1"), part);
    if (part->op == TM_OP_MULTIPLY && is_countable(operands[0]) != is_countable(operands[1]))
        return say_rate(set, as_operand(set, operands[is_countable(operands[0])]),
                        operands[is_countable(operands[1])]);
    if (part->op == TM_OP_IF)
        return say_choice(set, part, as_amount);
    if (part->op != TM_OP_ADD && part->op != TM_OP_SUBTRACT)
        return as_number(set, part);
    gboolean right_is_sum = operands[1]->op == TM_OP_ADD || operands[1]->op == TM_OP_SUBTRACT;
    return tm_words_fill(
        _(operators[part->op]), bracket_if(operands[0]->op == TM_OP_IF, as_amount(set, operands[0])),
        bracket_if(right_is_sum || operands[1]->op == TM_OP_IF, as_amount(set, operands[1])), NULL);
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
    if (!is_countable(things) || rate < 0)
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
    if (is_countable(part))
        return say_rate(set, g_strdup_printf(C_("count", "%1$d %2$s"), 1, one), part);
    return tm_words_fill(_("as many {1} as {2}"), g_strdup(several), as_number(set, part), NULL);
}
