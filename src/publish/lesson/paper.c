/* A handout as pages. */
#include "publish/lesson/export.h"
#include "publish/print/flow.h"

#include <glib/gi18n-lib.h>

/* Unlike a new paragraph, it keeps what follows beside the picture. */
#define NEW_LINE "\u2028\u2028"
#define WRITING_LINE "______________________"

typedef struct {
    TmFlow *flow;
    guint question;               /* The number of the last one that was set */
    const char *heading, *scores; /* As last stated */
} Writer;

typedef void (*ChapterWriter)(Writer *writer, const TmChapter *chapter);

static void add_paragraph(GString *text, const char *paragraph)
{
    if (paragraph && *paragraph)
        g_string_append_printf(text, "%s%s", text->len > 0 ? NEW_LINE : "", paragraph);
}

/* As one paragraph, which stays beside the picture. */
static char *join_lines(const char *text)
{
    GString *joined = g_string_new(text);
    g_string_replace(joined, "\n", "\u2028", 0);
    return g_string_free(joined, FALSE);
}

static void write_card(Writer *writer, const TmCard *card, const char *title, const char *last_words)
{
    g_autoptr(GString) text = g_string_new(NULL);
    if (!card->previous)
        add_paragraph(text, card->notes);
    g_autofree char *words = card->question ? join_lines(card->text) : g_strdup(card->text);
    add_paragraph(text, words);
    if (card->previous)
        add_paragraph(text, card->notes);
    if (card->question || g_strcmp0(writer->scores, card->scores) != 0) {
        g_autofree char *scores = g_strdup_printf(_("Scores: %s"), card->scores);
        add_paragraph(text, scores);
    }
    add_paragraph(text, last_words);
    writer->scores = card->scores;
    tm_flow_add_scene(writer->flow, tm_scene_copy(card->scene), title, text->str);
}

/* Variations come in the order of the file, so say where the main line takes up again. */
static void write_line_name(const Writer *writer, const TmCard *card)
{
    if (card->line_name)
        tm_flow_add_text(writer->flow, TM_FLOW_SUBHEADING, card->line_name);
    else if (card->previous && card->previous->index + 1 != card->index)
        tm_flow_add_text(writer->flow, TM_FLOW_SUBHEADING, _("Back from the variation"));
}

static void write_step(Writer *writer, const TmCard *card)
{
    write_line_name(writer, card);
    if (card->routine)
        return;
    if (card->previous && g_strcmp0(writer->heading, card->heading) != 0)
        tm_flow_add_text(writer->flow, TM_FLOW_SUBHEADING, card->heading);
    writer->heading = card->heading;
    write_card(writer, card, card->title, NULL);
}

static void write_question(Writer *writer, const TmCard *card)
{
    g_autofree char *title = g_strdup_printf(_("Question %u"), ++writer->question);
    g_autofree char *blank = g_strdup_printf(_("Your answer: %s"), WRITING_LINE);
    if (card->line_name)
        write_line_name(writer, card);
    write_card(writer, card, title,
               card->question->kind == TM_ANSWER_NUMBER ? blank : _("Mark your answer on the picture."));
}

static void write_coming(const Writer *writer, const TmChapter *chapter)
{
    tm_flow_add_text(writer->flow, TM_FLOW_SUBHEADING, chapter->coming_title);
    for (guint i = 0; i < chapter->coming->len; i++) {
        const TmComingTile *coming = &g_array_index(chapter->coming, TmComingTile, i);
        tm_flow_add_piece(writer->flow, &(TmPrintPiece){.tile = coming->tile}, coming->label);
    }
}

static void write_front(Writer *writer, const TmChapter *chapter)
{
    guint before = writer->question;
    for (guint i = 0; i < chapter->cards->len; i++) {
        const TmCard *card = chapter->cards->pdata[i];
        if (card->question)
            write_question(writer, card);
        else if (writer->question == before)
            write_step(writer, card);
        if (i == 0)
            write_coming(writer, chapter);
    }
}

static void write_hints(Writer *writer, const TmChapter *chapter)
{
    for (guint i = 0; i < chapter->cards->len; i++) {
        const TmHandoutQuestion *question = ((const TmCard *)chapter->cards->pdata[i])->question;
        g_autofree char *hint =
            question ? g_strdup_printf(_("Question %1$u: %2$s"), ++writer->question, question->hint) : NULL;
        tm_flow_add_text(writer->flow, TM_FLOW_BODY, hint);
    }
}

static void write_answers(Writer *writer, const TmChapter *chapter)
{
    guint before = writer->question;
    for (guint i = 0; i < chapter->cards->len; i++) {
        const TmCard *card = chapter->cards->pdata[i];
        if (card->question) {
            const TmQuizReply *solution = card->question->solution;
            g_autofree char *title =
                g_strdup_printf(_("Answer %1$u · %2$s"), ++writer->question, chapter->title);
            tm_flow_add_text(writer->flow, TM_FLOW_HEADING, title);
            g_autoptr(GString) text = g_string_new(solution->text);
            g_string_replace(text, "\n", NEW_LINE, 1);
            tm_flow_add_scene(writer->flow, tm_scene_copy(solution->scene), _("Solution"), text->str);
            writer->scores = card->scores;
        } else if (writer->question > before) {
            write_step(writer, card);
        }
    }
}

static void write_back(Writer *writer, const TmHandout *handout, TmFlowStyle style, const char *title,
                       ChapterWriter write)
{
    writer->question = 0;
    tm_flow_add_text(writer->flow, style, title);
    for (guint i = 0; i < handout->chapters->len; i++)
        write(writer, handout->chapters->pdata[i]);
}

TmPages *tm_handout_lay_out(const TmHandout *handout, TmPaper paper)
{
    /* Pages take their label from a set. */
    g_autoptr(TmTileSet) label = tm_tile_set_new("handout", tm_handout_title(handout));
    Writer writer = {tm_flow_new(label, paper), 0, NULL, NULL};
    tm_flow_add_text(writer.flow, TM_FLOW_TITLE, label->name);
    tm_flow_add_text(writer.flow, TM_FLOW_BODY, tm_handout_note(handout));
    g_autofree char *name = g_strdup_printf(_("Name: %s"), WRITING_LINE);
    tm_flow_add_text(writer.flow, TM_FLOW_BODY, name);
    for (guint i = 0; i < handout->chapters->len; i++) {
        const TmChapter *chapter = handout->chapters->pdata[i];
        g_autofree char *heading = g_strdup_printf("%u. %s", i + 1, chapter->title);
        if (handout->chapters->len > 1)
            tm_flow_add_text(writer.flow, TM_FLOW_HEADING, heading);
        writer.heading = writer.scores = NULL;
        write_front(&writer, chapter);
    }
    if (writer.question > 0) {
        write_back(&writer, handout, TM_FLOW_HEADING, _("Hints"), write_hints);
        tm_flow_break_page(writer.flow);
        write_back(&writer, handout, TM_FLOW_TITLE, _("Answers"), write_answers);
    }
    return tm_flow_pages(writer.flow);
}
