#include "formats/wires/wire-state.h"

/* Names for which "true" means that the wire conducts, and that it does not. A "switch" that is
 * true may only be there, so nothing but its words count. */
#define NAMES_ON                                                                                   \
  "status|state|in_service|inservice|in service|in-service|service|br_status|closed|is_closed|"    \
  "isclosed|enabled|active|switch_state|switch_status|switch state|switch status|상태|개폐상태|개폐 상태"
#define NAMES_OFF                                                                                  \
  "open|is_open|isopen|opened|normally_open|normal_open|normalopen|out_of_service|"                \
  "out of service|disabled|개방"

#define WORDS_ON "closed|close|on|in|in service|in_service|active|online|nc|투입|닫힘|운전"
#define WORDS_OFF                                                                                  \
  "open|opened|off|out|out of service|out_of_service|inactive|offline|개방|열림|정지"
#define WORDS_TRUE "true|1|1.0|yes|y|t|예"
#define WORDS_FALSE "false|0|0.0|no|n|f|아니요|아니오"

/* What tools write for a value that is missing. */
#define WORDS_NOTHING "nan|none|null|na"

#define HARMLESS                                                                                   \
  "id|key|color|colour|fillcolor|fontcolor|bgcolor|fill|outline|r|g|b|shape|style|size|width|"     \
  "height|w|h|fontname|fontsize|penwidth|peripheries|margin|fixedsize|pos|lp|xlp|head_lp|tail_lp|" \
  "rects|arrowhead|arrowtail|arrowsize|dir|constraint|minlen|len|headport|tailport|_draw_|"        \
  "_ldraw_|_hdraw_|_tdraw_|graphics|LabelGraphics"

gboolean
gw_name_is_of_state (GwSpan name)
{
  return gw_span_is_one_of (name, "switch|" NAMES_ON "|" NAMES_OFF);
}

gboolean
gw_name_is_harmless (GwSpan name)
{
  return gw_span_is_one_of (name, HARMLESS);
}

static void
leave_pair (const GwSource *source, GwLeft kind, GwSpan name, GwSpan value)
{
  GwShortText pair =
    gw_short_text ("%s = %s", gw_span_brief (name).text, gw_span_brief (value).text);

  gw_account_leave (source->account, kind, gw_span_of (pair.text));
}

static gboolean
read_state (const GwSource *source, GwSpan name, GwSpan value, gboolean is_in_table)
{
  gboolean is_switch = gw_span_is_one_of (name, "switch"), is_open;

  value = gw_span_trim (value);
  if (gw_span_length (value) == 0 || gw_span_is_one_of (value, WORDS_NOTHING "|" WORDS_ON))
    return FALSE;
  if (!is_switch && gw_span_is_one_of (value, WORDS_TRUE "|" WORDS_FALSE)) {
    is_open = gw_span_is_one_of (value, WORDS_TRUE) == gw_span_is_one_of (name, NAMES_OFF);
  } else if (!(is_open = gw_span_is_one_of (value, WORDS_OFF))) {
    leave_pair (source, GW_LEFT_STATE, name, value);
  }
  /* Of a road, "open" means the opposite; but that is how Gridwalk writes a switch in a graph file.
   */
  if (is_open && !is_switch && (is_in_table || !gw_span_is_one_of (name, "open")))
    leave_pair (source, GW_LEFT_WIRE, name, value);
  return is_open;
}

gboolean
gw_source_read_state (const GwSource *source, GwSpan name, GwSpan value)
{
  return read_state (source, name, value, TRUE);
}

gboolean
gw_source_read_wire_attribute (const GwSource *source, GwSpan name, GwSpan value)
{
  if (gw_name_is_of_state (name))
    return read_state (source, name, value, FALSE);
  if (!gw_name_is_harmless (name))
    gw_account_leave (source->account, GW_LEFT_WIRE_ATTRIBUTE, name);
  return FALSE;
}
