/* Outlines and small pictures that the painters and the legend share. */
#pragma once

#include "base/geometry.h"
#include "render/drawing/palette.h"

/* These add to the path. */
void gw_trace_circle (cairo_t *cr, GwPoint centre, double radius);
void gw_trace_rounded (cairo_t *cr, GwBox box, double radius);

/* These use the path up. */
void gw_fill (cairo_t *cr, GwColour colour);
void gw_stroke (cairo_t *cr, GwColour colour, double width);
void gw_fill_outlined (cairo_t *cr, GwColour fill, GwColour line, double line_width);

/* These draw within @radius of @centre. */
void gw_draw_pylon (cairo_t *cr, GwColour colour, GwPoint centre, double radius);

/* The discs that are pinned to a network: the best cut, one that ties with it, the wire that is
 * being weighed, and a source. */
void gw_draw_cut (cairo_t *cr, const GwPalette *palette, GwPoint centre, double radius);
void gw_draw_tie (cairo_t *cr, const GwPalette *palette, GwPoint centre, double radius);
void gw_draw_weighed (cairo_t *cr, const GwPalette *palette, GwPoint centre, double radius);
void gw_draw_source (cairo_t *cr, const GwPalette *palette, GwPoint centre, double radius);

/* A maze's start is a disc and its exit a square, so that they differ by more than colour. */
void gw_draw_start (cairo_t *cr, const GwPalette *palette, GwPoint centre, double radius);
void gw_draw_exit (cairo_t *cr, const GwPalette *palette, GwPoint centre, double radius);

/* The wall that is broken is a burst; a chokepoint is a frame around its cell. */
void gw_draw_broken (cairo_t *cr, const GwPalette *palette, GwPoint centre, double radius);
void gw_draw_chokepoint (cairo_t *cr, const GwPalette *palette, GwPoint centre, double radius);

void gw_draw_fire (cairo_t *cr, const GwPalette *palette, GwPoint centre, double radius);
void gw_draw_waypoint (cairo_t *cr, const GwPalette *palette, GwPoint centre, double radius);

/* The frame within a @cell, whose number is @share of the way from the lowest to the highest. */
void gw_draw_cost (cairo_t *cr, const GwPalette *palette, GwBox cell, double share);

/* The rings around the tower that a search starts from, and around the one that it seeks. The
 * first has a flag beside it, which tells it from the current one in grey. */
void gw_draw_start_ring (cairo_t *cr, const GwPalette *palette, GwPoint centre, double radius);
void gw_draw_start_flag (cairo_t *cr, const GwPalette *palette, GwPoint centre, double radius);
void gw_draw_target_ring (cairo_t *cr, const GwPalette *palette, GwPoint centre, double radius);

/* A corner folded over, which tells a cell that no shortest way crosses even in grey. */
void gw_draw_aside (cairo_t *cr, const GwPalette *palette, GwBox cell);

/* The rings around what waits in the queue or on the stack, and around the current place. */
void gw_draw_waiting (cairo_t *cr, GwColour colour, GwPoint centre, double radius);
void gw_draw_current (cairo_t *cr, const GwPalette *palette, GwColour colour, GwPoint centre,
                      double radius);

/* The frame around the place where a program goes wrong. Its halo sets it off from any colour. */
void gw_draw_fault (cairo_t *cr, const GwPalette *palette, GwPoint centre, double radius);
