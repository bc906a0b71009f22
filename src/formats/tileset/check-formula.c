/* The part of rule-reader.h that reads a formula, and checks that it asks only what can be known. */
#include "formats/tileset/rule-reader.h"

#define ASKS(quantity) TM_BIT(TM_QUANTITY_##quantity)
#define OF_A_FEATURE (ASKS(COMPLETED) | ASKS(OPEN) | ASKS(CITIES) | ASKS(VALUE))
#define OF_A_PLACE \
    (ASKS(TILES) | ASKS(NEIGHBORS) | ASKS(FOLLOWERS) | ASKS(OWN) | ASKS(COUNT) | ASKS(AROUND) | ASKS(FIGURES))

static void check_scope(const TmXmlElement *element, const char *attribute, TmQuantity quantity,
                        TmFormulaScope scope)
{
    const char *word = tm_quantity_names[quantity];
    if (scope == TM_SCOPE_PLACED && TM_BIT(quantity) & OF_A_FEATURE)
        tm_xml_error(element, attribute,
                     _("“%s” asks about a feature, but this trigger sees only the tile just placed."), word);
    if (scope == TM_SCOPE_END && TM_BIT(quantity) & (OF_A_FEATURE | OF_A_PLACE))
        tm_xml_error(
            element, attribute,
            _("“%s” asks about a feature or a tile, but a trigger at the end of the game has neither."),
            word);
    if (scope == TM_SCOPE_TERRAIN && quantity == TM_QUANTITY_VALUE)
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
