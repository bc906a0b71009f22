#include "formats/tileset/rename.h"

#include "formats/tileset/rule-names.h"
#include "formats/tileset/rule-reader.h"
#include "formats/tileset/vocabulary.h"

typedef struct {
    TmXmlEdit *edit;
    TmNameKind kind;
    const char *old, *new; /* Without a new name, the old one is dropped from lists */
} Renaming;

/* A list of names, or of segments such as forest:N. */
static char *rename_in_list(const Renaming *renaming, const char *list)
{
    GString *text = g_string_new(NULL);
    gboolean found = FALSE;
    g_auto(GStrv) words = tm_split_words(list);
    for (GStrv word = words; *word; word++) {
        const char *place = *word + strcspn(*word, ":");
        gboolean is_old = tm_span_is((TmSpan){*word, place}, renaming->old);
        found |= is_old;
        if (!is_old || renaming->new)
            g_string_append_printf(text, "%s%s%s", text->len ? " " : "", is_old ? renaming->new : *word,
                                   is_old ? place : "");
    }
    return g_string_free(text, !found);
}

/* The new name for what stands in the brackets after a word, or NULL. */
static const char *new_argument(const Renaming *renaming, const char *word, const char *name)
{
    int quantity = tm_keyword_index(word, tm_quantity_words());
    if (quantity < TM_QUANTITY_COUNT || !renaming->new)
        return NULL;
    TmNameKind kind = tm_quantities[quantity].names;
    if (kind == TM_NAME_OPTION && renaming->kind == TM_NAME_FIGURE)
        return g_ascii_strcasecmp(name, tm_figure_option_name(renaming->old)) == 0
                   ? tm_figure_option_name(renaming->new)
                   : NULL;
    return tm_name_kind_takes(kind, (TmClauseKind)renaming->kind) &&
                   g_ascii_strcasecmp(name, renaming->old) == 0
               ? renaming->new
               : NULL;
}

static gboolean rename_argument(const GMatchInfo *match, GString *result, gpointer data)
{
    g_auto(GStrv) parts = g_match_info_fetch_all(match);
    const char *name = new_argument(data, parts[1], parts[3]);
    g_string_append_printf(result, "%s%s%s", parts[1], parts[2], name ? name : parts[3]);
    return FALSE;
}

static char *rename_in_formula(const Renaming *renaming, const char *formula)
{
    g_autoptr(GRegex) call = g_regex_new("([A-Za-z]+)(\\s*\\(\\s*)([^\\s(),]+)(?=\\s*[),])", 0, 0, NULL);
    return g_regex_replace_eval(call, formula, -1, 0, 0, rename_argument, (gpointer)renaming, NULL);
}

static char *rename_in_attribute(const Renaming *renaming, const TmXmlElement *element,
                                 const TmXmlAttribute *attribute)
{
    gboolean is_segment = element->parent && tm_xml_is(element->parent, "tile");
    const TmRuleElement *schema = is_segment ? NULL : tm_rule_element_find(element->name);
    const TmRuleAttribute *row = schema ? tm_rule_attribute_find(schema, attribute->name) : NULL;
    if (row && row->type == TM_ATTRIBUTE_FORMULA)
        return rename_in_formula(renaming, attribute->value);
    gboolean is_list = FALSE;
    if (row)
        is_list = (row->type == TM_ATTRIBUTE_NAME || row->type == TM_ATTRIBUTE_NAMES) &&
                  tm_name_kind_takes(row->names, (TmClauseKind)renaming->kind);
    else if (renaming->kind == TM_NAME_TERRAIN)
        is_list = g_strv_contains(TM_NAMES("to", "touches", "borders"), attribute->name);
    else
        is_list = renaming->kind == TM_NAME_SYMBOL && g_str_equal(attribute->name, "symbols");
    return is_list ? rename_in_list(renaming, attribute->value) : NULL;
}

/* Returns whether some tile has a piece of the terrain. */
static gboolean rename_under(const Renaming *renaming, const TmXmlElement *element)
{
    gboolean is_piece = renaming->kind == TM_NAME_TERRAIN && element->parent &&
                        tm_xml_is(element->parent, "tile") && tm_xml_is(element, renaming->old);
    if (is_piece)
        tm_xml_edit_rename(renaming->edit, element, NULL, renaming->new);
    for (guint i = 0; i < element->n_attributes; i++) {
        g_autofree char *value = rename_in_attribute(renaming, element, &element->attributes[i]);
        if (value && !g_str_equal(value, element->attributes[i].value))
            tm_xml_edit_set(renaming->edit, element, element->attributes[i].name, *value ? value : NULL);
    }
    TM_XML_FOREACH_CHILD (child, element)
        is_piece |= rename_under(renaming, child);
    return is_piece;
}

static char *lower_id(const TmXmlElement *declaration)
{
    const char *id = tm_rule_get(declaration, "id");
    return g_ascii_strdown(id ? id : "", -1);
}

/* The declared terrain that the element makes, or NULL. */
static const TmTerrain *terrain_of(const TmDeclarations *declared, const TmXmlElement *element)
{
    g_autofree char *id = lower_id(element);
    const TmTerrain *terrain = tm_declarations_find_terrain(declared, id);
    return terrain && tm_terrain_is_declared(terrain) ? terrain : NULL;
}

static gboolean rename_terrain(const Renaming *renaming, const TmXmlElement *element)
{
    g_autoptr(TmDeclarations) declared = tm_reread_declarations(element->parent);
    const TmTerrain *terrain = terrain_of(declared, element);
    if (!terrain || !rename_under(renaming, element->parent))
        return TRUE;
    /* A letter that is left out follows the id, and the tiles' edges would no longer agree. */
    if (!tm_rule_get(element, "letter"))
        tm_xml_edit_set(renaming->edit, element, "letter", (const char[]){terrain->letter, '\0'});
    return !tm_terrain_by_name(renaming->new) && !tm_tile_set_describe(renaming->new, NULL);
}

gboolean tm_rename_uses(TmXmlEdit *edit, const TmXmlElement *declaration, const char *id)
{
    g_autofree char *old = lower_id(declaration);
    Renaming renaming = {edit, (TmNameKind)tm_rule_element_kind(tm_rule_element_find(declaration->name)), old,
                         id};
    if (renaming.kind == TM_NAME_TERRAIN)
        return rename_terrain(&renaming, declaration);
    rename_under(&renaming, declaration->document->root);
    return TRUE;
}

gboolean tm_rename_letter(TmXmlEdit *edit, const TmXmlElement *terrain, const char *letter)
{
    g_autoptr(TmDeclarations) declared = tm_reread_declarations(terrain->parent);
    const TmTerrain *own = terrain_of(declared, terrain);
    const TmTerrain *owner = tm_declarations_find_letter(declared, *letter);
    if (!own || !g_ascii_isalpha(*letter) || letter[1] || (owner && owner != own))
        return FALSE;
    const char old[] = {own->letter, g_ascii_tolower(own->letter), '\0'};
    const char upper[] = {g_ascii_toupper(*letter), '\0'};
    tm_xml_edit_set(edit, terrain, "letter", upper);
    TM_XML_FOREACH_CHILD (tile, terrain->parent) {
        g_autofree char *edges = g_strdup(tm_xml_is(tile, "tile") ? tm_xml_get(tile, "edges") : NULL);
        if (edges && strpbrk(edges, old))
            tm_xml_edit_set(edit, tile, "edges", g_strdelimit(edges, old, *upper));
    }
    return TRUE;
}
