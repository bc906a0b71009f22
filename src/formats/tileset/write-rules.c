/* The part of write.h that writes declarations. */
#include "formats/tileset/write.h"

#include "tiles/rule-schema.h"

static void open_named(TmXmlWriter *writer, const char *element, const char *id, const char *title)
{
    tm_xml_write_open(writer, element);
    tm_xml_write_attribute(writer, "id", id);
    tm_xml_write_attribute(writer, "name", g_str_equal(title, id) ? NULL : title);
}

static void write_names(TmXmlWriter *writer, const char *attribute, GStrv names)
{
    g_autofree char *joined = names ? g_strjoinv(" ", names) : NULL;
    tm_xml_write_attribute(writer, attribute, joined && !*joined ? "none" : joined);
}

static void write_formula(TmXmlWriter *writer, const char *attribute, const TmFormula *formula)
{
    tm_xml_write_attribute(writer, attribute, formula ? formula->text : NULL);
}

static void write_terrain(TmXmlWriter *writer, const TmDeclaredTerrain *item)
{
    const TmTerrain *terrain = item->terrain;
    open_named(writer, "terrain", terrain->name, item->title);
    if (tm_terrain_is_declared(terrain)) {
        g_autofree char *color = g_strdup_printf("#%06x", terrain->color);
        tm_xml_write_attribute(writer, "letter", (const char[]){terrain->letter, '\0'});
        tm_xml_write_attribute(writer, "shape", terrain->shape == TM_SHAPE_PATH ? "path" : "area");
        tm_xml_write_attribute(writer, "color", color);
        tm_xml_write_attribute(writer, "pattern", tm_pattern_names[terrain->pattern]);
    }
    write_names(writer, "claim", item->claim);
    write_formula(writer, "completed", item->completed);
    write_formula(writer, "final", item->final);
    tm_xml_write_close(writer);
}

static void write_sign(TmXmlWriter *writer, const char *element, const TmDeclaredSign *sign)
{
    open_named(writer, element, sign->id, sign->title);
    tm_xml_write_attribute(writer, "plural", sign->plural);
    tm_xml_write_attribute(writer, "icon", sign->icon);
    tm_xml_write_attribute(writer, "picture", sign->picture);
    tm_xml_write_close(writer);
}

static void write_option(TmXmlWriter *writer, const TmDeclaredOption *option)
{
    open_named(writer, "option", option->id, option->title);
    write_names(writer, "choices", option->choices);
    if (!option->choices) {
        tm_xml_write_int(writer, "value", option->value);
        tm_xml_write_int(writer, "min", option->min);
        tm_xml_write_int(writer, "max", option->max);
    }
    tm_xml_write_close(writer);
}

static void write_figure(TmXmlWriter *writer, const TmDeclaredFigure *figure)
{
    open_named(writer, "figure", figure->id, figure->title);
    tm_xml_write_int(writer, "count", figure->count);
    tm_xml_write_int(writer, "strength", figure->strength);
    write_names(writer, "on", figure->on);
    tm_xml_write_close(writer);
}

static void write_value(TmXmlWriter *writer, const TmDeclaredValue *value)
{
    open_named(writer, "value", value->id, value->title);
    write_names(writer, "on", value->on);
    write_formula(writer, "if", value->condition);
    write_formula(writer, tm_change_names[value->change], value->amount);
    tm_xml_write_close(writer);
}

static void write_effects(TmXmlWriter *writer, const GPtrArray *effects);

static void write_effect(TmXmlWriter *writer, const TmEffect *effect)
{
    tm_xml_write_open(writer, tm_effect_names[effect->kind]);
    tm_xml_write_attribute(writer, "token", effect->token);
    write_formula(writer, "amount", effect->amount);
    if (effect->kind == TM_EFFECT_RETURN) {
        tm_xml_write_attribute(writer, "from", tm_area_names[effect->area]);
        tm_xml_write_attribute(writer, "whose", tm_whose_names[effect->whose]);
        tm_xml_write_attribute(writer, "pick", effect->picks_one ? "one" : "all");
    }
    for (guint i = 0; effect->branches && i < effect->branches->len; i++) {
        const TmBranch *branch = effect->branches->pdata[i];
        tm_xml_write_open(writer, "branch");
        tm_xml_write_attribute(writer, "name", branch->title);
        write_effects(writer, branch->effects);
        tm_xml_write_close(writer);
    }
    tm_xml_write_close(writer);
}

static void write_effects(TmXmlWriter *writer, const GPtrArray *effects)
{
    for (guint i = 0; i < effects->len; i++)
        write_effect(writer, effects->pdata[i]);
}

static void write_trigger(TmXmlWriter *writer, const TmDeclaredTrigger *trigger)
{
    open_named(writer, "trigger", trigger->id, trigger->title);
    tm_xml_write_attribute(writer, "when", tm_occasion_names[trigger->when]);
    write_names(writer, "on", trigger->on);
    tm_xml_write_attribute(writer, "for", tm_audience_names[trigger->audience]);
    write_formula(writer, "if", trigger->condition);
    write_effects(writer, trigger->effects);
    tm_xml_write_close(writer);
}

void tm_declarations_write(TmXmlWriter *writer, const TmDeclarations *declared)
{
    for (guint i = 0; i < declared->terrains->len; i++)
        write_terrain(writer, declared->terrains->pdata[i]);
    for (guint i = 0; i < declared->symbols->len; i++)
        write_sign(writer, "symbol", declared->symbols->pdata[i]);
    for (guint i = 0; i < declared->tokens->len; i++)
        write_sign(writer, "token", declared->tokens->pdata[i]);
    for (guint i = 0; i < declared->options->len; i++)
        write_option(writer, declared->options->pdata[i]);
    for (guint i = 0; i < declared->figures->len; i++)
        write_figure(writer, declared->figures->pdata[i]);
    for (guint i = 0; i < declared->values->len; i++)
        write_value(writer, declared->values->pdata[i]);
    for (guint i = 0; i < declared->triggers->len; i++)
        write_trigger(writer, declared->triggers->pdata[i]);
}
