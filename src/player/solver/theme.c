#include "player/solver/theme.h"

#include "engine/lookahead.h"

#include <glib/gi18n-lib.h>

/* What the fields must be worth to the best line, in points of lead, to make a field fight. */
#define FIELD_STAKE 3

static void add_themes(GStrvBuilder *themes, const TmTileSet *set)
{
    if (!set) {
        g_strv_builder_add_many(themes, TM_THEME_ANY, TM_THEME_FIELD, NULL);
        return;
    }
    if (set->rules)
        g_strv_builder_addv(themes, (const char **)set->rules);
    /* A declared rule's id starts with its family's name, or else with its set's. */
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    TM_FOREACH_CLAUSE (rule, set->declared->clauses) {
        if (rule->kind != TM_CLAUSE_VALUE && rule->kind != TM_CLAUSE_TRIGGER &&
            rule->kind != TM_CLAUSE_ACTION)
            continue;
        const char *name = strchr(rule->id, '.') ? tm_rule_family(rule->id) : g_intern_string(set->id);
        if (g_ptr_array_find(names, name, NULL) ||
            (set->rules && g_strv_contains((const char *const *)set->rules, name)))
            continue;
        g_ptr_array_add(names, (gpointer)name);
        g_strv_builder_add(themes, name);
    }
}

GStrv tm_set_themes(const TmTileSet *set)
{
    g_autoptr(GStrvBuilder) themes = g_strv_builder_new();
    add_themes(themes, set);
    return g_strv_builder_end(themes);
}

char *tm_theme_title(const TmTileSet *set, const char *theme)
{
    if (!set)
        return g_strdup(g_str_equal(theme, TM_THEME_ANY) ? _("Endgame") : _("Field fight"));
    g_auto(GStrv) themes = tm_set_themes(set);
    const char *name = set->name ? set->name : set->id;
    return g_strv_length(themes) > 1 ? g_strdup_printf("%s (%s)", name, theme) : g_strdup(name);
}

GStrv tm_rules_themes(const TmRuleset *rules)
{
    g_autoptr(GStrvBuilder) themes = g_strv_builder_new();
    add_themes(themes, NULL);
    for (guint i = 0; i < tm_ruleset_n_sets(rules); i++)
        add_themes(themes, tm_ruleset_set(rules, i));
    return g_strv_builder_end(themes);
}

const TmTileSet *tm_theme_set(const TmRuleset *rules, const char *theme)
{
    for (guint i = 0; i < tm_ruleset_n_sets(rules); i++) {
        g_auto(GStrv) themes = tm_set_themes(tm_ruleset_set(rules, i));
        if (g_strv_contains((const char *const *)themes, theme))
            return tm_ruleset_set(rules, i);
    }
    return NULL;
}

/* What is heard of one line. */
typedef struct {
    TmPlayer mover;
    guint turns;
    gboolean declining;
    GHashTable *deeds; /* Of the first move: "RULE.ID WHAT", and "FIGURE." for each that is deployed */
    int field_lead;
    gboolean contests_field;
} Hearing;

static void note_deeds(Hearing *hearing, const TmGame *game, const TmEvent *event)
{
    const TmFact *to = tm_event_find(event, TM_ROLE_TO);
    if (!g_str_equal(event->what, "unused"))
        g_hash_table_add(hearing->deeds, g_strconcat(event->rule, " ", event->what, NULL));
    if (to && g_str_equal(event->rule, "deploy.figure"))
        g_hash_table_add(hearing->deeds,
                         g_strconcat(tm_ruleset_figure_name(tm_game_rules(game), to->at.kind), ".", NULL));
    for (guint i = 0; i < event->awards->len; i++) {
        const TmSum *sum = &g_array_index(event->awards, TmAward, i).sum;
        for (const TmTerm *term = sum->terms; term < sum->terms + sum->n_terms; term++)
            if (term->rule)
                g_hash_table_add(hearing->deeds, g_strdup(term->rule));
    }
}

static void hear(const TmGame *game, TmEvent *event, gpointer data)
{
    Hearing *hearing = data;
    hearing->turns += g_str_equal(event->rule, "turn.begin") || g_str_equal(event->rule, "game.end");
    if (hearing->turns == 1 && !hearing->declining)
        note_deeds(hearing, game, event);
    for (guint i = 0; g_str_equal(event->rule, "score.field") && i < event->awards->len; i++) {
        const TmAward *award = &g_array_index(event->awards, TmAward, i);
        hearing->field_lead += award->player == hearing->mover ? award->points : -award->points;
        hearing->contests_field |= i > 0;
    }
}

/* Whether it turns down what a rule offers, which is not using that rule. */
static gboolean declines(const TmGame *game, const TmAction *action)
{
    TmAction idle;
    return action->verb != &tm_verb_pass && action->verb != &tm_verb_score &&
           tm_game_default_action(game, &idle) && tm_action_equal(&idle, action);
}

static Hearing listen_to(const TmGame *game, const GArray *line)
{
    Hearing hearing = {.mover = tm_game_active_player(game),
                       .deeds = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    g_autoptr(TmGame) played = tm_game_branch(game);
    tm_game_listen(played, hear, &hearing);
    for (guint i = 0; i < line->len; i++) {
        hearing.declining = declines(played, &g_array_index(line, TmAction, i));
        tm_game_apply(played, &g_array_index(line, TmAction, i));
    }
    tm_game_cut_short(played);
    return hearing;
}

static gboolean sets_apart(const char *theme, const Hearing *right, const Hearing *wrong)
{
    if (g_str_equal(theme, TM_THEME_FIELD))
        return (right->contests_field || wrong->contests_field) &&
               right->field_lead - wrong->field_lead >= FIELD_STAKE;
    g_autofree char *prefix = g_strconcat(theme, ".", NULL);
    GHashTableIter iter;
    gpointer deed;
    for (g_hash_table_iter_init(&iter, right->deeds); g_hash_table_iter_next(&iter, &deed, NULL);)
        if (g_str_has_prefix(deed, prefix) && !g_hash_table_contains(wrong->deeds, deed))
            return TRUE;
    return g_str_equal(theme, TM_THEME_ANY);
}

GStrv tm_themes_of(const TmGame *game, const GArray *best, const GArray *tempting)
{
    Hearing right = listen_to(game, best);
    Hearing wrong = listen_to(game, tempting);
    g_auto(GStrv) possible = tm_rules_themes(tm_game_rules(game));
    g_autoptr(GStrvBuilder) themes = g_strv_builder_new();
    for (GStrv theme = possible; *theme; theme++)
        if (sets_apart(*theme, &right, &wrong))
            g_strv_builder_add(themes, *theme);
    g_hash_table_unref(right.deeds);
    g_hash_table_unref(wrong.deeds);
    return g_strv_builder_end(themes);
}
