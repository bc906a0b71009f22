/* What changed, in words. */
#include "reports/private.h"
#include "reports/words.h"
#include "words/phrase.h"

#include <glib/gi18n-lib.h>

typedef struct {
    TmTopic topic;
    const char *id; /* NULL for any */
    const char *rises, *falls;
    const char *appears; /* Where there was none before; may be NULL */
} Wording;

/* Translators: keep the words in braces. {before} and {after} are numbers, and {title} names a rule or a
 * terrain. */
static const Wording wordings[] = {
    {TM_TOPIC_SCORES, "mean", N_("Scores rise, from {before} to {after} points on average."),
     N_("Scores fall, from {before} to {after} points on average."), NULL},
    {TM_TOPIC_SCORES, "margin",
     N_("Games are less close: the winning margin grows from {before} to {after} points."),
     N_("Games are closer: the winning margin shrinks from {before} to {after} points."), NULL},
    {TM_TOPIC_SCORES, "first-lead",
     N_("Going first is worth more: the lead that it gives goes from {before} to {after} points."),
     N_("Going first is worth less: the lead that it gives goes from {before} to {after} points."), NULL},
    {TM_TOPIC_POINTS, NULL, N_("“{title}” earns a player more: {after} points a game, up from {before}."),
     N_("“{title}” earns a player less: {after} points a game, down from {before}."),
     N_("“{title}” is worth {after} points a game to a player.")},
    {TM_TOPIC_SKILL, NULL,
     N_("It rewards skill: the stronger bot wins {after} of its games, up from {before}."),
     N_("It adds luck: the stronger bot wins {after} of its games, down from {before}."), NULL},
    {TM_TOPIC_WINS, "1", N_("The first player wins more often: {after} of games, up from {before}."),
     N_("The first player wins less often: {after} of games, down from {before}."), NULL},
    {TM_TOPIC_COMPLETION, NULL,
     N_("“{title}” is completed more often: {after} of those claimed, up from {before}."),
     N_("“{title}” is completed less often: {after} of those claimed, down from {before}."), NULL},
    {TM_TOPIC_DISCARDS, NULL, N_("More tiles fit nowhere: {after} a game, up from {before}."),
     N_("Fewer tiles fit nowhere: {after} a game, down from {before}."), NULL},
    {TM_TOPIC_USES, NULL,
     N_("The rule “{title}” is used more often: about {after} times a game, up from {before}."),
     N_("The rule “{title}” is used less often: about {after} times a game, down from {before}."),
     N_("The rule “{title}” is used about {after} times a game.")},
    {TM_TOPIC_BANS, NULL,
     N_("The ban “{title}” takes effect more often: in about {after} turns a game, up from {before}. That "
        "counts every turn in which it removed a move, wanted or not, or changed a result."),
     N_("The ban “{title}” takes effect less often: in about {after} turns a game, down from {before}. That "
        "counts every turn in which it removed a move, wanted or not, or changed a result."),
     N_("The ban “{title}” takes effect in about {after} turns a game. That counts every turn in which it "
        "removed a move, wanted or not, or changed a result.")},
};

static const char *choose_sentence(const TmMeasure *measure)
{
    gboolean was_none = measure->variants[TM_BEFORE].value == 0;
    if (measure->topic == TM_TOPIC_USES && was_none && measure->variants[TM_AFTER].value == 0)
        return N_("“{title}” never came into play.");
    if (measure->topic == TM_TOPIC_BANS && was_none && measure->variants[TM_AFTER].value == 0)
        return N_("The ban “{title}” never took effect.");
    for (const Wording *row = wordings; measure->clear && row < wordings + G_N_ELEMENTS(wordings); row++) {
        if (row->topic != measure->topic || (row->id && !g_str_equal(row->id, measure->id)))
            continue;
        if (was_none && row->topic == TM_TOPIC_POINTS && measure->variants[TM_AFTER].value < 0)
            return N_(
                "“{title}” takes {loss} points a game from each player on average, whoever sets it off.");
        if (was_none && row->appears)
            return row->appears;
        return measure->change.value > 0 ? row->rises : row->falls;
    }
    return NULL;
}

static char *fill_in(const char *sentence, const TmMeasure *measure)
{
    g_autofree char *before = tm_report_amount(measure->topic, measure->variants[TM_BEFORE].value);
    g_autofree char *after = tm_report_amount(measure->topic, measure->variants[TM_AFTER].value);
    g_autofree char *loss = tm_report_amount(measure->topic, -measure->variants[TM_AFTER].value);
    GString *text = g_string_new(_(sentence));
    g_string_replace(text, "{loss}", loss, 0);
    g_string_replace(text, "{before}", before, 0);
    g_string_replace(text, "{after}", after, 0);
    g_string_replace(text, "{title}", measure->title, 1); /* Last, as it may have braces of its own */
    return g_string_free(text, FALSE);
}

static gboolean is_mean_score(const TmMeasure *measure)
{
    return measure->topic == TM_TOPIC_SCORES && g_str_equal(measure->id, "mean");
}

static void add_changes(TmBalance *balance, gboolean own)
{
    for (guint i = 0; i < balance->measures->len; i++) {
        const TmMeasure *measure = &g_array_index(balance->measures, TmMeasure, i);
        const char *sentence = measure->own == own ? choose_sentence(measure) : NULL;
        char *finding = sentence ? fill_in(sentence, measure) : NULL;
        if (finding && is_mean_score(measure) && measure->by_rules.known)
            finding =
                tm_words_fill(_("{1} With only the set’s tiles, the average is {2}."), finding,
                              tm_report_amount(measure->topic, measure->variants[TM_TILES_ONLY].value), NULL);
        if (finding)
            g_ptr_array_add(balance->findings, finding);
    }
}

/* Where the rules clearly have a part. A change in the mean score tells of that itself. */
static void add_parts(TmBalance *balance)
{
    for (guint i = 0; i < balance->measures->len; i++) {
        const TmMeasure *measure = &g_array_index(balance->measures, TmMeasure, i);
        if (!measure->rules_clear || (measure->clear && is_mean_score(measure)))
            continue;
        g_autofree char *title =
            measure->topic == TM_TOPIC_SCORES
                ? g_strdup(measure->title)
                : g_strdup_printf("%s (%s)", _(tm_topic_words(measure->topic)->axis), measure->title);
        g_autofree char *amounts =
            tm_words_fill(_("{1} without the set, {2} with only its tiles, and {3} with its rules too."),
                          tm_report_amount(measure->topic, measure->variants[TM_BEFORE].value),
                          tm_report_amount(measure->topic, measure->variants[TM_TILES_ONLY].value),
                          tm_report_amount(measure->topic, measure->variants[TM_AFTER].value));
        g_ptr_array_add(balance->findings, g_strconcat(title, ": ", amounts, NULL));
    }
}

/* A yardstick for the new rules' points. */
static void add_share(TmBalance *balance)
{
    double points = 0, losses = 0;
    for (guint i = 0; i < balance->measures->len; i++) {
        const TmMeasure *measure = &g_array_index(balance->measures, TmMeasure, i);
        double value =
            measure->topic == TM_TOPIC_POINTS && measure->own ? measure->variants[TM_AFTER].value : 0;
        points += MAX(value, 0);
        losses -= MIN(value, 0);
    }
    double score = tm_balance_find(balance, TM_TOPIC_SCORES, "mean")->variants[TM_AFTER].value;
    const TmMeasure *cities = tm_balance_find(balance, TM_TOPIC_POINTS, "score.city");
    if (points <= 0 || score <= 0 || !cities)
        return;
    g_ptr_array_add(
        balance->findings,
        tm_words_fill(
            losses > 0
                ? _("The set’s rules give {1} of a player’s points and take away {3}, where cities give {2}.")
                : _("The set’s rules give {1} of a player’s points, where cities give {2}."),
            tm_report_amount(TM_TOPIC_WINS, 100 * points / score),
            tm_report_amount(TM_TOPIC_WINS, 100 * cities->variants[TM_AFTER].value / score),
            tm_report_amount(TM_TOPIC_WINS, 100 * losses / score)));
}

/* No finding about these two may only mean too few games. */
static void add_doubt(TmBalance *balance, TmTopic topic, const char *id, const char *words)
{
    const TmMeasure *measure = tm_balance_find(balance, topic, id);
    if (!measure || measure->clear || !measure->change.known || measure->change.low == measure->change.high)
        return;
    g_autofree char *change = tm_report_change(topic, &measure->change);
    g_ptr_array_add(balance->findings, tm_words_fill(words, g_steal_pointer(&change), NULL, NULL));
}

void tm_balance_add_findings(TmBalance *balance, const TmGameTally *tally)
{
    if (!tally->differs[TM_BEFORE])
        g_ptr_array_add(balance->findings,
                        g_strdup(_("Nothing changed: every game was the same both ways.")));
    else if (balance->n_variants > TM_TILES_ONLY && !tally->differs[TM_TILES_ONLY])
        g_ptr_array_add(balance->findings,
                        g_strdup(_("The new rules changed no game: all that changed is the tiles’ doing.")));
    add_changes(balance, TRUE);
    add_share(balance);
    add_parts(balance);
    add_changes(balance, FALSE);
    if (balance->findings->len == 0)
        g_ptr_array_add(balance->findings, g_strdup(_("Nothing changed by more than chance could explain. "
                                                      "More games may show a smaller difference.")));
    add_doubt(balance, TM_TOPIC_SKILL, "stronger",
              _("These games cannot tell whether it adds luck or skill: the stronger bot’s wins change by "
                "{1} percentage points."));
    add_doubt(balance, TM_TOPIC_WINS, "1",
              _("These games cannot tell whether it favours the first player, whose wins change by {1} "
                "percentage points."));
}
