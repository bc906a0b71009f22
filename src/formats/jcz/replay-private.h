/* What the files of the replay share. Each tm_replay_on_…() reads the answer to one of the engine's steps. */
#pragma once

#include "formats/jcz/replay.h"

typedef enum {
    TM_REPLAY_GOING,
    TM_REPLAY_STOPPED,
    TM_REPLAY_FAILED,
    TM_REPLAY_AGAIN, /* The game was set to end before its pile did, or hid tiles */
} TmReplayProgress;

typedef struct {
    TmJczSource *source;
    TmScenario *scenario;
    TmJczPack *pack;
    const GArray *messages;
    guint next;
    TmGame *game;
    TmJczEnding *ending;
    TmActionList legal;
    guint misses;         /* Placed tiles that the pack would not have drawn */
    GPtrArray *draws;     /* Of interned names */
    GPtrArray *shown;     /* Those of them that were not hidden */
    GHashTable *needed;   /* From such a name to how many are yet to be shown, as far as is known */
    gboolean committed;   /* There has been a COMMIT since the last tile */
    gboolean scored;      /* The tile placed last has had its scoring */
    GHashTable *spots;    /* From a figure's id to the TmSpot where it was last put */
    GHashTable *captors;  /* From a figure's id to the player who last captured it */
    guint last_chances;   /* A bit for each player who has had one */
    TmPlayer unconfirmed; /* Who has moved a wagon or declined an abbey, and owes a COMMIT */
} TmReplay;

/* replay.c */

/* The next message, or NULL. */
const TmJczMessage *tm_replay_peek(const TmReplay *replay, guint ahead);
const TmJczMessage *tm_replay_peek_of(const TmReplay *replay, TmJczMessageType type);
/* The first message that is no PASS or COMMIT, or NULL. */
const TmJczMessage *tm_replay_peek_move(const TmReplay *replay);
/* Uses up the message in hand, whose random number takes effect; or all before this one. */
void tm_replay_consume(TmReplay *replay);
void tm_replay_skip_to(TmReplay *replay, const TmJczMessage *message);
/* Reports the message in hand, with a sentence on why. Returns FALSE. */
gboolean tm_replay_refuse(const TmReplay *replay, const char *reason);
/* Stops at a question if the messages have run out. Otherwise the next one fails to answer it. */
TmReplayProgress tm_replay_ask(TmReplay *replay, TmJczStop question);
/* An illegal action is written down too, for the timeline to explain. */
TmReplayProgress tm_replay_play(TmReplay *replay, TmAction action);
/* Plays what the next message says, and uses it up. */
TmReplayProgress tm_replay_answer(TmReplay *replay, TmAction action);
TmAction tm_replay_default_action(const TmReplay *replay);

/* replay-tiles.c */

gboolean tm_replay_is_abbey(const TmTile *tile);
TmReplayProgress tm_replay_on_begin(TmReplay *replay);
TmReplayProgress tm_replay_on_abbey(TmReplay *replay);
TmReplayProgress tm_replay_on_draw(TmReplay *replay);
TmReplayProgress tm_replay_on_take(TmReplay *replay);
TmReplayProgress tm_replay_on_deal_tile(TmReplay *replay);
TmReplayProgress tm_replay_on_lot(TmReplay *replay);
TmReplayProgress tm_replay_on_bid(TmReplay *replay);
TmReplayProgress tm_replay_on_place(TmReplay *replay);

/* replay-figures.c */

/* Plays the next message if it is a ransom or a bridge, which leave the question open. */
gboolean tm_replay_take_free_action(TmReplay *replay, TmReplayProgress *progress);
TmReplayProgress tm_replay_on_question(TmReplay *replay);
TmReplayProgress tm_replay_on_choose(TmReplay *replay);
TmReplayProgress tm_replay_on_princess(TmReplay *replay);
TmReplayProgress tm_replay_on_deploy(TmReplay *replay);
TmReplayProgress tm_replay_on_score(TmReplay *replay);
TmReplayProgress tm_replay_on_wagon(TmReplay *replay);
