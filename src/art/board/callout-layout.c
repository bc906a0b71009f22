#include "art/board/callout-layout.h"

#include "art/board/way.h"

/* A place costs its distance in tiles, and these for what it covers. */
#define SOLID_COST 30.0    /* For touching a piece or a callout at all; doubled for covering it */
#define SOFT_COST 0.5      /* For each sample of an arrow or a marked feature */
#define SYMBOL_COST 2.0    /* For hiding a symbol on a marked tile */
#define PATCH_COST 0.14    /* For each patch of a marked city under a sum */
#define OFF_BOARD_COST 0.1 /* For its middle and for each end */
#define TILE_COST 1.5      /* For each tile under a sum, on a small board */
#define LATER_SPOT_COST 0.2

#define ARROW_SAMPLE_SPACING 0.1
#define MAX_ARROW_SAMPLES 400
#define N_ROAD_SAMPLES 3
#define ROAD_WIDTH 0.16
#define HEART_WIDTH 0.4
#define MAX_AVOIDED_SEGMENTS 24
#define MAX_NEARBY_OBSTACLES 2000
#define N_DIRECTIONS 16
#define N_DISTANCES 14
#define MAX_BADGE_SPOTS 6
#define BADGE_GRID 10
#define PATCH_GRID 4
/* A board is small if it has no more tiles than this within so many cells of a sum. */
#define SMALL_BOARD_TILES 9
#define SMALL_BOARD_REACH 3
/* Under this, an option has only its brackets. */
#define MIN_OPTION_BADGE_TILE_SIZE 28
/* Under this, no symbol can be made out. */
#define MIN_SYMBOL_TILE_SIZE 28

typedef struct {
    TmBox box;
    double cost;
} Obstacle;

typedef struct {
    const TmMap *map;
    GHashTable *marked; /* Cell to TmParts */
    const TmCalloutOptions *options;
    GArray *obstacles;
    GArray *callouts;
} Layout;

/* The cheapest place so far. */
typedef struct {
    GArray *obstacles; /* Those within reach */
    TmBox box;
    double cost;
} Search;

static void add_obstacle(Layout *layout, TmBox box, double cost)
{
    g_array_append_vals(layout->obstacles, &(Obstacle){box, cost}, 1);
}

static void add_callout(Layout *layout, TmCallout callout)
{
    g_array_append_val(layout->callouts, callout);
    add_obstacle(layout, callout.box, SOLID_COST);
}

static Search begin_search(const Layout *layout, TmBox reach)
{
    Search search = {g_array_new(FALSE, FALSE, sizeof(Obstacle)), .cost = INFINITY};
    for (guint i = 0; i < layout->obstacles->len && search.obstacles->len < MAX_NEARBY_OBSTACLES; i++)
        if (tm_box_meets(g_array_index(layout->obstacles, Obstacle, i).box, reach))
            g_array_append_val(search.obstacles, g_array_index(layout->obstacles, Obstacle, i));
    return search;
}

static void consider(Search *search, TmBox box, double cost)
{
    for (guint i = 0; i < search->obstacles->len && cost < search->cost; i++) {
        const Obstacle *obstacle = &g_array_index(search->obstacles, Obstacle, i);
        double share = tm_box_overlap(obstacle->box, box) / (tm_box_width(box) * tm_box_height(box));
        if (share > 0)
            cost += obstacle->cost * (obstacle->cost == SOLID_COST ? 1 + share : 1);
    }
    if (cost < search->cost) {
        search->cost = cost;
        search->box = box;
    }
}

static TmBox end_search(Search *search)
{
    g_array_unref(search->obstacles);
    return search->box;
}

static void consider_on_spot(Search *search, const TmMap *map, TmSpot spot, double width, double cost)
{
    TmPoint anchor = tm_map_locate(map, spot);
    consider(search, tm_box_around(anchor, width, width), cost);
    for (guint i = 0; spot.corner != TM_NO_PART && i < N_DIRECTIONS; i++) {
        double angle = (2.0 * i / N_DIRECTIONS - 0.25) * G_PI;
        TmPoint point = tm_point_move(anchor, (TmPoint){cos(angle), sin(angle)}, 0.24 + width / 2);
        consider(search, tm_box_around(point, width, width), cost + 0.3 + i * 0.001);
    }
    for (guint row = 1; spot.corner == TM_NO_PART && row < BADGE_GRID; row++)
        for (guint column = 1; column < BADGE_GRID; column++) {
            TmPoint point =
                tm_cell_turned_point(spot.cell, (double)column / BADGE_GRID, (double)row / BADGE_GRID, 0);
            double distance = cost + tm_point_distance(anchor, point);
            if (distance < search->cost)
                consider(search, tm_box_around(point, width, width),
                         distance + (tm_map_spot_holds(map, spot, point) ? 0 : 1.5));
        }
}

/* On the feature itself, as near as may be to its first spot. A cross stays on the tile that was tried. */
static TmBox place_area_badge(const Layout *layout, const TmHighlight *item, double width)
{
    Search search = begin_search(layout, tm_box_grow(item->bounds, width));
    guint most = item->mark->kind == TM_MARK_REFUSED ? 1 : MAX_BADGE_SPOTS;
    for (guint i = 0; i < MIN(item->mark->spots->len, most); i++)
        consider_on_spot(&search, layout->map, g_array_index(item->mark->spots, TmSpot, i), width,
                         LATER_SPOT_COST * i);
    return end_search(&search);
}

/* In a corner of a box: the top right one if that is free. */
static TmBox place_corner_badge(const Layout *layout, TmBox box, double width)
{
    const TmPoint corners[] = {
        {box.right, box.top}, {box.left, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
    Search search = begin_search(layout, tm_box_grow(box, width));
    for (guint i = 0; i < G_N_ELEMENTS(corners); i++)
        consider(&search, tm_box_around(corners[i], width, width), 0.1 * i);
    return end_search(&search);
}

static TmBox add_badge(Layout *layout, const TmHighlight *item, TmBox box)
{
    add_callout(layout, (TmCallout){.item = item, .box = box, .subject = box});
    return box;
}

static TmBox add_option_badges(Layout *layout, const TmHighlight *item, double width)
{
    TmBox first = item->subject;
    for (guint i = item->cells->len; i-- > 0 && layout->options->tile_size >= MIN_OPTION_BADGE_TILE_SIZE;) {
        TmCell cell = g_array_index(item->cells, TmCell, i);
        TmBox box = tm_box_of_cell(cell);
        first = add_badge(layout, item,
                          tm_map_get_tile(layout->map, cell)
                              ? place_corner_badge(layout, tm_box_grow(box, -0.13 - width / 2), width)
                              : tm_box_around(tm_box_center(box), width, width));
    }
    return first;
}

/* Gives what the label is to stand beside. */
static TmBox add_badges(Layout *layout, const TmHighlight *item)
{
    if (item->style->badge == TM_BADGE_NONE)
        return item->subject;
    double width = tm_badge_width(item, layout->options->tile_size);
    if (item->ghost)
        return tm_box_union(
            item->subject,
            add_badge(layout, item, place_corner_badge(layout, tm_box_grow(item->subject, -0.03), width)));
    if (item->style->form == TM_FORM_BRACKETS)
        return add_option_badges(layout, item, width);
    if (item->style->form == TM_FORM_AREA)
        return add_badge(layout, item, place_area_badge(layout, item, width));
    return add_badge(layout, item, tm_box_around(tm_box_center(item->subject), width, width));
}

/* The middle of a label whose edge is `gap` from the subject's in some direction. */
static TmPoint beside(TmBox subject, TmPoint extent, TmPoint direction, double gap)
{
    double across = ((tm_box_width(subject) + extent.x) / 2 + gap) / MAX(fabs(direction.x), 1e-9);
    double down = ((tm_box_height(subject) + extent.y) / 2 + gap) / MAX(fabs(direction.y), 1e-9);
    return tm_point_move(tm_box_center(subject), direction, MIN(across, down));
}

static double count_hidden_symbols(const Layout *layout, TmBox box)
{
    TmPoint center = tm_box_center(box);
    TmCell first = tm_cell_at_point((TmPoint){box.left, box.top});
    TmCell last = tm_cell_at_point((TmPoint){box.right, box.bottom});
    double count = 0;
    for (int y = first.y; y <= last.y; y++)
        for (int x = first.x; x <= last.x; x++) {
            TmCell cell = {(gint16)x, (gint16)y};
            const TmTileArt *art =
                tm_parts_at(layout->marked, cell) ? tm_map_get_art(layout->map, cell) : NULL;
            if (art)
                count += tm_tile_art_count_hidden(art, (TmPoint){center.x - x, center.y - y},
                                                  (TmPoint){tm_box_width(box), tm_box_height(box)});
        }
    return count;
}

static void consider_label(Search *search, const Layout *layout, const TmCallout *label, TmPoint center,
                           double bias)
{
    TmBox frame = layout->options->frame;
    TmPoint half = {tm_box_width(label->box) / 2, tm_box_height(label->box) / 2};
    if (tm_box_meets(frame, tm_box_grow(label->subject, 1e-6)))
        center = tm_box_nearest_point(
            (TmBox){frame.left + half.x, frame.top + half.y, frame.right - half.x, frame.bottom - half.y},
            center);
    TmBox box = tm_box_around(center, 2 * half.x, 2 * half.y);
    TmPoint target = tm_box_center(label->subject);
    double cost = bias + tm_point_distance(tm_box_nearest_point(box, target), target) +
                  0.1 * tm_point_distance(center, target);
    for (int end = -1; end <= 1 && cost < search->cost; end++)
        if (!tm_map_get_tile(layout->map,
                             tm_cell_at_point((TmPoint){center.x + 0.8 * end * half.x, center.y})))
            cost += OFF_BOARD_COST;
    if (cost < search->cost && layout->options->tile_size >= MIN_SYMBOL_TILE_SIZE)
        cost += SYMBOL_COST * count_hidden_symbols(layout, box);
    consider(search, box, cost);
}

/* A field has room for a label in its midst. */
static gboolean may_cover_subject(const TmMap *map, const TmHighlight *item)
{
    const GArray *spots = item->mark->spots;
    const TmSegment *segment = spots->len ? tm_map_get_segment(map, g_array_index(spots, TmSpot, 0)) : NULL;
    return segment && segment->terrain->shape == TM_SHAPE_FIELD;
}

/* On a small board every tile matters, and there is room beside them. */
static void avoid_small_board(Search *search, const TmMap *map, TmBox subject)
{
    TmCell middle = tm_cell_at_point(tm_box_center(subject));
    guint before = search->obstacles->len;
    for (int y = -SMALL_BOARD_REACH; y <= SMALL_BOARD_REACH; y++)
        for (int x = -SMALL_BOARD_REACH; x <= SMALL_BOARD_REACH; x++) {
            TmCell cell = tm_cell_offset(middle, x, y);
            if (tm_map_get_tile(map, cell))
                g_array_append_vals(search->obstacles, &(Obstacle){tm_box_of_cell(cell), TILE_COST}, 1);
        }
    if (search->obstacles->len - before > SMALL_BOARD_TILES)
        g_array_set_size(search->obstacles, before);
}

static void add_label(Layout *layout, const TmHighlight *item, TmBox subject)
{
    double size = tm_label_font_size(item, layout->options->tile_size) * MAX(1, layout->options->text_scale);
    double width = tm_label_text_width(item, size, layout->options->sum_width);
    TmPoint extent = tm_label_extent(item, size, width);
    /* The search is for the label with a margin all round. */
    double margin = 0.25 * size;
    TmPoint padded = {extent.x + 2 * margin, extent.y + 2 * margin};
    TmCallout label = {item, tm_box_around(tm_box_center(subject), padded.x, padded.y), TRUE, size, subject,
                       width};
    Search search =
        begin_search(layout, tm_box_grow(subject, MAX(padded.x, padded.y) + N_DISTANCES * size * 1.5));
    if (item->style->tag == TM_TAG_SUM)
        avoid_small_board(&search, layout->map, subject);
    /* Points read on from their number, whatever feature they cover. */
    if (item->style->badge == TM_BADGE_NUMBER)
        consider_label(&search, layout, &label, beside(subject, padded, (TmPoint){1, 0}, 0.001),
                       -4 * SOFT_COST);
    if (may_cover_subject(layout->map, item))
        consider_label(&search, layout, &label, tm_box_center(subject), 0);
    for (guint step = 0; step < N_DISTANCES; step++)
        for (guint i = 0; i < N_DIRECTIONS; i++) {
            double angle = 2 * G_PI * i / N_DIRECTIONS;
            TmPoint direction = {sin(angle) * padded.x, cos(angle) * padded.y};
            double gap = (tm_box_width(subject) > 0 ? 0.001 : 0.07) + size * step * (0.3 + 0.09 * step);
            consider_label(&search, layout, &label, beside(subject, padded, direction, gap), 0.0005 * i);
        }
    label.box = tm_box_grow(end_search(&search), -margin);
    add_callout(layout, label);
}

static void avoid_way(Layout *layout, const GArray *way)
{
    double length = tm_way_length(way);
    guint count = (guint)MIN(length / ARROW_SAMPLE_SPACING + 1, MAX_ARROW_SAMPLES);
    for (guint i = 0; i <= count; i++) {
        double width = (i + 1 >= count ? 0.18 : 0.08) * tm_boldness(layout->options->tile_size);
        add_obstacle(layout, tm_box_around(tm_way_point_at(way, length * i / count), width, width),
                     SOFT_COST);
    }
}

static void avoid_road(Layout *layout, TmSpot spot)
{
    const TmTileArt *art = tm_map_get_art(layout->map, spot.cell);
    TmHalfEdgeSet reach = tm_map_get_reach(layout->map, spot);
    for (TmSide side = 0; side < TM_N_SIDES; side++) {
        if (!(reach & TM_BIT(2 * side)))
            continue;
        g_autoptr(GArray) way = g_array_new(FALSE, FALSE, sizeof(TmPoint));
        tm_tile_art_route(art, spot.segment, side, TM_ROUTE_END, way);
        for (guint i = 0; i <= N_ROAD_SAMPLES; i++) {
            TmPoint point = tm_way_point_at(way, tm_way_length(way) * i / N_ROAD_SAMPLES);
            add_obstacle(layout, tm_box_around(tm_cell_point(spot.cell, point), ROAD_WIDTH, ROAD_WIDTH),
                         SOFT_COST);
        }
    }
}

/* Anything but a field is too small to be seen under a label. */
static void avoid_segment(Layout *layout, TmSpot spot)
{
    const TmSegment *segment = tm_map_get_segment(layout->map, spot);
    if (tm_map_is_path(layout->map, spot))
        avoid_road(layout, spot);
    else if (segment && segment->terrain->shape != TM_SHAPE_FIELD)
        add_obstacle(layout, tm_box_around(tm_map_locate(layout->map, spot), HEART_WIDTH, HEART_WIDTH),
                     SOFT_COST);
}

static void avoid_highlight(Layout *layout, const TmHighlight *item)
{
    const GArray *spots = item->mark->spots;
    if (item->style->form == TM_FORM_TILE && item->label)
        add_obstacle(layout, item->subject, SOLID_COST);
    if (item->style->form == TM_FORM_EDGE) {
        gboolean upright = item->mark->side == TM_SIDE_E || item->mark->side == TM_SIDE_W;
        add_obstacle(
            layout, tm_box_around(tm_box_center(item->subject), upright ? 0.06 : 0.75, upright ? 0.75 : 0.06),
            SOFT_COST);
    }
    for (guint i = 0; item->style->form == TM_FORM_AREA && i < MIN(spots->len, MAX_AVOIDED_SEGMENTS); i++)
        avoid_segment(layout, g_array_index(spots, TmSpot, i));
}

static void avoid_cities(Layout *layout, const TmHighlight *item)
{
    const GArray *spots = item->mark->spots;
    const double width = 1.0 / PATCH_GRID;
    for (guint i = 0; item->style->form == TM_FORM_AREA && i < MIN(spots->len, MAX_AVOIDED_SEGMENTS); i++) {
        TmSpot spot = g_array_index(spots, TmSpot, i);
        const TmSegment *segment = tm_map_get_segment(layout->map, spot);
        if (!segment || segment->terrain->shape != TM_SHAPE_AREA)
            continue;
        for (guint patch = 0; patch < PATCH_GRID * PATCH_GRID; patch++) {
            guint row = patch / PATCH_GRID;
            TmPoint point =
                tm_cell_point(spot.cell, (TmPoint){(patch % PATCH_GRID + 0.5) * width, (row + 0.5) * width});
            if (tm_map_spot_holds(layout->map, spot, point))
                add_obstacle(layout, tm_box_around(point, width, width), PATCH_COST);
        }
    }
}

static void add_labels(Layout *layout, const GArray *items, const TmBox *subjects, TmTagStyle tag)
{
    for (guint i = 0; i < items->len; i++) {
        const TmHighlight *item = &g_array_index(items, TmHighlight, i);
        if (item->style->tag == tag && item->label)
            add_label(layout, item, subjects[i]);
    }
}

/* Points have first choice. A sum comes last, and is large enough to need more care. */
static void add_all_labels(Layout *layout, const GArray *items, const TmBox *subjects)
{
    for (guint i = 0; i < items->len; i++)
        avoid_highlight(layout, &g_array_index(items, TmHighlight, i));
    add_labels(layout, items, subjects, TM_TAG_GOLD);
    add_labels(layout, items, subjects, TM_TAG_PLAIN);
    for (guint i = 0; i < items->len; i++)
        avoid_cities(layout, &g_array_index(items, TmHighlight, i));
    add_labels(layout, items, subjects, TM_TAG_SUM);
}

static void avoid_pieces(Layout *layout, const GArray *pieces)
{
    for (guint i = 0; i < pieces->len; i++)
        add_obstacle(layout, g_array_index(pieces, TmPlacedPiece, i).box, SOLID_COST);
}

GArray *tm_callouts_lay_out(const TmHighlights *highlights, const GArray *pieces, const GArray *earlier,
                            const TmCalloutOptions *options)
{
    const TmHighlight *items = (const TmHighlight *)highlights->items->data;
    guint n_items = highlights->items->len;
    g_autoptr(GArray) obstacles = g_array_new(FALSE, FALSE, sizeof(Obstacle));
    g_autofree TmBox *subjects = g_new0(TmBox, n_items);
    Layout layout = {highlights->map, highlights->unveiled, options, obstacles,
                     g_array_new(FALSE, FALSE, sizeof(TmCallout))};

    avoid_pieces(&layout, pieces);
    avoid_pieces(&layout, highlights->ghosts);
    for (guint i = 0; earlier && i < earlier->len; i++)
        add_obstacle(&layout, g_array_index(earlier, TmCallout, i).box, SOLID_COST);
    for (guint i = 0; i < n_items; i++)
        if (items[i].way)
            avoid_way(&layout, items[i].way);

    /* Badges that have one place go before those that have a choice. */
    for (guint pass = 0; pass < 2; pass++)
        for (guint i = 0; i < n_items; i++)
            if ((items[i].style->form == TM_FORM_AREA || items[i].style->form == TM_FORM_BRACKETS) == pass)
                subjects[i] = add_badges(&layout, &items[i]);
    if (!options->hide_labels)
        add_all_labels(&layout, highlights->items, subjects);
    return layout.callouts;
}
