/* Edits by comparing two trees of tags, which are matched by the element that they were read from. */
#include "formats/xml/edit.h"

typedef struct {
    TmXmlEdit *xml;
    GHashTable *elements;  /* By offset */
    GHashTable *originals; /* Tags, by offset */
} Patch;

static void index_elements(GHashTable *index, const TmXmlElement *parent)
{
    TM_XML_FOREACH_CHILD (child, parent) {
        g_hash_table_insert(index, GUINT_TO_POINTER(child->range.start), (gpointer)child);
        index_elements(index, child);
    }
}

static void index_tags(GHashTable *index, const TmTag *parent)
{
    for (guint i = 0; i < tm_tag_n_children(parent); i++) {
        TmTag *child = parent->children->pdata[i];
        if (child->offset)
            g_hash_table_insert(index, GUINT_TO_POINTER(child->offset), child);
        index_tags(index, child);
    }
}

static const TmXmlElement *element_of(const Patch *patch, const TmTag *tag)
{
    return g_hash_table_lookup(patch->elements, GUINT_TO_POINTER(tag->offset));
}

static const TmTag *original_of(const Patch *patch, const TmTag *tag)
{
    return g_hash_table_lookup(patch->originals, GUINT_TO_POINTER(tag->offset));
}

static void patch_attributes(const Patch *patch, const TmXmlElement *element, const TmTag *old,
                             const TmTag *new)
{
    for (guint i = 0; i < old->n_attributes; i++)
        if (!tm_tag_get(new, old->attributes[i].name))
            tm_xml_edit_set(patch->xml, element, old->attributes[i].name, NULL);
    for (guint i = 0; i < new->n_attributes; i++) {
        const TmTagAttribute *attribute = &new->attributes[i];
        if (g_strcmp0(attribute->value, tm_tag_get(old, attribute->name)) != 0)
            tm_xml_edit_set(patch->xml, element, attribute->name, attribute->value);
    }
}

/* A tag that has only moved keeps its own text. */
static char *fragment_of(const Patch *patch, const TmTag *tag)
{
    const TmTag *original = original_of(patch, tag);
    if (original && tm_tag_equal(original, tag))
        return tm_xml_element_source(element_of(patch, tag));
    return tm_tag_write_fragment(tag);
}

/* Inserts the children of `tag` from `first` up to `end`. */
static void insert_children(const Patch *patch, const TmXmlElement *element, const TmTag *tag, guint first,
                            guint end)
{
    const TmXmlElement *before =
        end < tm_tag_n_children(tag) ? element_of(patch, tag->children->pdata[end]) : NULL;
    for (guint i = first; i < end; i++) {
        g_autofree char *fragment = fragment_of(patch, tag->children->pdata[i]);
        tm_xml_edit_insert(patch->xml, element, before, fragment);
    }
}

static void remove_children(const Patch *patch, const TmTag *tag, guint first, guint end)
{
    for (guint i = first; i < end; i++) {
        const TmXmlElement *element = element_of(patch, tag->children->pdata[i]);
        if (element)
            tm_xml_edit_remove(patch->xml, element);
    }
}

/* From each child's offset to its index, plus one. */
static GHashTable *rank_children(const TmTag *tag)
{
    GHashTable *ranks = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < tm_tag_n_children(tag); i++) {
        const TmTag *child = tag->children->pdata[i];
        if (child->offset)
            g_hash_table_insert(ranks, GUINT_TO_POINTER(child->offset), GUINT_TO_POINTER(i + 1));
    }
    return ranks;
}

static void patch_element(const Patch *patch, const TmXmlElement *element, const TmTag *old,
                          const TmTag *new);

/* Children that are still in their order stay in place. The others are removed and inserted. */
static void patch_children(const Patch *patch, const TmXmlElement *element, const TmTag *old,
                           const TmTag *new)
{
    g_autoptr(GHashTable) ranks = rank_children(old);
    guint old_done = 0;
    guint new_done = 0;
    for (guint i = 0; i < tm_tag_n_children(new); i++) {
        const TmTag *child = new->children->pdata[i];
        guint rank = GPOINTER_TO_UINT(g_hash_table_lookup(ranks, GUINT_TO_POINTER(child->offset)));
        if (rank <= old_done)
            continue;
        insert_children(patch, element, new, new_done, i);
        remove_children(patch, old, old_done, rank - 1);
        patch_element(patch, element_of(patch, child), original_of(patch, child), child);
        old_done = rank;
        new_done = i + 1;
    }
    insert_children(patch, element, new, new_done, tm_tag_n_children(new));
    remove_children(patch, old, old_done, tm_tag_n_children(old));
}

static void patch_element(const Patch *patch, const TmXmlElement *element, const TmTag *old, const TmTag *new)
{
    if (tm_tag_equal(old, new))
        return;
    if (!g_str_equal(old->name, new->name) || new->is_whole) {
        g_autofree char *fragment = tm_tag_write_fragment(new);
        tm_xml_edit_replace(patch->xml, element, fragment);
        return;
    }
    patch_attributes(patch, element, old, new);
    if (g_strcmp0(old->text, new->text) != 0)
        tm_xml_edit_set_text(patch->xml, element, new->text ? new->text : "");
    patch_children(patch, element, old, new);
}

void tm_xml_edit_patch(TmXmlEdit *edit, const TmXmlElement *element, const TmTag *before, const TmTag *after)
{
    g_autoptr(GHashTable) elements = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) originals = g_hash_table_new(NULL, NULL);
    index_elements(elements, element);
    index_tags(originals, before);
    patch_element(&(Patch){edit, elements, originals}, element, before, after);
}
