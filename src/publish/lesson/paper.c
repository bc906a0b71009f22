/* A handout as pages. */
#include "publish/lesson/export.h"
#include "publish/print/flow.h"

#include <glib/gi18n-lib.h>

/* Unlike a new paragraph, it keeps what follows beside the picture. */
#define NEW_LINE "\u2028"
#define WRITING_LINE "______________________"
#define QUESTIONS_TO_A_PAGE 2
/* In tiles. A wider board could not be made out, so a step shows only its highlights and so much round them.
 */
#define MAX_WHOLE_BOARD 18
#define CLOSE_UP_MARGIN 3

const char *const tm_step_choice_names[] = {"turns", "key", "all", NULL};

typedef struct {
    TmFlow *flow;
    const TmHandoutOptions *options;
    guint question;                /* The number of the last one that was set */
    guint n_diagrams;              /* So far */
    const char *scores, *holdings; /* As last stated */
    guint n_hints;                 /* That authors wrote for the questions set */
    const char *line;              /* A heading that waits for its first diagram, or NULL */
    GString *lead_in;              /* The words of plain steps that share the next question's diagram */
} Writer;

typedef void (*ChapterWriter)(Writer *writer, const TmChapter *chapter);

/* Which steps */

gboolean tm_step_list_is_valid(const char *listed)
{
    return g_regex_match_simple("^ *\\d{1,9}( *- *\\d{1,9})?( *, *\\d{1,9}( *- *\\d{1,9})?)* *$", listed,
                                G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
}

static gboolean is_listed(const Writer *writer, const TmCard *card)
{
    g_auto(GStrv) ranges = g_strsplit(writer->options->listed ? writer->options->listed : "", ",", -1);
    for (GStrv range = ranges; *range; range++) {
        const char *dash = strchr(*range, '-');
        if (g_ascii_strtoull(*range, NULL, 10) <= card->index &&
            card->index <= g_ascii_strtoull(dash ? dash + 1 : *range, NULL, 10))
            return TRUE;
    }
    return !writer->options->listed;
}

static const TmCard *card_at(const TmChapter *chapter, guint index)
{
    return index < chapter->cards->len ? chapter->cards->pdata[index] : NULL;
}

/* Whether the card goes on with the turn of the one before it, and turns are wanted whole. */
static gboolean follows_on(const Writer *writer, const TmCard *card)
{
    const TmCard *previous = card ? card->previous : NULL;
    return previous && previous->index + 1 == card->index && !card->line_name && !previous->question &&
           writer->options->steps != TM_STEPS_ALL && !writer->options->listed &&
           g_str_equal(previous->heading, card->heading);
}

static gboolean shares_diagram(const Writer *writer, const TmCard *card)
{
    return follows_on(writer, card) && !card->question;
}

/* Words */

static void add_line(GString *text, const char *line)
{
    if (line && *line)
        g_string_append_printf(text, "%s%s", text->len > 0 ? NEW_LINE : "", line);
}

static void add_scores(Writer *writer, GString *text, const TmCard *card)
{
    g_autofree char *scores = g_strdup_printf(_("Scores: %s"), card->scores);
    if (card->question || g_strcmp0(writer->scores, card->scores) != 0)
        add_line(text, scores);
    if (card->question || g_strcmp0(writer->holdings, card->holdings) != 0)
        add_line(text, card->holdings);
    writer->scores = card->scores;
    writer->holdings = card->holdings;
}

static TmBox box_of_tiles(const TmScene *scene)
{
    TmBox tiles = TM_BOX_EMPTY;
    for (guint i = 0; i < scene->tiles->len; i++)
        tiles = tm_box_union(tiles, tm_box_of_cell(g_array_index(scene->tiles, TmLaidTile, i).cell));
    return tiles;
}

static gboolean find_close_up(const TmScene *scene, TmBox *frame)
{
    TmBox board = box_of_tiles(scene);
    TmBox marked = TM_BOX_EMPTY;
    for (guint i = 0; i < scene->marks->len; i++) {
        const TmMark *mark = &g_array_index(scene->marks, TmMark, i);
        for (guint k = 0; k < mark->spots->len; k++)
            marked = tm_box_union(marked, tm_box_of_cell(g_array_index(mark->spots, TmSpot, k).cell));
        if (mark->tile.tile)
            marked = tm_box_union(marked, tm_box_of_cell(mark->tile.cell));
    }
    TmBox near = tm_box_grow(marked, CLOSE_UP_MARGIN);
    TmBox all = tm_box_union(board, marked);
    *frame = (TmBox){fmax(near.left, all.left), fmax(near.top, all.top), fmin(near.right, all.right),
                     fmin(near.bottom, all.bottom)};
    return !tm_box_is_empty(marked) && fmax(tm_box_width(board), tm_box_height(board)) > MAX_WHOLE_BOARD;
}

static void add_diagram(Writer *writer, const TmScene *scene, const TmBox *frame, const char *title,
                        GString *text)
{
    g_string_replace(text, "\n", NEW_LINE, 0);
    tm_flow_add_text(writer->flow, TM_FLOW_SUBHEADING, g_steal_pointer(&writer->line));
    tm_flow_add_scene(writer->flow, tm_scene_copy(scene), frame, title, text->str);
    writer->n_diagrams++;
}

/* Variations come in the order of the file, so say where the main line takes up again. */
static void note_line(Writer *writer, const TmCard *card)
{
    if (card->line_name)
        writer->line = card->line_name;
    else if (card->previous && card->previous->index + 1 != card->index)
        writer->line = _("Back from the variation");
}

/* Steps */

/* The diagram is of the step that has most to show, once the tile is down. Gives the index of the next card.
 */
static guint write_steps(Writer *writer, const TmChapter *chapter, guint first)
{
    g_autoptr(GString) text = g_string_new(NULL);
    const TmCard *shown = chapter->cards->pdata[first];
    const TmCard *last = shown;
    gboolean is_alone = !shares_diagram(writer, card_at(chapter, first + 1));
    TmCardWeight most = TM_CARD_ROUTINE;
    note_line(writer, shown);
    for (guint i = first; i == first || shares_diagram(writer, card_at(chapter, i)); i++) {
        const TmCard *card = chapter->cards->pdata[i];
        if (!card->previous)
            add_line(text, card->notes);
        if (card->weight > TM_CARD_ROUTINE || is_alone)
            add_line(text, card->summary && !is_alone ? card->summary : card->text);
        add_line(text, card->previous ? card->notes : card->details);
        if (card->weight >= shown->weight || card->scene->tiles->len > shown->scene->tiles->len)
            shown = card;
        most = MAX(most, card->weight);
        last = card;
    }
    TmCardWeight least = writer->options->steps == TM_STEPS_KEY ? TM_CARD_SCORING : TM_CARD_PLAIN;
    const TmCard *next = card_at(chapter, last->index + 1);
    gboolean is_wanted = writer->options->listed ? is_listed(writer, shown)
                                                 : most >= least && !writer->options->questions_only;
    if (is_wanted && writer->lead_in && most == TM_CARD_PLAIN && follows_on(writer, next) && next->question) {
        g_string_assign(writer->lead_in, text->str);
    } else if (is_wanted) {
        g_autofree char *title = is_alone && shown->previous && !g_str_equal(shown->heading, shown->title)
                                     ? g_strjoin(" · ", shown->heading, shown->title, NULL)
                                     : g_strdup(shown->heading);
        add_scores(writer, text, last);
        TmBox frame;
        add_diagram(writer, shown->scene, find_close_up(shown->scene, &frame) ? &frame : NULL, title, text);
    }
    return last->index + 1;
}

/* Questions */

/* With a ring of empty cells if the answer may be one, which favours none of them. */
static gboolean find_frame(const TmCard *card, TmBox *frame)
{
    TmBox tiles = box_of_tiles(card->scene);
    *frame = tm_box_union(tm_scene_get_bounds(card->scene), tm_box_grow(tiles, 1));
    return card->question->asks_cell && !tm_box_is_empty(tiles);
}

static void write_question(Writer *writer, const TmCard *card)
{
    const TmHandoutQuestion *question = card->question;
    g_autofree char *title = g_strdup_printf(_("Question %u"), ++writer->question);
    g_autofree char *blank = g_strdup_printf(_("Your answer: %s"), WRITING_LINE);
    g_autoptr(GString) text = g_string_new(writer->lead_in->str);
    g_string_truncate(writer->lead_in, 0);
    writer->n_hints += question->is_own_hint;
    add_line(text, card->text);
    add_line(text, card->notes);
    add_line(text, card->details);
    add_scores(writer, text, card);
    g_string_append(text, NEW_LINE);
    for (guint i = 0; question->kind == TM_ANSWER_LISTED && i < question->picks->len; i++)
        g_string_append_printf(text, NEW_LINE "☐ %s",
                               ((const TmHandoutPick *)question->picks->pdata[i])->title);
    if (question->kind != TM_ANSWER_LISTED)
        add_line(text, question->kind == TM_ANSWER_NUMBER ? blank : _("Mark your answer on the picture."));
    TmBox frame;
    add_diagram(writer, card->scene, find_frame(card, &frame) ? &frame : NULL, title, text);
}

static gboolean is_asked(const Writer *writer, const TmCard *card)
{
    return card->question && is_listed(writer, card);
}

/* The parts */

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
    g_autoptr(GString) lead_in = writer->lead_in = g_string_new(NULL);
    for (guint i = 0; i < chapter->cards->len;) {
        const TmCard *card = card_at(chapter, i++);
        note_line(writer, card);
        if (is_asked(writer, card))
            write_question(writer, card);
        else if (!card->question && writer->question == before)
            i = write_steps(writer, chapter, card->index);
        if (card->index == 0)
            write_coming(writer, chapter);
    }
    writer->lead_in = NULL;
}

static void write_hints(Writer *writer, const TmChapter *chapter)
{
    for (guint i = 0; i < chapter->cards->len; i++) {
        const TmCard *card = card_at(chapter, i);
        if (!is_asked(writer, card))
            continue;
        g_autofree char *hint =
            g_strdup_printf(_("Question %1$u: %2$s"), ++writer->question, card->question->hint);
        tm_flow_add_text(writer->flow, TM_FLOW_BODY, card->question->is_own_hint ? hint : NULL);
    }
}

static void write_answers(Writer *writer, const TmChapter *chapter)
{
    guint before = writer->question;
    for (guint i = 0; i < chapter->cards->len;) {
        const TmCard *card = card_at(chapter, i++);
        if (is_asked(writer, card)) {
            g_autofree char *title =
                g_strdup_printf(_("Answer %1$u · %2$s"), ++writer->question, chapter->title);
            g_autoptr(GString) text = g_string_new(card->question->solution->text);
            note_line(writer, card);
            add_diagram(writer, card->question->solution->scene, NULL, title, text);
            writer->scores = card->scores;
        } else if (!card->question && writer->question > before) {
            i = write_steps(writer, chapter, card->index);
        }
    }
}

static void write_back(Writer *writer, const TmHandout *handout, TmFlowStyle style, const char *title,
                       ChapterWriter write)
{
    writer->question = 0;
    tm_flow_add_text(writer->flow, style, title);
    for (guint i = 0; i < handout->chapters->len; i++) {
        writer->line = NULL;
        write(writer, handout->chapters->pdata[i]);
    }
}

static gboolean has_question(const TmChapter *chapter)
{
    for (guint i = 0; i < chapter->cards->len; i++)
        if (card_at(chapter, i)->question)
            return TRUE;
    return FALSE;
}

TmPages *tm_handout_lay_out(const TmHandout *handout, const TmHandoutOptions *options, GError **error)
{
    /* Pages take their label from a set. */
    g_autoptr(TmTileSet) label = tm_tile_set_new("handout", tm_handout_title(handout));
    guint per_page =
        options->per_page == 0 && options->questions_only ? QUESTIONS_TO_A_PAGE : options->per_page;
    Writer writer = {.flow = tm_flow_new(label, options->paper, per_page), .options = options};
    g_autoptr(TmPages) pages = tm_flow_pages(writer.flow);
    g_autofree char *name = g_strdup_printf(_("Name: %s"), WRITING_LINE WRITING_LINE);
    g_autofree char *spaced = g_strconcat(NEW_LINE, name, NEW_LINE, NULL);
    gboolean asks = FALSE;
    for (guint i = 0; i < handout->chapters->len; i++)
        asks |= has_question(handout->chapters->pdata[i]);
    tm_flow_add_text(writer.flow, TM_FLOW_TITLE, label->name);
    tm_flow_add_text(writer.flow, TM_FLOW_BODY, tm_handout_note(handout));
    tm_flow_add_text(writer.flow, TM_FLOW_BODY, asks ? spaced : NULL);
    for (guint i = 0; i < handout->chapters->len; i++) {
        const TmChapter *chapter = handout->chapters->pdata[i];
        g_autofree char *heading = g_strdup_printf("%u. %s", i + 1, chapter->title);
        if (handout->chapters->len > 1 && (!options->questions_only || has_question(chapter)))
            tm_flow_add_text(writer.flow, TM_FLOW_HEADING, heading);
        writer.line = writer.scores = writer.holdings = NULL;
        write_front(&writer, chapter);
    }
    if (writer.n_diagrams == 0) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                            _("No step or question is left to print. Choose more of them."));
        return NULL;
    }
    if (writer.n_hints > 0 && !options->no_hints)
        write_back(&writer, handout, TM_FLOW_HEADING, _("Hints"), write_hints);
    if (writer.question > 0) {
        tm_flow_break_page(writer.flow);
        write_back(&writer, handout, TM_FLOW_TITLE, _("Answers"), write_answers);
    }
    return g_steal_pointer(&pages);
}
