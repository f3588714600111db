/* How other tools say that a wire is an open switch, or out of service. */
#pragma once

#include "formats/source.h"

/* Whether an attribute or a column called @name says if a wire conducts. */
gboolean gw_name_is_of_state (GwSpan name);

/* Whether @value, in such a column, says that the wire does not conduct. A value that says
 * neither goes into the account. */
gboolean gw_source_read_state (const GwSource *source, GwSpan name, GwSpan value);

/* The same for any attribute of a wire in a graph file. One that says something else goes into the
 * account. */
gboolean gw_source_read_wire_attribute (const GwSource *source, GwSpan name, GwSpan value);

/* Whether an attribute called @name says only how a thing is drawn, or numbers it. */
gboolean gw_name_is_harmless (GwSpan name);
