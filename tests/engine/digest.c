#include "digest.h"

static guint64 hash_figure(const TmGame *game, guint64 hash, TmFigure figure)
{
    if (figure.kind != TM_NO_FIGURE)
        hash = tm_hash_mix(hash, g_str_hash(tm_ruleset_figure_name(tm_game_rules(game), figure.kind)));
    figure.kind = 0;
    return tm_hash_mix(hash, tm_figure_key(figure));
}

static guint64 hash_action(const TmGame *game, const TmAction *action)
{
    guint64 value = action->value;
    for (const TmParam *param = action->verb->params; param->name; param++) {
        if (param->slot == TM_SLOT_VALUE && param->type == TM_PARAM_TILE)
            value = g_str_hash(tm_ruleset_tile(tm_game_rules(game), action->value)->name);
        if (param->slot == TM_SLOT_VALUE && param->type == TM_PARAM_NAME)
            value = g_str_hash(g_quark_to_string(action->value));
    }
    guint64 hash = tm_hash_mix(g_str_hash(action->verb->name), value);
    return hash_figure(game, hash_figure(game, hash, action->source), action->target);
}

static guint64 hash_scores(const TmGame *game, guint64 hash)
{
    for (TmPlayer player = 0; player < tm_ruleset_n_players(tm_game_rules(game)); player++)
        hash = tm_hash_mix(hash, (guint32)tm_game_score(game, player));
    return hash;
}

guint64 tm_test_play_one(TmGame *game, TmRandom *random)
{
    g_auto(TmActionList) legal = {0};
    tm_game_legal(game, &legal);
    g_assert_cmpuint(legal.count, >, 0);
    guint64 salt = tm_random_next(random);
    guint64 all = tm_game_decider(game);
    guint64 lowest = G_MAXUINT64;
    guint chosen = 0;
    for (guint i = 0; i < legal.count; i++) {
        guint64 hash = tm_hash_mix(hash_action(game, &legal.actions[i]), salt);
        all += hash;
        chosen = hash < lowest ? i : chosen;
        lowest = MIN(lowest, hash);
    }
    tm_game_apply(game, &legal.actions[chosen]);
    return hash_scores(game, all);
}

guint64 tm_test_play_out(TmGame *game, guint64 seed)
{
    TmRandom random = tm_random_new(seed, 0);
    guint64 hash = hash_scores(game, 0);
    while (!tm_game_is_over(game))
        hash = tm_hash_mix(hash, tm_test_play_one(game, &random));
    return hash;
}
