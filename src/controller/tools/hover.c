/* The line that says what the pointer is over. */
#include "controller/tools/tool.h"

#include "model/loads.h"

static void add_part (GString *line, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
add_part (GString *line, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_string_append_vprintf (g_string_append (line, " · "), format, arguments);
  va_end (arguments);
}

/* What the legend says of @symbol, or NULL. */
static const char *
find_key (const GwMarks *marks, GwKeySymbol symbol)
{
  const GwKey *key = gw_marks_find_key (marks, symbol);

  return key != NULL ? key->text : NULL;
}

static char *
name_cell (const GwDocument *document, guint32 cell)
{
  const GwGrid *grid = &document->maze->grid;
  guint32 width = gw_grid_get_width (grid), first = gw_document_get_first_number (document),
          row = cell / grid->columns + first;
  GwPaint paint = gw_maze_get_paint (document->maze, cell);
  GString *name = g_string_new (NULL);

  if (grid->layer_columns > 0)
    g_string_printf (name, _ ("Layer %u, row %u, column %u"), cell % grid->columns / width + first,
                     row, cell % width + first);
  else
    g_string_printf (name, _ ("Row %u, column %u"), row, cell % width + first);
  if (paint.ground.kind != GW_KIND_PLAIN)
    add_part (name, "%s", gw_paint_get_name (paint).text);
  else if (!paint.is_wall && document->maze->has_numbers &&
           (gw_document_get_uses (document) & GW_USES_NUMBERS))
    add_part (name, _ ("number %u"), paint.ground.number);
  return g_string_free (name, FALSE);
}

static const char *
describe_unreached (const GwTool *self)
{
  return gw_replay_is_at_rest (self->replay) ? _ ("not reached") : _ ("not reached yet");
}

static char *
describe_cell (const GwTool *self, const GwDocument *document, guint32 cell)
{
  g_autofree char *place = name_cell (document, cell);
  GwMarks marks = gw_replay_mark (self->replay);
  GwMark mark = { GW_ROLE_PLAIN };
  gboolean solved = gw_editor_get_solution (self->editor) != NULL && marks.cells != NULL;

  if (solved)
    marks.cells (&marks, cell, &(guint32){ 0 }, 1, &mark);
  if (mark.role == GW_ROLE_GROUP)
    return g_strdup_printf (_ ("%s: region %s"), place, gw_count (mark.group + 1).text);
  if (mark.tag > 0)
    return g_strdup_printf (ngettext ("%s: breaking this wall saves %s move",
                                      "%s: breaking this wall saves %s moves", mark.tag),
                            place, gw_count (mark.tag).text);
  if (gw_grid_is_wall (&document->maze->grid, cell) && mark.role != GW_ROLE_HEAT)
    return g_strdup_printf (_ ("%s: wall"), place);
  if (!solved || (mark.role == GW_ROLE_BURNT && mark.heat == 0))
    return g_steal_pointer (&place);
  if (mark.role == GW_ROLE_WATER)
    return g_strdup_printf (_ ("%s: under water"), place);
  if (mark.role == GW_ROLE_BURNT)
    return g_strdup_printf (
      ngettext ("%s: burns after %s move", "%s: burns after %s moves", mark.heat), place,
      gw_count (mark.heat).text);
  if (mark.role != GW_ROLE_HEAT)
    return g_strdup_printf ("%s: %s", place, describe_unreached (self));
  if (gw_document_get_uses (document) & GW_USES_NUMBERS)
    return g_strdup_printf (_ ("%s: costs %s to reach"), place, gw_count (mark.heat).text);

  guint32 moves = mark.heat - marks.coldest;
  return g_strdup_printf (
    ngettext ("%s: %s move from the start", "%s: %s moves from the start", moves), place,
    gw_count (moves).text);
}

/* In the legend's words, so that it suits every question. */
static void
add_marks (const GwTool *self, GString *line, const GwMarks *marks, guint32 tower)
{
  GwMark mark = gw_marks_get_tower (marks, tower);
  const char *tag = find_key (marks, GW_KEY_TAG), *ring = NULL, *side = NULL;

  if (mark.accent == GW_ACCENT_START || mark.accent == GW_ACCENT_TARGET)
    ring = find_key (marks, mark.accent == GW_ACCENT_START ? GW_KEY_START_TOWER : GW_KEY_TARGET);
  if (mark.role == GW_ROLE_SIDE_A || mark.role == GW_ROLE_SIDE_B)
    side = find_key (marks, mark.role == GW_ROLE_SIDE_A ? GW_KEY_SIDE_A : GW_KEY_SIDE_B);
  if (ring != NULL)
    add_part (line, "%s", ring);
  if (side != NULL)
    add_part (line, "%s", side);
  if (tag != NULL && mark.tag > 0)
    add_part (line, "%s %s", tag,
              gw_amount (marks->get_tag != NULL ? marks->get_tag (marks, tower) : mark.tag).text);
  if (mark.role == GW_ROLE_FAINT && ring == NULL)
    add_part (line, "%s", describe_unreached (self));
}

static char *
describe_tower (const GwTool *self, const GwDocument *document, guint32 tower)
{
  const GwNetwork *network = document->network;
  GString *line = g_string_new (NULL);

  g_string_printf (line, gw_reword (document, _ ("Tower %s")), gw_name_tower (network, tower).text);
  if (*gw_network_get_label (network, tower) != '\0')
    add_part (line, "%s", gw_brief (gw_network_get_label (network, tower), -1).text);
  if (network->weights != NULL)
    add_part (line, _ ("load %s"), gw_network_spell_load (network, network->weights[tower]).text);
  if (gw_question_get_puzzle (&document->question)->is_advanced) {
    GwMarks marks = gw_replay_mark (self->replay);

    add_marks (self, line, &marks, tower);
  }
  return g_string_free (line, FALSE);
}

static char *
describe_wire (const GwDocument *document, guint32 wire)
{
  const GwNetwork *network = document->network;
  GString *line = g_string_new (NULL);
  GwShortText name = gw_name_wire (network, wire);

  if (!gw_graph_conducts (&network->graph, wire))
    g_string_printf (line, _ ("Open switch %s"), name.text);
  else
    g_string_printf (
      line, network->is_directed ? _ ("Arrow %s") : gw_reword (document, _ ("Wire %s")), name.text);
  if (network->lengths != NULL)
    add_part (line, _ ("length %s"), gw_amount (network->lengths[wire]).text);
  return g_string_free (line, FALSE);
}

static void
add_entry (GString *line, const char *title, const GwMarks *marks, GwThing place)
{
  GwMark mark = { GW_ROLE_PLAIN };

  if (place.kind == GW_THING_TOWER)
    mark = gw_marks_get_tower (marks, place.index);
  else if (marks->cells != NULL)
    marks->cells (marks, place.index, &(guint32){ 0 }, 1, &mark);
  if (place.kind == GW_THING_TOWER && mark.tag != 0)
    add_part (
      line, "%s: %s", title,
      gw_spell_entry (marks->get_tag != NULL ? marks->get_tag (marks, place.index) : mark.tag)
        .text);
  else if (place.kind == GW_THING_CELL && mark.role == GW_ROLE_HEAT)
    add_part (line, "%s: %s", title, gw_spell_entry (mark.heat).text);
}

/* A program's numbers may mean anything, so they are given as they are. On a board too large for
 * the pictures to show them, this is the way to compare the two. */
static char *
describe_in_run (const GwTool *self, const GwTrace *run)
{
  const GwDocument *document = run->document;
  g_autofree char *name =
    document->maze != NULL
      ? name_cell (document, self->hover.index)
      : g_strdup_printf (gw_reword (document, _ ("Tower %s")),
                         gw_name_tower (document->network, self->hover.index).text);
  GString *line = g_string_new (name);
  GwMarks marks = gw_replay_mark (self->replay);
  GwPair pair;

  if (gw_trace_pair (run, self->replay->step, &pair)) {
    add_entry (line, pair.titles[0].text, &marks, self->hover);
    add_entry (line, pair.titles[1].text, &pair.second, self->hover);
  }
  return g_string_free (line, FALSE);
}

char *
gw_tool_describe_hover (const GwTool *tool)
{
  const GwTrace *run = tool->replay->is_run ? tool->replay->trace : NULL;
  const GwDocument *document = run != NULL ? run->document : gw_editor_get_shown (tool->editor);

  if (run != NULL && (tool->hover.kind == GW_THING_CELL || tool->hover.kind == GW_THING_TOWER))
    return describe_in_run (tool, run);
  switch (tool->hover.kind) {
  case GW_THING_CELL:
    return describe_cell (tool, document, tool->hover.index);
  case GW_THING_TOWER:
    return describe_tower (tool, document, tool->hover.index);
  case GW_THING_WIRE:
    return describe_wire (document, tool->hover.index);
  default:
    return NULL;
  }
}
