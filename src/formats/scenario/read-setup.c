/* <use>, <option> and <player>. */
#include "formats/file.h"
#include "formats/reach.h"
#include "formats/scenario/read-private.h"
#include "formats/tileset/builtin.h"
#include "formats/tileset/read.h"

static TmTileSet *open_builtin(const TmXmlElement *element, const char *id)
{
    TmTileSet *set = tm_builtin_tile_set(id);
    if (set)
        return tm_tile_set_ref(set);
    TmProblem *problem =
        tm_xml_error(element, "tileset", _("There is no built-in tile set called “%s”."), id);
    tm_xml_suggest(problem, element, "tileset", id, tm_builtin_tile_set_ids());
    return NULL;
}

/* A large set is not read a hundred times over, only to be refused. */
static gboolean check_file_is_new(const TmScenario *scenario, const TmXmlElement *element, const char *path)
{
    g_autofree char *real = tm_file_real_path(path);
    for (guint i = 0; i < scenario->uses->len; i++) {
        const TmUse *use = &g_array_index(scenario->uses, TmUse, i);
        g_autofree char *other = use->file && tm_reach_check_local(use->file, NULL)
                                     ? tm_reach_path(use->file, scenario->file)
                                     : NULL;
        g_autofree char *other_real = other ? tm_file_real_path(other) : NULL;
        if (g_strcmp0(real, other_real) == 0) {
            tm_xml_error(element, "file", _("This file is already in use, on line %d."), use->line);
            return FALSE;
        }
    }
    return TRUE;
}

static TmTileSet *open_file(const TmScenarioReader *reader, const TmXmlElement *element, const char *file)
{
    g_autoptr(GError) error = NULL;
    if (!tm_reach_check_local(file, &error)) {
        tm_xml_error(element, "file", _("The tile set “%s” cannot be used. %s"), file, error->message);
        return NULL;
    }
    g_autofree char *path = tm_reach_path(file, element->document->file);
    if (!check_file_is_new(reader->scenario, element, path))
        return NULL;
    g_autoptr(TmProblems) problems = tm_problems_new();
    const TmSetLoader *loader = reader->loader;
    TmTileSet *set =
        loader ? loader->load(path, problems, loader->data) : tm_tile_set_read_file(path, problems);
    if (!set && tm_problems_length(problems) == 1 && tm_problems_get(problems, 0)->line == 0) {
        tm_xml_error(element, "file", _("The tile set “%s” cannot be used. %s"), file,
                     tm_problems_get(problems, 0)->message);
    } else if (!set) {
        tm_xml_error(element, "file", _("The tile set “%s” has mistakes, and cannot be used."), file);
        if (element->document->problems)
            tm_problems_take(element->document->problems, problems);
    }
    return set;
}

static gboolean check_set_is_new(const TmScenario *scenario, const TmXmlElement *element,
                                 const TmTileSet *set)
{
    for (guint i = 0; i < scenario->uses->len; i++) {
        const TmUse *use = &g_array_index(scenario->uses, TmUse, i);
        if (use->set && g_ascii_strcasecmp(use->set->id, set->id) == 0) {
            tm_xml_error(element, NULL, _("A tile set with the id “%s” is already in use, on line %d."),
                         set->id, use->line);
            return FALSE;
        }
    }
    return TRUE;
}

static gboolean keeps_rule(const TmUse *use, const TmClause *clause)
{
    return !use->rules || !tm_clause_is_rule(clause) ||
           g_strv_contains((const char *const *)use->rules, clause->id);
}

static gboolean check_sets_agree(const TmScenario *scenario, const TmXmlElement *element, const TmUse *use)
{
    for (const TmUse *other = (const TmUse *)scenario->uses->data; other < use; other++) {
        TM_FOREACH_CLAUSE (clause, use->set->declared->clauses) {
            if (!other->set || !keeps_rule(use, clause) || !keeps_rule(other, clause) ||
                !tm_declarations_conflict(use->set->declared, other->set->declared, clause))
                continue;
            tm_xml_error(
                element, NULL,
                _("The sets “%1$s” and “%2$s” both declare “%3$s”, but differently. Give one of them "
                  "another id, or leave one out."),
                other->set->id, use->set->id, clause->id);
            return FALSE;
        }
    }
    return TRUE;
}

static gboolean read_rules(const TmXmlElement *element, TmUse *use)
{
    if (!tm_xml_get(element, "rules"))
        return TRUE;
    gboolean right = TRUE;
    use->rules = tm_xml_get_words(element, "rules");
    g_auto(GStrv) names = use->set ? tm_tile_set_rule_names(use->set) : NULL;
    const char *const *known = (const char *const *)names;
    for (char **word = use->rules; known && *word; word++) {
        int index = tm_keyword_index(*word, known);
        if (index >= 0) {
            g_free(*word);
            *word = g_strdup(known[index]);
            continue;
        }
        TmProblem *problem =
            tm_xml_error(element, "rules", _("The set “%s” has no rule called “%s”."), use->set->id, *word);
        tm_xml_suggest(problem, element, "rules", *word, known);
        right = FALSE;
    }
    return right;
}

gboolean tm_read_use(TmScenarioReader *reader, const TmXmlElement *element)
{
    tm_check_scenario_element(element);
    const char *id = tm_xml_get(element, "tileset");
    const char *file = tm_xml_get(element, "file");
    g_autoptr(TmTileSet) set = NULL;
    if (!id == !file)
        tm_xml_error(element, NULL, _("<use> needs either “tileset”, for a built-in set, or “file”."));
    else
        set = id ? open_builtin(element, id) : open_file(reader, element, file);
    reader->lacks_set |= !set;
    if (set && !check_set_is_new(reader->scenario, element, set))
        g_clear_pointer(&set, tm_tile_set_unref);

    TmUse *use = tm_scenario_add_use(reader->scenario, set, file);
    use->line = element->line;
    use->offset = element->range.start;
    if (!set)
        use->id = g_strdup(id);
    gboolean right = !tm_xml_get(element, "first") ||
                     tm_xml_get_keyword(element, "first", TM_NAMES("no", "yes"), &use->first);
    return read_rules(element, use) && right && set && check_sets_agree(reader->scenario, element, use);
}

static gboolean read_value(const TmXmlElement *element, const char *attribute, const TmOption *option,
                           TmOptionValue *value)
{
    const char *text = tm_xml_get(element, attribute);
    if (tm_option_parse(option, text, value))
        return TRUE;
    if (option->choices)
        tm_xml_match_word(element, attribute, text, option->choices);
    else if (option->n_numbers == 1)
        tm_xml_error(element, attribute, _("“%s” must be a whole number from %d to %d, not “%s”."),
                     option->name, option->min, option->max, text);
    else
        tm_xml_error(element, attribute, _("“%s” must be %u whole numbers from %d to %d, not “%s”."),
                     option->name, option->n_numbers, option->min, option->max, text);
    return FALSE;
}

static const TmOption *find_option(const TmScenario *scenario, const TmXmlElement *element, const char *name)
{
    g_autofree char *lower = g_ascii_strdown(name, -1);
    const TmOption *option = tm_scenario_find_option(scenario, TM_WORDS_OPTIONS, lower);
    if (!option) {
        TmProblem *problem = tm_xml_error(element, "name", _("There is no option called “%s”."), name);
        g_autofree const char **known = tm_scenario_words(scenario, TM_WORDS_OPTIONS);
        tm_xml_suggest(problem, element, "name", name, known);
    }
    return option;
}

static gboolean is_set(const TmScenario *scenario, const TmOption *option)
{
    for (guint i = scenario->options->len; i-- > 0;)
        if (g_array_index(scenario->options, TmWrittenOption, i).value.option == option)
            return TRUE;
    return FALSE;
}

gboolean tm_read_option(TmScenarioReader *reader, const TmXmlElement *element)
{
    tm_check_scenario_element(element);
    const char *name = tm_xml_require(element, "name");
    const char *text = tm_xml_require(element, "value");
    const TmOption *option = name ? find_option(reader->scenario, element, name) : NULL;
    TmWrittenOption written = {.line = element->line, .offset = element->range.start};
    if (!option || !text || !read_value(element, "value", option, &written.value))
        return FALSE;
    if (is_set(reader->scenario, option))
        tm_xml_warning(element, "name", _("The option “%s” is set more than once. The last value counts."),
                       name);
    g_array_append_val(reader->scenario->options, written);
    return TRUE;
}

/* One word of a list as files spell it, or NULL. */
static char *read_held(const TmScenarioReader *reader, const TmXmlElement *element, const TmComponent *list,
                       const char *word)
{
    if (list->kind == TM_COMPONENT_HAND) {
        const char *tile = NULL;
        TmScenarioReader copy = {reader->scenario, .lacks_set = reader->lacks_set};
        gboolean known = tm_read_tile_name(&copy, element, list->name, word, &tile);
        g_clear_pointer(&copy.tile_names, g_ptr_array_unref);
        return known ? g_strdup(tile) : NULL;
    }
    if (list->kind == TM_COMPONENT_DECK) {
        g_autoptr(GPtrArray) cards = g_ptr_array_new_null_terminated(1, NULL, TRUE);
        for (const TmFacet *face = list->faces; face->name; face++)
            g_ptr_array_add(cards, (gpointer)face->name);
        int index = tm_xml_match_word(element, list->name, word, (const char *const *)cards->pdata);
        return index < 0 ? NULL : g_strdup(cards->pdata[index]);
    }
    TmFigureName figure;
    if (!tm_owned_figure_parse(word, &figure))
        tm_xml_error(element, list->name, _("“%s” is not a player’s figure. Write it as in “blue:wagon”."),
                     word);
    else if (tm_check_figure_type(reader, element, list->name, figure.type))
        return g_strconcat(tm_color_names[figure.color], ":", figure.type, NULL);
    return NULL;
}

static char *read_list(const TmScenarioReader *reader, const TmXmlElement *element, const TmComponent *list)
{
    g_auto(GStrv) words = tm_split_names(tm_xml_get(element, list->name));
    for (GStrv word = words; *word; word++) {
        char *spelt = read_held(reader, element, list, *word);
        if (!spelt)
            return NULL;
        g_free(*word);
        *word = spelt;
    }
    return g_strjoinv(" ", words);
}

gboolean tm_read_value(const TmScenarioReader *reader, const TmXmlElement *element, const TmWord *word,
                       GArray *values)
{
    const TmComponent *component = word->meaning;
    TmOption any = {word->word, .n_numbers = 1, .min = component->setting.min, .max = G_MAXINT};
    TmWrittenValue value = {component, word->word, NULL};
    TmOptionValue number;
    if (tm_component_is_list(component))
        value.text = read_list(reader, element, component);
    else if (read_value(element, word->word, component->setting.choices ? &component->setting : &any,
                        &number))
        value.text = tm_option_format(&number);
    if (value.text)
        g_array_append_val(values, value);
    return value.text != NULL;
}

gboolean tm_read_settings(const TmScenarioReader *reader, const TmXmlElement *element, TmWordList list,
                          const char *const *others, GArray *settings, GArray *lists)
{
    g_autofree const char **names = tm_scenario_words(reader->scenario, list);
    g_autofree const char **known = tm_names_join(others, names);
    g_autoptr(GArray) components = tm_scenario_word_list(reader->scenario, TM_WORDS_COMPONENTS);
    gboolean right = TRUE;
    for (guint i = 0; i < components->len; i++) {
        const TmWord *word = &g_array_index(components, TmWord, i);
        const TmComponent *component = word->meaning;
        if (!tm_component_is_list(component) || g_strv_contains(known, word->word) ||
            (list == TM_WORDS_PLAYER_SETTINGS && !component->per_player) ||
            (list != TM_WORDS_PLAYER_SETTINGS && component->per_player &&
             component->kind == TM_COMPONENT_PLACE))
            continue;
        g_autofree const char **before = known;
        known = tm_names_join(before, TM_NAMES(word->word));
        right &= !tm_xml_get(element, word->word) || tm_read_value(reader, element, word, lists);
    }
    tm_xml_check_attributes(element, known);
    for (const char *const *name = names; *name; name++) {
        TmOptionValue value;
        if (!tm_xml_get(element, *name) || g_strv_contains(others, *name))
            continue;
        if (read_value(element, *name, tm_scenario_find_option(reader->scenario, list, *name), &value))
            g_array_append_val(settings, value);
        else
            right = FALSE;
    }
    return right;
}

static gboolean read_lost(const TmScenarioReader *reader, const TmXmlElement *element, TmSeat *seat)
{
    gboolean right = TRUE;
    seat->lost = tm_xml_get_words(element, "lost");
    for (char **word = seat->lost; *word; word++) {
        right &= tm_check_figure_type(reader, element, "lost", *word);
        for (char *letter = *word; *letter; letter++)
            *letter = g_ascii_tolower(*letter);
    }
    return right;
}

gboolean tm_read_player(TmScenarioReader *reader, const TmXmlElement *element)
{
    TmScenario *scenario = reader->scenario;
    tm_xml_check_children(element, NULL);
    tm_xml_check_no_text(element);
    TmColor color = TM_NO_COLOR;
    if (!tm_xml_require(element, "color") || !tm_xml_get_color(element, "color", &color))
        return FALSE;
    TmPlayer earlier = tm_scenario_player(scenario, color);
    if (earlier != TM_NO_PLAYER) {
        tm_xml_error(element, "color", _("The player on line %d already has the colour “%s”."),
                     tm_scenario_seat(scenario, earlier)->line, tm_color_names[color]);
        return FALSE;
    }
    const char *name = tm_xml_get(element, "name");
    TmSeat *seat = tm_scenario_add_seat(scenario, color, name && *name ? name : NULL);
    seat->line = element->line;
    seat->offset = element->range.start;
    gboolean right =
        tm_read_settings(reader, element, TM_WORDS_PLAYER_SETTINGS,
                         TM_NAMES("color", "name", "computer", "score", "lost"), seat->settings, seat->lists);
    right &= tm_read_int(element, "score", -TM_MAX_SCORE, TM_MAX_SCORE, &seat->score);
    int computer = TM_COMPUTER_NONE;
    right &= !tm_xml_get(element, "computer") ||
             tm_xml_get_keyword(element, "computer", tm_computer_names, &computer);
    seat->computer = (TmComputer)computer;
    return read_lost(reader, element, seat) && right;
}
