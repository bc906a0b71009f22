#include "scenario/notation.h"

#include "base/spelling.h"
#include "engine/manual.h"
#include "scenario/vocabulary.h"

#include <stdlib.h>

void tm_written_action_clear(TmWrittenAction *written)
{
    for (guint i = 0; i < TM_MAX_PARAMS; i++)
        g_clear_pointer(&written->values[i], g_free);
}

static void clear_value(gpointer value)
{
    g_free(((TmWrittenValue *)value)->text);
}

GArray *tm_written_values_new(void)
{
    GArray *values = g_array_new(FALSE, FALSE, sizeof(TmWrittenValue));
    g_array_set_clear_func(values, clear_value);
    return values;
}

const char *tm_written_values_get(const GArray *values, const TmComponent *component)
{
    for (guint i = 0; i < values->len; i++)
        if (g_str_equal(g_array_index(values, TmWrittenValue, i).name, component->name))
            return g_array_index(values, TmWrittenValue, i).text;
    return NULL;
}

void tm_written_values_set(GArray *values, const TmComponent *component, char *text)
{
    for (guint i = values->len; i-- > 0;)
        if (g_str_equal(g_array_index(values, TmWrittenValue, i).name, component->name))
            g_array_remove_index(values, i);
    if (text && *text)
        g_array_append_vals(values, &((TmWrittenValue){component, component->name, text}), 1);
    else
        g_free(text);
}

char *tm_words_join_sorted(GStrvBuilder *builder)
{
    g_auto(GStrv) words = g_strv_builder_end(builder);
    qsort((void *)words, g_strv_length(words), sizeof *words, tm_compare_strings);
    return g_strjoinv(" ", words);
}

char *tm_held_format(const GArray *held, const TmComponent *component, TmPlayer holder,
                     const TmScenario *scenario, const TmRuleset *rules)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    for (guint i = 0; i < held->len; i++) {
        const TmToken *token = &g_array_index(held, TmToken, i);
        if (token->holder != holder || !g_str_equal(token->type->name, component->name))
            continue;
        if (component->kind == TM_COMPONENT_PLACE) {
            g_autofree char *word = g_strconcat(tm_color_names[tm_scenario_color(scenario, token->player)],
                                                ":", tm_ruleset_figure_name(rules, token->figure), NULL);
            g_strv_builder_add(words, word);
        } else {
            g_strv_builder_add(words, component->faces
                                          ? token->type->faces[token->number].name
                                          : tm_ruleset_tile(rules, (TmTileKind)token->number)->name);
        }
    }
    return tm_words_join_sorted(words);
}

const TmVerb *tm_scenario_find_verb(const TmScenario *scenario, const char *name)
{
    /* The last three are here as most elements are theirs, and the sets' words take long to gather. */
    static const TmVerb *const common[] = {&tm_verb_end_game, &tm_verb_pass, &tm_verb_place, &tm_verb_deploy,
                                           &tm_verb_score};
    for (guint i = 0; i < G_N_ELEMENTS(common); i++)
        if (g_str_equal(name, common[i]->name))
            return common[i];
    for (const TmVerb *const *verb = tm_manual_verbs; *verb; verb++)
        if (g_str_equal(name, (*verb)->name))
            return *verb;
    const TmVerb *verb = tm_scenario_find_word(scenario, TM_WORDS_VERBS, name);
    return verb && g_str_equal(verb->name, name) ? verb : NULL;
}

const char *tm_verb_element(const TmVerb *verb)
{
    return verb == &tm_verb_draw ? "turn" : verb->name;
}

TmTileKind tm_action_taken_tile(const TmAction *action, const TmGame *game)
{
    if (action->value >= tm_ruleset_n_tiles(tm_game_rules(game)))
        return TM_NO_TILE;
    gboolean takes =
        action->verb == &tm_verb_draw || action->verb == tm_game_take_tile(game, action->value).verb;
    return takes ? action->value : TM_NO_TILE;
}

gboolean tm_game_implies(const TmGame *game, const TmAction *wanted, TmPlayer player, TmAction *implied)
{
    if (!tm_game_is_between_turns(game) || tm_action_taken_tile(wanted, game) == TM_NO_TILE)
        return tm_game_passes_over(game, wanted, implied);
    if (player != TM_NO_PLAYER && player != tm_game_active_player(game))
        return tm_game_default_action(game, implied);
    *implied = tm_action_new(&tm_verb_begin_turn);
    return tm_game_check(game, implied, NULL);
}

static gboolean take_type(TmSpan word, TmFigureName *name)
{
    gsize length = tm_span_length(word);
    if (name->type[0] || length > TM_MAX_NAME_LENGTH)
        return FALSE;
    for (gsize i = 0; i < length; i++)
        name->type[i] = g_ascii_tolower(word.start[i]);
    return TRUE;
}

/* A colour and a type, in either order; both may be left out. */
static gboolean take_owner_and_type(TmSpan rest, TmFigureName *name)
{
    for (TmSpan word = tm_span_take_word(&rest); word.start < word.end; word = tm_span_take_word(&rest)) {
        int color = tm_span_keyword_index(word, tm_color_names);
        if (color >= 0 && name->color == TM_NO_COLOR)
            name->color = (TmColor)color;
        else if (!take_type(word, name))
            return FALSE;
    }
    return TRUE;
}

gboolean tm_figure_name_parse(const char *text, TmFigureName *name)
{
    *name = (TmFigureName){.color = TM_NO_COLOR};
    TmSpan rest = tm_span_of(text);
    name->in_supply = tm_span_is(tm_span_take_word(&rest), "supply");
    if (!name->in_supply && !tm_spot_name_parse(text, &name->spot, &rest.start))
        return FALSE;
    return take_owner_and_type(rest, name);
}

gboolean tm_owned_figure_parse(const char *text, TmFigureName *name)
{
    *name = (TmFigureName){.color = TM_NO_COLOR};
    g_autofree char *words = g_strdelimit(g_strdup(text), ":", ' ');
    if (!take_owner_and_type(tm_span_of(words), name))
        return FALSE;
    if (!name->type[0])
        g_strlcpy(name->type, "follower", sizeof name->type);
    return name->color != TM_NO_COLOR;
}

char *tm_game_spot_name(const TmGame *game, TmSpot spot)
{
    if (tm_spot_is_nowhere(spot))
        return g_strdup("supply");
    TmLaidTile laid = tm_game_tile_at(game, spot.cell);
    if (!laid.tile || spot.segment >= laid.tile->n_segments)
        spot.segment = TM_NO_PART;
    return tm_spot_format(spot, laid.tile, laid.rotation);
}

gboolean tm_game_find_spot(const TmGame *game, const TmSpotName *name, TmSpot *spot)
{
    TmLaidTile laid = tm_game_tile_at(game, name->cell);
    if (laid.tile && tm_spot_resolve(name, laid.tile, laid.rotation, spot))
        return TRUE;
    *spot = tm_spot_of_cell(name->cell);
    return FALSE;
}

static char *write_part(const TmGame *game, TmSpot spot)
{
    g_autofree char *name = tm_game_spot_name(game, spot);
    const char *space = strchr(name, ' ');
    TmLaidTile placed = tm_game_placed_tile(game);
    if (space && placed.tile && placed.tile->next_part && !tm_cell_equal(placed.cell, spot.cell))
        return g_steal_pointer(&name);
    return space ? g_strdup(space + 1) : NULL;
}

static char *write_figure(TmFigure figure, const TmScenario *scenario, const TmGame *game)
{
    if (figure.kind == TM_NO_FIGURE && tm_spot_is_nowhere(figure.spot))
        return NULL;
    g_autofree char *spot = tm_game_spot_name(game, figure.spot);
    GString *text = g_string_new(spot);
    if (figure.player != TM_NO_PLAYER && !tm_spot_is_nowhere(figure.spot))
        g_string_append_printf(text, " %s", tm_color_names[tm_scenario_color(scenario, figure.player)]);
    if (figure.kind != TM_NO_FIGURE)
        g_string_append_printf(text, " %s", tm_ruleset_figure_name(tm_game_rules(game), figure.kind));
    return g_string_free(text, FALSE);
}

static char *write_value(const TmParam *param, const TmAction *action, const TmScenario *scenario,
                         const TmGame *game)
{
    const TmRuleset *rules = tm_game_rules(game);
    TmFigure figure = param->slot == TM_SLOT_SOURCE ? action->source : action->target;
    gboolean nowhere = tm_spot_is_nowhere(figure.spot);
    guint32 value = tm_action_value(action, param);
    switch (param->type) {
    case TM_PARAM_CELL:
        return nowhere ? NULL : tm_cell_format(figure.spot.cell);
    case TM_PARAM_SPOT:
        return nowhere && param->optional ? NULL : tm_game_spot_name(game, figure.spot);
    case TM_PARAM_PART:
        return write_part(game, figure.spot);
    case TM_PARAM_FIGURE:
        return write_figure(figure, scenario, game);
    case TM_PARAM_FIGURE_KIND:
        return figure.kind == TM_FOLLOWER || figure.kind == TM_NO_FIGURE
                   ? NULL
                   : g_strdup(tm_ruleset_figure_name(rules, figure.kind));
    case TM_PARAM_PLAYER:
        return g_strdup(tm_color_names[tm_scenario_color(scenario, figure.player)]);
    case TM_PARAM_ROTATION:
        return value == 0 && param->optional ? NULL : g_strdup(tm_rotation_names[value]);
    case TM_PARAM_TILE:
        return g_strdup(tm_ruleset_tile(rules, value)->name);
    case TM_PARAM_CHOICE:
        return g_strdup(param->choices[value]);
    case TM_PARAM_NUMBER:
        return g_strdup_printf("%d", (int)value);
    case TM_PARAM_NAME:
        return g_strdup(g_quark_to_string(value));
    }
    g_return_val_if_reached(NULL);
}

/* Leaves an optional spot out if the action means the same without it. */
static void omit_if_needless(TmWrittenAction *written, char **value, const TmAction *action,
                             const TmScenario *scenario, const TmGame *game)
{
    g_autofree char *text = g_steal_pointer(value);
    TmAction meant;
    if (tm_action_resolve(written, scenario, game, &meant, NULL) != TM_RESOLVED ||
        !tm_action_equal(&meant, action))
        *value = g_steal_pointer(&text);
}

TmWrittenAction tm_action_write(const TmAction *action, const TmScenario *scenario, const TmGame *game)
{
    TmWrittenAction written = {.verb = action->verb};
    if (tm_action_taken_tile(action, game) != TM_NO_TILE)
        written.verb = &tm_verb_draw;
    TM_FOREACH_PARAM (param, written.verb)
        written.values[param - written.verb->params] = write_value(param, action, scenario, game);
    TM_FOREACH_PARAM (param, written.verb)
        if (param->type == TM_PARAM_SPOT && param->optional)
            omit_if_needless(&written, &written.values[param - written.verb->params], action, scenario, game);
    return written;
}
