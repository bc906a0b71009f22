#include "art/board/highlights.h"

#include "art/board/lettering.h"
#include "art/board/way.h"

/* An arrow that has to stop short of pieces still keeps this length. */
#define MIN_ARROW_LENGTH 0.22
#define ARROW_GAP 0.04
#define MAX_LABEL_LENGTH 240
#define RING_WIDTH 0.52
#define SYMBOL_RING_GAP 0.07

static void add_parts(GHashTable *table, TmCell cell, TmParts parts)
{
    g_hash_table_insert(table, tm_cell_to_pointer(cell), GUINT_TO_POINTER(tm_parts_at(table, cell) | parts));
}

static void cover(TmHighlight *item, TmCell cell, TmParts parts)
{
    if (!tm_parts_at(item->parts, cell))
        g_array_append_val(item->cells, cell);
    add_parts(item->parts, cell, parts);
    item->bounds = tm_box_union(item->bounds, tm_box_of_cell(cell));
}

static void cover_spots(TmHighlights *highlights, TmHighlight *item)
{
    for (guint i = 0; i < item->mark->spots->len; i++) {
        TmSpot spot = g_array_index(item->mark->spots, TmSpot, i);
        if (spot.corner != TM_NO_PART) {
            item->bounds =
                tm_box_union(item->bounds, tm_box_around(tm_map_locate(highlights->map, spot), 1, 1));
            continue;
        }
        const TmSegment *segment = tm_map_get_segment(highlights->map, spot);
        TmParts parts = segment ? TM_BIT(spot.segment) : TM_WHOLE_CELL;
        cover(item, spot.cell, parts);

        if (item->style->unveil == TM_UNVEIL_SPOTS || (item->style->unveil == TM_UNVEIL_CELLS && !segment))
            add_parts(highlights->unveiled, spot.cell, parts);
    }
}

/* The piece on a spot, or else the bare point. A move starts from a ghost and ends at a real piece. */
static TmBox find_occupant(const TmMap *map, const GArray *preferred, const GArray *others, TmSpot spot)
{
    const TmPlacedPiece *piece = tm_pieces_locate(preferred, spot);
    if (!piece)
        piece = tm_pieces_locate(others, spot);
    return piece ? piece->box : tm_box_around(tm_map_locate(map, spot), 0, 0);
}

/* The piece that an author means with the first or the second spot of a mark, or NULL. */
static const TmPlacedPiece *find_aimed(const GArray *pieces, const TmMark *mark, guint end)
{
    const TmPlacedPiece *found = NULL;
    for (guint i = 0; mark->drawn && end < mark->spots->len && i < pieces->len; i++) {
        const TmPlacedPiece *piece = &g_array_index(pieces, TmPlacedPiece, i);
        TmSpot spot = g_array_index(mark->spots, TmSpot, end);
        TmSpot own = piece->figure ? piece->figure->spot : tm_scene_token_spot(piece->token);
        if (g_strcmp0(piece->figure ? NULL : piece->token->kind, mark->aimed_at[end]) != 0)
            continue;
        if (tm_spot_equal(own, spot))
            return piece;
        found = piece->token && tm_cell_equal(own.cell, spot.cell) ? piece : found;
    }
    return found;
}

/* The symbol that an author or a label means there, if no token answers to its name. Else empty. */
static TmBox find_symbol(const TmMap *map, const GArray *pieces, const TmMark *mark, guint end)
{
    if ((!mark->drawn && mark->kind != TM_MARK_LABEL) || end >= mark->spots->len ||
        find_aimed(pieces, mark, end))
        return TM_BOX_EMPTY;
    return tm_map_locate_symbol(map, g_array_index(mark->spots, TmSpot, end), mark->aimed_at[end]);
}

/* What an author means there, or else `usual`. */
static TmBox find_meant(const TmMap *map, const GArray *pieces, const TmMark *mark, guint end, TmBox usual)
{
    const TmPlacedPiece *piece = find_aimed(pieces, mark, end);
    TmBox symbol = find_symbol(map, pieces, mark, end);
    return piece ? piece->box : tm_box_is_empty(symbol) ? usual : symbol;
}

/* Of several on one spot, the one that the mark names. */
static TmBox find_marked(const TmHighlights *highlights, const GArray *pieces, const TmMark *mark,
                         TmSpot spot)
{
    for (guint i = pieces->len; mark->figure.type && i-- > 0;) {
        const TmPlacedPiece *piece = &g_array_index(pieces, TmPlacedPiece, i);
        if (piece->figure && tm_spot_equal(piece->figure->spot, spot) &&
            piece->figure->type == mark->figure.type && piece->figure->color == mark->figure.color)
            return piece->box;
    }
    return find_meant(highlights->map, pieces, mark, 0,
                      find_occupant(highlights->map, pieces, highlights->ghosts, spot));
}

static double clearance(TmBox occupant)
{
    return tm_box_width(occupant) > 0 ? tm_box_width(occupant) / 2 + ARROW_GAP : 0;
}

static GArray *stop_short(const GArray *way, double at_start, double at_end)
{
    double length = tm_way_length(way);
    double share = CLAMP((length - MIN_ARROW_LENGTH) / MAX(at_start + at_end, 1e-6), 0, 1);
    return tm_way_slice(way, at_start * share, length - at_end * share);
}

static void trace_way(const TmHighlights *highlights, TmHighlight *item, const GArray *pieces)
{
    const GArray *spots = item->mark->spots;
    const TmMap *map = highlights->map;
    gboolean blocked = item->style->badge != TM_BADGE_NONE;
    TmSpot first = g_array_index(spots, TmSpot, 0), last = g_array_index(spots, TmSpot, spots->len - 1);
    TmBox from =
        find_meant(map, pieces, item->mark, 0, find_occupant(map, highlights->ghosts, pieces, first));
    TmBox to = find_meant(map, pieces, item->mark, 1, find_occupant(map, pieces, highlights->ghosts, last));
    TmPoint start = tm_box_center(from);
    TmPoint end = tm_box_center(to);
    /* A short arrow takes a wide bow, to be seen between its pieces. */
    double bow = MAX(item->style->bow, 0.75 - tm_point_distance(start, end) * 0.7) /
                 MAX(1, tm_point_distance(start, end) / 2);
    g_autoptr(GArray) whole = item->style->form == TM_FORM_ARROW
                                  ? tm_way_between(start, end, bow)
                                  : tm_way_through(map, spots, start, blocked ? NULL : &end);
    item->way = stop_short(whole, clearance(from), blocked ? 0 : clearance(to));
    item->subject =
        tm_box_around(tm_way_point_at(item->way, tm_way_length(item->way) / (blocked ? 1 : 2)), 0, 0);
    item->bounds = tm_box_union(item->bounds, tm_way_bounds(item->way));
}

static void find_subject(TmHighlights *highlights, TmHighlight *item, const GArray *pieces)
{
    TmSpot first = g_array_index(item->mark->spots, TmSpot, 0);
    switch (item->style->form) {
    case TM_FORM_ROUTE:
    case TM_FORM_ARROW:
        trace_way(highlights, item, pieces);
        break;
    case TM_FORM_EDGE:
        if (item->style->unveil == TM_UNVEIL_SPOTS)
            add_parts(highlights->unveiled, tm_cell_neighbor(first.cell, item->mark->side), TM_WHOLE_CELL);
        item->subject = tm_box_around(tm_cell_turned_point(first.cell, 0.5, 0, item->mark->side), 0, 0);
        break;
    case TM_FORM_RING:
        item->subject = find_symbol(highlights->map, pieces, item->mark, 0);
        item->subject = tm_box_is_empty(item->subject)
                            ? tm_box_around(tm_box_center(find_marked(highlights, pieces, item->mark, first)),
                                            RING_WIDTH, RING_WIDTH)
                            : tm_box_grow(item->subject, SYMBOL_RING_GAP);
        break;
    case TM_FORM_NONE:
        item->subject = find_marked(highlights, pieces, item->mark, first);
        break;
    default:
        item->subject = tm_box_around(tm_map_locate(highlights->map, first), 0, 0);
    }
}

/* A sum breaks only before a sign. */
static char *make_label(const TmMark *mark)
{
    static const char *const signs[][2] = {
        {"\u00A0+", " +"}, {"\u00A0−\u00A0", " −\u00A0"}, {"\u00A0=", " ="}};
    g_autofree char *label = tm_letter_shorten(mark->label, MAX_LABEL_LENGTH);
    if (!label || mark->kind != TM_MARK_SUM || !strstr(label, " = "))
        return g_steal_pointer(&label);
    GString *sum = g_string_new(label);
    g_string_replace(sum, " ", "\u00A0", 0);
    for (guint i = 0; i < G_N_ELEMENTS(signs); i++)
        g_string_replace(sum, signs[i][0], signs[i][1], 0);
    return g_string_free(sum, FALSE);
}

static void add_item(TmHighlights *highlights, const TmMap *board, const TmMark *mark,
                     const TmPlacedPiece *ghost, const GArray *pieces)
{
    if (mark->kind == TM_MARK_GHOST_TILE ? !mark->tile.tile : !ghost && mark->spots->len == 0)
        return;
    const TmSpot *first = mark->spots->len > 0 ? &g_array_index(mark->spots, TmSpot, 0) : NULL;
    TmMarkStyle style = tm_mark_style_of(mark, first && !tm_map_get_tile(board, first->cell));
    TmHighlight item = {
        .mark = mark,
        .style = g_memdup2(&style, sizeof style),
        .label = make_label(mark),
        .cells = g_array_new(FALSE, FALSE, sizeof(TmCell)),
        .parts = g_hash_table_new(tm_cell_pointer_hash, NULL),
        .ghost = ghost,
        .bounds = TM_BOX_EMPTY,
    };
    if (ghost) {
        item.subject = ghost->box;
    } else if (mark->kind == TM_MARK_GHOST_TILE) {
        cover(&item, mark->tile.cell, TM_WHOLE_CELL);
        item.subject = item.bounds;
    } else {
        cover_spots(highlights, &item);
        find_subject(highlights, &item, pieces);
    }
    item.bounds = tm_box_union(item.bounds, item.subject);
    highlights->bounds = tm_box_union(highlights->bounds, item.bounds);
    g_array_append_val(highlights->items, item);
}

static void clear_item(gpointer data)
{
    TmHighlight *item = data;
    g_free((gpointer)item->style);
    g_free(item->label);
    g_array_unref(item->cells);
    g_hash_table_unref(item->parts);
    g_clear_pointer(&item->way, g_array_unref);
}

static TmMap *map_ghost_tiles(const TmMap *below, const GArray *marks)
{
    TmMap *map = tm_map_new(below);
    for (guint i = 0; i < marks->len; i++) {
        const TmMark *mark = &g_array_index(marks, TmMark, i);
        if (mark->kind == TM_MARK_GHOST_TILE && mark->tile.tile && !tm_map_get_tile(map, mark->tile.cell))
            tm_map_add(map, &mark->tile);
    }
    return map;
}

TmHighlights *tm_highlights_new(const TmMap *map, const GArray *marks, const GArray *pieces)
{
    TmHighlights *highlights = g_new(TmHighlights, 1);
    highlights->map = map_ghost_tiles(map, marks);
    highlights->items = g_array_new(FALSE, FALSE, sizeof(TmHighlight));
    highlights->ghosts = tm_pieces_place_ghosts(highlights->map, marks, pieces);
    highlights->unveiled = g_hash_table_new(tm_cell_pointer_hash, NULL);
    highlights->bounds = TM_BOX_EMPTY;
    g_array_set_clear_func(highlights->items, clear_item);

    const GArray *ghosts = highlights->ghosts;
    for (guint i = 0, n_ghosts = 0; i < marks->len; i++) {
        const TmMark *mark = &g_array_index(marks, TmMark, i);
        gboolean has_ghost =
            n_ghosts < ghosts->len && g_array_index(ghosts, TmPlacedPiece, n_ghosts).mark == mark;
        add_item(highlights, map, mark, has_ghost ? &g_array_index(ghosts, TmPlacedPiece, n_ghosts++) : NULL,
                 pieces);
    }
    return highlights;
}

void tm_highlights_free(TmHighlights *highlights)
{
    tm_map_free(highlights->map);
    g_array_unref(highlights->items);
    g_array_unref(highlights->ghosts);
    g_hash_table_unref(highlights->unveiled);
    g_free(highlights);
}
