/* Finds where the tags of XML text are. It accepts anything: judging the text is libxml2's job. */
#pragma once

#include "base/span.h"
#include "formats/xml/tree.h"

typedef struct {
    const char *at;
    const char *counted; /* Line ends before here are in `line` */
    int line;
} TmXmlScanner;

typedef enum {
    TM_XML_TAG_START,
    TM_XML_TAG_EMPTY,
    TM_XML_TAG_END,
    TM_XML_TAG_DOCTYPE,
} TmXmlTagKind;

typedef struct {
    TmXmlTagKind kind;
    TmSpan whole, name;
    guint n_attributes; /* May be more than there is room for */
    struct {
        TmSpan name, value;
    } attributes[TM_XML_MAX_ATTRIBUTES];
} TmXmlTag;

static inline TmXmlScanner tm_xml_scanner(const char *text)
{
    return (TmXmlScanner){text, text, 1};
}

/* Finds the next tag, passing over text, comments and the like. Returns FALSE at the end. */
gboolean tm_xml_scan_tag(TmXmlScanner *scanner, TmXmlTag *tag);
/* The line of a place in the text. Quick when places are asked for in order. */
int tm_xml_scan_line(TmXmlScanner *scanner, const char *place);

/* The XML declaration, after any blank space; an empty span at the start of the text if there is none. */
TmSpan tm_xml_scan_declaration(const char *text);
/* The encoding that the declaration names; an empty span if it names none. */
TmSpan tm_xml_scan_encoding(const char *text);
