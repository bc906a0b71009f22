#include "engine/board.h"
#include "words/base/base.h"

static gboolean is_farmer(const TmTelling *telling)
{
    const TmFact *to = tm_event_find(telling->event, TM_ROLE_TO);
    return to && tm_terrain_at(telling->game, to->at.spot) == &tm_terrain_field;
}

static gboolean is_about_building(const TmTelling *telling)
{
    const TmFact *subject = tm_event_find(telling->event, TM_ROLE_SUBJECT);
    const TmTerrain *terrain = subject ? tm_terrain_at(telling->game, subject->at.spot) : NULL;
    return terrain && terrain->shape == TM_SHAPE_BUILDING;
}

static gboolean is_about_landmark(const TmTelling *telling)
{
    const TmFact *subject = tm_event_find(telling->event, TM_ROLE_SUBJECT);
    const TmTerrain *terrain = subject ? tm_terrain_at(telling->game, subject->at.spot) : NULL;
    return terrain && terrain->shape == TM_SHAPE_LANDMARK;
}

/* It is no follower, or it joins others. */
static gboolean claims_nothing(const TmTelling *telling)
{
    const TmFact *to = tm_event_find(telling->event, TM_ROLE_TO);
    TmSegmentId segment = to ? tm_board_find_segment(telling->game, to->at.spot) : 0;
    return to && (!tm_ruleset_figure_is_follower(tm_game_rules(telling->game), to->at.kind) ||
                  (segment && tm_feature_of(telling->game, segment)->followers > 1));
}

static gboolean has_no_winner(const TmTelling *telling)
{
    return !tm_telling_best_award(telling);
}

static gboolean borders_no_city(const TmTelling *telling)
{
    return !tm_telling_find(telling, TM_ROLE_COUNTED, TM_EXTENT_FEATURE);
}

static gboolean counts_no_city(const TmTelling *telling)
{
    const TmAward *award = tm_telling_best_award(telling);
    return borders_no_city(telling) && !(award && award->points);
}

static gboolean is_small_city(const TmTelling *telling)
{
    const TmAward *award = tm_telling_best_award(telling);
    return award && award->sum.n_terms > 0 && g_strcmp0(award->sum.terms[0].rule, "score.small-city") == 0;
}

static const TmWording events[] = {
    {"turn.begin", "bonus", .title = SAY("A bonus turn begins"),
     .text = {SAY("{player} plays again, with a whole new turn.")}},
    {"turn.begin", "last-chance", .title = SAY("A last chance for the abbey"),
     .text = {SAY("The pile is empty, but {player} still holds an abbey and gets one chance to play it.")}},
    {"turn.begin", .line = SAY("The turn begins"), .title = SAY("{player}’s turn"),
     .text = {SAY("It is {player}’s turn.")}},
    {"turn.pass", .line = SAY("Passes"), .title = SAY("{player} passes"),
     .text = {SAY("{player} lets the last chance to play the abbey go by.")}},
    {"tile.draw", .line = SAY("Draws a tile"), .title = SAY("{player} draws a tile"),
     .text = {SAY("{player} draws the tile {tile}.")}},
    {"tile.take", .line = SAY("Plays a tile from the hand"),
     .title = SAY("{player} plays a tile from the hand"),
     .text = {SAY("{player} takes the tile {tile} in place of a draw.")}},
    {"chance.roll", .title = SAY("The die shows {name}"),
     .text = {SAY("The die is rolled, and shows {name}.")}},
    {"chance.card", "token", .title = SAY("{player} draws “{card}”"),
     .text = {SAY("{player} draws “{card}” from the bag.")}, .mark = tm_show_subject},
    {"chance.card", "hand", .title = SAY("{player} draws a card"), .text = {SAY("{player} draws “{card}”.")}},
    {"chance.card", .title = SAY("A card is turned up"), .text = {SAY("The card “{card}” is turned up.")}},
    {"chance.tile", "hand", .title = SAY("{player} is dealt a tile"),
     .text = {SAY("{player} is dealt the tile {tile}.")}},
    {"chance.tile", "face-up", .title = SAY("A tile is turned up"),
     .text = {SAY("The tile {tile} is turned up.")}},
    {"chance.tile", .title = SAY("A tile is set aside"), .text = {SAY("The tile {tile} leaves the pile.")}},
    {"score.track", .title = SAY("A second score is added"),
     .text = {SAY("{player} adds {points} from a second marker.")}},
    {"rule.limit", .title = SAY("Too many rules"),
     .text = {SAY("The rules ask for more at once than a game can hold, so some of it is left undone.")}},
    {"tile.discard", .line = SAY("Discards the tile"), .title = SAY("The tile fits nowhere"),
     .text = {SAY("There is no place for {tile}, so {player} discards it and draws again.")}},
    {"tile.place", .line = SAY("Places a tile at {subject.cell}"), .title = SAY("{player} places a tile"),
     .text = {SAY("{player} places the tile at {subject.cell}.")}, .mark = tm_show_placement},
    {"deploy.figure", .when = claims_nothing, .line = SAY("Deploys {to.kind}"),
     .title = SAY("{player} deploys {to.kind}"),
     .text = {SAY("{to.figure} now stands on {to.feature} at {to.cell}.")}, .mark = tm_show_deployment},
    {"deploy.figure", .when = is_farmer, .line = SAY("Deploys {to.kind}"),
     .title = SAY("{player} claims {subject.feature}"),
     .text = {SAY("{to.figure} lies down in the field at {to.cell}."),
              SAY("A field is paid for the completed cities that it borders.")},
     .mark = tm_show_deployment},
    {"deploy.figure", .line = SAY("Deploys {to.kind}"), .title = SAY("{player} claims {subject.feature}"),
     .text = {SAY("{to.figure} claims {subject.feature} at {to.cell}, which no other follower holds.")},
     .mark = tm_show_deployment},
    {"score.field", .when = counts_no_city, .title = SAY("A field pays nothing for cities"),
     .text = {SAY("The field at {subject.cell} borders no completed city, so it pays nothing for cities.")},
     .mark = tm_show_scoring},
    {"score.field", .when = borders_no_city,
     .line =
         SAY_N("winners", "{winners} scores {points} for a field", "{winners} score {points} for a field"),
     .title = SAY("The farmers are paid"),
     .text = {SAY("The field at {subject.cell} borders no completed city, so it pays nothing for cities."),
              TM_SAY_WINNERS, TM_SAY_LOSERS},
     .mark = tm_show_scoring},
    {"score.field",
     .line =
         SAY_N("winners", "{winners} scores {points} for a field", "{winners} score {points} for a field"),
     .title = SAY("The farmers are paid"),
     .text = {SAY_N("counted", "The field borders {count} completed city.",
                    "The field borders {count} completed cities."),
              SAY_N("uncounted", "An incomplete city does not count.", "Incomplete cities do not count."),
              TM_SAY_WINNERS, TM_SAY_LOSERS},
     .mark = tm_show_scoring},
    {"score.*", "unclaimed", .title = SAY("{Subject.feature} is complete"),
     .text = {SAY(
         "{Subject.feature} at {subject.cell} is complete, but nobody stands on it, so nobody scores.")},
     .label = N_("Complete, but unclaimed"), .mark = tm_show_scoring},
    {"score.*", .when = has_no_winner, .title = SAY("{Subject.feature} pays nobody"),
     .text = {SAY("Nobody has any strength on {subject.feature} at {subject.cell}, so nobody scores.")},
     .mark = tm_show_scoring},
    {"score.*", "final", is_about_landmark, .line = TM_SAY_SCORE_LINE,
     .title = SAY("{Subject.feature} is scored"),
     .text = {SAY("{Subject.feature} at {subject.cell} pays now that the game is over."), TM_SAY_WINNERS,
              TM_SAY_LOSERS},
     .mark = tm_show_scoring},
    {"score.*", "final", .line = TM_SAY_SCORE_LINE, .title = SAY("{Subject.feature} is left unfinished"),
     .text = {SAY("{Subject.feature} at {subject.cell} was never completed, and pays for what it has."),
              TM_SAY_WINNERS, TM_SAY_LOSERS},
     .mark = tm_show_scoring},
    {"score.city", .when = is_small_city, .line = TM_SAY_SCORE_LINE, .title = SAY("A small city is complete"),
     .text =
         {SAY("The city at {subject.cell} is complete, but in this game a city of two tiles pays only half."),
          TM_SAY_WINNERS, TM_SAY_LOSERS, TM_SAY_RETURNS},
     .mark = tm_show_scoring},
    {"score.monastery", .line = TM_SAY_SCORE_LINE, .title = SAY("{Subject.feature} is surrounded"),
     .text = {SAY("All eight tiles now lie around {subject.feature} at {subject.cell}."), TM_SAY_WINNERS,
              TM_SAY_LOSERS, TM_SAY_RETURNS},
     .mark = tm_show_scoring},
    {"score.*", NULL, is_about_building, .line = TM_SAY_SCORE_LINE,
     .title = SAY("{Subject.feature} is complete"),
     .text = {SAY("{Subject.feature} at {subject.cell} has all the tiles that it needs."), TM_SAY_WINNERS,
              TM_SAY_LOSERS, TM_SAY_RETURNS},
     .mark = tm_show_scoring},
    {"score.*", .line = TM_SAY_SCORE_LINE, .title = SAY("{Subject.feature} is complete"),
     .text = {SAY("{Subject.feature} at {subject.cell} has no open edge left."), TM_SAY_WINNERS,
              TM_SAY_LOSERS, TM_SAY_RETURNS},
     .mark = tm_show_scoring},
    {"game.end", "begin", .line = SAY("Play ends"), .title = SAY("The final scoring"),
     .text = {SAY("No more tiles are placed. Whatever is still claimed is now scored as it stands.")}},
    {"game.end", .line = SAY("{result}"), .title = SAY("The game is over: {result}"),
     .text = {SAY("The final scores are {standings}."), SAY("{result}.")}},
    {0},
};

static const TmFigureWords figures[] = {
    {"follower", &tm_terrain_road, N_("Thief"), N_("a thief"), N_("{player}’s thief"),
     .several = SAY_N(NULL, "{count} thief", "{count} thieves"),
     .own_several = SAY_N(NULL, "{player}’s {count} thief", "{player}’s {count} thieves")},
    {"follower", &tm_terrain_city, N_("Knight"), N_("a knight"), N_("{player}’s knight"),
     .several = SAY_N(NULL, "{count} knight", "{count} knights"),
     .own_several = SAY_N(NULL, "{player}’s {count} knight", "{player}’s {count} knights")},
    {"follower", &tm_terrain_monastery, N_("Monk"), N_("a monk"), N_("{player}’s monk"),
     .several = SAY_N(NULL, "{count} monk", "{count} monks"),
     .own_several = SAY_N(NULL, "{player}’s {count} monk", "{player}’s {count} monks")},
    {"follower", &tm_terrain_field, N_("Farmer"), N_("a farmer"), N_("{player}’s farmer"),
     .several = SAY_N(NULL, "{count} farmer", "{count} farmers"),
     .own_several = SAY_N(NULL, "{player}’s {count} farmer", "{player}’s {count} farmers")},
    {"follower", NULL, N_("Follower"), N_("a follower"), N_("{player}’s follower"),
     .several = SAY_N(NULL, "{count} follower", "{count} followers"),
     .own_several = SAY_N(NULL, "{player}’s {count} follower", "{player}’s {count} followers")},
    {0},
};

static const TmTerrainWords terrains[] = {
    {&tm_terrain_road, N_("Road"), N_("the road"), N_("a road"), N_("Open road"), N_("Completed road")},
    {&tm_terrain_city, N_("City"), N_("the city"), N_("a city"), N_("Open city"), N_("Completed city")},
    {&tm_terrain_monastery, N_("Monastery"), N_("the monastery"), N_("a monastery"), N_("Open monastery"),
     N_("Completed monastery")},
    {&tm_terrain_field, N_("Field"), N_("the field"), N_("a field"), N_("Field"), N_("Field")},
    {&tm_terrain_river, N_("River"), N_("the river"), N_("a river"), N_("Open river"), N_("Completed river")},
    {0},
};

static const TmNoun units[] = {
    {"tile", .words = SAY_N(NULL, "{count} tile", "{count} tiles")},
    {"neighbor", .words = SAY_N(NULL, "{count} neighbour", "{count} neighbours")},
    {"city", .words = SAY_N(NULL, "{count} city", "{count} cities")},
    {"pennant", .words = SAY_N(NULL, "{count} pennant", "{count} pennants")},
    {0},
};

static const char *const scenarios[] = {"base-tiles",      "base-followers", "first-turns", "majority",
                                        "base-small-city", "base-end",       "farmers",     NULL};

const TmGlossary tm_glossary_base = {
    .reference = {"base", N_("The base game"),
                  N_("Roads, cities, monasteries and fields, and who scores them."), tm_base_rules,
                  tm_base_options, scenarios},
    .events = events,
    .refusals = tm_base_refusals,
    .figures = figures,
    .terrains = terrains,
    .units = units,
    .verbs = tm_base_verbs,
    .steps = tm_base_steps,
    .questions = tm_base_questions,
    .symbols = (const TmSymbolWords[]){{"pennant", N_("Pennant"), N_("Pennants")}, {0}},
};
