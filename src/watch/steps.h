/* A run as steps on the board, and how they hang together. */
#pragma once

#include "watch/fit.h"

/* Steps name each other by their numbers, from 1; 0 is none. */
typedef struct {
  const GwEvent *event;
  const GwVariable *variable; /* NULL for a print that names no place */
  guint32 place;              /* GW_NONE if it names none, or one off the board */
  gboolean wraps;             /* a negative index stands for that place */

  guint32 current; /* the take or the call that the search is at, after this step */
  guint32 search;  /* how many began before the one that it belongs to */
  guint32 partner; /* between a push and its take, and between an enter and its leave */
  guint32 oldest;  /* nothing that arrived before this step waits any longer */

  /* Of an arrival, which is a push or an enter. */
  guint32 parent;     /* the take or the enter that leads to it; 0 where a search begins */
  double cost;        /* of the way that the program came by */
  guint32 until;      /* the first step at which it no longer waits; GW_NONE if there is none */
  guint32 first_take; /* from its container */

  guint32 n_children; /* of a visit, which is a take or an enter: the arrivals that it leads to */
} GwStep;

typedef struct {
  GwStep *at; /* the first is unused, and is about no place */
  guint32 n;
} GwSteps;

GwSteps gw_steps_new (const GwRecording *recording, const GwFit *fit);

static inline gboolean
gw_step_is (const GwStep *step, GwEventKind kind)
{
  return step->event != NULL && step->event->kind == kind;
}

static inline gboolean
gw_step_arrives (const GwStep *step)
{
  return gw_step_is (step, GW_EVENT_PUSH) || gw_step_is (step, GW_EVENT_ENTER);
}

static inline gboolean
gw_step_visits (const GwStep *step)
{
  return gw_step_is (step, GW_EVENT_TAKE) || gw_step_is (step, GW_EVENT_ENTER);
}

/* The arrival that the visit @step goes with; the unused step if it has none. */
static inline const GwStep *
gw_steps_get_arrival (const GwSteps *steps, guint32 step)
{
  return steps->at +
         (gw_step_is (steps->at + step, GW_EVENT_TAKE) ? steps->at[step].partner : step);
}
