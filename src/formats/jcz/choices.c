#include "formats/jcz/choices.h"

#include "engine/survey.h"
#include "expansions/registry.h"
#include "formats/jcz/place.h"
#include "formats/jcz/translate.h"
#include "formats/jcz/vocabulary.h"

static GHashTable *new_set(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static void add_placement(GHashTable *set, TmCell cell, TmRotation rotation)
{
    g_hash_table_add(set, g_strdup_printf("%d,%d %s", cell.x, cell.y, tm_rotation_names[rotation]));
}

static void add_placements(GHashTable *set, const TmGame *game)
{
    g_auto(TmActionList) legal = {0};
    tm_game_legal_answers(game, &legal);
    for (guint i = 0; i < legal.count; i++)
        if (legal.actions[i].verb != &tm_verb_discard)
            add_placement(set, legal.actions[i].target.spot.cell, (TmRotation)legal.actions[i].value);
}

GHashTable *tm_jcz_open_placements(const TmJczEnding *ending, const TmTile *tile)
{
    GHashTable *set = new_set();
    g_autoptr(TmGame) game = tm_game_copy(ending->game);
    if (tile && ending->stop == TM_JCZ_ASKS_ABBEY) {
        TmAction take = tm_game_take_tile(game, tm_ruleset_find_tile(tm_game_rules(game), tile->name));
        if (tm_game_check(game, &take, NULL))
            tm_game_apply(game, &take);
    }
    if (tile && tile == tm_game_tile_in_hand(game))
        add_placements(set, game);
    return set;
}

gboolean tm_jcz_is_deploying(const TmJczEnding *ending)
{
    return ending->stop == TM_JCZ_ASKS_FIGURE ||
           (ending->stop == TM_JCZ_ASKS_OTHER && tm_game_takes(ending->game, &tm_verb_deploy));
}

/* Of TmSpot. */
static GArray *legal_spots(const TmJczEnding *ending, const char *figure)
{
    GArray *spots = g_array_new(FALSE, FALSE, sizeof(TmSpot));
    gboolean deploying = tm_jcz_is_deploying(ending);
    if (!deploying && !(ending->stop == TM_JCZ_ASKS_WAGON && g_str_equal(figure, "wagon")))
        return spots;

    TmFigureKind kind = tm_ruleset_find_figure(tm_game_rules(ending->game), figure);
    TmAction pass;
    tm_game_default_action(ending->game, &pass);
    g_auto(TmActionList) legal = {0};
    tm_game_legal_answers(ending->game, &legal);
    for (guint i = 0; i < legal.count; i++) {
        const TmAction *action = &legal.actions[i];
        gboolean wanted = deploying ? action->target.kind == kind && action->target.player == TM_NO_PLAYER
                                    : tm_figure_equal(action->source, pass.source);
        if (wanted && !tm_spot_is_nowhere(action->target.spot))
            g_array_append_val(spots, action->target.spot);
    }
    return spots;
}

/* The first-edition wagon may take any segment of its target, where JCloisterZone offers only the one on the
 * linking tile. So there a whole feature goes by one name: that of its first legal segment. */
static char *name_spot(const TmJczEnding *ending, const GArray *legal, TmSpot spot)
{
    gboolean by_feature = ending->stop == TM_JCZ_ASKS_WAGON && tm_jcz_wagons_follow_links(ending->game);
    for (guint i = 0; by_feature && i < legal->len; i++)
        if (tm_game_same_feature(ending->game, g_array_index(legal, TmSpot, i), spot))
            return tm_game_spot_name(ending->game, g_array_index(legal, TmSpot, i));
    return tm_game_spot_name(ending->game, spot);
}

GHashTable *tm_jcz_open_spots(const TmJczEnding *ending, const char *figure)
{
    GHashTable *set = new_set();
    g_autoptr(GArray) legal = legal_spots(ending, figure);
    for (guint i = 0; i < legal->len; i++)
        g_hash_table_add(set, name_spot(ending, legal, g_array_index(legal, TmSpot, i)));
    return set;
}

/* The items of a list, each split into the pattern's groups. NULL if one does not match. */
static GPtrArray *split_items(const char *list, const char *pattern)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    g_auto(GStrv) texts = g_strsplit(list, ";", -1);
    for (GStrv text = texts; *text; text++) {
        g_autoptr(GMatchInfo) match = NULL;
        if (g_regex_match(regex, g_strstrip(*text), 0, &match))
            g_ptr_array_add(items, g_match_info_fetch_all(match));
        else if (**text)
            return NULL;
    }
    return g_steal_pointer(&items);
}

GHashTable *tm_jcz_parse_placements(const char *list)
{
    g_autoptr(GPtrArray) items = split_items(list, "^\\[([^]]+)\\] *- *\\[([^]]+)\\]$");
    g_autoptr(GHashTable) set = new_set();
    for (guint i = 0; items && i < items->len; i++) {
        GStrv groups = items->pdata[i];
        g_auto(GStrv) angles = tm_split_words(groups[2]);
        for (GStrv angle = angles; *angle; angle++) {
            TmCell cell;
            TmRotation rotation = 0;
            if (!tm_cell_parse(groups[1], &cell) || !tm_rotation_parse(*angle, &rotation))
                return NULL;
            add_placement(set, cell, rotation);
        }
    }
    return items ? g_steal_pointer(&set) : NULL;
}

GHashTable *tm_jcz_parse_spots(const TmJczEnding *ending, const char *figure, const char *list)
{
    g_autoptr(GPtrArray) items = split_items(list, "^\\{ *(\\w+) *, *([\\w.]+) *, *\\[([^]]+)\\] *\\}$");
    g_autoptr(GArray) legal = legal_spots(ending, figure);
    g_autoptr(GHashTable) set = new_set();
    for (guint i = 0; items && i < items->len; i++) {
        GStrv groups = items->pdata[i];
        TmCell cell;
        TmSpot spot;
        if (!tm_cell_parse(groups[3], &cell))
            return NULL;
        if (tm_jcz_find_segment(ending->game, cell, groups[1], groups[2], &spot))
            g_hash_table_add(set, name_spot(ending, legal, tm_jcz_standing_spot(ending->game, figure, spot)));
        else
            g_hash_table_add(set, g_strdup(groups[0]));
    }
    return items ? g_steal_pointer(&set) : NULL;
}

static void add_action(GHashTable *set, const TmGame *game, const TmAction *action)
{
    TmFigure figure = action->source;
    gboolean moves = !tm_spot_is_nowhere(figure.spot);
    g_autofree char *spot = tm_game_spot_name(game, moves ? figure.spot : action->target.spot);
    const char *const *choices = action->verb->params[1].choices;
    g_hash_table_add(set, moves ? g_strdup_printf("%s %u %s", spot, figure.player,
                                                  tm_ruleset_figure_name(tm_game_rules(game), figure.kind))
                                : g_strjoin(" ", spot, choices ? choices[action->value] : NULL, NULL));
}

GHashTable *tm_jcz_open_actions(const TmJczEnding *ending, TmJczMessageType type, const char *subject)
{
    GHashTable *set = new_set();
    g_auto(TmActionList) legal = {0};
    tm_jcz_list_legal(ending->game, type, subject, &legal);
    for (guint i = 0; i < legal.count; i++)
        add_action(set, ending->game, &legal.actions[i]);
    return set;
}

GHashTable *tm_jcz_parse_actions(const TmJczEnding *ending, TmJczMessageType type, const char *subject,
                                 const char *list)
{
    g_autoptr(GPtrArray) items = split_items(
        list, "^(?:\\{ *(?:(\\d)\\.(\\w+)\\.\\d+ *, *)?(\\w+) *, *([\\w.]+) *, *)?\\[([^]]+)\\] *\\}?$");
    g_autoptr(GHashTable) set = new_set();
    for (guint i = 0; items && i < items->len; i++) {
        GStrv groups = items->pdata[i];
        TmJczMessage message = {type, .has_cell = TRUE, .subject = subject,
                                .figure = {.type = tm_jcz_figure_by_id(groups[2]),
                                           .player = (TmPlayer)(groups[1][0] - '0'),
                                           .feature = groups[3],
                                           .location = groups[4]}};
        TmAction action;
        if (!tm_cell_parse(groups[5], &message.cell))
            return NULL;
        if (tm_jcz_translate(ending->game, &message, &action))
            add_action(set, ending->game, &action);
        else
            g_hash_table_add(set, g_strdup(groups[0]));
    }
    return items ? g_steal_pointer(&set) : NULL;
}

char *tm_jcz_choices_beyond(GHashTable *set, GHashTable *other)
{
    g_autoptr(GList) names = g_list_sort(g_hash_table_get_keys(set), (GCompareFunc)strcmp);
    GString *text = g_string_new(NULL);
    for (const GList *name = names; name; name = name->next)
        if (!g_hash_table_contains(other, name->data))
            g_string_append_printf(text, "%s%s", text->len > 0 ? "; " : "", (char *)name->data);
    return g_string_free(text, FALSE);
}

static int read_counter(const TmGame *game, const char *name, TmPlayer player)
{
    const TmComponent *component = tm_ruleset_find_component(tm_game_rules(game), name);
    return component ? tm_game_count(game, component, player, NULL) : -1;
}

/* Every player has the same pairs. */
static int count_tunnel_tokens(const TmGame *game, TmPlayer player, guint pair)
{
    TmAction action = tm_action_new(tm_jcz_find_verb(game, "tunnel"));
    action.value = pair;
    g_auto(TmVerdict) verdict = {0};
    tm_game_check(game, &action, &verdict);
    gboolean exists = TRUE;
    for (guint i = 0; verdict.breaches && i < verdict.breaches->len; i++)
        exists &= !g_str_equal(((const TmEvent *)verdict.breaches->pdata[i])->what, "supply");
    int left = 2;
    g_autoptr(GArray) tokens = tm_game_tokens(game);
    for (guint i = 0; i < tokens->len; i++) {
        const TmToken *token = &g_array_index(tokens, TmToken, i);
        gboolean is_of_pair = g_str_equal(token->type->name, "tunnel") && token->number == (int)pair + 1;
        exists |= is_of_pair;
        left -= is_of_pair && token->player == player;
    }
    return exists ? left : 0;
}

int tm_jcz_count_tokens(const TmGame *game, TmPlayer player, const char *token)
{
    if (g_str_has_prefix(token, "TUNNEL_"))
        return count_tunnel_tokens(game, player, (guint)(token[strlen("TUNNEL_")] - 'A'));
    if (g_str_equal(token, "GOLD"))
        return read_counter(game, "gold", player);
    g_autofree char *title = g_ascii_strdown(token, -1);
    return read_counter(game, title, player) > 0
               ? read_counter(game, g_str_equal(title, "king") ? "largest-city" : "longest-road",
                              TM_NO_PLAYER)
               : -1;
}
