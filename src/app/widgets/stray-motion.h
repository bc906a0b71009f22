#pragma once

/* After a layout, GTK makes up a pointer motion from where the pointer is by then. This drops those that lose
 * a click:
 * - One over a popover that has closed, which would get the next click.
 * - One between a press and a release that is still on its way. It has no button down, which ends the click.
 */
void tm_stray_motions_drop(void);
