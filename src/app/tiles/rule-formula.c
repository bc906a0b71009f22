/* The choices that a formula's blank opens: its text, the operators, and the pieces to add. */
#include "app/tiles/rule-form-private.h"
#include "formats/tileset/rule-names.h"
#include "formats/tileset/symbol-reach.h"
#include "words/declared-names.h"

#define FORMULA_WIDTH 440

/* Each wraps the formula so far. One with no sign shows its label. */
static const struct {
    const char *sign, *label, *before, *after;
} operators[] = {
    {NULL, N_("Not"), "not (", ")"},
    {"+", N_("Plus"), "", " + 1"},
    {"−", N_("Minus"), "", " - 1"},
    {"×", N_("Times"), "2 * (", ")"},
    {"÷", N_("Divided by, rounding down"), "(", ") / 2"},
    {"±", N_("A loss in place of a gain"), "-(", ")"},
    {"=", N_("Equals"), "", " = 1"},
    {"≥", N_("Is at least"), "", " >= 2"},
    {"≤", N_("Is at most"), "", " <= 1"},
    {"min", N_("The smaller of two"), "min(", ", 1)"},
    {"max", N_("The larger of two"), "max(", ", 1)"},
    {"if", N_("One or the other, by a test"), "if(", ", 2, 0)"},
};

/* These wait for the piece that follows, so that the formula is never half written. */
static const struct {
    const char *word, *label, *heading;
} junctions[] = {
    {"and", N_("And"), N_("And What Else Must Hold?")},
    {"or", N_("Or"), N_("Or What May Hold Instead?")},
};

typedef struct {
    TmRuleForm *owner;
    TmForm *form;
    TmField field;
    const char *formula; /* So far, or NULL */
} Offer;

/* Unless the user has said how: a number becomes so much for each, tests must all hold, and amounts add up.
 */
static char *join_piece(const Offer *offer, const char *piece)
{
    const char *formula = offer->formula;
    if (formula && offer->owner->picking.junction >= 0)
        return g_strjoin(" ", formula, junctions[offer->owner->picking.junction].word, piece, NULL);
    if (!formula || g_str_equal(formula, "1"))
        return g_strdup(piece);
    const char *last = formula + strlen(formula) - 1;
    gboolean awaits = strchr("+-*/=<>(,", *last) || g_str_has_suffix(formula, " and") ||
                      g_str_has_suffix(formula, " or") || g_str_has_suffix(formula, "not");
    gboolean is_number = g_ascii_string_to_signed(formula, 10, G_MININT, G_MAXINT, NULL, NULL);
    return g_strconcat(formula,
                       awaits                                  ? " "
                       : is_number                             ? " * "
                       : tm_rule_is_test(offer->field.subject) ? " and "
                                                               : " + ",
                       piece, NULL);
}

static TmField field_for(const Offer *offer, TmRuleCommand command, const char *title, const char *words)
{
    return (TmField){.title = title,
                     .words = words,
                     .subject = offer->field.subject,
                     .index = offer->field.index,
                     .command = (int)command};
}

static void offer_piece(const Offer *offer, const char *title, const char *piece)
{
    g_autofree char *joined = join_piece(offer, piece);
    tm_form_item(offer->form, piece, field_for(offer, TM_RULE_SET, title, joined), TRUE);
}

static void offer_names(const Offer *offer, const TmQuantityRow *quantity)
{
    const TmTileSet *set = tm_rule_form_set(offer->owner);
    const char *inner = strchr(quantity->example, ',');
    g_autofree const char **names = tm_rule_names(set->declared, quantity->names);
    for (const char **name = names; *name; name++) {
        g_autofree char *piece = g_strdup_printf("%s(%s%s)", quantity->name, *name, inner ? inner : "");
        g_autofree char *title = quantity->names == TM_NAME_PLACE
                                     ? tm_rule_place_words(set, offer->field.subject, *name)
                                     : g_strdup(tm_declared_name_of(set, quantity->names, *name, FALSE));
        tm_form_heading(offer->form, tm_rule_name_heading(set, quantity->names, *name));
        offer_piece(offer, title, piece);
    }
}

/* A quantity is also found by the set's own things that it can ask about. */
static void offer_list(const Offer *offer, const TmQuantityRow *row)
{
    g_autofree char *title = g_strconcat(_(row->help), " ›", NULL);
    g_autoptr(GString) things = g_string_new(NULL);
    TM_FOREACH_CLAUSE (clause, tm_rule_form_set(offer->owner)->declared->all)
        if (tm_name_kind_takes(row->names, clause->kind))
            g_string_append_printf(things, "%s %s ", clause->id, clause->title);
    TmField field = field_for(offer, TM_RULE_LIST, title, row->name);
    field.keywords = things->str;
    tm_form_item(offer->form, row->name, field, TRUE);
}

/* The set's own symbols, by where they lie. */
static void offer_symbols(const Offer *offer, const TmXmlElement *element)
{
    const TmTileSet *set = tm_rule_form_set(offer->owner);
    const TmClause *clause = tm_rule_clause(set->declared, element);
    const TmRuleAttribute *row = offer->field.subject;
    if (!clause || !tm_rule_can_ask(clause, TM_QUANTITY_COUNT))
        return;
    TM_FOREACH_CLAUSE (symbol, set->declared->symbols) {
        g_autofree char *on_tile = tm_count_on_tile_formula(clause, row->name, symbol->id);
        g_autofree char *nearby = g_strdup_printf("sum(nearby, count(%s))", symbol->id);
        const char *nouns = tm_declared_name_of(set, TM_NAME_SYMBOL, symbol->id, TRUE);
        /* Translators: %s is a symbol in the plural, such as "hives". */
        g_autofree char *here = g_strdup_printf(
            g_str_has_prefix(on_tile, "sum(tile,") ? _("The %s on this tile") : _("The %s on its tiles"),
            nouns);
        g_autofree char *about = g_strdup_printf(_("The %s on or around it"), nouns);
        g_autofree char *own = g_strdup_printf(_("The %s on it"), nouns);
        g_autofree char *count = g_strdup_printf("count(%s)", symbol->id);
        tm_form_heading(offer->form, _("Your Symbols"));
        offer_piece(offer, own, count);
        offer_piece(offer, here, on_tile);
        offer_piece(offer, about, nearby);
    }
}

static const char *const quantity_headings[] = {N_("The Feature or Tile"), N_("The Players and the Game"),
                                                N_("Places and Selections")};

static guint heading_of(const TmQuantityRow *row)
{
    return row->example && row->names == TM_NAME_PLACE ? 2 : row->needs == TM_NEEDS_NOTHING;
}

static void offer_quantities(const Offer *offer, const TmXmlElement *element, guint heading)
{
    const TmDeclarations *declared = tm_rule_form_set(offer->owner)->declared;
    const TmClause *clause = tm_rule_clause(declared, element);
    tm_form_heading(offer->form, _(quantity_headings[heading]));
    for (TmQuantity quantity = 0; quantity < TM_N_QUANTITIES; quantity++) {
        const TmQuantityRow *row = &tm_quantities[quantity];
        if (heading_of(row) != heading || (clause && !tm_rule_can_ask(clause, quantity)))
            continue;
        g_autofree const char **names = row->example ? tm_rule_names(declared, row->names) : NULL;
        if (!names)
            offer_piece(offer, _(row->help), row->name);
        else if (*names)
            offer_list(offer, row);
    }
}

/* A second change of sign takes the first back. */
static char *wrap(const char *before, const char *formula, const char *after)
{
    if (g_str_equal(before, "-(") && g_str_has_prefix(formula, before) && g_str_has_suffix(formula, after)) {
        g_autofree char *inner = g_strndup(formula + 2, strlen(formula) - 3);
        g_autofree char *cause = NULL;
        g_autoptr(TmFormula) whole = tm_formula_parse(inner, &cause);
        if (whole)
            return g_steal_pointer(&inner);
    }
    return g_strconcat(before, formula, after, NULL);
}

static void offer_operators(const Offer *offer)
{
    tm_form_line(offer->form, "operators", (TmField){0}, 0);
    for (int i = 0; i < (int)G_N_ELEMENTS(junctions); i++) {
        TmField field = field_for(offer, TM_RULE_JOIN, _(junctions[i].label), NULL);
        field.numbers[0] = offer->owner->picking.junction == i ? -1 : i;
        tm_form_chip(offer->form, junctions[i].word, field, field.title);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(operators); i++) {
        g_autofree char *wrapped = wrap(operators[i].before, offer->formula, operators[i].after);
        TmField field = field_for(offer, TM_RULE_SET, _(operators[i].label), wrapped);
        tm_form_chip(offer->form, operators[i].label, field,
                     operators[i].sign ? operators[i].sign : field.title);
    }
}

/* Under its own entry, a formula that cannot be read needs only the cause. */
void tm_rule_offer_formula(TmRuleForm *self, TmForm *form, const TmXmlElement *element, TmField field)
{
    const TmRuleAttribute *row = field.subject;
    const TmPicking *picking = &self->picking;
    Offer offer = {self, form, field, tm_rule_get(element, row->name)};
    g_autofree char *cause = NULL;
    g_autoptr(TmFormula) formula = offer.formula ? tm_formula_parse(offer.formula, &cause) : NULL;
    field.title = _("Formula");
    field.words = offer.formula;
    field.placeholder = row->usual;
    field.problem = cause ? cause : field.problem;
    gtk_widget_set_size_request(GTK_WIDGET(form), FORMULA_WIDTH, -1);
    tm_form_entry(form, "formula", field);
    if (offer.formula)
        offer_operators(&offer);
    const TmQuantityRow *quantity = picking->quantity >= 0 ? &tm_quantities[picking->quantity] : NULL;
    tm_form_group(form, "pieces",
                  quantity                 ? _(quantity->help)
                  : picking->junction >= 0 ? _(junctions[picking->junction].heading)
                                           : _("Add to the Formula"),
                  TM_NO_COLOR);
    if (quantity)
        tm_form_item(form, "back", field_for(&offer, TM_RULE_LIST, _("‹ Back"), NULL), TRUE);
    g_autofree char *topic = g_strdup_printf("%d %s", picking->quantity, offer.formula ? offer.formula : "");
    tm_form_search(form, "search-pieces", topic);
    if (quantity)
        offer_names(&offer, quantity);
    else
        offer_symbols(&offer, element);
    for (guint i = 0; !quantity && i < G_N_ELEMENTS(quantity_headings); i++)
        offer_quantities(&offer, element, i);
}
