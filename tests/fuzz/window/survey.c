#include "fuzz/window/survey.h"

#include <gtksourceview/gtksource.h>

#define MIN_CANVAS_SIZE 120

#define FOREACH_CHILD(child, widget)                                     \
    for (GtkWidget *child = gtk_widget_get_first_child(widget); (child); \
         (child) = gtk_widget_get_next_sibling(child))

GtkWindow *tm_survey_front_window(void)
{
    GtkWindow *front = NULL;
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);
        if (gtk_widget_get_mapped(GTK_WIDGET(window)) &&
            (!front || !gtk_window_get_modal(front) || gtk_window_get_modal(window)))
            front = window;
    }
    return front;
}

static GtkWidget *find_popover(GtkWidget *widget)
{
    if (!gtk_widget_get_mapped(widget))
        return NULL;
    FOREACH_CHILD(child, widget)
    {
        GtkWidget *inner = find_popover(child);
        if (inner)
            return inner;
    }
    return GTK_IS_POPOVER(widget) && gtk_popover_get_autohide(GTK_POPOVER(widget)) ? widget : NULL;
}

GtkWidget *tm_survey_popover(GtkWindow *window)
{
    return find_popover(GTK_WIDGET(window));
}

static const char *action_of(GtkWidget *widget)
{
    return GTK_IS_ACTIONABLE(widget) ? gtk_actionable_get_action_name(GTK_ACTIONABLE(widget)) : NULL;
}

static const char *name_of(GtkWidget *widget)
{
    const char *id = gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget));
    return action_of(widget) ? action_of(widget) : id && *id != '_' ? id : "";
}

/* Whether its middle is neither covered nor scrolled away. */
static gboolean is_in_sight(GtkWidget *widget)
{
    GtkWidget *native = GTK_WIDGET(gtk_widget_get_native(widget));
    graphene_point_t middle = {(float)gtk_widget_get_width(widget) / 2,
                               (float)gtk_widget_get_height(widget) / 2};
    GtkWidget *top = gtk_widget_compute_point(widget, native, &middle, &middle)
                         ? gtk_widget_pick(native, middle.x, middle.y, GTK_PICK_DEFAULT)
                         : NULL;
    return top && (top == widget || gtk_widget_is_ancestor(top, widget));
}

static gboolean is_canvas(GtkWidget *widget)
{
    gboolean paints = GTK_WIDGET_GET_CLASS(widget)->snapshot !=
                      GTK_WIDGET_CLASS(g_type_class_peek(GTK_TYPE_WIDGET))->snapshot;
    return paints && (GTK_IS_DRAWING_AREA(widget) || g_str_has_prefix(G_OBJECT_TYPE_NAME(widget), "Tm")) &&
           !GTK_IS_WINDOW(widget) && gtk_widget_get_width(widget) >= MIN_CANVAS_SIZE &&
           gtk_widget_get_height(widget) >= MIN_CANVAS_SIZE;
}

static const char *first_label(GtkWidget *widget)
{
    const char *label = GTK_IS_LABEL(widget) ? gtk_label_get_text(GTK_LABEL(widget)) : "";
    FOREACH_CHILD(child, widget)
    label = *label ? label : first_label(child);
    return label;
}

/* GTK 4.8's own chooser is slow, and leaks. */
static gboolean offers_emoji(GtkWidget *widget)
{
    return GTK_IS_ACTIONABLE(widget) && g_str_equal(first_label(widget), "Insert Emoji");
}

static gboolean matches(GtkWidget *widget, TmReach reach)
{
    switch (reach) {
    case TM_REACH_CONTROL:
        return (gtk_widget_get_focusable(widget) || GTK_IS_ACTIONABLE(widget) || GTK_IS_RANGE(widget)) &&
               !GTK_IS_SCROLLED_WINDOW(widget) && is_in_sight(widget);
    case TM_REACH_CANVAS:
        return is_canvas(widget) && is_in_sight(widget);
    case TM_REACH_ENTRY:
        return GTK_IS_TEXT(widget) || (GTK_IS_TEXT_VIEW(widget) && !GTK_SOURCE_IS_VIEW(widget));
    case TM_REACH_XML:
        return GTK_SOURCE_IS_VIEW(widget);
    case TM_REACH_COMMAND:
        return action_of(widget) != NULL;
    }
    return FALSE;
}

/* `kinds` holds a GPtrArray for each kind of widget, and `names` what tells the kinds apart. */
static void collect(GtkWidget *widget, TmReach reach, gboolean in_menu, GPtrArray *names, GPtrArray *kinds)
{
    in_menu |= reach == TM_REACH_COMMAND && GTK_IS_POPOVER_MENU(widget) &&
               GTK_IS_MENU_BUTTON(gtk_widget_get_parent(widget));
    if (!(in_menu || gtk_widget_get_mapped(widget)) || !gtk_widget_get_sensitive(widget) ||
        GTK_IS_WINDOW_CONTROLS(widget) || offers_emoji(widget))
        return;
    if (matches(widget, reach)) {
        g_autofree char *name = g_strconcat(G_OBJECT_TYPE_NAME(widget), name_of(widget),
                                            G_OBJECT_TYPE_NAME(gtk_widget_get_parent(widget)), NULL);
        guint index = kinds->len;
        if (!g_ptr_array_find_with_equal_func(names, name, g_str_equal, &index)) {
            g_ptr_array_add(names, g_steal_pointer(&name));
            g_ptr_array_add(kinds, g_ptr_array_new());
        }
        g_ptr_array_add(kinds->pdata[index], widget);
    }
    FOREACH_CHILD(child, widget)
    collect(child, reach, in_menu, names, kinds);
}

GtkWidget *tm_survey_pick(GtkWidget *root, TmReach reach, TmRandom *random)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) kinds = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    FOREACH_CHILD(child, root)
    collect(child, reach, FALSE, names, kinds);
    if (kinds->len == 0)
        return NULL;
    const GPtrArray *kind = kinds->pdata[tm_random_below(random, kinds->len)];
    return kind->pdata[tm_random_below(random, kind->len)];
}

char *tm_survey_describe(GtkWidget *widget)
{
    const char *label = first_label(widget);
    g_autofree char *start = g_utf8_substring(label, 0, MIN(g_utf8_strlen(label, -1), 30));
    return g_strdup_printf("%s %s “%s”", G_OBJECT_TYPE_NAME(widget), name_of(widget),
                           g_strdelimit(start, "\n", ' '));
}
