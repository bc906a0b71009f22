#include "app/widgets/icon.h"

#include "app/widgets/pace.h"
#include "art/board/token.h"
#include "art/tile/tile-art.h"

#define MAX_CACHED 1024
#define WAITING_KEY "tm-waiting-icon"

/* A figure or token that is yet to be painted. */
typedef struct {
    TmIcon icon;
    TmFigureLook look;
} Waiting;

/* GTK's software renderer converts a texture on every frame, and a pixbuf's format twice as fast as cairo's.
 */
GdkTexture *tm_texture_new_take_surface(cairo_surface_t *surface)
{
    g_autoptr(GdkPixbuf) pixels = gdk_pixbuf_get_from_surface(
        surface, 0, 0, cairo_image_surface_get_width(surface), cairo_image_surface_get_height(surface));
    cairo_surface_destroy(surface);
    return gdk_texture_new_for_pixbuf(pixels);
}

static void paint_tile(cairo_t *cr, TmLaidTile laid, int size)
{
    cairo_scale(cr, size, size);
    tm_whole_tile_paint(laid.tile, laid.rotation, cr, size);
}

static GdkTexture *render(const TmIcon *icon, TmFigureLook look, int size, int scale)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size * scale, size * scale);
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, scale, scale);
    if (icon->kind == TM_ICON_TILE)
        paint_tile(cr, icon->tile, size);
    else if (icon->kind == TM_ICON_TOKEN)
        tm_icon_paint_token(cr, icon->name, icon->number, icon->face, size);
    else
        tm_icon_paint_figure(cr, icon->name, icon->color, look, size);
    cairo_destroy(cr);
    return tm_texture_new_take_surface(surface);
}

static char *cache_key(const TmIcon *icon, TmFigureLook look, int size, int scale)
{
    if (icon->kind == TM_ICON_TILE)
        return g_strdup_printf("%d*%d tile %" G_GUINT64_FORMAT " %d", size, scale,
                               tm_whole_tile_key(icon->tile.tile), icon->tile.rotation);
    g_autofree char *face = tm_token_face_key(icon->face);
    return g_strdup_printf("%d*%d %d %d %d %d %s %s", size, scale, icon->kind, icon->color, icon->number,
                           look, icon->name, face);
}

static void show_painted(GtkImage *image, const TmIcon *icon, TmFigureLook look);

static void show_waiting(gpointer image)
{
    g_autofree Waiting *waiting = g_object_steal_data(image, WAITING_KEY);
    if (waiting)
        show_painted(image, &waiting->icon, waiting->look);
}

/* A tile cannot wait, as its set may be gone by then. */
static gboolean put_off(GtkImage *image, const TmIcon *icon, TmFigureLook look)
{
    TmResume resume = icon->kind == TM_ICON_TILE ? NULL : show_waiting;
    if (tm_pace_may_paint(image, resume) || !resume)
        return FALSE;
    Waiting waiting = {*icon, look};
    waiting.icon.name = g_intern_string(icon->name);
    g_object_set_data_full(G_OBJECT(image), WAITING_KEY, g_memdup2(&waiting, sizeof waiting), g_free);
    return TRUE;
}

static void show_painted(GtkImage *image, const TmIcon *icon, TmFigureLook look)
{
    static GHashTable *cache;
    if (!cache)
        cache = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    if (g_hash_table_size(cache) > MAX_CACHED)
        g_hash_table_remove_all(cache);

    int size = gtk_image_get_pixel_size(image);
    int scale = gtk_widget_get_scale_factor(GTK_WIDGET(image));
    g_autofree char *key = cache_key(icon, look, size, scale);
    GdkPaintable *texture = g_hash_table_lookup(cache, key);
    g_object_set_data(G_OBJECT(image), WAITING_KEY, NULL);
    if (!texture && !put_off(image, icon, look)) {
        texture = GDK_PAINTABLE(render(icon, look, size, scale));
        g_hash_table_insert(cache, g_steal_pointer(&key), texture);
    }
    if (gtk_image_get_paintable(image) != texture)
        gtk_image_set_from_paintable(image, texture);
}

void tm_image_set_icon(GtkImage *image, const TmIcon *icon)
{
    g_object_set_data(G_OBJECT(image), WAITING_KEY, NULL);
    if (icon->kind == TM_ICON_THEME)
        gtk_image_set_from_icon_name(image, icon->name);
    else
        show_painted(image, icon, TM_FIGURE_SOLID);
}

void tm_image_set_figure(GtkImage *image, const char *type, TmColor color, TmFigureLook look)
{
    show_painted(image, &(TmIcon){.kind = TM_ICON_FIGURE, .name = type, .color = color}, look);
}

void tm_image_set_counter(GtkImage *image, const TmRuleset *rules, const TmCounter *counter)
{
    tm_image_set_icon(
        image,
        &(TmIcon){.kind = TM_ICON_TOKEN, .name = counter->name, .face = tm_token_face(rules, counter->name)});
}

void tm_image_set_tile(GtkImage *image, const TmTile *tile, TmRotation rotation)
{
    tm_image_set_icon(image, &(TmIcon){.kind = TM_ICON_TILE, .tile = {.tile = tile, .rotation = rotation}});
}

GtkImage *tm_image_new(int size)
{
    return g_object_new(GTK_TYPE_IMAGE, "pixel-size", size, "accessible-role",
                        GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}
