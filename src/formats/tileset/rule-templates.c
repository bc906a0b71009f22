#include "formats/tileset/rule-templates.h"

#include "formats/tileset/read.h"
#include "formats/tileset/rule-reader.h"
#include "formats/xml/edit.h"

/* {symbol} and {token} stand for ids, and {rule} for the attributes that name the rule. */
static const struct {
    const char *label, *name, *element, *xml;
} templates[] = {
    {N_("1 more for each {symbol} on a road"), N_("Bonus on a road"), "value",
     "<value {rule} on=\"road\" add=\"count({symbol})\"/>"},
    {N_("2 more for each {symbol} in a completed city"), N_("Bonus in a city"), "value",
     "<value {rule} on=\"city\" if=\"completed\" add=\"2 * count({symbol})\"/>"},
    {N_("A road with any {symbol} pays double, or nothing if incomplete"), N_("Double or nothing"), "value",
     "<value {rule} on=\"road\" if=\"count({symbol})\" times=\"if(completed, 2, 0)\"/>"},
    {N_("3 more for each {symbol} around a completed monastery"), N_("Bonus around a monastery"), "value",
     "<value {rule} on=\"monastery\" if=\"completed\" bonus=\"3 * around({symbol})\"/>"},
    {N_("Placing any {symbol} grants another turn"), N_("Another turn"), "trigger",
     "<trigger {rule} when=\"placed\" if=\"count({symbol})\">\n  <extra-turn/>\n</trigger>"},
    {N_("Placing any {symbol} offers a choice: 2 points, or send a follower home"),
     N_("Points or a follower"), "trigger",
     "<trigger {rule} when=\"placed\" if=\"count({symbol})\">\n  <choice>\n"
     "    <branch>\n      <points amount=\"2\"/>\n    </branch>\n"
     "    <branch>\n      <return from=\"around\" pick=\"one\"/>\n    </branch>\n  </choice>\n</trigger>"},
    {N_("Whoever completes a city takes a token for each {symbol}"), N_("Tokens from a city"), "trigger",
     "<trigger {rule} when=\"completed\" on=\"city\">\n"
     "  <give token=\"{token}\" amount=\"count({symbol})\"/>\n</trigger>"},
    {N_("The most tokens score 10 at the end"), N_("The most tokens"), "trigger",
     "<trigger {rule} when=\"end\" if=\"tokens({token}) and tokens({token}) = most({token})\">\n"
     "  <points amount=\"10\"/>\n</trigger>"},
};

guint tm_rule_template_count(void)
{
    return G_N_ELEMENTS(templates);
}

char *tm_rule_template_label(guint index, const char *symbol_title)
{
    GString *label = g_string_new(_(templates[index].label));
    g_string_replace(label, "{symbol}", symbol_title, 0);
    return g_string_free(label, FALSE);
}

/* The text as it grows, and what was last added to it. */
typedef struct {
    TmXmlDocument *document;
    TmRulePath path;
} Growth;

/* NULL if the set has no room. */
static const TmXmlElement *grow(Growth *growth, const char *name)
{
    g_autofree char *text = tm_edit_add_rule(growth->document->root, name, &growth->path);
    if (!text)
        return NULL;
    tm_xml_document_free(growth->document);
    growth->document = tm_tile_set_parse(text, NULL, NULL);
    return tm_rule_path_find(growth->document, growth->path);
}

/* Puts the id in place of "{NAME}", after declaring one if `id` is NULL. */
static gboolean fill_in(Growth *growth, GString *xml, const char *name, const char *id)
{
    g_autofree char *blank = g_strconcat("{", name, "}", NULL);
    if (!strstr(xml->str, blank))
        return TRUE;
    const TmXmlElement *added = id ? NULL : grow(growth, name);
    if (!id && !added)
        return FALSE;
    g_autofree char *escaped = g_markup_escape_text(id ? id : tm_rule_get(added, "id"), -1);
    g_string_replace(xml, blank, escaped, 0);
    return TRUE;
}

static char *add_to(Growth *growth, guint index, const char *symbol)
{
    g_autoptr(GString) xml = g_string_new(templates[index].xml);
    const TmXmlElement *token = tm_xml_child(growth->document->root, "token", 0);
    gboolean had_token = token != NULL;
    if (!fill_in(growth, xml, "token", token ? tm_rule_get(token, "id") : NULL) ||
        !fill_in(growth, xml, "symbol", symbol))
        return NULL;
    const TmXmlElement *rule = grow(growth, templates[index].element);
    if (!rule)
        return NULL;
    g_autofree char *naming =
        g_markup_printf_escaped("id=\"%s\" name=\"%s\"", tm_rule_get(rule, "id"), _(templates[index].name));
    g_string_replace(xml, "{rule}", naming, 1);
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(growth->document);
    tm_xml_edit_replace(edit, rule, xml->str);
    const TmXmlElement *new_token = had_token ? NULL : tm_xml_child(growth->document->root, "token", 0);
    if (new_token)
        tm_xml_edit_set(edit, new_token, "name", _("Token"));
    return tm_xml_edit_apply(edit);
}

char *tm_edit_add_rule_template(const TmXmlDocument *document, guint index, const char *symbol,
                                TmRulePath *added)
{
    Growth growth = {.document = tm_tile_set_parse(document->text, NULL, NULL)};
    char *text = add_to(&growth, index, symbol);
    tm_xml_document_free(growth.document);
    *added = growth.path;
    return text;
}
