/* Everything that one picture of the board shows. It is plain data: the painter needs no game. */
#pragma once

#include "tiles/color.h"
#include "tiles/tile.h"

typedef struct {
    TmSpot spot;
    const char *type; /* Interned: "follower", "mayor", "wagon", "barn"… A follower on a field lies down */
    TmColor color;
} TmSceneFigure;

/* What a game adds to the look of a token. All zeros for a built-in one of nobody's. The strings are
 * interned. */
typedef struct {
    const char *icon;             /* Set if a tile set declares the token; it may name no icon */
    const char *folder, *picture; /* The designer's own, or NULL */
    gboolean is_owned;
    TmColor color;
} TmTokenFace;

typedef struct {
    TmCell cell;
    const char *kind; /* Interned: "flea", "flea-latent", "outbreak", "outbreak-eradicated"… */
    int number;       /* 0 if it shows none */
    guint part;       /* The segment that it lies on, from 1; or 0 for the tile as a whole */
    guint corner;     /* Likewise, of a token on a corner */
    TmTokenFace face;
} TmSceneToken;

static inline TmSpot tm_scene_token_spot(const TmSceneToken *token)
{
    return (TmSpot){token->cell, token->part ? token->part - 1 : TM_NO_PART,
                    token->corner ? token->corner - 1 : TM_NO_PART};
}

/* Each meaning has its own shape. The comments say what a mark's `spots` are. Any mark may carry a label. */
typedef enum {
    TM_MARK_FOCUS,          /* Cells that the step is about, such as the tile just placed: framed */
    TM_MARK_REGION,         /* The cells of one infected region */
    TM_MARK_FORMER_REGION,  /* The cells of a region as it was: shown before the step, and not with it */
    TM_MARK_LATENT_REGION,  /* The cells of a region with no active outbreak */
    TM_MARK_OPTION,         /* Cells where the flea or the tile may go */
    TM_MARK_OUTLINE,        /* The segments of a feature that is merely pointed out */
    TM_MARK_SCORED,         /* The segments of a scored feature or field */
    TM_MARK_COUNTED,        /* The segments of a counted city, with its `number`; its points are the label */
    TM_MARK_LEGAL,          /* Segments or corners where the figure may go */
    TM_MARK_REFUSED,        /* Segments, corners or cells that are refused, not counted, or to blame */
    TM_MARK_QUARANTINED,    /* The segments of a quarantined road */
    TM_MARK_OPEN_EDGE,      /* One cell, with `side` */
    TM_MARK_CLOSED_EDGE,    /* One cell, with `side`: an edge that a wall has just closed */
    TM_MARK_CLASHING_EDGE,  /* One cell, with `side` */
    TM_MARK_ROUTE,          /* Segments in order; the arrow follows them across sides, gates and junctions */
    TM_MARK_BLOCKED_ROUTE,  /* Likewise, dotted, ending in a cross at the rim of the last spot's tile */
    TM_MARK_ARROW,          /* From the first spot straight to the second */
    TM_MARK_TOKEN_ARROW,    /* Likewise, for a token */
    TM_MARK_GHOST_FIGURE,   /* `figure`, where it stood or would stand */
    TM_MARK_REMOVED_FIGURE, /* `figure`, as a ghost with a cross */
    TM_MARK_GHOST_TILE,     /* `tile`, where it would lie */
    TM_MARK_GHOST_TOKEN,    /* `token`, where it lay or would lie */
    TM_MARK_SUM,            /* The label is a sum, shown near the one spot */
    TM_MARK_RING,           /* A ring round one spot */
    TM_MARK_SPOT,           /* Segments or corners to pick from: a dot on each */
    TM_MARK_CROSS,          /* The piece that stands on one spot is put out of play */
    TM_MARK_LABEL,          /* The label alone, near one spot */
} TmMarkKind;

typedef struct {
    TmMarkKind kind;
    GArray *spots; /* Of TmSpot. The badge and the label go near the first */
    char *label;   /* Plain text, or NULL */
    int number;
    TmSide side;
    TmSceneFigure figure;
    TmSceneToken token;
    TmLaidTile tile;
    gboolean drawn; /* By the author, */
    TmColor color;  /* in this colour unless it is TM_N_COLORS; */
    /* and at these kinds of token on its first and second spot, or for NULL at the figure there */
    const char *aimed_at[2];
} TmMark;

/* How something in the scene got there, for animation. */
typedef enum {
    TM_MOTION_TILE,
    TM_MOTION_FIGURE,
    TM_MOTION_TOKEN,
} TmMotionKind;

typedef struct {
    TmMotionKind kind;
    guint index;   /* Into the scene's tiles, figures or tokens */
    GArray *route; /* Of TmSpot, from where it was to where it is; empty if it came from off the board */
} TmMotion;

typedef struct {
    GArray *tiles;   /* Of TmLaidTile; their sets must outlive the scene */
    GArray *figures; /* Of TmSceneFigure */
    GArray *tokens;  /* Of TmSceneToken */
    GArray *marks;   /* Of TmMark */
    GArray *motions; /* Of TmMotion */
    gboolean veiled; /* Whether to dim what no mark points at */
} TmScene;

TmScene *tm_scene_new(void);
/* Without its motions. */
TmScene *tm_scene_copy(const TmScene *scene);
void tm_scene_free(TmScene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmScene, tm_scene_free)

/* Removes the overlay's numbers, crosses and ghosts that the scene under it, or the overlay, already has. */
void tm_scene_drop_repeats(TmScene *overlay, const TmScene *under);

/* Add an empty mark or motion for the caller to fill in. The pointer is good until the next is added. */
TmMark *tm_scene_add_mark(TmScene *scene, TmMarkKind kind);
TmMotion *tm_scene_add_motion(TmScene *scene, TmMotionKind kind, guint index);
/* Adds a copy of another scene's mark. */
void tm_scene_copy_mark(TmScene *scene, const TmMark *source);
