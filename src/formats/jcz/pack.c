#include "formats/jcz/pack.h"

#include "formats/tileset/builtin.h"
#include "tiles/notation.h"

#include <glib/gi18n-lib.h>

enum {
    GROUP_FORK,
    GROUP_RIVER,
    GROUP_LAKE,
    GROUP_DEFAULT,
    GROUP_DRAGON,
    N_GROUPS
};

struct TmJczPack {
    GArray *stacks;  /* Of TmJczStack, by id in byte order */
    JsonNode *order; /* The listed draws, or NULL */
    guint n_listed;  /* How many of those can be followed */
    gboolean has_unknown_set;
    guint drawn, hidden;
    guint limit; /* The pile counts as empty after so many draws */
    double random;
    gboolean has_volcano; /* One has been drawn, so the dragon's group is open beside the default one */
};

static TmJczStack *stack_at(const TmJczPack *pack, guint index)
{
    return &g_array_index(pack->stacks, TmJczStack, index);
}

TmJczPack *tm_jcz_pack_new(void)
{
    TmJczPack *pack = g_new0(TmJczPack, 1);
    pack->stacks = g_array_new(FALSE, FALSE, sizeof(TmJczStack));
    pack->limit = G_MAXUINT;
    return pack;
}

TmJczPack *tm_jcz_pack_copy(const TmJczPack *pack)
{
    TmJczPack *copy = g_memdup2(pack, sizeof *pack);
    copy->stacks = g_array_copy(pack->stacks);
    return copy;
}

void tm_jcz_pack_free(TmJczPack *pack)
{
    g_array_unref(pack->stacks);
    g_free(pack);
}

static int compare_ids(gconstpointer a, gconstpointer b)
{
    return strcmp(((const TmJczStack *)a)->id, ((const TmJczStack *)b)->id);
}

TmJczStack *tm_jcz_pack_find(const TmJczPack *pack, const char *id)
{
    guint index = 0;
    TmJczStack wanted = {.id = id};
    return id && g_array_binary_search(pack->stacks, &wanted, compare_ids, &index) ? stack_at(pack, index)
                                                                                   : NULL;
}

static void add_stack(TmJczPack *pack, TmJczStack stack)
{
    TmJczStack *known = tm_jcz_pack_find(pack, stack.id);
    if (known) {
        known->count += stack.count;
        known->tile = stack.tile->replaces ? stack.tile : known->tile;
        return;
    }
    g_array_append_val(pack->stacks, stack);
    g_array_sort(pack->stacks, compare_ids);
}

static const TmTile *find_replaced(const TmTile *tile)
{
    g_auto(GStrv) name = g_strsplit(tile->replaces ? tile->replaces : "/", "/", 2);
    const TmTileSet *set = tm_builtin_tile_set(name[0]);
    return set ? tm_tile_set_find(set, name[1]) : NULL;
}

/* Whether it is, to JCloisterZone, a copy that the set of the tile that it replaces brings along. */
static gboolean is_variant(const TmTile *tile)
{
    const TmTile *replaced = find_replaced(tile);
    return replaced && g_strv_contains((const char *const *)replaced->aka, tile->aka[0]);
}

/* How many copies of the tile go by its id of that index. */
static guint count_copies(const TmTile *tile, guint index, const TmJczSet *edition)
{
    if (is_variant(tile) || (edition->prefix && !g_str_has_prefix(tile->aka[index], edition->prefix)))
        return 0;
    if (edition->prefix)
        return tile->aka[1] ? 1 : tile->count;
    guint n_gardens = edition->gardens && tile->aka[1] && strncmp(tile->aka[0], tile->aka[1], 2) == 0;
    return index == 0 ? tile->count - n_gardens : index == 1 ? n_gardens : 0;
}

void tm_jcz_pack_add_set(TmJczPack *pack, const TmTileSet *set, const TmJczSet *edition, guint copies)
{
    for (guint i = 0; i < set->tiles->len; i++) {
        const TmTile *tile = set->tiles->pdata[i];
        for (guint index = 0; tile->aka[index]; index++)
            add_stack(pack, (TmJczStack){tile->aka[index], tile, count_copies(tile, index, edition) * copies,
                                         GROUP_DEFAULT});
    }
}

void tm_jcz_pack_note_unknown_set(TmJczPack *pack)
{
    pack->has_unknown_set = TRUE;
}

void tm_jcz_pack_remove(TmJczPack *pack, const char *ids)
{
    g_auto(GStrv) words = tm_split_words(ids ? ids : "");
    for (GStrv id = words; *id; id++)
        if (tm_jcz_pack_find(pack, *id))
            tm_jcz_pack_find(pack, *id)->count = 0;
}

void tm_jcz_pack_restore(TmJczPack *pack, const char *ids)
{
    g_auto(GStrv) words = tm_split_words(ids ? ids : "");
    for (GStrv id = words; *id; id++) {
        TmJczStack *stack = tm_jcz_pack_find(pack, *id);
        if (stack && find_replaced(stack->tile))
            stack->tile = find_replaced(stack->tile);
    }
}

void tm_jcz_pack_close_groups(TmJczPack *pack, gboolean river, gboolean dragon)
{
    if (river)
        tm_jcz_pack_remove(pack, "RI/s");
    for (guint i = 0; i < pack->stacks->len; i++) {
        TmJczStack *stack = stack_at(pack, i);
        if (river && (g_str_has_prefix(stack->id, "RI.") || g_str_equal(stack->id, "GQ/CICI")))
            stack->group = g_str_has_suffix(stack->id, "/III") ? GROUP_FORK
                           : strstr(stack->id, "/I.")          ? GROUP_LAKE
                                                               : GROUP_RIVER;
        else if (dragon && tm_tile_has_symbol(stack->tile, "dragon"))
            stack->group = GROUP_DRAGON;
    }
}

TmJczStack *tm_jcz_pack_read_tile(TmJczPack *pack, TmJczSource *source, JsonNode *id)
{
    TmJczStack *stack = tm_jcz_pack_find(pack, tm_json_string(id));
    g_autofree char *text = stack ? NULL : tm_json_text(id);
    if (text && pack->has_unknown_set)
        tm_jcz_error(source, id, _("The tile “%s” is from a tile set that is not supported."), text);
    else if (text)
        tm_jcz_error(source, id, _("The tile “%s” is in none of this game's tile sets."), text);
    return stack;
}

void tm_jcz_pack_read_order(TmJczPack *pack, TmJczSource *source)
{
    JsonNode *annotations = tm_json_member(tm_jcz_root(source), "gameAnnotations");
    double random = 0;
    tm_json_number(tm_json_member(tm_jcz_root(source), "initialRandom"), &random);
    tm_jcz_pack_reseed(pack, random);

    pack->order = tm_json_member(annotations, "drawOrder");
    if (pack->order && !tm_json_is_array(pack->order))
        tm_jcz_bad_member(source, annotations, "drawOrder");
    for (; pack->n_listed < tm_json_length(pack->order); pack->n_listed++) {
        JsonNode *id = tm_json_element(pack->order, pack->n_listed);
        if (pack->has_unknown_set ? !tm_jcz_pack_find(pack, tm_json_string(id))
                                  : !tm_jcz_pack_read_tile(pack, source, id))
            break;
    }

    int limit = 0;
    if (tm_json_int(tm_json_member(annotations, "endTurn"), 0, G_MAXINT, &limit))
        pack->limit = (guint)limit;
    else if (tm_json_member(annotations, "endTurn"))
        tm_jcz_bad_member(source, annotations, "endTurn");
}

GPtrArray *tm_jcz_pack_names(const TmJczPack *pack)
{
    GPtrArray *names = g_ptr_array_new();
    for (guint i = 0; i < pack->stacks->len; i++)
        for (guint copy = 0; copy < stack_at(pack, i)->count; copy++)
            g_ptr_array_add(names, (gpointer)g_intern_string(stack_at(pack, i)->tile->name));
    return names;
}

guint tm_jcz_pack_size(const TmJczPack *pack)
{
    guint size = 0;
    for (guint i = 0; i < pack->stacks->len; i++)
        size += stack_at(pack, i)->count;
    return size;
}

void tm_jcz_pack_reseed(TmJczPack *pack, double random)
{
    pack->random = random >= 0 && random < 1 ? random : 0;
}

/* The pack must not be empty. */
static TmJczStack *pick_at_random(const TmJczPack *pack)
{
    guint sizes[N_GROUPS] = {0};
    for (guint i = 0; i < pack->stacks->len; i++)
        sizes[stack_at(pack, i)->group] += stack_at(pack, i)->count;
    guint group = 0;
    while (group < GROUP_DRAGON && sizes[group] == 0)
        group++;
    guint size = sizes[group] + (group == GROUP_DEFAULT && pack->has_volcano ? sizes[GROUP_DRAGON] : 0);
    guint index = MIN((guint)(pack->random * size), size - 1);
    if (index >= sizes[group])
        index -= sizes[group++];
    TmJczStack *stack = stack_at(pack, 0);
    for (; stack->group != group || index >= stack->count; stack++)
        index -= stack->group == group ? stack->count : 0;
    return stack;
}

TmJczStack *tm_jcz_pack_peek(const TmJczPack *pack)
{
    guint size = tm_jcz_pack_size(pack);
    if (size <= pack->hidden || pack->drawn >= pack->limit)
        return NULL;
    if (pack->drawn < pack->n_listed)
        return tm_jcz_pack_find(pack, tm_json_string(tm_json_element(pack->order, pack->drawn)));

    return pick_at_random(pack);
}

/* One step of Java's generator, seeded with the low bits of the double itself. */
static double next_random(double random)
{
    const guint64 modulus = G_GUINT64_CONSTANT(1) << 48;
    guint64 bits = 0;
    memcpy(&bits, &random, sizeof bits);
    return (double)((G_GUINT64_CONSTANT(25214903917) * bits + 11) % modulus) / (double)modulus;
}

guint tm_jcz_pack_roll(TmJczPack *pack, guint bound)
{
    guint number = MIN((guint)(pack->random * bound), bound - 1);
    pack->random = next_random(pack->random);
    return number;
}

void tm_jcz_pack_hide(TmJczPack *pack)
{
    pack->hidden++;
}

void tm_jcz_pack_draw(TmJczPack *pack, TmJczStack *stack)
{
    if (pack->drawn++ >= pack->n_listed)
        pack->random = next_random(pack->random);
    stack->count -= stack->count > 0;
}

void tm_jcz_pack_note_placed(TmJczPack *pack, const TmJczStack *stack)
{
    pack->has_volcano |= tm_tile_has_symbol(stack->tile, "volcano");
}
