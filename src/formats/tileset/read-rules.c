#include "formats/tileset/read-rules.h"

#include "expansions/registry.h"
#include "formats/tileset/builtin.h"
#include "formats/tileset/rule-reader.h"

#define MOST_CLAUSES 10000

static void read_clause(const TmRuleReader *reader, const TmXmlElement *element, TmClause *parent,
                        guint depth);

static void read_children(const TmRuleReader *reader, const TmXmlElement *element, TmClause *clause,
                          guint depth)
{
    guint count = 0;
    TM_XML_FOREACH_CHILD (child, element) {
        if (!g_strv_contains(clause->schema->children, child->name))
            continue;
        guint most = tm_rule_element_find(child->name)->most;
        if (count++ == most) {
            tm_xml_error(child, NULL, _("A <%1$s> can hold at most %2$u elements."), element->name, most);
            return;
        }
        if (depth == TM_MAX_NESTING || reader->declared->all->len >= MOST_CLAUSES) {
            tm_xml_error(child, NULL, _("A set’s rules can have %1$d elements, nested %2$d deep, at most."),
                         MOST_CLAUSES, TM_MAX_NESTING);
            return;
        }
        read_clause(reader, child, clause, depth + 1);
    }
}

static void read_clause(const TmRuleReader *reader, const TmXmlElement *element, TmClause *parent,
                        guint depth)
{
    TmClause *clause = tm_rule_read_plain(element);
    if (clause && !tm_rule_check_component(reader->declared, element, clause))
        g_clear_pointer(&clause, tm_clause_free);
    if (!clause)
        return;
    clause->offset = element->range.start;
    if (clause->kind == TM_CLAUSE_BRANCH && !clause->title) {
        g_autofree char *number = g_strdup_printf("%u", parent->children->len + 1);
        clause->title = g_intern_string(number);
    }
    tm_declarations_add(reader->declared, parent, clause);
    g_ptr_array_add(reader->elements, (gpointer)element);
    read_children(reader, element, clause, depth);
}

static gboolean is_declaration(const TmXmlElement *element)
{
    return g_strv_contains(tm_declaration_names, element->name);
}

static void read_own(const TmRuleReader *reader, const TmXmlElement *root)
{
    guint counts[TM_N_CLAUSE_KINDS] = {0};
    TM_XML_FOREACH_CHILD (child, root) {
        const TmRuleElement *schema = is_declaration(child) ? tm_rule_element_find(child->name) : NULL;
        guint count = schema ? counts[tm_rule_element_kind(schema)]++ : 0;
        if (schema && count < schema->most)
            read_clause(reader, child, NULL, 1);
        else if (schema && count == schema->most)
            tm_xml_error(child, NULL, _("A tile set can declare at most %1$u of <%2$s>."), count,
                         child->name);
    }
}

static gboolean mentions(const TmXmlElement *element, const char *id)
{
    for (guint i = 0; i < element->n_attributes; i++) {
        g_auto(GStrv) words = g_strsplit_set(element->attributes[i].value, " (),", -1);
        if (!g_str_equal(element->attributes[i].name, "id") &&
            g_strv_contains((const char *const *)words, id))
            return TRUE;
    }
    TM_XML_FOREACH_CHILD (child, element)
        if (mentions(child, id) || g_strcmp0(tm_xml_get(child, "id"), id) == 0)
            return TRUE;
    return FALSE;
}

/* Reads a built-in set's declaration as the set's own, with those whose names it uses. What the set has
 * already stays as it is. */
static void import(const TmRuleReader *reader, const TmXmlElement *element, guint n_own)
{
    TmDeclarations *declared = reader->declared;
    const char *id = tm_xml_get(element, "id");
    guint first = declared->all->len;
    for (guint i = 0; i < first; i++) {
        const TmClause *other = declared->all->pdata[i];
        const TmXmlElement *source = reader->elements->pdata[i];
        if (g_strcmp0(other->id, id) == 0 && tm_xml_is(element, other->schema->name) &&
            (i < n_own || source->document != element->document || source == element))
            return;
    }
    read_clause(reader, element, NULL, 1);
    for (guint i = first; i < declared->all->len; i++)
        ((TmClause *)declared->all->pdata[i])->is_required = TRUE;
    TM_XML_FOREACH_CHILD (other, element->parent) {
        const TmRuleElement *schema = is_declaration(other) ? tm_rule_element_find(other->name) : NULL;
        gboolean is_used =
            schema && schema->group != TM_GROUP_RULE && mentions(element, tm_xml_get(other, "id"));
        for (const TmXmlElement *card = other->first_child; schema && card; card = card->next)
            is_used |= tm_xml_is(card, "card") && mentions(element, tm_xml_get(card, "id"));
        if (is_used)
            import(reader, other, n_own);
    }
}

/* The id by which <require> and <use> know the element's rule, or NULL. */
static const char *rule_name_of(const TmXmlElement *element)
{
    const TmRuleElement *schema = is_declaration(element) ? tm_rule_element_find(element->name) : NULL;
    return schema &&
                   (tm_xml_is(element, "terrain") || tm_xml_is(element, "figure") ||
                    schema->group == TM_GROUP_RULE) &&
                   tm_xml_get(element, "id")
               ? tm_rule_family(tm_xml_get(element, "id"))
               : NULL;
}

/* Leaves the clause's `choices` as the rules that it brings, and its `on` as those of them that are built in.
 */
static void read_requirement(const TmRuleReader *reader, TmClause *clause, const TmXmlElement *root,
                             guint n_own)
{
    const TmXmlElement *element = reader->elements->pdata[clause->index];
    g_auto(GStrv) coded = tm_xml_get_words(root, "rules");
    g_autoptr(GPtrArray) known = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    for (GStrv name = coded; *name; name++)
        g_ptr_array_add(known, *name);
    TM_XML_FOREACH_CHILD (child, root)
        if (rule_name_of(child) &&
            !g_ptr_array_find_with_equal_func(known, rule_name_of(child), g_str_equal, NULL))
            g_ptr_array_add(known, (gpointer)rule_name_of(child));
    const char *const *names = (const char *const *)known->pdata;
    clause->choices = clause->choices ? clause->choices : g_strdupv((GStrv)names);
    for (GStrv name = clause->choices; *name; name++)
        if (!g_strv_contains(names, *name))
            tm_xml_suggest(tm_xml_error(element, "rules", _("The set “%s” has no rule called “%s”."),
                                        clause->name, *name),
                           element, "rules", *name, names);
    TM_XML_FOREACH_CHILD (child, root)
        if (rule_name_of(child) && g_strv_contains((const char *const *)clause->choices, rule_name_of(child)))
            import(reader, child, n_own);
    g_autoptr(GStrvBuilder) wanted = g_strv_builder_new();
    for (GStrv name = coded; *name; name++)
        if (g_strv_contains((const char *const *)clause->choices, *name))
            g_strv_builder_add(wanted, *name);
    clause->on = g_strv_builder_end(wanted);
}

/* Gives the built-in set's document, which the reader's elements then point into. */
static TmXmlDocument *open_required(const TmXmlElement *element, const char *id)
{
    const char *text = tm_builtin_tile_set_text(id);
    if (!text)
        tm_xml_suggest(tm_xml_error(element, "tileset", _("There is no built-in tile set called “%s”."), id),
                       element, "tileset", id, tm_builtin_tile_set_ids());
    return text ? tm_xml_parse(text, NULL, NULL, NULL) : NULL;
}

const char *tm_builtin_family_home(const char *family)
{
    g_autofree char *lower = g_ascii_strdown(family, -1);
    g_autofree char *sought = g_strdup_printf(" id=\"%s.", lower);
    for (const char *const *id = tm_builtin_tile_set_ids(); *id; id++)
        if (strstr(tm_builtin_tile_set_text(*id), sought))
            return *id;
    return NULL;
}

/* Where the root's `rules` names a family that a built-in set declares, that is a <require>. */
static void require_families(const TmRuleReader *reader, const TmXmlElement *root)
{
    g_auto(GStrv) words = tm_xml_get_words(root, "rules");
    for (GStrv word = words; *word; word++) {
        if (tm_keyword_index(*word, tm_rules_words(TM_WORDS_RULES)) >= 0 || !tm_builtin_family_home(*word))
            continue;
        TmClause *clause = tm_clause_new(TM_CLAUSE_REQUIRE);
        g_autofree char *family = g_ascii_strdown(*word, -1);
        clause->name = clause->written[0] = g_intern_string(tm_builtin_family_home(family));
        clause->written[1] = g_intern_string(family);
        clause->choices = tm_split_words(family);
        clause->offset = G_MAXUINT32;
        tm_declarations_add(reader->declared, NULL, clause);
        g_ptr_array_add(reader->elements, (gpointer)root);
    }
}

void tm_read_declarations(const TmXmlElement *root, TmDeclarations *declared)
{
    g_autoptr(GPtrArray) elements = g_ptr_array_new();
    g_autoptr(GPtrArray) required = g_ptr_array_new_with_free_func((GDestroyNotify)tm_xml_document_free);
    TmRuleReader reader = {declared, elements};
    read_own(&reader, root);
    require_families(&reader, root);
    for (guint i = 0, n_own = declared->all->len; i < n_own; i++) {
        TmClause *clause = declared->all->pdata[i];
        TmXmlDocument *other = clause->kind == TM_CLAUSE_REQUIRE && clause->name
                                   ? open_required(elements->pdata[i], clause->name)
                                   : NULL;
        if (other) {
            g_ptr_array_add(required, other);
            read_requirement(&reader, clause, other->root, n_own);
        }
    }
    for (guint i = 0; i < declared->all->len; i++)
        tm_rule_read_names(declared, elements->pdata[i], declared->all->pdata[i]);
    tm_rule_check_meaning(&reader);
}

TmDeclarations *tm_reread_declarations(const TmXmlElement *root)
{
    TmDeclarations *declared = tm_declarations_new();
    TmProblems *problems = g_steal_pointer(&root->document->problems);
    tm_read_declarations(root, declared);
    root->document->problems = problems;
    return declared;
}

const TmClause *tm_rule_clause(const TmDeclarations *declared, const TmXmlElement *element)
{
    TM_FOREACH_CLAUSE (clause, declared->all)
        if (clause->offset == element->range.start && !clause->is_required)
            return clause;
    return NULL;
}
