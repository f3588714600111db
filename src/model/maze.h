/* Walls, starts and exits, and what is painted on the open cells.
 *
 * A maze is written only by whoever just made or copied it. Once it is in a document it never
 * changes, and a copy shares every page of walls that is not written to. */
#pragma once

#include "base/words.h"
#include "model/ground.h"
#include "model/question.h"

typedef enum {
  GW_END_START,
  GW_END_EXIT,
} GwEnd;

static inline gboolean
gw_ends_include (GwEnds ends, GwEnd end)
{
  return ends == GW_ENDS_BOTH || (ends == GW_ENDS_START && end == GW_END_START);
}

typedef struct {
  GwGrid grid;
  GwCells ends[2];           /* by GwEnd; none where the question needs none */
  gboolean border_exit;      /* every open border cell but a start is an exit; none is listed */
  gboolean thin_walls;       /* read from a drawing whose own cells are every second one of these */
  GwCells set_aside[2];      /* private: the ends that an earlier question needed */
  gboolean border_set_aside; /* private: its exit was the border */
  guint8 *own_pages;         /* private: which of each page's walls and ground it may write to */
  GwGroundPage **ground;     /* private; NULL if nothing was painted, and so is a plain page */
  gboolean has_numbers;      /* some cell was given another number than 1 */
} GwMaze;

/* Refuses a size that is empty or past GW_MAX_CELLS, before anything is allocated for it. */
gboolean gw_maze_check_size (gint64 rows, gint64 columns, GError **error);

/* All open, from top left to bottom right. */
GwMaze *gw_maze_new (guint32 rows, guint32 columns);

/* O(pages). */
GwMaze *gw_maze_copy (const GwMaze *maze);

/* A copy of another size, with @columns in each layer. What is drawn stays where it is. An end that
 * falls outside moves to the nearest cell and opens it; an exit in the bottom right corner stays in
 * that corner. */
GwMaze *gw_maze_resize (const GwMaze *maze, guint32 rows, guint32 columns, guint32 layers);

/* A copy in which @layers runs of rows, which lay under each other, lie side by side. */
GwMaze *gw_maze_unstack (const GwMaze *maze, guint32 layers);

GwMaze *gw_maze_ref (const GwMaze *maze);
void gw_maze_unref (GwMaze *maze);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwMaze, gw_maze_unref)

void gw_maze_set_wall (GwMaze *maze, guint32 cell, gboolean wall);

/* Sets the @n cells from @first on, 1 to 64 of them, to the low bits of @walls. */
void gw_maze_set_walls (GwMaze *maze, guint32 first, guint n, guint64 walls);

static inline GwGround
gw_maze_get_ground (const GwMaze *maze, guint32 cell)
{
  const GwGroundPage *page = maze->ground != NULL ? maze->ground[cell / GW_PAGE_CELLS] : NULL;

  return page != NULL ? page->cells[cell % GW_PAGE_CELLS] : GW_GROUND_PLAIN;
}

GwPaint gw_maze_get_paint (const GwMaze *maze, guint32 cell);
void gw_maze_set_paint (GwMaze *maze, guint32 cell, GwPaint paint);

/* Whether any cell has a kind, or another number than 1. O(cells on painted pages). */
gboolean gw_maze_is_painted (const GwMaze *maze);

/* The open cells (guint32) of @kind, which is not the plain one, in reading order. */
GArray *gw_maze_list_kind (const GwMaze *maze, char kind);

/* Copies @cells. Listing exits turns the border exit off. */
void gw_maze_set_ends (GwMaze *maze, GwEnd end, GwCells cells);
void gw_maze_set_end (GwMaze *maze, GwEnd end, guint32 cell);
void gw_maze_set_border_exit (GwMaze *maze);

/* The first open cell and the last, by GwEnd. */
void gw_grid_span_open_cells (const GwGrid *grid, guint32 ends[2]);

/* Gives a maze without a listed start its first open cell, and one without an exit its last. */
void gw_maze_restore_ends (GwMaze *maze);

/* For a change of question. Ends that are no longer needed are set aside, and come back when they
 * are; without those, as gw_maze_restore_ends () gives them. Starts alone spread to the border. */
void gw_maze_change_ends (GwMaze *maze, GwEnds from, GwEnds to);

/* Makes @cell a further start or exit and opens it; or if it is one, takes that away. */
void gw_maze_toggle_end (GwMaze *maze, GwEnd end, guint32 cell);

/* The exits (guint32), those of the border too, whether or not they are walls. */
GArray *gw_maze_list_exits (const GwMaze *maze);

/* Moves the start or exit at @index of its list to @cell, and opens that cell. */
void gw_maze_move_end (GwMaze *maze, GwEnd end, guint32 index, guint32 cell);

gboolean gw_maze_is_end (const GwMaze *maze, guint32 cell);

/* Whether the two have the same cells and ends. O(cells that they do not share). */
gboolean gw_maze_equal (const GwMaze *a, const GwMaze *b);

/* Reads "2,3", with or without brackets and spaces. */
gboolean gw_parse_cell (const char *text, gint64 *row, gint64 *column);

/* The cell at @row and @column, both from 1, or GW_NONE with @error if that is outside. */
guint32 gw_maze_find_cell (const GwMaze *maze, gint64 row, gint64 column, GError **error);

/* "(row, column)", from 1, and its layer if there are several. */
GwShortText gw_maze_name_cell (const GwMaze *maze, guint32 cell);
GwShortText gw_maze_name_cell_from (const GwMaze *maze, guint32 cell, guint32 first);

/* Appends the cells of @row as @symbols: the first for an open cell, the second for a wall. */
void gw_maze_append_row (const GwMaze *maze, guint32 row, const char *symbols,
                         const char *separator, GString *out);
