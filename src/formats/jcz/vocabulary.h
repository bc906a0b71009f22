/* What JCloisterZone's names mean here. An expansion adds rows to the tables behind these. */
#pragma once

#include "tiles/compass.h"

#define TM_JCZ_ALL "*"

typedef struct {
    const char *name;   /* "basic:2" */
    const char *set;    /* Our built-in set */
    gboolean gardens;   /* One copy of each tile that has a second `aka` of its edition goes by that id */
    const char *prefix; /* If set, it has only the ids that start so: one of each, where a tile has several */
    const char *removes; /* The ids of the tiles that it takes out of the game, or NULL */
    const char *rule;    /* The rules that come with it: TM_JCZ_ALL, some, or NULL */
    const char *unless;  /* An element that does away with those, or NULL */
} TmJczSet;

typedef struct {
    const char *name;   /* "wagon", a key of `setup.elements` */
    const char *set;    /* The built-in set that has its rule, or NULL */
    const char *rule;   /* The rules that it switches on */
    const char *option; /* The option that it sets, or NULL */
    const char *absent; /* That option's value without the element, or NULL for its default */
    gboolean counted;   /* Its value is how many each player has, which is the option's value */
} TmJczElement;

#define TM_JCZ_MAX_RULE_VALUES 4

typedef struct {
    const char *name;    /* "wagon-move", a key of `setup.rules` */
    const char *element; /* It has no effect without this one. NULL if it always has */
    const char *option;
    struct {
        const char *theirs, *ours;
        const char *removes;          /* The ids of tiles that then leave the game, or NULL */
        const char *restores;         /* And of those that no other set's twin then replaces */
    } values[TM_JCZ_MAX_RULE_VALUES]; /* JCloisterZone's default first */
    const char *default_6;            /* That of version 6, if it is another */
} TmJczRule;

/* Where its play differs from the printed rule, the option that plays as it does. */
typedef struct {
    const char *option, *value;
    guint from_version;
} TmJczHabit;

/* Each ends at a row with no name. */
extern const TmJczSet tm_jcz_sets[];
extern const TmJczElement tm_jcz_elements[];
extern const TmJczRule tm_jcz_rules[];
extern const TmJczHabit tm_jcz_habits[];

/* These give NULL for an unknown name. */
const TmJczSet *tm_jcz_find_set(const char *name);
const TmJczElement *tm_jcz_find_element(const char *name);
const TmJczRule *tm_jcz_find_rule(const char *name);

/* Our figure type, for "small" as in a figure's id, and for "SmallFollower" as in an assertion. */
const char *tm_jcz_figure_by_id(const char *name);
const char *tm_jcz_figure_by_class(const char *name);
/* How our tile is turned when the one of this id is not. */
TmRotation tm_jcz_turn_of(const char *id);
/* Our terrain for a spot's feature and location. Free it. */
char *tm_jcz_terrain(const char *feature, const char *location);
/* The kind of award that an event of this rule gives: "field" for "barn.final". */
const char *tm_jcz_award_kind(const char *rule);
