#include "app/position/forms.h"

#include <glib/gi18n-lib.h>

#include "app/position/words.h"
#include "expansions/kit.h"
#include "explain/step.h"
#include "scenario/builder.h"
#include "scenario/vocabulary.h"

/* A field's index is its player, or TM_NO_PLAYER. */
static TmSeat *seat_of(const TmScenario *draft, const TmField *field)
{
    return tm_scenario_seat(draft, (TmPlayer)field->index);
}

static void set_turn(TmScenario *draft, const TmField *field)
{
    tm_build_set_turn(draft, tm_scenario_color(draft, (TmPlayer)field->numbers[0]));
}

static void set_setting(TmScenario *draft, const TmField *field)
{
    tm_build_set_setting(draft, (TmPlayer)field->index, field->subject,
                         tm_field_option_value(field).values[0]);
}

static void set_name(TmScenario *draft, const TmField *field)
{
    g_free(seat_of(draft, field)->name);
    seat_of(draft, field)->name = *field->words ? g_strdup(field->words) : NULL;
}

static void set_color(TmScenario *draft, const TmField *field)
{
    tm_build_swap_colors(draft, seat_of(draft, field)->color, (TmColor)field->numbers[0]);
}

static void set_score(TmScenario *draft, const TmField *field)
{
    seat_of(draft, field)->score = field->numbers[0];
}

/* Makes the list hold the field's word as often as the field says. */
static void set_count(GStrv *words, const TmField *field)
{
    g_autoptr(GStrvBuilder) list = g_strv_builder_new();
    for (GStrv word = *words; word && *word; word++)
        if (g_ascii_strcasecmp(*word, field->subject) != 0)
            g_strv_builder_add(list, *word);
    for (int i = 0; i < field->numbers[0]; i++)
        g_strv_builder_add(list, field->subject);
    g_strfreev(*words);
    *words = g_strv_builder_end(list);
}

static void set_lost(TmScenario *draft, const TmField *field)
{
    set_count(&seat_of(draft, field)->lost, field);
}

static GArray *lists_of(const TmScenario *scenario, guint player)
{
    return player == TM_NO_PLAYER ? scenario->position.lists
                                  : tm_scenario_seat(scenario, (TmPlayer)player)->lists;
}

/* The field's subject is the list's name, and then the word whose count it sets; or the name alone, for all
 * of the list in the field's words. */
static void set_list(TmScenario *draft, const TmField *field)
{
    g_auto(GStrv) subject = tm_split_words(field->subject);
    const TmComponent *list = tm_scenario_find_word(draft, TM_WORDS_COMPONENTS, subject[0]);
    if (field->index == TM_NO_PLAYER)
        tm_build_ensure_position(draft);
    const char *text = subject[1] ? tm_written_values_get(lists_of(draft, field->index), list) : field->words;
    g_auto(GStrv) words = tm_split_words(text ? text : "");
    if (subject[1])
        set_count(&words, &(TmField){.subject = subject[1], .numbers = {field->numbers[0]}});
    tm_written_values_set(lists_of(draft, field->index), list, g_strjoinv(" ", words));
}

static void add_seat(TmScenario *draft, const TmField *field)
{
    TmColor color = 0;
    while (color < TM_N_COLORS && tm_scenario_player(draft, color) != TM_NO_PLAYER)
        color++;
    if (color < TM_N_COLORS)
        tm_scenario_add_seat(draft, color, NULL);
}

static void seat_earlier(TmScenario *draft, const TmField *field)
{
    tm_build_move_seat(draft, (TmPlayer)field->index, (TmPlayer)(field->index - 1));
}

static void seat_later(TmScenario *draft, const TmField *field)
{
    tm_build_move_seat(draft, (TmPlayer)field->index, (TmPlayer)(field->index + 1));
}

static void remove_seat(TmScenario *draft, const TmField *field)
{
    tm_build_remove_seat(draft, (TmPlayer)field->index);
}

static void add_settings(TmForm *form, TmWorkbench *bench, TmPlayer player, const GArray *written)
{
    g_autoptr(GPtrArray) settings =
        (player == TM_NO_PLAYER ? tm_kit_position_settings : tm_kit_player_settings)(bench->rules);
    for (guint i = 0; i < settings->len; i++) {
        const TmOption *option = settings->pdata[i];
        TmField field = {.apply = set_setting, .index = player, .numbers = {option->defaults[0]}};
        for (guint k = 0; k < written->len; k++)
            if (g_array_index(written, TmOptionValue, k).option == option)
                field.numbers[0] = g_array_index(written, TmOptionValue, k).values[0];
        const TmComponent *component = tm_ruleset_find_component(bench->rules, option->name);
        if (!component || field.numbers[0] != option->defaults[0] || tm_kit_is_held(bench->rules, component))
            tm_form_option(form, bench, option, field);
    }
}

static void add_lost(TmForm *form, TmWorkbench *bench, TmPlayer player, TmFigureKind kind)
{
    const char *type = g_intern_string(tm_ruleset_figure_name(bench->rules, kind));
    g_autofree char *key = g_strconcat("lost-", type, NULL);
    g_autofree char *figure = tm_figure_type_title(bench, type);
    /* Translators: how many figures of this type a player has lost for good. */
    g_autofree char *title = g_strdup_printf(_("Out of the game: %s"), figure);
    TmField field = {.title = title,
                     .apply = set_lost,
                     .subject = type,
                     .index = player,
                     .numbers = {(int)tm_game_lost(bench->game, player, kind)}};
    tm_form_numbers(form, key, field, 1, 0, (int)tm_ruleset_figure_count(bench->rules, kind));
}

/* How many of one figure or card are in a list. */
static void add_list_count(TmForm *form, TmWorkbench *bench, const TmComponent *list, TmField field,
                           guint most)
{
    const char *word = field.subject;
    g_autofree char *subject = g_strjoin(" ", list->name, word, NULL);
    /* Translators: a list, such as prisoners or cards, and one thing in it. */
    g_autofree char *title =
        g_strdup_printf(_("%1$s: %2$s"), tm_counter_title_in(bench->rules, list->name), field.title);
    const char *text = tm_written_values_get(lists_of(bench->scenario, field.index), list);
    g_auto(GStrv) words = tm_split_words(text ? text : "");
    field = (TmField){
        .title = title, .apply = set_list, .subject = g_intern_string(subject), .index = field.index};
    for (GStrv held = words; *held; held++)
        field.numbers[0] += g_ascii_strcasecmp(*held, word) == 0;
    tm_form_numbers(form, subject, field, 1, 0, (int)most);
}

/* A player's place holds the followers of others. */
static void add_place(TmForm *form, TmWorkbench *bench, const TmComponent *place, TmPlayer holder)
{
    for (TmPlayer owner = 0; owner < MIN(bench->scenario->seats->len, TM_MAX_PLAYERS); owner++) {
        for (TmFigureKind kind = 0; owner != holder && kind < tm_ruleset_n_figures(bench->rules); kind++) {
            TmItem item = {.kind = TM_ITEM_FIGURE,
                           .type = tm_ruleset_figure_name(bench->rules, kind),
                           .color = tm_scenario_color(bench->scenario, owner)};
            g_autofree char *word = g_strconcat(tm_color_names[item.color], ":", item.type, NULL);
            g_autofree char *title = tm_item_title(bench, &item);
            if (tm_ruleset_figure_is_follower(bench->rules, kind))
                add_list_count(form, bench, place, (TmField){title, .subject = word, .index = holder},
                               tm_ruleset_figure_count(bench->rules, kind));
        }
    }
}

static void add_list(TmForm *form, TmWorkbench *bench, const TmComponent *list, TmPlayer holder)
{
    gboolean is_picked = FALSE;
    if (list->kind == TM_COMPONENT_PLACE)
        add_place(form, bench, list, holder);
    for (const TmFacet *face = list->faces; face && face->name; face++)
        add_list_count(
            form, bench, list,
            (TmField){tm_token_title_in(bench->rules, face->name), .subject = face->name, .index = holder},
            face->count);
    for (TmTileKind kind = 0; list->kind == TM_COMPONENT_HAND && kind < tm_ruleset_n_tiles(bench->rules);
         kind++) {
        const TmTile *tile = tm_ruleset_tile(bench->rules, kind);
        if (!tm_kit_is_dealt(bench->rules, list, tile))
            continue;
        add_list_count(form, bench, list, (TmField){tile->id, .subject = tile->name, .index = holder},
                       tile->count);
        is_picked = TRUE;
    }
    if (list->kind == TM_COMPONENT_HAND && !is_picked)
        tm_form_entry(form, list->name,
                      (TmField){tm_counter_title_in(bench->rules, list->name), .apply = set_list,
                                .subject = g_intern_string(list->name), .index = holder,
                                .words = tm_written_values_get(lists_of(bench->scenario, holder), list),
                                .deferred = TRUE, .placeholder = "base/D base/U"});
}

/* The table has the cards that lie face up. */
static void add_lists(TmForm *form, TmWorkbench *bench, TmPlayer holder)
{
    for (const TmComponent *const *each = tm_ruleset_components(bench->rules); *each; each++)
        if (tm_component_is_list(*each) && tm_component_is_shown(*each) &&
            tm_kit_is_held(bench->rules, *each) &&
            (holder == TM_NO_PLAYER ? !(*each)->per_player || (*each)->kind == TM_COMPONENT_DECK
                                    : (*each)->per_player))
            add_list(form, bench, *each, holder);
}

static void add_seat_buttons(TmForm *form, TmPlayer player, guint n_players)
{
    tm_form_button(form,
                   (TmFormButton){"earlier", "go-up-symbolic", .disabled = player == 0,
                                  .field = {_("Play Earlier"), .apply = seat_earlier, .index = player}});
    tm_form_button(form, (TmFormButton){"later", "go-down-symbolic", .disabled = player + 1U == n_players,
                                        .field = {_("Play Later"), .apply = seat_later, .index = player}});
    tm_form_button(form, (TmFormButton){"remove", "user-trash-symbolic", .disabled = n_players == 1,
                                        .field = {_("Remove the Player and Their Figures"),
                                                  .apply = remove_seat, .index = player}});
}

static void add_player(TmForm *form, TmWorkbench *bench, TmPlayer player, const char *name)
{
    const TmSeat *seat = tm_scenario_seat(bench->scenario, player);
    g_autofree char *key = g_strdup_printf("player-%d", player + 1);
    const char *colors[TM_N_COLORS + 1] = {0};
    for (TmColor color = 0; color < TM_N_COLORS; color++)
        colors[color] = tm_color_title(color);

    tm_form_group(form, key, name, seat->color);
    add_seat_buttons(form, player, bench->scenario->seats->len);
    tm_form_entry(form, "name",
                  (TmField){.title = _("Name"), .apply = set_name, .index = player, .words = seat->name});
    tm_form_choice(
        form, "color",
        (TmField){.title = _("Colour"), .apply = set_color, .index = player, .numbers = {seat->color}},
        colors);
    tm_form_numbers(form, "score",
                    (TmField){.title = C_("a player’s points", "Score"),
                              .apply = set_score,
                              .index = player,
                              .numbers = {seat->score}},
                    1, -TM_MAX_SCORE, TM_MAX_SCORE);
    add_settings(form, bench, player, seat->settings);
    for (guint kind = 0; kind < tm_ruleset_n_figures(bench->rules); kind++)
        if (tm_ruleset_figure_is_follower(bench->rules, (TmFigureKind)kind))
            add_lost(form, bench, player, (TmFigureKind)kind);
    add_lists(form, bench, player);
}

void tm_players_form_fill(TmForm *form, TmWorkbench *bench)
{
    if (!bench->game)
        return;
    guint n_players = MIN(bench->scenario->seats->len, TM_MAX_PLAYERS);
    TmCast cast = tm_cast_of_scenario(bench->scenario);
    const char *names[TM_MAX_PLAYERS + 1] = {0};
    for (guint player = 0; player < n_players; player++)
        names[player] = tm_cast_name(&cast, (TmPlayer)player);

    tm_form_group(form, "table", _("The Table"), TM_NO_COLOR);
    tm_form_button(form, (TmFormButton){.name = "add-player",
                                        .disabled = n_players == TM_MAX_PLAYERS,
                                        .field = {_("Add a Player"), .apply = add_seat}});
    if (n_players > 0)
        tm_form_choice(form, "turn",
                       (TmField){.title = _("Whose turn"),
                                 .apply = set_turn,
                                 .numbers = {tm_game_active_player(bench->game)}},
                       names);
    add_settings(form, bench, TM_NO_PLAYER, bench->scenario->position.settings);
    add_lists(form, bench, TM_NO_PLAYER);
    for (guint player = 0; player < n_players; player++)
        add_player(form, bench, (TmPlayer)player, names[player]);
}
