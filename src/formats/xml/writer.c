#include "formats/xml/writer.h"

typedef enum {
    IN_START_TAG,
    AFTER_TEXT,
    AT_LINE_START,
} Place;

struct TmXmlWriter {
    GString *out;
    GPtrArray *open; /* The names of the open elements */
    Place place;
};

TmXmlWriter *tm_xml_writer_new_fragment(void)
{
    TmXmlWriter *writer = g_new(TmXmlWriter, 1);
    *writer = (TmXmlWriter){g_string_new(NULL), g_ptr_array_new_with_free_func(g_free), AT_LINE_START};
    return writer;
}

TmXmlWriter *tm_xml_writer_new(void)
{
    TmXmlWriter *writer = tm_xml_writer_new_fragment();
    g_string_append(writer->out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    return writer;
}

char *tm_xml_writer_finish(TmXmlWriter *writer)
{
    g_warn_if_fail(writer->open->len == 0);
    char *text = g_string_free(writer->out, FALSE);
    g_ptr_array_unref(writer->open);
    g_free(writer);
    return text;
}

static void indent(TmXmlWriter *writer)
{
    for (guint i = 0; i < writer->open->len; i++)
        g_string_append(writer->out, "  ");
}

void tm_xml_write_open(TmXmlWriter *writer, const char *name)
{
    if (writer->place == IN_START_TAG)
        g_string_append(writer->out, ">\n");
    indent(writer);
    g_string_append_printf(writer->out, "<%s", name);
    g_ptr_array_add(writer->open, g_strdup(name));
    writer->place = IN_START_TAG;
}

void tm_xml_write_close(TmXmlWriter *writer)
{
    g_return_if_fail(writer->open->len > 0);
    g_autofree char *name = g_ptr_array_steal_index(writer->open, writer->open->len - 1);
    if (writer->place == AT_LINE_START)
        indent(writer);
    if (writer->place == IN_START_TAG)
        g_string_append(writer->out, "/>\n");
    else
        g_string_append_printf(writer->out, "</%s>\n", name);
    writer->place = AT_LINE_START;
}

void tm_xml_write_attribute(TmXmlWriter *writer, const char *name, const char *value)
{
    g_return_if_fail(writer->place == IN_START_TAG);
    if (!value)
        return;
    g_string_append_printf(writer->out, " %s=\"", name);
    tm_xml_append_escaped(writer->out, value, '"');
    g_string_append_c(writer->out, '"');
}

void tm_xml_write_int(TmXmlWriter *writer, const char *name, int value)
{
    g_autofree char *text = g_strdup_printf("%d", value);
    tm_xml_write_attribute(writer, name, text);
}

void tm_xml_write_text(TmXmlWriter *writer, const char *text)
{
    g_return_if_fail(writer->place == IN_START_TAG);
    g_string_append_c(writer->out, '>');
    tm_xml_append_escaped(writer->out, text, 0);
    writer->place = AFTER_TEXT;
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
