/* Which lines of a listing ran in a step. A line in data/listings/ ends with a comment such as
 * "@add", which is one of these in lower case. */
#pragma once

typedef enum {
  GW_RAN_START = 1 << 0,  /* a search begins */
  GW_RAN_VISIT = 1 << 1,  /* a place is taken from the queue or the heap */
  GW_RAN_ADD = 1 << 2,    /* a neighbour joins it */
  GW_RAN_EXIT = 1 << 3,   /* the way back begins */
  GW_RAN_BACK = 1 << 4,   /* it goes on */
  GW_RAN_COUNT = 1 << 5,  /* a region is complete */
  GW_RAN_CLASH = 1 << 6,  /* two neighbours have one colour */
  GW_RAN_CALL = 1 << 7,   /* a tower is called by its parent */
  GW_RAN_ENTER = 1 << 8,  /* a call begins */
  GW_RAN_LEAVE = 1 << 9,  /* it ends */
  GW_RAN_UP = 1 << 10,    /* the parent goes on after it */
  GW_RAN_SPLIT = 1 << 11, /* the wire to the parent lies on no loop */
  GW_RAN_WEIGH = 1 << 12, /* a cut is tried */
  GW_RAN_DONE = 1 << 13,
} GwRan;
