/* An XML schema from a grammar. Where the rules in use add elements, any are let in, and the known ones are
 * global so that they are still checked. */
#include "engine/manual.h"
#include "expansions/registry.h"
#include "formats/scenario/grammar.h"
#include "formats/tileset/vocabulary.h"
#include "formats/xml/tag.h"
#include "generated.h"
#include "scenario/vocabulary.h"
#include "tiles/notation.h"

typedef struct {
    TmTag *open[16]; /* From 1 */
    guint depth;
} Writer;

static void write_open(Writer *writer, const char *name)
{
    writer->depth++;
    writer->open[writer->depth] = tm_tag_new(writer->open[writer->depth - 1], name, 0);
}

static void write_close(Writer *writer)
{
    writer->depth--;
}

/* Opens an element with pairs of names and values, up to NULL. */
G_GNUC_NULL_TERMINATED
static void open_with(Writer *writer, const char *element, ...)
{
    va_list pairs;
    va_start(pairs, element);
    write_open(writer, element);
    for (const char *name = va_arg(pairs, const char *); name; name = va_arg(pairs, const char *))
        tm_tag_set(writer->open[writer->depth], name, va_arg(pairs, const char *));
    va_end(pairs);
}

#define LEAF(writer, ...) (open_with(writer, __VA_ARGS__, NULL), write_close(writer))

static void document(Writer *writer, const char *words)
{
    if (!words)
        return;
    write_open(writer, "xs:annotation");
    write_open(writer, "xs:documentation");
    writer->open[writer->depth]->text = g_strdup(words);
    write_close(writer);
    write_close(writer);
}

static void restrict_values(Writer *writer, const TmRuleAttribute *row)
{
    gboolean is_number = row->type == TM_ATTRIBUTE_NUMBER;
    g_autofree char *either = row->choices ? g_strjoinv("|", (GStrv)row->choices) : NULL;
    g_autofree char *list =
        either && row->type == TM_ATTRIBUTE_WORDS ? g_strdup_printf("(%s)( (%s))*", either, either) : NULL;
    if (!is_number && !row->pattern && !list && row->type != TM_ATTRIBUTE_CHOICE)
        return;
    write_open(writer, "xs:simpleType");
    open_with(writer, "xs:restriction", "base", is_number ? "xs:integer" : "xs:token", NULL);
    for (int bound = 0; is_number && bound < 2; bound++) {
        write_open(writer, bound ? "xs:maxInclusive" : "xs:minInclusive");
        tm_tag_take(writer->open[writer->depth], "value", g_strdup_printf("%d", bound ? row->max : row->min));
        write_close(writer);
    }
    if (row->pattern || list)
        LEAF(writer, "xs:pattern", "value", list ? list : row->pattern);
    for (const char *const *choice = row->choices; row->type == TM_ATTRIBUTE_CHOICE && choice && *choice;
         choice++)
        LEAF(writer, "xs:enumeration", "value", *choice);
    write_close(writer);
    write_close(writer);
}

static void write_type(Writer *writer, const TmRuleElement *element)
{
    open_with(writer, "xs:complexType", "name", element->name, "mixed", element->has_text ? "true" : NULL,
              NULL);
    document(writer, element->help);
    if (element->has_more_children || *element->children) {
        open_with(writer, "xs:choice", "minOccurs", "0", "maxOccurs", "unbounded", NULL);
        if (element->has_more_children)
            LEAF(writer, "xs:any", "namespace", "##local", "processContents", "lax");
        for (const char *const *child = element->children; !element->has_more_children && *child; child++)
            LEAF(writer, "xs:element", "name", *child, "type", *child);
        write_close(writer);
    }
    TM_FOREACH_ATTRIBUTE (row, element) {
        open_with(writer, "xs:attribute", "name", row->name, "use", row->required ? "required" : NULL, NULL);
        document(writer, row->help ? row->help : row->doc);
        restrict_values(writer, row);
        write_close(writer);
    }
    LEAF(writer, "xs:anyAttribute", "namespace", element->has_more_attributes ? "##any" : "##other",
         "processContents", "skip");
    write_close(writer);
}

static void write_root(Writer *writer, const TmRuleElement *grammar)
{
    open_with(writer, "xs:element", "name", grammar->name, "type", grammar->name, NULL);
    for (int refers = 0; grammar == tm_tile_grammar && refers < 2; refers++) {
        open_with(writer, refers ? "xs:keyref" : "xs:key", "name", refers ? "start-tile" : "tile-id", "refer",
                  refers ? "tile-id" : NULL, NULL);
        LEAF(writer, "xs:selector", "xpath", refers ? "." : "tile");
        LEAF(writer, "xs:field", "xpath", refers ? "@start" : "@id");
        write_close(writer);
    }
    write_close(writer);
}

static gboolean is_global(const TmRuleElement *grammar, const TmRuleElement *element)
{
    for (const TmRuleElement *parent = grammar; parent->name; parent++)
        if (parent->has_more_children && g_strv_contains(parent->children, element->name))
            return TRUE;
    return FALSE;
}

static void write_verb(Writer *writer, const TmVerb *verb)
{
    open_with(writer, "xs:element", "name", verb->name, NULL);
    write_open(writer, "xs:complexType");
    for (const TmParam *param = verb->params; param->name; param++) {
        open_with(writer, "xs:attribute", "name", param->name, "use", param->optional ? NULL : "required",
                  NULL);
        const char *const *choices = param->type == TM_PARAM_ROTATION ? tm_rotation_names : param->choices;
        if (!verb->manual)
            restrict_values(writer, &(TmRuleAttribute){
                                        .type = choices ? TM_ATTRIBUTE_CHOICE : TM_ATTRIBUTE_TEXT,
                                        .choices = choices,
                                        .pattern = param->type == TM_PARAM_CELL ? "-?\\d+, ?-?\\d+" : NULL});
        write_close(writer);
    }
    if (verb->manual)
        LEAF(writer, "xs:attribute", "name", "caption");
    LEAF(writer, "xs:anyAttribute", "namespace", "##other", "processContents", "skip");
    write_close(writer);
    write_close(writer);
}

char *write_schema(const TmRuleElement *grammar, const TmRuleElement *more)
{
    Writer *writer = &(Writer){.depth = 0};
    open_with(writer, "xs:schema", "xmlns:xs", "http://www.w3.org/2001/XMLSchema", NULL);
    document(writer, "Written from Tilemoot’s own grammar, for files in their usual spelling. Tilemoot takes "
                     "more spellings, and checks more.");
    write_root(writer, grammar);
    for (const TmRuleElement *element = grammar; element->name; element++)
        if (is_global(grammar, element))
            LEAF(writer, "xs:element", "name", element->name, "type", element->name);
    for (const char *const *name = tm_rules_words(TM_WORDS_VERBS); grammar == tm_scenario_grammar && *name;
         name++)
        if (!tm_grammar_find(grammar, *name) && !tm_scenario_find_word(NULL, TM_WORDS_TOKENS, *name))
            write_verb(writer, tm_rules_find_verb(*name));
    for (const TmVerb *const *verb = tm_manual_verbs; grammar == tm_scenario_grammar && *verb; verb++)
        write_verb(writer, *verb);
    for (const TmRuleElement *element = grammar; element->name; element++)
        write_type(writer, element);
    for (const TmRuleElement *element = more; element && element->name; element++)
        write_type(writer, element);
    write_close(writer);
    g_autoptr(TmTag) root = writer->open[1];
    return tm_tag_write_document(root);
}
