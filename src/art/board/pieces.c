#include "art/board/pieces.h"

#include "art/board/figure.h"
#include "art/board/token.h"
#include "base/random.h"

#include <string.h>

/* The search for a free place walks a spiral out from the wanted one. */
#define N_PLACES 220
#define SEARCH_RADIUS 0.85
#define GOLDEN_ANGLE 2.39996
#define OVERLAP_COST 400.0
#define SYMBOL_COST 1.2
#define OFF_SEGMENT_COST 0.3
#define OFF_CELL_COST 2.0
#define JUNCTION_BERTH 0.17
#define VERGE_WIDTH 0.06
#define VERGE_COST 0.1
#define N_BEARINGS 8
#define LANDMARK_BERTH 0.42
/* More than this many on one tile shrink to make room. */
#define ROOMY_COUNT 3
#define MIN_SCALE 0.45
/* Beyond this many neighbours there is no free place to look for. */
#define MAX_NEIGHBORS 96
/* A figure whose place is this near to a pedestal stands on it, higher by a share of its width. */
#define PEDESTAL_REACH 0.22
#define PEDESTAL_LIFT 0.58
#define ASTRIDE_LIFT 0.28
/* A token that lies on a tile as a whole keeps so far from its edges. */
#define TOKEN_MARGIN 0.05
#define N_REMEMBERED 1024

/* The pieces placed so far. */
typedef struct {
    const TmMap *map;
    GHashTable *boxes;    /* Cell to GArray of TmBox */
    GPtrArray *pedestals; /* Of TmPlacedPiece, that no figure stands on yet */
} Crowd;

static TmSpot spot_of(const TmPlacedPiece *piece)
{
    return piece->figure ? piece->figure->spot : tm_scene_token_spot(piece->token);
}

static TmTokenStance stance_of(const TmPlacedPiece *piece)
{
    return piece->token ? tm_token_stance(piece->token->kind) : TM_TOKEN_LOOSE;
}

static void join_crowd(Crowd *crowd, const TmPlacedPiece *piece)
{
    gpointer cell = tm_cell_to_pointer(spot_of(piece).cell);
    GArray *boxes = g_hash_table_lookup(crowd->boxes, cell);
    if (!boxes) {
        boxes = g_array_new(FALSE, FALSE, sizeof(TmBox));
        g_hash_table_insert(crowd->boxes, cell, boxes);
    }
    g_array_append_val(boxes, piece->box);
    if (stance_of(piece) == TM_TOKEN_PEDESTAL || stance_of(piece) == TM_TOKEN_ASTRIDE)
        g_ptr_array_add(crowd->pedestals, (gpointer)piece);
}

static GArray *list_neighbors(const Crowd *crowd, TmCell cell)
{
    GArray *near = g_array_new(FALSE, FALSE, sizeof(TmBox));
    for (int i = 0; i < 9; i++) {
        GArray *boxes =
            g_hash_table_lookup(crowd->boxes, tm_cell_to_pointer(tm_cell_offset(cell, i % 3 - 1, i / 3 - 1)));
        if (boxes)
            g_array_append_vals(near, boxes->data, MIN(boxes->len, MAX_NEIGHBORS));
    }
    return near;
}

static double total_overlap(const GArray *boxes, TmBox box)
{
    double area = 0;
    for (guint i = 0; i < boxes->len; i++)
        area += tm_box_overlap(g_array_index(boxes, TmBox, i), box);
    return area;
}

/* A piece that is crowded off its landmark must not seem to stand on the next one. */
static gboolean is_by_other_landmark(const TmMap *map, TmSpot spot, TmPoint point)
{
    const TmSegment *own = tm_map_get_segment(map, spot);
    const TmTile *tile =
        own && own->terrain->shape == TM_SHAPE_LANDMARK ? tm_map_get_tile(map, spot.cell)->tile : NULL;
    for (guint i = 0; tile && i < tile->n_segments; i++)
        if (i != spot.segment && tile->segments[i].terrain->shape == TM_SHAPE_LANDMARK &&
            tm_point_distance(point, tm_map_locate(map, tm_spot_of_segment(spot.cell, i))) < LANDMARK_BERTH)
            return TRUE;
    return FALSE;
}

static double stray_cost(const TmMap *map, TmSpot spot, TmPoint point)
{
    if (spot.corner != TM_NO_PART)
        return 0;
    if (!tm_box_holds(tm_box_grow(tm_box_of_cell(spot.cell), -0.1), tm_box_around(point, 0, 0)))
        return OFF_CELL_COST;
    if (tm_map_spot_holds(map, spot, point))
        return 0;
    return is_by_other_landmark(map, spot, point) ? OFF_CELL_COST : OFF_SEGMENT_COST;
}

static TmPoint step_aside(TmPoint point, guint bearing, double distance)
{
    double angle = 2 * G_PI * bearing / N_BEARINGS;
    return tm_point_move(point, (TmPoint){cos(angle), sin(angle)}, distance);
}

/* There it is hard to tell which road a piece is on. */
static gboolean is_by_junction(const TmMap *map, TmSpot spot, TmPoint point)
{
    for (guint i = 0; i < N_BEARINGS && tm_map_is_path(map, spot); i++) {
        TmSpot near = tm_map_pick(map, step_aside(point, i, JUNCTION_BERTH));
        if (tm_cell_equal(near.cell, spot.cell) && near.segment != spot.segment &&
            (near.segment == TM_NO_PART || tm_map_is_path(map, near)))
            return TRUE;
    }
    return FALSE;
}

/* A figure there still stands across its road. */
static gboolean is_on_verge(const TmMap *map, TmSpot spot, TmPoint point)
{
    for (guint i = 0; i < N_BEARINGS && tm_map_is_path(map, spot); i++)
        if (tm_map_spot_holds(map, spot, step_aside(point, i, VERGE_WIDTH)))
            return TRUE;
    return FALSE;
}

/* A token may be meant to lie on a symbol, and a figure on a building has nowhere else to go. */
static double symbol_cost(const TmMap *map, const TmPlacedPiece *piece, TmPoint point, TmPoint extent)
{
    const TmSegment *segment = piece->figure ? tm_map_get_segment(map, piece->figure->spot) : NULL;
    if (!segment || segment->terrain->shape == TM_SHAPE_BUILDING ||
        segment->terrain->shape == TM_SHAPE_LANDMARK)
        return 0;
    TmCell cell = piece->figure->spot.cell;
    return SYMBOL_COST * tm_tile_art_count_hidden(tm_map_get_art(map, cell),
                                                  (TmPoint){point.x - cell.x, point.y - cell.y}, extent);
}

static TmBox search_room(const Crowd *crowd, const GArray *near, const TmPlacedPiece *piece, TmSpot spot,
                         TmPoint wanted, TmPoint extent)
{
    TmBox best = tm_box_around(wanted, extent.x, extent.y);
    double hiding = symbol_cost(crowd->map, piece, wanted, extent);
    double least = near->len < MAX_NEIGHBORS ? OVERLAP_COST * total_overlap(near, best) + hiding : 0;
    for (guint i = 1; i < N_PLACES; i++) {
        double distance = SEARCH_RADIUS * sqrt((double)i / N_PLACES);
        if (distance >= least)
            break;
        TmPoint point =
            tm_point_move(wanted, (TmPoint){cos(i * GOLDEN_ANGLE), sin(i * GOLDEN_ANGLE)}, distance);
        TmBox box = tm_box_around(point, extent.x, extent.y);
        double cost = distance + OVERLAP_COST * total_overlap(near, box);
        if (cost >= least)
            continue;
        /* No symbol is a reason to leave the segment, or to seem to. */
        double stray = stray_cost(crowd->map, spot, point);
        gboolean steps_aside =
            hiding > 0 && stray > 0 && stray < OFF_CELL_COST && is_on_verge(crowd->map, spot, point);
        gboolean is_unclear =
            hiding > 0 && ((stray > 0 && !steps_aside) || is_by_junction(crowd->map, spot, point));
        cost += (steps_aside ? VERGE_COST : stray) +
                fmax(symbol_cost(crowd->map, piece, point, extent), is_unclear ? hiding : 0);
        if (cost < least) {
            least = cost;
            best = box;
        }
    }
    return best;
}

static guint64 mix_box(guint64 key, TmBox box)
{
    guint64 words[4];
    G_STATIC_ASSERT(sizeof words == sizeof box);
    memcpy(words, &box, sizeof words);
    for (guint i = 0; i < G_N_ELEMENTS(words); i++)
        key = tm_hash_mix(key, words[i]);
    return key;
}

/* From one step of a game to the next, nearly every piece has the same tile and the same neighbours. */
static TmBox find_room(const Crowd *crowd, const TmPlacedPiece *piece, TmSpot spot, TmPoint wanted,
                       TmPoint extent)
{
    static _Thread_local struct {
        guint64 key;
        TmBox box;
    } found[N_REMEMBERED];
    g_autoptr(GArray) near = list_neighbors(crowd, spot.cell);
    const TmLaidTile *laid = tm_map_get_tile(crowd->map, spot.cell);
    guint64 key = tm_hash_mix(laid ? tm_tile_art_key(laid->tile) + laid->rotation : 0,
                              (guint64)tm_cell_key(spot.cell) << 32 | (guint)spot.segment << 16 |
                                  (guint)spot.corner << 8 | !piece->figure);
    key = mix_box(key, tm_box_around(wanted, extent.x, extent.y));
    for (guint i = 0; i < near->len; i++)
        key = mix_box(key, g_array_index(near, TmBox, i));
    guint slot = key % N_REMEMBERED;
    if (found[slot].key != key)
        found[slot].box = search_room(crowd, near, piece, spot, wanted, extent);
    found[slot].key = key;
    return found[slot].box;
}

/* Its own spot, or for a token the segment that it lies on. */
static TmSpot ground_of(const TmMap *map, const TmPlacedPiece *piece)
{
    if (piece->figure || piece->token->corner || piece->token->part == 0 ||
        piece->token->part > TM_MAX_SEGMENTS)
        return spot_of(piece);
    TmSpot spot = tm_spot_of_segment(piece->token->cell, piece->token->part - 1);
    return tm_map_get_segment(map, spot) ? spot : spot_of(piece);
}

static TmPoint wanted_place(const TmMap *map, const TmPlacedPiece *piece)
{
    TmSpot spot = ground_of(map, piece);
    const TmSegment *segment = tm_map_get_segment(map, spot);
    if (stance_of(piece) == TM_TOKEN_ASTRIDE && segment && segment->sides) {
        TmSide side = tm_side_rotate(tm_first_bit(segment->sides), tm_map_get_tile(map, spot.cell)->rotation);
        return tm_cell_point(spot.cell, tm_point_rotate((TmPoint){0.5, 0}, side));
    }
    gboolean is_on_tile = piece->token && !segment && stance_of(piece) != TM_TOKEN_DECK;
    const TmTileArt *art = is_on_tile ? tm_map_get_art(map, spot.cell) : NULL;
    return art ? tm_cell_point(spot.cell, tm_tile_art_token_place(art)) : tm_map_locate(map, spot);
}

static gboolean is_shown_by_tile(const TmMap *map, const TmPlacedPiece *piece)
{
    if (piece->mark || stance_of(piece) != TM_TOKEN_DECK)
        return FALSE;
    const TmLaidTile *laid = tm_map_get_tile(map, piece->token->cell);
    return laid && laid->tile->n_segments > 0 && laid->tile->segments[laid->tile->n_segments - 1].is_bridge;
}

/* Moves a figure's place to the top of the free pedestal there, if there is one. */
static gboolean mount(Crowd *crowd, TmSpot spot, TmPoint *point)
{
    const TmSegment *segment = tm_map_get_segment(crowd->map, spot);
    if (!segment ||
        (segment->terrain->shape != TM_SHAPE_LANDMARK && segment->terrain->shape != TM_SHAPE_AREA))
        return FALSE;
    for (guint i = 0; i < crowd->pedestals->len; i++) {
        const TmPlacedPiece *pedestal = crowd->pedestals->pdata[i];
        gboolean is_astride = stance_of(pedestal) == TM_TOKEN_ASTRIDE;
        TmPoint center = tm_box_center(pedestal->box);
        if (is_astride != (segment->terrain->shape == TM_SHAPE_AREA) ||
            tm_point_distance(center, *point) > PEDESTAL_REACH)
            continue;
        double lift = is_astride ? ASTRIDE_LIFT : PEDESTAL_LIFT;
        *point = (TmPoint){center.x, center.y - lift * tm_box_width(pedestal->box)};
        g_ptr_array_remove_index_fast(crowd->pedestals, i);
        return TRUE;
    }
    return FALSE;
}

static void place(Crowd *crowd, TmPlacedPiece *piece)
{
    TmPoint extent;
    if (piece->figure) {
        const TmSegment *segment = tm_map_get_segment(crowd->map, piece->figure->spot);
        piece->lying =
            segment && segment->terrain->shape == TM_SHAPE_FIELD && tm_figure_can_lie(piece->figure->type);
        extent = tm_figure_extent(piece->figure->type, piece->lying);
    } else {
        extent.x = extent.y = tm_token_width(piece->token->kind);
    }
    extent = (TmPoint){extent.x * piece->scale, extent.y * piece->scale};
    TmPoint wanted = wanted_place(crowd->map, piece);
    if (piece->token && !piece->token->part && !piece->token->corner && stance_of(piece) == TM_TOKEN_LOOSE)
        wanted = tm_box_nearest_point(
            tm_box_grow(tm_box_of_cell(piece->token->cell), -fmin(extent.x / 2 + TOKEN_MARGIN, 0.5)), wanted);
    piece->is_hidden = is_shown_by_tile(crowd->map, piece);
    if (piece->is_hidden)
        piece->box = tm_box_around(wanted, 0, 0);
    else if (stance_of(piece) != TM_TOKEN_LOOSE || (piece->figure && mount(crowd, spot_of(piece), &wanted)))
        piece->box = tm_box_around(wanted, extent.x, extent.y);
    else
        piece->box = find_room(crowd, piece, ground_of(crowd->map, piece), wanted, extent);
    join_crowd(crowd, piece);
}

static void count_by_cell(GHashTable *counts, const GArray *pieces)
{
    for (guint i = 0; pieces && i < pieces->len; i++) {
        if (g_array_index(pieces, TmPlacedPiece, i).is_hidden)
            continue;
        gpointer cell = tm_cell_to_pointer(spot_of(&g_array_index(pieces, TmPlacedPiece, i)).cell);
        g_hash_table_insert(counts, cell,
                            GUINT_TO_POINTER(GPOINTER_TO_UINT(g_hash_table_lookup(counts, cell)) + 1));
    }
}

/* Those that are placed first have their pick of the places. */
typedef enum {
    ROUND_FIXED,
    ROUND_ON_TILES,
    ROUND_FIGURES,
    ROUND_BESIDE_FIGURES,
    N_ROUNDS,
} Round;

static Round round_of(const TmPlacedPiece *piece)
{
    if (piece->figure)
        return ROUND_FIGURES;
    if (stance_of(piece) != TM_TOKEN_LOOSE)
        return ROUND_FIXED;
    return piece->token->part ? ROUND_BESIDE_FIGURES : ROUND_ON_TILES;
}

static void place_all(const TmMap *map, GArray *pieces, const GArray *standing)
{
    if (pieces->len == 0)
        return;
    g_autoptr(GHashTable) counts = g_hash_table_new(tm_cell_pointer_hash, NULL);
    g_autoptr(GHashTable) boxes =
        g_hash_table_new_full(tm_cell_pointer_hash, NULL, NULL, (GDestroyNotify)g_array_unref);
    g_autoptr(GPtrArray) pedestals = g_ptr_array_new();
    Crowd crowd = {map, boxes, pedestals};
    count_by_cell(counts, pieces);
    count_by_cell(counts, standing);
    for (guint i = 0; standing && i < standing->len; i++)
        join_crowd(&crowd, &g_array_index(standing, TmPlacedPiece, i));
    for (guint i = 0; i < N_ROUNDS * pieces->len; i++) {
        TmPlacedPiece *piece = &g_array_index(pieces, TmPlacedPiece, i % pieces->len);
        if (round_of(piece) != i / pieces->len || piece->is_hidden)
            continue;
        guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, tm_cell_to_pointer(spot_of(piece).cell)));
        piece->scale = count > ROOMY_COUNT ? MAX(MIN_SCALE, sqrt((ROOMY_COUNT - 0.5) / count)) : 1;
        place(&crowd, piece);
    }
}

/* Like tokens of a set's own that share a place make one stack. Gives the index of the top of each's. */
static guint *stack_tokens(GArray *pieces)
{
    g_autoptr(GHashTable) stacks = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    guint *tops = g_new(guint, pieces->len);
    for (guint i = 0; i < pieces->len; i++) {
        TmPlacedPiece *piece = &g_array_index(pieces, TmPlacedPiece, i);
        const TmSceneToken *token = piece->token;
        tops[i] = i;
        if (!token || !token->face.icon || token->number || stance_of(piece) != TM_TOKEN_LOOSE)
            continue;
        g_autofree char *face = tm_token_face_key(token->face);
        g_autofree char *key = g_strdup_printf("%d %d %u %u %s %s", token->cell.x, token->cell.y, token->part,
                                               token->corner, token->kind, face);
        gpointer top = NULL;
        piece->is_hidden = g_hash_table_lookup_extended(stacks, key, NULL, &top);
        if (piece->is_hidden) {
            tops[i] = GPOINTER_TO_UINT(top);
            g_array_index(pieces, TmPlacedPiece, tops[i]).stacked++;
        } else {
            g_hash_table_insert(stacks, g_steal_pointer(&key), GUINT_TO_POINTER(i));
        }
    }
    return tops;
}

GArray *tm_pieces_place(const TmMap *map, const TmScene *scene)
{
    GArray *pieces = g_array_new(FALSE, FALSE, sizeof(TmPlacedPiece));
    for (guint i = 0; i < scene->tokens->len; i++)
        g_array_append_vals(pieces, &(TmPlacedPiece){.token = &g_array_index(scene->tokens, TmSceneToken, i)},
                            1);
    for (guint i = 0; i < scene->figures->len; i++)
        g_array_append_vals(pieces,
                            &(TmPlacedPiece){.figure = &g_array_index(scene->figures, TmSceneFigure, i)}, 1);
    g_autofree guint *tops = stack_tokens(pieces);
    place_all(map, pieces, NULL);
    for (guint i = 0; i < pieces->len; i++) {
        g_array_index(pieces, TmPlacedPiece, i).box = g_array_index(pieces, TmPlacedPiece, tops[i]).box;
        g_array_index(pieces, TmPlacedPiece, i).scale = g_array_index(pieces, TmPlacedPiece, tops[i]).scale;
    }
    return pieces;
}

GArray *tm_pieces_place_ghosts(const TmMap *map, const GArray *marks, const GArray *standing)
{
    GArray *ghosts = g_array_new(FALSE, FALSE, sizeof(TmPlacedPiece));
    for (guint i = 0; i < marks->len; i++) {
        const TmMark *mark = &g_array_index(marks, TmMark, i);
        if (mark->kind == TM_MARK_GHOST_FIGURE || mark->kind == TM_MARK_REMOVED_FIGURE)
            g_array_append_vals(ghosts, &(TmPlacedPiece){.figure = &mark->figure, .mark = mark}, 1);
        else if (mark->kind == TM_MARK_GHOST_TOKEN)
            g_array_append_vals(ghosts, &(TmPlacedPiece){.token = &mark->token, .mark = mark}, 1);
    }
    place_all(map, ghosts, standing);
    return ghosts;
}

const TmPlacedPiece *tm_pieces_locate(const GArray *pieces, TmSpot spot)
{
    for (guint i = 0; i < pieces->len; i++)
        if (tm_spot_equal(spot_of(&g_array_index(pieces, TmPlacedPiece, i)), spot))
            return &g_array_index(pieces, TmPlacedPiece, i);
    return NULL;
}

static void fade_token(cairo_t *cr, double radius)
{
    const double dashes[] = {radius * G_PI / 12, radius * G_PI / 12};
    tm_path_ellipse(cr, (TmPoint){0, 0}, radius, radius);
    tm_draw_path_alpha(cr, tm_pen_fill(TM_RGB_WHITE), 0.58);
    tm_draw_disc(cr, (TmPoint){0, 0}, radius, tm_pen_line(TM_RGB_WHITE, 0.04));
    cairo_set_dash(cr, dashes, G_N_ELEMENTS(dashes), 0);
    tm_draw_disc(cr, (TmPoint){0, 0}, radius, tm_pen_line(TM_RGB_PURPLE, 0.016));
}

void tm_placed_piece_paint(const TmPlacedPiece *piece, cairo_t *cr, TmPoint center, double alpha)
{
    if (piece->is_hidden)
        return;
    tm_draw_begin(cr, center, piece->scale);
    if (alpha < 1) {
        cairo_rectangle(cr, -0.4, -0.4, 0.8, 0.8);
        cairo_clip(cr);
        cairo_push_group(cr);
    }
    if (piece->figure)
        tm_figure_paint(cr, piece->figure->type, piece->figure->color,
                        piece->mark ? TM_FIGURE_GHOST : TM_FIGURE_SOLID, piece->lying);
    if (piece->token)
        tm_token_paint(cr, piece->token->kind, tm_placed_piece_number(piece), piece->token->face);
    if (piece->token && piece->mark)
        fade_token(cr, tm_token_width(piece->token->kind) / 2);
    if (alpha < 1) {
        cairo_pop_group_to_source(cr);
        cairo_paint_with_alpha(cr, alpha);
    }

    cairo_restore(cr);
}
