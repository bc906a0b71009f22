#include "formats/course/write.h"

#include "formats/course/read.h"
#include "formats/file.h"
#include "formats/scenario/tag.h"

char *tm_course_write(const TmCourse *course, const char *path)
{
    g_autofree char *canonical = g_canonicalize_filename(path, NULL);
    g_autofree char *folder = g_path_get_dirname(canonical);
    g_autoptr(TmTag) root = tm_tag_new(NULL, "course", 0);
    tm_tag_set(root, "format", G_STRINGIFY(TM_COURSE_FORMAT));
    tm_tag_set(root, "title", course->title);
    if (course->note && *course->note)
        tm_tag_new(root, "note", 0)->text = g_strdup(course->note);
    for (guint i = 0; i < course->lessons->len; i++) {
        const TmLesson *lesson = tm_course_lesson(course, i);
        g_autofree char *file = lesson->id ? NULL : g_canonicalize_filename(lesson->file, NULL);
        TmTag *tag = tm_tag_new(root, "lesson", 0);
        tm_tag_set(tag, "scenario", lesson->id);
        tm_tag_take(tag, "file", file ? tm_file_relative_path(folder, file) : NULL);
    }
    return tm_tag_write_document(root);
}
