/* Decodes each picture once. A set is read again at each keystroke, and names its pictures each time. */
#include "formats/picture/artwork.h"

#include "base/spelling.h"
#include "formats/picture/svg.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <stdlib.h>

#define BUILT_IN "/org/tilemoot/Tilemoot/pictures/"
#define SUFFIX ".svg"
#define RECHECK_MICROSECONDS G_USEC_PER_SEC
#define IDLE_MICROSECONDS ((gint64)30 * G_USEC_PER_SEC)
#define ENTRY_BYTES 4096
#define SPARE_MEGABYTES 512 /* Beyond this, idle pictures make way for a new one */
#define SVG_SIZE 512.0
#define TILE_INCHES (45 / 25.4)

/* What a path was last found to hold. */
typedef struct {
    char *folder, *path; /* A built-in one has no folder */
    GStrv files;         /* The path, and those of its links */
    char *stamp;         /* Changes with any of those files */
    gint64 checked, used;
    gsize bytes;
    TmArtwork *artwork; /* One of these two is set */
    char *fault;
} Entry;

static GMutex lock;
static GHashTable *entries;
static gsize total_bytes;
static guint n_changes;
/* What tm_artwork_preload() has just decoded. */
static GBytes *preloaded_bytes;
static TmBitmap preloaded;

static void clear_artwork(gpointer data)
{
    TmArtwork *artwork = data;
    g_clear_object(&artwork->bitmap.pixels);
    g_clear_object(&artwork->svg);
    g_strfreev(artwork->classes);
}

void tm_artwork_unref(TmArtwork *artwork)
{
    g_atomic_rc_box_release_full(artwork, clear_artwork);
}

static gboolean is_square(double width, double height)
{
    return fabs(width - height) <= .04 * MAX(width, height);
}

static void set_page(TmArtwork *artwork, double width, double height)
{
    double side = MIN(width, height);
    artwork->width = width;
    artwork->height = height;
    artwork->square = (RsvgRectangle){(width - side) / 2, (height - side) / 2, side, side};
}

/* Editors start with a sheet of paper, so a square drawing on a page of another shape is the tile. */
static TmPictureFault measure_svg(TmArtwork *artwork)
{
    gboolean has_box = FALSE;
    RsvgRectangle page = {0};
    RsvgRectangle ink = {0};
    RsvgRectangle shapes = {0};
    rsvg_handle_get_intrinsic_dimensions(artwork->svg, NULL, NULL, NULL, NULL, &has_box, &page);
    if (!has_box)
        page.width = page.height = SVG_SIZE;
    double width = 0;
    double height = 0;
    if (rsvg_handle_get_intrinsic_size_in_pixels(artwork->svg, &width, &height))
        page = (RsvgRectangle){0, 0, width, height};
    page.x = page.y = 0;
    set_page(artwork, page.width, page.height);
    if (!(MIN(page.width, page.height) > 1e-3 && MAX(page.width, page.height) < 1e7) ||
        !rsvg_handle_get_geometry_for_layer(artwork->svg, NULL, &page, &ink, &shapes, NULL))
        return TM_PICTURE_DAMAGED;
    /* librsvg counts no ink for an image. */
    ink = shapes.width * shapes.height > ink.width * ink.height ? shapes : ink;
    artwork->is_off_page = ink.width > 0 && (MIN(ink.x + ink.width, page.width) <= MAX(ink.x, 0) ||
                                             MIN(ink.y + ink.height, page.height) <= MAX(ink.y, 0));
    if (artwork->is_off_page || ink.width <= 0)
        return TM_PICTURE_SOUND;
    if (!is_square(page.width, page.height) && is_square(ink.width, ink.height) &&
        ink.width <= artwork->square.width)
        artwork->square = ink;
    return TM_PICTURE_SOUND;
}

static char *decode_svg(Entry *entry, TmArtwork *artwork, GBytes *bytes)
{
    g_auto(TmSvg) svg = tm_svg_admit(bytes, entry->folder, entry->path);
    g_ptr_array_insert(svg.links, 0, g_strdup(entry->path));
    g_ptr_array_add(svg.links, NULL);
    g_strfreev(entry->files);
    entry->files = g_strdupv((GStrv)svg.links->pdata);
    if (svg.broken_link) {
        g_autofree char *why = tm_picture_fault_describe(svg.fault, svg.broken_link);
        /* Translators: the second %s is a whole sentence that says what is wrong with that image. */
        return g_strdup_printf(_("“%s” links to an image that cannot be shown. %s"), entry->path, why);
    }
    if (svg.fault)
        return tm_picture_fault_describe(svg.fault, entry->path);
    entry->bytes += strlen(svg.text) + 4 * svg.pixels;
    artwork->classes = g_steal_pointer(&svg.classes);
    artwork->undrawn = svg.undrawn;
    g_autoptr(GInputStream) stream =
        g_memory_input_stream_new_from_data(svg.text, (gssize)strlen(svg.text), NULL);
    artwork->svg = rsvg_handle_new_from_stream_sync(stream, NULL, RSVG_HANDLE_FLAG_UNLIMITED, NULL, NULL);
    return tm_picture_fault_describe(artwork->svg ? measure_svg(artwork) : TM_PICTURE_DAMAGED, entry->path);
}

static void decode(Entry *entry, GBytes *bytes)
{
    static guint64 n_decoded;
    g_autoptr(TmArtwork) artwork = g_atomic_rc_box_new0(TmArtwork);
    artwork->key = ++n_decoded;
    gboolean is_preloaded = preloaded.pixels && g_bytes_equal(bytes, preloaded_bytes);
    artwork->bitmap = is_preloaded ? preloaded : tm_bitmap_decode(bytes);
    preloaded.pixels = is_preloaded ? NULL : preloaded.pixels;
    GdkPixbuf *pixels = artwork->bitmap.pixels;
    if (pixels) {
        set_page(artwork, gdk_pixbuf_get_width(pixels), gdk_pixbuf_get_height(pixels));
        entry->bytes += gdk_pixbuf_get_byte_length(pixels);
    }
    entry->fault = artwork->bitmap.fault == TM_PICTURE_UNKNOWN
                       ? decode_svg(entry, artwork, bytes)
                       : tm_picture_fault_describe(artwork->bitmap.fault, entry->path);
    entry->artwork = entry->fault ? NULL : g_steal_pointer(&artwork);
}

static void empty_entry(Entry *entry)
{
    total_bytes -= entry->bytes;
    entry->bytes = 0;
    g_clear_pointer(&entry->artwork, tm_artwork_unref);
    g_clear_pointer(&entry->fault, g_free);
    g_clear_pointer(&entry->stamp, g_free);
}

static void free_entry(gpointer data)
{
    g_autofree Entry *entry = data;
    empty_entry(entry);
    g_strfreev(entry->files);
    g_free(entry->folder);
    g_free(entry->path);
}

static gboolean is_crowded(void)
{
    return total_bytes >> 20 >= TM_MAX_PICTURE_MEMORY_MEGABYTES;
}

static gboolean is_idle(gpointer name, gpointer entry, gpointer wanted)
{
    return entry != wanted && g_get_monotonic_time() - ((Entry *)entry)->used > IDLE_MICROSECONDS;
}

static void drop_idle(Entry *wanted)
{
    static gint64 last_time;
    gint64 now = g_get_monotonic_time();
    if (total_bytes >> 20 < SPARE_MEGABYTES || now - last_time < RECHECK_MICROSECONDS)
        return;
    last_time = now;
    g_hash_table_foreach_remove(entries, is_idle, wanted);
}

static char *stamp_files(const Entry *entry)
{
    GString *stamp = g_string_new(NULL);
    for (GStrv path = entry->files; *path && entry->folder; path++) {
        g_autofree char *name = tm_follow_inside(entry->folder, *path);
        g_autoptr(GFile) file = name ? g_file_new_for_path(name) : NULL;
        g_autoptr(GFileInfo) info =
            file ? g_file_query_info(file, "etag::value,standard::size,unix::mode", 0, NULL, NULL) : NULL;
        if (info)
            g_string_append_printf(stamp, "%s %" G_GOFFSET_FORMAT " %u", g_file_info_get_etag(info),
                                   g_file_info_get_size(info),
                                   g_file_info_get_attribute_uint32(info, "unix::mode"));
        g_string_append_c(stamp, file ? '\n' : '!');
    }
    return g_string_free(stamp, FALSE);
}

static void refresh(Entry *entry)
{
    g_autofree char *stamp = stamp_files(entry);
    if (g_strcmp0(stamp, entry->stamp) != 0) {
        n_changes += entry->stamp != NULL;
        empty_entry(entry);
        TmPictureFault fault = entry->folder ? TM_PICTURE_NO_ROOM : TM_PICTURE_MISSING;
        g_autofree char *resource = entry->folder ? NULL : g_strconcat(BUILT_IN, entry->path, SUFFIX, NULL);
        g_autoptr(GBytes) bytes = resource ? g_resources_lookup_data(resource, 0, NULL) : NULL;
        if (!resource && !is_crowded())
            bytes = tm_picture_read(entry->folder, entry->path, &fault);
        if (bytes)
            decode(entry, bytes);
        else
            entry->fault = tm_picture_fault_describe(fault, entry->path);
        entry->bytes = (entry->artwork ? entry->bytes : 0) + ENTRY_BYTES;
        total_bytes += entry->bytes;
        /* The links are known only now. A lone file keeps the earlier stamp, in case it is still being saved.
         */
        if (fault != TM_PICTURE_NO_ROOM || bytes)
            entry->stamp = entry->files[1] ? stamp_files(entry) : g_steal_pointer(&stamp);
    }
    entry->checked = g_get_monotonic_time();
}

/* The caller holds the lock. */
static Entry *obtain(const char *folder, const char *path, gint64 max_age)
{
    g_autofree char *name = g_strconcat(folder ? folder : "", "\n", path, NULL);
    if (!entries)
        entries = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_entry);
    Entry *entry = g_hash_table_lookup(entries, name);
    if (!entry || !entry->stamp)
        drop_idle(entry);
    if (!entry) {
        entry = g_new(Entry, 1);
        *entry =
            (Entry){g_strdup(folder), g_strdup(path), .files = g_strdupv((char *[]){(char *)path, NULL})};
        g_hash_table_insert(entries, g_steal_pointer(&name), entry);
    }
    if (!entry->checked || g_get_monotonic_time() - entry->checked >= max_age)
        refresh(entry);
    entry->used = g_get_monotonic_time();
    return entry;
}

static TmArtwork *acquire(const char *folder, const char *path)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    TmArtwork *artwork = obtain(folder, path, RECHECK_MICROSECONDS)->artwork;
    return artwork ? g_atomic_rc_box_acquire(artwork) : NULL;
}

TmArtwork *tm_artwork_get(const char *folder, const char *path)
{
    return folder && path ? acquire(folder, path) : NULL;
}

void tm_artwork_preload(const char *folder, const char *path)
{
    g_autofree char *name = g_strconcat(folder, "\n", path, NULL);
    g_mutex_lock(&lock);
    gboolean is_wanted = !is_crowded() && !(entries && g_hash_table_contains(entries, name));
    g_mutex_unlock(&lock);
    g_autoptr(GBytes) bytes = is_wanted ? tm_picture_read(folder, path, &(TmPictureFault){0}) : NULL;
    if (!bytes)
        return;
    TmBitmap bitmap = tm_bitmap_decode(bytes);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    preloaded_bytes = bytes;
    preloaded = bitmap;
    obtain(folder, path, 0);
    g_clear_object(&preloaded.pixels);
}

/* Remembered, as it is asked of each token in each scene, and GIO words an error for each miss. */
static gboolean is_built_in(const char *name)
{
    static GHashTable *answers;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    gpointer answer = NULL;
    if (!answers)
        answers = g_hash_table_new(g_str_hash, g_str_equal);
    if (!g_hash_table_lookup_extended(answers, name, NULL, &answer)) {
        g_autofree char *resource = g_strconcat(BUILT_IN, name, SUFFIX, NULL);
        answer = GINT_TO_POINTER(g_resources_get_info(resource, 0, NULL, NULL, NULL));
        g_hash_table_insert(answers, g_strdup(name), answer);
    }
    return answer != NULL;
}

TmArtwork *tm_artwork_get_builtin(const char *name)
{
    return is_built_in(name) ? acquire(NULL, name) : NULL;
}

GBytes *tm_artwork_builtin_text(const char *name)
{
    g_autofree char *resource = g_strconcat(BUILT_IN, name, SUFFIX, NULL);
    return g_resources_lookup_data(resource, 0, NULL);
}

GStrv tm_artwork_list_builtin(const char *kind)
{
    g_autofree char *folder = g_strconcat(BUILT_IN, kind, NULL);
    GStrv names = g_resources_enumerate_children(folder, 0, NULL);
    if (!names)
        return g_new0(char *, 1);
    for (GStrv name = names; *name; name++)
        (*name)[strlen(*name) - strlen(SUFFIX)] = '\0';
    qsort(names, g_strv_length(names), sizeof *names, tm_compare_strings);
    return names;
}

static void poll_entry(gpointer name, gpointer entry, gpointer unused)
{
    if (((Entry *)entry)->stamp)
        refresh(entry);
}

guint tm_artworks_poll(void)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    if (entries)
        g_hash_table_foreach(entries, poll_entry, NULL);
    return n_changes;
}

char *tm_picture_find(const char *folder, const char *path, char **why)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    const Entry *entry = folder ? obtain(folder, path, 0) : NULL;
    if (entry && entry->artwork)
        return tm_follow_inside(folder, path);
    if (why)
        *why = entry ? g_strdup(entry->fault) : tm_picture_fault_describe(TM_PICTURE_UNSAVED, path);
    return NULL;
}

GStrv tm_picture_files(const char *folder, const char *path)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    return folder ? g_strdupv(obtain(folder, path, 0)->files) : g_new0(char *, 1);
}

RsvgRectangle tm_artwork_crop(const TmArtwork *artwork, const TmFraming *framing)
{
    if (framing->width == 0)
        return artwork->square;
    return (RsvgRectangle){framing->left * artwork->width, framing->top * artwork->height,
                           framing->width * artwork->width, framing->height * artwork->height};
}

char *tm_artwork_caution(const TmArtwork *artwork, const char *path, const TmFraming *framing)
{
    if (artwork->is_off_page)
        return g_strdup_printf(_("The picture “%s” has nothing on its page."), path);
    if (artwork->undrawn)
        return g_strdup_printf(_("The <%s> in “%s” cannot be drawn. Convert it to paths, or save a PNG."),
                               artwork->undrawn, path);
    if (!framing)
        return NULL;
    RsvgRectangle crop = tm_artwork_crop(artwork, framing);
    gboolean is_centered =
        fabs(2 * crop.x + crop.width - artwork->width) + fabs(2 * crop.y + crop.height - artwork->height) <
        1e-6;
    if (framing->width == 0 && !is_square(artwork->width, artwork->height) && is_centered &&
        crop.width == MIN(artwork->width, artwork->height))
        return g_strdup_printf(
            _("The picture “%s” is not square, so only its middle shows. Crop it to choose."), path);
    if (!is_square(crop.width, crop.height))
        return g_strdup_printf(_("The crop of “%s” is not square, so the picture is stretched."), path);
    if (artwork->bitmap.pixels && crop.width / TILE_INCHES < TM_COARSE_DPI)
        return g_strdup_printf(
            _("The picture “%s” is too coarse to print: it has %d pixels across the tile, and needs %d."),
            path, (int)crop.width, (int)ceil(TM_COARSE_DPI * TILE_INCHES));
    return NULL;
}
