#include "app/application.h"
#include "app/play/playing-private.h"
#include "formats/scenario/write.h"

static gboolean is_playable(TmPlaying *self)
{
    return tm_playing_timeline(self) && tm_timeline_is_playable(tm_playing_timeline(self));
}

static void give_game(TmPlaying *self, const TmGame *game)
{
    TmCast cast = game ? tm_playing_cast(self) : (TmCast){0};
    tm_stage_set_picking(self->stage, game != NULL, game && self->active);
    tm_move_picker_set_game(self->picker, game, &cast);
}

static void set_refused(TmPlaying *self, const TmAction *action)
{
    if (self->refused.verb && !action && tm_playing_step(self))
        tm_step_card_show(tm_stage_get_card(self->stage), self->model);
    self->refused = action ? *action : tm_action_new(NULL);
    tm_action_set_enabled(self->actions, "keep-refused", action && !action->verb->manual);
}

static void refresh(TmPlaying *self)
{
    gboolean picking = self->active && is_playable(self) && gtk_widget_get_mapped(GTK_WIDGET(self->stage));
    g_autoptr(TmGame) game = picking ? tm_timeline_resume(tm_playing_timeline(self), self->point) : NULL;
    set_refused(self, NULL);
    g_clear_pointer(&self->text, g_free);
    give_game(self, game);
    g_simple_action_set_state(tm_action_find(self->actions, "move"), g_variant_new_boolean(picking));
    tm_action_set_enabled(self->actions, "move", is_playable(self));
    tm_action_set_enabled(self->actions, "manual", is_playable(self));
    tm_action_set_enabled(self->actions, "score-now", is_playable(self));
    tm_action_set_enabled(self->actions, "back", picking && self->point->previous);
    tm_playing_update_authoring(self);
}

/* Out of sight it replays nothing, so that other views can edit a large board quickly. */
static void set_point(TmPlaying *self, const TmMove *point)
{
    const TmStep *step = tm_playing_step(self);
    if (step && !point)
        point = gtk_widget_get_mapped(GTK_WIDGET(self->stage))
                    ? tm_play_point_at(tm_playing_timeline(self), step)
                    : step->move;
    self->point = point;
    self->key = self->point ? self->point->key : 0;
    refresh(self);
}

void tm_playing_go_to(TmPlaying *self, const TmStep *step, const TmMove *point)
{
    self->busy = TRUE;
    tm_scenario_model_go_to(self->model, step);
    self->busy = FALSE;
    set_point(self, point);
}

static void on_stepped(TmPlaying *self)
{
    if (!self->busy)
        set_point(self, NULL);
}

/* A scenario with nothing played yet is there to be played. */
static void on_loaded(TmPlaying *self, gboolean same_document)
{
    const TmStep *step = tm_playing_step(self);
    if (!same_document && !self->busy)
        self->active = step && tm_timeline_n_steps(tm_playing_timeline(self)) == 1;
    gboolean stays = step && (same_document || self->busy);
    const TmMove *same =
        stays ? tm_timeline_find_move(tm_playing_timeline(self), self->key, step->line) : NULL;
    /* After a redo there is more to the line, and the end of it is where play goes on. */
    set_point(self, same && same->step->move == step->move && (self->busy || step->next) ? same : NULL);
}

/* Edits */

static void open_copy(TmPlaying *self, TmDocument *document)
{
    gboolean converted = tm_document_get_kind(document) == TM_FILE_JCZ_GAME;
    g_autofree char *text = converted ? tm_scenario_write(tm_timeline_scenario(tm_playing_timeline(self)))
                                      : g_strdup(tm_document_get_text(document));
    g_autofree char *stem = g_path_get_basename(tm_document_get_name(document));
    if (strrchr(stem, '.'))
        *strrchr(stem, '.') = '\0';
    g_autofree char *name = g_strconcat(stem, ".xml", NULL);
    g_autoptr(TmDocument) copy = tm_document_new(TM_FILE_SCENARIO, name, text);
    guint index = tm_playing_step(self)->index;
    guint64 key = self->key;
    self->busy = TRUE;
    TM_VIEW_GET_CLASS(self->view)->open(self->view, copy);
    TmTimeline *timeline = tm_playing_timeline(self);
    const TmStep *step = tm_timeline_step(timeline, MIN(index, tm_timeline_n_steps(timeline) - 1));
    tm_playing_go_to(self, step, tm_timeline_find_move(timeline, key, step->line));
}

TmScenarioEdit *tm_playing_begin(TmPlaying *self)
{
    TmDocument *document = tm_scenario_model_get_document(self->model);
    tm_document_flush(document);
    if (tm_document_is_read_only(document) || tm_document_get_kind(document) == TM_FILE_JCZ_GAME)
        open_copy(self, document);
    TmScenarioEdit *edit = tm_scenario_model_new_edit(self->model);
    if (!edit)
        tm_view_toast(self->view, _("The mistakes in the text must be fixed first"));
    return edit;
}

void tm_playing_commit(TmPlaying *self, const TmScenarioEdit *edit)
{
    g_autofree char *text = tm_scenario_edit_apply(edit);
    self->busy = TRUE;
    tm_document_edit(tm_scenario_model_get_document(self->model), text);
    self->busy = FALSE;
}

/* The picker */

void tm_playing_ask(TmPlaying *self, const TmAction *pattern, gboolean source, gboolean target,
                    const char *text)
{
    TmTimeline *timeline = tm_playing_timeline(self);
    g_autoptr(TmGame) game = pattern->verb->manual ? tm_timeline_resume(timeline, self->point)
                                                   : tm_game_copy(tm_scenario_model_get_game(self->model));
    set_refused(self, NULL);
    g_free(self->text);
    self->text = g_strdup(text ? text : "");
    TmCast cast = tm_playing_cast(self);
    tm_stage_set_picking(self->stage, TRUE, self->active);
    tm_move_picker_ask(self->picker, game, &cast, pattern, source, target);
    gtk_widget_grab_focus(GTK_WIDGET(tm_stage_get_board(self->stage)));
}

static void on_made(TmPlaying *self, const TmPick *pick)
{
    g_autofree char *caption = g_strdup(self->text);
    if (!tm_playing_add_mark(self, &pick->action))
        tm_playing_play(self, pick->action, pick->player, caption);
}

static void on_refused(TmPlaying *self, const TmPick *pick)
{
    TmCast cast = tm_playing_cast(self);
    g_autoptr(TmExplanation) explanation = tm_explain_breach(pick->game, &cast, pick->breach);
    set_refused(self, &pick->action);
    tm_step_card_show_refusal(tm_stage_get_card(self->stage), explanation, tm_playing_timeline(self),
                              !pick->action.verb->manual);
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
    self->active = g_variant_get_boolean(state);
    refresh(self);
    gtk_widget_grab_focus(GTK_WIDGET(tm_stage_get_board(self->stage)));
}

static void go_back(TmPlaying *self)
{
    const TmMove *point = tm_play_point_before(tm_playing_timeline(self), self->point);
    if (point)
        tm_playing_go_to(self, point->step, point);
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

TmPlaying *tm_playing_new(TmView *view, TmScenarioModel *model, TmStage *stage)
{
    static const GActionEntry toggle = {.name = "move", .state = "false", .change_state = set_active};
    static const TmPlayCommand commands[] = {{"back", go_back}, {"manual", tm_playing_ask_manual_step}};
    TmPlaying *self = g_new(TmPlaying, 1);
    *self = (TmPlaying){view, model, g_object_ref(stage), g_object_ref(tm_stage_get_picker(stage)),
                        .actions = tm_view_get_actions(view)};
    g_action_map_add_action_entries(self->actions, &toggle, 1, self);
    g_action_map_add_action_entries(self->actions, &(GActionEntry){.name = "auto-draw", .state = "false"}, 1,
                                    self);
    tm_playing_add_commands(self, commands, G_N_ELEMENTS(commands));
    tm_playing_add_authoring(self);
    tm_playing_add_pictures(self);
    add_widgets(self);
    g_signal_connect_swapped(model, "loaded", G_CALLBACK(on_loaded), self);
    g_signal_connect_swapped(model, "stepped", G_CALLBACK(on_stepped), self);
    g_signal_connect_swapped(self->picker, "made", G_CALLBACK(on_made), self);
    g_signal_connect_swapped(self->picker, "refused", G_CALLBACK(on_refused), self);
    g_signal_connect_swapped(self->picker, "dismissed", G_CALLBACK(on_dismissed), self);
    g_signal_connect_data(stage, "map", G_CALLBACK(on_stepped), self, NULL,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    refresh(self);
    return self;
}

void tm_playing_free(TmPlaying *playing)
{
    g_signal_handlers_disconnect_by_data(playing->model, playing);
    g_signal_handlers_disconnect_by_data(playing->picker, playing);
    g_signal_handlers_disconnect_by_data(playing->stage, playing);
    g_object_unref(playing->stage);
    g_object_unref(playing->picker);
    g_clear_object(&playing->chooser);
    g_free(playing->text);
    g_free(playing);
}
