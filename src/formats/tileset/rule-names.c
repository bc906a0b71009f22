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

/* The built-in sets are scanned, not read, because reading one asks for these names. */
static void add_declared_in(GPtrArray *names[TM_N_NAME_KINDS], const char *text)
{
    TmXmlScanner scanner = tm_xml_scanner(text);
    TmXmlTag tag;
    while (tm_xml_scan_tag(&scanner, &tag)) {
        int kind = tm_span_keyword_index(tag.name, tm_declaration_names);
        for (guint i = 0; kind >= 0 && kind < TM_N_NAME_KINDS && i < tag.n_attributes; i++) {
            g_autofree char *value = tm_span_copy(tag.attributes[i].value);
            if (tm_span_is(tag.attributes[i].name, "id"))
                add_name(names[kind], value);
        }
    }
}

static void gather_builtin_names(GPtrArray *names[TM_N_NAME_KINDS])
{
    for (guint kind = 0; kind < TM_N_NAME_KINDS; kind++)
        names[kind] = new_names();
    for (const TmTerrain *const *terrain = tm_terrains; *terrain; terrain++)
        if ((*terrain)->shape != TM_SHAPE_WALL)
            add_name(names[TM_NAME_TERRAIN], (*terrain)->name);
    add_names(names[TM_NAME_SYMBOL], tm_rules_words(TM_WORDS_SYMBOLS));
    add_names(names[TM_NAME_OPTION], tm_rules_words(TM_WORDS_OPTIONS));
    add_names(names[TM_NAME_FIGURE], tm_rules_words(TM_WORDS_FIGURES));
    for (const char *const *id = tm_builtin_tile_set_ids(); *id; id++)
        add_declared_in(names, tm_builtin_tile_set_text(*id));
}

static const char *const *builtin_names(TmNameKind kind)
{
    static GPtrArray *names[TM_N_NAME_KINDS];
    static gsize ready;
    if (g_once_init_enter(&ready)) {
        gather_builtin_names(names);
        g_once_init_leave(&ready, 1);
    }
    return (const char *const *)names[kind]->pdata;
}

/* The set's own name of that kind and index, or NULL past the last. Figures bring options of their own. */
static const char *own_name(const TmDeclarations *declared, TmNameKind kind, guint index)
{
    if (!declared)
        return NULL;
    const GPtrArray *items = (const GPtrArray *[]){declared->terrains, declared->symbols, declared->tokens,
                                                   declared->options, declared->figures}[kind];
    if (index >= items->len) {
        const char *figure =
            kind == TM_NAME_OPTION ? own_name(declared, TM_NAME_FIGURE, index - items->len) : NULL;
        return figure ? tm_figure_option_name(figure) : NULL;
    }
    gconstpointer item = items->pdata[index];
    if (kind == TM_NAME_TERRAIN)
        return ((const TmDeclaredTerrain *)item)->terrain->name;
    if (kind == TM_NAME_OPTION)
        return ((const TmDeclaredOption *)item)->id;
    return kind == TM_NAME_FIGURE ? ((const TmDeclaredFigure *)item)->id : ((const TmDeclaredSign *)item)->id;
}

const char **tm_rule_names(const TmDeclarations *declared, TmNameKind kind)
{
    GPtrArray *names = new_names();
    for (guint i = 0; own_name(declared, kind, i); i++)
        add_name(names, own_name(declared, kind, i));
    add_names(names, builtin_names(kind));
    return (const char **)g_ptr_array_free(names, FALSE);
}

gboolean tm_rule_name_is_known(const TmDeclarations *declared, TmNameKind kind, const char *name)
{
    for (guint i = 0; own_name(declared, kind, i); i++)
        if (g_str_equal(own_name(declared, kind, i), name))
            return TRUE;
    return (kind == TM_NAME_SYMBOL && g_strv_contains(tm_rules_words(TM_WORDS_SYMBOLS), name)) ||
           g_strv_contains(builtin_names(kind), name);
}

static void add_kind(GPtrArray *words, const TmDeclarations *declared, TmNameKind kind)
{
    g_autofree const char **names = tm_rule_names(declared, kind);
    add_names(words, names);
}

GStrv tm_rule_attribute_words(const TmRuleAttribute *attribute, const TmDeclarations *declared)
{
    g_autoptr(GPtrArray) words = new_names();
    if (attribute->type == TM_ATTRIBUTE_CHOICE)
        add_names(words, attribute->choices);
    if (attribute->type == TM_ATTRIBUTE_ICON)
        add_names(words, tm_icon_names);
    if (attribute->type == TM_ATTRIBUTE_NAME || attribute->type == TM_ATTRIBUTE_NAMES)
        add_kind(words, declared, attribute->names);
    if (attribute->type == TM_ATTRIBUTE_FORMULA) {
        add_names(words, tm_quantity_names);
        add_names(words, (const char *const[]){"min", "max", "if", "and", "or", "not", NULL});
        for (TmNameKind kind = TM_NAME_SYMBOL; kind < TM_N_NAME_KINDS; kind++)
            add_kind(words, declared, kind);
    }
    return g_strdupv((GStrv)words->pdata);
}
