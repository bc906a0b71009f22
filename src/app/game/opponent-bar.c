#include "app/game/opponent-bar.h"

#include <glib/gi18n-lib.h>

#include "app/class.h"
#include "app/puzzle/lines.h"
#include "app/widgets/helpers.h"
#include "app/widgets/job.h"
#include "player/bot.h"
#include "scenario/decision.h"
#include "scenario/study.h"

/* So that the move before can be seen. */
#define PAUSE_MS 700
#define FULL_STRENGTH_SECONDS 1.5

struct _TmOpponentBar {
    AdwBin parent_instance;

    GtkLabel *status;
    GtkWidget *go_button, *hint_button, *over_button;

    TmWorkspace *workspace;
    TmScenarioModel *model;
    TmStage *stage;
    TmJob *job;
    guint timer;
};

G_DEFINE_FINAL_TYPE(TmOpponentBar, tm_opponent_bar, ADW_TYPE_BIN)

/* Whose move it is. The pile is drawn from by the player whose turn it is. */
static TmPlayer player_to_move(const TmGame *game)
{
    return tm_game_decider(game) == TM_NO_PLAYER ? tm_game_active_player(game) : tm_game_decider(game);
}

static TmComputer computer_at(TmOpponentBar *self, TmPlayer player)
{
    return tm_scenario_seat(tm_timeline_scenario(tm_workspace_get_timeline(self->workspace)), player)
        ->computer;
}

/* Thinking */

typedef struct {
    TmScenario *scenario; /* Its sets must outlive the game */
    TmGame *game;
    guint64 key;
    TmBotSpec spec;
    guint64 seed;
    GArray *actions;
} Thought;

static void free_thought(gpointer data)
{
    Thought *thought = data;
    g_array_unref(thought->actions);
    tm_game_free(thought->game);
    tm_scenario_unref(thought->scenario);
    g_free(thought);
}

static gboolean goes_on(double fraction, gpointer job)
{
    return !g_cancellable_is_cancelled(tm_job_get_cancellable(job));
}

/* Its run ends with its turn, or at another player's decision. A file cannot say that a last tile was
 * declined but by what follows, so then the next computer goes on. */
static gboolean is_still_to_move(const Thought *thought, const TmGame *game, TmPlayer player,
                                 const TmAction *last)
{
    if (tm_game_is_between_turns(game))
        return last->verb == &tm_verb_pass &&
               tm_scenario_seat(thought->scenario, player_to_move(game))->computer;
    return !tm_game_is_over(game) && player_to_move(game) == player;
}

static void think(TmJob *job, gpointer data)
{
    Thought *thought = data;
    g_autoptr(TmGame) game = tm_game_copy(thought->game);
    g_autoptr(TmBot) bot = tm_bot_new(&thought->spec, game);
    TmRandom random = tm_random_new(thought->seed, 0);
    tm_bot_watch(bot, goes_on, job);
    for (gboolean more = TRUE; more && goes_on(0, job);) {
        TmPlayer player = player_to_move(game);
        TmAction action = tm_bot_choose(bot, game, &random);
        g_array_append_val(thought->actions, action);
        tm_game_apply(game, &action);
        more = is_still_to_move(thought, game, player, &action);
    }
}

static void on_thought(gpointer owner, gpointer data)
{
    TmOpponentBar *self = owner;
    const Thought *thought = data;
    self->job = NULL;
    if (!tm_line_play(self->workspace, thought->key, thought->game, thought->actions))
        tm_label_show(self->status, _("The computer passes."));
}

static TmBotSpec spec_of(TmComputer computer)
{
    static const TmBotKind kinds[] = {[TM_COMPUTER_BEGINNER] = TM_BOT_BEGINNER,
                                      [TM_COMPUTER_CASUAL] = TM_BOT_CASUAL,
                                      [TM_COMPUTER_SENSIBLE] = TM_BOT_SENSIBLE,
                                      [TM_COMPUTER_STRONG] = TM_BOT_STRONG};
    return (TmBotSpec){kinds[computer], {.seconds = FULL_STRENGTH_SECONDS}};
}

static gboolean start_thinking(gpointer data)
{
    static const TmJobKind kind = {think, on_thought, free_thought, NULL};
    TmOpponentBar *self = data;
    TmTimeline *timeline = tm_workspace_get_timeline(self->workspace);
    const TmMove *point = tm_workspace_get_point(self->workspace);
    TmGame *game = tm_timeline_resume(timeline, point);
    Thought thought = {tm_scenario_ref(tm_timeline_scenario(timeline)),
                       game,
                       point->key,
                       spec_of(computer_at(self, player_to_move(game))),
                       g_random_int(),
                       g_array_new(FALSE, FALSE, sizeof(TmAction))};
    self->timer = 0;
    self->job = tm_job_start(&kind, g_memdup2(&thought, sizeof thought), self, NULL);
    return G_SOURCE_REMOVE;
}

static void rest(TmOpponentBar *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->job, tm_job_abandon);
}

static void set_off(TmOpponentBar *self, TmPlayer player)
{
    TmCast cast = tm_scenario_model_get_cast(self->model);
    gboolean animated = FALSE;
    g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-enable-animations", &animated, NULL);
    tm_label_printf(self->status, _("%s is thinking…"), tm_cast_name(&cast, player));
    gtk_widget_hide(self->go_button);
    self->timer = g_timeout_add(animated ? PAUSE_MS : 0, start_thinking, self);
}

/* Following the game */

static gboolean has_computer(TmOpponentBar *self)
{
    TmTimeline *timeline =
        tm_scenario_model_is_playable(self->model) ? tm_workspace_get_timeline(self->workspace) : NULL;
    return timeline && tm_scenario_has_computer(tm_timeline_scenario(timeline));
}

/* It moves only at the end of a line. After an Undo it waits to be asked, or nothing could be undone. */
static void follow(TmOpponentBar *self, gboolean asked)
{
    rest(self);
    gtk_widget_set_visible(GTK_WIDGET(self), has_computer(self));
    if (!has_computer(self) || !gtk_widget_get_mapped(GTK_WIDGET(self->stage)))
        return;
    const TmStep *step = tm_workspace_get_step(self->workspace);
    const TmMove *point = tm_workspace_get_point(self->workspace);
    g_autoptr(TmGame) game = tm_timeline_resume(tm_workspace_get_timeline(self->workspace), point);
    GtkTextBuffer *buffer =
        GTK_TEXT_BUFFER(tm_document_get_buffer(tm_scenario_model_get_document(self->model)));
    TmCast cast = tm_scenario_model_get_cast(self->model);
    TmPlayer player = player_to_move(game);
    gboolean is_live = !step->next && !step->line->stopped && tm_workspace_is_making_moves(self->workspace);
    gboolean is_computer = computer_at(self, player) != TM_COMPUTER_NONE;
    gboolean is_over = tm_game_is_over(game) || step->line->end->action.verb == &tm_verb_end_game;
    gtk_widget_set_visible(self->go_button, !is_over && (!is_live || is_computer));
    gtk_widget_set_visible(self->hint_button, !is_over);
    gtk_widget_set_visible(self->over_button, is_over);
    if (is_over)
        tm_label_show(self->status, _("The game is over."));
    else if (is_live && is_computer && (asked || !gtk_text_buffer_get_can_redo(buffer)))
        set_off(self, player);
    else if (is_live)
        tm_label_printf(self->status, _("%s to move"), tm_cast_name(&cast, player));
    else
        tm_label_show(self->status, _("The game is paused."));
}

static void on_moved(TmOpponentBar *self)
{
    follow(self, FALSE);
}

/* A game that is opened stands where it was left. */
static void on_loaded(TmOpponentBar *self, gboolean same_document)
{
    if (!same_document && has_computer(self) && !tm_workspace_is_making_moves(self->workspace))
        tm_scenario_model_go_to(self->model, tm_workspace_get_step(self->workspace)->line->last);
}

static void play_on(TmOpponentBar *self)
{
    tm_scenario_model_go_to(self->model, tm_workspace_get_step(self->workspace)->line->last);
    tm_workspace_set_making_moves(self->workspace, TRUE);
    follow(self, TRUE);
    gtk_widget_grab_focus(GTK_WIDGET(tm_stage_get_board(self->stage)));
}

static const TmMove *find_own_placement(TmOpponentBar *self)
{
    const TmMove *move = tm_workspace_get_step(self->workspace)->line->end;
    while (move && move->previous &&
           (move->action.verb != &tm_verb_place || computer_at(self, move->step->player) != TM_COMPUTER_NONE))
        move = move->previous;
    return move && move->previous ? move : NULL;
}

void tm_opponent_bar_take_back(TmOpponentBar *self)
{
    g_autoptr(TmScenarioEdit) edit =
        find_own_placement(self) ? tm_workspace_begin_edit(self->workspace) : NULL;
    if (!edit) {
        tm_workspace_say(self->workspace, _("There is no move to take back"));
        return;
    }
    const TmMove *placement = find_own_placement(self);
    tm_study_delete(tm_scenario_edit_draft(edit), placement->node);
    tm_scenario_model_commit_at(self->model, edit, placement->previous);
    tm_workspace_set_making_moves(self->workspace, TRUE);
    gtk_widget_grab_focus(GTK_WIDGET(tm_stage_get_board(self->stage)));
}

TmOpponentBar *tm_opponent_bar_new(TmWorkspace *workspace, TmStage *stage)
{
    TmOpponentBar *self = g_object_new(TM_TYPE_OPPONENT_BAR, "name", "opponent", NULL);
    GConnectFlags flags = G_CONNECT_SWAPPED | G_CONNECT_AFTER;
    self->workspace = workspace;
    self->model = tm_workspace_get_scenario(workspace);
    self->stage = stage;
    g_signal_connect_object(self->model, "loaded", G_CALLBACK(on_loaded), self, flags);
    g_signal_connect_object(self->model, "point-moved", G_CALLBACK(on_moved), self, flags);
    g_signal_connect_object(workspace, "notify::making-moves", G_CALLBACK(on_moved), self, flags);
    g_signal_connect_object(stage, "map", G_CALLBACK(on_moved), self, flags);
    return self;
}

static void tm_opponent_bar_dispose(GObject *object)
{
    rest(TM_OPPONENT_BAR(object));
    G_OBJECT_CLASS(tm_opponent_bar_parent_class)->dispose(object);
}

static void tm_opponent_bar_class_init(TmOpponentBarClass *class)
{
    G_OBJECT_CLASS(class)->dispose = tm_opponent_bar_dispose;

    TM_TEMPLATE(class, TmOpponentBar, "game/opponent-bar.ui", status, go_button, hint_button, over_button);
    TM_HANDLERS(class, play_on);
}

static void tm_opponent_bar_init(TmOpponentBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
