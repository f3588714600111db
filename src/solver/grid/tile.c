/* The kernel for AVX2; without vectors this wide, tiles are slower than the queue. A tile is two
 * vectors, its top and its bottom, with a row in each quarter. */
#include "solver/grid/tile.h"
#include "solver/grid/flood.h"

#if defined(__x86_64__) && defined(__GNUC__)

#include <immintrin.h>

#define AVX2 __attribute__ ((target ("avx2")))

/* For _mm256_blend_epi32(): take this row from the second vector. */
#define FIRST_ROW 0x03
#define LAST_ROW 0xc0

#define DRY _mm256_set1_epi8 (-1)
#define CLOSED _mm256_setzero_si256 ()

#define STEPS_AT_ONCE 3

typedef __m256i Rows;

AVX2 static inline Rows
least (Rows a, Rows b)
{
  return _mm256_min_epu8 (a, b);
}

AVX2 static inline Rows
rebase (Rows cells, Rows lags)
{
  return _mm256_subs_epu8 (cells, lags) | _mm256_cmpeq_epi8 (cells, DRY);
}

/* The moves that @cells offer those beside them: one more than their own, or none. */
AVX2 static inline Rows
offer (Rows cells)
{
  return _mm256_adds_epu8 (cells, _mm256_set1_epi8 (1)) | _mm256_cmpeq_epi8 (cells, CLOSED);
}

/* The cells to the left and the right of a half, each laid over the cell of the rim that it faces.
 * All others are closed. */
AVX2 static inline Rows
look_across (const GwTile *tile, guint half, const guint8 *lags)
{
  Rows left = ((const Rows *) tile[-1].cells)[half], right = ((const Rows *) tile[1].cells)[half];

  return _mm256_srli_epi64 (rebase (left, _mm256_set1_epi8 (lags[GW_TILE_LEFT])), 56) |
         _mm256_slli_epi64 (rebase (right, _mm256_set1_epi8 (lags[GW_TILE_RIGHT])), 56);
}

/* The row of @neighbour that begins at @cell, in every quarter. */
AVX2 static inline Rows
look_at_row (const GwTile *neighbour, guint cell, guint8 lag)
{
  return rebase (_mm256_broadcastq_epi64 (_mm_loadu_si64 (neighbour->cells + cell)),
                 _mm256_set1_epi8 (lag));
}

/* The least neighbour of each cell in its row. A cell at an end stands in for the one it lacks. */
AVX2 static inline Rows
least_across (Rows cells)
{
  __m128i left = _mm_setr_epi8 (0, 0, 1, 2, 3, 4, 5, 6, 8, 8, 9, 10, 11, 12, 13, 14),
          right = _mm_setr_epi8 (1, 2, 3, 4, 5, 6, 7, 7, 9, 10, 11, 12, 13, 14, 15, 15);

  return least (_mm256_shuffle_epi8 (cells, _mm256_set_m128i (left, left)),
                _mm256_shuffle_epi8 (cells, _mm256_set_m128i (right, right)));
}

/* One move: @cells take what the @nearest of their neighbours offer, except the @closed. */
AVX2 static inline Rows
step (Rows cells, Rows nearest, Rows closed)
{
  return least (cells, _mm256_adds_epu8 (nearest, closed | _mm256_set1_epi8 (1)));
}

typedef struct {
  Rows top, bottom;
} Halves;

/* A move in every direction. In @cells the @closed ones are dry. */
AVX2 static inline Halves
step_all_ways (Halves cells, Halves closed)
{
  /* Each half is shifted by a row, up and down, with the help of the rows two further on. */
  Rows top = cells.top, bottom = cells.bottom;
  Rows before = _mm256_permute2x128_si256 (DRY, top, 0x20),
       middle = _mm256_permute2x128_si256 (top, bottom, 0x21),
       after = _mm256_permute2x128_si256 (bottom, DRY, 0x21);
  Rows near_top = least (_mm256_alignr_epi8 (top, before, 8), _mm256_alignr_epi8 (middle, top, 8));
  Rows near_bottom =
    least (_mm256_alignr_epi8 (bottom, middle, 8), _mm256_alignr_epi8 (after, bottom, 8));

  return (Halves){ step (top, least (near_top, least_across (top)), closed.top),
                   step (bottom, least (near_bottom, least_across (bottom)), closed.bottom) };
}

AVX2 static inline void
spread (Rows *top, Rows *bottom)
{
  Halves closed = { _mm256_cmpeq_epi8 (*top, CLOSED), _mm256_cmpeq_epi8 (*bottom, CLOSED) };
  Halves cells = { *top | closed.top, *bottom | closed.bottom };
  Rows changed;

  /* A few idle moves cost less than a wrong guess about the end of the loop. */
  do {
    Halves old;

#pragma GCC unroll 8
    for (guint i = 0; i < STEPS_AT_ONCE; i++) {
      old = cells;
      cells = step_all_ways (cells, closed);
      /* Along the rows a second move is almost free. */
      cells.top = step (cells.top, least_across (cells.top), closed.top);
      cells.bottom = step (cells.bottom, least_across (cells.bottom), closed.bottom);
    }
    changed = (cells.top ^ old.top) | (cells.bottom ^ old.bottom);
  } while (!_mm256_testz_si256 (changed, changed));
  *top = _mm256_andnot_si256 (closed.top, cells.top);
  *bottom = _mm256_andnot_si256 (closed.bottom, cells.bottom);
}

/* Those of @cells that offer less than what lies @beyond them; the others are dry. */
AVX2 static inline Rows
find_callers (Rows cells, Rows beyond)
{
  return cells | _mm256_cmpeq_epi8 (least (offer (cells), beyond), beyond);
}

AVX2 static inline guint8
least_in_row (__m128i row)
{
  return _mm_cvtsi128_si32 (_mm_minpos_epu16 (_mm_cvtepu8_epi16 (row)));
}

AVX2 static inline guint64
least_in_columns (Rows rows)
{
  __m128i two = _mm_min_epu8 (_mm256_castsi256_si128 (rows), _mm256_extracti128_si256 (rows, 1));

  return _mm_cvtsi128_si64 (_mm_min_epu8 (two, _mm_srli_si128 (two, 8)));
}

AVX2 static void
relax (GwTile *tile, gssize stride, const guint8 *lags, guint8 *calls)
{
  Rows *halves = (Rows *) tile->cells, lag = _mm256_set1_epi8 (lags[GW_TILE_SELF]);
  Rows above = look_at_row (tile - stride, GW_TILE_CELLS - GW_TILE_SIDE, lags[GW_TILE_UP]),
       below = look_at_row (tile + stride, 0, lags[GW_TILE_DOWN]);
  Rows beside_top = look_across (tile, 0, lags), beside_bottom = look_across (tile, 1, lags);
  Rows top = least (rebase (halves[0], lag), offer (beside_top)),
       bottom = least (rebase (halves[1], lag), offer (beside_bottom));

  top = least (top, _mm256_blend_epi32 (DRY, offer (above), FIRST_ROW));
  bottom = least (bottom, _mm256_blend_epi32 (DRY, offer (below), LAST_ROW));
  spread (&top, &bottom);
  halves[0] = top;
  halves[1] = bottom;

  Rows horizon = _mm256_set1_epi8 ((char) GW_TILE_HORIZON);
  Rows waiting = _mm256_cmpeq_epi8 (top, horizon) | _mm256_cmpeq_epi8 (bottom, horizon);
  guint64 across =
    least_in_columns (least (find_callers (top, beside_top), find_callers (bottom, beside_bottom)));

  calls[GW_TILE_UP] = least_in_row (_mm256_castsi256_si128 (find_callers (top, above)));
  calls[GW_TILE_DOWN] =
    least_in_row (_mm_srli_si128 (_mm256_extracti128_si256 (find_callers (bottom, below), 1), 8));
  calls[GW_TILE_LEFT] = across;
  calls[GW_TILE_RIGHT] = across >> 56;
  calls[GW_TILE_SELF] = _mm256_movemask_epi8 (waiting) != 0 ? GW_TILE_HORIZON : GW_TILE_DRY;
}

AVX2 static void
write_whole (const GwTile *tile, gint32 base, gboolean first, gint32 *moves, gsize columns)
{
  for (guint row = 0; row < GW_TILE_SIDE; row++) {
    __m256i *line = (__m256i *) (moves + row * columns);
    __m256i cells = _mm256_cvtepu8_epi32 (_mm_loadu_si64 (tile->cells + row * GW_TILE_SIDE));
    __m256i old = first ? _mm256_set1_epi32 (GW_MOVES_WALL) : _mm256_loadu_si256 (line);
    __m256i open = _mm256_add_epi32 (cells, _mm256_set1_epi32 (base)) |
                   _mm256_cmpeq_epi32 (cells, _mm256_set1_epi32 (GW_TILE_DRY));

    _mm256_storeu_si256 (line, _mm256_blendv_epi8 (open, old, _mm256_cmpeq_epi32 (cells, CLOSED)));
  }
}

#endif

const GwTileKernel *
gw_tile_get_kernel (void)
{
#ifdef AVX2
  static const GwTileKernel kernel = { relax, write_whole };

  if (__builtin_cpu_supports ("avx2"))
    return &kernel;
#endif
  return NULL;
}
