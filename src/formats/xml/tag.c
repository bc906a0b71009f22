#include "formats/xml/tag.h"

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

static const char *entity_for(gunichar letter, char quote)
{
    switch (letter) {
    case '&':
        return "&amp;";
    case '<':
        return "&lt;";
    case '>':
        return "&gt;";
    case '"':
        return quote == '"' ? "&quot;" : NULL;
    case '\'':
        return quote == '\'' ? "&apos;" : NULL;
    case '\r':
        return "&#13;";
    case '\n':
        return quote ? "&#10;" : NULL;
    case '\t':
        return quote ? "&#9;" : NULL;
    default:
        return letter < ' ' || letter == 0xFFFE || letter == 0xFFFF ? "" : NULL;
    }
}

void tm_xml_append_escaped(GString *out, const char *text, char quote)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    for (const char *c = valid; *c; c = g_utf8_next_char(c)) {
        gunichar letter = g_utf8_get_char(c);
        const char *entity = entity_for(letter, quote);
        if (entity)
            g_string_append(out, entity);
        else
            g_string_append_unichar(out, letter);
    }
}

static GString *write_tag(GString *out, const TmTag *tag, int indent)
{
    g_string_append_printf(out, "%*s<%s", indent, "", tag->name);
    for (guint i = 0; i < tag->n_attributes; i++) {
        g_string_append_printf(out, " %s=\"", tag->attributes[i].name);
        tm_xml_append_escaped(out, tag->attributes[i].value, '"');
        g_string_append_c(out, '"');
    }
    gboolean has_text = tag->text && *tag->text;
    if (!has_text && tm_tag_n_children(tag) == 0)
        return g_string_append(out, "/>\n");
    g_string_append(out, has_text ? ">" : ">\n");
    if (has_text)
        tm_xml_append_escaped(out, tag->text, 0);
    for (guint i = 0; i < tm_tag_n_children(tag); i++)
        write_tag(out, tag->children->pdata[i], indent + 2);
    g_string_append_printf(out, "%*s</%s>\n", has_text ? 0 : indent, "", tag->name);
    return out;
}

char *tm_tag_write_document(const TmTag *tag)
{
    return g_string_free(write_tag(g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"), tag, 0),
                         FALSE);
}

char *tm_tag_write_fragment(const TmTag *tag)
{
    return g_string_free(write_tag(g_string_new(NULL), tag, 0), FALSE);
}
