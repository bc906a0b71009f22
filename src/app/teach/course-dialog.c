#include "app/teach/course-dialog.h"

#include <glib/gi18n-lib.h>

#include "app/application.h"
#include "app/teach/progress.h"
#include "app/widgets/helpers.h"
#include "formats/course/write.h"
#include "formats/open.h"

struct _TmCourseDialog {
    AdwWindow parent_instance;

    GtkWidget *save_button;
    GtkEditable *course_title;
    GtkEditable *note;
    GtkListBox *lessons;
    GtkLabel *trouble;

    TmCourse *course;
    GtkFileChooserNative *chooser;
};

G_DEFINE_FINAL_TYPE(TmCourseDialog, tm_course_dialog, ADW_TYPE_WINDOW)

static void list_lessons(TmCourseDialog *self);

/* Moves the lesson by `by` places, or removes it for 0. */
static void move_lesson(GtkWidget *widget, const char *action, GVariant *parameter)
{
    TmCourseDialog *self = TM_COURSE_DIALOG(widget);
    TmLesson *lessons = (TmLesson *)self->course->lessons->data;
    int index = 0, by = 0;
    g_variant_get(parameter, "(ii)", &index, &by);
    int to = CLAMP(index + by, 0, (int)self->course->lessons->len - 1);
    TmLesson moved = lessons[index];
    lessons[index] = lessons[to];
    lessons[to] = moved;
    if (by == 0)
        g_array_remove_index(self->course->lessons, (guint)index);
    list_lessons(self);
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->lessons, to);
    if (row)
        gtk_widget_grab_focus(GTK_WIDGET(row));
}

static void add_button(AdwActionRow *row, const char *icon, const char *words, int index, int by)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "name", icon, "has-frame", FALSE,
                                     "valign", GTK_ALIGN_CENTER, "action-target",
                                     g_variant_new("(ii)", index, by), "action-name", "course.move", NULL);
    tm_widget_describe(button, words);
    adw_action_row_add_suffix(row, button);
}

static void list_lessons(TmCourseDialog *self)
{
    for (GtkListBoxRow *old = NULL; (old = gtk_list_box_get_row_at_index(self->lessons, 0));)
        gtk_list_box_remove(self->lessons, GTK_WIDGET(old));
    for (int i = 0; i < (int)self->course->lessons->len; i++) {
        g_autofree char *title = tm_lesson_title(tm_course_lesson(self->course, (guint)i));
        g_autofree char *markup = g_markup_printf_escaped("%d. %s", i + 1, title);
        AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", markup, NULL);
        add_button(row, "go-up-symbolic", _("Move Up"), i, -1);
        add_button(row, "go-down-symbolic", _("Move Down"), i, 1);
        add_button(row, "list-remove-symbolic", _("Remove from the Course"), i, 0);
        gtk_list_box_append(self->lessons, GTK_WIDGET(row));
    }
    gtk_widget_set_sensitive(self->save_button, self->course->lessons->len > 0);
}

void tm_course_dialog_add(TmCourseDialog *self, const char *path)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autofree char *name = g_filename_display_basename(path);
    if (self->course->lessons->len >= TM_MAX_LESSONS) {
        tm_label_printf(self->trouble, _("“%s” cannot be added. The course is full."), name);
        return;
    }
    g_autofree char *text = tm_file_load_text(path, problems);
    TmScenario *scenario = text ? tm_open_scenario_text(text, path, NULL, problems) : NULL;
    if (!scenario) {
        tm_label_printf(self->trouble, _("“%1$s” cannot be added. %2$s"), name,
                        tm_problems_get(problems, 0)->message);
        return;
    }
    g_array_append_vals(self->course->lessons, &(TmLesson){.file = g_strdup(path), .scenario = scenario}, 1);
    list_lessons(self);
}

static gboolean is_lesson(TmCourseDialog *self, const char *path)
{
    for (guint i = 0; i < self->course->lessons->len; i++)
        if (g_strcmp0(tm_course_lesson(self->course, i)->file, path) == 0)
            return TRUE;
    return FALSE;
}

void tm_course_dialog_save(TmCourseDialog *self, const char *path)
{
    if (is_lesson(self, path)) {
        tm_label_show(self->trouble,
                      _("That file is one of the lessons. Give the course a name of its own."));
        return;
    }
    g_autoptr(GError) error = NULL;
    g_free(self->course->title);
    g_free(self->course->note);
    self->course->title = g_strdup(gtk_editable_get_text(self->course_title));
    self->course->note = g_strdup(gtk_editable_get_text(self->note));
    g_autofree char *text = tm_course_write(self->course, path);
    if (!tm_file_save_xml(path, text, &error)) {
        tm_label_printf(self->trouble, _("The course cannot be saved. %s"), error->message);
        return;
    }
    GtkWindow *parent = gtk_window_get_transient_for(GTK_WINDOW(self));
    g_autoptr(GVariant) target = g_variant_ref_sink(g_variant_new_bytestring(path));
    gtk_window_destroy(GTK_WINDOW(self));
    gtk_widget_activate_action_variant(GTK_WIDGET(parent), "win.open-path", target);
}

static void on_chosen(TmCourseDialog *self, int response, GtkFileChooser *chooser)
{
    g_autoptr(GListModel) files = gtk_file_chooser_get_files(chooser);
    gboolean saving = gtk_file_chooser_get_action(chooser) == GTK_FILE_CHOOSER_ACTION_SAVE;
    tm_label_show(self->trouble, NULL);
    for (guint i = 0; response == GTK_RESPONSE_ACCEPT && i < g_list_model_get_n_items(files); i++) {
        g_autoptr(GFile) file = g_list_model_get_item(files, i);
        if (!g_file_peek_path(file))
            tm_label_show(self->trouble, _("Choose a place on this computer."));
        else if (saving)
            tm_course_dialog_save(self, g_file_peek_path(file));
        else
            tm_course_dialog_add(self, g_file_peek_path(file));
    }
}

static GtkFileChooser *prepare_chooser(TmCourseDialog *self, const char *title, GtkFileChooserAction action)
{
    g_clear_object(&self->chooser);
    self->chooser = gtk_file_chooser_native_new(title, GTK_WINDOW(self), action, NULL, NULL);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(self->chooser), TRUE);
    g_signal_connect_object(self->chooser, "response", G_CALLBACK(on_chosen), self, G_CONNECT_SWAPPED);
    return GTK_FILE_CHOOSER(self->chooser);
}

static void on_add_clicked(TmCourseDialog *self)
{
    gtk_file_chooser_set_select_multiple(
        prepare_chooser(self, _("Add Scenarios"), GTK_FILE_CHOOSER_ACTION_OPEN), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(self->chooser));
}

static void on_save_clicked(TmCourseDialog *self)
{
    if (self->course->file) {
        tm_course_dialog_save(self, self->course->file);
        return;
    }
    gtk_file_chooser_set_current_name(
        prepare_chooser(self, _("Save the Course"), GTK_FILE_CHOOSER_ACTION_SAVE), _("course.xml"));
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(self->chooser));
}

/* A built-in course is saved as a copy. */
static void start_from(TmCourseDialog *self, const TmCourse *course)
{
    for (guint i = 0; i < course->lessons->len; i++) {
        const TmLesson *lesson = tm_course_lesson(course, i);
        TmLesson copy = {g_strdup(lesson->id), g_strdup(lesson->file),
                         lesson->scenario ? tm_scenario_ref(lesson->scenario) : NULL, 0};
        g_array_append_val(self->course->lessons, copy);
    }
    gtk_editable_set_text(self->course_title, course->title ? course->title : "");
    gtk_editable_set_text(self->note, course->note ? course->note : "");
    if (!g_path_is_absolute(course->file))
        return;
    self->course->file = g_strdup(course->file);
    gtk_window_set_title(GTK_WINDOW(self), _("Edit the Course"));
    gtk_button_set_label(GTK_BUTTON(self->save_button), _("_Save"));
}

TmCourseDialog *tm_course_dialog_show(GtkWindow *parent, const TmCourse *course)
{
    TmCourseDialog *self = g_object_new(TM_TYPE_COURSE_DIALOG, "transient-for", parent, NULL);
    if (course)
        start_from(self, course);
    list_lessons(self);
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->course_title));
    return self;
}

static void tm_course_dialog_dispose(GObject *object)
{
    g_clear_object(&TM_COURSE_DIALOG(object)->chooser);
    g_clear_pointer(&TM_COURSE_DIALOG(object)->course, tm_course_free);
    G_OBJECT_CLASS(tm_course_dialog_parent_class)->dispose(object);
}

static void tm_course_dialog_class_init(TmCourseDialogClass *class)
{
    G_OBJECT_CLASS(class)->dispose = tm_course_dialog_dispose;

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, TM_RESOURCE("teach/course-dialog.ui"));
    gtk_widget_class_bind_template_child(widget_class, TmCourseDialog, save_button);
    gtk_widget_class_bind_template_child(widget_class, TmCourseDialog, course_title);
    gtk_widget_class_bind_template_child(widget_class, TmCourseDialog, note);
    gtk_widget_class_bind_template_child(widget_class, TmCourseDialog, lessons);
    gtk_widget_class_bind_template_child(widget_class, TmCourseDialog, trouble);
    gtk_widget_class_bind_template_callback(widget_class, on_save_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_add_clicked);
    gtk_widget_class_install_action(widget_class, "course.move", "(ii)", move_lesson);
}

static void tm_course_dialog_init(TmCourseDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->course = tm_course_new();
}
