/* A course: scenarios in the order in which they are taught. */
#pragma once

#include "scenario/scenario.h"

typedef struct {
    char *id;             /* Of a built-in scenario; or else */
    char *file;           /* its path, from where the course was opened */
    TmScenario *scenario; /* A reference. NULL if it could not be read, and it may be flawed */
    int line;
} TmLesson;

typedef struct {
    char *file;      /* The name that problems carry; may be NULL */
    char *title;     /* May be NULL */
    char *note;      /* May be NULL */
    GArray *lessons; /* Of TmLesson */
} TmCourse;

TmCourse *tm_course_new(void);
void tm_course_free(TmCourse *course);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmCourse, tm_course_free)

static inline const TmLesson *tm_course_lesson(const TmCourse *course, guint index)
{
    return &g_array_index(course->lessons, TmLesson, index);
}

/* Its id or its path: the name to open it by. */
static inline const char *tm_lesson_name(const TmLesson *lesson)
{
    return lesson->id ? lesson->id : lesson->file;
}
