/* tilemoot-cli render: a picture of a board or a tile set. */
#include "art/board/picture.h"
#include "cli/product.h"
#include "explain/step.h"
#include "formats/open.h"
#include "tiles/notation.h"

#include <glib/gi18n-lib.h>

#define MIN_TILE_SIZE 8
#define MAX_TILE_SIZE 2048

/* In the order of TmTable. */
static const char *const tables[] = {"light", "dark", "none", NULL};

static struct {
    char *output, *step, *tile_size, *table;
    gboolean caption, no_highlights, no_coordinates, allow_outside;
} given;

static const GOptionEntry entries[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &given.output, N_("The picture to write: .png, .svg or .pdf"),
     N_("OUT")},
    {"step", 0, 0, G_OPTION_ARG_FILENAME, &given.step,
     N_("The step to show; 0 is the position (default: the last of the main line)"), "N"},
    {"caption", 0, 0, G_OPTION_ARG_NONE, &given.caption, N_("Explain the step beneath the board"), NULL},
    {"no-highlights", 0, 0, G_OPTION_ARG_NONE, &given.no_highlights,
     N_("Show only tiles, figures and tokens"), NULL},
    {"no-coordinates", 0, 0, G_OPTION_ARG_NONE, &given.no_coordinates, N_("Leave out the rulers"), NULL},
    {"tile-size", 0, 0, G_OPTION_ARG_FILENAME, &given.tile_size,
     N_("The width of a tile, in pixels or points"), "N"},
    {"table", 0, 0, G_OPTION_ARG_FILENAME, &given.table,
     N_("The background: light, dark or none (default: light)"), N_("NAME")},
    TM_CLI_ALLOW_OUTSIDE_ENTRY(&given.allow_outside),
    G_OPTION_ENTRY_NULL,
};

typedef struct {
    const char *file;
    TmPictureFormat format;
    TmPictureOptions options;
    int step; /* -1 for none */
    TmProblems *problems;
    /* Known once the picture is written. */
    int width, height;
    guint n_steps;
} Job;

static TmExit read_options(Job *job)
{
    g_autoptr(GError) error = NULL;
    int tile_size = 0;
    int table = given.table ? tm_keyword_index(given.table, tables) : TM_TABLE_LIGHT;
    if (!given.output)
        return tm_cli_usage_error(_("Say where to write the picture, such as -o board.png."));
    if (!tm_picture_format_from_path(given.output, &job->format, &error))
        return tm_cli_usage_error("%s", error->message);
    if (given.step && !tm_int_parse(given.step, 0, G_MAXINT, &job->step))
        return tm_cli_usage_error(_("--step takes the number of a step, from 0, not “%s”."), given.step);
    if (given.tile_size && !tm_int_parse(given.tile_size, MIN_TILE_SIZE, MAX_TILE_SIZE, &tile_size))
        return tm_cli_usage_error(_("--tile-size takes a whole number from %1$d to %2$d, not “%3$s”."),
                                  MIN_TILE_SIZE, MAX_TILE_SIZE, given.tile_size);
    if (table < 0)
        return tm_cli_usage_error(_("--table takes light, dark or none, not “%s”."), given.table);
    job->options = (TmPictureOptions){.tile_size = tile_size,
                                      .table = table,
                                      .hide_marks = given.no_highlights,
                                      .hide_coordinates = given.no_coordinates};
    return TM_EXIT_OK;
}

static TmExit write_picture(Job *job, const TmPicture *picture)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = tm_picture_export(picture, job->format, &error);
    if (!bytes ||
        !tm_file_save(given.output, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), &error)) {
        tm_problems_add(job->problems, TM_SEVERITY_ERROR, given.output, 0, "%s", error->message);
        return TM_EXIT_UNUSABLE;
    }
    job->width = tm_picture_get_width(picture);
    job->height = tm_picture_get_height(picture);
    return TM_EXIT_OK;
}

static TmExit render_tile_set(Job *job, const TmTileSet *set)
{
    if (given.step) {
        tm_problems_add(job->problems, TM_SEVERITY_ERROR, job->file, 0,
                        _("This is a tile set, which has no steps. Leave out --step."));
        return TM_EXIT_UNUSABLE;
    }
    g_autoptr(TmPicture) picture = tm_picture_new_for_tile_set(set, &job->options);
    return write_picture(job, picture);
}

static TmExit render_step(Job *job, TmTimeline *timeline, const TmStep *step)
{
    TmCast cast = tm_cast_of_scenario(tm_timeline_scenario(timeline));
    g_autoptr(TmExplanation) explanation = given.caption ? tm_explain_step(timeline, step) : NULL;
    g_autofree char *caption = explanation ? tm_explanation_narrate(explanation, &cast) : NULL;
    TmPictureOptions options = job->options;
    options.title = explanation ? explanation->title : NULL;
    options.caption = caption;
    g_autoptr(TmScene) scene = tm_scene_new_for_step(timeline, step);
    g_autoptr(TmPicture) picture = tm_picture_new_for_scene(scene, &options);
    job->step = (int)step->index;
    return write_picture(job, picture);
}

/* A scenario with an illegal move or a failed check is still drawn, since the picture shows why. */
static TmExit render_scenario(Job *job, TmScenario *scenario)
{
    g_autoptr(TmTimeline) timeline = tm_timeline_new(scenario);
    tm_timeline_report(timeline, job->problems);
    job->n_steps = tm_timeline_n_steps(timeline);
    if (job->step >= (int)job->n_steps) {
        tm_problems_add(job->problems, TM_SEVERITY_ERROR, job->file, 0,
                        _("There is no step %1$d. The last is step %2$u."), job->step, job->n_steps - 1);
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
    Job job = {.file = invocation->arguments[0], .step = -1, .problems = problems};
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
                  "  tilemoot-cli render base -o tiles.png"),
    .options = entries,
    .arity = TM_TAKES_ONE_FILE,
    .run = render,
};
