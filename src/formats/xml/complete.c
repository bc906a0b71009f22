#include "formats/xml/complete.h"

#include "formats/xml/scan.h"

#define DEEPEST 128

/* What lies before the place. */
typedef struct {
    const char *place;
    TmXmlTag tag; /* The last one, cut off at the place */
    TmSpan open[DEEPEST];
    guint depth;
    const TmXmlGrammar *grammar;
    gconstpointer data;
} Context;

static gboolean is_in_value(const Context *context)
{
    const TmXmlTag *tag = &context->tag;
    if (tag->n_attributes == 0)
        return FALSE;
    guint last = MIN(tag->n_attributes, TM_XML_MAX_ATTRIBUTES) - 1;
    return tag->attributes[last].value.end == context->place &&
           tag->attributes[last].name.end != context->place;
}

/* Whether the place, where `text` ends, is inside a tag. */
static gboolean scan_context(const char *text, Context *context)
{
    TmXmlScanner scanner = tm_xml_scanner(text);
    const TmXmlTag *tag = &context->tag;
    while (tm_xml_scan_tag(&scanner, &context->tag)) {
        if (tag->whole.end == context->place && (context->place[-1] != '>' || is_in_value(context)))
            return tag->n_attributes <= TM_XML_MAX_ATTRIBUTES;
        if (tag->kind == TM_XML_TAG_END)
            context->depth -= context->depth > 0;
        else if (tag->kind == TM_XML_TAG_START && context->depth++ < DEEPEST)
            context->open[context->depth - 1] = tag->name;
    }
    return FALSE;
}

static char *lower(TmSpan span)
{
    return g_ascii_strdown(span.start, (gssize)tm_span_length(span));
}

static GStrv element_words(const Context *context, TmCompletion *completion)
{
    gboolean closes = context->tag.kind == TM_XML_TAG_END;
    completion->kind = closes ? TM_COMPLETE_CLOSING_TAG : TM_COMPLETE_ELEMENT;
    if (context->depth > DEEPEST)
        return NULL;
    g_autofree char *parent = context->depth > 0 ? lower(context->open[context->depth - 1]) : NULL;
    return closes ? g_strdupv((char *[]){parent, NULL}) : context->grammar->children(parent, context->data);
}

static GStrv value_words(const Context *context, const char *before, TmCompletion *completion)
{
    completion->kind = TM_COMPLETE_VALUE;
    completion->attribute = lower(context->tag.attributes[context->tag.n_attributes - 1].name);
    return context->grammar->values(completion->element, completion->attribute, before, context->data);
}

static gboolean has_other_attribute(const TmXmlTag *tag, const char *name, const char *typed)
{
    for (guint i = 0; i < MIN(tag->n_attributes, TM_XML_MAX_ATTRIBUTES); i++)
        if (tag->attributes[i].name.start != typed && tm_span_is(tag->attributes[i].name, name))
            return TRUE;
    return FALSE;
}

/* The whole tag is scanned, for the attributes after the place count too. */
static GStrv attribute_words(const Context *context, const char *tag_start, const char *typed,
                             TmCompletion *completion)
{
    completion->kind = TM_COMPLETE_ATTRIBUTE;
    TmXmlScanner scanner = tm_xml_scanner(tag_start);
    TmXmlTag tag;
    if (!g_ascii_isspace(typed[-1]) || !tm_xml_scan_tag(&scanner, &tag) || tag.kind == TM_XML_TAG_END)
        return NULL;
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_auto(GStrv) names = context->grammar->attributes(completion->element, context->data);
    for (GStrv name = names; name && *name; name++)
        if (!has_other_attribute(&tag, *name, typed))
            g_strv_builder_add(words, *name);
    return g_strv_builder_end(words);
}

static GStrv starting_with(GStrv words, const char *typed)
{
    g_autoptr(GStrvBuilder) kept = g_strv_builder_new();
    for (; words && *words; words++)
        if (g_ascii_strncasecmp(*words, typed, strlen(typed)) == 0)
            g_strv_builder_add(kept, *words);
    return g_strv_builder_end(kept);
}

TmCompletion *tm_xml_complete(const char *text, gsize offset, const TmXmlGrammar *grammar, gconstpointer data)
{
    g_autofree char *before = g_strndup(text, offset);
    Context context = {.place = before + strlen(before), .grammar = grammar, .data = data};
    if (!scan_context(before, &context))
        return NULL;
    g_autoptr(TmCompletion) completion = g_new0(TmCompletion, 1);
    const char *typed = context.place;
    while (!strchr("</\"'(*+, \t\r\n", typed[-1]))
        typed--;
    completion->start = (gsize)(typed - before);

    g_auto(GStrv) words = NULL;
    if (context.tag.name.end == context.place) {
        words = element_words(&context, completion);
    } else {
        completion->element = lower(context.tag.name);
        words = is_in_value(&context) ? value_words(&context, before, completion)
                                      : attribute_words(&context, text + (context.tag.whole.start - before),
                                                        text + completion->start, completion);
    }
    completion->words = starting_with(words, typed);
    return *completion->words ? g_steal_pointer(&completion) : NULL;
}

void tm_completion_free(TmCompletion *completion)
{
    g_free(completion->element);
    g_free(completion->attribute);
    g_strfreev(completion->words);
    g_free(completion);
}
