#include "formats/file.h"
#include "formats/scenario/read-private.h"

typedef struct {
    const char *name;
    gboolean (*read)(TmScenarioReader *reader, const TmXmlElement *element);
    gboolean single;
} Section;

static gboolean read_play(TmScenarioReader *reader, const TmXmlElement *element)
{
    tm_read_play(reader, element);
    return TRUE;
}

/* Each needs only those before it, so a file may have them in any order. */
static const Section sections[] = {
    {"use", tm_read_use, FALSE},       {"option", tm_read_option, FALSE},
    {"player", tm_read_player, FALSE}, {"position", tm_read_position, TRUE},
    {"pile", tm_read_pile, TRUE},      {"puzzle", tm_read_puzzle, TRUE},
    {"play", read_play, TRUE},
};

static const TmXmlLimit limits[] = {
    {"tile", TM_MAX_BOARD_TILES, N_("A position can have at most {max} tiles.")},
    {"figure", TM_MAX_BOARD_TILES, N_("A position can have at most {max} figures.")},
    {"turn", TM_MAX_TURNS, N_("A scenario can have at most {max} turns.")},
    {"use", TM_MAX_USES, N_("A scenario can use at most {max} tile sets.")},
    {NULL, 0, NULL},
};

static guint count_children(const TmXmlElement *parent, const char *name)
{
    guint count = 0;
    for (const TmXmlElement *child = parent ? parent->first_child : NULL; child; child = child->next)
        count += tm_xml_is(child, name);
    return count;
}

/* `tiles` lie on the board where the line starts. Whatever is tried needs a copy of the board, and adds its
 * tiles to `tried`. */
static gboolean check_board(const TmXmlElement *line, guint tiles, guint64 *tried)
{
    guint before_turn = tiles;
    TM_XML_FOREACH_CHILD (child, line) {
        guint tries =
            tm_xml_is(child, "variation") || tm_xml_is(child, "refused") || tm_xml_is(child, "quiz");
        if (tm_xml_is(child, "variation") && !check_board(child, before_turn, tried))
            return FALSE;
        if (tm_xml_is(child, "turn")) {
            before_turn = tiles;
            tiles += tm_xml_child(child, "place", 0) || tm_xml_child(child, "place-with-bridge", 0);
            tries = count_children(child, "refused") + count_children(child, "quiz");
        }
        *tried += (guint64)tries * tiles;
        if (tiles > TM_MAX_BOARD_TILES)
            tm_xml_error(child, NULL, _("A board can have at most %d tiles."), TM_MAX_BOARD_TILES);
        else if (*tried > TM_MAX_TRIED_TILES)
            tm_xml_error(child, NULL,
                         _("There are too many variations, refused moves and questions for so large a board. "
                           "Their number, times that of its tiles, can be at most %d."),
                         TM_MAX_TRIED_TILES);
        else
            continue;
        return FALSE;
    }
    return TRUE;
}

TmXmlDocument *tm_scenario_parse(const char *text, const char *file, TmProblems *problems)
{
    g_autoptr(TmXmlDocument) document = tm_xml_parse(text, file, limits, problems);
    if (!document || !tm_xml_check_root(document, "scenario", TM_SCENARIO_FORMAT))
        return NULL;
    const TmXmlElement *play = tm_xml_child(document->root, "play", 0);
    guint tiles = count_children(tm_xml_child(document->root, "position", 0), "tile");
    return !play || check_board(play, tiles, &(guint64){0}) ? g_steal_pointer(&document) : NULL;
}

static void read_section(TmScenarioReader *reader, const TmXmlElement *root, const Section *section)
{
    const TmXmlElement *first = NULL;
    TM_XML_FOREACH_CHILD (child, root) {
        if (!tm_xml_is(child, section->name))
            continue;
        if (first && section->single)
            tm_xml_error(child, NULL, _("A scenario has only one <%s>, and there is one on line %d."),
                         section->name, first->line);
        reader->scenario->flawed |= (first && section->single) || !section->read(reader, child);
        first = first ? first : child;
    }
}

static void read_remarks(TmScenario *scenario, const TmXmlElement *root)
{
    TM_XML_FOREACH_CHILD (child, root) {
        if (tm_xml_is(child, "note") || tm_xml_is(child, "mark")) {
            tm_read_remark(child, scenario->remarks);
        } else if (!g_strv_contains(tm_scenario_grammar->children, child->name)) {
            scenario->flawed = TRUE;
        }
    }
}

static void check_essentials(TmScenarioReader *reader, const TmXmlElement *root)
{
    reader->lacks_set = !tm_xml_child(root, "use", 0);
    if (reader->lacks_set)
        tm_xml_error(root, NULL,
                     _("The scenario uses no tile set. Add one, such as <use tileset=\"base\"/>."));
    gboolean lacks_player = !tm_xml_child(root, "player", 0);
    if (lacks_player)
        tm_xml_error(root, NULL, _("The scenario has no players. Add one, such as <player color=\"red\"/>."));
    reader->scenario->flawed |= reader->lacks_set || lacks_player;
}

TmScenario *tm_scenario_read_document(const TmXmlDocument *document, const TmSetLoader *loader)
{
    const TmXmlElement *root = document->root;
    TmScenario *scenario = tm_scenario_new();
    g_autoptr(GHashTable) verbs = g_hash_table_new(g_str_hash, g_str_equal);
    TmScenarioReader reader = {.scenario = scenario, .loader = loader, .verbs = verbs};
    scenario->file = g_strdup(document->file);
    scenario->title = g_strdup(tm_xml_get(root, "title"));
    tm_check_scenario_element(root);
    check_essentials(&reader, root);
    read_remarks(scenario, root);
    for (guint i = 0; i < G_N_ELEMENTS(sections); i++) {
        read_section(&reader, root, &sections[i]);
        if (sections[i].read == tm_read_use)
            reader.figures = tm_scenario_words(scenario, TM_WORDS_FIGURES);
    }
    /* Even a flawed scenario has a game to show, and a game has a player. */
    if (scenario->seats->len == 0)
        tm_scenario_add_seat(scenario, TM_COLOR_RED, NULL);
    g_free(reader.figures);
    g_clear_pointer(&reader.tile_names, g_ptr_array_unref);
    if (document->problems)
        tm_problems_sort(document->problems);
    return scenario;
}

TmScenario *tm_scenario_read_text(const char *text, const char *file, const TmSetLoader *loader,
                                  TmProblems *problems)
{
    g_autoptr(TmXmlDocument) document = tm_scenario_parse(text, file, problems);
    return document ? tm_scenario_read_document(document, loader) : NULL;
}
