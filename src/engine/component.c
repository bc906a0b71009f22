/* Components in a ruleset. */
#include "engine/compiled.h"

int tm_component_find_face(const TmComponent *component, const char *name)
{
    for (int face = 0; component->faces && component->faces[face].name; face++)
        if (g_strcmp0(component->faces[face].name, name) == 0)
            return face;
    return -1;
}

const TmComponent *const *tm_ruleset_components(const TmRuleset *rules)
{
    return (const TmComponent *const *)rules->components->pdata;
}

const TmComponent *tm_ruleset_find_component(const TmRuleset *rules, const char *name)
{
    for (const TmComponent *const *component = tm_ruleset_components(rules); *component; component++)
        if (g_strcmp0((*component)->name, name) == 0)
            return *component;
    return NULL;
}

int tm_ruleset_initial_value(const TmRuleset *rules, const TmComponent *component)
{
    return component->shares[0] ? component->shares[rules->n_players - 1] : component->setting.defaults[0];
}

guint tm_ruleset_component_count(const TmRuleset *rules, const TmComponent *component)
{
    if (component->count_option)
        return (guint)*tm_ruleset_option(rules, component->count_option);
    if (component->shares[0])
        return rules->n_players * (guint)tm_ruleset_initial_value(rules, component);
    guint count = component->count;
    for (const TmFacet *face = component->faces; component->kind == TM_COMPONENT_DECK && face->name; face++)
        count += face->count;
    gboolean is_single = component->kind == TM_COMPONENT_NEUTRAL || component->kind == TM_COMPONENT_TITLE ||
                         component->kind == TM_COMPONENT_DIE;
    return MAX(count, (guint)is_single);
}

static int find_max(const TmRuleset *rules, const TmComponent *component)
{
    const TmOption *setting = &component->setting;
    if (component->shares[0])
        return tm_ruleset_initial_value(rules, component);
    return setting->choices ? (int)g_strv_length((GStrv)setting->choices) - 1
           : setting->name  ? setting->max
                            : G_MAXINT;
}

static const TmComponent *find_twin(const TmRuleset *rules, const TmComponent *component)
{
    for (const TmComponent *const *other = tm_ruleset_components(rules); *other; other++)
        if (g_str_equal((*other)->name, component->name) && (*other)->kind == component->kind &&
            (*other)->on == component->on && (*other)->per_player == component->per_player &&
            (*other)->lasts == component->lasts &&
            g_strcmp0((*other)->setting.name, component->setting.name) == 0)
            return *other;
    return NULL;
}

void tm_ruleset_add_component(TmRuleset *rules, const TmComponent *component)
{
    const TmComponent *twin = find_twin(rules, component);
    rules->overflows |= rules->components->len > G_MAXUINT16;
    if (twin) {
        tm_ruleset_index(rules, component, tm_ruleset_entry(rules, twin)->value);
        return;
    }
    TmComponentUse *use = g_new(TmComponentUse, 1);
    *use = (TmComponentUse){component,
                            (guint16)rules->components->len,
                            component->per_player ? 0xFF : 0,
                            .count = tm_ruleset_component_count(rules, component),
                            .min = component->setting.min,
                            .max = find_max(rules, component)};
    g_ptr_array_add(rules->components, (gpointer)component);
    g_ptr_array_add(rules->component_uses, use);
    tm_ruleset_index(rules, component, use);
    rules->has_links |= component->links;
    rules->keeps_spare_segment |= component->bridges != 0;
}

/* A deck's or a hand's number is what was last dealt, which positions do not keep. */
static TmLifetime lifetime_of_value(const TmComponent *component)
{
    return tm_component_is_list(component) || component->kind == TM_COMPONENT_DIE ? TM_LASTS_TILE
                                                                                  : component->lasts;
}

static void add_values(TmRuleset *rules, GArray *values, TmLifetime lasts)
{
    for (guint slot = 0; slot < rules->component_uses->len; slot++) {
        TmComponentUse *use = rules->component_uses->pdata[slot];
        if (lifetime_of_value(use->component) != lasts)
            continue;
        use->first_value = values->len;
        gint32 value = tm_ruleset_initial_value(rules, use->component);
        for (guint i = use->player_mask ? rules->n_players + 1 : 1; i > 0; i--)
            g_array_append_val(values, value);
    }
}

void tm_ruleset_lay_out_values(TmRuleset *rules)
{
    GArray *values = g_array_new(TRUE, FALSE, sizeof(gint32));
    add_values(rules, values, TM_LASTS_TILE);
    rules->n_tile_values = values->len;
    add_values(rules, values, TM_LASTS_TURN);
    rules->n_turn_values = values->len;
    rules->has_passing = values->len > 0 || TM_FIRST_HOOK(rules, loses_turn);
    add_values(rules, values, TM_LASTS_GAME);
    add_values(rules, values, TM_LASTS_DERIVED);
    rules->n_values = values->len;
    rules->initial_values = (gint32 *)g_array_free(values, FALSE);
}
