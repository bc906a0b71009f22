/* Pages filled from the top down with text, tiles and pictures of the board. */
#pragma once

#include "art/board/box.h"
#include "publish/print/pages.h"
#include "publish/print/pieces.h"
#include "words/scene.h"

typedef struct TmFlow TmFlow;

typedef enum {
    TM_FLOW_TITLE,
    TM_FLOW_BYLINE,
    TM_FLOW_HEADING,
    TM_FLOW_SUBHEADING,
    TM_FLOW_BODY,
    TM_FLOW_TASK,   /* What the reader is asked */
    TM_FLOW_NOTE,   /* An author's own words */
    TM_FLOW_DETAIL, /* Scores and supplies */
    TM_FLOW_HINT,   /* Upside down */
} TmFlowStyle;

/* The words that go with a picture: paragraphs, each in a style of its own. */
typedef GArray TmPassage;
TmPassage *tm_passage_new(void);
/* A paragraph for each line. NULL adds nothing. */
void tm_passage_add(TmPassage *passage, TmFlowStyle style, const char *text);

typedef struct {
    TmScene *scene;
    const TmBox *frame; /* If not NULL, it shows those cells, and outlines the empty ones */
    const char *title;  /* May be NULL */
    TmPassage *words;
    gboolean is_large; /* It is the subject of its page, unless a number to a page was asked for */
} TmFlowFigure;

/* `per_page` is 1, 2, 4 or 6 pictures of the board; with 0, each takes the room that it needs. */
TmFlow *tm_flow_new(TmTileSet *set, TmPaper paper, guint per_page);
/* The flow itself, to be painted and freed. */
TmPages *tm_flow_pages(TmFlow *flow);

/* What is added next starts a page. */
void tm_flow_break_page(TmFlow *flow);
/* Texts are plain, and NULL adds nothing. A heading stays on the page of what follows it. */
void tm_flow_add_text(TmFlow *flow, TmFlowStyle style, const char *text);
/* Pieces that follow each other fill rows. */
void tm_flow_add_piece(TmFlow *flow, const TmPrintPiece *piece, const char *label);
/* A picture with words beside or beneath it. Takes over the scene and the words. */
void tm_flow_add_figure(TmFlow *flow, TmFlowFigure figure);
/* Keeps what a scene refers to until the flow is freed. */
void tm_flow_keep_set(TmFlow *flow, TmTileSet *set);
