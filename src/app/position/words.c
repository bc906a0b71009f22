#include "app/position/words.h"

#include <glib/gi18n-lib.h>

#include "explain/step.h"
#include "words/marks.h"

static const char *look_of(const TmToken *token)
{
    g_autofree char *look = g_strjoin("-", token->type->name, token->spent ? token->type->spent : NULL, NULL);
    return g_intern_string(look);
}

TmSceneToken tm_item_scene_token(TmWorkbench *bench, const TmItem *item)
{
    TmCast cast = tm_cast_of_scenario(bench->scenario);
    TmToken token = item->token;
    token.look = look_of(&token);
    return tm_scene_token_of(bench->rules, &cast, &token);
}

#define RETURN_TITLE_AMONG(Type, list, wanted)                     \
    for (guint k = 0; k < (list)->len; k++)                        \
        if (g_str_equal(((Type *)(list)->pdata[k])->id, (wanted))) \
    return ((Type *)(list)->pdata[k])->title

const char *tm_declared_title(TmWorkbench *bench, const char *id)
{
    for (guint i = 0; i < bench->scenario->uses->len; i++) {
        const TmTileSet *set = g_array_index(bench->scenario->uses, TmUse, i).set;
        if (!set)
            continue;
        RETURN_TITLE_AMONG(TmDeclaredOption, set->declared->options, id);
        RETURN_TITLE_AMONG(TmDeclaredValue, set->declared->values, id);
        RETURN_TITLE_AMONG(TmDeclaredTrigger, set->declared->triggers, id);
    }
    return NULL;
}

char *tm_figure_type_title(TmWorkbench *bench, const char *type)
{
    const char *declared = tm_declared_title(bench, type);
    return tm_text_capitalize(declared ? declared : tm_figure_title_in(bench->rules, type));
}

static char *figure_title(TmWorkbench *bench, const TmItem *item)
{
    TmCast cast = tm_cast_of_scenario(bench->scenario);
    TmPlayer player = tm_scenario_player(bench->scenario, item->color);
    g_autofree char *type = tm_figure_type_title(bench, item->type);
    /* Translators: a figure and its player. */
    return g_strdup_printf(C_("figure", "%s (%s)"), type,
                           player == TM_NO_PLAYER ? tm_color_player(item->color)
                                                  : tm_cast_name(&cast, player));
}

static char *token_title(TmWorkbench *bench, const TmToken *token)
{
    g_autofree char *name = tm_text_capitalize(tm_token_title_in(bench->rules, look_of(token)));
    TmCast cast = tm_cast_of_scenario(bench->scenario);
    if (token->type->owned && token->player < TM_MAX_PLAYERS)
        return g_strdup_printf(C_("figure", "%s (%s)"), name, tm_cast_name(&cast, token->player));
    /* Translators: a token and its number. */
    return token->type->numbered ? g_strdup_printf(C_("token", "%s %d"), name, token->number)
                                 : g_strdup(name);
}

char *tm_item_title(TmWorkbench *bench, const TmItem *item)
{
    guint count = bench->hand.tiles->len;
    if (item->kind == TM_ITEM_FIGURE)
        return figure_title(bench, item);
    if (item->kind == TM_ITEM_TOKEN)
        return token_title(bench, &item->token);
    if (item->kind == TM_ITEM_TILE)
        return g_strdup_printf(_("Tile %s"), item->type);
    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u tile", "%u tiles", count), count);
}
