#include "app/teach/course-dialog.h"

#include <glib/gi18n-lib.h>

#include "app/class.h"
#include "app/document/chooser.h"
#include "app/document/dialogs.h"
#include "app/teach/lesson-chooser.h"
#include "app/teach/progress.h"
#include "app/widgets/helpers.h"
#include "formats/course/builtin.h"
#include "formats/open.h"
#include "formats/xml/edit.h"
#include "formats/xml/read.h"
#include "formats/xml/tag.h"

#define NEW_COURSE "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<course format=\"1\"/>\n"

struct _TmCourseDialog {
    AdwWindow parent_instance;

    GtkWidget *save_button, *form;
    GtkEditable *course_title;
    GtkEditable *note;
    GtkListBox *lessons;
    GtkLabel *trouble;

    TmDocument *document;
    TmXmlDocument *xml; /* NULL while the text cannot be read */
    gboolean typing, showing;
};

G_DEFINE_FINAL_TYPE(TmCourseDialog, tm_course_dialog, ADW_TYPE_WINDOW)

static void commit(TmCourseDialog *self, TmXmlEdit *edit)
{
    g_autofree char *text = tm_xml_edit_apply(edit);
    tm_xml_edit_free(edit);
    tm_document_edit(self->document, text);
}

static void on_title_typed(TmCourseDialog *self)
{
    if (self->showing)
        return;
    const char *title = gtk_editable_get_text(self->course_title);
    TmXmlEdit *edit = tm_xml_edit_new(self->xml);
    tm_xml_edit_set(edit, self->xml->root, "title", title);
    self->typing = TRUE;
    commit(self, edit);
    self->typing = FALSE;
}

/* The field shows all the notes, so they become one. */
static void on_note_typed(TmCourseDialog *self)
{
    if (self->showing)
        return;
    const char *words = gtk_editable_get_text(self->note);
    const TmXmlElement *root = self->xml->root;
    const TmXmlElement *first = *words ? tm_xml_child(root, "note", 0) : NULL;
    g_autoptr(GString) xml = g_string_new("<note>");
    tm_xml_append_escaped(xml, words, 0);
    TmXmlEdit *edit = tm_xml_edit_new(self->xml);
    TM_XML_FOREACH_CHILD (child, root)
        if (tm_xml_is(child, "note") && child != first)
            tm_xml_edit_remove(edit, child);
    if (first)
        tm_xml_edit_set_text(edit, first, words);
    else if (*words)
        tm_xml_edit_insert(edit, root, root->first_child, g_string_append(xml, "</note>")->str);
    self->typing = TRUE;
    commit(self, edit);
    self->typing = FALSE;
}

/* As the reader counts them. NULL past the end. */
static const TmXmlElement *find_lesson(TmCourseDialog *self, int index)
{
    TM_XML_FOREACH_CHILD (child, self->xml->root)
        if (tm_xml_is(child, "lesson") && !tm_xml_get(child, "file") != !tm_xml_get(child, "scenario") &&
            index-- == 0)
            return child;
    return NULL;
}

/* Moves the lesson by one place, or removes it for 0. */
static void move_lesson(GtkWidget *widget, const char *action, GVariant *parameter)
{
    TmCourseDialog *self = TM_COURSE_DIALOG(widget);
    int index = 0, by = 0;
    g_variant_get(parameter, "(ii)", &index, &by);
    if (!find_lesson(self, index + by))
        return;
    TmXmlEdit *edit = tm_xml_edit_new(self->xml);
    if (by == 0)
        tm_xml_edit_remove(edit, find_lesson(self, index));
    else
        tm_xml_edit_move(edit, find_lesson(self, index), find_lesson(self, by < 0 ? index - 1 : index + 2));
    commit(self, edit);
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->lessons, index + by);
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

static void list_lessons(TmCourseDialog *self, const TmCourse *course)
{
    for (GtkListBoxRow *old = NULL; (old = gtk_list_box_get_row_at_index(self->lessons, 0));)
        gtk_list_box_remove(self->lessons, GTK_WIDGET(old));
    for (int i = 0; i < (int)course->lessons->len; i++) {
        g_autofree char *title = tm_lesson_title(tm_course_lesson(course, (guint)i));
        g_autofree char *markup = g_markup_printf_escaped("%d. %s", i + 1, title);
        AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", markup, NULL);
        add_button(row, "go-up-symbolic", _("Move Up"), i, -1);
        add_button(row, "go-down-symbolic", _("Move Down"), i, 1);
        add_button(row, "list-remove-symbolic", _("Remove from the Course"), i, 0);
        gtk_list_box_append(self->lessons, GTK_WIDGET(row));
    }
}

static void show_document(TmCourseDialog *self)
{
    const char *text = tm_document_get_text(self->document);
    g_clear_pointer(&self->xml, tm_xml_document_free);
    self->xml = tm_xml_parse(text, NULL, NULL, NULL);
    if (self->typing)
        return;
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmCourse) course = tm_course_read_text(text, tm_document_get_path(self->document), problems);
    gtk_widget_set_sensitive(self->form, course != NULL);
    gtk_widget_set_sensitive(self->save_button, course && course->lessons->len > 0);
    tm_label_show(self->trouble, NULL);
    if (!course) {
        tm_label_printf(self->trouble, _("Line %d: %s"), tm_problems_get(problems, 0)->line,
                        tm_problems_get(problems, 0)->message);
        return;
    }
    self->showing = TRUE;
    gtk_editable_set_text(self->course_title, course->title ? course->title : "");
    gtk_editable_set_text(self->note, course->note ? course->note : "");
    self->showing = FALSE;
    list_lessons(self, course);
}

/* What was said of an earlier file stays. */
static void add_lesson(TmCourseDialog *self, const char *attribute, const char *value)
{
    if (!self->xml)
        return;
    if (find_lesson(self, TM_MAX_LESSONS - 1)) {
        g_autofree char *name = g_filename_display_basename(value);
        tm_label_printf(self->trouble, _("“%s” cannot be added. The course is full."), name);
        return;
    }
    g_autoptr(GString) xml = g_string_new(NULL);
    g_string_printf(xml, "<lesson %s=\"", attribute);
    tm_xml_append_escaped(xml, value, '"');
    g_autofree char *trouble = gtk_widget_get_visible(GTK_WIDGET(self->trouble))
                                   ? g_strdup(gtk_label_get_text(self->trouble))
                                   : NULL;
    TmXmlEdit *edit = tm_xml_edit_new(self->xml);
    tm_xml_edit_insert(edit, self->xml->root, NULL, g_string_append(xml, "\"/>")->str);
    commit(self, edit);
    tm_label_show(self->trouble, trouble);
}

void tm_course_dialog_add(TmCourseDialog *self, const char *path)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *text = tm_file_load_text(path, problems);
    g_autoptr(TmScenario) scenario = text ? tm_open_scenario_text(text, path, NULL, problems) : NULL;
    if (!scenario) {
        tm_label_printf(self->trouble, _("“%1$s” cannot be added. %2$s"), name,
                        tm_problems_get(problems, 0)->message);
        return;
    }
    const char *own = tm_document_get_path(self->document);
    g_autofree char *folder = own ? g_path_get_dirname(own) : NULL;
    g_autofree char *file = own ? tm_file_relative_path(folder, path) : g_strdup(path);
    add_lesson(self, "file", file);
}

static void add_builtin(gpointer self, const char *id)
{
    add_lesson(self, "scenario", id);
}

static void on_builtin_clicked(TmCourseDialog *self)
{
    tm_label_show(self->trouble, NULL);
    tm_choose_lessons(self, add_builtin);
}

static void on_add_clicked(TmCourseDialog *self)
{
    tm_label_show(self->trouble, NULL);
    tm_choose_path(self, (TmPathCallback)tm_course_dialog_add,
                   (TmPathRequest){_("Add Scenarios"), .several = TRUE});
}

static void on_saved(TmDocument *document, gboolean saved, gpointer self)
{
    GtkWindow *parent = gtk_window_get_transient_for(self);
    if (!saved || !parent)
        return;
    gtk_window_destroy(self);
    gtk_widget_activate_action(GTK_WIDGET(parent), "win.open-path", "^ay", tm_document_get_path(document));
}

static void on_save_clicked(TmCourseDialog *self)
{
    tm_document_ask_save(self->document, GTK_WINDOW(self), on_saved, self);
}

static void on_close_answered(TmDocument *document, gboolean dropped, gpointer self)
{
    if (dropped)
        gtk_window_destroy(self);
}

static gboolean tm_course_dialog_close_request(GtkWindow *window)
{
    tm_document_ask_close(TM_COURSE_DIALOG(window)->document, window, on_close_answered, window);
    return GDK_EVENT_STOP;
}

TmCourseDialog *tm_course_dialog_edit(GtkWindow *parent, TmDocument *document)
{
    TmCourseDialog *self = g_object_new(TM_TYPE_COURSE_DIALOG, "transient-for", parent, NULL);
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "changed", G_CALLBACK(show_document), self, G_CONNECT_SWAPPED);
    show_document(self);
    if (tm_document_get_path(document)) {
        gtk_window_set_title(GTK_WINDOW(self), _("Edit the Course"));
        gtk_button_set_label(GTK_BUTTON(self->save_button), _("_Save"));
    }
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->course_title));
    return self;
}

TmDocument *tm_course_dialog_get_document(TmCourseDialog *self)
{
    return self->document;
}

/* A built-in course is saved as a copy. */
TmCourseDialog *tm_course_dialog_show(GtkWindow *parent, const TmCourse *course)
{
    g_autofree char *copy = course ? tm_builtin_course_text(course->file) : NULL;
    g_autoptr(TmDocument) document = course && !copy ? tm_document_open(course->file, NULL) : NULL;
    if (!document)
        document = tm_document_new(TM_FILE_COURSE, _("course.xml"), copy ? copy : NEW_COURSE);
    return tm_course_dialog_edit(parent, document);
}

static void tm_course_dialog_dispose(GObject *object)
{
    TmCourseDialog *self = TM_COURSE_DIALOG(object);
    self->showing = TRUE;
    if (self->document)
        g_signal_handlers_disconnect_by_data(self->document, self);
    g_clear_object(&self->document);
    g_clear_pointer(&self->xml, tm_xml_document_free);
    G_OBJECT_CLASS(tm_course_dialog_parent_class)->dispose(object);
}

static void tm_course_dialog_class_init(TmCourseDialogClass *class)
{
    G_OBJECT_CLASS(class)->dispose = tm_course_dialog_dispose;
    GTK_WINDOW_CLASS(class)->close_request = tm_course_dialog_close_request;

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    TM_TEMPLATE(class, TmCourseDialog, "teach/course-dialog.ui", save_button, form, course_title, note,
                lessons, trouble);
    TM_HANDLERS(class, on_save_clicked, on_add_clicked, on_builtin_clicked);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_install_action(widget_class, "course.move", "(ii)", move_lesson);
}

static void tm_course_dialog_init(TmCourseDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_swapped(self->course_title, "changed", G_CALLBACK(on_title_typed), self);
    g_signal_connect_swapped(self->note, "changed", G_CALLBACK(on_note_typed), self);
}
