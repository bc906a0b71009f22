#include "app/position/building-stage.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "app/class.h"
#include "app/position/hand.h"
#include "app/position/preview.h"
#include "app/widgets/helpers.h"
#include "explain/step.h"

#define MAX_TILE_SIZE 104
#define REVEAL_ZOOM 0.8
#define MAX_REVEAL_ZOOMS 8
/* In pixels: what the tools, the rulers and the card cover. */
static const GtkBorder covered = {.left = 36, .right = 8, .top = 72, .bottom = 132};

struct _TmBuildingStage {
    AdwBin parent_instance;

    TmBoardView *position_board;
    GtkInscription *subject, *hint, *verdict; /* Unlike labels, they change without a new layout */
    GtkImage *verdict_icon;
    GtkWidget *play_button, *copy_button;

    TmWorkbench *bench;
    gboolean wants_fit;
};

G_DEFINE_FINAL_TYPE(TmBuildingStage, tm_building_stage, ADW_TYPE_BIN)

TmBoardView *tm_building_stage_get_board(TmBuildingStage *self)
{
    return self->position_board;
}

/* The camera */

static int span_of(const TmScene *scene, gboolean across)
{
    int least = G_MAXINT16;
    int most = G_MININT16;
    for (guint i = 0; i < scene->tiles->len; i++) {
        TmCell cell = g_array_index(scene->tiles, TmLaidTile, i).cell;
        least = MIN(least, across ? cell.x : cell.y);
        most = MAX(most, across ? cell.x : cell.y);
    }
    return MAX(most - least + 1, 1);
}

static void on_laid_out(TmBuildingStage *self)
{
    TmBoardView *board = self->position_board;
    const TmScene *scene = tm_board_view_get_scene(board);
    double width = gtk_widget_get_width(GTK_WIDGET(board)) - covered.left - covered.right;
    double height = gtk_widget_get_height(GTK_WIDGET(board)) - covered.top - covered.bottom;
    if (!self->wants_fit || !scene || width <= 0 || height <= 0)
        return;
    self->wants_fit = FALSE;
    double size = fmin(width / (span_of(scene, TRUE) + 2), height / (span_of(scene, FALSE) + 1));
    tm_board_view_set_tile_size(board, floor(fmin(size, MAX_TILE_SIZE)));
}

static void on_realized(TmBuildingStage *self)
{
    g_signal_connect_object(gtk_widget_get_frame_clock(GTK_WIDGET(self)), "layout", G_CALLBACK(on_laid_out),
                            self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

/* How far a span must shift to lie between two bounds. */
static double shift_into(double start, double length, double low, double high)
{
    return start < low ? low - start : fmin(0, high - start - length);
}

/* Whether it had to. */
static gboolean pan_to_cursor(TmBuildingStage *self)
{
    GtkWidget *board = GTK_WIDGET(self->position_board);
    graphene_rect_t cell = tm_board_view_get_cell_bounds(self->position_board, self->bench->cursor);
    double dx =
        shift_into(cell.origin.x, cell.size.width, covered.left, gtk_widget_get_width(board) - covered.right);
    double dy = shift_into(cell.origin.y, cell.size.height, covered.top,
                           gtk_widget_get_height(board) - covered.bottom);
    if (fabs(dx) < 1 && fabs(dy) < 1)
        return FALSE;
    tm_board_view_pan_by(self->position_board, dx, dy);
    return TRUE;
}

/* The board does not pan out of sight, so a cursor far from it needs smaller tiles. */
void tm_building_stage_reveal_cursor(TmBuildingStage *self)
{
    pan_to_cursor(self);
    for (guint i = 0; i < MAX_REVEAL_ZOOMS && pan_to_cursor(self); i++) {
        tm_board_view_set_tile_size(self->position_board,
                                    tm_board_view_get_tile_size(self->position_board) * REVEAL_ZOOM);
        pan_to_cursor(self);
    }
}

/* Following the workbench */

static const TmProblem *first_error(const TmProblems *problems)
{
    for (guint i = 0; i < tm_problems_length(problems); i++)
        if (tm_problems_get(problems, i)->severity == TM_SEVERITY_ERROR)
            return tm_problems_get(problems, i);
    return NULL;
}

static void show_verdict(TmBuildingStage *self, const TmTimeline *timeline)
{
    const TmProblem *error = first_error(tm_scenario_model_get_problems(self->bench->model));
    gboolean playable = timeline && tm_timeline_is_playable(timeline);
    gboolean ready = playable && !(error && tm_timeline_is_ok(timeline));
    g_autofree char *why = error ? g_strdup_printf(_("Cannot be played yet: %s"), error->message) : NULL;
    if (ready && error)
        gtk_inscription_set_text(self->verdict, _("Ready to play, but a later move or check fails"));
    else
        gtk_inscription_set_text(self->verdict, why ? why : _("Ready to play"));
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->verdict), error ? error->message : NULL);
    gtk_image_set_from_icon_name(self->verdict_icon,
                                 error ? "dialog-warning-symbolic" : "object-select-symbolic");
    tm_widget_set_style(self->verdict_icon, "success", !error);
    tm_widget_set_style(self->verdict_icon, "error", error != NULL);
    gtk_widget_set_visible(self->play_button, ready);
    gtk_widget_set_visible(self->copy_button,
                           tm_document_get_kind(tm_workbench_document(self->bench)) == TM_FILE_JCZ_GAME);
}

static void show_board(TmBuildingStage *self, TmBoardChange change)
{
    TmTimeline *timeline = tm_scenario_model_get_timeline(self->bench->model);
    TmScene *scene = timeline ? tm_scene_new_for_step(timeline, tm_timeline_step(timeline, 0)) : NULL;
    if (scene)
        scene->veiled = FALSE;
    self->wants_fit |= change == TM_BOARD_FIT;
    tm_board_view_set_scene(self->position_board, scene, change);
    if (change == TM_BOARD_FIT)
        gtk_widget_queue_allocate(GTK_WIDGET(self));
    show_verdict(self, timeline);
}

static void on_loaded(TmBuildingStage *self, gboolean same_document)
{
    show_board(self, same_document ? TM_BOARD_STAY : TM_BOARD_FIT);
}

static void on_touched(TmBuildingStage *self)
{
    TmWorkbench *bench = self->bench;
    if (!bench->game)
        return;
    g_auto(TmPreview) preview = tm_preview_make(bench);
    gboolean lit = bench->selection->len == 1 && !tm_hand_is_full(bench);
    tm_board_view_set_overlay(self->position_board, g_steal_pointer(&preview.marks));
    tm_board_view_set_lit_cell(self->position_board,
                               lit ? &g_array_index(bench->selection, TmCell, 0) : NULL);
    gtk_inscription_set_text(self->subject, preview.title);
    gtk_inscription_set_text(self->hint, preview.hint);
    tm_widget_set_style(self->hint, "error", preview.warns);
    TmCast cast = tm_cast_of_scenario(bench->scenario);
    tm_board_view_set_cast(self->position_board, &cast);
    tm_board_view_tell_step(self->position_board, NULL, preview.hint);
    tm_board_view_tell_remark(self->position_board, preview.title,
                              bench->hand.aiming ? &bench->hand.aim.cell : &bench->cursor);
}

void tm_building_stage_fit(TmBuildingStage *self)
{
    if (!self->bench->model)
        return;
    show_board(self, TM_BOARD_FIT);
    on_touched(self);
}

void tm_building_stage_attach(TmBuildingStage *self, TmWorkbench *bench)
{
    self->bench = bench;
    g_signal_connect_object(bench, "loaded", G_CALLBACK(on_loaded), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(bench, "touched", G_CALLBACK(on_touched), self, G_CONNECT_SWAPPED);
}

static void activate(GtkWidget *widget, const char *name, GVariant *parameter)
{
    TmBuildingStage *self = TM_BUILDING_STAGE(widget);
    if (g_str_equal(name, "stage.reveal"))
        tm_building_stage_reveal_cursor(self);
    else if (g_str_equal(name, "stage.zoom-fit"))
        tm_building_stage_fit(self);
    else if (g_str_equal(name, "stage.zoom-in"))
        tm_board_view_zoom_in(self->position_board);
    else
        tm_board_view_zoom_out(self->position_board);
}

static void tm_building_stage_class_init(TmBuildingStageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    TM_TEMPLATE_TYPES(TM_TYPE_BOARD_VIEW);
    TM_TEMPLATE(class, TmBuildingStage, "position/building-stage.ui", position_board, subject, hint, verdict,
                verdict_icon, play_button, copy_button);
    gtk_widget_class_install_action(widget_class, "stage.reveal", NULL, activate);
    gtk_widget_class_install_action(widget_class, "stage.zoom-in", NULL, activate);
    gtk_widget_class_install_action(widget_class, "stage.zoom-out", NULL, activate);
    gtk_widget_class_install_action(widget_class, "stage.zoom-fit", NULL, activate);
}

static void tm_building_stage_init(TmBuildingStage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    tm_board_view_set_insets(self->position_board, &covered);
    g_signal_connect(self, "realize", G_CALLBACK(on_realized), NULL);
}
