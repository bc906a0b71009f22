#include "expansions/plague/tokens.h"

static gboolean is_source(const TmGame *game, TmCell cell)
{
    return tm_site_has_symbol(game, tm_board_find_site(game, cell), TM_PLAGUE_SOURCE);
}

static void check_flea(const TmGame *game, const TmToken *token, TmVerdict *problems)
{
    if (is_source(game, token->cell))
        tm_event_add_cell(tm_verdict_refuse(problems, "plague.source-tile", "", TM_NO_PLAYER), TM_ROLE_TO,
                          token->cell, 0);
    tm_rules_allow_entry(game, tm_board_find_site(game, token->cell), problems);
}

static void check_outbreak(const TmGame *game, const TmToken *token, TmVerdict *problems)
{
    gboolean is_taken = token->number < 1;
    TM_FOREACH_CHIT (other, game, &tm_token_outbreak)
        is_taken |= other->number == token->number;
    if (!is_source(game, token->cell) || is_taken)
        tm_token_refuse(problems, is_source(game, token->cell) ? "number" : "not-source", token->cell);
}

enum {
    NONE,
    ACTIVE,
    LATENT,
    OUTBREAK,
    ERADICATED
};

static int read_tile(const TmGame *game, TmPlayer player, TmCell cell)
{
    TmSiteId site = tm_board_find_site(game, cell);
    guint marks = tm_plague_of(game)->marks[site];
    if (tm_site_chit(game, site, &tm_token_outbreak))
        return marks ? OUTBREAK : ERADICATED;
    return !marks ? NONE : marks & TM_PLAGUE_ACTIVE ? ACTIVE : LATENT;
}

static const char *flea_look(const TmGame *game, const TmToken *token)
{
    return read_tile(game, TM_NO_PLAYER, token->cell) == LATENT ? "flea-latent" : "flea";
}

static int count_active(const TmGame *game, TmPlayer player, TmCell cell)
{
    return tm_plague_of(game)->n_fleas - tm_plague_of(game)->n_latent;
}

static int count_latent(const TmGame *game, TmPlayer player, TmCell cell)
{
    return tm_plague_of(game)->n_latent;
}

static int count_supply(const TmGame *game, TmPlayer player, TmCell cell)
{
    return tm_plague_of(game)->total_fleas - tm_plague_of(game)->n_fleas;
}

static int count_outbreaks(const TmGame *game, TmPlayer player, TmCell cell)
{
    return tm_plague_of(game)->n_active_outbreaks;
}

const TmOption tm_option_fleas = {.name = "fleas", .n_numbers = 1, .min = 1, .max = 999, .defaults = {18}};

const TmComponent tm_token_outbreak = {
    "outbreak",       TM_COMPONENT_TOKEN,    .on = TM_ON_TILE,       .count = TM_MAX_OUTBREAKS,
    .numbered = TRUE, .spent = "eradicated", .check = check_outbreak};
const TmComponent tm_token_flea = {"flea",
                                   TM_COMPONENT_TOKEN,
                                   .on = TM_ON_TILE,
                                   .count_option = &tm_option_fleas,
                                   .look = flea_look,
                                   .check = check_flea};
const TmComponent tm_plague_has_spread = {TM_FLAG("has-spread"), .lasts = TM_LASTS_TURN};
const TmComponent tm_plague_has_fled = {TM_FLAG("has-fled"), .lasts = TM_LASTS_TURN};
const TmComponent tm_plague_has_broken_out = {TM_FLAG("has-broken-out"), .lasts = TM_LASTS_TURN};

const TmComponent *const tm_plague_components[] = {
    &tm_token_outbreak,
    &tm_token_flea,
    &tm_plague_has_spread,
    &tm_plague_has_fled,
    &tm_plague_has_broken_out,
    &(const TmComponent){"fleas-active", TM_COMPONENT_GAUGE, .read = count_active},
    &(const TmComponent){"fleas-latent", TM_COMPONENT_GAUGE, .read = count_latent},
    &(const TmComponent){"fleas-supply", TM_COMPONENT_GAUGE, .read = count_supply},
    &(const TmComponent){"outbreaks-active", TM_COMPONENT_GAUGE, .read = count_outbreaks},
    &(const TmComponent){"plague", TM_COMPONENT_GAUGE, .on = TM_ON_TILE, .read = read_tile,
                         .setting = {"plague", (const char *const[]){"none", "active", "latent", "outbreak",
                                                                     "eradicated", NULL}}},
    NULL,
};

/* No two active outbreaks may share a region. */
void tm_plague_check_regions(TmGame *game, TmVerdict *problems, gconstpointer data)
{
    tm_plague_refresh(game);
    const TmPlague *plague = tm_plague_of(game);
    const guint32 *stamps = game->scratch->site_stamps;
    for (guint i = 0; i < plague->n_active_outbreaks; i++) {
        tm_plague_region(game, plague->active[i]);
        guint rival = plague->n_active_outbreaks - 1U;
        while (stamps[plague->active[rival]] != stamps[plague->active[i]])
            rival--;
        if (rival == i)
            continue;
        TmEvent *breach = tm_verdict_refuse(problems, "plague.merge", "", TM_NO_PLAYER);
        tm_event_add_cell(breach, TM_ROLE_TO, game->sites[plague->active[i]].cell, 0);
        tm_event_add_cell(breach, TM_ROLE_BLAME, game->sites[plague->active[rival]].cell,
                          tm_plague_number(game, plague->active[rival]));
    }
}

const char *tm_plague_audit(const TmGame *game, gconstpointer data)
{
    TM_FOREACH_PIECE (piece, game)
        if (tm_piece_is_exposed_follower(game, piece) && tm_plague_marks_at(game, piece->segment))
            return "a follower on an infested tile";
    return NULL;
}
