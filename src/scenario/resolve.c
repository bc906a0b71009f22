/* From a written action to the engine's. */
#include "scenario/scenario.h"

#include <glib/gi18n-lib.h>

typedef struct {
    const TmScenario *scenario;
    const TmGame *game;
    TmAction *action;
    guint32 *value;          /* Where the parameter being read goes, if it is no figure or place */
    GArray *candidates[2];   /* Of TmFigure, for the source and the target; NULL where no figure is named */
    const char *vague;       /* A written figure that several match */
    gboolean partial_source; /* The verb says only as much of who moves as it needs to */
    TmResolution result;
    char *message;
} Resolver;

/* Keeps the first failure. */
G_GNUC_PRINTF(3, 4)
static void fail(Resolver *resolver, TmResolution result, const char *format, ...)
{
    if (resolver->result != TM_RESOLVED)
        return;
    va_list arguments;
    va_start(arguments, format);
    resolver->message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    resolver->result = result;
}

static void fail_to_parse(Resolver *resolver, const char *text)
{
    fail(resolver, TM_RESOLVE_NO_SPOT, _("“%s” cannot be understood."), text);
}

static TmSpot find_spot(Resolver *resolver, const TmSpotName *name)
{
    TmSpot spot;
    if (!tm_game_find_spot(resolver->game, name, &spot)) {
        TmLaidTile laid = tm_game_tile_at(resolver->game, name->cell);
        g_autofree char *message = tm_describe_missing_spot(name, &laid);
        fail(resolver, TM_RESOLVE_NO_SPOT, "%s", message);
    }
    return spot;
}

char *tm_describe_missing_spot(const TmSpotName *name, const TmLaidTile *laid)
{
    g_autofree char *cell = tm_cell_format(name->cell);
    if (!laid || !laid->tile)
        return g_strdup_printf(_("There is no tile at %s."), cell);
    g_autofree char *part = tm_part_name_format(&name->part);
    g_auto(GStrv) names = tm_tile_segment_names(laid->tile, laid->rotation);
    g_autofree char *list = g_strjoinv(", ", names);
    return g_strdup_printf(_("The tile at %s has no “%s”. As it lies, it has: %s."), cell, part, list);
}

static TmPlayer find_player(Resolver *resolver, TmColor color)
{
    TmPlayer player = tm_scenario_player(resolver->scenario, color);
    if (player == TM_NO_PLAYER && color != TM_NO_COLOR)
        fail(resolver, TM_RESOLVE_NO_FIGURE, _("No player has the colour “%s”."), tm_color_names[color]);
    return player;
}

static TmFigureKind find_kind(Resolver *resolver, const char *type)
{
    g_autofree char *name = g_ascii_strdown(type, -1);
    TmFigureKind kind = tm_ruleset_find_figure(tm_game_rules(resolver->game), name);
    if (kind == TM_NO_FIGURE)
        fail(resolver, TM_RESOLVE_NO_FIGURE, _("The rules in use have no figure called “%s”."), type);
    return kind;
}

static void read_cell(Resolver *resolver, const char *text, TmFigure *figure)
{
    TmCell cell;
    if (tm_cell_parse(text, &cell))
        figure->spot = tm_spot_of_cell(cell);
    else
        fail_to_parse(resolver, text);
}

static void read_spot(Resolver *resolver, const char *text, TmFigure *figure)
{
    TmSpotName name;
    if (tm_spot_name_parse(text, &name, NULL))
        figure->spot = find_spot(resolver, &name);
    else if (!tm_span_is(tm_span_of(text), "supply"))
        fail_to_parse(resolver, text);
}

/* With no tile placed the spot stays nowhere, and the engine refuses the action as out of order. */
static void read_part(Resolver *resolver, const char *text, TmFigure *figure)
{
    TmLaidTile placed = tm_game_placed_tile(resolver->game);
    TmSpotName name = {.cell = placed.cell};
    if (!tm_part_name_parse(text, &name.part) && !tm_spot_name_parse(text, &name, NULL))
        fail_to_parse(resolver, text);
    else if (placed.tile)
        figure->spot = find_spot(resolver, &name);
}

static void read_figure(Resolver *resolver, const char *text, TmSlot slot, TmFigure *figure)
{
    TmFigureName name;
    if (!tm_figure_name_parse(text, &name)) {
        fail_to_parse(resolver, text);
        return;
    }
    figure->kind = name.type[0] ? find_kind(resolver, name.type) : TM_NO_FIGURE;
    if (name.in_supply) {
        figure->kind = name.type[0] ? figure->kind : TM_FOLLOWER;
        return;
    }
    figure->player = find_player(resolver, name.color);
    figure->spot = find_spot(resolver, &name.spot);
    GArray *matches = resolver->candidates[slot] = tm_game_match_figures(resolver->game, *figure);
    if (matches->len == 0)
        fail(resolver, TM_RESOLVE_NO_FIGURE, _("There is no figure at “%s”."), text);
    else if (matches->len > 1)
        resolver->vague = text;
}

static void read_player(Resolver *resolver, const char *text, TmFigure *figure)
{
    TmColor color = TM_NO_COLOR;
    if (!tm_color_parse(text, &color))
        fail_to_parse(resolver, text);
    figure->player = find_player(resolver, color);
}

static void read_rotation(Resolver *resolver, const char *text)
{
    TmRotation rotation = 0;
    if (!tm_rotation_parse(text, &rotation))
        fail_to_parse(resolver, text);
    *resolver->value = rotation;
}

static void read_tile(Resolver *resolver, const char *text)
{
    TmTileKind kind = tm_ruleset_find_tile(tm_game_rules(resolver->game), text);
    if (kind == TM_NO_TILE)
        fail(resolver, TM_RESOLVE_NO_SPOT, _("The tile sets in use have no tile “%s”."), text);
    *resolver->value = kind;
}

static void read_choice(Resolver *resolver, const char *text, const char *const *choices)
{
    int index = tm_keyword_index(text, choices);
    if (index < 0)
        fail_to_parse(resolver, text);
    *resolver->value = (guint32)MAX(index, 0);
}

static void read_number(Resolver *resolver, const char *text)
{
    int number = 0;
    if (!tm_int_parse(text, -TM_MAX_PARAM_NUMBER, TM_MAX_PARAM_NUMBER, &number))
        fail_to_parse(resolver, text);
    *resolver->value = (guint32)number;
}

static void read_name(Resolver *resolver, const char *text)
{
    g_autofree char *name = g_ascii_strdown(text, -1);
    *resolver->value = g_quark_from_string(name);
}

static void read_param(Resolver *resolver, const TmParam *param, const char *text)
{
    TmFigure *figure = param->slot == TM_SLOT_SOURCE ? &resolver->action->source : &resolver->action->target;
    resolver->value = param->slot == TM_SLOT_SECOND ? &resolver->action->second : &resolver->action->value;
    resolver->partial_source |= param->optional && param->type == TM_PARAM_PLAYER;
    if (!text) {
        if (param->type == TM_PARAM_FIGURE_KIND)
            figure->kind = TM_FOLLOWER;

        return;
    }
    switch (param->type) {
    case TM_PARAM_CELL:
        read_cell(resolver, text, figure);
        break;
    case TM_PARAM_SPOT:
        read_spot(resolver, text, figure);
        break;
    case TM_PARAM_PART:
        read_part(resolver, text, figure);
        break;
    case TM_PARAM_FIGURE:
        read_figure(resolver, text, param->slot, figure);
        break;
    case TM_PARAM_FIGURE_KIND:
        figure->kind = find_kind(resolver, text);
        break;
    case TM_PARAM_PLAYER:
        read_player(resolver, text, figure);
        break;
    case TM_PARAM_ROTATION:
        read_rotation(resolver, text);
        break;
    case TM_PARAM_TILE:
        read_tile(resolver, text);
        break;
    case TM_PARAM_CHOICE:
        read_choice(resolver, text, param->choices);
        break;
    case TM_PARAM_NUMBER:
        read_number(resolver, text);
        break;
    case TM_PARAM_NAME:
        read_name(resolver, text);
        break;
    }
}

static guint count_candidates(const GArray *candidates)
{
    return candidates ? candidates->len : 1;
}

/* The action with one of the pairs of figures that it could mean. */
static TmAction nth_reading(const Resolver *resolver, guint index)
{
    const GArray *sources = resolver->candidates[TM_SLOT_SOURCE];
    const GArray *targets = resolver->candidates[TM_SLOT_TARGET];
    TmAction action = *resolver->action;
    if (sources)
        action.source = g_array_index(sources, TmFigure, index / count_candidates(targets));
    if (targets)
        action.target = g_array_index(targets, TmFigure, index % targets->len);
    return action;
}

static guint count_breaches(const TmGame *game, const TmAction *action)
{
    g_auto(TmVerdict) verdict = {0};
    return tm_game_check(game, action, &verdict) ? 0 : verdict.breaches->len;
}

static void choose_reading(Resolver *resolver)
{
    guint n_readings = count_candidates(resolver->candidates[0]) * count_candidates(resolver->candidates[1]);
    guint best = 0;
    guint fewest = G_MAXUINT;
    for (guint i = 0; n_readings > 1 && i < n_readings; i++) {
        TmAction reading = nth_reading(resolver, i);
        guint breaches = count_breaches(resolver->game, &reading);
        if (breaches == 0 && fewest == 0)
            fail(resolver, TM_RESOLVE_AMBIGUOUS,
                 _("“%s” could mean more than one figure. Add its player and type, as in “blue follower”."),
                 resolver->vague);
        if (breaches < fewest) {
            best = i;
            fewest = breaches;
        }
    }
    *resolver->action = nth_reading(resolver, best);
}

static gboolean fills_in(TmFigure full, TmFigure partial)
{
    return (partial.player == TM_NO_PLAYER || partial.player == full.player) &&
           (tm_spot_is_nowhere(partial.spot) || tm_spot_equal(partial.spot, full.spot));
}

/* Takes the rest of who moves from the one legal action that fits, so that the two are equal. */
static void complete_source(const Resolver *resolver)
{
    TmAction *action = resolver->action;
    g_auto(TmActionList) legal = {0};
    tm_game_legal_of(resolver->game, action->verb, &legal);
    const TmAction *match = NULL;
    for (guint i = 0; i < legal.count; i++) {
        const TmAction *other = &legal.actions[i];
        if (!tm_figure_equal(other->target, action->target) || other->value != action->value ||
            other->second != action->second || !fills_in(other->source, action->source))
            continue;
        if (match)
            return;
        match = other;
    }
    if (match)
        *action = *match;
}

TmResolution tm_action_resolve(const TmWrittenAction *written, const TmScenario *scenario, const TmGame *game,
                               TmAction *action, char **message)
{
    Resolver resolver = {.scenario = scenario, .game = game, .action = action};
    *action = tm_action_new(written->verb);
    TM_FOREACH_PARAM (param, written->verb)
        read_param(&resolver, param, written->values[param - written->verb->params]);
    if (resolver.result == TM_RESOLVED && written->verb == &tm_verb_draw)
        *action = tm_game_take_tile(game, action->value);
    else if (resolver.result == TM_RESOLVED)
        choose_reading(&resolver);
    if (resolver.result == TM_RESOLVED && resolver.partial_source)
        complete_source(&resolver);
    for (guint i = 0; i < G_N_ELEMENTS(resolver.candidates); i++)
        g_clear_pointer(&resolver.candidates[i], g_array_unref);
    if (message)
        *message = resolver.message;
    else
        g_free(resolver.message);
    return resolver.result;
}
