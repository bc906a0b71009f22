#include "formats/tileset/read-rules.h"

#include "expansions/registry.h"
#include "formats/tileset/rule-names.h"
#include "formats/tileset/rule-reader.h"

#define MOST_KEYWORDS 16

/* What sums count, beside symbols, figures and tokens. */
static const char *const units[] = {"tile", "neighbor", "city", "follower", "point", NULL};

/* The colour that suits each pattern. */
static const guint32 usual_colors[TM_N_PATTERNS] = {
    [TM_PATTERN_PLAIN] = 0xB9A6CF, [TM_PATTERN_TREES] = 0x4F8A4B,  [TM_PATTERN_WATER] = 0x6FB1D8,
    [TM_PATTERN_ROCKS] = 0xA39E96, [TM_PATTERN_CROPS] = 0xDDB94E,  [TM_PATTERN_MARSH] = 0x7C9C86,
    [TM_PATTERN_SAND] = 0xE8D49A,  [TM_PATTERN_PAVING] = 0xBDB5A8, [TM_PATTERN_RAILS] = 0xB8A88F,
};

/* The id of a declaration of which there can be only one, or NULL. */
static const char *read_unique_id(const TmXmlElement *element)
{
    const char *id = tm_xml_is(element, "figure") ? tm_rule_read_rule_id(element) : tm_rule_read_id(element);
    for (const TmXmlElement *other = element->parent->first_child; id && other != element;
         other = other->next) {
        const char *other_id = tm_xml_is(other, element->name) ? tm_rule_get(other, "id") : NULL;
        if (other_id && g_ascii_strcasecmp(other_id, id) == 0) {
            tm_xml_error(element, "id", _("The id “%s” is already used on line %d."), id, other->line);
            return NULL;
        }
    }
    return id;
}

static char free_letter(const TmDeclarations *declared, const TmXmlElement *root, const char *id)
{
    g_autoptr(GString) stated = g_string_new(NULL);
    TM_XML_FOREACH_CHILD (other, root)
        if (tm_xml_is(other, "terrain") && tm_rule_get(other, "letter"))
            g_string_append_c(stated, g_ascii_toupper(*tm_rule_get(other, "letter")));
    g_autofree char *wanted = g_strconcat(id, "BDEGHIJKLMNOPQTUVWXYZ", NULL);
    const char *letter = wanted;
    while (!g_ascii_isalpha(*letter) || tm_declarations_find_letter(declared, *letter) ||
           strchr(stated->str, g_ascii_toupper(*letter)))
        letter++;
    return g_ascii_toupper(*letter);
}

static char read_letter(const TmDeclarations *declared, const TmXmlElement *element, const char *id)
{
    const char *text = tm_rule_get(element, "letter");
    const char spare[] = {free_letter(declared, element->parent, id), '\0'};
    const TmTerrain *owner = text ? tm_declarations_find_letter(declared, *text) : NULL;
    TmProblem *problem = NULL;
    if (text && (text[1] || !g_ascii_isalpha(*text)))
        problem = tm_xml_error(element, "letter", _("“letter” is one letter from A to Z, not “%s”."), text);
    else if (owner)
        problem = tm_xml_error(element, "letter", _("The letter %c already stands for “%s”."), owner->letter,
                               owner->name);
    else if (text)
        return g_ascii_toupper(*text);
    tm_xml_offer_value(problem, element, "letter", spare);
    return *spare;
}

static guint32 read_color(const TmXmlElement *element, TmPattern pattern)
{
    const char *text = tm_rule_get(element, "color");
    const char *digits = text ? text + (*text == '#') : "";
    gsize length = strlen(digits);
    if ((length != 3 && length != 6) || strspn(digits, "0123456789abcdefABCDEF") != length) {
        if (text)
            tm_xml_error(element, "color", _("A colour is written like #4f8a4b, not “%s”."), text);
        return usual_colors[pattern];
    }
    guint32 color = 0;
    for (gsize i = 0; i < 6; i++)
        color = color << 4 | (guint32)g_ascii_xdigit_value(digits[i * length / 6]);
    return color;
}

static const TmTerrain *read_new_terrain(const TmDeclarations *declared, const TmXmlElement *element,
                                         const char *id)
{
    if (!tm_rule_check_free(element, id,
                            tm_rule_element_find(id) ? TM_NAMES(id)
                                                     : TM_NAMES("tileset", "wall", "corner", "junction")) ||
        !tm_rule_check_free(element, id, units))
        return NULL;
    TmTerrain fields = {
        .name = id,
        .title = tm_rule_read_title(element, id),
        .letter = read_letter(declared, element, id),
        .shape = tm_rule_read_choice(element, "shape") == 0 ? TM_SHAPE_PATH : TM_SHAPE_AREA,
        .pattern = (TmPattern)tm_rule_read_choice(element, "pattern"),
    };
    fields.color = read_color(element, fields.pattern);
    return tm_terrain_intern(&fields);
}

static void check_builtin_terrain(const TmXmlElement *element, const char *id)
{
    for (const char *const *look = TM_NAMES("letter", "shape", "color", "pattern"); *look; look++)
        if (tm_rule_get(element, *look))
            tm_xml_offer_value(tm_xml_warning(element, *look,
                                              _("“%s” is a built-in terrain, which keeps its own “%s”."), id,
                                              *look),
                               element, *look, NULL);
}

static void read_terrain(TmDeclarations *declared, const TmXmlElement *element)
{
    const char *id = read_unique_id(element);
    const TmTerrain *terrain = id ? tm_terrain_by_name(id) : NULL;
    if (terrain && terrain->shape != TM_SHAPE_WALL)
        check_builtin_terrain(element, id);
    else
        terrain = id ? read_new_terrain(declared, element, id) : NULL;
    if (!terrain)
        return;
    TmDeclaredTerrain *item = g_new0(TmDeclaredTerrain, 1);
    item->terrain = terrain;
    item->title = tm_rule_read_title(element, id);
    g_ptr_array_add(declared->terrains, item);
}

static void finish_terrain(const TmDeclarations *declared, const TmXmlElement *element, gpointer data)
{
    TmDeclaredTerrain *item = data;
    const char *claim = tm_rule_get(element, "claim");
    item->claim = claim && tm_keyword_index(claim, TM_NAMES("none", "nobody")) >= 0
                      ? g_new0(char *, 1)
                      : tm_rule_read_names(declared, element, "claim");
    item->completed = tm_rule_read_formula(declared, element, "completed", TM_SCOPE_TERRAIN);
    item->final = tm_rule_read_formula(declared, element, "final", TM_SCOPE_TERRAIN);
}

static void read_sign(GPtrArray *signs, const TmXmlElement *element, const char *id)
{
    TmDeclaredSign *sign = g_new0(TmDeclaredSign, 1);
    int icon = 0;
    sign->id = id;
    sign->title = tm_rule_read_title(element, id);
    sign->plural = g_intern_string(tm_rule_get(element, "plural"));
    if (tm_rule_get(element, "icon") && tm_xml_get_keyword(element, "icon", tm_icon_names, &icon))
        sign->icon = g_intern_static_string(tm_icon_names[icon]);
    sign->picture = tm_read_picture(element);
    g_ptr_array_add(signs, sign);
}

static void read_symbol(TmDeclarations *declared, const TmXmlElement *element)
{
    const char *id = read_unique_id(element);
    if (!id || !tm_rule_check_free(element, id, units))
        return;
    if (g_strv_contains(tm_rules_words(TM_WORDS_SYMBOLS), id))
        tm_xml_warning(element, "id", _("The built-in rules know the symbol “%s” too, and will act on it."),
                       id);
    read_sign(declared->symbols, element, id);
}

/* A token's id is an attribute of a scenario's <player> and <expect>. */
static void read_token(TmDeclarations *declared, const TmXmlElement *element)
{
    const char *id = read_unique_id(element);
    if (id && tm_rule_check_free(element, id, units) &&
        tm_rule_check_free(element, id, tm_rules_words(TM_WORDS_PLAYER_SETTINGS)) &&
        tm_rule_check_free(element, id,
                           TM_NAMES("color", "name", "score", "lost", "player", "followers", "at", "figures",
                                    "plague", "turn", "action", "choices")))
        read_sign(declared->tokens, element, id);
}

static GStrv read_keywords(const TmXmlElement *element)
{
    g_autofree char *lower = g_ascii_strdown(tm_rule_get(element, "choices"), -1);
    g_auto(GStrv) words = tm_split_words(lower);
    guint count = g_strv_length(words);
    if (count < 2 || count > MOST_KEYWORDS) {
        tm_xml_error(element, "choices", _("“choices” needs from 2 to %d keywords."), MOST_KEYWORDS);
        return NULL;
    }
    for (GStrv word = words; *word; word++)
        if (g_strv_contains((const char *const *)word + 1, *word))
            tm_xml_error(element, "choices", _("The keyword “%s” is listed twice."), *word);
    for (const char *const *name = TM_NAMES("value", "min", "max"); *name; name++)
        if (tm_rule_get(element, *name))
            tm_xml_offer_value(
                tm_xml_warning(element, *name,
                               _("An option with keywords ignores “%s”. Its first keyword is the usual one."),
                               *name),
                element, *name, NULL);
    return g_steal_pointer(&words);
}

/* A bound that is left out makes room for the usual value. */
static void read_range(const TmXmlElement *element, TmDeclaredOption *option)
{
    int min = tm_rule_read_number(element, "min");
    int max = tm_rule_read_number(element, "max");
    int value = tm_rule_get(element, "value")
                    ? tm_rule_read_number(element, "value")
                    : MIN(MAX(0, min), tm_rule_get(element, "max") ? max : G_MAXINT);
    option->value = value;
    option->min = tm_rule_get(element, "min") ? min : MIN(min, value);
    option->max = tm_rule_get(element, "max") ? max : MAX(max, value);
    if (option->min > option->max)
        tm_xml_error(element, "min", _("“min” is more than “max”."));
    else if (value < option->min || value > option->max)
        tm_xml_error(element, "value", _("The usual value, %d, is not from %d to %d."), value, option->min,
                     option->max);
}

static void read_option(TmDeclarations *declared, const TmXmlElement *element)
{
    const char *id = read_unique_id(element);
    if (!id || !tm_rule_check_free(element, id, tm_rules_words(TM_WORDS_OPTIONS)))
        return;
    TmDeclaredOption *option = g_new0(TmDeclaredOption, 1);
    option->id = id;
    option->title = tm_rule_read_title(element, id);
    option->choices = tm_rule_get(element, "choices") ? read_keywords(element) : NULL;
    if (option->choices)
        option->max = (int)g_strv_length(option->choices) - 1;
    else
        read_range(element, option);
    g_ptr_array_add(declared->options, option);
}

static void read_figure(TmDeclarations *declared, const TmXmlElement *element)
{
    const char *id = read_unique_id(element);
    if (!id || !tm_rule_check_free(element, id, tm_rules_words(TM_WORDS_FIGURES)) ||
        !tm_rule_check_free(element, id, units) || !tm_rule_check_free(element, id, tm_color_names) ||
        !tm_rule_check_free(element, id, TM_NAMES("supply", "none", "nobody")))
        return;
    TmDeclaredFigure *figure = g_new0(TmDeclaredFigure, 1);
    figure->id = id;
    figure->title = tm_rule_read_title(element, id);
    figure->count = tm_rule_read_number(element, "count");
    figure->strength = tm_rule_read_number(element, "strength");
    g_ptr_array_add(declared->figures, figure);
}

static void finish_figure(const TmDeclarations *declared, const TmXmlElement *element, gpointer data)
{
    TmDeclaredFigure *figure = data;
    const char *option = tm_figure_option_name(figure->id);
    gboolean taken = g_strv_contains(tm_rules_words(TM_WORDS_OPTIONS), option);
    for (guint i = 0; i < declared->options->len; i++)
        taken |= ((const TmDeclaredOption *)declared->options->pdata[i])->id == option;
    if (taken)
        tm_xml_error(element, "id",
                     _("This figure’s count is the option “%s”, but another option has that name."), option);
    figure->on = tm_rule_read_names(declared, element, "on");
}

static TmChange read_change(const TmXmlElement *element)
{
    TmChange found = TM_N_CHANGES;
    for (TmChange change = 0; change < TM_N_CHANGES; change++) {
        if (tm_rule_get(element, tm_change_names[change]) && found < TM_N_CHANGES)
            tm_xml_error(
                element, tm_change_names[change],
                _("A <value> makes one change, but this has both “%s” and “%s”. Write two with the same id."),
                tm_change_names[found], tm_change_names[change]);
        else if (tm_rule_get(element, tm_change_names[change]))
            found = change;
    }
    if (found == TM_N_CHANGES)
        tm_xml_error(element, NULL,
                     _("A <value> needs a formula in one of “each”, “add”, “times”, “total” or “bonus”."));
    return found;
}

static void read_value(TmDeclarations *declared, const TmXmlElement *element)
{
    TmDeclaredValue *value = g_new0(TmDeclaredValue, 1);
    g_ptr_array_add(declared->values, value);
    value->id = tm_rule_read_rule_id(element);
    value->on = tm_rule_read_names(declared, element, "on");
    value->condition = tm_rule_read_formula(declared, element, "if", TM_SCOPE_VALUE);
    value->change = read_change(element);
    if (value->change < TM_N_CHANGES)
        value->amount =
            tm_rule_read_formula(declared, element, tm_change_names[value->change], TM_SCOPE_VALUE);
    if (value->id && value->amount)
        value->title = tm_rule_read_title(element, value->id);
    else
        g_ptr_array_remove_index(declared->values, declared->values->len - 1);
}

typedef void (*ReadFunc)(TmDeclarations *declared, const TmXmlElement *element);
typedef void (*FinishFunc)(const TmDeclarations *declared, const TmXmlElement *element, gpointer item);

/* Reads all the elements of one name into `items`, and gives the element that each item came from. */
static GPtrArray *read_all(const TmXmlElement *root, TmDeclarations *declared, const char *name,
                           ReadFunc read, const GPtrArray *items)
{
    GPtrArray *sources = g_ptr_array_new();
    TM_XML_FOREACH_CHILD (child, root) {
        if (!tm_xml_is(child, name))
            continue;
        tm_rule_check_element(child);
        read(declared, child);
        if (items->len > sources->len)
            g_ptr_array_add(sources, (gpointer)child);
    }
    return sources;
}

static void finish_all(const TmDeclarations *declared, const GPtrArray *sources, const GPtrArray *items,
                       FinishFunc finish)
{
    for (guint i = 0; i < items->len; i++)
        finish(declared, sources->pdata[i], items->pdata[i]);
}

/* All names come first, so the order of the declarations in the file does not matter. */
void tm_read_declarations(const TmXmlElement *root, TmDeclarations *declared)
{
    g_autoptr(GPtrArray) terrains = read_all(root, declared, "terrain", read_terrain, declared->terrains);
    g_autoptr(GPtrArray) figures = read_all(root, declared, "figure", read_figure, declared->figures);
    g_ptr_array_unref(read_all(root, declared, "symbol", read_symbol, declared->symbols));
    g_ptr_array_unref(read_all(root, declared, "token", read_token, declared->tokens));
    g_ptr_array_unref(read_all(root, declared, "option", read_option, declared->options));
    finish_all(declared, terrains, declared->terrains, finish_terrain);
    finish_all(declared, figures, declared->figures, finish_figure);
    g_ptr_array_unref(read_all(root, declared, "value", read_value, declared->values));
    g_ptr_array_unref(read_all(root, declared, "trigger", tm_rule_read_trigger, declared->triggers));
}

TmDeclarations *tm_reread_declarations(const TmXmlElement *root)
{
    TmDeclarations *declared = tm_declarations_new();
    TmProblems *problems = g_steal_pointer(&root->document->problems);
    tm_read_declarations(root, declared);
    root->document->problems = problems;
    return declared;
}
