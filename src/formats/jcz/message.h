/* The messages of a saved game's replay. */
#pragma once

#include "engine/types.h"
#include "formats/jcz/pack.h"

typedef enum {
    TM_JCZ_PLACE_TILE,
    TM_JCZ_DEPLOY_MEEPLE,
    TM_JCZ_PLACE_TOKEN,
    TM_JCZ_MOVE_NEUTRAL_FIGURE,
    TM_JCZ_RETURN_MEEPLE,
    TM_JCZ_CAPTURE_FOLLOWER,
    TM_JCZ_EXCHANGE_FOLLOWER,
    TM_JCZ_PAY_RANSOM,
    TM_JCZ_SCORE_ACROBATS,
    TM_JCZ_FLOCK,
    TM_JCZ_CIRCLE,
    TM_JCZ_BID,
    TM_JCZ_BUY_OR_SELL,
    TM_JCZ_PASS,
    TM_JCZ_COMMIT,
    TM_JCZ_CONFIRM_CHANCE,
    TM_JCZ_UNDO,
} TmJczMessageType;

/* Its strings belong to the source. */
typedef struct {
    TmJczMessageType type;
    const char *name; /* Of the type */
    JsonNode *node;
    guint number; /* In the file, from 1 */
    TmCell cell;
    gboolean has_cell;
    const char *subject; /* Its token, neutral figure, source or choice; or the feature deployed to */
    double random;       /* Negative if it has none */
    union {
        struct {
            const char *id;
            TmRotation rotation;
        } tile;
        struct {
            const char *id;   /* "0.wagon.1" */
            const char *type; /* Ours */
            TmPlayer player;
            const char *feature, *location;
        } figure;
        struct {
            int index, price;
        } bid;
    };
} TmJczMessage;

/* Of TmJczMessage, without those that were undone. NULL if any is damaged or not supported. */
GArray *tm_jcz_read_messages(TmJczSource *source, TmJczPack *pack, guint n_players);
