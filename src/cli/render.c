/* tilemoot-cli render: a picture of a board or a tile set. */
#include "cli/arguments.h"
#include "cli/product.h"
#include "explain/step.h"
#include "formats/open.h"
#include "publish/diagram.h"
#include "tiles/notation.h"

#include <glib/gi18n-lib.h>

#define MIN_TILE_SIZE 8
#define MAX_TILE_SIZE 2048

/* In the order of TmTable. */
static const char *const tables[] = {"light", "dark", "none", NULL};

static struct {
    char *output, *step, *tile_size, *table, *crop, *text, *from, *seconds;
    gboolean caption, scores, no_highlights, no_coordinates, allow_outside;
} given;

static const GOptionEntry entries[] = {
    TM_CLI_TEXT("output", 'o', &given.output, N_("The picture to write: .png, .svg or .pdf"), N_("OUT")),
    TM_CLI_TEXT("step", 0, &given.step,
                N_("The step to show; 0 is the position (default: the last of the main line)"), "N"),
    TM_CLI_FLAG("caption", &given.caption, N_("Explain the step beneath the board")),
    TM_CLI_TEXT("text", 0, &given.text, N_("A caption of your own"), N_("WORDS")),
    TM_CLI_FLAG("scores", &given.scores, N_("Show the scores, the player to move and the tile in hand")),
    TM_CLI_TEXT("crop", 0, &given.crop,
                N_("Show only the cells between two corners, such as -1,0:3,2; or “highlights”"),
                N_("CELLS")),
    TM_CLI_TEXT("from", 0, &given.from, N_("Animate an SVG from this step to that of --step"), "N"),
    TM_CLI_TEXT("seconds", 0, &given.seconds, N_("How long each step of it lasts (default: 1.5)"),
                N_("SECONDS")),
    TM_CLI_FLAG("no-highlights", &given.no_highlights, N_("Show only tiles, figures and tokens")),
    TM_CLI_FLAG("no-coordinates", &given.no_coordinates, N_("Leave out the rulers")),
    TM_CLI_TEXT("tile-size", 0, &given.tile_size, N_("The width of a tile, in pixels or points"), "N"),
    TM_CLI_TEXT("table", 0, &given.table, N_("The background: light, dark or none (default: light)"),
                N_("NAME")),
    TM_CLI_ALLOW_OUTSIDE_ENTRY(&given.allow_outside),
    G_OPTION_ENTRY_NULL,
};

typedef struct {
    const char *file;
    TmPictureFormat format;
    TmDiagramOptions options;
    int step, from; /* -1 for none */
    double seconds;
    TmProblems *problems;
    /* Known once the picture is written. */
    int width, height;
    guint n_steps;
} Job;

static gboolean read_crop(TmDiagramOptions *options)
{
    g_auto(GStrv) corners = g_strsplit(given.crop ? given.crop : "", ":", -1);
    options->crop = !given.crop                             ? TM_CROP_NONE
                    : g_str_equal(given.crop, "highlights") ? TM_CROP_MARKS
                                                            : TM_CROP_CELLS;
    if (options->crop != TM_CROP_CELLS ||
        (g_strv_length(corners) == 2 && tm_cell_parse(corners[0], &options->corners[0]) &&
         tm_cell_parse(corners[1], &options->corners[1])))
        return TRUE;
    tm_cli_usage_error(_("--crop takes two cells, such as -1,0:3,2, or “highlights”; not “%s”."), given.crop);
    return FALSE;
}

static gboolean read_step(const char *flag, const char *text, int *step)
{
    if (!text || tm_int_parse(text, 0, G_MAXINT, step))
        return TRUE;
    tm_cli_usage_error(_("%1$s takes the number of a step, from 0, not “%2$s”."), flag, text);
    return FALSE;
}

static TmExit read_options(Job *job)
{
    g_autoptr(GError) error = NULL;
    guint64 tile_size = 0;
    int table = TM_TABLE_LIGHT;
    if (!given.output)
        return tm_cli_usage_error(_("Say where to write the picture, such as -o board.png."));
    if (!tm_picture_format_from_path(given.output, &job->format, &error))
        return tm_cli_usage_error("%s", error->message);
    if (given.from && job->format != TM_PICTURE_SVG)
        return tm_cli_usage_error(_("Only an SVG can be animated. End its name in .svg."));
    if (!read_step("--step", given.step, &job->step) || !read_step("--from", given.from, &job->from) ||
        !tm_cli_read_number("--tile-size", given.tile_size, MIN_TILE_SIZE, MAX_TILE_SIZE, &tile_size) ||
        !tm_cli_read_keyword("--table", given.table, tables, &table) ||
        !tm_cli_read_seconds("--seconds", given.seconds, &job->seconds) || !read_crop(&job->options))
        return TM_EXIT_UNUSABLE;
    job->seconds = CLAMP(job->seconds, 0.05, 3600);
    job->options.scores = given.scores;
    job->options.explained = given.caption;
    job->options.picture = (TmPictureOptions){.tile_size = (double)tile_size,
                                              .table = table,
                                              .hide_marks = given.no_highlights,
                                              .hide_coordinates = given.no_coordinates,
                                              .caption = given.text};
    return TM_EXIT_OK;
}

/* `bytes` is NULL after an error. */
static TmExit write_picture(Job *job, const TmPicture *picture, GBytes *bytes, GError **error)
{
    if (!bytes || !tm_file_save_bytes(given.output, bytes, error)) {
        tm_problems_add(job->problems, TM_SEVERITY_ERROR, given.output, 0, "%s", (*error)->message);
        return TM_EXIT_UNUSABLE;
    }
    job->width = tm_picture_get_width(picture);
    job->height = tm_picture_get_height(picture);
    return TM_EXIT_OK;
}

static TmExit render_tile_set(Job *job, const TmTileSet *set)
{
    if (given.step || given.from || given.crop || given.scores) {
        tm_problems_add(
            job->problems, TM_SEVERITY_ERROR, job->file, 0,
            _("This is a tile set, which has no steps. Leave out --step, --from, --crop and --scores."));
        return TM_EXIT_UNUSABLE;
    }
    g_autoptr(TmPicture) picture = tm_picture_new_for_tile_set(set, &job->options.picture);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = tm_picture_export(picture, job->format, &error);
    return write_picture(job, picture, bytes, &error);
}

static TmExit render_step(Job *job, TmTimeline *timeline, const TmStep *step)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(TmDiagram) diagram = tm_diagram_new(timeline, step, &job->options);
    g_autoptr(GBytes) bytes = job->from < 0
                                  ? tm_picture_export(diagram->picture, job->format, &error)
                                  : tm_diagram_animate(timeline, tm_timeline_step(timeline, (guint)job->from),
                                                       step, &job->options, job->seconds, &error);
    job->step = (int)step->index;
    return write_picture(job, diagram->picture, bytes, &error);
}

/* A scenario with an illegal move or a failed check is still drawn, since the picture shows why. */
static TmExit render_scenario(Job *job, TmScenario *scenario)
{
    g_autoptr(TmTimeline) timeline = tm_timeline_new(scenario);
    tm_timeline_report(timeline, job->problems);
    job->n_steps = tm_timeline_n_steps(timeline);
    if (MAX(job->step, job->from) >= (int)job->n_steps) {
        tm_problems_add(job->problems, TM_SEVERITY_ERROR, job->file, 0,
                        _("There is no step %1$d. The last is step %2$u."), MAX(job->step, job->from),
                        job->n_steps - 1);
        return TM_EXIT_UNUSABLE;
    }
    const TmStep *step =
        job->step < 0 ? tm_timeline_main_line(timeline)->last : tm_timeline_step(timeline, (guint)job->step);
    TmExit status = render_step(job, timeline, step);
    return status == TM_EXIT_OK && !tm_timeline_is_ok(timeline) ? TM_EXIT_FAILED : status;
}

static TmExit render_file(Job *job)
{
    g_autoptr(TmOpened) opened = tm_open(job->file, job->problems);
    if (!opened || tm_problems_has_errors(job->problems))
        return TM_EXIT_UNUSABLE;
    if (opened->course) {
        tm_problems_add(job->problems, TM_SEVERITY_ERROR, job->file, 1, "%s",
                        _("This is a course. Name one of its lessons instead."));
        return TM_EXIT_UNUSABLE;
    }
    if (!given.allow_outside && !tm_cli_check_inside(opened, job->file, NULL, job->problems))
        return TM_EXIT_UNUSABLE;
    return opened->set ? render_tile_set(job, opened->set) : render_scenario(job, opened->scenario);
}

static void print_json(const Job *job, TmExit status)
{
    g_autoptr(JsonBuilder) json = tm_cli_json_report(job->file, status == TM_EXIT_OK, job->problems);
    tm_json_add_string(json, "output", job->width > 0 ? given.output : NULL);
    if (job->width > 0) {
        tm_json_add_int(json, "width", job->width);
        tm_json_add_int(json, "height", job->height);
    }
    if (job->width > 0 && job->step >= 0)
        tm_json_add_int(json, "step", job->step);
    if (job->n_steps > 0)
        tm_json_add_int(json, "steps", job->n_steps);
    tm_cli_json_print(json);
}

static TmExit render(const TmInvocation *invocation)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    Job job = {.file = invocation->arguments[0],
               .step = -1,
               .from = -1,
               .seconds = TM_ANIMATION_SECONDS,
               .problems = problems};
    if (read_options(&job) != TM_EXIT_OK)
        return TM_EXIT_UNUSABLE;
    TmExit status = render_file(&job);
    tm_cli_print_problems(problems);
    if (invocation->json)
        print_json(&job, status);
    return status;
}

const TmCommand tm_command_render = {
    .name = "render",
    .synopsis = N_("FILE -o OUT"),
    .summary = N_("Draw a board or a tile set, as PNG, SVG or PDF"),
    .details = N_("Steps are numbered as “run” prints them.\n\n"
                  "Examples:\n  tilemoot-cli render game.xml --step 12 --caption -o step.pdf\n"
                  "  tilemoot-cli render game.xml --from 4 --step 12 --scores --crop highlights -o line.svg\n"
                  "  tilemoot-cli render base -o tiles.png"),
    .options = entries,
    .arity = TM_TAKES_ONE_FILE,
    .run = render,
};
