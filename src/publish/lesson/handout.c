#include "art/board/box.h"
#include "publish/lesson/cards.h"

#include <glib/gi18n-lib.h>

TmHandout *tm_handout_new(TmHandoutFormat format)
{
    TmHandout *handout = g_new0(TmHandout, 1);
    handout->format = format;
    handout->chapters = g_ptr_array_new_with_free_func((GDestroyNotify)tm_chapter_free);
    return handout;
}

void tm_handout_free(TmHandout *handout)
{
    g_ptr_array_unref(handout->chapters);
    g_free(handout->title);
    g_free(handout->note);
    g_free(handout);
}

static guint count_steps(const TmHandout *handout)
{
    guint count = 0;
    for (guint i = 0; i < handout->chapters->len; i++)
        count += ((const TmChapter *)handout->chapters->pdata[i])->cards->len;
    return count;
}

static void measure_board(const TmStep *step, const TmGame *game, gpointer data)
{
    TmBox *board = data;
    if (step != step->line->last)
        return;
    g_autoptr(TmPosition) position = tm_game_position(game);
    for (guint i = 0; i < position->tiles->len; i++)
        *board = tm_box_union(*board, tm_box_of_cell(g_array_index(position->tiles, TmLaidTile, i).cell));
}

static gboolean is_board_too_large(TmTimeline *timeline)
{
    TmBox board = TM_BOX_EMPTY;
    tm_timeline_visit(timeline, measure_board, &board);
    return fmax(tm_box_width(board), tm_box_height(board)) > TM_HANDOUT_MAX_BOARD_SIDE;
}

static gboolean check_chapter(const TmHandout *handout, const TmChapter *chapter, TmTimeline *timeline,
                              GError **error)
{
    if (!tm_timeline_is_playable(timeline))
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                    _("“%s” cannot be played. Fix its problems first."), chapter->title);
    else if (count_steps(handout) + tm_timeline_n_steps(timeline) > TM_HANDOUT_MAX_STEPS)
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                    _("With “%1$s”, the handout would pass the limit of %2$d steps."), chapter->title,
                    TM_HANDOUT_MAX_STEPS);
    else if (is_board_too_large(timeline))
        g_set_error(
            error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
            _("The board of “%1$s” is more than %2$d tiles across, which is too large for a handout."),
            chapter->title, TM_HANDOUT_MAX_BOARD_SIDE);
    else
        return TRUE;
    return FALSE;
}

gboolean tm_handout_add_scenario(TmHandout *handout, TmScenario *scenario, GCancellable *cancellable,
                                 GError **error)
{
    g_autoptr(TmTimeline) timeline = tm_timeline_new(scenario);
    TmChapter *chapter = tm_chapter_new(scenario);
    if (!check_chapter(handout, chapter, timeline, error)) {
        tm_chapter_free(chapter);
        return FALSE;
    }
    g_ptr_array_add(handout->chapters, chapter);
    if (!scenario->puzzle.given)
        tm_chapter_fill_lesson(chapter, timeline);
    else if (!tm_chapter_fill_puzzle(chapter, timeline, handout->format, cancellable, error))
        return FALSE;
    return !g_cancellable_set_error_if_cancelled(cancellable, error);
}

gboolean tm_handout_add_course(TmHandout *handout, const TmCourse *course, GCancellable *cancellable,
                               GError **error)
{
    if (course->lessons->len == 0) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _("This course has no lessons."));
        return FALSE;
    }
    if (handout->n_courses++ == 0) {
        handout->title = g_strdup(course->title);
        handout->note = g_strdup(course->note);
    }
    for (guint i = 0; i < course->lessons->len; i++) {
        const TmLesson *lesson = tm_course_lesson(course, i);
        if (!lesson->scenario)
            g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _("The lesson “%s” cannot be read."),
                        tm_lesson_name(lesson));
        if (!lesson->scenario || !tm_handout_add_scenario(handout, lesson->scenario, cancellable, error))
            return FALSE;
    }
    return TRUE;
}

gboolean tm_handout_add_opened(TmHandout *handout, const TmOpened *opened, GCancellable *cancellable,
                               GError **error)
{
    if (opened->course)
        return tm_handout_add_course(handout, opened->course, cancellable, error);
    if (opened->scenario)
        return tm_handout_add_scenario(handout, opened->scenario, cancellable, error);
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                        _("This is a tile set. A handout is made from scenarios, courses and puzzles."));
    return FALSE;
}

const char *tm_handout_title(const TmHandout *handout)
{
    guint n_puzzles = 0;
    if (handout->n_courses == 1 && handout->title && *handout->title)
        return handout->title;
    if (handout->chapters->len == 1)
        return ((const TmChapter *)handout->chapters->pdata[0])->title;
    for (guint i = 0; i < handout->chapters->len; i++)
        n_puzzles += ((const TmChapter *)handout->chapters->pdata[i])->scenario->puzzle.given;
    return n_puzzles == handout->chapters->len ? _("Puzzles") : _("Lessons");
}

const char *tm_handout_note(const TmHandout *handout)
{
    return handout->n_courses == 1 ? handout->note : NULL;
}
