/* Keeps GTK from losing clicks on a busy machine.
 *
 * After a layout GTK makes up a pointer motion, a frame later, from where the pointer is by then.
 * Two kinds do harm. One for a popover that has closed meanwhile leaves the pointer's focus in that
 * popover, which then gets the next click. And one that overtakes the release of a button shows no
 * button held, which cancels the click or the stroke. */
#pragma once

/* Drops both kinds, in every window of the process. */
void gw_motion_filter_install (void);
