/* Writes indented XML, escaping all that it is given. */
#pragma once

#include <glib.h>

typedef struct TmXmlWriter TmXmlWriter;

/* A document starts with the XML declaration; a fragment does not. */
TmXmlWriter *tm_xml_writer_new(void);
TmXmlWriter *tm_xml_writer_new_fragment(void);
/* Frees the writer, whose elements must all be closed, and gives its text. */
char *tm_xml_writer_finish(TmXmlWriter *writer);

void tm_xml_write_open(TmXmlWriter *writer, const char *name);
void tm_xml_write_close(TmXmlWriter *writer);
/* Attributes come straight after tm_xml_write_open. A NULL value writes nothing. */
void tm_xml_write_attribute(TmXmlWriter *writer, const char *name, const char *value);
void tm_xml_write_int(TmXmlWriter *writer, const char *name, int value);
/* The whole content of the open element. */
void tm_xml_write_text(TmXmlWriter *writer, const char *text);

/* Appends text as an attribute's value between such quotes, or as character data if `quote` is 0. Characters
 * that XML cannot hold are left out. */
void tm_xml_append_escaped(GString *out, const char *text, char quote);
