#include "publish/tabletop.h"

#include "art/export/encode.h"
#include "art/tile/draw.h"
#include "formats/file.h"
#include "formats/json.h"
#include "publish/print/paths.h"

#include <glib/gi18n-lib.h>

/* A sheet has from 2 × 2 to 10 × 7 places, and keeps the last for itself. These stay within 4,096 pixels. */
#define MIN_SIDE 2
#define MAX_COLUMNS 8
#define MAX_ROWS 7
#define CARD_PIXELS 512
#define THUMBNAIL_PIXELS 256
#define JPEG_QUALITY 88
/* A card's id is its sheet's number times this, plus its place there. */
#define IDS_PER_SHEET 100
#define SQUARE_CORNERS 1
#define DECK_SPACING 3.5
#define TOKEN_SCALE 0.45

/* Each is a deck of its own. */
typedef enum {
    STACK_PILE,
    STACK_START,
    STACK_RESERVE, /* Tiles that are not drawn, such as abbeys */
    STACK_TOKENS,
    N_STACKS
} Stack;

typedef struct {
    const TmPrintPiece *piece;
    guint copies;
    Stack stack;
} Card;

typedef struct {
    TmPages pages;
    TmPrintRun *run;
    GArray *cards;
    guint columns, rows, per_sheet;
} Tabletop;

/* Sheets */

static void paint(TmPages *pages, cairo_t *cr, guint page)
{
    const Tabletop *table = (Tabletop *)pages;
    guint first = page / 2 * table->per_sheet;
    for (guint place = 0; place < MIN(table->per_sheet, table->cards->len - first); place++) {
        const Card *card = &g_array_index(table->cards, Card, first + place);
        guint row = place / table->columns;
        tm_draw_begin(cr, (TmPoint){place % table->columns, row}, 1);
        tm_print_run_paint(table->run, cr, card->piece,
                           page % 2 == 0                ? TM_FACE_FRONT
                           : card->stack == STACK_START ? TM_FACE_START_BACK
                                                        : TM_FACE_BACK,
                           0);
        cairo_restore(cr);
    }
}

static void clear(TmPages *pages)
{
    tm_print_run_free(((Tabletop *)pages)->run);
    g_array_unref(((Tabletop *)pages)->cards);
}

static void add_card(GArray *cards, const TmPrintPiece *piece, guint copies, Stack stack)
{
    if (copies > 0)
        g_array_append_vals(cards, &(Card){piece, copies, stack}, 1);
}

TmPages *tm_tabletop_new(TmTileSet *set, const TmSheetOptions *options, GError **error)
{
    TmPrintRun *run = tm_print_run_new(set, options, error);
    if (!run)
        return NULL;
    GArray *cards = g_array_new(FALSE, FALSE, sizeof(Card));
    for (guint i = 0; i < run->tiles->len; i++) {
        const TmPrintPiece *piece = &g_array_index(run->tiles, TmPrintPiece, i);
        guint starts = piece->tile == set->start;
        add_card(cards, piece, piece->count - starts, piece->tile->count > 0 ? STACK_PILE : STACK_RESERVE);
        add_card(cards, piece, starts, STACK_START);
    }
    for (guint i = 0; i < run->tokens->len; i++)
        add_card(cards, &g_array_index(run->tokens, TmPrintPiece, i),
                 g_array_index(run->tokens, TmPrintPiece, i).count, STACK_TOKENS);
    guint columns = CLAMP((guint)ceil(sqrt(cards->len + 1)), MIN_SIDE, MAX_COLUMNS);
    guint rows = CLAMP(cards->len / columns + 1, MIN_SIDE, MAX_ROWS);
    guint per_sheet = columns * rows - 1;
    Tabletop table = {
        {tm_tile_set_ref(set), {columns, rows}, 2 * ((cards->len + per_sheet - 1) / per_sheet), paint, clear},
        run,
        cards,
        columns,
        rows,
        per_sheet};
    return g_memdup2(&table, sizeof table);
}

/* The saved object */

typedef struct {
    const Tabletop *table;
    JsonBuilder *json;
    const char *stem, *base; /* Of the sheets' names, and of their addresses */
} Writer;

static char *name_sheet(const char *stem, guint page)
{
    return g_strdup_printf("%s-%s-%u.jpg", stem, page % 2 == 0 ? "faces" : "backs", page / 2 + 1);
}

static void add_sheet(const Writer *writer, guint sheet)
{
    g_autofree char *number = g_strdup_printf("%u", sheet + 1);
    tm_json_begin_object(writer->json, number);
    for (guint side = 0; side < 2; side++) {
        g_autofree char *name = name_sheet(writer->stem, 2 * sheet + side);
        g_autofree char *escaped =
            g_str_has_prefix(writer->base, "file:") ? g_strdup(name) : g_uri_escape_string(name, NULL, FALSE);
        g_autofree char *address = g_build_path("/", writer->base, escaped, NULL);
        tm_json_add_string(writer->json, side == 0 ? "FaceURL" : "BackURL", address);
    }
    tm_json_add_int(writer->json, "NumWidth", writer->table->columns);
    tm_json_add_int(writer->json, "NumHeight", writer->table->rows);
    tm_json_add_boolean(writer->json, "BackIsHidden", TRUE);
    tm_json_add_boolean(writer->json, "UniqueBack", TRUE);
    tm_json_add_int(writer->json, "Type", SQUARE_CORNERS);
    json_builder_end_object(writer->json);
}

/* Only the pile lies face down. */
static void begin_object(const Writer *writer, const char *name, const char *nickname, Stack stack)
{
    static const char *const keys[] = {"posX", "posY",   "posZ",   "rotX",  "rotY",
                                       "rotZ", "scaleX", "scaleY", "scaleZ"};
    double scale = stack == STACK_TOKENS ? TOKEN_SCALE : 1;
    double values[] = {DECK_SPACING * stack, 1, 0, 0, 180, stack == STACK_PILE ? 180 : 0, scale, 1, scale};
    json_builder_begin_object(writer->json);
    tm_json_add_string(writer->json, "Name", name);
    tm_json_add_string(writer->json, "Nickname", nickname);
    tm_json_begin_object(writer->json, "Transform");
    for (guint i = 0; i < G_N_ELEMENTS(keys); i++)
        tm_json_add_double(writer->json, keys[i], values[i]);
    json_builder_end_object(writer->json);
    tm_json_add_boolean(writer->json, "Grid", stack != STACK_TOKENS);
}

static guint id_of(const Writer *writer, guint card)
{
    return (card / writer->table->per_sheet + 1) * IDS_PER_SHEET + card % writer->table->per_sheet;
}

static void add_single(const Writer *writer, guint index)
{
    const Card *card = &g_array_index(writer->table->cards, Card, index);
    begin_object(writer, "Card", card->piece->tile ? card->piece->tile->name : "", card->stack);
    tm_json_add_int(writer->json, "CardID", id_of(writer, index));
    tm_json_begin_object(writer->json, "CustomDeck");
    add_sheet(writer, index / writer->table->per_sheet);
    json_builder_end_object(writer->json);
    json_builder_end_object(writer->json);
}

/* `held` has the index of each copy's card. */
static void add_deck(const Writer *writer, const GArray *held, Stack stack)
{
    begin_object(writer, "DeckCustom", stack == STACK_TOKENS ? _("Tokens") : writer->table->pages.set->name,
                 stack);
    tm_json_begin_array(writer->json, "DeckIDs");
    for (guint i = 0; i < held->len; i++)
        tm_json_add_int(writer->json, NULL, id_of(writer, g_array_index(held, guint, i)));
    json_builder_end_array(writer->json);
    tm_json_begin_object(writer->json, "CustomDeck");
    for (guint sheet = 0; sheet < writer->table->pages.count / 2; sheet++)
        add_sheet(writer, sheet);
    json_builder_end_object(writer->json);
    tm_json_begin_array(writer->json, "ContainedObjects");
    for (guint i = 0; i < held->len; i++)
        add_single(writer, g_array_index(held, guint, i));
    json_builder_end_array(writer->json);
    json_builder_end_object(writer->json);
}

static char *write_object(const Tabletop *table, const char *stem, const char *base)
{
    g_autoptr(JsonBuilder) json = tm_json_new();
    Writer writer = {table, json, stem, base};
    tm_json_add_string(json, "SaveName", table->pages.set->name);
    tm_json_begin_array(json, "ObjectStates");
    for (Stack stack = 0; stack < N_STACKS; stack++) {
        g_autoptr(GArray) held = g_array_new(FALSE, FALSE, sizeof(guint));
        for (guint i = 0; i < table->cards->len; i++) {
            const Card *card = &g_array_index(table->cards, Card, i);
            for (guint copy = 0; card->stack == stack && copy < card->copies; copy++)
                g_array_append_val(held, i);
        }
        if (held->len == 1)
            add_single(&writer, g_array_index(held, guint, 0));
        else if (held->len > 1)
            add_deck(&writer, held, stack);
    }
    json_builder_end_array(json);
    return tm_json_finish(json);
}

/* Files */

static gboolean save_image(TmPages *sheets, guint page, TmPoint cards, int pixels, const char *path,
                           GError **error)
{
    cairo_t *cr = tm_encode_begin_image(CAIRO_FORMAT_RGB24, (int)cards.x * pixels, (int)cards.y * pixels);
    cairo_scale(cr, pixels, pixels);
    if (cards.x > 1)
        paint(sheets, cr, page);
    else
        tm_print_run_paint(((Tabletop *)sheets)->run, cr,
                           g_array_index(((Tabletop *)sheets)->cards, Card, 0).piece, TM_FACE_FRONT, 0);
    g_autoptr(GBytes) bytes =
        tm_encode_opaque(cairo_get_target(cr), cards.x > 1 ? "jpeg" : "png", JPEG_QUALITY, 0, error);
    cairo_destroy(cr);
    return bytes && tm_file_save_bytes(path, bytes, error);
}

gboolean tm_tabletop_save(TmPages *sheets, const char *folder, const char *address, GCancellable *cancellable,
                          GError **error)
{
    gboolean is_hosted = address && *address;
    if (is_hosted && !g_str_has_prefix(address, "https://") && !g_str_has_prefix(address, "http://")) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                    _("“%s” is not a web address. It should start with https://."), address);
        return FALSE;
    }
    g_autofree char *stem = tm_safe_file_name(sheets->set->id);
    gboolean ok = tm_make_folder(folder, error);
    for (guint page = 0; ok && page < sheets->count; page++) {
        g_autofree char *name = name_sheet(stem, page);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        ok = !g_cancellable_set_error_if_cancelled(cancellable, error) &&
             save_image(sheets, page, sheets->size, CARD_PIXELS, path, error);
    }
    /* It takes a local path as it is, not escaped as a URI's. */
    g_autofree char *real = tm_file_real_path(folder);
    g_autofree char *base =
        is_hosted ? g_strdup(address) : g_strconcat("file:///", real + (*real == '/'), NULL);
    g_autofree char *text = write_object((Tabletop *)sheets, stem, base);
    g_autofree char *thumbnail = g_strconcat(folder, G_DIR_SEPARATOR_S, stem, ".png", NULL);
    g_autofree char *object = g_strconcat(folder, G_DIR_SEPARATOR_S, stem, ".json", NULL);
    return ok && save_image(sheets, 0, (TmPoint){1, 1}, THUMBNAIL_PIXELS, thumbnail, error) &&
           tm_file_save(object, text, strlen(text), error);
}
