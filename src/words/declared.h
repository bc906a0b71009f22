/* What the rest of the layer asks about the rules that a game's sets declare. `rules` may be NULL. */
#pragma once

#include "words/wording.h"

/* The set that declares the rule, or NULL. */
const TmTileSet *tm_declared_rule_owner(const TmRuleset *rules, const char *id);
/* Its entry, which is already translated and lives as long as the program, or NULL. */
const TmRuleEntry *tm_declared_rule_entry(const TmRuleset *rules, const char *id);

/* Fills {rule}, {rule-text}, {branch}, {thing} and {tokens}. Returns FALSE for any other blank. */
gboolean tm_declared_fill(TmText *text, const char *blank, const TmTelling *telling);
/* Appends the author's own sentence for the event, with {player} and {number} filled in. */
void tm_declared_say(TmText *text, const TmTelling *telling, const char *words);
/* Appends a sentence for each declared rule that has changed the event's sums. */
void tm_declared_tell_changes(TmText *text, const TmTelling *telling);
/* Labels the tiles whose symbols a sum counts. */
void tm_declared_mark_symbols(TmScene *scene, const TmTelling *telling);
