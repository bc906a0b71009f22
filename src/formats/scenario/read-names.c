/* The values that several of a scenario's elements share. */
#include "formats/scenario/read-private.h"
#include "formats/tileset/builtin.h"

const char **tm_names_join(const char *const *first, const char *const *second)
{
    GPtrArray *names = g_ptr_array_new();
    for (; *first; first++)
        g_ptr_array_add(names, (gpointer)*first);
    for (; *second; second++)
        g_ptr_array_add(names, (gpointer)*second);
    g_ptr_array_add(names, NULL);
    return (const char **)g_ptr_array_free(names, FALSE);
}

void tm_check_scenario_element(const TmXmlElement *element)
{
    const TmRuleElement *row = tm_grammar_find(tm_scenario_grammar, element->name);
    tm_xml_check_element(element, row);
    TM_FOREACH_ATTRIBUTE (attribute, row)
        if (tm_xml_get(element, attribute->name) && !tm_xml_has_use(element, row, attribute))
            tm_xml_error(element, attribute->name, _("<%s> has no attribute “%s”."), element->name,
                         attribute->name);
}

void tm_check_empty_element(const TmXmlElement *element, const char *const *attributes)
{
    tm_xml_check_attributes(element, attributes);
    tm_xml_check_children(element, NULL);
    tm_xml_check_no_text(element);
}

static gboolean uses_set(const TmScenario *scenario, const char *id)
{
    for (guint i = 0; i < scenario->uses->len; i++) {
        const TmTileSet *set = g_array_index(scenario->uses, TmUse, i).set;
        if (set && g_ascii_strcasecmp(id, set->id) == 0)
            return TRUE;
    }
    return FALSE;
}

static const char *const *all_tile_names(TmScenarioReader *reader)
{
    if (!reader->tile_names) {
        reader->tile_names = g_ptr_array_new();
        for (guint i = 0; i < reader->scenario->uses->len; i++) {
            const TmTileSet *set = g_array_index(reader->scenario->uses, TmUse, i).set;
            for (guint j = 0; set && j < set->tiles->len; j++)
                g_ptr_array_add(reader->tile_names, ((TmTile *)set->tiles->pdata[j])->name);
        }
        g_ptr_array_add(reader->tile_names, NULL);
    }
    return (const char *const *)reader->tile_names->pdata;
}

static void report_tile(TmScenarioReader *reader, const TmXmlElement *element, const char *attribute,
                        const char *text)
{
    const char *slash = strchr(text, '/');
    g_autofree char *id = slash ? g_strndup(text, (gsize)(slash - text)) : NULL;
    gboolean set = id && uses_set(reader->scenario, id);
    if (!set && reader->lacks_set)
        return;
    if (!id) {
        tm_xml_error(element, attribute, _("“%s” does not name a tile. Give its set too, as in “base/D”."),
                     text);
    } else if (!set && tm_builtin_tile_set(id)) {
        tm_xml_error(element, attribute,
                     _("The tile “%s” is from a set that is not in use. Add <use tileset=\"%s\"/>."), text,
                     id);
    } else {
        TmProblem *problem =
            tm_xml_error(element, attribute, _("The tile sets in use have no tile “%s”."), text);
        if (problem && attribute)
            tm_xml_suggest(problem, element, attribute, text, all_tile_names(reader));
        else if (problem)
            tm_problem_suggest(problem, text, all_tile_names(reader));
    }
}

gboolean tm_read_tile_name(TmScenarioReader *reader, const TmXmlElement *element, const char *attribute,
                           const char *text, const char **name)
{
    const TmTile *tile = tm_scenario_find_tile(reader->scenario, text);
    *name = g_intern_string(tile ? tile->name : text);
    if (!tile)
        report_tile(reader, element, attribute, text);
    return tile != NULL;
}

gboolean tm_check_figure_type(const TmScenarioReader *reader, const TmXmlElement *element,
                              const char *attribute, const char *word)
{
    return tm_xml_match_word(element, attribute, word, reader->figures) >= 0;
}

gboolean tm_check_player(const TmScenarioReader *reader, const TmXmlElement *element, const char *attribute,
                         TmColor color)
{
    if (color == TM_NO_COLOR || tm_scenario_player(reader->scenario, color) != TM_NO_PLAYER)
        return TRUE;
    tm_xml_error(element, attribute, _("No player has the colour “%s”."), tm_color_names[color]);
    return FALSE;
}

gboolean tm_read_color(const TmScenarioReader *reader, const TmXmlElement *element, const char *attribute,
                       TmColor *color)
{
    return !tm_xml_get(element, attribute) || (tm_xml_get_color(element, attribute, color) &&
                                               tm_check_player(reader, element, attribute, *color));
}

gboolean tm_read_int(const TmXmlElement *element, const char *attribute, int min, int max, int *value)
{
    return !tm_xml_get(element, attribute) || tm_xml_get_int(element, attribute, min, max, value);
}

gboolean tm_read_rotation(const TmXmlElement *element, const char *attribute, TmRotation *rotation)
{
    return !tm_xml_get(element, attribute) || tm_xml_get_rotation(element, attribute, rotation);
}

gboolean tm_read_cell(const TmXmlElement *element, const char *attribute, TmCell *cell)
{
    return tm_xml_require(element, attribute) && tm_xml_get_cell(element, attribute, cell);
}

gboolean tm_read_spot(const TmXmlElement *element, const char *attribute, TmSpotName *spot)
{
    const char *text = tm_xml_require(element, attribute);
    if (!text || tm_spot_name_parse(text, spot, NULL))
        return text != NULL;
    tm_xml_error(element, attribute,
                 _("“%s” is not a spot. Give a cell and a segment, as in “3,-2 city:N” or “3,-2 corner:SE”."),
                 text);
    return FALSE;
}
