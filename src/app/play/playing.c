#include "app/play/playing-private.h"

#include "app/class.h"
#include "scenario/point.h"

static void give_game(TmPlaying *self, const TmGame *game)
{
    TmCast cast = game ? tm_scenario_model_get_cast(self->model) : (TmCast){0};
    tm_stage_set_picking(self->stage, game != NULL, game && tm_workspace_is_making_moves(self->workspace));
    tm_move_picker_set_game(self->picker, game, &cast);
}

static void set_refused(TmPlaying *self, const TmAction *action)
{
    if (self->refused.verb && !action && tm_workspace_get_step(self->workspace))
        tm_step_card_show(tm_stage_get_card(self->stage), self->model);
    self->refused = action ? *action : tm_action_new(NULL);
    tm_action_set_enabled(self->actions, "keep-refused", action && !action->verb->manual);
}

/* It would answer an open question. */
static void offer_tally(TmPlaying *self)
{
    tm_action_set_enabled(self->actions, "score-now",
                          tm_scenario_model_is_playable(self->model) &&
                              tm_scenario_model_get_barrier(self->model) !=
                                  tm_workspace_get_step(self->workspace));
}

/* Out of sight it replays nothing, so that other views can edit a large board quickly. */
static void refresh(TmPlaying *self)
{
    gboolean picking =
        tm_workspace_is_making_moves(self->workspace) && gtk_widget_get_mapped(GTK_WIDGET(self->stage));
    g_autoptr(TmGame) game = picking ? tm_timeline_resume(tm_workspace_get_timeline(self->workspace),
                                                          tm_workspace_get_point(self->workspace))
                                     : NULL;
    set_refused(self, NULL);
    g_clear_pointer(&self->text, g_free);
    give_game(self, game);
    g_simple_action_set_state(tm_action_find(self->actions, "move"), g_variant_new_boolean(picking));
    tm_action_set_enabled(self->actions, "move", tm_scenario_model_is_playable(self->model));
    tm_action_set_enabled(self->actions, "manual", tm_scenario_model_is_playable(self->model));
    offer_tally(self);
    tm_action_set_enabled(self->actions, "back",
                          picking && tm_workspace_get_point(self->workspace)->previous);
    tm_playing_update_authoring(self);
}

/* The picker */

void tm_playing_ask(TmPlaying *self, const TmAction *pattern, gboolean source, gboolean target,
                    const char *text)
{
    TmTimeline *timeline = tm_workspace_get_timeline(self->workspace);
    g_autoptr(TmGame) game = pattern->verb->manual
                                 ? tm_timeline_resume(timeline, tm_workspace_get_point(self->workspace))
                                 : tm_game_copy(tm_scenario_model_get_game(self->model));
    set_refused(self, NULL);
    g_free(self->text);
    self->text = g_strdup(text ? text : "");
    TmCast cast = tm_scenario_model_get_cast(self->model);
    tm_stage_set_picking(self->stage, TRUE, tm_workspace_is_making_moves(self->workspace));
    tm_move_picker_ask(self->picker, game, &cast, pattern, source, target);
    gtk_widget_grab_focus(GTK_WIDGET(tm_stage_get_board(self->stage)));
}

static void on_made(TmPlaying *self, const TmPick *pick)
{
    g_autofree char *caption = g_strdup(self->text);
    if (!tm_playing_add_mark(self, pick))
        tm_workspace_play(self->workspace, pick->action, pick->player, caption);
}

static void on_refused(TmPlaying *self, const TmPick *pick)
{
    TmCast cast = tm_scenario_model_get_cast(self->model);
    g_autoptr(TmExplanation) explanation = tm_explain_breach(pick->game, &cast, pick->breach);
    set_refused(self, &pick->action);
    tm_step_card_show_refusal(tm_stage_get_card(self->stage), explanation,
                              tm_workspace_get_timeline(self->workspace), !pick->action.verb->manual);
}

static void on_dismissed(TmPlaying *self)
{
    if (self->text)
        refresh(self);
    else
        set_refused(self, NULL);
}

/* Actions */

static void set_active(GSimpleAction *action, GVariant *state, gpointer data)
{
    TmPlaying *self = data;
    tm_workspace_set_making_moves(self->workspace, g_variant_get_boolean(state));
    gtk_widget_grab_focus(GTK_WIDGET(tm_stage_get_board(self->stage)));
}

static void go_back(TmPlaying *self)
{
    const TmMove *point = tm_play_point_before(tm_workspace_get_timeline(self->workspace),
                                               tm_workspace_get_point(self->workspace));
    if (point)
        tm_scenario_model_stand_at(self->model, point->step, point);
}

void tm_playing_add_commands(TmPlaying *self, const TmPlayCommand *commands, guint count)
{
    for (guint i = 0; i < count; i++) {
        g_autoptr(GSimpleAction) action = g_simple_action_new(commands[i].name, NULL);
        g_signal_connect_swapped(action, "activate", G_CALLBACK(commands[i].run), self);
        g_action_map_add_action(self->actions, G_ACTION(action));
    }
}

/* Or Enter would open the menu again. */
static void return_focus_on_close(TmPlaying *self, GtkMenuButton *button)
{
    g_signal_connect_object(gtk_menu_button_get_popover(button), "closed", G_CALLBACK(gtk_widget_grab_focus),
                            tm_stage_get_board(self->stage), G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void add_widgets(TmPlaying *self)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(TM_RESOURCE("play/tools.ui"));
    tm_stage_add_tools(self->stage, GTK_WIDGET(gtk_builder_get_object(builder, "tools")));
    gtk_box_append(tm_move_picker_get_extras(self->picker),
                   GTK_WIDGET(gtk_builder_get_object(builder, "navigation")));
    tm_playing_add_tally(self, GTK_MENU_BUTTON(gtk_builder_get_object(builder, "tally_button")));
    return_focus_on_close(self, GTK_MENU_BUTTON(gtk_builder_get_object(builder, "tally_button")));
    return_focus_on_close(self, GTK_MENU_BUTTON(gtk_builder_get_object(builder, "step_menu_button")));
}

TmPlaying *tm_playing_new(TmView *view, TmStage *stage, GtkStack *side)
{
    static const GActionEntry toggle = {.name = "move", .state = "false", .change_state = set_active};
    static const TmPlayCommand commands[] = {{"back", go_back}, {"manual", tm_playing_ask_manual_step}};
    TmPlaying *self = g_new(TmPlaying, 1);
    TmWorkspace *workspace = tm_view_get_workspace(view);
    *self = (TmPlaying){view,
                        workspace,
                        tm_workspace_get_scenario(workspace),
                        g_object_ref(stage),
                        g_object_ref(tm_stage_get_picker(stage)),
                        .actions = tm_view_get_actions(view),
                        .board = g_object_ref(tm_stage_get_board(stage)),
                        .note_editor = tm_note_editor_new(workspace, side)};
    g_action_map_add_action_entries(self->actions, &toggle, 1, self);
    tm_action_add_property(self->actions, "auto-draw", workspace, "auto-draw");
    tm_playing_add_commands(self, commands, G_N_ELEMENTS(commands));
    tm_playing_add_authoring(self);
    add_widgets(self);
    g_signal_connect_swapped(workspace, "notify::making-moves", G_CALLBACK(refresh), self);
    g_signal_connect_swapped(self->model, "point-moved", G_CALLBACK(refresh), self);
    g_signal_connect_swapped(self->model, "barrier-moved", G_CALLBACK(offer_tally), self);
    g_signal_connect_swapped(self->picker, "made", G_CALLBACK(on_made), self);
    g_signal_connect_swapped(self->picker, "refused", G_CALLBACK(on_refused), self);
    g_signal_connect_swapped(self->picker, "dismissed", G_CALLBACK(on_dismissed), self);
    g_signal_connect_data(stage, "map", G_CALLBACK(refresh), self, NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    refresh(self);
    return self;
}

void tm_playing_free(TmPlaying *playing)
{
    g_action_map_remove_action(playing->actions, "auto-draw"); /* It holds the workspace */
    g_signal_handlers_disconnect_by_data(playing->workspace, playing);
    g_signal_handlers_disconnect_by_data(playing->model, playing);
    g_signal_handlers_disconnect_by_data(playing->picker, playing);
    g_signal_handlers_disconnect_by_data(playing->stage, playing);
    g_signal_handlers_disconnect_by_data(playing->board, playing);
    g_object_unref(playing->board);
    g_object_unref(playing->stage);
    g_object_unref(playing->picker);
    g_free(playing->text);
    g_free(playing);
}
