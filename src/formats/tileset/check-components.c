/* The part of rule-reader.h that knows what the table cannot say about components. */
#include "expansions/registry.h"
#include "formats/tileset/rule-names.h"
#include "formats/tileset/rule-reader.h"
#include "scenario/node.h"

#define MOST_KEYWORDS 16
#define MOST_FACES 100

/* What sums count, beside symbols, figures and tokens. */
static const char *const units[] = {"tile", "neighbor", "city", "follower", "point", NULL};

/* The colour that suits each pattern. */
static const guint32 usual_colors[TM_N_PATTERNS] = {
    [TM_PATTERN_PLAIN] = 0xB9A6CF, [TM_PATTERN_TREES] = 0x4F8A4B,  [TM_PATTERN_WATER] = 0x6FB1D8,
    [TM_PATTERN_ROCKS] = 0xA39E96, [TM_PATTERN_CROPS] = 0xDDB94E,  [TM_PATTERN_MARSH] = 0x7C9C86,
    [TM_PATTERN_SAND] = 0xE8D49A,  [TM_PATTERN_PAVING] = 0xBDB5A8, [TM_PATTERN_RAILS] = 0xB8A88F,
};

/* Reports an id that is among `taken`, and returns whether it is free. */
static gboolean check_free(const TmXmlElement *element, const char *id, const char *const *taken)
{
    if (!g_strv_contains(taken, id))
        return TRUE;
    tm_xml_error(element, "id", _("“%s” already has a built-in meaning, so this <%s> needs another id."), id,
                 element->name);
    return FALSE;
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

static const TmTerrain *read_terrain(const TmDeclarations *declared, const TmXmlElement *element,
                                     const TmClause *clause)
{
    static const TmShape shapes[] = {TM_SHAPE_PATH, TM_SHAPE_AREA, TM_SHAPE_BUILDING, TM_SHAPE_LANDMARK};
    const TmTerrain *builtin = tm_terrain_by_name(clause->id);
    for (const char *const *look = TM_NAMES("letter", "shape", "color", "pattern"); builtin && *look; look++)
        if (tm_rule_get(element, *look))
            tm_xml_offer_value(tm_xml_warning(element, *look,
                                              _("“%s” is a built-in terrain, which keeps its own “%s”."),
                                              clause->id, *look),
                               element, *look, NULL);
    if (builtin && builtin->shape != TM_SHAPE_WALL)
        return builtin;
    if (!check_free(element, clause->id, units) ||
        !check_free(element, clause->id,
                    TM_NAMES("tileset", "wall", "corner", "junction", "terrain", "symbol", "token", "option",
                             "figure", "value", "trigger")))
        return NULL;
    g_autofree char *like =
        tm_clause_written(clause, "like") ? g_ascii_strdown(tm_clause_written(clause, "like"), -1) : NULL;
    TmTerrain fields = {.name = clause->id,
                        .title = clause->title,
                        .shape = shapes[clause->shape],
                        .color = read_color(element, (TmPattern)clause->pattern),
                        .pattern = (TmPattern)clause->pattern,
                        .icon = clause->icon,
                        .like = g_intern_string(like)};
    if (fields.shape < TM_SHAPE_BUILDING)
        fields.letter = read_letter(declared, element, clause->id);
    return tm_terrain_intern(&fields);
}

static void check_keywords(const TmXmlElement *element, TmClause *option)
{
    guint count = g_strv_length(option->choices);
    for (GStrv word = option->choices; count <= MOST_KEYWORDS && *word; word++)
        if (g_strv_contains((const char *const *)word + 1, *word))
            tm_xml_error(element, "choices", _("The keyword “%s” is listed twice."), *word);
    option->value = option->min = 0;
    option->max = (int)count - 1;
    if (count >= 2 && count <= MOST_KEYWORDS)
        return;
    tm_xml_error(element, "choices", _("“choices” needs from 2 to %d keywords."), MOST_KEYWORDS);
    g_clear_pointer(&option->choices, g_strfreev);
}

/* A bound that is left out makes room for the usual value. */
static void check_range(const TmXmlElement *element, TmClause *option)
{
    if (!tm_rule_get(element, "value"))
        option->value = MIN(MAX(0, option->min), tm_rule_get(element, "max") ? option->max : G_MAXINT);
    option->min = tm_rule_get(element, "min") ? option->min : MIN(option->min, option->value);
    option->max = tm_rule_get(element, "max") ? option->max : MAX(option->max, option->value);
    if (option->min > option->max)
        tm_xml_error(element, "min", _("“min” is more than “max”."));
    else if (option->value < option->min || option->value > option->max)
        tm_xml_error(element, "value", _("The usual value, %d, is not from %d to %d."), option->value,
                     option->min, option->max);
}

static void check_faces(const TmXmlElement *element, const TmClause *die)
{
    gboolean right = *die->choices && g_strv_length(die->choices) <= MOST_FACES;
    for (GStrv face = die->choices; *face; face++)
        right &= tm_int_parse(*face, 0, TM_MAX_FORMULA_VALUE, &(int){0});
    if (!right)
        tm_xml_error(element, "faces", _("A die has up to %d faces, each a whole number from 0."),
                     MOST_FACES);
}

static gboolean share_names(TmClauseKind a, TmClauseKind b)
{
    return a == b || (tm_clause_kind_is_component(a) && tm_clause_kind_is_component(b)) ||
           (tm_name_kind_takes(TM_NAME_PLACE, a) && tm_name_kind_takes(TM_NAME_PLACE, b));
}

static gboolean check_unique(const TmDeclarations *declared, const TmXmlElement *element,
                             const TmClause *clause)
{
    TM_FOREACH_CLAUSE (other, clause->kind == TM_CLAUSE_CARD ? declared->all : declared->clauses) {
        if (other->id == clause->id && share_names(other->kind, clause->kind)) {
            tm_xml_error(element, "id", _("The id “%s” is already used on line %d."), clause->id,
                         other->line);
            return FALSE;
        }
    }
    return TRUE;
}

/* What a scenario's turn may hold whatever its sets. */
static const char *const *const scenario_words = TM_NAMES(
    "turn", "variation", "end", "expect", "refused", "note", "mark", "quiz", "choose", "pick", "pick-tile",
    "pick-feature", "pick-player", "pick-follower", "set-aside", "take", "pass", "draw", "score");

const char *tm_rule_read_answer(const TmXmlElement *element, const TmClause *move)
{
    g_autofree char *word =
        move->choices ? g_strjoinv(" ", move->choices) : g_strconcat("move-", move->who.clause->id, NULL);
    if (!tm_is_rule_name(word) || g_strv_contains(scenario_words, word) ||
        g_strv_contains(tm_rules_words(TM_WORDS_VERBS), word))
        tm_xml_error(element, "answer", _("“%s” is not one word, or already has a built-in meaning."), word);
    return g_intern_string(word);
}

static gboolean check_id(const TmXmlElement *element, const TmClause *clause)
{
    const char *id = tm_rule_family(clause->id);
    TmClauseKind kind = clause->kind;
    gboolean is_counted = kind == TM_CLAUSE_SYMBOL || kind == TM_CLAUSE_TOKEN || kind == TM_CLAUSE_FIGURE;
    const char *const *const taken[] = {
        is_counted ? units : NULL,
        tm_clause_is_rule(clause) ? tm_rules_words(TM_WORDS_RULES) : NULL,
        id != clause->id
            ? TM_NAMES("score", "deploy", "tile", "place", "turn", "game", "rule", "pile", "chance")
            : NULL,
        kind == TM_CLAUSE_OPTION ? tm_rules_words(TM_WORDS_OPTIONS) : NULL,
        kind == TM_CLAUSE_FIGURE ? tm_rules_words(TM_WORDS_FIGURES) : NULL,
        kind == TM_CLAUSE_FIGURE ? tm_color_names : NULL,
        kind == TM_CLAUSE_FIGURE ? TM_NAMES("supply", "none", "nobody") : NULL,
        kind == TM_CLAUSE_ACTION ? tm_rules_words(TM_WORDS_VERBS) : NULL,
        kind == TM_CLAUSE_ACTION ? scenario_words : NULL,
        tm_clause_kind_is_component(kind) ? tm_rules_words(TM_WORDS_PLAYER_SETTINGS) : NULL,
        tm_clause_kind_is_component(kind) && (kind != TM_CLAUSE_TOKEN || clause->what != TM_UNSET)
            ? tm_rules_words(TM_WORDS_COMPONENTS)
            : NULL,
        tm_clause_kind_is_component(kind) ? tm_expect_field_names : NULL,
        tm_clause_kind_is_component(kind)
            ? TM_NAMES("color", "name", "computer", "score", "lost", "player", "followers", "at", "figures",
                       "turn", "action", "choices")
            : NULL,
        tm_clause_kind_is_component(kind) && clause->what != TM_UNSET ? TM_NAMES("tile", "figure") : NULL,
        tm_name_kind_takes(TM_NAME_PLACE, kind) && tm_place_by_name(id) ? TM_NAMES(id) : NULL,
    };
    for (gsize i = 0; i < G_N_ELEMENTS(taken); i++)
        if (taken[i] && !check_free(element, id, taken[i]))
            return FALSE;
    return TRUE;
}

gboolean tm_rule_check_component(const TmDeclarations *declared, const TmXmlElement *element,
                                 TmClause *clause)
{
    if (!clause->id)
        return TRUE;
    if (!check_id(element, clause) ||
        (clause->kind <= TM_CLAUSE_CARD && !check_unique(declared, element, clause)))
        return FALSE;
    if (clause->kind == TM_CLAUSE_SYMBOL && g_strv_contains(tm_rules_words(TM_WORDS_SYMBOLS), clause->id))
        tm_xml_warning(element, "id", _("The built-in rules know the symbol “%s” too, and will act on it."),
                       clause->id);
    if (clause->kind == TM_CLAUSE_OPTION)
        (clause->choices ? check_keywords : check_range)(element, clause);
    if (clause->kind == TM_CLAUSE_DIE)
        check_faces(element, clause);
    if (clause->kind == TM_CLAUSE_TERRAIN)
        clause->terrain = read_terrain(declared, element, clause);
    return clause->kind != TM_CLAUSE_TERRAIN || clause->terrain;
}
