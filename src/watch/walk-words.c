/* Steps in the program's own names and numbers. */
#include "watch/walk.h"

GwShortText
gw_walk_name_place (const GwWalk *walk, guint32 place)
{
  return gw_mapping_name_place (walk->fit->main->mapping, walk->board, place);
}

static GwShortText
spell_numbers (const char *name, const char *open, const GwEvent *event, const char *between,
               const char *close)
{
  g_autoptr (GString) numbers = g_string_new (NULL);

  for (guint i = 0; i < event->n_numbers; i++)
    gw_append_integer (g_string_append (numbers, i > 0 ? between : ""), event->numbers[i]);
  return gw_short_text ("%s%s%s%s", gw_brief (name, -1).text, open, numbers->str, close);
}

GwShortText
gw_event_spell_entry (const GwEvent *event)
{
  return spell_numbers (event->name, "[", event, "][", "]");
}

static gboolean
changes_members (const GwEvent *event)
{
  return *event->text == '\0' || g_str_equal (event->text, "''");
}

GwShortText
gw_step_spell (const GwStep *step)
{
  const GwEvent *event = step->event;

  if (event->kind == GW_EVENT_ENTER || event->kind == GW_EVENT_LEAVE)
    return spell_numbers (event->name, "(", event, ", ", ")");
  if (event->kind == GW_EVENT_SET && !changes_members (event))
    return step->variable->shape != NULL ? gw_event_spell_entry (event)
                                         : spell_numbers (event->name, "[", event, ", ", "]");
  return event->n_numbers == 1 ? spell_numbers ("", "", event, "", "")
                               : spell_numbers ("", "(", event, ", ", ")");
}

static char *
describe_action (const GwStep *step)
{
  const GwEvent *event = step->event;
  GwShortText name = gw_brief (event->name, -1), what = gw_step_spell (step);
  gboolean is_member = event->kind == GW_EVENT_SET && changes_members (event);

  if (event->kind == GW_EVENT_PUSH || (is_member && *event->text == '\0'))
    return g_strdup_printf (_ ("%s joins %s."), what.text, name.text);
  if (event->kind == GW_EVENT_TAKE || is_member)
    return g_strdup_printf (_ ("%s leaves %s."), what.text, name.text);
  if (event->kind == GW_EVENT_ENTER)
    return g_strdup_printf (_ ("%s is called."), what.text);
  if (event->kind == GW_EVENT_LEAVE)
    return g_strdup_printf (_ ("%s returns."), what.text);
  if (event->kind == GW_EVENT_SET)
    return g_strdup_printf (_ ("%s becomes %s."), what.text, gw_brief (event->text, -1).text);
  if (event->table != NULL)
    return g_strdup (_ ("The program prints a table."));
  return g_strdup_printf (_ ("The program prints “%s”."), gw_brief (event->text, -1).text);
}

char *
gw_step_describe (const GwStep *step)
{
  g_autofree char *action = describe_action (step);

  if (step->event->line == 0)
    return g_steal_pointer (&action);
  return g_strdup_printf (_ ("Line %u: %s"), step->event->line, action);
}
