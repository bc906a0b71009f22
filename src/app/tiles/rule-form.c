#include "app/tiles/rule-form-private.h"
#include "formats/tileset/rule-templates.h"

const TmTileSet *tm_rule_form_set(TmRuleForm *self)
{
    return tm_set_model_get_set(self->model);
}

char *tm_rule_key(const TmXmlElement *element)
{
    TmRulePath path = tm_rule_path_of(element);
    GString *key = g_string_new(element->name);
    for (guint i = 1; i < path.depth; i++)
        g_string_append_printf(key, "%c%u", i == 1 ? ' ' : '.', path.indexes[i]);
    return g_string_free(key, FALSE);
}

TmField tm_rule_field(TmRuleForm *self, const TmXmlElement *element, const TmRuleAttribute *row,
                      TmRuleCommand command)
{
    const TmProblem *problem =
        tm_rule_problem(tm_set_model_get_problems(self->model), element, row ? row->name : NULL);
    return (TmField){.title = row ? _(row->label) : NULL,
                     .problem = problem ? problem->message : NULL,
                     .is_warning = problem && problem->severity == TM_SEVERITY_WARNING,
                     .subject = row,
                     .index = element->range.start,
                     .command = (int)command};
}

const TmXmlElement *tm_rule_field_element(TmRuleForm *self, const TmField *field)
{
    const TmXmlElement *element = tm_xml_element_at(tm_set_model_get_xml(self->model), field->index);
    const TmRuleElement *schema =
        element && element->range.start == field->index ? tm_rule_element_find(element->name) : NULL;
    const TmRuleAttribute *row = field->subject;
    return schema && (!row || tm_rule_attribute_find(schema, row->name) == row) ? element : NULL;
}

/* Answers */

void tm_rule_form_move(TmRuleForm *self, const TmXmlElement *element, gboolean later)
{
    if (tm_rule_neighbor(element, later))
        tm_set_model_apply_rule(self->model, tm_edit_move_rule(element, later),
                                tm_rule_path_of(tm_rule_neighbor(element, later)));
}

void tm_rule_form_delete(TmRuleForm *self, const TmXmlElement *element)
{
    tm_set_model_apply_rule(self->model, tm_edit_delete_rule(element), tm_rule_path_of(element->parent));
}

/* The usual value is left unwritten. */
static void set_attribute(TmRuleForm *self, const TmXmlElement *element, const TmRuleAttribute *row,
                          const char *value)
{
    gboolean is_typed = row->type == TM_ATTRIBUTE_FORMULA || row->type == TM_ATTRIBUTE_WORDS;
    gboolean is_usual = !is_typed && !row->required && row->usual && g_strcmp0(value, row->usual) == 0;
    self->picking = TM_PICKING_AFRESH;
    tm_set_model_apply(self->model, tm_edit_set_rule_attribute(element, row->name, is_usual ? NULL : value));
}

/* The first name that is given also makes the id. */
static void finish_words(TmRuleForm *self, const TmXmlElement *element, const TmField *field)
{
    const TmRuleAttribute *row = field->subject;
    char *text = row->type != TM_ATTRIBUTE_ID ? tm_edit_name_rule_id(element)
                 : g_strcmp0(field->words, tm_xml_get(element, "id")) != 0
                     ? tm_edit_set_rule_attribute(element, "id", field->words)
                     : NULL;
    if (text)
        tm_set_model_apply(self->model, text);
}

/* The new declaration may come before the rule, and so move it. */
static void declare(TmRuleForm *self, const TmXmlElement *element, const TmRuleAttribute *row,
                    const char *name)
{
    TmRulePath path = tm_rule_path_of(element);
    TmRulePath shown = tm_set_model_get_rule_part(self->model);
    TmRulePath added;
    gboolean lies =
        row->names == TM_NAME_TOKEN && tm_rule_attribute_find(tm_rule_element_find(element->name), "from");
    g_autofree char *declared = tm_edit_declare(element->document, tm_declaration_for(row->names), name,
                                                lies ? "lies=\"tile\"" : NULL, &added);
    g_autoptr(TmXmlDocument) document = declared ? tm_tile_set_parse(declared, NULL, NULL) : NULL;
    if (!document)
        return;
    path.indexes[0] += added.indexes[0] <= path.indexes[0];
    shown.indexes[0] += added.indexes[0] <= shown.indexes[0];
    self->worked_on = path;
    const char *id = tm_xml_get(tm_rule_path_find(document, added), "id");
    tm_set_model_apply_rule(
        self->model, tm_edit_set_rule_attribute(tm_rule_path_find(document, path), row->name, id), shown);
}

static void reveal(TmRuleForm *self, const TmXmlElement *element, const TmRuleAttribute *row)
{
    g_autofree char *line = tm_rule_key(element);
    self->worked_on = tm_rule_path_of(element);
    self->kept = row;
    tm_form_update(self->form);
    tm_form_open_blank(self->form, line, row->name);
}

static void add_child(TmRuleForm *self, const TmXmlElement *element, const char *name)
{
    TmRulePath path = {0};
    char *text = tm_edit_add_rule(element, name, &path);
    self->worked_on = path;
    self->kept = NULL;
    tm_set_model_apply_rule(self->model, text, path);
}

/* The line that had the keyboard may have gone. */
static void follow_selection(TmRuleForm *self)
{
    const TmXmlElement *element =
        tm_set_model_find_rule(self->model, tm_set_model_get_rule_part(self->model));
    g_autofree char *line = element ? tm_rule_key(element) : NULL;
    if (line)
        tm_form_focus_line(self->form, line);
}

static void answer(gpointer data, const TmField *field)
{
    TmRuleForm *self = data;
    const TmXmlElement *element =
        tm_set_model_can_edit(self->model) ? tm_rule_field_element(self, field) : NULL;
    g_autofree char *number = g_strdup_printf("%d", field->numbers[0]);
    if (!element || tm_set_model_is_announcing(self->model))
        return;
    switch ((TmRuleCommand)field->command) {
    case TM_RULE_SET:
        if ((field->deferred || field->finishes) && field->numbers[0])
            finish_words(self, element, field);
        else if (!field->deferred)
            set_attribute(self, element, field->subject, field->words);
        break;
    case TM_RULE_SWITCH:
        set_attribute(self, element, field->subject, field->numbers[0] ? "yes" : "no");
        break;
    case TM_RULE_COUNT:
        set_attribute(self, element, field->subject, number);
        break;
    case TM_RULE_DECLARE:
        declare(self, element, field->subject, field->words);
        break;
    case TM_RULE_REVEAL:
        reveal(self, element, field->subject);
        break;
    case TM_RULE_LIST:
        self->picking.quantity = field->words ? tm_keyword_index(field->words, tm_quantity_words()) : -1;
        break;
    case TM_RULE_JOIN:
        self->picking.junction = field->numbers[0];
        break;
    case TM_RULE_ADD:
        add_child(self, element, field->words);
        break;
    case TM_RULE_EARLIER:
    case TM_RULE_LATER:
        tm_rule_form_move(self, element, field->command == TM_RULE_LATER);
        break;
    case TM_RULE_DELETE:
        tm_rule_form_delete(self, element);
        break;
    }
    if (field->command >= TM_RULE_ADD)
        follow_selection(self);
}

/* Rows */

static gboolean is_switch(const TmRuleAttribute *row)
{
    return row->type == TM_ATTRIBUTE_CHOICE && g_strv_equal(row->choices, TM_NAMES("no", "yes"));
}

static void add_entry(TmRuleForm *self, const TmXmlElement *element, TmField field)
{
    const TmRuleAttribute *row = field.subject;
    const TmClause *clause = tm_rule_clause(tm_rule_form_set(self)->declared, element);
    char letter[] = {clause && clause->terrain ? clause->terrain->letter : '\0', '\0'};
    /* An id is taken only when it is whole: half of "innkeeper" would capture every use of "inn". */
    field.deferred = row->type == TM_ATTRIBUTE_ID;
    field.finishes = g_str_equal(row->name, "name");
    field.text = field.finishes ? NULL : field.text;
    field.placeholder = row->type == TM_ATTRIBUTE_LETTER ? letter : row->usual;
    tm_form_entry(self->form, row->name, field);
}

static void add_row(TmRuleForm *self, const TmXmlElement *element, const TmRuleAttribute *row)
{
    if (!row || !tm_rule_attribute_applies(element, row->name))
        return;
    TmField field = tm_rule_field(self, element, row, TM_RULE_SET);
    field.text = _(row->help);
    field.words = tm_rule_get(element, row->name);
    const char *value = field.words ? field.words : row->usual;
    switch (row->type) {
    case TM_ATTRIBUTE_PROSE:
        tm_form_prose(self->form, row->name, field);
        break;
    case TM_ATTRIBUTE_NUMBER:
        field.command = TM_RULE_COUNT;
        field.numbers[0] = (int)CLAMP(g_ascii_strtoll(value ? value : "0", NULL, 10), row->min, row->max);
        tm_form_numbers(self->form, row->name, field, 1, row->min, row->max);
        break;
    case TM_ATTRIBUTE_COLOR:
    case TM_ATTRIBUTE_ICON:
    case TM_ATTRIBUTE_PICTURE:
    case TM_ATTRIBUTE_AREA:
        tm_rule_control(self, element, field);
        break;
    case TM_ATTRIBUTE_CHOICE:
    case TM_ATTRIBUTE_FORMULA:
    case TM_ATTRIBUTE_NAME:
    case TM_ATTRIBUTE_NAMES:
        field.command = TM_RULE_SWITCH;
        field.numbers[0] = value && g_ascii_strcasecmp(value, "yes") == 0;
        if (is_switch(row))
            tm_form_switch(self->form, row->name, field);
        else
            tm_rule_blank(self, element, row, NULL);
        break;
    default:
        add_entry(self, element, field);
    }
}

static void start_group(TmRuleForm *self, const TmXmlElement *element, const char *part, const char *title)
{
    g_autofree char *own = tm_rule_key(element);
    g_autofree char *key = g_strconcat(own, part, NULL);
    tm_form_group(self->form, key, title, TM_NO_COLOR);
}

/* The id, which follows from the name, comes last. */
static void add_rows(TmRuleForm *self, const TmXmlElement *element, const TmRuleElement *schema)
{
    const TmRuleAttribute *id = tm_rule_attribute_find(schema, "id");
    TM_FOREACH_ATTRIBUTE (row, schema)
        if (row != id)
            add_row(self, element, row);
    add_row(self, element, id);
}

static void add_cards(TmRuleForm *self, const TmXmlElement *element, const TmRuleElement *schema)
{
    TM_XML_FOREACH_CHILD (child, element) {
        if (!g_strv_contains(schema->children, child->name))
            continue;
        TmField erase = tm_rule_field(self, child, NULL, TM_RULE_DELETE);
        erase.title = _("Delete");
        start_group(self, child, "", _(tm_rule_element_find(child->name)->label));
        tm_form_button(self->form, (TmFormButton){"delete", "user-trash-symbolic", .field = erase});
        add_rows(self, child, tm_rule_element_find(child->name));
    }
    TmField add = tm_rule_field(self, element, NULL, TM_RULE_ADD);
    add.title = add.words = _("+ Add");
    start_group(self, element, "-more", NULL);
    tm_form_line(self->form, "more", (TmField){0}, 0);
    tm_form_blank(self->form, "add", add, TM_BLANK_BUTTON, tm_rule_offer_children);
}

static gboolean names_place(const TmXmlElement *element, const char *id)
{
    const TmRuleElement *schema = tm_rule_element_find(element->name);
    for (const TmRuleAttribute *row = schema ? schema->attributes : NULL; row && row->name; row++)
        if (row->names == TM_NAME_PLACE && g_strcmp0(tm_rule_get(element, row->name), id) == 0)
            return TRUE;
    TM_XML_FOREACH_CHILD (child, element)
        if (names_place(child, id))
            return TRUE;
    return FALSE;
}

/* They are painted where they are used. */
static void add_areas(TmRuleForm *self, const TmXmlElement *element)
{
    TM_XML_FOREACH_CHILD (area, element->parent) {
        const char *id = tm_xml_is(area, "area") ? tm_rule_get(area, "id") : NULL;
        if (!id || !names_place(element, id))
            continue;
        g_autofree char *key = g_strdup_printf("-%u", tm_rule_path_of(area).indexes[0]);
        start_group(self, area, key, tm_rule_read_title(area, id));
        add_row(self, area, tm_rule_attribute_find(tm_rule_element_find("area"), "cells"));
    }
}

static void fill(TmForm *form, gpointer data)
{
    TmRuleForm *self = data;
    const TmXmlElement *element = tm_set_model_get_rule(self->model);
    if (!element)
        return;
    const TmRuleElement *schema = tm_rule_element_find(element->name);
    if (!schema->sentence) {
        start_group(self, element, "", NULL);
        add_rows(self, element, schema);
        if (*schema->children)
            add_cards(self, element, schema);
        add_areas(self, element);
        return;
    }
    const TmRuleAttribute *id = tm_rule_attribute_find(schema, "id");
    if (id) {
        start_group(self, element, "-name", NULL);
        add_row(self, element, tm_rule_attribute_find(schema, "name"));
    }
    start_group(self, element, "-sentence", _("What It Does"));
    tm_rule_sentence(self, element, 0);
    add_areas(self, element);
    if (id)
        start_group(self, element, "-words", _("Your Own Words"));
    TM_FOREACH_ATTRIBUTE (row, schema)
        if (row->type == TM_ATTRIBUTE_PROSE)
            add_row(self, element, row);
    add_row(self, element, id);
}

void tm_rule_form_attach(TmRuleForm *self, TmForm *form, TmSetModel *model)
{
    *self = (TmRuleForm){model, form, .picking = TM_PICKING_AFRESH};
    tm_form_attach(form, fill, answer, self);
}
