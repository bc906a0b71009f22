#include "formats/course/builtin.h"

#include "explain/step.h"
#include "formats/course/read.h"
#include "formats/xml/translate.h"
#include "tiles/notation.h"
#include "words/reference.h"

#include <gio/gio.h>

#define RESOURCES "/org/tilemoot/Tilemoot/courses/"

static gpointer read_order(gpointer unused)
{
    g_autoptr(GBytes) order = g_resources_lookup_data(RESOURCES "order.txt", 0, NULL);
    return tm_split_words(g_bytes_get_data(order, NULL));
}

const char *const *tm_builtin_course_ids(void)
{
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, read_order, NULL);
}

char *tm_builtin_course_text(const char *id)
{
    g_autofree char *path = g_strconcat(RESOURCES, id, ".xml", NULL);
    return tm_xml_translate_resource(path);
}

TmCourse *tm_builtin_course(const char *id)
{
    g_autofree char *text = tm_builtin_course_text(id);
    return text ? tm_course_read_text(text, id, NULL) : NULL;
}

/* The index of rules */

/* How plainly a step shows a rule. The plainest in the first course to show it is kept. */
typedef enum {
    SHOWN_IN_PASSING, /* As a term of a sum, or as why a place is refused */
    SHOWN_UNREMARKED,
    SHOWN_WITH_NOTE,
} Showing;

typedef struct {
    TmLessonStep place;
    Showing showing;
} Entry;

static void enter(GHashTable *index, const char *rule, Entry entry)
{
    const Entry *known = rule ? g_hash_table_lookup(index, rule) : NULL;
    gboolean settled =
        known && known->showing != SHOWN_IN_PASSING && known->place.course != entry.place.course;
    if (rule && !settled && (!known || known->showing < entry.showing))
        g_hash_table_insert(index, (gpointer)g_intern_string(rule), g_memdup2(&entry, sizeof entry));
}

static void enter_passing_rules(GHashTable *index, const TmEvent *event, TmLessonStep place)
{
    for (guint i = 0; i < event->facts->len; i++)
        enter(index, g_array_index(event->facts, TmFact, i).reason, (Entry){place, SHOWN_IN_PASSING});
    for (guint i = 0; i < event->awards->len; i++) {
        const TmSum *sum = &g_array_index(event->awards, TmAward, i).sum;
        for (guint term = 0; term < sum->n_terms; term++)
            enter(index, sum->terms[term].rule, (Entry){place, SHOWN_IN_PASSING});
    }
}

static void enter_lesson(GHashTable *index, const char *course, const TmLesson *lesson)
{
    g_autoptr(TmTimeline) timeline = tm_timeline_new(lesson->scenario);
    TmLessonStep place = {course, g_intern_string(lesson->id), g_intern_string(lesson->scenario->title), 0};
    for (; place.step < tm_timeline_n_steps(timeline); place.step++) {
        const TmStep *step = tm_timeline_step(timeline, place.step);
        g_autoptr(TmExplanation) explanation = tm_explain_step(timeline, step);
        Entry entry = {place, step->remarks ? SHOWN_WITH_NOTE : SHOWN_UNREMARKED};
        enter(index, explanation->rule, entry);
        if (step->event) {
            enter(index, step->event->rule, entry);
            enter_passing_rules(index, step->event, place);
        }
    }
}

static gpointer build_index(gpointer unused)
{
    GHashTable *index = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    for (const char *const *id = tm_builtin_course_ids(); *id; id++) {
        g_autoptr(TmCourse) course = tm_builtin_course(*id);
        for (guint i = 0; i < course->lessons->len; i++)
            enter_lesson(index, *id, tm_course_lesson(course, i));
    }
    return index;
}

const TmLessonStep *tm_builtin_lesson_for_rule(const char *rule)
{
    static GOnce once = G_ONCE_INIT;
    const TmRuleEntry *words = tm_reference_find_rule(rule);
    const Entry *entry = g_hash_table_lookup(g_once(&once, build_index, NULL),
                                             words && words->shown_with ? words->shown_with : rule);
    return entry ? &entry->place : NULL;
}
