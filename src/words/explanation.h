/* An event or a refusal in a player's words. Every string is translated, plain text. */
#pragma once

#include "engine/game.h"
#include "words/names.h"
#include "words/text.h"

typedef enum {
    TM_ICON_THEME,  /* `name` is in the desktop's icon theme */
    TM_ICON_FIGURE, /* `name` and `color` are for tm_icon_paint_figure() */
    TM_ICON_TOKEN,  /* `name`, `number` and `face` are for tm_icon_paint_token() */
    TM_ICON_TILE,   /* `tile`, as it lies */
} TmIconKind;

typedef struct {
    TmIconKind kind;
    const char *name;
    TmColor color;
    int number;
    TmLaidTile tile;
    TmTokenFace face;
} TmIcon;

/* One player's row in a scoring. */
typedef struct {
    TmPlayer player;
    int points;
    char *strength; /* "Strength 3: a mayor with 3 pennants", or NULL where no majority is counted */
    char *sum;      /* "2 cities × 3 = 6", or NULL for a player who is not paid */
} TmShare;

typedef struct {
    const char *rule; /* For tm_reference_find_rule_in(); NULL where no rule applies, as for a note */
    char *line;       /* For a list of steps: "Places a tile at 4,1" */
    char *title;      /* "The plague reaches the monastery" */
    TmText *text;     /* A sentence or two */
    TmIcon icon;
    GArray *shares;     /* Of TmShare; empty unless points are counted */
    gboolean ours;      /* Whether it rests on our own ruling */
    gboolean generic;   /* Whether the rule's own text stands in, for want of a wording or a fact */
    gboolean unchecked; /* Whether it is a manual step */
} TmExplanation;

/* With no words yet, and an icon from the theme. */
TmExplanation *tm_explanation_new(const char *icon_name);
/* `game` is as the listener saw it, just after the event. */
TmExplanation *tm_explain_event(const TmGame *game, const TmCast *cast, const TmEvent *event);
/* One breach of a verdict on an action or a position, in the game where it was tried. */
TmExplanation *tm_explain_breach(const TmGame *game, const TmCast *cast, const TmEvent *breach);
void tm_explanation_free(TmExplanation *explanation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmExplanation, tm_explanation_free)

/* Its text, followed by each player's strength and sum, as one paragraph for a terminal or a caption. */
char *tm_explanation_narrate(const TmExplanation *explanation, const TmCast *cast);

/* "4 tiles × 2 + 1 pennant × 2 = 10". The sets of `rules`, which may be NULL, name their symbols. */
char *tm_sum_describe(const TmRuleset *rules, const TmSum *sum);
