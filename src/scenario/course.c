#include "scenario/course.h"

static void clear_lesson(gpointer data)
{
    TmLesson *lesson = data;
    g_free(lesson->id);
    g_free(lesson->file);
    g_clear_pointer(&lesson->scenario, tm_scenario_unref);
}

TmCourse *tm_course_new(void)
{
    TmCourse *course = g_new0(TmCourse, 1);
    course->lessons = g_array_new(FALSE, FALSE, sizeof(TmLesson));
    g_array_set_clear_func(course->lessons, clear_lesson);
    return course;
}

void tm_course_free(TmCourse *course)
{
    g_array_unref(course->lessons);
    g_free(course->file);
    g_free(course->title);
    g_free(course->note);
    g_free(course);
}
