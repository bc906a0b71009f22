#include "publish/lesson/cards.h"

#include "art/board/figure.h"
#include "explain/step.h"

#include <glib/gi18n-lib.h>

static void free_pick(gpointer data)
{
    TmHandoutPick *pick = data;
    g_free(pick->title);
    g_array_unref(pick->spots);
    g_free(pick->mode);
    g_free(pick->prompt);
    g_clear_pointer(&pick->preview, tm_scene_free);
    g_clear_pointer(&pick->reply, tm_quiz_reply_free);
    g_free(pick);
}

TmHandoutPick *tm_picks_add(GPtrArray *picks)
{
    TmHandoutPick *pick = g_new0(TmHandoutPick, 1);
    pick->spots = g_array_new(FALSE, FALSE, sizeof(TmSpot));
    pick->from = TM_NOWHERE;
    g_ptr_array_add(picks, pick);
    return pick;
}

void tm_pick_set_places(TmHandoutPick *pick, const TmGame *game, const TmAction *action)
{
    TmSpot to = action->target.spot;
    if (!tm_spot_is_nowhere(to))
        pick->from = action->source.spot;
    if (pick->spots->len == 0)
        g_array_append_vals(pick->spots, tm_spot_is_nowhere(to) ? &action->source.spot : &to, 1);
    if (action->verb == &tm_verb_place)
        pick->tile = (TmLaidTile){
            .tile = tm_game_tile_in_hand(game), .cell = to.cell, .rotation = (TmRotation)action->value};
}

static TmStanding standing_in(const TmChapter *chapter, const TmGame *game)
{
    TmCast cast = tm_cast_of_scenario(chapter->scenario);
    return tm_standing_of(game, &cast, chapter->scenario->seats->len);
}

TmMoment *tm_chapter_add_moment(TmChapter *chapter, const TmGame *game)
{
    TmMoment *moment = g_new0(TmMoment, 1);
    moment->standing = standing_in(chapter, game);
    moment->pile_size = tm_game_pile_size(game);
    moment->picks = g_ptr_array_new_with_free_func(free_pick);
    g_ptr_array_add(chapter->moments, moment);
    return moment;
}

static void free_moment(gpointer data)
{
    TmMoment *moment = data;
    tm_scene_free(moment->scene);
    g_free(moment->text);
    g_free(moment->verdict);
    g_ptr_array_unref(moment->picks);
    g_free(moment);
}

TmHandoutQuestion *tm_card_add_question(TmCard *card, TmAnswerKind kind)
{
    card->question = g_new0(TmHandoutQuestion, 1);
    card->question->kind = kind;
    card->question->picks = g_ptr_array_new_with_free_func(free_pick);
    card->question->shortfalls = g_ptr_array_new_with_free_func(g_free);
    return card->question;
}

static void free_question(TmHandoutQuestion *question)
{
    g_free(question->hint);
    tm_quiz_reply_free(question->solution);
    g_ptr_array_unref(question->picks);
    g_ptr_array_unref(question->shortfalls);
    g_clear_pointer(&question->too_low, tm_quiz_reply_free);
    g_clear_pointer(&question->too_high, tm_quiz_reply_free);
    g_free(question);
}

static char *describe_scores(const TmScenario *scenario, const TmGame *game)
{
    GString *scores = g_string_new(NULL);
    for (TmPlayer player = 0; player < scenario->seats->len; player++) {
        const TmSeat *seat = tm_scenario_seat(scenario, player);
        const char *color = tm_color_title(seat->color);
        g_string_append_printf(scores, "%s%s\u00A0", player > 0 ? "\u00A0· " : "",
                               tm_figure_emblem(seat->color));
        if (seat->name && *seat->name)
            g_string_append_printf(scores, "%s\u00A0(%s)\u00A0%d", seat->name, color,
                                   tm_game_score(game, player));
        else
            g_string_append_printf(scores, "%s\u00A0%d", color, tm_game_score(game, player));
    }
    return g_string_free(scores, FALSE);
}

TmCard *tm_chapter_add_card(TmChapter *chapter, const TmCard *previous, const TmGame *game)
{
    TmCard *card = g_new0(TmCard, 1);
    card->index = chapter->cards->len;
    card->previous = previous;
    card->line_start = previous ? previous->line_start : NULL;
    card->scores = describe_scores(chapter->scenario, game);
    card->standing = standing_in(chapter, game);
    card->weight = TM_CARD_PLAIN;
    g_ptr_array_add(chapter->cards, card);
    return card;
}

void tm_card_begin_line(TmCard *card, char *name)
{
    card->line_name = name;
    card->line_start = card;
}

static gboolean has_mark(const TmScene *scene, const TmMark *mark)
{
    for (guint i = 0; i < scene->marks->len; i++) {
        const TmMark *other = &g_array_index(scene->marks, TmMark, i);
        gboolean same = other->kind == mark->kind && other->spots->len == mark->spots->len;
        for (guint k = 0; same && k < mark->spots->len; k++)
            same =
                tm_spot_equal(g_array_index(other->spots, TmSpot, k), g_array_index(mark->spots, TmSpot, k));
        if (same)
            return TRUE;
    }
    return FALSE;
}

/* Whether the mark tells how a piece came to be where it is; or after the step shown, where one has left. */
static gboolean is_trace(const TmMark *mark, gboolean is_later)
{
    return mark->kind == TM_MARK_ARROW || mark->kind == TM_MARK_TOKEN_ARROW || mark->kind == TM_MARK_ROUTE ||
           mark->kind == TM_MARK_REMOVED_FIGURE || (is_later && mark->kind == TM_MARK_GHOST_FIGURE);
}

TmScene *tm_chapter_draw_run(const TmChapter *chapter, const TmCard *first, const TmCard *last,
                             const TmCard *shown, const TmScene *marked)
{
    TmScene *scene = tm_scene_copy(last->scene);
    g_array_set_size(scene->marks, 0);
    for (guint i = 0; i < marked->marks->len; i++)
        tm_scene_copy_mark(scene, &g_array_index(marked->marks, TmMark, i));
    for (guint index = first->index; index <= last->index; index++) {
        const TmCard *card = chapter->cards->pdata[index];
        for (guint i = 0; i < card->scene->marks->len; i++) {
            const TmMark *mark = &g_array_index(card->scene->marks, TmMark, i);
            if (is_trace(mark, index > shown->index) && !mark->drawn && !has_mark(scene, mark))
                tm_scene_copy_mark(scene, mark);
        }
    }
    scene->veiled = marked->veiled && scene->marks->len == marked->marks->len;
    return scene;
}

static void free_card(gpointer data)
{
    TmCard *card = data;
    g_free(card->heading);
    g_free(card->title);
    g_free(card->text);
    g_free(card->summary);
    g_free(card->details);
    g_free(card->notes);
    g_free(card->scores);
    g_free(card->holdings);
    g_free(card->line_name);
    tm_scene_free(card->scene);
    g_clear_pointer(&card->question, free_question);
    g_free(card);
}

TmChapter *tm_chapter_new(TmScenario *scenario)
{
    TmChapter *chapter = g_new0(TmChapter, 1);
    chapter->scenario = tm_scenario_ref(scenario);
    if (scenario->title && *scenario->title)
        chapter->title = g_strdup(scenario->title);
    else
        chapter->title = scenario->file ? g_filename_display_basename(scenario->file) : g_strdup(_("Lesson"));
    chapter->cards = g_ptr_array_new_with_free_func(free_card);
    chapter->moments = g_ptr_array_new_with_free_func(free_moment);
    return chapter;
}

void tm_chapter_free(TmChapter *chapter)
{
    g_ptr_array_unref(chapter->cards);
    g_ptr_array_unref(chapter->moments);
    g_free(chapter->title);
    tm_scenario_unref(chapter->scenario);
    g_free(chapter);
}
