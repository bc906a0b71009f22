#include "app/lab/gallery.h"

#include <glib/gi18n-lib.h>

#include "app/class.h"
#include "app/lab/example-card.h"
#include "app/lab/puzzle-shelf.h"
#include "app/recent.h"
#include "app/teach/course-card.h"
#include "app/teach/progress.h"
#include "app/widgets/helpers.h"
#include "app/widgets/set-shelf.h"
#include "app/widgets/wrap.h"
#include "formats/catalog.h"
#include "formats/course/builtin.h"

struct _TmGallery {
    AdwBin parent_instance;

    GtkWidget *return_button;
    GtkLabel *return_label;
    GtkWidget *recent_section;
    GtkBox *recent;
    GtkStack *shelves;
    TmSetFilter *filter;
    GtkWidget *shelf_bar;
    GtkWidget *starts;

    int n_own_courses;
};

G_DEFINE_FINAL_TYPE(TmGallery, tm_gallery, ADW_TYPE_BIN)

void tm_gallery_offer_return(TmGallery *self, const char *title)
{
    tm_label_printf(self->return_label, _("Back to “%s”"), title);
    gtk_widget_set_visible(self->return_button, TRUE);
}

/* The button takes the focus, not the cell around it. */
static void add_button(GtkFlowBox *box, GtkWidget *button, int position)
{
    gtk_flow_box_insert(box, button, position);
    gtk_widget_set_focusable(gtk_widget_get_parent(button), FALSE);
}

static GtkWidget *recent_button_new(const char *path)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *place = g_filename_display_name(path);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                                    "max-width-chars", 48, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", label, "tooltip-text", place, "action-target",
                                     g_variant_new_bytestring(path), "action-name", "win.open-path", NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    return button;
}

static void list_recent(TmGallery *self)
{
    g_auto(GStrv) paths = tm_recent_list();
    /* Any program can change the desktop's list, and replacing a button would lose a click on it. */
    const char *const *listed = g_object_get_data(G_OBJECT(self->recent), "paths");
    if (listed && g_strv_equal(listed, (const char *const *)paths))
        return;
    g_object_set_data_full(G_OBJECT(self->recent), "paths", g_strdupv(paths), (GDestroyNotify)g_strfreev);
    tm_box_clear(self->recent);
    for (char **path = paths; *path; path++)
        gtk_box_append(self->recent, recent_button_new(*path));
    gtk_widget_set_visible(self->recent_section, paths[0] != NULL);
}

/* Courses */

/* Puts them at the start of the shelf, and gives how many could be read. */
static int insert_courses(GtkFlowBox *shelf, const char *const *names)
{
    int count = 0;
    for (; *names; names++) {
        GtkWidget *card = tm_course_card_new(*names);
        if (card)
            add_button(shelf, card, count++);
    }
    return count;
}

static void list_courses(GtkFlowBox *shelf)
{
    insert_courses(shelf, tm_builtin_course_ids());
}

/* Shelves */

typedef struct {
    const char *name;
    const char *title;
    void (*list)(GtkFlowBox *shelf); /* Or else it holds the lessons of a folder, by set: */
    const char *folder, *action;
} Shelf;

/* One with no folder has the lessons that no other has. */
static const Shelf shelves[] = {
    {"courses", N_("Courses"), .list = list_courses},
    {"scenarios", N_("Scenarios"), .folder = "", .action = "lab.open-example"},
    {"comparisons", N_("Rulings"), .folder = "compare/", .action = "lab.open-comparison"},
    {"puzzles", N_("Puzzles"), .list = tm_puzzle_shelf_fill},
    {"workshop", N_("Workshop"), .folder = "workshop/", .action = "lab.open-example"},
};

static gboolean belongs_elsewhere(const Shelf *shelf, const char *id)
{
    for (const Shelf *other = shelves; other < shelves + G_N_ELEMENTS(shelves); other++)
        if (other != shelf && other->folder && *other->folder && g_str_has_prefix(id, other->folder))
            return TRUE;
    return FALSE;
}

static void list_lessons(const Shelf *shelf, TmSetShelf *widget)
{
    g_autoptr(GArray) lessons = tm_catalog_lessons(shelf->folder);
    for (guint i = 0; i < lessons->len; i++) {
        const TmShelvedLesson *lesson = &g_array_index(lessons, TmShelvedLesson, i);
        g_autofree char *words =
            g_strjoin(" ", lesson->id, lesson->scenario->title, tm_scenario_summary(lesson->scenario), NULL);
        if (!belongs_elsewhere(shelf, lesson->id))
            tm_set_shelf_add(
                widget, lesson->set, words,
                tm_example_card_new(lesson->id, lesson->scenario, lesson->set->name, shelf->action));
    }
}

/* A shelf is filled when it is first wanted, so that the window opens quickly. */
static GtkWidget *get_filled(TmGallery *self, const Shelf *shelf)
{
    GtkWidget *widget = gtk_stack_get_child_by_name(self->shelves, shelf->name);
    if (g_object_get_data(G_OBJECT(widget), "filled"))
        return widget;
    g_object_set_data(G_OBJECT(widget), "filled", widget);
    if (shelf->list)
        shelf->list(GTK_FLOW_BOX(widget));
    else
        list_lessons(shelf, TM_SET_SHELF(widget));
    return widget;
}

/* They come before the built-in ones, and may have changed on disk. */
static void list_own_courses(TmGallery *self)
{
    GtkFlowBox *shelf = GTK_FLOW_BOX(get_filled(self, &shelves[0]));
    g_auto(GStrv) paths = tm_progress_list_courses();
    for (int i = 0; i < self->n_own_courses; i++)
        gtk_flow_box_remove(shelf, GTK_WIDGET(gtk_flow_box_get_child_at_index(shelf, 0)));
    self->n_own_courses = insert_courses(shelf, (const char *const *)paths);
}

static void fill_shelf(TmGallery *self)
{
    for (const Shelf *shelf = shelves; shelf < shelves + G_N_ELEMENTS(shelves); shelf++)
        if (g_strcmp0(shelf->name, gtk_stack_get_visible_child_name(self->shelves)) == 0)
            get_filled(self, shelf);
}

static gboolean has_match(GtkWidget *shelf)
{
    return TM_IS_SET_SHELF(shelf) && tm_set_shelf_get_first(TM_SET_SHELF(shelf));
}

/* A search turns to a shelf where it finds something. */
static void follow_search(TmGallery *self)
{
    if (!tm_set_filter_is_active(self->filter) || has_match(gtk_stack_get_visible_child(self->shelves)))
        return;
    const Shelf *best = &shelves[1];
    for (const Shelf *shelf = shelves + G_N_ELEMENTS(shelves); shelf-- > shelves;)
        if (shelf->folder && has_match(get_filled(self, shelf)))
            best = shelf;
    gtk_stack_set_visible_child_name(self->shelves, best->name);
}

static void add_shelves(TmGallery *self)
{
    for (const Shelf *shelf = shelves; shelf < shelves + G_N_ELEMENTS(shelves); shelf++) {
        GtkWidget *widget =
            shelf->folder
                ? tm_set_shelf_new(self->filter, 4, 18)
                : g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                               "max-children-per-line", 4, "row-spacing", 18, "column-spacing", 18, NULL);
        g_object_set(widget, "name", shelf->name, "valign", GTK_ALIGN_START, NULL);
        gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, _(shelf->title),
                                       -1);
        gtk_stack_add_titled(self->shelves, widget, shelf->name, _(shelf->title));
    }
    g_signal_connect_swapped(self->filter, "changed", G_CALLBACK(follow_search), self);
}

static void tm_gallery_dispose(GObject *object)
{
    TmGallery *self = TM_GALLERY(object);
    if (self->shelves)
        g_signal_handlers_disconnect_by_data(g_steal_pointer(&self->shelves), self);
    G_OBJECT_CLASS(tm_gallery_parent_class)->dispose(object);
}

static void tm_gallery_class_init(TmGalleryClass *class)
{
    G_OBJECT_CLASS(class)->dispose = tm_gallery_dispose;

    TM_TEMPLATE_TYPES(TM_TYPE_SET_FILTER);
    TM_TEMPLATE(class, TmGallery, "lab/gallery.ui", return_button, return_label, recent_section, recent,
                shelves, filter, shelf_bar, starts);
    TM_HANDLERS(class, list_own_courses, fill_shelf);
}

static void tm_gallery_init(TmGallery *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    tm_widget_wrap_children(self->shelf_bar);
    tm_widget_wrap_children(self->starts);
    add_shelves(self);
    tm_widget_wrap_children(GTK_WIDGET(self->recent));
    list_recent(self);
    g_signal_connect_object(gtk_recent_manager_get_default(), "changed", G_CALLBACK(list_recent), self,
                            G_CONNECT_SWAPPED);
}
