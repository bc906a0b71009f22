#include "engine/position.h"

#include "engine/ruleset.h"

TmPosition *tm_position_new(void)
{
    TmPosition *position = g_new0(TmPosition, 1);
    position->tiles = g_array_new(FALSE, FALSE, sizeof(TmLaidTile));
    position->figures = g_array_new(FALSE, FALSE, sizeof(TmFigure));
    position->tokens = g_array_new(FALSE, FALSE, sizeof(TmToken));
    position->held = g_array_new(FALSE, FALSE, sizeof(TmToken));
    position->settings = g_array_new(FALSE, FALSE, sizeof(TmSetting));
    position->pile = g_array_new(FALSE, FALSE, sizeof(TmTileKind));
    return position;
}

TmPosition *tm_position_new_start(const TmRuleset *rules)
{
    TmPosition *position = tm_position_new();
    position->is_start = TRUE;
    g_array_unref(position->tiles);
    position->tiles = tm_ruleset_start_tiles(rules);
    return position;
}

void tm_position_free(TmPosition *position)
{
    g_array_unref(position->tiles);
    g_array_unref(position->figures);
    g_array_unref(position->tokens);
    g_array_unref(position->held);
    g_array_unref(position->settings);
    g_array_unref(position->pile);
    g_free(position);
}

int tm_position_setting(const TmPosition *position, const TmOption *option, TmPlayer player)
{
    for (guint i = 0; i < position->settings->len; i++) {
        const TmSetting *setting = &g_array_index(position->settings, TmSetting, i);
        if (setting->player == player && g_str_equal(setting->option->name, option->name))
            return setting->value;
    }
    return option->defaults[0];
}

void tm_position_add_setting(TmPosition *position, const TmOption *option, TmPlayer player, int value)
{
    TmSetting setting = {option, player, value};
    if (value != option->defaults[0])
        g_array_append_val(position->settings, setting);
}
