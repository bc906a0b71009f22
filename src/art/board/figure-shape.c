#include "art/board/figure-shape.h"

#include "formats/picture/artwork.h"
#include "formats/xml/tree.h"

#define PAWN "pawn"

static double number_in(const TmXmlElement *element, const char *attribute)
{
    return g_ascii_strtod(tm_xml_get(element, attribute), NULL);
}

static TmFigureShape *read_shape(const char *type)
{
    g_autofree char *name = g_strconcat("figures/", type, NULL);
    g_autoptr(GBytes) bytes = tm_artwork_builtin_text(name);
    g_autoptr(TmXmlDocument) document = tm_xml_parse(g_bytes_get_data(bytes, NULL), name, NULL, NULL);
    const TmXmlElement *root = document->root;
    TmFigureShape shape = {.extent = {number_in(root, "width") / 100, number_in(root, "height") / 100},
                           .can_lie = g_strcmp0(tm_xml_get(root, "class"), "lies") == 0,
                           .is_lettered = g_str_equal(type, PAWN)};
    /* The view box is centred, so it starts at minus half its width. */
    shape.unit = shape.extent.x / (-2 * number_in(root, "viewbox"));
    TM_XML_FOREACH_CHILD (child, root) {
        const char *id = tm_xml_get(child, "id");
        const char *path = g_intern_string(tm_xml_get(child, "d"));
        if (g_str_equal(id, "emblem"))
            shape.emblem = (TmPoint){number_in(child, "cx"), number_in(child, "cy")};
        else
            *(g_str_equal(id, "outline") ? &shape.outline
              : g_str_equal(id, "parts") ? &shape.parts
                                         : &shape.details) = path;
    }
    return g_memdup2(&shape, sizeof shape);
}

const TmFigureShape *tm_figure_shape(const char *type)
{
    static GHashTable *shapes;
    if (g_once_init_enter(&shapes)) {
        GHashTable *all = g_hash_table_new(g_str_hash, g_str_equal);
        g_auto(GStrv) types = tm_artwork_list_builtin("figures");
        for (GStrv each = types; *each; each++)
            g_hash_table_insert(all, g_strdup(*each), read_shape(*each));
        g_once_init_leave(&shapes, all);
    }
    const TmFigureShape *shape = type ? g_hash_table_lookup(shapes, type) : NULL;
    return shape ? shape : g_hash_table_lookup(shapes, PAWN);
}
