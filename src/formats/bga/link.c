/* https://www.carcassonnelab.com/#/0/0/TILES/MOVES?players=A,B&colors=red,blue */
#include "formats/bga/game.h"
#include "formats/bga/read.h"

#include <glib/gi18n-lib.h>

#define MAX_LENGTH 4000
#define MOVE_LENGTH 4
#define WEST 16
#define NORTH 32

gboolean tm_bga_is_link(const char *text)
{
    static const char *const starts[] = {"https://", "http://", "www.", "carcassonnelab.com"};
    text += strspn(text, " \t\r\n");
    for (guint i = 0; i + 1 < G_N_ELEMENTS(starts); i++)
        text += g_str_has_prefix(text, starts[i]) ? strlen(starts[i]) : 0;
    return g_str_has_prefix(text, "carcassonnelab.com/");
}

static int digit_of(const char *digits, char letter)
{
    const char *found = strchr(digits, letter);
    return found ? (int)(found - digits) : -1;
}

/* One number in base 64, whose digits in base 24 are the types less one. */
static gboolean read_tiles(const char *text, TmBgaGame *game)
{
    int digits[TM_BGA_TILES]; /* The least first */
    guint count = 0;
    for (; *text; text++) {
        int carry = digit_of("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_", *text);
        for (guint i = 0; carry >= 0 && i < TM_BGA_TILES && (i < count || carry > 0); i++) {
            carry += i < count ? 64 * digits[i] : 0;
            count = MAX(count, i + 1);
            digits[i] = carry % TM_BGA_TYPES;
            carry /= TM_BGA_TYPES;
        }
        if (carry != 0)
            return FALSE;
    }
    if (count == 0 || digits[count - 1] + 1 != TM_BGA_START_TYPE)
        return FALSE;
    while (--count > 0)
        game->types[game->n_types++] = digits[count - 1] + 1;
    return TRUE;
}

static gboolean read_moves(const char *text, TmBgaGame *game)
{
    static const char digits[] = "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";
    if (strlen(text) % MOVE_LENGTH != 0 || strlen(text) / MOVE_LENGTH > game->n_types)
        return FALSE;
    for (; *text; text += MOVE_LENGTH) {
        int x = digit_of(digits, text[0]);
        int y = digit_of(digits, text[1]);
        int turn = digit_of(digits, text[2]);
        if (x < 0 || y < 0 || turn < 0 || turn % WEST >= TM_N_ROTATIONS || !g_ascii_isdigit(text[3]))
            return FALSE;
        game->moves[game->n_moves++] =
            (TmBgaMove){turn & WEST ? -x : x,         turn & NORTH ? -y : y, turn % WEST + 1,
                        g_ascii_digit_value(text[3]), TM_NO_PLAYER,          .line = 1};
    }
    return TRUE;
}

/* Returns how many the parameter lists. */
static guint read_list(GHashTable *query, const char *name, char *items[TM_MAX_PLAYERS])
{
    const char *value = query ? g_hash_table_lookup(query, name) : NULL;
    g_auto(GStrv) list = g_strsplit(value ? value : "", ",", -1);
    for (guint i = 0; list[i] && i < TM_MAX_PLAYERS; i++)
        items[i] = g_utf8_make_valid(list[i], -1);
    return g_strv_length(list);
}

gboolean tm_bga_read_link(const char *text, const char *file, TmBgaGame *game, TmProblems *problems)
{
    g_autofree char *link = g_strstrip(g_strndup(text + strspn(text, " \t\r\n"), MAX_LENGTH));
    g_auto(GStrv) halves = g_strsplit(strchr(link, '#') ? strchr(link, '#') : "#", "?", 2);
    g_auto(GStrv) parts = g_strsplit(halves[0], "/", -1);
    g_autoptr(GHashTable) query =
        halves[1]
            ? g_uri_parse_params(halves[1], -1, "&", G_URI_PARAMS_WWW_FORM | G_URI_PARAMS_PARSE_RELAXED, NULL)
            : NULL;
    guint n_names = read_list(query, "players", game->names);
    game->n_players = MAX(n_names, 2);
    read_list(query, "colors", game->colors);
    if (g_strv_length(parts) >= 5 && n_names <= TM_MAX_PLAYERS && read_tiles(parts[3], game) &&
        read_moves(parts[4], game))
        return TRUE;
    tm_problems_add(problems, TM_SEVERITY_ERROR, file, 1, "%s",
                    _("This CarcassonneLab link is damaged or cut short. Copy the whole address again."));
    return FALSE;
}
