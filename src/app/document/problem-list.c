#include "app/document/problem-list.h"

#include "app/class.h"
#include "app/widgets/helpers.h"
#include "app/widgets/pace.h"

#include <glib/gi18n-lib.h>

/* Rows are made as they are needed and then reused, since the list is set on every keystroke. */
enum {
    ROWS_AT_A_TIME = 12,
    ROWS_IN_SIGHT = 3,
    LINES_TO_A_ROW = 12, /* A long message is wrapped several times over */
    MAX_HEIGHT = 240,
};

struct _TmProblemList {
    AdwBin parent_instance;

    TmDocument *document;
    TmProblems *problems; /* Errors first */
    guint max_rows;
    GtkLabel *summary;
    GtkListBox *list;
    GtkWidget *scroller, *more_button;
};

G_DEFINE_FINAL_TYPE(TmProblemList, tm_problem_list, ADW_TYPE_BIN)

static guint activated_signal;

static const TmProblem *problem_of_row(TmProblemList *self, GtkListBoxRow *row)
{
    return tm_problems_get(self->problems, (guint)gtk_list_box_row_get_index(row));
}

static void on_row_activated(TmProblemList *self, GtkListBoxRow *row)
{
    g_signal_emit(self, activated_signal, 0, problem_of_row(self, row));
}

static void on_fix(TmProblemList *self, GtkWidget *button)
{
    GtkWidget *row = gtk_widget_get_ancestor(button, GTK_TYPE_LIST_BOX_ROW);
    tm_document_splice(self->document, &problem_of_row(self, GTK_LIST_BOX_ROW(row))->fix);
}

static GtkWidget *add_row(TmProblemList *self)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(TM_RESOURCE("document/problem-row.ui"));
    GtkWidget *row = GTK_WIDGET(gtk_builder_get_object(builder, "row"));
    g_signal_connect_swapped(gtk_builder_get_object(builder, "fix"), "clicked", G_CALLBACK(on_fix), self);
    gtk_list_box_append(self->list, row);
    return row;
}

static char *describe_place(TmProblemList *self, const TmProblem *problem)
{
    if (!self->document || tm_document_owns_problem(self->document, problem))
        return problem->line > 0 ? g_strdup_printf(_("Line %d"), problem->line) : NULL;
    g_autofree char *name = g_filename_display_basename(problem->file);
    return problem->line > 0 ? g_strdup_printf("%s:%d", name, problem->line) : g_steal_pointer(&name);
}

static void fill_row(TmProblemList *self, GtkWidget *row, const TmProblem *problem)
{
    GtkWidget *icon = gtk_widget_get_first_child(gtk_list_box_row_get_child(GTK_LIST_BOX_ROW(row)));
    GtkWidget *message = gtk_widget_get_first_child(gtk_widget_get_next_sibling(icon));
    GtkWidget *place = gtk_widget_get_first_child(gtk_widget_get_next_sibling(message));
    GtkWidget *fix = gtk_widget_get_next_sibling(place);
    gboolean is_error = problem->severity == TM_SEVERITY_ERROR;
    g_autofree char *place_text = describe_place(self, problem);

    tm_widget_set_style(row, "severe", is_error);
    gtk_image_set_from_icon_name(GTK_IMAGE(icon), tm_severity_icon_name(problem->severity));
    gtk_accessible_update_property(GTK_ACCESSIBLE(icon), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   is_error ? _("Error") : _("Warning"), -1);
    tm_label_show(GTK_LABEL(message), problem->message);
    tm_label_show(GTK_LABEL(place), place_text ? place_text : "");
    tm_label_show(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(fix))), problem->fix_label);
    /* A narrow list cuts the words short. */
    if (g_strcmp0(gtk_widget_get_tooltip_text(fix), problem->fix_label) != 0)
        gtk_widget_set_tooltip_text(fix, problem->fix_label);
    gtk_widget_set_visible(fix, problem->fix_label && self->document &&
                                    !tm_document_is_read_only(self->document) &&
                                    tm_document_owns_problem(self->document, problem));
}

static void fill_rows(TmProblemList *self)
{
    guint length = tm_problems_length(self->problems);
    guint shown = MIN(length, self->max_rows);
    GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->list));
    for (guint i = 0; i < shown || row; i++) {
        if (!row && i >= ROWS_IN_SIGHT && !tm_pace_may_add(self, LINES_TO_A_ROW, TM_RESUME(fill_rows)))
            break;
        row = row ? row : add_row(self);
        gtk_widget_set_visible(row, i < shown);
        if (i < shown)
            fill_row(self, row, tm_problems_get(self->problems, i));
        row = gtk_widget_get_next_sibling(row);
    }
    gtk_widget_set_visible(self->scroller, length > 0);
    gtk_widget_set_visible(self->more_button, length > shown);
}

static void on_more(TmProblemList *self)
{
    self->max_rows += ROWS_AT_A_TIME;
    fill_rows(self);
}

static void summarize(TmProblemList *self, const TmProblems *problems)
{
    guint errors = tm_problems_count(problems, TM_SEVERITY_ERROR);
    guint warnings = tm_problems_count(problems, TM_SEVERITY_WARNING);
    g_autofree char *error_text =
        g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u error", "%u errors", errors), errors);
    g_autofree char *warning_text =
        g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u warning", "%u warnings", warnings), warnings);
    g_autofree char *text =
        g_strjoin(" · ", errors ? error_text : _("No errors"), warnings ? warning_text : NULL, NULL);
    gtk_label_set_text(self->summary, errors + warnings > 0 ? text : _("None"));
}

static void copy_problems(TmProblems *to, const TmProblems *from, TmSeverity severity)
{
    for (guint i = 0; from && i < tm_problems_length(from); i++) {
        const TmProblem *problem = tm_problems_get(from, i);
        TmProblem *copy =
            problem->severity != severity
                ? NULL
                : tm_problems_add(to, severity, problem->file, problem->line, "%s", problem->message);
        if (!copy)
            continue;
        copy->start = problem->start;
        copy->end = problem->end;
        tm_problem_set_tile(copy, problem->tile);
        if (problem->fix_label)
            tm_problem_set_fix(copy, problem->fix_label,
                               (TmSplice){problem->fix.start, problem->fix.end, g_strdup(problem->fix.text)});
    }
}

guint tm_problem_list_set_all(TmProblemList *self, TmDocument *document, const TmProblems *const *lists,
                              guint n_lists)
{
    if (g_set_object(&self->document, document))
        self->max_rows = ROWS_AT_A_TIME;
    tm_problems_free(self->problems);
    self->problems = tm_problems_new();
    for (guint i = 0; i < n_lists; i++)
        copy_problems(self->problems, lists[i], TM_SEVERITY_ERROR);
    for (guint i = 0; i < n_lists; i++)
        copy_problems(self->problems, lists[i], TM_SEVERITY_WARNING);
    summarize(self, self->problems);
    fill_rows(self);
    return tm_problems_length(self->problems);
}

void tm_problem_list_set(TmProblemList *self, TmDocument *document, const TmProblems *problems)
{
    tm_problem_list_set_all(self, document, &problems, 1);
}

const char *tm_severity_icon_name(TmSeverity severity)
{
    return severity == TM_SEVERITY_ERROR ? "tm-problem-error" : "tm-problem-warning";
}

static GtkSizeRequestMode get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* A scrolled window does not ask for the height that wrapped text needs at a given width. */
static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                    int *minimum_baseline, int *natural_baseline)
{
    TmProblemList *self = TM_PROBLEM_LIST(widget);
    gtk_widget_measure(adw_bin_get_child(ADW_BIN(self)), orientation, -1, minimum, natural, NULL, NULL);
    if (orientation == GTK_ORIENTATION_HORIZONTAL || !gtk_widget_get_visible(self->scroller))
        return;
    int heading = 0;
    int rows = 0;
    gtk_widget_measure(gtk_widget_get_prev_sibling(self->scroller), orientation, -1, NULL, &heading, NULL,
                       NULL);
    gtk_widget_measure(gtk_widget_get_parent(GTK_WIDGET(self->list)), orientation, for_size, NULL, &rows,
                       NULL, NULL);
    *natural = MAX(*minimum, MIN(heading + rows, MAX_HEIGHT));
}

static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
    gtk_widget_allocate(adw_bin_get_child(ADW_BIN(widget)), width, height, baseline, NULL);
}

static void tm_problem_list_finalize(GObject *object)
{
    TmProblemList *self = TM_PROBLEM_LIST(object);
    g_clear_object(&self->document);
    tm_problems_free(self->problems);
    G_OBJECT_CLASS(tm_problem_list_parent_class)->finalize(object);
}

static void tm_problem_list_class_init(TmProblemListClass *class)
{
    G_OBJECT_CLASS(class)->finalize = tm_problem_list_finalize;
    activated_signal = tm_signal_new(class, "activated", 1, G_TYPE_POINTER);

    TM_TEMPLATE(class, TmProblemList, "document/problem-list.ui", summary, list, scroller, more_button);
    TM_HANDLERS(class, on_row_activated, on_more);
}

static void tm_problem_list_init(TmProblemList *self)
{
    self->problems = tm_problems_new();
    self->max_rows = ROWS_AT_A_TIME;
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_widget_set_layout_manager(GTK_WIDGET(self),
                                  gtk_custom_layout_new(get_request_mode, measure, allocate));
}
