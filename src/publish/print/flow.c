#include "publish/print/flow.h"

#include "art/board/lettering.h"
#include "art/board/picture.h"
#include "publish/print/faces.h"

#define MARGIN 18.0
#define FOOTER 10.0
#define INK 0x241F1A
#define FAINT_INK 0x665F55
#define ACCENT 0x7A4A1E
#define PIECE_COLUMNS 7
#define PIECE_GAP 3.5
#define LABEL_SIZE 2.9
#define LABEL_HEIGHT 7.0
#define SCENE_WIDTH 92.0
#define SCENE_HEIGHT 72.0
#define SCENE_GAP 5.0
#define SCENE_TILE_SIZE 64.0
#define LARGEST_SCENE_TILE 22.0
/* In characters. So much always fits on a page, even beside a picture. */
#define MAX_HEADING_LENGTH 150
#define MAX_RUN_LENGTH 900

typedef struct {
    TmTextStyle text;
    double above, below;
    gboolean leads; /* It stays with what follows */
} Style;

static const Style styles[] = {
    [TM_FLOW_TITLE] = {{.size = 9, .color = INK, .bold = TRUE}, 0, 0.5, TRUE},
    [TM_FLOW_BYLINE] = {{.size = 3.8, .color = FAINT_INK}, 0, 0, TRUE},
    [TM_FLOW_HEADING] = {{.size = 5.4, .color = ACCENT, .bold = TRUE}, 6, 2, TRUE},
    [TM_FLOW_SUBHEADING] = {{.size = 3.9, .color = INK, .bold = TRUE}, 2, 0.6, TRUE},
    [TM_FLOW_BODY] = {{.size = 3.5, .color = INK}, 0, 1.6, FALSE},
};

/* A text, or else a picture, or else a piece. */
typedef struct {
    guint page;
    TmPoint at; /* Its top left corner; for a text, the middle of its height */
    char *text;
    TmTextStyle style;
    TmScene *scene;
    TmPicture *picture;
    TmPrintPiece piece;
    double scale;
} Item;

struct TmFlow {
    TmPages pages;
    GArray *items;
    GPtrArray *sets;
    double y;
    /* The headings that nothing has followed yet start at this item and this height. */
    guint first_leading;
    double leading_y;
    guint column; /* Of the next piece in the row above `y`; 0 starts a row */
};

static double text_width(const TmFlow *flow)
{
    return flow->pages.size.x - 2 * MARGIN;
}

static void turn_page(TmFlow *flow)
{
    double rise = flow->leading_y - MARGIN;
    for (guint i = flow->first_leading; i < flow->items->len; i++) {
        g_array_index(flow->items, Item, i).page++;
        g_array_index(flow->items, Item, i).at.y -= rise;
    }
    flow->y -= rise;
    flow->leading_y = MARGIN;
    flow->pages.count++;
}

/* Takes so much of the page, or of the next, and gives its top. */
static double take_room(TmFlow *flow, double height)
{
    if (flow->y + height > flow->pages.size.y - MARGIN && flow->leading_y > MARGIN)
        turn_page(flow);
    flow->column = 0;
    flow->y += height;
    return flow->y - height;
}

static void end_block(TmFlow *flow, double gap)
{
    flow->y += gap;
    flow->first_leading = flow->items->len;
    flow->leading_y = flow->y;
}

void tm_flow_break_page(TmFlow *flow)
{
    end_block(flow, 0);
    turn_page(flow);
}

static void add_item(TmFlow *flow, Item item)
{
    item.page = flow->pages.count - 1;
    g_array_append_val(flow->items, item);
}

static void add_words(TmFlow *flow, TmPoint top, const char *text, TmTextStyle style)
{
    top.y += tm_text_measure(text, &style).y / 2;
    add_item(flow, (Item){.at = top, .text = g_strdup(text), .style = style});
}

static void add_run(TmFlow *flow, const Style *style, const char *text)
{
    TmTextStyle wrapped = style->text;
    wrapped.max_width = text_width(flow);
    double top = take_room(flow, style->above + tm_text_measure(text, &wrapped).y);
    add_words(flow, (TmPoint){MARGIN, top + style->above}, text, wrapped);
    if (style->leads)
        flow->y += style->below;
    else
        end_block(flow, style->below);
}

/* Takes a paragraph off the front of the text, or as much of one as is sure to fit on a page. */
static char *take_run(const char **text)
{
    const char *start = *text;
    const char *end = start;
    const char *space = NULL;
    for (guint length = 0; *end && *end != '\n' && length < MAX_RUN_LENGTH;
         length++, end = g_utf8_next_char(end))
        if (*end == ' ')
            space = end;
    if (*end && *end != '\n' && space)
        end = space;
    *text = end + strspn(end, " \n");
    return g_strndup(start, (gsize)(end - start));
}

static char *as_heading(const char *text)
{
    char *line = tm_letter_shorten(text, MAX_HEADING_LENGTH);
    return line ? g_strdelimit(line, "\r\n", ' ') : g_strdup("");
}

void tm_flow_add_text(TmFlow *flow, TmFlowStyle style, const char *text)
{
    g_autofree char *heading = style == TM_FLOW_BODY ? NULL : as_heading(text);
    for (const char *rest = heading ? heading : text; rest && *rest;) {
        g_autofree char *run = take_run(&rest);
        add_run(flow, &styles[style], run);
    }
}

void tm_flow_add_piece(TmFlow *flow, const TmPrintPiece *piece, const char *label)
{
    double pitch = (text_width(flow) + PIECE_GAP) / PIECE_COLUMNS;
    double size = pitch - PIECE_GAP;
    if (flow->column == 0)
        take_room(flow, size + LABEL_HEIGHT);
    TmPoint at = {MARGIN + flow->column * pitch, flow->y - size - LABEL_HEIGHT};
    TmTextStyle style = {.size = LABEL_SIZE, .color = INK, .align = 0.5};
    style.size *= fmin(1, size / tm_text_measure(label, &style).x);
    add_item(flow, (Item){.at = at, .piece = *piece, .scale = size});
    add_words(flow, (TmPoint){at.x + size / 2, at.y + size + 0.8}, label, style);
    flow->column = (flow->column + 1) % PIECE_COLUMNS;
    end_block(flow, 0);
}

void tm_flow_add_scene(TmFlow *flow, TmScene *scene, const char *title, const char *text)
{
    TmPicture *picture = tm_picture_new_for_scene(scene, &(TmPictureOptions){.tile_size = SCENE_TILE_SIZE});
    double scale =
        fmin(fmin(SCENE_WIDTH / tm_picture_get_width(picture), SCENE_HEIGHT / tm_picture_get_height(picture)),
             LARGEST_SCENE_TILE / SCENE_TILE_SIZE);
    double left = MARGIN + SCENE_WIDTH + SCENE_GAP;
    TmTextStyle body = styles[TM_FLOW_BODY].text;
    body.max_width = MARGIN + text_width(flow) - left;
    TmTextStyle bold = body;
    bold.bold = TRUE;
    g_autofree char *heading = as_heading(title);
    const char *rest = text ? text : "";
    g_autofree char *run = take_run(&rest);
    double heading_height = tm_text_measure(heading, &bold).y + 1;
    double top = take_room(
        flow, fmax(scale * tm_picture_get_height(picture), heading_height + tm_text_measure(run, &body).y));

    double inset = (SCENE_WIDTH - scale * tm_picture_get_width(picture)) / 2;
    add_item(flow, (Item){.at = {MARGIN + inset, top}, .scene = scene, .picture = picture, .scale = scale});
    add_words(flow, (TmPoint){left, top}, heading, bold);
    add_words(flow, (TmPoint){left, top + heading_height}, run, body);
    end_block(flow, SCENE_GAP);
    tm_flow_add_text(flow, TM_FLOW_BODY, rest);
}

void tm_flow_keep_set(TmFlow *flow, TmTileSet *set)
{
    g_ptr_array_add(flow->sets, tm_tile_set_ref(set));
}

static void paint_item(const TmPages *pages, cairo_t *cr, const Item *item)
{
    if (item->text) {
        tm_draw_text(cr, item->at, item->text, &item->style);
        return;
    }
    tm_draw_begin(cr, item->at, item->scale);
    if (item->picture)
        tm_picture_paint(item->picture, cr);
    else
        tm_face_paint(cr, pages->set, &item->piece, TM_FACE_FRONT, 0);
    cairo_restore(cr);
}

static void paint(TmPages *pages, cairo_t *cr, guint page)
{
    const GArray *items = ((TmFlow *)pages)->items;
    for (guint i = 0; i < items->len; i++)
        if (g_array_index(items, Item, i).page == page)
            paint_item(pages, cr, &g_array_index(items, Item, i));
    tm_pages_paint_label(pages, cr, page, (TmPoint){MARGIN, pages->size.y - FOOTER});
}

static void clear_item(gpointer data)
{
    Item *item = data;
    g_free(item->text);
    g_clear_pointer(&item->picture, tm_picture_free);
    g_clear_pointer(&item->scene, tm_scene_free);
}

static void clear(TmPages *pages)
{
    g_array_unref(((TmFlow *)pages)->items);
    g_ptr_array_unref(((TmFlow *)pages)->sets);
}

TmFlow *tm_flow_new(TmTileSet *set, TmPaper paper)
{
    TmFlow *flow = g_new0(TmFlow, 1);
    flow->pages = (TmPages){tm_tile_set_ref(set), tm_paper_size(paper), 1, paint, clear};
    flow->items = g_array_new(FALSE, FALSE, sizeof(Item));
    g_array_set_clear_func(flow->items, clear_item);
    flow->sets = g_ptr_array_new_with_free_func((GDestroyNotify)tm_tile_set_unref);
    flow->y = flow->leading_y = MARGIN;
    return flow;
}

TmPages *tm_flow_pages(TmFlow *flow)
{
    return &flow->pages;
}
