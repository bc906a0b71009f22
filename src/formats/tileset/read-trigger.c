/* The part of rule-reader.h that reads a <trigger> and its effects. */
#include "formats/tileset/rule-reader.h"

typedef struct {
    const TmDeclarations *declared;
    TmOccasion when;
} Reader;

static void read_effects(const Reader *reader, const TmXmlElement *parent, GPtrArray *effects);

static gboolean read_amount(const Reader *reader, const TmXmlElement *element, TmEffect *effect)
{
    effect->amount = tm_rule_read_formula(reader->declared, element, "amount", (TmFormulaScope)reader->when);
    return effect->amount != NULL;
}

static gboolean read_give(const Reader *reader, const TmXmlElement *element, TmEffect *effect)
{
    const char *written = tm_rule_get(element, "token");
    g_autofree char *token = written ? g_ascii_strdown(written, -1) : NULL;
    if (token && tm_rule_check_name(reader->declared, element, "token", TM_NAME_TOKEN, token))
        effect->token = g_intern_string(token);
    return read_amount(reader, element, effect) && effect->token;
}

static gboolean check_game_goes_on(const Reader *reader, const TmXmlElement *element)
{
    if (reader->when == TM_WHEN_END)
        tm_xml_offer_removal(
            tm_xml_error(
                element, NULL,
                _("<%s> cannot work once the game is over. Only points and tokens can be given then."),
                element->name),
            element);
    return reader->when != TM_WHEN_END;
}

static gboolean read_return(const Reader *reader, const TmXmlElement *element, TmEffect *effect)
{
    effect->area = (TmEffectArea)tm_rule_read_choice(element, "from");
    effect->whose = (TmWhose)tm_rule_read_choice(element, "whose");
    effect->picks_one = tm_rule_read_choice(element, "pick") == 1;
    if (reader->when == TM_WHEN_PLACED && effect->area == TM_AREA_TILE)
        tm_xml_error(
            element, "from",
            _("Nobody stands on a tile that has only just been placed, so this would send nobody home."));
    return check_game_goes_on(reader, element);
}

static void read_branch(const Reader *reader, const TmXmlElement *element, GPtrArray *branches)
{
    tm_rule_check_element(element);
    TmBranch *branch = tm_branch_new();
    g_autofree char *number = g_strdup_printf("%u", branches->len + 1);
    branch->title = tm_rule_read_title(element, number);
    read_effects(reader, element, branch->effects);
    g_ptr_array_add(branches, branch);
}

static gboolean read_choice(const Reader *reader, const TmXmlElement *element, TmEffect *effect)
{
    TM_XML_FOREACH_CHILD (child, element) {
        if (effect->branches->len == TM_MAX_BRANCHES) {
            tm_xml_error(child, NULL, _("A choice can have at most %d branches."), TM_MAX_BRANCHES);
            break;
        }
        if (tm_xml_is(child, "branch"))
            read_branch(reader, child, effect->branches);
    }
    if (effect->branches->len < 2)
        tm_xml_error(element, NULL, _("A <choice> needs at least two <branch> elements to choose from."));
    return effect->branches->len > 0;
}

/* Returns whether the effect is whole. */
static gboolean read_effect(const Reader *reader, const TmXmlElement *element, TmEffect *effect)
{
    tm_rule_check_element(element);
    switch (effect->kind) {
    case TM_EFFECT_POINTS:
        return read_amount(reader, element, effect);
    case TM_EFFECT_GIVE:
        return read_give(reader, element, effect);
    case TM_EFFECT_RETURN:
        return read_return(reader, element, effect);
    case TM_EFFECT_CHOICE:
        return read_choice(reader, element, effect);
    default:
        return check_game_goes_on(reader, element);
    }
}

static void read_effects(const Reader *reader, const TmXmlElement *parent, GPtrArray *effects)
{
    guint count = 0;
    TM_XML_FOREACH_CHILD (child, parent) {
        if (count++ == TM_MAX_EFFECTS) {
            tm_xml_error(child, NULL, _("A <%s> can have at most %d effects."), parent->name, TM_MAX_EFFECTS);
            return;
        }
        if (!g_strv_contains(tm_rule_element_find(parent->name)->children, child->name))
            continue;
        TmEffect *effect = tm_effect_new((TmEffectKind)tm_keyword_index(child->name, tm_effect_names));
        g_ptr_array_add(effects, effect);
        if (!read_effect(reader, child, effect))
            g_ptr_array_remove_index(effects, effects->len - 1);
    }
}

static TmAudience read_audience(const TmXmlElement *element, TmOccasion when)
{
    TmAudience usual = when == TM_WHEN_END ? TM_FOR_ALL : TM_FOR_ACTIVE;
    int audience = tm_rule_read_choice(element, "for");
    TmProblem *problem = NULL;
    if (audience >= TM_FOR_OCCUPIERS && when != TM_WHEN_COMPLETED)
        problem = tm_xml_error(element, "for", _("There are “%s” only when a feature is completed."),
                               tm_audience_names[audience]);
    else if (audience >= 0 && audience != TM_FOR_ALL && when == TM_WHEN_END)
        problem = tm_xml_error(element, "for",
                               _("Nobody is active once the game is over, so this must be for “all”."));
    else if (audience >= 0)
        return (TmAudience)audience;
    tm_xml_offer_value(problem, element, "for", NULL);
    return usual;
}

static void check_terrains(const TmXmlElement *element, const TmDeclaredTrigger *trigger)
{
    if (trigger->on && trigger->when != TM_WHEN_COMPLETED)
        tm_xml_offer_value(tm_xml_error(element, "on", _("“on” can be used only with when=\"completed\".")),
                           element, "on", NULL);
    else if (trigger->on && g_strv_contains((const char *const *)trigger->on, tm_terrain_field.name))
        tm_xml_error(element, "on", _("A field is never completed, so it cannot set off a trigger."));
}

void tm_rule_read_trigger(TmDeclarations *declared, const TmXmlElement *element)
{
    const char *id = tm_rule_read_rule_id(element);
    int when = tm_rule_read_choice(element, "when");
    if (!id || when < 0)
        return;
    TmDeclaredTrigger *trigger = tm_declared_trigger_new();
    trigger->id = id;
    trigger->title = tm_rule_read_title(element, id);
    trigger->when = (TmOccasion)when;
    trigger->on = tm_rule_read_names(declared, element, "on");
    trigger->audience = read_audience(element, trigger->when);
    trigger->condition = tm_rule_read_formula(declared, element, "if", (TmFormulaScope)when);
    check_terrains(element, trigger);
    read_effects(&(Reader){declared, trigger->when}, element, trigger->effects);
    if (!element->first_child)
        tm_xml_warning(element, NULL, _("This trigger has no effects, so it does nothing."));
    g_ptr_array_add(declared->triggers, trigger);
}
