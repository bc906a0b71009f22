#include "formats/xml/translate.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

#include "formats/language.h"
#include "formats/xml/edit.h"
#include "formats/xml/read.h"

static gboolean holds_words(const TmXmlElement *element, const char *attribute)
{
    if (g_str_equal(attribute, "name"))
        return tm_xml_is(element, "variation") || tm_xml_is(element->document->root, "tileset");
    /* In a tile set, it names a <title> by its id. */
    if (g_str_equal(attribute, "title"))
        return !tm_xml_is(element->document->root, "tileset");
    if (g_str_equal(attribute, "ask"))
        return tm_xml_is(element->document->root, "tileset");
    return g_strv_contains(TM_NAMES("prompt", "hint", "text", "plural", "say", "reason", "description",
                                    "heading", "summary", "label", "ruling"),
                           attribute);
}

/* As xgettext reads it: each run of blank space is one space. */
static char *normalize(const char *words)
{
    GString *message = g_string_new(NULL);
    for (const char *c = words; *c; c++)
        if (!g_ascii_isspace(*c) || !g_ascii_isspace(c[1]))
            g_string_append_c(message, g_ascii_isspace(*c) ? ' ' : *c);
    return g_string_free(message, FALSE);
}

/* NULL if there is no translation. */
static const char *look_up(const char *context, const char *words)
{
    g_autofree char *message = normalize(words);
    const char *found = context ? g_dpgettext2(GETTEXT_PACKAGE, context, message) : _(message);
    return *message && !g_str_equal(found, message) ? found : NULL;
}

static void translate_element(TmXmlEdit *edit, const TmXmlElement *element)
{
    for (guint i = 0; i < element->n_attributes; i++) {
        const TmXmlAttribute *attribute = &element->attributes[i];
        const char *context = g_str_equal(attribute->name, "plural") ? "plural" : NULL;
        const char *words = holds_words(element, attribute->name) ? look_up(context, attribute->value) : NULL;
        if (words)
            tm_xml_edit_set(edit, element, attribute->name, words);
    }
    const char *note = tm_xml_is(element, "note") ? look_up(NULL, element->text) : NULL;
    if (note)
        tm_xml_edit_set_text(edit, element, note);
    TM_XML_FOREACH_CHILD (child, element)
        translate_element(edit, child);
}

char *tm_xml_translate_resource(const char *path)
{
    g_autoptr(GBytes) bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    /* A resource always has a zero byte after it. */
    const char *text = bytes ? g_bytes_get_data(bytes, NULL) : NULL;
    g_autoptr(TmXmlDocument) document =
        text && tm_language_is_translated() ? tm_xml_parse(text, NULL, NULL, NULL) : NULL;
    if (!document)
        return g_strdup(text);
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(document);
    translate_element(edit, document->root);
    return tm_xml_edit_apply(edit);
}
