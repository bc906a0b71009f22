#include "listing.h"

#include "publish/print/paths.h"

#include <archive.h>
#include <archive_entry.h>

#define FILE_MODE 0644

static TmSpan span_of_bytes(GBytes *bytes)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    return size > 0 ? (TmSpan){data, data + size} : tm_span_of("");
}

static gboolean starts_file(TmSpan span)
{
    return tm_span_length(span) >= strlen(TM_LISTING_MARK) &&
           memcmp(span.start, TM_LISTING_MARK, strlen(TM_LISTING_MARK)) == 0;
}

static void skip_line(TmSpan *span)
{
    const char *end = memchr(span->start, '\n', tm_span_length(*span));
    span->start = end ? end + 1 : span->end;
}

gboolean tm_is_listing(GBytes *bytes)
{
    return starts_file(span_of_bytes(bytes));
}

gboolean tm_listing_take(TmSpan *listing, TmSpan *name, TmSpan *contents)
{
    if (!starts_file(*listing))
        return FALSE;
    name->start = listing->start + strlen(TM_LISTING_MARK);
    skip_line(listing);
    name->end = listing->start - (listing->start[-1] == '\n');
    contents->start = listing->start;
    while (listing->start < listing->end && !starts_file(*listing))
        skip_line(listing);
    contents->end = listing->start;
    return TRUE;
}

static la_ssize_t append(struct archive *archive, void *zip, const void *data, size_t length)
{
    g_byte_array_append(zip, data, (guint)length);
    return (la_ssize_t)length;
}

static void add_file(struct archive *archive, TmSpan written_name, TmSpan contents)
{
    g_autofree char *name = tm_span_copy(written_name);
    gboolean is_link = g_str_has_suffix(name, "@");
    struct archive_entry *entry = archive_entry_new();
    archive_entry_copy_pathname(entry, name);
    archive_entry_set_mode(entry, FILE_MODE | (is_link                       ? AE_IFLNK
                                               : g_str_has_suffix(name, "/") ? AE_IFDIR
                                                                             : AE_IFREG));
    archive_entry_copy_symlink(entry, is_link ? "elsewhere" : NULL);
    archive_entry_set_size(entry, (la_int64_t)tm_span_length(contents));
    if (*name && archive_write_header(archive, entry) >= ARCHIVE_WARN)
        archive_write_data(archive, contents.start, tm_span_length(contents));
    archive_entry_free(entry);
}

GBytes *tm_listing_zip(GBytes *listing)
{
    GByteArray *zip = g_byte_array_new();
    gpointer locale = tm_utf8_names_begin();
    struct archive *archive = archive_write_new();
    archive_write_set_format_zip(archive);
    archive_write_set_bytes_in_last_block(archive, 1);
    archive_write_open(archive, zip, NULL, append, NULL);
    for (TmSpan rest = span_of_bytes(listing), name, contents; tm_listing_take(&rest, &name, &contents);)
        add_file(archive, name, contents);
    archive_write_free(archive);
    tm_utf8_names_end(locale);
    return g_byte_array_free_to_bytes(zip);
}
