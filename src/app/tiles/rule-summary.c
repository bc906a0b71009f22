#include "app/tiles/rule-summary.h"

#include "app/widgets/picture.h"
#include "formats/tileset/rule-reader.h"
#include "tiles/derive.h"
#include "words/rule-words.h"

/* In the order of tm_declaration_names. */
typedef enum {
    KIND_TERRAIN,
    KIND_SYMBOL,
    KIND_TOKEN,
    KIND_OPTION,
    KIND_FIGURE,
    KIND_VALUE,
    KIND_TRIGGER,
} Kind;

static Kind kind_of(const TmXmlElement *element)
{
    return (Kind)tm_keyword_index(element->name, tm_declaration_names);
}

static const char *id_of_item(Kind kind, gconstpointer item)
{
    /* All the others start with their id. */
    return kind == KIND_TERRAIN ? ((const TmDeclaredTerrain *)item)->terrain->name
                                : *(const char *const *)item;
}

static gboolean has_id(const TmXmlElement *element, const char *id)
{
    return tm_rule_get(element, "id") && g_ascii_strcasecmp(tm_rule_get(element, "id"), id) == 0;
}

/* What was read from the element. NULL if it, or another with its id, could not be read. */
static gconstpointer find_item(const TmDeclarations *all, const TmXmlElement *element)
{
    Kind kind = kind_of(element);
    const GPtrArray *items = (const GPtrArray *[]){all->terrains, all->symbols, all->tokens,  all->options,
                                                   all->figures,  all->values,  all->triggers}[kind];
    const char *id = tm_rule_get(element, "id");
    guint written = 0;
    guint earlier = 0;
    TM_XML_FOREACH_CHILD (other, element->parent) {
        earlier = other == element ? written : earlier;
        written += id && tm_xml_is(other, element->name) && has_id(other, id);
    }
    gconstpointer found = NULL;
    guint read = 0;
    for (guint i = 0; i < items->len; i++)
        if (has_id(element, id_of_item(kind, items->pdata[i])) && read++ == earlier)
            found = items->pdata[i];
    return read == written ? found : NULL;
}

static const TmProblem *find_error(const TmProblems *problems, const TmXmlElement *element)
{
    for (guint i = 0; i < tm_problems_length(problems); i++) {
        const TmProblem *problem = tm_problems_get(problems, i);
        if (problem->severity == TM_SEVERITY_ERROR && problem->start >= element->range.start &&
            problem->start < element->range.end)
            return problem;
    }
    return NULL;
}

static char *describe_symbol(const TmTileSet *set, const TmDeclaredSign *symbol)
{
    guint count = 0;
    for (guint i = 0; i < set->tiles->len; i++) {
        const TmTile *tile = set->tiles->pdata[i];
        count += tm_tile_has_symbol(tile, symbol->id) ? tile->count : 0;
    }
    if (count == 0)
        return g_strdup(_("No tile has it yet. Choose a tile, or a part of one, and add it under Symbols."));
    return g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "It stands on %u tile.", "It stands on %u tiles.", count), count);
}

static char *describe(const TmTileSet *set, Kind kind, gconstpointer item)
{
    switch (kind) {
    case KIND_TERRAIN:
        return tm_declared_terrain_describe(set, item);
    case KIND_SYMBOL:
        return describe_symbol(set, item);
    case KIND_TOKEN:
        return g_strdup(_("Players collect it when a trigger gives it to them."));
    case KIND_OPTION:
        return tm_declared_option_describe(item);
    case KIND_FIGURE:
        return tm_declared_figure_describe(set, item);
    case KIND_VALUE:
        return tm_declared_value_describe(set, item);
    default:
        return tm_declared_trigger_describe(set, item);
    }
}

TmRuleSummary tm_rule_summarize(TmSetModel *model, const TmXmlElement *element)
{
    const TmTileSet *set = tm_set_model_get_set(model);
    const char *id = tm_rule_get(element, "id");
    const char *title = tm_rule_read_title(element, id ? id : element->name);
    if (tm_set_model_is_broken(model))
        return (TmRuleSummary){title, g_strdup(_("The XML has a mistake.")), TRUE};
    const TmProblem *error = find_error(tm_set_model_get_problems(model), element);
    gconstpointer item = error ? NULL : find_item(set->declared, element);
    if (item)
        return (TmRuleSummary){title, describe(set, kind_of(element), item), FALSE};
    return (TmRuleSummary){
        title, g_strdup(error ? error->message : _("Another part of this rule has a mistake.")), TRUE};
}

/* A tile that the terrain crosses. */
static GtkWidget *sample_terrain(const TmTerrain *terrain, int size)
{
    g_autoptr(TmTile) tile = tm_tile_new();
    GtkWidget *picture = tm_tile_picture_new(size);
    tile->segments[tile->n_segments++] =
        (TmSegment){.terrain = terrain, .sides = TM_BIT(TM_SIDE_E) | TM_BIT(TM_SIDE_W)};
    tm_tile_derive(tile);
    tm_tile_picture_set(TM_TILE_PICTURE(picture), tile, 0);
    return picture;
}

static GtkWidget *make_picture(const TmTileSet *set, const TmXmlElement *element, int size)
{
    static const char *const icons[] = {
        [KIND_OPTION] = "emblem-system-symbolic",
        [KIND_FIGURE] = "avatar-default-symbolic",
        [KIND_VALUE] = "starred-symbolic",
        [KIND_TRIGGER] = "media-playback-start-symbolic",
    };
    Kind kind = kind_of(element);
    gconstpointer item = find_item(set->declared, element);
    if (item && (kind == KIND_SYMBOL || kind == KIND_TOKEN))
        return tm_sign_picture_new(set, item, size);
    const TmTerrain *terrain =
        item && kind == KIND_TERRAIN ? ((const TmDeclaredTerrain *)item)->terrain : NULL;
    if (terrain && (terrain->shape == TM_SHAPE_PATH || terrain->shape == TM_SHAPE_AREA))
        return sample_terrain(terrain, size);
    GtkWidget *image = gtk_image_new_from_icon_name(icons[kind] ? icons[kind] : "tm-tiles-symbolic");
    gtk_widget_set_size_request(image, size, size);
    gtk_widget_add_css_class(image, "rule-badge");
    return image;
}

GtkWidget *tm_rule_picture_new(TmSetModel *model, const TmXmlElement *element, int size)
{
    GtkWidget *picture = make_picture(tm_set_model_get_set(model), element, size);
    gtk_widget_set_valign(picture, GTK_ALIGN_CENTER);
    return picture;
}
