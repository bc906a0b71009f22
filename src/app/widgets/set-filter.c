#include "app/widgets/set-filter.h"

#include <glib/gi18n-lib.h>

#include "app/class.h"
#include "app/widgets/helpers.h"
#include "app/widgets/wrap.h"
#include "formats/catalog.h"

struct _TmSetFilter {
    GtkBox parent_instance;

    GtkEditable *entry;
    GtkDropDown *group; /* Any, and then those of TmSetGroup */
};

G_DEFINE_FINAL_TYPE(TmSetFilter, tm_set_filter, GTK_TYPE_BOX)

static guint changed_signal;

GtkSearchEntry *tm_set_filter_get_entry(TmSetFilter *self)
{
    return GTK_SEARCH_ENTRY(self->entry);
}

gboolean tm_set_filter_is_active(TmSetFilter *self)
{
    return gtk_drop_down_get_selected(self->group) > 0 || *gtk_editable_get_text(self->entry);
}

gboolean tm_set_filter_takes(TmSetFilter *self, const TmTileSet *set, const char *words)
{
    guint group = gtk_drop_down_get_selected(self->group);
    const char *query = gtk_editable_get_text(self->entry);
    return (group == 0 || group == set->group + 1) && (!*query || tm_set_matches(set, words, query));
}

static void announce(TmSetFilter *self)
{
    g_signal_emit(self, changed_signal, 0);
}

/* A drop-down announces a change as it is destroyed. */
static void tm_set_filter_dispose(GObject *object)
{
    TmSetFilter *self = TM_SET_FILTER(object);
    if (self->group)
        g_signal_handlers_disconnect_by_data(g_steal_pointer(&self->group), self);
    G_OBJECT_CLASS(tm_set_filter_parent_class)->dispose(object);
}

static void tm_set_filter_class_init(TmSetFilterClass *class)
{
    G_OBJECT_CLASS(class)->dispose = tm_set_filter_dispose;
    changed_signal = tm_signal_new(class, "changed", 0);
}

static void tm_set_filter_init(TmSetFilter *self)
{
    const char *titles[TM_N_SET_GROUPS + 2] = {_("All groups")};
    for (TmSetGroup group = 0; group < TM_N_SET_GROUPS; group++)
        titles[group + 1] = tm_set_group_title(group);
    self->entry = g_object_new(GTK_TYPE_SEARCH_ENTRY, "name", "set-search", "placeholder-text", _("Search"),
                               "max-width-chars", 22, NULL);
    self->group = GTK_DROP_DOWN(gtk_drop_down_new_from_strings(titles));
    gtk_widget_set_name(GTK_WIDGET(self->group), "set-group");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->entry), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Search"),
                                   -1);
    tm_widget_describe(self->group, _("Group of sets"));
    g_signal_connect_swapped(self->entry, "changed", G_CALLBACK(announce), self);
    g_signal_connect_swapped(self->group, "notify::selected", G_CALLBACK(announce), self);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->entry));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->group));
    tm_widget_wrap_children(GTK_WIDGET(self));
}
