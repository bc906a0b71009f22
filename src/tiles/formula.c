/* Working a formula out. */
#include "tiles/formula.h"

void tm_formula_free(TmFormula *formula)
{
    if (!formula)
        return;
    g_free(formula->text);
    g_free(formula->parts);
    g_free(formula);
}

static gint64 divide_down(gint64 a, gint64 b)
{
    return b == 0 ? 0 : a / b - (a % b != 0 && (a < 0) != (b < 0));
}

static gint64 combine(TmOperator op, gint64 a, gint64 b)
{
    switch (op) {
    case TM_OP_ADD:
        return a + b;
    case TM_OP_SUBTRACT:
        return a - b;
    case TM_OP_MULTIPLY:
        return a * b;
    case TM_OP_DIVIDE:
        return divide_down(a, b);
    case TM_OP_EQUAL:
        return a == b;
    case TM_OP_UNEQUAL:
        return a != b;
    case TM_OP_LESS:
        return a < b;
    case TM_OP_AT_MOST:
        return a <= b;
    case TM_OP_MORE:
        return a > b;
    case TM_OP_AT_LEAST:
        return a >= b;
    case TM_OP_MIN:
        return MIN(a, b);
    default:
        return MAX(a, b);
    }
}

int tm_formula_evaluate(const TmFormulaPart *part, TmQuantityFunc measure, gconstpointer data)
{
    if (part->op == TM_OP_NUMBER)
        return part->number;
    if (part->op == TM_OP_QUANTITY)
        return tm_formula_clamp(measure(part, data));

    int first = tm_formula_evaluate(part->operands[0], measure, data);
    switch (part->op) {
    case TM_OP_NOT:
        return !first;
    case TM_OP_AND:
        return first && tm_formula_evaluate(part->operands[1], measure, data);
    case TM_OP_OR:
        return first || tm_formula_evaluate(part->operands[1], measure, data);
    case TM_OP_IF:
        return tm_formula_evaluate(part->operands[first ? 1 : 2], measure, data);
    default:
        return tm_formula_clamp(
            combine(part->op, first, tm_formula_evaluate(part->operands[1], measure, data)));
    }
}
