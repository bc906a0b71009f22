/* The shared highlights for neutral figures, removals and bonuses. */
#include "words/shows.h"

#include "words/explanation.h"

static void mark_subject(TmScene *scene, const TmTelling *telling)
{
    const TmFact *subject = tm_event_find(telling->event, TM_ROLE_SUBJECT);
    scene->veiled = TRUE;
    if (subject)
        tm_mark_fact(scene, subject->extent == TM_EXTENT_CELL ? TM_MARK_FOCUS : TM_MARK_OUTLINE, telling,
                     subject, NULL);
}

void tm_show_removal(TmScene *scene, const TmTelling *telling, const char *label)
{
    const TmFact *removed = tm_event_find(telling->event, TM_ROLE_REMOVED);
    mark_subject(scene, telling);
    TM_FOREACH_FACT (fact, telling->event)
        if (fact->role == TM_ROLE_OPTION && !(removed && tm_figure_equal(fact->at, removed->at)))
            tm_mark_spot(scene, TM_MARK_RING, fact->at.spot, NULL);
    tm_mark_each(scene, TM_MARK_REMOVED_FIGURE, telling, TM_ROLE_REMOVED, label);
}

void tm_show_flight(TmScene *scene, const TmTelling *telling, const char *label)
{
    const TmFact *from = tm_event_find(telling->event, TM_ROLE_FROM);
    const TmFact *to = tm_event_find(telling->event, TM_ROLE_TO);
    mark_subject(scene, telling);
    tm_mark_all(scene, TM_MARK_OPTION, telling, TM_ROLE_OPTION, NULL);
    if (!to)
        return;
    tm_mark_spot(scene, TM_MARK_FOCUS, tm_spot_of_cell(to->at.spot.cell), label);
    if (from && !tm_cell_equal(from->at.spot.cell, to->at.spot.cell))
        tm_mark_arrow(scene, TM_MARK_ARROW, from->at.spot, to->at.spot, NULL);
    tm_move_token(scene, to->at.spot.cell, from ? from->at.spot : TM_NOWHERE);
}

void tm_mark_best_sum(TmScene *scene, const TmTelling *telling)
{
    const TmFact *subject = tm_event_find(telling->event, TM_ROLE_SUBJECT);
    const TmAward *award = tm_telling_best_award(telling);
    g_autofree char *sum = award ? tm_sum_describe(tm_game_rules(telling->game), &award->sum) : NULL;
    if (subject && sum)
        tm_mark_spot(scene, TM_MARK_SUM, subject->at.spot, sum);
}

void tm_show_bonus(TmScene *scene, const TmTelling *telling, const char *label)
{
    mark_subject(scene, telling);
    tm_mark_best_sum(scene, telling);
}

void tm_show_lookout(TmScene *scene, const TmTelling *telling, const char *label)
{
    TmCell center = tm_event_find(telling->event, TM_ROLE_SUBJECT)->at.spot.cell;
    TmMark *around = tm_scene_add_mark(scene, TM_MARK_FOCUS);
    for (int i = 0; i < 9; i++) {
        TmSpot spot = tm_spot_of_cell(tm_cell_offset(center, i % 3 - 1, i / 3 - 1));
        if (tm_game_tile_at(telling->game, spot.cell).tile)
            g_array_append_val(around->spots, spot);
    }
    scene->veiled = TRUE;
    tm_mark_best_sum(scene, telling);
}
