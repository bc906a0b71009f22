#include "formats/tileset/check-symbols.h"

#include "base/span.h"
#include "expansions/registry.h"
#include "formats/tileset/builtin.h"
#include "formats/tileset/rule-names.h"
#include "formats/tileset/rule-reader.h"

/* How the rules of one set use a symbol. */
typedef struct {
    const char *symbol;
    const TmTerrain *terrain; /* Where it stands; NULL for the tile as a whole */
    const TmClause *rule;     /* The first that reads it */
    gboolean works;
} Use;

/* Only a rule about features of some terrains can be known to miss it. */
static void note_use(Use *use, const TmClause *clause, gboolean on_own_feature)
{
    const TmClause *rule = tm_clause_root(clause);
    const char *const *terrains = rule->terrain ? TM_NAMES(rule->id) : (const char *const *)rule->on;
    use->rule = use->rule && use->rule->kind != TM_CLAUSE_SELECT ? use->rule : rule;
    use->works |= !on_own_feature || !use->terrain || !terrains || rule->kind == TM_CLAUSE_SELECT ||
                  rule->kind == TM_CLAUSE_FIGURE || g_strv_contains(terrains, use->terrain->name);
}

static gboolean looks_further(const TmClause *clause, const TmFormulaPart *part, gpointer data)
{
    return part->quantity >= TM_QUANTITY_SUM || clause->where;
}

static gboolean note_quantity(const TmClause *clause, const TmFormulaPart *part, gpointer data)
{
    Use *use = data;
    gboolean is_in_loop = FALSE;
    for (const TmClause *outer = clause; outer; outer = outer->parent)
        is_in_loop |= outer->kind == TM_CLAUSE_FOR_EACH;
    if (part->name == use->symbol && tm_quantities[part->quantity].names == TM_NAME_SYMBOL)
        note_use(use, clause,
                 part->quantity == TM_QUANTITY_COUNT && !is_in_loop &&
                     !tm_clause_find_quantity(clause, looks_further, NULL));
    return FALSE;
}

static Use find_use(const TmDeclarations *declared, const char *symbol, const TmTerrain *terrain)
{
    Use use = {g_intern_string(symbol), terrain, NULL, FALSE};
    TM_FOREACH_CLAUSE (clause, declared->all) {
        if (clause->symbol == use.symbol)
            note_use(&use, clause, !clause->parent);
        if (!clause->parent)
            tm_clause_find_quantity(clause, note_quantity, &use);
    }
    return use;
}

typedef struct {
    const char *id;
    GStrv rules; /* Those written in C */
    TmDeclarations *declared;
} Builtin;

/* Without their tiles, as reading those asks for this. The last has no id. */
static const Builtin *get_builtins(void)
{
    static Builtin *builtins;
    if (g_once_init_enter(&builtins)) {
        const char *const *ids = tm_builtin_tile_set_ids();
        Builtin *read = g_new0(Builtin, g_strv_length((GStrv)ids) + 1);
        for (guint i = 0; ids[i]; i++) {
            g_autoptr(TmXmlDocument) document =
                tm_xml_parse(tm_builtin_tile_set_text(ids[i]), NULL, NULL, NULL);
            read[i] = (Builtin){ids[i], tm_xml_get_words(document->root, "rules"),
                                tm_reread_declarations(document->root)};
        }
        g_once_init_leave(&builtins, read);
    }
    return builtins;
}

static gboolean brings(const TmDeclarations *declared, const TmXmlElement *root, const char *rule)
{
    g_auto(GStrv) own = tm_xml_get_words(root, "rules");
    gboolean found = tm_keyword_index(rule, (const char *const *)own) >= 0;
    TM_FOREACH_CLAUSE (clause, declared->clauses)
        found |= clause->kind == TM_CLAUSE_REQUIRE && clause->on &&
                 g_strv_contains((const char *const *)clause->on, rule);
    return found;
}

/* A rule of a built-in set that gives the symbol its meaning, and that this set lacks. */
typedef struct {
    const char *set, *rule;
    Use use; /* Of a declared one */
} Lack;

/* A built-in set, and one that declares the symbol, mean it as it is. One that only bars something needs no
 * rule. */
static Lack find_lack(const TmDeclarations *declared, const TmXmlElement *root, const char *symbol,
                      const TmTerrain *terrain)
{
    const char *coded = tm_rules_word_owner(TM_WORDS_SYMBOLS, symbol);
    const char *id = tm_rule_get(root, "id");
    if ((id && tm_keyword_index(id, tm_builtin_tile_set_ids()) >= 0) ||
        tm_declared_sign_find(declared->symbols, symbol) || g_str_has_prefix(symbol, "no-") ||
        (coded ? brings(declared, root, coded) : g_strv_contains(tm_rules_words(TM_WORDS_SYMBOLS), symbol)))
        return (Lack){0};
    Lack lack = {0};
    for (const Builtin *other = get_builtins(); other->id; other++) {
        Use use = find_use(other->declared, symbol, terrain);
        if (coded && g_strv_contains((const char *const *)other->rules, coded))
            return (Lack){other->id, coded, {.works = TRUE}};
        if (!coded && use.rule && !use.rule->is_required && (!lack.set || other->rules[0]))
            lack = (Lack){other->id, use.rule->kind == TM_CLAUSE_SELECT ? NULL : tm_rule_family(use.rule->id),
                          use};
    }
    return lack;
}

static void insert_requirement(TmXmlEdit *edit, const TmXmlElement *root, Lack lack)
{
    g_autofree char *xml =
        lack.rule ? g_strdup_printf("<require tileset=\"%s\" rules=\"%s\"/>", lack.set, lack.rule)
                  : g_strdup_printf("<require tileset=\"%s\"/>", lack.set);
    tm_xml_edit_insert(edit, root, root->first_child, xml);
}

void tm_require_rule_of_symbol(TmXmlEdit *edit, const TmXmlElement *root, const char *symbol)
{
    g_autoptr(TmDeclarations) declared = tm_reread_declarations(root);
    Lack lack = find_use(declared, symbol, NULL).rule ? (Lack){0} : find_lack(declared, root, symbol, NULL);
    if (lack.set)
        insert_requirement(edit, root, lack);
}

static void report_lack(const TmXmlElement *element, const char *word, Lack lack)
{
    TmProblem *problem = tm_xml_warning(
        element, "symbols",
        _("“%1$s” has no effect unless the set “%2$s” is in the game, or this set requires its rule."), word,
        lack.set);
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(element->document);
    insert_requirement(edit, element->document->root, lack);
    tm_problem_set_fix(problem, _("Require the rule"), tm_xml_edit_to_splice(edit));
}

static void check_effect(const TmDeclarations *declared, const TmXmlElement *element, const char *word,
                         const char *name)
{
    const TmTerrain *terrain = tm_declarations_find_terrain(declared, element->name);
    Use use = find_use(declared, name, terrain);
    gboolean is_coded = g_strv_contains(tm_rules_words(TM_WORDS_SYMBOLS), name);
    Lack lack =
        use.rule && !is_coded ? (Lack){0} : find_lack(declared, element->document->root, name, terrain);
    use = lack.use.rule ? lack.use : use;
    const char *home = is_coded && !use.works ? tm_builtin_symbol_home(name) : NULL;
    g_autofree char *homes = use.rule && use.rule->on ? g_strjoinv(">, <", use.rule->on) : NULL;
    if (g_str_equal(name, "pennant") && terrain != &tm_terrain_city && !use.works)
        tm_xml_warning(element, "symbols", _("A pennant counts only on a <city>."));
    else if (home ? terrain && !tm_xml_is(element, home) : use.rule && !use.works && !is_coded)
        tm_xml_warning(element, "symbols", _("“%1$s” has no effect on a <%2$s>: its rule is for <%3$s>."),
                       word, element->name,
                       home    ? home
                       : homes ? homes
                               : use.rule->id);
    else if (lack.set && !use.rule == !lack.use.rule)
        report_lack(element, word, lack);
}

void tm_check_symbol(const TmDeclarations *declared, const TmXmlElement *element, const char *word)
{
    g_autofree char *name = g_ascii_strdown(word, -1);
    if (!element->document->problems)
        return;
    if (!tm_rule_name_is_known(declared, TM_NAME_SYMBOL, name)) {
        TmProblem *problem = tm_xml_warning(element, "symbols",
                                            _("No rule knows the symbol “%s”, so it has no effect."), word);
        g_autofree const char **known = problem ? tm_rule_names(declared, TM_NAME_SYMBOL) : NULL;
        if (problem)
            tm_xml_suggest(problem, element, "symbols", word, known);
    } else if (!tm_declared_sign_find(declared->symbols, name)) {
        check_effect(declared, element, word, name);
    }
}

void tm_check_declared_symbols(const TmDeclarations *declared, const TmXmlElement *element,
                               GHashTable *reported)
{
    const char *text = tm_xml_get(element, "symbols");
    TmSpan rest = tm_span_of(text ? text : "");
    for (guint i = 0; i < TM_MAX_SYMBOLS; i++) {
        TmSpan span = tm_span_take_word(&rest);
        if (span.start == span.end)
            break;
        g_autofree char *word = tm_span_copy(span);
        g_autofree char *name = g_ascii_strdown(word, -1);
        if (tm_declared_sign_find(declared->symbols, name) && !g_hash_table_contains(reported, name))
            check_effect(declared, element, word, name);
    }
    TM_XML_FOREACH_CHILD (child, element)
        tm_check_declared_symbols(declared, child, reported);
}
