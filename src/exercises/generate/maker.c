#include "exercises/generate/maker.h"

/* An example has numbers that can be added up in the head. */
#define SMALL_SPAN 8

gint64
gw_maker_pick (const GwMaker *maker, gint64 least, gint64 most)
{
  if (most <= least)
    return least;

  guint64 high = g_rand_int (maker->rand);
  return least +
         (gint64) ((high << 32 | g_rand_int (maker->rand)) % ((guint64) (most - least) + 1));
}

guint32 *
gw_maker_arrange (const GwMaker *maker, guint32 n, gboolean is_shuffled)
{
  guint32 *order = g_new0 (guint32, n + 1);

  for (guint32 i = 0; i < n; i++) {
    guint32 other = is_shuffled ? gw_maker_pick (maker, 0, i) : i;

    order[i] = order[other];
    order[other] = i;
  }
  return order;
}

gint64
gw_maker_limit (const GwMaker *maker, guint field, gint64 value)
{
  const GwFieldInfo *info = &maker->exercise->fields[field];

  return CLAMP (value, info->least, info->most);
}

const GwFieldInfo *
gw_maker_find_count (const GwMaker *maker, guint field)
{
  const GwExercise *exercise = maker->exercise;

  for (const GwLayoutLine *line = exercise->lines; line < exercise->lines + exercise->n_lines;
       line++)
    for (guint i = 0; i < line->n_fields; i++)
      if (line->fields[i] == field && line->count >= GW_FIELD_FREE)
        return &exercise->fields[line->count];
  return NULL;
}

void
gw_maker_add_numbers (const GwMaker *maker, guint field, guint32 n)
{
  enum {
    ANY,
    SMALL,
    LARGE,
    EXTREME
  } kind = gw_maker_pick (maker, ANY, EXTREME);
  gint64 least = maker->exercise->fields[field].least, most = maker->exercise->fields[field].most;

  if (maker->order.style == GW_STYLE_NATURAL && !maker->order.is_full) {
    least = gw_maker_limit (maker, field, 1);
    most = MIN (most, least + SMALL_SPAN);
  } else if (maker->order.is_full && maker->order.style == GW_STYLE_LONG) {
    kind = LARGE;
  }
  if (maker->order.style == GW_STYLE_NATURAL)
    kind = ANY;
  for (guint32 i = 0; i < n; i++) {
    if (kind == EXTREME)
      gw_instance_add (maker->instance, field, gw_maker_chance (maker, 0.5) ? least : most);
    else
      gw_instance_add (maker->instance, field,
                       gw_maker_pick (maker, kind == LARGE ? MAX (most - 2, least) : least,
                                      kind == SMALL ? MIN (least + 2, most) : most));
  }
}
