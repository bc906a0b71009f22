#include "app/tiles/rule-summary.h"

#include "app/widgets/picture.h"
#include "formats/tileset/rule-reader.h"
#include "formats/tileset/symbol-reach.h"
#include "tiles/derive.h"
#include "words/rule-words.h"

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

static char *describe(const TmTileSet *set, const TmClause *clause)
{
    char *words =
        clause->kind == TM_CLAUSE_SYMBOL ? describe_symbol(set, clause) : tm_clause_describe(set, clause);
    return words ? words : g_strconcat(_(clause->schema->help), ".", NULL);
}

/* The parts of one rule are told apart by their numbers. */
static const char *title_part(const TmXmlElement *element, const char *id)
{
    guint number = 0, count = 0;
    TM_XML_FOREACH_CHILD (other, element->parent) {
        count += id && tm_rule_is_part(other, id) && tm_rule_is_part(element, id);
        number = other == element ? count : number;
    }
    const char *title = tm_rule_shown_title(tm_rule_read_title(element, id ? id : element->name));
    /* Translators: a rule's name, and which of its parts this is. */
    g_autofree char *numbered = g_strdup_printf(_("%1$s (%2$u of %3$u)"), title, number, count);
    return count > 1 ? g_intern_string(numbered) : title;
}

TmRuleSummary tm_rule_summarize(TmSetModel *model, const TmXmlElement *element)
{
    const TmTileSet *set = tm_set_model_get_set(model);
    const char *title = title_part(element, tm_rule_get(element, "id"));
    if (tm_set_model_is_broken(model))
        return (TmRuleSummary){title, g_strdup(_("The XML has a mistake.")), TRUE};
    const TmProblem *error = find_error(tm_set_model_get_problems(model), element);
    const TmClause *item = error ? NULL : tm_rule_clause(set->declared, element);
    if (item)
        return (TmRuleSummary){title, describe(set, item), FALSE};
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
    static const char *const icons[TM_N_CLAUSE_KINDS] = {
        [TM_CLAUSE_OPTION] = "emblem-system-symbolic",
        [TM_CLAUSE_FIGURE] = "avatar-default-symbolic",
        [TM_CLAUSE_VALUE] = "starred-symbolic",
        [TM_CLAUSE_TRIGGER] = "media-playback-start-symbolic",
    };
    TmClauseKind kind = tm_rule_element_kind(tm_rule_element_find(element->name));
    const TmClause *item = tm_rule_clause(set->declared, element);
    if (item && tm_rule_attribute_find(item->schema, "icon"))
        return tm_sign_picture_new(set, item, size);
    const TmTerrain *terrain = item ? item->terrain : NULL;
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
