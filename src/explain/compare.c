#include "explain/compare.h"

#include <glib/gi18n-lib.h>

#include "words/highlight.h"
#include "words/marks.h"
#include "words/phrase.h"
#include "words/reference.h"

/* Options */

static const TmOptionMeaning *find_meaning(const TmOptionValue *value)
{
    const TmOptionEntry *entry =
        value->option->choices ? tm_reference_find_option(value->option->name) : NULL;
    for (guint i = 0; entry && entry->meanings[i].value; i++)
        if (g_str_equal(entry->meanings[i].value, value->option->choices[value->values[0]]))
            return &entry->meanings[i];
    return NULL;
}

const char *tm_option_title(const TmOption *option)
{
    const TmOptionEntry *entry = tm_reference_find_option(option->name);
    return entry ? _(entry->title) : option->name;
}

char *tm_option_value_title(const TmOptionValue *value)
{
    const TmOptionMeaning *meaning = find_meaning(value);
    return meaning ? g_strdup(_(meaning->title)) : tm_option_format(value);
}

char *tm_comparison_side_title(const TmComparison *comparison, guint side)
{
    g_autoptr(GPtrArray) options = tm_comparison_disputed_options(comparison);
    GString *title = g_string_new(options->len ? NULL : _("The same options"));
    for (guint i = 0; i < options->len; i++) {
        TmOptionValue value = tm_comparison_option(comparison, side, options->pdata[i]);
        g_autofree char *name = tm_option_value_title(&value);
        g_string_append(title, i ? " · " : "");
        /* Translators: an option and its value. */
        g_string_append_printf(title, _("%1$s: %2$s"), tm_option_title(value.option), name);
    }
    return g_string_free(title, FALSE);
}

/* Words */

static TmCast cast_of(const TmComparison *comparison)
{
    return tm_cast_of_scenario(tm_timeline_scenario(tm_comparison_timeline(comparison, 0)));
}

/* Takes over the words. */
static void add_sentence(TmExplanation *explanation, char *words)
{
    const char *before = tm_text_plain(explanation->text);
    if (*before && !g_str_has_suffix(before, "\n"))
        tm_text_append(explanation->text, " ");
    tm_text_append_prose(explanation->text, words);
    g_free(words);
}

static void add_reason(TmExplanation *explanation, const TmExplanation *reason)
{
    add_sentence(explanation, g_strdup(tm_text_plain(reason->text)));
    explanation->rule = reason->rule;
}

static void tell_verdict(TmExplanation *explanation, const TmComparison *comparison,
                         const TmComparedStep *step)
{
    const TmStep *left = step->sides[0].step;
    guint side = step->sides[0].waits || !(left->verdict.refused || left->message);
    g_autoptr(TmExplanation) reason =
        tm_explain_step(tm_comparison_timeline(comparison, side), step->sides[side].step);
    explanation->title =
        g_strdup(side ? _("Only the left side allows this") : _("Only the right side allows this"));
    add_reason(explanation, reason);
}

static void tell_scores(TmExplanation *explanation, const TmComparison *comparison,
                        const TmComparedStep *step)
{
    TmCast cast = cast_of(comparison);
    const TmEvent *event = step->sides[step->sides[0].waits].step->event;
    explanation->title = g_strdup(_("The scores differ"));
    explanation->rule = event ? event->rule : NULL;
    for (TmPlayer player = 0; player < TM_MAX_PLAYERS; player++) {
        g_autofree char *left = tm_number_format(step->sides[0].scores[player]);
        g_autofree char *right = tm_number_format(step->sides[1].scores[player]);
        if (!g_str_equal(left, right))
            add_sentence(explanation, g_strdup_printf(_("%1$s has %2$s on the left and %3$s on the right."),
                                                      tm_cast_name(&cast, player), left, right));
    }
}

/* Says how many moves only this side allows, and why the other refuses the first of them. */
static void tell_moves_of(TmExplanation *explanation, const TmComparison *comparison,
                          const TmComparedStep *step, guint side)
{
    const GArray *only = step->sides[side].only;
    if (only->len == 0)
        return;
    tm_text_append(explanation->text, explanation->text->string->len > 0 ? "\n" : "");
    add_sentence(explanation,
                 g_strdup_printf(side ? g_dngettext(GETTEXT_PACKAGE, "%u move is legal only on the right.",
                                                    "%u moves are legal only on the right.", only->len)
                                      : g_dngettext(GETTEXT_PACKAGE, "%u move is legal only on the left.",
                                                    "%u moves are legal only on the left.", only->len),
                                 only->len));

    g_autoptr(TmGame) other =
        tm_timeline_resume(tm_comparison_timeline(comparison, !side), step->sides[!side].move);
    g_auto(TmVerdict) verdict = {0};
    if (tm_game_check(other, &g_array_index(only, TmAction, 0), &verdict))
        return;
    TmCast cast = cast_of(comparison);
    g_autoptr(TmExplanation) reason = tm_explain_breach(other, &cast, tm_verdict_find(&verdict, NULL));
    add_sentence(explanation, g_strdup_printf(side ? _("On the left: %s") : _("On the right: %s"),
                                              tm_text_plain(reason->text)));
    explanation->rule = reason->rule;
}

static void tell_events(TmExplanation *explanation, const TmComparison *comparison,
                        const TmComparedStep *step)
{
    guint side = step->sides[0].waits;
    g_autoptr(TmExplanation) event =
        tm_explain_step(tm_comparison_timeline(comparison, side), step->sides[side].step);
    explanation->title =
        g_strdup(side ? _("This happens only on the right") : _("This happens only on the left"));
    add_reason(explanation, event);
}

/* The disputed options that change the rule, or else all of them. */
static GPtrArray *blame_options(const TmComparison *comparison, const char *rule)
{
    const TmRuleEntry *entry = rule ? tm_reference_find_rule(rule) : NULL;
    GPtrArray *options = tm_comparison_disputed_options(comparison);
    for (guint i = options->len; entry && i-- > 0;)
        if (!g_strv_contains(entry->options, ((const TmOption *)options->pdata[i])->name))
            g_ptr_array_remove_index(options, i);
    if (options->len > 0)
        return options;
    g_ptr_array_unref(options);
    return tm_comparison_disputed_options(comparison);
}

static void tell_options(TmExplanation *explanation, const TmComparison *comparison)
{
    g_autoptr(GPtrArray) options = blame_options(comparison, explanation->rule);
    for (guint i = 0; i < options->len; i++) {
        tm_text_append(explanation->text, "\n");
        for (guint side = 0; side < TM_N_RULINGS; side++) {
            TmOptionValue value = tm_comparison_option(comparison, side, options->pdata[i]);
            const TmOptionMeaning *meaning = find_meaning(&value);
            g_autofree char *name = tm_option_value_title(&value);
            g_autofree char *lead = g_strdup_printf(side ? _("Right, “%s”:") : _("Left, “%s”:"),
                                                    meaning ? name : tm_option_title(value.option));
            tm_text_append(explanation->text, side ? " " : "");
            tm_text_append_emphasis(explanation->text, lead);
            add_sentence(explanation, g_strdup(meaning ? _(meaning->text) : name));
        }
    }
}

TmExplanation *tm_explain_difference(const TmComparison *comparison, guint index)
{
    const TmComparedStep *step = tm_comparison_step(comparison, index);
    if (step->difference == TM_DIFFERS_NOT)
        return NULL;
    TmExplanation *explanation = tm_explanation_new("dialog-information-symbolic");
    if (step->difference == TM_DIFFERS_IN_VERDICT) {
        tell_verdict(explanation, comparison, step);
    } else if (step->difference == TM_DIFFERS_IN_SCORES) {
        tell_scores(explanation, comparison, step);
    } else if (step->difference == TM_DIFFERS_IN_EVENTS) {
        tell_events(explanation, comparison, step);
    } else {
        explanation->title = g_strdup(_("The legal moves differ"));
        for (guint side = 0; side < TM_N_RULINGS; side++)
            tell_moves_of(explanation, comparison, step, side);
    }
    explanation->line = g_strdup(explanation->title);
    tell_options(explanation, comparison);
    return explanation;
}

/* Scenes */

static gboolean is_marked(const TmMark *mark, TmSpot spot)
{
    for (guint i = 0; mark && i < mark->spots->len; i++)
        if (tm_spot_equal(g_array_index(mark->spots, TmSpot, i), spot))
            return TRUE;
    return FALSE;
}

/* Marks where the actions lead, or else where they start. */
static void mark_actions(TmScene *scene, const GArray *actions, gboolean legal)
{
    TmMark *mark = NULL;
    for (guint i = 0; i < actions->len; i++) {
        const TmAction *action = &g_array_index(actions, TmAction, i);
        TmSpot spot = tm_spot_is_nowhere(action->target.spot) ? action->source.spot : action->target.spot;
        gboolean is_cell = spot.segment == TM_NO_PART && spot.corner == TM_NO_PART;
        TmMarkKind allowed = is_cell ? TM_MARK_OPTION : TM_MARK_LEGAL;
        TmMarkKind kind = legal ? allowed : TM_MARK_REFUSED;
        if (tm_spot_is_nowhere(spot) || is_marked(mark, spot))
            continue;
        const char *label = legal ? _("Only here") : _("Not here");
        if (mark && mark->kind == kind)
            g_array_append_val(mark->spots, spot);
        else
            mark = tm_mark_spot(scene, kind, spot, mark ? NULL : label);
    }
}

TmScene *tm_scene_new_for_comparison(const TmComparison *comparison, guint index, guint side)
{
    const TmComparedStep *step = tm_comparison_step(comparison, index);
    TmTimeline *timeline = tm_comparison_timeline(comparison, side);
    if (step->difference != TM_DIFFERS_IN_MOVES)
        return tm_scene_new_for_step(timeline, step->sides[side].step);
    TmCast cast = cast_of(comparison);
    g_autoptr(TmGame) game = tm_timeline_resume(timeline, step->sides[side].move);
    TmScene *scene = tm_scene_new_for_game(game, &cast);
    mark_actions(scene, step->sides[side].only, TRUE);
    mark_actions(scene, step->sides[!side].only, FALSE);
    return scene;
}
