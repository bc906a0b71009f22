#include "formats/tileset/rule-reader.h"

#include "formats/tileset/rule-names.h"

#define LONGEST_TITLE 200
#define LONGEST_PROSE 4000

const char *tm_rule_get(const TmXmlElement *element, const char *attribute)
{
    const char *value = tm_xml_get(element, attribute);
    return value && *value ? value : NULL;
}

gboolean tm_rule_is_part(const TmXmlElement *element, const char *id)
{
    const TmRuleElement *schema = tm_rule_element_find(element->name);
    return schema && tm_clause_is_rule(&(TmClause){.kind = tm_rule_element_kind(schema)}) &&
           tm_rule_get(element, "id") && g_ascii_strcasecmp(tm_rule_get(element, "id"), id) == 0;
}

gboolean tm_rule_has_starter_id(const TmXmlElement *element)
{
    const char *id = tm_rule_get(element, "id");
    return id && g_str_has_prefix(id, element->name) &&
           g_ascii_string_to_unsigned(id + strlen(element->name), 10, 1, G_MAXINT, NULL, NULL);
}

/* "Ban 1", for a rule that still has the id it was added with; else the id. */
static const char *title_from_id(const TmXmlElement *element, const char *id)
{
    const TmRuleElement *schema = tm_rule_element_find(element->name);
    if (!schema || tm_rule_element_kind(schema) < TM_CLAUSE_VALUE || !tm_rule_has_starter_id(element))
        return g_intern_string(id);
    g_autofree char *title =
        g_strjoin(" ", _(schema->label), tm_rule_get(element, "id") + strlen(element->name), NULL);
    return g_intern_string(title);
}

const char *tm_rule_read_title(const TmXmlElement *element, const char *id)
{
    const char *title = tm_rule_get(element, "name");
    if (!title && tm_rule_is_part(element, id))
        TM_XML_FOREACH_CHILD (other, element->parent)
            if (!title && tm_rule_get(other, "name") && tm_rule_is_part(other, id))
                title = tm_rule_get(other, "name");
    return title ? g_intern_string(title) : title_from_id(element, id);
}

/* A figure's id and an action's are words of scenarios, which have no full stop. */
static gboolean is_id_in_family(const TmXmlElement *element, const char *id)
{
    const char *dot = strchr(id, '.');
    return dot && tm_rule_is_part(element, id) && !tm_xml_is(element, "figure") &&
           !tm_xml_is(element, "action") && tm_is_rule_name(tm_rule_family(id)) && tm_is_rule_name(dot + 1);
}

static const char *read_id(const TmXmlElement *element, const char *written)
{
    g_autofree char *id = g_ascii_strdown(written, -1);
    if (tm_is_rule_name(id) || is_id_in_family(element, id))
        return g_intern_string(id);
    TmProblem *problem = tm_xml_error(element, "id",
                                      _("“%s” cannot be an id here. It must start with a letter from a to z, "
                                        "and hold only letters, digits and hyphens."),
                                      written);
    if (tm_is_rule_name(g_strdelimit(id, " ,:/.", '-')))
        tm_xml_offer_value(problem, element, "id", id);
    return NULL;
}

static const char *read_text(const TmXmlElement *element, const TmRuleAttribute *row, const char *text)
{
    glong length = g_utf8_strlen(text, -1);
    if (row->type == TM_ATTRIBUTE_TEXT && length > LONGEST_TITLE)
        tm_xml_error(element, row->name, _("A name can be at most %d letters long."), LONGEST_TITLE);
    else if (length > LONGEST_PROSE)
        tm_xml_error(element, row->name, _("A text can be at most %d letters long."), LONGEST_PROSE);
    g_autofree char *tidy = row->type == TM_ATTRIBUTE_PROSE ? tm_xml_join_lines(text) : NULL;
    return g_intern_string(tidy ? tidy : text);
}

static TmArea *read_area(const TmXmlElement *element, const TmRuleAttribute *row, const char *text)
{
    TmArea area = {.side = 1};
    if (!tm_area_parse(text, &area))
        tm_xml_error(element, row->name,
                     _("An area is a square of # and . with up to %d rows, such as “.#. #.# .#.”."),
                     TM_MAX_AREA_SIDE);
    return g_memdup2(&area, sizeof area);
}

/* A number or a choice that is left out or wrong gets its usual value. */
static void read_int(const TmXmlElement *element, const TmRuleAttribute *row, int *value)
{
    gboolean is_written = tm_rule_get(element, row->name) != NULL;
    if (row->type == TM_ATTRIBUTE_NUMBER) {
        tm_int_parse(row->usual, row->min, row->max, value);
        if (is_written)
            tm_xml_get_int(element, row->name, row->min, row->max, value);
        return;
    }
    *value = row->usual ? tm_keyword_index(row->usual, row->choices) : TM_UNSET;
    if (is_written)
        tm_xml_get_keyword(element, row->name, row->choices, value);
}

static void read_plain(const TmXmlElement *element, TmClause *clause, const TmRuleAttribute *row,
                       const char *text)
{
    gpointer field = G_STRUCT_MEMBER_P(clause, row->field);
    int icon = 0;
    if (row->type == TM_ATTRIBUTE_NUMBER || row->type == TM_ATTRIBUTE_CHOICE) {
        read_int(element, row, field);
    } else if (text && row->type == TM_ATTRIBUTE_ID) {
        clause->id = read_id(element, text);
    } else if (text && (row->type == TM_ATTRIBUTE_TEXT || row->type == TM_ATTRIBUTE_PROSE)) {
        *(const char **)field = read_text(element, row, text);
    } else if (text && row->type == TM_ATTRIBUTE_ICON) {
        if (tm_xml_get_keyword(element, row->name, tm_icon_names, &icon))
            clause->icon = g_intern_static_string(tm_icon_names[icon]);
    } else if (text && row->type == TM_ATTRIBUTE_PICTURE) {
        clause->picture = tm_read_picture(element);
    } else if (text && row->type == TM_ATTRIBUTE_WORDS) {
        g_autofree char *lower = g_ascii_strdown(text, -1);
        *(GStrv *)field = tm_split_words(lower);
    } else if (text && row->type == TM_ATTRIBUTE_AREA) {
        clause->cells = read_area(element, row, text);
    }
}

static void report_useless(const TmXmlElement *element, const TmRuleAttribute *row)
{
    g_autofree char *values = g_strjoinv(" | ", (GStrv)row->only + 1);
    TmProblem *problem =
        *values
            ? tm_xml_error(element, row->name, _("“%1$s” can be used only with %2$s=\"%3$s\"."), row->name,
                           row->only[0], values)
            : tm_xml_warning(element, row->name,
                             _("An option with keywords ignores “%s”. Its first keyword is the usual one."),
                             row->name);
    tm_xml_offer_value(problem, element, row->name, NULL);
}

static void check_alternatives(const TmXmlElement *element, TmClause *clause)
{
    g_autoptr(GString) names = g_string_new(NULL);
    const char *found = NULL;
    int index = 0;
    TM_FOREACH_ATTRIBUTE (row, clause->schema) {
        if (row->alternative && found && tm_rule_get(element, row->name)) {
            tm_xml_error(element, row->name,
                         _("A <%1$s> makes one change, but this has both “%2$s” and “%3$s”. Write two."),
                         element->name, found, row->name);
            clause->written[row - clause->schema->attributes] = NULL;
        } else if (row->alternative && tm_rule_get(element, row->name)) {
            found = row->name;
            clause->change = index;
        }
        if (row->alternative)
            g_string_append_printf(names, index++ ? ", %s" : "%s", row->name);
    }
    if (index > 0 && !found)
        tm_xml_error(element, NULL, _("A <%1$s> needs a formula in one of: %2$s."), element->name,
                     names->str);
}

TmClause *tm_rule_read_plain(const TmXmlElement *element)
{
    const TmRuleElement *schema = tm_rule_element_find(element->name);
    TmClause *clause = tm_clause_new(tm_rule_element_kind(schema));
    clause->line = element->line;
    tm_xml_check_element(element, schema);
    TM_FOREACH_ATTRIBUTE (row, schema) {
        const char *text =
            row->required ? tm_xml_require(element, row->name) : tm_rule_get(element, row->name);
        if (text && !tm_xml_has_use(element, schema, row))
            report_useless(element, row);
        else
            clause->written[row - schema->attributes] = g_intern_string(text);
        if (row->field)
            read_plain(element, clause, row, text ? text : row->usual);
    }
    check_alternatives(element, clause);
    if (clause->id)
        clause->title = tm_rule_read_title(element, clause->id);
    else if (schema->attributes->type == TM_ATTRIBUTE_ID)
        g_clear_pointer(&clause, tm_clause_free);
    return clause;
}

/* Reports a name that the set cannot use, and returns whether it can. */
static gboolean check_name(const TmDeclarations *declared, const TmXmlElement *element, const char *attribute,
                           TmNameKind kind, const char *name)
{
    if (tm_rule_name_is_known(declared, kind, name))
        return TRUE;
    g_autofree const char **known = tm_rule_names(declared, kind);
    TmProblem *problem =
        kind == TM_NAME_PLACE
            ? tm_xml_error(element, attribute, _("There is no place, area or selection called “%s”."), name)
            : tm_xml_error(element, attribute, _("No <%s> has the id “%s”."),
                           tm_rule_grammar[kind == TM_NAME_CHANCE  ? TM_NAME_DIE
                                           : kind == TM_NAME_PIECE ? TM_NAME_TOKEN
                                                                   : kind]
                               .name,
                           name);
    tm_xml_suggest(problem, element, attribute, name, known);
    return FALSE;
}

static TmPlace find_place(const TmDeclarations *declared, const char *name)
{
    const TmClause *clause = tm_declarations_find(declared, TM_NAME_PLACE, name);
    return (TmPlace){clause ? TM_PLACE_DECLARED : tm_place_by_name(name), clause};
}

static gboolean is_asked_earlier(const TmFormula *formula, const TmFormulaPart *part)
{
    for (const TmFormulaPart *other = formula->parts; other < part; other++)
        if (other->op == TM_OP_QUANTITY && other->quantity == part->quantity && other->name == part->name)
            return TRUE;
    return FALSE;
}

static TmFormula *read_formula(const TmDeclarations *declared, const TmXmlElement *element,
                               const char *attribute, const char *text)
{
    g_autofree char *message = NULL;
    TmFormula *formula = tm_formula_parse(text, &message);
    if (message)
        tm_xml_error(element, attribute, _("In %s=\"%s\": %s"), attribute, strlen(text) < 200 ? text : "…",
                     message);
    for (guint i = 0; formula && i < formula->n_parts; i++) {
        TmFormulaPart *part = &formula->parts[i];
        TmNameKind kind = tm_quantities[part->quantity].names;
        if (part->name && kind == TM_NAME_PLACE)
            part->place = find_place(declared, part->name);
        else if (part->name)
            part->place.clause = tm_declarations_find(declared, kind, part->name);
        if (part->name && !is_asked_earlier(formula, part))
            check_name(declared, element, attribute, kind, part->name);
    }
    return formula;
}

static GStrv read_list(const TmDeclarations *declared, const TmXmlElement *element,
                       const TmRuleAttribute *row, const char *text)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    g_auto(GStrv) words = tm_split_words(text);
    gboolean is_keyword = row->choices && g_strv_contains(row->choices, text);
    for (GStrv word = words; !is_keyword && *word; word++)
        if (check_name(declared, element, row->name, row->names, *word))
            g_strv_builder_add(names, *word);
    return *words ? g_strv_builder_end(names) : NULL;
}

void tm_rule_read_names(const TmDeclarations *declared, const TmXmlElement *element, TmClause *clause)
{
    TM_FOREACH_ATTRIBUTE (row, clause->schema) {
        const char *text = clause->written[row - clause->schema->attributes];
        text = text ? text : row->usual;
        g_autofree char *lower = text ? g_ascii_strdown(text, -1) : NULL;
        gpointer field = G_STRUCT_MEMBER_P(clause, row->field);
        if (text && row->type == TM_ATTRIBUTE_FORMULA)
            *(TmFormula **)field = read_formula(declared, element, row->name, text);
        if (text && row->type == TM_ATTRIBUTE_NAMES)
            *(GStrv *)field = read_list(declared, element, row, lower);
        if (!text || row->type != TM_ATTRIBUTE_NAME ||
            !((row->choices && g_strv_contains(row->choices, lower)) ||
              check_name(declared, element, row->name, row->names, lower)))
            continue;
        if (row->names == TM_NAME_PLACE)
            *(TmPlace *)field = find_place(declared, lower);
        else
            *(const char **)field = g_intern_string(lower);
        if (field == &clause->name)
            clause->named = tm_declarations_find(declared, row->names, lower);
    }
}

char *tm_document_folder(const TmXmlDocument *document)
{
    g_autofree char *file = document->file ? g_canonicalize_filename(document->file, NULL) : NULL;
    return file ? g_path_get_dirname(file) : NULL;
}
