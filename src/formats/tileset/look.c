#include "formats/tileset/look.h"

#include "formats/picture/artwork.h"
#include "formats/tileset/read-rules.h"
#include "formats/xml/read.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define JUNCTION "junction"

/* Those of the pins come first, in the order of their kinds. */
static const char *const attributes[] = {"spots", "bends",  "buildings",      "symbols-at", "crop",
                                         "turn",  "mirror", "symbols-on-top", "scenery"};
enum {
    CROP = TM_N_PIN_KINDS,
    TURN,
    MIRROR,
    SYMBOLS_ON_TOP,
    SCENERY
};

static const char *read_picture(const TmXmlElement *element, const TmFraming *framing)
{
    const char *path = tm_xml_get(element, "picture");
    if (!path || !*path)
        return NULL;
    if (!tm_picture_path_is_local(path)) {
        tm_xml_offer_value(tm_xml_error(element, "picture",
                                        _("A picture must be inside the set’s folder, as in "
                                          "picture=\"art/well.png\". “%s” is not."),
                                        path),
                           element, "picture", NULL);
        return NULL;
    }
    if (element->document->problems) {
        g_autofree char *folder = tm_document_folder(element->document);
        g_autofree char *why = NULL;
        g_autofree char *file = tm_picture_find(folder, path, &why);
        g_autoptr(TmArtwork) artwork = file ? tm_artwork_get(folder, path) : NULL;
        g_autofree char *caution = artwork ? tm_artwork_caution(artwork, path, framing) : NULL;
        if (why)
            /* Translators: %s is a whole sentence that says what is wrong with a picture. */
            tm_xml_warning(element, "picture", _("%s A drawing is shown in its place."), why);
        else if (caution)
            tm_xml_warning(element, "picture", "%s", caution);
    }
    return g_intern_string(path);
}

const char *tm_read_picture(const TmXmlElement *element)
{
    return read_picture(element, NULL);
}

/* Numbers in hundredths, parted by spaces or commas. Gives how many there are, or 0 if there is anything
 * else. */
static guint parse_shares(const char *text, double *shares, guint max)
{
    guint count = 0;
    while (*(text += strspn(text, " ,%"))) {
        char *end = NULL;
        double number = g_ascii_strtod(text, &end);
        if (end == text || count == max || !(number >= 0 && number <= 1000))
            return 0;
        shares[count++] = number / 100;
        text = end;
    }
    return count;
}

static void read_framing(TmFraming *framing, const TmXmlElement *element)
{
    const char *text = tm_xml_get(element, "crop");
    double crop[4] = {0};
    if (text && parse_shares(text, crop, 4) == 4 && MIN(crop[2], crop[3]) >= .001 &&
        MAX(crop[0] + crop[2], crop[1] + crop[3]) < 1.001)
        *framing = (TmFraming){crop[0], crop[1], crop[2], crop[3], FALSE, 0};
    else if (text)
        tm_xml_offer_value(
            tm_xml_error(element, "crop",
                         _("A crop is left, top, width and height, in hundredths of the picture, as "
                           "in crop=\"10 0 50 100\". “%s” is not."),
                         text),
            element, "crop", NULL);
    double turn = 0;
    if (tm_xml_get_number(element, "turn", &turn) && !(fabs(turn) <= 360))
        tm_xml_error(element, "turn", _("A picture turns by at most 360 degrees."));
    else
        framing->turn = tm_degrees_wrap(turn);
    tm_xml_get_yes_no(element, "mirror", &framing->is_mirrored);
}

/* Whether the tile has what the pin is for. */
static gboolean has_target(const TmTile *tile, const TmPin *pin)
{
    guint index = pin->part ? tm_tile_find_segment(tile, 0, pin->part) : TM_NO_PART;
    const TmSegment *part = index == TM_NO_PART ? NULL : &tile->segments[index];
    if (pin->part && !part)
        return FALSE;
    if (pin->kind == TM_PIN_SYMBOL) {
        guint rank = 0;
        for (const TmPin *other = tile->look.pins; other < pin; other++)
            rank += other->symbol == pin->symbol && other->part == pin->part;
        return pin->symbol && tm_symbols_count(part ? &part->symbols : &tile->symbols, pin->symbol) > rank;
    }
    if (!part)
        return pin->kind == TM_PIN_BUILDING && tm_tile_segments_shaped(tile, TM_SHAPE_PATH);
    TmShape shape = part->terrain->shape;
    return pin->kind == TM_PIN_SPOT || shape == TM_SHAPE_PATH ||
           (pin->kind == TM_PIN_BUILDING && shape != TM_SHAPE_AREA && shape != TM_SHAPE_FIELD);
}

/* "city:N 50,12", "monastery 40,50 80%" or "city:N pennant 30,20". */
static gboolean parse_pin(const TmTile *tile, const char *text, TmPin *pin)
{
    const char *words[2] = {NULL, NULL};
    guint n_words = 0;
    double numbers[3] = {0, 0, 1};
    TmSpan rest = tm_span_of(text);
    do {
        g_autofree char *word = tm_span_copy(tm_span_take_word(&rest));
        g_autofree char *lower = g_ascii_strdown(word, -1);
        if (n_words == (pin->kind == TM_PIN_SYMBOL ? 2 : 1))
            return FALSE;
        words[n_words++] = g_intern_string(lower);
    } while (parse_shares(rest.start, numbers, 3) < 2);
    pin->symbol = pin->kind == TM_PIN_SYMBOL ? words[--n_words] : NULL;
    pin->part = n_words > 0 && !g_str_equal(words[0], JUNCTION) ? words[0] : NULL;
    guint segment = pin->part ? tm_tile_find_segment(tile, 0, pin->part) : TM_NO_PART;
    if (segment != TM_NO_PART) {
        g_autofree char *name = tm_tile_segment_name(tile, 0, segment);
        pin->part = g_intern_string(name);
    }
    pin->x = numbers[0];
    pin->y = numbers[1];
    pin->size = numbers[2];
    return MAX(pin->x, pin->y) <= 1 && pin->size >= TM_MIN_PIN_SIZE && pin->size <= TM_MAX_PIN_SIZE;
}

static void read_pins(TmTile *tile, const TmXmlElement *element, TmPinKind kind)
{
    const char *name = attributes[kind];
    const char *text = tm_xml_get(element, name);
    g_auto(GStrv) entries = g_strsplit(text ? text : "", ";", TM_MAX_PINS + 2);
    for (GStrv entry = entries; *entry; entry++) {
        if (!*g_strstrip(*entry))
            continue;
        if (tile->look.n_pins == TM_MAX_PINS) {
            tm_xml_error(element, name, _("At most %d things can be placed by hand on a tile."), TM_MAX_PINS);
            return;
        }
        TmPin *pin = &tile->look.pins[tile->look.n_pins];
        *pin = (TmPin){.kind = kind};
        if (!parse_pin(tile, *entry, pin))
            tm_xml_error(
                element, name,
                _("“%s” is not a name and a place, as in “monastery 50,40 80%%”. A place runs from 0,0 to "
                  "100,100, and a size from 30%% to 300%%."),
                *entry);
        else if (!has_target(tile, pin))
            tm_xml_warning(element, name, _("The tile has nothing that “%s” could place."), *entry);
        else
            tile->look.n_pins++;
    }
}

void tm_tile_look_read(TmTile *tile, const TmXmlElement *element)
{
    int scenery = 0;
    read_framing(&tile->look.framing, element);
    tile->picture = read_picture(element, &tile->look.framing);
    tm_xml_get_yes_no(element, "symbols-on-top", &tile->look.symbols_on_top);
    tm_xml_get_int(element, "scenery", 0, TM_MAX_SCENERY, &scenery);
    tile->look.scenery = (guint)scenery;
    for (TmPinKind kind = 0; kind < TM_N_PIN_KINDS; kind++)
        read_pins(tile, element, kind);
}

static void append_number(GString *text, const char *before, double number, double steps)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append(text, text->len > 0 ? before : "");
    g_string_append(text, g_ascii_formatd(digits, sizeof digits, "%g", round(number * steps) / steps + 0.));
}

static void append_pins(GString *text, const TmTile *tile, TmPinKind kind)
{
    for (const TmPin *pin = tile->look.pins; pin < tile->look.pins + tile->look.n_pins; pin++) {
        if (pin->kind != kind || !has_target(tile, pin))
            continue;
        g_string_append(text, text->len > 0 ? "; " : "");
        g_string_append(text, pin->part ? pin->part : "");
        g_string_append(text, pin->part && pin->symbol ? " " : "");
        g_string_append(text, pin->symbol ? pin->symbol : pin->part ? "" : JUNCTION);
        append_number(text, " ", 100 * pin->x, 10);
        append_number(text, ",", 100 * pin->y, 10);
        if (lround(100 * pin->size) != 100) {
            append_number(text, " ", 100 * pin->size, 1);
            g_string_append_c(text, '%');
        }
    }
}

/* NULL for the default. */
static char *format_attribute(const TmTile *tile, guint attribute)
{
    const TmFraming *framing = &tile->look.framing;
    const double crop[] = {framing->left, framing->top, framing->width, framing->height};
    GString *text = g_string_new(NULL);
    if (attribute < TM_N_PIN_KINDS)
        append_pins(text, tile, attribute);
    if (attribute == SCENERY && tile->look.scenery)
        append_number(text, "", tile->look.scenery, 1);
    for (guint i = 0; attribute == CROP && tile->picture && framing->width > 0 && i < G_N_ELEMENTS(crop); i++)
        append_number(text, " ", 100 * crop[i], 1000);
    if (attribute == TURN && tile->picture && framing->turn > 0)
        append_number(text, "", framing->turn, 100);
    if (tile->picture && ((attribute == MIRROR && framing->is_mirrored) ||
                          (attribute == SYMBOLS_ON_TOP && tile->look.symbols_on_top)))
        g_string_append(text, "yes");
    return g_string_free(text, text->len == 0);
}

gboolean tm_tile_looks_alike(const TmTile *a, const TmTile *b)
{
    return a->picture == b->picture && a->look.scenery == b->look.scenery &&
           a->look.framing.left == b->look.framing.left && a->look.framing.top == b->look.framing.top;
}

void tm_tile_look_write(const TmTile *tile, TmTag *tag)
{
    tm_tag_set(tag, "picture", tile->picture);
    for (guint i = 0; i < G_N_ELEMENTS(attributes); i++) {
        g_autofree char *value = format_attribute(tile, i);
        tm_tag_set(tag, attributes[i], value);
    }
}

void tm_tile_look_rewrite(TmXmlEdit *edit, const TmXmlElement *element, const TmTile *before,
                          const TmTile *after)
{
    if (before->picture != after->picture)
        tm_xml_edit_set(edit, element, "picture", after->picture);
    for (guint i = 0; i < G_N_ELEMENTS(attributes); i++) {
        g_autofree char *old = format_attribute(before, i);
        g_autofree char *wanted = format_attribute(after, i);
        if (g_strcmp0(old, wanted) != 0)
            tm_xml_edit_set(edit, element, attributes[i], wanted);
    }
}
