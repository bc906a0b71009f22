#include "app/tiles/stroke.h"

#include <glib/gi18n-lib.h>

typedef enum {
    STROKE_NOTHING,
    STROKE_NEW_ROAD,
    STROKE_JOIN,
    STROKE_SPLIT,
    STROKE_END_AT_GATE,
    STROKE_END_AT_MONASTERY,
    STROKE_END_AT_JUNCTION,
    STROKE_END_IN_FIELD,
    N_STROKE_MEANINGS
} Meaning;

static gboolean has_feature(const TmTile *tile, guint side)
{
    return tile->edges[side]->shape == TM_SHAPE_PATH || tile->edges[side]->shape == TM_SHAPE_AREA;
}

gboolean tm_sides_are_joined(const TmTile *tile, TmSide a, TmSide b)
{
    return has_feature(tile, a) && tm_tile_segment_at_side(tile, 0, a) == tm_tile_segment_at_side(tile, 0, b);
}

static guint target_segment(const TmEditStroke *stroke, const TmTile *tile)
{
    return stroke->to_side == TM_NO_PART ? stroke->to_segment
                                         : tm_tile_segment_at_side(tile, 0, stroke->to_side);
}

static Meaning interpret_between_edges(const TmEditStroke *stroke, const TmTile *tile)
{
    if (stroke->to_side == stroke->from)
        return STROKE_NOTHING;
    if (tm_sides_are_joined(tile, stroke->from, stroke->to_side))
        return STROKE_SPLIT;
    if (tile->edges[stroke->from]->shape == TM_SHAPE_PATH &&
        tile->edges[stroke->to_side]->shape == TM_SHAPE_AREA)
        return STROKE_END_AT_GATE;
    return has_feature(tile, stroke->from) || has_feature(tile, stroke->to_side) ? STROKE_JOIN
                                                                                 : STROKE_NEW_ROAD;
}

static Meaning interpret(const TmEditStroke *stroke, const TmTile *tile)
{
    static const Meaning endings[] = {
        [TM_SHAPE_FIELD] = STROKE_END_IN_FIELD, [TM_SHAPE_PATH] = STROKE_END_AT_JUNCTION,
        [TM_SHAPE_AREA] = STROKE_END_AT_GATE,   [TM_SHAPE_BUILDING] = STROKE_END_AT_MONASTERY,
        [TM_SHAPE_WALL] = STROKE_NOTHING,
    };
    if (stroke->to_side != TM_NO_PART)
        return interpret_between_edges(stroke, tile);
    if (stroke->to_segment >= tile->n_segments || tile->edges[stroke->from]->shape == TM_SHAPE_AREA)
        return STROKE_NOTHING;
    if (has_feature(tile, stroke->from) &&
        stroke->to_segment == tm_tile_segment_at_side(tile, 0, stroke->from))
        return STROKE_NOTHING;
    const TmTerrain *drawn = has_feature(tile, stroke->from) ? tile->edges[stroke->from] : &tm_terrain_road;
    const TmTerrain *reached = tile->segments[stroke->to_segment].terrain;
    return reached->shape == TM_SHAPE_PATH && reached != drawn ? STROKE_NOTHING : endings[reached->shape];
}

const char *tm_stroke_describe(const TmEditStroke *stroke, const TmTile *tile)
{
    static const char *const sentences[N_STROKE_MEANINGS] = {
        [STROKE_NEW_ROAD] = N_("Let go to lay a road between these edges."),
        [STROKE_JOIN] = N_("Let go to join these edges."),
        [STROKE_SPLIT] = N_("Let go to part these edges."),
        [STROKE_END_AT_GATE] = N_("Let go to end at this city’s gate."),
        [STROKE_END_AT_MONASTERY] = N_("Let go to end at the monastery."),
        [STROKE_END_AT_JUNCTION] = N_("Let go to meet at a junction."),
        [STROKE_END_IN_FIELD] = N_("Let go to end in the field."),
    };
    const char *sentence = sentences[interpret(stroke, tile)];
    return sentence ? _(sentence) : NULL;
}

/* Several commands on one tile, which make one step to undo. */
typedef struct {
    guint index;
    TmXmlDocument *xml;
    TmTileSet *set;
    const TmTile *tile;
} Steps;

static void steps_clear(Steps *steps)
{
    g_clear_pointer(&steps->xml, tm_xml_document_free);
    g_clear_pointer(&steps->set, tm_tile_set_unref);
}

/* Goes on from the result of a command, which it frees. */
static void step(Steps *steps, char *result)
{
    g_autofree char *text = result;
    TmXmlDocument *xml = text ? tm_tile_set_parse(text, NULL, NULL) : NULL;
    if (!xml)
        return;
    steps_clear(steps);
    steps->xml = xml;
    steps->set = tm_tile_set_read_document(xml);
    steps->tile = steps->set->tiles->pdata[steps->index];
}

static void end_path(Steps *steps, TmSide side, TmPathEnds ends, TmSegmentSet to)
{
    guint path = tm_tile_segment_at_side(steps->tile, 0, side);
    step(steps, TM_RESHAPE(steps->xml, steps->index, tm_draft_set_ends, path, ends, to));
}

/* The segment of `after` that was `segment` of `before`: a new road may have renumbered it. */
static TmSegmentSet find_again(const TmTile *before, guint segment, const TmTile *after)
{
    TmSideSet sides = before->segments[segment].sides;
    return sides ? (TmSegmentSet)TM_BIT(tm_tile_segment_at_side(after, 0, tm_first_bit(sides)))
                 : tm_tile_segments_shaped(after, TM_SHAPE_BUILDING);
}

static char *draw_path(const TmEditStroke *stroke, Meaning meaning, TmSetModel *model)
{
    const TmTile *before = tm_set_model_get_selected(model);
    guint target = target_segment(stroke, before);
    Steps steps = {.index = tm_set_model_get_index(model)};
    step(&steps, g_strdup(tm_set_model_get_xml(model)->text));
    if (!has_feature(before, stroke->from))
        step(&steps, TM_RESHAPE(steps.xml, steps.index, tm_draft_set_edge, stroke->from, &tm_terrain_road));

    if (meaning == STROKE_NEW_ROAD) {
        step(&steps, TM_RESHAPE(steps.xml, steps.index, tm_draft_join, stroke->from, stroke->to_side));
    } else if (meaning == STROKE_END_IN_FIELD) {
        end_path(&steps, stroke->from, TM_END_FIELD, 0);
    } else if (meaning == STROKE_END_AT_JUNCTION) {
        TmSideSet sides = before->segments[target].sides;
        TM_FOREACH_BIT (side, sides) {
            step(&steps, TM_RESHAPE(steps.xml, steps.index, tm_draft_split, side));
        }
        TM_FOREACH_BIT (side, sides | TM_BIT(stroke->from)) {
            end_path(&steps, side, TM_END_JUNCTION, 0);
        }
    } else {
        end_path(&steps, stroke->from, 0, find_again(before, target, steps.tile));
    }
    char *text = g_strdup(steps.xml->text);
    steps_clear(&steps);
    return text;
}

void tm_stroke_apply(const TmEditStroke *stroke, TmSetModel *model)
{
    Meaning meaning = interpret(stroke, tm_set_model_get_selected(model));
    if (meaning == STROKE_NOTHING)
        return;
    if (meaning == STROKE_JOIN)
        TM_RESHAPE_TILE(model, tm_draft_join, stroke->from, stroke->to_side);
    else if (meaning == STROKE_SPLIT)
        TM_RESHAPE_TILE(model, tm_draft_split, stroke->to_side);
    else
        tm_set_model_apply(model, draw_path(stroke, meaning, model));
    tm_set_model_select_side(model, stroke->from);
}
