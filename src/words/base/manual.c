/* Manual steps. They belong to no expansion, so their rule is in the base game's reference. */
#include "words/wording.h"

#define UNCHECKED SAY("This was done by hand, and no rule was checked.")

static void show_token(TmScene *scene, const TmTelling *telling, const char *label)
{
    const TmFact *from = tm_event_find(telling->event, TM_ROLE_FROM);
    const TmFact *to = tm_event_find(telling->event, TM_ROLE_TO);
    tm_mark_spot(scene, TM_MARK_FOCUS, (to ? to : from)->at.spot, label);
    if (from)
        tm_mark_token(scene, from->at.spot.cell, telling->event->name, NULL);
    if (from && to)
        tm_mark_arrow(scene, TM_MARK_ARROW, from->at.spot, to->at.spot, NULL);
}

static void show_figure(TmScene *scene, const TmTelling *telling, const char *label)
{
    const TmFact *from = tm_event_find(telling->event, TM_ROLE_FROM);
    const TmFact *to = tm_event_find(telling->event, TM_ROLE_TO);
    if (!to) {
        tm_mark_figure(scene, TM_MARK_REMOVED_FIGURE, telling,
                       tm_event_find(telling->event, TM_ROLE_REMOVED)->at, label);
        return;
    }
    tm_mark_spot(scene, TM_MARK_RING, to->at.spot, label);
    tm_move_figure(scene, telling, to->at, from ? from->at.spot : TM_NOWHERE);
    if (from) {
        tm_mark_figure(scene, TM_MARK_GHOST_FIGURE, telling, from->at, NULL);
        tm_mark_arrow(scene, TM_MARK_ARROW, from->at.spot, to->at.spot, NULL);
    }
}

const TmWording tm_manual_events[] = {
    {"manual.step", "gain", .title = SAY("{player} is given points"),
     .text = {SAY_N("number", "{player} gains {count} point.", "{player} gains {count} points."), UNCHECKED}},
    {"manual.step", "loss", .title = SAY("{player} loses points"),
     .text = {SAY_N("number", "{player} loses {count} point.", "{player} loses {count} points."), UNCHECKED}},
    {"manual.step", "add", .title = SAY("A figure is added"),
     .text = {SAY("{to.figure} is put on the tile at {to.cell}."), UNCHECKED}, .label = N_("By hand"),
     .mark = show_figure},
    {"manual.step", "move", .title = SAY("A figure is moved"),
     .text = {SAY("{from.figure} goes from {from.cell} to {to.cell}."), UNCHECKED}, .label = N_("By hand"),
     .mark = show_figure},
    {"manual.step", "remove", .title = SAY("A figure is removed"),
     .text = {SAY("{removed.figure} goes back to the supply from {removed.cell}."), UNCHECKED},
     .label = N_("By hand"), .mark = show_figure},
    {"manual.step", "add-token", .title = SAY("A token is added"),
     .text = {SAY("A token is put on the tile at {to.cell}."), UNCHECKED}, .label = N_("By hand"),
     .mark = show_token},
    {"manual.step", "move-token", .title = SAY("A token is moved"),
     .text = {SAY("The piece on {from.cell} goes to {to.cell}."), UNCHECKED}, .label = N_("By hand"),
     .mark = show_token},
    {"manual.step", "remove-token", .title = SAY("A token is removed"),
     .text = {SAY("The token at {from.cell} is taken off the board."), UNCHECKED}, .label = N_("By hand"),
     .mark = show_token},
    {"manual.step", "receive", .title = SAY("{player} is given a token"),
     .text = {SAY("{player} now holds one more."), UNCHECKED}},
    {"manual.step", "count", .title = SAY("A counter is changed"),
     .text = {SAY("“{name}” is now {number}."), UNCHECKED}},
    {"manual.step", "give-up", .title = SAY("{player} gives up a token"),
     .text = {SAY("{player} now holds one fewer."), UNCHECKED}},
    {0},
};

const TmWording tm_manual_refusals[] = {
    {"manual.step", "nothing", .title = SAY("Nothing would change"),
     .text = {SAY("This manual step leaves everything as it is.")}},
    {"manual.step", "terrain", .title = SAY("Nobody can stand there"),
     .text = {SAY("The game has no way to score a figure on that part of the tile.")}},
    {"manual.step", "waiting", .title = SAY("The figure is waiting"),
     .text = {SAY("The decision about {from.figure} must be made first.")}},
    {"manual.step", "no-token", .title = SAY("There is no such token"),
     .text = {SAY("A token can only be taken from where one is.")}},
    {"manual.step", "cannot-hold", .title = SAY("The token cannot be held"),
     .text = {SAY("The rules in use have no such token, or the player can hold no more of them.")}},
    {"manual.step", .title = SAY("The game could not go on"),
     .text = {SAY("Even by hand, a follower cannot share a tile with the plague, and what the open decision "
                  "is about must stay.")}},
    {0},
};
