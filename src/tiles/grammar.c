#include "tiles/grammar.h"

#include <glib/gi18n-lib.h>

const TmRuleElement *tm_grammar_find(const TmRuleElement *grammar, const char *name)
{
    for (const TmRuleElement *element = grammar; name && element->name; element++)
        if (g_str_equal(element->name, name))
            return element;
    return NULL;
}

const TmRuleAttribute *tm_rule_attribute_find(const TmRuleElement *element, const char *name)
{
    TM_FOREACH_ATTRIBUTE (attribute, element)
        if (g_str_equal(attribute->name, name))
            return attribute;
    return NULL;
}

const char *const *tm_rule_attribute_names(const TmRuleElement *element)
{
    static GMutex mutex;
    static GHashTable *lists;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mutex);
    lists = lists ? lists : g_hash_table_new(NULL, NULL);
    GPtrArray *names = g_hash_table_lookup(lists, element);
    if (!names) {
        names = g_ptr_array_new_null_terminated(1, NULL, TRUE);
        TM_FOREACH_ATTRIBUTE (attribute, element)
            g_ptr_array_add(names, (gpointer)attribute->name);
        g_hash_table_insert(lists, (gpointer)element, names);
    }
    return (const char *const *)names->pdata;
}

const char *tm_grammar_describe(const TmRuleElement *element, const char *attribute)
{
    const TmRuleAttribute *row = element && attribute ? tm_rule_attribute_find(element, attribute) : NULL;
    const char *help = row ? row->help : NULL;
    help = element && !attribute ? element->help : help;
    return help ? _(help) : NULL;
}
