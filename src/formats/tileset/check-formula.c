/* The part of rule-reader.h that reads a formula, and checks that it asks only what can be known. */
#include "formats/tileset/rule-reader.h"

#define ASKS(quantity) TM_BIT(TM_QUANTITY_##quantity)
#define OF_A_FEATURE (ASKS(COMPLETED) | ASKS(OPEN) | ASKS(CITIES) | ASKS(VALUE))
#define OF_A_PLACE \
    (ASKS(TILES) | ASKS(NEIGHBORS) | ASKS(FOLLOWERS) | ASKS(OWN) | ASKS(COUNT) | ASKS(AROUND) | ASKS(FIGURES))

static gboolean is_in_scope(TmQuantity quantity, TmFormulaScope scope)
{
    static const guint unknown[TM_SCOPE_VALUE + 1] = {
        [TM_SCOPE_PLACED] = OF_A_FEATURE,
        [TM_SCOPE_END] = OF_A_FEATURE | OF_A_PLACE,
        [TM_SCOPE_TERRAIN] = ASKS(VALUE),
    };
    return !(unknown[scope] & TM_BIT(quantity));
}

gboolean tm_rule_can_ask(const TmXmlElement *element, TmQuantity quantity)
{
    while (element->parent->parent)
        element = element->parent;
    if (tm_xml_is(element, "terrain"))
        return is_in_scope(quantity, TM_SCOPE_TERRAIN);
    const char *when = tm_rule_get(element, "when");
    int occasion = when ? tm_keyword_index(when, tm_occasion_names) : -1;
    return occasion < 0 || is_in_scope(quantity, (TmFormulaScope)occasion);
}

static void check_scope(const TmXmlElement *element, const char *attribute, TmQuantity quantity,
                        TmFormulaScope scope)
{
    const char *word = tm_quantity_names[quantity];
    if (is_in_scope(quantity, scope))
        return;
    if (scope == TM_SCOPE_PLACED)
        tm_xml_error(element, attribute,
                     _("“%s” asks about a feature, but this trigger sees only the tile just placed."), word);
    if (scope == TM_SCOPE_END)
        tm_xml_error(
            element, attribute,
            _("“%s” asks about a feature or a tile, but a trigger at the end of the game has neither."),
            word);
    if (scope == TM_SCOPE_TERRAIN)
        tm_xml_error(element, attribute,
                     _("A terrain’s formula starts the sum, so there is no “value” yet."));
}

static gboolean is_asked_earlier(const TmFormula *formula, const TmFormulaPart *part)
{
    for (const TmFormulaPart *other = formula->parts; other < part; other++)
        if (other->op == TM_OP_QUANTITY && other->quantity == part->quantity && other->name == part->name)
            return TRUE;
    return FALSE;
}

TmFormula *tm_rule_read_formula(const TmDeclarations *declared, const TmXmlElement *element,
                                const char *attribute, TmFormulaScope scope)
{
    const char *text = tm_rule_get(element, attribute);
    text = text ? text : tm_rule_attribute_find(tm_rule_element_find(element->name), attribute)->usual;
    g_autofree char *message = NULL;
    TmFormula *formula = text ? tm_formula_parse(text, &message) : NULL;
    if (message)
        tm_xml_error(element, attribute, _("In %s=\"%s\": %s"), attribute, strlen(text) < 200 ? text : "…",
                     message);
    for (guint i = 0; formula && i < formula->n_parts; i++) {
        const TmFormulaPart *part = &formula->parts[i];
        if (part->op != TM_OP_QUANTITY || is_asked_earlier(formula, part))
            continue;
        check_scope(element, attribute, part->quantity, scope);
        if (part->name)
            tm_rule_check_name(declared, element, attribute, tm_quantity_name_kind(part->quantity),
                               part->name);
    }
    return formula;
}
