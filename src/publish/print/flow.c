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
#define LABEL_HEIGHT 9.0
/* A picture with its words beside it; and one that has the whole width, as its tiles would be too small. */
#define SCENE_WIDTH 100.0
#define SCENE_TEXT_SCALE 0.94
#define PARAGRAPH_GAP 0.9
#define SCENE_HEIGHT 76.0
#define SCENE_GAP 4.0
#define SMALLEST_SCENE_TILE 9.5
#define LARGEST_SCENE_TILE 19.0
/* With so many diagrams to a page. The room is kept for headings. */
#define LARGEST_CELL_TILE 32.0
#define CELL_HEADING_ROOM 26.0
/* A large figure leaves room for its words and a row of pieces. */
#define LARGE_SCENE_SHARE 0.56
#define LARGE_SCENE_TILE 28.0
/* Its rulers and labels are so much smaller beside the tiles. */
#define LARGE_SCENE_ZOOM 1.5
#define SCENE_TILE_SIZE 56.0
/* Where tiles are printed larger than this, their labels stay as they are here: the size of the text. */
#define LABELLED_SCENE_TILE 13.0
#define TILE_PIXELS 224
#define LARGE_TILE_PIXELS 384
#define TILE_DETAIL 128
#define JPEG_QUALITY 75
/* With more types than this, vectors would take long to write, and make a very large file. */
#define MAX_VECTOR_TILES 100
/* In characters. So much always fits on a page, even beside a picture. */
#define MAX_HEADING_LENGTH 150
#define MAX_RUN_LENGTH 900
/* What the end of a paragraph counts for. */
#define BREAK_LENGTH 15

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
    [TM_FLOW_TASK] = {{.size = 3.9, .color = INK, .bold = TRUE}, 1, 1.6, FALSE},
    [TM_FLOW_NOTE] = {{.size = 3.5, .color = ACCENT, .italic = TRUE}, 0, 1.6, FALSE},
    [TM_FLOW_DETAIL] = {{.size = 3.3, .color = FAINT_INK}, 0, 1.6, FALSE},
    [TM_FLOW_HINT] = {{.size = 3, .color = FAINT_INK}, 3, 1.6, FALSE},
};

typedef struct {
    TmFlowStyle style;
    char *text;
} Paragraph;

/* A text, or else a picture, or else a piece. */
typedef struct {
    guint page;
    TmPoint at; /* Its top left corner; for a text, the middle of its height */
    char *text;
    TmTextStyle style;
    gboolean is_upturned;
    TmScene *scene;
    TmPicture *picture;
    TmPrintPiece piece;
    double scale;
} Item;

struct TmFlow {
    TmPages pages;
    GArray *items;
    GPtrArray *sets;
    TmTileImages *images, *large_images;
    guint per_page;
    double half_row; /* The top of a row whose right half is free for a diagram, or 0 */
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
    flow->half_row = 0;
    flow->pages.count++;
}

/* Takes so much of the page, or of the next, and gives its top. */
static double take_room(TmFlow *flow, double height)
{
    if (flow->y + height > flow->pages.size.y - MARGIN && flow->leading_y > MARGIN)
        turn_page(flow);
    flow->column = 0;
    flow->half_row = 0;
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

static void add_styled(TmFlow *flow, TmPoint top, const char *text, TmFlowStyle name, TmTextStyle style)
{
    add_words(flow, top, text, style);
    g_array_index(flow->items, Item, flow->items->len - 1).is_upturned = name == TM_FLOW_HINT;
}

static void add_run(TmFlow *flow, TmFlowStyle name, const char *text)
{
    const Style *style = &styles[name];
    TmTextStyle wrapped = style->text;
    wrapped.max_width = text_width(flow);
    double top = take_room(flow, style->above + tm_text_measure(text, &wrapped).y);
    add_styled(flow, (TmPoint){MARGIN, top + style->above}, text, name, wrapped);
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
    g_autofree char *heading = styles[style].leads ? as_heading(text) : NULL;
    for (const char *rest = heading ? heading : text; rest && *rest;) {
        g_autofree char *run = take_run(&rest);
        add_run(flow, style, run);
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
    style.max_width = pitch - 3;
    g_autoptr(GString) unbroken = g_string_new(label);
    g_string_replace(unbroken, "× ", "×\u00A0", 0);
    label = unbroken->str;
    while (style.size > LABEL_SIZE / 2 && tm_text_measure(label, &style).y > LABEL_HEIGHT - 1.5)
        style.size *= 0.92;
    add_item(flow, (Item){.at = at, .piece = *piece, .scale = size});
    add_words(flow, (TmPoint){at.x + size / 2, at.y + size + 0.8}, label, style);
    flow->column = (flow->column + 1) % PIECE_COLUMNS;
    end_block(flow, 0);
}

static void clear_paragraph(gpointer paragraph)
{
    g_free(((Paragraph *)paragraph)->text);
}

TmPassage *tm_passage_new(void)
{
    GArray *passage = g_array_new(FALSE, FALSE, sizeof(Paragraph));
    g_array_set_clear_func(passage, clear_paragraph);
    return passage;
}

void tm_passage_add(TmPassage *passage, TmFlowStyle style, const char *text)
{
    while (text && *text)
        g_array_append_vals(passage, &(Paragraph){style, take_run(&text)}, 1);
}

/* A picture, and so many paragraphs as are sure to fit on its page. */
typedef struct {
    Item item;
    TmPoint size; /* Of the picture, at a scale of 1 */
    const char *heading;
    const Paragraph *paragraphs;
    guint count;
    double words_width;
    double zoom; /* Of a small board, on top of SCENE_TILE_SIZE */
} Diagram;

static guint count_fitting(const TmPassage *words)
{
    guint count = 0;
    for (glong length = 0; count < words->len; count++) {
        length += g_utf8_strlen(g_array_index(words, Paragraph, count).text, -1);
        if (length > MAX_RUN_LENGTH)
            break;
        length += BREAK_LENGTH;
    }
    return count;
}

/* Gives their height. With no flow it only measures. */
static double set_words(TmFlow *flow, const Diagram *diagram, TmPoint top)
{
    double height = 0;
    for (guint i = *diagram->heading ? 0 : 1; i <= diagram->count; i++) {
        TmFlowStyle name = i == 0 ? TM_FLOW_BODY : diagram->paragraphs[i - 1].style;
        const char *text = i == 0 ? diagram->heading : diagram->paragraphs[i - 1].text;
        TmTextStyle style = styles[name].text;
        style.size *= SCENE_TEXT_SCALE;
        style.max_width = diagram->words_width;
        style.bold |= i == 0;
        height += styles[name].above;
        if (flow)
            add_styled(flow, (TmPoint){top.x, top.y + height}, text, name, style);
        height += tm_text_measure(text, &style).y + PARAGRAPH_GAP;
    }
    return height;
}

/* Gives the picture's height. */
static double fit_picture(Diagram *diagram, double width, double height, double largest_tile)
{
    diagram->item.scale = fmin(fmin(width / diagram->size.x, height / diagram->size.y),
                               largest_tile / (SCENE_TILE_SIZE * diagram->zoom));
    return diagram->item.scale * diagram->size.y;
}

static void put_diagram(TmFlow *flow, Diagram *diagram, TmPoint picture, double width, TmPoint words)
{
    diagram->item.at = (TmPoint){picture.x + (width - diagram->item.scale * diagram->size.x) / 2, picture.y};
    add_item(flow, diagram->item);
    set_words(flow, diagram, words);
}

/* Gives FALSE if the board is too large for that. */
static gboolean add_beside(TmFlow *flow, Diagram *diagram)
{
    double height = fit_picture(diagram, SCENE_WIDTH, SCENE_HEIGHT, LARGEST_SCENE_TILE);
    if (diagram->item.scale * SCENE_TILE_SIZE * diagram->zoom < SMALLEST_SCENE_TILE)
        return FALSE;
    diagram->words_width = text_width(flow) - SCENE_WIDTH - SCENE_GAP;
    double top = take_room(flow, fmax(height, set_words(NULL, diagram, (TmPoint){0, 0})));
    put_diagram(flow, diagram, (TmPoint){MARGIN, top}, SCENE_WIDTH,
                (TmPoint){MARGIN + SCENE_WIDTH + SCENE_GAP, top});
    return TRUE;
}

/* With the words beneath, in one of so many cells to a page. */
static void add_above(TmFlow *flow, Diagram *diagram, gboolean is_large)
{
    guint columns = flow->per_page > 2 ? 2 : 1;
    guint rows = MAX(1, flow->per_page) / columns;
    double width = (text_width(flow) - (columns - 1) * SCENE_GAP) / columns;
    double cell = (flow->pages.size.y - 2 * MARGIN - CELL_HEADING_ROOM) / rows - SCENE_GAP;
    diagram->words_width = width;
    double words = set_words(NULL, diagram, (TmPoint){0, 0});
    double room = is_large ? LARGE_SCENE_SHARE * cell : fmax(cell - words - 1, 0.6 * cell);
    double tile = is_large ? LARGE_SCENE_TILE / LARGE_SCENE_ZOOM : LARGEST_SCENE_TILE;
    double picture = fit_picture(diagram, width, room, flow->per_page ? LARGEST_CELL_TILE : tile) + 1;
    double height = fmax(picture + words, flow->per_page ? cell : 0);
    TmPoint at = {MARGIN + width + SCENE_GAP, flow->half_row};
    if (at.y > 0 && at.y + height <= flow->pages.size.y - MARGIN) {
        flow->y = fmax(flow->y - SCENE_GAP, at.y + height);
        flow->half_row = 0;
    } else {
        at = (TmPoint){MARGIN, take_room(flow, height)};
        flow->half_row = columns > 1 ? at.y : 0;
    }
    put_diagram(flow, diagram, at, width, (TmPoint){at.x, at.y + picture});
}

/* Beside its words. The rulers and margins take about a tile. */
static double choose_zoom(const TmFlowFigure *figure)
{
    TmBox cells = figure->frame ? *figure->frame : tm_scene_get_bounds(figure->scene);
    double tile = fmin(SCENE_WIDTH / (tm_box_width(cells) + 1), SCENE_HEIGHT / (tm_box_height(cells) + 1));
    return CLAMP(tile, LABELLED_SCENE_TILE, LARGEST_SCENE_TILE) / LABELLED_SCENE_TILE;
}

void tm_flow_add_figure(TmFlow *flow, TmFlowFigure figure)
{
    gboolean is_large = figure.is_large && flow->per_page == 0;
    gboolean is_fine = is_large || flow->per_page == 1 || flow->per_page == 2;
    double zoom = is_large || flow->per_page > 0 ? 1 : choose_zoom(&figure);
    TmPicture *picture = tm_picture_new_for_scene(
        figure.scene,
        &(TmPictureOptions){.tile_size = round(SCENE_TILE_SIZE * (is_large ? LARGE_SCENE_ZOOM : zoom)),
                            .table = TM_TABLE_NONE,
                            .frame = figure.frame,
                            .grid = figure.frame != NULL,
                            .images = is_fine ? flow->large_images : flow->images});
    g_autofree char *heading = as_heading(figure.title);
    g_autoptr(GArray) words = figure.words;
    Diagram diagram = {.item = {.scene = figure.scene, .picture = picture},
                       .size = {tm_picture_get_width(picture), tm_picture_get_height(picture)},
                       .heading = heading,
                       .paragraphs = (const Paragraph *)words->data,
                       .count = count_fitting(words),
                       .zoom = zoom};
    if (flow->per_page > 0 || is_large || !add_beside(flow, &diagram))
        add_above(flow, &diagram, is_large);
    end_block(flow, SCENE_GAP);
    for (guint i = diagram.count; i < words->len; i++)
        add_run(flow, diagram.paragraphs[i].style, diagram.paragraphs[i].text);
}

void tm_flow_keep_set(TmFlow *flow, TmTileSet *set)
{
    g_ptr_array_add(flow->sets, tm_tile_set_ref(set));
}

static void paint_as_image(cairo_t *cr, const TmTile *tile)
{
    g_autoptr(TmTileImages) once = tm_tile_images_new(TILE_PIXELS, TILE_DETAIL, JPEG_QUALITY);
    tm_tile_images_paint(once, cr, &(TmLaidTile){.tile = tile}, TM_TILE_LAYER_ALL);
}

static void paint_item(const TmPages *pages, cairo_t *cr, const Item *item)
{
    tm_draw_begin(cr, item->at, item->text ? 1 : item->scale);
    if (item->is_upturned) {
        cairo_translate(cr, tm_text_measure(item->text, &item->style).x, 0);
        cairo_rotate(cr, G_PI);
    }
    if (item->text)
        tm_draw_text(cr, (TmPoint){0, 0}, item->text, &item->style);
    else if (item->picture)
        tm_picture_paint(item->picture, cr);
    else if (item->piece.tile && !item->piece.is_whole && pages->set->tiles->len > MAX_VECTOR_TILES)
        paint_as_image(cr, item->piece.tile);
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
    tm_tile_images_free(((TmFlow *)pages)->images);
    tm_tile_images_free(((TmFlow *)pages)->large_images);
}

TmFlow *tm_flow_new(TmTileSet *set, TmPaper paper, guint per_page)
{
    TmFlow *flow = g_new0(TmFlow, 1);
    flow->pages = (TmPages){tm_tile_set_ref(set), tm_paper_size(paper), 1, paint, clear};
    flow->items = g_array_new(FALSE, FALSE, sizeof(Item));
    g_array_set_clear_func(flow->items, clear_item);
    flow->sets = g_ptr_array_new_with_free_func((GDestroyNotify)tm_tile_set_unref);
    flow->per_page = per_page;
    flow->images = tm_tile_images_new(TILE_PIXELS, TILE_DETAIL, JPEG_QUALITY);
    flow->large_images = tm_tile_images_new(LARGE_TILE_PIXELS, TILE_DETAIL, JPEG_QUALITY);
    flow->y = flow->leading_y = MARGIN;
    return flow;
}

TmPages *tm_flow_pages(TmFlow *flow)
{
    return &flow->pages;
}
