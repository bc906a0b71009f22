#include "formats/tileset/edit-rules.h"

#include "base/spelling.h"
#include "formats/tileset/read.h"
#include "formats/tileset/rename.h"
#include "formats/tileset/rule-reader.h"
#include "formats/tileset/symbol-reach.h"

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
    const TmRuleAttribute *row = tm_rule_attribute_find(tm_rule_element_find(element->name), attribute);
    g_autofree char *id = g_ascii_strdown(tm_rule_get(element, "id") ? tm_rule_get(element, "id") : "", -1);
    if (tm_xml_is(element, "terrain") && tm_terrain_by_name(id) &&
        g_strv_contains(TM_NAMES("letter", "shape", "color", "pattern"), attribute))
        return FALSE;
    return tm_xml_has_use(element, tm_rule_element_find(element->name), row) &&
           (!row->follows || tm_rule_get(element, row->follows)) &&
           !(g_str_equal(attribute, "for") &&
             (has_value(element, "when", "end") || has_value(element, "when", "final-scoring")));
}

static gboolean has_room(const TmXmlElement *parent, const TmRuleElement *schema)
{
    if (is_root(parent))
        return g_strv_contains(tm_declaration_names, schema->name) &&
               !tm_xml_child(parent, schema->name, schema->most - 1);
    const TmRuleElement *outer = tm_rule_element_find(parent->name);
    return outer && g_strv_contains(outer->children, schema->name) &&
           count_before(parent, NULL) < schema->most && tm_rule_path_of(parent).depth + 2 < TM_MAX_NESTING;
}

gboolean tm_edit_can_add_rule(const TmXmlElement *parent, const char *name)
{
    const TmRuleElement *schema = tm_rule_element_find(name);
    if (!schema || !has_room(parent, schema))
        return FALSE;
    if (schema->group != TM_GROUP_EFFECT)
        return TRUE;
    g_autoptr(TmDeclarations) declared = tm_reread_declarations(parent->document->root);
    const TmClause *outer = tm_rule_clause(declared, parent);
    return !outer || tm_rule_takes_effect(outer, tm_rule_element_kind(schema));
}

/* A declaration with that id, among those called `name`, or among all for NULL. */
static const TmXmlElement *find_declaration(const TmXmlElement *root, const char *name, const char *id)
{
    TM_XML_FOREACH_CHILD (child, root) {
        const TmXmlElement *card = tm_xml_is(child, "deck") ? find_declaration(child, name, id) : NULL;
        if (card ||
            ((name ? tm_xml_is(child, name) : !tm_xml_is(child, "tile")) && has_value(child, "id", id)))
            return card ? card : child;
    }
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

static TmRulePath insert(TmXmlEdit *edit, const TmXmlElement *parent, const char *name, const char *xml)
{
    const TmXmlElement *before = is_root(parent) ? find_place(parent, name) : NULL;
    tm_xml_edit_insert(edit, parent, before, xml);
    return extend(tm_rule_path_of(parent), count_before(parent, before));
}

static GString *write_starter(const char *name, const char *id)
{
    const char *starter = tm_rule_element_find(name)->starter;
    GString *xml = g_string_new(NULL);
    g_string_printf(xml, g_ascii_isalpha(*starter) ? "<%s %s" : "<%s%s", name, starter);
    g_string_replace(xml, "@", id, 0);
    return xml;
}

/* Fills in the name that a new effect needs. If the set has none to give, gives the XML that declares one. */
static GString *fill_name(GString *xml, const TmXmlElement *root, TmClauseKind effect)
{
    g_auto(GStrv) parts = g_strsplit(xml->str, "$", 3);
    if (!parts[1])
        return NULL;
    gboolean lies = effect == TM_CLAUSE_PUT || effect == TM_CLAUSE_TAKE;
    g_autoptr(TmDeclarations) declared = tm_reread_declarations(root);
    TM_FOREACH_CLAUSE (clause, declared->all) {
        if (g_str_equal(clause->schema->name, parts[1]) && (!lies || clause->what != TM_UNSET)) {
            g_string_printf(xml, "%s%s%s", parts[0], clause->id, parts[2]);
            return NULL;
        }
    }
    const char *name = effect == TM_CLAUSE_DISCARD ? "deck" : parts[1];
    g_autofree char *id = unused_id(root, name);
    g_string_printf(xml, "%s%s%s%s", parts[0], id, effect == TM_CLAUSE_DISCARD ? "-a" : "", parts[2]);
    GString *declaration = write_starter(name, id);
    g_string_replace(declaration, "/>", lies ? " lies=\"tile\"/>" : "/>", 1);
    return declaration;
}

/* Where the rule is about nothing on the board, a new effect looks everywhere. */
static void fit_place(GString *xml, const TmXmlElement *parent, const TmRuleElement *schema)
{
    g_autoptr(TmDeclarations) declared = tm_reread_declarations(parent->document->root);
    const TmClause *outer = is_root(parent) ? NULL : tm_rule_clause(declared, parent);
    if (!outer || tm_clause_subject(outer) != TM_THING_NONE || !tm_rule_attribute_find(schema, "from"))
        return;
    g_string_replace(xml, "\"around\"", "\"anywhere\"", 1);
    if (!strstr(xml->str, "from="))
        g_string_replace(xml, "/>", " from=\"anywhere\"/>", 1);
}

char *tm_edit_add_rule(const TmXmlElement *parent, const char *name, TmRulePath *added)
{
    if (!tm_edit_can_add_rule(parent, name))
        return NULL;
    const TmXmlElement *root = parent->document->root;
    const TmRuleElement *schema = tm_rule_element_find(name);
    g_autofree char *id = unused_id(root, name);
    g_autoptr(GString) xml = write_starter(name, id);
    g_autoptr(GString) needed = fill_name(xml, root, tm_rule_element_kind(schema));
    fit_place(xml, parent, schema);
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(parent->document);
    TmRulePath path = insert(edit, parent, name, xml->str);
    g_autofree char *kind = needed ? g_strndup(needed->str + 1, strcspn(needed->str + 1, " ")) : NULL;
    if (needed)
        path.indexes[0] += insert(edit, root, kind, needed->str).indexes[0] <= path.indexes[0];
    if (added)
        *added = path;
    return tm_xml_edit_apply(edit);
}

static char *set_id(const TmXmlElement *element, const char *typed)
{
    g_autofree char *id = g_ascii_strdown(typed, -1);
    gboolean is_name = tm_rule_element_kind(tm_rule_element_find(element->name)) <= TM_CLAUSE_CARD;
    const TmXmlElement *owner = is_name ? find_declaration(element->document->root, element->name, id) : NULL;
    if (!tm_is_rule_name(id) || (owner && owner != element))
        return NULL;
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(element->document);
    tm_xml_edit_set(edit, element, "id", id);
    if (is_name && tm_rule_get(element, "id") && !tm_rename_uses(edit, element, id))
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
    TM_FOREACH_ATTRIBUTE (other, schema) {
        const char *value_now = *trimmed || !row->usual ? trimmed : row->usual;
        if (other->only && row->choices && g_str_equal(other->only[0], attribute) &&
            tm_keyword_index(value_now, other->only + 1) < 0)
            tm_xml_edit_set(edit, element, other->name, NULL);
    }
    if (g_str_equal(attribute, "when") && tm_keyword_index(trimmed, tm_moment_names) >= TM_WHEN_FINAL_SCORING)
        tm_xml_edit_set(edit, element, "for", NULL);
    if (row->type == TM_ATTRIBUTE_FORMULA)
        tm_declare_its_tiles(edit, element->document->root, trimmed);
    return tm_xml_edit_apply_if_changed(edit);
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
    if (!tm_rule_has_starter_id(element) || !tm_rule_get(element, "name"))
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
