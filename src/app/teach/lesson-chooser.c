#include "app/teach/lesson-chooser.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/helpers.h"
#include "app/widgets/set-shelf.h"
#include "formats/catalog.h"

#define LIST_HEIGHT 300

typedef struct {
    gpointer owner;
    void (*take)(gpointer owner, const char *id);
    GPtrArray *ticked; /* Of GtkCheckButton, each named by its lesson's id */
} Choosing;

static void free_choosing(gpointer data)
{
    g_autofree Choosing *choosing = data;
    g_ptr_array_unref(choosing->ticked);
}

static void on_toggled(GtkCheckButton *tick, Choosing *choosing)
{
    if (!g_ptr_array_remove(choosing->ticked, tick))
        g_ptr_array_add(choosing->ticked, tick);
}

static void on_chosen(const Choosing *choosing)
{
    for (guint i = 0; i < choosing->ticked->len; i++)
        choosing->take(choosing->owner, gtk_widget_get_name(choosing->ticked->pdata[i]));
}

static void add_lesson(TmSetShelf *shelf, const TmShelvedLesson *lesson, Choosing *choosing)
{
    const char *title = lesson->scenario->title ? lesson->scenario->title : lesson->id;
    g_autofree char *words = g_strjoin(" ", lesson->id, title, tm_scenario_summary(lesson->scenario), NULL);
    g_autofree char *name = g_strdup_printf(_("%1$s: %2$s"), lesson->set->name, title);
    GtkWidget *tick =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "child", tm_label_new(name, NULL), "name", lesson->id, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(tick), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    g_signal_connect(tick, "toggled", G_CALLBACK(on_toggled), choosing);
    tm_set_shelf_add(shelf, lesson->set, words, tick);
}

void tm_choose_lessons(gpointer owner, void (*take)(gpointer owner, const char *id))
{
    Choosing *choosing = g_new(Choosing, 1);
    *choosing = (Choosing){owner, take, g_ptr_array_new()};
    TmSetFilter *filter = g_object_new(TM_TYPE_SET_FILTER, NULL);
    GtkWidget *shelf = tm_set_shelf_new(filter, 1, 0);
    g_autoptr(GArray) lessons = tm_catalog_lessons("");
    for (guint i = 0; i < lessons->len; i++)
        add_lesson(TM_SET_SHELF(shelf), &g_array_index(lessons, TmShelvedLesson, i), choosing);

    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 10));
    GtkWidget *viewport = g_object_new(GTK_TYPE_VIEWPORT, "child", shelf, "scroll-to-focus", TRUE, NULL);
    gtk_box_append(box, GTK_WIDGET(filter));
    gtk_box_append(box, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                                     GTK_POLICY_NEVER, "min-content-height", LIST_HEIGHT, NULL));
    AdwMessageDialog *dialog = tm_ask(owner, _("Built-in Lessons"), NULL, box, "add", _("_Add"));
    g_object_set_data_full(G_OBJECT(dialog), "choosing", choosing, free_choosing);
    g_signal_connect_swapped(dialog, "response::add", G_CALLBACK(on_chosen), choosing);
    gtk_widget_grab_focus(GTK_WIDGET(tm_set_filter_get_entry(filter)));
}
