/* To give a symbol a picture, add its strokes, round the origin, and a row to the table at the end. */
#include "art/tile/symbol-table.h"

#include "art/tile/symbols.h"

static const TmStroke pennant[] = {
    {"M-6.8 -8.5H6.8V9.5L0 5 -6.8 9.5ZM-8.5 -8.5H8.5", TM_LINE(TM_RGB_WHITE, 3.4), TM_DETAIL_LOW},
    {"M-6.8 -8.5H6.8V9.5L0 5 -6.8 9.5Z", TM_INKED(TM_RGB_PENNANT, .6), TM_DETAIL_LOW},
    {"M-8.5 -8.5H8.5", TM_LINE(TM_RGB_INK, 1.5), TM_DETAIL_LOW},
    {"M0 -6.6L1.4 -3 5 -1.6 1.4 -.2 0 3.4 -1.4 -.2 -5 -1.6 -1.4 -3Z", TM_FILL(TM_RGB_GOLD), TM_DETAIL_LOW},
    {0},
};

static const TmStroke porxada[] = {
    {"O2 12 26 3.5", TM_FILL(TM_PAINT_SHADOW), TM_DETAIL_LOW},
    {"M-21 10H21L20 -3H-20Z", TM_FILL(0x7A6450), TM_DETAIL_LOW},
    {"M-23 9H23V12H-23Z", TM_INKED(TM_RGB_STONE, .6), TM_DETAIL_LOW},
    {"M-21.4 -3H-18.6V9H-21.4ZM-13.4 -3H-10.6V9H-13.4ZM-5.4 -3H-2.6V9H-5.4ZM2.6 -3H5.4V9H2.6ZM10.6 "
     "-3H13.4V9H10.6ZM18.6 -3H21.4V9H18.6Z",
     TM_INKED(TM_RGB_STONE, .5), TM_DETAIL_LOW},
    {"M-25 -2L-14 -16H14L25 -2Z", TM_INKED(TM_RGB_ROOF, .7), TM_DETAIL_LOW},
    {"M-12 -15L-21 -3M-9 -15L-16 -3M-6 -15L-10.6 -3M-3 -15L-5.3 -3M0 -15V-3M3 -15L5.3 -3M6 -15L10.6 -3M9 "
     "-15L16 -3M12 -15L21 -3",
     TM_LINE(TM_RGB_ROOF_SHADE, .5), TM_DETAIL_MEDIUM},
    {0},
};

static const TmStroke plague_doctor[] = {
    {"O.8 1.2 13 13", TM_FILL(TM_PAINT_SHADOW), TM_DETAIL_LOW},
    {"O0 0 12 12", {0xEADCF2, TM_RGB_PLAGUE, 1.6}, TM_DETAIL_LOW},
    {"M-1 2L-3 9.8Q3 11.5 8 7L5 0ZM-2.5 -3.5L-1.8 -8.6H5L5.7 -3.5Z", TM_FILL(TM_RGB_PLAGUE), TM_DETAIL_LOW},
    {"M5.5 -3V2Q3 4.5 -1 3Q-6 3 -9.5 6Q-8 -1.5 -2 -3Z", {TM_RGB_WHITE, TM_RGB_PLAGUE, .9}, TM_DETAIL_LOW},
    {"M-6 -3.3H9", TM_LINE(TM_RGB_PLAGUE, 1.7), TM_DETAIL_LOW},
    {"O1 -.3 1.3 1.3", TM_FILL(TM_RGB_PLAGUE), TM_DETAIL_LOW},
    {0},
};

static const TmStroke europe[] = {
    {"O.8 1.2 13 13", TM_FILL(TM_PAINT_SHADOW), TM_DETAIL_LOW},
    {"O0 0 12 12", {TM_RGB_EUROPE, TM_RGB_WHITE, 1.3}, TM_DETAIL_LOW},
    {"M0 -5.5L1.4 -1.4 5.5 0 1.4 1.4 0 5.5 -1.4 1.4 -5.5 0 -1.4 -1.4Z", TM_FILL(TM_RGB_WHITE), TM_DETAIL_LOW},
    {"O8.5 0 1.35 1.35O6 6 1.35 1.35O0 8.5 1.35 1.35O-6 6 1.35 1.35O-8.5 0 1.35 1.35O-6 -6 1.35 1.35O0 -8.5 "
     "1.35 1.35O6 -6 1.35 1.35",
     TM_FILL(TM_RGB_GOLD), TM_DETAIL_LOW},
    {0},
};

static const TmSymbolArt pictures[] = {
    {.name = "pennant", .sprite = pennant, .radius = .115, .grows_when_small = TRUE},
    {.name = "porxada", .sprite = porxada, .radius = .28, .is_landmark = TRUE},
    {.name = "plague-source", .sprite = plague_doctor, .radius = TM_ROUNDEL_RADIUS},
    {.name = "europe", .sprite = europe, .radius = TM_ROUNDEL_RADIUS},
    {0},
};

static const TmSymbolArt *find_art(const TmSymbolArt *table, const char *name)
{
    while (table->name && !g_str_equal(table->name, name))
        table++;
    return table->name ? table : NULL;
}

/* Without an icon, a symbol gets the one of its own name, if there is one. */
TmSymbolLook tm_sign_look(const TmTileSet *set, const TmDeclaredSign *sign, const char *name)
{
    static const TmSymbolArt plain = {.radius = TM_ROUNDEL_RADIUS, .has_roundel = TRUE};
    TmArtwork *artwork = set && sign ? tm_artwork_get(set->folder, sign->picture) : NULL;
    const char *icon = sign && sign->icon ? sign->icon : name;
    const TmSymbolArt *art = find_art(pictures, icon);
    art = art ? art : find_art(tm_expansion_symbols, icon);
    art = art ? art : find_art(tm_icon_collection, icon);
    return (TmSymbolLook){g_intern_string(name), art && !artwork ? art : &plain, artwork};
}

TmSymbolLook tm_symbol_look(const TmTileSet *set, const char *name)
{
    return tm_sign_look(set, set ? tm_declared_sign_find(set->declared->symbols, name) : NULL, name);
}

void tm_symbol_look_clear(TmSymbolLook *look)
{
    g_clear_pointer(&look->artwork, tm_artwork_unref);
}

const char *tm_symbol_nth_name(guint index)
{
    const TmSymbolArt *const tables[] = {pictures, tm_expansion_symbols};
    for (guint i = 0; i < G_N_ELEMENTS(tables); i++) {
        for (const TmSymbolArt *art = tables[i]; art->name; art++) {
            if (index-- == 0)
                return art->name;
        }
    }
    return NULL;
}
