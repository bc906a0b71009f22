#include "publish/lesson/web-data.h"

#include "art/board/stage.h"
#include "publish/lesson/export.h"
#include "publish/lesson/mosaic.h"

/* In tiles. Labels need this much room round a board. */
#define FRAME_MARGIN 0.4
#define MIN_FRAME_WIDTH 4.2
#define MIN_FRAME_HEIGHT 2.8
#define MAX_BOARD_PIXELS 2400
#define STEPS_IN_BUDGET 20.0

/* What the steps may take of a lesson's bytes. The rest is for the pictures of answers. */
#define SHARE_FOR_STEPS 0.65
/* With more picks than this, their pictures are coarser. */
#define FEW_PICKS 12
#define COARSE_PIXELS 96

/* The pixels to a cell: for tiles, and for what lies on them. */
typedef struct {
    int tiles, marks;
} Sharpness;

static const Sharpness sharpnesses[] = {{192, 176}, {160, 128}, {128, 96}, {80, 64}};

typedef struct {
    TmMosaic *mosaic;
    Sharpness sharpness;
    double budget; /* In bytes */
    GCancellable *cancellable;
} Writer;

/* The frame */

static TmBox include_scene(TmBox box, const TmScene *scene)
{
    g_autoptr(TmStage) stage = scene ? tm_stage_new(scene, TRUE) : NULL;
    return stage ? tm_box_union(box, stage->bounds) : box;
}

static TmBox include_question(TmBox box, const TmHandoutQuestion *question)
{
    for (guint i = 0; i < question->picks->len; i++) {
        const TmHandoutPick *pick = question->picks->pdata[i];
        if (pick->spots->len > 0)
            box = tm_box_union(box, tm_box_of_cell(g_array_index(pick->spots, TmSpot, 0).cell));
    }
    return include_scene(box, question->solution->scene);
}

/* One for the whole chapter, so that the board keeps still. */
static TmBox find_frame(const TmChapter *chapter)
{
    TmBox box = TM_BOX_EMPTY;
    for (guint i = 0; i < chapter->cards->len; i++) {
        const TmCard *card = chapter->cards->pdata[i];
        box = include_scene(box, card->scene);
        if (card->question)
            box = include_question(box, card->question);
    }
    return tm_box_union(tm_box_grow(box, FRAME_MARGIN),
                        tm_box_around(tm_box_center(box), MIN_FRAME_WIDTH, MIN_FRAME_HEIGHT));
}

/* Members */

static void set_text(JsonObject *object, const char *name, const char *text)
{
    if (text)
        json_object_set_string_member(object, name, text);
}

static void set_scene(const Writer *writer, JsonObject *object, const TmScene *scene, int pixels)
{
    if (scene && !g_cancellable_is_cancelled(writer->cancellable))
        json_object_set_array_member(object, "scene", tm_mosaic_add_scene(writer->mosaic, scene, pixels));
}

static JsonArray *add_array(JsonObject *object, const char *name)
{
    JsonArray *array = json_array_new();
    json_object_set_array_member(object, name, array);
    return array;
}

/* In 64ths of a tile, which are short in decimal. */
static JsonArray *write_point(TmPoint point)
{
    JsonArray *array = json_array_new();
    json_array_add_double_element(array, round(point.x * 64) / 64);
    json_array_add_double_element(array, round(point.y * 64) / 64);
    return array;
}

/* Questions */

static gboolean has_room(const Writer *writer, double share)
{
    return (double)tm_mosaic_get_bytes(writer->mosaic) <= share * writer->budget;
}

/* With 0 pixels, it has words alone. */
static JsonObject *write_reply(const Writer *writer, const TmQuizReply *reply, int pixels)
{
    JsonObject *object = json_object_new();
    json_object_set_boolean_member(object, "right", reply->right);
    set_text(object, "text", reply->text);
    set_scene(writer, object, pixels > 0 ? reply->scene : NULL, pixels);
    return object;
}

static void set_laid_tile(const Writer *writer, JsonObject *object, const TmHandoutPick *pick)
{
    JsonArray *placing = add_array(object, "tile");
    json_array_add_int_element(placing, pick->tile.cell.x);
    json_array_add_int_element(placing, pick->tile.cell.y);
    json_array_add_int_element(placing,
                               tm_mosaic_add_tile(writer->mosaic, pick->tile.tile, pick->tile.rotation));
    if (tm_spot_is_nowhere(pick->figure))
        return;
    TmMap *map = tm_map_new(NULL);
    tm_map_add(map, &pick->tile);
    json_object_set_array_member(object, "figure", write_point(tm_map_locate(map, pick->figure)));
    tm_map_free(map);
}

static JsonObject *write_pick(const Writer *writer, const TmHandoutPick *pick, const TmMap *map, int pixels)
{
    JsonObject *object = write_reply(writer, pick->reply, has_room(writer, 1) ? pixels : 0);
    JsonArray *points = add_array(object, "points");
    set_text(object, "title", pick->title);
    for (guint i = 0; i < pick->spots->len; i++)
        json_array_add_array_element(points,
                                     write_point(tm_map_locate(map, g_array_index(pick->spots, TmSpot, i))));
    if (pick->tile.tile)
        set_laid_tile(writer, object, pick);
    return object;
}

static JsonObject *write_question(const Writer *writer, const TmCard *card)
{
    static const char *const kinds[] = {
        [TM_ANSWER_NUMBER] = "number", [TM_ANSWER_PLACES] = "places", [TM_ANSWER_MOVE] = "move"};
    const TmHandoutQuestion *question = card->question;
    int pixels = writer->sharpness.marks;
    int pick_pixels = question->picks->len > FEW_PICKS ? MIN(pixels, COARSE_PIXELS) : pixels;
    g_autoptr(TmStage) stage = tm_stage_new(card->scene, FALSE);
    JsonObject *object = json_object_new();
    set_text(object, "kind", kinds[question->kind]);
    set_text(object, "hint", question->hint);
    json_object_set_object_member(object, "solution", write_reply(writer, question->solution, pixels));
    if (question->kind == TM_ANSWER_NUMBER) {
        json_object_set_int_member(object, "number", question->number);
        json_object_set_object_member(object, "tooLow", write_reply(writer, question->too_low, pixels));
        json_object_set_object_member(object, "tooHigh", write_reply(writer, question->too_high, pixels));
    }
    JsonArray *picks = add_array(object, "picks");
    for (guint i = 0; i < question->picks->len; i++)
        json_array_add_object_element(picks,
                                      write_pick(writer, question->picks->pdata[i], stage->map, pick_pixels));
    JsonArray *shortfalls = add_array(object, "shortfalls");
    for (guint i = 0; i < question->shortfalls->len; i++)
        json_array_add_string_element(shortfalls, question->shortfalls->pdata[i]);
    return object;
}

/* Chapters */

static JsonObject *write_card(const Writer *writer, const TmCard *card)
{
    JsonObject *object = json_object_new();
    set_text(object, "heading", card->heading);
    set_text(object, "title", card->title);
    set_text(object, "text", card->text);
    set_text(object, "notes", card->notes);
    set_text(object, "scores", card->scores);
    set_text(object, "lineName", card->line_name);
    set_scene(writer, object, card->scene, writer->sharpness.marks);
    if (card->previous)
        json_object_set_int_member(object, "previous", card->previous->index);
    return object;
}

static JsonObject *write_coming(const Writer *writer, const TmComingTile *coming)
{
    JsonObject *object = json_object_new();
    json_object_set_int_member(object, "picture", tm_mosaic_add_tile(writer->mosaic, coming->tile, 0));
    set_text(object, "name", coming->tile->id);
    set_text(object, "label", coming->label);
    return object;
}

static JsonObject *write_chapter(const Writer *writer, const TmChapter *chapter, TmBox frame)
{
    JsonObject *object = json_object_new();
    set_text(object, "title", chapter->title);
    set_text(object, "comingTitle", chapter->coming_title);
    json_object_set_array_member(object, "origin", write_point((TmPoint){frame.left, frame.top}));
    json_object_set_array_member(object, "size",
                                 write_point((TmPoint){tm_box_width(frame), tm_box_height(frame)}));
    json_object_set_int_member(object, "pixels", writer->sharpness.tiles);
    JsonArray *cards = add_array(object, "cards");
    for (guint i = 0; i < chapter->cards->len; i++)
        json_array_add_object_element(cards, write_card(writer, chapter->cards->pdata[i]));
    JsonArray *coming = add_array(object, "coming");
    for (guint i = 0; i < chapter->coming->len; i++)
        json_array_add_object_element(coming,
                                      write_coming(writer, &g_array_index(chapter->coming, TmComingTile, i)));
    json_object_set_array_member(object, "pictures", json_array_ref(tm_mosaic_get_pictures(writer->mosaic)));
    return object;
}

static void add_questions(const Writer *writer, const TmChapter *chapter, JsonArray *cards)
{
    for (guint i = 0; i < chapter->cards->len; i++) {
        const TmCard *card = chapter->cards->pdata[i];
        if (card->question)
            json_object_set_object_member(json_array_get_object_element(cards, i), "question",
                                          write_question(writer, card));
    }
}

JsonObject *tm_chapter_to_json(const TmChapter *chapter, GCancellable *cancellable)
{
    TmBox frame = find_frame(chapter);
    double budget = TM_HTML_LESSON_BYTES * fmax(1, chapter->cards->len / STEPS_IN_BUDGET);
    double side = fmax(tm_box_width(frame), tm_box_height(frame));
    const Sharpness *coarsest = &sharpnesses[G_N_ELEMENTS(sharpnesses) - 1];
    for (const Sharpness *sharpness = sharpnesses;; sharpness++) {
        if (sharpness != coarsest && sharpness->tiles * side > MAX_BOARD_PIXELS)
            continue;
        g_autoptr(TmMosaic) mosaic = tm_mosaic_new(frame, sharpness->tiles);
        Writer writer = {mosaic, *sharpness, budget, cancellable};
        g_autoptr(JsonObject) object = write_chapter(&writer, chapter, frame);
        if (sharpness == coarsest || has_room(&writer, SHARE_FOR_STEPS)) {
            add_questions(&writer, chapter, json_object_get_array_member(object, "cards"));
            return g_steal_pointer(&object);
        }
    }
}
