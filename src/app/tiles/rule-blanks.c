/* What a blank says, and the choices that it opens. */
#include "app/tiles/rule-form-private.h"
#include "formats/catalog.h"
#include "formats/tileset/builtin.h"
#include "formats/tileset/rule-templates.h"
#include "formats/tileset/symbol-reach.h"
#include "scenario/vocabulary.h"
#include "words/declared-names.h"
#include "words/formula-words.h"
#include "words/rule-words.h"
#include "words/selection-words.h"

/* Words */

char *tm_rule_place_words(const TmTileSet *set, const TmRuleAttribute *row, const char *name)
{
    TmPlaceKind kind = tm_place_by_name(name);
    const TmClause *clause = tm_declarations_find(set->declared, TM_NAME_PLACE, name);
    if (!clause)
        return g_strdup(kind ? _(tm_places[kind].label) : name);
    return g_strdup_printf(g_str_equal(row->name, "from") ? _("in “%s”") : _("“%s”"),
                           tm_rule_shown_title(clause->title));
}

/* One of the words that an attribute can have. */
static char *choice_words(const TmTileSet *set, const TmRuleAttribute *row, const char *word)
{
    int choice = row->choices ? tm_keyword_index(word, row->choices) : -1;
    if (choice >= 0 && row->choice_labels)
        return g_strdup(_(row->choice_labels[choice]));
    if (choice >= 0)
        return g_strdup(g_str_equal(row->choices[choice], "any") ? _("any figure") : _("nobody"));
    if (row->type != TM_ATTRIBUTE_NAME && row->type != TM_ATTRIBUTE_NAMES)
        return g_strdup(tm_builtin_tile_set(word) && row->type == TM_ATTRIBUTE_TEXT
                            ? tm_builtin_tile_set(word)->name
                            : word);
    if (row->names == TM_NAME_PLACE)
        return tm_rule_place_words(set, row, word);
    if (row->names == TM_NAME_TERRAIN)
        return tm_terrains_describe(set, TM_NAMES(word));
    const char *noun = tm_declared_name_of(set, row->names, word, FALSE);
    return g_strdup(row->names == TM_NAME_SYMBOL || row->names == TM_NAME_FIGURE ? tm_declared_one(noun)
                                                                                 : noun);
}

gboolean tm_rule_is_test(const TmRuleAttribute *row)
{
    return g_str_equal(row->name, "if") || g_str_equal(row->name, "where");
}

static char *formula_words(const TmTileSet *set, const TmXmlElement *element, const TmRuleAttribute *row,
                           const char *value)
{
    const TmClause *clause = tm_rule_clause(set->declared, element);
    const TmFormula *formula = clause ? TM_CLAUSE_FIELD(TmFormula *, clause, row) : NULL;
    if (!formula)
        return g_strdup(value);
    if (tm_rule_is_test(row))
        return tm_formula_describe_condition(set, formula);
    g_autoptr(TmFormula) loss = tm_clause_loss(clause);
    formula = loss ? loss : formula;
    if (clause->kind == TM_CLAUSE_POINTS)
        return formula->root->op == TM_OP_NUMBER
                   ? tm_formula_describe_things(set, formula, _("point"), _("points"))
                   : tm_formula_describe_points(set, formula);
    return (row->is_number ? tm_formula_describe_number : tm_formula_describe_amount)(set, formula);
}

/* Who a trigger is for, if it does not say, depends on its moment. */
static const char *blank_words(const TmTileSet *set, const TmXmlElement *element, const TmRuleAttribute *row)
{
    const TmClause *clause = g_str_equal(row->name, "for") ? tm_rule_clause(set->declared, element) : NULL;
    if (clause && clause->kind == TM_CLAUSE_TRIGGER)
        return _(row->choice_labels[tm_moment_audience((TmWhen)clause->when)]);
    if (tm_rule_is_test(row))
        return _("choose a condition…");
    return row->blank ? _(row->blank) : row->type == TM_ATTRIBUTE_NAMES ? _("any follower") : _("not set");
}

static char *value_words(const TmTileSet *set, const TmXmlElement *element, const TmRuleAttribute *row)
{
    const char *value = tm_rule_get(element, row->name) ? tm_rule_get(element, row->name) : row->usual;
    if (!value)
        return g_strdup(blank_words(set, element, row));
    if (row->type == TM_ATTRIBUTE_FORMULA)
        return formula_words(set, element, row, value);
    if (row->type == TM_ATTRIBUTE_PROSE || g_str_equal(row->name, "name"))
        return g_strdup_printf(_("“%s”"), value);
    g_auto(GStrv) list = tm_split_words(value);
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    for (GStrv word = list; *word; word++)
        g_ptr_array_add(words, choice_words(set, row, *word));
    return row->type == TM_ATTRIBUTE_WORDS ? g_strjoinv(", ", list) : tm_list_alternatives(words);
}

/* Lists */

/* A longer list has a search and headings. */
#define SHORT_LIST 8

/* The last of a table has no words, and takes all others. */
typedef struct {
    const char *title;
    const char *const *words;
} Section;

static const Section moment_sections[] = {
    {N_("The Start"), TM_NAMES("setup")},
    {N_("Placing and Deploying"),
     TM_NAMES("turn-start", "drawn", "placed", "extended", "deployed", "after-action")},
    {N_("After a Turn"), TM_NAMES("turn-end", "board-changed")},
    {N_("The End"), TM_NAMES("after-last-turn", "final-scoring", "end")},
    {N_("Scoring"), NULL},
};

static const Section effect_sections[] = {
    {N_("Points and Turns"), TM_NAMES("points", "score", "extra-turn", "skip-turn")},
    {N_("Tokens, Titles and Counters"), TM_NAMES("give", "put", "take", "award", "set")},
    {N_("Figures"), TM_NAMES("return", "deploy", "move", "hold", "send", "withdraw")},
    {N_("Dice, Cards and Tiles"), TM_NAMES("roll", "draw", "discard", "shuffle", "draw-tile")},
    {N_("Choices and Steps"), NULL},
};

static const Section *find_section(const Section *section, const char *word)
{
    while (section->words && !g_strv_contains(section->words, word))
        section++;
    return section;
}

const char *tm_rule_name_heading(const TmTileSet *set, TmNameKind kind, const char *name)
{
    return tm_declarations_find(set->declared, kind, name) ? _("In This Set") : _("Built In");
}

static gboolean lists_sets(const TmRuleAttribute *row)
{
    return g_str_equal(row->name, "tileset");
}

static const char *heading_for(const TmTileSet *set, const TmRuleAttribute *row, const char *word)
{
    if (row->choices == tm_moment_names)
        return _(find_section(moment_sections, word)->title);
    if (row->choices && g_strv_contains(row->choices, word))
        return NULL;
    if (lists_sets(row))
        return tm_set_group_title(tm_builtin_tile_set(word)->group);
    return row->type == TM_ATTRIBUTE_NAME || row->type == TM_ATTRIBUTE_NAMES
               ? tm_rule_name_heading(set, row->names, word)
               : NULL;
}

static GStrv list_sets(void)
{
    g_autoptr(GStrvBuilder) ids = g_strv_builder_new();
    for (TmTileSet *const *set = tm_catalog_sets(); *set; set++)
        g_strv_builder_add(ids, (*set)->id);
    return g_strv_builder_end(ids);
}

static GStrv list_words(const TmTileSet *set, const TmXmlElement *element, const TmRuleAttribute *row)
{
    const char *other = row->type == TM_ATTRIBUTE_WORDS ? tm_rule_get(element, "tileset") : NULL;
    if (other && tm_builtin_tile_set(other))
        return tm_tile_set_rule_names(tm_builtin_tile_set(other));
    return lists_sets(row) ? list_sets() : tm_rule_attribute_words(row, set->declared);
}

/* The list with the word put in, or taken out. A word of the table's own, such as "none", stands alone. */
static char *toggle_word(const TmRuleAttribute *row, GStrv written, const char *word)
{
    if (row->choices && g_strv_contains(row->choices, word))
        return g_strdup(word);
    GString *list = g_string_new(NULL);
    for (GStrv other = written; *other; other++)
        if (g_ascii_strcasecmp(*other, word) != 0 &&
            !(row->choices && tm_keyword_index(*other, row->choices) >= 0))
            g_string_append_printf(list, "%s ", *other);
    if (tm_keyword_index(word, (const char *const *)written) < 0)
        g_string_append(list, word);
    return g_string_free(list, FALSE);
}

static void offer_new_name(TmForm *form, const TmXmlElement *element, TmField field)
{
    const TmRuleAttribute *row = field.subject;
    const char *kind = row->type == TM_ATTRIBUTE_NAME && row->names != TM_NAME_FIGURE
                           ? tm_declaration_for(row->names)
                           : NULL;
    if (!kind || !tm_edit_can_add_rule(element->document->root, kind))
        return;
    g_autofree char *title =
        g_strdup_printf(_("New: %s (type its name)"), _(tm_rule_element_find(kind)->label));
    field.title = title;
    field.command = TM_RULE_DECLARE;
    tm_form_prompt(form, "new", field);
}

static void offer_words(TmRuleForm *self, TmForm *form, const TmXmlElement *element, TmField field,
                        GStrv words)
{
    const TmRuleAttribute *row = field.subject;
    const char *value = tm_rule_get(element, row->name) ? tm_rule_get(element, row->name) : row->usual;
    gboolean several = row->type == TM_ATTRIBUTE_NAMES || row->type == TM_ATTRIBUTE_WORDS;
    g_auto(GStrv) written = tm_split_words(value ? value : "");
    const TmClause *clause = tm_rule_clause(tm_rule_form_set(self)->declared, element);
    gboolean is_long = g_strv_length(words) > SHORT_LIST;
    if (is_long)
        tm_form_search(form, "search-choices", NULL);
    offer_new_name(form, element, field);
    const char *unset =
        row->required || row->usual ? NULL : blank_words(tm_rule_form_set(self), element, row);
    if (unset) {
        field.title = unset;
        field.numbers[0] = !value;
        tm_form_item(form, "unset", field, FALSE);
    }
    g_autoptr(GHashTable) titles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (GStrv word = words; *word; word++) {
        char *title = choice_words(tm_rule_form_set(self), row, *word);
        g_autofree char *toggled = several ? toggle_word(row, written, *word) : NULL;
        gboolean is_synonym =
            !g_hash_table_add(titles, title) && row->choices && g_strv_contains(row->choices, *word);
        field.title = title;
        field.words = several ? toggled : *word;
        field.numbers[0] = tm_keyword_index(*word, (const char *const *)written) >= 0;
        gboolean is_itself = row->names == TM_NAME_PLACE && tm_xml_is(element, "select") &&
                             g_strcmp0(*word, tm_rule_get(element, "id")) == 0;
        gboolean can_hold = !is_itself && (!clause || tm_rule_can_choose(clause, row, *word));
        field.text = row->choice_help ? _(row->choice_help[tm_keyword_index(*word, row->choices)]) : NULL;
        tm_form_heading(form, is_long ? heading_for(tm_rule_form_set(self), row, *word) : NULL);
        if (!is_synonym && (field.numbers[0] || (can_hold && g_strcmp0(title, unset) != 0)))
            tm_form_item(form, *word, field, several);
    }
}

/* Blanks */

gboolean tm_rule_is_shown(TmRuleForm *self, const TmXmlElement *element, const TmRuleAttribute *row)
{
    return tm_rule_get(element, row->name) ||
           (row == self->kept && tm_set_model_find_rule(self->model, self->worked_on) == element);
}

static void offer_values(TmForm *form, gpointer data)
{
    TmRuleForm *self = data;
    const TmRuleAttribute *row = tm_form_get_blank(form)->subject;
    const TmXmlElement *element = tm_rule_field_element(self, tm_form_get_blank(form));
    if (!element)
        return;
    if (row != self->kept)
        self->picking = TM_PICKING_AFRESH;
    self->worked_on = tm_rule_path_of(element);
    self->kept = row;
    self->on_blank_opened(self->data);
    TmField field = tm_rule_field(self, element, row, TM_RULE_SET);
    g_auto(GStrv) words = list_words(tm_rule_form_set(self), element, row);
    tm_form_group(form, "values", NULL, TM_NO_COLOR);
    if (row->type == TM_ATTRIBUTE_FORMULA) {
        tm_rule_offer_formula(self, form, element, field);
    } else if (*words || row->type == TM_ATTRIBUTE_NAME) {
        offer_words(self, form, element, field, words);
    } else {
        field.text = _(row->help);
        field.words = tm_rule_get(element, row->name);
        tm_form_entry(form, "words", field);
    }
}

void tm_rule_blank(TmRuleForm *self, const TmXmlElement *element, const TmRuleAttribute *row,
                   const char *words)
{
    g_autofree char *value = words ? g_strdup(words) : value_words(tm_rule_form_set(self), element, row);
    TmField field = tm_rule_field(self, element, row, TM_RULE_SET);
    field.text = _(row->help);
    field.words = value;
    tm_form_blank(self->form, row->name, field,
                  tm_rule_get(element, row->name) || row->usual ? TM_BLANK_FILLED : TM_BLANK_EMPTY,
                  offer_values);
}

void tm_rule_offer_children(TmForm *form, gpointer data)
{
    TmField field = *tm_form_get_blank(form);
    const TmXmlElement *element = tm_rule_field_element(data, &field);
    const char *const *names = element ? tm_rule_element_find(element->name)->children : TM_NO_CHILDREN;
    gboolean has_room = FALSE;
    tm_form_group(form, "children", NULL, TM_NO_COLOR);
    gboolean is_long = g_strv_length((GStrv)names) > SHORT_LIST;
    if (is_long)
        tm_form_search(form, "search-choices", NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(effect_sections); i++) {
        tm_form_heading(form, is_long ? _(effect_sections[i].title) : NULL);
        for (const char *const *name = names; *name; name++) {
            if (find_section(effect_sections, *name) != &effect_sections[i] ||
                !tm_edit_can_add_rule(element, *name))
                continue;
            field.title = _(tm_rule_element_find(*name)->label);
            field.text = _(tm_rule_element_find(*name)->help);
            field.words = *name;
            tm_form_item(form, *name, field, FALSE);
            has_room = TRUE;
        }
    }
    if (!has_room)
        tm_form_line(form, "full", (TmField){.problem = _("The set has no room for more of these.")}, 0);
}
