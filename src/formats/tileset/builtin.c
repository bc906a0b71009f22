#include "formats/tileset/builtin.h"

#include "formats/tileset/read.h"
#include "formats/xml/translate.h"
#include "tiles/notation.h"

#include <gio/gio.h>
#include <stdlib.h>

#define FOLDER "/org/tilemoot/Tilemoot/tilesets/"
#define SUFFIX ".xml"

typedef struct {
    char *text; /* Each is made when it is first wanted */
    TmTileSet *set;
} Entry;

typedef struct {
    GStrv ids;
    Entry *entries;
} Catalog;

static int compare_ids(const void *first, const void *second)
{
    const char *a = *(const char *const *)first;
    const char *b = *(const char *const *)second;
    int base_first = g_str_equal(b, "base") - g_str_equal(a, "base");
    return base_first ? base_first : strcmp(a, b);
}

static Catalog *list_resources(void)
{
    Catalog *catalog = g_new(Catalog, 1);
    catalog->ids = g_resources_enumerate_children(FOLDER, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    guint count = g_strv_length(catalog->ids);
    for (guint i = 0; i < count; i++)
        catalog->ids[i][strlen(catalog->ids[i]) - strlen(SUFFIX)] = '\0';
    qsort(catalog->ids, count, sizeof *catalog->ids, compare_ids);
    catalog->entries = g_new0(Entry, count);
    return catalog;
}

static const Catalog *get_catalog(void)
{
    static Catalog *catalog;
    if (g_once_init_enter(&catalog))
        g_once_init_leave(&catalog, list_resources());
    return catalog;
}

const char *const *tm_builtin_tile_set_ids(void)
{
    return (const char *const *)get_catalog()->ids;
}

static Entry *find_entry(const char *id)
{
    int index = tm_keyword_index(id, tm_builtin_tile_set_ids());
    return index < 0 ? NULL : &get_catalog()->entries[index];
}

const char *tm_builtin_tile_set_text(const char *id)
{
    Entry *entry = find_entry(id);
    if (entry && g_once_init_enter(&entry->text)) {
        const Catalog *catalog = get_catalog();
        g_autofree char *path = g_strconcat(FOLDER, catalog->ids[entry - catalog->entries], SUFFIX, NULL);
        g_once_init_leave(&entry->text, tm_xml_translate_resource(path));
    }
    return entry ? entry->text : NULL;
}

static TmTileSet *read_builtin(const char *id)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    TmTileSet *set = tm_tile_set_read_text(tm_builtin_tile_set_text(id), id, problems);
    if (!set)
        g_error("A built-in tile set is broken: %s", tm_problems_format(problems));
    return set;
}

TmTileSet *tm_builtin_tile_set(const char *id)
{
    Entry *entry = find_entry(id);
    if (entry && g_once_init_enter(&entry->set))
        g_once_init_leave(&entry->set, read_builtin(id));
    return entry ? entry->set : NULL;
}
