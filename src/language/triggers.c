/* The module for declared triggers and tokens. */
#include "language/firing.h"
#include "language/vocabulary.h"

static void add_set(const TmRuleset *rules, const TmTileSet *set, TmTriggers *all)
{
    for (guint i = 0; i < set->declared->tokens->len; i++) {
        const TmDeclaredSign *token = g_ptr_array_index(set->declared->tokens, i);
        if (!g_ptr_array_find(all->tokens, token->id, NULL))
            g_ptr_array_add(all->tokens, (gpointer)token->id);
    }
    for (guint i = 0; i < set->declared->triggers->len; i++) {
        const TmDeclaredTrigger *declared = g_ptr_array_index(set->declared->triggers, i);
        TmTrigger trigger = {declared, tm_declared_rule_id(set->id, declared->id),
                             tm_declared_terrain_bits(rules, declared->on)};
        const GArray *others = all->triggers[declared->when];
        gboolean given = FALSE;
        for (guint j = 0; j < others->len; j++)
            given |= tm_declared_rule_is_twin(g_array_index(others, TmTrigger, j).rule, set, declared->id);
        if (!given && !tm_ruleset_leaves_out(rules, trigger.rule))
            g_array_append_val(all->triggers[declared->when], trigger);
    }
}

static gpointer prepare(TmRuleset *rules)
{
    TmTriggers *all = g_new(TmTriggers, 1);
    all->tokens = g_ptr_array_new();
    for (TmOccasion occasion = 0; occasion < TM_N_OCCASIONS; occasion++)
        all->triggers[occasion] = g_array_new(FALSE, FALSE, sizeof(TmTrigger));
    g_autoptr(GPtrArray) sets = tm_declared_sets(rules);
    for (guint i = 0; i < sets->len; i++)
        add_set(rules, g_ptr_array_index(sets, i), all);
    return all;
}

static void release(gpointer data)
{
    TmTriggers *all = data;
    for (TmOccasion occasion = 0; occasion < TM_N_OCCASIONS; occasion++)
        g_array_unref(all->triggers[occasion]);
    g_ptr_array_unref(all->tokens);
    g_free(all);
}

static gsize slice_size(const TmRuleset *rules)
{
    return sizeof(TmTriggerState) + sizeof(gint32) * rules->n_players * tm_triggers_of(rules)->tokens->len;
}

static void load(TmGame *game, const TmPosition *position, TmVerdict *problems)
{
    const GPtrArray *tokens = tm_triggers_of(game->rules)->tokens;
    for (guint i = 0; i < tokens->len; i++) {
        const TmOption *setting = tm_declared_token_setting(tokens->pdata[i]);
        for (TmPlayer player = 0; player < game->rules->n_players; player++)
            *tm_declared_token_count(game, player, tokens->pdata[i]) =
                tm_position_setting(position, setting, player);
    }
}

static void save(const TmGame *game, TmPosition *position)
{
    const GPtrArray *tokens = tm_triggers_of(game->rules)->tokens;
    for (guint i = 0; i < tokens->len; i++) {
        const TmOption *setting = tm_declared_token_setting(tokens->pdata[i]);
        for (TmPlayer player = 0; player < game->rules->n_players; player++)
            tm_position_add_setting(position, setting, player,
                                    tm_declared_tokens(game, player, tokens->pdata[i]));
    }
}

static void add_counters(const TmGame *game, GArray *counters)
{
    const GPtrArray *tokens = tm_triggers_of(game->rules)->tokens;
    for (guint i = 0; i < tokens->len; i++)
        for (TmPlayer player = 0; player < game->rules->n_players; player++)
            tm_counters_add(counters, tokens->pdata[i], player,
                            tm_declared_tokens(game, player, tokens->pdata[i]));
}

static gboolean set_counter(TmGame *game, const TmCounter *counter)
{
    if (!g_ptr_array_find(tm_triggers_of(game->rules)->tokens, counter->name, NULL) ||
        counter->value > TM_MAX_FORMULA_VALUE)
        return FALSE;
    *tm_declared_token_count(game, counter->player, counter->name) = counter->value;
    return TRUE;
}

const TmModule tm_module_declared_triggers = {
    .verbs = (const TmVerb *const[]){&tm_verb_choose, &tm_verb_pick, NULL},
    .steps =
        (const TmTurnStep *const[]){&tm_turn_step_placed_triggers, &tm_turn_step_completed_triggers, NULL},
    .prepare = prepare,
    .release = release,
    .slice_size = slice_size,
    .hooks = {.load = load,
              .save = save,
              .add_counters = add_counters,
              .set_counter = set_counter,
              .after_final_scoring = tm_triggers_fire_at_end},
};
