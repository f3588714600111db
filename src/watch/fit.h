/* Which of a program's numbers name a place: the choice that makes the most sense of its run. */
#pragma once

#include "watch/recording.h"

typedef enum {
  GW_VARIABLE_TABLE,
  GW_VARIABLE_QUEUE, /* or a stack, a heap, or the list of a level */
  GW_VARIABLE_CALL,
  GW_VARIABLE_PRINT,
} GwVariableKind;

#define GW_NO_POSITION (-1)

typedef struct {
  /* Positions among an event's numbers. A tower, or a cell that is one number, has only the first.
   */
  int row, column, layer;
  int origin;
  gboolean is_upside_down;
} GwMapping;

/* Something that a program calls by one name, and whose events name places in one way. */
typedef struct {
  GwVariableKind kind;
  const char *name;
  gboolean is_placed; /* else it has nothing to do with the board */
  GwMapping mapping;
  double score;
  const GwEvent *shape; /* of a table that is made of lists; else NULL */
  GPtrArray *sample;    /* its first events */
  gboolean is_recursive;
  guint depth; /* private */
} GwVariable;

typedef struct {
  const GwReference *reference;
  GPtrArray *variables;
  const GwVariable *main; /* the one that tells most of the search; NULL if none is placed */
} GwFit;

GwFit *gw_fit_new (const GwRecording *recording, GwFitting fitting);
void gw_fit_free (GwFit *fit);

/* NULL unless the event's variable is placed. */
const GwVariable *gw_fit_find_variable (const GwFit *fit, const GwEvent *event);

/* GW_NONE for numbers that are off the board. */
guint32 gw_mapping_find_place (GwMapping mapping, const GwReference *reference,
                               const GwEvent *event);

/* The cell that Python takes a negative index for; GW_NONE if @event has none. */
guint32 gw_mapping_find_wrapped (GwMapping mapping, const GwReference *reference,
                                 const GwEvent *event);

static inline gboolean
gw_mapping_uses (GwMapping mapping, int position)
{
  return position == mapping.row || position == mapping.column || position == mapping.layer;
}

/* @place as the program would write it. */
GwShortText gw_mapping_name_place (GwMapping mapping, const GwReference *reference, guint32 place);

/* Whether the call that @event begins does nothing but return. */
gboolean gw_call_is_idle (const GwLog *log, const GwEvent *event);
