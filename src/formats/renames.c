#include "formats/renames.h"

#include "formats/tileset/read.h"
#include "formats/xml/read.h"
#include "formats/xml/scan.h"
#include "formats/xml/tag.h"

struct TmSetNames {
    char *set;
    GPtrArray *tiles;   /* Their ids, in order */
    GPtrArray *aliases; /* Every `aka` */
};

void tm_set_names_free(TmSetNames *names)
{
    g_free(names->set);
    g_ptr_array_unref(names->tiles);
    g_ptr_array_unref(names->aliases);
    g_free(names);
}

TmSetNames *tm_set_names_read(const char *text)
{
    g_autoptr(TmXmlDocument) document = tm_tile_set_parse(text, NULL, NULL);
    const char *set = document ? tm_xml_get(document->root, "id") : NULL;
    if (!set || !tm_is_name(set))
        return NULL;
    g_autoptr(TmSetNames) names = g_new(TmSetNames, 1);
    *names = (TmSetNames){g_strdup(set), g_ptr_array_new_with_free_func(g_free),
                          g_ptr_array_new_with_free_func(g_free)};
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    TM_XML_FOREACH_CHILD (child, document->root) {
        const char *id = tm_xml_get(child, "id");
        if (!tm_xml_is(child, "tile"))
            continue;
        if (!id || !tm_is_name(id) || !g_hash_table_add(taken, (gpointer)id))
            return NULL;
        g_ptr_array_add(names->tiles, g_strdup(id));
        g_autofree GStrv aliases = tm_xml_get_words(child, "aka");
        for (GStrv alias = aliases; *alias; alias++)
            g_ptr_array_add(names->aliases, *alias);
    }
    return g_steal_pointer(&names);
}

GHashTable *tm_renames_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

/* The index of the one tile that has a new id, or else the number of tiles. */
static guint find_renamed(const TmSetNames *before, const TmSetNames *after)
{
    guint count = before->tiles->len;
    guint found = count;
    for (guint i = 0; count == after->tiles->len && i < count; i++) {
        if (g_str_equal(before->tiles->pdata[i], after->tiles->pdata[i]))
            continue;
        if (found < count)
            return count;
        found = i;
    }
    return found;
}

static void add_rename(GHashTable *renames, const TmSetNames *before, const char *old,
                       const TmSetNames *after, const char *new)
{
    if (!g_str_equal(before->set, after->set) || !g_str_equal(old, new))
        g_hash_table_insert(renames, g_strjoin("/", before->set, old, NULL),
                            g_strjoin("/", after->set, new, NULL));
}

GHashTable *tm_renames_between(const TmSetNames *before, const TmSetNames *after)
{
    GHashTable *renames = tm_renames_new();
    guint renamed = find_renamed(before, after);
    for (guint i = 0; i < before->tiles->len; i++)
        add_rename(renames, before, before->tiles->pdata[i], after,
                   (i == renamed ? after : before)->tiles->pdata[i]);
    for (guint i = 0; i < before->aliases->len; i++)
        add_rename(renames, before, before->aliases->pdata[i], after, before->aliases->pdata[i]);
    return renames;
}

GHashTable *tm_renames_invert(GHashTable *renames)
{
    GHashTable *inverse = tm_renames_new();
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, renames);
    for (gpointer old, new; g_hash_table_iter_next(&iter, &old, &new);)
        g_hash_table_insert(inverse, g_strdup(new), g_strdup(old));
    return inverse;
}

void tm_renames_extend(GHashTable *renames, GHashTable *later)
{
    g_autoptr(GHashTable) origins = tm_renames_invert(renames);
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, later);
    for (gpointer old, new; g_hash_table_iter_next(&iter, &old, &new);) {
        const char *first = g_hash_table_lookup(origins, old);
        /* A new tile may have taken a name that another had at first. */
        if (!first && g_hash_table_contains(renames, old))
            continue;
        if (g_strcmp0(first, new) == 0)
            g_hash_table_remove(renames, first);
        else
            g_hash_table_insert(renames, g_strdup(first ? first : old), g_strdup(new));
    }
}

/* A scenario may write a name in any letter case, unless it then means another tile. */
static const char *look_up(GHashTable *renames, GHashTable *folded, TmSpan word)
{
    g_autofree char *xml = g_strdup_printf("<a>%.*s</a>", (int)tm_span_length(word), word.start);
    g_autoptr(TmXmlDocument) document = strchr(xml, '&') ? tm_xml_parse(xml, NULL, NULL, NULL) : NULL;
    g_autofree char *name = document ? g_strdup(document->root->text) : tm_span_copy(word);
    g_autofree char *lower = g_ascii_strdown(name, -1);
    const char *exact = g_hash_table_lookup(renames, name);
    return exact ? exact : g_hash_table_lookup(folded, lower);
}

typedef struct {
    GHashTable *renames, *folded;
    GString *result;
    const char *copied;
} Renaming;

static void rename_words(Renaming *renaming, TmSpan rest, char quote)
{
    for (TmSpan word = tm_span_take_word(&rest); word.start < word.end; word = tm_span_take_word(&rest)) {
        const char *name = memchr(word.start, '/', tm_span_length(word))
                               ? look_up(renaming->renames, renaming->folded, word)
                               : NULL;
        if (!name)
            continue;
        g_string_append_len(renaming->result, renaming->copied, word.start - renaming->copied);
        tm_xml_append_escaped(renaming->result, name, quote);
        renaming->copied = word.end;
    }
}

char *tm_renames_apply(GHashTable *renames, const TmSetNames *names, const char *text)
{
    g_autoptr(GHashTable) folded = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, renames);
    for (gpointer old, new; g_hash_table_iter_next(&iter, &old, &new);)
        g_hash_table_insert(folded, g_ascii_strdown(old, -1), new);
    for (guint i = 0; i < names->tiles->len; i++) {
        g_autofree char *name = g_strjoin("/", names->set, names->tiles->pdata[i], NULL);
        g_autofree char *lower = g_ascii_strdown(name, -1);
        g_hash_table_remove(folded, lower);
    }
    Renaming renaming = {renames, folded, g_string_new(NULL), text};
    TmXmlScanner scanner = tm_xml_scanner(text);
    const char *between = text;
    for (TmXmlTag tag; tm_xml_scan_tag(&scanner, &tag); between = tag.whole.end) {
        for (const char *end; between < tag.whole.start; between = end + 1) {
            end = strpbrk(between, "<>"); /* Of a comment, or of the tag */
            rename_words(&renaming, (TmSpan){between, end}, 0);
        }
        for (guint i = 0; i < MIN(tag.n_attributes, TM_XML_MAX_ATTRIBUTES); i++)
            if (!tm_span_is(tag.attributes[i].name, "file"))
                rename_words(&renaming, tag.attributes[i].value, tag.attributes[i].value.start[-1]);
    }
    return g_string_free(g_string_append(renaming.result, renaming.copied), FALSE);
}
