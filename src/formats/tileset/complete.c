#include "formats/tileset/complete.h"

#include "formats/tileset/vocabulary.h"
#include "formats/xml/scan.h"

static GStrv children(const char *parent, gconstpointer data)
{
    const TmTileSet *set = data;
    const TmRuleElement *row = parent ? tm_tile_set_row(set, parent) : NULL;
    if (!parent)
        return g_strdupv((GStrv)TM_NAMES(tm_tile_grammar->name));
    if (!g_str_equal(parent, "tile"))
        return row ? g_strdupv((GStrv)row->children) : NULL;
    g_autofree const char **names = tm_tile_child_names(set ? set->declared : NULL);
    return g_strdupv((GStrv)names);
}

static GStrv attributes(const char *element, gconstpointer set)
{
    const TmRuleElement *row = tm_tile_set_row(set, element);
    return row ? g_strdupv((GStrv)tm_rule_attribute_names(row)) : NULL;
}

static GStrv values(const char *element, const char *attribute, const char *before, gconstpointer data)
{
    const TmTileSet *set = data;
    TmXmlScanner scanner = tm_xml_scanner(before);
    TmXmlTag tag;
    guint started = 0;
    while (tm_xml_scan_tag(&scanner, &tag))
        started += tag.kind != TM_XML_TAG_END && tm_span_is(tag.name, "tile");
    gboolean known = set && started > 0 && started <= set->tiles->len;
    return tm_tile_set_value_words(element, attribute, set, known ? set->tiles->pdata[started - 1] : NULL);
}

TmCompletion *tm_tile_set_complete(const char *text, gsize offset, const TmTileSet *set)
{
    return tm_xml_complete(text, offset, &(TmXmlGrammar){children, attributes, values}, set);
}
