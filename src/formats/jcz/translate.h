/* The actions that messages stand for, apart from placing, deploying and moving a wagon. */
#pragma once

#include "engine/game.h"
#include "formats/jcz/message.h"

/* FALSE if the message is of another kind, or names what is not on the board. A ransom's captor is left for
 * the caller to fill in. */
gboolean tm_jcz_translate(const TmGame *game, const TmJczMessage *message, TmAction *action);
/* Appends the legal actions that messages of this type stand for, if their subject starts so. */
void tm_jcz_list_legal(const TmGame *game, TmJczMessageType type, const char *subject, TmActionList *list);
/* NULL if no set has it. */
const TmVerb *tm_jcz_find_verb(const TmGame *game, const char *name);
