#include "art/tile/artwork.h"

#include "formats/picture/find.h"

#include <glib/gstdio.h>
#include <librsvg/rsvg.h>

#define RECHECK_MICROSECONDS G_USEC_PER_SEC
#define MOST_KEPT 1024
#define SVG_SIZE 512.0

struct TmArtwork {
    guint64 key;
    double width, height;
    cairo_surface_t *bitmap; /* One of these two is set */
    RsvgHandle *svg;
};

/* What a path was last found to hold. */
typedef struct {
    gint64 checked;
    gint64 modified, size;
    TmArtwork *artwork; /* May be NULL */
} Entry;

/* Neither an SVG handle nor a surface may be used by two threads at once, so this guards painting too. */
static GMutex lock;
static GHashTable *entries;

static void clear_artwork(gpointer data)
{
    TmArtwork *artwork = data;
    g_clear_pointer(&artwork->bitmap, cairo_surface_destroy);
    g_clear_object(&artwork->svg);
}

void tm_artwork_unref(TmArtwork *artwork)
{
    g_atomic_rc_box_release_full(artwork, clear_artwork);
}

static void free_entry(gpointer data)
{
    g_clear_pointer(&((Entry *)data)->artwork, tm_artwork_unref);
    g_free(data);
}

static cairo_status_t read_bytes(void *data, unsigned char *buffer, unsigned int length)
{
    gsize got = 0;
    g_input_stream_read_all(data, buffer, length, &got, NULL, NULL);
    return got == length ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_READ_ERROR;
}

static gboolean decode_png(TmArtwork *artwork, GInputStream *stream)
{
    artwork->bitmap = cairo_image_surface_create_from_png_stream(read_bytes, stream);
    artwork->width = cairo_image_surface_get_width(artwork->bitmap);
    artwork->height = cairo_image_surface_get_height(artwork->bitmap);
    return cairo_surface_status(artwork->bitmap) == CAIRO_STATUS_SUCCESS;
}

/* With no base file, the library refuses every reference that leads outside the SVG's own text. */
static gboolean decode_svg(TmArtwork *artwork, GInputStream *stream)
{
    artwork->svg = rsvg_handle_new_from_stream_sync(stream, NULL, RSVG_HANDLE_FLAGS_NONE, NULL, NULL);
    if (!artwork->svg ||
        rsvg_handle_get_intrinsic_size_in_pixels(artwork->svg, &artwork->width, &artwork->height))
        return artwork->svg != NULL;
    gboolean has_box = FALSE;
    RsvgRectangle box;
    rsvg_handle_get_intrinsic_dimensions(artwork->svg, NULL, NULL, NULL, NULL, &has_box, &box);
    artwork->width = has_box ? box.width : SVG_SIZE;
    artwork->height = has_box ? box.height : SVG_SIZE;
    return TRUE;
}

static TmArtwork *load(const char *file)
{
    static guint64 n_loaded;
    TmPictureFault fault = TM_PICTURE_SOUND;
    g_autoptr(GBytes) bytes = tm_picture_load(file, &fault);
    if (!bytes)
        return NULL;
    gboolean is_png = tm_png_side(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)) > 0;
    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(bytes);
    g_autoptr(TmArtwork) artwork = g_atomic_rc_box_new0(TmArtwork);
    artwork->key = ++n_loaded;
    gboolean decoded = (is_png ? decode_png : decode_svg)(artwork, stream);
    return decoded && artwork->width > 0 && artwork->height > 0 ? g_steal_pointer(&artwork) : NULL;
}

static void refresh(Entry *entry, const char *folder, const char *path)
{
    g_autofree char *file = tm_picture_find(folder, path, NULL);
    GStatBuf status = {0};
    gboolean exists = file && g_stat(file, &status) == 0;
    entry->checked = g_get_monotonic_time();
    if (status.st_mtime == entry->modified && status.st_size == entry->size)
        return;
    g_clear_pointer(&entry->artwork, tm_artwork_unref);
    *entry = (Entry){entry->checked, status.st_mtime, status.st_size, exists ? load(file) : NULL};
}

TmArtwork *tm_artwork_get(const char *folder, const char *path)
{
    if (!folder || !path)
        return NULL;
    g_autofree char *name = g_strconcat(folder, "\n", path, NULL);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    if (!entries)
        entries = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_entry);
    Entry *entry = g_hash_table_lookup(entries, name);
    if (!entry) {
        if (g_hash_table_size(entries) == MOST_KEPT)
            g_hash_table_remove_all(entries);
        entry = g_new0(Entry, 1);
        g_hash_table_insert(entries, g_steal_pointer(&name), entry);
    }
    if (!entry->checked || g_get_monotonic_time() - entry->checked > RECHECK_MICROSECONDS)
        refresh(entry, folder, path);
    return entry->artwork ? g_atomic_rc_box_acquire(entry->artwork) : NULL;
}

guint64 tm_artwork_key(const TmArtwork *artwork)
{
    return artwork ? artwork->key : 0;
}

static void paint_bitmap(const TmArtwork *artwork, cairo_t *cr)
{
    cairo_set_source_surface(cr, artwork->bitmap, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_GOOD);
    cairo_paint(cr);
}

void tm_artwork_paint(const TmArtwork *artwork, cairo_t *cr, TmArtworkSizing sizing)
{
    double width = artwork->width;
    double height = artwork->height;
    double scale = 1 / (sizing == TM_ARTWORK_FIT ? MAX(width, height) : MIN(width, height));
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    cairo_save(cr);
    cairo_translate(cr, (1 - width * scale) / 2, (1 - height * scale) / 2);
    cairo_scale(cr, scale, scale);
    cairo_new_path(cr);
    cairo_rectangle(cr, 0, 0, width, height);
    cairo_clip(cr);
    if (artwork->bitmap)
        paint_bitmap(artwork, cr);
    else
        rsvg_handle_render_document(artwork->svg, cr, &(RsvgRectangle){0, 0, width, height}, NULL);
    cairo_restore(cr);
}
