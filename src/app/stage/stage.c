#include "app/stage/stage.h"

#include "app/class.h"
#include "app/stage/transport.h"
#include "app/widgets/helpers.h"
#include "app/widgets/icon.h"
#include "app/widgets/keys.h"
#include "explain/step.h"
#include "words/cell-words.h"
#include "words/hover.h"

#define SCORE_ICON_SIZE 20
#define TOOLS_WIDTH 48
/* The empty part of the zoom buttons' width: their left margin in lab.css. */
#define CORNER_MARGIN 36
/* Of its width to its height. */
#define USUAL_BOARD_ASPECT 1.5
/* The most of the stage's height that the explanation and its controls take before the words scroll. */
#define MAX_DOCK_SHARE 0.48
/* The board does not take back less room than this share, or it would change size at every other step. */
#define SLACK_SHARE 0.08
/* How long the board shows how things were, or a scoring on the way to the next decision. */
#define INTERLUDE_MS 1400
#define MAX_INTERLUDE_STEPS 40

struct _TmStage {
    AdwBin parent_instance;

    GtkWidget *overlay;
    TmBoardView *board;
    GtkWidget *players_button;
    GtkBox *scores;
    GtkWidget *steps_button;
    GtkWidget *hover_card;
    GtkLabel *hover_title;
    GtkLabel *hover_text;
    GtkWidget *dock;
    TmStepCard *card;
    TmMovePicker *picker;
    TmTransport *transport;

    GtkWidget *tools;
    TmScenarioModel *model;
    TmSpot hovered;
    graphene_point_t pointer;
    gboolean stale;         /* The scenario was edited while this was hidden */
    gboolean asks_roomily;  /* The question needs the cells round the board, whatever the picker does */
    gboolean pointer_rests; /* Since the step was shown. It must not cover the step's highlights */
    AdwBin *card_slot;      /* A weak pointer; may be NULL */
    GQueue interlude;       /* Of const TmStep: those to show in passing */
    guint interlude_timer;
    int dock_height;
    int board_inset;
    gboolean holds_inset; /* From one decision to the next, it never takes any back */
};

G_DEFINE_FINAL_TYPE(TmStage, tm_stage, ADW_TYPE_BIN)

TmBoardView *tm_stage_get_board(TmStage *self)
{
    return self->board;
}

TmStepCard *tm_stage_get_card(TmStage *self)
{
    return self->card;
}

TmMovePicker *tm_stage_get_picker(TmStage *self)
{
    return self->picker;
}

void tm_stage_add_tools(TmStage *self, GtkWidget *tools)
{
    self->tools = tools;
    gtk_overlay_add_overlay(GTK_OVERLAY(self->overlay), tools);
}

void tm_stage_set_tools_visible(TmStage *self, gboolean visible)
{
    gtk_widget_set_visible(self->tools, visible);
}

static void measure_dock(TmStage *self);

/* While moves are made, the explanation stands beside the board if it can, so that the board has the room. */
static void place_card(TmStage *self)
{
    GtkWidget *card = GTK_WIDGET(self->card);
    GtkWidget *column = gtk_widget_get_parent(GTK_WIDGET(self->picker));
    gboolean aside = self->card_slot && gtk_widget_get_visible(GTK_WIDGET(self->picker));
    if (aside == (gtk_widget_get_parent(card) != column))
        return;
    g_object_ref(card);
    if (aside) {
        gtk_box_remove(GTK_BOX(column), card);
        adw_bin_set_child(self->card_slot, card);
    } else {
        adw_bin_set_child(ADW_BIN(gtk_widget_get_parent(card)), NULL);
        gtk_box_prepend(GTK_BOX(column), card);
    }
    g_object_unref(card);
    tm_step_card_set_narrow(self->card, aside);
}

void tm_stage_set_card_slot(TmStage *self, AdwBin *slot)
{
    g_set_weak_pointer(&self->card_slot, slot);
    place_card(self);
}

void tm_stage_set_picking(TmStage *self, gboolean picking, gboolean roomy)
{
    gboolean was_picking = gtk_widget_get_visible(GTK_WIDGET(self->picker));
    gtk_widget_set_visible(GTK_WIDGET(self->picker), picking);
    gtk_widget_set_visible(GTK_WIDGET(self->transport), !picking);
    tm_widget_set_style(self->dock, "picking", picking);
    gtk_widget_hide(self->hover_card);
    place_card(self);
    if (picking != was_picking) {
        self->holds_inset = FALSE;
        measure_dock(self);
    }
    self->holds_inset = picking;
    tm_board_view_set_roomy(self->board, roomy || (!picking && self->asks_roomily));
}

void tm_stage_add_card(TmStage *self, GtkWidget *card)
{
    gtk_widget_insert_before(card, gtk_widget_get_parent(GTK_WIDGET(self->picker)), GTK_WIDGET(self->picker));
}

void tm_stage_set_asking(TmStage *self, gboolean asking, gboolean roomy)
{
    gtk_widget_set_visible(GTK_WIDGET(self->card), !asking);
    self->asks_roomily = asking && roomy;
    if (!gtk_widget_get_visible(GTK_WIDGET(self->picker)))
        tm_board_view_set_roomy(self->board, roomy);
}

static TmCast current_cast(TmStage *self)
{
    return tm_cast_of_scenario(tm_timeline_scenario(tm_scenario_model_get_timeline(self->model)));
}

/* Hovering */

/* It keeps to the side of the board that the pointer is not on. */
static void show_hover_card(TmStage *self, const TmHover *hover, TmSpot spot)
{
    g_autofree char *text = g_strjoinv("\n", hover->lines);
    gboolean on_left =
        tm_board_view_locate(self->board, spot).x < gtk_widget_get_width(GTK_WIDGET(self)) / 2.0;
    gboolean flipped = gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL;
    tm_label_show(self->hover_title, hover->title);
    tm_label_show(self->hover_text, *text ? text : NULL);
    gtk_widget_set_halign(self->hover_card, on_left != flipped ? GTK_ALIGN_END : GTK_ALIGN_START);

    g_autofree char *lines = g_strjoinv(". ", hover->lines);
    g_autofree char *spoken = g_strjoin(". ", hover->title, lines, NULL);
    tm_board_view_tell_remark(self->board, spoken, &spot.cell);
}

/* Whether the board is only being looked at: no move is being picked, and no question asked. */
static gboolean is_watching(TmStage *self)
{
    return !gtk_widget_get_visible(GTK_WIDGET(self->picker)) &&
           gtk_widget_get_visible(GTK_WIDGET(self->card));
}

static void inspect(TmStage *self, TmSpot spot)
{
    if (tm_spot_equal(spot, self->hovered) || !is_watching(self))
        return;
    self->hovered = spot;

    g_autoptr(TmHover) hover = NULL;
    if (!tm_spot_is_nowhere(spot)) {
        TmCast cast = current_cast(self);
        hover = tm_hover_new(tm_scenario_model_get_game(self->model), &cast, spot);
    }
    tm_board_view_set_overlay(self->board, hover ? g_steal_pointer(&hover->overlay) : NULL);
    gtk_widget_set_visible(self->hover_card, hover != NULL);
    if (hover)
        show_hover_card(self, hover, spot);
    else
        tm_board_view_tell_remark(self->board, NULL, NULL);
}

static void on_hovered(TmStage *self)
{
    if (self->pointer_rests)
        return;
    const TmBoardHit *hit = tm_board_view_get_hover(self->board);
    inspect(self, hit && tm_scenario_model_get_step(self->model) ? hit->spot : TM_NOWHERE);
}

/* GTK also reports a motion when the layout changes under the pointer. */
static void on_motion(TmStage *self, double x, double y)
{
    graphene_point_t pointer = {(float)x, (float)y};
    if (graphene_point_equal(&pointer, &self->pointer))
        return;
    self->pointer = pointer;
    self->pointer_rests = FALSE;
    on_hovered(self);
}

static void on_cell_hovered(TmStage *self, const TmCell *cell)
{
    tm_board_view_set_lit_cell(self->board, cell);
}

/* Looking round by keys. While a move is being picked, the picker has a cursor of its own. */

static gboolean takes_keys(TmStage *self)
{
    return tm_board_view_get_scene(self->board) && !gtk_widget_get_visible(GTK_WIDGET(self->picker));
}

static void look_at(TmStage *self, TmSpot spot)
{
    self->pointer_rests = TRUE;
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
    tm_board_view_set_lit_cell(self->board, &spot.cell);
    tm_board_view_reveal_cell(self->board, spot.cell);
    inspect(self, spot);
}

static gboolean look_aside(TmStage *self, TmSide side)
{
    TmCell cell = tm_cell_neighbor(tm_board_view_get_focused_cell(self->board), side);
    if (ABS(cell.x) <= TM_MAX_COORDINATE && ABS(cell.y) <= TM_MAX_COORDINATE)
        look_at(self, tm_spot_of_cell(cell));
    return GDK_EVENT_STOP;
}

/* Goes round the parts of the focused tile, and then to none. */
static gboolean inspect_next(TmStage *self)
{
    TmSpot spot = tm_spot_of_cell(tm_board_view_get_focused_cell(self->board));
    const TmLaidTile *laid = tm_scene_find_tile(tm_board_view_get_scene(self->board), spot.cell);
    gboolean goes_on = tm_cell_equal(self->hovered.cell, spot.cell) && self->hovered.segment != TM_NO_PART;
    guint segment = goes_on ? self->hovered.segment + 1U : 0;
    if (laid && segment < laid->tile->n_segments)
        spot.segment = (guint8)segment;
    look_at(self, spot);
    return GDK_EVENT_STOP;
}

static gboolean on_key(GtkWidget *widget, const char *action, int index)
{
    TmStage *self = TM_STAGE(widget);
    return takes_keys(self) &&
           (g_str_equal(action, "look") ? look_aside(self, (TmSide)index) : inspect_next(self));
}

/* Layout */

/* The board goes between the buttons in the top corners or under them, whichever is roomier. */
static void avoid_corners(TmStage *self, GtkBorder *insets, int width, int height)
{
    GtkRequisition scores, zoom;
    gtk_widget_get_preferred_size(self->players_button, NULL, &scores);
    gtk_widget_get_preferred_size(gtk_widget_get_parent(self->steps_button), NULL, &zoom);
    gboolean has_scores = gtk_widget_get_visible(self->players_button);
    int left = has_scores ? scores.width : 0;
    int right = zoom.width - CORNER_MARGIN;
    int under = height - insets->bottom - zoom.height;
    if (width - left - right >= under * (has_scores ? USUAL_BOARD_ASPECT : 1)) {
        insets->left = (gint16)left;
        insets->right = (gint16)right;
    } else {
        insets->top = (gint16)MAX(zoom.height, has_scores ? scores.height : 0);
    }
}

/* With a wide font in a narrow window, the dock needs a little more than there is, and gives up its margins.
 */
static int dock_width(TmStage *self)
{
    int least;
    gtk_widget_measure(self->dock, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
    return MAX(least, gtk_widget_get_width(self->overlay));
}

/* Finds the room that the dock needs, and has the board keep clear of it. */
static void measure_dock(TmStage *self)
{
    int width = gtk_widget_get_width(self->overlay);
    if (width == 0)
        return;
    int least, natural;
    gtk_widget_measure(self->dock, GTK_ORIENTATION_VERTICAL, dock_width(self), &least, &natural, NULL, NULL);
    int height = gtk_widget_get_height(self->overlay);
    self->dock_height = MAX(least, MIN(natural, (int)(height * MAX_DOCK_SHARE)));
    if (self->dock_height > self->board_inset ||
        (self->board_inset - self->dock_height >= height * SLACK_SHARE && !self->holds_inset))
        self->board_inset = self->dock_height;
    GtkBorder insets = {.right = TOOLS_WIDTH, .bottom = (gint16)self->board_inset};
    avoid_corners(self, &insets, width, height);
    tm_board_view_set_insets(self->board, &insets);
}

static gboolean place_child(TmStage *self, GtkWidget *child, GdkRectangle *place)
{
    if (child != self->dock)
        return FALSE;
    measure_dock(self);
    int width = dock_width(self);
    *place =
        (GdkRectangle){(gtk_widget_get_width(self->overlay) - width) / 2,
                       gtk_widget_get_height(self->overlay) - self->dock_height, width, self->dock_height};
    return TRUE;
}

/* Following the model */

static void show_scores(TmStage *self)
{
    if (!gtk_widget_get_visible(self->players_button) || !tm_scenario_model_get_step(self->model))
        return;
    const TmGame *game = tm_scenario_model_get_game(self->model);
    TmCast cast = current_cast(self);
    tm_box_clear(self->scores);
    for (TmPlayer player = 0; player < tm_ruleset_n_players(tm_game_rules(game)); player++) {
        GtkImage *figure = tm_image_new(SCORE_ICON_SIZE);
        g_autofree char *score = g_strdup_printf("%d", tm_game_score(game, player));
        tm_image_set_figure(figure, "follower", cast.colors[player], TM_FIGURE_SOLID);
        gtk_box_append(self->scores, GTK_WIDGET(figure));
        gtk_box_append(self->scores, gtk_label_new(score));
    }
}

void tm_stage_set_hidden_sidebars(TmStage *self, gboolean players, gboolean steps)
{
    gtk_widget_set_visible(self->players_button, players);
    gtk_widget_set_visible(self->steps_button, steps);
    show_scores(self);
}

/* A question's notes may give its answer. */
static void tell_step(TmStage *self, TmTimeline *timeline, const TmStep *step)
{
    TmCast cast = current_cast(self);
    g_autoptr(TmExplanation) explanation = tm_scenario_model_explain(self->model, step);
    g_autofree char *heading = tm_step_heading(timeline, step);
    g_autofree char *title = g_strjoin(". ", heading, explanation->title, NULL);
    g_autofree char *text = tm_explanation_narrate(explanation, &cast);
    g_autofree char *notes =
        step->kind == TM_STEP_QUIZ || step->kind == TM_STEP_NOTE ? NULL : tm_step_notes(step);
    g_autofree char *details = g_strjoin(" ", text, notes, NULL);
    tm_board_view_set_cast(self->board, &cast);
    tm_board_view_tell_step(self->board, title, details);
}

static void show_step(TmStage *self, TmBoardChange change)
{
    TmTimeline *timeline = tm_scenario_model_get_timeline(self->model);
    self->pointer_rests = TRUE;
    inspect(self, TM_NOWHERE);
    tm_step_card_show(self->card, self->model);
    tell_step(self, timeline, tm_scenario_model_get_step(self->model));
    show_scores(self);
    measure_dock(self);
    TmScene *scene = tm_scene_new_for_step(timeline, tm_scenario_model_get_step(self->model));
    g_signal_emit_by_name(self, "marking", scene);
    tm_board_view_set_scene(self->board, scene, change);
}

static void end_interlude(TmStage *self)
{
    g_clear_handle_id(&self->interlude_timer, g_source_remove);
    g_queue_clear(&self->interlude);
    tm_move_picker_set_interlude(self->picker, NULL);
}

void tm_stage_restore_overlay(TmStage *self)
{
    tm_board_view_set_quiet(self->board, FALSE);
    tm_board_view_set_overlay(self->board, NULL);
    tm_move_picker_show_again(self->picker);
}

void tm_stage_redraw(TmStage *self)
{
    if (!self->model || !tm_scenario_model_get_step(self->model))
        return;
    end_interlude(self);
    show_step(self, TM_BOARD_STAY);
    tm_stage_restore_overlay(self);
}

static gboolean is_animated(TmStage *self)
{
    gboolean enabled = FALSE;
    g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-enable-animations", &enabled, NULL);
    return enabled && gtk_widget_get_mapped(GTK_WIDGET(self));
}

static void show_card(TmStage *self)
{
    if (tm_scenario_model_get_step(self->model))
        tm_step_card_show(self->card, self->model);
}

static void on_barrier_moved(TmStage *self)
{
    if (!self->stale && tm_scenario_model_get_step(self->model) &&
        tm_scenario_model_find_variation(self->model))
        show_card(self);
}

static gboolean show_before(TmStage *self, const TmStep *step)
{
    TmScene *scene = tm_scene_new_before_step(tm_scenario_model_get_timeline(self->model), step);
    if (scene)
        tm_board_view_set_scene(self->board, scene, TM_BOARD_STAY);
    return scene != NULL;
}

static void on_before_toggled(TmStage *self, gboolean before)
{
    tm_stage_redraw(self);
    if (before && show_before(self, tm_scenario_model_get_step(self->model)))
        tm_step_card_set_before(self->card, TRUE);
}

/* A step that is listed twice shows how things were, and then itself. */
static void go_on_with_interlude(gpointer data)
{
    TmStage *self = data;
    const TmStep *step = g_queue_pop_head(&self->interlude);
    self->interlude_timer = 0;
    if (!step || (step == tm_scenario_model_get_step(self->model) &&
                  !gtk_widget_get_visible(GTK_WIDGET(self->picker)) && g_queue_is_empty(&self->interlude))) {
        tm_stage_redraw(self);
        return;
    }
    g_autoptr(TmExplanation) explanation = tm_scenario_model_explain(self->model, step);
    if (step != g_queue_peek_head(&self->interlude) || !show_before(self, step))
        tm_board_view_set_scene(self->board,
                                tm_scene_new_for_step(tm_scenario_model_get_timeline(self->model), step),
                                TM_BOARD_STAY);
    tm_move_picker_set_interlude(self->picker, explanation->line);
    self->interlude_timer = g_timeout_add_once(INTERLUDE_MS, go_on_with_interlude, self);
}

/* What a move has brought about is shown, one thing at a time, before the next decision clears it. */
static void start_interlude(TmStage *self, const TmStep *from)
{
    const TmStep *step = tm_scenario_model_get_step(self->model);
    guint reach = gtk_widget_get_visible(GTK_WIDGET(self->picker)) ? MAX_INTERLUDE_STEPS : 1;
    if (!is_animated(self))
        return;
    for (guint i = 0; step && step != from && i < reach; i++, step = step->previous) {
        const TmEvent *event = step->player == TM_NO_PLAYER ? NULL : step->event;
        gboolean has_before = tm_step_has_before(tm_scenario_model_get_timeline(self->model), step);
        if (has_before ||
            (event && reach > 1 && (event->awards->len > 0 || tm_event_find(event, TM_ROLE_REMOVED))))
            g_queue_push_head(&self->interlude, (gpointer)step);
        if (has_before)
            g_queue_push_head(&self->interlude, (gpointer)step);
    }
    if (step != from)
        g_queue_clear(&self->interlude);
    if (!g_queue_is_empty(&self->interlude))
        go_on_with_interlude(self);
}

static void on_stepped(TmStage *self, const TmStep *from)
{
    end_interlude(self);
    show_step(self,
              tm_scenario_model_get_step(self->model)->previous == from ? TM_BOARD_ANIMATE : TM_BOARD_FOLLOW);
    start_interlude(self, from);
}

static void on_loaded(TmStage *self, gboolean same_document)
{
    gboolean keep_view = same_document && tm_board_view_get_scene(self->board);
    end_interlude(self);
    self->holds_inset &= same_document;
    tm_board_view_set_scene(self->board, NULL, TM_BOARD_STAY);
    self->stale = same_document && !gtk_widget_get_mapped(GTK_WIDGET(self));
    if (tm_scenario_model_get_step(self->model) && !self->stale)
        show_step(self, keep_view ? TM_BOARD_STAY : TM_BOARD_FIT);
}

static void on_mapped(TmStage *self)
{
    if (self->stale && tm_scenario_model_get_step(self->model))
        show_step(self, TM_BOARD_FOLLOW);
    self->stale = FALSE;
}

void tm_stage_set_model(TmStage *self, TmScenarioModel *model)
{
    self->model = g_object_ref(model);
    tm_transport_set_model(self->transport, model);
    g_signal_connect_swapped(self->picker, "interrupted", G_CALLBACK(tm_stage_redraw), self);
    g_signal_connect_swapped(self->card, "before-toggled", G_CALLBACK(on_before_toggled), self);
    g_signal_connect_object(model, "notify::details", G_CALLBACK(show_card), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(model, "barrier-moved", G_CALLBACK(on_barrier_moved), self, G_CONNECT_SWAPPED);
    g_signal_connect_after(self, "map", G_CALLBACK(on_mapped), NULL);
    g_signal_connect_object(model, "loaded", G_CALLBACK(on_loaded), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(model, "stepped", G_CALLBACK(on_stepped), self, G_CONNECT_SWAPPED);
}

static void tm_stage_dispose(GObject *object)
{
    TmStage *self = TM_STAGE(object);
    if (self->model) {
        g_signal_handlers_disconnect_by_data(self->board, self);
        tm_board_view_set_scene(self->board, NULL, TM_BOARD_STAY);
    }
    g_clear_handle_id(&self->interlude_timer, g_source_remove);
    g_queue_clear(&self->interlude);
    g_clear_weak_pointer(&self->card_slot);
    g_clear_object(&self->model);
    G_OBJECT_CLASS(tm_stage_parent_class)->dispose(object);
}

static void tm_stage_class_init(TmStageClass *class)
{
    G_OBJECT_CLASS(class)->dispose = tm_stage_dispose;
    tm_signal_new(class, "marking", 1, G_TYPE_POINTER);
    TM_TEMPLATE_TYPES(TM_TYPE_BOARD_VIEW, TM_TYPE_MOVE_PICKER, TM_TYPE_STEP_CARD, TM_TYPE_TRANSPORT);
    TM_TEMPLATE(class, TmStage, "stage/stage.ui", overlay, board, players_button, scores, steps_button,
                hover_card, hover_title, hover_text, dock, card, picker, transport);
    TM_HANDLERS(class, on_hovered, on_motion, on_cell_hovered, place_child);
}

static void tm_stage_init(TmStage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    tm_move_picker_set_board(self->picker, self->board);
    self->hovered = TM_NOWHERE;
    tm_keys_install(self, TM_KEYS_STAGE, on_key);
}
