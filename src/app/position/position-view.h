/* The Position view: builds the set-up and the opening position of the scenario that the Lab has open.
 *
 * Actions for other views: position.new, position.edit-copy, and position.from-step, which makes a new
 * scenario of the Lab's step. */
#pragma once

#include "app/position/workbench.h"
#include "app/workspace/view.h"

#define TM_TYPE_POSITION_VIEW (tm_position_view_get_type())
G_DECLARE_FINAL_TYPE(TmPositionView, tm_position_view, TM, POSITION_VIEW, TmView)

TmWorkbench *tm_position_view_get_workbench(TmPositionView *self);
