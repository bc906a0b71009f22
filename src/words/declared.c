#include "words/declared.h"

#include "words/declared-names.h"
#include "words/prompts.h"
#include "words/rule-words.h"

static gboolean declares(const TmTileSet *set, const char *id)
{
    const TmDeclarations *declared = set->declared;
    const char *own = strrchr(id, '.') ? strrchr(id, '.') + 1 : id;
    gboolean found = own != id && tm_declarations_find_rule(declared, id);
    for (guint i = 0; i < declared->terrains->len && g_str_has_prefix(id, "score."); i++)
        found |= g_str_equal(((const TmDeclaredTerrain *)declared->terrains->pdata[i])->terrain->name, own);
    if (found || !g_str_has_prefix(id, set->id) || own != id + strlen(set->id) + 1)
        return found;
    return tm_declarations_find_rule(declared, own) != NULL;
}

const TmTileSet *tm_declared_rule_owner(const TmRuleset *rules, const char *id)
{
    for (guint i = 0; rules && id && i < tm_ruleset_n_sets(rules); i++)
        if (declares(tm_ruleset_set(rules, i), id))
            return tm_ruleset_set(rules, i);
    return NULL;
}

const TmRuleEntry *tm_declared_rule_entry(const TmRuleset *rules, const char *id)
{
    const TmTileSet *set = tm_declared_rule_owner(rules, id);
    g_autoptr(GArray) found = set ? tm_tile_set_describe_rule(set, id) : NULL;
    if (!found || found->len == 0)
        return NULL;
    const TmRuleWords *words = &g_array_index(found, TmRuleWords, 0);
    return tm_intern_row(&(TmRuleEntry){words->id, words->title, .text = g_intern_string(words->text),
                                        .ruling = words->ruling},
                         sizeof(TmRuleEntry));
}

gboolean tm_declared_fill(TmText *text, const char *blank, const TmTelling *telling)
{
    const TmEvent *event = telling->event;
    const TmRuleset *rules = tm_game_rules(telling->game);
    const TmRuleEntry *rule =
        g_str_has_prefix(blank, "rule") ? tm_declared_rule_entry(rules, event->rule) : NULL;
    if (rule) {
        tm_text_append(text, g_str_equal(blank, "rule") ? rule->title : rule->text);
    } else if (g_str_equal(blank, "prompt")) {
        g_autofree char *prompt = tm_prompt_for_step(telling->game, telling->cast);
        tm_text_append(text, prompt);
    } else if (event->name && g_str_equal(blank, "thing")) {
        tm_text_append(text,
                       tm_declared_name(tm_declared_rule_owner(rules, event->rule), event->name, FALSE));
    } else if (event->name && g_str_equal(blank, "branch")) {
        tm_text_append(text, event->name);
    } else if (event->name && g_str_equal(blank, "tokens")) {
        g_autofree char *tokens = tm_declared_count(rules, event->name, ABS(event->number));
        tm_text_append_emphasis(text, tokens);
    } else {
        return FALSE;
    }
    return TRUE;
}

/* "removed|leaves|leave" says one or the other by how many there are, and # is that number. */
static gboolean say_by_count(TmText *text, const TmTelling *telling, const char *blank)
{
    g_auto(GStrv) forms = g_strsplit(blank, "|", -1);
    int count = g_strv_length(forms) == 3 ? tm_telling_count(telling, forms[0]) : G_MININT;
    if (count == G_MININT)
        return FALSE;
    g_autoptr(GString) words = g_string_new(forms[ABS(count) == 1 ? 1 : 2]);
    g_autofree char *number = tm_number_format(ABS(count));
    g_string_replace(words, "#", number, 0);
    tm_text_append(text, words->str);
    return TRUE;
}

/* What the event cannot fill stays as the author wrote it. */
static void say_own(TmText *text, const TmTelling *telling, const char *words, TmPlayer player, int number)
{
    TmEvent event = *telling->event;
    TmTelling own = {telling->game, telling->cast, &event};
    event.player = player;
    event.number = number;
    for (const char *close = strchr(words, '}'); close; words = close + 1, close = strchr(words, '}')) {
        const char *open = g_strrstr_len(words, close - words, "{");
        g_autofree char *before = g_strndup(words, (gsize)((open ? open : close + 1) - words));
        g_autofree char *blank = open ? g_strndup(open, (gsize)(close + 1 - open)) : NULL;
        g_autofree char *name = open ? g_strndup(open + 1, (gsize)(close - open - 1)) : NULL;
        tm_text_append(text, before);
        if (blank && !(strchr(name, '|') ? say_by_count(text, &own, name)
                                         : tm_telling_say(&own, &(TmPhrase){.one = blank}, text)))
            tm_text_append(text, blank);
    }
    tm_text_append(text, words);
}

void tm_declared_say(TmText *text, const TmTelling *telling, const char *words)
{
    say_own(text, telling, words, telling->event->player, ABS(telling->event->number));
}

static const char *find_own_sentence(const TmTileSet *set, const char *rule)
{
    TM_FOREACH_CLAUSE (clause, set->declared->clauses)
        if (clause->say && clause->rule == rule && clause->kind != TM_CLAUSE_TRIGGER)
            return clause->say;
    return NULL;
}

/* Gives FALSE, and says nothing, unless all that the rule does to a sum is to add terms of its own. */
static gboolean tell_addition(TmText *text, const TmTileSet *set, const TmSum *sum, const char *rule,
                              const char *title)
{
    gboolean adds = FALSE;
    TM_FOREACH_CLAUSE (value, set->declared->values) {
        if (value->rule == rule && value->change != TM_CHANGE_ADD && value->change != TM_CHANGE_BONUS)
            return FALSE;
        adds |= value->rule == rule;
    }
    TmSum own = {0};
    for (guint i = 0; adds && i < sum->n_terms; i++)
        if (sum->terms[i].rule == rule)
            own.terms[own.n_terms++] = sum->terms[i];
    int points = tm_sum_total(&own);
    if (points > 0)
        g_string_append_printf(text->string,
                               g_dngettext(GETTEXT_PACKAGE, "The rule “%1$s” adds %2$d point.",
                                           "The rule “%1$s” adds %2$d points.", (gulong)points),
                               title, points);
    else if (points < 0)
        g_string_append_printf(text->string,
                               g_dngettext(GETTEXT_PACKAGE, "The rule “%1$s” takes off %2$d point.",
                                           "The rule “%1$s” takes off %2$d points.", (gulong)-points),
                               title, -points);
    return points != 0;
}

static void tell_change(TmText *text, const TmTelling *telling, const TmTerm *term)
{
    const TmRuleset *rules = tm_game_rules(telling->game);
    const TmTileSet *set = tm_declared_rule_owner(rules, term->rule);
    const TmRuleEntry *entry = tm_reference_find_rule(term->rule);
    if (entry && entry->in_sums) {
        g_string_append_printf(text->string, " %s", _(entry->in_sums));
    } else if (set) {
        const char *own = find_own_sentence(set, term->rule);
        entry = tm_declared_rule_entry(rules, term->rule);
        tm_text_append(text, " ");
        if (own)
            say_own(text, telling, own, tm_telling_best_award(telling)->player,
                    ABS(term->count * term->rate));
        else if (!tell_addition(text, set, &tm_telling_best_award(telling)->sum, term->rule, entry->title))
            g_string_append_printf(text->string, _("The rule “%s” changes the sum."), entry->title);
        /* A term of the rule's own speaks for itself, but a changed rate does not. */
        if (!own && tm_glossary_unit(term->unit) && !g_str_equal(term->unit, "point"))
            g_string_append_printf(text->string, " %s", entry->text);
    }
}

void tm_declared_tell_changes(TmText *text, const TmTelling *telling)
{
    const TmAward *award = tm_telling_best_award(telling);
    g_autoptr(GPtrArray) told = g_ptr_array_new();
    g_ptr_array_add(told, (gpointer)telling->event->rule);
    for (guint i = 0; award && i < award->sum.n_terms; i++) {
        const TmTerm *term = &award->sum.terms[i];
        if (!term->rule || g_ptr_array_find_with_equal_func(told, term->rule, g_str_equal, NULL))
            continue;
        g_ptr_array_add(told, (gpointer)term->rule);
        tell_change(text, telling, term);
    }
}
