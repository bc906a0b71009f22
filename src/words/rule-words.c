#include "words/rule-words.h"

#include "words/declared-names.h"
#include "words/formula-words.h"
#include "words/nouns.h"

static char *list_alternatives(const GPtrArray *items)
{
    GString *list = g_string_new(NULL);
    for (guint i = 0; i < items->len; i++) {
        gboolean is_last = i > 0 && i + 1 == items->len;
        g_string_append(list, is_last ? C_("before the last alternative", " or ")
                                      : tm_list_separator(i, items->len));
        g_string_append(list, items->pdata[i]);
    }
    return g_string_free(list, FALSE);
}

/* "a road or a city" */
static char *list_terrains(const TmTileSet *set, GStrv names)
{
    g_autoptr(GPtrArray) nouns = g_ptr_array_new_with_free_func(g_free);
    for (; names && *names; names++) {
        const TmTerrain *terrain = tm_declarations_find_terrain(set->declared, *names);
        g_ptr_array_add(nouns, terrain ? tm_noun_edge(terrain, TM_PLAIN_CASE) : g_strdup(*names));
    }
    return nouns->len > 0 ? list_alternatives(nouns) : g_strdup(_("any feature"));
}

/* Takes over the sentence. */
static void add_sentence(GString *text, char *sentence)
{
    g_autofree char *owned = sentence;
    g_string_append_printf(text, text->len > 0 ? " %s" : "%s", owned);
}

static char *describe_claim(const TmTileSet *set, GStrv claim)
{
    if (!claim || !*claim)
        return g_strdup(claim ? _("Nobody may claim it.") : _("Followers may claim it."));
    g_autoptr(GPtrArray) nouns = g_ptr_array_new();
    for (; *claim; claim++)
        g_ptr_array_add(nouns, (gpointer)tm_declared_name(set, *claim, TRUE));
    return tm_words_fill(_("Only {1} may claim it."), tm_list_format(nouns), NULL, NULL);
}

static char *describe_pay(const TmTileSet *set, const char *words, const TmFormula *formula)
{
    return tm_words_fill(words, formula ? tm_formula_describe_amount(set, formula) : g_strdup(_("nothing")),
                         NULL, NULL);
}

char *tm_declared_terrain_describe(const TmTileSet *set, const TmDeclaredTerrain *terrain)
{
    gboolean is_new = tm_terrain_is_declared(terrain->terrain);
    const char *words = terrain->terrain->shape == TM_SHAPE_PATH
                            ? _("Like a road, {1} runs from tile to tile and parts fields.")
                            : _("Like a city, {1} spreads from tile to tile and parts fields.");
    GString *text = g_string_new(NULL);
    add_sentence(text, tm_words_fill(is_new ? words : _("This set has its own rules for {1}."),
                                     tm_noun_edge(terrain->terrain, TM_PLAIN_CASE), NULL, NULL));
    add_sentence(text, describe_claim(set, terrain->claim));
    if (terrain->completed || terrain->final) {
        add_sentence(text, describe_pay(set, _("When completed, it pays {1}."), terrain->completed));
        add_sentence(text,
                     describe_pay(set, _("If it is incomplete at the end, it pays {1}."), terrain->final));
    }
    return g_string_free(text, FALSE);
}

char *tm_declared_option_describe(const TmDeclaredOption *option)
{
    if (!option->choices)
        return g_strdup_printf(_("A number from %1$d to %2$d, usually %3$d."), option->min, option->max,
                               option->value);
    g_autoptr(GPtrArray) quoted = g_ptr_array_new_with_free_func(g_free);
    for (GStrv choice = option->choices; *choice; choice++)
        g_ptr_array_add(quoted, g_strdup_printf(_("“%s”"), *choice));
    return tm_words_fill(_("It can be {1}, and is usually {2}."), list_alternatives(quoted),
                         g_strdup(quoted->pdata[0]), NULL);
}

char *tm_declared_figure_describe(const TmTileSet *set, const TmDeclaredFigure *figure)
{
    return tm_words_fill(_("Each player has {1}. It is a follower of strength {2}, and may stand on {3}."),
                         g_strdup_printf(C_("count", "%1$d %2$s"), figure->count,
                                         tm_declared_name(set, figure->id, figure->count != 1)),
                         tm_number_format(figure->strength), list_terrains(set, figure->on));
}

static gboolean is_number(const TmFormula *formula, int number)
{
    return formula->root->op == TM_OP_NUMBER && formula->root->number == number;
}

static char *describe_change(const TmTileSet *set, const TmDeclaredValue *value)
{
    static const char *const changes[TM_N_CHANGES] = {
        [TM_CHANGE_EACH] = N_("each thing that it counts pays {1} more"),
        [TM_CHANGE_ADD] = N_("add {1}"),
        [TM_CHANGE_TIMES] = N_("multiply its points by {1}"),
        [TM_CHANGE_TOTAL] = N_("it pays {1} instead"),
        [TM_CHANGE_BONUS] = N_("add a bonus of {1}"),
    };
    if (value->change == TM_CHANGE_TIMES && is_number(value->amount, 0))
        return g_strdup(_("it pays nothing"));
    if (value->change == TM_CHANGE_TIMES && is_number(value->amount, 2))
        return g_strdup(_("it pays double"));
    gboolean is_factor = value->change == TM_CHANGE_EACH || value->change == TM_CHANGE_TIMES;
    return tm_words_fill(
        _(changes[value->change]),
        (is_factor ? tm_formula_describe_number : tm_formula_describe_amount)(set, value->amount), NULL,
        NULL);
}

char *tm_declared_value_describe(const TmTileSet *set, const TmDeclaredValue *value)
{
    return tm_words_fill(value->condition ? _("When {1} is scored, {2} if {3}.")
                                          : _("When {1} is scored, {2}."),
                         list_terrains(set, value->on), describe_change(set, value),
                         value->condition ? tm_formula_describe_condition(set, value->condition) : NULL);
}

static char *describe_points(const TmTileSet *set, const TmFormula *amount)
{
    static const TmPhrase gain = SAY_N(NULL, "score {count} point", "score {count} points");
    static const TmPhrase loss = SAY_N(NULL, "lose {count} point", "lose {count} points");
    if (amount->root->op == TM_OP_NUMBER)
        return tm_phrase_format(amount->root->number < 0 ? &loss : &gain, ABS(amount->root->number), NULL);
    return tm_words_fill(_("score {1}"), tm_formula_describe_amount(set, amount), NULL, NULL);
}

static char *describe_gift(const TmTileSet *set, const TmEffect *effect)
{
    const TmFormulaPart *amount = effect->amount->root;
    char *tokens = g_strdup(tm_declared_name(set, effect->token, ABS(amount->number) != 1));
    if (amount->op == TM_OP_NUMBER)
        return tm_words_fill(amount->number < 0 ? _("give up {1} {2}") : _("take {1} {2}"),
                             tm_number_format(ABS(amount->number)), tokens, NULL);
    return tm_words_fill(_("take {2} ({1})"), tm_formula_describe_amount(set, effect->amount), tokens, NULL);
}

static char *describe_return(const TmEffect *effect)
{
    static const char *const whom[][2] = {
        [TM_WHOSE_ANY] = {N_("all followers"), N_("one follower")},
        [TM_WHOSE_OWN] = {N_("all of their own followers"), N_("one of their own followers")},
        [TM_WHOSE_OTHERS] = {N_("all of the other players’ followers"),
                             N_("one of the other players’ followers")},
    };
    static const char *const areas[] = {
        [TM_AREA_TILE] = N_("send home {1} from the tile just placed"),
        [TM_AREA_AROUND] = N_("send home {1} from the eight tiles around"),
        [TM_AREA_FEATURE] = N_("send home {1} from the feature"),
    };
    return tm_words_fill(_(areas[effect->area]), g_strdup(_(whom[effect->whose][effect->picks_one != FALSE])),
                         NULL, NULL);
}

static char *describe_choice(const TmTileSet *set, const TmEffect *choice)
{
    g_autoptr(GPtrArray) branches = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < choice->branches->len; i++)
        g_ptr_array_add(
            branches,
            tm_words_fill(_("to {1}"),
                          tm_effects_describe(set, ((const TmBranch *)choice->branches->pdata[i])->effects),
                          NULL, NULL));
    return tm_words_fill(_("choose {1}"), list_alternatives(branches), NULL, NULL);
}

static char *describe_effect(const TmTileSet *set, const TmEffect *effect)
{
    switch (effect->kind) {
    case TM_EFFECT_POINTS:
        return describe_points(set, effect->amount);
    case TM_EFFECT_GIVE:
        return describe_gift(set, effect);
    case TM_EFFECT_RETURN:
        return describe_return(effect);
    case TM_EFFECT_CHOICE:
        return describe_choice(set, effect);
    default:
        return g_strdup(_("play another turn"));
    }
}

char *tm_effects_describe(const TmTileSet *set, const GPtrArray *effects)
{
    g_autoptr(GPtrArray) clauses = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < effects->len; i++)
        g_ptr_array_add(clauses, describe_effect(set, effects->pdata[i]));
    return clauses->len > 0 ? tm_list_format(clauses) : g_strdup(_("do nothing"));
}

char *tm_declared_trigger_describe(const TmTileSet *set, const TmDeclaredTrigger *trigger)
{
    static const char *const occasions[TM_N_OCCASIONS] = {
        N_("When a tile is placed"), N_("When {1} is completed"), N_("At the end of the game")};
    static const char *const audiences[] = {
        [TM_FOR_ACTIVE] = N_("the active player must {1}"),
        [TM_FOR_ALL] = N_("each player must {1}"),
        [TM_FOR_OTHERS] = N_("each of the other players must {1}"),
        [TM_FOR_OCCUPIERS] = N_("each player with a follower on it must {1}"),
        [TM_FOR_WINNERS] = N_("each player with the majority on it must {1}"),
    };
    /* With several players, the condition is asked of each. */
    const char *conditional =
        trigger->audience == TM_FOR_ACTIVE ? _("{1}, if {3}, {2}.") : _("{1}, {2}, but only if {3}.");
    return tm_words_fill(
        trigger->condition ? conditional : _("{1}, {2}."),
        tm_words_fill(_(occasions[trigger->when]), list_terrains(set, trigger->on), NULL, NULL),
        tm_words_fill(_(audiences[trigger->audience]), tm_effects_describe(set, trigger->effects), NULL,
                      NULL),
        trigger->condition ? tm_formula_describe_condition(set, trigger->condition) : NULL);
}

static void clear_rule(gpointer data)
{
    g_free(((TmRuleWords *)data)->text);
}

/* Takes over the text. */
static void add_part(GArray *rules, const char *id, const char *title, char *text)
{
    for (guint i = 0; i < rules->len; i++) {
        TmRuleWords *rule = &g_array_index(rules, TmRuleWords, i);
        if (rule->id == id) {
            rule->text = tm_words_fill("{1} {2}", rule->text, text, NULL);
            return;
        }
    }
    TmRuleWords rule = {id, title, text};
    g_array_append_val(rules, rule);
}

GArray *tm_tile_set_describe_rules(const TmTileSet *set)
{
    const TmDeclarations *declared = set->declared;
    GArray *rules = g_array_new(FALSE, FALSE, sizeof(TmRuleWords));
    g_array_set_clear_func(rules, clear_rule);
    for (guint i = 0; i < declared->terrains->len; i++) {
        const TmDeclaredTerrain *item = declared->terrains->pdata[i];
        add_part(rules, tm_declared_rule_id("score", item->terrain->name), item->title,
                 tm_declared_terrain_describe(set, item));
    }
    for (guint i = 0; i < declared->figures->len; i++) {
        const TmDeclaredFigure *item = declared->figures->pdata[i];
        add_part(rules, tm_declared_rule_id(set->id, item->id), item->title,
                 tm_declared_figure_describe(set, item));
    }
    for (guint i = 0; i < declared->values->len; i++) {
        const TmDeclaredValue *item = declared->values->pdata[i];
        add_part(rules, tm_declared_rule_id(set->id, item->id), item->title,
                 tm_declared_value_describe(set, item));
    }
    for (guint i = 0; i < declared->triggers->len; i++) {
        const TmDeclaredTrigger *item = declared->triggers->pdata[i];
        add_part(rules, tm_declared_rule_id(set->id, item->id), item->title,
                 tm_declared_trigger_describe(set, item));
    }
    return rules;
}
