#include "words/rule-words.h"

#include "tiles/rule-schema.h"
#include "words/declared-names.h"
#include "words/formula-words.h"
#include "words/nouns.h"
#include "words/selection-words.h"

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

static void add_pay(GString *text, const TmTileSet *set, const TmClause *clause)
{
    if (clause->area.kind || (clause->terrain && clause->terrain->shape == TM_SHAPE_BUILDING &&
                              tm_terrain_is_declared(clause->terrain)))
        add_sentence(
            text, tm_words_fill(
                      _("It is completed once every {1} has been placed."),
                      tm_place_describe_things(
                          set, clause->area.kind ? clause->area : (TmPlace){.kind = TM_PLACE_AROUND}, FALSE),
                      NULL, NULL));
    if (clause->completed || clause->final) {
        if (!clause->terrain || clause->terrain->shape != TM_SHAPE_LANDMARK)
            add_sentence(text, describe_pay(set, _("When completed, it pays {1}."), clause->completed));
        add_sentence(text,
                     describe_pay(set, _("If it is incomplete at the end, it pays {1}."), clause->final));
    }
}

static char *describe_terrain(const TmTileSet *set, const TmClause *clause)
{
    TmShape shape = clause->terrain->shape;
    const char *words =
        !tm_terrain_is_declared(clause->terrain) ? _("This set has its own rules for {1}.")
        : shape == TM_SHAPE_PATH     ? _("Like a road, {1} runs from tile to tile and parts fields.")
        : shape == TM_SHAPE_AREA     ? _("Like a city, {1} spreads from tile to tile and parts fields.")
        : shape == TM_SHAPE_LANDMARK ? _("Like a tower, {1} stands within its tile and is never completed.")
                                     : _("Like a monastery, {1} stands within its tile.");
    GString *text = g_string_new(NULL);
    add_sentence(text, tm_words_fill(words, tm_noun_edge(clause->terrain, TM_PLAIN_CASE), NULL, NULL));
    add_sentence(text, describe_claim(set, clause->claim));
    add_pay(text, set, clause);
    return g_string_free(text, FALSE);
}

static char *describe_option(const TmDeclaredOption *option)
{
    if (!option->choices)
        return g_strdup_printf(_("A number from %1$d to %2$d, usually %3$d."), option->min, option->max,
                               option->value);
    g_autoptr(GPtrArray) quoted = g_ptr_array_new_with_free_func(g_free);
    for (GStrv choice = option->choices; *choice; choice++)
        g_ptr_array_add(quoted, g_strdup_printf(_("“%s”"), *choice));
    return tm_words_fill(_("It can be {1}, and is usually {2}."), tm_list_alternatives(quoted),
                         g_strdup(quoted->pdata[0]), NULL);
}

static char *count_things(const TmTileSet *set, const TmClause *clause, int count)
{
    return g_strdup_printf(C_("count", "%1$d %2$s"), count,
                           tm_declared_name_of(set, (TmNameKind)clause->kind, clause->id, count != 1));
}

static char *describe_figure(const TmTileSet *set, const TmClause *figure)
{
    const char *words =
        figure->is_follower
            ? _("Each player has {1}. It is a follower of strength {2}, and may stand on {3}.")
        : figure->on_corner
            ? _("Each player has {1}. It is no follower, and stands where the fields of four tiles meet.")
            : _("Each player has {1}. It is no follower, and may stand on {3}, held or not.");
    GString *text = g_string_new(NULL);
    add_sentence(text, tm_words_fill(words, count_things(set, figure, figure->count),
                                     tm_number_format(figure->strength),
                                     tm_terrains_describe(set, (const char *const *)figure->on)));
    add_pay(text, set, figure);
    return g_string_free(text, FALSE);
}

static char *describe_chance(const TmTileSet *set, const TmClause *clause)
{
    g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(g_free);
    for (GStrv face = clause->choices; face && *face; face++)
        g_ptr_array_add(items, g_strdup(*face));
    TM_FOREACH_CLAUSE (card, clause->children)
        g_ptr_array_add(items, g_ascii_isdigit(*card->title)
                                   ? g_strdup_printf(_("%1$d of “%2$s”"), card->count, card->title)
                                   : count_things(set, card, card->count));
    return tm_words_fill(clause->choices ? _("Its faces show {1}.") : _("It holds {1}."),
                         tm_list_format(items), NULL, NULL);
}

static gboolean is_number(const TmFormula *formula, int number)
{
    return formula && formula->root->op == TM_OP_NUMBER && formula->root->number == number;
}

static gboolean is_negative(const TmClause *clause)
{
    return clause->amount && clause->amount->root->op == TM_OP_NUMBER && clause->amount->root->number < 0;
}

TmFormula *tm_clause_loss(const TmClause *clause)
{
    gboolean pays = clause->kind == TM_CLAUSE_POINTS || clause->kind == TM_CLAUSE_GIVE;
    return pays ? tm_formula_loss(clause->amount) : NULL;
}

static char *fill_sentence(const TmTileSet *set, const TmClause *clause, const char *sentence);

static char *describe_formula(const TmTileSet *set, const TmClause *clause, const TmRuleAttribute *row)
{
    const TmFormula *formula = TM_CLAUSE_FIELD(TmFormula *, clause, row);
    if (!formula)
        return NULL;
    if (formula == clause->condition)
        return tm_formula_describe_condition(set, formula);
    return (row->is_number ? tm_formula_describe_number : tm_formula_describe_amount)(set, formula);
}

/* NULL if it is left out. */
static char *describe_attribute(const TmTileSet *set, const TmClause *clause, const TmRuleAttribute *row)
{
    gconstpointer field = G_STRUCT_MEMBER_P((gpointer)clause, row->field);
    if (row->type == TM_ATTRIBUTE_FORMULA)
        return describe_formula(set, clause, row);
    if (row->type == TM_ATTRIBUTE_CHOICE) {
        int choice = *(const int *)field;
        if (choice != TM_UNSET && row->choice_phrases && row->choice_phrases[choice])
            return fill_sentence(set, clause, _(row->choice_phrases[choice]));
        return choice == TM_UNSET ? NULL : g_strdup(_(row->choice_labels[choice]));
    }
    if (row->type == TM_ATTRIBUTE_NAME && row->names == TM_NAME_PLACE)
        return ((const TmPlace *)field)->kind
                   ? tm_words_fill(_("one {1}"),
                                   tm_place_describe_things(set, *(const TmPlace *)field, FALSE), NULL, NULL)
                   : NULL;
    gconstpointer value = *(const gconstpointer *)field;
    if (!value || row->type == TM_ATTRIBUTE_TEXT)
        return g_strdup(value);
    if (row->type == TM_ATTRIBUTE_WORDS || field == &clause->spared)
        return g_strjoinv(", ", (GStrv)value);
    if (row->type == TM_ATTRIBUTE_NAMES)
        return (row->names == TM_NAME_TERRAIN ? tm_terrains_describe : tm_figures_describe)(set, value);
    const char *noun = tm_declared_name_of(set, row->names, value, FALSE);
    return g_strdup(row->names == TM_NAME_SYMBOL || row->names == TM_NAME_FIGURE ? tm_declared_one(noun)
                                                                                 : noun);
}

static char *describe_children(const TmTileSet *set, const TmClause *clause)
{
    g_autoptr(GPtrArray) clauses = g_ptr_array_new_with_free_func(g_free);
    TM_FOREACH_CLAUSE (child, clause->children) {
        /* Brackets show where the effects inside it end. */
        gboolean is_open = child->kind != TM_CLAUSE_BRANCH && child->children->len > 0 &&
                           clauses->len + 1 < clause->children->len;
        g_ptr_array_add(clauses,
                        tm_words_fill(is_open ? "({1})" : "{1}", tm_clause_describe(set, child), NULL, NULL));
    }
    if (clauses->len == 0)
        return g_strdup(_("do nothing"));
    return (clause->kind == TM_CLAUSE_CHOICE ? tm_list_alternatives : tm_list_format)(clauses);
}

static char *describe_change(const TmTileSet *set, const TmClause *clause)
{
    if (clause->kind == TM_CLAUSE_VALUE && clause->change == TM_CHANGE_TIMES &&
        (is_number(clause->amount, 0) || is_number(clause->amount, 2)))
        return g_strdup(is_number(clause->amount, 0) ? _("it pays nothing") : _("it pays double"));
    if (clause->kind == TM_CLAUSE_VALUE && clause->change == TM_CHANGE_TOTAL && is_number(clause->amount, 0))
        return g_strdup(_("it pays nothing"));
    if (clause->kind == TM_CLAUSE_VALUE && clause->change == TM_CHANGE_EACH && is_negative(clause))
        return g_strdup_printf(_("each thing that it counts pays %d less"), -clause->amount->root->number);
    const TmRuleAttribute *row = clause->schema->attributes;
    while (!row->alternative)
        row++;
    return tm_words_fill(_(row[clause->change].phrase), describe_formula(set, clause, row + clause->change),
                         NULL, NULL);
}

/* An amount with the token, or the points, that it counts. */
static char *describe_things(const TmTileSet *set, const TmClause *clause)
{
    const char *one =
        clause->name ? tm_declared_name_of(set, TM_NAME_TOKEN, clause->name, FALSE) : _("point");
    const char *several =
        clause->name ? tm_declared_name_of(set, TM_NAME_TOKEN, clause->name, TRUE) : _("points");
    if (!clause->amount)
        return clause->kind == TM_CLAUSE_ACTION ? NULL
                                                : tm_words_fill(_("all {1}"), g_strdup(several), NULL, NULL);
    g_autoptr(TmFormula) loss = tm_clause_loss(clause);
    const TmFormula *amount = loss ? loss : clause->amount;
    if (!clause->name && amount->root->op != TM_OP_NUMBER)
        return tm_formula_describe_points(set, amount);
    return tm_formula_describe_things(set, amount, one, several);
}

static char *fill_blank(const TmTileSet *set, const TmClause *clause, const char *blank, gboolean may_drop)
{
    if (g_str_equal(blank, "children"))
        return describe_children(set, clause);
    if (g_str_equal(blank, "selection") && clause->kind == TM_CLAUSE_DOMAIN)
        return tm_words_fill(_("every {1}"), tm_place_describe_things(set, clause->from, FALSE), NULL, NULL);
    if (g_str_equal(blank, "selection"))
        return tm_selection_describe(set, clause);
    if (g_str_equal(blank, "change"))
        return describe_change(set, clause);
    if (g_str_equal(blank, "things") || (clause->kind == TM_CLAUSE_POINTS && g_str_equal(blank, "amount")))
        return describe_things(set, clause);
    const TmRuleAttribute *row = tm_rule_attribute_find(clause->schema, blank);
    char *words = row ? describe_attribute(set, clause, row) : NULL;
    return words || may_drop ? words : g_strdup(row && row->blank ? _(row->blank) : "");
}

/* Returns FALSE if a blank is left out. */
static gboolean append_filled(GString *text, const TmTileSet *set, const TmClause *clause, const char *words,
                              gboolean may_drop)
{
    g_auto(GStrv) parts = g_strsplit_set(words, "{}", -1);
    for (guint i = 0; parts[i]; i++) {
        g_autofree char *value = i % 2 ? fill_blank(set, clause, parts[i], may_drop) : g_strdup(parts[i]);
        if (!value)
            return FALSE;
        g_string_append(text, value);
    }
    return TRUE;
}

static char *fill_sentence(const TmTileSet *set, const TmClause *clause, const char *sentence)
{
    g_autoptr(GString) words = g_string_new(sentence);
    g_string_replace(words, clause->kind == TM_CLAUSE_ACTION ? "{cost} {token}" : "{amount} {token}",
                     "{things}", 1);
    g_auto(GStrv) groups = g_strsplit_set(words->str, "[]", -1);
    GString *text = g_string_new(NULL);
    for (guint i = 0; groups[i]; i++) {
        gsize length = text->len;
        if (!append_filled(text, set, clause, groups[i], i % 2))
            g_string_truncate(text, length);
    }
    return g_string_free(text, FALSE);
}

static gboolean asks_player(const TmClause *clause)
{
    TM_FOREACH_CLAUSE (effect, clause->children)
        if (effect->kind == TM_CLAUSE_CHOICE || effect->pick != TM_PICK_ALL || asks_player(effect))
            return TRUE;
    return FALSE;
}

const char *tm_clause_sentence(const TmClause *clause)
{
    g_autoptr(TmFormula) loss = tm_clause_loss(clause);
    gboolean names_players = clause->audience != TM_UNSET;
    if (loss)
        return names_players ? _("make {for} lose {amount} {token}") : _("lose {amount} {token}");
    if (clause->kind == TM_CLAUSE_POINTS && names_players)
        return _("let {for} score {amount}");
    if (clause->kind == TM_CLAUSE_GIVE && names_players)
        return _("let {for} take {amount} {token}");
    if (clause->kind == TM_CLAUSE_TRIGGER && !asks_player(clause))
        return _("{when}[, if {if}], {for} will {children}.");
    return clause->schema->sentence ? _(clause->schema->sentence) : NULL;
}

/* That, but for those that read better in a way that no form could show. */
static const char *choose_sentence(const TmClause *clause)
{
    /* After the change, the condition's "it" could be whatever that counts. */
    if (clause->kind == TM_CLAUSE_VALUE && clause->condition)
        return _("When {on} is scored, if {if}, {change}.");
    if (clause->kind == TM_CLAUSE_MAJORITY && clause->condition)
        return _("When {on}[ with {symbol}] is scored, if {if}, {change}.");
    if (clause->kind == TM_CLAUSE_TRIGGER && clause->condition && clause->audience != TM_FOR_ACTIVE)
        return asks_player(clause) ? _("{when}, {for} must {children}, but only if {if}.")
                                   : _("{when}, {for} will {children}, but only if {if}.");
    if (clause->for_good || (clause->kind == TM_CLAUSE_TAKE && !clause->keeps))
        return clause->for_good ? _("put {selection} out of the game")
                                : _("remove {things} from {selection}");
    if (clause->kind == TM_CLAUSE_RETURN && !clause->is_captive && clause->from.kind == TM_PLACE_IT)
        return _("send {selection} home");
    if (clause->kind == TM_CLAUSE_FOR_EACH && clause->pick != TM_PICK_ALL)
        return _("pick {selection}, and for that {children}");
    if (clause->kind == TM_CLAUSE_FOR_EACH)
        return _("go through {selection}, and for each {children}");
    if (clause->kind == TM_CLAUSE_SET)
        return clause->change == 0 ? _("set the counter “{counter}” {change}")
               : is_negative(clause) || !clause->amount || clause->amount->root->op != TM_OP_NUMBER
                   ? _(clause->schema->sentence)
                   : _("raise the counter “{counter}” {change}");
    if (tm_clause_picks_follower(clause))
        return _("put a follower of any kind on {selection}");
    if (clause->kind == TM_CLAUSE_SCORE && clause->is_alone)
        return _("score {selection} now, for those figures alone");
    if (clause->is_captive)
        return _("capture {selection}");
    if (clause->kind == TM_CLAUSE_SCORE && clause->stays)
        return _("have {selection} scored now, leaving the figures there");
    if (clause->kind == TM_CLAUSE_AWARD && !clause->keeps)
        return _("put the {title} back");
    return tm_clause_sentence(clause);
}

char *tm_clause_describe(const TmTileSet *set, const TmClause *clause)
{
    if (clause->kind == TM_CLAUSE_TERRAIN || clause->kind == TM_CLAUSE_FIGURE)
        return (clause->terrain ? describe_terrain : describe_figure)(set, clause);
    if (clause->kind == TM_CLAUSE_OPTION)
        return describe_option(clause);
    if (clause->kind == TM_CLAUSE_DIE || clause->kind == TM_CLAUSE_DECK)
        return describe_chance(set, clause);
    char *words = choose_sentence(clause) ? fill_sentence(set, clause, choose_sentence(clause)) : NULL;
    return words && clause->parent && clause->condition
               ? tm_words_fill(_("{1} (if {2})"), words,
                               tm_formula_describe_condition(set, clause->condition), NULL)
               : words;
}

static void clear_rule(gpointer data)
{
    g_free(((TmRuleWords *)data)->text);
}

static gboolean is_part(const TmClause *clause, const TmClause *first)
{
    return clause == first ||
           (clause->id == first->id && tm_clause_is_rule(clause) && tm_clause_is_rule(first));
}

static char *describe_rule(const TmTileSet *set, const TmClause *first)
{
    GString *own = g_string_new(NULL);
    TM_FOREACH_CLAUSE (clause, set->declared->clauses)
        if (is_part(clause, first) && clause->text)
            add_sentence(own, g_strdup(clause->text));
    gboolean is_generated = own->len == 0;
    TM_FOREACH_CLAUSE (clause, set->declared->clauses)
        if (is_generated && is_part(clause, first))
            add_sentence(own, tm_clause_describe(set, clause));
    return g_string_free(own, FALSE);
}

static const char *collect_rulings(const TmTileSet *set, const TmClause *first)
{
    g_autoptr(GString) rulings = g_string_new(NULL);
    TM_FOREACH_CLAUSE (clause, set->declared->all)
        if (clause->ruling && is_part(tm_clause_root(clause), first) && !strstr(rulings->str, clause->ruling))
            add_sentence(rulings, g_strdup(clause->ruling));
    return rulings->len > 0 ? g_intern_string(rulings->str) : NULL;
}

GArray *tm_tile_set_describe_rule(const TmTileSet *set, const char *wanted)
{
    GArray *rules = g_array_new(FALSE, FALSE, sizeof(TmRuleWords));
    g_array_set_clear_func(rules, clear_rule);
    TM_FOREACH_CLAUSE (clause, set->declared->clauses) {
        if (!clause->terrain &&
            !(clause->id && tm_declarations_find_rule(set->declared, clause->id) == clause))
            continue;
        const char *id = tm_declared_rule_id(clause->terrain ? "score" : set->id, clause->id);
        if (wanted && !g_str_equal(id, wanted))
            continue;
        TmRuleWords rule = {id, clause->title, describe_rule(set, clause), collect_rulings(set, clause)};
        g_array_append_val(rules, rule);
    }
    return rules;
}

GArray *tm_tile_set_describe_rules(const TmTileSet *set)
{
    return tm_tile_set_describe_rule(set, NULL);
}
