/* A read-only XML tree that knows where in the text each of its parts is. */
#pragma once

#include "base/problem.h"

#define TM_XML_MAX_DEPTH 200
#define TM_XML_MAX_ELEMENTS 2000000
#define TM_XML_MAX_NAMES 10000        /* Different ones, of elements and attributes */
#define TM_XML_MAX_ATTRIBUTES 64      /* On one element */
#define TM_XML_MAX_VALUE_BYTES 100000 /* Of an attribute, in a format that has a list of limits */

typedef struct TmXmlDocument TmXmlDocument;
typedef struct TmXmlElement TmXmlElement;

/* Bytes of the document's text, from `start` up to but not including `end`. */
typedef struct {
    guint32 start, end;
} TmXmlRange;

typedef struct {
    const char *name;  /* In lower case */
    const char *value; /* Unescaped, without surrounding spaces */
    int line;
    TmXmlRange range;       /* From the name to the closing quote */
    TmXmlRange value_range; /* Between the quotes */
} TmXmlAttribute;

struct TmXmlElement {
    const char *name; /* In lower case */
    const char *text; /* Its own character data, unescaped, without surrounding spaces; "" if none */
    TmXmlAttribute *attributes;
    guint n_attributes;
    int line;
    TmXmlRange range;   /* From its "<" to its last ">" */
    TmXmlRange content; /* Between its tags. For <a/>, empty and at range.end */
    TmXmlElement *parent, *first_child, *next;
    TmXmlDocument *document;
};

struct TmXmlDocument {
    char *text; /* A copy of what was parsed */
    gsize length;
    const char *line_end; /* What its first line ends with */
    char *file;           /* The name that problems carry; may be NULL */
    TmProblems *problems; /* Borrowed: where the helpers of read.h report; may be NULL */
    TmXmlElement *root;
};

/* A bound on how many elements of one name there may be, checked before anything is built. */
typedef struct {
    const char *element; /* "*" for any; NULL ends a list of limits */
    guint max;
    const char *message; /* Marked with N_(). "{max}" in it stands for the bound */
} TmXmlLimit;

/* Parses decoded text (see tm_text_decode). If it is not well-formed, has a DOCTYPE or passes a limit, adds
 * an error and returns NULL. `file`, `limits` and `problems` may be NULL. */
TmXmlDocument *tm_xml_parse(const char *text, const char *file, const TmXmlLimit *limits,
                            TmProblems *problems);
void tm_xml_document_free(TmXmlDocument *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmXmlDocument, tm_xml_document_free)

#define TM_XML_FOREACH_CHILD(child, element) \
    for (const TmXmlElement *child = (element)->first_child; (child); (child) = (child)->next)

static inline gboolean tm_xml_is(const TmXmlElement *element, const char *name)
{
    return g_str_equal(element->name, name);
}

/* Each of these gives NULL when there is no such thing. */
const TmXmlAttribute *tm_xml_attribute(const TmXmlElement *element, const char *name);
const char *tm_xml_get(const TmXmlElement *element, const char *name);
/* The child that is number `index`, from 0, among those called `name`. */
const TmXmlElement *tm_xml_child(const TmXmlElement *element, const char *name, guint index);
/* The innermost element that the byte lies in. */
const TmXmlElement *tm_xml_element_at(const TmXmlDocument *document, gsize offset);
