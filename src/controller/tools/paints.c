#include "controller/tools/paints.h"

#include "exercises/catalogue.h"

/* Where no exercise names its own. */
#define USUAL_LETTERS "ABC"

static void
add_kind (GwPaints *self, char kind)
{
  if (self->n < GW_MAX_PAINTS)
    self->paints[self->n++] = (GwPaint){ FALSE, { kind, 1 } };
}

static void
add_symbols (GwPaints *self, const GwExercise *exercise)
{
  guint16 least = GW_MAX_NUMBER, most = 0;

  for (guint i = 0; i < exercise->n_symbols; i++) {
    const GwSymbol *symbol = &exercise->symbols[i];

    if (symbol->meaning == GW_MEANS_NUMBER) {
      least = MIN (least, CLAMP (symbol->least, 0, GW_MAX_NUMBER));
      most = MAX (most, CLAMP (symbol->most, 0, GW_MAX_NUMBER));
    }
    for (gint64 value = MAX (symbol->least, GW_CHARACTER_CELL);
         symbol->meaning == GW_MEANS_LETTER && value <= symbol->most; value++)
      add_kind (self, (char) (value - GW_CHARACTER_CELL));
  }
  if (least <= most) {
    self->least = least;
    self->most = most;
    self->erased.ground.number = least;
    add_kind (self, GW_KIND_PLAIN);
  }
}

GwPaints
gw_list_paints (const GwDocument *document)
{
  GwPaints self = { .most = GW_MAX_NUMBER, .erased = GW_PAINT_OPEN };
  GwUses uses = gw_document_get_uses (document);
  const GwExercise *exercise = document->maze != NULL ? gw_document_get_exercise (document) : NULL;
  gboolean has_symbols = exercise != NULL && exercise->n_symbols > 0;

  if (!has_symbols || gw_exercise_find_meaning (exercise, GW_MEANS_WALL) != NULL)
    self.paints[self.n++] = GW_PAINT_WALL;
  if (uses & GW_USES_WAYPOINTS)
    add_kind (&self, GW_KIND_WAYPOINT);
  if (uses & GW_USES_FIRE)
    add_kind (&self, GW_KIND_FIRE);
  if (has_symbols)
    add_symbols (&self, exercise);
  for (const char *letter = USUAL_LETTERS;
       !has_symbols && (uses & GW_USES_LETTERS) && *letter != '\0'; letter++)
    add_kind (&self, *letter);
  if (!has_symbols && (uses & GW_USES_NUMBERS))
    add_kind (&self, GW_KIND_PLAIN);
  if (self.n == 0)
    self.paints[self.n++] = GW_PAINT_WALL;
  return self;
}

gboolean
gw_has_paints (const GwDocument *document)
{
  GwPaints paints = gw_list_paints (document);

  return !paints.paints[paints.n - 1].is_wall;
}

GwShortText
gw_paint_get_name (GwPaint paint)
{
  if (paint.is_wall)
    return gw_short_text ("%s", _ ("Wall"));
  switch (paint.ground.kind) {
  case GW_KIND_PLAIN:
    return gw_short_text ("%s", _ ("Number"));
  case GW_KIND_FIRE:
    return gw_short_text ("%s", _ ("Fire"));
  case GW_KIND_WAYPOINT:
    return gw_short_text ("%s", _ ("Waypoint"));
  default:
    return gw_short_text ("%c", paint.ground.kind);
  }
}
