#include "publish/jcz-addon.h"

#include "art/export/encode.h"
#include "art/tile/tile-art.h"
#include "formats/file.h"
#include "formats/jcz-tiles/write.h"
#include "formats/json.h"
#include "publish/print/bundle.h"
#include "publish/print/paths.h"

#include <glib/gi18n-lib.h>

/* The width of a tile in its shapes and points. */
#define UNITS 900
#define TILE_PIXELS 512
#define JPEG_QUALITY 85
#define SIGN_RADIUS 130
#define OLDEST_CLIENT "5.10.0"
#define ARTWORK "artwork"

typedef struct {
    const TmTileSet *set;
    const char *folder;
    GArray *bundle;
} Addon;

gboolean tm_jcz_names_addon(const char *path)
{
    return tm_path_has_suffix(path, TM_JCZ_ADDON_SUFFIX) || tm_path_has_suffix(path, ".zip");
}

static void add_file(const Addon *addon, const char *name, GBytes *bytes)
{
    g_autofree char *path = g_build_path("/", addon->folder, name, NULL);
    tm_bundle_add(addon->bundle, path, bytes);
}

/* Takes over the text. */
static void add_text(const Addon *addon, const char *name, char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    add_file(addon, name, bytes);
}

static void add_list(JsonBuilder *json, const char *name, const char *only)
{
    tm_json_begin_array(json, name);
    tm_json_add_string(json, NULL, only);
    json_builder_end_array(json);
}

static void add_manifests(const Addon *addon)
{
    const TmTileSet *set = addon->set;
    g_autoptr(JsonBuilder) manifest = tm_json_new();
    tm_json_add_string(manifest, "title", set->name);
    tm_json_add_string(manifest, "maintainer", set->author);
    tm_json_add_int(manifest, "version", 1);
    tm_json_add_string(manifest, "minimumJczVersion", OLDEST_CLIENT);
    add_list(manifest, "expansions", "tiles.xml");
    add_list(manifest, "artworks", ARTWORK);
    add_text(addon, "jcz-addon.json", tm_json_finish(manifest));

    g_autoptr(JsonBuilder) artwork = tm_json_new();
    tm_json_add_string(artwork, "title", set->name);
    tm_json_add_string(artwork, "artist", set->author);
    tm_json_add_string(artwork, "icon", "1.jpg");
    tm_json_add_string(artwork, "perspective", "rotate");
    tm_json_add_int(artwork, "tileSize", UNITS);
    add_list(artwork, "tilesInclude", "tiles.json");
    add_text(addon, ARTWORK "/artwork.json", tm_json_finish(artwork));
}

/* As SVG path data. */
static char *trace(const TmTileArt *art, guint segment)
{
    cairo_t *cr = tm_encode_begin_image(CAIRO_FORMAT_A8, 1, 1);
    cairo_scale(cr, UNITS, UNITS);
    tm_tile_art_append_shape(art, cr, segment);
    cairo_identity_matrix(cr);
    cairo_path_t *path = cairo_copy_path_flat(cr);
    GString *data = g_string_new(NULL);
    for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
        cairo_path_data_type_t type = path->data[i].header.type;
        if (type == CAIRO_PATH_CLOSE_PATH)
            g_string_append(data, "Z ");
        else if (type == CAIRO_PATH_LINE_TO || i + path->data[i].header.length < path->num_data)
            g_string_append_printf(data, "%c%ld %ld ", type == CAIRO_PATH_MOVE_TO ? 'M' : 'L',
                                   lround(path->data[i + 1].point.x), lround(path->data[i + 1].point.y));
    }
    cairo_path_destroy(path);
    cairo_destroy(cr);
    return g_strchomp(g_string_free(data, FALSE));
}

/* A feature without a shape of its own is a disc round its point. */
static void add_feature(JsonBuilder *json, const char *name, TmPoint point, const char *shape)
{
    tm_json_begin_object(json, name);
    tm_json_begin_array(json, "point");
    tm_json_add_int(json, NULL, lround(point.x * UNITS));
    tm_json_add_int(json, NULL, lround(point.y * UNITS));
    json_builder_end_array(json);
    if (*shape) {
        tm_json_add_string(json, "clip", shape);
    } else {
        tm_json_begin_object(json, "clip");
        tm_json_add_string(json, "shape", "circle");
        tm_json_add_int(json, "cx", lround(point.x * UNITS));
        tm_json_add_int(json, "cy", lround(point.y * UNITS));
        tm_json_add_int(json, "r", SIGN_RADIUS);
        json_builder_end_object(json);
    }
    json_builder_end_object(json);
}

static gboolean add_tile(const Addon *addon, JsonBuilder *json, const TmTile *tile, guint number,
                         GError **error)
{
    g_autoptr(TmTileArt) art = tm_tile_art_get(tile, 0);
    g_autofree char *image = g_strdup_printf("%u.jpg", number);
    g_autofree char *path = g_strconcat(ARTWORK "/", image, NULL);
    cairo_t *cr = tm_encode_begin_image(CAIRO_FORMAT_RGB24, TILE_PIXELS, TILE_PIXELS);
    cairo_scale(cr, TILE_PIXELS, TILE_PIXELS);
    tm_tile_art_print(art, cr, 0);
    g_autoptr(GBytes) jpeg = tm_encode_opaque(cairo_get_target(cr), "jpeg", JPEG_QUALITY, 0, error);
    cairo_destroy(cr);
    if (!jpeg)
        return FALSE;
    add_file(addon, path, jpeg);

    tm_json_add_string(json, "image", image);
    tm_json_begin_object(json, "features");
    for (guint i = 0; i < tile->n_segments; i++) {
        g_autofree char *name = tm_jcz_feature_name(tile, i);
        g_autofree char *shape = trace(art, i);
        add_feature(json, name, tm_tile_art_anchor(art, i), shape);
    }
    for (guint i = 0; i < tile->symbols.count; i++)
        if (tm_jcz_symbol_feature_name(tile->symbols.names[i]))
            add_feature(json, tm_jcz_symbol_feature_name(tile->symbols.names[i]),
                        tm_tile_art_token_place(art), "");
    json_builder_end_object(json);
    return TRUE;
}

static gboolean save_addon(const TmTileSet *set, const char *xml, const char *path, GError **error)
{
    g_autofree char *id = tm_jcz_addon_id(set);
    g_autofree char *folder = tm_safe_file_name(id);
    g_autoptr(GArray) bundle = tm_bundle_new();
    Addon addon = {set, folder, bundle};
    add_manifests(&addon);
    add_text(&addon, "tiles.xml", g_strdup(xml));
    g_autoptr(JsonBuilder) json = tm_json_new();
    for (guint i = 0, number = 1; i < set->tiles->len; i++) {
        g_autofree char *tile_id = tm_jcz_addon_tile_id(set, set->tiles->pdata[i]);
        if (!tile_id)
            continue;
        tm_json_begin_object(json, tile_id);
        if (!add_tile(&addon, json, set->tiles->pdata[i], number++, error))
            return FALSE;
        json_builder_end_object(json);
    }
    add_text(&addon, ARTWORK "/tiles.json", tm_json_finish(json));
    g_autoptr(GBytes) zip = tm_bundle_zip(bundle, error);
    return zip && tm_file_save_bytes(path, zip, error);
}

void tm_jcz_export(const TmTileSet *set, const char *file, const char *path, TmProblems *problems)
{
    gboolean is_addon = tm_jcz_names_addon(path);
    g_autoptr(GError) error = NULL;
    g_autofree char *xml = tm_jcz_tiles_write(set, file, is_addon, problems);
    if (xml && !(is_addon ? save_addon(set, xml, path, &error) : tm_file_save_xml(path, xml, &error)))
        tm_problems_add(problems, TM_SEVERITY_ERROR, path, 0, "%s", error->message);
    else if (xml && tm_path_has_suffix(path, ".zip"))
        tm_problems_add(problems, TM_SEVERITY_WARNING, path, 0,
                        _("JCloisterZone’s installer takes only names that end in .jca. Rename this, or "
                          "unzip it into its “addons” folder."));
}
