/* The Plague in a position: its fleas and outbreaks. These are hooks of its module. */
#pragma once

#include "expansions/plague/plague.h"

extern const TmOption tm_option_fleas;
extern const TmTokenType tm_token_outbreak;
extern const TmTokenType tm_token_flea;

gsize tm_plague_slice_size(const TmRuleset *rules);
void tm_plague_load(TmGame *game, const TmPosition *position, TmVerdict *problems);
void tm_plague_replace_tokens(TmGame *game, const TmPosition *position, TmVerdict *problems);
void tm_plague_save(const TmGame *game, TmPosition *position);
void tm_plague_add_counters(const TmGame *game, GArray *counters);
const char *tm_plague_audit(const TmGame *game);
