/* Short ways to use the simple actions of a map. */
#pragma once

#include <gio/gio.h>

static inline GSimpleAction *tm_action_find(gpointer map, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(map), name));
}

static inline void tm_action_set_enabled(gpointer map, const char *name, gboolean enabled)
{
    g_simple_action_set_enabled(tm_action_find(map, name), enabled);
}

/* Offers a property of the object as a stateful action. The action holds a reference to the object. */
static inline void tm_action_add_property(gpointer map, const char *name, gpointer object,
                                          const char *property)
{
    g_autoptr(GPropertyAction) action = g_property_action_new(name, object, property);
    g_action_map_add_action(G_ACTION_MAP(map), G_ACTION(action));
}
