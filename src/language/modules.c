/* What a set's declarations become for the engine: options, components, and the modules that run its rules.
 */
#include "language/rules.h"
#include "tiles/notation.h"

#define MOST_FIGURES 99

static const char *const no_or_yes[] = {"no", "yes", NULL};

G_LOCK_DEFINE_STATIC(options);

/* Options are compared by address and outlive their sets, so equal ones are made once and kept. */
static const TmOption *intern_option(const char *name, GStrv choices, int min, int max, int value)
{
    static GHashTable *known;
    g_autofree char *keywords = choices ? g_strjoinv(" ", choices) : g_strdup("");
    g_autofree char *key = g_strdup_printf("%s %d %d %d %s", name, min, max, value, keywords);
    G_LOCK(options);
    if (!known)
        known = g_hash_table_new(g_str_hash, g_str_equal);
    TmOption *option = g_hash_table_lookup(known, key);
    if (!option) {
        option = g_new(TmOption, 1);
        *option = (TmOption){
            g_intern_string(name), (const char *const *)g_strdupv(choices), choices ? 0 : 1, min, max,
            {choices ? 0 : value}};
        g_hash_table_insert(known, g_steal_pointer(&key), option);
    }
    G_UNLOCK(options);
    return option;
}

const TmOption *tm_declared_count_option(const TmClause *figure)
{
    g_autofree char *name = g_strconcat(figure->id, "s", NULL);
    return intern_option(name, NULL, 0, MOST_FIGURES, CLAMP(figure->count, 0, MOST_FIGURES));
}

typedef struct {
    TmModule own;                           /* Holds the next two */
    GPtrArray *options, *components, *list; /* NULL-terminated */
    GPtrArray *blocks;                      /* All that was allocated for them */
} Modules;

static void free_modules(gpointer data)
{
    Modules *modules = data;
    g_ptr_array_unref(modules->options);
    g_ptr_array_unref(modules->components);
    g_ptr_array_unref(modules->list);
    g_ptr_array_unref(modules->blocks);
    g_free(modules);
}

static gpointer keep(Modules *modules, gpointer block)
{
    g_ptr_array_add(modules->blocks, block);
    return block;
}

/* A die's like faces are one, with their count. */
static TmFacet *list_faces(const TmClause *clause)
{
    TmFacet *faces =
        g_new0(TmFacet, (clause->choices ? g_strv_length(clause->choices) : clause->children->len) + 1);
    TmFacet *next = faces;
    TM_FOREACH_CLAUSE (card, clause->children)
        *next++ = (TmFacet){card->id, (guint)card->count, card->value, NULL};
    for (GStrv word = clause->choices; word && *word; word++) {
        TmFacet *face = faces;
        while (face->name && !g_str_equal(face->name, *word))
            face++;
        *face = (TmFacet){g_intern_string(*word), face->count + 1, 0, NULL};
        tm_int_parse(*word, 0, TM_MAX_FORMULA_VALUE, &face->value);
    }
    return faces;
}

static TmComponent describe_component(Modules *modules, const TmClause *clause)
{
    static const TmFooting footings[] = {TM_ON_TILE, TM_ON_SEGMENT, TM_ON_SEGMENT, TM_ON_FIGURE};
    TmFooting on = clause->what >= TM_THING_TILE && clause->what <= TM_THING_FIGURE ? footings[clause->what]
                                                                                    : TM_ON_NOTHING;
    TmComponent number = {TM_NUMBER(clause->id, TM_MAX_FORMULA_VALUE, clause->start),
                          .kind = TM_COMPONENT_COUNTER, .per_player = clause->what == TM_THING_PLAYER};
    switch (clause->kind) {
    case TM_CLAUSE_TOKEN:
        return (TmComponent){clause->id,
                             TM_COMPONENT_TOKEN,
                             TRUE,
                             .setting = number.setting,
                             .on = on,
                             .count = (guint)clause->count,
                             .owned = clause->is_owned,
                             .stacks = !clause->links,
                             .links = clause->links,
                             .mouth = clause->symbol};
    case TM_CLAUSE_NEUTRAL:
        return (TmComponent){clause->id, TM_COMPONENT_NEUTRAL, .on = on};
    case TM_CLAUSE_TITLE:
        return (TmComponent){.name = clause->id,
                             TM_COMPONENT_TITLE,
                             TRUE,
                             .setting = {.name = clause->id, .choices = no_or_yes}};
    case TM_CLAUSE_COUNTER:
        number.setting.min = -TM_MAX_FORMULA_VALUE;
        return on ? (TmComponent){clause->id, TM_COMPONENT_TOKEN, .on = on, .numbered = TRUE, .stacks = TRUE}
                  : number;
    case TM_CLAUSE_HAND:
        return (TmComponent){clause->id, TM_COMPONENT_HAND, clause->is_owned, .secret = !clause->is_owned,
                             .compulsory = clause->is_compulsory};
    default:
        return (TmComponent){clause->id,
                             clause->kind == TM_CLAUSE_DIE ? TM_COMPONENT_DIE : TM_COMPONENT_DECK,
                             clause->kind == TM_CLAUSE_DECK,
                             .faces = keep(modules, list_faces(clause)),
                             .secret = clause->is_secret,
                             .reshuffles = clause->refills == TM_REFILLS_SHUFFLED,
                             .cycles = clause->refills == TM_REFILLS_IN_ORDER};
    }
}

static void use(Modules *modules, const TmModule *module)
{
    if (!g_ptr_array_find(modules->list, module, NULL))
        g_ptr_array_add(modules->list, (gpointer)module);
}

static void add_declaration(Modules *modules, TmClause *clause)
{
    TmClauseKind kind = clause->kind;
    if (tm_clause_kind_is_component(kind)) {
        TmComponent component = describe_component(modules, clause);
        component.lasts = (TmLifetime)clause->lasts;
        component.data = clause;
        clause->runtime = keep(modules, g_memdup2(&component, sizeof component));
        g_ptr_array_add(modules->components, (gpointer)clause->runtime);
    } else if (kind == TM_CLAUSE_OPTION) {
        g_ptr_array_add(modules->options, (gpointer)intern_option(clause->id, clause->choices, clause->min,
                                                                  clause->max, clause->value));
    } else if (kind == TM_CLAUSE_FIGURE) {
        g_ptr_array_add(modules->options, (gpointer)tm_declared_count_option(clause));
    } else if (kind == TM_CLAUSE_ACTION) {
        clause->runtime = keep(modules, tm_action_module_new(clause));
    } else if (clause->answer) {
        clause->runtime = tm_relocation_module(clause->answer);
    }
}

static gboolean declares(const TmTileSet *set, TmClauseKind kind, int when)
{
    TM_FOREACH_CLAUSE (clause, set->declared->clauses)
        if (clause->kind == kind && (when == TM_UNSET || clause->when == when))
            return TRUE;
    return FALSE;
}

static gboolean asks_for_gains(const TmClause *clause, const TmFormulaPart *part, gpointer data)
{
    return part->quantity == TM_QUANTITY_GAINED || part->quantity == TM_QUANTITY_WON;
}

/* Terrains come before the rules that name them, and triggers before the actions of their moment. */
static void list_modules(Modules *modules, const TmTileSet *set)
{
    if (modules->options->len + modules->components->len > 0)
        use(modules, &modules->own);
    if (declares(set, TM_CLAUSE_FIGURE, TM_UNSET))
        use(modules, &tm_module_declared_figures);
    if (declares(set, TM_CLAUSE_TERRAIN, TM_UNSET) || declares(set, TM_CLAUSE_VALUE, TM_UNSET))
        use(modules, &tm_module_declared_values);
    if (declares(set, TM_CLAUSE_TRIGGER, TM_UNSET) || declares(set, TM_CLAUSE_ACTION, TM_UNSET))
        use(modules, &tm_module_questions);
    for (int when = 0; when < TM_N_MOMENTS; when++)
        if (declares(set, TM_CLAUSE_TRIGGER, when))
            use(modules, &tm_trigger_modules[when]);
    TM_FOREACH_CLAUSE (clause, set->declared->clauses) {
        if (clause->kind == TM_CLAUSE_FORBID || clause->kind == TM_CLAUSE_SHARE)
            use(modules, clause->kind == TM_CLAUSE_SHARE ? &tm_module_sharing : &tm_ban_modules[clause->ban]);
        else if (clause->kind == TM_CLAUSE_FIGURE && (clause->stays || clause->area.kind))
            use(modules, &tm_module_staying_figures);
        else if (clause->kind == TM_CLAUSE_ACTION)
            use(modules, clause->runtime);
        else if (clause->kind == TM_CLAUSE_LEAVE_OUT || clause->like)
            use(modules, clause->like ? &tm_module_annexes : &tm_module_leaving_out);
        else if (clause->kind == TM_CLAUSE_DOMAIN)
            use(modules, &tm_module_domains);
        else if (clause->kind == TM_CLAUSE_MAJORITY)
            use(modules, &tm_module_majorities);
        else if (clause->kind == TM_CLAUSE_ESTIMATE)
            use(modules, &tm_module_estimates);
        if (tm_clause_find_quantity(clause, asks_for_gains, NULL))
            use(modules, &tm_module_gains);
    }
    TM_FOREACH_CLAUSE (clause, set->declared->all)
        if (clause->answer || clause->kind == TM_CLAUSE_HOLD)
            use(modules, clause->answer ? clause->runtime : &tm_module_staying_figures);
    TM_FOREACH_CLAUSE (clause, set->declared->all)
        if (clause->kind == TM_CLAUSE_SKIP_TURN)
            use(modules, &tm_module_missed_turns);
    for (guint i = 0; i < set->tiles->len; i++)
        if (((const TmTile *)set->tiles->pdata[i])->stack > 0)
            use(modules, &tm_module_stacks);
}

/* A card may name a token that is declared after it. */
static void tie_cards_to_tokens(const TmTileSet *set)
{
    TM_FOREACH_CLAUSE (card, set->declared->all) {
        const TmComponent *deck = card->kind == TM_CLAUSE_CARD && card->named ? card->parent->runtime : NULL;
        if (deck)
            ((TmFacet *)deck->faces)[tm_component_find_face(deck, card->id)].token = card->named->runtime;
    }
}

static Modules *make_modules(const TmTileSet *set)
{
    Modules *modules = g_new0(Modules, 1);
    modules->options = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    modules->components = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    modules->list = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    modules->blocks = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < set->declared->all->len; i++) {
        TmClause *clause = set->declared->all->pdata[i];
        const TmClause *root = tm_clause_root(clause);
        clause->set = set;
        clause->rule = root->id ? tm_declared_rule_id(root->terrain ? "score" : set->id, root->id) : NULL;
        add_declaration(modules, clause);
    }
    tie_cards_to_tokens(set);
    modules->own.hooks.sight = tm_declared_sight;
    modules->own.options = (const TmOption *const *)modules->options->pdata;
    modules->own.components = (const TmComponent *const *)modules->components->pdata;
    list_modules(modules, set);
    return modules;
}

const TmModule *const *tm_set_modules(const TmTileSet *set)
{
    TmTileSet *keeper = (TmTileSet *)set;
    if (g_once_init_enter(&keeper->modules)) {
        keeper->free_modules = free_modules;
        g_once_init_leave(&keeper->modules, make_modules(set));
    }
    return (const TmModule *const *)((const Modules *)set->modules)->list->pdata;
}

GStrv tm_declared_rule_names(const TmTileSet *set)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    TM_FOREACH_CLAUSE (clause, set->declared->clauses)
        if (tm_clause_is_rule(clause) && !g_ptr_array_find(names, tm_rule_family(clause->id), NULL))
            g_ptr_array_add(names, (gpointer)tm_rule_family(clause->id));
    return g_strdupv((GStrv)names->pdata);
}
