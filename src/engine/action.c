#include "engine/action.h"

gboolean tm_action_equal(const TmAction *a, const TmAction *b)
{
    return a->verb == b->verb && a->value == b->value && a->second == b->second &&
           tm_figure_equal(a->source, b->source) && tm_figure_equal(a->target, b->target);
}

void tm_action_list_grow(TmActionList *list, guint extra)
{
    list->room = 2 * (list->count + extra);
    list->actions = g_renew(TmAction, list->actions, list->room);
}

void tm_action_list_clear(TmActionList *list)
{
    g_free(list->actions);
    *list = (TmActionList){0};
}
