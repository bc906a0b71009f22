#include "app/export/diagrams.h"
#include "app/widgets/keys.h"

#include "app/print/output-dialog.h"
#include "app/widgets/job.h"
#include "explain/step.h"
#include "formats/scenario/line.h"
#include "formats/xml/read.h"
#include "publish/diagram.h"
#include "publish/print/pack.h"
#include "scenario/extract.h"

#include <glib/gi18n-lib.h>

#define CHOICES_KEY "tm-diagram-choices"
/* The row after the TmPictureFormats. */
#define ANIMATED (TM_PICTURE_PDF + 1)

/* These last as long as the view. */
typedef struct {
    int format, crop, scores, explained, highlights, coordinates, dark, for_print;
} Choices;

typedef struct {
    Choices choices;
    TmTimeline *timeline; /* Its own, for another thread to use */
    const TmStep *step;
    int columns[2], rows[2], first;
    char *caption;
} Drawing;

typedef struct {
    TmPages pages;
    TmDiagram *diagram;
} Preview;

static TmDiagramOptions read_choices(const Choices *choices)
{
    return (TmDiagramOptions){.picture = {.table = choices->dark ? TM_TABLE_DARK : TM_TABLE_LIGHT,
                                          .hide_marks = !choices->highlights,
                                          .hide_coordinates = !choices->coordinates},
                              .scores = choices->scores,
                              .explained = choices->explained,
                              .crop = choices->crop};
}

static TmDiagramOptions read_options(const Drawing *drawing)
{
    TmDiagramOptions options = read_choices(&drawing->choices);
    options.picture.caption = drawing->caption && *drawing->caption ? drawing->caption : NULL;
    for (guint i = 0; i < 2; i++)
        options.corners[i] = (TmCell){(gint16)drawing->columns[i], (gint16)drawing->rows[i]};
    return options;
}

/* The clipboard */

typedef struct {
    TmScenario *scenario; /* These two keep what the diagram refers to */
    TmRuleset *rules;
    TmDiagram *diagram;
    GdkTexture *texture;
    GError *error;
} Copying;

static void paint_copy(TmJob *job, gpointer data)
{
    Copying *copying = data;
    g_autoptr(GBytes) bytes = tm_picture_export(copying->diagram->picture, TM_PICTURE_PNG, &copying->error);
    copying->texture = bytes ? gdk_texture_new_from_bytes(bytes, &copying->error) : NULL;
}

static void finish_copy(gpointer view, gpointer data)
{
    const Copying *copying = data;
    if (copying->texture)
        gdk_clipboard_set_texture(gtk_widget_get_clipboard(view), copying->texture);
    tm_view_toast(view, copying->texture ? _("The board is copied as a picture") : copying->error->message);
}

static void free_copying(gpointer data)
{
    g_autofree Copying *copying = data;
    tm_diagram_free(copying->diagram);
    tm_ruleset_unref(copying->rules);
    tm_scenario_unref(copying->scenario);
    g_clear_object(&copying->texture);
    g_clear_error(&copying->error);
}

static void copy(TmView *view, TmTimeline *timeline, const TmStep *step, const TmDiagramOptions *options)
{
    static const TmJobKind kind = {paint_copy, finish_copy, free_copying, NULL};
    Copying copying = {tm_scenario_ref(tm_timeline_scenario(timeline)),
                       tm_ruleset_ref(tm_timeline_rules(timeline)),
                       .diagram = tm_diagram_new(timeline, step, options)};
    tm_job_start_modal(&kind, g_memdup2(&copying, sizeof copying), view, _("Painting the Board…"));
}

static void copy_step(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    TmWorkspace *workspace = tm_view_get_workspace(view);
    TmDiagramOptions options = read_choices(g_object_get_data(view, CHOICES_KEY));
    options.crop = options.crop == TM_CROP_CELLS ? TM_CROP_NONE : options.crop;
    if (tm_workspace_get_step(workspace))
        copy(view, tm_workspace_get_timeline(workspace), tm_workspace_get_step(workspace), &options);
}

static void copy_position(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    TmWorkspace *workspace = tm_view_get_workspace(view);
    TmTimeline *timeline = tm_workspace_get_timeline(workspace);
    if (!timeline || !tm_timeline_is_playable(timeline)) {
        tm_view_toast(view, _("There is no sound position to copy"));
        return;
    }
    g_autofree char *line = tm_position_line_write(timeline, tm_workspace_get_step(workspace));
    gdk_clipboard_set_text(gtk_widget_get_clipboard(view), line);
    tm_view_toast(view, tm_scenario_extract_cuts_turn(timeline, tm_workspace_get_step(workspace))
                            ? _("Copied without the rest of this unfinished turn")
                            : _("The position is copied as one line of text"));
}

static void copy_preview(TmOutputDialog *dialog, gpointer data)
{
    const Drawing *drawing = data;
    TmDiagramOptions options = read_options(drawing);
    copy(tm_output_dialog_get_view(dialog), drawing->timeline, drawing->step, &options);
    gtk_window_close(GTK_WINDOW(dialog));
}

/* The dialog */

static void fill(TmForm *form, gpointer data)
{
    static const TmOutputStep press_copy = copy_preview;
    Drawing *drawing = data;
    Choices *choices = &drawing->choices;
    tm_form_group(form, "file", _("Diagram"), TM_NO_COLOR);
    tm_form_button(form, (TmFormButton){"copy", .disabled = choices->format == ANIMATED,
                                        .field = tm_output_button(_("Copy"), &press_copy)});
    tm_form_choice(form, "format", tm_output_number(_("Format"), NULL, &choices->format),
                   TM_NAMES("PNG", _("SVG"), "PDF", _("Animated SVG")));
    if (choices->format == TM_PICTURE_PNG)
        tm_form_switch(form, "for-print",
                       tm_output_number(_("Size for Print"),
                                        _("The saved file is at least 17 cm long at 300 dpi"),
                                        &choices->for_print));
    if (choices->format == ANIMATED)
        tm_form_numbers(form, "first",
                        tm_output_number(_("From Step"),
                                         _("It plays from there to this step. The position is step 0"),
                                         &drawing->first),
                        1, 0, (int)drawing->step->index);
    tm_form_choice(form, "crop", tm_output_number(_("Show"), NULL, &choices->crop),
                   TM_NAMES(_("The whole board"), _("Around the highlights"), _("The cells that I choose")));
    if (choices->crop == TM_CROP_CELLS) {
        tm_form_numbers(form, "columns", tm_output_pair(_("First and Last Column"), drawing->columns), 2,
                        -TM_MAX_COORDINATE, TM_MAX_COORDINATE);
        tm_form_numbers(form, "rows", tm_output_pair(_("First and Last Row"), drawing->rows), 2,
                        -TM_MAX_COORDINATE, TM_MAX_COORDINATE);
    }
    tm_form_group(form, "parts", NULL, TM_NO_COLOR);
    tm_form_switch(
        form, "scores",
        tm_output_number(_("Scores"), _("With the player to move and the tile in hand"), &choices->scores));
    tm_form_switch(form, "explained", tm_output_number(_("Explanation"), NULL, &choices->explained));
    tm_form_entry(form, "caption", tm_output_words(_("Caption"), NULL, &drawing->caption));
    tm_form_switch(form, "highlights", tm_output_number(_("Highlights"), NULL, &choices->highlights));
    tm_form_switch(form, "coordinates", tm_output_number(_("Coordinates"), NULL, &choices->coordinates));
    tm_form_switch(form, "dark", tm_output_number(_("Dark Table"), NULL, &choices->dark));
}

static void paint_preview(TmPages *pages, cairo_t *cr, guint page)
{
    tm_picture_paint(((Preview *)pages)->diagram->picture, cr);
}

static void clear_preview(TmPages *pages)
{
    tm_diagram_free(((Preview *)pages)->diagram);
}

static void update(TmOutputDialog *dialog, gpointer data)
{
    const Drawing *drawing = data;
    TmDiagramOptions options = read_options(drawing);
    Preview *preview = g_new(Preview, 1);
    preview->diagram = tm_diagram_new(drawing->timeline, drawing->step, &options);
    const TmPicture *picture = preview->diagram->picture;
    preview->pages = (TmPages){NULL,
                               {tm_picture_get_width(picture), tm_picture_get_height(picture)},
                               1,
                               paint_preview,
                               clear_preview};
    tm_output_dialog_show(dialog, &preview->pages, NULL, TRUE);
    *(Choices *)g_object_get_data(G_OBJECT(tm_output_dialog_get_view(dialog)), CHOICES_KEY) =
        drawing->choices;
}

static void ask_where(TmOutputDialog *dialog, gpointer data)
{
    static const char *const suffixes[] = {"png", "svg", "pdf", "svg"};
    const Drawing *drawing = data;
    TmScenarioModel *model =
        tm_workspace_get_scenario(tm_view_get_workspace(tm_output_dialog_get_view(dialog)));
    g_autofree char *stem = tm_pack_folder_name(tm_document_get_name(tm_scenario_model_get_document(model)));
    g_autofree char *name =
        g_strdup_printf("%s-%u.%s", stem, drawing->step->index, suffixes[drawing->choices.format]);
    tm_output_dialog_choose(dialog, name, FALSE);
}

/* The file's name has the last word on its format. */
static gboolean write_diagram(gpointer data, const char *path, GCancellable *cancellable, GError **error)
{
    const Drawing *drawing = data;
    TmDiagramOptions options = read_options(drawing);
    options.picture.for_print = drawing->choices.for_print;
    TmPictureFormat format = TM_PICTURE_PNG;
    if (!tm_picture_format_from_path(path, &format, error))
        return FALSE;
    g_autoptr(TmDiagram) diagram = tm_diagram_new(drawing->timeline, drawing->step, &options);
    g_autoptr(GBytes) bytes =
        format == TM_PICTURE_SVG && drawing->choices.format == ANIMATED
            ? tm_diagram_animate(drawing->timeline,
                                 tm_timeline_step(drawing->timeline, (guint)drawing->first), drawing->step,
                                 &options, TM_ANIMATION_SECONDS, error)
            : tm_picture_export(diagram->picture, format, error);
    return bytes && !g_cancellable_set_error_if_cancelled(cancellable, error) &&
           tm_file_save_bytes(path, bytes, error);
}

static void clear(gpointer data)
{
    tm_timeline_free(((Drawing *)data)->timeline);
    g_free(((Drawing *)data)->caption);
}

static void open_dialog(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    static const TmOutputKind kind = {N_("Export a Diagram"), N_("_Export…"), fill, update, ask_where,
                                      write_diagram,          clear};
    TmWorkspace *workspace = tm_view_get_workspace(view);
    if (!tm_workspace_get_step(workspace))
        return;
    const TmTimeline *shown = tm_workspace_get_timeline(workspace);
    TmTimeline *timeline = tm_timeline_new_like(tm_timeline_scenario(shown), shown);
    const TmStep *step = tm_timeline_step(
        timeline, MIN(tm_workspace_get_step(workspace)->index, tm_timeline_n_steps(timeline) - 1));
    g_autoptr(TmScene) scene = tm_scene_new_for_step(timeline, step);
    TmBox cells = tm_scene_get_bounds(scene);
    Drawing *drawing = g_rc_box_new0(Drawing);
    *drawing = (Drawing){*(Choices *)g_object_get_data(view, CHOICES_KEY),
                         timeline,
                         step,
                         .columns = {(int)round(cells.left), (int)round(cells.right) - 1},
                         .rows = {(int)round(cells.top), (int)round(cells.bottom) - 1},
                         .caption = tm_diagram_get_task(timeline, step)};
    tm_output_dialog_open(view, &kind, drawing);
}

void tm_diagrams_install(TmView *view)
{
    static const GActionEntry entries[] = {
        {.name = "export-diagram", .activate = open_dialog},
        {.name = "copy-picture", .activate = copy_step},
        {.name = "copy-position", .activate = copy_position},
    };
    Choices choices = {.scores = TRUE, .highlights = TRUE, .coordinates = TRUE, .for_print = TRUE};
    g_object_set_data_full(G_OBJECT(view), CHOICES_KEY, g_memdup2(&choices, sizeof choices), g_free);
    g_action_map_add_action_entries(tm_view_get_actions(view), entries, G_N_ELEMENTS(entries), view);
    g_menu_append(tm_view_get_menu(view), _("Export a Dia_gram…"), "lab.export-diagram");
    tm_keys_append_to_menu(tm_view_get_menu(view), _("Cop_y the Position"), "lab.copy-position");
}
