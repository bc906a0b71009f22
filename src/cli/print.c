/* tilemoot-cli print, rule-sheet, tile-pictures and tabletop: a tile set on paper, or on a virtual table. */
#include "cli/arguments.h"
#include "cli/product.h"
#include "formats/xml/read.h"
#include "publish/print/rule-sheet.h"
#include "publish/print/sheets.h"
#include "publish/print/tile-pictures.h"
#include "publish/tabletop.h"

#include <glib/gi18n-lib.h>

static struct {
    char *output, *paper, *size, *bleed, *dpi, *tiles, *back, *url;
    gboolean backs, no_tokens, one_of_each, allow_outside;
} given;

#define PDF_ENTRY TM_CLI_TEXT("output", 'o', &given.output, N_("The PDF to write"), N_("OUT"))
#define PAPER_ENTRY TM_CLI_TEXT("paper", 0, &given.paper, N_("a4 or letter (default: a4)"), N_("NAME"))
#define SIZE_ENTRY TM_CLI_TEXT("size", 0, &given.size, N_("The width of a tile (default: 45)"), N_("MM"))
#define TILES_ENTRY                                                                                          \
    TM_CLI_TEXT("tiles", 0, &given.tiles, N_("Only these tiles, such as A,C:3 for all of A and three of C"), \
                N_("IDS"))
#define BACK_ENTRY \
    TM_CLI_TEXT("back", 0, &given.back, N_("A picture of your own for the tiles’ backs"), N_("FILE"))
#define TOKENS_ENTRY TM_CLI_FLAG("no-tokens", &given.no_tokens, N_("Leave out the tokens"))

static const GOptionEntry print_entries[] = {
    PDF_ENTRY,
    PAPER_ENTRY,
    SIZE_ENTRY,
    TM_CLI_TEXT("bleed", 0, &given.bleed, N_("How far the picture runs past the cut (default: 1.5)"),
                N_("MM")),
    TM_CLI_FLAG("backs", &given.backs, N_("Add the backs, for two-sided printing flipped on the long edge")),
    BACK_ENTRY,
    TILES_ENTRY,
    TOKENS_ENTRY,
    TM_CLI_FLAG("one-of-each", &given.one_of_each, N_("Print each tile and token only once")),
    G_OPTION_ENTRY_NULL,
};

static const GOptionEntry rule_sheet_entries[] = {
    PDF_ENTRY, PAPER_ENTRY, TM_CLI_ALLOW_OUTSIDE_ENTRY(&given.allow_outside), G_OPTION_ENTRY_NULL};

static const GOptionEntry picture_entries[] = {
    TM_CLI_TEXT("output", 'o', &given.output, N_("The folder for the pictures"), N_("FOLDER")),
    TM_CLI_TEXT("dpi", 0, &given.dpi, N_("Write PNG at 300 or 600 dpi, instead of SVG"), "N"),
    SIZE_ENTRY,
    G_OPTION_ENTRY_NULL,
};

static const GOptionEntry tabletop_entries[] = {
    TM_CLI_TEXT("output", 'o', &given.output, N_("The folder for the pictures"), N_("FOLDER")),
    TM_CLI_TEXT("url", 0, &given.url, N_("Where on the web you will put the pictures, for other players"),
                "URL"),
    BACK_ENTRY,
    TILES_ENTRY,
    TOKENS_ENTRY,
    G_OPTION_ENTRY_NULL,
};

static gboolean read_length(const char *flag, const char *text, double min, double max, double *length)
{
    if (!text || (tm_number_parse(text, length) && *length >= min && *length <= max))
        return TRUE;
    tm_cli_usage_error(_("%1$s takes millimetres from %2$g to %3$g, not “%4$s”."), flag, min, max, text);
    return FALSE;
}

static gboolean read_options(TmSheetOptions *options)
{
    int paper = TM_PAPER_A4;
    *options = TM_SHEET_DEFAULTS;
    gboolean ok = tm_cli_read_keyword("--paper", given.paper, tm_paper_names, &paper) &&
                  read_length("--size", given.size, TM_PRINT_MIN_TILE_SIZE, TM_PRINT_MAX_TILE_SIZE,
                              &options->tile_size) &&
                  read_length("--bleed", given.bleed, 0, TM_PRINT_MAX_BLEED, &options->bleed);
    options->paper = paper;
    options->backs = given.backs || given.back;
    options->back = given.back;
    options->chosen = given.tiles;
    options->tokens = !given.no_tokens && !given.tiles;
    options->one_of_each = given.one_of_each;
    return ok;
}

static gboolean names_pdf(void)
{
    if (given.output && tm_path_has_suffix(given.output, ".pdf"))
        return TRUE;
    tm_cli_usage_error(_("Name the PDF to write, such as -o tiles.pdf."));
    return FALSE;
}

static void report(TmProblems *problems, const char *file, const GError *error)
{
    if (error)
        tm_problems_add(problems, TM_SEVERITY_ERROR, file, 0, "%s", error->message);
}

/* `pages` is NULL after an error. */
static TmExit save_pdf(const TmInvocation *invocation, TmPages *pages, TmProblems *problems)
{
    g_autoptr(GError) error = NULL;
    if (pages && !tm_pages_save_pdf(pages, given.output, NULL, &error))
        report(problems, given.output, error);
    return tm_cli_report_product(invocation, problems, given.output, "pages", pages ? pages->count : 0);
}

static TmExit print_sheets(const TmInvocation *invocation)
{
    TmSheetOptions options;
    if (!names_pdf() || !read_options(&options))
        return TM_EXIT_UNUSABLE;
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(GError) error = NULL;
    g_autoptr(TmOpened) opened = tm_cli_open_set(invocation->arguments[0], problems);
    g_autoptr(TmPages) pages = opened ? tm_sheets_new(opened->set, &options, &error) : NULL;
    report(problems, invocation->arguments[0], error);
    return save_pdf(invocation, pages, problems);
}

static gboolean check_examples(const TmTileSet *set, const char *const *names, TmProblems *problems)
{
    gboolean inside = TRUE;
    for (; *names && !given.allow_outside; names++) {
        g_autoptr(TmProblems) reported_later = tm_problems_new();
        g_autoptr(TmOpened) example = tm_open(*names, reported_later);
        inside &= !example || tm_cli_check_inside(example, *names, set->folder, problems);
    }
    return inside;
}

static TmExit print_rules(const TmInvocation *invocation)
{
    TmSheetOptions options;
    if (!names_pdf() || !read_options(&options))
        return TM_EXIT_UNUSABLE;
    const char *const *names = invocation->arguments;
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmOpened) opened = tm_cli_open_set(names[0], problems);
    g_autoptr(TmPages) pages =
        opened && check_examples(opened->set, names + 1, problems)
            ? tm_rule_sheet_new(opened->set, names[0], names + 1, options.paper, problems)
            : NULL;
    return save_pdf(invocation, pages, problems);
}

static TmExit save_pictures(const TmInvocation *invocation)
{
    static const guint resolutions[] = {300, 600};
    TmSheetOptions options;
    int choice = -1;
    if (!given.output)
        return tm_cli_usage_error(_("Name the folder for the pictures, with -o FOLDER."));
    if (!read_options(&options) || !tm_cli_read_keyword("--dpi", given.dpi, TM_NAMES("300", "600"), &choice))
        return TM_EXIT_UNUSABLE;
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(GError) error = NULL;
    g_autoptr(TmOpened) opened = tm_cli_open_set(invocation->arguments[0], problems);
    g_autoptr(TmPages) pictures =
        opened ? tm_tile_pictures_new(opened->set, options.tile_size, &error) : NULL;
    if (pictures)
        tm_tile_pictures_save(pictures, given.output, choice < 0 ? TM_DPI_VECTORS : resolutions[choice], NULL,
                              &error);
    report(problems, pictures ? given.output : invocation->arguments[0], error);
    return tm_cli_report_product(invocation, problems, given.output, "pictures",
                                 pictures ? pictures->count : 0);
}

static TmExit save_tabletop(const TmInvocation *invocation)
{
    TmSheetOptions options;
    if (!given.output)
        return tm_cli_usage_error(_("Name the folder for the pictures, with -o FOLDER."));
    if (!read_options(&options))
        return TM_EXIT_UNUSABLE;
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(GError) error = NULL;
    g_autoptr(TmOpened) opened = tm_cli_open_set(invocation->arguments[0], problems);
    g_autoptr(TmPages) sheets = opened ? tm_tabletop_new(opened->set, &options, &error) : NULL;
    if (sheets)
        tm_tabletop_save(sheets, given.output, given.url, NULL, &error);
    report(problems, sheets ? given.output : invocation->arguments[0], error);
    return tm_cli_report_product(invocation, problems, given.output, "pictures", sheets ? sheets->count : 0);
}

const TmCommand tm_command_tabletop = {
    .name = "tabletop",
    .synopsis = N_("TILESET -o FOLDER"),
    .summary = N_("Make a deck for Tabletop Simulator: its sheets and a saved object"),
    .options = tabletop_entries,
    .arity = TM_TAKES_ONE_FILE,
    .run = save_tabletop,
};

const TmCommand tm_command_print = {
    .name = "print",
    .synopsis = N_("TILESET -o OUT.pdf"),
    .summary = N_("Make sheets of tiles and tokens to cut out"),
    .details = N_("Example:\n  tilemoot-cli print wells --paper letter --backs -o wells.pdf"),
    .options = print_entries,
    .arity = TM_TAKES_ONE_FILE,
    .run = print_sheets,
};

const TmCommand tm_command_rule_sheet = {
    .name = "rule-sheet",
    .synopsis = N_("TILESET [SCENARIO…] -o OUT.pdf"),
    .summary = N_("Make a leaflet of a set’s tiles and rules, with scenarios as examples"),
    .details = N_("Example:\n  tilemoot-cli rule-sheet mill.xml first-mill.xml -o rules.pdf"),
    .options = rule_sheet_entries,
    .arity = TM_TAKES_FILES,
    .run = print_rules,
};

const TmCommand tm_command_tile_pictures = {
    .name = "tile-pictures",
    .synopsis = N_("TILESET -o FOLDER"),
    .summary = N_("Save each tile as SVG or PNG, to paint over"),
    .details = N_("Example:\n  tilemoot-cli tile-pictures wells --dpi 600 -o art"),
    .options = picture_entries,
    .arity = TM_TAKES_ONE_FILE,
    .run = save_pictures,
};
