#include "formats/xml/tag.h"

#include "formats/xml/writer.h"

static void free_child(gpointer tag)
{
    tm_tag_free(tag);
}

TmTag *tm_tag_new(TmTag *parent, const char *name, guint32 offset)
{
    TmTag *tag = g_new(TmTag, 1);
    *tag = (TmTag){.name = name, .offset = offset};
    if (parent && !parent->children)
        parent->children = g_ptr_array_new_with_free_func(free_child);
    if (parent)
        g_ptr_array_add(parent->children, tag);
    return tag;
}

void tm_tag_free(TmTag *tag)
{
    for (guint i = 0; i < tag->n_attributes; i++)
        g_free(tag->attributes[i].value);
    g_free(tag->attributes);
    g_free(tag->text);
    g_clear_pointer(&tag->children, g_ptr_array_unref);
    g_free(tag);
}

void tm_tag_take(TmTag *tag, const char *name, char *value)
{
    if (!value)
        return;
    tag->attributes = g_renew(TmTagAttribute, tag->attributes, tag->n_attributes + 1);
    tag->attributes[tag->n_attributes++] = (TmTagAttribute){name, value};
}

void tm_tag_set(TmTag *tag, const char *name, const char *value)
{
    tm_tag_take(tag, name, g_strdup(value));
}

const char *tm_tag_get(const TmTag *tag, const char *name)
{
    for (guint i = 0; i < tag->n_attributes; i++)
        if (g_str_equal(tag->attributes[i].name, name))
            return tag->attributes[i].value;
    return NULL;
}

gboolean tm_tag_equal(const TmTag *a, const TmTag *b)
{
    if (!g_str_equal(a->name, b->name) || g_strcmp0(a->text, b->text) != 0 ||
        a->n_attributes != b->n_attributes || tm_tag_n_children(a) != tm_tag_n_children(b))
        return FALSE;
    for (guint i = 0; i < a->n_attributes; i++)
        if (g_strcmp0(a->attributes[i].value, tm_tag_get(b, a->attributes[i].name)) != 0)
            return FALSE;
    for (guint i = 0; i < tm_tag_n_children(a); i++)
        if (!tm_tag_equal(a->children->pdata[i], b->children->pdata[i]))
            return FALSE;
    return TRUE;
}

static TmXmlWriter *write_tag(TmXmlWriter *writer, const TmTag *tag)
{
    tm_xml_write_open(writer, tag->name);
    for (guint i = 0; i < tag->n_attributes; i++)
        tm_xml_write_attribute(writer, tag->attributes[i].name, tag->attributes[i].value);
    if (tag->text && *tag->text)
        tm_xml_write_text(writer, tag->text);
    for (guint i = 0; i < tm_tag_n_children(tag); i++)
        write_tag(writer, tag->children->pdata[i]);
    tm_xml_write_close(writer);
    return writer;
}

char *tm_tag_write_document(const TmTag *tag)
{
    return tm_xml_writer_finish(write_tag(tm_xml_writer_new(), tag));
}

char *tm_tag_write_fragment(const TmTag *tag)
{
    return tm_xml_writer_finish(write_tag(tm_xml_writer_new_fragment(), tag));
}
