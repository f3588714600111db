/* Inputs that an exercise allows, made to order. The same order always gives the same input. */
#pragma once

#include "exercises/instance.h"

/* The kind of board, as far as the promises allow. */
typedef enum {
  GW_STYLE_NATURAL, /* what one would draw as an example */
  GW_STYLE_LONG,    /* a chain, or one winding corridor */
  GW_STYLE_WIDE,    /* a star, or an open field */
  GW_STYLE_DENSE,   /* many wires, or a regular pattern of walls */
  GW_STYLE_SPARSE,  /* few wires, or mostly walls */
  GW_STYLE_WILD,    /* any input may come: for trying many small ones */
  GW_N_STYLES,
} GwStyle;

typedef struct {
  guint32 size; /* towers, or the longest side; it is brought within the limits */
  GwStyle style;
  guint32 seed;
  gboolean is_full; /* every side has that size, and every other count is at its limit */
  guint n_cases;    /* where an input has several; 0 for as few as it may */
} GwGenerateRequest;

/* An array of instances that keep every promise. Fails if many tries give none. Linear in the
 * input; safe on any thread. */
GPtrArray *gw_exercise_generate (const GwExercise *exercise, const GwGenerateRequest *order,
                                 GError **error);

/* The limits of its size. */
guint32 gw_exercise_get_least_size (const GwExercise *exercise);
guint32 gw_exercise_get_largest_size (const GwExercise *exercise);
