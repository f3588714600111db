#include "judge/test-case.h"

enum {
  PLACES,
  ROWS,
  ENTRIES,
  MARKS,
  AMOUNTS,
  TURNED_WIRES,
  UNSORTED_WIRES,
  N_MEASURES
};

typedef struct {
  gint64 of[N_MEASURES];
} Size;

GPtrArray *
gw_test_cases_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
}

gint64
gw_exercise_get_plain_value (const GwExercise *exercise, guint field)
{
  if (field != GW_FIELD_CELL)
    return CLAMP (1, exercise->fields[field].least, exercise->fields[field].most);
  for (GwMeaning meaning = GW_MEANS_OPEN; meaning <= GW_MEANS_WALL; meaning++)
    if (gw_exercise_find_meaning (exercise, meaning) != NULL)
      return gw_exercise_find_meaning (exercise, meaning)->least;
  return exercise->symbols[0].least;
}

gboolean
gw_exercise_is_amount (const GwExercise *exercise, guint field)
{
  return (field == GW_FIELD_LENGTH || field >= GW_FIELD_FREE) &&
         gw_exercise_has (exercise, field) && !exercise->fields[field].is_count;
}

static void
add_instance (Size *size, const GwExercise *exercise, const GwInstance *instance)
{
  const gint64 *from = gw_instance_at (instance, GW_FIELD_FROM),
               *to = gw_instance_at (instance, GW_FIELD_TO);

  size->of[PLACES] += gw_instance_count_places (exercise, instance);
  size->of[ROWS] += gw_instance_get (instance, GW_FIELD_ROWS, 0);
  for (guint field = 0; field < GW_MAX_FIELDS; field++) {
    const gint64 *values = gw_instance_at (instance, field);
    gint64 plain = gw_exercise_get_plain_value (exercise, field);
    guint32 n = gw_instance_count (instance, field);

    size->of[ENTRIES] += field != GW_FIELD_CELL ? n : 0;
    for (guint32 i = 0; field == GW_FIELD_CELL && i < n; i++)
      size->of[MARKS] += values[i] != plain;
    for (guint32 i = 0; gw_exercise_is_amount (exercise, field) && i < n; i++)
      size->of[AMOUNTS] += MIN (ABS (values[i] - plain), G_MAXINT32);
  }
  for (guint32 i = 0; i < gw_instance_count (instance, GW_FIELD_FROM); i++) {
    size->of[TURNED_WIRES] += from[i] > to[i];
    size->of[UNSORTED_WIRES] +=
      i > 0 && (from[i - 1] != from[i] ? from[i - 1] > from[i] : to[i - 1] > to[i]);
  }
}

static Size
measure (const GwExercise *exercise, const GwTestCase *test)
{
  Size size = { 0 };

  for (guint i = 0; i < test->len; i++)
    add_instance (&size, exercise, test->pdata[i]);
  return size;
}

gint64
gw_test_case_measure (const GwExercise *exercise, const GwTestCase *test)
{
  Size size = measure (exercise, test);

  return size.of[PLACES] + size.of[ENTRIES];
}

int
gw_test_case_compare_sizes (const GwExercise *exercise, const GwTestCase *a, const GwTestCase *b)
{
  Size first = measure (exercise, a), second = measure (exercise, b);

  for (guint i = 0; i < N_MEASURES; i++)
    if (first.of[i] != second.of[i])
      return first.of[i] < second.of[i] ? -1 : 1;
  return 0;
}
