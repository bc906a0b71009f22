/* A handout as pages. */
#include "publish/lesson/cards.h"
#include "publish/lesson/export.h"
#include "publish/print/flow.h"

#include <glib/gi18n-lib.h>

/* Unlike "\n", it leaves a paragraph whole. */
#define BLANK_LINE "\u2028"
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
    const TmCard *line_start;      /* Of the variation that the last diagram was in */
    TmPassage *lead_in; /* The words of plain steps that share the next question's diagram; or NULL */
} Writer;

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

static void add_scores(Writer *writer, TmPassage *words, const TmCard *card)
{
    g_autofree char *scores = g_strdup_printf(_("Scores: %s"), card->scores);
    if (card->question || g_strcmp0(writer->scores, card->scores) != 0)
        tm_passage_add(words, TM_FLOW_DETAIL, scores);
    if (card->question || g_strcmp0(writer->holdings, card->holdings) != 0)
        tm_passage_add(words, TM_FLOW_DETAIL, card->holdings);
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

/* Says first where a variation starts or ends. The figure's scene is copied. */
static void add_diagram(Writer *writer, const TmCard *card, TmFlowFigure figure)
{
    if (card->line_start != writer->line_start)
        tm_flow_add_text(writer->flow, TM_FLOW_SUBHEADING,
                         card->line_start ? card->line_start->line_name : _("Back from the variation"));
    writer->line_start = card->line_start;
    figure.scene = tm_scene_copy(figure.scene);
    tm_flow_add_figure(writer->flow, figure);
    writer->n_diagrams++;
}

/* Steps */

/* Cards that share a diagram. Its highlights are of the one that has most to show, once the tile is down. */
typedef struct {
    const TmCard *first, *last, *shown;
    TmCardWeight most;
} Group;

static Group find_group(const Writer *writer, const TmChapter *chapter, const TmCard *first)
{
    Group group = {first, first, first, first->weight};
    for (const TmCard *card; shares_diagram(writer, card = card_at(chapter, group.last->index + 1));) {
        if (card->weight >= group.shown->weight || card->scene->tiles->len > group.shown->scene->tiles->len)
            group.shown = card;
        group.most = MAX(group.most, card->weight);
        group.last = card;
    }
    return group;
}

static gboolean is_wanted(const Writer *writer, const Group *group)
{
    TmCardWeight least = writer->options->steps == TM_STEPS_KEY ? TM_CARD_SCORING : TM_CARD_PLAIN;
    return writer->options->listed ? is_listed(writer, group->shown)
                                   : group->most >= least && !writer->options->questions_only;
}

static gboolean is_told_in(const TmCard *card, const char *solution)
{
    return solution && card->weight > TM_CARD_ROUTINE && *card->text && strstr(solution, card->text);
}

/* A `solution`, which may be NULL, takes the place of the cards that it tells of. */
static void tell_group(TmPassage *words, const TmChapter *chapter, const Group *group, const char *solution)
{
    gboolean is_alone = group->first == group->last;
    const char *untold = solution;
    for (guint i = group->first->index; i <= group->last->index; i++) {
        const TmCard *card = chapter->cards->pdata[i];
        tm_passage_add(words, TM_FLOW_NOTE, card->previous ? NULL : card->notes);
        if (is_told_in(card, solution))
            tm_passage_add(words, TM_FLOW_BODY, g_steal_pointer(&untold));
        else if (card->weight > TM_CARD_ROUTINE || is_alone)
            tm_passage_add(words, card->is_note ? TM_FLOW_NOTE : TM_FLOW_BODY,
                           card->summary && !is_alone ? card->summary : card->text);
        tm_passage_add(words, TM_FLOW_NOTE, card->previous ? card->notes : NULL);
    }
}

static gboolean is_puzzle(const TmChapter *chapter)
{
    return chapter->scenario->puzzle.given;
}

static gboolean is_asked(const Writer *writer, const TmCard *card)
{
    return card->question && is_listed(writer, card);
}

/* Gives the index of the next card. */
static guint write_steps(Writer *writer, const TmChapter *chapter, const TmCard *first, gboolean may_lead_in)
{
    Group group = find_group(writer, chapter, first);
    const TmCard *shown = group.shown;
    const TmCard *next = card_at(chapter, group.last->index + 1);
    if (!is_wanted(writer, &group))
        return group.last->index + 1;
    TmPassage *words = tm_passage_new();
    tell_group(words, chapter, &group, NULL);
    if (may_lead_in && group.most == TM_CARD_PLAIN && follows_on(writer, next) && next->question) {
        writer->lead_in = words;
        return next->index;
    }
    gboolean has_title = first == group.last && shown->previous && !is_puzzle(chapter) &&
                         !g_str_equal(shown->heading, shown->title);
    g_autofree char *title = g_strjoin(" · ", shown->heading, has_title ? shown->title : NULL, NULL);
    add_scores(writer, words, group.last);
    TmBox frame;
    g_autoptr(TmScene) scene = tm_chapter_draw_run(chapter, group.first, group.last, shown, shown->scene);
    add_diagram(writer, shown,
                (TmFlowFigure){scene, find_close_up(scene, &frame) ? &frame : NULL, title, .words = words});
    return group.last->index + 1;
}

/* Questions */

/* With a ring of empty cells if the answer may be one, which favours none of them. */
static gboolean find_frame(const TmCard *card, TmBox *frame)
{
    TmBox tiles = box_of_tiles(card->scene);
    *frame = tm_box_union(tm_scene_get_bounds(card->scene), tm_box_grow(tiles, 1));
    return card->question->asks_cell && !tm_box_is_empty(tiles);
}

static char *word_hint(const Writer *writer, const TmHandoutQuestion *question)
{
    return question->is_own_hint && !writer->options->no_hints
               ? g_strdup_printf(_("Hint: %s"), question->hint)
               : NULL;
}

static void write_question(Writer *writer, const TmCard *card)
{
    const TmHandoutQuestion *question = card->question;
    g_autofree char *number = g_strdup_printf(_("Question %u"), ++writer->question);
    g_autofree char *title = g_strjoin(" · ", number, writer->lead_in ? card->heading : NULL, NULL);
    g_autofree char *blank = g_strdup_printf(_("Your answer: %s"), WRITING_LINE);
    g_autofree char *spaced = g_strconcat(BLANK_LINE, blank, NULL);
    g_autofree char *hint = word_hint(writer, question);
    TmPassage *words = writer->lead_in ? g_steal_pointer(&writer->lead_in) : tm_passage_new();
    tm_passage_add(words, TM_FLOW_TASK, card->text);
    tm_passage_add(words, TM_FLOW_NOTE, card->notes);
    add_scores(writer, words, card);
    for (guint i = 0; question->kind == TM_ANSWER_LISTED && i < question->picks->len; i++) {
        g_autofree char *option =
            g_strconcat("☐ ", ((const TmHandoutPick *)question->picks->pdata[i])->title, NULL);
        tm_passage_add(words, TM_FLOW_BODY, option);
    }
    if (question->kind != TM_ANSWER_LISTED)
        tm_passage_add(words, TM_FLOW_BODY,
                       question->kind == TM_ANSWER_NUMBER ? spaced : _("Mark your answer on the picture."));
    tm_passage_add(words, TM_FLOW_HINT, hint);
    TmBox frame;
    add_diagram(writer, card,
                (TmFlowFigure){card->scene, find_frame(card, &frame) ? &frame : NULL, title, .words = words});
}

static gboolean has_drawn_marks(const TmScene *scene)
{
    gboolean found = FALSE;
    for (guint i = 0; i < scene->marks->len; i++)
        found |= g_array_index(scene->marks, TmMark, i).drawn;
    return found;
}

static void copy_drawn_marks(TmScene *scene, const TmScene *other)
{
    for (guint i = 0; i < other->marks->len; i++)
        if (g_array_index(other->marks, TmMark, i).drawn)
            tm_scene_copy_mark(scene, &g_array_index(other->marks, TmMark, i));
}

/* The steps that follow share its diagram, if it tells of them. Gives the index of the next card. */
static guint write_answer(Writer *writer, const TmChapter *chapter, const TmCard *card)
{
    const TmQuizReply *solution = card->question->solution;
    const TmCard *next = card_at(chapter, card->index + 1);
    g_autofree char *title = is_puzzle(chapter) ? g_strdup(_("The best move"))
                                                : g_strdup_printf(_("Answer %u"), ++writer->question);
    g_autoptr(TmScene) scene = tm_scene_copy(solution->scene);
    TmBox frame;
    TmFlowFigure figure = {scene, find_close_up(scene, &frame) ? &frame : NULL, .title = title,
                           .words = tm_passage_new()};
    tm_passage_add(figure.words, TM_FLOW_TASK, is_puzzle(chapter) ? NULL : card->text);
    writer->scores = card->scores;
    writer->holdings = card->holdings;
    Group group = {0};
    if (next && next->previous == card && !next->question && !next->line_name)
        group = find_group(writer, chapter, next);
    gboolean tells = FALSE;
    for (guint i = card->index + 1; group.last && i <= group.last->index; i++)
        tells |= is_told_in(card_at(chapter, i), solution->text);
    if (!tells || !is_wanted(writer, &group)) {
        tm_passage_add(figure.words, TM_FLOW_BODY, solution->text);
        add_diagram(writer, card, figure);
        return card->index + 1;
    }
    if (!has_drawn_marks(scene))
        copy_drawn_marks(scene, group.shown->scene);
    g_autoptr(TmScene) whole = tm_chapter_draw_run(chapter, group.first, group.last, group.shown, scene);
    figure.scene = whole;
    figure.frame = find_close_up(whole, &frame) ? &frame : NULL;
    tell_group(figure.words, chapter, &group, solution->text);
    add_scores(writer, figure.words, group.last);
    add_diagram(writer, card, figure);
    return group.last->index + 1;
}

/* The parts */

static guint count_to_a_page(const TmHandoutOptions *options)
{
    return options->per_page == 0 && options->questions_only ? QUESTIONS_TO_A_PAGE : options->per_page;
}

static const TmCard *first_asked(const Writer *writer, const TmChapter *chapter)
{
    for (guint i = 0; i < chapter->cards->len; i++)
        if (is_asked(writer, card_at(chapter, i)))
            return card_at(chapter, i);
    return NULL;
}

/* Whether the card is in a variation that the question is not in, and so might give its answer away. */
static gboolean is_aside(const TmCard *card, const TmCard *question)
{
    const TmCard *start = question ? question->line_start : card->line_start;
    while (start && start != card->line_start)
        start = start->previous->line_start;
    return start != card->line_start;
}

/* The position once, however many tiles may be drawn. */
static void write_puzzle(Writer *writer, const TmChapter *chapter)
{
    const TmCard *card = card_at(chapter, 0);
    const TmCard *asked = first_asked(writer, chapter);
    g_autofree char *hint = asked ? word_hint(writer, asked->question) : NULL;
    TmPassage *words = tm_passage_new();
    tm_passage_add(words, TM_FLOW_TASK, card->text);
    add_scores(writer, words, card);
    tm_passage_add(words, TM_FLOW_DETAIL, card->details);
    TmBox frame = tm_box_grow(box_of_tiles(card->scene), 1);
    add_diagram(writer, card,
                (TmFlowFigure){card->scene, card->scene->tiles->len > 0 ? &frame : NULL, .words = words,
                               .is_large = TRUE});
    tm_flow_add_text(writer->flow, TM_FLOW_SUBHEADING, chapter->coming.title);
    for (guint i = 0; i < chapter->coming.count; i++)
        tm_flow_add_piece(writer->flow, &(TmPrintPiece){.tile = chapter->coming.tiles[i].tile},
                          chapter->coming.tiles[i].label);
    tm_flow_add_text(writer->flow, TM_FLOW_BODY,
                     asked && asked->line_name ? _("Find the best move for each tile that may be drawn.")
                                               : NULL);
    tm_flow_add_text(writer->flow, TM_FLOW_HINT, hint);
}

/* The step whose position a question is about. */
static const TmCard *find_position(const TmCard *card)
{
    while (card->previous && (card->question || card->is_note))
        card = card->previous;
    return card;
}

/* Only questions about one position share a page, as what is played between two may answer either. */
static void write_lesson(Writer *writer, const TmChapter *chapter)
{
    const TmCard *first = first_asked(writer, chapter);
    const TmCard *above = first;
    for (guint i = 0; i < chapter->cards->len;) {
        const TmCard *card = card_at(chapter, i++);
        if (is_asked(writer, card)) {
            if (find_position(card) != find_position(above))
                tm_flow_break_page(writer->flow);
            write_question(writer, above = card);
        } else if (!card->question && (!first || card->index < first->index) && !is_aside(card, first)) {
            i = write_steps(writer, chapter, card, TRUE);
        }
    }
}

/* All from the first question on, and then the variations that left before it. */
static void write_answers(Writer *writer, const TmChapter *chapter, const TmCard *first)
{
    for (guint i = first->index; i < chapter->cards->len;) {
        const TmCard *card = card_at(chapter, i++);
        if (is_asked(writer, card))
            i = write_answer(writer, chapter, card);
        else if (!card->question)
            i = write_steps(writer, chapter, card, FALSE);
    }
    for (guint i = 0; i < first->index && !is_puzzle(chapter);) {
        const TmCard *card = card_at(chapter, i++);
        if (!card->question && is_aside(card, first))
            i = write_steps(writer, chapter, card, FALSE);
    }
}

static void begin_chapter(Writer *writer, const TmHandout *handout, guint index)
{
    g_autofree char *heading =
        g_strdup_printf("%u. %s", index + 1, ((const TmChapter *)handout->chapters->pdata[index])->title);
    tm_flow_add_text(writer->flow, TM_FLOW_HEADING, handout->chapters->len > 1 ? heading : NULL);
    writer->line_start = NULL;
    writer->scores = writer->holdings = NULL;
}

static void write_front(Writer *writer, const TmHandout *handout)
{
    g_autofree char *name = g_strdup_printf(_("Name: %s"), WRITING_LINE WRITING_LINE);
    g_autofree char *spaced = g_strconcat(BLANK_LINE, name, BLANK_LINE, NULL);
    gboolean is_worksheet = FALSE;
    for (guint i = 0; i < handout->chapters->len; i++)
        is_worksheet |=
            !is_puzzle(handout->chapters->pdata[i]) && first_asked(writer, handout->chapters->pdata[i]);
    tm_flow_add_text(writer->flow, TM_FLOW_TITLE, tm_handout_title(handout));
    tm_flow_add_text(writer->flow, TM_FLOW_NOTE, tm_handout_note(handout));
    tm_flow_add_text(writer->flow, TM_FLOW_BODY, is_worksheet ? spaced : NULL);
    for (guint i = 0; i < handout->chapters->len; i++) {
        const TmChapter *chapter = handout->chapters->pdata[i];
        if (!first_asked(writer, chapter) &&
            (writer->options->questions_only ||
             (is_puzzle(chapter) && !is_listed(writer, card_at(chapter, 0)))))
            continue;
        if (is_puzzle(chapter) && writer->n_diagrams > 0 && count_to_a_page(writer->options) == 0)
            tm_flow_break_page(writer->flow);
        begin_chapter(writer, handout, i);
        (is_puzzle(chapter) ? write_puzzle : write_lesson)(writer, chapter);
    }
}

static void write_back(Writer *writer, const TmHandout *handout)
{
    const char *title = _("Answers");
    writer->question = 0;
    for (guint i = 0; i < handout->chapters->len; i++) {
        const TmCard *first = first_asked(writer, handout->chapters->pdata[i]);
        if (!first)
            continue;
        if (title)
            tm_flow_break_page(writer->flow);
        tm_flow_add_text(writer->flow, TM_FLOW_TITLE, g_steal_pointer(&title));
        begin_chapter(writer, handout, i);
        write_answers(writer, handout->chapters->pdata[i], first);
    }
}

TmPages *tm_handout_lay_out(const TmHandout *handout, const TmHandoutOptions *options, GError **error)
{
    /* Pages take their label from a set. */
    g_autoptr(TmTileSet) label = tm_tile_set_new("handout", tm_handout_title(handout));
    Writer writer = {.flow = tm_flow_new(label, options->paper, count_to_a_page(options)),
                     .options = options};
    g_autoptr(TmPages) pages = tm_flow_pages(writer.flow);
    write_front(&writer, handout);
    if (writer.n_diagrams == 0) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                            _("No step or question is left to print. Choose more of them."));
        return NULL;
    }
    write_back(&writer, handout);
    return g_steal_pointer(&pages);
}
