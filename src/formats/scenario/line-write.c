#include "formats/scenario/line.h"

#include "formats/scenario/outline.h"
#include "formats/xml/read.h"
#include "scenario/extract.h"
#include "tiles/notation.h"

typedef struct {
    GString *out;
    const TmScenario *scenario;
    GHashTable *riders; /* From a tile's cell, as written, to a GString of the figures on it */
} Writer;

/* Whatever a chat or the line's own punctuation might take for markup is escaped. */
static void put_word(GString *out, const char *word, const char *plain)
{
    for (const guchar *c = (const guchar *)word; *c; c++) {
        if (g_ascii_isalnum(*c) || strchr(plain, *c))
            g_string_append_c(out, (char)*c);
        else if (*c == ' ')
            g_string_append_c(out, '+');
        else
            g_string_append_printf(out, "%%%02X", *c);
    }
}

static void put_name(GString *out, const char *name)
{
    put_word(out, name, "-");
}

/* As a=1&b=2, between brackets if there are any. */
static void put_attributes(GString *out, const TmTag *tag, const char *const *told)
{
    char before = '(';
    for (const TmTagAttribute *attribute = tag->attributes; attribute < tag->attributes + tag->n_attributes;
         attribute++) {
        if (told && g_strv_contains(told, attribute->name))
            continue;
        g_string_append_c(out, before);
        put_name(out, attribute->name);
        put_word(g_string_append_c(out, '='), attribute->value, "-.,:/");
        before = '&';
    }
    g_string_append(out, before == '&' ? ")" : "");
}

/* Into a list that has commas between its items. */
static void put_element(GString *out, const TmTag *tag)
{
    g_string_append(out, strchr(";{", out->str[out->len - 1]) ? "" : ",");
    put_name(out, tag->name);
    put_attributes(out, tag, NULL);
}

static void put_color(GString *out, const char *name)
{
    int color = name ? tm_keyword_index(name, tm_color_names) : -1;
    if (color >= 0)
        g_string_append_c(out, TM_LINE_COLORS[color]);
}

static void put_tile(const Writer *writer, const char *name)
{
    const TmTile *tile = tm_scenario_find_tile(writer->scenario, name);
    guint set = 0;
    while (tm_tile_set_find(g_array_index(writer->scenario->uses, TmUse, set).set, tile->id) != tile)
        set++;
    if (set == 0 && g_ascii_isalpha(tile->id[0]) && !tile->id[1]) {
        g_string_append(writer->out, tile->id);
        return;
    }
    g_string_append_printf(writer->out, "(%u.", set + 1);
    put_name(writer->out, tile->id);
    g_string_append_c(writer->out, ')');
}

/* The set-up */

static void put_sets(const Writer *writer)
{
    for (guint i = 0; i < writer->scenario->uses->len; i++) {
        const TmUse *use = &g_array_index(writer->scenario->uses, TmUse, i);
        /* Its folders are nobody else's business. */
        g_autofree char *portable = use->file ? g_strdelimit(g_strdup(use->file), "\\", '/') : NULL;
        g_autoptr(TmTag) tag = tm_tag_new(NULL, "use", 0);
        tm_tag_take(tag, "file", portable ? g_path_get_basename(portable) : NULL);
        tm_tag_take(tag, "rules", use->rules ? g_strjoinv(" ", use->rules) : NULL);
        put_name(g_string_append(writer->out, i > 0 ? "," : ""), use->set->id);
        put_attributes(writer->out, tag, NULL);
    }
}

#define FOREACH_TAG(child, parent, element)                      \
    for (guint i_ = 0; i_ < tm_tag_n_children(parent); i_++)     \
        for (const TmTag *child = (parent)->children->pdata[i_]; \
             (child) && (!*(element) || g_str_equal((child)->name, element)); (child) = NULL)

static void put_setup(const Writer *writer, const TmTag *root)
{
    GString *out = writer->out;
    const char *between = "";
    put_sets(writer);
    g_string_append_c(out, ';');
    FOREACH_TAG(option, root, "option")
    {
        put_name(g_string_append(out, between), tm_tag_get(option, "name"));
        put_word(g_string_append_c(out, '='), tm_tag_get(option, "value"), "-.,");
        between = "&";
    }
    between = ";";
    FOREACH_TAG(player, root, "player")
    {
        put_color(g_string_append(out, between), tm_tag_get(player, "color"));
        g_string_append(out, tm_tag_get(player, "score") ? tm_tag_get(player, "score") : "0");
        put_attributes(out, player, TM_NAMES("color", "score"));
        between = ",";
    }
}

/* The board */

/* Gives FALSE if it is not on a tile. */
static gboolean note_figure(const Writer *writer, const TmTag *figure)
{
    g_auto(GStrv) spot = g_strsplit(tm_tag_get(figure, "at"), " ", 2);
    GString *out = spot[1] ? g_hash_table_lookup(writer->riders, spot[0]) : NULL;
    if (!out)
        return FALSE;
    g_auto(GStrv) part = g_strsplit(spot[1], ":", 2);
    put_color(g_string_append_c(out, '{'), tm_tag_get(figure, "player"));
    if (tm_keyword_index(part[0], TM_NAMES(TM_LINE_TERRAINS)) >= 0)
        put_name(g_string_append_c(out, part[0][0]), part[1] ? part[1] : "");
    else
        put_word(g_string_append_c(out, '.'), spot[1], "-:");
    if (!g_str_equal(tm_tag_get(figure, "type"), "follower"))
        put_name(g_string_append_c(out, ','), tm_tag_get(figure, "type"));
    g_string_append_c(out, '}');
    return TRUE;
}

static int compare_cells(gconstpointer a, gconstpointer b)
{
    TmCell first = ((const TmWrittenTile *)a)->cell;
    TmCell second = ((const TmWrittenTile *)b)->cell;
    return first.y != second.y ? first.y - second.y : first.x - second.x;
}

static void put_rows(const Writer *writer)
{
    g_autoptr(GArray) tiles = g_array_copy(writer->scenario->position.tiles);
    g_array_sort(tiles, compare_cells);
    TmCell origin = tiles->len > 0 ? g_array_index(tiles, TmWrittenTile, 0).cell : (TmCell){0, 0};
    for (guint i = 0; i < tiles->len; i++)
        origin.x = MIN(origin.x, g_array_index(tiles, TmWrittenTile, i).cell.x);
    g_string_append_printf(writer->out, ";%d,%d;", origin.x, origin.y);
    int x = origin.x;
    int y = origin.y;
    for (guint i = 0; i < tiles->len; i++) {
        const TmWrittenTile *tile = &g_array_index(tiles, TmWrittenTile, i);
        g_autofree char *cell = tm_cell_format(tile->cell);
        for (; y < tile->cell.y; y++, x = origin.x)
            g_string_append_c(writer->out, '/');
        if (tile->cell.x > x)
            g_string_append_printf(writer->out, "%d", tile->cell.x - x);
        put_tile(writer, tile->type);
        g_string_append_printf(writer->out, "%d%s", tile->rotation,
                               ((GString *)g_hash_table_lookup(writer->riders, cell))->str);
        x = tile->cell.x + 1;
    }
}

static void free_string(gpointer string)
{
    g_string_free(string, TRUE);
}

static void put_position(Writer *writer, const TmTag *position)
{
    g_autoptr(GHashTable) riders = writer->riders =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_string);
    g_autoptr(GString) others = g_string_new(";");
    FOREACH_TAG(child, position, "")
    {
        if (g_str_equal(child->name, "tile"))
            g_hash_table_insert(riders, (gpointer)tm_tag_get(child, "at"), g_string_new(NULL));
        else if (!g_str_equal(child->name, "figure") || !note_figure(writer, child))
            put_element(others, child);
    }
    put_color(g_string_append_c(writer->out, ';'), tm_tag_get(position, "turn"));
    put_attributes(writer->out, position, TM_NAMES("turn"));
    put_rows(writer);
    g_string_append(writer->out, others->str);
}

/* The tiles to come */

static void put_hand(const Writer *writer, const TmTag *turn)
{
    put_tile(writer, tm_tag_get(turn, "tile"));
    put_attributes(writer->out, turn, TM_NAMES("tile", "unfinished"));
    if (!turn->children)
        return;
    g_string_append_c(writer->out, '{');
    for (guint i = 0; i < turn->children->len; i++)
        put_element(writer->out, turn->children->pdata[i]);
    g_string_append_c(writer->out, '}');
}

static void put_pile(const Writer *writer)
{
    const TmWrittenPile *pile = &writer->scenario->pile;
    if (pile->kind == TM_PILE_UNUSED)
        return;
    g_string_append_c(writer->out, pile->kind == TM_PILE_FIXED ? '=' : '?');
    for (guint i = 0; i < pile->tiles->len; i++)
        put_tile(writer, pile->tiles->pdata[i]);
}

char *tm_position_line_write(TmTimeline *timeline, const TmStep *step)
{
    g_autoptr(TmScenario) scenario = tm_scenario_extract(timeline, step);
    g_autoptr(TmTag) root = tm_scenario_outline(scenario);
    Writer writer = {g_string_new(TM_LINE_PREFIX G_STRINGIFY(TM_LINE_VERSION) ";"), scenario, NULL};
    put_setup(&writer, root);
    FOREACH_TAG(position, root, "position")
    put_position(&writer, position);
    g_string_append_c(writer.out, ';');
    FOREACH_TAG(play, root, "play")
    put_hand(&writer, play->children->pdata[play->children->len - 1]);
    g_string_append_c(writer.out, ';');
    put_pile(&writer);
    return g_string_free(g_string_append(writer.out, TM_LINE_END), FALSE);
}
