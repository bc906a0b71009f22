#include "formats/tileset/rule-templates.h"

#include "base/spelling.h"
#include "formats/tileset/edit.h"
#include "formats/tileset/read.h"
#include "formats/tileset/rule-reader.h"
#include "formats/xml/edit.h"
#include "formats/xml/tag.h"

/* clang-format off */
const TmRuleTemplate tm_rule_templates[] = {
    {N_("Bonus on a road"),
     N_("Each symbol on a road adds 1, even if the road is never completed."),
     "well",
     "<value {rule} on=\"road\" add=\"count({1})\"/>",
     .names = {{"symbol", N_("Well"), NULL}}, .heading = N_("Scoring")},
    {N_("Bonus in a city"),
     N_("Each symbol in a city adds 2, even if the city is never completed."),
     "coin",
     "<value {rule} on=\"city\" add=\"2 * count({1})\"/>",
     .names = {{"symbol", N_("Market"), NULL}}},
    {N_("Double or nothing"),
     N_("A road with the symbol pays double, or nothing if it is incomplete."),
     "scales",
     "<value {rule} on=\"road\" if=\"count({1})\" times=\"if(completed, 2, 0)\"/>",
     .names = {{"symbol", N_("Tavern"), NULL}}},
    {N_("Bonus around a monastery"),
     N_("Each symbol around a monastery adds 3, even if the monastery is never completed."),
     "garden",
     "<value {rule} on=\"monastery\" bonus=\"3 * around({1})\"/>",
     .names = {{"symbol", N_("Orchard"), NULL}}},
    {N_("Bonus in a field"),
     N_("Each symbol in a field adds 1 for the farmers who win it."),
     "grain",
     "<value {rule} on=\"field\" add=\"count({1})\"/>",
     .names = {{"symbol", N_("Haystack"), NULL}}},
    {N_("Score it now"),
     N_("Placing the symbol lets you score one of your features at once."),
     "scroll",
     "<trigger {rule} when=\"placed\" symbol=\"{1}\">\n"
     "  <score pick=\"optional\" whose=\"own\" from=\"anywhere\"/>\n"
     "</trigger>",
     .names = {{"symbol", N_("Scroll"), NULL}}},
    {N_("Row and column"),
     N_("Placing the symbol pays 1 for each follower in its row and column."),
     "wind-rose",
     "<trigger {rule} when=\"placed\" symbol=\"{1}\">\n"
     "  <points amount=\"sum(cross, followers)\"/>\n"
     "</trigger>",
     .names = {{"symbol", N_("Lighthouse"), NULL}}},
    {N_("Another turn"),
     N_("Placing the symbol grants another turn."),
     "arrow",
     "<trigger {rule} when=\"placed\" symbol=\"{1}\">\n"
     "  <extra-turn/>\n"
     "</trigger>",
     .names = {{"symbol", N_("Messenger"), NULL}}, .heading = N_("Events and Choices")},
    {N_("Points or a follower"),
     N_("Placing the symbol offers a choice: 2 points, or send a follower home."),
     "skull",
     "<trigger {rule} when=\"placed\" symbol=\"{1}\">\n"
     "  <choice>\n"
     "    <branch>\n"
     "      <points amount=\"2\"/>\n"
     "    </branch>\n"
     "    <branch>\n"
     "      <return from=\"around\" pick=\"one\"/>\n"
     "    </branch>\n"
     "  </choice>\n"
     "</trigger>",
     .names = {{"symbol", N_("Gallows"), NULL}}},
    {N_("Call a follower home"),
     N_("On a tile with the symbol, you may take back a follower instead of deploying."),
     "festival",
     "<action {rule} symbol=\"{1}\">\n"
     "  <return pick=\"one\" whose=\"own\" from=\"anywhere\"/>\n"
     "</action>",
     .names = {{"symbol", N_("Festival"), NULL}}},
    {N_("Roll for points"),
     N_("Placing the symbol pays what a die shows."),
     "die",
     "<trigger {rule} when=\"placed\" symbol=\"{1}\">\n"
     "  <roll die=\"{2}\"/>\n"
     "  <points amount=\"result({2})\"/>\n"
     "</trigger>",
     .names = {{"symbol", N_("Fair"), NULL}, {"die", N_("Die"), NULL}}},
    {N_("Tokens from a city"),
     N_("Whoever completes a city takes a token for each symbol in it."),
     "bag",
     "<trigger {rule} when=\"completed\" on=\"city\">\n"
     "  <give token=\"{2}\" amount=\"count({1})\"/>\n"
     "</trigger>",
     .names = {{"symbol", N_("Warehouse"), NULL}, {"token", N_("Spice"), NULL}}, .heading = N_("Tokens and Titles")},
    {N_("The most tokens"),
     N_("Whoever has the most of a token scores 10 at the end."),
     "chest",
     "<trigger {rule} when=\"end\" if=\"tokens({1}) and tokens({1}) = most({1})\">\n"
     "  <points amount=\"10\"/>\n"
     "</trigger>",
     .names = {{"token", N_("Spice"), NULL}}},
    {N_("Treasure on the board"),
     N_("The symbol leaves a token on its tile. Whoever wins a feature there takes it, and scores 2 for it at the end."),
     "gold",
     "<trigger {rule} when=\"placed\" symbol=\"{1}\">\n"
     "  <put token=\"{2}\"/>\n"
     "</trigger>\n"
     "<trigger id=\"@\" when=\"completed\" for=\"winners\">\n"
     "  <take token=\"{2}\"/>\n"
     "</trigger>\n"
     "<trigger id=\"@\" when=\"end\">\n"
     "  <points amount=\"2 * tokens({2})\"/>\n"
     "</trigger>",
     .names = {{"symbol", N_("Gold mine"), NULL}, {"token", N_("Ingot"), "lies=\"tile\""}}},
    {N_("Buy a turn"),
     N_("At the end of your turn, you may pay 2 tokens for another."),
     "bread",
     "<action {rule} when=\"turn-end\" cost=\"2\" token=\"{1}\">\n"
     "  <extra-turn/>\n"
     "</action>",
     .names = {{"token", N_("Spice"), NULL}}},
    {N_("The largest city"),
     N_("Whoever completes the largest city so far takes a title, worth 10 at the end."),
     "crown",
     "<counter id=\"@\"/>\n"
     "<trigger {rule} when=\"completed\" on=\"city\" if=\"tiles > counter(@)\">\n"
     "  <set counter=\"@\" to=\"tiles\"/>\n"
     "  <award title=\"{1}\"/>\n"
     "</trigger>\n"
     "<trigger id=\"@\" when=\"end\" if=\"holds({1})\">\n"
     "  <points amount=\"10\"/>\n"
     "</trigger>",
     .names = {{"title", N_("Crown"), NULL}}},
    {N_("Strong follower"),
     N_("A follower that counts as three, and stands only in cities."),
     "shield",
     "<figure {rule} strength=\"3\" on=\"city\"/>",
     .names = {{0}}, .heading = N_("Figures and Terrains")},
    {N_("Watcher of an area"),
     N_("A figure in a field that scores when the tiles of a painted area are all there."),
     "windmill",
     "<area id=\"@-area\" cells=\".#. ### .#.\"/>\n"
     "<figure {rule} follower=\"no\" on=\"field\" area=\"@-area\" completed=\"5\" final=\"tiles\"/>",
     .names = {{0}}},
    {N_("Wandering figure"),
     N_("A neutral figure jumps to each symbol that is placed, and sends home the followers around it."),
     "tent",
     "<trigger {rule} when=\"placed\" symbol=\"{1}\">\n"
     "  <send neutral=\"{2}\"/>\n"
     "  <return from=\"around\"/>\n"
     "</trigger>",
     .names = {{"symbol", N_("Den"), NULL}, {"neutral", N_("Wolf"), NULL}}},
    {N_("Forest"),
     N_("A new terrain that spreads like a city, and pays 2 for each tile."),
     "hill",
     "<terrain {rule} shape=\"area\" pattern=\"trees\" completed=\"2 * tiles\" final=\"tiles\"/>",
     .names = {{0}}},
    {N_("Rival families"),
     N_("A tile may not bring two different symbols into one city."),
     "flag",
     "<forbid {rule} what=\"placing\" if=\"highest(feature, terrain(city) and count({1}) and count({2}))\"/>",
     .names = {{"symbol", N_("Lion"), NULL}, {"symbol", N_("Eagle"), NULL}}, .heading = N_("Bans")},
    {N_("Closed to followers"),
     N_("Nobody may deploy on a feature with the symbol."),
     "hammer",
     "<forbid {rule} what=\"deploying\" symbol=\"{1}\"/>",
     .names = {{"symbol", N_("Ruin"), NULL}}},
    {N_("Open to all"),
     N_("A road with the symbol may be entered even if it is held."),
     "signpost",
     "<share {rule} on=\"road\" symbol=\"{1}\"/>",
     .names = {{"symbol", N_("Signpost"), NULL}}},
    {.title = NULL},
};
/* clang-format on */

const char *tm_declaration_for(TmNameKind kind)
{
    if (kind == TM_NAME_PLACE)
        return tm_rule_grammar[TM_CLAUSE_AREA].name;
    return kind < TM_NAME_CARD ? tm_rule_grammar[kind].name : NULL;
}

static gboolean is_taken(const TmXmlElement *root, const char *id)
{
    TM_XML_FOREACH_CHILD (child, root)
        if (!tm_xml_is(child, "tile") && tm_rule_get(child, "id") &&
            g_ascii_strcasecmp(tm_rule_get(child, "id"), id) == 0)
            return TRUE;
    return tm_terrain_by_name(id) || tm_place_by_name(id) ||
           tm_rule_name_is_known(NULL, TM_NAME_FIGURE, id) || g_strv_contains(tm_declaration_names, id) ||
           g_strv_contains(tm_quantity_words(), id);
}

/* "old-well", "old-well2"… A name in another script makes none, and gives way to the element's. */
static char *free_id(const TmXmlElement *root, const char *element, const char *name)
{
    g_autofree char *made = tm_id_from_name(name);
    made[MIN(strlen(made), TM_MAX_NAME_LENGTH / 2)] = '\0';
    const char *stem = tm_is_rule_name(made) ? made : element;
    char *id = g_strdup(stem);
    for (guint number = 2; is_taken(root, id); number++) {
        g_free(id);
        id = g_strdup_printf("%s%u", stem, number);
    }
    return id;
}

/* Each of these replaces the document. They return FALSE if the set has no room. */

static gboolean take_text(TmXmlDocument **document, char *text)
{
    g_autofree char *owned = text;
    g_autoptr(TmXmlDocument) old = owned ? *document : NULL;
    if (owned)
        *document = tm_tile_set_parse(owned, NULL, NULL);
    return owned && *document;
}

static gboolean add_declaration(TmXmlDocument **document, const TmXmlElement *declaration, TmRulePath *added)
{
    if (!take_text(document, tm_edit_add_rule((*document)->root, declaration->name, added)))
        return FALSE;
    g_autofree char *xml = tm_xml_element_source(declaration);
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(*document);
    tm_xml_edit_replace(edit, tm_rule_path_find(*document, *added), xml);
    return take_text(document, tm_xml_edit_apply(edit));
}

static gboolean declare(TmXmlDocument **document, const TmTemplateName *wanted, const char *name,
                        const char *usual_icon, TmRulePath *added)
{
    g_autofree char *id = free_id((*document)->root, wanted->element, name);
    g_autofree char *xml = g_strdup_printf("<a %s/>", wanted->attributes ? wanted->attributes : "");
    g_autoptr(TmXmlDocument) more = tm_xml_parse(xml, NULL, NULL, NULL);
    if (!take_text(document, tm_edit_add_rule((*document)->root, wanted->element, added)))
        return FALSE;
    const TmXmlElement *element = tm_rule_path_find(*document, *added);
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(*document);
    tm_xml_edit_set(edit, element, "id", id);
    tm_xml_edit_set(edit, element, "name", name);
    const char *icon = g_strv_contains(tm_icon_names, id) ? id : usual_icon;
    if (tm_xml_get(element, "icon"))
        tm_xml_edit_set(edit, element, "icon", icon);
    for (guint i = 0; i < more->root->n_attributes; i++)
        tm_xml_edit_set(edit, element, more->root->attributes[i].name, more->root->attributes[i].value);
    return take_text(document, tm_xml_edit_apply(edit));
}

char *tm_edit_declare(const TmXmlDocument *document, const char *element, const char *name,
                      const char *attributes, TmRulePath *added)
{
    g_autoptr(TmXmlDocument) grown = tm_tile_set_parse(document->text, NULL, NULL);
    return declare(&grown, &(TmTemplateName){element, NULL, attributes}, name, NULL, added)
               ? g_strdup(grown->text)
               : NULL;
}

char *tm_edit_add_named_symbol(const TmXmlDocument *document, guint tile, guint segment, const char *name)
{
    g_autoptr(TmDeclarations) declared = tm_reread_declarations(document->root);
    g_autoptr(TmXmlDocument) grown = tm_tile_set_parse(document->text, NULL, NULL);
    TmRulePath path;
    if (tm_rule_name_is_known(declared, TM_NAME_SYMBOL, name))
        return tm_edit_add_symbol(document, tile, segment, name);
    if (!declare(&grown, &(TmTemplateName){"symbol", NULL, NULL}, name, NULL, &path))
        return NULL;
    return tm_edit_add_symbol(grown, tile, segment, tm_xml_get(tm_rule_path_find(grown, path), "id"));
}

static const TmXmlElement *find_named(const TmXmlElement *root, const char *element, const char *name)
{
    g_autofree char *wanted = g_utf8_casefold(name, -1);
    TM_XML_FOREACH_CHILD (child, root) {
        const char *id = tm_xml_is(child, element) ? tm_rule_get(child, "id") : NULL;
        g_autofree char *title = id ? g_utf8_casefold(tm_rule_read_title(child, id), -1) : NULL;
        if (id && (g_str_equal(title, wanted) || g_ascii_strcasecmp(id, name) == 0))
            return child;
    }
    return NULL;
}

static char *name_or(const char *given, const char *usual)
{
    g_autofree char *name = g_strstrip(g_strdup(given ? given : ""));
    return g_strdup(*name ? name : _(usual));
}

/* A new token looks like the symbol that brings it, unless its own name is that of an icon. */
static gboolean copy_look(TmXmlDocument **document, TmRulePath path, const char *symbol_name)
{
    const TmXmlElement *token = tm_rule_path_find(*document, path);
    const TmXmlElement *symbol = find_named((*document)->root, "symbol", symbol_name);
    if (!symbol || !tm_xml_is(token, "token") || g_strv_contains(tm_icon_names, tm_rule_get(token, "id")))
        return TRUE;
    const char *icon = tm_rule_get(symbol, tm_rule_get(symbol, "icon") ? "icon" : "id");
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(*document);
    tm_xml_edit_set(edit, token, "icon", g_strv_contains(tm_icon_names, icon) ? icon : NULL);
    tm_xml_edit_set(edit, token, "picture", tm_rule_get(symbol, "picture"));
    return take_text(document, tm_xml_edit_apply(edit));
}

static gboolean fill_in(TmXmlDocument **document, GString *xml, const TmRuleTemplate *recipe, guint index,
                        const char *const *given)
{
    const TmTemplateName *wanted = &recipe->names[index];
    g_autofree char *name = name_or(given[index], wanted->usual);
    g_autofree char *first = name_or(given[0], recipe->names[0].usual);
    const TmXmlElement *found = find_named((*document)->root, wanted->element, name);
    const char *icon = index == 0 && g_str_equal(name, _(wanted->usual)) ? recipe->icon : NULL;
    TmRulePath path;
    if (!found && !(declare(document, wanted, name, icon, &path) && copy_look(document, path, first)))
        return FALSE;
    g_autofree char *id =
        g_markup_escape_text(tm_rule_get(found ? found : tm_rule_path_find(*document, path), "id"), -1);
    g_string_replace(xml, index == 0 ? "{1}" : "{2}", id, 0);
    return TRUE;
}

char *tm_edit_add_rule_template(const TmXmlDocument *document, const TmRuleTemplate *recipe,
                                const char *const *names, TmRulePath *added)
{
    g_autoptr(TmXmlDocument) grown = tm_tile_set_parse(document->text, NULL, NULL);
    g_autoptr(GString) xml = g_string_new(NULL);
    g_string_printf(xml, "<tileset>\n%s\n</tileset>", recipe->xml);
    for (guint i = 0; i < TM_MAX_TEMPLATE_NAMES && recipe->names[i].element; i++)
        if (!fill_in(&grown, xml, recipe, i, names + 1))
            return NULL;
    g_autofree char *name = name_or(names[0], recipe->title);
    g_autofree char *id = free_id(grown->root, "rule", name);
    g_autoptr(GString) naming = g_string_new(NULL);
    g_string_printf(naming, "id=\"%s\" name=\"", id);
    tm_xml_append_escaped(naming, name, '"');
    g_string_replace(xml, "@", id, 0);
    g_string_replace(xml, "{rule}", g_string_append_c(naming, '"')->str, 1);
    g_autoptr(TmXmlDocument) declarations = tm_xml_parse(xml->str, NULL, NULL, NULL);
    TmRulePath other;
    TM_XML_FOREACH_CHILD (child, declarations->root)
        if (!add_declaration(&grown, child, tm_xml_get(child, "name") ? added : &other))
            return NULL;
    return g_strdup(grown->text);
}
