#include "targets.h"

#include "exercise.h"
#include "listing.h"

#include "formats/bga/read.h"
#include "formats/jcz-tiles/read.h"
#include "formats/open.h"
#include "formats/scenario/line.h"
#include "formats/scenario/vocabulary.h"
#include "formats/scenario/write.h"
#include "formats/tileset/builtin.h"
#include "formats/tileset/complete.h"
#include "formats/tileset/read.h"
#include "language/trial.h"
#include "publish/print/companions.h"
#include "publish/print/pack.h"
#include "support/paths.h"
#include "support/random-rules.h"
#include "words/formula-words.h"

#include <glib/gstdio.h>

/* A place for the cursor, which is never inside a character. */
static gsize random_offset(const char *text, TmRandom *random)
{
    return (gsize)(g_utf8_offset_to_pointer(text, tm_random_below(random, g_utf8_strlen(text, -1) + 1)) -
                   text);
}

static void offer(TmCompletion *completion)
{
    if (!completion)
        return;
    tm_exercise_words(g_strjoinv(" ", completion->words));
    tm_completion_free(completion);
}

static char *decode(GBytes *input)
{
    g_autoptr(GError) error = NULL;
    char *text = tm_text_decode(input, &error);
    tm_exercise_words(g_strdup(text ? text : error->message));
    if (text)
        tm_file_kind(text);
    return text;
}

/* Tile sets */

static void read_set_text(const char *text, const char *file, TmRandom *random)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmXmlDocument) document = tm_tile_set_parse(text, file, problems);
    g_autoptr(TmTileSet) set = document ? tm_tile_set_read_document(document) : NULL;
    offer(tm_tile_set_complete(text, random_offset(text, random), set));
    tm_exercise_problems(problems, text);
    if (!tm_problems_has_errors(problems))
        tm_exercise_set(set, random);
    else if (set)
        tm_exercise_draft_set(set, random);
}

static void read_set(GBytes *input, const char *scratch, TmRandom *random)
{
    g_autofree char *text = decode(input);
    if (text)
        read_set_text(text, NULL, random);
}

static void read_jcz_tiles(GBytes *input, const char *scratch, TmRandom *random)
{
    g_autofree char *text = decode(input);
    if (!text)
        return;
    g_auto(GStrv) ids = tm_jcz_tiles_list_sets(text);
    const char *id = ids[tm_random_below(random, g_strv_length(ids) + 1)];
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmTileSet) set = tm_jcz_tiles_read(text, NULL, id, problems);
    tm_exercise_problems(problems, text);
    g_assert_true(set || tm_problems_has_errors(problems));
    if (set)
        tm_exercise_set(set, random);
}

/* Each line stands for a random rule. A whole set is taken as it is, so that a fault can be kept. */
static void read_rules(GBytes *input, const char *scratch, TmRandom *random)
{
    g_autofree char *lines = decode(input);
    g_autoptr(TmTileSet) whole = lines && g_str_has_prefix(lines, "<tileset id='random'>")
                                     ? tm_tile_set_read_text(lines, NULL, NULL)
                                     : NULL;
    g_autofree char *text = whole ? g_strdup(lines) : lines ? tm_test_set_from_lines(lines) : NULL;
    if (text)
        tm_test_try_rules(text, random);
}

/* Formulas */

static int measure(const TmFormulaPart *part, gconstpointer seed)
{
    static const int values[] = {0, 1, -1, 7, TM_MAX_FORMULA_VALUE, -TM_MAX_FORMULA_VALUE};
    return values[tm_hash_mix(*(const guint64 *)seed, part->quantity) % G_N_ELEMENTS(values)];
}

/* Each place where a set takes a formula. */
static const char *const formula_rules[] = {
    "<value id='v' on='road' add='FORMULA'/>",
    "<value id='v' on='city' if='FORMULA' each='FORMULA'/>",
    "<value id='v' on='city' times='FORMULA'/><value id='w' on='city' bonus='FORMULA'/>",
    "<terrain id='river' completed='FORMULA' final='FORMULA'/>",
    "<trigger id='t' when='placed' if='FORMULA'><points amount='FORMULA'/></trigger>",
    "<trigger id='t' when='completed' on='city'><give token='wine' amount='FORMULA'/></trigger>",
    "<trigger id='t' when='end'><points amount='FORMULA'/></trigger>",
};

static void play_formula(const char *formula, TmRandom *random)
{
    g_autofree char *escaped = g_markup_escape_text(formula, -1);
    g_autoptr(GString) text = g_string_new(
        "<tileset format='1' id='f' name='F'><symbol id='well'/><token id='wine'/>"
        "<option id='prize' value='10'/>RULE<tile id='A' count='20'><city sides='N' symbols='well'/>"
        "<road sides='S' symbols='well'/></tile><tile id='B' count='9'><river sides='N'/></tile></tileset>");
    g_string_replace(text, "RULE", formula_rules[tm_random_below(random, G_N_ELEMENTS(formula_rules))], 1);
    g_string_replace(text, "FORMULA", escaped, 0);
    read_set_text(text->str, NULL, random);
}

static void read_formula(GBytes *input, const char *scratch, TmRandom *random)
{
    g_autofree char *text = decode(input);
    char *message = NULL;
    g_autoptr(TmFormula) formula = text ? tm_formula_parse(text, &message) : NULL;
    g_assert_true(!text || !formula != !message);
    tm_exercise_words(message);
    if (!formula)
        return;
    guint64 seed = tm_random_next(random);
    g_assert_cmpint(ABS(tm_formula_evaluate(formula->root, measure, &seed)), <=, TM_MAX_FORMULA_VALUE);
    tm_exercise_words(tm_formula_describe_amount(NULL, formula));
    tm_exercise_words(tm_formula_describe_number(NULL, formula));
    tm_exercise_words(tm_formula_describe_condition(NULL, formula));
    play_formula(text, random);
}

/* Scenarios */

/* A mutated path may lead anywhere, so only the scratch folder is read. Elsewhere, "wells.xml" stands for the
 * built-in set. */
static TmTileSet *load_set(const char *path, TmProblems *problems, gpointer scratch)
{
    if (g_str_has_prefix(path, scratch) && G_IS_DIR_SEPARATOR(path[strlen(scratch)]))
        return tm_tile_set_read_file(path, problems);
    g_autofree char *id = g_path_get_basename(path);
    TmTileSet *set = tm_builtin_tile_set(g_strdelimit(id, ".", '\0'));
    if (!set)
        tm_problems_add(problems, TM_SEVERITY_ERROR, path, 0, "There is no such set.");
    return set ? tm_tile_set_ref(set) : NULL;
}

/* What we write, we can read. */
static void write_scenario(const TmScenario *scenario, const TmSetLoader *loader)
{
    g_autofree char *text = tm_scenario_write(scenario);
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmScenario) again = tm_scenario_read_text(text, scenario->file, loader, problems);
    if (!again || again->flawed)
        g_error("A written scenario cannot be read:\n%s\n%s", text, tm_problems_format(problems));
}

static void read_scenario_text(const char *text, const char *file, const char *scratch, TmRandom *random)
{
    TmSetLoader loader = {load_set, (gpointer)scratch};
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmScenario) scenario = tm_open_scenario_text(text, file, &loader, problems);
    offer(tm_scenario_complete(text, random_offset(text, random), scenario));
    /* With a file, some problems may be those of its sets. */
    tm_exercise_problems(problems, file ? NULL : text);
    g_assert_true(scenario || tm_problems_has_errors(problems));
    if (scenario)
        tm_exercise_scenario(scenario, random);
    if (!tm_problems_has_errors(problems))
        write_scenario(scenario, &loader);
}

static void read_scenario(GBytes *input, const char *scratch, TmRandom *random)
{
    g_autofree char *text = decode(input);
    if (text)
        read_scenario_text(text, NULL, scratch, random);
}

static void read_jcz(GBytes *input, const char *scratch, TmRandom *random)
{
    g_autofree char *text = decode(input);
    if (!text)
        return;
    g_autoptr(GArray) assertions = tm_assertions_new();
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmScenario) scenario = tm_jcz_read_text(text, NULL, assertions, problems);
    tm_exercise_problems(problems, text);
    g_assert_true(scenario || tm_problems_has_errors(problems));
    if (!scenario)
        return;
    for (guint i = 0; i < assertions->len; i++)
        tm_exercise_words(g_strdup(g_array_index(assertions, TmAssertion, i).message));
    tm_exercise_scenario(scenario, random);
    write_scenario(scenario, NULL);
}

static void read_bga(GBytes *input, const char *scratch, TmRandom *random)
{
    g_autofree char *text = decode(input);
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmScenario) scenario = text ? tm_bga_read_text(text, NULL, problems) : NULL;
    g_assert_true(!text || scenario || tm_problems_has_errors(problems));
    if (text)
        tm_exercise_problems(problems, text);
    if (!scenario)
        return;
    tm_exercise_scenario(scenario, random);
    write_scenario(scenario, NULL);
}

/* Packs */

static void read_unpacked(const char *set_path, const char *scratch, TmRandom *random)
{
    g_autofree char *text = tm_file_read_text(set_path, NULL);
    read_set_text(text, set_path, random);
    g_auto(GStrv) companions = tm_find_companions(set_path);
    for (GStrv path = companions; *path; path++) {
        g_autofree char *scenario = tm_file_read_text(*path, NULL);
        if (scenario) /* One in a wrong encoding is a companion too */
            read_scenario_text(scenario, *path, scratch, random);
    }

    /* What we pack, we can unpack. */
    g_autofree char *pack = g_build_filename(scratch, "again" TM_PACK_SUFFIX, NULL);
    g_autofree char *folder = g_build_filename(scratch, "again", NULL);
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) names = tm_pack_save(&(TmPackSource){.text = text, .file = set_path}, pack, problems);
    tm_exercise_problems(problems, NULL);
    if (names)
        g_free(tm_pack_unpack(pack, folder, &error));
    g_assert_no_error(error);
    tm_test_remove_tree(pack);
    tm_test_remove_tree(folder);
}

static void read_pack(GBytes *input, const char *scratch, TmRandom *random)
{
    g_autoptr(GBytes) zip = tm_is_listing(input) ? tm_listing_zip(input) : g_bytes_ref(input);
    g_autofree char *pack = g_build_filename(scratch, "input" TM_PACK_SUFFIX, NULL);
    g_autofree char *folder = g_build_filename(scratch, "input", NULL);
    gsize size = 0;
    const char *data = g_bytes_get_data(zip, &size);
    g_assert_true(tm_file_save(pack, size > 0 ? data : "", size, NULL));

    g_autoptr(GError) error = NULL;
    g_autofree char *set_path = tm_pack_unpack(pack, folder, &error);
    if (set_path) {
        read_unpacked(set_path, scratch, random);
        tm_test_remove_tree(folder);
    } else {
        tm_exercise_words(g_strdup(error->message));
    }
    g_remove(pack);
    g_autoptr(GDir) left = g_dir_open(scratch, 0, NULL);
    g_assert_cmpstr(g_dir_read_name(left), ==, NULL);
}

static void read_line(GBytes *input, const char *scratch, TmRandom *random)
{
    g_autofree char *text = decode(input);
    g_autoptr(TmProblems) problems = tm_problems_new();
    if (!text || !tm_text_has_position_line(text))
        return;
    g_autofree char *xml = tm_position_line_to_xml(text, NULL, problems);
    g_assert_cmpint(xml == NULL, ==, tm_problems_has_errors(problems));
    if (xml)
        read_scenario_text(xml, NULL, scratch, random);
}

/* The table */

static TmCompletion *complete_set(const char *text, gsize offset)
{
    return tm_tile_set_complete(text, offset, NULL);
}

static TmCompletion *complete_scenario(const char *text, gsize offset)
{
    return tm_scenario_complete(text, offset, NULL);
}

const TmFuzzTarget tm_fuzz_targets[] = {
    {"tileset", read_set, {tm_split_xml, complete_set}},
    {"scenario", read_scenario, {tm_split_xml, complete_scenario}},
    {"rules", read_rules, {tm_split_formula, NULL}},
    {"formula", read_formula, {tm_split_formula, NULL}},
    {"jcz", read_jcz, {tm_split_json, NULL}},
    {"bga", read_bga, {tm_split_json, NULL}},
    {"jcz-tiles", read_jcz_tiles, {tm_split_xml, NULL}},
    {"line", read_line, {tm_split_formula, NULL}},
    {"pack", read_pack, {tm_split_listing, NULL}},
    {0},
};

void tm_fuzz_run(const TmFuzzTarget *target, GBytes *input, const char *scratch)
{
    TmRandom random = tm_random_new(g_bytes_hash(input), 0);
    target->read(input, scratch, &random);
}
