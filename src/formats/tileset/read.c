#include "formats/tileset/read.h"

#include "expansions/registry.h"
#include "formats/file.h"
#include "formats/tileset/builtin.h"
#include "formats/tileset/look.h"
#include "formats/tileset/read-parts.h"
#include "formats/tileset/read-rules.h"
#include "formats/tileset/read-tile.h"
#include "formats/tileset/rule-names.h"
#include "formats/tileset/symbol-reach.h"
#include "formats/tileset/vocabulary.h"
#include "formats/xml/read.h"

#include <glib/gi18n-lib.h>

/* Room for the most types with the most segments. */
#define MAX_ELEMENTS 400000

static const TmXmlLimit limits[] = {
    {"tile", TM_MAX_TILE_TYPES, N_("A tile set can have at most {max} types of tile.")},
    {"*", MAX_ELEMENTS, N_("A file can have at most {max} elements.")},
    {NULL, 0, NULL},
};

typedef struct {
    TmTileSet *set;
    TmProblems *problems;
    GPtrArray *elements; /* One for each of the set's tiles */
    GHashTable *sound;   /* The tiles without errors, which alone are worth comparing */
} Reader;

static void add_rule(GPtrArray *rules, int index)
{
    const char *name = index < 0 ? NULL : tm_rules_words(TM_WORDS_RULES)[index];
    if (name && !g_ptr_array_find(rules, name, NULL))
        g_ptr_array_add(rules, (gpointer)name);
}

/* Those that it names, and those that it requires. */
static GStrv read_rules(const TmXmlElement *root, const TmDeclarations *declared)
{
    const char *const *known = tm_rules_words(TM_WORDS_RULES);
    g_auto(GStrv) words = tm_xml_get_words(root, "rules");
    g_autoptr(GPtrArray) rules = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    for (GStrv word = words; *word; word++)
        if (tm_keyword_index(*word, known) >= 0 || !tm_builtin_family_home(*word))
            add_rule(rules, tm_xml_match_word(root, "rules", *word, known));
    TM_FOREACH_CLAUSE (clause, declared->clauses)
        for (GStrv word = clause->on; clause->kind == TM_CLAUSE_REQUIRE && word && *word; word++)
            add_rule(rules, tm_keyword_index(*word, known));
    return g_strdupv((GStrv)rules->pdata);
}

static const char *get_or(const TmXmlElement *element, const char *name, const char *fallback)
{
    const char *value = tm_xml_get(element, name);
    return value && *value ? value : fallback;
}

static const char *read_prose(const TmXmlElement *root, const char *name)
{
    g_autofree char *prose = tm_xml_join_lines(get_or(root, name, ""));
    return *prose ? g_intern_string(prose) : NULL;
}

static TmTileSet *read_heading(const TmXmlElement *root)
{
    tm_xml_check_element(root, tm_tile_grammar);
    const char *id = tm_xml_require(root, "id") ? tm_tile_set_get_id(root) : NULL;
    id = id ? id : "";
    TmTileSet *set = tm_tile_set_new(id, get_or(root, "name", id));
    int group = TM_SET_FAN;
    tm_xml_get_keyword(root, "group", tm_set_group_names, &group);
    set->group = (TmSetGroup)group;
    set->author = g_strdup(get_or(root, "author", NULL));
    set->folder = tm_document_folder(root->document);
    set->version = g_intern_string(get_or(root, "version", NULL));
    set->description = read_prose(root, "description");
    set->credits = read_prose(root, "credits");
    g_autofree char *mark = get_or(root, "mark", NULL) ? g_ascii_strdown(tm_xml_get(root, "mark"), -1) : NULL;
    set->mark = g_intern_string(mark);
    tm_read_declarations(root, set->declared);
    g_strfreev(set->rules);
    set->rules = read_rules(root, set->declared);
    if (mark && !g_strv_contains(tm_icon_names, mark) &&
        !tm_rule_name_is_known(set->declared, TM_NAME_SYMBOL, mark))
        tm_xml_match_word(root, "mark", mark, tm_icon_names);
    return set;
}

static void read_tile(Reader *reader, const TmXmlElement *element)
{
    guint first_problem = tm_problems_length(reader->problems);
    guint errors = tm_problems_count(reader->problems, TM_SEVERITY_ERROR);
    TmTile *tile = tm_tile_read(element, reader->set->declared).tile;
    for (guint i = first_problem; i < tm_problems_length(reader->problems); i++)
        tm_problem_set_tile(tm_problems_get(reader->problems, i), tile->id);
    if (errors == tm_problems_count(reader->problems, TM_SEVERITY_ERROR) && *tile->id)
        g_hash_table_add(reader->sound, tile);
    tm_tile_set_add(reader->set, tile);
    g_ptr_array_add(reader->elements, (gpointer)element);
}

static void check_id(const Reader *reader, const TmTile *tile, const TmXmlElement *element)
{
    const TmTile *first = tm_tile_set_find(reader->set, tile->id);
    TmProblem *problem = NULL;
    if (!get_or(element, "id", NULL))
        problem = tm_xml_error(element, "id", _("This tile needs an id, as in id=\"A\"."));
    else if (*tile->id && first != tile)
        problem =
            tm_xml_error(element, "id", _("The id “%s” is already used on line %d."), tile->id, first->line);
    if (!problem)
        return;
    g_autofree char *unused = tm_tile_set_unused_id(reader->set, tile->id);
    tm_problem_set_tile(problem, tile->id);
    tm_xml_offer_value(problem, element, "id", unused);
}

static void read_start(const Reader *reader, const TmXmlElement *root)
{
    const char *id = get_or(root, "start", NULL);
    const TmTile *tile = id ? tm_tile_set_find(reader->set, id) : NULL;
    if (tile && tile->count == 0) {
        tm_problem_set_tile(
            tm_xml_error(root, "start",
                         _("The start tile is one of the copies of “%s”, so its count cannot be 0."), id),
            tile->id);
    } else if (id && !tile) {
        g_autofree const char **ids = tm_tile_set_tile_ids(reader->set);
        TmProblem *problem = tm_xml_error(root, "start", _("The start tile “%s” is not in this set."), id);
        tm_xml_offer_value(problem, root, "start", NULL);
        tm_xml_suggest(problem, root, "start", id, ids);
    } else {
        reader->set->start = tile;
    }
    int lies = TM_START_USUAL;
    if (get_or(root, "start-lies", NULL))
        tm_xml_get_keyword(root, "start-lies", TM_NAMES(TM_START_LIES_NAMES), &lies);
    reader->set->start_lies = (TmStartLies)lies;
}

static void check_total(const TmTileSet *set, const TmXmlElement *root)
{
    if (tm_tile_set_count_tiles(set) > TM_MAX_SET_TILES)
        tm_xml_error(root, NULL, _("The counts of a set can add up to at most %d tiles."), TM_MAX_SET_TILES);
}

/* The rotation that makes `a` the same as `b`, or TM_N_ROTATIONS. */
static TmRotation find_rotation(const TmTile *a, const TmTile *b)
{
    TmRotation rotation = 0;
    while (rotation < TM_N_ROTATIONS && !tm_tile_equal_rotated(a, rotation, b))
        rotation++;
    return rotation;
}

static gboolean equal_in_some_rotation(gconstpointer a, gconstpointer b)
{
    return find_rotation(a, b) < TM_N_ROTATIONS;
}

static void check_twin(GHashTable *seen, const TmTile *tile, const TmXmlElement *element)
{
    const TmTile *twin = g_hash_table_lookup(seen, tile);
    if (!twin) {
        g_hash_table_add(seen, (gpointer)tile);
        return;
    }
    /* Two tiles that another program tells apart are both meant. */
    if (tile->aka[0] && twin->aka[0] && !g_str_equal(tile->aka[0], twin->aka[0]))
        return;
    /* So are two that the designer has painted differently. */
    if (!tm_tile_looks_alike(tile, twin))
        return;
    int degrees = 90 * find_rotation(twin, tile);
    TmProblem *problem =
        degrees ? tm_xml_warning(element, NULL, _("Tile “%s” is the same as “%s” on line %d, turned by %d°."),
                                 tile->id, twin->id, twin->line, degrees)
                : tm_xml_warning(element, NULL, _("Tile “%s” is the same as “%s” on line %d."), tile->id,
                                 twin->id, twin->line);
    tm_problem_set_tile(problem, tile->id);
}

/* A set is judged beside the base game, for which one tile with all of its kinds of edge can stand. */
static GPtrArray *find_misfits(const TmTileSet *set)
{
    g_autoptr(TmTileSet) base = tm_tile_set_new("base", "");
    TmTile *tile = tm_tile_new();
    tile->id = g_strdup("D");
    tile->edges[TM_SIDE_N] = &tm_terrain_city;
    tile->edges[TM_SIDE_E] = &tm_terrain_road;
    tm_tile_set_add(base, tile);
    return tm_tile_set_find_misfits(set, (const TmTileSet *const[]){base}, 1);
}

static void compare_tiles(const Reader *reader)
{
    g_autoptr(GHashTable) seen = g_hash_table_new((GHashFunc)tm_tile_hash, equal_in_some_rotation);
    g_autoptr(GPtrArray) misfits = find_misfits(reader->set);
    guint next_misfit = 0;
    for (guint i = 0; i < reader->set->tiles->len; i++) {
        const TmTile *tile = reader->set->tiles->pdata[i];
        const TmXmlElement *element = reader->elements->pdata[i];
        gboolean misfit = next_misfit < misfits->len && misfits->pdata[next_misfit] == tile;
        next_misfit += misfit;
        check_id(reader, tile, element);
        if (!g_hash_table_contains(reader->sound, tile) || tile->first_part || tile->next_part ||
            tile->replaces)
            continue;
        check_twin(seen, tile, element);
        if (misfit)
            tm_problem_set_tile(
                tm_xml_warning(element, NULL,
                               _("No other tile, here or in the base game, has an edge that fits “%s”, "
                                 "so it can never be played."),
                               tile->id),
                tile->id);
    }
}

TmXmlDocument *tm_tile_set_parse(const char *text, const char *file, TmProblems *problems)
{
    g_autoptr(TmXmlDocument) document = tm_xml_parse(text, file, limits, problems);
    return document && tm_xml_check_root(document, "tileset", TM_TILE_SET_FORMAT) ? g_steal_pointer(&document)
                                                                                  : NULL;
}

TmTileSet *tm_tile_set_read_document(const TmXmlDocument *document)
{
    g_autoptr(GPtrArray) elements = g_ptr_array_new();
    g_autoptr(GHashTable) sound = g_hash_table_new(NULL, NULL);
    Reader reader = {read_heading(document->root), document->problems, elements, sound};
    TM_XML_FOREACH_CHILD (child, document->root)
        if (tm_xml_is(child, "tile"))
            read_tile(&reader, child);
    tm_tile_set_read_parts(reader.set, elements);
    read_start(&reader, document->root);
    check_total(reader.set, document->root);
    compare_tiles(&reader);
    tm_check_symbol_reach(reader.set, document);
    tm_problems_sort(document->problems);
    return reader.set;
}

TmTileSet *tm_tile_set_read_text(const char *text, const char *file, TmProblems *problems)
{
    g_autoptr(TmProblems) own = tm_problems_new();
    g_autoptr(TmXmlDocument) document = tm_tile_set_parse(text, file, own);
    g_autoptr(TmTileSet) set = document ? tm_tile_set_read_document(document) : NULL;
    gboolean failed = tm_problems_has_errors(own);
    tm_problems_take(problems, own);
    return failed ? NULL : g_steal_pointer(&set);
}

TmTileSet *tm_tile_set_read_file(const char *path, TmProblems *problems)
{
    g_autofree char *text = tm_file_load_text(path, problems);
    return text ? tm_tile_set_read_text(text, path, problems) : NULL;
}

TmTileSet *tm_tile_set_open(const char *id_or_path, TmProblems *problems)
{
    TmTileSet *builtin = tm_builtin_tile_set(id_or_path);
    if (builtin)
        return tm_tile_set_ref(builtin);
    if (g_file_test(id_or_path, G_FILE_TEST_EXISTS) || strpbrk(id_or_path, "./\\"))
        return tm_tile_set_read_file(id_or_path, problems);
    tm_problem_suggest(tm_problems_add(problems, TM_SEVERITY_ERROR, id_or_path, 0,
                                       _("There is no such file, and no built-in tile set of this name.")),
                       id_or_path, tm_builtin_tile_set_ids());
    return NULL;
}
