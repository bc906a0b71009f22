#include "app/print/print-dialog.h"

#include "app/print/chooser.h"
#include "app/print/output-dialog.h"
#include "formats/open.h"
#include "formats/reach.h"
#include "formats/xml/read.h"
#include "publish/print/companions.h"
#include "publish/print/paths.h"
#include "publish/print/rule-sheet.h"
#include "publish/print/sheets.h"
#include "publish/print/tile-pictures.h"
#include "publish/tabletop.h"
#include "words/phrase.h"

#include <glib/gi18n-lib.h>

typedef struct {
    char *name, *title;
    char *warning; /* NULL unless it takes in a file from outside its folder and the set's */
    int ticked;
} Example;

typedef struct {
    TmPrintKind kind;
    TmTileSet *set;
    char *file; /* The set's, or NULL */
    int paper, format, backs, tokens, once;
    char *size, *bleed, *chosen, *back, *address;
    GPtrArray *examples;
} Printing;

TmPaper tm_local_paper(void)
{
    return g_str_equal(gtk_paper_size_get_default(), GTK_PAPER_NAME_LETTER) ? TM_PAPER_LETTER : TM_PAPER_A4;
}

static void clear(gpointer data)
{
    Printing *printing = data;
    tm_tile_set_unref(printing->set);
    g_free(printing->file);
    g_free(printing->size);
    g_free(printing->bleed);
    g_free(printing->chosen);
    g_free(printing->back);
    g_free(printing->address);
    g_ptr_array_unref(printing->examples);
}

/* Examples */

static void free_example(gpointer data)
{
    Example *example = data;
    g_free(example->name);
    g_free(example->title);
    g_free(example->warning);
    g_free(example);
}

/* One that comes with a warning is left for the user to tick. */
static void add_example(Printing *printing, const char *name, gboolean ticked)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmOpened) opened = tm_open(name, problems);
    const TmScenario *scenario = opened ? opened->scenario : NULL;
    g_auto(GStrv) outside = scenario ? tm_scenario_outside_files(scenario, printing->set->folder) : NULL;
    Example *example = g_new0(Example, 1);
    example->name = g_strdup(name);
    example->title =
        scenario && scenario->title ? g_strdup(scenario->title) : g_filename_display_basename(name);
    if (outside && outside[0]) {
        g_autofree char *list = g_strjoinv(", ", outside);
        g_autofree char *shown = g_filename_display_name(list);
        /* Translators: %s is one or more paths. */
        example->warning = g_strdup_printf(_("From outside its folder: %s"), shown);
    }
    example->ticked = ticked && !example->warning;
    g_ptr_array_add(printing->examples, example);
}

static void on_example_chosen(gpointer dialog, const char *path)
{
    add_example(tm_output_dialog_get_data(dialog), path, TRUE);
    tm_output_dialog_update(dialog);
}

static void ask_for(TmOutputDialog *dialog, const char *title, TmPathCallback callback)
{
    tm_choose_path(dialog, callback,
                   (TmPathRequest){title, GTK_FILE_CHOOSER_ACTION_OPEN,
                                   .document = tm_view_get_document(tm_output_dialog_get_view(dialog))});
}

static void choose_example(TmOutputDialog *dialog, gpointer data)
{
    ask_for(dialog, _("Add an Example"), on_example_chosen);
}

static void fill_examples(TmForm *form, const Printing *printing)
{
    static const TmOutputStep add = choose_example;
    tm_form_group(form, "examples", _("Examples"), TM_NO_COLOR);
    tm_form_button(form, (TmFormButton){"add-example", "list-add-symbolic",
                                        .field = tm_output_button(_("Add a Scenario"), &add)});
    for (guint i = 0; i < printing->examples->len; i++) {
        Example *example = printing->examples->pdata[i];
        g_autofree char *key = g_strdup_printf("example-%u", i);
        tm_form_check(form, key, tm_output_number(example->title, example->warning, &example->ticked));
    }
}

/* The form */

static void on_back_chosen(gpointer dialog, const char *path)
{
    Printing *printing = tm_output_dialog_get_data(dialog);
    g_free(printing->back);
    printing->back = g_strdup(path);
    printing->backs = TRUE;
    tm_output_dialog_update(dialog);
}

static void choose_back(TmOutputDialog *dialog, gpointer data)
{
    ask_for(dialog, _("Choose a Picture for the Backs"), on_back_chosen);
}

static void fill_pieces(TmForm *form, Printing *printing)
{
    static const TmOutputStep choose = choose_back;
    TmField chosen = tm_output_words(_("Tiles"), _("Their ids, such as “A C”. For three of C, write “C:3”"),
                                     &printing->chosen);
    chosen.placeholder = _("All");
    tm_form_group(form, "pieces", _("Pieces"), TM_NO_COLOR);
    tm_form_entry(form, "chosen", chosen);
    tm_form_switch(form, "tokens",
                   tm_output_number(_("Other Pieces"), _("The tokens, cards and figures of the set’s rules"),
                                    &printing->tokens));
    if (printing->kind == TM_PRINT_SHEETS)
        tm_form_switch(
            form, "once",
            tm_output_number(_("One of Each"), _("For a proof, whatever the counts"), &printing->once));
    tm_form_group(form, "reverse", _("Backs"), TM_NO_COLOR);
    tm_form_button(form,
                   (TmFormButton){"choose-back", .field = tm_output_button(_("Own Picture…"), &choose)});
    if (printing->kind == TM_PRINT_SHEETS)
        tm_form_switch(form, "backs",
                       tm_output_number(_("Print the Backs"),
                                        _("Print on both sides, flipped on the long edge"),
                                        &printing->backs));
}

static void fill(TmForm *form, gpointer data)
{
    Printing *printing = data;
    TmPrintKind kind = printing->kind;
    tm_form_group(form, "layout", NULL, TM_NO_COLOR);
    if (kind == TM_PRINT_SHEETS || kind == TM_PRINT_RULES)
        tm_form_choice(form, "paper", tm_output_number(_("Paper"), NULL, &printing->paper),
                       TM_NAMES(_("A4"), _("Letter")));
    if (kind == TM_PRINT_PICTURES)
        tm_form_choice(form, "format", tm_output_number(_("Format"), NULL, &printing->format),
                       TM_NAMES(_("SVG"), _("PNG, 300 dpi"), _("PNG, 600 dpi")));
    if (kind == TM_PRINT_SHEETS || kind == TM_PRINT_PICTURES)
        tm_form_entry(form, "size", tm_output_words(_("Tile Width"), _("In millimetres"), &printing->size));
    if (kind == TM_PRINT_SHEETS)
        tm_form_entry(form, "bleed",
                      tm_output_words(_("Bleed"), _("Millimetres past the cut"), &printing->bleed));
    if (kind == TM_PRINT_TABLETOP)
        tm_form_entry(form, "address",
                      tm_output_words(_("Web Address"),
                                      _("Where you will put the pictures, so that other players see them. "
                                        "Leave it empty to play on this computer"),
                                      &printing->address));
    if (kind == TM_PRINT_RULES)
        fill_examples(form, printing);
    else if (kind != TM_PRINT_PICTURES)
        fill_pieces(form, printing);
}

/* The pages */

static gboolean read_length(const char *title, const char *text, double min, double max, double *length,
                            GError **error)
{
    g_autofree char *number = g_strdelimit(g_strdup(text), ",", '.');
    if (tm_number_parse(number, length) && *length >= min && *length <= max)
        return TRUE;
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                _("%1$s takes millimetres from %2$g to %3$g, not “%4$s”."), title, min, max, text);
    return FALSE;
}

static TmPages *lay_out_rules(const Printing *printing, GError **error)
{
    g_autoptr(GPtrArray) examples = g_ptr_array_new();
    for (guint i = 0; i < printing->examples->len; i++)
        if (((const Example *)printing->examples->pdata[i])->ticked)
            g_ptr_array_add(examples, ((Example *)printing->examples->pdata[i])->name);
    g_ptr_array_add(examples, NULL);
    g_autoptr(TmProblems) problems = tm_problems_new();
    TmPages *pages = tm_rule_sheet_new(printing->set, printing->file, (const char *const *)examples->pdata,
                                       printing->paper, problems);
    g_autofree char *summary = tm_problems_summarize(problems);
    if (!pages)
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, summary);
    return pages;
}

static TmPages *lay_out(const Printing *printing, GError **error)
{
    TmSheetOptions options = {.paper = printing->paper,
                              .backs = printing->backs,
                              .tokens = printing->tokens,
                              .one_of_each = printing->once,
                              .chosen = printing->chosen,
                              .back = printing->back};
    if (!read_length(_("Tile Width"), printing->size, TM_PRINT_MIN_TILE_SIZE, TM_PRINT_MAX_TILE_SIZE,
                     &options.tile_size, error) ||
        !read_length(_("Bleed"), printing->bleed, 0, TM_PRINT_MAX_BLEED, &options.bleed, error))
        return NULL;
    switch (printing->kind) {
    case TM_PRINT_SHEETS:
        return tm_sheets_new(printing->set, &options, error);
    case TM_PRINT_PICTURES:
        return tm_tile_pictures_new(printing->set, options.tile_size, error);
    case TM_PRINT_TABLETOP:
        return tm_tabletop_new(printing->set, &options, error);
    default:
        return lay_out_rules(printing, error);
    }
}

static void update(TmOutputDialog *dialog, gpointer printing)
{
    g_autoptr(GError) error = NULL;
    TmPages *pages = lay_out(printing, &error);
    tm_output_dialog_show(dialog, pages, error ? error->message : NULL, pages != NULL);
}

static void ask_where(TmOutputDialog *dialog, gpointer data)
{
    static const char *const suffixes[] = {[TM_PRINT_SHEETS] = "-tiles.pdf",
                                           [TM_PRINT_RULES] = "-rules.pdf",
                                           [TM_PRINT_PICTURES] = "-pictures",
                                           [TM_PRINT_TABLETOP] = "-tabletop"};
    const Printing *printing = data;
    g_autofree char *stem = tm_safe_file_name(printing->set->id);
    g_autofree char *name = g_strconcat(stem, suffixes[printing->kind], NULL);
    tm_output_dialog_choose(dialog, name, !g_str_has_suffix(name, ".pdf"));
}

static gboolean write_pages(gpointer data, const char *path, GCancellable *cancellable, GError **error)
{
    static const guint resolutions[] = {TM_DPI_VECTORS, 300, 600};
    const Printing *printing = data;
    g_autoptr(TmPages) pages = lay_out(printing, error);
    if (pages && printing->kind == TM_PRINT_PICTURES)
        return tm_tile_pictures_save(pages, path, resolutions[printing->format], cancellable, error);
    if (pages && printing->kind == TM_PRINT_TABLETOP)
        return tm_tabletop_save(pages, path, printing->address, cancellable, error);
    return pages && tm_pages_save_pdf(pages, path, cancellable, error);
}

void tm_print_dialog_open(TmView *view, TmTileSet *set, TmPrintKind kind, const char *chosen)
{
    static const TmOutputKind kinds[] = {
        [TM_PRINT_SHEETS] = {N_("Print Tiles"), N_("_Save PDF…"), fill, update, ask_where, write_pages,
                             clear},
        [TM_PRINT_RULES] = {N_("Rule Sheet"), N_("_Save PDF…"), fill, update, ask_where, write_pages, clear},
        [TM_PRINT_PICTURES] = {N_("Tile Pictures"), N_("_Save Pictures…"), fill, update, ask_where,
                               write_pages, clear},
        [TM_PRINT_TABLETOP] = {N_("Tabletop Simulator Deck"), N_("_Save…"), fill, update, ask_where,
                               write_pages, clear},
    };
    Printing *printing = g_rc_box_new0(Printing);
    *printing = (Printing){kind,
                           tm_tile_set_ref(set),
                           .paper = tm_local_paper(),
                           .tokens = !chosen,
                           .size = g_strdup_printf("%g", TM_PRINT_TILE_SIZE),
                           .bleed = tm_number_localize(g_strdup_printf("%g", TM_PRINT_BLEED)),
                           .chosen = g_strdup(chosen),
                           .examples = g_ptr_array_new_with_free_func(free_example)};
    const char *path = tm_document_get_path(tm_view_get_document(view));
    printing->file = g_strdup(path);
    g_auto(GStrv) names = kind != TM_PRINT_RULES ? NULL
                          : path                 ? tm_find_companions(path)
                                                 : tm_find_builtin_companions(set->id);
    for (GStrv name = names; name && *name; name++)
        add_example(printing, *name, FALSE);
    tm_output_dialog_open(view, &kinds[kind], printing);
}
