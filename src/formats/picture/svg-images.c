/* The part of svg.h that takes in images. librsvg is given no base file, so it loads nothing itself; and it
 * would ignore a photograph's EXIF rotation. */
#include "formats/picture/svg.h"

#include "formats/file.h"
#include "formats/picture/bitmap.h"

/* What follows "data:", or NULL. The scheme may have blanks anywhere in it. */
static const char *skip_data_scheme(const char *address)
{
    for (const char *wanted = "data:"; *wanted; wanted++, address++) {
        while (*address && (guchar)*address <= ' ')
            address++;
        if (g_ascii_tolower(*address) != *wanted)
            return NULL;
    }
    return address;
}

static GBytes *read_embedded(const char *data)
{
    const char *start = strstr(data, ";base64,");
    gsize length = 0;
    guchar *bytes = start ? g_base64_decode(start + strlen(";base64,"), &length) : NULL;
    return g_bytes_new_take(bytes, length);
}

static GBytes *read_linked(TmSvg *svg, const char *address)
{
    g_autofree char *name = g_str_has_prefix(address, "file:") ? g_filename_from_uri(address, NULL, NULL)
                                                               : g_uri_unescape_string(address, NULL);
    g_autofree char *own = svg->folder ? g_canonicalize_filename(svg->path, svg->folder) : NULL;
    g_autofree char *beside = own ? g_path_get_dirname(own) : NULL;
    g_autofree char *file = own ? g_canonicalize_filename(name ? name : address, beside) : NULL;
    const char *path = file ? tm_path_below(svg->folder, file) : NULL;
    path = path ? path + strspn(path, "/\\") : NULL;
    if (!path || !tm_picture_path_is_local(path)) {
        svg->fault = TM_PICTURE_OUTSIDE;
        return NULL;
    }
    if (!g_ptr_array_find_with_equal_func(svg->links, path, g_str_equal, NULL))
        g_ptr_array_add(svg->links, g_strdup(path));
    return tm_picture_read(svg->folder, path, &svg->fault);
}

static char *embed(TmSvg *svg, GBytes *bytes)
{
    TmBitmap bitmap = tm_bitmap_decode(bytes);
    g_autoptr(GdkPixbuf) pixels = bitmap.pixels;
    svg->pixels +=
        pixels ? (guint64)gdk_pixbuf_get_width(pixels) * (guint64)gdk_pixbuf_get_height(pixels) : 0;
    svg->fault = svg->pixels > TM_MAX_PICTURE_PIXELS ? TM_PICTURE_TOO_WIDE : bitmap.fault;
    if (svg->fault)
        return NULL;
    g_autoptr(GBytes) plain = bitmap.is_plain ? g_bytes_ref(bytes) : tm_bitmap_encode(pixels, bitmap.is_jpeg);
    g_autofree char *letters = g_base64_encode(g_bytes_get_data(plain, NULL), g_bytes_get_size(plain));
    return g_strconcat("data:image/", bitmap.is_jpeg ? "jpeg" : "png", ";base64,", letters, NULL);
}

void tm_svg_take_in(TmSvg *svg, TmXmlEdit *edit, const TmXmlElement *element, const TmXmlAttribute *href)
{
    const char *name = tm_svg_local_name(element->name);
    if (!*href->value || *href->value == '#' || g_str_equal(name, "a") || g_str_equal(name, "color-profile"))
        return;
    if (!g_str_equal(name, "image") && !g_str_equal(name, "feimage")) {
        svg->fault = TM_PICTURE_NESTED;
        return;
    }
    const char *data = skip_data_scheme(href->value);
    g_autoptr(GBytes) bytes = data ? read_embedded(data) : read_linked(svg, href->value);
    g_autofree char *address = bytes ? embed(svg, bytes) : NULL;
    if (address)
        tm_xml_edit_set(edit, element, href->name, address);
    else if (svg->fault == TM_PICTURE_UNKNOWN)
        svg->fault = TM_PICTURE_NESTED;
    else if (!data)
        svg->broken_link = g_strdup(href->value);
}
