#include "app/teach/compare-options.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/helpers.h"
#include "expansions/kit.h"
#include "explain/compare.h"

static GtkWidget *keyword_field_new(TmOptionValue value, GCallback changed, gpointer owner)
{
    GtkStringList *titles = gtk_string_list_new(NULL);
    for (int i = 0; value.option->choices[i]; i++)
        gtk_string_list_take(titles, tm_option_value_title(&(TmOptionValue){value.option, {i}}));
    GtkWidget *field = gtk_drop_down_new(G_LIST_MODEL(titles), NULL);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(field), (guint)value.values[0]);
    g_signal_connect_object(field, "notify::selected", changed, owner, G_CONNECT_SWAPPED);
    return field;
}

static GtkWidget *number_field_new(TmOptionValue value, const char *name, GCallback changed, gpointer owner)
{
    GtkWidget *field =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);
    for (guint i = 0; i < value.option->n_numbers; i++) {
        GtkWidget *spin = gtk_spin_button_new_with_range(value.option->min, value.option->max, 1);
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(spin), value.values[i]);
        gtk_accessible_update_property(GTK_ACCESSIBLE(spin), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
        g_signal_connect_object(spin, "value-changed", changed, owner, G_CONNECT_SWAPPED);
        gtk_box_append(GTK_BOX(field), spin);
    }
    return field;
}

/* Its name is the option's and the side's: "wagon-left". */
static GtkWidget *field_new(TmOptionValue value, guint side, GCallback changed, gpointer owner)
{
    g_autofree char *label =
        g_strdup_printf(side ? _("%s, on the right") : _("%s, on the left"), tm_option_title(value.option));
    g_autofree char *name = g_strconcat(value.option->name, side ? "-right" : "-left", NULL);
    GtkWidget *field = value.option->choices ? keyword_field_new(value, changed, owner)
                                             : number_field_new(value, label, changed, owner);
    gtk_widget_set_name(field, name);
    gtk_accessible_update_property(GTK_ACCESSIBLE(field), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
    g_object_set_data(G_OBJECT(field), "option", (gpointer)value.option);
    return field;
}

/* Those in dispute, then the other rulings, then the numbers. */
static GPtrArray *list_options(const TmComparison *comparison)
{
    g_autoptr(GPtrArray) all = tm_kit_options(tm_timeline_rules(tm_comparison_timeline(comparison, 0)));
    GPtrArray *options = tm_comparison_disputed_options(comparison);
    for (int numbers = FALSE; numbers <= TRUE; numbers++)
        for (guint i = 0; i < all->len; i++)
            if ((((const TmOption *)all->pdata[i])->choices == NULL) == numbers &&
                !g_ptr_array_find(options, all->pdata[i], NULL))
                g_ptr_array_add(options, all->pdata[i]);
    return options;
}

void tm_compare_options_fill(GtkGrid *grid, const TmComparison *comparison, GCallback changed, gpointer owner)
{
    g_autoptr(GPtrArray) options = list_options(comparison);
    for (GtkWidget *old = NULL; (old = gtk_widget_get_first_child(GTK_WIDGET(grid)));)
        gtk_grid_remove(grid, old);
    gtk_grid_attach(grid, tm_label_new(_("Left"), "heading"), 1, 0, 1, 1);
    gtk_grid_attach(grid, tm_label_new(_("Right"), "heading"), 2, 0, 1, 1);
    for (int row = 1; row <= (int)options->len; row++) {
        const TmOption *option = options->pdata[row - 1];
        gtk_grid_attach(grid,
                        g_object_new(GTK_TYPE_LABEL, "label", tm_option_title(option), "xalign", 0.0, NULL),
                        0, row, 1, 1);
        for (guint side = 0; side < TM_N_RULINGS; side++)
            gtk_grid_attach(grid,
                            field_new(tm_comparison_option(comparison, side, option), side, changed, owner),
                            1 + (int)side, row, 1, 1);
    }
}

static TmOptionValue read_field(GtkWidget *field)
{
    TmOptionValue value = {.option = g_object_get_data(G_OBJECT(field), "option")};
    if (value.option->choices) {
        value.values[0] = (int)gtk_drop_down_get_selected(GTK_DROP_DOWN(field));
        return value;
    }
    guint count = 0;
    for (GtkWidget *spin = gtk_widget_get_first_child(field); spin; spin = gtk_widget_get_next_sibling(spin))
        value.values[count++] = gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(spin));
    return value;
}

GArray *tm_compare_options_read(GtkGrid *grid, guint side)
{
    GArray *values = g_array_new(FALSE, FALSE, sizeof(TmOptionValue));
    for (GtkWidget *field = NULL;
         (field = gtk_grid_get_child_at(grid, 1 + (int)side, 1 + (int)values->len));) {
        TmOptionValue value = read_field(field);
        g_array_append_val(values, value);
    }
    return values;
}
