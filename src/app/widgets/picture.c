#include "app/widgets/picture.h"

#include "app/widgets/icon.h"
#include "app/widgets/pace.h"
#include "art/tile/symbols.h"

struct _TmTilePicture {
    GtkWidget parent_instance;

    TmTile look; /* Only what the picture depends on, none of which is owned. Shapes are made when it shows */
    TmTileSet *set; /* That of `look` */
    guint64 key;
    TmRotation rotation;
    TmTileLayers layers; /* Of one cell; or 0 for the whole tile */
    GdkTexture *texture;
    gboolean is_due; /* It has changed, or has waited a frame to be painted */
};

G_DEFINE_FINAL_TYPE(TmTilePicture, tm_tile_picture, GTK_TYPE_WIDGET)

GtkWidget *tm_tile_picture_new(int size)
{
    return g_object_new(TM_TYPE_TILE_PICTURE, "width-request", size, "height-request", size, NULL);
}

GtkWidget *tm_tile_picture_new_layers(int size, TmTileLayers layers)
{
    GtkWidget *picture = tm_tile_picture_new(size);
    TM_TILE_PICTURE(picture)->layers = layers;
    return picture;
}

void tm_tile_picture_set(TmTilePicture *self, const TmTile *tile, TmRotation rotation)
{
    guint64 key = self->layers ? tm_tile_art_key(tile) : tm_whole_tile_key(tile);
    self->look.first_part = tile->first_part;
    self->look.next_part = tile->next_part;
    g_autoptr(TmTileSet) old_set = self->set;
    self->look.set = self->set = tile->set ? tm_tile_set_ref((TmTileSet *)tile->set) : NULL;
    if (key == self->key && rotation == self->rotation)
        return;
    self->key = key;
    self->rotation = rotation;
    self->look = *tile;
    self->look.id = self->look.name = NULL;
    self->look.aka = NULL;
    self->is_due |= self->texture != NULL;
    g_clear_object(&self->texture);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static GdkTexture *render(TmTilePicture *self, int size, int pixels)
{
    g_autoptr(TmTileArt) art = tm_tile_art_get(&self->look, self->rotation);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, pixels, pixels);
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, pixels, pixels);
    if (self->layers)
        tm_tile_art_paint(art, cr, self->layers, size, 0);
    else
        tm_whole_tile_paint(&self->look, self->rotation, cr, size);
    cairo_destroy(cr);
    return tm_texture_new_take_surface(surface);
}

static void fall_due(TmTilePicture *self)
{
    self->is_due = TRUE;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* The editor's layers must change together and at once, but can leave a new layout its frame. */
static gboolean may_paint(TmTilePicture *self)
{
    if (!self->layers || self->layers == TM_TILE_LAYER_ALL)
        return tm_pace_may_paint(self, TM_RESUME(gtk_widget_queue_draw));
    if (!self->is_due)
        tm_pace_wait_a_frame(self, TM_RESUME(fall_due));
    return self->is_due;
}

static void tm_tile_picture_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    TmTilePicture *self = TM_TILE_PICTURE(widget);
    int size = MIN(gtk_widget_get_width(widget), gtk_widget_get_height(widget));
    int pixels = size * gtk_widget_get_scale_factor(widget);
    if (self->key == 0 || size == 0)
        return;
    if ((!self->texture || gdk_texture_get_width(self->texture) != pixels) && may_paint(self)) {
        g_clear_object(&self->texture);
        self->texture = render(self, size, pixels);
        self->is_due = FALSE;
    }
    graphene_rect_t square = GRAPHENE_RECT_INIT(0, 0, size, size);
    if (self->texture)
        gtk_snapshot_append_texture(snapshot, self->texture, &square);
    else
        gtk_snapshot_append_color(snapshot, &(GdkRGBA){.5F, .5F, .5F, .15F}, &square);
}

static void tm_tile_picture_finalize(GObject *object)
{
    g_clear_object(&TM_TILE_PICTURE(object)->texture);
    g_clear_pointer(&TM_TILE_PICTURE(object)->set, tm_tile_set_unref);
    G_OBJECT_CLASS(tm_tile_picture_parent_class)->finalize(object);
}

static void tm_tile_picture_class_init(TmTilePictureClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = tm_tile_picture_finalize;
    widget_class->snapshot = tm_tile_picture_snapshot;
    gtk_widget_class_set_css_name(widget_class, "tilepicture");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void tm_tile_picture_init(TmTilePicture *self)
{
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
}

typedef struct {
    TmTileSet *set;
    const TmDeclaredSign *sign; /* The set's, or NULL */
    char *name;
} Look;

static void free_look(gpointer data)
{
    g_autofree Look *look = data;
    g_clear_pointer(&look->set, tm_tile_set_unref);
    g_free(look->name);
}

static void draw_symbol(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Look *look = data;
    TmPoint center = {width / 2.0, height / 2.0};
    if (look->sign && look->sign->kind == TM_CLAUSE_SYMBOL) {
        g_auto(TmSymbolLook) on_tiles = tm_symbol_look(look->set, look->sign->id);
        tm_symbol_look_paint(&on_tiles, cr, center, MIN(width, height));
    } else if (look->sign) {
        tm_sign_paint(cr, look->set, look->sign, center, MIN(width, height));
    } else {
        tm_symbol_paint(cr, look->name, center, MIN(width, height));
    }
}

static GtkWidget *make_area(Look look, int size)
{
    GtkWidget *area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", size, "content-height", size, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_symbol, g_memdup2(&look, sizeof look),
                                   free_look);
    return area;
}

GtkWidget *tm_sign_picture_new(const TmTileSet *set, const TmDeclaredSign *sign, int size)
{
    return make_area((Look){.set = tm_tile_set_ref((TmTileSet *)set), .sign = sign}, size);
}

GtkWidget *tm_symbol_picture_new(const TmTileSet *set, const char *name, int size)
{
    const TmDeclaredSign *sign = set ? tm_declared_sign_find(set->declared->symbols, name) : NULL;
    return sign ? tm_sign_picture_new(set, sign, size) : make_area((Look){.name = g_strdup(name)}, size);
}
