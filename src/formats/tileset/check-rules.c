/* The part of rule-reader.h that checks whether rules can work, and will end. */
#include "expansions/registry.h"
#include "formats/tileset/rule-names.h"
#include "formats/tileset/rule-reader.h"

/* How many selections one may be made of, counting each use. */
#define HEAVIEST_SELECTION 200

static const TmXmlElement *element_of(const TmRuleReader *reader, const TmClause *clause)
{
    return reader->elements->pdata[clause->index];
}

static gboolean meets_need(TmThingKind subject, TmQuantity quantity)
{
    TmNeed needs = tm_quantities[quantity].needs;
    return needs == TM_NEEDS_NOTHING ||
           (subject != TM_THING_NONE && (needs == TM_NEEDS_PLACE || subject != TM_THING_TILE));
}

gboolean tm_rule_can_ask(const TmClause *clause, TmQuantity quantity)
{
    const TmClause *rule = tm_clause_root(clause);
    if (quantity == TM_QUANTITY_POINTS || quantity == TM_QUANTITY_SECONDHAND)
        return rule->kind == TM_CLAUSE_TRIGGER && rule->when == TM_WHEN_POINTS;
    if (tm_rule_attribute_find(clause->schema, "where"))
        return TRUE;
    return meets_need(tm_clause_subject(clause), quantity) &&
           (clause->kind != TM_CLAUSE_TERRAIN || quantity != TM_QUANTITY_VALUE);
}

/* Reports the first word that asks about what the rule does not see. */
static gboolean check_needs(const TmXmlElement *element, const char *attribute, const TmFormulaPart *part,
                            TmThingKind subject)
{
    if (!part)
        return TRUE;
    if (part->op != TM_OP_QUANTITY)
        return check_needs(element, attribute, part->operands[0], subject) &&
               check_needs(element, attribute, part->operands[1], subject) &&
               check_needs(element, attribute, part->operands[2], subject);
    const char *word = tm_quantities[part->quantity].name;
    if (part->quantity == TM_QUANTITY_VALUE && tm_xml_is(element, "terrain"))
        tm_xml_error(element, attribute,
                     _("A terrain’s formula starts the sum, so there is no “value” yet."));
    else if (meets_need(subject, part->quantity))
        return TRUE;
    else if (subject == TM_THING_TILE)
        tm_xml_error(element, attribute, _("“%s” asks about a feature, but here the rule sees only a tile."),
                     word);
    else
        tm_xml_error(element, attribute,
                     _("“%s” asks about a feature or a tile, but at this moment the rule has neither."),
                     word);
    return FALSE;
}

/* A loop's own condition, and any amount, are about what the element stands in. */
static void check_formulas(const TmXmlElement *element, const TmClause *clause)
{
    TmThingKind subject = tm_clause_subject(clause->parent ? clause->parent : clause);
    TM_FOREACH_ATTRIBUTE (row, clause->schema) {
        gboolean is_written = clause->written[row - clause->schema->attributes] != NULL;
        const TmFormula *formula = is_written && row->type == TM_ATTRIBUTE_FORMULA
                                       ? TM_CLAUSE_FIELD(TmFormula *, clause, row)
                                       : NULL;
        if (formula)
            check_needs(element, row->name, formula->root,
                        formula != clause->where        ? subject
                        : clause->what == TM_THING_TILE ? TM_THING_TILE
                                                        : TM_THING_FEATURE);
    }
}

/* Why it cannot be for those players, or NULL. `better` becomes those that were likely meant. */
static const char *find_wrong_audience(const TmClause *clause, int audience, int *better)
{
    TmThingKind subject = tm_clause_subject(clause);
    gboolean is_trigger = clause->kind == TM_CLAUSE_TRIGGER;
    gboolean has_feature = subject != TM_THING_NONE && subject != TM_THING_TILE;
    gboolean has_owner = subject == TM_THING_FIGURE || (is_trigger && clause->when == TM_WHEN_POINTS);
    if (audience == TM_FOR_OWNER && !has_owner) {
        *better = has_feature ? TM_FOR_WINNERS : TM_UNSET;
        return has_feature ? _("Only a figure has an owner. A feature is held by each player with the "
                               "majority on it.")
                           : _("Only a figure has an owner, and here the rule is not about one.");
    }
    if ((audience == TM_FOR_OCCUPIERS || audience == TM_FOR_WINNERS) && !has_feature)
        return _("Followers and majorities count only where the rule is about a feature.");
    if (is_trigger && clause->when >= TM_WHEN_FINAL_SCORING && audience != TM_UNSET && audience != TM_FOR_ALL)
        return _("Nobody is active once the game is over, so this must be for “all”.");
    if (is_trigger && audience == TM_FOR_OPPONENTS) {
        *better = TM_FOR_OTHERS;
        return _("Opponents are those of the player that a rule is for, so only an effect can be for them.");
    }
    return NULL;
}

static void check_audience(const TmXmlElement *element, TmClause *clause)
{
    int usual = clause->kind == TM_CLAUSE_TRIGGER ? (int)tm_moment_audience((TmWhen)clause->when) : TM_UNSET;
    int better = TM_UNSET;
    const char *reason = find_wrong_audience(clause, clause->audience, &better);
    TmProblem *problem = reason ? tm_xml_error(element, "for", "%s", reason) : NULL;
    if (problem) {
        const TmRuleAttribute *row = tm_rule_attribute_find(clause->schema, "for");
        int meant = better == TM_UNSET ? usual : better;
        tm_xml_offer_value(problem, element, "for", better == TM_UNSET ? NULL : row->choices[better]);
        g_free(problem->fix_label);
        problem->fix_label =
            g_strdup_printf(_("Make it “%s”"), _(meant == TM_UNSET ? row->blank : row->choice_labels[meant]));
    }
    if (clause->audience == TM_UNSET)
        clause->audience = usual;
}

static gboolean is_small_shape(TmPlace place)
{
    return place.clause ? place.clause->kind == TM_CLAUSE_AREA
                        : !place.kind || (place.kind >= TM_PLACE_AROUND && place.kind < TM_PLACE_ROW);
}

static void check_component(const TmDeclarations *declared, const TmXmlElement *element,
                            const TmClause *clause)
{
    const char *option = clause->kind == TM_CLAUSE_FIGURE ? tm_figure_option_name(clause->id) : NULL;
    if (option && (g_strv_contains(tm_rules_words(TM_WORDS_OPTIONS), option) ||
                   tm_declarations_find(declared, TM_NAME_OPTION, option)))
        tm_xml_error(element, "id",
                     _("This figure’s count is the option “%s”, but another option has that name."), option);
    if (!is_small_shape(clause->area) ||
        (option && !clause->area.kind && (clause->completed || clause->final)))
        tm_xml_error(element, "area",
                     _("“area” needs the id of an <area>, or one of: around, nearby, beside, diagonal."));
    if (clause->kind == TM_CLAUSE_DECK && clause->children->len == 0)
        tm_xml_error(element, NULL, _("A <deck> needs at least one <card>."));
}

static gboolean works_after_the_game(const TmClause *effect)
{
    return effect->kind != TM_CLAUSE_RETURN && effect->kind != TM_CLAUSE_EXTRA_TURN &&
           effect->kind != TM_CLAUSE_DEPLOY && effect->kind != TM_CLAUSE_MOVE &&
           effect->kind != TM_CLAUSE_SCORE;
}

/* Why the effect cannot work at its rule's moment, with blanks for its name and the moment's; or NULL. */
static const char *find_misfit(const TmClause *rule, const TmClause *effect)
{
    int when = rule->kind == TM_CLAUSE_TRIGGER ? rule->when : TM_UNSET;
    gboolean is_instant = tm_clause_is_instant(rule);
    gboolean asks = effect->is_captive || effect->pick != TM_PICK_ALL || effect->kind == TM_CLAUSE_ROLL ||
                    effect->kind == TM_CLAUSE_DRAW || effect->kind == TM_CLAUSE_DRAW_TILE ||
                    (effect->kind == TM_CLAUSE_CHOICE && when != TM_WHEN_END);
    if (when == TM_WHEN_END && !works_after_the_game(effect))
        return _("{effect} cannot work once the game is over.");
    if (effect->kind == TM_CLAUSE_HOLD && when != TM_WHEN_SCORED)
        return _("{effect} works only in a trigger with when=\"scored\".");
    if ((is_instant || when == TM_WHEN_POINTS) && when < TM_WHEN_FINAL_SCORING &&
        effect->kind != TM_CLAUSE_EXTRA_TURN && !works_after_the_game(effect))
        return _("With {moment}, {effect} could set this trigger off again, for ever.");
    return is_instant && asks
               ? _("This {effect} waits for a player or for chance, which cannot be done with {moment}.")
               : NULL;
}

gboolean tm_rule_takes_effect(const TmClause *parent, TmClauseKind kind)
{
    return !find_misfit(tm_clause_root(parent), &(TmClause){.kind = kind}) &&
           (kind != TM_CLAUSE_MOVE || tm_clause_subject(parent) == TM_THING_FIGURE);
}

static gboolean awaits_completion(const TmClause *rule)
{
    return rule->kind == TM_CLAUSE_TRIGGER &&
           (rule->when == TM_WHEN_COMPLETED || rule->when == TM_WHEN_PAID ||
            rule->when == TM_WHEN_AFTER_SCORING);
}

/* Whether the effect looks about from a tile or a feature that the rule does not have. */
static gboolean lacks_viewpoint(const TmClause *effect)
{
    return !effect->who.kind && tm_clause_subject(effect->parent) == TM_THING_NONE && effect->from.kind &&
           !effect->of.kind && effect->from.kind != TM_PLACE_ANYWHERE && !effect->from.clause &&
           !(effect->kind == TM_CLAUSE_RETURN && tm_clause_root(effect)->when == TM_WHEN_END);
}

gboolean tm_rule_can_choose(const TmClause *clause, const TmRuleAttribute *row, const char *word)
{
    TmClause tried = *clause;
    int choice = row->choices ? tm_keyword_index(word, row->choices) : TM_UNSET;
    if (g_str_equal(row->name, "for"))
        return !find_wrong_audience(clause, choice, &tried.audience);
    if (g_str_equal(row->name, "on"))
        return !awaits_completion(clause) || !g_str_equal(word, tm_terrain_field.name);
    if (clause->parent && g_str_equal(row->name, "from")) {
        tried.from = (TmPlace){.kind = tm_place_by_name(word)};
        return !lacks_viewpoint(&tried);
    }
    if (!clause->parent || !g_str_equal(row->name, "pick"))
        return TRUE;
    tried.pick = choice;
    return choice == TM_PICK_ALL ? !clause->who.kind && !tm_clause_picks_follower(clause)
                                 : !find_misfit(tm_clause_root(clause), &tried);
}

static void report_misfit(const TmXmlElement *element, const TmClause *rule, const char *words)
{
    g_autoptr(GString) message = g_string_new(words);
    g_autofree char *effect = g_strdup_printf("<%s>", element->name);
    g_autofree char *moment = g_strdup_printf("when=\"%s\"", tm_moment_names[rule->when]);
    g_string_replace(message, "{effect}", effect, 0);
    g_string_replace(message, "{moment}", moment, 0);
    tm_xml_offer_removal(tm_xml_error(element, NULL, "%s", message->str), element);
}

static void check_effect(const TmXmlElement *element, TmClause *effect)
{
    const TmClause *rule = tm_clause_root(effect);
    TmThingKind subject = effect->who.kind ? TM_THING_FIGURE : tm_clause_subject(effect->parent);
    if (find_misfit(rule, effect))
        report_misfit(element, rule, find_misfit(rule, effect));
    if (effect->kind == TM_CLAUSE_RETURN && effect->parent->kind != TM_CLAUSE_FOR_EACH && !effect->of.kind &&
        rule->kind == TM_CLAUSE_TRIGGER && rule->when == TM_WHEN_PLACED && effect->from.kind == TM_PLACE_TILE)
        tm_xml_error(
            element, "from",
            _("Nobody stands on a tile that has only just been placed, so this would send nobody home."));
    else if (lacks_viewpoint(effect))
        tm_xml_error(element, "from",
                     _("“%s” asks about a feature or a tile, but at this moment the rule has neither."),
                     tm_places[effect->from.kind].name);
    if (effect->who.kind && (!effect->who.clause || effect->who.clause->kind != TM_CLAUSE_SELECT ||
                             effect->who.clause->what != TM_THING_FIGURE || effect->pick == TM_PICK_ALL))
        tm_xml_error(element, "who", _("“who” needs the id of a <select> of figures, and a place to pick."));
    else if (effect->who.kind)
        effect->answer = tm_rule_read_answer(element, effect);
    else if (effect->kind == TM_CLAUSE_MOVE && subject != TM_THING_FIGURE)
        tm_xml_error(element, NULL,
                     _("<move> needs a figure to move. Put it inside <for-each what=\"figures\">."));
    if (tm_clause_picks_follower(effect) && effect->pick == TM_PICK_ALL)
        tm_xml_error(element, "pick",
                     _("With figure=\"any\" the player picks, so this cannot be for “all”."));
    if (effect->kind == TM_CLAUSE_CHOICE && effect->children->len < 2)
        tm_xml_error(element, NULL, _("A <choice> needs at least two <branch> elements to choose from."));
    if ((effect->kind == TM_CLAUSE_PUT || effect->kind == TM_CLAUSE_TAKE) && effect->name &&
        effect->what == TM_UNSET)
        tm_xml_error(element, "token",
                     _("The token “%s” is never on the board. Declare it with lies=\"tile\", say."),
                     effect->name);
}

static gboolean asks_about_play(const TmClause *clause, const TmFormulaPart *part, gpointer data)
{
    return part->quantity != TM_QUANTITY_OPTION && part->quantity != TM_QUANTITY_PLAYERS;
}

/* Other sets are not known here, so only the form of the names is checked. */
static void check_leaving_out(const TmXmlElement *element, const TmClause *rule)
{
    if (tm_clause_find_quantity(rule, asks_about_play, NULL))
        tm_xml_error(
            element, "if",
            _("The tiles are chosen before the game, so this can ask only about options and “players”."));
    for (GStrv name = rule->choices; name && *name; name++)
        if (!strchr(*name, '/'))
            tm_xml_error(element, "tiles", _("“%s” is not a tile’s full name, such as base/E."), *name);
}

static gboolean asks_of_award(const TmClause *clause, const TmFormulaPart *part, gpointer data)
{
    return part->quantity == TM_QUANTITY_POINTS || part->quantity == TM_QUANTITY_SECONDHAND;
}

static void check_rule(const TmDeclarations *declared, const TmXmlElement *element, const TmClause *rule)
{
    if ((rule->kind != TM_CLAUSE_TRIGGER || rule->when != TM_WHEN_POINTS) &&
        tm_clause_find_quantity(rule, asks_of_award, NULL))
        tm_xml_error(element, NULL,
                     _("“points” and “secondhand” work only in a trigger with when=\"points\"."));
    if (awaits_completion(rule) && rule->on &&
        g_strv_contains((const char *const *)rule->on, tm_terrain_field.name))
        tm_xml_error(element, "on", _("A field is never completed, so it cannot set off a trigger."));
    if (rule->kind == TM_CLAUSE_LEAVE_OUT)
        check_leaving_out(element, rule);
    if (rule->kind == TM_CLAUSE_FORBID && rule->ban == TM_BAN_PICKING &&
        !(rule->name && tm_declarations_find_rule(declared, rule->name)))
        tm_xml_error(element, "rule",
                     _("“rule” needs the id of the trigger or the action that asks for the pick."));
    if (rule->kind == TM_CLAUSE_TRIGGER && !element->first_child)
        tm_xml_warning(element, NULL, _("This trigger has no effects, so it does nothing."));
}

/* What its selection holds. */
static int find_what(const TmClause *clause)
{
    if (clause->kind == TM_CLAUSE_PUT || clause->kind == TM_CLAUSE_TAKE || clause->kind == TM_CLAUSE_SEND)
        return clause->named ? clause->named->what : TM_UNSET;
    if (clause->kind == TM_CLAUSE_DEPLOY || clause->kind == TM_CLAUSE_MOVE)
        return TM_THING_PART;
    if (clause->kind == TM_CLAUSE_RETURN || clause->kind == TM_CLAUSE_SCORE)
        return clause->kind == TM_CLAUSE_RETURN ? TM_THING_FIGURE : TM_THING_FEATURE;
    return clause->what;
}

typedef struct {
    const TmRuleReader *reader;
    guint *weights; /* By index: 0 until it is weighed, and past the limit meanwhile */
    guint total;
} Scale;

static void weigh_place(Scale *scale, const TmClause *user, TmPlace *place);

static gboolean weigh_part(const TmClause *clause, const TmFormulaPart *part, gpointer scale)
{
    weigh_place(scale, clause, (TmPlace *)&part->place);
    return FALSE;
}

static guint weigh(const Scale *outer, TmClause *clause)
{
    guint *weight = &outer->weights[clause->index];
    if (*weight == 0) {
        Scale scale = {outer->reader, outer->weights, 1};
        *weight = HEAVIEST_SELECTION;
        weigh_place(&scale, clause, &clause->from);
        weigh_place(&scale, clause, &clause->of);
        tm_clause_find_quantity(clause, weigh_part, &scale);
        *weight = scale.total;
    }
    return *weight;
}

/* Cuts the link that closes a circle, so that nothing follows it for ever. */
static void weigh_place(Scale *scale, const TmClause *user, TmPlace *place)
{
    guint weight = place->kind == TM_PLACE_DECLARED ? weigh(scale, (TmClause *)place->clause) : 0;
    if (scale->total + weight <= HEAVIEST_SELECTION) {
        scale->total += weight;
        return;
    }
    tm_xml_error(element_of(scale->reader, user), NULL,
                 _("Through “%1$s”, this <%2$s> is made of itself, or of more than %3$d selections."),
                 place->clause->id, user->schema->name, HEAVIEST_SELECTION);
    *place = (TmPlace){.kind = TM_PLACE_NONE};
}

void tm_rule_check_meaning(const TmRuleReader *reader)
{
    GPtrArray *all = reader->declared->all;
    g_autofree guint *weights = g_new0(guint, all->len);
    for (guint i = 0; i < all->len; i++) {
        TmClause *clause = all->pdata[i];
        const TmXmlElement *element = element_of(reader, clause);
        clause->what = find_what(clause);
        check_formulas(element, clause);
        check_audience(element, clause);
        if (tm_name_kind_takes(TM_NAME_PLACE, clause->kind))
            weigh(&(Scale){reader, weights, 0}, clause);
        if (clause->kind < TM_CLAUSE_REQUIRE)
            check_component(reader->declared, element, clause);
        else if (clause->parent)
            check_effect(element, clause);
        else
            check_rule(reader->declared, element, clause);
    }
}
