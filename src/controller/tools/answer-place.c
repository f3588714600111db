#include "controller/tools/answer-place.h"

/* More would hold up the window. */
#define MAX_WAY_SAMPLES 100000
#define MAX_SCANNED_CELLS 4000000

#define NOWHERE ((GwAnswerPlace){ GW_BOX_EMPTY })

static void
include (GwAnswerPlace *place, const GwDocument *document, GwThing thing)
{
  place->box = gw_box_include (place->box, gw_thing_get_centre (document, thing));
}

static void
include_wire (GwAnswerPlace *place, const GwNetwork *network, guint32 wire)
{
  GwWire ends = network->graph.wires[wire];

  place->box = gw_box_include (gw_box_include (place->box, network->positions[ends.a]),
                               network->positions[ends.b]);
}

GwAnswerPlace
gw_thing_get_place (const GwDocument *document, GwThing thing)
{
  GwAnswerPlace place = NOWHERE;

  if (thing.kind != GW_THING_WIRE) {
    include (&place, document, thing);
    place.ends[0] = thing;
    return place;
  }

  GwWire ends = document->network->graph.wires[thing.index];
  include_wire (&place, document->network, thing.index);
  place.ends[0] = (GwThing){ GW_THING_TOWER, ends.a };
  place.ends[1] = (GwThing){ GW_THING_TOWER, ends.b };
  return place;
}

GwThing
gw_entry_get_thing (const GwEntry *entry, const GwDocument *document)
{
  GwThingKind place = document->maze != NULL ? GW_THING_CELL : GW_THING_TOWER;

  return (GwThing){ entry->subject.kind == GW_VALUE_WIRE ? GW_THING_WIRE : place,
                    entry->subject.index };
}

static GwAnswerPlace
locate_path (const GwDocument *document, GwCells path)
{
  GwAnswerPlace place =
    gw_thing_get_place (document, (GwThing){ GW_THING_CELL, path.cells[path.n - 1] });

  for (guint32 i = 0; i < path.n; i += path.n / MAX_WAY_SAMPLES + 1)
    include (&place, document, (GwThing){ GW_THING_CELL, path.cells[i] });
  place.ends[1] = (GwThing){ GW_THING_CELL, path.cells[0] };
  return place;
}

/* The cell that is reached last. */
static GwAnswerPlace
locate_hottest (const GwDocument *document, const GwMarks *marks)
{
  guint32 n = gw_grid_count_cells (&document->maze->grid);

  for (guint32 cell = 0; marks->cells != NULL && n <= MAX_SCANNED_CELLS && cell < n; cell++) {
    GwMark mark;

    marks->cells (marks, cell, &(guint32){ 0 }, 1, &mark);
    if (mark.role == GW_ROLE_HEAT && mark.heat == marks->hottest)
      return gw_thing_get_place (document, (GwThing){ GW_THING_CELL, cell });
  }
  return NOWHERE;
}

static GwAnswerPlace
locate_on_grid (const GwDocument *document, const GwMarks *marks)
{
  GwCells exits = document->maze->ends[GW_END_EXIT];

  if (marks->path.n > 0)
    return locate_path (document, marks->path);
  if (exits.n > 0)
    return gw_thing_get_place (document, (GwThing){ GW_THING_CELL, exits.cells[0] });
  return document->question.ends == GW_ENDS_START ? locate_hottest (document, marks) : NOWHERE;
}

/* A way or a loop, a target, and what is without power. */
static GwAnswerPlace
locate_on_network (const GwDocument *document, const GwMarks *marks)
{
  const GwGraph *graph = &document->network->graph;
  GwAnswerPlace place = NOWHERE;
  GwThing first = { GW_THING_NONE };

  if (marks->cut_wire < graph->n_wires &&
      gw_marks_get_wire (marks, marks->cut_wire).role == GW_ROLE_CUT)
    return gw_thing_get_place (document, (GwThing){ GW_THING_WIRE, marks->cut_wire });
  for (guint32 wire = 0; wire < graph->n_wires; wire++) {
    GwRole role = gw_marks_get_wire (marks, wire).role;

    if (role == GW_ROLE_WAY || role == GW_ROLE_CLOSED_LOOP || role == GW_ROLE_CUT) {
      include_wire (&place, document->network, wire);
      first = (GwThing){ GW_THING_TOWER, graph->wires[wire].a };
    }
  }
  for (guint32 tower = 0; tower < graph->n_towers; tower++) {
    GwMark mark = gw_marks_get_tower (marks, tower);
    GwThing thing = { GW_THING_TOWER, tower };

    if (mark.accent == GW_ACCENT_TARGET || mark.role == GW_ROLE_DEAD)
      include (&place, document, thing);
    if (mark.accent == GW_ACCENT_TARGET)
      place.ends[0] = thing;
    else if (mark.accent == GW_ACCENT_START)
      place.ends[1] = thing;
    else if (mark.role == GW_ROLE_DEAD && first.kind == GW_THING_NONE)
      first = thing;
  }
  if (place.ends[0].kind == GW_THING_NONE)
    place.ends[0] = first;
  return place;
}

GwAnswerPlace
gw_answer_locate (const GwSolution *solution, const GwDocument *placed)
{
  GwMarks marks = gw_solution_mark (solution, GW_FOCUS_NONE);
  GwAnswerPlace place =
    placed->maze != NULL ? locate_on_grid (placed, &marks) : locate_on_network (placed, &marks);

  if (place.ends[0].kind != GW_THING_NONE)
    return place;
  if (gw_solution_count_entries (solution) > 0) {
    GwEntry top = gw_solution_get_entry (solution, 0);

    return gw_thing_get_place (placed, gw_entry_get_thing (&top, placed));
  }
  if (place.ends[1].kind != GW_THING_NONE)
    return gw_thing_get_place (placed, place.ends[1]);
  return NOWHERE;
}
