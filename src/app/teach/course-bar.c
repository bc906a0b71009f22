#include "app/teach/course-bar.h"

#include <glib/gi18n-lib.h>

#include "app/class.h"
#include "app/teach/progress.h"
#include "app/widgets/helpers.h"

struct _TmCourseBar {
    AdwBin parent_instance;

    GtkWidget *tick;
    GtkLabel *place;
    GtkMenuButton *lessons_button;
    GtkButton *onward_button;

    const char *name;
    const TmCourse *course;
};

G_DEFINE_FINAL_TYPE(TmCourseBar, tm_course_bar, ADW_TYPE_BIN)

void tm_course_bar_show(TmCourseBar *self, const char *name, const TmCourse *course, guint lesson,
                        gboolean at_end, gboolean finished)
{
    guint count = course->lessons->len;
    g_autofree char *title = tm_course_title(course);
    self->name = name;
    self->course = course;
    if (finished && lesson + 1 == count && tm_progress_count(name, course) == count)
        tm_label_printf(self->place, _("You have finished “%s”"), title);
    else
        tm_label_printf(self->place,
                        finished ? _("%1$s · Lesson %2$u of %3$u finished") : _("%1$s · Lesson %2$u of %3$u"),
                        title, lesson + 1, count);
    gtk_widget_set_visible(self->tick, finished);
    gtk_button_set_label(self->onward_button,
                         lesson + 1 < count ? _("Next Lesson") : _("Back to the Courses"));
    gtk_widget_set_visible(GTK_WIDGET(self->onward_button), at_end);
}

static void fill_menu(GtkMenuButton *button, gpointer data)
{
    TmCourseBar *self = data;
    g_autoptr(GMenuModel) menu = tm_progress_menu(self->name, self->course);
    gtk_menu_button_set_menu_model(button, menu);
}

static void tm_course_bar_class_init(TmCourseBarClass *class)
{
    TM_TEMPLATE(class, TmCourseBar, "teach/course-bar.ui", tick, place, lessons_button, onward_button);
}

static void tm_course_bar_init(TmCourseBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(self->lessons_button, fill_menu, self, NULL);
}
