#include "tiles/rule-schema.h"

#include <glib/gi18n-lib.h>

/* The editor shows these translated, with spaces for hyphens. */
const char *const tm_icon_names[] = {
    NC_("icon", "acrobats"),
    NC_("icon", "anchor"),
    NC_("icon", "apple"),
    NC_("icon", "arrow"),
    NC_("icon", "bag"),
    NC_("icon", "bathhouse"),
    NC_("icon", "bell"),
    NC_("icon", "boat"),
    NC_("icon", "book"),
    NC_("icon", "bread"),
    NC_("icon", "card"),
    NC_("icon", "castle"),
    NC_("icon", "cathedral"),
    NC_("icon", "chest"),
    NC_("icon", "circus"),
    NC_("icon", "cloth"),
    NC_("icon", "coin"),
    NC_("icon", "crop-circle"),
    NC_("icon", "crop-club"),
    NC_("icon", "crop-pitchfork"),
    NC_("icon", "crop-shield"),
    NC_("icon", "crosier"),
    NC_("icon", "crown"),
    NC_("icon", "deer"),
    NC_("icon", "die"),
    NC_("icon", "ferry"),
    NC_("icon", "festival"),
    NC_("icon", "fire"),
    NC_("icon", "fish"),
    NC_("icon", "flag"),
    NC_("icon", "flier"),
    NC_("icon", "flower"),
    NC_("icon", "flying-machine"),
    NC_("icon", "gallows"),
    NC_("icon", "garden"),
    NC_("icon", "gem"),
    NC_("icon", "gift"),
    NC_("icon", "gingerbread"),
    NC_("icon", "gold"),
    NC_("icon", "grain"),
    NC_("icon", "hammer"),
    NC_("icon", "heart"),
    NC_("icon", "hill"),
    NC_("icon", "house"),
    NC_("icon", "hut"),
    NC_("icon", "inn"),
    NC_("icon", "key"),
    NC_("icon", "letter"),
    NC_("icon", "lighthouse"),
    NC_("icon", "mask"),
    NC_("icon", "maze"),
    NC_("icon", "mill"),
    NC_("icon", "mine"),
    NC_("icon", "moon"),
    NC_("icon", "mountain"),
    NC_("icon", "obelisk"),
    NC_("icon", "outpost"),
    NC_("icon", "pig"),
    NC_("icon", "potion"),
    NC_("icon", "rose-blue"),
    NC_("icon", "rose-ne"),
    NC_("icon", "rose-nw"),
    NC_("icon", "rose-orange"),
    NC_("icon", "rose-se"),
    NC_("icon", "rose-sw"),
    NC_("icon", "scales"),
    NC_("icon", "school"),
    NC_("icon", "scroll"),
    NC_("icon", "sheep"),
    NC_("icon", "shield"),
    NC_("icon", "shrine"),
    NC_("icon", "signpost"),
    NC_("icon", "skull"),
    NC_("icon", "solovei"),
    NC_("icon", "star"),
    NC_("icon", "sun"),
    NC_("icon", "sword"),
    NC_("icon", "tent"),
    NC_("icon", "tower"),
    NC_("icon", "tree"),
    NC_("icon", "tunnel"),
    NC_("icon", "vineyard"),
    NC_("icon", "vodyanoy"),
    NC_("icon", "well"),
    NC_("icon", "wheel"),
    NC_("icon", "wind-rose"),
    NC_("icon", "windmill"),
    NC_("icon", "wine"),
    NC_("icon", "wolf"),
    NC_("icon", "yaga"),
    NULL,
};

TmDeclarations *tm_declarations_new(void)
{
    TmDeclarations *declared = g_new(TmDeclarations, 1);
    *declared = (TmDeclarations){
        .all = g_ptr_array_new_with_free_func((GDestroyNotify)tm_clause_free),
        .clauses = g_ptr_array_new(),
        .terrains = g_ptr_array_new(),
        .symbols = g_ptr_array_new(),
        .tokens = g_ptr_array_new(),
        .options = g_ptr_array_new(),
        .figures = g_ptr_array_new(),
        .values = g_ptr_array_new(),
        .triggers = g_ptr_array_new(),
    };
    return declared;
}

void tm_declarations_free(TmDeclarations *declared)
{
    GPtrArray *arrays[] = {declared->all,    declared->clauses, declared->terrains, declared->symbols,
                           declared->tokens, declared->options, declared->figures,  declared->values};
    for (gsize i = 0; i < G_N_ELEMENTS(arrays); i++)
        g_ptr_array_unref(arrays[i]);
    g_ptr_array_unref(declared->triggers);
    g_free(declared);
}

static GPtrArray *list_of_kind(const TmDeclarations *declared, TmClauseKind kind)
{
    GPtrArray *lists[TM_N_CLAUSE_KINDS] = {declared->terrains, declared->symbols,
                                           declared->tokens,   declared->options,
                                           declared->figures,  [TM_CLAUSE_VALUE] = declared->values,
                                           declared->triggers, declared->triggers};
    return lists[kind];
}

void tm_declarations_add(TmDeclarations *declared, TmClause *parent, TmClause *clause)
{
    clause->index = declared->all->len;
    clause->parent = parent;
    g_ptr_array_add(declared->all, clause);
    g_ptr_array_add(parent ? parent->children : declared->clauses, clause);
    if (list_of_kind(declared, clause->kind))
        g_ptr_array_add(list_of_kind(declared, clause->kind), clause);
}

static const TmClause *find_among(const GPtrArray *clauses, TmNameKind kind, const char *id)
{
    TM_FOREACH_CLAUSE (clause, clauses) {
        if (tm_name_kind_takes(kind, clause->kind) && g_str_equal(clause->id, id))
            return clause;
        const TmClause *card = clause->kind == TM_CLAUSE_DECK ? find_among(clause->children, kind, id) : NULL;
        if (card)
            return card;
    }
    return NULL;
}

const TmClause *tm_declarations_find(const TmDeclarations *declared, TmNameKind kind, const char *id)
{
    return declared ? find_among(declared->clauses, kind, id) : NULL;
}

const TmClause *tm_declarations_find_component(const TmDeclarations *declared, const char *id)
{
    TM_FOREACH_CLAUSE (clause, declared->clauses)
        if (tm_clause_kind_is_component(clause->kind) && g_str_equal(clause->id, id))
            return clause;
    return NULL;
}

const TmClause *tm_declarations_find_rule(const TmDeclarations *declared, const char *id)
{
    TM_FOREACH_CLAUSE (clause, declared->clauses)
        if (tm_clause_is_rule(clause) && g_str_equal(clause->id, id))
            return clause;
    return NULL;
}

/* Parts of one rule are matched by their kind and moment. */
static gboolean is_same_part(const TmClause *a, const TmClause *b)
{
    return a->id == b->id && a->kind == b->kind && a->when == b->when;
}

static GPtrArray *list_twins(const TmDeclarations *declared, const TmClause *part)
{
    GPtrArray *twins = g_ptr_array_new();
    TM_FOREACH_CLAUSE (clause, declared->clauses)
        if (is_same_part(clause, part))
            g_ptr_array_add(twins, (gpointer)clause);
    return twins;
}

const TmClause *tm_declarations_find_twin(const TmDeclarations *declared, const TmClause *part)
{
    TM_FOREACH_CLAUSE (clause, declared->clauses)
        if (is_same_part(clause, part))
            return clause;
    return NULL;
}

static gboolean shares_a_part(const TmDeclarations *a, const TmDeclarations *b, const char *id)
{
    TM_FOREACH_CLAUSE (clause, a->clauses)
        if (clause->id == id && tm_clause_is_rule(clause) && tm_declarations_find_twin(b, clause))
            return TRUE;
    return FALSE;
}

/* One that only repeats an id lets its set use the name, and leaves the rules to another. */
static gboolean says_nothing(const TmClause *clause)
{
    if (clause->kind == TM_CLAUSE_TERRAIN)
        return !clause->claim && !clause->completed && !clause->final;
    return clause->kind == TM_CLAUSE_SYMBOL || clause->kind == TM_CLAUSE_OPTION ||
           clause->kind == TM_CLAUSE_AREA || clause->kind == TM_CLAUSE_SELECT ||
           clause->kind == TM_CLAUSE_REQUIRE;
}

static gboolean has_id(const TmDeclarations *declared, const char *id)
{
    TM_FOREACH_CLAUSE (clause, declared->clauses)
        if (clause->id == id)
            return TRUE;
    return FALSE;
}

gboolean tm_declarations_conflict(const TmDeclarations *a, const TmDeclarations *b, const TmClause *part)
{
    if (says_nothing(part) || !has_id(b, part->id))
        return FALSE;
    g_autoptr(GPtrArray) ours = list_twins(a, part);
    g_autoptr(GPtrArray) theirs = list_twins(b, part);
    if (theirs->len == 0)
        return tm_clause_is_rule(part) && tm_declarations_find_rule(b, part->id) &&
               !shares_a_part(a, b, part->id);
    gboolean differs = ours->len != theirs->len;
    for (guint i = 0; !differs && i < ours->len; i++)
        differs =
            !g_ptr_array_find_with_equal_func(theirs, ours->pdata[i], (GEqualFunc)tm_clause_equal, NULL) ||
            !g_ptr_array_find_with_equal_func(ours, theirs->pdata[i], (GEqualFunc)tm_clause_equal, NULL);
    return differs && !says_nothing(theirs->pdata[0]);
}

const TmTerrain *tm_declarations_find_terrain(const TmDeclarations *declared, const char *name)
{
    for (guint i = 0; declared && i < declared->terrains->len; i++) {
        const TmTerrain *terrain = ((const TmDeclaredTerrain *)declared->terrains->pdata[i])->terrain;
        if (g_str_equal(terrain->name, name))
            return terrain;
    }
    return tm_terrain_by_name(name);
}

const TmTerrain *tm_declarations_find_letter(const TmDeclarations *declared, char letter)
{
    for (guint i = 0; declared && letter && i < declared->terrains->len; i++) {
        const TmTerrain *terrain = ((const TmDeclaredTerrain *)declared->terrains->pdata[i])->terrain;
        if (terrain->letter == g_ascii_toupper(letter))
            return terrain;
    }
    return tm_terrain_by_letter(letter);
}

const TmDeclaredSign *tm_declared_sign_find(const GPtrArray *signs, const char *id)
{
    for (guint i = 0; i < signs->len; i++)
        if (g_str_equal(((const TmDeclaredSign *)signs->pdata[i])->id, id))
            return signs->pdata[i];
    return NULL;
}

const char *tm_declared_rule_id(const char *set_id, const char *id)
{
    g_autofree char *rule = strchr(id, '.') ? g_strdup(id) : g_strconcat(set_id, ".", id, NULL);
    return g_intern_string(rule);
}
