#include "publish/lesson/web-data.h"

#include "art/board/icon.h"
#include "art/export/film.h"

/* In tiles. Labels need this much room round a board. */
#define FRAME_MARGIN 0.35
#define MIN_FRAME_WIDTH 4.2
#define MIN_FRAME_HEIGHT 2.8
/* A board that grows wider than this is framed step by step. */
#define MAX_STILL_SIDE 13
/* Labels are sized for tiles of this width, on a board so many pixels wide. */
#define SEEN_BOARD 620.0
#define MIN_SEEN_TILE 60.0
#define MAX_SEEN_TILE 100.0
/* The tiles of a page share about so many pixels. */
#define ALL_TILE_PIXELS 7e6
#define MIN_TILE_PIXELS 128
#define MAX_TILE_PIXELS 288
#define JPEG_QUALITY 72

typedef struct {
    JsonBuilder *json;
    const TmHandoutOptions *options;
    GCancellable *cancellable;
    TmFilm *film;
    JsonArray *scenes;
    GArray *shown; /* The items of the last scene */
    TmBox frame;   /* Of the card that is being written */
} Writer;

/* Scenes */

/* The page shows the tile in hand beside the scores, in place of its ghost beside the board. */
static TmScene *copy_without_hand(const TmScene *scene, const TmTile *in_hand)
{
    TmScene *copy = tm_scene_copy(scene);
    for (guint i = copy->marks->len; in_hand && i-- > 0;)
        if (g_array_index(copy->marks, TmMark, i).kind == TM_MARK_GHOST_TILE)
            g_array_remove_index(copy->marks, i);
    return copy;
}

static JsonArray *list_changes(const GArray *before, const GArray *after)
{
    JsonArray *changes = json_array_new();
    for (guint i = 0, k = 0; i < before->len || k < after->len;) {
        guint old = i < before->len ? g_array_index(before, guint, i) : G_MAXUINT;
        guint new = k < after->len ? g_array_index(after, guint, k) : G_MAXUINT;
        if (old != new)
            json_array_add_int_element(changes, MIN(old, new));
        i += old <= new;
        k += new <= old;
    }
    return changes;
}

static void add_scene(Writer *writer, const char *name, const TmScene *scene)
{
    if (!scene || g_cancellable_is_cancelled(writer->cancellable))
        return;
    TmBox frame = writer->frame;
    double seen =
        CLAMP(SEEN_BOARD / fmax(tm_box_width(frame), tm_box_height(frame)), MIN_SEEN_TILE, MAX_SEEN_TILE);
    g_autoptr(TmStage) stage = tm_stage_new(scene, TRUE);
    tm_stage_lay_out(stage, &(TmCalloutOptions){.tile_size = seen, .frame = frame});
    g_autoptr(GArray) before = writer->shown;
    writer->shown = tm_film_add_scene(writer->film, stage, tm_box_grow(tm_box_union(frame, stage->bounds), 1),
                                      TM_TABLE_LIGHT);
    tm_json_add_int(writer->json, name, json_array_get_length(writer->scenes));
    json_array_add_array_element(writer->scenes, list_changes(before, writer->shown));
}

/* The frame */

/* Placing the pieces is slow, and the frame's margin has room for what they add. */
static TmBox bounds_without_pieces(const TmScene *scene)
{
    g_autoptr(GArray) none = g_array_new(FALSE, FALSE, 1);
    return tm_scene_get_bounds(&(TmScene){
        .tiles = scene->tiles, .figures = none, .tokens = none, .marks = scene->marks, .motions = none});
}

static TmBox bounds_of(const TmCard *card)
{
    const TmHandoutQuestion *question = card->question;
    if (!question)
        return bounds_without_pieces(card->scene);
    g_autoptr(TmScene) scene = copy_without_hand(card->scene, card->standing.in_hand);
    return tm_box_union(tm_box_grow(tm_scene_get_bounds(scene), question->asks_cell),
                        tm_scene_get_bounds(question->solution->scene));
}

static TmBox frame_round(TmBox box)
{
    return tm_box_union(tm_box_grow(box, FRAME_MARGIN),
                        tm_box_around(tm_box_center(box), MIN_FRAME_WIDTH, MIN_FRAME_HEIGHT));
}

/* One for the whole chapter, so that the board keeps still; or an empty box if that would be too large. */
static TmBox find_still_frame(const TmChapter *chapter)
{
    TmBox box = TM_BOX_EMPTY;
    for (guint i = chapter->cards->len; i-- > 0;) {
        box = tm_box_union(box, bounds_of(chapter->cards->pdata[i]));
        if (fmax(tm_box_width(box), tm_box_height(box)) > MAX_STILL_SIDE)
            return TM_BOX_EMPTY;
    }
    return frame_round(box);
}

/* Members */

static void add_text(const Writer *writer, const char *name, const char *text)
{
    if (text && *text)
        tm_json_add_string(writer->json, name, text);
}

/* In the film's units. */
static void add_points(const Writer *writer, const char *name, const TmPoint *points, guint count)
{
    tm_json_begin_array(writer->json, name);
    for (guint i = 0; i < count; i++) {
        tm_json_add_int(writer->json, NULL, lround(points[i].x * TM_FILM_CELL));
        tm_json_add_int(writer->json, NULL, lround(points[i].y * TM_FILM_CELL));
    }
    json_builder_end_array(writer->json);
}

static void add_tile(const Writer *writer, const char *name, const TmTile *tile, TmRotation rotation)
{
    if (tile)
        add_text(writer, name,
                 tm_film_add_tile(writer->film, &(TmLaidTile){.tile = tile, .rotation = rotation}));
}

static void add_standing(const Writer *writer, const TmStanding *standing)
{
    tm_json_begin_array(writer->json, "scores");
    for (guint player = 0; player < standing->n_players; player++)
        tm_json_add_int(writer->json, NULL, standing->scores[player]);
    json_builder_end_array(writer->json);
    tm_json_add_int(writer->json, "toMove", standing->to_move);
    add_tile(writer, "hand", standing->in_hand, 0);
}

/* Questions */

static void add_reply(Writer *writer, const char *name, const TmQuizReply *reply)
{
    tm_json_begin_object(writer->json, name);
    tm_json_add_boolean(writer->json, "right", reply->right);
    add_text(writer, "verdict", reply->text);
    add_scene(writer, "scene", reply->scene);
    json_builder_end_object(writer->json);
}

static void add_moment(Writer *writer, const char *name, const TmMoment *moment);

static void add_pick(Writer *writer, const TmHandoutPick *pick, const TmMap *map)
{
    json_builder_begin_object(writer->json);
    add_text(writer, "title", pick->title);
    add_text(writer, "mode", pick->mode);
    add_text(writer, "prompt", pick->prompt);
    tm_json_begin_array(writer->json, "points");
    for (guint i = 0; i < pick->spots->len; i++)
        add_points(writer, NULL, (TmPoint[]){tm_map_locate(map, g_array_index(pick->spots, TmSpot, i))}, 1);
    json_builder_end_array(writer->json);
    if (pick->spots->len > 0) {
        TmSpot first = g_array_index(pick->spots, TmSpot, 0);
        tm_json_add_boolean(writer->json, "cell", tm_spot_equal(first, tm_spot_of_cell(first.cell)));
    }
    if (!tm_spot_is_nowhere(pick->from))
        add_points(writer, "from", (TmPoint[]){tm_map_locate(map, pick->from)}, 1);
    add_tile(writer, "tile", pick->tile.tile, pick->tile.rotation);
    add_scene(writer, "preview", pick->preview);
    if (pick->then)
        add_moment(writer, "then", pick->then);
    else
        add_reply(writer, "then", pick->reply);
    json_builder_end_object(writer->json);
}

static void add_picks(Writer *writer, const GPtrArray *picks, const TmScene *scene)
{
    if (picks->len == 0)
        return;
    g_autoptr(TmStage) stage = tm_stage_new(scene, FALSE);
    tm_json_begin_array(writer->json, "picks");
    for (guint i = 0; i < picks->len; i++)
        add_pick(writer, picks->pdata[i], stage->map);
    json_builder_end_array(writer->json);
}

static void add_moment(Writer *writer, const char *name, const TmMoment *moment)
{
    tm_json_begin_object(writer->json, name);
    add_scene(writer, "scene", moment->scene);
    add_standing(writer, &moment->standing);
    tm_json_add_int(writer->json, "pile", moment->pile_size);
    add_text(writer, "text", moment->text);
    add_text(writer, "verdict", moment->verdict);
    if (moment->judgement != TM_JUDGED_NOT)
        tm_json_add_boolean(writer->json, "right", moment->judgement == TM_JUDGED_RIGHT);
    add_picks(writer, moment->picks, moment->scene);
    if (moment->next)
        add_moment(writer, "next", moment->next);
    json_builder_end_object(writer->json);
}

static void add_question(Writer *writer, const TmCard *card)
{
    static const char *const kinds[] = {[TM_ANSWER_NUMBER] = "number",
                                        [TM_ANSWER_PLACES] = "places",
                                        [TM_ANSWER_MOVE] = "move",
                                        [TM_ANSWER_LISTED] = "listed"};
    const TmHandoutQuestion *question = card->question;
    tm_json_begin_object(writer->json, "question");
    add_text(writer, "kind", kinds[question->kind]);
    add_text(writer, "hint", writer->options->no_hints ? NULL : question->hint);
    add_reply(writer, "solution", question->solution);
    if (question->kind == TM_ANSWER_NUMBER) {
        tm_json_add_int(writer->json, "number", question->number);
        add_reply(writer, "tooLow", question->too_low);
        add_reply(writer, "tooHigh", question->too_high);
    }
    if (question->tree)
        add_moment(writer, "tree", question->tree);
    add_picks(writer, question->picks, card->scene);
    tm_json_begin_array(writer->json, "shortfalls");
    for (guint i = 0; i < question->shortfalls->len; i++)
        tm_json_add_string(writer->json, NULL, question->shortfalls->pdata[i]);
    json_builder_end_array(writer->json);
    json_builder_end_object(writer->json);
}

/* Chapters */

static void add_card(Writer *writer, const TmCard *card)
{
    g_autoptr(TmScene) bare = card->question ? copy_without_hand(card->scene, card->standing.in_hand) : NULL;
    TmBox frame = writer->frame;
    json_builder_begin_object(writer->json);
    add_text(writer, "heading", card->heading);
    add_text(writer, "title", card->title);
    add_text(writer, "text", card->text);
    add_text(writer, "notes", card->notes);
    add_text(writer, "details", card->details);
    add_text(writer, "lineName", card->line_name);
    add_standing(writer, &card->standing);
    if (card->holdings && (!card->previous || g_strcmp0(card->holdings, card->previous->holdings) != 0))
        tm_json_add_string(writer->json, "holdings", card->holdings);
    add_points(writer, "frame", (TmPoint[]){{frame.left, frame.top}, {frame.right, frame.bottom}}, 2);
    for (guint i = 0; i < card->scene->marks->len; i++) {
        const GArray *spots = g_array_index(card->scene->marks, TmMark, i).spots;
        if (spots->len == 0 || card->question || card->weight == TM_CARD_ROUTINE)
            continue;
        add_points(writer, "focus",
                   (TmPoint[]){tm_box_center(tm_box_of_cell(g_array_index(spots, TmSpot, 0).cell))}, 1);
        break;
    }
    add_scene(writer, "scene", bare ? bare : card->scene);
    if (card->previous)
        tm_json_add_int(writer->json, "previous", card->previous->index);
    if (card->question)
        add_question(writer, card);
    json_builder_end_object(writer->json);
}

static void add_players(const Writer *writer, const TmStanding *standing)
{
    tm_json_begin_array(writer->json, "players");
    for (TmPlayer player = 0; player < standing->n_players; player++) {
        cairo_t *cr = tm_svg_begin((TmBox){0, 0, TM_FILM_CELL, TM_FILM_CELL});
        tm_icon_paint_figure(cr, "follower", standing->cast.colors[player], TM_FIGURE_SOLID, TM_FILM_CELL);
        g_autofree char *figure = tm_svg_end(writer->film->svg, cr, 0);
        json_builder_begin_object(writer->json);
        add_text(writer, "name", tm_cast_name(&standing->cast, player));
        add_text(writer, "picture", tm_svg_define(writer->film->svg, figure));
        json_builder_end_object(writer->json);
    }
    json_builder_end_array(writer->json);
}

static void add_chapter(Writer *writer, const TmChapter *chapter)
{
    TmBox still = find_still_frame(chapter);
    json_builder_begin_object(writer->json);
    add_text(writer, "title", chapter->title);
    add_text(writer, "comingTitle", chapter->coming.title);
    tm_json_add_int(writer->json, "ordered", chapter->ordered_pile);
    add_players(writer, &((const TmCard *)chapter->cards->pdata[0])->standing);
    tm_json_begin_array(writer->json, "cards");
    for (guint i = 0; i < chapter->cards->len && !g_cancellable_is_cancelled(writer->cancellable); i++) {
        writer->frame = tm_box_is_empty(still) ? frame_round(bounds_of(chapter->cards->pdata[i])) : still;
        add_card(writer, chapter->cards->pdata[i]);
    }
    json_builder_end_array(writer->json);
    tm_json_begin_array(writer->json, "coming");
    for (guint i = 0; i < chapter->coming.count; i++) {
        json_builder_begin_object(writer->json);
        add_tile(writer, "picture", chapter->coming.tiles[i].tile, 0);
        add_text(writer, "label", chapter->coming.tiles[i].label);
        json_builder_end_object(writer->json);
    }
    json_builder_end_array(writer->json);
    json_builder_end_object(writer->json);
}

static int choose_tile_pixels(const TmHandout *handout)
{
    g_autoptr(GHashTable) looks = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    for (guint i = 0; i < handout->chapters->len; i++) {
        const GPtrArray *cards = ((const TmChapter *)handout->chapters->pdata[i])->cards;
        const GArray *tiles = ((const TmCard *)cards->pdata[cards->len - 1])->scene->tiles;
        for (guint k = 0; k < tiles->len; k++)
            g_hash_table_add(looks,
                             g_memdup2(&(guint64){tm_laid_tile_key(&g_array_index(tiles, TmLaidTile, k))},
                                       sizeof(guint64)));
    }
    return CLAMP((int)sqrt(ALL_TILE_PIXELS / MAX(1, g_hash_table_size(looks))) / 16 * 16, MIN_TILE_PIXELS,
                 MAX_TILE_PIXELS);
}

static void add_film(const Writer *writer)
{
    add_text(writer, "definitions", tm_svg_get_definitions(writer->film->svg));
    tm_json_add_double(writer->json, "cell", TM_FILM_CELL);
    tm_json_begin_array(writer->json, "layers");
    for (TmFilmLayer layer = 0; layer < TM_FILM_N_LAYERS; layer++)
        tm_json_add_string(writer->json, NULL, tm_film_layer_attributes(layer));
    json_builder_end_array(writer->json);
    tm_json_begin_array(writer->json, "items");
    for (guint i = 0; i < writer->film->items->len; i++) {
        json_builder_begin_array(writer->json);
        tm_json_add_int(writer->json, NULL, g_array_index(writer->film->items, TmFilmItem, i).layer);
        tm_json_add_string(writer->json, NULL, g_array_index(writer->film->items, TmFilmItem, i).elements);
        json_builder_end_array(writer->json);
    }
    json_builder_end_array(writer->json);
    json_builder_add_value(json_builder_set_member_name(writer->json, "scenes"),
                           json_node_init_array(json_node_alloc(), writer->scenes));
}

void tm_handout_add_json(const TmHandout *handout, const TmHandoutOptions *options, JsonBuilder *json,
                         GCancellable *cancellable)
{
    g_autoptr(TmTileImages) images =
        tm_tile_images_new(choose_tile_pixels(handout), MAX_SEEN_TILE, JPEG_QUALITY);
    g_autoptr(TmFilm) film = tm_film_new(images);
    g_autoptr(JsonArray) scenes = json_array_new();
    Writer writer = {
        json, options, cancellable, film, scenes, g_array_new(FALSE, FALSE, sizeof(guint)), TM_BOX_EMPTY};
    tm_json_begin_array(json, "chapters");
    for (guint i = 0; i < handout->chapters->len; i++)
        add_chapter(&writer, handout->chapters->pdata[i]);
    json_builder_end_array(json);
    add_film(&writer);
    g_array_unref(writer.shown);
}
