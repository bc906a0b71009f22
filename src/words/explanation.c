#include "words/explanation.h"

#include "engine/survey.h"
#include "words/declared-names.h"
#include "words/declared.h"

static void clear_share(gpointer data)
{
    TmShare *share = data;
    g_free(share->strength);
    g_free(share->sum);
}

TmExplanation *tm_explanation_new(const char *icon_name)
{
    TmExplanation *explanation = g_new0(TmExplanation, 1);
    explanation->icon = (TmIcon){.kind = TM_ICON_THEME, .name = icon_name};
    explanation->text = tm_text_new();
    explanation->shares = g_array_new(FALSE, FALSE, sizeof(TmShare));
    g_array_set_clear_func(explanation->shares, clear_share);
    return explanation;
}

void tm_explanation_free(TmExplanation *explanation)
{
    g_free(explanation->line);
    g_free(explanation->title);
    tm_text_free(explanation->text);
    g_array_unref(explanation->shares);
    g_free(explanation);
}

static char *describe_term(const TmRuleset *rules, const TmTerm *term, gboolean with_rate)
{
    if (g_str_equal(term->unit, "point") && term->count == 1)
        return tm_number_format(term->rate);
    const TmNoun *unit = tm_glossary_unit(term->unit);
    char *count = unit ? tm_phrase_format(&unit->words, term->count, NULL)
                       : tm_declared_count(rules, term->unit, term->count);
    return with_rate ? tm_words_fill("{1} × {2}", count, tm_number_format(term->rate), NULL) : count;
}

/* A term that counts nothing is left out, unless all do. */
static gboolean shows_term(const TmSum *sum, guint index)
{
    gboolean counts_any = FALSE;
    for (guint i = 0; i < sum->n_terms; i++)
        counts_any |= sum->terms[i].count != 0;
    return counts_any ? sum->terms[index].count != 0 : index == 0;
}

char *tm_sum_describe(const TmRuleset *rules, const TmSum *sum)
{
    GString *words = g_string_new(NULL);
    /* Where everything counts once, nobody says "times one". */
    gboolean with_rates = sum->n_terms == 0;
    for (guint i = 0; i < sum->n_terms; i++)
        with_rates |=
            shows_term(sum, i) && (sum->terms[i].rate != 1 || g_str_equal(sum->terms[i].unit, "point"));
    for (guint i = 0; i < sum->n_terms; i++) {
        if (!shows_term(sum, i))
            continue;
        g_autofree char *term = describe_term(rules, &sum->terms[i], with_rates);
        /* A plain amount that is taken off brings its own sign. */
        if (words->len && g_str_has_prefix(term, "−"))
            g_string_append_printf(words, " − %s", term + strlen("−"));
        else
            g_string_append_printf(words, "%s%s", words->len ? " + " : "", term);
    }
    g_autofree char *total = with_rates
                                 ? tm_number_format(tm_sum_total(sum))
                                 : g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%d point", "%d points",
                                                               (gulong)ABS(tm_sum_total(sum))),
                                                   tm_sum_total(sum));
    if (!g_str_equal(words->str, total))
        g_string_append_printf(words, "%s%s", words->len ? " = " : "", total);
    return g_string_free(words, FALSE);
}

static void add_shares(TmExplanation *explanation, const TmTelling *telling)
{
    const GArray *awards = telling->event->awards;
    for (guint i = 0; i < awards->len; i++) {
        const TmAward *award = &g_array_index(awards, TmAward, i);
        TmShare share = {
            .player = award->player,
            .points = award->points,
            .strength = tm_noun_strength(telling->game, telling->event, award->player, award->strength),
            .sum = award->sum.n_terms > 0 ? tm_sum_describe(tm_game_rules(telling->game), &award->sum) : NULL,
        };
        if (share.strength || share.sum)
            g_array_append_val(explanation->shares, share);
    }
}

static char *say(const TmTelling *telling, const TmPhrase *phrase)
{
    g_autoptr(TmText) text = tm_text_new();
    return tm_telling_say(telling, phrase, text) ? g_strdup(tm_text_plain(text)) : NULL;
}

static gboolean say_sentences(const TmTelling *telling, const TmWording *wording, TmText *text)
{
    if (!tm_telling_say(telling, &wording->text[0], text))
        return FALSE;
    for (guint i = 1; i < TM_MAX_SENTENCES; i++) {
        tm_text_append(text, " ");
        if (!tm_telling_say(telling, &wording->text[i], text))
            g_string_truncate(text->string, text->string->len - 1);
    }
    return TRUE;
}

static char *say_own(const TmTelling *telling, const char *words)
{
    g_autoptr(TmText) text = tm_text_new();
    tm_declared_say(text, telling, words);
    return g_strdup(tm_text_plain(text));
}

/* What the rule reference says stands in for whatever the wording cannot. */
static void tell(TmExplanation *explanation, const TmTelling *telling, const TmWording *wording)
{
    const TmRuleEntry *rule = tm_reference_find_rule_in(tm_game_rules(telling->game), telling->event->rule);
    explanation->rule = telling->event->rule;
    const TmClause *speaker = telling->event->speaker;
    explanation->ours = (wording && wording->ours) || (speaker && speaker->parent && speaker->ruling);
    explanation->title = speaker && speaker->heading ? say_own(telling, speaker->heading)
                         : wording                   ? say(telling, &wording->title)
                                                     : NULL;
    if (!explanation->title) {
        explanation->title = g_strdup(rule ? _(rule->title) : explanation->rule);
        explanation->generic = TRUE;
    }
    if (telling->event->precedes_pay && !telling->event->text &&
        tm_telling_say(telling, &(TmPhrase)SAY("{Subject.feature} is complete."), explanation->text))
        tm_text_append(explanation->text, " ");
    if (telling->event->text) {
        tm_declared_say(explanation->text, telling, telling->event->text);
    } else if (!wording || !say_sentences(telling, wording, explanation->text)) {
        tm_text_append(explanation->text, rule ? _(rule->text) : explanation->rule);
        explanation->generic = TRUE;
    }
}

static const TmFact *leading_figure(const TmTelling *telling)
{
    static const TmRole roles[] = {TM_ROLE_FROM, TM_ROLE_TO, TM_ROLE_REMOVED, TM_ROLE_PRESENT};
    const TmAward *award = tm_telling_best_award(telling);
    for (gsize i = 0; i < G_N_ELEMENTS(roles); i++)
        TM_FOREACH_FACT (fact, telling->event)
            if (fact->role == roles[i] && fact->extent == TM_EXTENT_FIGURE &&
                (!award || fact->at.player == award->player))
                return fact;
    return NULL;
}

static TmIcon figure_icon(const TmTelling *telling, TmFigure figure)
{
    gboolean lies =
        figure.kind == TM_FOLLOWER && tm_terrain_at(telling->game, figure.spot) == &tm_terrain_field;
    return (TmIcon){.kind = TM_ICON_FIGURE,
                    .name =
                        lies ? "farmer" : tm_ruleset_figure_name(tm_game_rules(telling->game), figure.kind),
                    .color = telling->cast->colors[figure.player]};
}

static void choose_icon(TmIcon *icon, const TmTelling *telling, const TmWording *wording)
{
    const TmEvent *event = telling->event;
    const TmFact *figure = leading_figure(telling);
    const TmFact *subject = tm_event_find(event, TM_ROLE_SUBJECT);
    if (wording && wording->token)
        *icon = (TmIcon){.kind = TM_ICON_TOKEN,
                         .name = wording->token,
                         .number = event->number,
                         .face = tm_token_face(tm_game_rules(telling->game), wording->token)};
    else if (event->tile.tile)
        *icon = (TmIcon){.kind = TM_ICON_TILE, .tile = event->tile};
    else if (figure)
        *icon = figure_icon(telling, figure->at);
    else if (subject && tm_terrain_at(telling->game, subject->at.spot))
        *icon = (TmIcon){.kind = TM_ICON_TILE, .tile = tm_game_tile_at(telling->game, subject->at.spot.cell)};
    else if (event->player != TM_NO_PLAYER)
        *icon = figure_icon(telling, (TmFigure){TM_NOWHERE, event->player, TM_FOLLOWER});
}

/* Two roads of the new tile may be scored one after the other. Each goes by its side of that tile. */
static void tell_which(TmExplanation *explanation, const TmTelling *telling)
{
    const TmFact *subject = tm_event_find(telling->event, TM_ROLE_SUBJECT);
    if (!subject || subject->extent != TM_EXTENT_FEATURE || tm_event_find(telling->event, TM_ROLE_TO) ||
        tm_terrain_at(telling->game, subject->at.spot) == &tm_terrain_field)
        return;
    TmLaidTile placed = tm_game_placed_tile(telling->game);
    g_autoptr(GArray) spots = placed.tile ? tm_game_feature_spots(telling->game, subject->at.spot) : NULL;
    const char *bearing = NULL;
    for (guint i = 0; spots && i < spots->len && !bearing; i++)
        if (tm_cell_equal(g_array_index(spots, TmSpot, i).cell, placed.cell))
            bearing = tm_noun_bearing(telling->game, g_array_index(spots, TmSpot, i));
    g_autofree char *line = explanation->line;
    explanation->line = bearing && !strstr(line, bearing) ? g_strdup_printf("%s (%s)", line, bearing)
                                                          : g_steal_pointer(&line);
}

TmExplanation *tm_explain_event(const TmGame *game, const TmCast *cast, const TmEvent *event)
{
    TmTelling telling = {game, cast, event};
    const TmWording *wording = tm_glossary_event(&telling);
    TmExplanation *explanation = tm_explanation_new("starred-symbolic");
    tell(explanation, &telling, wording);
    tm_declared_tell_changes(explanation->text, &telling);
    explanation->line = event->speaker && event->speaker->summary ? say_own(&telling, event->speaker->summary)
                        : wording                                 ? say(&telling, &wording->line)
                                                                  : NULL;
    if (!explanation->line) {
        explanation->generic |= !wording || wording->line.one;
        explanation->line = g_strdup(explanation->title);
    }
    choose_icon(&explanation->icon, &telling, wording);
    add_shares(explanation, &telling);
    tell_which(explanation, &telling);
    return explanation;
}

TmExplanation *tm_explain_breach(const TmGame *game, const TmCast *cast, const TmEvent *breach)
{
    TmTelling telling = {game, cast, breach};
    TmExplanation *explanation =
        tm_explanation_new(breach->warning ? "dialog-warning-symbolic" : "action-unavailable-symbolic");
    tell(explanation, &telling, tm_glossary_refusal(&telling));
    explanation->line = g_strdup(explanation->title);
    return explanation;
}

char *tm_explanation_narrate(const TmExplanation *explanation, const TmCast *cast)
{
    GString *words = g_string_new(tm_text_plain(explanation->text));
    for (guint i = 0; i < explanation->shares->len; i++) {
        const TmShare *share = &g_array_index(explanation->shares, TmShare, i);
        const char *name = tm_cast_name(cast, share->player);
        g_autofree char *points = tm_number_format(share->points);
        /* A plain amount has been said already. */
        if (!share->strength && explanation->shares->len == 1 && g_str_equal(share->sum, points))
            break;
        g_string_append_c(words, ' ');
        if (share->strength && share->sum)
            /* Translators: such as "Ana (Strength 1: a thief): 3 tiles × 1 = 3." */
            g_string_append_printf(words, _("%1$s (%2$s): %3$s."), name, share->strength, share->sum);
        else if (share->sum)
            g_string_append_printf(words, _("%1$s: %2$s."), name, share->sum);
        else
            g_string_append_printf(words, _("%1$s (%2$s): nothing."), name, share->strength);
    }
    if (explanation->ours)
        g_string_append_printf(words, " %s", _("(This rests on a ruling of ours.)"));
    return g_string_free(words, FALSE);
}
