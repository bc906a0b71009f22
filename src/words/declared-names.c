#include "words/declared-names.h"

/* Takes over the string. */
static const char *intern_taken(char *text)
{
    g_autofree char *owned = text;
    return g_intern_string(owned);
}

/* A title as it reads inside a sentence. One with further capitals is a proper name, and stays as it is. */
static const char *as_noun(const char *title)
{
    /* Translators: "no" if nouns keep their capital letter inside a sentence, as in German. */
    if (!*title || !g_str_equal(C_("nouns start with a small letter", "yes"), "yes"))
        return title;
    for (const char *c = g_utf8_next_char(title); *c; c = g_utf8_next_char(c))
        if (g_unichar_isupper(g_utf8_get_char(c)))
            return title;
    return intern_taken(g_utf8_strdown(title, -1));
}

/* How English nouns end, for one and for several. The first that fits counts. */
static const char *const endings[][2] = {
    {"ss", "sses"},   {"us", "uses"}, {"s", "s"},     {"x", "xes"},         {"ch", "ches"},
    {"fish", "fish"}, {"sh", "shes"}, {"ay", "ays"},  {"ey", "eys"},        {"oy", "oys"},
    {"y", "ies"},     {"man", "men"}, {"lf", "lves"}, {"thief", "thieves"}, {"sheep", "sheep"},
    {"deer", "deer"}, {"", "s"},
};

static const char *guess_plural(const char *noun)
{
    /* Translators: the likeliest plural of a noun, for a designer who has given none. */
    if (!g_str_equal(C_("plural", "%ss"), "%ss"))
        return g_str_has_suffix(noun, "s") ? noun : intern_taken(g_strdup_printf(C_("plural", "%ss"), noun));
    gsize row = 0;
    while (!g_str_has_suffix(noun, endings[row][0]))
        row++;
    return intern_taken(
        g_strdup_printf("%.*s%s", (int)(strlen(noun) - strlen(endings[row][0])), noun, endings[row][1]));
}

static const TmClause *find_figure(const TmTileSet *set, const char *id)
{
    return tm_declarations_find(set ? set->declared : NULL, TM_NAME_FIGURE, id);
}

static const TmClause *find_named(const TmTileSet *set, const char *id)
{
    const TmClause *found = NULL;
    for (TmNameKind kind = TM_NAME_SYMBOL; set && !found && kind <= TM_NAME_CARD; kind++)
        found = kind == TM_NAME_OPTION ? NULL : tm_declarations_find(set->declared, kind, id);
    return found;
}

static const char *name_clause(const TmClause *clause, const char *id, gboolean several)
{
    const TmSymbolWords *builtin = clause ? NULL : tm_glossary_symbol(id);
    if (builtin)
        return as_noun(_(several ? builtin->plural : builtin->title));
    if (several && clause && clause->plural)
        return as_noun(clause->plural);
    const char *noun = !clause || clause->title == clause->id
                           ? intern_taken(g_strdelimit(g_strdup(id), "-_", ' '))
                           : as_noun(clause->title);
    return several ? guess_plural(noun) : noun;
}

const char *tm_declared_name(const TmTileSet *set, const char *id, gboolean several)
{
    return name_clause(find_named(set, id), id, several);
}

const char *tm_declared_name_of(const TmTileSet *set, TmNameKind kind, const char *id, gboolean several)
{
    if (kind == TM_NAME_FIGURE && g_str_equal(id, "follower"))
        return several ? _("followers") : _("follower");
    const TmClause *clause = tm_declarations_find(set ? set->declared : NULL, kind, id);
    return name_clause(clause ? clause : find_named(set, id), id, several);
}

static const TmTileSet *find_owner(const TmRuleset *rules, const char *id)
{
    for (guint i = 0; rules && i < tm_ruleset_n_sets(rules); i++)
        if (find_named(tm_ruleset_set(rules, i), id))
            return tm_ruleset_set(rules, i);
    return NULL;
}

char *tm_declared_count(const TmRuleset *rules, const char *id, int count)
{
    /* Translators: a number and a designer's noun, such as "2 wells". */
    return g_strdup_printf(C_("count", "%1$d %2$s"), count,
                           tm_declared_name(find_owner(rules, id), id, count != 1));
}

const char *tm_declared_card_title(const TmRuleset *rules, const char *id)
{
    const TmClause *card = NULL;
    for (guint i = 0; !card && i < tm_ruleset_n_sets(rules); i++)
        card = tm_declarations_find(tm_ruleset_set(rules, i)->declared, TM_NAME_CARD, id);
    return card ? card->title : id;
}

const TmDeclaredSign *tm_declared_token(const TmRuleset *rules, const char *id)
{
    const TmDeclaredSign *token = NULL;
    for (guint i = 0; rules && !token && i < tm_ruleset_n_sets(rules); i++)
        token = tm_declarations_find_component(tm_ruleset_set(rules, i)->declared, id);
    return token;
}

gconstpointer tm_intern_row(gconstpointer row, gsize size)
{
    static GMutex mutex;
    static GHashTable *rows;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mutex);
    g_autoptr(GBytes) bytes = g_bytes_new(row, size);
    if (!rows)
        rows = g_hash_table_new(g_bytes_hash, g_bytes_equal);
    if (!g_hash_table_contains(rows, bytes))
        g_hash_table_add(rows, g_bytes_ref(bytes));
    return g_bytes_get_data(g_hash_table_lookup(rows, bytes), NULL);
}

/* The words may become a phrase, in which braces would make a blank. */
static const char *with_noun(const char *words, const char *noun)
{
    g_autofree char *safe = g_strdelimit(g_strdelimit(g_strdup(noun), "{", '('), "}", ')');
    g_autoptr(GString) text = g_string_new(words);
    g_string_replace(text, "{noun}", safe, 0);
    return g_intern_string(text->str);
}

static gboolean takes_an(const char *noun)
{
    return strchr("aeiou", g_ascii_tolower(*noun)) != NULL;
}

const char *tm_declared_one(const char *noun)
{
    /* Translators: a designer's symbol or figure, in the wording of a rule. It cannot have cases. */
    return with_noun(takes_an(noun) ? C_("in a rule", "an {noun}") : C_("in a rule", "a {noun}"), noun);
}

const TmFigureWords *tm_declared_figure_words(const TmRuleset *rules, const char *type)
{
    const TmTileSet *set = NULL;
    for (guint i = 0; rules && !find_figure(set, type) && i < tm_ruleset_n_sets(rules); i++)
        set = tm_ruleset_set(rules, i);
    const TmDeclaredFigure *figure = find_figure(set, type);
    if (!figure)
        return NULL;
    const char *noun = tm_declared_name(set, type, FALSE);
    const char *nouns = tm_declared_name(set, type, TRUE);
    TmFigureWords words = {
        .type = figure->id,
        .title = figure->title,
        .one = with_noun(takes_an(noun) ? C_("figure", "an {noun}") : C_("figure", "a {noun}"), noun),
        .own = with_noun(_("{player}’s {noun}"), noun),
        .several = {.one = with_noun(_("{count} {noun}"), nouns)},
        .own_several = {.one = with_noun(_("{player}’s {count} {noun}"), nouns)},
    };
    return tm_intern_row(&words, sizeof words);
}

const TmTerrainWords *tm_declared_terrain_words(const TmTerrain *terrain)
{
    if (!terrain || !tm_terrain_is_declared(terrain))
        return NULL;
    const char *noun = as_noun(terrain->title);
    TmTerrainWords words = {
        terrain,
        terrain->title,
        with_noun(_("the {noun}"), noun),
        with_noun(takes_an(noun) ? C_("terrain", "an {noun}") : C_("terrain", "a {noun}"), noun),
        with_noun(_("Open {noun}"), noun),
        with_noun(_("Completed {noun}"), noun),
    };
    return tm_intern_row(&words, sizeof words);
}
