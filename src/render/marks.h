/* What a puzzle tells the painters. They know roles, heat and groups, and nothing of any algorithm.
 */
#pragma once

#include "base/words.h"
#include "model/network.h"
#include "model/question.h"
#include "solver/grid/flood.h"

typedef enum {
  GW_ROLE_PLAIN,
  GW_ROLE_FAINT,  /* has no part in the answer */
  GW_ROLE_SIDE_A, /* of a cut, or of two colours */
  GW_ROLE_SIDE_B,
  GW_ROLE_HEAT, /* a tower or cell that was reached, or the wire that reached one */
  GW_ROLE_CUT,
  GW_ROLE_SHORTCUT,    /* a wall that is worth breaking; its heat is how much that saves */
  GW_ROLE_GROUP,       /* a tower, wire or open cell that has the colour of its group */
  GW_ROLE_WAY,         /* a wire of the way that is the answer */
  GW_ROLE_BURNT,       /* a cell that the fire reaches; its heat is when */
  GW_ROLE_WATER,       /* a cell under water */
  GW_ROLE_SEEN,        /* a tower or cell that a program has been to, and has no number for */
  GW_ROLE_SUPPLIED,    /* a tower or wire that the source reaches */
  GW_ROLE_DEAD,        /* and one without power */
  GW_ROLE_RESTORING,   /* an open switch that would bring power back */
  GW_ROLE_CLOSED_LOOP, /* a wire of a loop that should not be there */
} GwRole;

typedef enum {
  GW_ACCENT_NONE,
  GW_ACCENT_LOOP,       /* a wire that cannot split */
  GW_ACCENT_TIE,        /* a wire that is as good as the best cut */
  GW_ACCENT_BEST,       /* the best cut so far, while the wires are weighed */
  GW_ACCENT_START,      /* the tower that a search starts from */
  GW_ACCENT_TARGET,     /* and the one that its way leads to */
  GW_ACCENT_WAITING,    /* in the queue, or on the stack */
  GW_ACCENT_ASIDE,      /* a cell that no shortest way crosses */
  GW_ACCENT_CHOKEPOINT, /* one that they all cross */
} GwAccent;

typedef struct {
  guint8 role;
  guint8 accent;
  gint32 heat;
  /* A number to show beside a tower, on a wall, or as a badge on a cell of a group; 0 for none.
   * Where cells are small, a badge is taken to stand for so many cells: a larger number goes first,
   * and none is shown that would hide most of its cells. */
  guint32 tag;
  guint32 group; /* from 0; it chooses the colour, and the colours repeat */
} GwMark;

typedef enum {
  GW_KEY_SIDE_A,
  GW_KEY_SIDE_B,
  GW_KEY_CUT,
  GW_KEY_LOOP,
  GW_KEY_SWITCH,
  GW_KEY_RAMP,
  GW_KEY_TAG,
  GW_KEY_START,
  GW_KEY_EXIT,
  GW_KEY_UNREACHED,
  GW_KEY_WAITING,
  GW_KEY_CURRENT,
  GW_KEY_BROKEN,
  GW_KEY_SHORTCUT,
  GW_KEY_ASIDE,
  GW_KEY_CHOKEPOINT,
  GW_KEY_GROUPS,
  GW_KEY_WAY,
  GW_KEY_START_TOWER,
  GW_KEY_TARGET,
  GW_KEY_FIRE,
  GW_KEY_BURNT,
  GW_KEY_WAYPOINT,
  GW_KEY_WATER,
  GW_KEY_COST,
  GW_KEY_SEEN,
  GW_KEY_FAULT,
  GW_KEY_TIE,
  GW_KEY_SIZES,
  GW_KEY_WEIGHED,
  GW_KEY_DISTANCE,
  GW_KEY_DONE,
  GW_KEY_SUPPLIED,
  GW_KEY_DEAD,
  GW_KEY_RESTORING,
  GW_KEY_CLOSED_LOOP,
  GW_KEY_SOURCE,
  GW_KEY_LOAD,
  GW_KEY_WEIGHT,
  GW_KEY_TREE_WIRE,
  GW_KEY_OTHER_WIRE,
  GW_KEY_LENGTH,
  GW_KEY_VISITED,
  GW_KEY_UNSEEN,
  GW_KEY_PATH,
} GwKeySymbol;

#define GW_MAX_KEYS 18

/* An entry of the legend. */
typedef struct {
  GwKeySymbol symbol;
  char sample[24]; /* what the symbol itself reads, such as the low end of a ramp */
  char text[240];
} GwKey;

typedef struct GwMarks GwMarks;

/* Marks are asked for one at a time, so only what is in view costs anything. Zeroed marks leave
 * everything plain. All that they point to is borrowed from a solution. */
struct GwMarks {
  GwMark (*tower) (const GwMarks *marks, guint32 tower);
  GwMark (*wire) (const GwMarks *marks, guint32 wire);
  /* Marks the @n cells at @first + @columns[i]. */
  void (*cells) (const GwMarks *marks, guint32 first, const guint32 *columns, guint n, GwMark *out);
  gconstpointer source, trace; /* these three are for the functions above */
  /* Two short cuts for painting a million places. Either may be NULL, and must be if it would not
   * agree with the functions above: the roles of @n @towers that have no heat or group; and the
   * moves that, added to the coldest, are all that marks the cells. */
  void (*roles) (const GwMarks *marks, const guint32 *towers, guint n, guint8 *out);
  const GwFlood *flood;
  guint32 step;
  guint32 cut_wire; /* the wire that is shown cut, which is drawn however small it is */

  gint32 coldest, hottest;
  guint32 longest_count;  /* on any cell, if that may be above the hottest */
  const char *tag_prefix; /* before the tag of a tower; may be NULL */
  /* What the tag of a tower says instead of its mark's number, if that is not 0; may be NULL. */
  double (*get_tag) (const GwMarks *marks, guint32 tower);
  /* About the highest tag of any step. Unless it is 0 every tower keeps room for that, so that no
   * tag moves when another appears. */
  double highest_tag;
  gboolean heat_is_distance; /* and is written at each tower that has one */
  const double *weights;     /* that towers are sized by; may be NULL */
  double heaviest;
  GwCells path;
  gboolean path_leaps; /* a step of it may pass over cells, as a knight's does */
  GwCells broken;      /* walls to draw as open */
  guint32 most_saved;
  gboolean has_current;
  guint32 current, previous; /* the tower or cell that this step is about, and the last one */
  gboolean has_start;
  guint32 start; /* the tower that keeps its pointer while it has another ring */
  gboolean has_fault;
  guint32 fault;          /* the tower or cell where a program goes wrong */
  char sides[2][32];      /* the sizes to write at the wire that is cut: of its ends a and b */
  gboolean tells_b_first; /* as the sentence about them does */
  gboolean is_weighing;   /* that wire is only being tried */
  gboolean shows_sources, shows_loads;

  GwKey keys[GW_MAX_KEYS]; /* the legend */
  guint n_keys;
};

#define GW_MAX_COLLECTIONS 2

/* A queue, a stack or a list of results, or as much of it as is worth showing. */
typedef struct {
  const char *title; /* NULL for none */
  GPtrArray *items;
  guint32 n_before, n_after; /* left out at either end */
  gboolean shows_last;       /* if more must be left out, it is the first ones */
} GwCollection;

/* What makes two pictures of one board: the marks of the second, and the words over each. */
typedef struct {
  GwMarks second;
  GwShortText titles[2], subtitles[2];
  gboolean is_at_fault; /* this is the very step that goes wrong */
} GwPair;

static inline GwMark
gw_marks_get_tower (const GwMarks *marks, guint32 tower)
{
  return marks->tower != NULL ? marks->tower (marks, tower) : (GwMark){ 0 };
}

static inline GwMark
gw_marks_get_wire (const GwMarks *marks, guint32 wire)
{
  return marks->wire != NULL ? marks->wire (marks, wire) : (GwMark){ 0 };
}

/* Copies @text. One that is longer than any line of a legend ends in "…". The key of a ramp or a
 * tag takes its sample from the marks as they are now. A symbol that has a key keeps its place. */
void gw_marks_add_key (GwMarks *marks, GwKeySymbol symbol, const char *text);

/* A ramp that also says what "d=" means at the towers: from 0 to @farthest. */
void gw_marks_add_distance_ramp (GwMarks *marks, const char *farthest);

/* NULL if there is none. */
const GwKey *gw_marks_find_key (const GwMarks *marks, GwKeySymbol symbol);

/* Adds the keys of @other for the symbols that have none yet. */
void gw_marks_merge_keys (GwMarks *marks, const GwMarks *other);

/* Gives @marks the legend of @other instead of their own. */
void gw_marks_copy_keys (GwMarks *marks, const GwMarks *other);

/* Adds the keys of a search under way on @board. @waiting says where places wait. */
void gw_marks_add_step_keys (GwMarks *marks, GwBoard board, const char *waiting);

/* Shows @path on a grid, with a key that says @text, unless it is empty. */
void gw_marks_add_path (GwMarks *marks, GwCells path, const char *text);

/* Adds the key of an open switch, if @graph has one. */
void gw_marks_add_switch_key (GwMarks *marks, const GwGraph *graph);

/* Marks where the power of @network comes from, with a key. */
void gw_marks_add_source (GwMarks *marks, const GwNetwork *network);

/* Writes its load at each tower, with a key, if @network has loads. */
void gw_marks_show_loads (GwMarks *marks, const GwNetwork *network);

/* A number of a program's table. One that stands for "not yet" by being huge is "∞". */
GwShortText gw_spell_entry (double value);
