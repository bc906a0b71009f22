#include "app/teach/course-card.h"

#include <glib/gi18n-lib.h>

#include "app/class.h"
#include "app/teach/progress.h"
#include "app/teach/thumbnail.h"
#include "app/widgets/helpers.h"

struct _TmCourseCard {
    AdwBin parent_instance;

    TmThumbnail *thumbnail;
    GtkLabel *course_title;
    GtkLabel *summary;
    GtkProgressBar *bar;
    GtkLabel *progress;
    GtkButton *start_button;
    GtkMenuButton *lessons_button;

    char *name;
    TmCourse *course;
};

G_DEFINE_FINAL_TYPE(TmCourseCard, tm_course_card, ADW_TYPE_BIN)

static void show_start_button(TmCourseCard *self, guint finished)
{
    gboolean all = finished == self->course->lessons->len;
    const char *begun = all ? _("Start Again") : _("Continue");
    g_autofree char *words = g_strdup_printf(_("%1$s: %2$s"), finished ? begun : _("Start"),
                                             gtk_label_get_text(self->course_title));
    gtk_button_set_label(self->start_button, finished ? begun : _("Start"));
    tm_widget_describe(self->start_button, words);
    tm_widget_set_style(self->start_button, "suggested-action", finished > 0 && !all);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(self->start_button), "(^ayu)", self->name,
                                     tm_progress_next(self->name, self->course));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->start_button), "lab.open-lesson");
}

static void show_progress(TmCourseCard *self)
{
    guint count = self->course->lessons->len;
    guint finished = tm_progress_count(self->name, self->course);
    gtk_progress_bar_set_fraction(self->bar, (double)finished / count);
    tm_label_printf(
        self->progress,
        g_dngettext(GETTEXT_PACKAGE, "%1$u of %2$u lesson finished", "%1$u of %2$u lessons finished", count),
        finished, count);
    show_start_button(self, finished);
}

static void fill_menu(GtkMenuButton *button, gpointer data)
{
    TmCourseCard *self = data;
    g_autoptr(GMenuModel) menu = tm_progress_menu(self->name, self->course);
    gtk_menu_button_set_menu_model(button, menu);
}

GtkWidget *tm_course_card_new(const char *name)
{
    TmCourse *course = tm_progress_open_course(name, NULL);
    if (!course)
        return NULL;
    g_autofree char *widget_name = g_filename_display_basename(name);
    TmCourseCard *self = g_object_new(TM_TYPE_COURSE_CARD, "name", widget_name, NULL);
    g_autofree char *title = tm_course_title(course);
    g_autofree char *summary =
        course->note ? g_strndup(course->note, strcspn(course->note, "\n")) : g_strdup("");
    self->name = g_strdup(name);
    self->course = course;
    tm_label_show(self->course_title, title);
    tm_label_show(self->summary, summary);
    if (tm_course_lesson(course, 0)->scenario)
        tm_thumbnail_set_scenario(self->thumbnail, tm_course_lesson(course, 0)->scenario);
    gtk_menu_button_set_create_popup_func(self->lessons_button, fill_menu, self, NULL);
    return GTK_WIDGET(self);
}

static void tm_course_card_finalize(GObject *object)
{
    g_free(TM_COURSE_CARD(object)->name);
    tm_course_free(TM_COURSE_CARD(object)->course);
    G_OBJECT_CLASS(tm_course_card_parent_class)->finalize(object);
}

static void tm_course_card_class_init(TmCourseCardClass *class)
{
    G_OBJECT_CLASS(class)->finalize = tm_course_card_finalize;
    TM_TEMPLATE_TYPES(TM_TYPE_THUMBNAIL);
    TM_TEMPLATE(class, TmCourseCard, "teach/course-card.ui", thumbnail, course_title, summary, bar, progress,
                start_button, lessons_button);
    TM_HANDLERS(class, show_progress);
}

static void tm_course_card_init(TmCourseCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
