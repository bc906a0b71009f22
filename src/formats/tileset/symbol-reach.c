#include "formats/tileset/symbol-reach.h"

#include "formats/tileset/check-symbols.h"
#include "formats/tileset/read.h"
#include "formats/tileset/rule-names.h"
#include "formats/tileset/rule-reader.h"
#include "words/selection-words.h"

#define ITS_TILES "its-tiles"

/* What a formula or a `symbol` is asked of. */
typedef struct {
    int what;
    const char *const *terrains; /* NULL for any */
    const TmClause *source;      /* The clause that says so */
} Scope;

static Scope scope_of_selection(const TmClause *clause)
{
    return (Scope){clause->what, (const char *const *)clause->on, clause};
}

static Scope scope_inside(const TmClause *clause)
{
    if (clause->kind == TM_CLAUSE_SELECT ||
        (clause->kind == TM_CLAUSE_FOR_EACH && clause->what != TM_THING_PLAYER))
        return scope_of_selection(clause);
    if (clause->parent)
        return scope_inside(clause->parent);
    return (Scope){(int)tm_clause_subject(clause), (const char *const *)clause->on, clause};
}

/* An effect's `symbol` and `where` sift what it selects. Its other formulas are about what it stands in. */
static Scope scope_of(const TmClause *clause, const char *attribute)
{
    if (g_str_equal(attribute, "where") || (clause->parent && g_str_equal(attribute, "symbol")))
        return clause->parent || clause->kind == TM_CLAUSE_SELECT ? scope_of_selection(clause)
                                                                  : (Scope){clause->what, NULL, clause};
    return scope_inside(clause->parent ? clause->parent : clause);
}

static gboolean bans_deploying(const TmClause *clause)
{
    return clause->kind == TM_CLAUSE_FORBID && clause->ban == TM_BAN_DEPLOYING;
}

/* For a feature, the place "tile" is the tile just placed. In a ban on deploying it is the figure's. */
static char *count_on_tile(Scope scope, const char *symbol)
{
    gboolean is_whole = scope.what == TM_THING_FEATURE && !bans_deploying(scope.source);
    return g_strdup_printf("sum(%s, count(%s))", is_whole ? ITS_TILES : "tile", symbol);
}

char *tm_count_on_tile_formula(const TmClause *clause, const char *attribute, const char *symbol)
{
    return count_on_tile(scope_of(clause, attribute), symbol);
}

void tm_declare_its_tiles(TmXmlEdit *edit, const TmXmlElement *root, const char *formula)
{
    if (!strstr(formula, "sum(" ITS_TILES ","))
        return;
    const TmXmlElement *before = root->first_child;
    TM_XML_FOREACH_CHILD (child, root) {
        if (tm_xml_is(child, "tile"))
            continue;
        if (g_strcmp0(tm_rule_get(child, "id"), ITS_TILES) == 0)
            return;
        before = child->next;
    }
    tm_xml_edit_insert(edit, root, before, "<select id=\"" ITS_TILES "\" what=\"tiles\" from=\"feature\"/>");
}

const char *tm_rule_shown_title(const char *title)
{
    return g_str_equal(title, ITS_TILES) ? _("The feature’s tiles") : title;
}

/* Checking */

typedef struct {
    const TmTileSet *set;
    const TmXmlDocument *document;
    GHashTable *homes; /* For each symbol on a tile, the names of the terrains that have it, or WHOLE_TILE */
    GHashTable *reported; /* The symbols that a rule never finds, which need no warning on each tile */
} Check;

#define WHOLE_TILE "tile"

static void note_homes(GHashTable *homes, const TmSymbols *symbols, const char *home)
{
    for (guint i = 0; i < symbols->count; i++) {
        GPtrArray *known = g_hash_table_lookup(homes, symbols->names[i]);
        if (!known) {
            known = g_ptr_array_new_null_terminated(1, NULL, TRUE);
            g_hash_table_insert(homes, (gpointer)symbols->names[i], known);
        }
        if (!g_ptr_array_find_with_equal_func(known, home, g_str_equal, NULL))
            g_ptr_array_add(known, (gpointer)home);
    }
}

static const char *const *terrains_of(const Scope *scope, const char *own[2])
{
    own[0] = scope->source->id;
    own[1] = NULL;
    return scope->source->terrain ? own : scope->terrains;
}

/* One that no tile has yet may still come, and one that a built-in set has too may come on its tiles. */
static gboolean misses(const Check *check, Scope scope, const char *symbol)
{
    const char *own[2];
    const char *const *terrains = terrains_of(&scope, own);
    const GPtrArray *homes = symbol ? g_hash_table_lookup(check->homes, symbol) : NULL;
    if (!homes || !terrains || !*terrains || scope.what < TM_THING_FEATURE || scope.what > TM_THING_FIGURE ||
        !tm_declared_sign_find(check->set->declared->symbols, symbol))
        return FALSE;
    for (guint i = 0; i < homes->len; i++)
        if (g_str_equal(homes->pdata[i], WHOLE_TILE) || g_strv_contains(terrains, homes->pdata[i]))
            return FALSE;
    const char *elsewhere = tm_builtin_symbol_home(symbol);
    return elsewhere ? !g_strv_contains(terrains, elsewhere)
                     : !tm_rule_name_is_known(NULL, TM_NAME_SYMBOL, symbol);
}

static TmProblem *warn(const Check *check, const TmXmlElement *element, const char *attribute, Scope scope,
                       const char *symbol)
{
    const char *own[2];
    const GPtrArray *homes = g_hash_table_lookup(check->homes, symbol);
    g_autofree char *asked = tm_terrains_describe(check->set, terrains_of(&scope, own));
    g_autofree char *found = tm_terrains_describe(check->set, (const char *const *)homes->pdata);
    const char *rule = tm_clause_root(tm_rule_clause(check->set->declared, element))->title;
    g_hash_table_add(check->reported, (gpointer)symbol);
    return tm_xml_warning(
        element, attribute,
        /* Translators: a rule, a symbol, and two such as "a road" and "a field or a city". */
        _("“%1$s” never finds “%2$s”: it looks on %3$s, but the symbol lies only on %4$s."), rule,
        tm_declared_sign_find(check->set->declared->symbols, symbol)->title, asked, found);
}

static void offer_fix(TmProblem *problem, TmXmlEdit *edit, const TmXmlElement *element, const char *formula)
{
    tm_declare_its_tiles(edit, element->document->root, formula);
    tm_problem_set_fix(problem, _("Look on its tile"), tm_xml_edit_to_splice(edit));
}

static void check_filter(const Check *check, const TmClause *clause)
{
    Scope scope = scope_of(clause, "symbol");
    if (!tm_clause_written(clause, "symbol") || !misses(check, scope, clause->symbol))
        return;
    const TmXmlElement *element = tm_xml_element_at(check->document, clause->offset);
    TmProblem *problem = warn(check, element, "symbol", scope, clause->symbol);
    const char *attribute = clause->parent || clause->kind == TM_CLAUSE_SELECT ? "where" : "if";
    if (!problem || !tm_rule_attribute_find(clause->schema, attribute))
        return;
    const char *old = tm_rule_get(element, attribute);
    g_autofree char *count = count_on_tile(scope, clause->symbol);
    g_autofree char *test = old ? g_strdup_printf("%s and (%s)", count, old) : g_strdup(count);
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(check->document);
    tm_xml_edit_set(edit, element, "symbol", NULL);
    tm_xml_edit_set(edit, element, attribute, test);
    offer_fix(problem, edit, element, test);
}

/* One count(…) of a formula. */
typedef struct {
    Scope scope;
    const char *missed; /* Its symbol, if it never finds that */
} Count;

/* In the order written. */
static void list_counts(const Check *check, const TmFormulaPart *part, Scope scope, GArray *counts)
{
    if (part->op == TM_OP_QUANTITY && part->quantity == TM_QUANTITY_COUNT)
        g_array_append_vals(counts, &(Count){scope, misses(check, scope, part->name) ? part->name : NULL}, 1);
    if (part->op == TM_OP_QUANTITY && part->place.clause && part->place.clause->kind == TM_CLAUSE_SELECT)
        scope = scope_of_selection(part->place.clause);
    else if (part->op == TM_OP_QUANTITY)
        scope.what = TM_UNSET;
    for (guint i = 0; i < G_N_ELEMENTS(part->operands) && part->operands[i]; i++)
        list_counts(check, part->operands[i], scope, counts);
}

static gboolean mend_count(const GMatchInfo *match, GString *result, gpointer data)
{
    GArray *counts = data;
    const Count *count = (const Count *)counts->data;
    g_autofree char *words =
        count->missed ? count_on_tile(count->scope, count->missed) : g_match_info_fetch(match, 0);
    g_string_append(result, words);
    return g_array_remove_index(counts, 0)->len == 0;
}

static void check_formula(const Check *check, const TmClause *clause, const char *attribute,
                          const TmFormula *formula)
{
    g_autoptr(GArray) counts = g_array_new(FALSE, FALSE, sizeof(Count));
    list_counts(check, formula->root, scope_of(clause, attribute), counts);
    guint first = 0;
    while (first < counts->len && !g_array_index(counts, Count, first).missed)
        first++;
    if (first == counts->len)
        return;
    Count count = g_array_index(counts, Count, first);
    const TmXmlElement *element = tm_xml_element_at(check->document, clause->offset);
    TmProblem *problem = warn(check, element, attribute, count.scope, count.missed);
    if (!problem)
        return;
    g_autoptr(GRegex) call = g_regex_new("count\\s*\\([^()]*\\)", G_REGEX_CASELESS, 0, NULL);
    g_autofree char *mended = g_regex_replace_eval(call, formula->text, -1, 0, 0, mend_count, counts, NULL);
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(check->document);
    tm_xml_edit_set(edit, element, attribute, mended);
    offer_fix(problem, edit, element, mended);
}

static void check_clause(const Check *check, const TmClause *clause)
{
    check_filter(check, clause);
    TM_FOREACH_ATTRIBUTE (row, clause->schema) {
        const TmFormula *formula =
            row->type == TM_ATTRIBUTE_FORMULA && clause->written[row - clause->schema->attributes]
                ? TM_CLAUSE_FIELD(TmFormula *, clause, row)
                : NULL;
        if (formula)
            check_formula(check, clause, row->name, formula);
    }
}

static void check_tile(const Check *check, const TmXmlElement *element)
{
    TmProblems *problems = check->document->problems;
    guint first = tm_problems_length(problems);
    const char *id = tm_xml_get(element, "id");
    tm_check_declared_symbols(check->set->declared, element, check->reported);
    for (guint i = first; id && i < tm_problems_length(problems); i++)
        tm_problem_set_tile(tm_problems_get(problems, i), id);
}

void tm_check_symbol_reach(const TmTileSet *set, const TmXmlDocument *document)
{
    if (!document->problems || set->declared->symbols->len == 0)
        return;
    g_autoptr(GHashTable) homes =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
    for (guint i = 0; i < set->tiles->len; i++) {
        const TmTile *tile = set->tiles->pdata[i];
        note_homes(homes, &tile->symbols, WHOLE_TILE);
        for (guint k = 0; k < tile->n_segments; k++)
            note_homes(homes, &tile->segments[k].symbols, tile->segments[k].terrain->name);
    }
    g_autoptr(GHashTable) reported = g_hash_table_new(g_str_hash, g_str_equal);
    Check check = {set, document, homes, reported};
    TM_FOREACH_CLAUSE (clause, set->declared->all)
        if (!tm_clause_root(clause)->is_required && tm_clause_root(clause)->kind != TM_CLAUSE_FIGURE)
            check_clause(&check, clause);
    TM_XML_FOREACH_CHILD (child, document->root)
        if (tm_xml_is(child, "tile"))
            check_tile(&check, child);
}
