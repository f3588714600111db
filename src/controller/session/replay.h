/* Where in the search the viewer is: stepping, playing and practising. It is no part of history.
 *
 * At rest it stands on the last step, which is the live answer. An edit that changes the answer
 * returns it there; moving a tower does not. Signal "changed": anything below is different. */
#pragma once

#include "controller/session/editor.h"
#include "puzzles/puzzle.h"
#include "render/scene.h"

#define GW_TYPE_REPLAY (gw_replay_get_type ())
G_DECLARE_FINAL_TYPE (GwReplay, gw_replay, GW, REPLAY, GObject)

/* Of one round of practice. A question counts once, however often it is returned to. */
typedef struct {
  guint32 n_asked, n_right; /* at the first try */
  guint32 latest;           /* the furthest step that was asked about */
  gboolean is_untried;      /* that one */
} GwScore;

/* Anyone may read these fields, but only replay.c sets them. */
struct _GwReplay {
  GObject parent_instance;

  GwEditor *editor;
  GwSolution *solution; /* that the rest is about; NULL while pending */
  GwTrace *trace;       /* see gw_replay_get_trace () */
  GwJob *tracing;
  guint32 step, n_steps; /* both 0 while the answer is pending */
  double owed;           /* the fraction of a step that playing has not yet taken */
  gboolean is_playing, is_practising;
  gboolean keeps_legend; /* that of the steps, from the first move until the answer is looked at */
  gboolean is_run;       /* the trace is a learner's program's, or that of both searches */
  GwDocument *run_input; /* what the editor held when that was shown */
  gboolean wants_levels; /* see gw_replay_goes_by_level () */
  char *feedback;        /* what was said to the last answer, or NULL */
  gboolean was_right;
  GwScore score;
};

GwReplay *gw_replay_new (GwEditor *editor);
gboolean gw_replay_is_at_rest (GwReplay *self);

/* Builds the trace if need be, for a large document on a worker: NULL until it is there. */
const GwTrace *gw_replay_get_trace (GwReplay *self);

/* Steps through @trace, of a learner's program, instead of our own search, and stands on @step,
 * which is clamped. Its last step shows its own marks, not the answer's. A NULL @trace, or an edit
 * that changes the answer, returns to our search. So does practice. */
void gw_replay_show_run (GwReplay *self, const GwTrace *trace, guint32 step);

/* Shows BFS beside DFS in the same way, from their first step. It is for a small document that asks
 * for either. */
gboolean gw_replay_offers_side_by_side (GwReplay *self);
gboolean gw_replay_is_side_by_side (GwReplay *self);
void gw_replay_set_side_by_side (GwReplay *self, gboolean side_by_side);

char *gw_replay_dup_sentence (GwReplay *self);
GwMarks gw_replay_mark (GwReplay *self);

/* Both stop playing. @step is clamped; @direction is 1 or −1, and goes by level if that is on. */
void gw_replay_seek (GwReplay *self, guint32 step);
void gw_replay_step (GwReplay *self, int direction);

/* Playing from the last step starts over. */
void gw_replay_set_playing (GwReplay *self, gboolean playing);

/* Plays on by @n_steps, which may be a fraction: the rest is kept for the next call. */
void gw_replay_play_on (GwReplay *self, double n_steps);

gboolean gw_replay_has_levels (GwReplay *self);
gboolean gw_replay_goes_by_level (GwReplay *self);
void gw_replay_set_by_level (GwReplay *self, gboolean by_level);

/* In practice the replay waits before each step that can be asked about. Turning it on
 * begins a new score, and from the last step starts over. */
void gw_replay_set_practising (GwReplay *self, gboolean practising);

/* In practice, and not yet at its end. */
gboolean gw_replay_is_asking (GwReplay *self);

/* The question on the next step. FALSE outside practice and at the end. */
gboolean gw_replay_ask (GwReplay *self, GwQuiz *quiz);

/* Answers with a click, or with a typed number, name or "row,column". A right answer goes on. */
void gw_replay_answer_thing (GwReplay *self, GwThing thing);
void gw_replay_answer_text (GwReplay *self, const char *text);
