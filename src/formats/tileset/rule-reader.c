#include "formats/tileset/rule-reader.h"

#include "expansions/registry.h"
#include "formats/tileset/rule-names.h"

#define LONGEST_TITLE 200

static const TmRuleAttribute *schema_of(const TmXmlElement *element, const char *attribute)
{
    return tm_rule_attribute_find(tm_rule_element_find(element->name), attribute);
}

const char *tm_rule_get(const TmXmlElement *element, const char *attribute)
{
    const char *value = tm_xml_get(element, attribute);
    return value && *value ? value : NULL;
}

void tm_rule_check_element(const TmXmlElement *element)
{
    const TmRuleElement *schema = tm_rule_element_find(element->name);
    tm_xml_check_attributes(element, tm_rule_attribute_names(schema));
    tm_xml_check_children(element, schema->children);
    tm_xml_check_no_text(element);
    for (const TmRuleAttribute *attribute = schema->attributes; attribute->name; attribute++) {
        const char *value = attribute->required ? tm_xml_require(element, attribute->name)
                                                : tm_xml_get(element, attribute->name);
        if (value && attribute->type == TM_ATTRIBUTE_TEXT && g_utf8_strlen(value, -1) > LONGEST_TITLE)
            tm_xml_error(element, attribute->name, _("A name can be at most %d letters long."),
                         LONGEST_TITLE);
    }
}

const char *tm_rule_read_id(const TmXmlElement *element)
{
    const char *written = tm_rule_get(element, "id");
    if (!written)
        return NULL;
    g_autofree char *id = g_ascii_strdown(written, -1);
    if (tm_is_rule_name(id))
        return g_intern_string(id);
    TmProblem *problem = tm_xml_error(element, "id",
                                      _("“%s” cannot be an id here. It must start with a letter from a to z, "
                                        "and hold only letters, digits and hyphens."),
                                      written);
    if (tm_is_rule_name(g_strdelimit(id, " ,:/.", '-')))
        tm_xml_offer_value(problem, element, "id", id);
    return NULL;
}

gboolean tm_rule_check_free(const TmXmlElement *element, const char *id, const char *const *taken)
{
    if (!g_strv_contains(taken, id))
        return TRUE;
    tm_xml_error(element, "id", _("“%s” already has a built-in meaning, so this <%s> needs another id."), id,
                 element->name);
    return FALSE;
}

const char *tm_rule_read_rule_id(const TmXmlElement *element)
{
    const char *id = tm_rule_read_id(element);
    return id && tm_rule_check_free(element, id, tm_rules_words(TM_WORDS_RULES)) ? id : NULL;
}

static gboolean is_part_of_rule(const TmXmlElement *element, const char *id)
{
    return g_strv_contains(TM_NAMES("value", "trigger", "figure"), element->name) &&
           tm_rule_get(element, "id") && g_ascii_strcasecmp(tm_rule_get(element, "id"), id) == 0;
}

const char *tm_rule_read_title(const TmXmlElement *element, const char *id)
{
    const char *title = tm_rule_get(element, "name");
    if (!title && is_part_of_rule(element, id))
        TM_XML_FOREACH_CHILD (other, element->parent)
            if (!title && is_part_of_rule(other, id))
                title = tm_rule_get(other, "name");
    return g_intern_string(title ? title : id);
}

int tm_rule_read_number(const TmXmlElement *element, const char *attribute)
{
    const TmRuleAttribute *schema = schema_of(element, attribute);
    int number = 0;
    if (!tm_rule_get(element, attribute) ||
        !tm_xml_get_int(element, attribute, schema->min, schema->max, &number))
        tm_int_parse(schema->usual, schema->min, schema->max, &number);
    return number;
}

int tm_rule_read_choice(const TmXmlElement *element, const char *attribute)
{
    const TmRuleAttribute *schema = schema_of(element, attribute);
    int index = schema->usual ? tm_keyword_index(schema->usual, schema->choices) : -1;
    if (tm_rule_get(element, attribute))
        tm_xml_get_keyword(element, attribute, schema->choices, &index);
    return index;
}

gboolean tm_rule_check_name(const TmDeclarations *declared, const TmXmlElement *element,
                            const char *attribute, TmNameKind kind, const char *name)
{
    if (tm_rule_name_is_known(declared, kind, name))
        return TRUE;
    g_autofree const char **known = tm_rule_names(declared, kind);
    tm_xml_suggest(
        tm_xml_error(element, attribute, _("No <%s> has the id “%s”."), tm_declaration_names[kind], name),
        element, attribute, name, known);
    return FALSE;
}

GStrv tm_rule_read_names(const TmDeclarations *declared, const TmXmlElement *element, const char *attribute)
{
    g_auto(GStrv) words = tm_xml_get_words(element, attribute);
    if (!*words)
        return NULL;
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (GStrv word = words; *word; word++) {
        g_autofree char *name = g_ascii_strdown(*word, -1);
        if (tm_rule_check_name(declared, element, attribute, schema_of(element, attribute)->names, name))
            g_strv_builder_add(names, name);
    }
    return g_strv_builder_end(names);
}

char *tm_document_folder(const TmXmlDocument *document)
{
    g_autofree char *file = document->file ? g_canonicalize_filename(document->file, NULL) : NULL;
    return file ? g_path_get_dirname(file) : NULL;
}
