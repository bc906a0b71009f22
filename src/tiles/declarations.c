#include "tiles/declarations.h"

const char *const tm_icon_names[] = {
    "anchor",      "apple",   "arrow",      "bag",       "bathhouse", "bell",     "boat",      "book",
    "bread",       "card",    "castle",     "cathedral", "chest",     "circus",   "cloth",     "coin",
    "crop-circle", "crown",   "deer",       "die",       "ferry",     "festival", "fire",      "fish",
    "flag",        "flier",   "flower",     "gallows",   "garden",    "gem",      "gift",      "gingerbread",
    "gold",        "grain",   "hammer",     "heart",     "hill",      "house",    "hut",       "inn",
    "key",         "letter",  "lighthouse", "mask",      "maze",      "mill",     "moon",      "mountain",
    "obelisk",     "outpost", "pig",        "potion",    "scales",    "school",   "scroll",    "sheep",
    "shield",      "shrine",  "signpost",   "skull",     "star",      "sun",      "sword",     "tent",
    "tower",       "tree",    "tunnel",     "vineyard",  "well",      "wheel",    "wind-rose", "windmill",
    "wine",        "wolf",    NULL,
};

static void free_terrain(gpointer data)
{
    TmDeclaredTerrain *terrain = data;
    g_strfreev(terrain->claim);
    tm_formula_free(terrain->completed);
    tm_formula_free(terrain->final);
    g_free(terrain);
}

static void free_option(gpointer data)
{
    g_strfreev(((TmDeclaredOption *)data)->choices);
    g_free(data);
}

static void free_figure(gpointer data)
{
    g_strfreev(((TmDeclaredFigure *)data)->on);
    g_free(data);
}

static void free_value(gpointer data)
{
    TmDeclaredValue *value = data;
    g_strfreev(value->on);
    tm_formula_free(value->condition);
    tm_formula_free(value->amount);
    g_free(value);
}

static void free_effect(gpointer data)
{
    TmEffect *effect = data;
    tm_formula_free(effect->amount);
    g_clear_pointer(&effect->branches, g_ptr_array_unref);
    g_free(effect);
}

static void free_branch(gpointer data)
{
    g_ptr_array_unref(((TmBranch *)data)->effects);
    g_free(data);
}

static void free_trigger(gpointer data)
{
    TmDeclaredTrigger *trigger = data;
    g_strfreev(trigger->on);
    tm_formula_free(trigger->condition);
    g_ptr_array_unref(trigger->effects);
    g_free(trigger);
}

TmDeclarations *tm_declarations_new(void)
{
    TmDeclarations *declared = g_new(TmDeclarations, 1);
    *declared = (TmDeclarations){
        .terrains = g_ptr_array_new_with_free_func(free_terrain),
        .symbols = g_ptr_array_new_with_free_func(g_free),
        .tokens = g_ptr_array_new_with_free_func(g_free),
        .options = g_ptr_array_new_with_free_func(free_option),
        .figures = g_ptr_array_new_with_free_func(free_figure),
        .values = g_ptr_array_new_with_free_func(free_value),
        .triggers = g_ptr_array_new_with_free_func(free_trigger),
    };
    return declared;
}

void tm_declarations_free(TmDeclarations *declared)
{
    g_ptr_array_unref(declared->terrains);
    g_ptr_array_unref(declared->symbols);
    g_ptr_array_unref(declared->tokens);
    g_ptr_array_unref(declared->options);
    g_ptr_array_unref(declared->figures);
    g_ptr_array_unref(declared->values);
    g_ptr_array_unref(declared->triggers);
    g_free(declared);
}

const TmTerrain *tm_declarations_find_terrain(const TmDeclarations *declared, const char *name)
{
    for (guint i = 0; declared && i < declared->terrains->len; i++) {
        const TmTerrain *terrain = ((const TmDeclaredTerrain *)declared->terrains->pdata[i])->terrain;
        if (g_str_equal(terrain->name, name))
            return terrain;
    }
    return tm_terrain_by_name(name);
}

const TmTerrain *tm_declarations_find_letter(const TmDeclarations *declared, char letter)
{
    for (guint i = 0; declared && letter && i < declared->terrains->len; i++) {
        const TmTerrain *terrain = ((const TmDeclaredTerrain *)declared->terrains->pdata[i])->terrain;
        if (terrain->letter == g_ascii_toupper(letter))
            return terrain;
    }
    return tm_terrain_by_letter(letter);
}

const TmDeclaredSign *tm_declared_sign_find(const GPtrArray *signs, const char *id)
{
    for (guint i = 0; i < signs->len; i++)
        if (g_str_equal(((const TmDeclaredSign *)signs->pdata[i])->id, id))
            return signs->pdata[i];
    return NULL;
}

TmDeclaredTrigger *tm_declared_trigger_new(void)
{
    TmDeclaredTrigger *trigger = g_new0(TmDeclaredTrigger, 1);
    trigger->effects = g_ptr_array_new_with_free_func(free_effect);
    return trigger;
}

TmEffect *tm_effect_new(TmEffectKind kind)
{
    TmEffect *effect = g_new0(TmEffect, 1);
    effect->kind = kind;
    if (kind == TM_EFFECT_CHOICE)
        effect->branches = g_ptr_array_new_with_free_func(free_branch);
    return effect;
}

TmBranch *tm_branch_new(void)
{
    TmBranch *branch = g_new0(TmBranch, 1);
    branch->effects = g_ptr_array_new_with_free_func(free_effect);
    return branch;
}

const char *tm_declared_rule_id(const char *set_id, const char *id)
{
    g_autofree char *rule = g_strconcat(set_id, ".", id, NULL);
    return g_intern_string(rule);
}
