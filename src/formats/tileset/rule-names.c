#include "formats/tileset/rule-names.h"

#include "expansions/registry.h"
#include "formats/tileset/builtin.h"
#include "formats/xml/scan.h"
#include "tiles/notation.h"

static GPtrArray *new_names(void)
{
    return g_ptr_array_new_null_terminated(1, NULL, TRUE);
}

static void add_name(GPtrArray *names, const char *name)
{
    const char *interned = g_intern_string(name);
    if (!g_ptr_array_find(names, interned, NULL))
        g_ptr_array_add(names, (gpointer)interned);
}

static void add_names(GPtrArray *names, const char *const *more)
{
    for (; *more; more++)
        add_name(names, *more);
}

const char *tm_figure_option_name(const char *figure)
{
    g_autofree char *name = g_strconcat(figure, "s", NULL);
    return g_intern_string(name);
}

/* The kinds of name that a set may take from the built-in sets without declaring them. */
#define N_SHARED_KINDS (TM_NAME_FIGURE + 1)

typedef struct {
    GPtrArray *names[TM_N_NAME_KINDS];
    GHashTable *homes; /* For each symbol, the one element that has it; or NULL for several */
} Builtins;

static void note_homes(Builtins *all, TmSpan element, TmSpan symbols)
{
    g_autofree char *written = tm_span_copy(element);
    const char *home = g_intern_string(written);
    for (TmSpan word = tm_span_take_word(&symbols); word.start < word.end;
         word = tm_span_take_word(&symbols)) {
        char *symbol = tm_span_copy(word);
        gpointer known = g_hash_table_contains(all->homes, symbol) ? g_hash_table_lookup(all->homes, symbol)
                                                                   : (gpointer)home;
        g_hash_table_insert(all->homes, symbol, known == home && tm_terrain_by_name(home) ? known : NULL);
    }
}

/* The built-in sets are scanned, not read, because reading one asks for these names. */
static void scan_builtin(Builtins *all, const char *text)
{
    TmXmlScanner scanner = tm_xml_scanner(text);
    TmXmlTag tag;
    while (tm_xml_scan_tag(&scanner, &tag)) {
        guint kind = 0;
        while (kind < N_SHARED_KINDS && !tm_span_is(tag.name, tm_rule_grammar[kind].name))
            kind++;
        for (guint i = 0; i < tag.n_attributes; i++) {
            g_autofree char *id = kind < N_SHARED_KINDS && tm_span_is(tag.attributes[i].name, "id")
                                      ? tm_span_copy(tag.attributes[i].value)
                                      : NULL;
            if (id)
                add_name(all->names[kind], id);
            else if (tm_span_is(tag.attributes[i].name, "symbols"))
                note_homes(all, tag.name, tag.attributes[i].value);
        }
    }
}

static const Builtins *get_builtins(void)
{
    static Builtins all;
    static gsize ready;
    if (g_once_init_enter(&ready)) {
        all.homes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        for (guint kind = 0; kind < TM_N_NAME_KINDS; kind++)
            all.names[kind] = new_names();
        for (const TmTerrain *const *terrain = tm_terrains; *terrain; terrain++)
            if ((*terrain)->shape != TM_SHAPE_WALL)
                add_name(all.names[TM_NAME_TERRAIN], (*terrain)->name);
        for (TmPlaceKind place = TM_PLACE_IT; place < TM_PLACE_DECLARED; place++)
            add_name(all.names[TM_NAME_PLACE], tm_places[place].name);
        add_names(all.names[TM_NAME_SYMBOL], tm_rules_words(TM_WORDS_SYMBOLS));
        add_names(all.names[TM_NAME_OPTION], tm_rules_words(TM_WORDS_OPTIONS));
        add_names(all.names[TM_NAME_FIGURE], tm_rules_words(TM_WORDS_FIGURES));
        for (const char *const *id = tm_builtin_tile_set_ids(); *id; id++)
            scan_builtin(&all, tm_builtin_tile_set_text(*id));
        g_once_init_leave(&ready, 1);
    }
    return &all;
}

static const char *const *builtin_names(TmNameKind kind)
{
    return (const char *const *)get_builtins()->names[kind]->pdata;
}

const char *tm_builtin_symbol_home(const char *symbol)
{
    return g_hash_table_lookup(get_builtins()->homes, symbol);
}

/* Figures bring options of their own. */
const char **tm_rule_names(const TmDeclarations *declared, TmNameKind kind)
{
    GPtrArray *names = new_names();
    for (guint i = 0; declared && i < declared->all->len; i++) {
        const TmClause *clause = declared->all->pdata[i];
        if (tm_name_kind_takes(kind, clause->kind))
            add_name(names, clause->id);
        else if (kind == TM_NAME_OPTION && clause->kind == TM_CLAUSE_FIGURE)
            add_name(names, tm_figure_option_name(clause->id));
    }
    guint n_own = names->len;
    for (const char *const *name = builtin_names(kind == TM_NAME_PIECE ? TM_NAME_TOKEN : kind); *name;
         name++) {
        guint own = 0;
        while (own < n_own && names->pdata[own] != *name)
            own++;
        if (own == n_own)
            g_ptr_array_add(names, (gpointer)*name);
    }
    return (const char **)g_ptr_array_free(names, FALSE);
}

gboolean tm_rule_name_is_known(const TmDeclarations *declared, TmNameKind kind, const char *name)
{
    if (tm_declarations_find(declared, kind, name) || (kind == TM_NAME_PLACE && tm_place_by_name(name)) ||
        (kind == TM_NAME_TERRAIN && tm_terrain_by_name(name) && !g_str_equal(name, tm_terrain_wall.name)) ||
        (kind == TM_NAME_SYMBOL && g_strv_contains(tm_rules_words(TM_WORDS_SYMBOLS), name)))
        return TRUE;
    if (kind == TM_NAME_SYMBOL)
        return g_strv_contains(builtin_names(kind), name);
    g_autofree const char **names = tm_rule_names(declared, kind);
    return g_strv_contains(names, name);
}

static void add_kind(GPtrArray *words, const TmDeclarations *declared, TmNameKind kind)
{
    g_autofree const char **names = tm_rule_names(declared, kind);
    add_names(words, names);
}

GStrv tm_rule_attribute_words(const TmRuleAttribute *attribute, const TmDeclarations *declared)
{
    g_autoptr(GPtrArray) words = new_names();
    if (attribute->choices)
        add_names(words, attribute->choices);
    if (g_str_equal(attribute->name, "tileset"))
        add_names(words, tm_builtin_tile_set_ids());
    if (attribute->type == TM_ATTRIBUTE_ICON)
        add_names(words, tm_icon_names);
    if (attribute->type == TM_ATTRIBUTE_NAME || attribute->type == TM_ATTRIBUTE_NAMES)
        add_kind(words, declared, attribute->names);
    if (attribute->type == TM_ATTRIBUTE_FORMULA) {
        add_names(words, tm_quantity_words());
        add_names(words, (const char *const[]){"min", "max", "if", "and", "or", "not", NULL});
        for (TmNameKind kind = TM_NAME_SYMBOL; kind < TM_N_NAME_KINDS; kind++)
            add_kind(words, declared, kind);
    }
    return g_strdupv((GStrv)words->pdata);
}
