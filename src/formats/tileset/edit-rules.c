#include "formats/tileset/edit-rules.h"

#include "base/spelling.h"
#include "formats/tileset/read.h"
#include "formats/tileset/rename.h"
#include "formats/tileset/rule-reader.h"
#include "formats/xml/edit.h"

/* What is added for each element. "@" stands for a free id, or for the token to give. */
static const struct {
    const char *name, *xml;
    guint most;
} starters[] = {
    {"terrain", "<terrain id=\"@\" shape=\"area\" pattern=\"trees\" completed=\"tiles\" final=\"tiles\"/>",
     TM_MAX_DECLARED_TERRAINS},
    {"symbol", "<symbol id=\"@\" icon=\"star\"/>", TM_MAX_DECLARED_RULES},
    {"token", "<token id=\"@\" icon=\"coin\"/>", TM_MAX_DECLARED_TOKENS},
    {"option", "<option id=\"@\" value=\"1\"/>", TM_MAX_DECLARED_RULES},
    {"figure", "<figure id=\"@\"/>", TM_MAX_DECLARED_FIGURES},
    {"value", "<value id=\"@\" on=\"road\" add=\"1\"/>", TM_MAX_DECLARED_RULES},
    {"trigger", "<trigger id=\"@\" when=\"completed\">\n  <points amount=\"1\"/>\n</trigger>",
     TM_MAX_DECLARED_RULES},
    {"points", "<points amount=\"1\"/>", TM_MAX_EFFECTS},
    {"give", "<give token=\"@\"/>", TM_MAX_EFFECTS},
    {"return", "<return from=\"around\" pick=\"one\"/>", TM_MAX_EFFECTS},
    {"extra-turn", "<extra-turn/>", TM_MAX_EFFECTS},
    {"choice", "<choice>\n  <branch>\n    <points amount=\"1\"/>\n  </branch>\n  <branch/>\n</choice>",
     TM_MAX_EFFECTS},
    {"branch", "<branch/>", TM_MAX_BRANCHES},
};

static gboolean is_root(const TmXmlElement *element)
{
    return element == element->document->root;
}

/* How many of the parent's children, tiles aside, come before `end`, which may be NULL. */
static guint count_before(const TmXmlElement *parent, const TmXmlElement *end)
{
    guint count = 0;
    for (const TmXmlElement *child = parent->first_child; child != end; child = child->next)
        count += !tm_xml_is(child, "tile");
    return count;
}

static TmRulePath extend(TmRulePath path, guint index)
{
    if (path.depth < G_N_ELEMENTS(path.indexes))
        path.indexes[path.depth++] = index;
    return path;
}

TmRulePath tm_rule_path_of(const TmXmlElement *element)
{
    if (is_root(element))
        return (TmRulePath){0};
    return extend(tm_rule_path_of(element->parent), count_before(element->parent, element));
}

static const TmXmlElement *child_at(const TmXmlElement *parent, guint index)
{
    TM_XML_FOREACH_CHILD (child, parent)
        if (!tm_xml_is(child, "tile") && index-- == 0)
            return child;
    return NULL;
}

const TmXmlElement *tm_rule_path_find(const TmXmlDocument *document, TmRulePath path)
{
    const TmXmlElement *element = document->root;
    for (guint level = 0; element && level < path.depth; level++)
        element = child_at(element, path.indexes[level]);
    return element;
}

const TmProblem *tm_rule_problem(const TmProblems *problems, const TmXmlElement *element,
                                 const char *attribute)
{
    const TmXmlAttribute *written = attribute ? tm_xml_attribute(element, attribute) : NULL;
    if (attribute && !written)
        return NULL;
    for (guint i = 0; i < tm_problems_length(problems); i++) {
        const TmProblem *problem = tm_problems_get(problems, i);
        if (problem->start == (written ? written->range : element->range).start)
            return problem;
    }
    return NULL;
}

static gboolean has_value(const TmXmlElement *element, const char *attribute, const char *value)
{
    const char *written = tm_rule_get(element, attribute);
    return written && g_ascii_strcasecmp(written, value) == 0;
}

gboolean tm_rule_attribute_applies(const TmXmlElement *element, const char *attribute)
{
    if (tm_rule_get(element, attribute))
        return TRUE;
    if (tm_xml_is(element, "terrain") &&
        g_strv_contains(TM_NAMES("letter", "shape", "color", "pattern"), attribute)) {
        g_autofree char *id =
            g_ascii_strdown(tm_rule_get(element, "id") ? tm_rule_get(element, "id") : "", -1);
        return !tm_terrain_by_name(id);
    }
    if (tm_xml_is(element, "option") && g_strv_contains(TM_NAMES("value", "min", "max"), attribute))
        return !tm_rule_get(element, "choices");
    if (tm_xml_is(element, "trigger") && g_str_equal(attribute, "on"))
        return has_value(element, "when", "completed");
    return !(tm_xml_is(element, "trigger") && g_str_equal(attribute, "for") &&
             has_value(element, "when", "end"));
}

static guint find_starter(const char *name)
{
    guint index = 0;
    while (!g_str_equal(starters[index].name, name))
        index++;
    return index;
}

static gboolean happens_at_the_end(const TmXmlElement *element)
{
    return element && (has_value(element, "when", "end") || happens_at_the_end(element->parent));
}

gboolean tm_edit_can_add_rule(const TmXmlElement *parent, const char *name)
{
    if (is_root(parent))
        return g_strv_contains(tm_declaration_names, name) &&
               !tm_xml_child(parent, name, starters[find_starter(name)].most - 1);
    const TmRuleElement *schema = tm_rule_element_find(parent->name);
    return schema && g_strv_contains(schema->children, name) &&
           count_before(parent, NULL) < starters[find_starter(name)].most &&
           !(happens_at_the_end(parent) && g_strv_contains(TM_NAMES("return", "extra-turn"), name));
}

/* A declaration with that id, among those called `name`, or among all for NULL. */
static const TmXmlElement *find_declaration(const TmXmlElement *root, const char *name, const char *id)
{
    TM_XML_FOREACH_CHILD (child, root)
        if ((name ? tm_xml_is(child, name) : !tm_xml_is(child, "tile")) && has_value(child, "id", id))
            return child;
    return NULL;
}

static char *unused_id(const TmXmlElement *root, const char *name)
{
    for (guint number = 1;; number++) {
        g_autofree char *id = g_strdup_printf("%s%u", name, number);
        if (!find_declaration(root, NULL, id))
            return g_steal_pointer(&id);
    }
}

/* Declarations keep to their usual order, ahead of the tiles. Gives what a new one goes before. */
static const TmXmlElement *find_place(const TmXmlElement *root, const char *name)
{
    int rank = tm_keyword_index(name, tm_declaration_names);
    const TmXmlElement *place = root->first_child;
    gboolean found_own_kind = FALSE;
    TM_XML_FOREACH_CHILD (child, root) {
        int other = tm_keyword_index(child->name, tm_declaration_names);
        found_own_kind |= other == rank;
        if (other == rank || (other >= 0 && other < rank && !found_own_kind))
            place = child->next;
    }
    return place;
}

static TmRulePath insert_starter(TmXmlEdit *edit, const TmXmlElement *parent, const char *name,
                                 const char *id)
{
    const TmXmlElement *before = is_root(parent) ? find_place(parent, name) : NULL;
    g_autoptr(GString) xml = g_string_new(starters[find_starter(name)].xml);
    g_autofree char *escaped = g_markup_escape_text(id, -1);
    g_string_replace(xml, "@", escaped, 1);
    tm_xml_edit_insert(edit, parent, before, xml->str);
    return extend(tm_rule_path_of(parent), count_before(parent, before));
}

char *tm_edit_add_rule(const TmXmlElement *parent, const char *name, TmRulePath *added)
{
    if (!tm_edit_can_add_rule(parent, name))
        return NULL;
    const TmXmlElement *root = parent->document->root;
    gboolean gives = g_str_equal(name, "give");
    const TmXmlElement *token = gives ? tm_xml_child(root, "token", 0) : NULL;
    gboolean has_token = token && tm_rule_get(token, "id");
    g_autofree char *id =
        has_token ? g_strdup(tm_rule_get(token, "id")) : unused_id(root, gives ? "token" : name);
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(parent->document);
    TmRulePath path = insert_starter(edit, parent, name, id);
    if (gives && !has_token)
        path.indexes[0] += insert_starter(edit, root, "token", id).indexes[0] <= path.indexes[0];
    if (added)
        *added = path;
    return tm_xml_edit_apply(edit);
}

static char *set_id(const TmXmlElement *element, const char *typed)
{
    g_autofree char *id = g_ascii_strdown(typed, -1);
    int kind = tm_keyword_index(element->name, tm_declaration_names);
    const TmXmlElement *owner =
        kind < TM_N_NAME_KINDS ? find_declaration(element->parent, element->name, id) : NULL;
    if (!tm_is_rule_name(id) || (owner && owner != element))
        return NULL;
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(element->document);
    tm_xml_edit_set(edit, element, "id", id);
    if (kind < TM_N_NAME_KINDS && tm_rule_get(element, "id") && !tm_rename_uses(edit, element, id))
        return NULL;
    return tm_xml_edit_apply_if_changed(edit);
}

static char *set_letter(const TmXmlElement *element, const char *letter)
{
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(element->document);
    return tm_rename_letter(edit, element, letter) ? tm_xml_edit_apply_if_changed(edit) : NULL;
}

static void set_alternative(TmXmlEdit *edit, const TmXmlElement *element, const char *attribute,
                            const char *value)
{
    for (const TmRuleAttribute *other = tm_rule_element_find(element->name)->attributes; other->name; other++)
        if (other->alternative)
            tm_xml_edit_set(edit, element, other->name, g_str_equal(other->name, attribute) ? value : NULL);
}

char *tm_edit_set_rule_attribute(const TmXmlElement *element, const char *attribute, const char *value)
{
    const TmRuleElement *schema = tm_rule_element_find(element->name);
    const TmRuleAttribute *row = schema ? tm_rule_attribute_find(schema, attribute) : NULL;
    g_autofree char *trimmed = tm_span_copy(tm_span_trim(tm_span_of(value ? value : "")));
    if (!row || (!*trimmed && (row->required || row->alternative)))
        return NULL;
    if (row->type == TM_ATTRIBUTE_ID)
        return set_id(element, trimmed);
    if (row->type == TM_ATTRIBUTE_LETTER)
        return set_letter(element, trimmed);
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(element->document);
    if (row->alternative)
        set_alternative(edit, element, attribute, trimmed);
    else
        tm_xml_edit_set(edit, element, attribute, *trimmed ? trimmed : NULL);
    if (g_str_equal(attribute, "when") && !g_str_equal(trimmed, "completed"))
        tm_xml_edit_set(edit, element, "on", NULL);
    if (g_str_equal(attribute, "when") && g_str_equal(trimmed, "end"))
        tm_xml_edit_set(edit, element, "for", NULL);
    return tm_xml_edit_apply_if_changed(edit);
}

static gboolean has_starter_id(const TmXmlElement *element)
{
    const char *id = tm_rule_get(element, "id");
    return id && g_str_has_prefix(id, element->name) &&
           g_ascii_string_to_unsigned(id + strlen(element->name), 10, 1, G_MAXINT, NULL, NULL);
}

static gboolean id_is_sound(const char *text, TmRulePath path)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmXmlDocument) document = tm_tile_set_parse(text, NULL, problems);
    g_autoptr(TmDeclarations) declared = tm_declarations_new();
    tm_read_declarations(document->root, declared);
    return !tm_rule_problem(problems, tm_rule_path_find(document, path), "id");
}

char *tm_edit_name_rule_id(const TmXmlElement *element)
{
    if (!has_starter_id(element) || !tm_rule_get(element, "name"))
        return NULL;
    g_autofree char *id = tm_id_from_name(tm_rule_get(element, "name"));
    if (tm_terrain_by_name(id) || find_declaration(element->parent, element->name, id))
        return NULL;
    g_autofree char *text = set_id(element, id);
    return text && id_is_sound(text, tm_rule_path_of(element)) ? g_steal_pointer(&text) : NULL;
}

const TmXmlElement *tm_rule_neighbor(const TmXmlElement *element, gboolean later)
{
    const TmXmlElement *other = NULL;
    TM_XML_FOREACH_CHILD (child, element->parent) {
        gboolean is_after = child->range.start > element->range.start;
        if (child != element && is_after == !!later && !(later && other) &&
            (!is_root(element->parent) || tm_xml_is(child, element->name)))
            other = child;
    }
    return other;
}

char *tm_edit_move_rule(const TmXmlElement *element, gboolean later)
{
    const TmXmlElement *other = tm_rule_neighbor(element, later);
    if (!other)
        return NULL;
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(element->document);
    tm_xml_edit_move(edit, element, later ? other->next : other);
    return tm_xml_edit_apply_if_changed(edit);
}

char *tm_edit_delete_rule(const TmXmlElement *element)
{
    if (is_root(element))
        return NULL;
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(element->document);
    tm_xml_edit_remove(edit, element);
    if (tm_xml_is(element, "symbol") && tm_rule_get(element, "id"))
        tm_rename_uses(edit, element, NULL);
    return tm_xml_edit_apply(edit);
}
