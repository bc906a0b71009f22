/* Rules that give a feature another domain. */
#include "language/rules.h"

/* While one is being worked out, its places see the usual domains. Of several that apply, the last holds. */
static void adjust_domain(const TmGame *game, TmSegmentId feature, GArray *sites, gconstpointer data)
{
    static _Thread_local gboolean is_busy;
    if (is_busy)
        return;
    TmSubject subject = {game, tm_thing_of_feature(feature), .player = TM_NO_PLAYER};
    is_busy = TRUE;
    TM_FOREACH_RULE (rule, (const GArray *)data) {
        if (!tm_rule_applies(rule, &subject))
            continue;
        g_autoptr(GArray) tiles = tm_select(
            &subject, &(TmClause){.what = TM_THING_TILE, .from = rule->clause->from, .side = TM_UNSET});
        g_array_set_size(sites, 0);
        for (guint i = 0; i < tiles->len; i++)
            g_array_append_val(sites, g_array_index(tiles, TmThing, i).site);
    }
    is_busy = FALSE;
}

static gpointer prepare(TmRuleset *rules, const TmModule *module)
{
    return tm_rules_collect(rules, TM_CLAUSE_DOMAIN, TM_UNSET);
}

const TmModule tm_module_domains = {
    .prepare = prepare, .release = (GDestroyNotify)g_array_unref, .hooks = {.adjust_domain = adjust_domain}};
