/* An exercise as its file describes it. docs/exercises.md gives the notation. */
#pragma once

#include "puzzles/puzzle.h"

/* A named number of the input. These mean something to the board; any other name is a free field,
 * such as a count. */
typedef enum {
  GW_FIELD_N,
  GW_FIELD_ROWS,
  GW_FIELD_COLUMNS,
  GW_FIELD_LAYERS,
  /* Towers. */
  GW_FIELD_START,
  GW_FIELD_TARGET,
  GW_FIELD_FROM,
  GW_FIELD_TO,
  GW_FIELD_QUERY,
  GW_FIELD_OTHER,  /* the second tower of a query */
  GW_FIELD_LISTER, /* whose neighbours a line lists */
  /* Rows and columns by turns. */
  GW_FIELD_START_ROW,
  GW_FIELD_START_COLUMN,
  GW_FIELD_EXIT_ROW,
  GW_FIELD_EXIT_COLUMN,
  GW_FIELD_ROW,
  GW_FIELD_COLUMN,
  /* The corners of a rectangle, from 0 at the bottom left. */
  GW_FIELD_BOTTOM,
  GW_FIELD_LEFT,
  GW_FIELD_TOP,
  GW_FIELD_RIGHT,
  GW_FIELD_LENGTH,
  GW_FIELD_CELL,  /* the symbols, in the order of the input */
  GW_FIELD_CASES, /* how many an input has */
  GW_FIELD_FREE,
  GW_MAX_FIELDS = GW_FIELD_FREE + 16,
} GwInputField;

static inline gboolean
gw_field_is_tower (guint field)
{
  return field >= GW_FIELD_START && field <= GW_FIELD_LISTER;
}

static inline gboolean
gw_field_is_coordinate (guint field)
{
  return field >= GW_FIELD_START_ROW && field <= GW_FIELD_RIGHT;
}

/* The size that a coordinate runs along. */
static inline GwInputField
gw_field_get_axis (guint field)
{
  return (field - GW_FIELD_START_ROW) % 2 == 0 ? GW_FIELD_ROWS : GW_FIELD_COLUMNS;
}

/* Far enough from the ends of a gint64 for a difference to fit. */
#define GW_MAX_VALUE G_GINT64_CONSTANT (1000000000000000000)

typedef struct {
  const char *name; /* NULL if the input does not have it */
  gint64 least, most;
  gboolean is_limited; /* else those two only guide the generator */
  gboolean is_given;   /* the input spells it out; else it follows from the rest */
  gboolean is_count;   /* of a repeated line */
} GwFieldInfo;

typedef enum {
  GW_LINE_ONCE,     /* its fields */
  GW_LINE_REPEATED, /* its fields, on each of so many lines */
  GW_LINE_LIST,     /* one field, so many times on one line */
  GW_LINE_PARENTS,
  GW_LINE_MATRIX,
  GW_LINE_NEIGHBOURS,
  /* The rows of a grid. */
  GW_LINE_NUMBERS,
  GW_LINE_CHARACTERS,
  GW_LINE_SPACED_CHARACTERS,
} GwLineKind;

#define GW_MAX_LINES 12
#define GW_MAX_LINE_FIELDS 8

/* A line of the layout. For a function, it is an argument. */
typedef struct {
  GwLineKind kind;
  guint count;    /* the field that says how many times */
  guint one_less; /* 1 for a count such as "n-1", else 0 */
  guint n_fields, fields[GW_MAX_LINE_FIELDS];
  const char *spelling;
} GwLayoutLine;

typedef enum {
  GW_MEANS_OPEN,
  GW_MEANS_NUMBER,
  GW_MEANS_LETTER,
  GW_MEANS_WALL,
  GW_MEANS_START,
  GW_MEANS_EXIT,
  GW_MEANS_WAYPOINT,
  GW_MEANS_FIRE,
} GwMeaning;

/* The value of a cell is its number or digit, and that of any other character lies past them all.
 */
#define GW_CHARACTER_CELL 1000000

#define GW_MAX_SYMBOLS 32

/* What a range of values means on a cell. */
typedef struct {
  gint64 least, most;
  GwMeaning meaning;
  gboolean is_needed, is_single; /* at least one cell has it; at most one has */
} GwSymbol;

/* In the order of the table in promises.c. */
typedef enum {
  GW_PROMISE_TREE = 1 << 0,
  GW_PROMISE_FOREST = 1 << 1,
  GW_PROMISE_CONNECTED = 1 << 2,
  GW_PROMISE_NO_REPEATS = 1 << 3,
  GW_PROMISE_NO_SELF_LOOPS = 1 << 4,
  GW_PROMISE_NO_CYCLE = 1 << 5,
  GW_PROMISE_LOWER_FIRST = 1 << 6,
  GW_PROMISE_PARENT_FIRST = 1 << 7,
  GW_PROMISE_SORTED = 1 << 8,
  GW_PROMISE_ONES_ON_DIAGONAL = 1 << 9,
  GW_PROMISE_DISTINCT_ENDS = 1 << 10,
  GW_PROMISE_OPEN_START = 1 << 11,
  GW_PROMISE_OPEN_EXIT = 1 << 12,
  GW_PROMISE_SOME_OPEN = 1 << 13,
  GW_PROMISE_HAS_WAY = 1 << 14,
} GwPromises;

/* A value by its name, perhaps with an argument; or a word that is printed as it is. */
typedef struct {
  const char *name, *argument, *word;
} GwTerm;

#define GW_MAX_TERMS 6

typedef struct {
  gboolean one_each; /* a list has a line for each item */
  guint n_terms;
  GwTerm terms[GW_MAX_TERMS];
  GwTerm condition;      /* its name is NULL if there is none */
  const char *otherwise; /* in place of no value, or NULL */
} GwOutputLine;

typedef enum {
  GW_CASES_ONE,
  GW_CASES_COUNTED,     /* their number comes first */
  GW_CASES_UNTIL_ZEROS, /* a first line of zeros ends them */
} GwCases;

typedef struct {
  const char *english, *korean; /* either may be NULL */
} GwBilingual;

#define GW_MAX_EXAMPLES 8

/* Its strings are interned, so it can be copied and varied. */
typedef struct {
  const char *id;
  GwBilingual title, topics, task;
  GwBoard board;       /* GW_BOARD_ANY if the input has neither a network nor a grid */
  GwQuestion question; /* with the exercise's key, unless it is a puzzle's plain one */
  double seconds;      /* that its judge gives a program in C */

  const char *signature;             /* "solution(n, wires)"; NULL if the program reads its input */
  const char *function, *class_name; /* the class is NULL unless the function is a method */

  GwCases cases;
  guint n_lines;
  GwLayoutLine lines[GW_MAX_LINES];
  GwFieldInfo fields[GW_MAX_FIELDS];
  guint32 first; /* the number of the first tower, row and column */
  gboolean is_square, is_directed, exits_at_border;
  gboolean lists_walls; /* the cells or rectangles that are listed are walls, and not open */
  guint n_symbols;
  GwSymbol symbols[GW_MAX_SYMBOLS];
  GwPromises promises;

  guint n_outputs; /* 0 if only another program knows the answers */
  GwOutputLine outputs[GW_MAX_LINES];

  guint n_examples;
  const char *examples[GW_MAX_EXAMPLES];
} GwExercise;

static inline gboolean
gw_exercise_has (const GwExercise *exercise, guint field)
{
  return exercise->fields[field].name != NULL;
}

/* Whether it is a puzzle's own question, and no exercise that has a name. */
static inline gboolean
gw_exercise_is_plain (const GwExercise *exercise)
{
  return exercise->question.exercise == NULL;
}

/* In the user's language if it has that; never NULL. */
const char *gw_bilingual_get (GwBilingual text);

/* The first line of @kind, or NULL. */
const GwLayoutLine *gw_exercise_find_line (const GwExercise *exercise, GwLineKind kind);

/* The symbol that a cell's @value is, or NULL. */
const GwSymbol *gw_exercise_find_symbol (const GwExercise *exercise, gint64 value);

/* The first that has @meaning, or NULL. */
const GwSymbol *gw_exercise_find_meaning (const GwExercise *exercise, GwMeaning meaning);

/* The option of its puzzle that the free @field sets, or NULL. */
const GwOption *gw_exercise_find_option (const GwExercise *exercise, guint field);

/* The values of @field that Gridwalk has room for, whatever the limits say. Towers and coordinates
 * depend on the instance, and are left unbounded. */
void gw_exercise_get_room (const GwExercise *exercise, guint field, gint64 *least, gint64 *most);

/* The field whose limits are the size of an input: the towers, the rows, or else its first count.
 */
guint gw_exercise_get_size_field (const GwExercise *exercise);

/* The layout of the input, a line for each of its lines. */
char *gw_exercise_describe_input (const GwExercise *exercise);

/* Whether each word of @query is in its id, or in a title or topic of either language. */
gboolean gw_exercise_matches (const GwExercise *exercise, const char *query);

/* The value of a cell as the input spells it. */
GwShortText gw_spell_cell (gint64 value);
