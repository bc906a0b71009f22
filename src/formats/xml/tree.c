/* libxml2 judges the text and supplies the values; a scanner keeps in step with it and supplies the places.
 */
#include "formats/xml/tree.h"

#include "formats/xml/scan.h"
#include "formats/xml/syntax.h"

#include <glib/gi18n-lib.h>
#include <libxml/parser.h>

#if LIBXML_VERSION >= 21200
typedef const xmlError ReportedError;
#else
typedef xmlError ReportedError;
#endif

/* libxml2 gives each attribute as five pointers. */
enum {
    SAX_VALUE_START = 3,
    SAX_VALUE_END,
    SAX_ATTRIBUTE_SIZE
};

typedef struct {
    TmXmlDocument document;
    GStringChunk *strings;
    TmXmlElement *elements;
    TmXmlAttribute *attributes;
} Storage;

typedef struct {
    Storage *storage;
    xmlParserCtxt *parser;
    TmSpan unread;
    gsize skipped; /* The declaration, which libxml2 is not shown */
    TmXmlScanner scanner;
    TmXmlCounts used, room;
    TmXmlElement *open;
    TmXmlElement *previous; /* The last child of `open` so far */
    GString *characters;    /* Those of all the open elements, outermost first */
    gsize characters_start[TM_XML_MAX_DEPTH + 1];
    guint depth;
    gboolean failed;
} Builder;

static guint32 offset_of(const Builder *builder, const char *place)
{
    return (guint32)(place - builder->storage->document.text);
}

static const char *keep_value(Builder *builder, TmSpan span)
{
    span = tm_span_trim(span);
    if (span.start == span.end)
        return "";
    return g_string_chunk_insert_len(builder->storage->strings, span.start, (gssize)tm_span_length(span));
}

static const char *keep_name(Builder *builder, TmSpan span)
{
    char *name =
        g_string_chunk_insert_len(builder->storage->strings, span.start, (gssize)tm_span_length(span));
    for (char *c = name; *c; c++)
        if (g_ascii_isupper(*c))
            *c = g_ascii_tolower(*c);
    return name;
}

static gsize bytes_consumed(xmlParserCtxt *parser)
{
#if LIBXML_VERSION >= 21500
    unsigned long consumed = 0;
    xmlCtxtGetInputPosition(parser, 0, NULL, NULL, NULL, &consumed);
    return consumed;
#else
    long consumed = xmlByteConsumed(parser);
    return (gsize)MAX(consumed, 0);
#endif
}

static void fail(Builder *builder, int code)
{
    if (builder->failed)
        return;
    builder->failed = TRUE;
    tm_xml_report_syntax(&builder->storage->document, code,
                         builder->skipped + bytes_consumed(builder->parser), builder->open);
}

static gboolean declares_namespace(TmSpan name)
{
    return tm_span_skip(&name, "xmlns") && (name.start == name.end || *name.start == ':');
}

static void add_attributes(Builder *builder, TmXmlElement *element, const TmXmlTag *tag, guint n_values,
                           const xmlChar **values)
{
    element->attributes = builder->storage->attributes + builder->used.attributes;
    for (guint i = 0; i < tag->n_attributes && element->n_attributes < n_values; i++) {
        TmSpan name = tag->attributes[i].name;
        TmSpan written = tag->attributes[i].value;
        if (declares_namespace(name))
            continue;
        TmSpan value = {(const char *)values[SAX_VALUE_START], (const char *)values[SAX_VALUE_END]};
        TmXmlAttribute attribute = {
            .name = keep_name(builder, name),
            .value = keep_value(builder, value),
            .line = tm_xml_scan_line(&builder->scanner, name.start),
            .range = {offset_of(builder, name.start), offset_of(builder, written.end + 1)},
            .value_range = {offset_of(builder, written.start), offset_of(builder, written.end)},
        };
        if (tm_xml_attribute(element, attribute.name))
            fail(builder, XML_ERR_ATTRIBUTE_REDEFINED);
        element->attributes[element->n_attributes++] = attribute;
        values += SAX_ATTRIBUTE_SIZE;
    }
    builder->used.attributes += element->n_attributes;
}

static void enter(Builder *builder, TmXmlElement *element)
{
    if (builder->previous)
        builder->previous->next = element;
    else if (builder->open)
        builder->open->first_child = element;
    else
        builder->storage->document.root = element;
    builder->open = element;
    builder->previous = NULL;
    builder->characters_start[builder->depth++] = builder->characters->len;
}

static gboolean has_room(const Builder *builder, const TmXmlTag *tag)
{
    return builder->used.elements < builder->room.elements && builder->depth < TM_XML_MAX_DEPTH &&
           tag->n_attributes <=
               MIN(builder->room.attributes - builder->used.attributes, TM_XML_MAX_ATTRIBUTES);
}

static void on_start(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                     int n_namespaces, const xmlChar **namespaces, int n_attributes, int n_defaulted,
                     const xmlChar **attributes)
{
    Builder *builder = data;
    TmXmlTag tag;
    if (builder->failed || !tm_xml_scan_tag(&builder->scanner, &tag) || !has_room(builder, &tag)) {
        fail(builder, XML_ERR_INTERNAL_ERROR);
        return;
    }
    guint32 end = offset_of(builder, tag.whole.end);
    TmXmlElement *element = &builder->storage->elements[builder->used.elements++];
    *element = (TmXmlElement){
        .name = keep_name(builder, tag.name),
        .line = tm_xml_scan_line(&builder->scanner, tag.whole.start),
        /* A start tag leaves the end unknown for now. */
        .range = {offset_of(builder, tag.whole.start), tag.kind == TM_XML_TAG_EMPTY ? end : 0},
        .content = {end, end},
        .parent = builder->open,
        .document = &builder->storage->document,
    };
    add_attributes(builder, element, &tag, (guint)n_attributes, attributes);
    enter(builder, element);
}

static void on_end(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
    Builder *builder = data;
    if (builder->failed)
        return;
    TmXmlElement *element = builder->open;
    TmXmlTag tag;
    if (element->range.end == 0 && tm_xml_scan_tag(&builder->scanner, &tag)) {
        element->content.end = offset_of(builder, tag.whole.start);
        element->range.end = offset_of(builder, tag.whole.end);
    }
    GString *characters = builder->characters;
    gsize start = builder->characters_start[--builder->depth];
    element->text = keep_value(builder, (TmSpan){characters->str + start, characters->str + characters->len});
    g_string_truncate(characters, start);
    builder->previous = element;
    builder->open = element->parent;
}

static void on_characters(void *data, const xmlChar *characters, int length)
{
    Builder *builder = data;
    g_string_append_len(builder->characters, (const char *)characters, length);
}

/* Namespaces mean nothing here, so their faults do not count. */
static void on_error(void *data, ReportedError *error)
{
    if (error->level >= XML_ERR_ERROR && error->domain != XML_FROM_NAMESPACE)
        fail(data, error->code);
}

/* libxml2 gets slower with each new name that it meets. */
static void check_names(Builder *builder)
{
    if (builder->failed || !builder->parser || xmlDictSize(builder->parser->dict) <= TM_XML_MAX_NAMES)
        return;
    const TmXmlDocument *document = &builder->storage->document;
    builder->failed = TRUE;
    tm_problems_add(document->problems, TM_SEVERITY_ERROR, document->file, builder->scanner.line,
                    _("A file can use at most %d different names for elements and attributes."),
                    TM_XML_MAX_NAMES);
}

/* The text ends early after a failure, so that libxml2 does not work through the rest. */
static int on_read(void *data, char *buffer, int size)
{
    Builder *builder = data;
    check_names(builder);
    gsize length = builder->failed ? 0 : MIN((gsize)size, tm_span_length(builder->unread));
    memcpy(buffer, builder->unread.start, length);
    builder->unread.start += length;
    return (int)length;
}

static xmlParserCtxt *new_parser(Builder *builder)
{
    static gsize ready;
    if (g_once_init_enter(&ready)) {
        xmlInitParser();
        g_once_init_leave(&ready, TRUE);
    }
    xmlSAXHandler handler = {
        .initialized = XML_SAX2_MAGIC,
        .startElementNs = on_start,
        .endElementNs = on_end,
        .characters = on_characters,
        .ignorableWhitespace = on_characters,
        .cdataBlock = on_characters,
        .serror = on_error,
    };
    xmlParserCtxt *parser =
        xmlCreateIOParserCtxt(&handler, builder, on_read, NULL, builder, XML_CHAR_ENCODING_NONE);
    /* With no DOCTYPE, the only entities for NOENT to replace are &amp; and its four kin. HUGE leaves the
     * limits to us. */
    xmlCtxtUseOptions(parser, XML_PARSE_NONET | XML_PARSE_NOENT | XML_PARSE_IGNORE_ENC | XML_PARSE_HUGE);
    return parser;
}

static gboolean build(Storage *storage, TmXmlCounts counts)
{
    const char *text = storage->document.text;
    const char *body = tm_xml_scan_declaration(text).end;
    g_autoptr(GString) characters = g_string_new(NULL);
    Builder builder = {
        .storage = storage,
        .unread = {body, text + storage->document.length},
        .skipped = (gsize)(body - text),
        .scanner = tm_xml_scanner(text),
        .room = counts,
        .characters = characters,
    };
    builder.parser = new_parser(&builder);
    if (xmlParseDocument(builder.parser) != 0 || !storage->document.root || builder.open)
        fail(&builder, XML_ERR_INTERNAL_ERROR);
    xmlFreeParserCtxt(builder.parser);
    return !builder.failed;
}

static const char *find_line_end(const char *text)
{
    const char *first = strpbrk(text, "\r\n");
    if (!first || *first == '\n')
        return "\n";
    return first[1] == '\n' ? "\r\n" : "\r";
}

TmXmlDocument *tm_xml_parse(const char *text, const char *file, const TmXmlLimit *limits,
                            TmProblems *problems)
{
    TmXmlCounts counts;
    if (!tm_xml_count_within_limits(text, file, limits, problems, &counts))
        return NULL;
    Storage *storage = g_new(Storage, 1);
    *storage = (Storage){
        .document = {.text = g_strdup(text),
                     .length = strlen(text),
                     .line_end = find_line_end(text),
                     .file = g_strdup(file),
                     .problems = problems},
        .strings = g_string_chunk_new(4096),
        .elements = g_new(TmXmlElement, counts.elements),
        .attributes = g_new(TmXmlAttribute, counts.attributes + 1),
    };
    g_autoptr(TmXmlDocument) document = &storage->document;
    return build(storage, counts) ? g_steal_pointer(&document) : NULL;
}

void tm_xml_document_free(TmXmlDocument *document)
{
    Storage *storage = (Storage *)document;
    g_free(document->text);
    g_free(document->file);
    g_string_chunk_free(storage->strings);
    g_free(storage->elements);
    g_free(storage->attributes);
    g_free(storage);
}

const TmXmlAttribute *tm_xml_attribute(const TmXmlElement *element, const char *name)
{
    for (guint i = 0; i < element->n_attributes; i++)
        if (element->attributes[i].name[0] == name[0] && g_str_equal(element->attributes[i].name, name))
            return &element->attributes[i];
    return NULL;
}

const char *tm_xml_get(const TmXmlElement *element, const char *name)
{
    const TmXmlAttribute *attribute = tm_xml_attribute(element, name);
    return attribute ? attribute->value : NULL;
}

const TmXmlElement *tm_xml_child(const TmXmlElement *element, const char *name, guint index)
{
    TM_XML_FOREACH_CHILD (child, element)
        if (tm_xml_is(child, name) && index-- == 0)
            return child;
    return NULL;
}

const TmXmlElement *tm_xml_element_at(const TmXmlDocument *document, gsize offset)
{
    const TmXmlElement *found = NULL;
    const TmXmlElement *element = document->root;
    while (element && element->range.start <= offset) {
        if (offset < element->range.end)
            found = element;
        element = found == element ? element->first_child : element->next;
    }
    return found;
}
