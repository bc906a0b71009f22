#include "reports/words.h"

#include "explain/compare.h"
#include "words/names.h"
#include "words/phrase.h"
#include "words/reference.h"

#include <glib/gi18n-lib.h>
#include <math.h>

const TmTopicWords *tm_topic_words(TmTopic topic)
{
    static const TmTopicWords words[TM_N_TOPICS] = {
        {"scores", "points", N_("Final scores"), N_("Points"), FALSE, FALSE},
        {"points", "points", N_("Points by rule"), N_("Points for a player in a game"), FALSE, FALSE},
        {"uses", "turns", N_("How often rules come into play"), N_("Turns in a game"), FALSE, FALSE},
        {"bans", "turns", N_("How often bans take effect"), N_("Turns in a game"), FALSE, FALSE},
        {"skill", "percent", N_("Luck or skill"), N_("Games won against weaker bots"), TRUE, FALSE},
        {"tiles", "points", N_("What a tile is worth to its player"),
         N_("Points of lead, over the average tile"), FALSE, TRUE},
        {"actions", "times", N_("How often figures and actions are used"), N_("Times in a game"), FALSE,
         FALSE},
        {"action-worth", "points", N_("What a figure or an action is worth"),
         N_("Points of lead, over doing nothing"), FALSE, TRUE},
        {"wins", "percent", N_("The first player’s edge"), N_("Games won, with ties shared"), TRUE, FALSE},
        {"completion", "percent", N_("Completion rates"), N_("Claimed features that are completed"), TRUE,
         TRUE},
        {"discards", "tiles", N_("Discards"), N_("Tiles in a game"), FALSE, FALSE},
    };
    return &words[topic];
}

/* Titles */

static const TmTileSet *set_at(const TmScenario *setup, guint index)
{
    return g_array_index(setup->uses, TmUse, index).set;
}

static char *capitalize(const char *text)
{
    const char *rest = *text ? g_utf8_next_char(text) : text;
    g_autofree char *initial = g_utf8_strup(text, rest - text);
    return g_strconcat(initial, rest, NULL);
}

static const char *declared_rule_title(const TmTileSet *set, const char *rule)
{
    TM_FOREACH_CLAUSE (clause, set->declared->clauses)
        if (tm_clause_is_rule(clause) && g_str_equal(tm_declared_rule_id(set->id, clause->id), rule))
            return clause->title;
    return NULL;
}

static const char *declared_terrain_title(const TmTileSet *set, const char *name)
{
    const TmTerrain *terrain = tm_declarations_find_terrain(set->declared, name);
    return terrain ? tm_terrain_title(terrain) : NULL;
}

/* The title that a set of either variant gives, or else the id. */
static char *find_title(const TmBalance *balance, const char *id,
                        const char *(*look_up)(const TmTileSet *set, const char *id))
{
    for (guint variant = 0; variant < balance->n_variants; variant++) {
        for (guint i = 0; i < balance->setups[variant]->uses->len; i++) {
            const char *title = look_up(set_at(balance->setups[variant], i), id);
            if (title)
                return capitalize(title);
        }
    }
    return g_strdup(id);
}

static char *rule_title(const TmBalance *balance, const char *rule)
{
    const char *terrain = g_str_has_prefix(rule, "score.") ? rule + strlen("score.") : NULL;
    const TmRuleEntry *entry = tm_reference_find_rule(rule);
    if (entry && !(terrain && tm_terrain_by_name(terrain)))
        return g_strdup(_(entry->title));
    return terrain ? find_title(balance, terrain, declared_terrain_title)
                   : find_title(balance, rule, declared_rule_title);
}

const TmTile *tm_balance_find_tile(const TmBalance *balance, const char *name)
{
    const TmScenario *setup = balance->setups[TM_AFTER];
    for (guint i = 0; i < setup->uses->len; i++) {
        const GPtrArray *tiles = set_at(setup, i)->tiles;
        for (guint k = 0; k < tiles->len; k++)
            if (g_str_equal(((const TmTile *)tiles->pdata[k])->name, name))
                return tiles->pdata[k];
    }
    return NULL;
}

static char *tile_title(const TmBalance *balance, const char *name)
{
    const TmTile *tile = tm_balance_find_tile(balance, name);
    return tile && tile->set->name ? g_strdup_printf(_("Tile %1$s (%2$s)"), tile->id, tile->set->name)
                                   : g_strdup(name);
}

char *tm_measure_title(const TmBalance *balance, TmTopic topic, const char *id)
{
    switch (topic) {
    case TM_TOPIC_SCORES:
        if (g_str_equal(id, "mean"))
            return g_strdup(_("Mean score"));
        return g_strdup(g_str_equal(id, "margin") ? _("Winning margin") : _("First player’s lead"));
    case TM_TOPIC_WINS:
        return g_strdup_printf(_("Player %s"), id);
    case TM_TOPIC_COMPLETION:
        return find_title(balance, id, declared_terrain_title);
    case TM_TOPIC_SKILL:
        return g_strdup(_("The stronger bot’s wins"));
    case TM_TOPIC_TILES:
        return tile_title(balance, id);
    case TM_TOPIC_DISCARDS:
        return g_strdup(_("Tiles that fit nowhere"));
    default:
        return rule_title(balance, id);
    }
}

char *tm_setup_option_title(const TmScenario *setup, const TmOption *option)
{
    for (guint i = 0; i < setup->uses->len; i++) {
        const GPtrArray *options = set_at(setup, i)->declared->options;
        for (guint k = 0; k < options->len; k++) {
            const TmDeclaredOption *declared = options->pdata[k];
            if (declared->title && g_str_equal(declared->id, option->name))
                return capitalize(declared->title);
        }
    }
    const TmOptionEntry *entry = tm_reference_find_option(option->name);
    return capitalize(entry ? _(entry->title) : option->name);
}

const TmUse *tm_setup_find_set(const TmScenario *setup, const char *id)
{
    for (guint i = 0; i < setup->uses->len; i++)
        if (g_str_equal(set_at(setup, i)->id, id))
            return &g_array_index(setup->uses, TmUse, i);
    return NULL;
}

/* Two versions of one set are told apart by their files, if those differ. */
static char *version_label(const TmScenario *setup, const TmScenario *other, gboolean is_after)
{
    for (guint i = 0; i < setup->uses->len; i++) {
        const TmUse *use = &g_array_index(setup->uses, TmUse, i);
        const TmUse *twin = tm_setup_find_set(other, use->set->id);
        /* The values of an option may each have read the same file. */
        if (!twin ||
            (g_strcmp0(twin->file, use->file) == 0 && (twin->set == use->set || setup->options->len > 0)))
            continue;
        g_autofree char *name = g_filename_display_basename(use->file ? use->file : use->set->id);
        g_autofree char *twins = g_filename_display_basename(twin->file ? twin->file : use->set->id);
        if (g_str_equal(name, twins) || !g_strcmp0(use->file, ""))
            return g_strdup(is_after ? _("This version") : _("The other version"));
        return g_strdup_printf(_("With %s"), name);
    }
    return NULL;
}

/* The names of the sets that only `setup` has, or NULL. */
static char *list_extra_sets(const TmScenario *setup, const TmScenario *other)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < setup->uses->len; i++) {
        const TmTileSet *set = set_at(setup, i);
        if (!tm_setup_find_set(other, set->id))
            g_string_append_printf(names, "%s%s", names->len > 0 ? ", " : "",
                                   set->name ? set->name : set->id);
    }
    return names->len > 0 ? g_strdup(names->str) : NULL;
}

/* A varied option is the last that a set-up has. */
static char *option_label(const TmScenario *setup)
{
    if (setup->options->len == 0)
        return g_strdup(_("The usual rules"));
    const TmOptionValue *value =
        &g_array_index(setup->options, TmWrittenOption, setup->options->len - 1).value;
    g_autofree char *title = tm_setup_option_title(setup, value->option);
    g_autofree char *text = tm_option_value_title(value);
    /* Translators: a rule option and its value. */
    return g_strdup_printf(C_("option", "%1$s: %2$s"), title, text);
}

char *tm_setup_label(const TmScenario *setup, const TmScenario *other, gboolean is_after)
{
    g_autofree char *added = list_extra_sets(setup, other);
    g_autofree char *lacking = list_extra_sets(other, setup);
    if (added)
        return g_strdup_printf(_("With %s"), added);
    if (lacking)
        return g_strdup_printf(_("Without %s"), lacking);
    char *version = version_label(setup, other, is_after);
    return version ? version : option_label(setup);
}

char *tm_balance_caption(const TmBalance *balance)
{
    guint players = balance->setups[TM_AFTER]->seats->len;
    g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, balance->plan.seed);
    static const char *const kinds[] = {NC_("bots", "random"), NC_("bots", "sensible"), NC_("bots", "strong"),
                                        NC_("bots", "beginner"), NC_("bots", "casual")};
    g_autofree char *spec = tm_bot_spec_format(&balance->plan.bot);
    g_autofree char *bot = g_strconcat(g_dpgettext2(GETTEXT_PACKAGE, "bots", kinds[balance->plan.bot.kind]),
                                       strchr(spec, ':'), NULL);
    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE,
                                       "%1$u games each way by %2$u bot (%3$s), from seed %4$s.",
                                       "%1$u games each way by %2$u bots (%3$s), from seed %4$s.", players),
                           (guint)balance->plan.games, players, bot, seed);
}

/* Numbers */

char *tm_report_number(double number, int decimals)
{
    char format[] = {'%', '.', (char)('0' + decimals), 'f', '\0'};
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    gboolean rounds_to_zero = fabs(number) * pow(10, decimals) < 0.5;
    return g_strdup(
        tm_number_localize(g_ascii_formatd(digits, sizeof digits, format, rounds_to_zero ? 0 : number)));
}

static int decimals_for(TmTopic topic, double amount)
{
    if (tm_topic_words(topic)->percent || fabs(amount) >= 1 || amount == 0)
        return 1;
    return fabs(amount) >= 0.1 ? 2 : 3;
}

char *tm_report_amount(TmTopic topic, double amount)
{
    g_autofree char *number = tm_report_number(amount, decimals_for(topic, amount));
    return g_strconcat(number, tm_topic_words(topic)->percent ? "%" : "", NULL);
}

static char *with_reach(const char *sign, TmTopic topic, const TmEstimate *estimate, const char *unit)
{
    if (!estimate->known)
        return g_strdup("–");
    int decimals = decimals_for(topic, MAX(fabs(estimate->low), fabs(estimate->high)));
    g_autofree char *value = tm_report_number(estimate->value, decimals);
    g_autofree char *reach =
        tm_report_number(MAX(estimate->high - estimate->value, estimate->value - estimate->low), decimals);
    return g_strconcat(sign, value, unit, " ± ", reach, NULL);
}

char *tm_report_estimate(TmTopic topic, const TmEstimate *estimate)
{
    return with_reach("", topic, estimate, tm_topic_words(topic)->percent ? "%" : "");
}

char *tm_report_change(TmTopic topic, const TmEstimate *change)
{
    return with_reach(change->value > 0 ? "+" : "", topic, change, "");
}
