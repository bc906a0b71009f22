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

/* NULL unless it, or one of its factors, has a minus sign. Changed parts are added to `loss`. */
static const TmFormulaPart *drop_minus(const TmFormulaPart *part, TmFormula *loss)
{
    TmFormulaPart changed = *part;
    const TmFormulaPart *factor = NULL;
    if (part->op == TM_OP_SUBTRACT && part->operands[0]->op == TM_OP_NUMBER && part->operands[0]->number == 0)
        return part->operands[1];
    for (guint i = 0; part->op == TM_OP_MULTIPLY && i < 2 && !factor; i++) {
        factor = drop_minus(part->operands[i], loss);
        changed.operands[i] = factor ? factor : part->operands[i];
    }
    if (!factor && (part->op != TM_OP_NUMBER || part->number >= 0))
        return NULL;
    changed.number = -part->number;
    loss->parts[loss->n_parts] = changed;
    return &loss->parts[loss->n_parts++];
}

TmFormula *tm_formula_loss(const TmFormula *formula)
{
    if (!formula)
        return NULL;
    g_autoptr(TmFormula) loss = g_new0(TmFormula, 1);
    loss->parts = g_new(TmFormulaPart, formula->n_parts);
    loss->root = drop_minus(formula->root, loss);
    return loss->root ? g_steal_pointer(&loss) : NULL;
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
