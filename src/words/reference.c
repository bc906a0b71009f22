#include "words/reference.h"

#include "words/declared.h"

guint tm_reference_n_expansions(void)
{
    guint count = 0;
    while (tm_glossaries()[count])
        count++;
    return count;
}

const TmExpansion *tm_reference_expansion(guint index)
{
    g_return_val_if_fail(index < tm_reference_n_expansions(), NULL);
    return &tm_glossaries()[index]->reference;
}

static const TmRuleEntry *find_rule_in(const TmExpansion *expansion, const char *id)
{
    for (const TmRuleEntry *rule = expansion->rules; rule->id; rule++)
        if (g_strcmp0(rule->id, id) == 0)
            return rule;
    return NULL;
}

const TmExpansion *tm_reference_rule_expansion(const char *id)
{
    for (const TmGlossary *const *glossary = tm_glossaries(); *glossary; glossary++)
        if (find_rule_in(&(*glossary)->reference, id))
            return &(*glossary)->reference;
    return NULL;
}

const TmRuleEntry *tm_reference_find_rule(const char *id)
{
    const TmExpansion *expansion = tm_reference_rule_expansion(id);
    return expansion ? find_rule_in(expansion, id) : NULL;
}

const TmOptionEntry *tm_reference_find_option(const char *name)
{
    for (const TmGlossary *const *glossary = tm_glossaries(); *glossary; glossary++)
        for (const TmOptionEntry *option = (*glossary)->reference.options; option->name; option++)
            if (g_str_equal(option->name, name))
                return option;
    return NULL;
}

const TmRuleEntry *tm_reference_find_rule_in(const TmRuleset *rules, const char *id)
{
    const TmRuleEntry *declared = tm_declared_rule_entry(rules, id);
    return declared ? declared : tm_reference_find_rule(id);
}

const char *tm_reference_rule_source(const TmRuleset *rules, const char *id)
{
    const TmTileSet *set = tm_declared_rule_owner(rules, id);
    const TmExpansion *expansion = tm_reference_rule_expansion(id);
    if (set)
        return set->name;
    return expansion ? _(expansion->title) : NULL;
}
