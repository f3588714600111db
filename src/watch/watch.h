/* Watching a learner's program: its search as a trace on the board, and where it goes wrong. */
#pragma once

#include "judge/check.h"

/* One run of a program on one input, before any of its numbers is taken for a place. Immutable. */
typedef struct GwRecording GwRecording;

typedef struct {
  GwExercise exercise;
  GwSubmission program;       /* borrowed, like the rest */
  const GwDocument *document; /* the input, unless there is a test case */
  GwTestCase *test;           /* such as the fault of a check, which keeps its order of lines */
  double seconds;             /* 0 for the usual limit */
  GwNodes nodes;
} GwRunRequest;

/* Builds and runs the program, within the limits of a check. Blocks; safe on any thread. A crash
 * or a time-out is no error. */
GwRecording *gw_record (const GwRunRequest *request, GwProgress *progress, GError **error);

GwRecording *gw_recording_ref (const GwRecording *recording);
void gw_recording_unref (GwRecording *recording);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwRecording, gw_recording_unref)

typedef enum {
  GW_AXES_BEST,
  GW_AXES_ROW_FIRST,
  GW_AXES_COLUMN_FIRST,
} GwAxes;

typedef enum {
  GW_ORIGIN_BEST,
  GW_ORIGIN_ZERO,
  GW_ORIGIN_ONE,
} GwOrigin;

/* How the program's numbers are taken for places. Zeroed, all is left to the best fit. */
typedef struct {
  GwAxes axes;       /* in what it queues, passes or prints */
  GwOrigin origin;   /* the number of its first row, column or tower */
  const char *table; /* the one to draw; NULL for that which the search last wrote to */
} GwFitting;

/* Why a run is wrong. */
typedef struct {
  const char *kind; /* as in JSON; NULL if there is no finding */
  guint32 step;     /* where it shows */
  guint line;       /* of its cause; 0 if that is not known */
  char *text;       /* a few sentences, one on each line */
} GwFinding;

/* A recording, fitted to its board and judged. Immutable. */
typedef struct {
  GwRecording *recording;
  GwTrace *trace;       /* its document has positions, and is numbered as the program numbers it */
  GwFitting fitting;    /* with the axes and the origin that were used */
  GStrv tables;         /* the names of those that could be drawn */
  const char *verdict;  /* as that of a check */
  const char *output;   /* the answer that it gave */
  const char *expected; /* NULL if that is not known */
  const char *errors;   /* what it wrote to standard error, but for lines that became steps */
  guint error_line;     /* where it crashed or was stopped; 0 if that is not known */
  char *outcome;        /* the verdict in a sentence or two */
  GwFinding finding;
  GPtrArray *notes; /* sentences: the steps were cut short, none was found, and the like */
} GwWatch;

/* Runs nothing, but takes time in proportion to the steps. Safe on any thread. */
GwWatch *gw_watch_new (const GwRecording *recording, GwFitting fitting);

void gw_watch_free (GwWatch *watch);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwWatch, gw_watch_free)

/* What the program has printed up to and with @step: the last lines, if there are many. */
char *gw_watch_dup_output (const GwWatch *watch, guint32 step);

/* The sentence of a step, and the step as one JSON object. Unlike the trace's own words, these
 * leave out what waits, so a whole run is told in linear time. */
char *gw_watch_describe_step (const GwWatch *watch, guint32 step);
void gw_watch_write_json (const GwWatch *watch, guint32 step, GString *out);
